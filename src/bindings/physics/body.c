// cc.PhysicsBody, and what it adds to cc.Node. shape.c has the constructors that give it a shape.
#include "physics.h"

static coir_body *check_body(lua_State *L) { return coir_lua_check(L, 1, &coir_body_type); }

static int l_body_create(lua_State *L) {
  coir_body *body = coir_body_create(coir_lua_runtime(L));
  for (int i = 0; body && i < 2; i++)
    if (!lua_isnoneornil(L, 2 + i) &&
        !coir_physics_set(body, COIR_BODY_MASS + i, (coir_point){l_physics_check_number(L, 2 + i), 0}))
      body = NULL;
  return coir_lua_return(L, body);
}

static int l_body_get_node(lua_State *L) { return l_physics_push(L, coir_body_node(check_body(L))); }
static int l_body_get_world(lua_State *L) { return l_physics_push(L, coir_body_world(check_body(L))); }

static int push_list(lua_State *L, bool (*find)(coir_body *, coir_array **)) {
  coir_array *list;
  return find(check_body(L), &list) ? l_physics_return_list(L, list) : coir_lua_fail(L);
}

static int l_body_get_shapes(lua_State *L) { return push_list(L, coir_body_shapes); }
static int l_body_get_joints(lua_State *L) { return push_list(L, coir_body_joints); }

static int set_removed(lua_State *L, bool removed) {
  coir_body_set_removed(check_body(L), removed);
  return coir_lua_return_self(L, true);
}

static int l_body_remove_from_world(lua_State *L) { return set_removed(L, true); }
static int l_body_return_to_world(lua_State *L) { return set_removed(L, false); }

// Shapes

static coir_shape *shape_by_tag(const coir_body *body, int tag) {
  coir_shape *shape = coir_body_next_shape(body, NULL);
  while (shape && coir_physics_get(shape, COIR_SHAPE_TAG).x != tag) shape = coir_body_next_shape(body, shape);
  return shape;
}

static int l_body_get_shape(lua_State *L) {
  const coir_body *body = check_body(L);
  return l_physics_push(L, shape_by_tag(body, l_physics_check_tag(L, 2)));
}

static int l_body_get_first_shape(lua_State *L) { return l_physics_push(L, coir_body_next_shape(check_body(L), NULL)); }

static int l_body_add_shape(lua_State *L) {
  coir_body *body = check_body(L);
  coir_shape *shape = coir_lua_check(L, 2, &coir_shape_type);
  coir_body_add_shape(body, shape, coir_lua_opt_bool(L, 3, true));
  lua_settop(L, 2);
  return 1;
}

static int l_body_remove_shape(lua_State *L) {
  coir_body *body = check_body(L);
  bool weighs = coir_lua_opt_bool(L, 3, true);
  coir_shape *shape =
      lua_isnumber(L, 2) ? shape_by_tag(body, l_physics_check_tag(L, 2)) : coir_lua_check(L, 2, &coir_shape_type);
  if (shape) coir_body_remove_shape(body, shape, weighs);
  return coir_lua_return_self(L, true);
}

static int l_body_remove_all_shapes(lua_State *L) {
  coir_body *body = check_body(L);
  coir_body_remove_shapes(body, coir_lua_opt_bool(L, 2, true));
  return coir_lua_return_self(L, true);
}

// Mass and forces

static int l_body_add_mass(lua_State *L) {
  coir_body *body = check_body(L);
  return coir_lua_return_self(L, coir_body_add_mass(body, l_physics_check_number(L, 2), 0));
}

static int l_body_add_moment(lua_State *L) {
  coir_body *body = check_body(L);
  return coir_lua_return_self(L, coir_body_add_mass(body, 0, l_physics_check_number(L, 2)));
}

static int push_with(lua_State *L, bool (*apply)(coir_body *, coir_point, coir_point)) {
  coir_body *body = check_body(L);
  coir_point vector = coir_lua_check_point(L, 2);
  return coir_lua_return_self(L, apply(body, vector, l_physics_opt_point(L, 3)));
}

static int l_body_apply_force(lua_State *L) { return push_with(L, coir_body_apply_force); }
static int l_body_apply_impulse(lua_State *L) { return push_with(L, coir_body_apply_impulse); }

static int l_body_reset_forces(lua_State *L) {
  coir_body_reset_forces(check_body(L));
  return coir_lua_return_self(L, true);
}

// Space

static int l_body_get_position(lua_State *L) { return l_physics_push_point(L, coir_body_position(check_body(L))); }
static int l_body_get_rotation(lua_State *L) { return l_physics_push_number(L, coir_body_rotation(check_body(L))); }

static coir_point check_local_point(lua_State *L) {
  const coir_body *body = check_body(L);
  coir_point point = coir_lua_check_point(L, 2);
  return coir_transform_point(coir_body_to_world(body), point);
}

static int l_body_local_to_world(lua_State *L) { return l_physics_push_point(L, check_local_point(L)); }

static int l_body_world_to_local(lua_State *L) {
  const coir_body *body = check_body(L);
  coir_point point = coir_lua_check_point(L, 2);
  return l_physics_push_point(L, coir_transform_point(coir_transform_invert(coir_body_to_world(body)), point));
}

