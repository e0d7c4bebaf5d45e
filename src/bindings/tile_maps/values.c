// What maps and their parts keep on their handles, and the methods that read it. A script gets copies of tables.
#include "tile_maps.h"

#include "bindings/bridge/state.h"
#include "coir/node.h"

#define LAYER (&coir_tile_layer_type)
#define MAP (&l_map_type)
#define GROUP (&l_object_group_type)

// In the order of l_map_value.
static const char *const NAMES[] = {"state",       "properties",     "typedProperties", "name",    "size",   "tileSize",
                                    "orientation", "scale",          "tileset",         "gids",    "layers", "groups",
                                    "tilesets",    "tileProperties", "offset",          "objects", NULL};
_Static_assert(sizeof NAMES / sizeof *NAMES - 1 == L_MAP_VALUE_END - L_MAP_STATE, "each value has a name");

static const coir_type *const KEEPERS[] = {LAYER, MAP, GROUP, &l_tileset_info_type};
enum { KEEPER_COUNT = sizeof KEEPERS / sizeof *KEEPERS };

typedef struct getter {
  const coir_type *type;
  const char *name;
  lua_CFunction function;
  enum l_map_value value;
} getter;

static int return_copy(lua_State *L) {
  coir_lua_copy(L);
  return 1;
}

// Pushes the running getter's value, and gives its type.
static int push_value(lua_State *L) {
  const getter *row = coir_lua_row(L);
  coir_lua_check(L, 1, row->type);
  return lua_getiuservalue(L, 1, (int)row->value);
}

static int l_get(lua_State *L) { return push_value(L) == LUA_TTABLE ? return_copy(L) : 1; }

// Leaves the name at index 2, and says whether there is a table above it to seek it in.
static bool begin_search(lua_State *L) {
  if (lua_gettop(L) != 2) lua_settop(L, 2);
  bool has_table = push_value(L) == LUA_TTABLE;
  coir_lua_check_string(L, 2);
  if (lua_isnil(L, 2)) {
    lua_pushliteral(L, "");
    lua_replace(L, 2);
  }
  return has_table;
}

static int l_get_property(lua_State *L) {
  if (!begin_search(L)) return 1;
  lua_pushvalue(L, 2);
  return lua_rawget(L, 3) == LUA_TTABLE ? return_copy(L) : 1;
}

static int l_get_for_gid(lua_State *L) {
  lua_Integer gid = l_check_cell(L, 2) & ~COIR_CELL_FLAGS;
  return push_value(L) == LUA_TTABLE && lua_rawgeti(L, -1, gid) == LUA_TTABLE ? return_copy(L) : 1;
}

static int l_get_object(lua_State *L) {
  bool has_list = begin_search(L);
  for (int i = 1; has_list && lua_rawgeti(L, 3, i) == LUA_TTABLE; i++, lua_pop(L, 2)) {
    lua_getfield(L, 4, "name");
    if (!lua_rawequal(L, 2, 5)) continue;
    lua_pop(L, 1);
    return return_copy(L);
  }
  lua_newtable(L);
  return 1;
}

// Of the part at index 4. A layer that has been taken out of its map is no longer found.
static bool is_in_map(lua_State *L) {
  const coir_node *node = coir_lua_test(L, 4, LAYER), *map = node ? coir_lua_test(L, 1, MAP) : NULL;
  while (node && node != map) node = coir_node_parent(node);
  return node == map;
}

static int l_get_part(lua_State *L) {
  bool has_list = begin_search(L);
  for (int i = 1; has_list && lua_rawgeti(L, 3, i) == LUA_TUSERDATA; i++, lua_pop(L, 2)) {
    lua_getiuservalue(L, 4, L_MAP_NAME);
    if (!lua_rawequal(L, 2, 5) || !is_in_map(L)) continue;
    lua_pop(L, 1);
    return 1;
  }
  lua_pushnil(L);
  return 1;
}

#define PROPERTIES(type)                                                                                               \
  {type, "getProperty", l_get_property, L_MAP_PROPERTIES}, {type, "getProperties", l_get, L_MAP_PROPERTIES}, {         \
    type, "getTypedProperties", l_get, L_MAP_TYPED_PROPERTIES                                                          \
  }

static const getter GETTERS[] = {
    PROPERTIES(LAYER),
    PROPERTIES(MAP),
    PROPERTIES(GROUP),
    PROPERTIES(&l_tileset_info_type),
    {LAYER, "getLayerName", l_get, L_MAP_NAME},
    {LAYER, "getLayerSize", l_get, L_MAP_SIZE},
    {LAYER, "getMapTileSize", l_get, L_MAP_TILE_SIZE},
    {LAYER, "getLayerOrientation", l_get, L_MAP_ORIENTATION},
    {LAYER, "getTileSet", l_get, L_MAP_TILESET},
    {MAP, "getMapSize", l_get, L_MAP_SIZE},
    {MAP, "getTileSize", l_get, L_MAP_TILE_SIZE},
    {MAP, "getMapOrientation", l_get, L_MAP_ORIENTATION},
    {MAP, "getLayer", l_get_part, L_MAP_LAYERS},
    {MAP, "getObjectGroup", l_get_part, L_MAP_GROUPS},
    {MAP, "getObjectGroups", l_get, L_MAP_GROUPS},
    {MAP, "getTilesets", l_get, L_MAP_TILESETS},
    {MAP, "getPropertiesForGID", l_get_for_gid, L_MAP_TILE_PROPERTIES},
    {GROUP, "getGroupName", l_get, L_MAP_NAME},
    {GROUP, "getPositionOffset", l_get, L_MAP_OFFSET},
    {GROUP, "getObjects", l_get, L_MAP_OBJECTS},
    {GROUP, "getObject", l_get_object, L_MAP_OBJECTS},
};

// For lua/coir/tile_maps

static bool is_keeper(lua_State *L) {
  for (int i = 0; i < KEEPER_COUNT; i++)
    if (coir_lua_test(L, 1, KEEPERS[i])) return true;
  return false;
}

// (object, values by name) gives the object. False clears a value.
static int l_keep(lua_State *L) {
  if (!is_keeper(L)) coir_lua_type_error(L, 1, "a map or a part of one");
  luaL_checktype(L, 2, LUA_TTABLE);
  for (lua_pushnil(L); lua_next(L, 2);) {
    int value = L_MAP_STATE + luaL_checkoption(L, -2, NULL, NAMES);
    if (!lua_toboolean(L, -1)) lua_pop(L, 1), lua_pushnil(L);
    lua_setiuservalue(L, 1, value);
  }
  return coir_lua_return_self(L, true);
}

// Nothing for any other value.
static int l_get_state(lua_State *L) { return is_keeper(L) && lua_getiuservalue(L, 1, L_MAP_STATE) != LUA_TNIL; }

static int l_copy(lua_State *L) {
  lua_settop(L, 1);
  return return_copy(L);
}

void l_open_map_values(lua_State *L) {
  static const luaL_Reg functions[] = {{"keep", l_keep}, {"state", l_get_state}, {"copy", l_copy}, {0}};
  coir_lua_set_functions(L, "tile maps: ", functions);
  for (const getter *row = GETTERS; row < GETTERS + sizeof GETTERS / sizeof *GETTERS; row++) {
    coir_lua_push_class(L, row->type);
    coir_lua_push_function(L, lua_pushfstring(L, "%s:%s", row->type->name, row->name), row->function, row);
    lua_setfield(L, -3, row->name);
    lua_pop(L, 2);
  }
}
