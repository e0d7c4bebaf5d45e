// The values that can be read and set, each with where it is kept, what it may be, and what follows from a change.
#include "physics.h"

#include <limits.h>

typedef struct property_row {
  const coir_type *owner;
  size_t offset;
  coir_physics_unit unit;
  const char *name;
  double low, high;
  void (*changed)(void *object, double old);
} property_row;

bool physics_check(coir_runtime *runtime, const char *what, double value, double low, double high) {
  return (value >= low && value <= high) ||
         coir_fail(runtime, "the %s must be from %g to %g, not %g", what, low, high, value);
}

bool physics_check_point(coir_runtime *runtime, const char *what, coir_point point, double limit) {
  return physics_check(runtime, what, point.x, -limit, limit) && physics_check(runtime, what, point.y, -limit, limit);
}

// What follows from a change

static void gravity_changed(void *world, double old) { (void)old, physics_wake_all(world); }
static void timing_changed(void *world, double old) { (void)old, physics_replan(world); }
static void motion_changed(void *body, double old) { (void)old, physics_wake(body); }
static void velocity_changed(void *body, double old) { (void)old, physics_steer(body); }
static void turning_changed(void *body, double old) { (void)old, physics_weigh(body); }
static void offset_changed(void *body, double old) { (void)old, physics_make_stale(body); }
static void density_changed(void *shape, double old) { (void)old, physics_apply_density(shape); }
static void joint_changed(void *joint, double old) { (void)old, physics_update_joint(joint); }

static void enabled_changed(void *object, double old) {
  coir_body *body = object;
  if (!body->world || body->enabled == (old != 0)) return;
  if (body->enabled)
    physics_rehome(body);
  else
    physics_withdraw(body);
}

static void dynamic_changed(void *object, double old) {
  coir_body *body = object;
  if (body->dynamic == (old != 0)) return;
  if (!body->dynamic) physics_doze(body);
  physics_weigh(body);
  RING_EACH (coir_shape, shape, &body->shapes, in_body) physics_refilter(shape);
}

// It is placed first, or that would wake it again.
static void resting_changed(void *object, double old) {
  (void)old;
  coir_body *body = object;
  if (!body->resting) physics_wake(body);
  if (!body->resting || !body->dynamic || !body->world) return;
  physics_place_stale(body->world);
  physics_doze(body);
}

static void set_by_hand(coir_body *body, physics_inertia *inertia) {
  inertia->is_default = false;
  inertia->is_set = true;
  physics_weigh(body);
}

static void mass_changed(void *body, double old) { (void)old, set_by_hand(body, &((coir_body *)body)->mass); }
static void moment_changed(void *body, double old) { (void)old, set_by_hand(body, &((coir_body *)body)->moment); }
static void filter_changed(void *shape, double old) { (void)old, physics_refilter(shape); }

static void surface_changed(void *object, double old) {
  (void)old;
  if (((coir_shape *)object)->body) physics_wake(((coir_shape *)object)->body);
}

static void shape_mass_changed(void *object, double old) {
  coir_shape *shape = object;
  if (shape->body && shape->weighs) physics_exchange_mass(shape->body, old, shape->mass);
}

static void shape_moment_changed(void *object, double old) {
  coir_shape *shape = object;
  if (shape->body && shape->weighs) physics_exchange_moment(shape->body, old, shape->moment);
}

static void measure_changed(void *joint, double old) {
  ((coir_joint *)joint)->is_given = true;
  joint_changed(joint, old);
}

// The table

#define WORLD(field) &coir_world_type, offsetof(coir_world, field)
#define BODY(field) &coir_body_type, offsetof(coir_body, field)
#define SHAPE(field) &coir_shape_type, offsetof(coir_shape, field)
#define CONTACT(field) &coir_contact_type, offsetof(coir_contact, field)
#define ANY_JOINT(field) &coir_joint_type, offsetof(coir_joint, field)
#define JOINT(kind, field) &physics_joint_types[COIR_JOINT_##kind], offsetof(coir_joint, cp.field)

