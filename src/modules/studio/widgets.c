// Building the widgets of a scene file. The host builds the views and the text fields.
#include "scene_file.h"

#include "coir/files.h"
#include "coir/label.h"

#include <string.h>

// Reading

#define KEEP(name, field)                                                                                              \
  { #name, offsetof(coir_widget_settings, field) }

static const struct kept {
  const char *name;
  size_t offset;
} KEPT[] = {KEEP(callbackName, callback_name),
            KEEP(callbackType, callback_type),
            KEEP(touchEnabled, takes_touches),
            KEEP(color, color),
            KEEP(text, text),
            KEEP(fontName, font_name),
            KEEP(fontFile, font),
            KEEP(fontSize, font_size),
            KEEP(first, first),
            KEEP(image, image),
            KEEP(normal, normal),
            KEEP(pressed, pressed),
            KEEP(disabled, disabled),
            KEEP(tick, tick),
            KEEP(disabledTick, disabled_tick),
            KEEP(progress, progress),
            KEEP(capInsets, centre),
            KEEP(scale9Size, sliced_size),
            KEEP(scale9, is_sliced),
            KEEP(fillVector, along),
            KEEP(fill, fill_color),
            KEEP(fillStart, start_color),
            KEEP(fillEnd, end_color),
            KEEP(fillType, fill),
            KEEP(fillOpacity, fill_opacity),
            KEEP(clips, clips),
            KEEP(areaWidth, area[0]),
            KEEP(areaHeight, area[1]),
            KEEP(width, cell[0]),
            KEEP(height, cell[1]),
            KEEP(across, across),
            KEEP(up, up),
            KEEP(textColor, title_color),
            KEEP(outlined, is_outlined),
            KEEP(outlineColor, outline_color),
            KEEP(outlineSize, outline_size),
            KEEP(shadowed, is_shadowed),
            KEEP(shadowColor, shadow_color),
            KEEP(shadowX, shadow_offset[0]),
            KEEP(shadowY, shadow_offset[1]),
            KEEP(percent, percent),
            KEEP(direction, direction),
            KEEP(enabled, is_enabled),
            KEEP(selected, is_selected),
            KEEP(customSize, has_own_size),
            KEEP(growsOnTouch, grows)};

void coir_keep_widget_setting(void *context, const coir_setting *setting) {
  const struct kept *row = KEPT, *end = KEPT + sizeof KEPT / sizeof *KEPT;
  while (row < end && (*row->name != *setting->name || strcmp(row->name, setting->name) != 0)) row++;
  if (row == end) return;
  void *field = (char *)context + row->offset;
  const double *n = setting->numbers;
  switch (setting->kind) {
  case COIR_SETTING_BOOLEAN: *(bool *)field = n[0] != 0; break;
  case COIR_SETTING_TEXT: *(const char **)field = setting->text; break;
  case COIR_SETTING_PICTURE:
  case COIR_SETTING_FONT: *(uint32_t *)field = (uint32_t)n[1]; break;
  case COIR_SETTING_COLOR:
    *(coir_color *)field = (coir_color){(uint8_t)n[0], (uint8_t)n[1], (uint8_t)n[2], (uint8_t)n[3]};
    break;
  default:
    for (int i = 0; i < (setting->kind == COIR_SETTING_RECT ? 4 : setting->kind > COIR_SETTING_NUMBER ? 2 : 1); i++)
      ((float *)field)[i] = (float)n[i];
  }
}

// Building

typedef struct job {
  const coir_scene_file *file;
  const coir_widget_settings *settings;
  void *const *assets;
  const coir_scene_host *host;
  coir_widget *widget;
} job;

static const coir_asset *asset_at(const job *self, uint32_t number) {
  return &self->file->assets.items[number - 1].asset;
}

// `numbers` are the assets of its pictures, in their order.
static bool load_pictures(const job *self, const uint32_t *numbers) {
  const float *centre = self->settings->centre;
  for (int i = 0; i < self->widget->picture_count; i++) {
    void *source = numbers[i] ? self->assets[numbers[i] - 1] : NULL;
    if (self->settings->is_sliced)
      self->widget->pictures[i].centre = (coir_rect){centre[0], centre[1], centre[2], centre[3]};
    if (source && !coir_widget_load_picture(self->widget, i, source, asset_at(self, numbers[i])->name)) return false;
  }
  return true;
}

static bool dress_image(const job *self) {
  self->widget->is_sliced = self->settings->is_sliced;
  return load_pictures(self, &self->settings->image);
}

static bool dress_panel(const job *self) {
  const coir_widget_settings *given = self->settings;
  coir_layout_settings *settings = &((coir_layout *)self->widget)->settings;
  settings->clips = given->clips;
  settings->slices_image = given->is_sliced;
  settings->fill = given->fill == COIR_FILL_SOLID || given->fill == COIR_FILL_GRADIENT ? (int)given->fill : 0;
  settings->fill_opacity = (int)given->fill_opacity;
  settings->solid = given->fill_color;
  settings->start = given->start_color;
  settings->end = given->end_color;
  if (given->along[0] != 0 || given->along[1] != 0) settings->along = (coir_point){given->along[0], given->along[1]};
  return load_pictures(self, &given->image);
}

static bool dress_check_box(const job *self) {
  const coir_widget_settings *given = self->settings;
  ((coir_check_button *)self->widget)->is_selected = given->is_selected;
  return load_pictures(self,
                       (uint32_t[]){given->normal, given->pressed, given->disabled, given->tick, given->disabled_tick});
}

static bool dress_loading_bar(const job *self) {
  coir_loading_bar *bar = (coir_loading_bar *)self->widget;
  bar->direction = self->settings->direction == 1;
  bar->percent = coir_clamp(self->settings->percent, 0, 100);
  return load_pictures(self, &self->settings->image);
}

static bool dress_slider(const job *self) {
  const coir_widget_settings *given = self->settings;
  ((coir_slider *)self->widget)->percent = (int)coir_clamp(given->percent, 0, 100);
  return load_pictures(self,
                       (uint32_t[]){given->normal, given->pressed, given->disabled, given->image, given->progress});
}

// The font's file, if it is there, or else the system font; a bitmap font has no such stand-in.
static bool choose_font(const job *self, coir_node *label, coir_font_choice choice) {
  coir_runtime *runtime = coir_runtime_of(label);
  const coir_scene_host *host = self->host;
  if (!coir_text_library_of(runtime) && host->prepare_text && !host->prepare_text(host->data, self->file)) return false;
  const coir_asset *font = self->settings->font ? asset_at(self, self->settings->font) : NULL;
  const char *found = font ? coir_file_find_or_beside(runtime, font->name, self->file->path) : NULL;
  if (font && !found && host->lacks && !host->lacks(host->data, self->file, font)) return false;
  if (!coir_text_library_of(runtime)) return true;
  if (!found) return choice.kind == COIR_FONT_BITMAP || coir_label_set_font(label, &choice);
  char *path = coir_string_copy(runtime, found);
  choice.name = path;
  bool is_set = path && coir_label_set_font(label, &choice);
  coir_string_free(runtime, path);
  return is_set;
}

static bool style(const job *self, coir_node *label, coir_color color, double default_size) {
  const coir_widget_settings *given = self->settings;
  coir_text_paint *paint = coir_label_paint(label);
  paint->text = color;
  if (given->is_outlined) paint->outline = given->outline_color;
  if (given->is_shadowed) paint->shadow = given->shadow_color;
  if (given->is_shadowed) paint->shadow_offset = (coir_point){given->shadow_offset[0], given->shadow_offset[1]};
  paint->has_shadow = given->is_shadowed;
  return choose_font(self, label,
                     (coir_font_choice){.name = given->font_name,
                                        .size = given->font_size > 0 ? given->font_size : default_size,
                                        .outline = given->is_outlined ? fmax(given->outline_size, 0) : 0});
}

static bool dress_button(const job *self) {
  const coir_widget_settings *given = self->settings;
  coir_node *title = coir_label_create(coir_runtime_of(self->widget));
  coir_color color = given->title_color;
  color.a = 255;
  self->widget->is_sliced = given->is_sliced;
  return title && load_pictures(self, (uint32_t[]){given->normal, given->pressed, given->disabled}) &&
         coir_button_set_title((coir_button *)self->widget, title) && style(self, title, color, 14) &&
         coir_label_set_text(title, given->text);
}

static coir_alignment alignment_of(float number) {
  return number == COIR_ALIGN_CENTRE ? COIR_ALIGN_CENTRE : number == COIR_ALIGN_END ? COIR_ALIGN_END : COIR_ALIGN_START;
}

// The label gets its text last, and so is laid out once.
static bool dress_text(const job *self) {
  const coir_widget_settings *given = self->settings;
  coir_text_widget *text = (coir_text_widget *)self->widget;
  coir_node *label = coir_text_widget_label(text);
  if (!label || !style(self, label, given->color, 20)) return false;
  coir_text_layout layout = *coir_label_layout(label);
  text->grows_on_touch = given->grows;
  text->area = (coir_size){given->area[0], given->area[1]};
  self->widget->follows_content = !given->has_own_size;
  layout.dimensions = given->has_own_size ? self->widget->custom_size : text->area;
  layout.horizontal = alignment_of(given->across);
  layout.vertical = alignment_of(given->up);
  return coir_label_set_layout(label, &layout) && coir_label_set_text(label, given->text);
}

static bool dress_bitmap_text(const job *self) {
  coir_node *label = coir_text_widget_label((coir_text_widget *)self->widget);
  if (!label || !choose_font(self, label, (coir_font_choice){.kind = COIR_FONT_BITMAP})) return false;
  self->widget->follows_content = coir_label_layout(label)->font != NULL;
  return coir_label_set_text(label, self->settings->text);
}

static bool dress_atlas_text(const job *self) {
  const coir_widget_settings *given = self->settings;
  coir_node *label = coir_text_widget_label((coir_text_widget *)self->widget);
  void *image = given->image ? self->assets[given->image - 1] : NULL;
  self->widget->follows_content = image && coir_is_a(image, &coir_texture_type);
  int width = (int)coir_clamp(given->cell[0], 0, 1e9), height = (int)coir_clamp(given->cell[1], 0, 1e9);
  return label &&
         (!self->widget->follows_content || coir_label_set_grid(label, image, width, height, (uint8_t)*given->first)) &&
         coir_label_set_text(label, given->text);
}

static const struct dresser {
  const coir_type *type;
  bool (*dress)(const job *self);
} DRESSERS[] = {{&coir_layout_type, dress_panel},
                {&coir_image_view_type, dress_image},
                {&coir_text_type, dress_text},
                {&coir_button_type, dress_button},
                {&coir_bitmap_text_type, dress_bitmap_text},
                {&coir_atlas_text_type, dress_atlas_text},
                {&coir_check_box_type, dress_check_box},
                {&coir_loading_bar_type, dress_loading_bar},
                {&coir_slider_type, dress_slider}};

// One that stretches as nine slices has a size of its own for that.
static coir_size size_of(const coir_blueprint *blueprint, const coir_widget_settings *given) {
  if (given->is_sliced && (given->sliced_size[0] > 0 || given->sliced_size[1] > 0))
    return (coir_size){given->sliced_size[0], given->sliced_size[1]};
  return (coir_size){blueprint->values[COIR_WIDTH], blueprint->values[COIR_HEIGHT]};
}

coir_node *coir_build_widget(const coir_blueprint *blueprint, void *const *assets, const coir_scene_host *host) {
  const coir_widget_settings *given = &blueprint->file->widgets.items[blueprint->widget];
  const struct dresser *dresser = DRESSERS;
  while (dresser->type != blueprint->class_->type) dresser++;
  coir_widget *widget = coir_widget_new(coir_runtime_of(blueprint->file), dresser->type);
  if (!widget) return NULL;
  widget->is_fitting = widget->is_loading = true; // it is fitted and shown once, at the end
  widget->follows_content = false;
  widget->uses_layout_component = true;
  widget->is_enabled = widget->is_bright = given->is_enabled;
  widget->action_tag = blueprint->action_tag;
  widget->custom_size = size_of(blueprint, given);
  if (!dresser->dress(&(job){blueprint->file, given, assets, host, widget}) ||
      !coir_widget_set_takes_touches(widget, given->takes_touches) ||
      !coir_set_owned_text(widget, &widget->callback_name, given->callback_name) ||
      !coir_set_owned_text(widget, &widget->callback_type, given->callback_type)) {
    coir_release(widget);
    return NULL;
  }
  widget->is_fitting = widget->is_loading = false;
  widget->custom_size = size_of(blueprint, given);
  coir_widget_fit(widget);
  coir_widget_show(widget);
  return &widget->node;
}
