// Touches and focus. A widget's listener claims a touch that begins on it, and has the listeners of those that
// intercept claim it too, so that they hear it to its end whatever becomes of the widget.
#include "widget.h"

#include "coir/attachment.h"
#include "coir/depth.h"
#include "coir/draw.h"

// Where a touch counts

// Most nodes are only moved and scaled. For those a few products settle any point but one within this of an edge.
#define EDGE_WIDTH 1e-3

typedef enum verdict { OUTSIDE, INSIDE, UNSURE } verdict;

static inline bool is_upright(const coir_node *node) {
  uint64_t angles[4]; // both rotations and both skews
  memcpy(angles, node->values + COIR_ROTATION_X, sizeof angles);
  return !((angles[0] | angles[1] | angles[2] | angles[3]) << 1) && !node->writers && !node->is_driven &&
         !(node->flags & COIR_NODE_MIRRORED) && !(node->extras && coir_node_appearance_if_made(node));
}

// Along one axis, for an upright node.
static inline double in_parent(const coir_node *node, int axis, double own) {
  const double *values = node->values + axis;
  double anchor = values[COIR_ANCHOR_X] * values[COIR_WIDTH];
  return values[COIR_X] + (own - anchor) * values[COIR_SCALE_X] + (node->flags & COIR_IGNORE_ANCHOR ? anchor : 0);
}

// How far a value lies within the span between two others; below 0 if it lies outside.
static inline double depth_in(double value, double a, double b) { return (fabs(b - a) - fabs(2 * value - a - b)) / 2; }

// False unless the node and all above it are upright.
static bool take_to_stage(const coir_node *node, coir_point *a, coir_point *b) {
  while (node) {
    const coir_node *parent = coir_node_parent(node);
    if (parent) coir_node_arrange(parent);
    coir_node_arrange(node);
    if (!is_upright(node)) return false;
    *a = (coir_point){in_parent(node, 0, a->x), in_parent(node, 1, a->y)};
    *b = (coir_point){in_parent(node, 0, b->x), in_parent(node, 1, b->y)};
    node = parent;
  }
  return true;
}

static verdict judge(const coir_node *node, coir_rect rect, coir_point point) {
  coir_point a = {rect.x, rect.y}, b = {rect.x + rect.width, rect.y + rect.height};
  if (!take_to_stage(node, &a, &b)) return UNSURE;
  double across = depth_in(point.x, a.x, b.x), up = depth_in(point.y, a.y, b.y);
  if (across < -EDGE_WIDTH || up < -EDGE_WIDTH) return OUTSIDE;
  return across > EDGE_WIDTH && up > EDGE_WIDTH ? INSIDE : UNSURE;
}

bool coir_node_rect_covers(const coir_node *node, coir_rect rect, coir_point point) {
  verdict found = rect.width > 0 && rect.height > 0 ? judge(node, rect, point) : OUTSIDE;
  if (found != UNSURE) return found == INSIDE;
  coir_point at = coir_node_from_screen(node, point);
  return at.x >= rect.x && at.x <= rect.x + rect.width && at.y >= rect.y && at.y <= rect.y + rect.height;
}

// A camera may show a child elsewhere than its parent.
coir_sieve coir_sieve_for(const coir_node *parent, coir_point point) {
  bool is_open = false;
  for (const coir_node *node = parent; node; node = coir_node_parent(node))
    is_open |= coir_node_appearance_if_made(node) != NULL;
  return (coir_sieve){coir_node_from_screen(parent, point), is_open};
}

// Whether it is further from the node's position than either side of its box is.
static inline bool lies_beside(const coir_node *node, int axis, double value) {
  const double *values = node->values + axis;
  double reach = fabs(values[COIR_WIDTH] * values[COIR_SCALE_X]) * (0.5 + fabs(values[COIR_ANCHOR_X] - 0.5));
  return fabs(value - values[COIR_X]) > reach + EDGE_WIDTH;
}

ptrdiff_t coir_sieve_last(const coir_sieve *sieve, coir_node *const *children, ptrdiff_t end) {
  for (; end > 0 && !sieve->is_open; end--) {
    const coir_node *child = children[end - 1];
    if (!(lies_beside(child, 0, sieve->point.x) || lies_beside(child, 1, sieve->point.y)) ||
        (child->flags & COIR_IGNORE_ANCHOR) || !is_upright(child))
      break;
  }
  return end - 1;
}

