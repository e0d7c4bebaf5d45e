// cc.PhysicsWorld, and what it adds to cc.Scene.
#include "physics.h"

static coir_world *check_world(lua_State *L) { return coir_lua_check(L, 1, &coir_world_type); }

static int l_world_get_scene(lua_State *L) { return l_physics_push(L, coir_world_scene(check_world(L))); }

// Stepping

static bool steps_by_itself(const coir_world *world) { return coir_physics_get(world, COIR_WORLD_AUTO_STEP).x != 0; }

// As in cocos2d-x, a world that steps by itself takes no notice.
static int l_world_step(lua_State *L) {
  coir_world *world = check_world(L);
  double dt = coir_lua_check_seconds(L, 2);
  return coir_lua_return_self(L, steps_by_itself(world) || coir_world_step(world, dt));
}

static int set_step_callback(lua_State *L, bool after) {
  coir_world *world = check_world(L);
  coir_world_set_step_callback(world, after, lua_isnil(L, 2) ? NULL : coir_lua_check_callback(L, 2, NULL));
  return coir_lua_return_self(L, true);
}

static int l_world_set_pre_update_callback(lua_State *L) { return set_step_callback(L, false); }
static int l_world_set_post_update_callback(lua_State *L) { return set_step_callback(L, true); }

// Bodies and joints

static int l_world_get_all_bodies(lua_State *L) {
  coir_array *list;
  return coir_world_bodies(check_world(L), &list) ? l_physics_return_list(L, list) : coir_lua_fail(L);
}

static int l_world_get_body(lua_State *L) {
  coir_world *world = check_world(L);
  return l_physics_push(L, coir_world_body_by_tag(world, l_physics_check_tag(L, 2)));
}

static int l_world_remove_body(lua_State *L) {
  coir_world *world = check_world(L);
  coir_body *body = lua_isnumber(L, 2) ? coir_world_body_by_tag(world, l_physics_check_tag(L, 2))
                                       : coir_lua_check(L, 2, &coir_body_type);
  if (body && coir_body_world(body) == world) coir_body_set_removed(body, true);
  return coir_lua_return_self(L, true);
}

static int l_world_remove_all_bodies(lua_State *L) {
  coir_world_remove_bodies(check_world(L));
  return coir_lua_return_self(L, true);
}

static int l_world_add_joint(lua_State *L) {
  coir_world *world = check_world(L);
  return coir_lua_return_self(L, coir_world_add_joint(world, coir_lua_check(L, 2, &coir_joint_type)));
}

static int l_world_remove_joint(lua_State *L) {
  coir_world *world = check_world(L);
  coir_joint *joint = coir_lua_check(L, 2, &coir_joint_type);
  if (coir_joint_world(joint) == world) coir_joint_remove(joint);
  return coir_lua_return_self(L, true);
}

static int l_world_remove_all_joints(lua_State *L) {
  coir_world_remove_joints(check_world(L));
  return coir_lua_return_self(L, true);
}

// Queries

static void set_point(lua_State *L, const char *name, coir_point point) {
  coir_lua_push_point(L, point);
  lua_setfield(L, -2, name);
}

static int hit_arguments(lua_State *L, const coir_call *call) {
  const coir_hit *hit = coir_world_hit(call->object);
  coir_lua_push(L, call->object);
  if (hit->query.kind != COIR_QUERY_RAY) return 1 + l_physics_push(L, hit->shape);
  lua_createtable(L, 0, 6);
  coir_lua_push(L, hit->shape);
  lua_setfield(L, -2, "shape");
  set_point(L, "start", hit->query.from);
  set_point(L, "ended", hit->query.to);
  set_point(L, "contact", hit->point);
  set_point(L, "normal", hit->normal);
  lua_pushnumber(L, hit->fraction);
  lua_setfield(L, -2, "fraction");
  return 2;
}

static int run_query(lua_State *L, coir_query query) {
  coir_world *world = check_world(L);
  return coir_lua_return_self(L, coir_world_query(world, query, coir_lua_check_callback(L, 2, hit_arguments)));
}

static int l_world_query_point(lua_State *L) {
  return run_query(L, (coir_query){COIR_QUERY_POINT, .from = coir_lua_check_point(L, 3)});
}

static int l_world_query_rect(lua_State *L) {
  coir_rect rect = coir_lua_check_rect(L, 3);
  return run_query(L, (coir_query){COIR_QUERY_RECT, {rect.x, rect.y}, {rect.x + rect.width, rect.y + rect.height}});
}

