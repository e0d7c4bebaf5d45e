// Opening the library, and the values and properties that its classes have in common.
#include "physics.h"

double l_physics_check_number(lua_State *L, int index) {
  int is_number = 0;
  double number = lua_tonumberx(L, index, &is_number);
  if (!is_number) coir_lua_type_error(L, index, "a number");
  return number;
}

coir_point l_physics_opt_point(lua_State *L, int index) {
  return lua_isnoneornil(L, index) ? (coir_point){0} : coir_lua_check_point(L, index);
}

coir_point l_physics_check_value(lua_State *L, int index, coir_physics_property property) {
  switch (coir_physics_unit_of(property)) {
  case COIR_PHYSICS_POINT: return coir_lua_check_point(L, index);
  case COIR_PHYSICS_FLAG: return (coir_point){coir_lua_check_bool(L, index), 0};
  default: return (coir_point){l_physics_check_number(L, index), 0};
  }
}

// As a tag or a group is kept: 32 bits, which may be given with or without a sign.
int l_physics_check_tag(lua_State *L, int index) {
  double number = coir_lua_check_number(L, index);
  return number > INT32_MAX && number <= UINT32_MAX ? (int)(uint32_t)number : coir_lua_check_int(L, index);
}

int l_physics_push(lua_State *L, void *object) {
  coir_lua_push(L, object);
  return 1;
}

int l_physics_push_point(lua_State *L, coir_point point) {
  coir_lua_push_point(L, point);
  return 1;
}

int l_physics_push_number(lua_State *L, double number) {
  lua_pushnumber(L, number);
  return 1;
}

int l_physics_push_value(lua_State *L, const void *object, coir_physics_property property) {
  coir_point value = coir_physics_get(object, property);
  switch (coir_physics_unit_of(property)) {
  case COIR_PHYSICS_POINT: coir_lua_push_point(L, value); break;
  case COIR_PHYSICS_FLAG: lua_pushboolean(L, value.x != 0); break;
  case COIR_PHYSICS_WHOLE: lua_pushinteger(L, (lua_Integer)value.x); break;
  default: lua_pushnumber(L, value.x);
  }
  return 1;
}

int l_physics_return_list(lua_State *L, coir_array *list) {
  lua_createtable(L, list ? (int)coir_array_count(list) : 0, 0);
  if (!list) return 1;
  lua_Integer count = 0;
  for (size_t i = 0; i < coir_array_count(list); i++) {
    coir_lua_push(L, coir_array_get(list, i));
    if (lua_isnil(L, -1))
      lua_pop(L, 1);
    else
      lua_rawseti(L, -2, ++count);
  }
  coir_array_clear(list);
  return 1;
}

// A body has some of its shapes' properties.
static void *check_owner(lua_State *L, coir_physics_property property) {
  bool is_shared = property >= COIR_SHAPE_CATEGORY && property <= COIR_SHAPE_GROUP;
  void *body = is_shared ? coir_lua_test(L, 1, &coir_body_type) : NULL;
  return body ? body : coir_lua_check(L, 1, coir_physics_owner_of(property));
}

static int l_get(lua_State *L) {
  coir_physics_property property = ((const l_physics_property *)coir_lua_row(L))->property;
  return l_physics_push_value(L, check_owner(L, property), property);
}

static int l_set(lua_State *L) {
  coir_physics_property property = ((const l_physics_property *)coir_lua_row(L))->property;
  void *owner = check_owner(L, property);
  return coir_lua_return_self(L, coir_physics_set(owner, property, l_physics_check_value(L, 2, property)));
}

void l_physics_bind_row(lua_State *L, const coir_type *type, const char *name, lua_CFunction function,
                        const void *row) {
  coir_lua_push_class(L, type);
  coir_lua_push_function(L, lua_pushfstring(L, "%s:%s", type->name, name), function, row);
  lua_setfield(L, -3, name);
  lua_pop(L, 2);
}

void l_physics_bind(lua_State *L, const coir_type *type, const luaL_Reg *methods,
                    const l_physics_property *properties) {
  coir_lua_bind(L, &(coir_lua_class){.type = type, .methods = methods});
  for (const l_physics_property *row = properties; row && (row->getter || row->setter); row++) {
    if (row->getter) l_physics_bind_row(L, type, row->getter, l_get, row);
    if (row->setter) l_physics_bind_row(L, type, row->setter, l_set, row);
  }
}

COIR_API int luaopen_coir_physics_native(lua_State *L);

int luaopen_coir_physics_native(lua_State *L) {
  l_open_physics_body(L);
  l_open_physics_shapes(L);
  l_open_physics_joints(L);
  l_open_physics_contacts(L);
  l_open_physics_world(L);
  lua_newtable(L);
  l_push_physics_node_methods(L);
  lua_setfield(L, -2, "Node");
  l_push_physics_scene_methods(L);
  lua_setfield(L, -2, "Scene");
  return 1;
}
