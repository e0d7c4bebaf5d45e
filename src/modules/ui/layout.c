// Layouts, their backgrounds, and the parameters by which they place widgets.
#include "widget.h"

#include "coir/shapes.h"

// Under the image.
enum { FILL_Z = COIR_PICTURE_Z - 1 };

static bool init(coir_widget *widget) {
  static const coir_color WHITE = {255, 255, 255, 255};
  coir_layout *self = (coir_layout *)widget;
  self->settings = (coir_layout_settings){.fill_opacity = 255,
                                          .image_opacity = 255,
                                          .solid = WHITE,
                                          .start = WHITE,
                                          .end = WHITE,
                                          .image_color = WHITE,
                                          .along = {0, -1},
                                          .passes_focus = true};
  widget->pictures = &self->image;
  widget->picture_count = 1;
  widget->follows_content = false;
  coir_node_set_pair(&widget->node, COIR_ANCHOR_X, 0, 0);
  return true;
}

static bool copy(coir_widget *widget, coir_widget *model) {
  ((coir_layout *)widget)->settings = ((coir_layout *)model)->settings;
  return true;
}

void coir_layout_request(coir_layout *self) {
  self->placed = 0;
  self->is_requested = true;
  coir_node_request_layout(&self->widget.node);
}

static void paint_fill(coir_layout *self) {
  const coir_layout_settings *settings = &self->settings;
  coir_runtime *runtime = coir_runtime_of(self);
  coir_node *fill = coir_widget_internal(&self->widget, self->fill);
  if (!fill && settings->fill != COIR_FILL_NONE) {
    fill = coir_node_create_as(runtime, &coir_gradient_layer_type);
    if (!coir_widget_set_internal(&self->widget, &self->fill, fill, FILL_Z)) {
      coir_runtime_report(runtime);
      return;
    }
  }
  if (!fill) return;
  bool is_solid = settings->fill == COIR_FILL_SOLID;
  coir_color start = is_solid ? settings->solid : settings->start, end = settings->end;
  end.a = 255;
  *coir_gradient_layer_gradient(fill) =
      (coir_gradient){255, end, is_solid ? (coir_point){0, 0} : settings->along, true};
  coir_node_set_pair(fill, COIR_RED, start.r, start.g);
  coir_node_set(fill, COIR_BLUE, start.b);
  coir_size size = coir_widget_size(&self->widget);
  coir_node_set_option(fill, COIR_VISIBLE, settings->fill != COIR_FILL_NONE);
  coir_node_set(fill, COIR_OPACITY, settings->fill_opacity);
  coir_node_set_pair(fill, COIR_WIDTH, size.width, size.height);
}

static void paint_image(coir_layout *self) {
  const coir_layout_settings *settings = &self->settings;
  coir_widget *widget = &self->widget;
  coir_node *sprite = coir_widget_sprite(widget, 0);
  if (!sprite) return;
  coir_widget_fit_picture(widget, 0,
                          settings->slices_image ? coir_widget_size(widget) : coir_widget_picture_size(widget, 0),
                          settings->slices_image);
  coir_node_set_pair(sprite, COIR_RED, settings->image_color.r, settings->image_color.g);
  coir_node_set_pair(sprite, COIR_BLUE, settings->image_color.b, settings->image_opacity);
}

static void fit(coir_widget *widget) {
  coir_layout *self = (coir_layout *)widget;
  coir_size size = coir_widget_size(widget);
  paint_fill(self);
  paint_image(self);
  if (size.width == self->placed_in.width && size.height == self->placed_in.height) return;
  self->placed_in = size;
  if (self->settings.kind != COIR_LAYOUT_ABSOLUTE) coir_layout_request(self);
}

// Nothing tells of a change of scale, so as in cocos2d-x that counts once a later frame adds a child.
static bool has_grown_already(coir_layout *self) {
  uint64_t last = self->grown_in;
  self->grown_in = coir_widget_frame(&self->widget);
  return self->grown_in == last;
}

