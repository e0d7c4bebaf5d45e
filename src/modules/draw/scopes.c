// Pushing and popping.
//
// The low bits of a pixel's stencil count the stencils that it is inside, so what is clipped tests for one number. A
// shape raises the pixels that it covers, and the pop lowers them again. A clip *within* a shape cannot count there
// too, so it marks its own shape with one of the high bits.
//
// As in cocos2d-x, a clip begins and ends at its own global z-order. What has another is sorted to before or after it,
// where the stencil is as it was outside.
#include "painter.h"

#include <string.h>

// The side of a quad that covers any target, where its size is not known.
#define WIDEST_FILL 2e6

typedef struct coir_push {
  coir_scope outer;
  coir_brush brush;
  uint32_t group;  // the first stroke within it
  uint32_t sorted; // those before this one are in order already
  bool is_group, is_clip;
  bool leaves_pass;
  coir_stencil undo; // filling `marked` with this puts the stencil back
  coir_rect marked;
} coir_push;

void coir_painter_free_pushes(coir_painter *painter) { COIR_LIST_FREE(painter->runtime, painter->pushes); }

// Neighbours that push the same share a setting, and so a batch.
static bool is_last_setting(const coir_painter *painter, const coir_setting *setting) {
  uint32_t count = painter->settings.count;
  return count && memcmp((const char *)&painter->settings.items[count - 1], (const char *)setting,
                         offsetof(coir_setting, is_in_own_space) + 1) == 0;
}

uint32_t coir_painter_add_setting(coir_painter *painter, coir_setting setting) {
  if (is_last_setting(painter, &setting)) return painter->settings.count - 1;
  if (!COIR_ROOM(painter, settings, (size_t)painter->settings.count + 1)) return 0;
  painter->settings.items[painter->settings.count] = setting;
  return painter->settings.count++;
}

static coir_rect in_plane(const coir_setting *setting, coir_rect seen) {
  return setting->is_flat ? seen : coir_unproject(&setting->matrix, seen);
}

coir_rect coir_painter_widest_bounds(const coir_painter *painter) {
  if (!painter->scope.is_clipped) return coir_painter_bounds(painter);
  return in_plane(coir_painter_setting(painter), painter->scope.unclipped);
}

static void use(coir_painter *painter, coir_setting setting) {
  coir_scope *scope = &painter->scope;
  coir_rect bounds = in_plane(&setting, scope->seen);
  scope->setting = coir_painter_add_setting(painter, setting);
  scope->low = (coir_pair){bounds.x, bounds.y};
  scope->high = scope->low + (coir_pair){bounds.width, bounds.height};
  painter->open = NULL;
}

// NULL once the painter has failed, and from then on nothing is pushed or popped. Valid until the next push.
static coir_push *push(coir_painter *painter, bool is_group) {
  if (!COIR_ROOM(painter, pushes, (size_t)painter->pushes.count + 1)) return NULL;
  uint32_t first = coir_painter_seal(painter);
  coir_push *entry = &painter->pushes.items[painter->pushes.count++];
  *entry = (coir_push){painter->scope, painter->brush, first, first, .is_group = is_group};
  if (is_group) painter->scope.is_clipped = false;
  return entry;
}

void coir_painter_push_group(coir_painter *painter) { push(painter, true); }

static coir_push *innermost(coir_painter *painter) { return &painter->pushes.items[painter->pushes.count - 1]; }

// Passes

static void begin_pass(coir_painter *painter, coir_target target) {
  coir_stroke *mark = coir_painter_begin(painter, NULL, 0, COIR_STROKE_PASS);
  if (!mark || !COIR_ROOM(painter, targets, (size_t)painter->targets.count + 1)) return;
  painter->scope.target = mark->setting = painter->targets.count;
  painter->targets.items[painter->targets.count++] = target;
}

static void resume_pass(coir_painter *painter, unsigned clears) {
  coir_target target = painter->targets.items[painter->scope.target];
  target.clears = clears;
  begin_pass(painter, target);
}

void coir_painter_aim(coir_painter *painter, const coir_target *target) {
  coir_target fresh = *target;
  fresh.clears |= COIR_CLEAR_STENCIL;
  painter->scope = (coir_scope){.camera_mask = painter->scope.camera_mask, .seen = target->area};
  use(painter, (coir_setting){.matrix = coir_default_camera(target->area), .alpha_threshold = -1, .is_flat = true});
  begin_pass(painter, fresh);
}

