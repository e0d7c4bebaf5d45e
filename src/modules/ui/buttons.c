// Image views, buttons and check buttons.
#include "widget.h"

#include "coir/label.h"
#include "coir/sprite.h"

static coir_size first_picture_size(coir_widget *widget) { return coir_widget_picture_size(widget, 0); }

static void stretch_pictures(coir_widget *widget) {
  for (int i = 0; i < widget->picture_count; i++)
    coir_widget_fit_picture(widget, i, coir_widget_size(widget), widget->is_sliced);
}

// Image views

typedef struct image_view {
  coir_widget widget;
  coir_picture pictures[1];
  uint64_t fitted_in; // the number of a frame
} image_view;

static void fit_image_view(coir_widget *widget) {
  ((image_view *)widget)->fitted_in = coir_widget_frame(widget);
  stretch_pictures(widget);
}

// cocos2d-x stretches a picture when it first draws the widget at a size, and then leaves it alone.
bool coir_image_view_set_rect(coir_widget *self, coir_rect rect) {
  coir_node *sprite = coir_widget_need_sprite(self, 0);
  if (!sprite || self->is_sliced) return sprite != NULL;
  coir_region region = coir_texture_region(coir_sprite_texture(sprite), &rect);
  coir_sprite_set_region(sprite, coir_sprite_texture(sprite), &region);
  bool has_shown = coir_node_is_running(&self->node) && ((image_view *)self)->fitted_in != coir_widget_frame(self);
  coir_widget_fit_picture(self, 0, has_shown ? (coir_size){rect.width, rect.height} : coir_widget_size(self), false);
  return true;
}

static bool init_image_view(coir_widget *widget) {
  COIR_HAS_PICTURES(widget, ((image_view *)widget)->pictures);
  return true;
}

static const coir_widget_behaviour image_view_behaviour = {.node = {COIR_WIDGET_NODE_HOOKS},
                                                           .init = init_image_view,
                                                           .fit = fit_image_view,
                                                           .content_size = first_picture_size};

const coir_type coir_image_view_type = {.name = "ccui.ImageView",
                                        .base = &coir_widget_type,
                                        .size = sizeof(image_view) - sizeof(coir_widget),
                                        .behaviour = &image_view_behaviour};

// Buttons

static coir_node *title_of(coir_widget *widget) { return coir_widget_internal(widget, ((coir_button *)widget)->title); }

static bool is_sized_by_title(const coir_widget *widget) {
  return !widget->pictures[0].is_loaded || widget->has_unified_size;
}

// A title that does not size its button need not be laid out until it is drawn. One that catches up is no news.
static void heed_title(coir_widget *widget) {
  coir_node *title = title_of(widget);
  bool was_fitting = widget->is_fitting;
  widget->is_fitting = true;
  if (title) coir_label_set_heeded(title, is_sized_by_title(widget));
  widget->is_fitting = was_fitting;
}

static bool init_button(coir_widget *widget) {
  coir_button *self = (coir_button *)widget;
  COIR_HAS_PICTURES(widget, self->pictures);
  self->zoom = 0.1;
  return coir_widget_set_takes_touches(widget, true);
}

static bool copy_button(coir_widget *widget, coir_widget *model) {
  coir_button *self = (coir_button *)widget;
  const coir_button *from = (coir_button *)model;
  self->zoom = from->zoom;
  self->always_zooms = from->always_zooms;
  self->is_zoomed = from->is_zoomed;
  self->centred_in = from->centred_in;
  return !title_of(model) ||
         coir_widget_set_internal(widget, &self->title, coir_node_clone(title_of(model)), COIR_TITLE_Z);
}

static coir_size button_content_size(coir_widget *widget) {
  coir_size size = first_picture_size(widget);
  const coir_node *title = is_sized_by_title(widget) ? title_of(widget) : NULL;
  if (!title) return size;
  return (coir_size){fmax(size.width, coir_node_get(title, COIR_WIDTH)),
                     fmax(size.height, coir_node_get(title, COIR_HEIGHT))};
}

// A script may move the title, which then stays where it was put until the button's size changes.
static void fit_button(coir_widget *widget) {
  coir_button *self = (coir_button *)widget;
  coir_size size = coir_widget_size(widget);
  stretch_pictures(widget);
  heed_title(widget);
  if (size.width == self->centred_in.width && size.height == self->centred_in.height) return;
  self->centred_in = size;
  if (title_of(widget)) coir_node_set_pair(title_of(widget), COIR_X, size.width / 2, size.height / 2);
}

static void show_button(coir_widget *widget) {
  coir_button *self = (coir_button *)widget;
  if (widget->has_unified_size) heed_title(widget);
  coir_widget_show_pictures(widget, COIR_PICTURE_NORMAL, COIR_PICTURE_PRESSED, COIR_PICTURE_DIM, 1 + self->zoom);
  bool zooms = widget->is_bright && widget->is_highlighted &&
               (self->always_zooms || !self->pictures[COIR_PICTURE_PRESSED].is_loaded);
  if (zooms == self->is_zoomed) return;
  self->is_zoomed = zooms;
  double scale = zooms ? 1 + self->zoom : 1;
  coir_node *grown[] = {title_of(widget), coir_widget_sprite(widget, COIR_PICTURE_PRESSED)};
  for (int i = 0; i < 2; i++)
    if (grown[i]) coir_node_set_pair(grown[i], COIR_SCALE_X, scale, scale);
}

