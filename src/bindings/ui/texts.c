// The widgets that show a label, and a button's title. Most of their methods are the label's own.
#include "widget.h"

#include "bindings/text/label.h"

#define TEXT (&coir_text_type)
#define BITMAP (&coir_bitmap_text_type)
#define ATLAS (&coir_atlas_text_type)
#define BUTTON (&coir_button_type)
#define DEFAULT_SIZE 12

// Fonts

coir_node *l_push_system_label(lua_State *L, const char *text, const char *font, double size) {
  l_need_text_library(L);
  coir_node *label = coir_label_create(l_runtime(L));
  coir_lua_return(L, label);
  if (!coir_label_set_font(label, &(coir_font_choice){.kind = COIR_FONT_SYSTEM, .name = font, .size = size}) ||
      !coir_label_set_text(label, text))
    coir_lua_fail(L);
  return label;
}

// A bitmap font is taken at its own size, whatever the font before it had.
static int set_font_name(lua_State *L, coir_node *(*label_of)(lua_State *L)) {
  const char *name = coir_lua_check_string(L, 2);
  coir_node *label = label_of(L);
  coir_font_choice choice = *coir_label_font(label);
  choice.kind = COIR_FONT_ANY;
  choice.name = name;
  if (!(choice.size > 0)) choice.size = DEFAULT_SIZE;
  bool is_set = coir_label_set_font(label, &choice);
  if (!is_set || coir_label_font(label)->kind != COIR_FONT_BITMAP) return coir_lua_return_self(L, is_set);
  return coir_lua_return_self(
      L, coir_label_set_font(label, &(coir_font_choice){.kind = COIR_FONT_BITMAP, .name = choice.name}));
}

// As in cocos2d-x, a bitmap font keeps its size.
static int set_font_size(lua_State *L, coir_node *label) {
  coir_font_choice choice = *coir_label_font(label);
  choice.size = coir_lua_check_number(L, 2);
  bool is_fixed = choice.kind == COIR_FONT_BITMAP || choice.kind == COIR_FONT_GRID;
  return coir_lua_return_self(L, is_fixed || coir_label_set_font(label, &choice));
}

static int get_font_name(lua_State *L, const coir_node *label) {
  lua_pushstring(L, coir_label_font(label)->name);
  return 1;
}

static int get_font_size(lua_State *L, const coir_node *label) {
  double size = coir_label_font(label)->size;
  return l_push_number(L, size > 0 ? size : coir_label_shown_size(label));
}

// A label is given a font only once it has something to show, which spares a button the default one.
static bool set_text(coir_node *label, const char *text) {
  return (coir_label_layout(label)->font || !*text || coir_label_set_font(label, coir_label_font(label))) &&
         coir_label_set_text(label, text);
}

// Texts

static coir_node *label_of(coir_widget *text) { return coir_text_widget_label((coir_text_widget *)text); }

// Leaves its handle on the stack, which keeps it.
static coir_node *held_label(lua_State *L, coir_node *label) {
  coir_lua_return(L, label);
  return label;
}

static coir_node *own_label(lua_State *L) {
  coir_node *label = label_of(l_check(L, 1, coir_lua_row(L)));
  if (!label) coir_lua_fail(L);
  return label;
}

static int l_text_set_string(lua_State *L) {
  const char *text = l_check_text(L, 2);
  coir_node *label = own_label(L);
  if (coir_label_layout(label)->font || coir_lua_row(L) != TEXT)
    return coir_lua_return_self(L, coir_label_set_text(label, text));
  l_need_text_library(L);
  return coir_lua_return_self(L, set_text(own_label(L), text));
}

static int l_text_get_string(lua_State *L) {
  lua_pushstring(L, coir_label_text(own_label(L)));
  return 1;
}

static int l_get_string_length(lua_State *L) { return l_push_integer(L, (lua_Integer)coir_label_length(own_label(L))); }
static int l_get_label(lua_State *L) { return l_push_object(L, own_label(L)); }

static int l_get_render_file(lua_State *L) {
  lua_createtable(L, 0, 2);
  l_set_integer(L, "type", 0);
  const coir_font *font = coir_label_layout(own_label(L))->font;
  const coir_font_choice *choice = coir_label_font(own_label(L));
  l_set_string(L, "file",
               !font                            ? ""
               : choice->kind == COIR_FONT_GRID ? coir_texture_path(coir_font_page(font, 0))
                                                : choice->name);
  return 1;
}

