// The parts of "coir.tile_maps_native".
#ifndef COIR_BINDINGS_TILE_MAPS_TILE_MAPS_H
#define COIR_BINDINGS_TILE_MAPS_TILE_MAPS_H

#include "coir/lua.h"
#include "coir/tile_map.h"

extern const coir_type l_map_type, l_object_group_type, l_tileset_info_type;

// The user values in which the handles of those three, and of layers, keep what scripts ask for. Lua fills them.
enum l_map_value {
  L_MAP_STATE = COIR_LUA_USER_VALUE, // all that only Lua needs
  L_MAP_PROPERTIES,
  L_MAP_TYPED_PROPERTIES,
  L_MAP_NAME,
  L_MAP_SIZE,
  L_MAP_TILE_SIZE,
  L_MAP_ORIENTATION,
  L_MAP_SCALE, // pixels to a point
  L_MAP_TILESET,
  L_MAP_GIDS, // of a layer: whether each has a tile
  L_MAP_LAYERS,
  L_MAP_GROUPS,
  L_MAP_TILESETS,
  L_MAP_TILE_PROPERTIES, // by gid
  L_MAP_OFFSET,
  L_MAP_OBJECTS,
  L_MAP_VALUE_END,
};

// A gid and its flags, with or without a sign.
uint32_t l_check_cell(lua_State *L, int index);

// Each adds its functions to the table on top of the stack, or its methods to their classes.
void l_open_map_files(lua_State *L);
void l_open_map_values(lua_State *L);
void l_open_tile_layers(lua_State *L);
void l_open_parallax(lua_State *L);

#endif
