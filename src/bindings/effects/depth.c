// What this module adds to nodes and to the kernel's moves and rotations.
#include "coir/action_kinds.h"
#include "coir/events.h"
#include "vectors.h"

static coir_node *node_of(lua_State *L) { return l_check(L, 1, &coir_node_type); }

static coir_appearance *appearance_of(lua_State *L, coir_node *node) {
  coir_node_catch_up(node);
  coir_appearance *appearance = coir_node_appearance(node);
  if (!appearance) coir_lua_fail(L);
  return appearance;
}

static const coir_appearance *look_at(const coir_node *node) {
  static const coir_appearance plain = {0};
  coir_node_catch_up(node);
  const coir_appearance *appearance = coir_node_appearance_if_made(node);
  return appearance ? appearance : &plain;
}

// A node that stays in the plane is given no appearance.
static void set_z(lua_State *L, coir_node *node, double z) {
  if (z != look_at(node)->z) appearance_of(L, node)->z = z;
}

static int l_node_get_position_z(lua_State *L) { return l_push_number(L, look_at(node_of(L))->z); }

static int l_node_set_position_z(lua_State *L) {
  coir_node *node = node_of(L);
  set_z(L, node, coir_lua_check_number(L, 2));
  return l_self(L);
}

static int l_node_get_position_3d(lua_State *L) {
  const coir_node *node = node_of(L);
  return l_push_vec3(L, (coir_vec3){coir_node_get(node, COIR_X), coir_node_get(node, COIR_Y), look_at(node)->z});
}

static int l_node_set_position_3d(lua_State *L) {
  coir_node *node = node_of(L);
  coir_vec3 place = l_check_vec3(L, 2);
  set_z(L, node, place.z);
  coir_node_set_pair(node, COIR_X, place.x, place.y);
  return l_self(L);
}

static int l_node_get_rotation_3d(lua_State *L) {
  const coir_node *node = node_of(L);
  const coir_appearance *appearance = look_at(node);
  return l_push_vec3(L, (coir_vec3){appearance->turn_x, appearance->turn_y, coir_node_get(node, COIR_ROTATION_X)});
}

static int l_node_set_rotation_3d(lua_State *L) {
  coir_node *node = node_of(L);
  coir_vec3 degrees = l_check_vec3(L, 2);
  coir_appearance *appearance = appearance_of(L, node);
  appearance->turn_x = degrees.x;
  appearance->turn_y = degrees.y;
  coir_node_set_pair(node, COIR_ROTATION_X, degrees.z, degrees.z);
  return l_self(L);
}

static int l_node_get_scale_z(lua_State *L) { return l_push_number(L, coir_node_scale_z(node_of(L))); }

static int l_node_set_scale_z(lua_State *L) {
  coir_node *node = node_of(L);
  double scale = coir_lua_check_number(L, 2);
  coir_appearance *appearance = appearance_of(L, node);
  appearance->scale_z = scale;
  appearance->has_scale_z = true;
  return l_self(L);
}

static int l_node_set_additional_transform(lua_State *L) {
  coir_node *node = node_of(L);
  bool has_matrix = !lua_isnoneornil(L, 2);
  coir_matrix matrix = has_matrix ? l_check_matrix(L, 2) : (coir_matrix){{0}};
  if (!has_matrix && !look_at(node)->has_matrix) return l_self(L);
  coir_appearance *appearance = appearance_of(L, node);
  appearance->has_matrix = has_matrix;
  appearance->matrix = matrix;
  return l_self(L);
}

static int l_node_get_camera_mask(lua_State *L) { return l_push_integer(L, coir_node_camera_mask(node_of(L))); }

// Every appearance is made before any mask is set, so that a failure changes nothing.
static int l_node_set_camera_mask(lua_State *L) {
  coir_node *root = node_of(L);
  uint32_t mask = (uint16_t)coir_lua_check_int(L, 2);
  bool descends = coir_lua_opt_bool(L, 3, true);
  for (int pass = 0; pass < 2; pass++) {
    for (coir_node *node = root; node; node = descends ? coir_node_next(node, root) : NULL) {
      coir_appearance *appearance = mask == 1 ? coir_node_appearance_if_made(node) : appearance_of(L, node);
      if (pass && appearance) appearance->camera_mask = mask;
    }
  }
  return l_self(L);
}

// Spaces

static coir_matrix matrix_between(const coir_node *node, const coir_node *ancestor, bool inverted) {
  coir_matrix matrix = coir_node_matrix_to(node, ancestor);
  return inverted ? coir_matrix_invert(&matrix) : matrix;
}

static int l_node_to_parent(lua_State *L) {
  const coir_node *node = node_of(L);
  const coir_node *ancestor = lua_isnoneornil(L, 2) ? coir_node_parent(node) : l_check(L, 2, &coir_node_type);
  return l_push_matrix(L, matrix_between(node, ancestor, false));
}

static int l_node_from_parent(lua_State *L) {
  const coir_node *node = node_of(L);
  return l_push_matrix(L, matrix_between(node, coir_node_parent(node), true));
}

static int l_node_to_world(lua_State *L) { return l_push_matrix(L, matrix_between(node_of(L), NULL, false)); }
static int l_node_from_world(lua_State *L) { return l_push_matrix(L, matrix_between(node_of(L), NULL, true)); }

