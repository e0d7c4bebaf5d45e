// The wrappers that lua/coir/compat puts around busy functions. Written in Lua they would be slow, and the errors of
// what they wrap would name their lines and not the script's.
#include "bindings/bridge/state.h"

#include <math.h>
#include <string.h>

enum { ORIGINAL = 1, LETTERS, HELPER }; // upvalues

static void replace_with_integer(lua_State *L, int index, lua_Integer value) {
  lua_pushinteger(L, value);
  lua_replace(L, index);
}

static bool is_float(lua_State *L, int index) { return lua_type(L, index) == LUA_TNUMBER && !lua_isinteger(L, index); }

// LuaJIT shows no sign on a NaN.
static void drop_sign_of_nan(lua_State *L, int index) {
  if (!is_float(L, index) || !isnan(lua_tonumber(L, index))) return;
  lua_pushnumber(L, fabs(lua_tonumber(L, index)));
  lua_replace(L, index);
}

static void make_text(lua_State *L, int index) {
  drop_sign_of_nan(L, index);
  if (is_float(L, index)) l_drop_point(L, index);
}

static void make_integer(lua_State *L, int index) {
  int is_number = 0;
  double value = lua_isinteger(L, index) ? 0 : lua_tonumberx(L, index, &is_number);
  if (!is_number) return;
  lua_Integer whole = isnan(value) ? 0 : value > 0 ? LUA_MAXINTEGER : LUA_MININTEGER;
  if (fabs(value) < 0x1p63) whole = (lua_Integer)value;
  replace_with_integer(L, index, whole);
}

static void make_number(lua_State *L, int index) {
  if (lua_type(L, index) == LUA_TSTRING && lua_stringtonumber(L, lua_tostring(L, index))) lua_replace(L, index);
}

static void ask_helper(lua_State *L, int index) {
  lua_pushvalue(L, lua_upvalueindex(HELPER));
  lua_pushvalue(L, index);
  lua_call(L, 1, 1);
  lua_replace(L, index);
}

// Lua 5.4 refuses %u and some flags of %s and %d, so a template with any of those goes through the helper.
static void follow_template(lua_State *L) {
  const char *at = lua_tostring(L, 1);
  bool is_odd = false;
  for (int index = 2, top = lua_gettop(L); at && index <= top && (at = strchr(at, '%')); at++) {
    const char *flags = ++at;
    at += strspn(at, "-+ #0123456789.");
    if (!*at) break;
    is_odd |= *at == 'u' || *flags == '#' || (at > flags && *at == 's');
    if (*at == 's' || *at == 'q') make_text(L, index);
    if (strchr("cdiouxX", *at)) make_integer(L, index);
    if (strchr("aAeEfgG", *at)) drop_sign_of_nan(L, index);
    index += *at != '%';
  }
  if (is_odd) ask_helper(L, 1);
}

static int hand_to(lua_State *L, int upvalue) {
  lua_pushvalue(L, lua_upvalueindex(upvalue));
  lua_insert(L, 1);
  lua_call(L, lua_gettop(L) - 1, LUA_MULTRET);
  return lua_gettop(L);
}

static int hand_over(lua_State *L) { return hand_to(L, HELPER); }

// (list, position): whether Lua 5.4 takes that position.
static bool is_in_list(lua_State *L) {
  return lua_isinteger(L, 2) && (lua_Unsigned)lua_tointeger(L, 2) - 1 <= lua_rawlen(L, 1);
}

// lua51.lua says what each letter means.
static int run_loosely(lua_State *L) {
  const char *letter = lua_tostring(L, lua_upvalueindex(LETTERS));
  for (int index = 1, top = lua_gettop(L); index <= top && *letter; index++, letter += letter[1] != '*') {
    switch (*letter) {
    case 's': make_text(L, index); break;
    case 'i': make_integer(L, index); break;
    case 'n': make_number(L, index); break;
    case 'h': ask_helper(L, index); break;
    case '%': follow_template(L); break;
    case '!': return hand_over(L);
    case '?':
      if (!is_in_list(L)) return hand_over(L);
      break;
    case 'm':
      if (!lua_istable(L, index) || !lua_getmetatable(L, index)) break;
      lua_pop(L, 1);
      return hand_over(L);
    default: break;
    }
  }
  return lua_tocfunction(L, lua_upvalueindex(ORIGINAL))(L);
}

// (function, letters [, helper]). What is not a plain C function, as when a host has replaced it, is given back.
static int l_loosen(lua_State *L) {
  luaL_checkstring(L, LETTERS);
  if (!lua_iscfunction(L, ORIGINAL) || lua_getupvalue(L, ORIGINAL, 1)) return l_self(L);
  lua_settop(L, HELPER);
  lua_pushcclosure(L, run_loosely, HELPER);
  return 1;
}

static int call_for_one(lua_State *L) {
  lua_pushvalue(L, lua_upvalueindex(ORIGINAL));
  lua_insert(L, 1);
  lua_call(L, lua_gettop(L) - 1, 1);
  return 1;
}

