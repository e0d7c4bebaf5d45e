// Finding a node's component, which games do in every frame. lua/coir/components has the rest.
#include "bindings/bridge/state.h"
#include "coir/node.h"

static int l_node_get_component(lua_State *L) {
  l_check(L, 1, &coir_node_type);
  const char *name = coir_lua_check_string(L, 2);
  lua_settop(L, 2);
  if (strcmp(name, "PhysicsBody") == 0 || strcmp(name, "ComExtensionData") == 0 || strcmp(name, "__ui_layout") == 0) {
    lua_getfield(L, 1, "_getBuiltInComponent");
    lua_insert(L, 1);
    lua_call(L, 2, 1);
    return 1;
  }
  bool has_any = lua_getfield(L, 1, "__components") == LUA_TTABLE;
  for (int place = 1; has_any && lua_rawgeti(L, 3, place) != LUA_TNIL; place++, lua_pop(L, 1))
    if (strcmp(coir_node_name(l_check(L, 4, &coir_node_type)), name) == 0) return 1;
  return l_push_object(L, NULL);
}

int luaopen_coir_components_native(lua_State *L) {
  return l_push_functions(L, "cc.Node:", (const luaL_Reg[]){{"getComponent", l_node_get_component}, {0}});
}
