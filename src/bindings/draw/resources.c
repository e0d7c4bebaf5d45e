#include "resources.h"

#include "../openers.h"
#include "coir/director.h"

// A game may replace `require` itself, so a loaded module is taken without it.
static void push_module(lua_State *L, const char *name) {
  luaL_getsubtable(L, LUA_REGISTRYINDEX, LUA_LOADED_TABLE);
  if (lua_getfield(L, -1, name) != LUA_TTABLE) {
    lua_pop(L, 1);
    lua_getglobal(L, "require");
    lua_pushstring(L, name);
    lua_call(L, 1, 1);
  }
  lua_remove(L, -2);
}

const coir_loaders *l_loaders(lua_State *L) {
  if (lua_getfield(L, LUA_REGISTRYINDEX, COIR_LOADERS_KEY) != LUA_TLIGHTUSERDATA) {
    push_module(L, "coir.media");
    lua_getfield(L, LUA_REGISTRYINDEX, COIR_LOADERS_KEY);
  }
  if (!lua_islightuserdata(L, -1)) coir_lua_error(L, "the media library did not load");
  return lua_touserdata(L, -1);
}

// Leaves the path and the reason that there is none.
static const char *locate(lua_State *L, int index) {
  coir_lua_check_string(L, index);
  luaL_checkstack(L, LUA_MINSTACK, NULL);
  push_module(L, "coir.files");
  lua_getfield(L, -1, "locate");
  lua_insert(L, -2);
  lua_pushvalue(L, index);
  lua_call(L, 2, 2);
  return lua_tostring(L, -2);
}

const char *l_check_file(lua_State *L, int index) {
  const char *path = locate(L, index);
  if (!path) coir_lua_error(L, "%s", lua_tostring(L, -1));
  return path;
}

const char *l_check_file_key(lua_State *L, int index) {
  const char *path = locate(L, index);
  return path ? path : lua_tostring(L, index);
}

// The handle pins the object, whatever scripts run later.
static void *anchored(lua_State *L, void *object) {
  coir_lua_push(L, object);
  if (lua_isnil(L, -1)) coir_lua_error(L, "object was collected");
  return object;
}

coir_texture *l_check_texture(lua_State *L, int index) {
  if (lua_type(L, index) != LUA_TSTRING) return l_check(L, index, &coir_texture_type);
  coir_runtime *runtime = l_runtime(L);
  const char *path = l_check_file_key(L, index);
  coir_texture *texture = coir_texture_cache_get(runtime, path);
  if (!texture) {
    path = l_check_file(L, index);
    texture = l_loaders(L)->texture(runtime, path);
  }
  if (!texture) coir_lua_fail(L);
  return anchored(L, texture);
}

coir_frame *l_check_frame(lua_State *L, int index) {
  if (lua_type(L, index) != LUA_TSTRING) return l_check(L, index, &coir_frame_type);
  const char *name = coir_lua_check_string(L, index);
  coir_frame *frame = coir_frame_cache_get(l_runtime(L), name);
  if (!frame) coir_lua_error(L, "no loaded sheet has the frame '%s'", name);
  return anchored(L, frame);
}

static int call_deferred(lua_State *L) {
  const l_deferred *method = coir_lua_row(L);
  push_module(L, method->module);
  lua_getfield(L, -1, method->name);
  lua_insert(L, 1);
  lua_pop(L, 1);
  lua_call(L, lua_gettop(L) - 1, LUA_MULTRET);
  return lua_gettop(L);
}

void l_bind_deferred(lua_State *L, const coir_type *type, const l_deferred *methods) {
  for (; methods->name; methods++) l_bind_row(L, type, methods->name, call_deferred, methods);
}

int l_ignore(lua_State *L) {
  lua_settop(L, 1);
  return 1;
}

// Blending, in the terms of OpenGL's factors

static int check_factor(lua_State *L, int index, const char *field) {
  if (!lua_istable(L, 2)) return coir_lua_check_int(L, index);
  lua_getfield(L, 2, field);
  if (!lua_isnumber(L, -1)) coir_lua_type_error(L, 2, "blend function { src, dst }");
  return (int)lua_tointeger(L, -1);
}

static int l_node_set_blend_func(lua_State *L) {
  coir_node *node = l_check(L, 1, coir_lua_row(L));
  int source = check_factor(L, 2, "src"), target = check_factor(L, 3, "dst");
  coir_node_set_blend(node, coir_blend_of(source, target));
  return l_self(L);
}

static int l_node_get_blend_func(lua_State *L) {
  static const int factors[][2] = {[COIR_BLEND_NORMAL] = {COIR_GL_ONE, COIR_GL_ONE_MINUS_SRC_ALPHA},
                                   [COIR_BLEND_ADD] = {COIR_GL_ONE, COIR_GL_ONE},
                                   [COIR_BLEND_MULTIPLY] = {COIR_GL_DST_COLOR, COIR_GL_ONE_MINUS_SRC_ALPHA},
                                   [COIR_BLEND_REPLACE] = {COIR_GL_ONE, COIR_GL_ZERO}};
  const int *pair = factors[coir_node_blend(l_check(L, 1, coir_lua_row(L)))];
  lua_createtable(L, 0, 2);
  lua_pushinteger(L, pair[0]);
  lua_setfield(L, -2, "src");
  lua_pushinteger(L, pair[1]);
  lua_setfield(L, -2, "dst");
  return 1;
}

void l_bind_blending(lua_State *L, const coir_type *type) {
  l_bind_row(L, type, "setBlendFunc", l_node_set_blend_func, type);
  l_bind_row(L, type, "getBlendFunc", l_node_get_blend_func, type);
}

// What the Lua modules for the view, labels and sound need of C without loading SDL

static int l_set_win_size(lua_State *L) {
  coir_director_set_win_size(coir_director_get(l_runtime(L)), coir_lua_check_size(L, 1));
  return 0;
}

static int l_report(lua_State *L) {
  lua_pushstring(L, luaL_checkstring(L, 1));
  coir_lua_report(L);
  return 0;
}

static int open_support(lua_State *L) {
  static const luaL_Reg functions[] = {
      {"setWinSize", l_set_win_size}, {"report", l_report}, {"openLabel", l_open_label}, {NULL, NULL}};
  lua_newtable(L);
  coir_lua_set_functions(L, "coir.media_support.", functions);
  return 1;
}

static const l_deferred DIRECTOR_METHODS[] = {{"coir.view", "getOpenGLView"},
                                              {"coir.view", "setOpenGLView"},
                                              {"coir.view", "getVisibleSize"},
                                              {"coir.view", "getVisibleOrigin"},
                                              {"coir.view", "getSafeAreaRect"},
                                              {"coir.view", "getWinSizeInPixels"},
                                              {"coir.view", "convertToGL"},
                                              {"coir.view", "convertToUI"},
                                              {"coir.view", "getClearColor"},
                                              {"coir.view", "setClearColor"},
                                              {"coir.view", "isDisplayStats"},
                                              {"coir.view", "setDisplayStats"},
                                              {NULL, NULL}};

void l_open_drawing(lua_State *L) {
  static void (*const openers[])(lua_State * L) = {
      l_open_texture,   l_open_sprite_frame, l_open_caches,    l_open_sprite,  l_open_scale9,
      l_open_animation, l_open_color_layer,  l_open_draw_node, l_open_clipper, l_open_progress};
  for (size_t i = 0; i < sizeof openers / sizeof *openers; i++) openers[i](L);
  l_bind_deferred(L, &coir_director_type, DIRECTOR_METHODS);
  l_preload(L, "coir.media_support", open_support);
}
