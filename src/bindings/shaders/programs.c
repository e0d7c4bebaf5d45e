// What lua/coir/shaders makes cc.GLProgram, cc.GLProgramState and cc.GLProgramCache of.
#include "bindings/assets/resources.h"
#include "coir/deferred.h"
#include "coir/draw.h"

// The numbers of one uniform.
#define MAX_NUMBERS 4096

static coir_program *program_at(lua_State *L, int index) { return l_check(L, index, &coir_program_type); }
static coir_shading *shading_at(lua_State *L, int index) { return l_check(L, index, &coir_shading_type); }
static const char *opt_string(lua_State *L, int index) {
  return lua_isnoneornil(L, index) ? NULL : coir_lua_check_string(L, index);
}

// Programs

static int l_new_program(lua_State *L) {
  return coir_lua_return(L, coir_autorelease(coir_program_new(l_runtime(L), (coir_shader){0}, (coir_shader){0})));
}

// (program, vertex text, its name, fragment text, its name). With OpenGL loaded, a fault shows at once.
static int l_set_shaders(lua_State *L) {
  coir_program *program = program_at(L, 1);
  coir_shader vertex = {opt_string(L, 2), opt_string(L, 3)}, fragment = {opt_string(L, 4), opt_string(L, 5)};
  if (coir_has_renderer(l_runtime(L))) {
    const coir_render_calls *renderer = l_renderer(L);
    coir_program *trial = coir_autorelease(coir_program_new(l_runtime(L), vertex, fragment));
    if (!trial || !renderer->compile(trial)) return coir_lua_fail(L);
  }
  return coir_lua_return_self(L, coir_program_set_shaders(program, vertex, fragment));
}

// And then their names.
static int l_texts(lua_State *L) {
  for (coir_shader_kind kind = 0; kind < 2; kind++) lua_pushstring(L, coir_program_shader(program_at(L, 1), kind).text);
  for (coir_shader_kind kind = 0; kind < 2; kind++) lua_pushstring(L, coir_program_shader(program_at(L, 1), kind).name);
  return 4;
}

// Loads OpenGL, and gives the failure if there is one.
static int l_compile(lua_State *L) {
  const coir_render_calls *renderer = l_renderer(L);
  lua_pushstring(L, renderer->compile(program_at(L, 1)) ? NULL : coir_runtime_error(l_runtime(L)));
  return 1;
}

static int l_shared(lua_State *L) { return coir_lua_return(L, coir_program_shared_shading(program_at(L, 1))); }

// Shadings

static int l_shading_create(lua_State *L) {
  return coir_lua_return(L, coir_autorelease(coir_shading_new(program_at(L, 2))));
}
static int l_shading_clone(lua_State *L) {
  return coir_lua_return(L, coir_autorelease(coir_shading_clone(shading_at(L, 1))));
}
static int l_shading_get_program(lua_State *L) { return l_push_object(L, coir_shading_program(shading_at(L, 1))); }

// Whether it is the shading that stands for having none.
static int l_is_plain(lua_State *L) {
  const coir_shading *shading = shading_at(L, 1);
  coir_program *program = coir_shading_program(shading);
  for (coir_shader_kind kind = 0; kind < 2; kind++)
    if (coir_program_shader(program, kind).text) return l_push_boolean(L, false);
  const coir_shading *shared = coir_program_shared_shading(program);
  return shared ? l_push_boolean(L, shading == shared) : coir_lua_fail(L);
}

static int l_set_program(lua_State *L) {
  coir_shading_set_program(shading_at(L, 1), program_at(L, 2));
  return l_self(L);
}

// Uniforms

// Replaces a location at index 2 with its name, if the program's declarations have been read and have it.
static bool name_location(lua_State *L, const coir_shading *shading) {
  int top = lua_gettop(L);
  l_push_object(L, coir_shading_program(shading));
  bool is_known = lua_isinteger(L, 2) && lua_getfield(L, -1, "__uniform") == LUA_TTABLE &&
                  lua_rawgeti(L, -1, (lua_Integer)((lua_Unsigned)lua_tointeger(L, 2) + 1)) == LUA_TTABLE &&
                  lua_getfield(L, -1, "name") == LUA_TSTRING;
  if (is_known) lua_copy(L, -1, 2);
  lua_settop(L, top);
  return is_known;
}

