// A layer that turns touches into taps on its items, and lines them up.
#include "widget.h"

#include "coir/menu.h"

// Touches

bool coir_set_menu_callback(coir_runtime *runtime, coir_callback *callback) {
  coir_widgets *widgets = coir_widgets_of(runtime);
  if (widgets) coir_assign(widgets, (void *)&widgets->on_menu_item, callback);
  return widgets != NULL;
}

// The module's object is there once there is a menu.
static void ask(coir_menu_item *item, coir_item_request request) {
  if (!item) return;
  coir_runtime *runtime = coir_runtime_of(item);
  coir_callback *script = coir_widgets_of(runtime)->on_menu_item;
  bool is_tap = request == COIR_ITEM_ACTIVATE;
  coir_retain(item);
  if (script)
    coir_callback_invoke(script, (coir_call){.object = item, .code = (int)request});
  else if (!(is_tap ? coir_menu_item_respond(item) : coir_menu_item_set_selected(item, request == COIR_ITEM_SELECT)))
    coir_runtime_report(runtime);
  else if (is_tap && item->handler && !item->is_disabled)
    coir_callback_invoke(item->handler, (coir_call){.object = item});
  coir_release(item);
}

static coir_menu_item *item_at(const coir_menu *self, coir_weak item) {
  return coir_weak_peek(coir_runtime_of(self), item);
}

static coir_menu_item *item_under(coir_menu *self, const coir_touch *touch) {
  coir_node *node = &self->node;
  coir_point point = touch->track.location;
  if (self->is_disabled || !coir_node_has_option(node, COIR_VISIBLE)) return NULL;
  coir_sieve sieve = coir_sieve_for(node, point);
  ptrdiff_t place = (ptrdiff_t)coir_node_child_count(node);
  while ((place = coir_sieve_last(&sieve, coir_node_children(node), place)) >= 0) {
    coir_node *child = coir_node_children(node)[place];
    coir_menu_item *item = coir_is_a(child, &coir_menu_item_type) ? (coir_menu_item *)child : NULL;
    if (!item || item->is_disabled || !coir_node_has_option(child, COIR_VISIBLE)) continue;
    if (!coir_node_box_covers(child, point)) continue;
    bool counts = coir_node_is_available(node) && !coir_node_is_clipped_at(node, point) && !coir_touch_is_swipe(touch);
    return counts ? item : NULL;
  }
  return NULL;
}

static void press(coir_menu *self, const coir_menu_item *item) {
  coir_weak old = self->pressed, pressed = item ? coir_weak_to(item) : (coir_weak){0};
  if (old.serial == pressed.serial) return;
  self->pressed = pressed;
  ask(item_at(self, old), COIR_ITEM_UNSELECT);
  ask(item_at(self, pressed), COIR_ITEM_SELECT);
}

static bool begin(coir_menu *self, coir_touch *touch) {
  const coir_touch *pressing = self->touch.id ? coir_weak_get(coir_runtime_of(self), self->touch) : NULL;
  const coir_menu_item *item = pressing && !pressing->lifted ? NULL : item_under(self, touch);
  if (!item) return false;
  self->touch = coir_weak_to(touch);
  press(self, item);
  coir_node_offer_swipe(&self->node, touch);
  return true;
}

static void finish(coir_menu *self, bool is_tap) {
  coir_weak pressed = self->pressed;
  self->touch = (coir_weak){0};
  press(self, NULL);
  coir_menu_item *item = is_tap ? item_at(self, pressed) : NULL;
  if (item && item->node.parent == &self->node && coir_node_is_available(&item->node)) ask(item, COIR_ITEM_ACTIVATE);
}

static bool hear(void *data, const coir_call *call) {
  (void)data;
  const coir_event *event = call->object;
  coir_menu *self = (coir_menu *)event->target;
  if (!self) return false;
  bool claims = true;
  coir_pin(self);
  if (event->phase == COIR_TOUCH_BEGAN)
    claims = begin(self, event->touch);
  else if (event->phase == COIR_TOUCH_MOVED)
    press(self, item_under(self, event->touch));
  else
    finish(self, event->phase == COIR_TOUCH_ENDED && !self->is_disabled && !coir_touch_is_swipe(event->touch));
  coir_unpin(self);
  return claims;
}

static bool add_listener(coir_node *node) {
  coir_listener *listener = coir_node_hear_touches(node, COIR_MENU_HEARS, hear);
  if (listener) coir_listener_set_option(listener, COIR_LISTENER_SWALLOWS, true);
  return listener != NULL;
}

