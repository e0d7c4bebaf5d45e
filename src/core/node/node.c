// A node's own state: its properties, its place in space, and what it is called.
#include "children.h"
#include "stage.h"

#include <math.h>

static void visit(void *object, coir_visitor *visitor, void *context) {
  coir_node *node = object;
  if (node->children) coir_children_visit(node, visitor, context);
  if (node->runs) coir_hooks_of(node)->visit(node, visitor, context);
  if (!node->extras) return;
  coir_visit(visitor, context, node->extras->handler, "handler");
  coir_visit(visitor, context, node->extras->drawing, "appearance");
  for (coir_attachment *attachment = node->extras->attachments; attachment; attachment = attachment->next)
    visitor(context, &attachment->object, "attachment");
}

static void destroy(void *object) {
  coir_node *node = object;
  coir_runtime *runtime = coir_runtime_of(node);
  if (node->flags & COIR_NODE_WATCHED) runtime->watched_nodes--;
  if (node->flags & COIR_NODE_ARRANGES) coir_node_cancel_layout(node);
  if (node->children) coir_children_free(node);
  if (node->runs || node->writers) coir_hooks_of(node)->free(node);
  if (!node->extras) return;
  coir_node_orphan_attachments(node);
  coir_dict_free(runtime, &node->extras->timers);
  if (node->extras->actions) coir_dict_free(runtime, node->extras->actions);
  coir_free(runtime, node->extras->actions, sizeof(coir_dict));
  coir_string_free(runtime, node->extras->name);
  coir_free(runtime, node->extras, sizeof *node->extras);
}

static void fall_asleep(void *object) {
  coir_node *node = object;
  if (node->runs) coir_hooks_of(node)->sleep(node);
  if (node->extras) coir_node_refresh_attachments(node);
}

static size_t weigh(const void *object) {
  const coir_node *node = object;
  return (node->extras ? sizeof *node->extras : 0) + coir_node_child_count(node) * sizeof(void *);
}

const coir_type coir_node_type = {.name = "cc.Node",
                                  .base = &coir_object_type,
                                  .size = sizeof(coir_node) - sizeof(coir_object),
                                  .visit = visit,
                                  .destroy = destroy,
                                  .sleep = fall_asleep,
                                  .weigh = weigh};
const coir_type coir_scene_type = {.name = "cc.Scene", .base = &coir_node_type};
const coir_type coir_layer_type = {.name = "cc.Layer", .base = &coir_node_type};

coir_node *coir_node_new(coir_runtime *runtime) { return coir_node_new_as(runtime, &coir_node_type); }

coir_node *coir_node_create(coir_runtime *runtime) { return coir_autorelease(coir_node_new(runtime)); }

static void fill_the_stage(coir_node *node) {
  coir_size size = coir_runtime_of(node)->stage_size;
  coir_node_set_pair(node, COIR_WIDTH, size.width, size.height);
  coir_node_set_pair(node, COIR_ANCHOR_X, 0.5, 0.5);
  node->flags |= COIR_IGNORE_ANCHOR;
}

coir_node *coir_node_new_as(coir_runtime *runtime, const coir_type *type) {
  if (!coir_type_extends(type, &coir_node_type)) {
    coir_fail(runtime, "the type is no kind of node");
    return NULL;
  }
  coir_node *node = coir_object_new(runtime, type);
  if (!node) return NULL;
  node->values[COIR_SCALE_X] = node->values[COIR_SCALE_Y] = 1;
  for (int i = 0; i < 4; i++) node->channels[i] = 255;
  node->flags = COIR_VISIBLE;
  node->fade_span = 255;
  node->tag = COIR_NO_TAG;
  if (type == &coir_node_type) return node;
  if (coir_type_extends(type, &coir_scene_type) || coir_type_extends(type, &coir_layer_type)) fill_the_stage(node);
  const coir_node_behaviour *behaviour = node->object.class_->behaviour;
  if (behaviour && behaviour->resized) node->flags |= COIR_NODE_SIZED;
  if (behaviour && behaviour->arrange) node->flags |= COIR_NODE_ARRANGES;
  if (!behaviour || !behaviour->on_event || coir_stage_watch(node)) return node;
  coir_release(node);
  return NULL;
}

coir_node *coir_node_create_as(coir_runtime *runtime, const coir_type *type) {
  return coir_autorelease(coir_node_new_as(runtime, type));
}

coir_node_extras *coir_node_need_extras(coir_node *node) {
  if (!node->extras) node->extras = coir_alloc(coir_runtime_of(node), sizeof *node->extras);
  return node->extras;
}

