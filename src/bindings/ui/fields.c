// ccui.TextField and ccui.EditBox, which mostly have different names for the same things.
#include "widget.h"

#include "bindings/text/label.h"
#include "coir/sprite.h"
#include "coir/widget_texts.h"

#include <string.h>

#define FIELD (&coir_field_type)
#define TEXT (&coir_text_field_type)
#define BOX (&coir_edit_box_type)
#define DEFAULT_FONT "Thonburi"
#define DEFAULT_SIZE 10

// Which labels a method is for. A getter of both reads the text's.
typedef enum part { WORDS = 1, HINT = 2, BOTH = 3 } part;

typedef struct method {
  const coir_type *type;
  const char *name;
  lua_CFunction function;
  int variant; // a part, unless the function says otherwise
} method;

static const method *row(lua_State *L) { return coir_lua_row(L); }

// A bitmap font starts at its own size.
static bool set_label_font(coir_node *label, const char *name, double size) {
  const coir_font_choice *old = coir_label_font(label);
  coir_font_choice choice = *old;
  if (name) choice.kind = COIR_FONT_ANY, choice.name = name;
  choice.size = size > 0 ? size : old->size > 0 ? old->size : DEFAULT_SIZE;
  if (!coir_label_set_font(label, &choice)) return false;
  if (size > 0 || coir_label_font(label)->kind != COIR_FONT_BITMAP) return true;
  return coir_label_set_font(label, &(coir_font_choice){.kind = COIR_FONT_BITMAP, .name = name});
}

// With no name, or a size of 0 or less, that stays as it is.
static bool set_font(coir_field *field, int parts, const char *name, double size) {
  if (name && !*name) name = NULL;
  if (!name && size <= 0) return true;
  bool is_set = (!(parts & WORDS) || set_label_font(field->label, name, size)) &&
                (!(parts & HINT) || set_label_font(field->hint, name, size)) &&
                (!(parts & WORDS) || !field->cursor || set_label_font(field->cursor, name, size));
  coir_widget_fit(&field->widget);
  return is_set;
}

// One that was made bare gets its font here.
static coir_field *self(lua_State *L) {
  coir_field *field = l_check(L, 1, row(L)->type);
  if (coir_label_layout(field->hint)->font) return field;
  l_need_text_library(L);
  if (!set_font(field, BOTH, DEFAULT_FONT, DEFAULT_SIZE)) coir_lua_fail(L);
  return field;
}

static coir_node *label(lua_State *L) { return row(L)->variant == HINT ? self(L)->hint : self(L)->label; }
static int refreshed(lua_State *L, coir_field *field) { return coir_lua_return_self(L, coir_field_refresh(field)); }

static int push_text(lua_State *L, const char *text) {
  lua_pushstring(L, text);
  return 1;
}

// Text

static int l_get_text(lua_State *L) { return push_text(L, coir_field_text(self(L))); }
static int l_get_hint(lua_State *L) { return push_text(L, coir_label_text(self(L)->hint)); }
static int l_get_mask(lua_State *L) { return push_text(L, coir_field_mask(self(L))); }
static int l_is_masked(lua_State *L) { return l_push_boolean(L, self(L)->settings.flag == COIR_INPUT_PASSWORD); }

static int l_get_length(lua_State *L) {
  const char *text = coir_field_text(self(L));
  return l_push_integer(L, (lua_Integer)coir_characters_in(text, strlen(text)));
}

static int l_set_text(lua_State *L) {
  coir_field *field = self(L);
  return coir_lua_return_self(L, coir_field_set_text(field, l_check_text(L, 2)));
}

static int l_set_hint(lua_State *L) {
  coir_field *field = self(L);
  if (!coir_label_set_text(field->hint, l_check_text(L, 2))) coir_lua_fail(L);
  coir_widget_fit(&field->widget);
  return l_self(L);
}

static int l_set_max_length(lua_State *L) {
  coir_field *field = self(L);
  field->settings.max_length = coir_lua_check_int(L, 2);
  if (field->settings.max_length == 0 && row(L)->type == BOX) field->settings.max_length = -1;
  return coir_lua_return_self(L, !field->text || coir_field_set_text(field, field->text));
}

