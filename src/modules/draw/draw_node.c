// Everything here is painted round (see coir_batch), which makes dots and the ends of segments exact at any scale.
#include "coir/shapes.h"

#include "painter.h"
#include "triangulate.h"

#define DEFAULT_LINE_WIDTH 2
#define FEW_INDICES 384
// As in OpenGL, a line covers the pixel that it starts in and not the one that it ends in, so it is moved back by this
// share of a pixel.
#define LINE_LEAD (1.0 / 16)

// A line, or a square point, whose thickness is in pixels.
typedef struct pixel_shape {
  float from[2], to[2];
  float side; // of a point
  coir_color color;
} pixel_shape;

typedef COIR_ARRAY(pixel_shape) pixel_shapes;

typedef struct line_width {
  double pixels;
  bool is_set;
} line_width;

typedef struct draw_node {
  coir_drawable drawable;
  coir_mesh *solids;
  pixel_shapes points, lines;
  coir_mesh *thin; // the first `thin_count` of those two, as they look under `made_for`
  uint32_t thin_count;
  coir_transform made_for;
  line_width line_width, default_line_width;
} draw_node;

static size_t weigh_draw_node(const void *object) {
  const draw_node *self = object;
  return coir_mesh_bytes(self->solids) + coir_mesh_bytes(self->thin) +
         ((size_t)self->points.capacity + self->lines.capacity) * sizeof(pixel_shape);
}

static void destroy_draw_node(void *object) {
  draw_node *self = object;
  coir_mesh_free(self->solids);
  coir_mesh_free(self->thin);
  COIR_LIST_FREE(coir_runtime_of(self), self->points);
  COIR_LIST_FREE(coir_runtime_of(self), self->lines);
}

static coir_mesh *need_mesh(draw_node *self, coir_mesh **mesh) {
  return *mesh ? *mesh : (*mesh = coir_mesh_new(coir_runtime_of(self)));
}

// From `from` to `to`, reaching `reach` to each side.
static coir_quad band(coir_pair from, coir_pair to, coir_pair reach, coir_color color) {
  return (coir_quad){{coir_vertex_at(from - reach, color, 0, 0), coir_vertex_at(to - reach, color, 0, 0),
                      coir_vertex_at(to + reach, color, 0, 0), coir_vertex_at(from + reach, color, 0, 0)}};
}

// Points and lines. `pixel` is the steps of one pixel, in the node's own space.

static coir_quad point_quad(const pixel_shape *point, const coir_basis *pixel) {
  coir_pair centre = {point->from[0], point->from[1]};
  double half = fmax(point->side, 1) / 2;
  return band(centre - pixel->right * half, centre + pixel->right * half, pixel->up * half, point->color);
}

// OpenGL widens a line along whichever of the screen's axes is more across it, and joins nothing.
static coir_quad line_quad(const pixel_shape *line, coir_transform to_pixels, const coir_basis *pixel, double half) {
  coir_pair from = {line->from[0], line->from[1]}, to = {line->to[0], line->to[1]};
  coir_point run = coir_transform_point(to_pixels, (coir_point){to[0] - from[0], to[1] - from[1]});
  double length = fmax(fabs(run.x), fabs(run.y));
  coir_pair lead = (to - from) * (length > 0 ? LINE_LEAD / length : 0);
  return band(from - lead, to - lead, (fabs(run.x) >= fabs(run.y) ? pixel->up : pixel->right) * half, line->color);
}

static void forget_thin(draw_node *self) {
  if (self->thin) coir_mesh_clear(self->thin);
  self->thin_count = 0;
}

