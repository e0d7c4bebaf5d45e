// ccui.RichText and its elements. Its markup, and the defaults for that, are in lua/coir/ui/markup.lua.
#include "widget.h"

#include "bindings/text/label.h"
#include "coir/sprite.h"
#include "coir/widget_texts.h"

#define RICH (&coir_rich_text_type)
#define ELEMENT (&coir_rich_element_type)
#define IMAGE (&coir_rich_image_type)

// Elements

enum { ITALIC = 1, BOLD = 2, UNDERLINE = 4, STRIKETHROUGH = 8, LINK = 16, OUTLINE = 32, SHADOW = 64, GLOW = 128 };

// Every constructor starts with (tag, colour, opacity). The element is left on top of the stack.
static coir_rich_element *push_element(lua_State *L, const coir_type *type, coir_node *node) {
  coir_rich_element *element = coir_rich_element_create(l_static(L), type, node);
  coir_lua_return(L, element);
  element->tag = coir_lua_check_int(L, 2);
  element->color = coir_lua_check_color(L, 3);
  element->color.a = 255;
  element->opacity = coir_channel(coir_lua_check_number(L, 4));
  return element;
}

static const char *opt_text(lua_State *L, int index) {
  return lua_isnoneornil(L, index) ? "" : coir_lua_check_string(L, index);
}

static coir_color opt_color(lua_State *L, int index, uint8_t grey) {
  return lua_isnoneornil(L, index) ? (coir_color){grey, grey, grey, 255} : coir_lua_check_color(L, index);
}

static bool set_style(coir_node *label, const coir_font_choice *font, int flags) {
  if (!coir_label_set_font(label, font)) return false;
  coir_text_layout layout = *coir_label_layout(label);
  layout.italic = flags & ITALIC;
  layout.underline = flags & UNDERLINE;
  layout.strikethrough = flags & STRIKETHROUGH;
  return !(flags & (ITALIC | UNDERLINE | STRIKETHROUGH)) || coir_label_set_layout(label, &layout);
}

// (..., text, font, size [, flags, url, outline colour, outline size, shadow colour, offset, blur, glow colour])
static int l_words_create(lua_State *L) {
  lua_settop(L, 15);
  l_need_text_library(L);
  const char *text = l_check_text(L, 5), *url = opt_text(L, 9);
  int flags = coir_lua_opt_int(L, 8, 0);
  coir_font_choice font = {.name = coir_lua_check_string(L, 6),
                           .size = coir_lua_check_number(L, 7),
                           .outline = flags & OUTLINE ? fmax(coir_lua_opt_number(L, 11, 0), 0) : 0,
                           .bold = flags & BOLD,
                           .glow = flags & GLOW};
  coir_size offset = lua_isnil(L, 13) ? (coir_size){2, -2} : coir_lua_check_size(L, 13);
  coir_text_paint paint = {.outline = opt_color(L, font.outline > 0 ? 10 : 15, 255),
                           .shadow = opt_color(L, 12, 0),
                           .shadow_offset = {offset.width, offset.height},
                           .has_shadow = flags & SHADOW};
  coir_node *label = coir_label_create(l_runtime(L));
  if (!label || !set_style(label, &font, flags)) coir_lua_fail(L);
  *coir_label_paint(label) = paint;
  coir_rich_element *element = push_element(L, &coir_rich_words_type, label);
  if (!coir_set_owned_text(element, &element->text, text) ||
      !coir_set_owned_text(element, &element->url, flags & LINK ? url : NULL))
    coir_lua_fail(L);
  return 1;
}

// (..., file [, url, kind])
static int l_image_create(lua_State *L) {
  lua_settop(L, 7);
  const char *url = opt_text(L, 6);
  coir_node *sprite = coir_lua_opt_int(L, 7, 0) == 1 ? coir_sprite_create_with_frame(l_check_frame(L, 5))
                                                     : coir_sprite_create(l_runtime(L), l_check_texture(L, 5));
  if (!sprite) coir_lua_fail(L);
  coir_rich_element *element = push_element(L, IMAGE, sprite);
  return coir_set_owned_text(element, &element->url, url) ? 1 : coir_lua_fail(L);
}

static int l_node_create(lua_State *L) {
  push_element(L, &coir_rich_node_type, l_check(L, 5, &coir_node_type));
  return 1;
}

static int l_new_line_create(lua_State *L) {
  lua_settop(L, 4);
  push_element(L, &coir_rich_new_line_type, NULL);
  return 1;
}

static int l_is_of_kind(lua_State *L) {
  static const coir_type *const KINDS[] = {&coir_rich_words_type, IMAGE, &coir_rich_node_type,
                                           &coir_rich_new_line_type};
  const coir_type *type = coir_type_of(l_check(L, 1, ELEMENT));
  int kind = coir_lua_check_int(L, 2);
  return l_push_boolean(L, kind >= 0 && kind < 4 && KINDS[kind] == type);
}

static void changed(void *object) {
  coir_rich_element *element = object;
  element->color.a = 255;
  if (!coir_rich_element_changed(element)) coir_runtime_report(coir_runtime_of(element));
}

// The text

static void reflow(void *text) { coir_rich_text_reflow(text); }