static int l_set_mask(lua_State *L) {
  coir_field *field = self(L);
  if (!coir_set_owned_text(field, &field->mask, coir_lua_check_string(L, 2))) coir_lua_fail(L);
  return refreshed(L, field);
}

static int set_flag(lua_State *L, coir_field *field, int flag) {
  coir_field_select(field, field->anchor, field->caret); // ends a composition
  field->settings.flag = flag;
  return refreshed(L, field);
}

static int l_set_masked(lua_State *L) {
  coir_field *field = self(L);
  return set_flag(L, field, coir_lua_check_bool(L, 2) ? COIR_INPUT_PASSWORD : COIR_INPUT_NO_FLAG);
}

static int l_set_flag(lua_State *L) {
  coir_field *field = self(L);
  int flag = coir_lua_check_int(L, 2);
  if (flag < COIR_INPUT_NO_FLAG || flag >= COIR_INPUT_FLAGS) coir_lua_error(L, "%d is no input flag", flag);
  return set_flag(L, field, flag);
}

// Looks

static int l_get_font_name(lua_State *L) { return push_text(L, coir_label_font(label(L))->name); }
static int l_get_label(lua_State *L) { return l_push_object(L, label(L)); }

static int l_get_font_size(lua_State *L) {
  double size = coir_label_font(label(L))->size;
  return l_push_number(L, size > 0 ? size : coir_label_shown_size(label(L)));
}

static int l_set_font(lua_State *L) {
  coir_field *field = self(L);
  const char *name = coir_lua_check_string(L, 2);
  return coir_lua_return_self(L, set_font(field, row(L)->variant, name, coir_lua_opt_number(L, 3, 0)));
}

static int l_set_font_size(lua_State *L) {
  coir_field *field = self(L);
  return coir_lua_return_self(L, set_font(field, row(L)->variant, NULL, coir_lua_check_number(L, 2)));
}

static int l_get_color(lua_State *L) {
  coir_lua_push_color(L, coir_label_paint(label(L))->text, true);
  return 1;
}

static int l_set_color(lua_State *L) {
  coir_color color = coir_lua_check_color(L, 2);
  coir_label_paint(label(L))->text = color;
  return l_self(L);
}

static int l_set_area(lua_State *L) {
  coir_field *field = self(L);
  coir_size size = coir_lua_check_size(L, 2);
  coir_node_set_pair(&field->widget.node, COIR_WIDTH, size.width, size.height);
  return l_self(L);
}

static int l_get_unwrapped_size(lua_State *L) {
  const coir_field *field = self(L);
  coir_node *copy = coir_node_clone(*coir_label_text(field->label) ? field->label : field->hint);
  if (!copy) coir_lua_fail(L);
  coir_text_layout layout = *coir_label_layout(copy);
  layout.dimensions = (coir_size){0, 0};
  if (!coir_label_set_layout(copy, &layout)) coir_lua_fail(L);
  return l_push_size(L, (coir_size){coir_node_get(copy, COIR_WIDTH), coir_node_get(copy, COIR_HEIGHT)});
}

// Editing

static int l_begin(lua_State *L) { return coir_lua_return_self(L, coir_field_begin(self(L))); }

static int l_end(lua_State *L) {
  coir_field_end(self(L));
  return l_self(L);
}

// In cocos2d-x these flags stand for events that are yet to be sent. Here none waits. The variant is the event.
static int l_is_pending(lua_State *L) { return l_push_boolean(L, !self(L)); }

static int l_set_pending(lua_State *L) {
  coir_field *field = self(L);
  if (coir_lua_check_bool(L, 2)) coir_widget_announce(&field->widget, COIR_ON_EVENT, row(L)->variant);
  return l_self(L);
}

// (anchor [, caret]), counted in characters
static int l_select(lua_State *L) {
  coir_field *field = self(L);
  int anchor = coir_lua_check_int(L, 2), caret = coir_lua_opt_int(L, 3, anchor);
  const char *text = coir_field_text(field);
  if (anchor < 0 || caret < 0) coir_lua_error(L, "a place in the text may not be below 0");
  coir_field_select(field, coir_bytes_in(text, (size_t)anchor), coir_bytes_in(text, (size_t)caret));
  return l_self(L);
}