void coir_node_catch_up(const coir_node *node) { coir_node_look(node); }
void coir_node_set_driven(coir_node *node) { node->is_driven = true; }
bool coir_nodes_lag(const coir_runtime *runtime) { return runtime->instant || runtime->finishing; }

static inline void look_at_place(const coir_node *node) {
  if (coir_node_is_arranged(node)) coir_node_arrange(node->parent);
  if (node->flags & COIR_NODE_ARRANGES) coir_node_arrange(node);
}

// Whether reading or setting a property is no more than that. Most nodes are so, and their calls stay short.
static inline bool is_plain(const coir_node *node) {
  return !node->writers && !node->is_tracked && !node->is_still && !node->is_driven &&
         !(node->flags & (COIR_NODE_SIZED | COIR_NODE_ARRANGES));
}

static COIR_NOINLINE void prepare_to_get(const coir_node *node, coir_property property) {
  coir_node_look(node);
  if (property <= COIR_Y)
    look_at_place(node);
  else if ((node->flags & COIR_NODE_ARRANGES) && (property == COIR_WIDTH || property == COIR_HEIGHT))
    coir_node_arrange(node);
}

double coir_node_get(const coir_node *node, coir_property property) {
  if (!is_plain(node) || coir_node_is_arranged(node)) prepare_to_get(node, property);
  return property < COIR_RED ? node->values[property] : node->channels[property - COIR_RED];
}

static void store(coir_node *node, coir_property property, double value) {
  if (property < COIR_RED)
    node->values[property] = value;
  else
    node->channels[property - COIR_RED] = coir_channel(value);
}

static void store_pair(coir_node *node, coir_property first, double a, double b) {
  store(node, first, a);
  if (first < COIR_OPACITY) store(node, first + 1, b);
}

static COIR_NOINLINE void store_and_tell_size(coir_node *node, coir_property first, double a, double b) {
  double width = node->values[COIR_WIDTH], height = node->values[COIR_HEIGHT];
  store_pair(node, first, a, b);
  if (width != node->values[COIR_WIDTH] || height != node->values[COIR_HEIGHT]) coir_node_tell_size(node);
}

static COIR_NOINLINE void set_and_tell(coir_node *node, coir_property property, double value) {
  coir_node_look(node);
  coir_node_touch(node);
  if ((property == COIR_WIDTH || property == COIR_HEIGHT) && (node->flags & COIR_NODE_SIZED))
    store_and_tell_size(node, property, value, property == COIR_WIDTH ? node->values[COIR_HEIGHT] : node->channels[0]);
  else
    store(node, property, value);
  if (property < COIR_RED) coir_node_tell_moved(node, false);
}

static COIR_NOINLINE void set_pair_and_tell(coir_node *node, coir_property first, double a, double b) {
  coir_node_look(node);
  coir_node_touch(node);
  if (node->flags & COIR_NODE_SIZED)
    store_and_tell_size(node, first, a, b);
  else
    store_pair(node, first, a, b);
  if (first < COIR_RED) coir_node_tell_moved(node, false);
}

void coir_node_set(coir_node *node, coir_property property, double value) {
  if (is_plain(node))
    store(node, property, value);
  else
    set_and_tell(node, property, value);
}

void coir_node_set_pair(coir_node *node, coir_property first, double a, double b) {
  if (is_plain(node))
    store_pair(node, first, a, b);
  else
    set_pair_and_tell(node, first, a, b);
}

bool coir_node_has_option(const coir_node *node, coir_node_option option) {
  coir_node_look(node);
  return node->flags & option;
}

void coir_node_set_option(coir_node *node, coir_node_option option, bool on) {
  coir_node_look(node);
  coir_node_touch(node);
  node->flags = on ? node->flags | option : node->flags & ~option;
  if (option & COIR_IGNORE_ANCHOR) coir_node_tell_moved(node, false);
}

// As in cocos2d-x, each level from the top down drops its fraction. So 255 levels that dim at all leave nothing.
static uint8_t displayed(const coir_node *node, coir_property channel, coir_node_option cascade) {
  uint8_t levels[255];
  size_t count = 0;
  for (bool goes_on = true; goes_on;) {
    levels[count] = (uint8_t)coir_node_get(node, channel);
    count += levels[count] < 255;
    bool is_internal = node->flags & COIR_NODE_INTERNAL;
    goes_on = count < sizeof levels && (node = coir_node_parent(node)) && (is_internal || (node->flags & cascade));
  }
  int value = 255;
  while (count > 0) value = value * levels[--count] / 255;
  return (uint8_t)value;
}

