// What needs C of ccs.Armature; coir.skeletons.studio.armature has the rest.
#include "armature.h"

#include <string.h>

static coir_node *self(lua_State *L) { return l_check(L, 1, &coir_armature_type); }

static int l_armature_get_animation(lua_State *L) { return l_push_object(L, coir_armature_animator(self(L))); }
static int l_armature_get_data(lua_State *L) { return l_push_object(L, coir_armature_get_data(self(L))); }
static int l_armature_get_parent_bone(lua_State *L) { return l_push_object(L, coir_armature_host(self(L))); }

static int l_armature_get_bone(lua_State *L) {
  coir_node *armature = self(L);
  const char *name = coir_lua_check_string(L, 2);
  coir_node *found = coir_node_child_by_name(armature, name);
  // Another child may have the name too.
  for (size_t i = 0; found && !coir_is_a(found, &coir_bone_type); i++) {
    coir_node *child = i < coir_node_child_count(armature) ? coir_node_children(armature)[i] : NULL;
    if (!child || strcmp(coir_node_name(child), name) == 0) found = child;
  }
  return l_push_object(L, found);
}

// NULL for any other child.
static coir_node *bone_at(coir_node *armature, size_t index) {
  coir_node *child = coir_node_children(armature)[index];
  return coir_is_a(child, &coir_bone_type) ? child : NULL;
}

static int l_armature_get_bone_dic(lua_State *L) {
  coir_node *armature = self(L);
  lua_createtable(L, 0, (int)coir_node_child_count(armature));
  for (size_t i = 0; i < coir_node_child_count(armature); i++) {
    coir_node *bone = bone_at(armature, i);
    l_push_object(L, bone);
    if (lua_isnil(L, -1))
      lua_pop(L, 1);
    else
      lua_setfield(L, -2, coir_node_name(bone));
  }
  return 1;
}

static int l_armature_get_bone_at_point(lua_State *L) {
  coir_node *armature = self(L), *found = NULL;
  coir_point world = {coir_lua_check_number(L, 2), coir_lua_check_number(L, 3)}, point = {NAN, NAN};
  int32_t highest = INT32_MIN;
  for (size_t i = 0; i < coir_node_child_count(armature); i++) {
    coir_node *bone = bone_at(armature, i);
    if (bone && isnan(point.x)) point = l_point_for_bone(L, bone, world);
    if (!bone || !coir_bone_covers(bone, point)) continue;
    int32_t z_order = coir_bone_get_pose(bone).z_order;
    if (z_order >= highest) found = bone, highest = z_order;
  }
  return l_push_object(L, found);
}

static void set_paused(coir_node *armature, bool paused, int depth) {
  (paused ? coir_node_pause : coir_node_resume)(armature, COIR_EVERYTHING);
  for (size_t i = 0; depth < COIR_MAX_ARMATURE_NESTING && i < coir_node_child_count(armature); i++) {
    coir_node *bone = bone_at(armature, i), *inner = bone ? coir_bone_inner_armature(bone) : NULL;
    if (inner) set_paused(inner, paused, depth + 1);
  }
}

static int l_armature_pause(lua_State *L) { return set_paused(self(L), true, 0), l_self(L); }
static int l_armature_resume(lua_State *L) { return set_paused(self(L), false, 0), l_self(L); }

static int l_armature_get_bounding_box(lua_State *L) {
  coir_node *armature = self(L);
  coir_rect bounds = coir_armature_bounds(armature);
  return l_push_rect(L, coir_armature_host(armature) ? bounds
                                                     : coir_transform_rect(coir_node_to_parent(armature), bounds));
}

static int l_armature_update_offset_point(lua_State *L) {
  coir_armature_fit(self(L));
  return l_self(L);
}

static int l_armature_get_offset_points(lua_State *L) {
  return l_push_point(L, coir_armature_get_box(self(L))->origin);
}

static coir_point anchor_of(coir_node *armature) {
  coir_point bias = coir_armature_get_box(armature)->anchor_bias;
  return (coir_point){coir_node_get(armature, COIR_ANCHOR_X) + bias.x, coir_node_get(armature, COIR_ANCHOR_Y) + bias.y};
}