static int l_get_selection(lua_State *L) {
  const coir_field *field = self(L);
  return l_push_integer(L, (lua_Integer)coir_characters_in(field->text, field->anchor)) +
         l_push_integer(L, (lua_Integer)coir_characters_in(field->text, field->caret));
}

static int l_select_at(lua_State *L) {
  coir_field *field = self(L);
  size_t offset = coir_field_offset_at(field, coir_lua_check_point(L, 2));
  coir_field_select(field, offset, offset);
  return l_self(L);
}

// A character, or its code.
static int l_set_cursor(lua_State *L) {
  coir_field *field = self(L);
  const char *text =
      lua_type(L, 2) == LUA_TNUMBER ? (char[]){(char)coir_lua_check_int(L, 2), '\0'} : coir_lua_check_string(L, 2);
  coir_node *cursor = coir_label_create(l_runtime(L));
  if (!cursor || !coir_label_copy(cursor, field->label) || !coir_label_set_text(cursor, text)) coir_lua_fail(L);
  coir_text_layout layout = {.font = coir_label_layout(cursor)->font,
                             .font_size = coir_label_layout(cursor)->font_size};
  if (!coir_label_set_layout(cursor, &layout) || !coir_node_assign(&field->widget.node, &field->cursor, cursor))
    coir_lua_fail(L);
  return refreshed(L, field);
}

// Making

static int l_text_create(lua_State *L) {
  lua_settop(L, 4);
  const char *hint = lua_isnil(L, 2) ? "" : l_check_text(L, 2);
  const char *font = lua_isnil(L, 3) ? "" : coir_lua_check_string(L, 3);
  double size = coir_lua_opt_number(L, 4, DEFAULT_SIZE);
  l_need_text_library(L);
  coir_field *field = l_new_widget(L, TEXT);
  return coir_lua_return_self(L, coir_label_set_text(field->hint, hint) &&
                                     set_font(field, BOTH, *font ? font : DEFAULT_FONT, size));
}

static const int LOOKS[] = {COIR_PICTURE_NORMAL, COIR_PICTURE_PRESSED, COIR_PICTURE_DIM};

static void adopt_sprite(lua_State *L, coir_widget *box, int index, coir_node *sprite) {
  coir_picture *picture = &box->pictures[index];
  if (!coir_widget_set_internal(box, &picture->sprite, sprite, index - 4)) coir_lua_fail(L);
  coir_node_set_pair(sprite, COIR_ANCHOR_X, 0.5, 0.5);
  picture->is_loaded = coir_sprite_texture(sprite) != NULL;
  picture->region = coir_sprite_region(sprite);
  picture->centre = coir_scale9_slicing(sprite)->centre;
}

// (size, up to three nine-slice sprites), or (size, up to three names [, kind])
static int l_box_init(lua_State *L) {
  coir_field *box = l_check(L, 1, BOX);
  coir_size size = coir_lua_check_size(L, 2);
  int count = 0;
  while (count < 3 && count + 3 <= lua_gettop(L) && lua_type(L, count + 3) != LUA_TNUMBER) count++;
  l_need_text_library(L);
  if (lua_type(L, 3) != LUA_TUSERDATA)
    l_load_pictures(L, &box->widget, 3, LOOKS, count);
  else
    for (int i = 0; i < count; i++)
      if (!lua_isnil(L, i + 3)) adopt_sprite(L, &box->widget, i, l_check(L, i + 3, &coir_scale9_type));
  coir_node_set_pair(&box->widget.node, COIR_WIDTH, size.width, size.height);
  coir_widget_show(&box->widget);
  return coir_lua_return_self(L, set_font(box, BOTH, DEFAULT_FONT, coir_clamp(floor(size.height * 2 / 3), 1, 200)));
}

static int l_box_create(lua_State *L) {
  l_new_widget(L, BOX);
  return l_box_init(L);
}

