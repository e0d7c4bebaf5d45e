// Drawing a skeleton's pictures, and the outlines that help to debug it.
#include "clipping.h"

#define OUTLINES (COIR_SKELETON_SHOW_BONES | COIR_SKELETON_SHOW_SLOTS | COIR_SKELETON_SHOW_MESHES)

// How one slot is being painted.
typedef struct slot_brush {
  coir_painter *painter;
  bone_place stage; // takes the rig's space to the list's
  coir_texture *texture;
  coir_blend blend;
  coir_color color, dark;
  bool has_dark;
  coir_four tint, own; // the slot's colour and the piece's, from which `color` came
  coir_slot_blend slot_blend;
} slot_brush;

static uint8_t channel_of(float value) { return value >= 255 ? 255 : value > 0 ? (uint8_t)value : 0; }

static coir_blend blend_of(coir_slot_blend blend, bool is_premultiplied) {
  int source = is_premultiplied ? COIR_GL_ONE : COIR_GL_SRC_ALPHA;
  switch (blend) {
  case COIR_SLOT_ADD: return COIR_BLEND(source, COIR_GL_ONE);
  case COIR_SLOT_MULTIPLY: return COIR_BLEND(COIR_GL_DST_COLOR, COIR_GL_ONE_MINUS_SRC_ALPHA);
  case COIR_SLOT_SCREEN: return COIR_BLEND(COIR_GL_ONE, COIR_GL_ONE_MINUS_SRC_COLOR);
  default: return COIR_BLEND(source, COIR_GL_ONE_MINUS_SRC_ALPHA);
  }
}

// Says whether there is anything to see. Most slots are painted as the one before was.
static bool load_brush(slot_brush *brush, const skeleton *self, int32_t slot, coir_color node) {
  const float *values = values_of(self, COIR_KEYS_SLOT, slot), *color = self->slots[slot].piece->color;
  coir_four tint = {values[COIR_SLOT_RED], values[COIR_SLOT_GREEN], values[COIR_SLOT_BLUE], values[COIR_SLOT_ALPHA]};
  coir_four own = {color[0], color[1], color[2], color[3]};
  coir_texture *texture = image_of(&self->slots[slot])->texture;
  coir_slot_blend blend = self->rig->slots[slot].blend;
  bool has_dark = self->rig->slots[slot].has_dark && (self->options & COIR_SKELETON_TWO_COLORS);
  if (texture == brush->texture && blend == brush->slot_blend && !has_dark && !brush->has_dark &&
      !coir_four_any((tint != brush->tint) | (own != brush->own)))
    return true;
  float alpha = (float)node.a * tint[3] * own[3];
  if (!(alpha >= 1)) return false;
  brush->texture = texture, brush->slot_blend = blend, brush->has_dark = has_dark;
  brush->tint = tint, brush->own = own;
  bool is_premultiplied = coir_texture_is_premultiplied(texture);
  float by = is_premultiplied && alpha < 255 ? alpha / 255 : 1, red = (float)node.r * by, green = (float)node.g * by,
        blue = (float)node.b * by;
  brush->blend = blend_of(blend, is_premultiplied);
  brush->color = (coir_color){channel_of(red * tint[0] * own[0]), channel_of(green * tint[1] * own[1]),
                              channel_of(blue * tint[2] * own[2]), channel_of(alpha)};
  if (has_dark)
    brush->dark = (coir_color){channel_of(255 * by * values[COIR_SLOT_DARK_RED]),
                               channel_of(255 * by * values[COIR_SLOT_DARK_GREEN]),
                               channel_of(255 * by * values[COIR_SLOT_DARK_BLUE]), 255};
  return true;
}

// `stride` is in vectors.
static inline void paint(const slot_brush *brush, const vector *points, const vector *uvs, size_t stride,
                         uint32_t count, const uint16_t *indices, uint32_t index_count) {
  coir_vertex_extra *extras = NULL;
  coir_vertex *out = coir_paint_triangles(brush->painter, brush->texture, brush->blend, count, indices, index_count,
                                          brush->has_dark ? &extras : NULL);
  if (!out) return;
  coir_four axes = brush->stage.axes, up = {axes[2], axes[3], 0, 0}, origin = brush->stage.origin;
  coir_color color = brush->color;
  for (uint32_t i = 0; i < count; i++) {
    vector point = points[i * stride], uv = uvs[i * stride];
    coir_four at = origin + axes * point.x + up * point.y;
    out[i].x = at[0], out[i].y = at[1];
    out[i].u = uv.x, out[i].v = uv.y;
    out[i].color = color;
  }
  for (uint32_t i = 0; extras && i < count; i++) extras[i] = (coir_vertex_extra){0, brush->dark};
}

static inline void paint_corners(const slot_brush *brush, four_corners at, const vector *uvs, const coir_piece *piece) {
  coir_vertex *out =
      coir_paint_triangles(brush->painter, brush->texture, brush->blend, 4, piece->indices, piece->index_count, NULL);
  if (!out) return;
  const bone_place *stage = &brush->stage;
  coir_four x = stage->origin[0] + stage->axes[0] * at.x + stage->axes[2] * at.y;
  coir_four y = stage->origin[1] + stage->axes[1] * at.x + stage->axes[3] * at.y;
  coir_color color = brush->color;
  for (int i = 0; i < 4; i++) out[i] = (coir_vertex){x[i], y[i], color, uvs[i].x, uvs[i].y};
}

