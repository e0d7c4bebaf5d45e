// The classes of node that a file may name, and which field of their tables holds which setting.
#include "coir/bone_node.h"
#include "scene_file.h"

#include <math.h>
#include <string.h>

#define ROW(name, slot, kind, fallback)                                                                                \
  { #name, slot, COIR_SETTING_##kind, fallback, 0 }
#define ROWS(name, ...) static const coir_setting_row name[] = {__VA_ARGS__, {0}}
#define EFFECTS(slot)                                                                                                  \
  ROW(outlined, (slot), BOOLEAN, 0), ROW(outlineColor, (slot) + 1, COLOR, 0),                                          \
      ROW(outlineSize, (slot) + 2, INTEGER, 1), ROW(shadowed, (slot) + 3, BOOLEAN, 0),                                 \
      ROW(shadowColor, (slot) + 4, COLOR, 0), ROW(shadowX, (slot) + 5, NUMBER, 2),                                     \
      ROW(shadowY, (slot) + 6, NUMBER, -2)
#define FONT_AND_TEXT                                                                                                  \
  ROW(fontFile, 1, FONT, 0), ROW(fontName, 2, TEXT, 0), ROW(fontSize, 3, INTEGER, 0), ROW(text, 4, TEXT, 0)

ROWS(NODE, ROW(actionTag, 1, INTEGER, 0), ROW(customProperty, 17, TEXT, 0));
ROWS(WIDGET, ROW(actionTag, 1, INTEGER, 0), ROW(color, 10, COLOR, 0), ROW(size, 11, SIZE, 0),
     ROW(touchEnabled, 15, BOOLEAN, 0), ROW(callbackType, 18, TEXT, 0), ROW(callbackName, 19, TEXT, 0));
ROWS(LAYOUT, ROW(placesX, 0, BOOLEAN, 0), ROW(placesY, 1, BOOLEAN, 0), ROW(shareX, 2, NUMBER, 0),
     ROW(shareY, 3, NUMBER, 0), ROW(sizesX, 4, BOOLEAN, 0), ROW(sizesY, 5, BOOLEAN, 0), ROW(spanX, 6, NUMBER, 0),
     ROW(spanY, 7, NUMBER, 0), ROW(stretchesX, 8, BOOLEAN, 0), ROW(stretchesY, 9, BOOLEAN, 0), ROW(edgeX, 10, TEXT, 0),
     ROW(edgeY, 11, TEXT, 0), ROW(left, 12, NUMBER, 0), ROW(right, 13, NUMBER, 0), ROW(top, 14, NUMBER, 0),
     ROW(bottom, 15, NUMBER, 0));
// Read only so that damage to it is noticed.
ROWS(UNUSED, ROW(frameEvent, 16, TEXT, 0));

ROWS(PANEL, ROW(image, 1, PICTURE, 0), ROW(clips, 2, BOOLEAN, 0), ROW(fill, 3, COLOR, 0), ROW(fillStart, 4, COLOR, 0),
     ROW(fillEnd, 5, COLOR, 0), ROW(fillType, 6, INTEGER, 0), ROW(fillOpacity, 7, BYTE, 255),
     ROW(fillVector, 8, POINT, 0), ROW(capInsets, 9, RECT, 0), ROW(scale9Size, 10, SIZE, 0),
     ROW(scale9, 11, BOOLEAN, 0));
ROWS(IMAGE_VIEW, ROW(image, 1, PICTURE, 0), ROW(capInsets, 2, RECT, 0), ROW(scale9Size, 3, SIZE, 0),
     ROW(scale9, 4, BOOLEAN, 0));
ROWS(TEXT, FONT_AND_TEXT, ROW(areaWidth, 5, INTEGER, 0), ROW(areaHeight, 6, INTEGER, 0), ROW(across, 7, INTEGER, 0),
     ROW(up, 8, INTEGER, 0), ROW(growsOnTouch, 9, BOOLEAN, 0), ROW(customSize, 10, BOOLEAN, 0), EFFECTS(11));
ROWS(BITMAP_TEXT, ROW(fontFile, 1, FONT, 0), ROW(text, 2, TEXT, 0));
ROWS(ATLAS_TEXT, ROW(image, 1, PICTURE, 0), ROW(text, 2, TEXT, 0), ROW(first, 3, TEXT, 0), ROW(width, 4, INTEGER, 0),
     ROW(height, 5, INTEGER, 0));
ROWS(TEXT_FIELD, FONT_AND_TEXT, ROW(placeholder, 5, TEXT, 0), ROW(masked, 6, BOOLEAN, 0), ROW(mask, 7, TEXT, 0),
     ROW(limited, 8, BOOLEAN, 0), ROW(limit, 9, INTEGER, 0));
ROWS(BUTTON, ROW(normal, 1, PICTURE, 0), ROW(pressed, 2, PICTURE, 0), ROW(disabled, 3, PICTURE, 0),
     ROW(fontFile, 4, FONT, 0), ROW(text, 5, TEXT, 0), ROW(fontName, 6, TEXT, 0), ROW(fontSize, 7, INTEGER, 0),
     ROW(textColor, 8, COLOR, 0), ROW(capInsets, 9, RECT, 0), ROW(scale9Size, 10, SIZE, 0), ROW(scale9, 11, BOOLEAN, 0),
     ROW(enabled, 12, BOOLEAN, 1), EFFECTS(13));
ROWS(CHECK_BOX, ROW(normal, 1, PICTURE, 0), ROW(pressed, 2, PICTURE, 0), ROW(tick, 3, PICTURE, 0),
     ROW(disabled, 4, PICTURE, 0), ROW(disabledTick, 5, PICTURE, 0), ROW(selected, 6, BOOLEAN, 1),
     ROW(enabled, 7, BOOLEAN, 1));
ROWS(LOADING_BAR, ROW(image, 1, PICTURE, 0), ROW(percent, 2, INTEGER, 80), ROW(direction, 3, INTEGER, 0));
ROWS(SLIDER, ROW(image, 1, PICTURE, 0), ROW(normal, 2, PICTURE, 0), ROW(pressed, 3, PICTURE, 0),
     ROW(disabled, 4, PICTURE, 0), ROW(progress, 5, PICTURE, 0), ROW(percent, 6, INTEGER, 50),
     ROW(enabled, 7, BOOLEAN, 1));
ROWS(SCROLL_VIEW, ROW(innerSize, 12, SIZE, 0), ROW(direction, 13, INTEGER, 0), ROW(bounces, 14, BOOLEAN, 0));
ROWS(LIST_VIEW, ROW(bounces, 14, BOOLEAN, 0), ROW(margin, 15, INTEGER, 0), ROW(direction, 16, TEXT, 0),
     ROW(across, 17, TEXT, 0), ROW(up, 18, TEXT, 0));

static const coir_blueprint_class CLASSES[] = {
    {"Node", COIR_BLUEPRINT_NODE, {NULL}, NULL},
    {"Sprite", COIR_BLUEPRINT_SPRITE, {NULL}, NULL},
    {"ProjectNode", COIR_BLUEPRINT_NESTED, {NULL}, NULL},
    {"BoneNode", COIR_BLUEPRINT_BONE, {NULL}, &coir_bone_node_type},
    {"SkeletonNode", COIR_BLUEPRINT_BONE, {NULL}, &coir_skeleton_node_type},
    {"Panel", COIR_BLUEPRINT_WIDGET, {PANEL}, &coir_layout_type},
    {"ImageView", COIR_BLUEPRINT_WIDGET, {IMAGE_VIEW}, &coir_image_view_type},
    {"Text", COIR_BLUEPRINT_TEXT, {TEXT}, &coir_text_type},
    {"TextBMFont", COIR_BLUEPRINT_WIDGET, {BITMAP_TEXT}, &coir_bitmap_text_type},
    {"TextAtlas", COIR_BLUEPRINT_WIDGET, {ATLAS_TEXT}, &coir_atlas_text_type},
    {"TextField", COIR_BLUEPRINT_WIDGET, {TEXT_FIELD}, NULL},
    {"Button", COIR_BLUEPRINT_WIDGET, {BUTTON}, &coir_button_type},
    {"CheckBox", COIR_BLUEPRINT_WIDGET, {CHECK_BOX}, &coir_check_box_type},
    {"LoadingBar", COIR_BLUEPRINT_WIDGET, {LOADING_BAR}, &coir_loading_bar_type},
    {"Slider", COIR_BLUEPRINT_WIDGET, {SLIDER}, &coir_slider_type},
    {"ScrollView", COIR_BLUEPRINT_VIEW, {PANEL, SCROLL_VIEW}, NULL},
    {"ListView", COIR_BLUEPRINT_VIEW, {PANEL, LIST_VIEW}, NULL},
    {"PageView", COIR_BLUEPRINT_VIEW, {PANEL}, NULL}};

static const char *const SYNONYMS[][2] = {{"SingleNode", "Node"},      {"Layer", "Node"},
                                          {"GameNode", "Node"},        {"GameLayer", "Node"},
                                          {"Layout", "Panel"},         {"Label", "Text"},
                                          {"TextArea", "Text"},        {"TextButton", "Button"},
                                          {"LabelAtlas", "TextAtlas"}, {"LabelBMFont", "TextBMFont"}};

const coir_blueprint_class *coir_blueprint_class_named(const char *name) {
  for (size_t i = 0; i < sizeof CLASSES / sizeof *CLASSES; i++)
    if (strcmp(CLASSES[i].name, name) == 0) return &CLASSES[i];
  for (size_t i = 0; i < sizeof SYNONYMS / sizeof *SYNONYMS; i++)
    if (strcmp(SYNONYMS[i][0], name) == 0) return coir_blueprint_class_named(SYNONYMS[i][1]);
  return NULL;
}

const char *coir_blueprint_class_name(const coir_blueprint *blueprint) {
  return blueprint->other_class ? blueprint->other_class : blueprint->class_->name;
}

// One pass over settings: the first has a reader.
typedef struct pass {
  coir_flat *flat;
  coir_scene_reader *reader;
  coir_setting_visitor *visit;
  void *context;
} pass;

// The editor writes NaN for a share of a parent that has no size.
static double read_number(coir_flat *flat, uint32_t table, const coir_setting_row *row) {
  uint32_t place = coir_flat_field(flat, table, row->slot, sizeof(float));
  float number = place ? coir_flat_float_at(flat, place) : row->fallback;
  return isfinite(number) ? number : 0;
}

static void read_numbers(coir_flat *flat, uint32_t table, const coir_setting_row *row, double *numbers) {
  float floats[4] = {0};
  uint8_t color[4] = {255, 255, 255, 255};
  if (row->kind == COIR_SETTING_COLOR)
    coir_flat_color(flat, table, row->slot, color);
  else
    coir_flat_floats(flat, table, row->slot, floats, row->kind == COIR_SETTING_RECT ? 4 : 2);
  for (int i = 0; i < 4; i++) numbers[i] = row->kind == COIR_SETTING_COLOR ? (float)color[i] : floats[i];
}

static void read_resource(const pass *self, uint32_t table, const coir_setting_row *row, coir_setting *setting) {
  enum { PATH, SHEET, TYPE };
  uint32_t resource = coir_flat_table(self->flat, table, row->slot);
  setting->text = coir_flat_text(self->flat, resource, PATH);
  setting->numbers[0] = coir_flat_int(self->flat, resource, TYPE, 0);
  if (!self->reader) {
    setting->sheet = setting->numbers[0] == 1 ? coir_flat_text(self->flat, resource, SHEET) : "";
    return;
  }
  if (row->kind == COIR_SETTING_PICTURE) setting->numbers[1] = coir_reader_picture(self->reader, table, row->slot);
  if (row->kind == COIR_SETTING_FONT)
    setting->numbers[1] = coir_reader_asset(self->reader, COIR_ASSET_FONT, setting->text);
}

static void read_blend(coir_flat *flat, uint32_t table, int slot, double *factors) {
  uint32_t place = coir_flat_field(flat, table, slot, 8);
  factors[0] = place ? coir_flat_word_at(flat, place) : COIR_GL_ONE;
  factors[1] = place ? coir_flat_word_at(flat, place + 4) : COIR_GL_ONE_MINUS_SRC_ALPHA;
}

static void read_rows(const pass *self, uint32_t outer, const coir_setting_row *row) {
  for (coir_flat *flat = self->flat; row && row->name; row++) {
    uint32_t table = row->within ? coir_flat_table(flat, outer, row->within) : outer;
    coir_setting setting = {.name = row->name, .kind = row->kind};
    double *first = setting.numbers;
    switch (row->kind) {
    case COIR_SETTING_BOOLEAN:
    case COIR_SETTING_BYTE: *first = coir_flat_byte(flat, table, row->slot, (uint8_t)row->fallback); break;
    case COIR_SETTING_INTEGER: *first = coir_flat_int(flat, table, row->slot, (int32_t)row->fallback); break;
    case COIR_SETTING_NUMBER: *first = read_number(flat, table, row); break;
    case COIR_SETTING_TEXT: setting.text = coir_flat_text(flat, table, row->slot); break;
    case COIR_SETTING_BLEND: read_blend(flat, table, row->slot, first); break;
    case COIR_SETTING_PICTURE:
    case COIR_SETTING_FILE:
    case COIR_SETTING_FONT: read_resource(self, table, row, &setting); break;
    default: read_numbers(flat, table, row, setting.numbers);
    }
    if (self->visit) self->visit(self->context, &setting);
  }
}

enum { LAYOUT_SLOT = 20 };

static void read_group(const pass *self, const coir_blueprint *blueprint, coir_setting_group group) {
  if (group == COIR_SETTINGS_LAYOUT) {
    uint32_t layout = coir_flat_table(self->flat, blueprint->common, LAYOUT_SLOT);
    if (layout) read_rows(self, layout, LAYOUT);
    return;
  }
  read_rows(self, blueprint->common, group == COIR_SETTINGS_NODE ? NODE : WIDGET);
  for (int i = 0; group == COIR_SETTINGS_WIDGET && i < 2; i++)
    read_rows(self, blueprint->options, blueprint->class_->settings[i]);
}

void coir_check_settings(coir_scene_reader *reader, coir_blueprint *blueprint) {
  pass first = {.flat = &reader->flat, .reader = reader};
  read_rows(&first, blueprint->common, UNUSED);
  read_group(&first, blueprint, COIR_SETTINGS_NODE);
  read_group(&first, blueprint, COIR_SETTINGS_LAYOUT);
  coir_scene_file *file = reader->file;
  if (blueprint->class_->type && coir_reader_got(reader, COIR_LIST_GROW(reader->runtime, file->widgets))) {
    blueprint->widget = file->widgets.count++;
    file->widgets.items[blueprint->widget] = (coir_widget_settings){.is_enabled = true};
    first.visit = coir_keep_widget_setting;
    first.context = &file->widgets.items[blueprint->widget];
  }
  read_group(&first, blueprint, COIR_SETTINGS_WIDGET);
}

void coir_blueprint_settings(const coir_blueprint *blueprint, coir_setting_group group, coir_setting_visitor *visit,
                             void *context) {
  coir_flat flat = coir_flat_open(blueprint->file->bytes, blueprint->file->size);
  read_group(&(pass){.flat = &flat, .visit = visit, .context = context}, blueprint, group);
}

static int edge_named(const char *name) {
  if (strcmp(name, "LeftEdge") == 0 || strcmp(name, "BottomEdge") == 0) return COIR_LOW_EDGE;
  if (strcmp(name, "RightEdge") == 0 || strcmp(name, "TopEdge") == 0) return COIR_HIGH_EDGE;
  return strcmp(name, "BothEdge") == 0 ? COIR_BOTH_EDGES : COIR_NO_EDGE;
}

// The rows of LAYOUT are in the order of their slots, with each for x before its like for y.
bool coir_read_layout_rules(const coir_node *node, coir_axis_rules along[2]) {
  enum { PLACES = 0, SHARE = 2, SIZES = 4, SPAN = 6, STRETCHES = 8, EDGE = 10, LEFT = 12, RIGHT, TOP, BOTTOM };
  const coir_blueprint *blueprint = coir_node_blueprint(node);
  if (!blueprint) return false;
  coir_flat flat = coir_flat_open(blueprint->file->bytes, blueprint->file->size);
  uint32_t table = coir_flat_table(&flat, blueprint->common, LAYOUT_SLOT);
  for (int axis = 0; table && axis < 2; axis++)
    along[axis] = (coir_axis_rules){.low = read_number(&flat, table, &LAYOUT[axis ? BOTTOM : LEFT]),
                                    .high = read_number(&flat, table, &LAYOUT[axis ? TOP : RIGHT]),
                                    .share = read_number(&flat, table, &LAYOUT[SHARE + axis]),
                                    .span = read_number(&flat, table, &LAYOUT[SPAN + axis]),
                                    .edge = edge_named(coir_flat_text(&flat, table, EDGE + axis)),
                                    .places = coir_flat_byte(&flat, table, PLACES + axis, 0),
                                    .sizes = coir_flat_byte(&flat, table, SIZES + axis, 0),
                                    .stretches = coir_flat_byte(&flat, table, STRETCHES + axis, 0)};
  return true;
}

static bool is_sound(const coir_scene_file *file, const coir_flat *flat) {
  return !flat->problem || coir_fail(coir_runtime_of(file), "%s: %s", file->path, flat->problem);
}

bool coir_blueprint_read(const coir_blueprint *blueprint, const coir_setting_row *rows, coir_setting_visitor *visit,
                         void *context) {
  coir_flat flat = coir_flat_open(blueprint->file->bytes, blueprint->file->size);
  read_rows(&(pass){.flat = &flat, .visit = visit, .context = context}, blueprint->options, rows);
  return is_sound(blueprint->file, &flat);
}

bool coir_scene_file_read_class(const coir_scene_file *file, const char *class_name, const coir_setting_row *rows,
                                coir_setting_visitor *visit, void *context) {
  coir_flat flat = coir_flat_open(file->bytes, file->size);
  for (uint32_t i = 0; i < file->blueprints.count && !flat.problem; i++) {
    const coir_blueprint *blueprint = &file->blueprints.items[i];
    if (blueprint->other_class && strcmp(blueprint->other_class, class_name) == 0)
      read_rows(&(pass){.flat = &flat, .visit = visit, .context = context}, blueprint->options, rows);
  }
  return is_sound(file, &flat);
}
