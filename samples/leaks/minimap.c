// A Lua module in C that forgets a release.
#include <coir/lua.h>
#include <coir/node.h>

static int minimap_show(lua_State *L) {
  coir_retain(coir_lua_check(L, 1, &coir_node_type)); // LEAK: no release matches this
  return 0;
}

COIR_API int luaopen_minimap(lua_State *L);

int luaopen_minimap(lua_State *L) {
  lua_newtable(L);
  coir_lua_set_functions(L, "minimap.", (luaL_Reg[]){{"show", minimap_show}, {0}});
  return 1;
}
