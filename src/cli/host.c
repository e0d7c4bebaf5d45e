#define _POSIX_C_SOURCE 200809L
#include "program.h"

#include <math.h>
#include <time.h>

static int l_host_clock(lua_State *L) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  lua_pushnumber(L, (double)now.tv_sec + (double)now.tv_nsec / 1e9);
  return 1;
}

static int l_host_sleep(lua_State *L) {
  double seconds = fmin(luaL_checknumber(L, 1), 1e9);
  if (seconds > 0 && !program_interrupted())
    nanosleep(&(struct timespec){(time_t)seconds, (long)((seconds - floor(seconds)) * 1e9)}, NULL);
  return 0;
}

static int l_host_interrupted(lua_State *L) {
  if (!program_interrupted()) return 0;
  lua_pushinteger(L, program_interrupted());
  return 1;
}

static int add_traceback(lua_State *L) {
  luaL_traceback(L, L, luaL_tolstring(L, 1, NULL), 1);
  return 1;
}

// Written in C because no Lua code can run between a forced interrupt and its acknowledgement.
static int l_host_protect(lua_State *L) {
  lua_pushcfunction(L, add_traceback);
  lua_insert(L, 1);
  int status = lua_pcall(L, lua_gettop(L) - 2, 1, 1);
  program_acknowledge_interrupt();
  lua_pushboolean(L, status == LUA_OK);
  lua_insert(L, -2);
  return 2;
}

void program_push_host(lua_State *L, const char *prefix) {
  static const luaL_Reg functions[] = {
      {"clock", l_host_clock},
      {"sleep", l_host_sleep},
      {"interrupted", l_host_interrupted},
      {"protect", l_host_protect},
      {NULL, NULL},
  };
  luaL_newlib(L, functions);
  lua_pushstring(L, prefix);
  lua_setfield(L, -2, "prefix");
  lua_pushliteral(L, COIR_VERSION);
  lua_setfield(L, -2, "version");
}