static coir_rect box_of(const coir_node *node) {
  return (coir_rect){0, 0, coir_node_get(node, COIR_WIDTH), coir_node_get(node, COIR_HEIGHT)};
}

bool coir_node_box_covers(const coir_node *node, coir_point point) {
  return coir_node_rect_covers(node, box_of(node), point);
}

bool coir_widget_covers(coir_widget *self, coir_point point) {
  bool (*covers)(coir_widget *, coir_point) = COIR_HOOK(self, covers);
  return covers ? covers(self, point) : coir_node_box_covers(&self->node, point);
}

bool coir_node_is_available(coir_node *node) {
  for (; node; node = coir_node_parent(node)) {
    const coir_widget *widget = coir_as_widget(node);
    if (!coir_node_has_option(node, COIR_VISIBLE) || (widget && !widget->is_enabled)) return false;
  }
  return true;
}

// NULL for a node that is no clipper, or is turned off.
static const coir_clip *clip_of(coir_node *node) {
  return coir_is_a(node, &coir_clipper_type) && !coir_clipper_clip(node)->disabled ? coir_clipper_clip(node) : NULL;
}

static bool clips_away(coir_node *node, coir_point point) {
  const coir_node_behaviour *behaviour = node->object.class_->behaviour;
  if (behaviour && behaviour->clips && behaviour->clips(node)) return !coir_node_box_covers(node, point);
  const coir_clip *clip = clip_of(node);
  if (!clip) return false;
  if (coir_clipper_stencil(node)) return coir_stencil_clips_away(node, point);
  return clip->has_region && !coir_node_rect_covers(node, clip->region, point);
}

bool coir_node_is_clipped_at(coir_node *node, coir_point point) {
  while ((node = coir_node_parent(node)))
    if (clips_away(node, point)) return true;
  return false;
}

// Swipes

// The module's object is there once any widget takes touches.
static coir_swipe *swipe_of(const coir_touch *touch) {
  coir_swipe *swipe = &coir_widgets_of(coir_runtime_of(touch))->swipes[touch->id];
  if (swipe->touch != touch->object.serial) *swipe = (coir_swipe){.touch = touch->object.serial};
  return swipe;
}

static bool is_anothers(const coir_widget *self, const coir_touch *touch) {
  coir_weak taker = swipe_of(touch)->taker;
  return taker.id && taker.serial != self->node.object.serial;
}

bool coir_widget_take_swipe(coir_widget *self, const coir_touch *touch) {
  if (!coir_widgets_of(coir_runtime_of(self)) || is_anothers(self, touch)) return false;
  swipe_of(touch)->taker = coir_weak_to(self);
  return true;
}

void coir_widget_keep_swipe(coir_widget *self, coir_widget *sender, coir_touch *touch, coir_phase phase) {
  if (phase == COIR_TOUCH_BEGAN && sender == self) coir_widget_take_swipe(self, touch);
}

static bool intercepts(const coir_widget *self) { return COIR_HOOK(self, intercept) != NULL; }

static void intercept(coir_widget *self, coir_touch *touch, coir_phase phase) {
  if (is_anothers(self, touch) && phase <= COIR_TOUCH_MOVED) return;
  if (is_anothers(self, touch)) phase = COIR_TOUCH_CANCELLED;
  coir_widget *sender = coir_retain(coir_weak_get(coir_runtime_of(self), swipe_of(touch)->sender));
  COIR_HOOK(self, intercept)(self, sender, touch, phase);
  coir_release(sender);
}

static bool can_follow_touch(coir_widget *self) {
  if (coir_widget_watch_stage(self)) return true;
  coir_runtime_report(coir_runtime_of(self));
  return false;
}

// Each may change the tree, and so cut the climb short; none hears twice.
static void climb(coir_node *first, coir_touch *touch, bool propagates) {
  for (coir_node *node = first, *above = NULL; node && !touch->lifted; node = above) {
    coir_widget *widget = coir_as_widget(node);
    coir_pin(node);
    bool listens = widget && widget->takes_touches && coir_attachment_is_active((coir_attachment *)widget->listener);
    if (listens && intercepts(widget) && can_follow_touch(widget) && coir_touch_claim(touch, widget->listener))
      intercept(widget, touch, COIR_TOUCH_BEGAN);
    above = propagates && !coir_is_dormant(node) ? coir_node_parent(node) : NULL;
    coir_unpin(node);
  }
}

void coir_widget_propagate(coir_widget *sender, coir_touch *touch) {
  climb(&sender->node, touch, sender->propagates_touches);
}