static int set_up_text(lua_State *L, bool is_new) {
  lua_settop(L, 4);
  const char *text = lua_isnil(L, 2) ? "" : l_check_text(L, 2);
  const char *font = lua_isnil(L, 3) ? "Thonburi" : coir_lua_check_string(L, 3);
  double size = coir_lua_opt_number(L, 4, 10);
  l_need_text_library(L);
  coir_node *label = label_of(is_new ? l_new_widget(L, TEXT) : l_check(L, 1, TEXT));
  return coir_lua_return_self(L, label && coir_label_set_font(label, &(coir_font_choice){.name = font, .size = size}) &&
                                     coir_label_set_text(label, text));
}

static int l_text_create(lua_State *L) { return set_up_text(L, true); }
static int l_text_init(lua_State *L) { return lua_gettop(L) > 1 ? set_up_text(L, false) : l_self(L); }

static coir_node *bare_label(lua_State *L) {
  coir_node *label = label_of(l_check(L, 1, TEXT));
  if (!label) coir_lua_fail(L);
  return label;
}

static coir_node *text_label(lua_State *L) {
  coir_node *label = bare_label(L);
  if (coir_label_layout(label)->font) return label;
  l_need_text_library(L);
  return bare_label(L);
}

static int l_text_set_color(lua_State *L) {
  coir_color color = coir_lua_check_color(L, 2);
  coir_label_paint(bare_label(L))->text = color;
  return l_self(L);
}

static int l_text_get_color(lua_State *L) {
  coir_lua_push_color(L, coir_label_paint(bare_label(L))->text, true);
  return 1;
}

// Reading a colour may run a script.
static int l_text_enable_shadow(lua_State *L) {
  lua_settop(L, 3);
  return l_enable_shadow(L, held_label(L, bare_label(L)));
}

static int align(lua_State *L, bool is_vertical) {
  coir_alignment alignment = l_check_label_choice(L, 2, 3);
  coir_node *label = bare_label(L);
  coir_text_layout layout = *coir_label_layout(label);
  *(is_vertical ? &layout.vertical : &layout.horizontal) = alignment;
  return coir_lua_return_self(L, coir_label_set_layout(label, &layout));
}

static int l_text_align_across(lua_State *L) { return align(L, false); }
static int l_text_align_up(lua_State *L) { return align(L, true); }

static int l_text_set_font_name(lua_State *L) { return set_font_name(L, text_label); }
static int l_text_set_font_size(lua_State *L) { return set_font_size(L, text_label(L)); }

static int l_text_get_font_name(lua_State *L) { return get_font_name(L, text_label(L)); }
static int l_text_get_font_size(lua_State *L) { return get_font_size(L, text_label(L)); }

static int l_text_get_type(lua_State *L) {
  return l_push_integer(L, coir_label_font(text_label(L))->kind != COIR_FONT_SYSTEM);
}

static int l_text_set_area(lua_State *L) {
  coir_text_widget *text = l_check(L, 1, TEXT);
  return coir_lua_return_self(L, coir_text_set_area(text, coir_lua_check_size(L, 2)));
}

static int l_text_get_auto_render_size(lua_State *L) {
  coir_node *label = text_label(L);
  if (!coir_widget_follows_content(l_widget(L, 1))) {
    coir_text_layout layout = *coir_label_layout(label);
    layout.dimensions = (coir_size){0, 0};
    if (!(label = coir_node_clone(label)) || !coir_label_set_layout(label, &layout)) coir_lua_fail(L);
  }
  return l_push_size(L, (coir_size){coir_node_get(label, COIR_WIDTH), coir_node_get(label, COIR_HEIGHT)});
}

// Calls a method of the widget's label with the arguments from 3 on, and then sets the text at 2.
static int set_font_and_text(lua_State *L, const coir_type *type, const char *method) {
  l_check(L, 1, type);
  int top = lua_gettop(L);
  const char *text = lua_isnoneornil(L, 2) ? "" : l_check_text(L, 2);
  coir_node *label = held_label(L, label_of(l_widget(L, 1)));
  if (top >= 3 && !lua_isnil(L, 3) && !(lua_type(L, 3) == LUA_TSTRING && lua_rawlen(L, 3) == 0)) {
    lua_getfield(L, -1, method);
    lua_pushvalue(L, -2);
    for (int i = 3; i <= top && i <= 6; i++) lua_pushvalue(L, i);
    lua_call(L, (top < 6 ? top : 6) - 1, 0);
  }
  return coir_lua_return_self(L, coir_label_set_text(label, text));
}