void coir_painter_push_target(coir_painter *painter, const coir_target *target) {
  coir_push *entry = push(painter, true);
  if (!entry) return;
  entry->leaves_pass = true;
  entry->sorted++;
  coir_painter_aim(painter, target);
}

void coir_painter_push_depth_test(coir_painter *painter, bool clears) {
  coir_push *entry = push(painter, true);
  if (!entry) return;
  coir_setting setting = *coir_painter_setting(painter);
  setting.tests_depth = true;
  use(painter, setting);
  if (clears) resume_pass(painter, COIR_CLEAR_DEPTH);
  entry->sorted = painter->strokes.count;
}

// Matrices

static void enter_space(coir_painter *painter, coir_setting setting, const coir_matrix *space) {
  setting.matrix = coir_matrix_concat(space, &setting.matrix);
  setting.is_flat = false;
  use(painter, setting);
  painter->brush.basis = COIR_UNMOVED;
}

void coir_painter_push_matrix(coir_painter *painter, const coir_matrix *matrix) {
  if (!push(painter, false)) return;
  coir_matrix own = coir_matrix_of(coir_painter_transform(painter));
  own = coir_matrix_concat(matrix, &own);
  enter_space(painter, *coir_painter_setting(painter), &own);
}

// Nodes whose shaders never ask where they are have the same model, so that they can share a batch.
bool coir_painter_push_model(coir_painter *painter) {
  const coir_shading *shading = coir_painter_shading(painter);
  const coir_program *program = shading ? coir_shading_program(shading) : NULL;
  if (!program || !coir_program_shader(program, COIR_VERTEX_SHADER).text || !push(painter, false)) return false;
  coir_setting setting = *coir_painter_setting(painter);
  setting.has_model = true;
  setting.model =
      coir_program_reads_model(program) ? coir_painter_transform(painter) : (coir_transform){1, 0, 0, 1, 0, 0};
  // A shader can tell what w is, and in cocos2d-x it is the distance from the eye.
  double distance = setting.is_flat && setting.matrix.m[11] < 0 ? -1 / setting.matrix.m[11] : 1;
  for (int i = 0; i < 16; i++) setting.matrix.m[i] *= distance;
  use(painter, setting);
  return true;
}

void coir_painter_shade_in_own_space(coir_painter *painter) {
  if (!painter->brush.shading || painter->failed) return;
  coir_setting setting = *coir_painter_setting(painter);
  if (!setting.has_model || setting.is_in_own_space) return;
  setting.model = coir_painter_transform(painter);
  setting.is_in_own_space = true;
  coir_matrix own = coir_matrix_of(setting.model);
  enter_space(painter, setting, &own);
}

static coir_transform clip_space_to(coir_rect area) {
  return (coir_transform){area.width / 2, 0, 0, area.height / 2, area.x + area.width / 2, area.y + area.height / 2};
}

// Whether it leaves the points of the plane where they are, as far as a vertex can show, and in sight.
static bool keeps_the_plane(const coir_matrix *matrix) {
  const double *m = matrix->m;
  double w = m[15], turn = fabs(m[0] - w) + fabs(m[1]) + fabs(m[4]) + fabs(m[5] - w), shift = fabs(m[12]) + fabs(m[13]);
  return m[2] == 0 && m[3] == 0 && m[6] == 0 && m[7] == 0 && fabs(m[14]) <= w && turn < 1e-9 * w && shift < 1e-5 * w;
}

void coir_painter_push_camera(coir_painter *painter, const coir_matrix *view_projection, uint32_t mask) {
  if (!push(painter, true)) return;
  painter->scope.camera_mask = mask;
  painter->is_plain = false;
  if (!view_projection) return;
  coir_matrix to_points = coir_matrix_of(clip_space_to(painter->targets.items[painter->scope.target].area));
  coir_setting setting = *coir_painter_setting(painter);
  setting.matrix = coir_matrix_concat(view_projection, &to_points);
  setting.is_flat = keeps_the_plane(&setting.matrix);
  use(painter, setting);
}

static coir_size density_of(const coir_painter *painter) {
  const coir_target *target = &painter->targets.items[painter->scope.target];
  if (!target->texture) return painter->density;
  return (coir_size){coir_texture_width(target->texture) / target->area.width,
                     coir_texture_height(target->texture) / target->area.height};
}

coir_sight coir_painter_sight(const coir_painter *painter) {
  coir_rect area = painter->targets.items[painter->scope.target].area;
  coir_matrix to_clip_space = coir_matrix_of(coir_transform_invert(clip_space_to(area)));
  return (coir_sight){coir_matrix_concat(&coir_painter_setting(painter)->matrix, &to_clip_space),
                      painter->scope.camera_mask, area, density_of(painter)};
}

