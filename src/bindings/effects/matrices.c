// The arithmetic of cc.mat4.
#include "vectors.h"

static int l_multiply(lua_State *L) {
  coir_matrix second = l_check_matrix(L, 1), first = l_check_matrix(L, 2);
  return l_push_matrix(L, coir_matrix_concat(&first, &second));
}

static int l_get_inversed(lua_State *L) {
  coir_matrix matrix = l_check_matrix(L, 1), inverse = coir_matrix_invert(&matrix);
  for (int i = 0; i < 16; i++)
    if (!isfinite(inverse.m[i])) return l_push_matrix(L, matrix);
  return l_push_matrix(L, inverse);
}

// (matrix, vector) or (matrix, x, y, z, w)
static int l_transform_vector(lua_State *L) {
  coir_matrix matrix = l_check_matrix(L, 1);
  if (l_type(L, 2) == LUA_TTABLE) {
    lua_settop(L, 2);
    for (int i = 0; i < 4; i++) lua_getfield(L, 2, L_SHAPES[L_VEC4_SHAPE].fields[i]);
    lua_remove(L, 2);
  }
  double result[4] = {0};
  for (int column = 0; column < 4; column++) {
    double part = coir_lua_opt_number(L, 2 + column, 0);
    for (int row = 0; row < 4; row++) result[row] += matrix.m[4 * column + row] * part;
  }
  l_push_shape(L, L_VEC4_SHAPE, result);
  return 1;
}

int luaopen_coir_matrices_native(lua_State *L) {
  static const luaL_Reg functions[] = {
      {"multiply", l_multiply}, {"getInversed", l_get_inversed}, {"transformVector", l_transform_vector}, {0}};
  return l_push_functions(L, "cc.mat4.", functions);
}
