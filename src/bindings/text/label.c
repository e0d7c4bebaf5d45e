// cc.Label: its text, layout and colours.
#include "label.h"

#include <stddef.h>

static coir_node *self(lua_State *L) { return l_check(L, 1, &coir_label_type); }

static int l_label_get_string(lua_State *L) {
  lua_pushstring(L, coir_label_text(self(L)));
  return 1;
}

// Lua 5.1, which these scripts were written for, shows a whole number without ".0".
void l_set_label_text(lua_State *L, coir_node *label, int index) {
  lua_Integer whole = 0;
  char digits[L_MAX_DIGITS + 1] = "";
  const char *text =
      l_is_whole(L, index, &whole) ? l_write_digits(digits + L_MAX_DIGITS, whole) : coir_lua_check_string(L, index);
  if (!coir_label_set_text(label, text)) coir_lua_fail(L);
}

static int l_label_set_string(lua_State *L) {
  l_set_label_text(L, self(L), 2);
  return l_self(L);
}

static int l_label_get_string_length(lua_State *L) {
  return l_push_integer(L, (lua_Integer)coir_label_length(self(L)));
}

static int l_label_get_string_num_lines(lua_State *L) {
  return l_push_integer(L, (lua_Integer)coir_label_line_count(self(L)));
}

static int l_label_get_letter(lua_State *L) {
  coir_node *label = self(L);
  size_t index = (size_t)coir_lua_check_int(L, 2);
  return index < coir_label_length(label) ? coir_lua_return(L, coir_label_letter(label, index))
                                          : l_push_object(L, NULL);
}

// Layout

typedef struct setting {
  const char *getter, *setter; // either may be NULL
  size_t offset;
  enum { NUMBER, CHOICE, FLAG, NEGATED_FLAG, SWITCH } kind;
  int choices;
} setting;

#define FIELD(name) offsetof(coir_text_layout, name)

static const setting SETTINGS[] = {{"getWidth", "setWidth", FIELD(dimensions.width), NUMBER, 0},
                                   {"getHeight", "setHeight", FIELD(dimensions.height), NUMBER, 0},
                                   {"getMaxLineWidth", "setMaxLineWidth", FIELD(max_line_width), NUMBER, 0},
                                   {NULL, "setLineHeight", FIELD(line_height), NUMBER, 0},
                                   {"getLineSpacing", "setLineSpacing", FIELD(line_spacing), NUMBER, 0},
                                   {"getAdditionalKerning", "setAdditionalKerning", FIELD(letter_spacing), NUMBER, 0},
                                   {NULL, "setBMFontSize", FIELD(font_size), NUMBER, 0},
                                   {"getHorizontalAlignment", "setHorizontalAlignment", FIELD(horizontal), CHOICE, 3},
                                   {"getTextAlignment", NULL, FIELD(horizontal), CHOICE, 3},
                                   {"getVerticalAlignment", "setVerticalAlignment", FIELD(vertical), CHOICE, 3},
                                   {"getOverflow", "setOverflow", FIELD(overflow), CHOICE, 4},
                                   {"isWrapEnabled", "enableWrap", FIELD(no_wrap), NEGATED_FLAG, 0},
                                   {NULL, "setLineBreakWithoutSpace", FIELD(break_anywhere), FLAG, 0},
                                   {NULL, "enableItalics", FIELD(italic), SWITCH, 0},
                                   {NULL, "enableUnderline", FIELD(underline), SWITCH, 0},
                                   {NULL, "enableStrikethrough", FIELD(strikethrough), SWITCH, 0}};

static int l_label_get_setting(lua_State *L) {
  const setting *row = coir_lua_row(L);
  const void *field = (const char *)coir_label_layout(self(L)) + row->offset;
  if (row->kind == NUMBER) return l_push_number(L, *(const double *)field);
  if (row->kind != CHOICE) return l_push_boolean(L, *(const bool *)field != (row->kind == NEGATED_FLAG));
  return l_push_integer(L, *(const unsigned *)field);
}

unsigned l_check_label_choice(lua_State *L, int index, int choices) {
  int choice = coir_lua_check_int(L, index);
  if (choice < 0 || choice >= choices) coir_lua_error(L, "%d is not one of the choices, 0 to %d", choice, choices - 1);
  return (unsigned)choice;
}

// Reading these arguments runs no script, so the copy of the layout stays true.
static int l_label_set_setting(lua_State *L) {
  const setting *row = coir_lua_row(L);
  coir_text_layout layout = *coir_label_layout(self(L));
  void *field = (char *)&layout + row->offset;
  switch (row->kind) {
  case NUMBER: *(double *)field = coir_lua_check_number(L, 2); break;
  case CHOICE: *(unsigned *)field = l_check_label_choice(L, 2, row->choices); break;
  case SWITCH: *(bool *)field = coir_lua_opt_bool(L, 2, true); break;
  default: *(bool *)field = coir_lua_check_bool(L, 2) != (row->kind == NEGATED_FLAG);
  }
  return coir_lua_return_self(L, coir_label_set_layout(self(L), &layout));
}

static int l_label_set_alignment(lua_State *L) {
  coir_text_layout layout = *coir_label_layout(self(L));
  layout.horizontal = l_check_label_choice(L, 2, 3);
  if (!lua_isnoneornil(L, 3)) layout.vertical = l_check_label_choice(L, 3, 3);
  return coir_lua_return_self(L, coir_label_set_layout(self(L), &layout));
}

