// LuaJIT's `bit`: operations on signed 32-bit integers.
#include "bindings/bridge/state.h"

#include <math.h>

// A half goes to the even side, as in LuaJIT. What is not finite is 0.
static uint32_t bits_at(lua_State *L, int index) {
  const l_value *value = l_peek(L, index);
  if (value && value->tag == L_TAG_INTEGER) return (uint32_t)value->as.integer;
  int is_whole = 0;
  lua_Integer whole = lua_tointegerx(L, index, &is_whole);
  if (is_whole) return (uint32_t)whole;
  if (!lua_isnumber(L, index)) coir_lua_type_error(L, index, "a number");
  double number = lua_tonumber(L, index);
  return isfinite(number) ? (uint32_t)llrint(fmod(number, 0x1p32)) : 0;
}

static int push_bits(lua_State *L, uint32_t bits) { return l_push_integer(L, (int32_t)bits); }
static uint32_t rotated(uint32_t bits, uint32_t places) { return bits << places % 32 | bits >> -places % 32; }

// One row a function: how many arguments it takes, and what it makes of each two.
#define OPERATIONS(X)                                                                                                  \
  X(band, lua_gettop(L), (a & b))                                                                                      \
  X(bor, lua_gettop(L), a | b)                                                                                         \
  X(bxor, lua_gettop(L), a ^ b)                                                                                        \
  X(lshift, 2, a << b % 32)                                                                                            \
  X(rshift, 2, a >> b % 32)                                                                                            \
  X(arshift, 2, (uint32_t)((int32_t)a >> b % 32))                                                                      \
  X(rol, 2, rotated(a, b))                                                                                             \
  X(ror, 2, rotated(a, -b))

#define DEFINE(name, operand_count, result)                                                                            \
  static int l_##name(lua_State *L) {                                                                                  \
    uint32_t a = bits_at(L, 1);                                                                                        \
    for (int index = 2, last = (operand_count); index <= last; index++) {                                              \
      uint32_t b = bits_at(L, index);                                                                                  \
      a = (result);                                                                                                    \
    }                                                                                                                  \
    return push_bits(L, a);                                                                                            \
  }
OPERATIONS(DEFINE)

static int l_tobit(lua_State *L) { return push_bits(L, bits_at(L, 1)); }
static int l_bnot(lua_State *L) { return push_bits(L, ~bits_at(L, 1)); }

static int l_bswap(lua_State *L) {
  uint32_t bits = bits_at(L, 1);
  return push_bits(L, rotated(bits & 0xFF00FF00, 8) | rotated(bits & 0x00FF00FF, 24));
}

// A negative number of digits asks for capitals.
static int l_tohex(lua_State *L) {
  uint32_t bits = bits_at(L, 1);
  int32_t digits = l_is_absent(L, 2) ? 8 : (int32_t)bits_at(L, 2);
  char text[9];
  (void)snprintf(text, sizeof text, digits < 0 ? "%08X" : "%08x", (unsigned)bits);
  lua_pushstring(L, text + (digits < -8 || digits > 8 ? 0 : digits < 0 ? 8 + digits : 8 - digits));
  return 1;
}

#define LIST(name, ...) {#name, l_##name},

int luaopen_coir_bit_native(lua_State *L) {
  // The names with an underscore are those that cocos2d-x's bitExtend adds.
  static const luaL_Reg functions[] = {{"tobit", l_tobit},    {"bnot", l_bnot},   {"bswap", l_bswap},
                                       {"tohex", l_tohex},    {"_and", l_band},   {"_or", l_bor},
                                       {"_xor", l_bxor},      {"_not", l_bnot},   {"_lshift", l_lshift},
                                       {"_rshift", l_rshift}, OPERATIONS(LIST){0}};
  return l_push_functions(L, "bit.", functions);
}
