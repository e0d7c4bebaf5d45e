// ccui.TabControl. Its headers are in lua/coir/ui/tab_header.lua.
#include "widget.h"

#define TABS (&coir_tabs_type)

static coir_tabs *self(lua_State *L) { return l_check(L, 1, TABS); }

static int l_insert(lua_State *L) {
  coir_tabs *tabs = self(L);
  int index = coir_lua_check_int(L, 2);
  if (index < 0 || (uint32_t)index > tabs->count) coir_lua_error(L, "the index must be from 0 to %d", (int)tabs->count);
  coir_check_button *header = l_check(L, 3, &coir_radio_button_type);
  return coir_lua_return_self(L, coir_tabs_insert(tabs, index, header, l_check(L, 4, &coir_layout_type)));
}

static int l_remove(lua_State *L) {
  coir_tabs *tabs = self(L);
  int index = coir_lua_check_int(L, 2);
  if (index < 0 || (uint32_t)index >= tabs->count) coir_lua_error(L, "there is no tab %d", index);
  coir_tabs_remove(tabs, index);
  return l_self(L);
}

static int l_choose(lua_State *L) {
  coir_tabs *tabs = self(L);
  bool is_header = l_type(L, 2) == LUA_TUSERDATA;
  int index = is_header ? coir_tabs_index(tabs, l_check(L, 2, &coir_node_type)) : coir_lua_check_int(L, 2);
  if (!is_header || index < 0 || index != tabs->chosen) coir_tabs_choose(tabs, index);
  return l_self(L);
}

static int pass_choice(lua_State *L, const coir_call *call) {
  return l_push_integer(L, call->code) + l_push_integer(L, 0);
}

static int l_set_listener(lua_State *L) {
  coir_tabs *tabs = self(L);
  coir_assign(tabs, (void *)&tabs->widget.callbacks[COIR_ON_EVENT], coir_lua_check_callback(L, 2, pass_choice));
  return l_self(L);
}

static int l_index_of(lua_State *L) {
  return l_push_integer(L, coir_tabs_index(self(L), coir_lua_test(L, 2, &coir_node_type)));
}

static int get_part(lua_State *L, coir_tab_part part) {
  coir_tabs *tabs = self(L);
  return l_push_object(L, coir_tabs_part(tabs, coir_lua_check_int(L, 2), part));
}

static int l_get_header(lua_State *L) { return get_part(L, COIR_TAB_HEADER); }
static int l_get_page(lua_State *L) { return get_part(L, COIR_TAB_PAGE); }

#define STYLE(getter, setter, field, kind, choices)                                                                    \
  { TABS, getter, setter, offsetof(coir_tabs, style.field), kind, choices, l_fit_widget }

static const l_setting SETTINGS[] = {
    STYLE("getHeaderWidth", "setHeaderWidth", header_size.width, L_NUMBER, 0),
    STYLE("getHeaderHeight", "setHeaderHeight", header_size.height, L_NUMBER, 0),
    STYLE("getHeaderDockPlace", "setHeaderDockPlace", dock, L_INTEGER, COIR_DOCKS),
    STYLE("getHeaderSelectedZoom", "setHeaderSelectedZoom", zoom, L_NUMBER, 0),
    STYLE("isIgnoreHeadersTextureSize", "ignoreHeadersTextureSize", sizes_headers, L_FLAG, 0),
    {TABS, "getSelectedTabIndex", NULL, offsetof(coir_tabs, chosen), L_INTEGER, 0, NULL},
    {TABS, "getTabCount", NULL, offsetof(coir_tabs, count), L_INTEGER, 0, NULL},
    {0}};

static const luaL_Reg METHODS[] = {{"insertTab", l_insert},          {"removeTab", l_remove},
                                   {"setSelectTab", l_choose},       {"setTabChangedEventListener", l_set_listener},
                                   {"indexOfTabHeader", l_index_of}, {"getTabHeader", l_get_header},
                                   {"getTabContainer", l_get_page},  {0}};

int luaopen_coir_tabs_native(lua_State *L) {
  l_bind_widget(L, TABS, METHODS);
  l_bind_settings(L, SETTINGS);
  l_name_choices(L, TABS, "Dock", (const char *[]){"TOP", "LEFT", "BOTTOM", "RIGHT", NULL});
  return 0;
}
