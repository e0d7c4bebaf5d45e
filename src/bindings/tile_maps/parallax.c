// cc.ParallaxNode, and the parallax of a map's layers.
#include "tile_maps.h"

static const coir_type parallax_type = {.name = "cc.ParallaxNode", .base = &coir_node_type};

static int l_parallax_create(lua_State *L) {
  return coir_lua_return(L, coir_node_create_as(coir_lua_runtime(L), &parallax_type));
}

static int l_parallax_add_child(lua_State *L) {
  const coir_node *parent = coir_lua_check(L, 1, &parallax_type);
  coir_node *child = coir_lua_check(L, 2, &coir_node_type);
  lua_settop(L, 5);
  bool follows = lua_istable(L, 4);
  coir_point ratio = follows ? coir_lua_check_point(L, 4) : (coir_point){0};
  coir_point offset = follows && lua_toboolean(L, 5) ? coir_lua_check_point(L, 5) : (coir_point){0};
  coir_lua_push_class(L, &coir_node_type);
  lua_getfield(L, -1, "addChild");
  int count = follows || !lua_toboolean(L, 4) ? 3 : 4; // the fourth may be a tag or a name
  for (int i = 1; i <= count; i++) lua_pushvalue(L, i);
  lua_call(L, count, 0);
  bool has_stayed = coir_node_parent(child) == parent; // a handler may have moved it
  if (has_stayed && !follows) coir_parallax_stop(child);
  return coir_lua_return_self(L, !has_stayed || !follows || coir_parallax_follow_parent(child, ratio, offset));
}

// (node, map, ratio, origin)
static int l_follow_view(lua_State *L) {
  coir_point ratio = coir_lua_check_point(L, 3), origin = coir_lua_check_point(L, 4);
  coir_node *node = coir_lua_check(L, 1, &coir_node_type), *map = coir_lua_check(L, 2, &coir_node_type);
  return coir_lua_return_self(L, coir_parallax_follow_view(node, map, ratio, origin));
}

void l_open_parallax(lua_State *L) {
  static const luaL_Reg methods[] = {{"create", l_parallax_create}, {"addChild", l_parallax_add_child}, {0}};
  coir_lua_bind(L, &(coir_lua_class){.type = &parallax_type, .methods = methods, .create_as = coir_node_create_as});
  coir_lua_set_functions(L, "tile maps: ", (const luaL_Reg[]){{"followView", l_follow_view}, {0}});
}