#define FLAG COIR_PHYSICS_FLAG, "flag", 0, 1
#define BITS(name) COIR_PHYSICS_WHOLE, name, INT_MIN, UINT_MAX
#define COUNT(name, low, high) COIR_PHYSICS_WHOLE, name, low, high
#define POINT(name) COIR_PHYSICS_POINT, name, -COIR_PHYSICS_MAX_LENGTH, COIR_PHYSICS_MAX_LENGTH
#define SIGNED(name) COIR_PHYSICS_NUMBER, name, -COIR_PHYSICS_MAX_LENGTH, COIR_PHYSICS_MAX_LENGTH
#define UP_TO(name, high) COIR_PHYSICS_NUMBER, name, 0, high
#define UNBOUNDED(name, low) COIR_PHYSICS_NUMBER, name, low, COIR_PHYSICS_INFINITY
#define LARGE(name) UNBOUNDED(name, 0)

static const property_row ROWS[] = {
    [COIR_WORLD_GRAVITY] = {WORLD(gravity), POINT("gravity"), gravity_changed},
    [COIR_WORLD_SPEED] = {WORLD(speed), UP_TO("speed", 1e6), timing_changed},
    [COIR_WORLD_AUTO_STEP] = {WORLD(auto_step), FLAG, timing_changed},
    [COIR_WORLD_SUBSTEPS] = {WORLD(substeps), COUNT("number of substeps", 1, 1000), NULL},
    [COIR_WORLD_UPDATE_RATE] = {WORLD(update_rate), COUNT("update rate", 1, 1000), timing_changed},
    [COIR_WORLD_FIXED_RATE] = {WORLD(fixed_rate), COUNT("number of steps a second", 0, 10000), timing_changed},
    [COIR_WORLD_DEBUG_MASK] = {WORLD(debug_mask), BITS("mask"), NULL},

    [COIR_BODY_ENABLED] = {BODY(enabled), FLAG, enabled_changed},
    [COIR_BODY_DYNAMIC] = {BODY(dynamic), FLAG, dynamic_changed},
    [COIR_BODY_TURNS] = {BODY(turns), FLAG, turning_changed},
    [COIR_BODY_FALLS] = {BODY(falls), FLAG, motion_changed},
    [COIR_BODY_RESTING] = {BODY(resting), FLAG, resting_changed},
    [COIR_BODY_TAG] = {BODY(tag), BITS("tag"), NULL},
    [COIR_BODY_MASS] = {BODY(mass.amount), UNBOUNDED("mass", PHYSICS_MIN_MASS), mass_changed},
    [COIR_BODY_MOMENT] = {BODY(moment.amount), UNBOUNDED("moment", PHYSICS_MIN_MASS), moment_changed},
    [COIR_BODY_VELOCITY] = {BODY(cp.v), POINT("velocity"), velocity_changed},
    [COIR_BODY_SPIN] = {BODY(cp.w), SIGNED("angular velocity"), velocity_changed},
    [COIR_BODY_TORQUE] = {BODY(cp.t), UNBOUNDED("torque", -COIR_PHYSICS_INFINITY), motion_changed},
    [COIR_BODY_SPEED_LIMIT] = {BODY(speed_limit), LARGE("velocity limit"), motion_changed},
    [COIR_BODY_SPIN_LIMIT] = {BODY(spin_limit), LARGE("angular velocity limit"), motion_changed},
    [COIR_BODY_DAMPING] = {BODY(damping), SIGNED("damping"), motion_changed},
    [COIR_BODY_SPIN_DAMPING] = {BODY(spin_damping), SIGNED("damping"), motion_changed},
    [COIR_BODY_POSITION_OFFSET] = {BODY(position_offset), POINT("offset"), offset_changed},
    [COIR_BODY_ROTATION_OFFSET] = {BODY(rotation_offset), SIGNED("offset"), offset_changed},

    [COIR_SHAPE_CATEGORY] = {SHAPE(category), BITS("mask"), filter_changed},
    [COIR_SHAPE_COLLISION_MASK] = {SHAPE(collision_mask), BITS("mask"), NULL},
    [COIR_SHAPE_CONTACT_MASK] = {SHAPE(contact_mask), BITS("mask"), filter_changed},
    [COIR_SHAPE_GROUP] = {SHAPE(group), BITS("group"), surface_changed},
    [COIR_SHAPE_SENSOR] = {SHAPE(sensor), FLAG, surface_changed},
    [COIR_SHAPE_TAG] = {SHAPE(tag), BITS("tag"), NULL},
    [COIR_SHAPE_MASS] = {SHAPE(mass), LARGE("mass"), shape_mass_changed},
    [COIR_SHAPE_MOMENT] = {SHAPE(moment), LARGE("moment"), shape_moment_changed},
    [COIR_SHAPE_DENSITY] = {SHAPE(material.density), LARGE("density"), density_changed},
    [COIR_SHAPE_RESTITUTION] = {SHAPE(material.restitution), UP_TO("restitution", 1e9), surface_changed},
    [COIR_SHAPE_FRICTION] = {SHAPE(material.friction), LARGE("friction"), surface_changed},

    [COIR_JOINT_ENABLED] = {ANY_JOINT(enabled), FLAG, joint_changed},
    [COIR_JOINT_COLLIDES] = {ANY_JOINT(collides), FLAG, joint_changed},
    [COIR_JOINT_TAG] = {ANY_JOINT(tag), BITS("tag"), NULL},
    [COIR_JOINT_MAX_FORCE] = {ANY_JOINT(max_force), LARGE("force"), joint_changed},
    [COIR_LIMIT_ANCHOR_A] = {JOINT(LIMIT, limit.anchorA), POINT("anchor"), joint_changed},
    [COIR_LIMIT_ANCHOR_B] = {JOINT(LIMIT, limit.anchorB), POINT("anchor"), joint_changed},
    [COIR_LIMIT_MIN] = {JOINT(LIMIT, limit.min), LARGE("least distance"), joint_changed},
    [COIR_LIMIT_MAX] = {JOINT(LIMIT, limit.max), LARGE("greatest distance"), measure_changed},
    [COIR_DISTANCE_LENGTH] = {JOINT(DISTANCE, distance.dist), LARGE("distance"), measure_changed},
    [COIR_SPRING_ANCHOR_A] = {JOINT(SPRING, spring.anchorA), POINT("anchor"), joint_changed},
    [COIR_SPRING_ANCHOR_B] = {JOINT(SPRING, spring.anchorB), POINT("anchor"), joint_changed},
    [COIR_SPRING_REST_LENGTH] = {JOINT(SPRING, spring.restLength), SIGNED("rest length"), measure_changed},
    [COIR_SPRING_STIFFNESS] = {JOINT(SPRING, spring.stiffness), LARGE("stiffness"), joint_changed},
    [COIR_SPRING_DAMPING] = {JOINT(SPRING, spring.damping), LARGE("damping"), joint_changed},
    [COIR_GROOVE_START] = {JOINT(GROOVE, groove.grv_a), POINT("groove"), joint_changed},
    [COIR_GROOVE_END] = {JOINT(GROOVE, groove.grv_b), POINT("groove"), joint_changed},
    [COIR_GROOVE_ANCHOR_B] = {JOINT(GROOVE, groove.anchorB), POINT("anchor"), joint_changed},
    [COIR_ROTARY_SPRING_REST_ANGLE] = {JOINT(ROTARY_SPRING, rotary_spring.restAngle), SIGNED("angle"), measure_changed},
    [COIR_ROTARY_SPRING_STIFFNESS] = {JOINT(ROTARY_SPRING, rotary_spring.stiffness), LARGE("stiffness"), joint_changed},
    [COIR_ROTARY_SPRING_DAMPING] = {JOINT(ROTARY_SPRING, rotary_spring.damping), LARGE("damping"), joint_changed},
    [COIR_ROTARY_LIMIT_MIN] = {JOINT(ROTARY_LIMIT, rotary_limit.min), SIGNED("angle"), joint_changed},
    [COIR_ROTARY_LIMIT_MAX] = {JOINT(ROTARY_LIMIT, rotary_limit.max), SIGNED("angle"), joint_changed},
    [COIR_RATCHET_ANGLE] = {JOINT(RATCHET, ratchet.angle), SIGNED("angle"), measure_changed},
    [COIR_RATCHET_PHASE] = {JOINT(RATCHET, ratchet.phase), SIGNED("phase"), joint_changed},
    [COIR_RATCHET_STEP] = {JOINT(RATCHET, ratchet.ratchet), SIGNED("ratchet"), joint_changed},
    [COIR_GEAR_PHASE] = {JOINT(GEAR, gear.phase), SIGNED("phase"), joint_changed},
    [COIR_GEAR_RATIO] = {JOINT(GEAR, gear.ratio), SIGNED("ratio"), joint_changed},
    [COIR_MOTOR_RATE] = {JOINT(MOTOR, motor.rate), SIGNED("rate"), joint_changed},

    [COIR_CONTACT_RESTITUTION] = {CONTACT(restitution), UP_TO("restitution", 1e9), NULL},
    [COIR_CONTACT_FRICTION] = {CONTACT(friction), LARGE("friction"), NULL},
    [COIR_CONTACT_SURFACE_VELOCITY] = {CONTACT(surface_velocity), POINT("velocity"), NULL},
};

