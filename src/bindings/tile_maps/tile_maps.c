// "coir.tile_maps_native". The files of lua/coir/tile_maps make it into cocos2d-x's classes.
#include "tile_maps.h"

#include "coir/collections.h"
#include "coir/sprite.h"

static coir_node *check_layer(lua_State *L) { return coir_lua_check(L, 1, &coir_tile_layer_type); }
static coir_tiles *check_tiles(lua_State *L, int index) { return coir_lua_check(L, index, &coir_tiles_type); }

// Maps

// A map owns its object groups and its tilesets, which are no nodes.
static coir_array **parts_of(void *map) { return coir_object_data(map, &l_map_type); }

static void visit_map(void *map, coir_visitor *visitor, void *context) {
  coir_visit(visitor, context, *parts_of(map), "parts");
}

const coir_type l_map_type = {
    .name = "cc.TMXTiledMap", .base = &coir_node_type, .size = sizeof(coir_array *), .visit = visit_map};

const coir_type l_object_group_type = {.name = "cc.TMXObjectGroup", .base = &coir_object_type};
const coir_type l_tileset_info_type = {.name = "cc.TMXTilesetInfo", .base = &coir_object_type};

// (map, list of what it is to own from now on)
static int l_set_parts(lua_State *L) {
  coir_node *map = coir_lua_check(L, 1, &l_map_type);
  luaL_checktype(L, 2, LUA_TTABLE);
  coir_array *parts = coir_array_create(coir_runtime_of(map));
  if (!parts) coir_lua_fail(L);
  for (int i = 1; lua_rawgeti(L, 2, i) != LUA_TNIL; i++, lua_pop(L, 1)) {
    coir_object *part = coir_lua_check(L, -1, &coir_object_type);
    if (part->class_->holds_objects) coir_lua_type_error(L, -1, "an object group or a tileset");
    if (!coir_array_push(parts, part)) coir_lua_fail(L);
  }
  coir_assign(map, (void *)parts_of(map), parts);
  return 0;
}

static int l_create(lua_State *L) {
  const coir_lua_class *class_ = coir_lua_row(L);
  coir_runtime *runtime = coir_lua_runtime(L);
  if (class_->create_as) return coir_lua_return(L, class_->create_as(runtime, class_->type));
  return coir_lua_return(L, coir_autorelease(coir_object_new(runtime, class_->type)));
}

// Tiles

static int l_new_tiles(lua_State *L) { return coir_lua_return(L, coir_tiles_create(coir_lua_runtime(L))); }

// (tiles, gid, texture, rect, box)
static int l_define(lua_State *L) {
  coir_tile tile = {coir_lua_check(L, 3, &coir_texture_type), coir_lua_check_rect(L, 4), coir_lua_check_rect(L, 5)};
  return coir_lua_return_self(L, coir_tiles_define(check_tiles(L, 1), l_check_cell(L, 2), &tile));
}

// (tiles, gid, list of steps that each have a gid and a duration)
static int l_animate(lua_State *L) {
  luaL_checktype(L, 3, LUA_TTABLE);
  size_t count = lua_rawlen(L, 3);
  coir_tile_step *steps = lua_newuserdatauv(L, count * sizeof *steps, 0);
  for (size_t i = 0; i < count; i++, lua_pop(L, 3)) {
    lua_rawgeti(L, 3, (lua_Integer)i + 1);
    lua_getfield(L, -1, "gid");
    lua_getfield(L, -2, "duration");
    steps[i] = (coir_tile_step){l_check_cell(L, -2), l_check_cell(L, -1)};
  }
  return coir_lua_return_self(L, coir_tiles_animate(check_tiles(L, 1), l_check_cell(L, 2), steps, count));
}

// (tiles, gid, sprite)
static int l_show(lua_State *L) {
  coir_node *sprite = coir_lua_check(L, 3, &coir_sprite_type);
  return coir_lua_return_self(L, coir_tiles_show(check_tiles(L, 1), l_check_cell(L, 2), sprite, 0));
}

static int l_without_color(lua_State *L) {
  coir_color color = coir_lua_check_color(L, 2);
  return coir_lua_return(L, coir_texture_without_color(coir_lua_check(L, 1, &coir_texture_type), color));
}

// Layers

static bool has(lua_State *L, const char *field) {
  lua_getfield(L, 2, field);
  return lua_toboolean(L, -1);
}

static int push_field(lua_State *L, const char *field) {
  lua_getfield(L, 2, field);
  return lua_gettop(L);
}

