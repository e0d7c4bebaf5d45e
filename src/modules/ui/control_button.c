// cc.ControlButton: a label on a background, with a look for each state.
#include "widget.h"

#include "coir/label.h"
#include "coir/widget_controls.h"

enum { DOWN = 1, INSIDE = 2, OUTSIDE = 4, ENTER = 8, EXIT = 16, UP_INSIDE = 32, UP_OUTSIDE = 64, CANCEL = 128 };

coir_node *coir_control_button_part(const coir_control_button *self, coir_look_part kind, coir_control_state state) {
  coir_node *own = coir_control_part(&self->control, (int)kind * COIR_CONTROL_STATES + (int)state);
  return own || state == COIR_STATE_NORMAL ? own : coir_control_part(&self->control, (int)kind * COIR_CONTROL_STATES);
}

const char *coir_control_button_title(const coir_control_button *self, coir_control_state state) {
  return self->titles[self->titles[state] ? state : COIR_STATE_NORMAL];
}

const coir_color *coir_control_button_color(const coir_control_button *self, coir_control_state state) {
  return &self->look.colors[self->look.has_color[state] ? state : COIR_STATE_NORMAL];
}

// Showing

static coir_node *show_part(coir_control_button *self, coir_look_part kind, coir_control_state state) {
  coir_node *part = coir_control_button_part(self, kind, state);
  coir_weak wanted = part ? coir_weak_to(part) : (coir_weak){0};
  if (wanted.serial == self->shown[kind].serial) return part;
  coir_node *old = coir_widget_internal(&self->control.widget, self->shown[kind]);
  if (old) coir_node_set_option(old, COIR_VISIBLE, false);
  if (part) coir_node_set_option(part, COIR_VISIBLE, true);
  self->shown[kind] = wanted;
  if (kind == COIR_LOOK_LABEL) self->painted = NULL;
  return part;
}

// A script may colour the label itself, which lasts until the button has another colour for it.
static void paint(coir_control_button *self, coir_node *label, const coir_color *color) {
  if (color == self->painted) return;
  self->painted = color;
  coir_node_set_pair(label, COIR_RED, color->r, color->g);
  coir_node_set(label, COIR_BLUE, color->b);
  coir_node_change_pair(label, COIR_ANCHOR_X, self->look.label_anchor.x, self->look.label_anchor.y);
}

static double side_around(const coir_control_look *look, double label, double margin, double given) {
  return look->adjusts ? label + 2 * margin : given > 0 ? given : label;
}

static void fit_around(coir_control_button *self, coir_node *label, coir_node *background) {
  const coir_control_look *look = &self->look;
  coir_rect box = label ? coir_node_bounding_box(label) : (coir_rect){0};
  coir_size given = look->preferred;
  if (!look->has_preferred && background)
    given = (coir_size){coir_node_get(background, COIR_WIDTH), coir_node_get(background, COIR_HEIGHT)};
  coir_size sides = {side_around(look, box.width, look->margins[0], given.width),
                     side_around(look, box.height, look->margins[1], given.height)};
  coir_size whole = {fmax(sides.width, box.width), fmax(sides.height, box.height)};
  coir_node_change_pair(&self->control.widget.node, COIR_WIDTH, whole.width, whole.height);
  if (label) coir_node_change_pair(label, COIR_X, whole.width / 2, whole.height / 2);
  if (background) coir_node_change_pair(background, COIR_WIDTH, sides.width, sides.height);
  if (background) coir_node_change_pair(background, COIR_X, whole.width / 2, whole.height / 2);
}

static void zoom(coir_control_button *self, bool grows) {
  coir_node *node = &self->control.widget.node;
  if (grows == self->is_zoomed) return;
  self->is_zoomed = grows;
  if (grows) self->resting_scale = (coir_point){coir_node_get(node, COIR_SCALE_X), coir_node_get(node, COIR_SCALE_Y)};
  double ratio = grows ? self->look.scale_ratio : 1;
  coir_node_set_pair(node, COIR_SCALE_X, self->resting_scale.x * ratio, self->resting_scale.y * ratio);
}