static int push_velocity_at(lua_State *L, coir_point point) {
  const coir_body *body = check_body(L);
  coir_transform place = coir_body_to_world(body);
  coir_point velocity = coir_physics_get(body, COIR_BODY_VELOCITY);
  double spin = coir_physics_get(body, COIR_BODY_SPIN).x;
  return l_physics_push_point(
      L, (coir_point){velocity.x - (point.y - place.ty) * spin, velocity.y + (point.x - place.tx) * spin});
}

static int l_body_get_velocity_at_local_point(lua_State *L) { return push_velocity_at(L, check_local_point(L)); }
static int l_body_get_velocity_at_world_point(lua_State *L) { return push_velocity_at(L, coir_lua_check_point(L, 2)); }

static const luaL_Reg METHODS[] = {{"create", l_body_create},
                                   {"getNode", l_body_get_node},
                                   {"getOwner", l_body_get_node},
                                   {"getWorld", l_body_get_world},
                                   {"getJoints", l_body_get_joints},
                                   {"removeFromWorld", l_body_remove_from_world},
                                   {"onExit", l_body_remove_from_world},
                                   {"onRemove", l_body_remove_from_world},
                                   {"onEnter", l_body_return_to_world},
                                   {"onAdd", l_body_return_to_world},
                                   {"getShape", l_body_get_shape},
                                   {"getFirstShape", l_body_get_first_shape},
                                   {"getShapes", l_body_get_shapes},
                                   {"addShape", l_body_add_shape},
                                   {"removeShape", l_body_remove_shape},
                                   {"removeAllShapes", l_body_remove_all_shapes},
                                   {"addMass", l_body_add_mass},
                                   {"addMoment", l_body_add_moment},
                                   {"applyForce", l_body_apply_force},
                                   {"applyImpulse", l_body_apply_impulse},
                                   {"resetForces", l_body_reset_forces},
                                   {"getPosition", l_body_get_position},
                                   {"getRotation", l_body_get_rotation},
                                   {"local2World", l_body_local_to_world},
                                   {"world2Local", l_body_world_to_local},
                                   {"getVelocityAtLocalPoint", l_body_get_velocity_at_local_point},
                                   {"getVelocityAtWorldPoint", l_body_get_velocity_at_world_point},
                                   {0}};

static const l_physics_property PROPERTIES[] = {
    {"isEnabled", "setEnabled", COIR_BODY_ENABLED},
    {NULL, "setEnable", COIR_BODY_ENABLED},
    {"isDynamic", "setDynamic", COIR_BODY_DYNAMIC},
    {"isRotationEnabled", "setRotationEnable", COIR_BODY_TURNS},
    {"isGravityEnabled", "setGravityEnable", COIR_BODY_FALLS},
    {"isResting", "setResting", COIR_BODY_RESTING},
    {"getTag", "setTag", COIR_BODY_TAG},
    {"getMass", "setMass", COIR_BODY_MASS},
    {"getMoment", "setMoment", COIR_BODY_MOMENT},
    {"getVelocity", "setVelocity", COIR_BODY_VELOCITY},
    {"getAngularVelocity", "setAngularVelocity", COIR_BODY_SPIN},
    {NULL, "applyTorque", COIR_BODY_TORQUE},
    {"getVelocityLimit", "setVelocityLimit", COIR_BODY_SPEED_LIMIT},
    {"getAngularVelocityLimit", "setAngularVelocityLimit", COIR_BODY_SPIN_LIMIT},
    {"getLinearDamping", "setLinearDamping", COIR_BODY_DAMPING},
    {"getAngularDamping", "setAngularDamping", COIR_BODY_SPIN_DAMPING},
    {"getPositionOffset", "setPositionOffset", COIR_BODY_POSITION_OFFSET},
    {"getRotationOffset", "setRotationOffset", COIR_BODY_ROTATION_OFFSET},
    {0}};

void l_open_physics_body(lua_State *L) { l_physics_bind(L, &coir_body_type, METHODS, PROPERTIES); }

// cc.Node

static int l_node_set_physics_body(lua_State *L) {
  coir_node *node = coir_lua_check(L, 1, &coir_node_type);
  coir_body *body = lua_isnil(L, 2) ? NULL : coir_lua_check(L, 2, &coir_body_type);
  return coir_lua_return_self(L, coir_node_set_body(node, body));
}

static int l_node_keep_body_centered(lua_State *L) {
  coir_body *body = coir_node_body(coir_lua_check(L, 1, &coir_node_type));
  if (body) coir_body_keep_centered(body);
  return 0;
}

static int l_node_get_physics_body(lua_State *L) {
  return l_physics_push(L, coir_node_body(coir_lua_check(L, 1, &coir_node_type)));
}

void l_push_physics_node_methods(lua_State *L) {
  lua_newtable(L);
  coir_lua_set_functions(L, "cc.Node:",
                         (const luaL_Reg[]){{"setPhysicsBody", l_node_set_physics_body},
                                            {"getPhysicsBody", l_node_get_physics_body},
                                            {"keepBodyCentered", l_node_keep_body_centered},
                                            {0}});
}