static int l_set_layout(lua_State *L) {
  luaL_checktype(L, 2, LUA_TTABLE);
  luaL_checkstack(L, 2 * LUA_MINSTACK, "not enough memory");
  coir_tile_layout layout = {.orientation = (coir_orientation)coir_lua_check_int(L, push_field(L, "orientation")),
                             .columns = coir_lua_check_int(L, push_field(L, "columns")),
                             .rows = coir_lua_check_int(L, push_field(L, "rows")),
                             .cell = coir_lua_check_size(L, push_field(L, "cell")),
                             .side = coir_lua_check_number(L, push_field(L, "side")),
                             .color = coir_lua_check_color(L, push_field(L, "color")),
                             .depth = coir_lua_check_int(L, push_field(L, "depth")),
                             .alpha_threshold = coir_lua_check_number(L, push_field(L, "alphaThreshold")),
                             .deepens = has(L, "deepens"),
                             .staggers_columns = has(L, "staggersColumns"),
                             .staggers_even = has(L, "staggersEven"),
                             .leftwards = has(L, "leftwards"),
                             .upwards = has(L, "upwards"),
                             .repeats = {has(L, "repeatsX"), has(L, "repeatsY")}};
  lua_pushstring(L,
                 coir_tile_layer_set_layout(check_layer(L), &layout) ? NULL : coir_runtime_error(coir_lua_runtime(L)));
  return 1;
}

static int l_set_tiles(lua_State *L) {
  coir_tile_layer_set_tiles(check_layer(L), check_tiles(L, 2));
  return 0;
}

// (layer, column, row, columns, rows, cells)
static int l_fill(lua_State *L) {
  size_t length = 0;
  const char *cells = luaL_checklstring(L, 6, &length);
  int column = coir_lua_check_int(L, 2), row = coir_lua_check_int(L, 3);
  int columns = coir_lua_check_int(L, 4), rows = coir_lua_check_int(L, 5);
  luaL_argcheck(L, (int64_t)columns * rows == (int64_t)length / 4, 6, "the wrong number of cells");
  return coir_lua_return_self(L, coir_tile_layer_fill(check_layer(L), column, row, columns, rows, cells));
}

// (layer [, source, destination]) sets the factors if they are given, and gives them.
static int l_blend(lua_State *L) {
  coir_node *layer = check_layer(L);
  if (lua_gettop(L) > 1) {
    int source = coir_lua_check_int(L, 2), destination = coir_lua_check_int(L, 3);
    coir_blend wanted = coir_blend_of(source, destination);
    if (wanted == COIR_BLEND_NORMAL)
      coir_lua_error(L, "%d and %d are not the two factors of a blend function", source, destination);
    coir_node_set_blend(layer, wanted);
  }
  coir_blend blend = coir_node_blend(layer) ? coir_node_blend(layer) : COIR_BLEND_PREMULTIPLIED;
  lua_pushinteger(L, coir_blend_source(blend));
  lua_pushinteger(L, coir_blend_destination(blend));
  return 2;
}

static const luaL_Reg FUNCTIONS[] = {{"setParts", l_set_parts},
                                     {"newTiles", l_new_tiles},
                                     {"define", l_define},
                                     {"animate", l_animate},
                                     {"show", l_show},
                                     {"withoutColor", l_without_color},
                                     {"setLayout", l_set_layout},
                                     {"setTiles", l_set_tiles},
                                     {"fill", l_fill},
                                     {"blend", l_blend},
                                     {NULL, NULL}};

enum { VALUES = L_MAP_VALUE_END - COIR_LUA_USER_VALUE };
static const coir_lua_class MAP = {&l_map_type, .user_values = VALUES, .create_as = coir_node_create_as};
static const coir_lua_class LAYER = {&coir_tile_layer_type, .user_values = VALUES,
                                     .create_as = coir_tile_layer_create_as};
static const coir_lua_class GROUP = {&l_object_group_type, .user_values = VALUES};
static const coir_lua_class TILESET = {&l_tileset_info_type, .user_values = VALUES};

// Adds the class, and a function that makes a bare object of it.
static void add_class(lua_State *L, const coir_lua_class *class_, const char *name, const char *maker) {
  coir_lua_bind(L, class_);
  coir_lua_push_class(L, class_->type);
  lua_setfield(L, -2, name);
  coir_lua_push_function(L, class_->type->name, l_create, class_);
  lua_setfield(L, -2, maker);
}

static void add_limit(lua_State *L, const char *name, lua_Integer value) {
  lua_pushinteger(L, value);
  lua_setfield(L, -2, name);
}

COIR_API int luaopen_coir_tile_maps_native(lua_State *L);

int luaopen_coir_tile_maps_native(lua_State *L) {
  lua_newtable(L);
  coir_lua_set_functions(L, "tile maps: ", FUNCTIONS);
  l_open_map_files(L);
  add_class(L, &MAP, "Map", "newMap");
  add_class(L, &LAYER, "Layer", "newLayer");
  add_class(L, &GROUP, "ObjectGroup", "newObjectGroup");
  add_class(L, &TILESET, "TilesetInfo", "newTilesetInfo");
  l_open_map_values(L);
  l_open_tile_layers(L);
  l_open_parallax(L);
  add_limit(L, "MAX_GID", COIR_MAX_GID);
  add_limit(L, "MAX_SIDE", COIR_MAX_LAYER_SIDE);
  add_limit(L, "MAX_CELLS", COIR_MAX_LAYER_CELLS);
  return 1;
}
