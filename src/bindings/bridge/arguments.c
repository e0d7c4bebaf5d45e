// Checking arguments, and errors that name the call.
#include "base/compiler.h"
#include "coir/scheduler.h"
#include "state.h"

#include <limits.h>
#include <math.h>
#include <string.h>

static const char *call_name(lua_State *L) {
  const void *upvalue = lua_touserdata(L, lua_upvalueindex(1));
  if (upvalue && upvalue == l_find_state(L)) return lua_tostring(L, lua_upvalueindex(2));
  lua_Debug frame;
  return lua_getstack(L, 0, &frame) && lua_getinfo(L, "n", &frame) && frame.name ? frame.name : "coir";
}

int coir_lua_error(lua_State *L, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *cause = lua_pushvfstring(L, format, arguments);
  va_end(arguments);
  luaL_where(L, l_blamed_level(L));
  lua_pushfstring(L, "%s: %s", call_name(L), cause);
  lua_concat(L, 2);
  lua_error(L);
  COIR_UNREACHABLE();
}

static const char excuser_key = 0;

void l_become_lenient(lua_State *L) {
  lua_rawsetp(L, LUA_REGISTRYINDEX, &excuser_key);
  l_need_state(L)->is_lenient = true;
}

bool coir_lua_excuse(lua_State *L, const char *format, ...) {
  if (!l_need_state(L)->is_lenient) return false;
  luaL_checkstack(L, 4, NULL);
  lua_rawgetp(L, LUA_REGISTRYINDEX, &excuser_key);
  lua_pushfstring(L, "%s: ", call_name(L));
  va_list arguments;
  va_start(arguments, format);
  lua_pushvfstring(L, format, arguments);
  va_end(arguments);
  lua_concat(L, 2);
  lua_call(L, 1, 0);
  return true;
}

const char *l_describe(lua_State *L, int index) {
  const coir_object *object = coir_lua_test(L, index, &coir_object_type);
  if (object) return coir_type_of(object)->name;
  if (lua_type(L, index) == LUA_TNUMBER) return luaL_tolstring(L, index, NULL);
  return luaL_typename(L, index);
}

int coir_lua_type_error(lua_State *L, int index, const char *expected) {
  index = lua_absindex(L, index);
  coir_lua_error(L, "argument %d: expected %s, got %s", index, expected, l_describe(L, index));
}

int coir_lua_fail(lua_State *L) { coir_lua_error(L, "%s", coir_runtime_error(coir_lua_runtime(L))); }

int coir_lua_return(lua_State *L, void *object) { return object ? l_push_object(L, object) : coir_lua_fail(L); }

int coir_lua_return_self(lua_State *L, bool succeeded) { return succeeded ? l_self(L) : coir_lua_fail(L); }

static bool to_finite(lua_State *L, int index, double *value) {
  int is_number = 0;
  *value = lua_tonumberx(L, index, &is_number);
  return is_number && isfinite(*value);
}

// For a value that is no finite number. What stands in for an infinity is finite even when squared as a float.
static bool excuse_number(lua_State *L, int index, double *value) {
  if (!lua_isnumber(L, index) || !coir_lua_excuse(L, "a number is not finite")) return false;
  *value = isnan(*value) ? 0 : copysign(INT_MAX, *value);
  return true;
}

bool l_to_number(lua_State *L, int index, double *value) {
  return to_finite(L, index, value) || excuse_number(L, index, value);
}

static COIR_NOINLINE double check_number(lua_State *L, int index) {
  double value = 0;
  if (!l_to_number(L, index, &value)) coir_lua_type_error(L, index, "a finite number");
  return value;
}

double coir_lua_check_number(lua_State *L, int index) {
  double value = 0;
  return l_peek_number(L, index, &value) && isfinite(value) ? value : check_number(L, index);
}

double coir_lua_check_seconds(lua_State *L, int index) {
  double value = 0;
  int is_number = l_peek_number(L, index, &value);
  if (!is_number) value = lua_tonumberx(L, index, &is_number);
  if (!is_number) coir_lua_type_error(L, index, "a duration in seconds");
  if (value >= 0 && value <= COIR_LONG_SECONDS) return value;
  if (value > 0) return l_need_state(L)->is_lenient ? COIR_LONG_SECONDS : value;
  return coir_lua_excuse(L, "a duration that is %s counts as 0", isnan(value) ? "NaN" : "negative") ? 0 : value;
}

double coir_lua_opt_number(lua_State *L, int index, double fallback) {
  return l_is_absent(L, index) ? fallback : coir_lua_check_number(L, index);
}

static COIR_NOINLINE int check_int(lua_State *L, int index) {
  double value = 0;
  if (to_finite(L, index, &value) && value >= INT_MIN && value <= INT_MAX) return (int)value;
  if (!lua_isnumber(L, index) || !coir_lua_excuse(L, "an integer does not fit in 32 bits"))
    coir_lua_type_error(L, index, "an integer of at most 32 bits");
  return isfinite(value) ? (int)(uint32_t)(int64_t)fmod(value, UINT32_MAX + 1.0) : 0;
}

int coir_lua_check_int(lua_State *L, int index) {
  double value = 0;
  return l_peek_number(L, index, &value) && value >= INT_MIN && value <= INT_MAX ? (int)value : check_int(L, index);
}

int coir_lua_opt_int(lua_State *L, int index, int fallback) {
  return l_is_absent(L, index) ? fallback : coir_lua_check_int(L, index);
}

bool coir_lua_check_bool(lua_State *L, int index) {
  const l_value *value = l_peek(L, index);
  if (value && (value->tag == L_TAG_FALSE || value->tag == L_TAG_TRUE)) return value->tag == L_TAG_TRUE;
  int type = lua_type(L, index);
  if (type != LUA_TBOOLEAN && type != LUA_TNIL &&
      (type == LUA_TNONE || !coir_lua_excuse(L, "a %s counts as true", lua_typename(L, type))))
    coir_lua_type_error(L, index, "a boolean");
  return lua_toboolean(L, index);
}

bool coir_lua_opt_bool(lua_State *L, int index, bool fallback) {
  return l_is_absent(L, index) ? fallback : coir_lua_check_bool(L, index);
}

const char *coir_lua_check_string(lua_State *L, int index) {
  const l_value *value = l_peek(L, index);
  const l_string *string = value && value->tag == L_TAG_SHORT_STRING ? value->as.pointer : NULL;
  if (string && strlen(string->text) == string->length) return string->text;
  int type = lua_type(L, index);
  if (type == LUA_TNIL && coir_lua_excuse(L, "nil counts as an empty string")) return "";
  if (type == LUA_TNUMBER && l_need_state(L)->is_lenient) l_drop_point(L, index);
  size_t length = 0;
  const char *text = lua_tolstring(L, index, &length);
  if (!text) coir_lua_type_error(L, index, "a string");
  if (strlen(text) != length) coir_lua_error(L, "argument %d: the string has a zero byte", lua_absindex(L, index));
  return text;
}
