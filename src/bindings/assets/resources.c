// Finding files, textures and frames by name, and reaching the libraries.
#include "resources.h"

#include "coir/files.h"

static const void *calls_of(lua_State *L, const char *library, const char *name, const char *key) {
  if (lua_getfield(L, LUA_REGISTRYINDEX, key) != LUA_TLIGHTUSERDATA) {
    l_push_kept(L, l_need_state(L), L_MODULE);
    lua_getfield(L, -1, name);
    lua_getfield(L, LUA_REGISTRYINDEX, key);
  }
  if (!lua_islightuserdata(L, -1)) coir_lua_error(L, "the %s library did not load", library);
  return lua_touserdata(L, -1);
}

const coir_loaders *l_loaders(lua_State *L) { return calls_of(L, "media", "_loaders", COIR_LOADERS_KEY); }
const coir_render_calls *l_renderer(lua_State *L) { return calls_of(L, "window", "_renderer", COIR_RENDER_CALLS_KEY); }

const char *l_check_file(lua_State *L, int index) {
  const char *name = coir_lua_check_string(L, index), *path = coir_file_find(l_runtime(L), name);
  if (!path) coir_lua_fail(L);
  return lua_pushstring(L, path);
}

const char *l_check_file_key(lua_State *L, int index) {
  const char *name = coir_lua_check_string(L, index), *path = coir_file_find(l_runtime(L), name);
  return path ? path : name;
}

// A file that has to be read is worth a fresh look at the disk.
static coir_texture *load_texture(lua_State *L, int index) {
  coir_file_info info;
  index = lua_absindex(L, index);
  luaL_checkstack(L, LUA_MINSTACK, NULL);
  if (!coir_file_inspect(l_runtime(L), lua_tostring(L, index), 0, &info)) coir_lua_fail(L);
  const char *path = l_check_file(L, index);
  return l_loaders(L)->texture(l_runtime(L), path);
}

// The handle pins the object, whatever scripts run later.
static void *anchored(lua_State *L, void *object) {
  coir_lua_push(L, object);
  if (lua_isnil(L, -1)) coir_lua_error(L, "object was collected");
  return object;
}

coir_texture *l_check_texture(lua_State *L, int index) {
  if (l_type(L, index) != LUA_TSTRING) return l_check(L, index, &coir_texture_type);
  const char *path = l_check_file_key(L, index);
  coir_texture *texture = coir_texture_cache_get(l_runtime(L), path);
  if (!texture) texture = load_texture(L, index);
  if (!texture) coir_lua_fail(L);
  return anchored(L, texture);
}

coir_frame *l_check_frame(lua_State *L, int index) {
  if (l_type(L, index) != LUA_TSTRING) return l_check(L, index, &coir_frame_type);
  const char *name = coir_lua_check_string(L, index);
  coir_frame *frame = coir_frame_cache_get(l_runtime(L), name);
  if (!frame) coir_lua_error(L, "no loaded sheet has the frame '%s'", name);
  return anchored(L, frame);
}
