#include "vectors.h"

// Pops a field of the table at `index`.
static double take_number(lua_State *L, int index, const char *expected) {
  int is_number = 0;
  double value = lua_tonumberx(L, -1, &is_number);
  if (!is_number || !isfinite(value)) coir_lua_error(L, "argument %d: expected %s", index, expected);
  lua_pop(L, 1);
  return value;
}

coir_vec3 l_check_vec3(lua_State *L, int index) {
  double values[L_MAX_FIELDS] = {0};
  l_check_shape(L, index, L_VECTOR_SHAPE, 0, values);
  return (coir_vec3){values[0], values[1], values[2]};
}

int l_push_vec3(lua_State *L, coir_vec3 vector) {
  l_push_shape(L, L_VECTOR_SHAPE, (double[]){vector.x, vector.y, vector.z});
  return 1;
}

// NULL unless the table has room for a matrix where it can be reached without the API.
static l_value *elements_at(lua_State *L, int index) {
  const l_value *value = l_peek(L, index);
  const l_table *table = value && value->tag == L_TAG_TABLE ? value->as.pointer : NULL;
  return table && table->array_limit >= 16 ? table->array : NULL;
}

coir_matrix l_check_matrix(lua_State *L, int index) {
  static const char expected[] = "a list of 16 finite numbers";
  coir_matrix matrix;
  if (!lua_istable(L, index)) coir_lua_type_error(L, index, expected);
  const l_value *elements = elements_at(L, index);
  for (int i = 0; i < 16; i++) {
    if (elements && l_number_in(elements[i].as, elements[i].tag, &matrix.m[i]) && isfinite(matrix.m[i])) continue;
    lua_rawgeti(L, index, i + 1);
    matrix.m[i] = take_number(L, index, expected);
  }
  return matrix;
}

int l_push_matrix(lua_State *L, coir_matrix matrix) {
  lua_createtable(L, 16, 0);
  l_value *elements = elements_at(L, -1);
  for (int i = 0; elements && i < 16; i++) elements[i] = (l_value){{.number = matrix.m[i]}, L_TAG_FLOAT};
  for (int i = 0; !elements && i < 16; i++) {
    lua_pushnumber(L, matrix.m[i]);
    lua_rawseti(L, -2, i + 1);
  }
  return 1;
}