static int l_label_set_dimensions(lua_State *L) {
  coir_size size = lua_istable(L, 2) ? coir_lua_check_size(L, 2)
                                     : (coir_size){coir_lua_check_number(L, 2), coir_lua_check_number(L, 3)};
  coir_text_layout layout = *coir_label_layout(self(L));
  layout.dimensions = size;
  return coir_lua_return_self(L, coir_label_set_layout(self(L), &layout));
}

static int l_label_get_dimensions(lua_State *L) { return l_push_size(L, coir_label_layout(self(L))->dimensions); }

static int l_label_get_line_height(lua_State *L) { return l_push_number(L, coir_label_line_height(self(L))); }

static int l_label_get_rendering_font_size(lua_State *L) { return l_push_number(L, coir_label_shown_size(self(L))); }

static int l_label_get_outline_size(lua_State *L) { return l_push_number(L, coir_label_font(self(L))->outline); }

// Colours

static const struct shade {
  const char *getter, *setter;
  size_t offset;
  bool is_read_to_one; // as cocos2d-x gives it
} SHADES[] = {{"getTextColor", "setTextColor", offsetof(coir_text_paint, text), false},
              {"getEffectColor", "setEffectColor", offsetof(coir_text_paint, outline), true},
              {"getShadowColor", "setShadowColor", offsetof(coir_text_paint, shadow), true}};

static coir_color *shade_of(lua_State *L) {
  return (coir_color *)((char *)coir_label_paint(self(L)) + ((const struct shade *)coir_lua_row(L))->offset);
}

static int l_label_get_shade(lua_State *L) {
  coir_lua_push_color(L, *shade_of(L), true);
  if (!((const struct shade *)coir_lua_row(L))->is_read_to_one) return 1;
  for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1)) {
    lua_pushvalue(L, -2);
    lua_pushnumber(L, lua_tonumber(L, -2) / 255);
    lua_rawset(L, -5);
  }
  return 1;
}

static int l_label_set_shade(lua_State *L) {
  coir_color *shade = shade_of(L);
  *shade = coir_lua_check_color(L, 2);
  return l_self(L);
}

int l_enable_shadow(lua_State *L, coir_node *label) {
  coir_text_paint *paint = coir_label_paint(label);
  coir_color color = lua_isnoneornil(L, 2) ? (coir_color){0, 0, 0, 255} : coir_lua_check_color(L, 2);
  coir_size offset = lua_isnoneornil(L, 3) ? (coir_size){2, -2} : coir_lua_check_size(L, 3);
  *paint = (coir_text_paint){paint->text, paint->outline, color, {offset.width, offset.height}, true};
  return l_self(L);
}

static int l_label_enable_shadow(lua_State *L) { return l_enable_shadow(L, self(L)); }

static int l_label_disable_shadow(lua_State *L) {
  coir_label_paint(self(L))->has_shadow = false;
  return l_self(L);
}

static int l_label_is_shadow_enabled(lua_State *L) { return l_push_boolean(L, coir_label_paint(self(L))->has_shadow); }

static int l_label_get_shadow_offset(lua_State *L) {
  coir_point offset = coir_label_paint(self(L))->shadow_offset;
  return l_push_size(L, (coir_size){offset.x, offset.y});
}

static const luaL_Reg METHODS[] = {{"getString", l_label_get_string},
                                   {"setString", l_label_set_string},
                                   {"getStringLength", l_label_get_string_length},
                                   {"getStringNumLines", l_label_get_string_num_lines},
                                   {"getLetter", l_label_get_letter},
                                   {"setAlignment", l_label_set_alignment},
                                   {"getDimensions", l_label_get_dimensions},
                                   {"setDimensions", l_label_set_dimensions},
                                   {"getLineHeight", l_label_get_line_height},
                                   {"getRenderingFontSize", l_label_get_rendering_font_size},
                                   {"getOutlineSize", l_label_get_outline_size},
                                   {"getBMFontSize", l_label_get_rendering_font_size},
                                   {"enableShadow", l_label_enable_shadow},
                                   {"disableShadow", l_label_disable_shadow},
                                   {"isShadowEnabled", l_label_is_shadow_enabled},
                                   {"getShadowOffset", l_label_get_shadow_offset},
                                   {"updateContent", l_ignore},
                                   {"setClipMarginEnabled", l_ignore},
                                   {"requestSystemFontRefresh", l_ignore},
                                   {NULL, NULL}};

int luaopen_coir_label_native(lua_State *L) {
  const coir_type *type = &coir_label_type;
  l_bind(L, type, METHODS);
  l_bind_blending(L, type);
  for (const setting *row = SETTINGS; row < SETTINGS + sizeof SETTINGS / sizeof *row; row++) {
    if (row->getter) l_bind_row(L, type, row->getter, l_label_get_setting, row);
    if (row->setter) l_bind_row(L, type, row->setter, l_label_set_setting, row);
  }
  for (const struct shade *row = SHADES; row < SHADES + sizeof SHADES / sizeof *row; row++) {
    l_bind_row(L, type, row->getter, l_label_get_shade, row);
    l_bind_row(L, type, row->setter, l_label_set_shade, row);
  }
  l_open_label_fonts(L);
  coir_lua_push_class(L, type);
  lua_setfield(L, -2, "class");
  return 1;
}
