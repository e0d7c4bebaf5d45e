// cc.Label: making one, and choosing its font.
#include "label.h"

enum { NORMAL, OUTLINE, SHADOW, GLOW, ITALICS, BOLD, UNDERLINE, STRIKETHROUGH, ALL }; // cc.LabelEffect

static const coir_font_choice USUAL = {.kind = COIR_FONT_SYSTEM, .name = "Helvetica", .size = 12};

static coir_node *self(lua_State *L) { return l_check(L, 1, &coir_label_type); }

void l_need_text_library(lua_State *L) {
  int top = lua_gettop(L);
  if (!coir_text_library_of(l_runtime(L)) && !l_loaders(L)->install_text(l_runtime(L))) coir_lua_fail(L);
  lua_settop(L, top);
}

static bool is_given(lua_State *L, int index) { return lua_toboolean(L, index); }
static double opt_number(lua_State *L, int index, double fallback) {
  return is_given(L, index) ? coir_lua_check_number(L, index) : fallback;
}
static const char *opt_name(lua_State *L, int index, const char *fallback) {
  return is_given(L, index) ? coir_lua_check_string(L, index) : fallback;
}

static void set_layout(lua_State *L, coir_node *label, const coir_text_layout *layout) {
  if (!coir_label_set_layout(label, layout)) coir_lua_fail(L);
}

// Styles

static bool is_bitmap(const coir_font_choice *font) {
  return font->kind == COIR_FONT_BITMAP || font->kind == COIR_FONT_GRID;
}

// To change and give to `restyle`. No script may run between the two, since it could free the name.
static coir_font_choice style_of(const coir_node *label, coir_font_kind new_kind) {
  coir_font_choice style = *coir_label_font(label);
  if (new_kind && is_bitmap(&style)) style = USUAL;
  if (new_kind) style.kind = new_kind;
  return style;
}

// Bitmap fonts have no such choices.
static int restyle(lua_State *L, coir_node *label, coir_font_choice style) {
  if (style.outline < 0) style.outline = 0;
  style.glow = style.glow && style.outline == 0;
  return coir_lua_return_self(L, is_bitmap(&style) || coir_label_set_font(label, &style));
}

static coir_node *self_to_restyle(lua_State *L) {
  coir_node *label = self(L);
  if (!coir_label_layout(label)->font) l_need_text_library(L);
  return label;
}

static int l_label_set_system_font_name(lua_State *L) {
  coir_node *label = self_to_restyle(L);
  const char *name = opt_name(L, 2, NULL);
  coir_font_choice style = style_of(label, COIR_FONT_SYSTEM);
  if (name) style.name = name;
  return restyle(L, label, style);
}

static int l_label_set_system_font_size(lua_State *L) {
  coir_node *label = self_to_restyle(L);
  double size = opt_number(L, 2, coir_label_font(label)->size);
  coir_font_choice style = *coir_label_font(label);
  style.size = size;
  return restyle(L, label, style);
}

static int l_label_enable_outline(lua_State *L) {
  coir_node *label = self_to_restyle(L);
  coir_color color = coir_lua_check_color(L, 2);
  double width = opt_number(L, 3, -1);
  coir_font_choice style = *coir_label_font(label);
  style.outline = width >= 0 ? width : style.outline > 1 ? style.outline : 1;
  coir_label_paint(label)->outline = color;
  return restyle(L, label, style);
}

static int l_label_enable_glow(lua_State *L) {
  coir_node *label = self_to_restyle(L);
  coir_color color = coir_lua_check_color(L, 2);
  coir_font_choice style = *coir_label_font(label);
  style.outline = 0;
  style.glow = true;
  coir_label_paint(label)->outline = color;
  return restyle(L, label, style);
}

static int l_label_enable_bold(lua_State *L) {
  coir_node *label = self_to_restyle(L);
  coir_font_choice style = *coir_label_font(label);
  style.bold = true;
  return restyle(L, label, style);
}

static int l_label_disable_effect(lua_State *L) {
  coir_node *label = self(L);
  lua_Integer effect = l_is_absent(L, 2) ? ALL : lua_tointeger(L, 2);
  coir_font_choice own = *coir_label_font(label), style = own;
  if (effect == ALL || effect == OUTLINE) style.outline = 0;
  if (effect == ALL || effect == GLOW) style.glow = false;
  if (effect == ALL || effect == BOLD) style.bold = false;
  if (style.outline != own.outline || style.glow != own.glow || style.bold != own.bold) restyle(L, label, style);
  if (effect == ALL || effect == SHADOW) coir_label_paint(label)->has_shadow = false;
  coir_text_layout layout = *coir_label_layout(label);
  if (!layout.italic && !layout.underline && !layout.strikethrough) return l_self(L);
  if (effect == ALL || effect == ITALICS) layout.italic = false;
  if (effect == ALL || effect == UNDERLINE) layout.underline = false;
  if (effect == ALL || effect == STRIKETHROUGH) layout.strikethrough = false;
  return coir_lua_return_self(L, coir_label_set_layout(label, &layout));
}