// As in cocos2d-x, a transform in the plane is the matrix without its z.
static bool find_deep_transform(const coir_node *node, const coir_node *ancestor, bool inverted, coir_transform *out) {
  const coir_node *deep = node;
  for (; deep && deep != ancestor; deep = coir_node_parent(deep))
    if (coir_leaves_the_plane(look_at(deep))) break;
  if (!deep || deep == ancestor) return false;
  coir_matrix matrix = matrix_between(node, ancestor, inverted);
  *out = (coir_transform){matrix.m[0], matrix.m[1], matrix.m[4], matrix.m[5], matrix.m[12], matrix.m[13]};
  return true;
}

static int convert(lua_State *L, coir_point (*conversion)(const coir_node *, coir_point)) {
  const coir_node *node = node_of(L);
  return l_push_point(L, conversion(node, coir_lua_check_point(L, 2)));
}

static int l_node_to_screen(lua_State *L) { return convert(L, coir_node_to_screen); }
static int l_node_from_screen(lua_State *L) { return convert(L, coir_node_from_screen); }

static int from_touch(lua_State *L, bool from_anchor) {
  const coir_node *node = node_of(L);
  coir_point point = coir_node_from_screen(node, ((coir_touch *)l_check(L, 2, &coir_touch_type))->track.location);
  if (from_anchor) {
    point.x -= coir_node_get(node, COIR_ANCHOR_X) * coir_node_get(node, COIR_WIDTH);
    point.y -= coir_node_get(node, COIR_ANCHOR_Y) * coir_node_get(node, COIR_HEIGHT);
  }
  return l_push_point(L, point);
}

static int l_node_from_touch(lua_State *L) { return from_touch(L, false); }
static int l_node_from_touch_ar(lua_State *L) { return from_touch(L, true); }

// Actions

// One of the kernel's tweens does the part that lies in the plane.
typedef struct halves {
  const coir_type *flat, *deep;
} halves;

static const halves ACTIONS[] = {{&coir_move_to_type, &coir_move_z_to_type},
                                 {&coir_move_by_type, &coir_move_z_by_type},
                                 {&coir_rotate_to_type, &coir_turn_to_type},
                                 {&coir_rotate_by_type, &coir_turn_by_type}};

static int l_action_create_3d(lua_State *L) {
  const halves *row = coir_lua_row(L);
  double seconds = coir_lua_check_seconds(L, 2);
  coir_vec3 v = l_check_vec3(L, 3);
  coir_runtime *runtime = l_static(L);
  bool moves = ((const coir_tween_kind *)row->flat->behaviour)->first == COIR_X;
  coir_action *parts[] = {
      coir_tween_create(runtime, row->flat, seconds, (double[]){moves ? v.x : v.z, moves ? v.y : v.z}),
      coir_depth_action_create(runtime, row->deep, seconds, v)};
  return coir_lua_return(L, coir_spawn_create(runtime, parts, 2));
}

static int l_orbit_camera_create(lua_State *L) {
  double seconds = coir_lua_check_seconds(L, 2), v[6];
  for (int i = 0; i < 6; i++) v[i] = coir_lua_check_number(L, 3 + i);
  coir_orbit from = {v[0], v[2], v[4]}, change = {v[1], v[3], v[5]};
  return coir_lua_return(L, coir_orbit_camera_create(l_static(L), seconds, from, change));
}

static const luaL_Reg NODE_METHODS[] = {{"getPositionZ", l_node_get_position_z},
                                        {"setPositionZ", l_node_set_position_z},
                                        {"getPosition3D", l_node_get_position_3d},
                                        {"setPosition3D", l_node_set_position_3d},
                                        {"getRotation3D", l_node_get_rotation_3d},
                                        {"setRotation3D", l_node_set_rotation_3d},
                                        {"getScaleZ", l_node_get_scale_z},
                                        {"setScaleZ", l_node_set_scale_z},
                                        {"setAdditionalTransform", l_node_set_additional_transform},
                                        {"getCameraMask", l_node_get_camera_mask},
                                        {"setCameraMask", l_node_set_camera_mask},
                                        {"getNodeToParentTransform", l_node_to_parent},
                                        {"getParentToNodeTransform", l_node_from_parent},
                                        {"getNodeToWorldTransform", l_node_to_world},
                                        {"getWorldToNodeTransform", l_node_from_world},
                                        {"convertToScreenSpace", l_node_to_screen},
                                        {"convertScreenToNodeSpace", l_node_from_screen},
                                        {"convertTouchToNodeSpace", l_node_from_touch},
                                        {"convertTouchToNodeSpaceAR", l_node_from_touch_ar},
                                        {0}};

int luaopen_coir_depth_native(lua_State *L) {
  l_need_state(L)->find_deep_transform = find_deep_transform;
  l_bind_row(L, &coir_orbit_camera_type, "create", l_orbit_camera_create, NULL);
  lua_newtable(L);
  l_push_functions(L, "cc.Node:", NODE_METHODS);
  lua_setfield(L, -2, "Node");
  for (size_t i = 0; i < sizeof ACTIONS / sizeof ACTIONS[0]; i++) {
    const char *name = ACTIONS[i].flat->name;
    lua_newtable(L);
    coir_lua_push_function(L, lua_pushfstring(L, "%s:create", name), l_action_create_3d, &ACTIONS[i]);
    lua_setfield(L, -3, "_createInDepth");
    lua_pop(L, 1);
    lua_setfield(L, -2, name + sizeof "cc." - 1);
  }
  return 1;
}