// The name of the uniform at index 2, where it is left, or NULL for none. A location, or the name of an array's first
// element, is for the shading's `_nameOf` to make out.
static const char *uniform_given(lua_State *L) {
  const coir_shading *shading = shading_at(L, 1);
  const char *name = l_type(L, 2) == LUA_TSTRING || name_location(L, shading) ? coir_lua_check_string(L, 2) : "]";
  if (!*name || name[strlen(name) - 1] != ']') return name;
  if (lua_gettop(L) < 2) lua_pushnil(L);
  lua_getfield(L, 1, "_nameOf");
  lua_pushvalue(L, 1);
  lua_pushvalue(L, 2);
  lua_call(L, 2, 1);
  lua_replace(L, 2);
  return opt_string(L, 2);
}

static int set_uniform(lua_State *L, const double *numbers, int first, int count) {
  float values[MAX_NUMBERS];
  const char *name = uniform_given(L);
  if (!name) return l_self(L);
  if (count > MAX_NUMBERS) coir_lua_error(L, "a uniform has at most %d numbers", MAX_NUMBERS);
  for (int i = 0; i < count; i++)
    values[i] = (float)coir_clamp(numbers ? numbers[i] : coir_lua_check_number(L, first + i), -3e38, 3e38);
  return coir_lua_return_self(L, coir_shading_set(shading_at(L, 1), name, values, (uint32_t)count));
}

// (shading, uniform, number...)
static int l_set_numbers(lua_State *L) { return set_uniform(L, NULL, 3, lua_gettop(L) - 2); }
static int l_shading_set_float(lua_State *L) { return set_uniform(L, NULL, 3, 1); }

static int l_shading_set_int(lua_State *L) {
  double value = l_type(L, 3) == LUA_TBOOLEAN ? lua_toboolean(L, 3) : trunc(coir_lua_check_number(L, 3));
  return set_uniform(L, &value, 0, 1);
}

// (shading, uniform, list)
static int l_shading_set_list(lua_State *L) {
  if (!lua_istable(L, 3)) coir_lua_error(L, "the values must be a list, not %s", luaL_typename(L, 3));
  if (lua_rawlen(L, 3) > MAX_NUMBERS) coir_lua_error(L, "a uniform has at most %d numbers", MAX_NUMBERS);
  int count = (int)lua_rawlen(L, 3);
  lua_settop(L, 3);
  luaL_checkstack(L, count + LUA_MINSTACK, NULL);
  for (int i = 1; i <= count; i++) lua_rawgeti(L, 3, i);
  return set_uniform(L, NULL, 4, count);
}

// A vector, a colour, a size or a list.
static void read_parts(lua_State *L, int index, int width, double parts[4]) {
  static const char *const NAMES[][3] = {{"x", "r", "width"}, {"y", "g", "height"}, {"z", "b"}, {"w", "a"}};
  if (!lua_istable(L, index)) coir_lua_error(L, "the value must be a vector, not %s", luaL_typename(L, index));
  for (int i = 0, top = lua_gettop(L); i < width; i++, lua_settop(L, top)) {
    bool is_found = false;
    for (int j = 0; !is_found && j < 3 && NAMES[i][j]; j++) is_found = lua_getfield(L, index, NAMES[i][j]) != LUA_TNIL;
    parts[i] = is_found || lua_geti(L, index, i + 1) != LUA_TNIL ? coir_lua_check_number(L, lua_gettop(L)) : 0;
  }
}

static COIR_ALWAYS_INLINE int set_vector(lua_State *L, l_shape shape) {
  double parts[L_MAX_FIELDS] = {0};
  if (!l_peek_shape(L, 3, shape, NAN, parts)) read_parts(L, 3, L_SHAPES[shape].count, parts);
  return set_uniform(L, parts, 0, L_SHAPES[shape].count);
}

