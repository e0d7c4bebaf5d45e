// What needs C of ccs.Bone and ccs.Skin.
#include "armature.h"

#include "bindings/core/node.h"
#include "bindings/effects/vectors.h"
#include "coir/sprite.h"

static coir_node *self(lua_State *L) { return l_check(L, 1, &coir_bone_type); }

static int l_bone_create(lua_State *L) {
  const char *name = lua_isnoneornil(L, 2) ? "" : coir_lua_check_string(L, 2);
  coir_node *bone = coir_bone_create_as(l_static(L), &coir_bone_type);
  return coir_lua_return(L, bone && coir_node_set_name(bone, name) ? bone : NULL);
}

static int l_bone_get_armature(lua_State *L) { return l_push_object(L, coir_bone_armature(self(L))); }
static int l_bone_get_parent_bone(lua_State *L) { return l_push_object(L, coir_bone_parent(self(L))); }
static int l_bone_get_child_armature(lua_State *L) { return l_push_object(L, coir_bone_inner_armature(self(L))); }
static int l_bone_get_local_z_order(lua_State *L) { return l_push_integer(L, coir_bone_get_pose(self(L)).z_order); }
static int l_bone_stays(lua_State *L) { return l_push_boolean(L, *coir_bone_stays(self(L))); }

static int l_bone_set_parent_bone(lua_State *L) {
  coir_node *bone = self(L), *parent = lua_isnoneornil(L, 2) ? NULL : l_check(L, 2, &coir_bone_type);
  return coir_lua_return_self(L, coir_bone_set_parent(bone, parent));
}

static int l_bone_set_stays(lua_State *L) {
  *coir_bone_stays(self(L)) = coir_lua_check_bool(L, 2);
  return l_self(L);
}

static bool follows(coir_node *node, const coir_node *bone) {
  return coir_is_a(node, &coir_bone_type) && coir_bone_parent(node) == bone;
}

static int l_bone_get_children_count(lua_State *L) {
  coir_node *bone = self(L), *armature = coir_bone_armature(bone);
  lua_Integer count = 0;
  for (size_t i = 0; armature && i < coir_node_child_count(armature); i++)
    count += follows(coir_node_children(armature)[i], bone);
  return l_push_integer(L, count);
}

// A finalizer may change the children while their handles are made.
static int l_bone_get_children(lua_State *L) {
  coir_node *bone = self(L), *armature = coir_bone_armature(bone);
  l_push_object(L, armature);
  lua_newtable(L);
  lua_Integer count = 0;
  for (size_t i = 0; !lua_isnil(L, -2) && i < coir_node_child_count(armature); i++) {
    coir_node *other = coir_node_children(armature)[i];
    if (!follows(other, bone)) continue;
    l_push_object(L, other);
    if (lua_isnil(L, -1))
      lua_pop(L, 1);
    else
      lua_rawseti(L, -2, ++count);
  }
  return 1;
}

// Both come after the key that is in force.
static int l_bone_set_blend_func(lua_State *L) {
  coir_node *bone = self(L);
  coir_blend blend = l_check_blend(L);
  coir_bone_get_pose(bone);
  coir_node_set_blend(bone, blend);
  return l_self(L);
}

static int l_bone_get_blend_func(lua_State *L) {
  coir_bone_get_pose(self(L));
  return l_push_blend(L, coir_node_blend(self(L)));
}

static int l_bone_get_node_to_armature_transform(lua_State *L) {
  return l_push_matrix(L, coir_matrix_of(coir_bone_get_pose(self(L)).transform));
}

static int l_bone_get_world_info(lua_State *L) {
  static const char *const NAMES[] = {"x", "y", "scaleX", "scaleY", "skewX", "skewY", "r", "g", "b", "a"};
  coir_bone_pose pose = coir_bone_get_pose(self(L));
  coir_placing at = pose.placing;
  l_push_numbers(L, NAMES,
                 (double[]){at.x, at.y, at.scale_x, at.scale_y, at.skew_x, at.skew_y, pose.color.r, pose.color.g,
                            pose.color.b, pose.color.a},
                 sizeof NAMES / sizeof *NAMES);
  return 1;
}

