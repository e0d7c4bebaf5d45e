#include "state.h"

void l_field_error(lua_State *L, int index, l_shape shape, int field) {
  coir_lua_error(L, "argument %d: expected %s, but its '%s' is %s", index, L_SHAPES[shape].description,
                 L_SHAPES[shape].fields[field], l_describe(L, lua_gettop(L)));
}

void l_read_shape(lua_State *L, int index, l_shape shape, double last, double *values) {
  if (!lua_istable(L, index)) coir_lua_type_error(L, index, L_SHAPES[shape].description);
  index = lua_absindex(L, index);
  for (int i = 0, count = L_SHAPES[shape].count; i < count; i++) {
    values[i] = i + 1 == count ? last : NAN;
    bool absent = lua_getfield(L, index, L_SHAPES[shape].fields[i]) == LUA_TNIL;
    if (absent && isnan(values[i]) && l_need_state(L)->is_lenient) values[i] = 0;
    if (absent ? isnan(values[i]) : !l_to_number(L, -1, &values[i])) l_field_error(L, index, shape, i);
    lua_pop(L, 1);
  }
}

coir_point coir_lua_check_point(lua_State *L, int index) {
  double values[L_MAX_FIELDS] = {0};
  l_check_shape(L, index, L_POINT_SHAPE, NAN, values);
  return (coir_point){values[0], values[1]};
}

coir_size coir_lua_check_size(lua_State *L, int index) {
  double values[L_MAX_FIELDS] = {0};
  l_check_shape(L, index, L_SIZE_SHAPE, NAN, values);
  return (coir_size){values[0], values[1]};
}

coir_rect coir_lua_check_rect(lua_State *L, int index) {
  double values[L_MAX_FIELDS] = {0};
  l_check_shape(L, index, L_RECT_SHAPE, NAN, values);
  return (coir_rect){values[0], values[1], values[2], values[3]};
}

static uint8_t channel(double value) { return (uint8_t)coir_clamp(value, 0, 255); }

coir_color coir_lua_check_color(lua_State *L, int index) {
  double values[L_MAX_FIELDS] = {0};
  l_check_shape(L, index, L_RGBA_SHAPE, 255, values);
  return (coir_color){channel(values[0]), channel(values[1]), channel(values[2]), channel(values[3])};
}

void l_push_named(lua_State *L, const char *const *names, const double *values, int count, unsigned whole) {
  lua_createtable(L, 0, count);
  for (int i = 0; i < count; i++) {
    if (whole >> i & 1)
      lua_pushinteger(L, (lua_Integer)values[i]);
    else
      lua_pushnumber(L, values[i]);
    lua_setfield(L, -2, names[i]);
  }
}

void l_push_numbers(lua_State *L, const char *const *names, const double *values, int count) {
  l_push_named(L, names, values, count, 0);
}

void l_make_moulds(lua_State *L, l_mould moulds[L_SHAPE_COUNT]) {
  lua_createtable(L, L_SHAPE_COUNT, 0);
  for (l_shape shape = 0; shape < L_SHAPE_COUNT && l_can_peek(); shape++) {
    l_push_numbers(L, L_SHAPES[shape].fields, (double[L_MAX_FIELDS]){0}, L_SHAPES[shape].count);
    const l_table *table = lua_topointer(L, -1);
    memcpy(moulds[shape].entries, table->entries, sizeof(l_entry) << table->entry_bits);
    for (int i = 0; i < L_SHAPES[shape].count; i++) {
      const l_entry *entry = l_entry_named(table, L_SHAPES[shape].fields[i]);
      moulds[shape].keys[i] = entry->key.pointer;
      moulds[shape].places[i] = (unsigned char)(entry - table->entries);
    }
    lua_rawseti(L, -2, shape + 1);
  }
}

static COIR_ALWAYS_INLINE void push_shape(lua_State *L, l_shape shape, const double *values, bool are_whole) {
  const l_state *state = l_can_peek() ? l_find_state(L) : NULL;
  l_push_cast(L, state ? state->moulds : NULL, shape, values, are_whole ? ~0U : 0);
}

void l_push_shape(lua_State *L, l_shape shape, const double *values) { push_shape(L, shape, values, false); }

void coir_lua_push_point(lua_State *L, coir_point point) {
  push_shape(L, L_POINT_SHAPE, (double[]){point.x, point.y}, false);
}

void coir_lua_push_size(lua_State *L, coir_size size) {
  push_shape(L, L_SIZE_SHAPE, (double[]){size.width, size.height}, false);
}

void coir_lua_push_rect(lua_State *L, coir_rect rect) {
  push_shape(L, L_RECT_SHAPE, (double[]){rect.x, rect.y, rect.width, rect.height}, false);
}

void coir_lua_push_color(lua_State *L, coir_color color, bool with_alpha) {
  push_shape(L, with_alpha ? L_RGBA_SHAPE : L_RGB_SHAPE, (double[]){color.r, color.g, color.b, color.a}, true);
}
