// The common case of lua/coir/compat/concat.lua, which is too frequent to leave to Lua: joining strings and numbers.
#include "bindings/bridge/state.h"

static void push_digits(lua_State *L, lua_Integer value) {
  char text[L_MAX_DIGITS], *end = text + sizeof text, *first = l_write_digits(end, value);
  lua_pushlstring(L, first, (size_t)(end - first));
}

static int return_one(lua_State *L, int status, lua_KContext context) {
  (void)L, (void)status, (void)context;
  return 1;
}

static int call_fallback(lua_State *L) {
  lua_pushvalue(L, lua_upvalueindex(1));
  lua_insert(L, 1);
  lua_callk(L, lua_gettop(L) - 1, 1, 0, return_one);
  return 1;
}

// (site, ...): lua_concat gets only strings and numbers, so it calls no metamethod.
static int join(lua_State *L) {
  int top = lua_gettop(L), first_number = top + 1;
  for (int index = top; index > 1; index--) {
    int type = lua_type(L, index);
    if (type == LUA_TNUMBER)
      first_number = index;
    else if (type != LUA_TSTRING)
      return call_fallback(L);
  }
  for (int index = first_number; index <= top; index++) {
    int is_whole = 0;
    if (lua_type(L, index) != LUA_TNUMBER) continue;
    lua_Integer value = lua_tointegerx(L, index, &is_whole);
    if (is_whole)
      push_digits(L, value);
    else if (isnan(lua_tonumber(L, index)))
      lua_pushliteral(L, "nan");
    else
      continue;
    lua_replace(L, index);
  }
  lua_concat(L, top ? top - 1 : 0);
  return 1;
}

// Makes a `join` that gives any other call, as it is, to the function given here.
static int l_joiner(lua_State *L) {
  luaL_checktype(L, 1, LUA_TFUNCTION);
  lua_settop(L, 1);
  lua_pushcclosure(L, join, 1);
  return 1;
}

int luaopen_coir_concat_native(lua_State *L) {
  return l_push_functions(L, "", (const luaL_Reg[]){{"joiner", l_joiner}, {0}});
}