static void title_changed(coir_widget *widget, coir_node *child, coir_child_change change) {
  if (change == COIR_CHILD_RESIZED && is_sized_by_title(widget) && child == title_of(widget)) coir_widget_fit(widget);
}

static const coir_widget_behaviour button_behaviour = {.node = {COIR_WIDGET_NODE_HOOKS},
                                                       .init = init_button,
                                                       .copy = copy_button,
                                                       .fit = fit_button,
                                                       .show = show_button,
                                                       .child_changed = title_changed,
                                                       .content_size = button_content_size};

const coir_type coir_button_type = {.name = "ccui.Button",
                                    .base = &coir_widget_type,
                                    .size = sizeof(coir_button) - sizeof(coir_widget),
                                    .behaviour = &button_behaviour};

bool coir_button_set_title(coir_button *self, coir_node *label) {
  coir_widget *widget = &self->widget;
  if (!coir_widget_set_internal(widget, &self->title, label, COIR_TITLE_Z)) return false;
  coir_size size = coir_widget_size(widget);
  heed_title(widget);
  if (title_of(widget)) coir_node_set_pair(title_of(widget), COIR_X, size.width / 2, size.height / 2);
  if (title_of(widget)) title_changed(widget, title_of(widget), COIR_CHILD_RESIZED);
  return true;
}

// Check buttons

static bool init_check_button(coir_widget *widget) {
  coir_check_button *self = (coir_check_button *)widget;
  COIR_HAS_PICTURES(widget, self->pictures);
  self->zoom = 0.1;
  return coir_widget_set_takes_touches(widget, true);
}

static bool copy_check_button(coir_widget *widget, coir_widget *model) {
  ((coir_check_button *)widget)->zoom = ((coir_check_button *)model)->zoom;
  ((coir_check_button *)widget)->is_selected = ((coir_check_button *)model)->is_selected;
  return true;
}

static void fit_check_button(coir_widget *widget) {
  for (int i = 0; i < widget->picture_count; i++) {
    bool keeps_size = coir_widget_follows_content(widget);
    coir_widget_fit_picture(widget, i, keeps_size ? coir_widget_picture_size(widget, i) : coir_widget_size(widget),
                            false);
  }
}

static void show_check_button(coir_widget *widget) {
  const coir_check_button *self = (coir_check_button *)widget;
  double scale = self->pictures[COIR_PICTURE_PRESSED].is_loaded ? 1 : 1 + self->zoom;
  coir_widget_show_pictures(widget, COIR_PICTURE_NORMAL, COIR_PICTURE_PRESSED, COIR_PICTURE_DIM, scale);
  if (self->is_selected) coir_widget_show_pictures(widget, COIR_PICTURE_TICK, -1, COIR_PICTURE_DIM_TICK, scale);
  for (int i = COIR_PICTURE_TICK; !self->is_selected && i <= COIR_PICTURE_DIM_TICK; i++) {
    coir_node *tick = coir_widget_sprite(widget, i);
    if (tick) coir_node_show(tick, false);
  }
}

static void touch_check_button(coir_widget *widget, coir_touch *touch, coir_phase phase) {
  (void)touch;
  coir_check_button *self = (coir_check_button *)widget;
  bool is_radio = coir_is_a(widget, &coir_radio_button_type);
  if (phase != COIR_TOUCH_ENDED || (is_radio && self->is_selected)) return;
  self->is_selected = !self->is_selected;
  coir_widget_show(widget);
  coir_widget_announce(widget, COIR_ON_EVENT, self->is_selected ? COIR_SELECTED : COIR_UNSELECTED);
  if (coir_radio_group_of(self)) coir_radio_group_select(coir_radio_group_of(self), self, true);
}

static const coir_widget_behaviour check_button_behaviour = {.node = {COIR_WIDGET_NODE_HOOKS},
                                                             .init = init_check_button,
                                                             .copy = copy_check_button,
                                                             .fit = fit_check_button,
                                                             .show = show_check_button,
                                                             .content_size = first_picture_size,
                                                             .touched = touch_check_button};

const coir_type coir_check_button_type = {.name = "ccui.AbstractCheckButton",
                                          .base = &coir_widget_type,
                                          .size = sizeof(coir_check_button) - sizeof(coir_widget),
                                          .behaviour = &check_button_behaviour};
const coir_type coir_check_box_type = {.name = "ccui.CheckBox", .base = &coir_check_button_type};
const coir_type coir_radio_button_type = {.name = "ccui.RadioButton", .base = &coir_check_button_type};