// Applies the coir.TTFConfig at index 2.
static void configure(lua_State *L, coir_node *label) {
  static const char *const FIELDS[] = {"fontFilePath", "fontSize",  "outlineSize",  "bold",
                                       "italics",      "underline", "strikethrough"};
  if (!lua_istable(L, 2)) coir_lua_type_error(L, 2, "a table");
  int at = lua_gettop(L) + 1;
  for (size_t i = 0; i < sizeof FIELDS / sizeof *FIELDS; i++) lua_getfield(L, 2, FIELDS[i]);
  const char *file = opt_name(L, at, NULL);
  double size = opt_number(L, at + 1, 0), outline = opt_number(L, at + 2, 0);
  coir_font_choice style = style_of(label, file && !*file ? COIR_FONT_ANY : COIR_FONT_TRUETYPE);
  if (file && *file) style.name = file;
  if (is_given(L, at + 1)) style.size = size;
  if (!l_is_absent(L, at + 3)) style.bold = is_given(L, at + 3);
  style.outline = outline;
  restyle(L, label, style);
  coir_text_layout layout = *coir_label_layout(label);
  bool is_marked = false, *marks[] = {&layout.italic, &layout.underline, &layout.strikethrough};
  for (int i = 0; i < 3; i++)
    if (is_given(L, at + 4 + i)) is_marked = *marks[i] = true;
  if (is_marked) set_layout(L, label, &layout);
  lua_settop(L, at - 1);
}

static int l_label_set_ttf_config(lua_State *L) {
  configure(L, self_to_restyle(L));
  return l_self(L);
}

static int l_label_set_bm_font_file_path(lua_State *L) {
  coir_node *label = self_to_restyle(L);
  coir_point offset = is_given(L, 3) ? coir_lua_check_point(L, 3) : (coir_point){0, 0};
  coir_font_choice font = {.kind = COIR_FONT_BITMAP, .name = coir_lua_check_string(L, 2), .size = opt_number(L, 4, 0)};
  if (!coir_label_set_font(label, &font)) coir_lua_fail(L);
  coir_text_layout layout = *coir_label_layout(label);
  layout.image_offset = offset;
  return coir_lua_return_self(L, !is_given(L, 3) || coir_label_set_layout(label, &layout));
}

static int l_label_get_system_font_size(lua_State *L) {
  const coir_node *label = self(L);
  return l_push_number(L,
                       coir_label_font(label)->size > 0 ? coir_label_font(label)->size : coir_label_shown_size(label));
}

// The name is copied before Lua can run a finalizer.
static int push_name(lua_State *L, const coir_node *label, coir_font_kind only) {
  lua_pushstring(L, !only || coir_label_font(label)->kind == only ? coir_label_font(label)->name : "");
  return 1;
}

static int l_label_get_system_font_name(lua_State *L) { return push_name(L, self(L), COIR_FONT_ANY); }
static int l_label_get_bm_font_file_path(lua_State *L) { return push_name(L, self(L), COIR_FONT_BITMAP); }
static int l_label_get_label_type(lua_State *L) { return l_push_integer(L, coir_label_font(self(L))->kind - 1); }

static int l_label_get_label_effect_type(lua_State *L) {
  const coir_font_choice *style = coir_label_font(self(L));
  return l_push_integer(L, style->outline > 0 ? OUTLINE : style->glow ? GLOW : NORMAL);
}

static int l_label_get_ttf_config(lua_State *L) {
  const coir_node *label = self(L);
  lua_createtable(L, 0, 4);
  push_name(L, label, COIR_FONT_TRUETYPE);
  lua_setfield(L, -2, "fontFilePath");
  l_label_get_system_font_size(L);
  lua_setfield(L, -2, "fontSize");
  l_push_number(L, coir_label_font(label)->outline);
  lua_setfield(L, -2, "outlineSize");
  l_push_boolean(L, coir_label_font(label)->bold);
  lua_setfield(L, -2, "bold");
  return 1;
}

// Making

// Pushes it too, so that it outlasts whatever reading the arguments may run.
static coir_node *push_new(lua_State *L) {
  coir_node *label = coir_label_create(l_runtime(L));
  if (label) coir_label_let_wait(label);
  coir_lua_return(L, label);
  return label;
}

