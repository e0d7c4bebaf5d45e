// What the fuzzers that go through Lua share. Each has a script, which is given a small texture and returns the
// function that tries one input. An error in either ends the run.
#ifndef COIR_TESTS_SCRIPT_HOST_H
#define COIR_TESTS_SCRIPT_HOST_H

#include "coir/draw.h"
#include "coir/lua.h"

#include <lualib.h>
#include <stdlib.h>

static inline void call_or_abort(lua_State *L, int argument_count, int result_count) {
  if (lua_pcall(L, argument_count, result_count, 0) == LUA_OK) return;
  (void)fprintf(stderr, "%s\n", lua_tostring(L, -1));
  abort();
}

// With the script's function on top of its stack.
static inline lua_State *start_script(const char *script, luaL_Reg library) {
  lua_State *L = luaL_newstate();
  luaL_openlibs(L);
  luaL_getsubtable(L, LUA_REGISTRYINDEX, LUA_PRELOAD_TABLE);
  luaL_setfuncs(L, (const luaL_Reg[]){{"coir.native", luaopen_coir_native}, library, {0}}, 0);
  luaL_loadstring(L, "require 'coir'");
  call_or_abort(L, 0, 0);
  luaL_loadstring(L, script);
  coir_lua_push(L, coir_texture_new(coir_lua_runtime(L), 8, 4, NULL));
  call_or_abort(L, 1, 1);
  return L;
}

// Then draws whatever is on stage. All the inputs of a run share one state.
static inline int try_in_script(const char *script, luaL_Reg library, const uint8_t *data, size_t size) {
  static lua_State *L;
  if (!L) L = start_script(script, library);
  lua_pushvalue(L, -1);
  lua_pushlstring(L, (const char *)data, size);
  call_or_abort(L, 1, 0);
  coir_painter_draw_stage(coir_painter_get(coir_lua_runtime(L)));
  return 0;
}

#endif