static bool make_thin(draw_node *self, coir_transform to_pixels) {
  coir_transform old = self->made_for, back = coir_transform_invert(to_pixels);
  if (old.a != to_pixels.a || old.b != to_pixels.b || old.c != to_pixels.c || old.d != to_pixels.d) forget_thin(self);
  uint32_t count = self->points.count + self->lines.count;
  if (self->thin_count == count) return true;
  coir_quad *quad = need_mesh(self, &self->thin) ? coir_mesh_add_quads(self->thin, count - self->thin_count) : NULL;
  if (!quad) return false;
  coir_basis pixel = {{back.a, back.b}, {back.c, back.d}, {0, 0}};
  double half = fmax(round(coir_draw_node_line_width(&self->drawable.node)), 1) / 2;
  for (uint32_t i = self->thin_count; i < count; i++)
    *quad++ = i < self->points.count ? point_quad(&self->points.items[i], &pixel)
                                     : line_quad(&self->lines.items[i - self->points.count], to_pixels, &pixel, half);
  self->thin_count = count;
  self->made_for = to_pixels;
  return true;
}

static void draw_shapes(coir_node *node, coir_painter *painter) {
  draw_node *self = (draw_node *)node;
  if (painter->failed || coir_painter_is_faded_out(painter, self->drawable.blend)) return;
  coir_blend blend = self->drawable.blend == COIR_BLEND_NORMAL ? COIR_BLEND_PREMULTIPLIED : self->drawable.blend;
  coir_painter_shade_in_own_space(painter);
  uint8_t opacity = painter->brush.color.a;
  coir_color tint = {opacity, opacity, opacity, opacity};
  if (self->solids) coir_paint_mesh_as(painter, NULL, blend, self->solids, tint, COIR_STROKE_ROUND);
  if (!self->points.count && !self->lines.count) return;
  if (make_thin(self, coir_painter_to_pixels(painter)))
    coir_paint_mesh_as(painter, NULL, blend, self->thin, tint, COIR_STROKE_ROUND);
  else
    coir_painter_fail(painter);
}

static const coir_node_behaviour behaviour = {.draw = draw_shapes};

const coir_type coir_draw_node_type = {.name = "cc.DrawNode",
                                       .base = &coir_node_type,
                                       .size = sizeof(draw_node) - sizeof(coir_node),
                                       .behaviour = &behaviour,
                                       .destroy = destroy_draw_node,
                                       .weigh = weigh_draw_node};

static void stretch(coir_point *low, coir_point *high, double x, double y) {
  *low = (coir_point){fmin(low->x, x), fmin(low->y, y)};
  *high = (coir_point){fmax(high->x, x), fmax(high->y, y)};
}

coir_rect coir_draw_node_extent(const coir_node *node) {
  const draw_node *self = (const draw_node *)node;
  coir_point low = {INFINITY, INFINITY}, high = {-INFINITY, -INFINITY};
  coir_rect solid = self->solids ? coir_mesh_bounds(self->solids) : (coir_rect){0};
  if (solid.width > 0 || solid.height > 0) {
    stretch(&low, &high, solid.x, solid.y);
    stretch(&low, &high, solid.x + solid.width, solid.y + solid.height);
  }
  for (const pixel_shape *point = self->points.items; point && point < self->points.items + self->points.count; point++)
    stretch(&low, &high, point->from[0], point->from[1]);
  for (const pixel_shape *line = self->lines.items; line && line < self->lines.items + self->lines.count; line++) {
    stretch(&low, &high, line->from[0], line->from[1]);
    stretch(&low, &high, line->to[0], line->to[1]);
  }
  return low.x > high.x ? (coir_rect){0} : (coir_rect){low.x, low.y, high.x - low.x, high.y - low.y};
}

static bool check_count(coir_node *node, size_t count) {
  return count <= COIR_MAX_SHAPE_POINTS ||
         coir_fail(coir_runtime_of(node), "a shape may have at most %d points", COIR_MAX_SHAPE_POINTS);
}