static int l_shading_set_vec2(lua_State *L) { return set_vector(L, L_POINT_SHAPE); }
static int l_shading_set_vec3(lua_State *L) { return set_vector(L, L_VECTOR_SHAPE); }
static int l_shading_set_vec4(lua_State *L) { return set_vector(L, L_VEC4_SHAPE); }

// (vector) gives four numbers.
static int l_parts_of(lua_State *L) {
  double parts[4];
  read_parts(L, 1, 4, parts);
  for (int i = 0; i < 4; i++) lua_pushnumber(L, parts[i]);
  return 4;
}

static int l_set_texture(lua_State *L) {
  const char *name = uniform_given(L);
  if (!name) return l_self(L);
  coir_texture *texture = l_check_texture(L, 3);
  return coir_lua_return_self(L, coir_shading_set_texture(shading_at(L, 1), name, texture));
}

// The cache

static int l_cache_get_instance(lua_State *L) {
  return coir_lua_return(L, coir_singleton(l_runtime(L), &coir_program_cache_type));
}
static int l_cache_destroy_instance(lua_State *L) { return coir_program_cache_clear(l_runtime(L)), 0; }

static int l_cache_get(lua_State *L) {
  coir_program *program = NULL;
  const char *name = coir_lua_check_string(L, 2);
  return coir_program_cache_get(l_runtime(L), name, &program) ? l_push_object(L, program) : coir_lua_fail(L);
}

static int l_cache_add(lua_State *L) {
  coir_program *program = lua_isnil(L, 2) ? NULL : program_at(L, 2);
  return coir_lua_return_self(L, coir_program_cache_set(l_runtime(L), coir_lua_check_string(L, 3), program));
}

// Nodes

static int l_node_shading(lua_State *L) {
  const coir_node *node = l_check(L, 1, &coir_node_type);
  const coir_node_behaviour *behaviour = node->object.class_->behaviour;
  coir_lua_push(L, coir_node_shading(node));
  lua_pushboolean(L, behaviour && behaviour->draw);
  return 2;
}

static int l_node_set_shading(lua_State *L) {
  coir_node *node = l_check(L, 1, &coir_node_type);
  return coir_lua_return_self(L, coir_node_set_shading(node, lua_isnoneornil(L, 2) ? NULL : shading_at(L, 2)));
}

static int l_node_set_grey(lua_State *L) {
  coir_node *node = l_check(L, 1, &coir_node_type);
  return coir_lua_return_self(L, coir_node_set_grey(node, coir_lua_check_int(L, 2) == 1));
}

int luaopen_coir_programs_native(lua_State *L) {
  static const luaL_Reg shading[] = {{"create", l_shading_create},
                                     {"clone", l_shading_clone},
                                     {"getGLProgram", l_shading_get_program},
                                     {"setUniformFloat", l_shading_set_float},
                                     {"setUniformInt", l_shading_set_int},
                                     {"setUniformMat4", l_shading_set_list},
                                     {"setUniformVec2", l_shading_set_vec2},
                                     {"setUniformVec3", l_shading_set_vec3},
                                     {"setUniformVec4", l_shading_set_vec4},
                                     {NULL, NULL}};
  static const luaL_Reg cache[] = {{"getInstance", l_cache_get_instance},
                                   {"destroyInstance", l_cache_destroy_instance},
                                   {"getGLProgram", l_cache_get},
                                   {"addGLProgram", l_cache_add},
                                   {NULL, NULL}};
  static const luaL_Reg functions[] = {{"newProgram", l_new_program},
                                       {"setShaders", l_set_shaders},
                                       {"texts", l_texts},
                                       {"compile", l_compile},
                                       {"shared", l_shared},
                                       {"isPlain", l_is_plain},
                                       {"setProgram", l_set_program},
                                       {"setUniform", l_set_numbers},
                                       {"partsOf", l_parts_of},
                                       {"setUniformTexture", l_set_texture},
                                       {"shading", l_node_shading},
                                       {"setState", l_node_set_grey},
                                       {"setGLProgramState", l_node_set_shading},
                                       {NULL, NULL}};
  l_bind(L, &coir_program_type, NULL);
  l_bind(L, &coir_shading_type, shading);
  l_bind(L, &coir_program_cache_type, cache);
  return l_push_functions(L, "", functions);
}
