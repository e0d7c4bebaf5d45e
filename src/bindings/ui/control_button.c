// cc.ControlButton. The methods that are made of its others are in lua/coir/ui/control_button.lua.
#include "widget.h"

#include "coir/label.h"
#include "coir/widget_controls.h"

#define BUTTON (&coir_control_button_type)

static coir_control_button *self(lua_State *L) { return l_check(L, 1, BUTTON); }
static int l_show(lua_State *L) { return coir_lua_return_self(L, coir_control_button_show(self(L))); }

// A method with a row is about the present state, and one without is given a cc.CONTROL_STATE_*.
static coir_control_state state_at(lua_State *L, int index) {
  if (coir_lua_row(L)) return coir_control_state_of(&self(L)->control);
  lua_Integer bit = l_type(L, index) == LUA_TNUMBER ? lua_tointeger(L, index) : 0;
  for (coir_control_state state = 0; state < COIR_CONTROL_STATES; state++)
    if (bit == 1 << state) return state;
  coir_lua_error(L, "the state must be a cc.CONTROL_STATE_*");
}

static int l_set_title(lua_State *L) {
  coir_control_button *button = self(L);
  coir_control_state state = state_at(L, 3);
  return coir_set_owned_text(button, &button->titles[state], l_check_text(L, 2)) ? l_show(L) : coir_lua_fail(L);
}

static int l_get_title(lua_State *L) {
  const char *title = coir_control_button_title(self(L), state_at(L, 2));
  lua_pushstring(L, title ? title : "");
  return 1;
}

static int l_set_color(lua_State *L) {
  coir_control_button *button = self(L);
  coir_control_state state = state_at(L, 3);
  button->look.colors[state] = coir_lua_check_color(L, 2);
  button->look.has_color[state] = true;
  if (button->painted == &button->look.colors[state]) button->painted = NULL;
  return l_show(L);
}

static int l_get_color(lua_State *L) {
  coir_lua_push_color(L, *coir_control_button_color(self(L), state_at(L, 2)), false);
  return 1;
}

static int set_part(lua_State *L, coir_look_part kind, const coir_type *type) {
  coir_control_state state = state_at(L, 3);
  return coir_control_button_set_part(self(L), kind, state, l_check(L, 2, type)) ? l_show(L) : coir_lua_fail(L);
}

static int get_part(lua_State *L, coir_look_part kind) {
  return l_push_object(L, coir_control_button_part(self(L), kind, state_at(L, 2)));
}

static int l_set_label(lua_State *L) { return set_part(L, COIR_LOOK_LABEL, &coir_label_type); }
static int l_get_label(lua_State *L) { return get_part(L, COIR_LOOK_LABEL); }
static int l_set_background(lua_State *L) { return set_part(L, COIR_LOOK_BACKGROUND, &coir_node_type); }
static int l_get_background(lua_State *L) { return get_part(L, COIR_LOOK_BACKGROUND); }

// Making

static int dress(lua_State *L, coir_node *label, coir_node *background, bool adjusts) {
  coir_control_button *button = self(L);
  coir_node_catch_up(label);
  button->look.colors[COIR_STATE_NORMAL] =
      (coir_color){label->channels[0], label->channels[1], label->channels[2], 255};
  button->look.adjusts = adjusts;
  button->painted = NULL;
  bool is_dressed =
      coir_set_owned_text(button, &button->titles[COIR_STATE_NORMAL], coir_label_text(label)) &&
      (!background || coir_control_button_set_part(button, COIR_LOOK_BACKGROUND, COIR_STATE_NORMAL, background)) &&
      coir_control_button_set_part(button, COIR_LOOK_LABEL, COIR_STATE_NORMAL, label);
  return is_dressed ? l_show(L) : coir_lua_fail(L);
}

static int l_init_with_both(lua_State *L) {
  coir_node *label = l_check(L, 2, &coir_label_type);
  coir_node *background = lua_toboolean(L, 3) ? l_check(L, 3, &coir_node_type) : NULL;
  return dress(L, label, background, l_is_absent(L, 4) || lua_toboolean(L, 4));
}

static int l_init_with_background(lua_State *L) {
  coir_node *background = l_check(L, 2, &coir_node_type);
  return dress(L, l_push_system_label(L, "", "Arial", 30), background, false);
}

