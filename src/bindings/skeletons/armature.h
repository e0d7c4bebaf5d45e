// What the bindings of armatures share.
#ifndef COIR_BINDINGS_SKELETONS_ARMATURE_H
#define COIR_BINDINGS_SKELETONS_ARMATURE_H

#include "bindings/assets/resources.h"
#include "coir/armature.h"

static inline coir_armature_data *l_armature_data(lua_State *L, int index) {
  return l_check(L, index, &coir_armature_data_type);
}

// Each binds its class. Those that are given the opener's table, on top of the stack, add their functions to it.
void l_open_armature_data(lua_State *L);
void l_open_animator(lua_State *L);
// From the world to the space that the bone is posed in.
coir_point l_point_for_bone(lua_State *L, coir_node *bone, coir_point point);
void l_open_bone(lua_State *L);

#endif
