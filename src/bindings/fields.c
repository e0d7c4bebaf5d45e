// Script fields, script classes, and the `tolua` functions that scripts use to get at them.
//
// At its first field a handle gets a metatable of its own, whose __index and __newindex are the table of fields (the
// *peer*) and whose __metatable is its class. The class is also the peer's metatable, so that lookups stay inside Lua's
// own loop. Once a script has the peer, its metatable is the script's business, and lookups go through a C function.
#include "openers.h"

#include <string.h>

// With the handle's metatable on top of the stack.
static bool push_peer(lua_State *L) {
  if (lua_getfield(L, -1, "__newindex") == LUA_TTABLE) return true;
  lua_pop(L, 1);
  return false;
}

static void copy_field(lua_State *L, int from, int to, const char *name) {
  lua_getfield(L, from, name);
  lua_setfield(L, to, name);
}

// Pushes the metatable of the handle at index 1, which is then its own, and its peer.
static void push_own(lua_State *L) {
  const coir_object *object = l_check(L, 1, &coir_object_type);
  if (!lua_getmetatable(L, 1)) coir_lua_error(L, "the handle has lost its metatable");
  if (push_peer(L)) return;
  int shared = lua_gettop(L), own = shared + 1;
  lua_createtable(L, 0, 4);
  if (l_state_here(L)->classes[object->class_->script_slot].has_metamethods) {
    for (lua_pushnil(L); lua_next(L, shared); lua_rawset(L, own)) {
      lua_pushvalue(L, -2);
      lua_insert(L, -2);
    }
  }
  copy_field(L, shared, own, "__gc");
  lua_createtable(L, 0, 1);
  if (lua_getfield(L, shared, "__metatable") != LUA_TTABLE) coir_lua_error(L, "the handle has lost its class");
  lua_pushvalue(L, -1);
  lua_setfield(L, own, "__metatable");
  lua_setmetatable(L, -2);
  lua_pushvalue(L, -1);
  lua_setfield(L, own, "__index");
  lua_pushvalue(L, -1);
  lua_setfield(L, own, "__newindex");
  lua_pushvalue(L, own);
  lua_setmetatable(L, 1);
}

int l_set_first_field(lua_State *L) {
  lua_settop(L, 3);
  push_own(L);
  lua_pushvalue(L, 2);
  lua_pushvalue(L, 3);
  lua_rawset(L, -3);
  return 0;
}

static int index_through_peer(lua_State *L) {
  lua_settop(L, 2);
  if (!lua_getmetatable(L, 1) || !push_peer(L)) return 0;
  lua_pushvalue(L, 2);
  if (lua_gettable(L, -2) != LUA_TNIL) return 1;
  lua_getfield(L, 3, "__metatable");
  lua_pushvalue(L, 2);
  lua_gettable(L, -2);
  return 1;
}

static bool is_exposed(lua_State *L, int metatable) {
  bool exposed = lua_getfield(L, metatable, "__index") == LUA_TFUNCTION;
  lua_pop(L, 1);
  return exposed;
}

// With the handle's own metatable and its peer on top of the stack.
static void expose(lua_State *L) {
  if (is_exposed(L, -2)) return;
  lua_pushcfunction(L, index_through_peer);
  lua_setfield(L, -3, "__index");
  lua_pushnil(L);
  lua_setmetatable(L, -2);
}

static int l_tolua_getpeer(lua_State *L) {
  l_check(L, 1, &coir_object_type);
  if (!lua_getmetatable(L, 1) || !push_peer(L)) return l_push_object(L, NULL);
  expose(L);
  return 1;
}

static int l_tolua_setpeer(lua_State *L) {
  lua_settop(L, 2);
  if (!lua_istable(L, 2) && !lua_isnil(L, 2)) coir_lua_type_error(L, 2, "a table or nil");
  push_own(L);
  expose(L);
  if (lua_isnil(L, 2))
    lua_newtable(L);
  else
    lua_pushvalue(L, 2);
  lua_setfield(L, -3, "__newindex");
  return 0;
}

// The class must lead, through __index, to the handle's native class.
static int l_set_class(lua_State *L) {
  if (!lua_istable(L, 2)) coir_lua_type_error(L, 2, "a class");
  push_own(L);
  lua_pushvalue(L, 2);
  lua_setfield(L, -3, "__metatable");
  if (is_exposed(L, -2)) return 0;
  lua_pushvalue(L, 2);
  lua_setmetatable(L, -2);
  return 0;
}

static coir_object *object_or_null(lua_State *L) {
  bool collected = false;
  return l_object_at(L, l_state_here(L), 1, &collected);
}

static int l_tolua_isnull(lua_State *L) {
  const coir_object *object = object_or_null(L);
  return l_push_boolean(L, !object || (coir_is_dormant(object) && !(object->class_->flags & COIR_TYPE_SCRIPT_OWNED)));
}

static int l_tolua_type(lua_State *L) {
  lua_settop(L, 1);
  bool named = l_handle_at(L, 1) && luaL_getmetafield(L, 1, "__metatable") == LUA_TTABLE &&
               lua_getfield(L, -1, "__ctype_name") == LUA_TSTRING;
  if (!named) lua_pushstring(L, luaL_typename(L, 1));
  return 1;
}

// Walks the class tables, so that it also knows the classes that Coir writes in Lua.
static bool is_kind_of(lua_State *L, const char *name) {
  enum { MAX_CLASS_DEPTH = 100 };
  const coir_object *object = object_or_null(L);
  for (const coir_type *type = object ? coir_type_of(object) : NULL; type; type = type->base)
    if (strcmp(type->name, name) == 0) return true;
  if (!object || luaL_getmetafield(L, 1, "__metatable") != LUA_TTABLE) return false;
  for (int depth = 0; depth < MAX_CLASS_DEPTH; depth++) {
    if (lua_getfield(L, -1, "__ctype_name") == LUA_TSTRING && strcmp(lua_tostring(L, -1), name) == 0) return true;
    if (!lua_getmetatable(L, -2)) break;
    lua_replace(L, -3);
    lua_pop(L, 1);
  }
  return false;
}

static int l_tolua_iskindof(lua_State *L) { return l_push_boolean(L, is_kind_of(L, coir_lua_check_string(L, 2))); }

// A handle always has its true class, so there is nothing to convert.
static int l_tolua_cast(lua_State *L) {
  const char *name = coir_lua_check_string(L, 2);
  if (lua_isnil(L, 1)) return l_self(L);
  const coir_object *object = l_check(L, 1, &coir_object_type);
  if (!is_kind_of(L, name)) coir_lua_error(L, "a %s is not a %s", coir_type_of(object)->name, name);
  return l_self(L);
}

void l_open_fields(lua_State *L) {
  static const luaL_Reg functions[] = {{"isnull", l_tolua_isnull},
                                       {"type", l_tolua_type},
                                       {"cast", l_tolua_cast},
                                       {"iskindof", l_tolua_iskindof},
                                       {"getpeer", l_tolua_getpeer},
                                       {"setpeer", l_tolua_setpeer},
                                       {0}};
  lua_newtable(L);
  coir_lua_set_functions(L, "tolua.", functions);
  lua_setfield(L, -2, "tolua");
  coir_lua_set_functions(L, "class", (luaL_Reg[]){{"_setClass", l_set_class}, {0}});
}