void coir_node_offer_swipe(coir_node *node, coir_touch *touch) { climb(node, touch, true); }

bool coir_touch_is_swipe(const coir_touch *touch) {
  return coir_widgets_of(coir_runtime_of(touch)) && swipe_of(touch)->taker.id;
}

// Presses

static void report(coir_widget *self, coir_touch *touch, coir_phase phase) {
  if (phase == COIR_TOUCH_ENDED && self->takes_focus && !coir_set_focused_widget(coir_runtime_of(self), self, true))
    coir_runtime_report(coir_runtime_of(self));
  coir_widget_announce(self, COIR_ON_TOUCH, (int)phase);
  if (phase == COIR_TOUCH_ENDED) coir_widget_announce(self, COIR_ON_CLICK, 0);
  if (COIR_HOOK(self, touched)) COIR_HOOK(self, touched)(self, touch, phase);
  coir_widget_call_script((coir_hook_call){COIR_HOOK_TOUCHED, self, NULL, touch}, (int)phase);
}

static bool begin(coir_widget *self, coir_touch *touch) {
  const coir_touch *pressing = coir_weak_get(coir_runtime_of(self), self->touch);
  coir_point point = touch->track.location;
  if ((pressing && !pressing->lifted) || !coir_node_has_option(&self->node, COIR_VISIBLE)) return false;
  if (!coir_widget_covers(self, point) || !coir_node_is_available(&self->node)) return false;
  if (coir_node_is_clipped_at(&self->node, point) || !can_follow_touch(self)) return false;
  self->touch = coir_weak_to(touch);
  self->touches[COIR_TOUCH_BEGAN] = point;
  if (!swipe_of(touch)->sender.id) swipe_of(touch)->sender = coir_weak_to(self);
  coir_widget_set_highlighted(self, true);
  coir_widget_propagate(self, touch);
  report(self, touch, COIR_TOUCH_BEGAN);
  coir_listener_set_option(self->listener, COIR_LISTENER_SWALLOWS, self->swallows_touches);
  return true;
}

static void move(coir_widget *self, coir_touch *touch) {
  coir_point point = self->touches[COIR_TOUCH_MOVED] = touch->track.location;
  coir_widget_set_highlighted(self, !is_anothers(self, touch) && coir_widget_covers(self, point) &&
                                        !coir_node_is_clipped_at(&self->node, point));
  report(self, touch, COIR_TOUCH_MOVED);
}

static void finish(coir_widget *self, coir_touch *touch, coir_phase phase) {
  bool is_click = phase == COIR_TOUCH_ENDED && self->is_highlighted && !is_anothers(self, touch) &&
                  coir_node_is_available(&self->node);
  self->touch = (coir_weak){0};
  self->touches[COIR_TOUCH_ENDED] = touch->track.location;
  coir_widget_set_highlighted(self, false);
  report(self, touch, is_click ? COIR_TOUCH_ENDED : COIR_TOUCH_CANCELLED);
}

void coir_widget_forget_lifted(coir_widget *self) {
  const coir_touch *pressing = coir_weak_get(coir_runtime_of(self), self->touch);
  if (self->touch.id && (!pressing || pressing->lifted)) {
    self->touch = (coir_weak){0};
    coir_widget_set_highlighted(self, false);
  }
  if (COIR_HOOK(self, forget_lifted)) COIR_HOOK(self, forget_lifted)(self);
}

static bool hear(void *data, const coir_call *call) {
  (void)data;
  const coir_event *event = call->object;
  coir_widget *self = coir_as_widget(event->target);
  coir_touch *touch = event->touch;
  coir_phase phase = event->phase;
  if (!self) return false;
  if (phase == COIR_TOUCH_BEGAN) return begin(self, touch);
  if (intercepts(self)) intercept(self, touch, phase);
  if (self->touch.serial != touch->object.serial) return false;
  if (phase == COIR_TOUCH_MOVED)
    move(self, touch);
  else
    finish(self, touch, phase);
  return true;
}

static const coir_type listener_type = {
    .name = "ccui.TouchListener", .base = &coir_listener_type, .flags = COIR_TYPE_HIDDEN};

