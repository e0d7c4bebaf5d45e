// The methods of cc.TMXLayer that take a cell.
#include "tile_maps.h"

#include "coir/sprite.h"

typedef struct place {
  coir_node *layer;
  int column, row;
} place;

static int to_index(double coordinate) { return (int)coir_clamp(coordinate, INT32_MIN, INT32_MAX); }

static place check_place(lua_State *L, int index) {
  coir_node *layer = coir_lua_check(L, 1, &coir_tile_layer_type);
  coir_point cell = coir_lua_check_point(L, index);
  return (place){layer, to_index(cell.x), to_index(cell.y)};
}

uint32_t l_check_cell(lua_State *L, int index) {
  double cell = coir_lua_check_number(L, index);
  if (cell < INT32_MIN || cell > UINT32_MAX) coir_lua_error(L, "argument %d: the gid is out of range", index);
  return (uint32_t)(int64_t)cell;
}

static int depth_at(place at) {
  return coir_tile_layer_depth(at.layer, (int)coir_clamp(at.column, -1, COIR_MAX_LAYER_SIDE),
                               (int)coir_clamp(at.row, -1, COIR_MAX_LAYER_SIDE));
}

static int l_layer_get_vertex_z_at(lua_State *L) {
  lua_pushinteger(L, depth_at(check_place(L, 2)));
  return 1;
}

static int l_layer_get_tile_gid_at(lua_State *L) {
  bool wants_flags = lua_gettop(L) > 2 && !lua_isnil(L, 3);
  place at = check_place(L, 2);
  uint32_t cell = coir_tile_layer_cell(at.layer, at.column, at.row);
  lua_pushinteger(L, cell & ~COIR_CELL_FLAGS);
  lua_pushinteger(L, wants_flags ? cell & COIR_CELL_FLAGS : 0);
  return 2;
}

// As in cocos2d-x, only a hexagonal layer counts its tileset's offset.
static int l_layer_get_position_at(lua_State *L) {
  const coir_node *layer = coir_lua_check(L, 1, &coir_tile_layer_type);
  coir_point position = coir_tile_layer_position(layer, coir_lua_check_point(L, 2));
  if (coir_tile_layer_layout(layer)->orientation == COIR_HEXAGONAL &&
      lua_getiuservalue(L, 1, L_MAP_TILESET) != LUA_TNIL && lua_getfield(L, -1, "_tileOffset") != LUA_TNIL) {
    coir_point offset = coir_lua_check_point(L, -1);
    lua_getiuservalue(L, 1, L_MAP_SCALE);
    position = (coir_point){position.x + offset.x / lua_tonumber(L, -1), position.y - offset.y / lua_tonumber(L, -1)};
  }
  coir_lua_push_point(L, position);
  return 1;
}

// Pushes a sprite that has just been posed, and gives it its cell's z. The method loads what depth needs.
static void push_at_depth(lua_State *L, place at, coir_node *sprite) {
  bool is_flat = depth_at(at) == 0 && !coir_node_appearance_if_made(sprite);
  coir_lua_push(L, sprite);
  if (is_flat || lua_isnil(L, -1)) return;
  lua_getfield(L, -1, "setPositionZ");
  lua_pushvalue(L, -2);
  lua_pushinteger(L, depth_at(at));
  lua_call(L, 2, 0);
}

static int l_layer_get_tile_at(lua_State *L) {
  place at = check_place(L, 2);
  coir_node *sprite = coir_tile_layer_sprite(at.layer, at.column, at.row), *made = NULL;
  if (!sprite && !coir_tile_layer_make_sprite(at.layer, at.column, at.row, &made)) coir_lua_fail(L);
  if (made)
    push_at_depth(L, at, made);
  else
    coir_lua_push(L, sprite);
  return 1;
}

static int l_layer_setup_tile_sprite(lua_State *L) {
  place at = check_place(L, 3);
  coir_node *sprite = coir_lua_check(L, 2, &coir_sprite_type);
  uint32_t cell = l_check_cell(L, 4);
  coir_rect box = {0, 0, coir_node_get(sprite, COIR_WIDTH), coir_node_get(sprite, COIR_HEIGHT)};
  coir_tile_layer_pose(at.layer, at.column, at.row, cell, box, sprite);
  coir_node_set(sprite, COIR_OPACITY, coir_tile_layer_layout(at.layer)->color.a);
  push_at_depth(L, at, sprite);
  return coir_lua_return_self(L, true);
}

static int set_tile(lua_State *L, place at, uint32_t cell) {
  coir_node *posed = NULL;
  if (!coir_tile_layer_set_tile(at.layer, at.column, at.row, cell, &posed)) coir_lua_fail(L);
  if (posed) push_at_depth(L, at, posed);
  return coir_lua_return_self(L, true);
}

// A gid that is new to the layer goes through the table's __index, which makes its tile ready if a tileset has it.
static int l_layer_set_tile_gid(lua_State *L) {
  uint32_t flags = lua_gettop(L) > 3 && lua_toboolean(L, 4) ? l_check_cell(L, 4) & COIR_CELL_FLAGS : 0;
  place at = check_place(L, 3);
  uint32_t cell = l_check_cell(L, 2), gid = cell & ~COIR_CELL_FLAGS;
  if (gid && (lua_getiuservalue(L, 1, L_MAP_GIDS) != LUA_TTABLE || !lua_geti(L, -1, gid) || !lua_toboolean(L, -1)))
    coir_lua_error(L, "no tileset has the gid %d", (int)gid);
  return set_tile(L, at, cell | flags);
}

static int l_layer_remove_tile_at(lua_State *L) {
  place at = check_place(L, 2);
  return coir_tile_layer_cell(at.layer, at.column, at.row) ? set_tile(L, at, 0) : coir_lua_return_self(L, true);
}

void l_open_tile_layers(lua_State *L) {
  static const luaL_Reg methods[] = {
      {"getTileGIDAt", l_layer_get_tile_gid_at},      {"getVertexZAt", l_layer_get_vertex_z_at},
      {"getPositionAt", l_layer_get_position_at},     {"getTileAt", l_layer_get_tile_at},
      {"setupTileSprite", l_layer_setup_tile_sprite}, {"setTileGID", l_layer_set_tile_gid},
      {"removeTileAt", l_layer_remove_tile_at},       {0}};
  coir_lua_bind(L, &(coir_lua_class){.type = &coir_tile_layer_type, .methods = methods});
}