coir_physics_unit coir_physics_unit_of(coir_physics_property property) { return ROWS[property].unit; }
const coir_type *coir_physics_owner_of(coir_physics_property property) { return ROWS[property].owner; }

bool physics_check_property(coir_runtime *runtime, coir_physics_property property, coir_point *value) {
  const property_row *row = &ROWS[property];
  if (row->unit == COIR_PHYSICS_POINT) return physics_check_point(runtime, row->name, *value, row->high);
  if (row->high == COIR_PHYSICS_INFINITY && value->x > row->high) value->x = row->high;
  if ((property == COIR_GEAR_RATIO || property == COIR_RATCHET_STEP) && fabs(value->x) < 1e-9)
    return coir_fail(runtime, "the %s cannot be 0", row->name);
  return physics_check(runtime, row->name, value->x, row->low, row->high);
}

static bool is_for_shapes_of(const void *object, coir_physics_property property) {
  return property >= COIR_SHAPE_CATEGORY && property <= COIR_SHAPE_GROUP && coir_is_a(object, &coir_body_type);
}

coir_point coir_physics_get(const void *object, coir_physics_property property) {
  if (is_for_shapes_of(object, property) && !(object = coir_body_next_shape(object, NULL)))
    return (coir_point){property <= COIR_SHAPE_COLLISION_MASK ? -1 : 0, 0};
  if (property == COIR_BODY_RESTING) {
    const coir_body *body = object;
    return (coir_point){body->dynamic && body->is_placed && !physics_is_awake(body), 0};
  }
  const void *field = (const char *)object + ROWS[property].offset;
  switch (ROWS[property].unit) {
  case COIR_PHYSICS_NUMBER: return (coir_point){*(const double *)field, 0};
  case COIR_PHYSICS_WHOLE: return (coir_point){*(const int *)field, 0};
  case COIR_PHYSICS_FLAG: return (coir_point){*(const bool *)field, 0};
  default: return physics_point(*(const cpVect *)field);
  }
}

