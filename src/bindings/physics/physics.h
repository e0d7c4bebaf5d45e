// What the bindings of physics share.
#ifndef COIR_BINDINGS_PHYSICS_PHYSICS_H
#define COIR_BINDINGS_PHYSICS_PHYSICS_H

#include "coir/lua.h"
#include "coir/physics.h"

// A getter and a setter. Either name may be NULL.
typedef struct l_physics_property {
  const char *getter, *setter;
  coir_physics_property property;
} l_physics_property;

// Adds the methods, and the rows up to one that has no names, to a class. Either may be NULL.
void l_physics_bind(lua_State *L, const coir_type *type, const luaL_Reg *methods, const l_physics_property *properties);
void l_physics_bind_row(lua_State *L, const coir_type *type, const char *name, lua_CFunction function, const void *row);

// Any number, so that the module can take an infinite one or say what is wrong with it.
double l_physics_check_number(lua_State *L, int index);
coir_point l_physics_opt_point(lua_State *L, int index);
coir_point l_physics_check_value(lua_State *L, int index, coir_physics_property property);
int l_physics_check_tag(lua_State *L, int index);

int l_physics_push_value(lua_State *L, const void *object, coir_physics_property property);
int l_physics_push(lua_State *L, void *object);
int l_physics_push_point(lua_State *L, coir_point point);
int l_physics_push_number(lua_State *L, double number);
// Pushes the items as a table and empties the array. NULL has none.
int l_physics_return_list(lua_State *L, coir_array *list);

void l_open_physics_shapes(lua_State *L);
void l_open_physics_body(lua_State *L);
void l_open_physics_joints(lua_State *L);
void l_open_physics_contacts(lua_State *L);
void l_open_physics_world(lua_State *L);
// These push a table of the methods that the class gains.
void l_push_physics_node_methods(lua_State *L);
void l_push_physics_scene_methods(lua_State *L);

#endif