// Adds `added` shapes, each from one of the points to the next.
static bool add_thin(coir_node *node, pixel_shapes *shapes, const coir_point *points, size_t count, size_t added,
                     double side, coir_color color) {
  if (!check_count(node, count) || !coir_reserve(coir_runtime_of(node), &shapes->items, &shapes->capacity,
                                                 shapes->count + added, sizeof(pixel_shape)))
    return false;
  color = coir_premultiply(color);
  for (size_t i = 0; i < added; i++) {
    coir_point from = points[i], to = points[i + 1 < count ? i + 1 : 0];
    shapes->items[shapes->count++] =
        (pixel_shape){{(float)from.x, (float)from.y}, {(float)to.x, (float)to.y}, (float)side, color};
  }
  return true;
}

bool coir_draw_node_add_points(coir_node *node, const coir_point *points, size_t count, double side, coir_color color) {
  draw_node *self = (draw_node *)node;
  if (self->thin_count > self->points.count) forget_thin(self);
  return add_thin(node, &self->points, points, count, count, side, color);
}

bool coir_draw_node_add_line(coir_node *node, const coir_point *points, size_t count, bool closed, coir_color color) {
  return count < 2 || add_thin(node, &((draw_node *)node)->lines, points, count, count - !closed, 0, color);
}

// Solid shapes

static coir_pair pair_of(coir_point point) { return (coir_pair){point.x, point.y}; }

// Of unit length, to the left; zero between points that are the same.
static coir_pair normal(coir_point from, coir_point to) {
  double x = to.x - from.x, y = to.y - from.y, length = sqrt(x * x + y * y);
  return length > 0 ? (coir_pair){-y / length, x / length} : (coir_pair){0, 0};
}

// From a corner to where the left edges of a border of width 1 meet.
static coir_pair mitre(const coir_point *points, size_t count, size_t index) {
  coir_pair in = normal(points[(index + count - 1) % count], points[index]);
  coir_pair out = normal(points[index], points[(index + 1) % count]);
  double spread = 1 + in[0] * out[0] + in[1] * out[1];
  if (spread < 1e-9) return in;
  return (in + out) / spread;
}

// Room was reserved.
static void add_border(coir_mesh *mesh, const coir_point *points, size_t count, double width, coir_color color) {
  coir_quad *quads = coir_mesh_add_quads(mesh, count);
  for (size_t i = 0; i < count; i++) {
    coir_pair reach = mitre(points, count, i) * width;
    coir_vertex *leaving = quads[i].corners, *arriving = quads[(i + count - 1) % count].corners;
    leaving[0] = arriving[1] = coir_vertex_at(pair_of(points[i]) - reach, color, 0, 0);
    leaving[3] = arriving[2] = coir_vertex_at(pair_of(points[i]) + reach, color, 0, 0);
  }
}

static bool add_filling(coir_node *node, const coir_point *points, size_t count, coir_color color) {
  coir_runtime *runtime = coir_runtime_of(node);
  size_t index_count = 3 * (count - 2);
  uint32_t few[FEW_INDICES],
      *indices = index_count <= FEW_INDICES ? few : coir_alloc(runtime, index_count * sizeof *few);
  coir_vertex *vertices = indices && coir_triangulate(runtime, points, (uint32_t)count, indices)
                              ? coir_mesh_add(((draw_node *)node)->solids, count, indices, index_count)
                              : NULL;
  for (size_t i = 0; vertices && i < count; i++) vertices[i] = coir_vertex_at(pair_of(points[i]), color, 0, 0);
  if (indices != few) coir_free(runtime, indices, index_count * sizeof *few);
  return vertices != NULL;
}

bool coir_draw_node_add_polygon(coir_node *node, const coir_point *points, size_t count, coir_color fill,
                                double border_width, coir_color border) {
  draw_node *self = (draw_node *)node;
  if (count < 2) return true;
  size_t sides = border_width > 0 && border.a > 0 ? count : 0;
  if (!check_count(node, count) || !need_mesh(self, &self->solids) ||
      !coir_mesh_reserve(self->solids, count + 4 * sides, 3 * count + 6 * sides) ||
      (count > 2 && !add_filling(node, points, count, coir_premultiply(fill))))
    return false;
  if (sides) add_border(self->solids, points, count, border_width, coir_premultiply(border));
  return true;
}