static int l_box_load(lua_State *L) { return l_load_pictures(L, &self(L)->widget, 2, LOOKS, 3); }

static int pass_edit(lua_State *L, const coir_call *call) {
  static const char *const NAMES[] = {"began", "ended", "changed", "changed", "return"};
  lua_pushstring(L, NAMES[(unsigned)call->code % 5]);
  return 1 + l_push_object(L, call->object);
}

// The variant says whether there is one.
static int l_set_handler(lua_State *L) {
  coir_widget *box = &self(L)->widget;
  coir_callback *handler = row(L)->variant ? coir_lua_check_callback(L, 2, pass_edit) : NULL;
  coir_assign(box, (void *)&box->callbacks[COIR_ON_SECOND_EVENT], handler);
  return l_self(L);
}

static int l_has_handler(lua_State *L) { return l_push_integer(L, !!self(L)->widget.callbacks[COIR_ON_SECOND_EVENT]); }

#define PAIR(type, name, getter, setter, variant)                                                                      \
  {type, "get" name, getter, variant}, { type, "set" name, setter, variant }

static const method METHODS[] = {PAIR(FIELD, "String", l_get_text, l_set_text, 0),
                                 PAIR(FIELD, "Text", l_get_text, l_set_text, 0),
                                 PAIR(FIELD, "PlaceHolder", l_get_hint, l_set_hint, 0),
                                 PAIR(FIELD, "Selection", l_get_selection, l_select, 0),
                                 {FIELD, "getStringLength", l_get_length, 0},
                                 {FIELD, "getVirtualRenderer", l_get_label, WORDS},

                                 PAIR(TEXT, "FontName", l_get_font_name, l_set_font, BOTH),
                                 PAIR(TEXT, "FontSize", l_get_font_size, l_set_font_size, BOTH),
                                 PAIR(TEXT, "TextColor", l_get_color, l_set_color, WORDS),
                                 PAIR(TEXT, "PlaceHolderColor", l_get_color, l_set_color, HINT),
                                 PAIR(TEXT, "PasswordStyleText", l_get_mask, l_set_mask, 0),
                                 PAIR(TEXT, "AttachWithIME", l_is_pending, l_set_pending, COIR_EDIT_BEGAN),
                                 PAIR(TEXT, "DetachWithIME", l_is_pending, l_set_pending, COIR_EDIT_ENDED),
                                 PAIR(TEXT, "InsertText", l_is_pending, l_set_pending, COIR_EDIT_INSERTED),
                                 PAIR(TEXT, "DeleteBackward", l_is_pending, l_set_pending, COIR_EDIT_DELETED),
                                 {TEXT, "create", l_text_create, 0},
                                 {TEXT, "getStringValue", l_get_text, 0},
                                 {TEXT, "setMaxLength", l_set_max_length, 0},
                                 {TEXT, "isPasswordEnabled", l_is_masked, 0},
                                 {TEXT, "setPasswordEnabled", l_set_masked, 0},
                                 {TEXT, "setTextAreaSize", l_set_area, 0},
                                 {TEXT, "getAutoRenderSize", l_get_unwrapped_size, 0},
                                 {TEXT, "attachWithIME", l_begin, 0},
                                 {TEXT, "didNotSelectSelf", l_end, 0},
                                 {TEXT, "setCursorPosition", l_select, 0},
                                 {TEXT, "setCursorFromPoint", l_select_at, 0},
                                 {TEXT, "setCursorChar", l_set_cursor, 0},

                                 PAIR(BOX, "FontName", l_get_font_name, l_set_font, WORDS),
                                 PAIR(BOX, "FontSize", l_get_font_size, l_set_font_size, WORDS),
                                 PAIR(BOX, "FontColor", l_get_color, l_set_color, WORDS),
                                 PAIR(BOX, "PlaceholderFontName", l_get_font_name, l_set_font, HINT),
                                 PAIR(BOX, "PlaceholderFontSize", l_get_font_size, l_set_font_size, HINT),
                                 PAIR(BOX, "PlaceholderFontColor", l_get_color, l_set_color, HINT),
                                 {BOX, "create", l_box_create, 0},
                                 {BOX, "initWithSizeAndBackgroundSprite", l_box_init, 0},
                                 {BOX, "initWithSizeAndTexture", l_box_init, 0},
                                 {BOX, "loadTextures", l_box_load, 0},
                                 {BOX, "setCapInsets", l_set_all_centres, 0},
                                 {BOX, "setFont", l_set_font, WORDS},
                                 {BOX, "setPlaceholderFont", l_set_font, HINT},
                                 {BOX, "setMaxLength", l_set_max_length, 0},
                                 {BOX, "setInputFlag", l_set_flag, 0},
                                 {BOX, "openKeyboard", l_begin, 0},
                                 {BOX, "touchDownAction", l_begin, 0},
                                 {BOX, "closeKeyboard", l_end, 0},
                                 {BOX, "registerScriptEditBoxHandler", l_set_handler, true},
                                 {BOX, "unregisterScriptEditBoxHandler", l_set_handler, false},
                                 {BOX, "getScriptEditBoxHandler", l_has_handler, 0}};