static void store(void *object, coir_physics_property property, coir_point value) {
  const property_row *row = &ROWS[property];
  double old = coir_physics_get(object, property).x;
  void *field = (char *)object + row->offset;
  switch (row->unit) {
  case COIR_PHYSICS_NUMBER: *(double *)field = value.x; break;
  case COIR_PHYSICS_WHOLE: *(int *)field = (int)(uint32_t)(int64_t)value.x; break;
  case COIR_PHYSICS_FLAG: *(bool *)field = value.x != 0; break;
  default: *(cpVect *)field = physics_vect(value);
  }
  if (row->changed) row->changed(object, old);
}

bool coir_physics_set(void *object, coir_physics_property property, coir_point value) {
  coir_runtime *runtime = coir_runtime_of(object);
  if (!physics_check_property(runtime, property, &value)) return false;
  if (is_for_shapes_of(object, property)) {
    RING_EACH (coir_shape, shape, &((coir_body *)object)->shapes, in_body) store(shape, property, value);
    return true;
  }
  if (!coir_is_a(object, ROWS[property].owner))
    return coir_fail(runtime, "a %s has no such property", coir_type_of(object)->name);
  if (property == COIR_WORLD_DEBUG_MASK && !physics_show_debug(object, value.x != 0)) return false;
  store(object, property, value);
  return true;
}
