// cc.ControlStepper: a minus and a plus, which repeat while they are held.
#include "widget.h"

#include "coir/depth.h"
#include "coir/ticker.h"
#include "coir/widget_controls.h"

enum { LIVE_SHADE = 55, SPENT_SHADE = 147 };
// A held half steps after a slow wait, for the first few steps, and then after a quick one.
enum { SLOW_STEPS = 5, SLOW = COIR_TICKS_PER_SECOND / 100 * 45, QUICK = COIR_TICKS_PER_SECOND / 100 * 15 };

static void show(coir_widget *widget) {
  const coir_control_stepper *self = (coir_control_stepper *)widget;
  for (int side = 0; side < 2; side++) {
    bool is_spent = !self->wraps && self->control.value == self->control.range[side];
    bool is_held = self->direction == 2 * side - 1 && !is_spent;
    coir_node_shade(coir_control_part(&self->control, COIR_STEPPER_SPRITES + side), is_held ? COIR_HELD_SHADE : 255);
    coir_node_shade(coir_control_part(&self->control, COIR_STEPPER_LABELS + side), is_spent ? SPENT_SHADE : LIVE_SHADE);
  }
}

bool coir_control_stepper_set_part(coir_control_stepper *self, int index, coir_node *node) {
  coir_widget *widget = &self->control.widget;
  if (!coir_widget_set_internal(widget, &self->control.parts[index], node, index - COIR_STEPPER_PARTS)) return false;
  coir_node *parts[COIR_STEPPER_PARTS];
  for (int i = 0; i < COIR_STEPPER_PARTS; i++)
    if (!(parts[i] = coir_control_part(&self->control, i))) return true;
  coir_size whole = {0, 0};
  for (int side = 0; side < 2; side++) {
    coir_node *sprite = parts[COIR_STEPPER_SPRITES + side];
    coir_size size = {coir_node_get(sprite, COIR_WIDTH), coir_node_get(sprite, COIR_HEIGHT)};
    coir_node_set_pair(sprite, COIR_X, whole.width + size.width / 2, size.height / 2);
    coir_node_set_pair(parts[COIR_STEPPER_LABELS + side], COIR_X, whole.width + size.width / 2, size.height / 2);
    whole = (coir_size){whole.width + size.width, fmax(whole.height, size.height)};
  }
  coir_node_set_pair(&widget->node, COIR_WIDTH, whole.width, whole.height);
  show(widget);
  return true;
}

void coir_control_stepper_set_value(coir_control_stepper *self, double value, bool sends) {
  const double *range = self->control.range;
  self->control.value = value < range[0] ? range[self->wraps] : value > range[1] ? range[!self->wraps] : value;
  show(&self->control.widget);
  if (sends) coir_control_send(&self->control, COIR_CONTROL_VALUE_CHANGED);
}

void coir_control_stepper_press(coir_control_stepper *self, double x) {
  const coir_node *minus = coir_control_part(&self->control, COIR_STEPPER_SPRITES);
  self->direction = !minus ? 0 : x < coir_node_get(minus, COIR_WIDTH) ? -1 : 1;
  show(&self->control.widget);
}

static void step(coir_control_stepper *self, int direction) {
  if (direction) coir_control_stepper_set_value(self, self->control.value + direction * self->step, true);
}

// Repeating

static void wait_to_repeat(coir_control_stepper *self, coir_ticker *ticker) {
  bool is_slow = self->repeats < SLOW_STEPS;
  self->repeats += is_slow;
  coir_ticker_set_alarm(ticker, coir_ticker_now(ticker) + (is_slow ? SLOW : QUICK));
}

static void ring(coir_ticker *ticker) {
  coir_control_stepper *self = (coir_control_stepper *)coir_ticker_node(ticker);
  wait_to_repeat(self, ticker);
  step(self, self->direction);
}

static const coir_type repeater_type = {.name = "cc.StepRepeater",
                                        .base = &coir_ticker_type,
                                        .flags = COIR_TYPE_UNCOUNTED,
                                        .behaviour =
                                            &(const coir_ticker_behaviour){.ring = ring, .cancel = coir_ticker_stop}};

static coir_ticker *repeater_of(const coir_control_stepper *self) {
  return coir_node_attachment(&self->control.widget.node, &repeater_type);
}

bool coir_control_stepper_repeat(coir_control_stepper *self, bool repeats) {
  if (repeater_of(self)) coir_ticker_stop(repeater_of(self));
  coir_ticker *ticker = repeats ? coir_node_add_ticker(&self->control.widget.node, &repeater_type) : NULL;
  self->repeats = 0;
  if (ticker) wait_to_repeat(self, ticker);
  return ticker || !repeats;
}

// The type

static void touched(coir_widget *widget, coir_touch *touch, coir_phase phase) {
  coir_control_stepper *self = (coir_control_stepper *)widget;
  bool is_inside = coir_widget_covers(widget, touch->track.location);
  if (is_inside) coir_control_stepper_press(self, coir_node_from_screen(&widget->node, touch->track.location).x);
  if (is_inside && phase <= COIR_TOUCH_MOVED) {
    if (!repeater_of(self) && !coir_control_stepper_repeat(self, true)) coir_runtime_report(coir_runtime_of(self));
    return;
  }
  int direction = phase == COIR_TOUCH_ENDED ? self->direction : 0;
  self->direction = 0;
  coir_control_stepper_repeat(self, false);
  show(widget);
  step(self, direction);
}

static bool init(coir_widget *widget) {
  coir_control_stepper *self = (coir_control_stepper *)widget;
  self->control.range[1] = 100;
  self->step = 1;
  return true;
}

static bool copy(coir_widget *widget, coir_widget *model) {
  ((coir_control_stepper *)widget)->step = ((coir_control_stepper *)model)->step;
  ((coir_control_stepper *)widget)->wraps = ((coir_control_stepper *)model)->wraps;
  return true;
}

static const coir_widget_behaviour behaviour = {
    .node = {COIR_WIDGET_NODE_HOOKS}, .init = init, .copy = copy, .show = show, .touched = touched};

const coir_type coir_control_stepper_type = {.name = "cc.ControlStepper",
                                             .base = &coir_control_type,
                                             .size = sizeof(coir_control_stepper) - sizeof(coir_control_widget),
                                             .behaviour = &behaviour};