// (config, text, horizontal, maxLineWidth)
static int create_from_config(lua_State *L) {
  coir_node *label = push_new(L);
  configure(L, label);
  double width = opt_number(L, 5, 0);
  unsigned horizontal = is_given(L, 4) ? l_check_label_choice(L, 4, 3) : 0;
  coir_text_layout layout = *coir_label_layout(label);
  layout.max_line_width = width;
  layout.horizontal = horizontal;
  if (width != 0 || horizontal) set_layout(L, label, &layout);
  if (is_given(L, 3)) l_set_label_text(L, label, 3);
  return 1;
}

// (text, name, size, dimensions, horizontal, vertical)
static int create(lua_State *L, coir_font_kind kind) {
  l_need_text_library(L);
  lua_settop(L, 7);
  if (kind == COIR_FONT_TRUETYPE && l_type(L, 2) == LUA_TTABLE) return create_from_config(L);
  coir_font_choice font = {.kind = kind, .name = opt_name(L, 3, USUAL.name), .size = opt_number(L, 4, USUAL.size)};
  coir_node *label = push_new(L);
  if (!coir_label_set_font(label, &font)) coir_lua_fail(L);
  if (is_given(L, 5) || is_given(L, 6) || is_given(L, 7)) {
    coir_text_layout layout = *coir_label_layout(label);
    if (is_given(L, 5)) layout.dimensions = coir_lua_check_size(L, 5);
    if (is_given(L, 6)) layout.horizontal = l_check_label_choice(L, 6, 3);
    if (is_given(L, 7)) layout.vertical = l_check_label_choice(L, 7, 3);
    set_layout(L, label, &layout);
  }
  if (is_given(L, 2)) l_set_label_text(L, label, 2);
  return 1;
}

static int l_label_create_with_system_font(lua_State *L) { return create(L, COIR_FONT_SYSTEM); }
static int l_label_create_with_ttf(lua_State *L) { return create(L, COIR_FONT_TRUETYPE); }

// For label.lua

static int l_create(lua_State *L) { return push_new(L), 1; }

// (label, image, width, height, first, whether the cell is in points and not pixels)
static int l_set_grid(lua_State *L) {
  l_need_text_library(L);
  double width = coir_lua_check_number(L, 3), height = coir_lua_check_number(L, 4);
  int first = coir_lua_check_int(L, 5);
  bool is_in_points = lua_toboolean(L, 6);
  coir_texture *texture = l_check_texture(L, 2);
  double scale = is_in_points ? coir_texture_scale(texture) : 1;
  int across = (int)coir_clamp(width * scale, 0, 1e9), down = (int)coir_clamp(height * scale, 0, 1e9);
  return coir_lua_return_self(L, coir_label_set_grid(self(L), texture, across, down, (uint32_t)first));
}

static int l_get_texture(lua_State *L) {
  const coir_font *font = coir_label_layout(self(L))->font;
  return l_push_object(L, font ? coir_font_page(font, 0) : NULL);
}

static int l_remove_font(lua_State *L) {
  coir_font_cache_remove(l_runtime(L), coir_lua_check_string(L, 1));
  return 0;
}

void l_open_label_fonts(lua_State *L) {
  static const luaL_Reg methods[] = {{"create", l_label_create_with_system_font},
                                     {"createWithSystemFont", l_label_create_with_system_font},
                                     {"createWithTTF", l_label_create_with_ttf},
                                     {"setBMFontFilePath", l_label_set_bm_font_file_path},
                                     {"getBMFontFilePath", l_label_get_bm_font_file_path},
                                     {"setTTFConfig", l_label_set_ttf_config},
                                     {"getTTFConfig", l_label_get_ttf_config},
                                     {"setSystemFontName", l_label_set_system_font_name},
                                     {"getSystemFontName", l_label_get_system_font_name},
                                     {"setSystemFontSize", l_label_set_system_font_size},
                                     {"getSystemFontSize", l_label_get_system_font_size},
                                     {"getLabelType", l_label_get_label_type},
                                     {"enableOutline", l_label_enable_outline},
                                     {"enableGlow", l_label_enable_glow},
                                     {"enableBold", l_label_enable_bold},
                                     {"getLabelEffectType", l_label_get_label_effect_type},
                                     {"disableEffect", l_label_disable_effect},
                                     {NULL, NULL}};
  static const luaL_Reg functions[] = {{"create", l_create},
                                       {"setCharMap", l_set_grid},
                                       {"getTexture", l_get_texture},
                                       {"removeFont", l_remove_font},
                                       {NULL, NULL}};
  l_bind(L, &coir_label_type, methods);
  l_push_functions(L, "cc.Label:", functions);
}