// The type

static bool copy(coir_node *node, coir_node *model) {
  ((coir_menu *)node)->is_disabled = ((coir_menu *)model)->is_disabled;
  return add_listener(node);
}

const coir_type coir_menu_type = {.name = "cc.Menu",
                                  .base = &coir_layer_type,
                                  .size = sizeof(coir_menu) - sizeof(coir_node),
                                  .behaviour = &(const coir_node_behaviour){.copy = copy}};

coir_node *coir_menu_create_as(coir_runtime *runtime, const coir_type *type) {
  coir_node *node = coir_node_create_as(runtime, type);
  if (!node || !add_listener(node)) return NULL;
  coir_node_set_pair(node, COIR_X, node->values[COIR_WIDTH] / 2, node->values[COIR_HEIGHT] / 2);
  coir_node_set_option(node, (coir_node_option)(COIR_CASCADE_COLOR | COIR_CASCADE_OPACITY), true);
  return node;
}

// Alignment

static inline double side_of(const coir_node *node, int axis) {
  if (node->writers || node->is_driven) coir_node_catch_up(node);
  coir_node_arrange(node);
  return node->values[COIR_WIDTH + axis];
}

static inline double length_of(const coir_node *node, int axis) {
  double side = side_of(node, axis);
  return side * node->values[COIR_SCALE_X + axis];
}

void coir_menu_align(coir_menu *self, int axis, double padding) {
  coir_node *const *items = coir_node_children(&self->node);
  size_t count = coir_node_child_count(&self->node);
  double total = -padding;
  for (size_t i = 0; i < count; i++) total = total + length_of(items[i], axis) + padding;
  double edge = -total / 2;
  for (size_t i = 0; i < count; i++) {
    double length = length_of(items[i], axis), middle = edge + length / 2;
    coir_node_change_pair(items[i], COIR_X, axis ? 0 : middle, axis ? 0 - middle : 0);
    edge = edge + length + padding;
  }
}

// How thick a line along that axis is.
static double extent_of(coir_node *const *items, size_t count, int axis) {
  double extent = 0;
  for (size_t i = 0; i < count; i++) extent = fmax(extent, side_of(items[i], !axis));
  return extent;
}

static void place_row(const coir_node *menu, coir_node *const *items, size_t count, double top) {
  for (size_t i = 0; i < count; i++)
    coir_node_change_pair(items[i], COIR_X, side_of(menu, 0) * ((double)(i + 1) / (double)(count + 1) - 0.5),
                          top - side_of(items[i], 1) / 2);
}

static void place_column(const coir_node *menu, coir_node *const *items, size_t count, double x) {
  double y = -COIR_MENU_PADDING - side_of(menu, 1) / 2;
  for (size_t i = 0; i < count; i++) y = y + side_of(items[i], 1) + COIR_MENU_PADDING;
  for (size_t i = 0; i < count; i++) {
    coir_node_change_pair(items[i], COIR_X, x, y);
    y = y - side_of(items[i], 1) - 2 * COIR_MENU_PADDING;
  }
}

static size_t at_most(int count, size_t left) { return (size_t)count < left ? (size_t)count : left; }

// As in cocos2d-x, columns are centred as if they were twice as far apart as they are.
bool coir_menu_align_lines(coir_menu *self, int axis, const int *counts, size_t line_count) {
  coir_node *node = &self->node, *const *items = coir_node_children(node);
  size_t count = coir_node_child_count(node), used = 0;
  double gap = axis ? 2 * COIR_MENU_PADDING : COIR_MENU_PADDING, total = -gap;
  for (size_t line = 0; line < line_count && used < count && counts[line] > 0; line++) {
    size_t members = at_most(counts[line], count - used);
    total = total + extent_of(items + used, members, axis) + gap;
    used += members;
  }
  if (used < count)
    return coir_fail(coir_runtime_of(self), "the counts cover only %d of the %d items", (int)used, (int)count);
  for (double edge = -total / 2; count > 0; counts++) {
    size_t members = at_most(*counts, count);
    double extent = extent_of(items, members, axis);
    if (axis)
      place_column(node, items, members, edge + extent / 2);
    else
      place_row(node, items, members, -edge);
    edge = edge + extent + COIR_MENU_PADDING;
    items += members;
    count -= members;
  }
  return true;
}