static void keep_caret(void *object) {
  coir_field *field = object;
  coir_field_select(field, field->anchor, field->caret);
}

#define SETTING(type, getter, setter, field, kind, choices, changed)                                                   \
  { type, getter, setter, offsetof(coir_field, field), kind, choices, changed }

static const l_setting SETTINGS[] = {
    SETTING(FIELD, "getMaxLength", NULL, settings.max_length, L_INTEGER, 0, NULL),
    SETTING(FIELD, "isEditing", NULL, is_editing, L_FLAG, 0, NULL),
    SETTING(FIELD, "wasSubmitted", NULL, was_submitted, L_FLAG, 0, NULL),
    SETTING(FIELD, "getTextHorizontalAlignment", "setTextHorizontalAlignment", settings.horizontal, L_INTEGER, 3,
            l_fit_widget),
    SETTING(FIELD, "getTextVerticalAlignment", "setTextVerticalAlignment", settings.vertical, L_INTEGER, 3,
            l_fit_widget),
    SETTING(TEXT, "isMaxLengthEnabled", "setMaxLengthEnabled", settings.is_limited, L_FLAG, 0, NULL),
    SETTING(TEXT, NULL, "setCursorEnabled", settings.has_cursor, L_FLAG, 0, keep_caret),
    SETTING(TEXT, NULL, "setTouchAreaEnabled", settings.uses_touch_size, L_FLAG, 0, NULL),
    SETTING(TEXT, "getTouchSize", "setTouchSize", settings.touch_size, L_SIZE, 0, NULL),
    SETTING(TEXT, NULL, "addEventListenerTextField", widget.callbacks[COIR_ON_EVENT], L_CALLBACK, 0, NULL),
    SETTING(BOX, "getInputMode", "setInputMode", settings.mode, L_INTEGER, COIR_INPUT_MODES, l_fit_widget),
    SETTING(BOX, "getInputFlag", NULL, settings.flag, L_INTEGER, 0, NULL),
    SETTING(BOX, "getReturnType", "setReturnType", settings.return_type, L_INTEGER, 6, NULL),
    {0}};

#define PICTURE(index, name)                                                                                           \
  { BOX, index, "loadTexture" name, NULL, NULL, NULL, "setCapInsets" name "Renderer", "getCapInsets" name "Renderer" }

static const l_picture PICTURES[] = {PICTURE(0, "Normal"), PICTURE(1, "Pressed"), PICTURE(2, "Disabled"), {0}};

int luaopen_coir_field_native(lua_State *L) {
  l_bind_widget(L, FIELD, NULL);
  l_bind_widget(L, TEXT, NULL);
  l_bind_widget(L, BOX, NULL);
  for (const method *each = METHODS; each < METHODS + sizeof METHODS / sizeof *each; each++)
    l_bind_row(L, each->type, each->name, each->function, each);
  l_bind_settings(L, SETTINGS);
  l_bind_pictures(L, PICTURES);
  return 0;
}