static int l_bitmap_create(lua_State *L) {
  lua_settop(L, 3);
  l_new_widget(L, BITMAP);
  return set_font_and_text(L, BITMAP, "setBMFontFilePath");
}

static int l_bitmap_reset(lua_State *L) {
  coir_text_widget *text = l_check(L, 1, BITMAP);
  bool is_reset = coir_widget_set_internal(&text->widget, &text->label, coir_label_create(l_runtime(L)), -1);
  coir_widget_fit(&text->widget);
  return coir_lua_return_self(L, is_reset);
}

static int l_atlas_set_property(lua_State *L) { return set_font_and_text(L, ATLAS, "setCharMap"); }

static int l_atlas_create(lua_State *L) {
  l_new_widget(L, ATLAS);
  return l_atlas_set_property(L);
}

// Unlike a label's own, these go up to 255.
static int l_text_get_effect_color(lua_State *L) {
  const coir_text_paint *paint = coir_label_paint(bare_label(L));
  coir_lua_push_color(L, coir_lua_row(L) ? paint->shadow : paint->outline, true);
  return 1;
}

#define OWN(type, name)                                                                                                \
  { type, name, name, label_of }
#define AS(type, name, its_name)                                                                                       \
  { type, name, its_name, label_of }

static const l_relay RELAYS[] = {OWN(TEXT, "enableOutline"),
                                 OWN(TEXT, "enableGlow"),
                                 OWN(TEXT, "disableEffect"),
                                 OWN(TEXT, "isShadowEnabled"),
                                 OWN(TEXT, "getShadowOffset"),
                                 OWN(TEXT, "getShadowBlurRadius"),
                                 OWN(TEXT, "getOutlineSize"),
                                 OWN(TEXT, "getLabelEffectType"),
                                 OWN(TEXT, "getLetter"),
                                 OWN(TEXT, "setBlendFunc"),
                                 OWN(TEXT, "getBlendFunc"),
                                 AS(TEXT, "getTextAreaSize", "getDimensions"),
                                 AS(TEXT, "getTextHorizontalAlignment", "getHorizontalAlignment"),
                                 AS(TEXT, "getTextVerticalAlignment", "getVerticalAlignment"),
                                 AS(BITMAP, "setFntFile", "setBMFontFilePath"),
                                 {0}};

int luaopen_coir_text_widget_native(lua_State *L) {
  static const coir_type *const TYPES[] = {TEXT, BITMAP, ATLAS};
  static const luaL_Reg shared[] = {{"setString", l_text_set_string},
                                    {"setText", l_text_set_string},
                                    {"getString", l_text_get_string},
                                    {"getStringValue", l_text_get_string},
                                    {"getStringLength", l_get_string_length},
                                    {"getVirtualRenderer", l_get_label},
                                    {"getRenderFile", l_get_render_file},
                                    {"setStringValue", l_text_set_string},
                                    {0}};
  static const luaL_Reg methods[] = {{"create", l_text_create},
                                     {"init", l_text_init},
                                     {"setFontName", l_text_set_font_name},
                                     {"setFontSize", l_text_set_font_size},
                                     {"getFontName", l_text_get_font_name},
                                     {"getFontSize", l_text_get_font_size},
                                     {"getType", l_text_get_type},
                                     {"setTextColor", l_text_set_color},
                                     {"getTextColor", l_text_get_color},
                                     {"enableShadow", l_text_enable_shadow},
                                     {"setTextHorizontalAlignment", l_text_align_across},
                                     {"setTextVerticalAlignment", l_text_align_up},
                                     {"setTextAreaSize", l_text_set_area},
                                     {"getAutoRenderSize", l_text_get_auto_render_size},
                                     {0}};
  static const l_setting settings[] = {{TEXT, "isTouchScaleChangeEnabled", "setTouchScaleChangeEnabled",
                                        offsetof(coir_text_widget, grows_on_touch), L_FLAG, 0, NULL},
                                       {0}};
  l_bind_widget(L, TEXT, methods);
  l_bind_widget(L, BITMAP, (const luaL_Reg[]){{"create", l_bitmap_create}, {"resetRender", l_bitmap_reset}, {0}});
  l_bind_widget(
      L, ATLAS,
      (const luaL_Reg[]){
          {"create", l_atlas_create}, {"setProperty", l_atlas_set_property}, {"adaptRenderers", l_ignore}, {0}});
  for (int i = 0; i < 3; i++)
    for (const luaL_Reg *method = shared; method->name; method++)
      l_bind_row(L, TYPES[i], method->name, method->func, TYPES[i]);
  l_bind_row(L, TEXT, "getEffectColor", l_text_get_effect_color, NULL);
  l_bind_row(L, TEXT, "getShadowColor", l_text_get_effect_color, TEXT);
  l_bind_settings(L, settings);
  l_bind_relays(L, RELAYS);
  return 0;
}

