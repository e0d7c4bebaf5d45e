// Making points and their kin, and the arithmetic on them that games do most.
#include "bindings/bridge/openers.h"
#include "numbers.h"

// A string counts as the number that it spells, which is whole if it is written so. This leaves the stack as it was.
static bool is_whole(lua_State *L, int index) {
  if (lua_type(L, index) != LUA_TSTRING) return lua_isinteger(L, index);
  if (!lua_stringtonumber(L, lua_tostring(L, index))) return false;
  bool is_integer = lua_isinteger(L, -1);
  lua_pop(L, 1);
  return is_integer;
}

COIR_NOINLINE l_numbers l_read_numbers(lua_State *L, int index, l_shape shape) {
  l_numbers fields = {0};
  if (!lua_istable(L, index) && !lua_isuserdata(L, index)) coir_lua_type_error(L, index, L_SHAPES[shape].description);
  for (int i = 0; i < L_SHAPES[shape].count; i++) {
    int is_number = 0;
    lua_getfield(L, index, L_SHAPES[shape].fields[i]);
    fields.at[i] = lua_tonumberx(L, -1, &is_number);
    fields.whole |= (unsigned)is_whole(L, -1) << i;
    if (!is_number) l_field_error(L, index, shape, i);
    lua_pop(L, 1);
  }
  return fields;
}

l_numbers l_factor_at(lua_State *L, int index) {
  double value = 0;
  if (l_peek_number(L, index, &value))
    return (l_numbers){{value, value, value}, l_peek(L, index)->tag == L_TAG_INTEGER ? ~0U : 0};
  if (!lua_isnumber(L, index)) coir_lua_type_error(L, index, "a number");
  value = lua_tonumber(L, index);
  return (l_numbers){{value, value, value}, is_whole(L, index) ? ~0U : 0};
}

static int l_add(lua_State *L) {
  l_numbers a = POINT(1), b = POINT(2);
  return l_give_point(L, a.at[X] + b.at[X], a.at[Y] + b.at[Y], a.whole & b.whole);
}

static int l_subtract(lua_State *L) {
  l_numbers a = POINT(1), b = POINT(2);
  return l_give_point(L, a.at[X] - b.at[X], a.at[Y] - b.at[Y], a.whole & b.whole);
}

static int l_multiply(lua_State *L) {
  l_numbers a = POINT(1), b = l_factor_at(L, 2);
  return l_give_point(L, a.at[X] * b.at[X], a.at[Y] * b.at[Y], a.whole & b.whole);
}

static int l_mix(lua_State *L) {
  l_numbers a = POINT(1), b = POINT(2), share = l_factor_at(L, 3);
  double t = share.at[X];
  return l_give_point(L, a.at[X] * (1 - t) + b.at[X] * t, a.at[Y] * (1 - t) + b.at[Y] * t,
                      a.whole & b.whole & share.whole);
}

static double length(double x, double y) { return sqrt(x * x + y * y); }

static int l_length(lua_State *L) {
  l_numbers a = POINT(1);
  return l_push_number(L, length(a.at[X], a.at[Y]));
}

static int l_distance(lua_State *L) {
  l_numbers a = POINT(1), b = POINT(2);
  return l_push_number(L, length(a.at[X] - b.at[X], a.at[Y] - b.at[Y]));
}

static int l_normalize(lua_State *L) { return l_give(L, L_POINT_SHAPE, l_unit(POINT(1))); }

static int l_angle(lua_State *L) {
  l_numbers a = POINT(1);
  return l_push_number(L, atan2(a.at[Y], a.at[X]));
}

static bool touch(l_numbers a, l_numbers b) {
  return a.at[X] <= b.at[X] + b.at[WIDTH] && b.at[X] <= a.at[X] + a.at[WIDTH] && a.at[Y] <= b.at[Y] + b.at[HEIGHT] &&
         b.at[Y] <= a.at[Y] + a.at[HEIGHT];
}

static int l_contains(lua_State *L) {
  l_numbers rect = RECT(1);
  return l_push_boolean(L, touch(rect, POINT(2)));
}

static int l_intersects(lua_State *L) {
  l_numbers rect = RECT(1);
  return l_push_boolean(L, touch(rect, RECT(2)));
}

// A table of the arguments, whatever they are.
static COIR_ALWAYS_INLINE int make(lua_State *L, l_shape shape) {
  int count = L_SHAPES[shape].count;
  bool are_numbers = l_can_peek();
  for (int i = 1; i <= count; i++) are_numbers = are_numbers && l_type(L, i) == LUA_TNUMBER;
  if (are_numbers) {
    const l_mould *moulds = l_state_here(L)->moulds;
    l_entry *entries = l_cast(L, moulds, shape);
    for (int i = 0; i < count; i++) {
      const l_value *value = l_peek(L, i + 1);
      entries[moulds[shape].places[i]].as = value->as;
      entries[moulds[shape].places[i]].tag = value->tag;
    }
    return 1;
  }
  lua_settop(L, count);
  lua_createtable(L, 0, count);
  for (int i = 0; i < count; i++) {
    lua_pushvalue(L, i + 1);
    lua_setfield(L, -2, L_SHAPES[shape].fields[i]);
  }
  return 1;
}

static int l_point(lua_State *L) {
  if (l_is_absent(L, 2)) {
    if (!lua_istable(L, 1)) coir_lua_error(L, "expected x and y, or a point");
    lua_settop(L, 1);
    lua_getfield(L, 1, "x");
    lua_getfield(L, 1, "y");
    lua_remove(L, 1);
  }
  return make(L, L_POINT_SHAPE);
}

static int l_vector(lua_State *L) { return make(L, L_VECTOR_SHAPE); }
static int l_vec4(lua_State *L) { return make(L, L_VEC4_SHAPE); }
static int l_size(lua_State *L) { return make(L, L_SIZE_SHAPE); }
static int l_rect(lua_State *L) { return make(L, L_RECT_SHAPE); }
static int l_rgb(lua_State *L) { return make(L, L_RGB_SHAPE); }
static int l_rgba(lua_State *L) { return make(L, L_RGBA_SHAPE); }

void l_open_values(lua_State *L) {
  static const luaL_Reg functions[] = {{"p", l_point},
                                       {"vec3", l_vector},
                                       {"vec4", l_vec4},
                                       {"size", l_size},
                                       {"rect", l_rect},
                                       {"c3b", l_rgb},
                                       {"c4b", l_rgba},
                                       {"c4f", l_rgba},
                                       {"pAdd", l_add},
                                       {"pSub", l_subtract},
                                       {"pMul", l_multiply},
                                       {"pLerp", l_mix},
                                       {"pGetLength", l_length},
                                       {"pGetDistance", l_distance},
                                       {"pNormalize", l_normalize},
                                       {"pToAngleSelf", l_angle},
                                       {"rectContainsPoint", l_contains},
                                       {"rectIntersectsRect", l_intersects},
                                       {0}};
  coir_lua_set_functions(L, "cc.", functions);
}