static coir_size size_of(const coir_node *node) {
  return (coir_size){coir_node_get(node, COIR_WIDTH), coir_node_get(node, COIR_HEIGHT)};
}

static void set_anchor(coir_node *armature, coir_point anchor, coir_point bias) {
  coir_armature_get_box(armature)->anchor_bias = bias;
  coir_node_set_pair(armature, COIR_ANCHOR_X, anchor.x - bias.x, anchor.y - bias.y);
}

static int l_armature_get_anchor_point(lua_State *L) { return l_push_point(L, anchor_of(self(L))); }

static int l_armature_get_anchor_point_in_points(lua_State *L) {
  coir_point anchor = anchor_of(self(L));
  coir_size size = size_of(self(L));
  return l_push_point(L, (coir_point){anchor.x * size.width, anchor.y * size.height});
}

static int l_armature_set_anchor_point(lua_State *L) {
  coir_node *armature = self(L);
  coir_point anchor = lua_istable(L, 2) ? coir_lua_check_point(L, 2)
                                        : (coir_point){coir_lua_check_number(L, 2), coir_lua_check_number(L, 3)};
  coir_point origin = coir_armature_get_box(armature)->origin;
  coir_size size = size_of(armature);
  coir_point bias = {origin.x / size.width, origin.y / size.height};
  set_anchor(armature, anchor, isfinite(bias.x + bias.y) ? bias : (coir_point){0, 0});
  return l_self(L);
}

// As in cocos2d-x, a box of another size has its corner at the origin.
static int l_armature_set_content_size(lua_State *L) {
  coir_node *armature = self(L);
  coir_size size = lua_istable(L, 2) ? coir_lua_check_size(L, 2)
                                     : (coir_size){coir_lua_check_number(L, 2), coir_lua_check_number(L, 3)};
  if (size.width == size_of(armature).width && size.height == size_of(armature).height) return l_self(L);
  set_anchor(armature, anchor_of(armature), (coir_point){0, 0});
  coir_node_set_pair(armature, COIR_WIDTH, size.width, size.height);
  return l_self(L);
}

static int l_new_armature(lua_State *L) {
  return coir_lua_return(L, coir_armature_create_as(l_runtime(L), &coir_armature_type));
}

static int l_set_data(lua_State *L) {
  coir_node *armature = self(L);
  return coir_lua_return_self(L, coir_armature_set_data(armature, l_armature_data(L, 2)));
}

int luaopen_coir_armature_native(lua_State *L) {
  static const luaL_Reg METHODS[] = {{"getAnimation", l_armature_get_animation},
                                     {"getArmatureData", l_armature_get_data},
                                     {"getParentBone", l_armature_get_parent_bone},
                                     {"getBone", l_armature_get_bone},
                                     {"getBoneDic", l_armature_get_bone_dic},
                                     {"getBoneAtPoint", l_armature_get_bone_at_point},
                                     {"pause", l_armature_pause},
                                     {"resume", l_armature_resume},
                                     {"getBoundingBox", l_armature_get_bounding_box},
                                     {"updateOffsetPoint", l_armature_update_offset_point},
                                     {"getOffsetPoints", l_armature_get_offset_points},
                                     {"getAnchorPoint", l_armature_get_anchor_point},
                                     {"getAnchorPointInPoints", l_armature_get_anchor_point_in_points},
                                     {"setAnchorPoint", l_armature_set_anchor_point},
                                     {"setContentSize", l_armature_set_content_size},
                                     {0}};
  static const luaL_Reg FUNCTIONS[] = {{"newArmature", l_new_armature}, {"setData", l_set_data}, {0}};
  l_bind_node(L, &coir_armature_type, METHODS, coir_armature_create_as);
  l_bind_blending(L, &coir_armature_type);
  l_open_animator(L);
  l_push_functions(L, "ccs.Armature:", FUNCTIONS);
  l_open_armature_data(L);
  l_open_bone(L);
  return 1;
}
