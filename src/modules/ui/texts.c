// The widgets that show one label.
#include "widget.h"

#include "coir/label.h"

// How much a text that grows on touch does so.
#define TOUCH_SCALE 1.5

static coir_node *label_of(coir_widget *widget) {
  return coir_widget_internal(widget, ((coir_text_widget *)widget)->label);
}

coir_node *coir_text_widget_label(coir_text_widget *self) {
  coir_node *label = label_of(&self->widget);
  if (label) return label;
  label = coir_label_create(coir_runtime_of(self));
  return coir_widget_set_internal(&self->widget, &self->label, label, COIR_TITLE_Z) ? label : NULL;
}

static bool copy(coir_widget *widget, coir_widget *model) {
  coir_text_widget *self = (coir_text_widget *)widget;
  const coir_text_widget *from = (coir_text_widget *)model;
  self->area = from->area;
  self->grows_on_touch = from->grows_on_touch;
  self->is_wrapped = from->is_wrapped;
  self->is_grown = from->is_grown;
  return !label_of(model) ||
         coir_widget_set_internal(widget, &self->label, coir_node_clone(label_of(model)), COIR_TITLE_Z);
}

static coir_size content_size(coir_widget *widget) {
  const coir_node *label = label_of(widget);
  return label ? (coir_size){coir_node_get(label, COIR_WIDTH), coir_node_get(label, COIR_HEIGHT)} : (coir_size){0, 0};
}

static void child_changed(coir_widget *widget, coir_node *child, coir_child_change change) {
  if (change == COIR_CHILD_RESIZED && child == label_of(widget)) coir_widget_fit(widget);
}

static void centre(coir_widget *widget, coir_node *label) {
  coir_size size = coir_widget_size(widget);
  coir_node_change_pair(label, COIR_X, size.width / 2, size.height / 2);
}

static bool set_dimensions(coir_node *label, coir_size size) {
  coir_text_layout layout = *coir_label_layout(label);
  if (layout.dimensions.width == size.width && layout.dimensions.height == size.height) return true;
  layout.dimensions = size;
  return coir_label_set_layout(label, &layout);
}

// With no memory for the new lines, the old ones stay.
static void wrap(coir_widget *widget) {
  coir_text_widget *self = (coir_text_widget *)widget;
  coir_node *label = label_of(widget);
  bool wraps = !coir_widget_follows_content(widget);
  if (!label) return;
  if (wraps || self->is_wrapped) set_dimensions(label, wraps ? coir_widget_size(widget) : self->area);
  self->is_wrapped = wraps;
  centre(widget, label);
}

static void stretch(coir_widget *widget) {
  coir_node *label = label_of(widget);
  if (!label) return;
  coir_size size = coir_widget_size(widget), own = content_size(widget);
  bool is_empty = own.width <= 0 || own.height <= 0;
  coir_node_set_pair(label, COIR_SCALE_X, is_empty ? 1 : size.width / own.width,
                     is_empty ? 1 : size.height / own.height);
  centre(widget, label);
}

static void show(coir_widget *widget) {
  coir_text_widget *self = (coir_text_widget *)widget;
  bool grows = self->grows_on_touch && widget->is_highlighted && widget->is_bright;
  if (grows == self->is_grown || !label_of(widget)) return;
  self->is_grown = grows;
  coir_node_set_pair(label_of(widget), COIR_SCALE_X, grows ? TOUCH_SCALE : 1, grows ? TOUCH_SCALE : 1);
}

bool coir_text_set_area(coir_text_widget *self, coir_size area) {
  coir_widget *widget = &self->widget;
  coir_node *label = coir_text_widget_label(self);
  if (!label) return false;
  self->area = area;
  if (coir_widget_follows_content(widget)) return set_dimensions(label, area);
  widget->custom_size = area;
  coir_widget_fit(widget);
  return true;
}

#define SHOWS_LABEL                                                                                                    \
  .node = {COIR_WIDGET_NODE_HOOKS}, .copy = copy, .child_changed = child_changed, .content_size = content_size
#define TEXT_TYPE(type_name, its_behaviour)                                                                            \
  {                                                                                                                    \
    .name = (type_name), .base = &coir_widget_type, .size = sizeof(coir_text_widget) - sizeof(coir_widget),            \
    .behaviour = &(its_behaviour)                                                                                      \
  }

static const coir_widget_behaviour wrapping = {SHOWS_LABEL, .fit = wrap, .show = show};
static const coir_widget_behaviour stretching = {SHOWS_LABEL, .fit = stretch};

const coir_type coir_text_type = TEXT_TYPE("ccui.Text", wrapping);
const coir_type coir_bitmap_text_type = TEXT_TYPE("ccui.TextBMFont", stretching);
const coir_type coir_atlas_text_type = TEXT_TYPE("ccui.TextAtlas", stretching);