// Under perspective, as they are at the node's origin.
coir_transform coir_painter_to_pixels(const coir_painter *painter) {
  coir_size density = density_of(painter);
  coir_transform own = coir_painter_transform(painter);
  const double *m = coir_painter_setting(painter)->matrix.m;
  double w = m[3] * own.tx + m[7] * own.ty + m[15], across = density.width / w, up = density.height / w;
  own.tx = own.ty = 0;
  return coir_transform_concat(own, (coir_transform){m[0] * across, m[1] * up, m[4] * across, m[5] * up, 0, 0});
}

// Clipping

// Empty if either holds a NaN.
static coir_rect intersection(coir_rect a, coir_rect b) {
  if (!(a.x + a.width >= a.x && a.y + a.height >= a.y)) return (coir_rect){b.x, b.y, 0, 0};
  double x = fmax(a.x, b.x), y = fmax(a.y, b.y);
  return (coir_rect){x, y, fmax(fmin(a.x + a.width, b.x + b.width) - x, 0),
                     fmax(fmin(a.y + a.height, b.y + b.height) - y, 0)};
}

static void fill(coir_painter *painter, coir_rect area, coir_stencil stencil) {
  if (painter->failed) return;
  coir_scope scope = painter->scope;
  coir_shading *shading = painter->brush.shading;
  painter->brush.shading = NULL;
  use(painter, (coir_setting){.stencil = stencil, .alpha_threshold = -1, .is_flat = true});
  // A margin takes in the pixels on its edge.
  area = (coir_rect){area.x - 1, area.y - 1, area.width + 2, area.height + 2};
  area = intersection(area, (coir_rect){-WIDEST_FILL / 2, -WIDEST_FILL / 2, WIDEST_FILL, WIDEST_FILL});
  coir_quad *quad = coir_paint_quads(painter, NULL, COIR_BLEND_REPLACE, 1);
  if (quad) *quad = coir_quad_of(area, (coir_rect){0}, COIR_WHITE);
  painter->scope = scope;
  painter->brush.shading = shading;
  painter->open = NULL;
}

// A rectangle around what has been painted since the stroke `from`, within what is seen.
static coir_rect reach_of(const coir_painter *painter, uint32_t from) {
  if (from == painter->strokes.count) return (coir_rect){0};
  for (uint32_t i = from; i < painter->strokes.count; i++) {
    const coir_stroke *stroke = &painter->strokes.items[i];
    if (stroke->flags & (COIR_STROKE_PASS | COIR_STROKE_EXTRAS) || stroke->shading ||
        !painter->settings.items[stroke->setting].is_flat)
      return painter->scope.seen;
  }
  uint32_t first = painter->strokes.items[from].first_vertex;
  return intersection(coir_bounds_of(&painter->vertices.items[first], painter->vertices.count - first),
                      painter->scope.seen);
}

static bool begin_clip(coir_painter *painter) {
  coir_push *entry = push(painter, false);
  if (!entry) return false;
  coir_scope *scope = &painter->scope;
  if (!scope->is_clipped) scope->unclipped = scope->seen;
  entry->is_clip = scope->is_clipped = true;
  scope->z_order = painter->brush.z_order;
  return true;
}

// The scope within the innermost clip that has the brush's global z-order, or else within the innermost group.
static coir_scope scope_of_brush(const coir_painter *painter) {
  const coir_scope *found = &painter->scope;
  for (const coir_push *entry = painter->pushes.items + painter->pushes.count; entry > painter->pushes.items;) {
    if ((--entry)->is_group || (entry->is_clip && entry->brush.z_order == painter->brush.z_order)) break;
    found = &entry->outer;
  }
  return *found;
}

bool coir_painter_push_escape(coir_painter *painter) {
  coir_scope *scope = &painter->scope;
  if (!scope->is_clipped || scope->z_order == painter->brush.z_order || !push(painter, false)) return false;
  coir_scope outer = scope_of_brush(painter);
  coir_setting setting = *coir_painter_setting(painter), clips = painter->settings.items[outer.setting];
  setting.scissor = clips.scissor;
  setting.has_scissor = clips.has_scissor;
  setting.stencil = clips.stencil;
  scope->seen = outer.seen;
  scope->stencil_level = outer.stencil_level;
  scope->z_order = painter->brush.z_order;
  use(painter, setting);
  return true;
}

// The stencils with which a shape is marked, what it clips is drawn, and the marks are taken away.
typedef struct marking {
  coir_stencil shape, within, undo;
} marking;

