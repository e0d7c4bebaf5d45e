// Lua's ipairs, at half the cost for each step. Most of a game's loops over nodes are written with it.
#include "openers.h"

static COIR_NOINLINE int step_through_api(lua_State *L) {
  lua_Integer index = (lua_Integer)((lua_Unsigned)luaL_checkinteger(L, 2) + 1);
  lua_pushinteger(L, index);
  return lua_geti(L, 1, index) == LUA_TNIL ? 1 : 2;
}

static int step(lua_State *L) {
  const l_value *last = l_peek(L, 2);
  if (!last || last->tag != L_TAG_INTEGER || last[-1].tag != L_TAG_TABLE) return step_through_api(L);
  const l_table *list = last[-1].as.pointer;
  const l_value *item = (lua_Unsigned)last->as.integer < list->array_limit ? &list->array[last->as.integer] : NULL;
  if (!item || !(item->tag & 15)) return step_through_api(L);
  l_push_integer(L, last->as.integer + 1);
  l_poke(L, item->as, item->tag);
  return 2;
}

static int l_ipairs(lua_State *L) {
  luaL_checkany(L, 1);
  lua_pushcfunction(L, step);
  l_push_copy(L, 1);
  l_push_integer(L, 0);
  return 3;
}

// It has no upvalues, so that compat can run it in another function's place.
void l_open_ipairs(lua_State *L) {
  lua_pushcfunction(L, l_ipairs);
  lua_setfield(L, -2, "_ipairs");
}