bool coir_control_button_show(coir_control_button *self) {
  coir_control_state state = coir_control_state_of(&self->control);
  coir_node *label = show_part(self, COIR_LOOK_LABEL, state);
  const char *title = coir_control_button_title(self, state);
  if (label) paint(self, label, coir_control_button_color(self, state));
  bool is_shown = !label || !title || coir_label_set_text(label, title);
  fit_around(self, label, show_part(self, COIR_LOOK_BACKGROUND, state));
  zoom(self, state == COIR_STATE_PRESSED && self->look.zooms && !self->control.is_selected);
  return is_shown;
}

bool coir_control_button_set_part(coir_control_button *self, coir_look_part kind, coir_control_state state,
                                  coir_node *node) {
  int index = (int)kind * COIR_CONTROL_STATES + (int)state;
  if (node == coir_control_part(&self->control, index)) return true;
  if (!coir_widget_set_internal(&self->control.widget, &self->control.parts[index], node,
                                kind == COIR_LOOK_LABEL ? COIR_TITLE_Z : COIR_PICTURE_Z))
    return false;
  coir_node *part = coir_control_part(&self->control, index);
  if (!part || part->object.serial == self->shown[kind].serial) return true;
  coir_node_set_option(part, COIR_VISIBLE, false);
  coir_node_change_pair(part, COIR_ANCHOR_X, 0.5, 0.5);
  return true;
}

// The type

static void show(coir_widget *widget) {
  if (!coir_control_button_show((coir_control_button *)widget)) coir_runtime_report(coir_runtime_of(widget));
}

static unsigned event_of(coir_phase phase, bool is_inside, bool was_inside) {
  if (phase == COIR_TOUCH_BEGAN) return DOWN;
  if (phase == COIR_TOUCH_ENDED) return UP_INSIDE;
  if (phase != COIR_TOUCH_MOVED) return is_inside ? CANCEL : UP_OUTSIDE;
  if (is_inside) return was_inside ? INSIDE : ENTER;
  return was_inside ? EXIT : OUTSIDE;
}

static void touched(coir_widget *widget, coir_touch *touch, coir_phase phase) {
  coir_control_button *self = (coir_control_button *)widget;
  bool was_inside = self->is_inside;
  // It has the look of its new state by now, which may be of another size than the one that was touched.
  self->is_inside = phase <= COIR_TOUCH_MOVED ? phase == COIR_TOUCH_BEGAN || widget->is_highlighted
                                              : coir_widget_covers(widget, touch->track.location);
  self->is_pushed = phase <= COIR_TOUCH_MOVED;
  show(widget);
  coir_control_send(&self->control, event_of(phase, self->is_inside, was_inside));
}

static bool init(coir_widget *widget) {
  ((coir_control_button *)widget)->look = (coir_control_look){.colors = {{255, 255, 255, 255}},
                                                              .label_anchor = {0.5, 0.5},
                                                              .margins = {8, 2},
                                                              .scale_ratio = 1.1,
                                                              .adjusts = true,
                                                              .zooms = true};
  return true;
}

static bool copy(coir_widget *widget, coir_widget *model_widget) {
  coir_control_button *self = (coir_control_button *)widget;
  const coir_control_button *model = (coir_control_button *)model_widget;
  self->look = model->look;
  for (int i = 0; i < COIR_CONTROL_PARTS; i++)
    if (model->control.parts[i].serial == model->shown[i / COIR_CONTROL_STATES].serial)
      self->shown[i / COIR_CONTROL_STATES] = self->control.parts[i];
  for (int i = 0; i < COIR_CONTROL_STATES; i++)
    if (!coir_set_owned_text(self, &self->titles[i], model->titles[i])) return false;
  return true;
}

static void destroy(void *object) {
  for (int i = 0; i < COIR_CONTROL_STATES; i++)
    coir_string_free(coir_runtime_of(object), ((coir_control_button *)object)->titles[i]);
}

static const coir_widget_behaviour behaviour = {
    .node = {COIR_WIDGET_NODE_HOOKS}, .init = init, .copy = copy, .show = show, .touched = touched};

const coir_type coir_control_button_type = {.name = "cc.ControlButton",
                                            .base = &coir_control_type,
                                            .size = sizeof(coir_control_button) - sizeof(coir_control_widget),
                                            .behaviour = &behaviour,
                                            .destroy = destroy};