static int l_world_ray_cast(lua_State *L) {
  coir_point from = coir_lua_check_point(L, 3);
  return run_query(L, (coir_query){COIR_QUERY_RAY, from, coir_lua_check_point(L, 4)});
}

static coir_array *shapes_at(lua_State *L) {
  coir_world *world = check_world(L);
  coir_array *list;
  if (!coir_world_shapes_at(world, coir_lua_check_point(L, 2), &list)) coir_lua_fail(L);
  return list;
}

static int l_world_get_shapes(lua_State *L) { return l_physics_return_list(L, shapes_at(L)); }

static int l_world_get_shape(lua_State *L) {
  coir_array *list = shapes_at(L);
  if (!list) return l_physics_push(L, NULL);
  size_t first = 0;
  while (coir_array_get(list, first) && coir_physics_get(coir_array_get(list, first), COIR_SHAPE_SENSOR).x != 0)
    first++;
  coir_lua_push(L, coir_array_get(list, first));
  coir_array_clear(list);
  return 1;
}

static const luaL_Reg METHODS[] = {{"getScene", l_world_get_scene},
                                   {"step", l_world_step},
                                   {"setPreUpdateCallback", l_world_set_pre_update_callback},
                                   {"setPostUpdateCallback", l_world_set_post_update_callback},
                                   {"getAllBodies", l_world_get_all_bodies},
                                   {"getBody", l_world_get_body},
                                   {"removeBody", l_world_remove_body},
                                   {"removeAllBodies", l_world_remove_all_bodies},
                                   {"addJoint", l_world_add_joint},
                                   {"removeJoint", l_world_remove_joint},
                                   {"removeAllJoints", l_world_remove_all_joints},
                                   {"queryPoint", l_world_query_point},
                                   {"queryRect", l_world_query_rect},
                                   {"rayCast", l_world_ray_cast},
                                   {"getShapes", l_world_get_shapes},
                                   {"getShape", l_world_get_shape},
                                   {0}};

static const l_physics_property PROPERTIES[] = {{"getGravity", "setGravity", COIR_WORLD_GRAVITY},
                                                {"getSpeed", "setSpeed", COIR_WORLD_SPEED},
                                                {"isAutoStep", "setAutoStep", COIR_WORLD_AUTO_STEP},
                                                {"getSubsteps", "setSubsteps", COIR_WORLD_SUBSTEPS},
                                                {"getUpdateRate", "setUpdateRate", COIR_WORLD_UPDATE_RATE},
                                                {"getFixedUpdateRate", "setFixedUpdateRate", COIR_WORLD_FIXED_RATE},
                                                {"getDebugDrawMask", "setDebugDrawMask", COIR_WORLD_DEBUG_MASK},
                                                {0}};

void l_open_physics_world(lua_State *L) { l_physics_bind(L, &coir_world_type, METHODS, PROPERTIES); }

// cc.Scene

static coir_node *check_scene(lua_State *L) { return coir_lua_check(L, 1, &coir_scene_type); }

static int l_scene_create_with_physics(lua_State *L) {
  coir_node *scene = coir_node_create_as(coir_lua_runtime(L), &coir_scene_type);
  return coir_lua_return(L, scene && coir_scene_add_world(scene) ? scene : NULL);
}

static int l_scene_init_with_physics(lua_State *L) {
  if (!coir_scene_add_world(check_scene(L))) return coir_lua_fail(L);
  lua_pushboolean(L, true);
  return 1;
}

static int l_scene_get_physics_world(lua_State *L) { return l_physics_push(L, coir_scene_world(check_scene(L))); }

static int l_scene_step_physics(lua_State *L) {
  coir_world *world = coir_scene_world(check_scene(L));
  double dt = coir_lua_check_seconds(L, 2);
  if (!world || !steps_by_itself(world)) return coir_lua_return_self(L, true);
  return coir_lua_return_self(L, coir_world_step(world, dt * coir_physics_get(world, COIR_WORLD_SPEED).x));
}

void l_push_physics_scene_methods(lua_State *L) {
  lua_newtable(L);
  coir_lua_set_functions(L, "cc.Scene:",
                         (const luaL_Reg[]){{"createWithPhysics", l_scene_create_with_physics},
                                            {"initWithPhysics", l_scene_init_with_physics},
                                            {"getPhysicsWorld", l_scene_get_physics_world},
                                            {"stepPhysicsAndNavigation", l_scene_step_physics},
                                            {0}});
}
