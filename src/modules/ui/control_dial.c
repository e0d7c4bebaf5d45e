// cc.ControlPotentiometer: a dial, which one clockwise turn takes from its least value to its greatest.
#include "widget.h"

#include "coir/depth.h"
#include "coir/progress.h"
#include "coir/widget_controls.h"

static void turn(const coir_control_widget *control) {
  coir_node *timer = coir_control_part(control, COIR_DIAL_TIMER), *knob = coir_control_part(control, COIR_DIAL_KNOB);
  double share = (control->value - control->range[0]) / (control->range[1] - control->range[0]);
  if (timer) coir_progress_set_percentage(timer, 100 * share);
  if (knob) coir_node_set_pair(knob, COIR_ROTATION_X, 360 * share, 360 * share);
}

static void show(coir_widget *widget) {
  const coir_control_widget *control = (coir_control_widget *)widget;
  coir_node *knob = coir_control_part(control, COIR_DIAL_KNOB);
  if (knob) coir_node_set(knob, COIR_OPACITY, widget->is_enabled ? 255 : 128);
  coir_node_shade(knob, control->is_selected ? COIR_HELD_SHADE : 255);
}

bool coir_control_dial_set_part(coir_control_dial *self, int index, coir_node *node) {
  coir_widget *widget = &self->control.widget;
  if (!coir_widget_set_internal(widget, &self->control.parts[index], node, index - COIR_DIAL_PARTS)) return false;
  coir_node *parts[COIR_DIAL_PARTS];
  for (int i = 0; i < COIR_DIAL_PARTS; i++)
    if (!(parts[i] = coir_control_part(&self->control, i))) return true;
  const coir_node *track = parts[COIR_DIAL_TRACK];
  coir_size size = {coir_node_get(track, COIR_WIDTH), coir_node_get(track, COIR_HEIGHT)};
  for (int i = 0; i < COIR_DIAL_PARTS; i++) coir_node_set_pair(parts[i], COIR_X, size.width / 2, size.height / 2);
  coir_node_set_pair(&widget->node, COIR_WIDTH, size.width, size.height);
  turn(&self->control);
  show(widget);
  return true;
}

void coir_control_dial_set_value(coir_control_dial *self, double value) {
  const double *range = self->control.range;
  self->control.value = value < range[0] ? range[0] : value > range[1] ? range[1] : value;
  turn(&self->control);
  coir_control_send(&self->control, COIR_CONTROL_VALUE_CHANGED);
}

static void touched(coir_widget *widget, coir_touch *touch, coir_phase phase) {
  coir_control_dial *self = (coir_control_dial *)widget;
  coir_size size = coir_widget_size(widget);
  coir_point at = coir_node_from_screen(&widget->node, touch->track.location);
  double x = at.x - size.width / 2, y = at.y - size.height / 2, before = self->angle;
  self->is_held = phase == COIR_TOUCH_BEGAN ? hypot(x, y) < fmin(size.width, size.height) / 2
                                            : phase == COIR_TOUCH_MOVED && self->is_held && isfinite(x + y);
  self->control.is_selected = self->is_held;
  self->angle = atan2(x, y) * (180 / COIR_PI);
  show(widget);
  if (phase != COIR_TOUCH_MOVED || !self->is_held || !coir_widget_take_swipe(widget, touch)) return;
  double laps = remainder(self->angle - before, 360) / 360;
  coir_control_dial_set_value(self, self->control.value + laps * (self->control.range[1] - self->control.range[0]));
}

static const coir_widget_behaviour behaviour = {.node = {COIR_WIDGET_NODE_HOOKS}, .show = show, .touched = touched};

const coir_type coir_control_dial_type = {.name = "cc.ControlPotentiometer",
                                          .base = &coir_control_type,
                                          .size = sizeof(coir_control_dial) - sizeof(coir_control_widget),
                                          .behaviour = &behaviour};