// Filling a line one widget at a time, and reading each one's place, costs no more than placing them all at the end.
static void child_changed(coir_widget *widget, coir_node *child, coir_child_change change) {
  coir_layout *self = (coir_layout *)widget;
  if (self->settings.kind == COIR_LAYOUT_ABSOLUTE || (child->flags & COIR_NODE_INTERNAL)) return;
  bool is_newest = change == COIR_CHILD_ADDED ? has_grown_already(self) && child->z_order >= self->last_z_order
                                              : change == COIR_CHILD_RESIZED && child->place + 1 >= self->placed;
  if (change == COIR_CHILD_RESIZED && !coir_as_widget(child)) return;
  if (!is_newest)
    self->placed = 0;
  else if (change == COIR_CHILD_RESIZED && child->place < self->placed)
    self->placed = child->place;
  self->is_requested = true;
  coir_node_request_layout(&widget->node);
}

static void arrange(coir_widget *widget) {
  coir_layout *self = (coir_layout *)widget;
  if (self->settings.kind == COIR_LAYOUT_ABSOLUTE || !self->is_requested) return;
  self->is_requested = false;
  if (self->settings.kind == COIR_LAYOUT_RELATIVE)
    coir_layout_place_relatively(self);
  else
    coir_layout_place_in_line(self);
}

static const coir_widget_behaviour behaviour = {.node = {COIR_WIDGET_NODE_HOOKS},
                                                .init = init,
                                                .copy = copy,
                                                .fit = fit,
                                                .child_changed = child_changed,
                                                .arrange = arrange};

const coir_type coir_layout_type = {.name = "ccui.Layout",
                                    .base = &coir_widget_type,
                                    .size = sizeof(coir_layout) - sizeof(coir_widget),
                                    .behaviour = &behaviour};

static bool init_box(coir_widget *widget) {
  ((coir_layout *)widget)->settings.kind = coir_is_a(widget, &coir_hbox_type)   ? COIR_LAYOUT_HORIZONTAL
                                           : coir_is_a(widget, &coir_vbox_type) ? COIR_LAYOUT_VERTICAL
                                                                                : COIR_LAYOUT_RELATIVE;
  return true;
}

static const coir_widget_behaviour box_behaviour = {.node = {COIR_WIDGET_NODE_HOOKS}, .init = init_box};

const coir_type coir_hbox_type = {.name = "ccui.HBox", .base = &coir_layout_type, .behaviour = &box_behaviour};
const coir_type coir_vbox_type = {.name = "ccui.VBox", .base = &coir_layout_type, .behaviour = &box_behaviour};
const coir_type coir_relative_box_type = {
    .name = "ccui.RelativeBox", .base = &coir_layout_type, .behaviour = &box_behaviour};

// Parameters

static void destroy_parameter(void *object) {
  coir_layout_parameter *self = object;
  coir_string_free(coir_runtime_of(self), self->name);
  coir_string_free(coir_runtime_of(self), self->relative_name);
}

const coir_type coir_layout_parameter_type = {.name = "ccui.LayoutParameter",
                                              .base = &coir_object_type,
                                              .size = sizeof(coir_layout_parameter) - sizeof(coir_object),
                                              .destroy = destroy_parameter};
const coir_type coir_linear_parameter_type = {.name = "ccui.LinearLayoutParameter",
                                              .base = &coir_layout_parameter_type};
const coir_type coir_relative_parameter_type = {.name = "ccui.RelativeLayoutParameter",
                                                .base = &coir_layout_parameter_type};

coir_layout_parameter *coir_layout_parameter_clone(const coir_layout_parameter *model) {
  coir_layout_parameter *self = coir_autorelease(coir_object_new(coir_runtime_of(model), coir_type_of(model)));
  if (!self) return NULL;
  self->margin = model->margin;
  self->gravity = model->gravity;
  self->align = model->align;
  return coir_set_owned_text(self, &self->name, model->name) &&
                 coir_set_owned_text(self, &self->relative_name, model->relative_name)
             ? self
             : NULL;
}

void coir_layout_parameter_changed(coir_layout_parameter *self) {
  coir_widget *widget = coir_weak_peek(coir_runtime_of(self), self->widget);
  if (widget && widget->parameter == self) coir_node_tell_parent(&widget->node, COIR_CHILD_RESIZED);
}

void coir_widget_set_parameter(coir_widget *widget, coir_layout_parameter *parameter) {
  coir_assign(widget, (void *)&widget->parameter, parameter);
  if (parameter) parameter->widget = coir_weak_to(widget);
  coir_node_tell_parent(&widget->node, COIR_CHILD_RESIZED);
}
