// The controls of cocos2d-x's extensions: widgets with a handler for each of their events. The slider and the switch
// are here too.
#include "widget.h"

#include "coir/action_kinds.h"
#include "coir/depth.h"
#include "coir/scheduler.h"
#include "coir/sprite.h"
#include "coir/widget_controls.h"

static void visit_control(void *object, coir_visitor *visitor, void *context) {
  for (int i = 0; i < COIR_CONTROL_EVENTS; i++)
    coir_visit(visitor, context, ((coir_control_widget *)object)->handlers[i], "callback");
}

static bool init_control(coir_widget *widget) {
  widget->follows_content = false;
  ((coir_control_widget *)widget)->range[1] = 1;
  return coir_widget_set_takes_touches(widget, true);
}

static bool copy_control(coir_widget *widget, coir_widget *model) {
  coir_control_widget *self = (coir_control_widget *)widget;
  const coir_control_widget *from = (coir_control_widget *)model;
  self->is_selected = from->is_selected;
  self->value = from->value;
  memcpy(self->range, from->range, sizeof self->range);
  for (int i = 0; i < COIR_CONTROL_EVENTS; i++) coir_assign(self, (void *)&self->handlers[i], from->handlers[i]);
  for (int i = 0; i < COIR_CONTROL_PARTS; i++) {
    coir_node *part = coir_control_part(from, i);
    int z_order = part ? part->z_order : 0;
    if (part && !coir_widget_set_internal(widget, &self->parts[i], coir_node_clone(part), z_order)) return false;
  }
  return true;
}

static const coir_widget_behaviour control_behaviour = {
    .node = {COIR_WIDGET_NODE_HOOKS}, .init = init_control, .copy = copy_control};

const coir_type coir_control_type = {.name = "cc.Control",
                                     .base = &coir_widget_type,
                                     .size = sizeof(coir_control_widget) - sizeof(coir_widget),
                                     .behaviour = &control_behaviour,
                                     .visit = visit_control};

void coir_control_send(coir_control_widget *self, unsigned events) {
  coir_retain(self);
  for (int i = 0; i < COIR_CONTROL_EVENTS; i++)
    if ((events >> i & 1) && self->handlers[i])
      coir_callback_invoke(self->handlers[i], (coir_call){.object = self, .code = 1 << i});
  coir_release(self);
}

coir_node *coir_control_part(const coir_control_widget *self, int index) {
  return coir_widget_internal(&self->widget, self->parts[index]);
}

void coir_node_shade(coir_node *node, uint8_t grey) {
  for (int i = 0; node && i < 3; i++)
    if (node->writers || node->channels[i] != grey) coir_node_set(node, COIR_RED + i, grey);
}

static double touched_x(const coir_widget *widget, const coir_touch *touch) {
  return coir_node_from_screen(&widget->node, touch->track.location).x;
}

static double width_of(const coir_node *node) { return node ? coir_node_get(node, COIR_WIDTH) : 0; }
static double height_of(const coir_node *node) { return node ? coir_node_get(node, COIR_HEIGHT) : 0; }

// Sliders

static bool init_slider(coir_widget *widget) {
  ((coir_control_slider *)widget)->allowed[1] = 1;
  return true;
}

static bool copy_slider(coir_widget *widget, coir_widget *model) {
  coir_control_slider *self = (coir_control_slider *)widget;
  const coir_control_slider *from = (coir_control_slider *)model;
  self->progress = from->progress;
  memcpy(self->allowed, from->allowed, sizeof self->allowed);
  return true;
}

static void place_thumb(coir_widget *widget) {
  const coir_control_slider *self = (coir_control_slider *)widget;
  double share = coir_clamp(
      (self->control.value - self->control.range[0]) / (self->control.range[1] - self->control.range[0]), 0, 1);
  double x = share * width_of(coir_control_part(&self->control, COIR_CONTROL_TRACK));
  for (int i = COIR_CONTROL_THUMB; i <= COIR_CONTROL_HELD_THUMB; i++)
    if (coir_control_part(&self->control, i)) coir_node_set(coir_control_part(&self->control, i), COIR_X, x);
  coir_node *progress = coir_control_part(&self->control, COIR_CONTROL_PROGRESS);
  if (!progress || !(self->progress.original.width > 0)) return;
  coir_texture *texture = coir_sprite_texture(progress);
  coir_region region =
      coir_region_cut_off(self->progress, x * coir_texture_scale(texture) / self->progress.original.width);
  coir_sprite_set_region(progress, texture, &region);
}

static void show_slider(coir_widget *widget) {
  for (int i = COIR_CONTROL_THUMB; i <= COIR_CONTROL_HELD_THUMB; i++) {
    coir_node *thumb = coir_control_part((coir_control_widget *)widget, i);
    if (!thumb) continue;
    coir_node_set_option(thumb, COIR_VISIBLE, widget->is_highlighted == (i == COIR_CONTROL_HELD_THUMB));
    coir_node_set(thumb, COIR_OPACITY, widget->is_bright ? 255 : 128);
  }
}