coir_listener *coir_node_hear_touches(coir_node *node, coir_hearer hearer, coir_callback_fn *fn) {
  coir_runtime *runtime = coir_runtime_of(node);
  coir_widgets *widgets = coir_widgets_of(runtime);
  if (!widgets) return NULL;
  coir_callback **shared = &widgets->on_touch[hearer];
  if (!*shared) coir_assign(widgets, (void *)shared, coir_callback_create(runtime, fn, NULL, NULL));
  coir_listener *listener = *shared ? coir_listener_create_as(runtime, &listener_type, COIR_LISTEN_TOUCH, NULL) : NULL;
  if (!listener || !coir_listener_add_to_node(listener, node)) return NULL;
  for (coir_phase phase = 0; phase < COIR_PHASE_COUNT; phase++) coir_listener_set_callback(listener, phase, *shared);
  coir_listener_set_option(listener, COIR_LISTENER_FINISHES, true);
  return listener;
}

static bool add_listener(coir_widget *self) {
  coir_listener *listener = coir_node_hear_touches(&self->node, COIR_WIDGET_HEARS, hear);
  if (listener) coir_assign(self, (void *)&self->listener, listener);
  return listener != NULL;
}

// A script may have removed the node's listeners.
bool coir_widget_set_takes_touches(coir_widget *self, bool takes) {
  bool listens = self->listener && ((coir_attachment *)self->listener)->node;
  if (takes && !listens && !add_listener(self)) return false;
  self->takes_touches = takes;
  if (self->listener) coir_listener_set_option(self->listener, COIR_LISTENER_ENABLED, takes);
  return true;
}

// Focus

// A field with no text has no size, and yet shows its cursor.
static bool lies_beyond(double low, double length, double window_low, double window_length) {
  double gap = fmax(low - window_low - window_length, window_low - low - length);
  return length > 0 ? gap >= 0 : gap > 0;
}

static bool lies_outside(const coir_node *node, const coir_node *above, coir_rect window) {
  coir_rect own = coir_transform_rect(coir_node_to_world(node), box_of(node));
  coir_rect clip = coir_transform_rect(coir_node_to_world(above), window);
  return lies_beyond(own.x, own.width, clip.x, clip.width) || lies_beyond(own.y, own.height, clip.y, clip.height);
}

// A stencil may have any shape, so it is asked about the corners, the middles of the sides, and the centre.
static bool stencil_hides(coir_node *clipper, const coir_node *node) {
  coir_rect box = box_of(node);
  for (int i = 0; i < 9; i++) {
    int across = i % 3, up = i / 3;
    coir_point point = {box.width * across / 2, box.height * up / 2};
    if (!coir_stencil_clips_away(clipper, coir_node_to_screen(node, point))) return false;
  }
  return true;
}

static bool hides(coir_node *above, const coir_node *node) {
  if (coir_widget_clips_hook(above)) return lies_outside(node, above, box_of(above));
  const coir_clip *clip = clip_of(above);
  if (clip && coir_clipper_stencil(above)) return stencil_hides(above, node);
  return clip && clip->has_region && lies_outside(node, above, clip->region);
}

bool coir_widget_can_focus(coir_widget *self) {
  if (!coir_node_is_available(&self->node)) return false;
  for (coir_node *above = &self->node; (above = coir_node_parent(above));)
    if (hides(above, &self->node)) return false;
  return true;
}

coir_widget *coir_focused_widget(coir_runtime *runtime) {
  const coir_widgets *widgets = coir_widgets_of(runtime);
  coir_widget *focused = widgets ? coir_weak_get(runtime, widgets->focused) : NULL;
  return focused && coir_node_is_available(&focused->node) ? focused : NULL;
}

coir_widget *coir_last_focused_widget(coir_runtime *runtime) {
  const coir_widgets *widgets = coir_widgets_of(runtime);
  return widgets ? coir_weak_get(runtime, widgets->last_focused) : NULL;
}

bool coir_set_focused_widget(coir_runtime *runtime, coir_widget *widget, bool announces) {
  coir_widgets *widgets = coir_widgets_of(runtime);
  coir_dispatcher *dispatcher = widgets ? coir_dispatcher_get(runtime) : NULL;
  if (!dispatcher) return false;
  if (widget == coir_weak_get(runtime, widgets->focused) || (widget && !coir_widget_can_focus(widget))) return true;
  widgets->last_focused = widgets->focused;
  widgets->focused = widget ? coir_weak_to(widget) : (coir_weak){0};
  return !announces || !coir_dispatcher_has_listeners(dispatcher, COIR_LISTEN_CUSTOM, COIR_FOCUS_EVENT) ||
         coir_dispatcher_dispatch_custom(dispatcher, COIR_FOCUS_EVENT, NULL);
}
