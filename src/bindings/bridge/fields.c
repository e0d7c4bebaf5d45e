// Script fields, script classes, and the `tolua` functions that scripts use to get at them.
//
// At its first field a handle gets a metatable of its own, whose __index and __newindex are the table of fields (the
// *peer*) and whose __metatable is its class. The class is also the peer's metatable, so that lookups stay inside Lua's
// own loop. Once a script has the peer, its metatable is the script's business, and lookups go through a C function.
#include "openers.h"

#include <string.h>

enum { CLASS = 4 };                    // the last upvalue of a class's __newindex
enum { OWN_FIELDS = 5, OWN_BITS = 3 }; // of a handle's own metatable
enum { USUAL_FIELDS = 4 };             // of an object of a script class

// With the handle's metatable on top of the stack.
static bool push_peer(lua_State *L) {
  if (lua_getfield(L, -1, "__newindex") == LUA_TTABLE) return true;
  lua_pop(L, 1);
  return false;
}

// Pushes a metatable for the handle at index 1, whose class and peer are on top of the stack.
static void push_new_own(lua_State *L, const l_state *state, bool has_metamethods) {
  lua_createtable(L, 0, OWN_FIELDS);
  int own = lua_gettop(L);
  bool has_more = has_metamethods && lua_getmetatable(L, 1);
  l_push_kept(L, state, L_OWN_METATABLE);
  for (int from = own + 1; from <= own + 1 + has_more; from++) {
    for (lua_pushnil(L); lua_next(L, from); lua_rawset(L, own)) {
      lua_pushvalue(L, -2);
      lua_insert(L, -2);
    }
  }
  lua_settop(L, own);
  lua_pushvalue(L, own - 1);
  lua_setfield(L, own, "__index");
  lua_pushvalue(L, own - 1);
  lua_setfield(L, own, "__newindex");
  lua_pushvalue(L, own - 2);
  lua_setfield(L, own, "__metatable");
}

// The same from the mould. If it cannot, it pushes nothing.
static bool cast_own(lua_State *L, const l_own_mould *mould) {
  if (!l_can_peek() || l_type(L, -2) != LUA_TTABLE) return false;
  l_table *own = l_push_blank_table(L, OWN_BITS);
  const l_value *top = l_peek(L, -1);
  memcpy(own->entries, mould->entries, sizeof mould->entries);
  own->flags = 0;
  if (l_needs_barrier(own)) {
    lua_pop(L, 1);
    return false;
  }
  own->entries[mould->index].as = own->entries[mould->newindex].as = top[-1].as;
  own->entries[mould->class_].as = top[-2].as;
  return true;
}

// For the handle at index 1, with its class on top of the stack. Pushes the peer, which has room for that many fields.
static void give_peer(lua_State *L, const coir_object *object, int room) {
  const l_state *state = l_state_here(L);
  bool has_metamethods = state->classes[object->class_->script_slot].has_metamethods;
  lua_createtable(L, 0, room);
  if (has_metamethods || !cast_own(L, &state->own_mould)) push_new_own(L, state, has_metamethods);
  lua_setmetatable(L, 1);
  l_push_copy(L, -2);
  lua_setmetatable(L, -2);
}

static int set_first_field(lua_State *L) {
  const coir_object *object = l_check(L, 1, &coir_object_type);
  lua_settop(L, 3);
  lua_pushvalue(L, lua_upvalueindex(CLASS));
  give_peer(L, object, 1);
  l_push_copy(L, 2);
  l_push_copy(L, 3);
  lua_rawset(L, -3);
  return 0;
}

void l_accept_fields(lua_State *L) {
  lua_pushlightuserdata(L, l_need_state(L));
  lua_pushliteral(L, "setting a field");
  lua_pushnil(L);
  lua_getfield(L, -4, "__metatable");
  lua_pushcclosure(L, set_first_field, CLASS);
  lua_setfield(L, -2, "__newindex");
}

// It stands in itself for the peer and the class.
static void make_own_metatable(lua_State *L, l_state *state) {
  static const char *const keys[] = {"__index", "__newindex", "__metatable"};
  lua_createtable(L, 0, OWN_FIELDS);
  for (size_t i = 0; i < sizeof keys / sizeof keys[0]; i++) {
    lua_pushvalue(L, -1);
    lua_setfield(L, -2, keys[i]);
  }
  coir_lua_set_functions(L, "", (luaL_Reg[]){{"__gc", l_handle_gc}, {0}});
  l_accept_tostring(L);
  if (l_can_peek()) {
    const l_table *table = lua_topointer(L, -1);
    l_own_mould *mould = &state->own_mould;
    memcpy(mould->entries, table->entries, sizeof mould->entries);
    mould->index = (unsigned char)(l_entry_named(table, "__index") - table->entries);
    mould->newindex = (unsigned char)(l_entry_named(table, "__newindex") - table->entries);
    mould->class_ = (unsigned char)(l_entry_named(table, "__metatable") - table->entries);
  }
  lua_xmove(L, state->keeper, 1);
  lua_replace(state->keeper, L_OWN_METATABLE);
}