// The thumb hangs over each end by half its width.
static bool slider_covers(coir_widget *widget, coir_point point) {
  double over = width_of(coir_control_part((coir_control_widget *)widget, COIR_CONTROL_THUMB)) / 2;
  coir_size size = coir_widget_size(widget);
  return coir_node_rect_covers(&widget->node, (coir_rect){-over, 0, size.width + 2 * over, size.height}, point);
}

static void touch_slider(coir_widget *widget, coir_touch *touch, coir_phase phase) {
  coir_control_slider *self = (coir_control_slider *)widget;
  self->control.is_selected = phase <= COIR_TOUCH_MOVED;
  if (!coir_node_is_available(&widget->node) || !coir_widget_take_swipe(widget, touch)) return;
  coir_widget_set_highlighted(widget, self->control.is_selected);
  double share = touched_x(widget, touch) / width_of(coir_control_part(&self->control, COIR_CONTROL_TRACK));
  double value = self->control.range[0] + coir_clamp(share, 0, 1) * (self->control.range[1] - self->control.range[0]);
  coir_control_slider_set_value(self, phase <= COIR_TOUCH_MOVED ? coir_clamp(value, self->allowed[0], self->allowed[1])
                                                                : self->control.value);
}

static const coir_widget_behaviour slider_behaviour = {.node = {COIR_WIDGET_NODE_HOOKS},
                                                       .init = init_slider,
                                                       .copy = copy_slider,
                                                       .show = show_slider,
                                                       .arrange = place_thumb,
                                                       .covers = slider_covers,
                                                       .touched = touch_slider,
                                                       .intercept = coir_widget_keep_swipe};

const coir_type coir_control_slider_type = {.name = "cc.ControlSlider",
                                            .base = &coir_control_type,
                                            .size = sizeof(coir_control_slider) - sizeof(coir_control_widget),
                                            .behaviour = &slider_behaviour};

bool coir_control_slider_set_sprite(coir_control_slider *self, int index, coir_node *sprite) {
  coir_widget *widget = &self->control.widget;
  if (!coir_widget_set_internal(widget, &self->control.parts[index], sprite, index - COIR_CONTROL_SPRITES))
    return false;
  sprite = coir_control_part(&self->control, index);
  if (sprite && index == COIR_CONTROL_PROGRESS) self->progress = coir_sprite_region(sprite);
  const coir_node *track = coir_control_part(&self->control, COIR_CONTROL_TRACK);
  const coir_node *thumb = coir_control_part(&self->control, COIR_CONTROL_THUMB);
  coir_size size = {fmax(width_of(track), width_of(thumb)), fmax(height_of(track), height_of(thumb))};
  coir_node_set_pair(&widget->node, COIR_WIDTH, size.width, size.height);
  for (int i = 0; i < COIR_CONTROL_SPRITES; i++) {
    coir_node *each = coir_control_part(&self->control, i);
    if (each && i <= COIR_CONTROL_PROGRESS)
      coir_node_set_pair(each, COIR_ANCHOR_X, i == COIR_CONTROL_TRACK ? 0.5 : 0, 0.5);
    if (each) coir_node_set_pair(each, COIR_X, i == COIR_CONTROL_TRACK ? size.width / 2 : 0, size.height / 2);
  }
  show_slider(widget);
  coir_node_request_layout(&widget->node);
  return true;
}

void coir_control_slider_set_value(coir_control_slider *self, double value) {
  self->control.value = value < self->control.range[0]   ? self->control.range[0]
                        : value > self->control.range[1] ? self->control.range[1]
                                                         : value;
  coir_node_request_layout(&self->control.widget.node);
  coir_control_send(&self->control, COIR_CONTROL_VALUE_CHANGED);
}

// Switches. A clipper with the mask for its stencil holds the track, which slides with the sprites and the labels.

#define SLIDE_SECONDS 0.2
#define DRAG_THRESHOLD 4

static coir_node *track_of(coir_control_switch *self) {
  coir_node *clipper = coir_widget_internal(&self->control.widget, self->clipper);
  return clipper && coir_node_child_count(clipper) ? coir_node_children(clipper)[0] : NULL;
}

static bool copy_switch(coir_widget *widget, coir_widget *model) {
  coir_control_switch *self = (coir_control_switch *)widget;
  const coir_control_switch *from = (coir_control_switch *)model;
  coir_node *clipper = coir_widget_internal(model, from->clipper);
  self->is_on = from->is_on;
  self->off_x = from->off_x;
  if (clipper && !coir_widget_set_internal(widget, &self->clipper, coir_node_clone(clipper), COIR_TITLE_Z))
    return false;
  if (track_of(self)) coir_node_set(track_of(self), COIR_X, self->is_on ? 0 : self->off_x);
  return true;
}

static void show_switch(coir_widget *widget) {
  coir_node *track = track_of((coir_control_switch *)widget);
  if (!track || !coir_node_child_count(track)) return;
  coir_node *thumb = coir_node_children(track)[coir_node_child_count(track) - 1];
  coir_node_set(track, COIR_OPACITY, widget->is_bright ? 255 : 128);
  coir_node_shade(thumb, widget->is_highlighted ? COIR_HELD_SHADE : 255);
}