coir_color coir_node_displayed_color(const coir_node *node) {
  return (coir_color){displayed(node, COIR_RED, COIR_CASCADE_COLOR), displayed(node, COIR_GREEN, COIR_CASCADE_COLOR),
                      displayed(node, COIR_BLUE, COIR_CASCADE_COLOR),
                      displayed(node, COIR_OPACITY, COIR_CASCADE_OPACITY)};
}

bool coir_node_is_mirrored(const coir_node *node, int axis) { return node->extras && node->extras->mirrored[axis]; }

bool coir_node_set_mirrored(coir_node *node, int axis, bool mirrored) {
  if (mirrored == coir_node_is_mirrored(node, axis)) return true;
  if (!coir_node_need_extras(node)) return false;
  coir_node_touch(node);
  node->extras->mirrored[axis] = mirrored;
  node->flags |= COIR_NODE_MIRRORED;
  coir_node_tell_moved(node, false);
  return true;
}

static double radians(double degrees) { return degrees * (COIR_PI / 180); }

static COIR_ALWAYS_INLINE coir_transform to_parent(const coir_node *node) {
  coir_node_look(node);
  look_at_place(node);
  const double *v = node->values;
  coir_transform t = {v[COIR_SCALE_X], 0, 0, v[COIR_SCALE_Y], v[COIR_X], v[COIR_Y]};
  if (node->flags & COIR_NODE_MIRRORED) {
    if (node->extras->mirrored[0]) t.a = -t.a;
    if (node->extras->mirrored[1]) t.d = -t.d;
  }
  if (v[COIR_ROTATION_X] != 0 || v[COIR_ROTATION_Y] != 0) {
    double x = radians(v[COIR_ROTATION_X]), y = radians(v[COIR_ROTATION_Y]), sine = sin(x), cosine = cos(x);
    t.b = -(x == y ? sine : sin(y)) * t.a;
    t.a *= x == y ? cosine : cos(y);
    t.c = sine * t.d;
    t.d *= cosine;
  }
  if (v[COIR_SKEW_X] != 0 || v[COIR_SKEW_Y] != 0)
    t = coir_transform_concat((coir_transform){1, tan(radians(v[COIR_SKEW_Y])), tan(radians(v[COIR_SKEW_X])), 1, 0, 0},
                              t);
  coir_point anchor = {v[COIR_ANCHOR_X] * v[COIR_WIDTH], v[COIR_ANCHOR_Y] * v[COIR_HEIGHT]};
  // A node that ignores its anchor still turns about it, but is placed by its corner.
  double kept = (node->flags & COIR_IGNORE_ANCHOR) ? 1 : 0;
  t.tx += (kept - t.a) * anchor.x - t.c * anchor.y;
  t.ty += (kept - t.d) * anchor.y - t.b * anchor.x;
  return t;
}

coir_transform coir_node_to_parent(const coir_node *node) { return to_parent(node); }

coir_transform coir_node_to_world(const coir_node *node) {
  coir_transform transform = coir_node_to_parent(node);
  while ((node = coir_node_parent(node))) transform = coir_transform_concat(transform, coir_node_to_parent(node));
  return transform;
}

coir_rect coir_node_bounding_box(const coir_node *node) {
  coir_transform transform = to_parent(node);
  return coir_transform_rect(transform, (coir_rect){0, 0, node->values[COIR_WIDTH], node->values[COIR_HEIGHT]});
}

int coir_node_tag(const coir_node *node) { return node->tag; }

void coir_node_set_tag(coir_node *node, int tag) {
  if (node->tag == tag) return;
  node->tag = tag;
  if (node->parent) coir_children_index(node, COIR_BY_TAG);
}

const char *coir_node_name(const coir_node *node) {
  return node->extras && node->extras->name ? node->extras->name : "";
}

bool coir_node_set_name(coir_node *node, const char *name) {
  char *copy = coir_node_need_extras(node) ? coir_string_copy(coir_runtime_of(node), name) : NULL;
  if (!copy) return false;
  coir_string_free(coir_runtime_of(node), node->extras->name);
  node->extras->name = copy;
  if (node->parent) coir_children_index(node, COIR_BY_NAME);
  return true;
}

double coir_node_global_z_order(const coir_node *node) { return node->extras ? node->extras->global_z_order : 0; }

bool coir_node_set_global_z_order(coir_node *node, double z_order) {
  if (!coir_node_need_extras(node)) return false;
  node->extras->global_z_order = z_order;
  coir_runtime_of(node)->stage_version++;
  return true;
}

void *coir_node_drawing(const coir_node *node) { return node->extras ? node->extras->drawing : NULL; }

bool coir_node_set_drawing(coir_node *node, void *object) {
  if (!coir_node_need_extras(node)) return false;
  coir_node_touch(node);
  coir_assign(node, &node->extras->drawing, object);
  return true;
}