// A band whose u runs from `first` to `last`, and whose v runs across it.
static coir_quad round_band(coir_pair from, coir_pair to, coir_pair reach, float first, float last, coir_color color) {
  coir_quad quad = band(from, to, reach, color);
  for (int i = 0; i < 4; i++) {
    quad.corners[i].u = i == 1 || i == 2 ? last : first;
    quad.corners[i].v = i < 2 ? -1 : 1;
  }
  return quad;
}

bool coir_draw_node_add_segment(coir_node *node, coir_point from, coir_point to, double radius, coir_color color) {
  draw_node *self = (draw_node *)node;
  if (!(radius > 0)) return true;
  coir_pair start = pair_of(from), end = pair_of(to), left = normal(from, to) * radius, ahead = {left[1], -left[0]};
  bool is_dot = left[0] == 0 && left[1] == 0;
  coir_quad *quads = need_mesh(self, &self->solids) ? coir_mesh_add_quads(self->solids, is_dot ? 1 : 3) : NULL;
  if (!quads) return false;
  color = coir_premultiply(color);
  if (is_dot) {
    ahead = (coir_pair){radius, 0};
    quads[0] = round_band(start - ahead, start + ahead, (coir_pair){0, radius}, -1, 1, color);
  } else {
    quads[0] = round_band(start - ahead, start, left, -1, 0, color);
    quads[1] = band(start, end, left, color);
    quads[2] = round_band(end, end + ahead, left, 0, 1, color);
  }
  return true;
}

static bool copy_shapes(coir_runtime *runtime, pixel_shapes *copy, const pixel_shapes *model) {
  if (!coir_reserve(runtime, &copy->items, &copy->capacity, model->count, sizeof(pixel_shape))) return false;
  for (copy->count = 0; copy->count < model->count; copy->count++) copy->items[copy->count] = model->items[copy->count];
  return true;
}

bool coir_draw_node_copy(coir_node *node, coir_node *model) {
  draw_node *self = (draw_node *)node;
  const draw_node *from = (draw_node *)model;
  coir_triangles solids = from->solids ? coir_mesh_triangles(from->solids) : (coir_triangles){0};
  if (solids.vertex_count) {
    coir_mesh *mesh = need_mesh(self, &self->solids);
    coir_vertex *vertices = mesh ? coir_mesh_add(mesh, solids.vertex_count, solids.indices, solids.index_count) : NULL;
    if (!vertices) return false;
    for (uint32_t i = 0; i < solids.vertex_count; i++) vertices[i] = solids.vertices[i];
  }
  self->drawable.blend = from->drawable.blend;
  self->line_width = from->line_width;
  self->default_line_width = from->default_line_width;
  return copy_shapes(coir_runtime_of(node), &self->points, &from->points) &&
         copy_shapes(coir_runtime_of(node), &self->lines, &from->lines);
}

void coir_draw_node_clear(coir_node *node) {
  draw_node *self = (draw_node *)node;
  if (self->solids) coir_mesh_clear(self->solids);
  forget_thin(self);
  self->points.count = self->lines.count = 0;
  self->line_width = self->default_line_width;
}

double coir_draw_node_line_width(const coir_node *node) {
  const line_width *width = &((const draw_node *)node)->line_width;
  return width->is_set ? width->pixels : DEFAULT_LINE_WIDTH;
}

void coir_draw_node_set_line_width(coir_node *node, double width) {
  if (width != coir_draw_node_line_width(node)) forget_thin((draw_node *)node);
  ((draw_node *)node)->line_width = (line_width){width, true};
}

void coir_draw_node_set_default_line_width(coir_node *node, double width) {
  coir_draw_node_set_line_width(node, width);
  ((draw_node *)node)->default_line_width = (line_width){width, true};
}