// It slides in real time, since it may be in a pause menu.
static bool slide(coir_control_switch *self, bool glides) {
  coir_node *track = track_of(self);
  double x = self->is_on ? 0 : self->off_x;
  if (!track) return true;
  if (track->runs) coir_node_stop_all_actions(track);
  if (!glides) {
    coir_node_set(track, COIR_X, x);
    return true;
  }
  coir_action *move = coir_tween_create(coir_runtime_of(self), &coir_move_to_type, SLIDE_SECONDS, (double[]){x, 0});
  return move && coir_node_set_unscaled_time(track, true) && coir_node_run_action(track, move);
}

void coir_control_switch_set_on(coir_control_switch *self, bool on, bool glides) {
  self->is_on = on;
  if (!slide(self, glides)) slide(self, false);
  coir_control_send(&self->control, COIR_CONTROL_VALUE_CHANGED);
}

static void touch_switch(coir_widget *widget, coir_touch *touch, coir_phase phase) {
  coir_control_switch *self = (coir_control_switch *)widget;
  coir_node *track = track_of(self);
  double x = touched_x(widget, touch);
  if (!track) return;
  if (phase == COIR_TOUCH_BEGAN) {
    self->has_moved = false;
    self->grip = x - coir_node_get(track, COIR_X);
  } else if (phase == COIR_TOUCH_MOVED) {
    self->has_moved |= fabs(touch->track.location.x - touch->track.start.x) > DRAG_THRESHOLD;
    if (!self->has_moved || !coir_widget_take_swipe(widget, touch)) return;
    coir_node_stop_all_actions(track);
    coir_node_set(track, COIR_X, coir_clamp(x - self->grip, self->off_x, 0));
  } else if (self->has_moved && coir_node_is_available(&widget->node) && coir_widget_take_swipe(widget, touch)) {
    coir_control_switch_set_on(self, x >= coir_widget_size(widget).width / 2, true);
  } else if (phase == COIR_TOUCH_ENDED) {
    coir_control_switch_set_on(self, !self->is_on, true);
  } else {
    slide(self, false);
  }
}

static const coir_widget_behaviour switch_behaviour = {
    .node = {COIR_WIDGET_NODE_HOOKS}, .copy = copy_switch, .show = show_switch, .touched = touch_switch};

const coir_type coir_control_switch_type = {.name = "cc.ControlSwitch",
                                            .base = &coir_control_type,
                                            .size = sizeof(coir_control_switch) - sizeof(coir_control_widget),
                                            .behaviour = &switch_behaviour};

static bool put(coir_node *track, coir_node *node, int z_order, double x, double y) {
  if (!node) return true;
  coir_node_set_pair(node, COIR_ANCHOR_X, 0.5, 0.5);
  coir_node_set_pair(node, COIR_X, x, y);
  return coir_node_add_child_as(track, node, z_order, node->tag, NULL);
}

static coir_node *create_clipper(coir_node *mask, coir_node *track) {
  coir_node *clipper = coir_node_create_as(coir_runtime_of(mask), &coir_clipper_type);
  coir_node *stencil = clipper && track ? coir_node_clone(mask) : NULL;
  if (!stencil || !coir_clipper_set_stencil(clipper, stencil) || !coir_node_add_child(clipper, track)) return NULL;
  coir_node_set_pair(stencil, COIR_ANCHOR_X, 0, 0);
  coir_node_set_pair(stencil, COIR_X, 0, 0);
  coir_clipper_clip(clipper)->alpha_threshold = 0.1;
  coir_clipper_clip(clipper)->reads_alpha = true;
  coir_node_set_option(clipper, COIR_CASCADE_COLOR | COIR_CASCADE_OPACITY, true);
  coir_node_set_option(track, COIR_CASCADE_COLOR | COIR_CASCADE_OPACITY, true);
  return clipper;
}

bool coir_control_switch_dress(coir_control_switch *self, const coir_switch_look *look) {
  coir_widget *widget = &self->control.widget;
  coir_node *track = coir_node_create(coir_runtime_of(self)), *clipper = create_clipper(look->mask, track);
  double on = width_of(look->on), off_middle = on + width_of(look->off) / 2, aside = width_of(look->thumb) / 6;
  if (!clipper || !put(track, look->on, 0, on / 2, height_of(look->on) / 2) ||
      !put(track, look->off, 0, off_middle, height_of(look->off) / 2) ||
      !put(track, look->on_label, 0, on / 2 - aside, height_of(look->on) / 2) ||
      !put(track, look->off_label, 0, off_middle + aside, height_of(look->off) / 2) ||
      !put(track, look->thumb, 1, on, height_of(look->mask) / 2))
    return false;
  self->is_on = true;
  self->off_x = width_of(look->thumb) / 2 - on;
  coir_node_set_pair(&widget->node, COIR_WIDTH, width_of(look->mask), height_of(look->mask));
  return coir_widget_set_internal(widget, &self->clipper, clipper, COIR_TITLE_Z);
}
