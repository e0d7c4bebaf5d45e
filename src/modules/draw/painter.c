// A painter's life, and the lists that it can be asked for.
#include "painter.h"

#include "coir/director.h"
#include "coir/system.h"

coir_painter *coir_painter_new(coir_runtime *runtime) {
  coir_painter *painter = coir_alloc(runtime, sizeof *painter);
  if (painter) *painter = (coir_painter){.runtime = runtime, .density = {1, 1}};
  return painter;
}

void coir_painter_free(coir_painter *painter) {
  if (!painter) return;
  coir_runtime *runtime = painter->runtime;
  COIR_LIST_FREE(runtime, painter->vertices);
  COIR_LIST_FREE(runtime, painter->extras);
  COIR_LIST_FREE(runtime, painter->indices);
  COIR_LIST_FREE(runtime, painter->strokes);
  COIR_LIST_FREE(runtime, painter->settings);
  COIR_LIST_FREE(runtime, painter->targets);
  COIR_LIST_FREE(runtime, painter->spare);
  COIR_LIST_FREE(runtime, painter->quad_indices);
  COIR_LIST_FREE(runtime, painter->joined_indices);
  COIR_LIST_FREE(runtime, painter->batches);
  COIR_LIST_FREE(runtime, painter->passes);
  coir_painter_free_levels(painter);
  coir_painter_free_pushes(painter);
  coir_free(runtime, painter, sizeof *painter);
}

typedef struct easel {
  coir_object object;
  coir_painter *painter;
} easel;

static void destroy_easel(void *object) { coir_painter_free(((easel *)object)->painter); }

static const coir_type easel_type = {.name = "cc.Painter",
                                     .base = &coir_object_type,
                                     .size = sizeof(easel) - sizeof(coir_object),
                                     .flags = COIR_TYPE_UNCOUNTED,
                                     .destroy = destroy_easel};

coir_painter *coir_painter_get(coir_runtime *runtime) {
  easel *self = coir_singleton(runtime, &easel_type);
  if (self && !self->painter) self->painter = coir_painter_new(runtime);
  return self ? self->painter : NULL;
}

void coir_painter_set_density(coir_painter *painter, coir_size density) { painter->density = density; }

void coir_painter_fail(coir_painter *painter) {
  painter->failed = true;
  painter->open = NULL;
}

bool coir_painter_reserve(coir_painter *painter, void *items, uint32_t *capacity, size_t wanted, size_t item_size) {
  if (painter->failed) return false;
  if (wanted > *capacity && !coir_reserve(painter->runtime, items, capacity, wanted, item_size))
    coir_painter_fail(painter);
  return !painter->failed;
}

// Inside a callback, nodes lag behind its instant. They catch up first, since that may let go of a listed texture.
static void catch_up(const coir_painter *painter, coir_node *root) {
  if (!coir_nodes_lag(painter->runtime)) return;
  for (coir_node *node = root; node; node = coir_node_next(node, root)) coir_node_catch_up(node);
}

static void start(coir_painter *painter, const coir_target *target, uint32_t camera_mask) {
  coir_nodes_arrange(painter->runtime);
  painter->failed = false;
  painter->lists_made++;
  painter->vertices.count = painter->indices.count = painter->strokes.count = 0;
  painter->settings.count = painter->targets.count = painter->pushes.count = 0;
  painter->scope.camera_mask = camera_mask;
  coir_painter_set_brush(painter, &(coir_brush){.basis = COIR_UNMOVED, .color = COIR_WHITE});
  coir_painter_aim(painter, target);
}

static void start_on_screen(coir_painter *painter) {
  coir_size size = coir_director_win_size(coir_director_get(painter->runtime));
  start(painter, &(coir_target){.area = {0, 0, size.width, size.height}}, 1);
}

static void draw_root(coir_painter *painter, coir_node *root) {
  uint32_t from = coir_painter_seal(painter);
  coir_paint_node(painter, root);
  coir_painter_sort(painter, from);
}

const coir_draw_list *coir_painter_draw_stage(coir_painter *painter) {
  const coir_director *director = coir_director_get(painter->runtime);
  coir_node *leaving = coir_director_leaving_scene(director), *running = coir_director_running_scene(director);
  bool leaving_on_top = leaving && running && leaving->z_order > running->z_order;
  catch_up(painter, leaving);
  catch_up(painter, running);
  coir_node *conductor = coir_director_conductor(director);
  catch_up(painter, conductor);
  catch_up(painter, coir_director_overlay(director));
  coir_systems_pose(painter->runtime, true);
  start_on_screen(painter);
  if (conductor && coir_node_child_count(conductor)) {
    draw_root(painter, conductor);
  } else {
    draw_root(painter, leaving_on_top ? running : leaving);
    draw_root(painter, leaving_on_top ? leaving : running);
  }
  draw_root(painter, coir_director_overlay(director));
  const coir_draw_list *list = coir_painter_finish(painter);
  coir_systems_pose(painter->runtime, false);
  return list;
}

const coir_draw_list *coir_painter_draw_tree(coir_painter *painter, coir_node *root) {
  catch_up(painter, root);
  start_on_screen(painter);
  painter->scope.seen = painter->scope.unclipped = COIR_EVERYWHERE;
  painter->scope.low = (coir_pair){-COIR_FAR, -COIR_FAR};
  painter->scope.high = -painter->scope.low;
  draw_root(painter, root);
  return coir_painter_finish(painter);
}

const coir_draw_list *coir_painter_draw_into(coir_painter *painter, const coir_target *target, coir_node *root,
                                             coir_transform outer) {
  catch_up(painter, root);
  start(painter, target, UINT32_MAX);
  coir_painter_set_transform(painter, outer);
  draw_root(painter, root);
  return coir_painter_finish(painter);
}