// To and from the world. A bone's own position is only an offset, so the methods of cc.Node would not do.

static coir_transform stage_transform(lua_State *L, coir_node *bone, bool inverted) {
  const coir_node *stage = coir_bone_stage(bone);
  const l_state *state = l_state_here(L);
  coir_transform transform = {1, 0, 0, 1, 0, 0};
  if (!stage || (state->find_deep_transform && state->find_deep_transform(stage, NULL, inverted, &transform)))
    return transform;
  return inverted ? coir_transform_invert(coir_node_to_world(stage)) : coir_node_to_world(stage);
}

coir_point l_point_for_bone(lua_State *L, coir_node *bone, coir_point point) {
  return coir_transform_point(stage_transform(L, bone, true), point);
}

typedef struct conversion {
  const char *name;
  lua_CFunction function;
  bool inverted;
} conversion;

static bool is_inverted(lua_State *L) { return ((const conversion *)coir_lua_row(L))->inverted; }

static coir_transform world_transform(lua_State *L) {
  coir_transform own = coir_bone_get_pose(self(L)).transform, stage = stage_transform(L, self(L), is_inverted(L));
  return is_inverted(L) ? coir_transform_concat(stage, coir_transform_invert(own)) : coir_transform_concat(own, stage);
}

static int l_bone_convert(lua_State *L) {
  coir_point point = coir_lua_check_point(L, 2);
  return l_push_point(L, coir_transform_point(world_transform(L), point));
}

static int l_bone_get_transform(lua_State *L) { return l_push_transform(L, world_transform(L)); }

static int l_bone_get_matrix(lua_State *L) {
  const coir_node *stage = coir_bone_stage(self(L));
  coir_matrix matrix = coir_matrix_of(coir_bone_get_pose(self(L)).transform);
  coir_matrix outer = stage ? coir_node_matrix_to(stage, NULL) : coir_matrix_of((coir_transform){1, 0, 0, 1, 0, 0});
  matrix = coir_matrix_concat(&matrix, &outer);
  return l_push_matrix(L, is_inverted(L) ? coir_matrix_invert(&matrix) : matrix);
}

static const conversion CONVERSIONS[] = {{"convertToWorldSpace", l_bone_convert, false},
                                         {"convertToWorldSpaceAR", l_bone_convert, false},
                                         {"convertToNodeSpace", l_bone_convert, true},
                                         {"convertToNodeSpaceAR", l_bone_convert, true},
                                         {"getNodeToWorldAffineTransform", l_bone_get_transform, false},
                                         {"getWorldToNodeAffineTransform", l_bone_get_transform, true},
                                         {"getNodeToWorldTransform", l_bone_get_matrix, false},
                                         {"getWorldToNodeTransform", l_bone_get_matrix, true}};

// Displays

static int l_bone_get_display_render_node(lua_State *L) {
  coir_node *display = NULL;
  return coir_bone_display(self(L), &display) ? l_push_object(L, display) : coir_lua_fail(L);
}

static int l_bone_remove_display(lua_State *L) {
  coir_node *bone = self(L);
  return coir_lua_return_self(L, coir_bone_remove_display(bone, coir_lua_check_int(L, 2)));
}

static int l_bone_change_display_with_index(lua_State *L) {
  coir_node *bone = self(L);
  int index = coir_lua_check_int(L, 2);
  return coir_lua_return_self(L, coir_bone_show(bone, index, coir_lua_opt_bool(L, 3, false)));
}

static int l_bone_change_display_with_name(lua_State *L) {
  coir_node *bone = self(L);
  bool forced = coir_lua_opt_bool(L, 3, false);
  int32_t index = coir_bone_find_display(bone, coir_lua_check_string(L, 2));
  return coir_lua_return_self(L, index < 0 || coir_bone_show(bone, index, forced));
}

// For coir.skeletons.studio.bone

static int l_add_display(lua_State *L) {
  coir_node *bone = self(L), *display = l_node(L, 2);
  return coir_lua_return_self(L, coir_bone_add_display(bone, display, coir_lua_check_int(L, 3)));
}

static int l_mount(lua_State *L) { return coir_lua_return(L, coir_bone_mount(self(L))); }
static int l_bone_of(lua_State *L) { return l_push_object(L, coir_bone_of_display(l_node(L, 1))); }