static uint32_t check_index(lua_State *L, int index, const coir_rich_text *text, bool may_be_end) {
  int value = coir_lua_check_int(L, index);
  if (value < 0 || (uint32_t)value >= text->count + may_be_end)
    coir_lua_error(L, "%d is no index in a text of %d elements", value, (int)text->count);
  return (uint32_t)value;
}

static int l_push_back(lua_State *L) {
  coir_rich_text *text = l_check(L, 1, RICH);
  coir_rich_element *element = l_check(L, 2, ELEMENT);
  return coir_lua_return_self(L, coir_rich_text_insert(text, element, text->count));
}

static int l_insert(lua_State *L) {
  coir_rich_text *text = l_check(L, 1, RICH);
  coir_rich_element *element = l_check(L, 2, ELEMENT);
  return coir_lua_return_self(L, coir_rich_text_insert(text, element, check_index(L, 3, text, true)));
}

static int l_remove(lua_State *L) {
  coir_rich_text *text = l_check(L, 1, RICH);
  uint32_t index = lua_type(L, 2) == LUA_TNUMBER ? check_index(L, 2, text, false)
                                                 : coir_rich_text_find(text, l_check(L, 2, ELEMENT));
  if (index < text->count) coir_rich_text_remove(text, index);
  return l_self(L);
}

static int l_format(lua_State *L) {
  coir_node_arrange(l_check(L, 1, RICH));
  return l_self(L);
}

static int l_get_extent(lua_State *L) {
  coir_rich_text *text = l_check(L, 1, RICH);
  coir_node_arrange(&text->widget.node);
  return l_push_size(L, text->extent);
}

// Links go on taking touches when the rest does not.
static int l_set_touch_enabled(lua_State *L) {
  coir_rich_text *text = l_check(L, 1, RICH);
  bool takes = coir_lua_check_bool(L, 2);
  if (!coir_widget_set_takes_touches(&text->widget, takes || text->widget.takes_touches)) coir_lua_fail(L);
  text->only_links_touch = !takes && text->widget.takes_touches;
  return l_self(L);
}

static int l_is_touch_enabled(lua_State *L) {
  const coir_rich_text *text = l_check(L, 1, RICH);
  return l_push_boolean(L, text->widget.takes_touches && !text->only_links_touch);
}

static int pass_url(lua_State *L, const coir_call *call) {
  lua_pushstring(L, call->object);
  return 1;
}

static int l_set_url_handler(lua_State *L) {
  coir_rich_text *text = l_check(L, 1, RICH);
  coir_assign(text, (void *)&text->on_url, coir_lua_check_callback(L, 2, pass_url));
  return l_self(L);
}

static int l_open_url(lua_State *L) {
  coir_rich_text *text = l_check(L, 1, RICH);
  coir_rich_text_open(text, coir_lua_check_string(L, 2));
  return l_self(L);
}

static const l_setting SETTINGS[] = {
    {ELEMENT, "getTag", NULL, offsetof(coir_rich_element, tag), L_INTEGER, 0, NULL},
    {ELEMENT, NULL, "setColor", offsetof(coir_rich_element, color), L_COLOR, 0, changed},
    {IMAGE, NULL, "setWidth", offsetof(coir_rich_element, size.width), L_NUMBER, 0, changed},
    {IMAGE, NULL, "setHeight", offsetof(coir_rich_element, size.height), L_NUMBER, 0, changed},
    {IMAGE, NULL, "setUrl", offsetof(coir_rich_element, url), L_TEXT, 0, changed},
    {RICH, "getWrapMode", "setWrapMode", offsetof(coir_rich_text, settings.wrap_mode), L_INTEGER, 2, reflow},
    {RICH, "getHorizontalAlignment", "setHorizontalAlignment", offsetof(coir_rich_text, settings.alignment), L_INTEGER,
     3, reflow},
    {RICH, "getVerticalSpace", "setVerticalSpace", offsetof(coir_rich_text, settings.vertical_space), L_NUMBER, 0,
     reflow},
    {RICH, "getFontSize", "setFontSize", offsetof(coir_rich_text, settings.font_size), L_NUMBER, 0, reflow},
    {0}};

int luaopen_coir_rich_text_native(lua_State *L) {
  static const luaL_Reg methods[] = {{"pushBackElement", l_push_back},
                                     {"insertElement", l_insert},
                                     {"removeElement", l_remove},
                                     {"formatText", l_format},
                                     {"getVirtualRendererSize", l_get_extent},
                                     {"setTouchEnabled", l_set_touch_enabled},
                                     {"isTouchEnabled", l_is_touch_enabled},
                                     {"setOpenUrlHandler", l_set_url_handler},
                                     {"openUrl", l_open_url},
                                     {0}};
  l_bind_widget(L, RICH, methods);
  l_bind(L, ELEMENT, (const luaL_Reg[]){{"equalType", l_is_of_kind}, {0}});
  l_bind(L, &coir_rich_words_type, (const luaL_Reg[]){{"create", l_words_create}, {0}});
  l_bind(L, IMAGE, (const luaL_Reg[]){{"create", l_image_create}, {0}});
  l_bind(L, &coir_rich_node_type, (const luaL_Reg[]){{"create", l_node_create}, {0}});
  l_bind(L, &coir_rich_new_line_type, (const luaL_Reg[]){{"create", l_new_line_create}, {0}});
  l_bind_settings(L, SETTINGS);
  return 0;
}
