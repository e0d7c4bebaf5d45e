// The arithmetic of cc.mat4.
#include "vectors.h"

static const char class_key = 0; // of cc.mat4, in the registry

static int push_mat4(lua_State *L, coir_matrix matrix) {
  l_push_matrix(L, matrix);
  lua_rawgetp(L, LUA_REGISTRYINDEX, &class_key);
  lua_setmetatable(L, -2);
  return 1;
}

// (list) or (number...)
static int l_new(lua_State *L) {
  coir_matrix matrix;
  bool is_list = l_type(L, 1) == LUA_TTABLE;
  for (int i = 0, top = lua_gettop(L); i < 16; i++) {
    if (is_list) lua_geti(L, 1, i + 1);
    matrix.m[i] = coir_lua_opt_number(L, is_list ? top + 1 : i + 1, 0);
    if (is_list) lua_pop(L, 1);
  }
  return push_mat4(L, matrix);
}

// A vector, or x, y and z.
static coir_matrix translation_at(lua_State *L, int index) {
  coir_vec3 by = l_type(L, index) == LUA_TTABLE
                     ? l_check_vec3(L, index)
                     : (coir_vec3){coir_lua_opt_number(L, index, 0), coir_lua_opt_number(L, index + 1, 0),
                                   coir_lua_opt_number(L, index + 2, 0)};
  coir_matrix matrix = coir_matrix_of((coir_transform){1, 0, 0, 1, by.x, by.y});
  matrix.m[14] = by.z;
  return matrix;
}

static int l_create_translation(lua_State *L) { return push_mat4(L, translation_at(L, 1)); }

static int l_create_rotation_z(lua_State *L) {
  double radians = coir_lua_check_number(L, 2), sine = sin(radians), cosine = cos(radians);
  return push_mat4(L, coir_matrix_of((coir_transform){cosine, sine, -sine, cosine, 0, 0}));
}

static int l_translate(lua_State *L) {
  coir_matrix second = l_check_matrix(L, 1), first = translation_at(L, 2);
  return push_mat4(L, coir_matrix_concat(&first, &second));
}

static int l_multiply(lua_State *L) {
  coir_matrix second = l_check_matrix(L, 1), first = l_check_matrix(L, 2);
  return push_mat4(L, coir_matrix_concat(&first, &second));
}

static int l_get_inversed(lua_State *L) {
  coir_matrix matrix = l_check_matrix(L, 1), inverse = coir_matrix_invert(&matrix);
  for (int i = 0; i < 16; i++)
    if (!isfinite(inverse.m[i])) return push_mat4(L, matrix);
  return push_mat4(L, inverse);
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
  static const luaL_Reg functions[] = {{"new", l_new},
                                       {"createTranslation", l_create_translation},
                                       {"createRotationZ", l_create_rotation_z},
                                       {"translate", l_translate},
                                       {"multiply", l_multiply},
                                       {"getInversed", l_get_inversed},
                                       {"transformVector", l_transform_vector},
                                       {0}};
  l_push_functions(L, "cc.mat4.", functions);
  lua_newtable(L);
  lua_pushvalue(L, -1);
  lua_rawsetp(L, LUA_REGISTRYINDEX, &class_key);
  lua_setfield(L, -2, "class");
  return 1;
}