// Gives the index, and whether it is forced.
static int l_shown(lua_State *L) {
  coir_bone_pose pose = coir_bone_get_pose(self(L));
  lua_pushinteger(L, pose.display);
  lua_pushboolean(L, pose.is_forced);
  return 2;
}

// (bone [, hidden])
static int l_hidden(lua_State *L) {
  bool *hidden = coir_bone_is_hidden(self(L));
  if (lua_isboolean(L, 2)) *hidden = lua_toboolean(L, 2);
  return l_push_boolean(L, *hidden);
}

// In the space of the armature that shows it, if one does.
static int l_display_box(lua_State *L) {
  const coir_node *display = l_node(L, 1);
  coir_node *bone = coir_bone_of_display(display);
  coir_transform transform = coir_node_to_parent(display);
  if (bone) transform = coir_transform_concat(transform, coir_bone_get_pose(bone).transform);
  coir_rect own = {0, 0, coir_node_get(display, COIR_WIDTH), coir_node_get(display, COIR_HEIGHT)};
  return l_push_rect(L, coir_transform_rect(transform, own));
}

static int l_bounds(lua_State *L) { return l_push_rect(L, coir_bone_bounds(self(L))); }

// (bone, point) or (bone, x, y), in the world
static int l_covers(lua_State *L) {
  coir_node *bone = self(L);
  coir_point point = lua_toboolean(L, 3) ? (coir_point){coir_lua_check_number(L, 2), coir_lua_check_number(L, 3)}
                                         : coir_lua_check_point(L, 2);
  return l_push_boolean(L, coir_bone_covers(bone, l_point_for_bone(L, bone, point)));
}

static int l_new_skin(lua_State *L) { return coir_lua_return(L, coir_sprite_create_as(l_runtime(L), &coir_skin_type)); }

void l_open_bone(lua_State *L) {
  static const luaL_Reg METHODS[] = {{"create", l_bone_create},
                                     {"getArmature", l_bone_get_armature},
                                     {"getParentBone", l_bone_get_parent_bone},
                                     {"getChildren", l_bone_get_children},
                                     {"getChildrenCount", l_bone_get_children_count},
                                     {"setParentBone", l_bone_set_parent_bone},
                                     {"getChildArmature", l_bone_get_child_armature},
                                     {"getLocalZOrder", l_bone_get_local_z_order},
                                     {"setIgnoreMovementBoneData", l_bone_set_stays},
                                     {"isIgnoreMovementBoneData", l_bone_stays},
                                     {"getIgnoreMovementBoneData", l_bone_stays},
                                     {"setBlendFunc", l_bone_set_blend_func},
                                     {"getBlendFunc", l_bone_get_blend_func},
                                     {"getNodeToArmatureTransform", l_bone_get_node_to_armature_transform},
                                     {"getWorldInfo", l_bone_get_world_info},
                                     {"getDisplayRenderNode", l_bone_get_display_render_node},
                                     {"removeDisplay", l_bone_remove_display},
                                     {"changeDisplayWithIndex", l_bone_change_display_with_index},
                                     {"changeDisplayByIndex", l_bone_change_display_with_index},
                                     {"changeDisplayWithName", l_bone_change_display_with_name},
                                     {0}};
  static const luaL_Reg FUNCTIONS[] = {{"putDisplay", l_add_display}, {"mount", l_mount},
                                       {"boneOf", l_bone_of},         {"shown", l_shown},
                                       {"hidden", l_hidden},          {"displayBox", l_display_box},
                                       {"bounds", l_bounds},          {"covers", l_covers},
                                       {"newSkin", l_new_skin},       {0}};
  l_bind_node(L, &coir_bone_type, METHODS, coir_bone_create_as);
  for (const conversion *row = CONVERSIONS; row < CONVERSIONS + sizeof CONVERSIONS / sizeof *CONVERSIONS; row++)
    l_bind_row(L, &coir_bone_type, row->name, row->function, row);
  l_bind_node(L, &coir_skin_type, NULL, coir_sprite_create_as);
  coir_lua_set_functions(L, "ccs.Bone:", FUNCTIONS);
}
