#include "settings.h"

#include "bindings/core/node.h"

#include <string.h>

static void push_setting(lua_State *L, const coir_setting *setting) {
  static const char *const COLOR[] = {"r", "g", "b", "a"};
  const double *n = setting->numbers;
  switch (setting->kind) {
  case COIR_SETTING_BOOLEAN: lua_pushboolean(L, n[0] != 0); break;
  case COIR_SETTING_BYTE:
  case COIR_SETTING_INTEGER: lua_pushinteger(L, (lua_Integer)n[0]); break;
  case COIR_SETTING_NUMBER: lua_pushnumber(L, n[0]); break;
  case COIR_SETTING_POINT: coir_lua_push_point(L, (coir_point){n[0], n[1]}); break;
  case COIR_SETTING_SIZE: coir_lua_push_size(L, (coir_size){n[0], n[1]}); break;
  case COIR_SETTING_RECT: coir_lua_push_rect(L, (coir_rect){n[0], n[1], n[2], n[3]}); break;
  case COIR_SETTING_COLOR: l_push_numbers(L, COLOR, n, 4); break;
  case COIR_SETTING_BLEND:
    lua_createtable(L, 0, 2);
    l_set_integer(L, "src", (lua_Integer)n[0]);
    l_set_integer(L, "dst", (lua_Integer)n[1]);
    break;
  case COIR_SETTING_TEXT:
  case COIR_SETTING_FILE:
  case COIR_SETTING_FONT: lua_pushstring(L, setting->text); break;
  case COIR_SETTING_PICTURE:
    lua_createtable(L, 3, 0);
    lua_pushstring(L, setting->text);
    lua_rawseti(L, -2, 1);
    lua_pushboolean(L, n[0] == 1);
    lua_rawseti(L, -2, 2);
    lua_pushstring(L, setting->sheet);
    lua_rawseti(L, -2, 3);
  }
}

static void store_setting(void *L, const coir_setting *setting) {
  push_setting(L, setting);
  lua_setfield(L, -2, setting->name);
}

int l_push_settings(lua_State *L, const coir_blueprint *blueprint, coir_setting_group group) {
  lua_createtable(L, 0, group == COIR_SETTINGS_NODE ? 2 : 32);
  coir_blueprint_settings(blueprint, group, store_setting, L);
  return 1;
}

// settings(node, "node" | "widget") gives nothing for a node that came from no file.
int l_settings(lua_State *L) {
  static const char *const GROUPS[] = {"node", "widget", NULL};
  const coir_blueprint *blueprint = coir_node_blueprint(l_node(L, 1));
  return blueprint ? l_push_settings(L, blueprint, luaL_checkoption(L, 2, NULL, GROUPS)) : 0;
}

// The fields of classes that modules declare

enum { MAX_FIELDS = 64, MAX_SLOT = 1000 };

static int check_slot(lua_State *L, int index) {
  lua_Integer slot = lua_isnil(L, index) ? 0 : lua_isinteger(L, index) ? lua_tointeger(L, index) : -1;
  if (slot < 0 || slot > MAX_SLOT) luaL_error(L, "a setting's slot must be an integer from 0 to %d", MAX_SLOT);
  return (int)slot;
}

// From the table on top of the stack, which it pops.
static coir_setting_row check_row(lua_State *L) {
  static const char *const KINDS[] = {
      [COIR_SETTING_BOOLEAN] = "boolean", [COIR_SETTING_BYTE] = "byte",   [COIR_SETTING_INTEGER] = "integer",
      [COIR_SETTING_NUMBER] = "number",   [COIR_SETTING_POINT] = "point", [COIR_SETTING_SIZE] = "size",
      [COIR_SETTING_RECT] = "rect",       [COIR_SETTING_COLOR] = "color", [COIR_SETTING_TEXT] = "text",
      [COIR_SETTING_PICTURE] = "picture", [COIR_SETTING_FILE] = "file",   [COIR_SETTING_FONT] = "font",
      [COIR_SETTING_BLEND] = "blend"};
  enum { KIND_COUNT = sizeof KINDS / sizeof *KINDS };
  int field = lua_gettop(L);
  lua_getfield(L, field, "slot");
  lua_getfield(L, field, "within");
  lua_getfield(L, field, "default");
  lua_getfield(L, field, "kind");
  coir_setting_row row = {.name = "", .slot = check_slot(L, field + 1), .within = check_slot(L, field + 2)};
  const char *kind = luaL_tolstring(L, field + 4, NULL);
  while ((int)row.kind < KIND_COUNT && strcmp(KINDS[row.kind], kind) != 0) row.kind++;
  if ((int)row.kind == KIND_COUNT) luaL_error(L, "no kind of setting is named '%s'", kind);
  double fallback = lua_isboolean(L, field + 3) ? lua_toboolean(L, field + 3) : lua_tonumber(L, field + 3);
  bool is_byte = row.kind <= COIR_SETTING_BYTE;
  if (!(fallback >= (is_byte ? 0 : -0x1p24) && fallback <= (is_byte ? 255 : 0x1p24)))
    luaL_error(L, "the default of a setting is out of range");
  row.fallback = (float)fallback;
  lua_settop(L, field - 1);
  return row;
}

static void append_setting(void *L, const coir_setting *setting) {
  push_setting(L, setting);
  lua_rawseti(L, -2, (lua_Integer)lua_rawlen(L, -2) + 1);
}

void l_push_fields(lua_State *L, int index, const coir_scene_file *file, const coir_blueprint *blueprint,
                   const char *class_name) {
  coir_setting_row rows[MAX_FIELDS + 1] = {{0}};
  for (int i = 0; lua_geti(L, index, i + 1) != LUA_TNIL; i++) {
    if (i == MAX_FIELDS) luaL_error(L, "a class of node may have at most %d settings", MAX_FIELDS);
    rows[i] = check_row(L);
  }
  lua_newtable(L);
  lua_replace(L, -2);
  if (blueprint ? coir_blueprint_read(blueprint, rows, append_setting, L)
                : coir_scene_file_read_class(file, class_name, rows, append_setting, L))
    return;
  lua_pushstring(L, coir_runtime_error(coir_runtime_of(file)));
  lua_error(L);
}