// Pushes the metatable of the handle at index 1, which is then its own, and its peer.
static void push_own(lua_State *L) {
  l_check(L, 1, &coir_object_type);
  if (lua_getmetatable(L, 1) && push_peer(L)) return;
  // Clearing a field is enough to give it both.
  lua_pushnil(L);
  lua_seti(L, 1, 0);
  if (!lua_getmetatable(L, 1) || !push_peer(L)) coir_lua_error(L, "the handle has lost its metatable");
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

// Of the metatable on top of the stack.
static bool is_own(lua_State *L, const coir_object *object) {
  return lua_topointer(L, -1) != l_state_here(L)->classes[object->class_->script_slot].metatable;
}

static int l_tolua_getpeer(lua_State *L) {
  const coir_object *object = l_check(L, 1, &coir_object_type);
  if (!lua_getmetatable(L, 1) || !is_own(L, object) || !push_peer(L)) return l_push_object(L, NULL);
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

// Takes an object and a table that gives, for a class, the one to replace it, which must lead through __index to the
// handle's native class. Says whether the object is a handle whose class was there.
static int l_set_class(lua_State *L) {
  if (l_type(L, 1) != LUA_TUSERDATA) return 0;
  if (l_type(L, 2) != LUA_TTABLE) coir_lua_type_error(L, 2, "a table");
  const coir_object *object = l_check(L, 1, &coir_object_type);
  if (!lua_getmetatable(L, 1)) coir_lua_error(L, "the handle has lost its metatable");
  bool has_peer = is_own(L, object);
  lua_getfield(L, -1, "__metatable");
  if (lua_rawget(L, 2) != LUA_TTABLE) return 0;
  if (!has_peer) {
    give_peer(L, object, USUAL_FIELDS);
    return l_push_boolean(L, true);
  }
  int class_ = lua_gettop(L);
  push_own(L);
  lua_pushvalue(L, class_);
  lua_setfield(L, -3, "__metatable");
  if (!is_exposed(L, -2)) {
    lua_pushvalue(L, class_);
    lua_setmetatable(L, -2);
  }
  return l_push_boolean(L, true);
}

static inline coir_object *object_or_null(lua_State *L) {
  const l_handle *handle = l_handle_at(L, 1);
  coir_object *object = handle ? coir_census_get(l_state_here(L)->census, handle->id) : NULL;
  if (!object || object->count) return object;
  bool collected = false;
  return l_object_at(L, l_state_here(L), 1, &collected);
}

static int l_tolua_isnull(lua_State *L) {
  const coir_object *object = object_or_null(L);
  return l_push_boolean(L, !object || (coir_is_dormant(object) && !(object->class_->flags & COIR_TYPE_SCRIPT_OWNED)));
}

static int l_tolua_type(lua_State *L) {
  const coir_object *object = object_or_null(L);
  if (object && lua_getmetatable(L, 1) && !is_own(L, object)) {
    lua_pushstring(L, coir_type_of(object)->name);
    return 1;
  }
  lua_settop(L, 1);
  bool named = l_handle_at(L, 1) && luaL_getmetafield(L, 1, "__metatable") == LUA_TTABLE &&
               lua_getfield(L, -1, "__ctype_name") == LUA_TSTRING;
  if (!named) lua_pushstring(L, luaL_typename(L, 1));
  return 1;
}

// With a class on top of the stack. `class()` gives each the set of its own name and its script bases'.
static bool has_kind(lua_State *L, const char *name) {
  int top = lua_gettop(L);
  lua_pushliteral(L, "__kinds");
  bool has = lua_rawget(L, top) == LUA_TTABLE && lua_getfield(L, -1, name) != LUA_TNIL;
  lua_settop(L, top);
  return has;
}

// The same for the native classes that Coir writes in Lua.
static bool has_type_name(lua_State *L, const char *name) {
  bool has = lua_getfield(L, -1, "__ctype_name") == LUA_TSTRING && strcmp(lua_tostring(L, -1), name) == 0;
  lua_pop(L, 1);
  return has;
}

// Of the value at index 1: an object, or a table that a script class made.
static bool is_kind_of(lua_State *L, const char *name) {
  enum { MAX_CLASS_DEPTH = 100 };
  const coir_object *object = object_or_null(L);
  for (const coir_type *type = object ? coir_type_of(object) : NULL; type; type = type->base)
    if (strcmp(type->name, name) == 0) return true;
  if (lua_istable(L, 1))
    lua_pushvalue(L, 1);
  else if (!object || luaL_getmetafield(L, 1, "__metatable") != LUA_TTABLE)
    return false;
  for (int depth = 0; depth < MAX_CLASS_DEPTH; depth++) {
    if (has_kind(L, name) || (object && has_type_name(L, name))) return true;
    if (!lua_getmetatable(L, -1)) break;
    lua_remove(L, -2);
  }
  return false;
}

static int l_tolua_iskindof(lua_State *L) { return l_push_boolean(L, is_kind_of(L, coir_lua_check_string(L, 2))); }

// A handle always has its true class, so there is nothing to convert.
static int l_tolua_cast(lua_State *L) {
  const char *name = coir_lua_check_string(L, 2);
  if (lua_isnil(L, 1)) return l_self(L);
  // In cocos2d-x a cast checks nothing. Some of that engine's objects, such as the view, are tables here.
  if (lua_istable(L, 1) && l_state_here(L)->is_lenient)
    return lua_getmetatable(L, 1) ? l_self(L) : l_push_object(L, NULL);
  const coir_object *object = l_check(L, 1, &coir_object_type);
  const char *own = coir_type_of(object)->name;
  if (!is_kind_of(L, name) && !coir_lua_excuse(L, "a %s is not a %s, and stays as it is", own, name))
    coir_lua_error(L, "a %s is not a %s", own, name);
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
  make_own_metatable(L, l_need_state(L));
  lua_newtable(L);
  coir_lua_set_functions(L, "tolua.", functions);
  lua_setfield(L, -2, "tolua");
  coir_lua_set_functions(L, "class", (luaL_Reg[]){{"_setClass", l_set_class}, {0}});
}