// Titles

static coir_node *title_if_made(lua_State *L) {
  coir_button *button = l_check(L, 1, BUTTON);
  return coir_widget_internal(&button->widget, button->title);
}

static coir_node *title(lua_State *L) {
  coir_node *label = title_if_made(L);
  if (label && coir_label_layout(label)->font) return label;
  l_need_text_library(L);
  if (!title_if_made(L) && !coir_button_set_title(l_check(L, 1, BUTTON), coir_label_create(l_runtime(L))))
    coir_lua_fail(L);
  return title_if_made(L);
}

// A script may give it text by itself.
static int l_get_title(lua_State *L) {
  coir_node *label = title(L);
  return coir_lua_return(
      L, coir_label_layout(label)->font || coir_label_set_font(label, coir_label_font(label)) ? label : NULL);
}

static int l_set_title_font_name(lua_State *L) { return set_font_name(L, title); }
static int l_set_title_font_size(lua_State *L) { return set_font_size(L, title(L)); }

static int l_set_title(lua_State *L) {
  coir_button *button = l_check(L, 1, BUTTON);
  return coir_lua_return_self(L, coir_button_set_title(button, l_check(L, 2, &coir_label_type)));
}

static int l_set_title_text(lua_State *L) {
  const char *text = l_check_text(L, 2);
  return coir_lua_return_self(L, set_text(title(L), text));
}

static int l_get_title_text(lua_State *L) {
  const coir_node *label = title_if_made(L);
  lua_pushstring(L, label ? coir_label_text(label) : "");
  return 1;
}

static int l_set_title_color(lua_State *L) {
  coir_color color = coir_lua_check_color(L, 2);
  color.a = 255;
  coir_label_paint(title(L))->text = color;
  return l_self(L);
}

static int l_get_title_color(lua_State *L) {
  coir_lua_push_color(L, coir_label_paint(title(L))->text, false);
  return 1;
}

static int l_get_title_font_name(lua_State *L) { return get_font_name(L, title(L)); }
static int l_get_title_font_size(lua_State *L) { return get_font_size(L, title(L)); }

static int l_set_title_alignment(lua_State *L) {
  lua_settop(L, 3);
  l_push_object(L, title(L));
  lua_getfield(L, -1, "setAlignment");
  lua_insert(L, -2);
  lua_pushvalue(L, 2);
  lua_pushvalue(L, 3);
  lua_call(L, 3, 0);
  return l_self(L);
}

void l_bind_title(lua_State *L) {
  static const luaL_Reg methods[] = {{"getTitleRenderer", l_get_title},
                                     {"getTitleLabel", l_get_title},
                                     {"setTitleLabel", l_set_title},
                                     {"setTitleText", l_set_title_text},
                                     {"getTitleText", l_get_title_text},
                                     {"setTitleColor", l_set_title_color},
                                     {"getTitleColor", l_get_title_color},
                                     {"setTitleFontName", l_set_title_font_name},
                                     {"getTitleFontName", l_get_title_font_name},
                                     {"setTitleFontSize", l_set_title_font_size},
                                     {"getTitleFontSize", l_get_title_font_size},
                                     {"setTitleAlignment", l_set_title_alignment},
                                     {0}};
  l_bind(L, BUTTON, methods);
}