static void paint_clipped(const slot_brush *brush, const clip_shape *shape, const coir_piece *piece,
                          const vector *points, const vector *uvs) {
  cut_corner triangle[3], left[MAX_CUT_CORNERS];
  uint16_t fan[3 * MAX_CUT_CORNERS];
  for (uint32_t first = 0; first < piece->index_count; first += 3) {
    for (uint32_t i = 0; i < 3; i++)
      triangle[i] = (cut_corner){points[piece->indices[first + i]], uvs[piece->indices[first + i]]};
    for (uint32_t part = 0; part < shape->part_count; part++) {
      uint32_t count = coir_clip_triangle(shape, part, triangle, left), used = 0;
      for (uint32_t i = 2; i < count; i++) fan[used++] = 0, fan[used++] = (uint16_t)(i - 1), fan[used++] = (uint16_t)i;
      if (used) paint(brush, &left[0].at, &left[0].uv, 2, count, fan, used);
    }
  }
}

// Outlines

static void paint_line(const slot_brush *brush, vector from, vector to, coir_color color) {
  from = placed(&brush->stage, from);
  to = placed(&brush->stage, to);
  vector way = minus(to, from), aside = times((vector){-way.y, way.x}, 0.75F / fmaxf(length_of(way), TINY));
  const vector corners[4] = {minus(from, aside), minus(to, aside), plus(to, aside), plus(from, aside)};
  coir_quad *quad = coir_paint_quads(brush->painter, NULL, COIR_BLEND_STRAIGHT, 1);
  for (int i = 0; quad && i < 4; i++) quad->corners[i] = (coir_vertex){corners[i].x, corners[i].y, color, 0, 0};
}

static void paint_outlines(const slot_brush *brush, skeleton *self) {
  const coir_color blue = {0, 0, 255, 255}, red = {255, 0, 0, 255};
  const vector *points = (const vector *)self->workshop->floats;
  for (int32_t slot = 0; slot < (int32_t)self->rig->slot_count; slot++) {
    const coir_piece *piece = self->slots[slot].piece;
    if (!piece || piece->kind != COIR_PIECE_PICTURE) continue;
    bool is_region = piece->images[0].points != NULL;
    if (!(self->options & (is_region ? COIR_SKELETON_SHOW_SLOTS : COIR_SKELETON_SHOW_MESHES))) continue;
    coir_pose_vertices(self, slot, self->workshop->floats);
    for (uint32_t i = 0; is_region && i < piece->vertex_count; i++)
      paint_line(brush, points[i], points[(i + 1) % piece->vertex_count], blue);
    for (uint32_t i = 0; !is_region && i < piece->index_count; i++)
      paint_line(brush, points[piece->indices[i]], points[piece->indices[i % 3 == 2 ? i - 2 : i + 1]], blue);
  }
  for (uint32_t i = 0; (self->options & COIR_SKELETON_SHOW_BONES) && i < self->rig->bone_count; i++) {
    const bone_place *bone = &self->places[i];
    if (self->is_active[i])
      paint_line(brush, origin_of(bone), placed(bone, (vector){fmaxf(self->rig->bones[i].length, 2), 0}), red);
  }
}

// A game's own shader may put vertices anywhere.
static bool is_out_of_sight(const skeleton *self, const coir_painter *painter) {
  if (self->may_overreach || (self->options & OUTLINES) || coir_node_shading(&self->drawable.node)) return false;
  coir_transform to = coir_painter_transform(painter);
  coir_rect view = coir_painter_bounds(painter);
  double reach = self->rig->insides->reach * fabsf(self->scale) * 1.001;
  double wide = reach * sqrt(to.a * to.a + to.c * to.c), high = reach * sqrt(to.b * to.b + to.d * to.d);
  return to.tx + wide < view.x || to.tx - wide > view.x + view.width || to.ty + high < view.y ||
         to.ty - high > view.y + view.height;
}

void coir_skeleton_draw(coir_node *node, coir_painter *painter) {
  skeleton *self = (skeleton *)node;
  coir_color color = coir_painter_color(painter);
  if (!self->slots || color.a == 0 || is_out_of_sight(self, painter)) return;
  coir_transform to = coir_painter_transform(painter);
  slot_brush brush = {.painter = painter,
                      .stage = {(coir_four){(float)to.a, (float)to.b, (float)to.c, (float)to.d} * self->scale,
                                {(float)to.tx, (float)to.ty, 0, 0}}};
  coir_pose_places(self);
  const float *order = values_of(self, COIR_KEYS_ORDER, 0);
  const vector *points = (const vector *)self->workshop->floats;
  const coir_piece *clip = NULL;
  clip_shape shape;
  for (uint32_t place = 0; place < self->rig->slot_count; place++) {
    int32_t slot = (int32_t)order[place];
    const coir_piece *piece = self->slots[slot].piece;
    if (piece && piece->kind == COIR_PIECE_CLIP && !clip) {
      coir_pose_vertices(self, slot, self->workshop->floats);
      coir_clip_shape_set(&shape, points, piece->vertex_count);
      clip = piece;
      continue; // one that ends at its own slot clips all the rest
    }
    if (piece && piece->kind == COIR_PIECE_PICTURE && load_brush(&brush, self, slot, color)) {
      const vector *uvs = (const vector *)image_of(&self->slots[slot])->uvs;
      four_corners corners;
      bool is_plain = !clip && !brush.has_dark && coir_pose_corners(self, slot, &corners);
      if (!is_plain) coir_pose_vertices(self, slot, self->workshop->floats);
      if (is_plain)
        paint_corners(&brush, corners, uvs, piece);
      else if (clip)
        paint_clipped(&brush, &shape, piece, points, uvs);
      else
        paint(&brush, points, uvs, 1, piece->vertex_count, piece->indices, piece->index_count);
    }
    if (clip && clip->last_slot == slot) clip = NULL;
  }
  if (self->options & OUTLINES) paint_outlines(&brush, self);
}