static marking mark_by_level(coir_painter *painter, bool inverted) {
  uint8_t outer = painter->scope.stencil_level++, inner = outer + 1;
  coir_stencil raise = {outer, 0xff, 0xff, COIR_STENCIL_RAISE}, lower = {inner, 0xff, 0xff, COIR_STENCIL_LOWER};
  if (inverted) fill(painter, painter->scope.seen, raise);
  return (marking){inverted ? lower : raise, {.reference = inner, .read_mask = 0xff}, lower};
}

static marking mark_by_bit(coir_painter *painter, coir_stencil outer, bool inverted) {
  uint8_t bit = 0x80 >> painter->scope.stencil_bits++;
  outer.read_mask |= bit;
  if (!inverted) outer.reference |= bit;
  return (marking){{.reference = bit, .write_mask = bit}, outer, {.write_mask = bit}};
}

static void paint_shape(coir_painter *painter, coir_node *shape, coir_rect region) {
  coir_quad quad = coir_quad_of(region, (coir_rect){0}, COIR_WHITE);
  if (shape)
    coir_paint_node(painter, shape);
  else
    coir_paint_as(painter, NULL, COIR_BLEND_REPLACE, false, &quad, 1);
}

// The shape is a subtree, or else a region.
static void push_shape(coir_painter *painter, coir_node *shape, coir_rect region, bool inverted, double threshold) {
  if (!begin_clip(painter)) return;
  coir_scope *scope = &painter->scope;
  coir_setting outer = *coir_painter_setting(painter), setting = outer;
  marking marks =
      outer.stencil.write_mask ? mark_by_bit(painter, outer.stencil, inverted) : mark_by_level(painter, inverted);
  if (scope->stencil_level > COIR_MAX_STENCIL_DEPTH || scope->stencil_level >= 0x100 >> scope->stencil_bits) {
    coir_fail(painter->runtime,
              "stencils are nested too deeply: the limit is %d, and half as many for each clipping "
              "node within a stencil",
              COIR_MAX_STENCIL_DEPTH);
    coir_painter_fail(painter);
    return;
  }
  setting.stencil = marks.shape;
  setting.alpha_threshold = (float)threshold;
  // The pop takes the marks away only from what is seen.
  setting.scissor = scope->seen;
  setting.has_scissor |= outer.stencil.write_mask != 0;
  use(painter, setting);
  uint32_t from = coir_painter_seal(painter), camera_mask = scope->camera_mask;
  scope->camera_mask = UINT32_MAX;
  scope->is_in_shape = true;
  painter->brush.shading = NULL;
  paint_shape(painter, shape, region);
  scope->camera_mask = camera_mask;
  scope->is_in_shape = outer.stencil.write_mask;
  if (painter->failed) return;

  if (!inverted) scope->seen = reach_of(painter, from);
  outer.stencil = marks.within;
  use(painter, outer);
  coir_push *entry = innermost(painter);
  coir_painter_seal(painter);
  entry->undo = marks.undo;
  entry->marked = scope->seen;
  coir_painter_set_brush(painter, &entry->brush);
}

void coir_painter_push_stencil(coir_painter *painter, coir_node *shape, bool inverted, double alpha_threshold) {
  push_shape(painter, shape, (coir_rect){0}, inverted, alpha_threshold);
}

void coir_painter_push_clip(coir_painter *painter, coir_rect region) {
  if (painter->failed) return;
  coir_setting setting = *coir_painter_setting(painter);
  coir_transform own = coir_painter_transform(painter);
  if (!setting.is_flat || !((own.b == 0 && own.c == 0) || (own.a == 0 && own.d == 0))) {
    push_shape(painter, NULL, region, false, -1);
  } else if (begin_clip(painter)) {
    setting.scissor = painter->scope.seen = intersection(coir_transform_rect(own, region), painter->scope.seen);
    setting.has_scissor = true;
    use(painter, setting);
  }
}

void coir_painter_pop(coir_painter *painter) {
  if (painter->failed || !painter->pushes.count) return;
  const coir_push *entry = &painter->pushes.items[--painter->pushes.count];
  if (entry->is_group) coir_painter_sort(painter, entry->sorted);
  painter->scope = entry->outer;
  coir_painter_set_brush(painter, &entry->brush);
  if (entry->undo.write_mask) fill(painter, entry->marked, entry->undo);
  if (entry->leaves_pass) resume_pass(painter, 0);
  for (uint32_t i = entry->group; entry->is_group && i < painter->strokes.count; i++)
    painter->strokes.items[i].z_order = entry->brush.z_order;
}