static int l_init_with_title(lua_State *L) {
  lua_settop(L, 4);
  const char *title = lua_isnil(L, 2) ? "" : l_check_text(L, 2);
  const char *font = lua_isnil(L, 3) ? "Helvetica" : coir_lua_check_string(L, 3);
  return dress(L, l_push_system_label(L, title, font, coir_lua_opt_number(L, 4, 12)), NULL, true);
}

static int l_create(lua_State *L) {
  l_new_widget(L, BUTTON);
  if (lua_type(L, 2) != LUA_TUSERDATA) return l_init_with_title(L);
  return lua_toboolean(L, 3) ? l_init_with_both(L) : l_init_with_background(L);
}

// Size

static int l_set_preferred_size(lua_State *L) {
  coir_control_look *look = &self(L)->look;
  look->preferred = coir_lua_check_size(L, 2);
  look->has_preferred = true;
  look->adjusts = look->preferred.width == 0 && look->preferred.height == 0;
  return l_show(L);
}

static int l_set_margins(lua_State *L) {
  coir_control_look *look = &self(L)->look;
  double across = coir_lua_check_number(L, 2);
  look->margins[1] = coir_lua_check_number(L, 3);
  look->margins[0] = across;
  return l_show(L);
}

static void repaint(void *button) {
  ((coir_control_button *)button)->painted = NULL;
  coir_widget_show(button);
}

#define LOOK(getter, setter, field, kind, changed)                                                                     \
  { BUTTON, getter, setter, offsetof(coir_control_button, look.field), kind, 0, changed }

static const l_setting SETTINGS[] = {
    LOOK("getZoomOnTouchDown", "setZoomOnTouchDown", zooms, L_FLAG, l_show_widget),
    LOOK("getScaleRatio", "setScaleRatio", scale_ratio, L_NUMBER, l_show_widget),
    LOOK("getLabelAnchorPoint", "setLabelAnchorPoint", label_anchor, L_POINT, repaint),
    LOOK("doesAdjustBackgroundImage", "setAdjustBackgroundImage", adjusts, L_FLAG, l_show_widget),
    LOOK("getPreferredSize", NULL, preferred, L_SIZE, NULL),
    LOOK("getHorizontalOrigin", NULL, margins[0], L_NUMBER, NULL),
    LOOK("getVerticalMargin", NULL, margins[1], L_NUMBER, NULL),
    {BUTTON, "isPushed", NULL, offsetof(coir_control_button, is_pushed), L_FLAG, 0, NULL},
    {0}};

static const luaL_Reg METHODS[] = {{"create", l_create},
                                   {"initWithLabelAndBackgroundSprite", l_init_with_both},
                                   {"initWithBackgroundSprite", l_init_with_background},
                                   {"initWithTitleAndFontNameAndFontSize", l_init_with_title},
                                   {"needsLayout", l_show},
                                   {"setPreferredSize", l_set_preferred_size},
                                   {"setMargins", l_set_margins},
                                   {0}};

static const struct look_row {
  const char *for_state, *for_now; // the second may be NULL
  lua_CFunction function;
} LOOKS[] = {{"setTitleForState", NULL, l_set_title},
             {"getTitleForState", "getCurrentTitle", l_get_title},
             {"setTitleColorForState", NULL, l_set_color},
             {"getTitleColorForState", "getCurrentTitleColor", l_get_color},
             {"setTitleLabelForState", "setTitleLabel", l_set_label},
             {"getTitleLabelForState", "getTitleLabel", l_get_label},
             {"setBackgroundSpriteForState", "setBackgroundSprite", l_set_background},
             {"getBackgroundSpriteForState", "getBackgroundSprite", l_get_background}};

int luaopen_coir_control_button_native(lua_State *L) {
  l_bind_widget(L, BUTTON, METHODS);
  l_bind_settings(L, SETTINGS);
  for (const struct look_row *row = LOOKS; row < LOOKS + sizeof LOOKS / sizeof *row; row++) {
    l_bind_row(L, BUTTON, row->for_state, row->function, NULL);
    if (row->for_now) l_bind_row(L, BUTTON, row->for_now, row->function, row);
  }
  return 0;
}