static int l_first_result_of(lua_State *L) {
  lua_settop(L, ORIGINAL);
  lua_pushcclosure(L, call_for_one, ORIGINAL);
  return 1;
}

// Calls an upvalue with a copy of the arguments. Its results go after them, or its error before.
static bool try_call(lua_State *L, int upvalue) {
  int count = lua_gettop(L);
  luaL_checkstack(L, count + 3, NULL);
  lua_pushvalue(L, lua_upvalueindex(upvalue));
  for (int index = 1; index <= count; index++) lua_pushvalue(L, index);
  if (lua_pcall(L, count, LUA_MULTRET, 0) == LUA_OK) return true;
  lua_insert(L, 1);
  return false;
}

static int call_or_rescue(lua_State *L) {
  int count = lua_gettop(L);
  return try_call(L, ORIGINAL) ? lua_gettop(L) - count : hand_over(L);
}

// (function, helper): if the function raises an error, the helper gets that and the arguments, and answers for it.
static int l_with_rescue(lua_State *L) {
  lua_settop(L, 2);
  lua_pushvalue(L, 2);
  lua_pushcclosure(L, call_or_rescue, HELPER);
  return 1;
}

// A method of Coir's has three upvalues, which its stand-in shares so as to run it in its own place.
enum { PROTECTED = 4, PROOF, RESCUER };

typedef struct proof {
  lua_CFunction method;
  uint64_t types; // of the arguments with which it last raised no error
} proof;

// Three bits for each argument after the receiver, or 0 if one is a value whose type does not show that it will pass.
static uint64_t plain_types(lua_State *L) {
  uint64_t types = 1;
  for (int index = lua_gettop(L); index > 1; index--) {
    int type = l_type(L, index);
    if (index > 16 || (type != LUA_TNUMBER && type != LUA_TBOOLEAN && !l_peek_is_record(L, index))) return 0;
    types = types << 3 | (uint64_t)type;
  }
  return types;
}

static int call_unless_new_types(lua_State *L) {
  proof *known = lua_touserdata(L, lua_upvalueindex(PROOF));
  uint64_t types = plain_types(L);
  if (types && types == known->types) return known->method(L);
  int count = lua_gettop(L);
  if (!try_call(L, PROTECTED)) return hand_to(L, RESCUER);
  if (types) known->types = types;
  return lua_gettop(L) - count;
}

// As withRescue, for a helper that cares only about the types of arguments. A protected call costs as much as a small
// method does, so none is made with numbers, booleans and points such as the method has taken before.
static int l_with_type_rescue(lua_State *L) {
  lua_settop(L, 2);
  for (int upvalue = 1; upvalue <= PROTECTED && lua_getupvalue(L, 1, upvalue);) upvalue++;
  if (!lua_iscfunction(L, 1) || lua_gettop(L) != 1 + PROTECTED || lua_touserdata(L, 3) != l_find_state(L))
    return l_with_rescue(L);
  lua_pushvalue(L, 1);
  *(proof *)lua_newuserdatauv(L, sizeof(proof), 0) = (proof){lua_tocfunction(L, 1), 0};
  lua_pushvalue(L, 2);
  lua_pushcclosure(L, call_unless_new_types, RESCUER);
  return 1;
}

static int return_all(lua_State *L, int status, lua_KContext context) {
  (void)status, (void)context;
  return lua_gettop(L);
}

// The files of compat stand between the game and Coir, and count as the game's.
static int call_by_caller(lua_State *L) {
  lua_Debug caller;
  size_t length = 0;
  const char *home = lua_tolstring(L, lua_upvalueindex(LETTERS), &length);
  bool is_coirs = lua_getstack(L, 1, &caller) && lua_getinfo(L, "S", &caller) &&
                  strncmp(caller.source, home, length) == 0 && strncmp(caller.source + length, "compat", 6) != 0;
  lua_pushvalue(L, lua_upvalueindex(is_coirs ? ORIGINAL : HELPER));
  lua_insert(L, 1);
  lua_callk(L, lua_gettop(L) - 1, LUA_MULTRET, 0, return_all);
  return lua_gettop(L);
}

// (function, folder, other): the function for the scripts in that folder, and the other for the rest.
static int l_by_caller(lua_State *L) {
  luaL_checkstring(L, LETTERS);
  lua_settop(L, HELPER);
  lua_pushcclosure(L, call_by_caller, HELPER);
  return 1;
}

// (string, value): a divisor by which `%` raises no error.
static int l_divisor(lua_State *L) {
  lua_settop(L, 2);
  return lua_isinteger(L, 2) && lua_tointeger(L, 2) == 0 ? l_push_number(L, 0) : 1;
}

int luaopen_coir_lua51_native(lua_State *L) {
  static const luaL_Reg functions[] = {{"loosen", l_loosen},
                                       {"firstResultOf", l_first_result_of},
                                       {"withRescue", l_with_rescue},
                                       {"byCaller", l_by_caller},
                                       {"withTypeRescue", l_with_type_rescue},
                                       {"divisor", l_divisor},
                                       {0}};
  return l_push_functions(L, "", functions);
}
