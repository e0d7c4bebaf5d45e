// Rigid bodies in the plane. docs/physics.md describes how they behave.
//
// A scene owns its world, a node its body, and a body its shapes and the joints of which it is the first body. A body
// is in the world of the nearest scene above it that has one, and is measured in that scene's space. Whatever is called
// `create` here is autoreleased. Any callback may add, change or remove anything.
#ifndef COIR_PHYSICS_H
#define COIR_PHYSICS_H

#include "coir/collections.h"
#include "coir/events.h"

#include <float.h>

// Stands for a mass, a force or a limit without bound. Anything larger is taken for it.
#define COIR_PHYSICS_INFINITY FLT_MAX
// The largest length, coordinate or speed that a call takes.
#define COIR_PHYSICS_MAX_LENGTH 1e9
#define COIR_PHYSICS_MAX_CORNERS 255
#define COIR_PHYSICS_MAX_EDGE_POINTS 100000

typedef struct coir_world coir_world;
typedef struct coir_body coir_body;
typedef struct coir_shape coir_shape;
typedef struct coir_joint coir_joint;
typedef struct coir_contact coir_contact;

COIR_API const coir_type coir_world_type;
COIR_API const coir_type coir_body_type;
COIR_API const coir_type coir_shape_type;
COIR_API const coir_type coir_joint_type;
COIR_API const coir_type coir_contact_type;

// Properties

typedef enum coir_physics_property {
  COIR_WORLD_GRAVITY,
  COIR_WORLD_SPEED,
  COIR_WORLD_AUTO_STEP,
  COIR_WORLD_SUBSTEPS,
  COIR_WORLD_UPDATE_RATE,
  COIR_WORLD_FIXED_RATE,
  COIR_WORLD_DEBUG_MASK,

  COIR_BODY_ENABLED,
  COIR_BODY_DYNAMIC,
  COIR_BODY_TURNS,
  COIR_BODY_FALLS,
  COIR_BODY_RESTING,
  COIR_BODY_TAG,
  COIR_BODY_MASS,
  COIR_BODY_MOMENT,
  COIR_BODY_VELOCITY,
  COIR_BODY_SPIN,
  COIR_BODY_TORQUE,
  COIR_BODY_SPEED_LIMIT,
  COIR_BODY_SPIN_LIMIT,
  COIR_BODY_DAMPING,
  COIR_BODY_SPIN_DAMPING,
  COIR_BODY_POSITION_OFFSET,
  COIR_BODY_ROTATION_OFFSET,

  // A body takes these four too: it sets all its shapes', and gives its first's.
  COIR_SHAPE_CATEGORY,
  COIR_SHAPE_COLLISION_MASK,
  COIR_SHAPE_CONTACT_MASK,
  COIR_SHAPE_GROUP,
  COIR_SHAPE_SENSOR,
  COIR_SHAPE_TAG,
  COIR_SHAPE_MASS,
  COIR_SHAPE_MOMENT,
  COIR_SHAPE_DENSITY,
  COIR_SHAPE_RESTITUTION,
  COIR_SHAPE_FRICTION,

  COIR_JOINT_ENABLED,
  COIR_JOINT_COLLIDES,
  COIR_JOINT_TAG,
  COIR_JOINT_MAX_FORCE,
  COIR_LIMIT_ANCHOR_A,
  COIR_LIMIT_ANCHOR_B,
  COIR_LIMIT_MIN,
  COIR_LIMIT_MAX,
  COIR_DISTANCE_LENGTH,
  COIR_SPRING_ANCHOR_A,
  COIR_SPRING_ANCHOR_B,
  COIR_SPRING_REST_LENGTH,
  COIR_SPRING_STIFFNESS,
  COIR_SPRING_DAMPING,
  COIR_GROOVE_START,
  COIR_GROOVE_END,
  COIR_GROOVE_ANCHOR_B,
  COIR_ROTARY_SPRING_REST_ANGLE,
  COIR_ROTARY_SPRING_STIFFNESS,
  COIR_ROTARY_SPRING_DAMPING,
  COIR_ROTARY_LIMIT_MIN,
  COIR_ROTARY_LIMIT_MAX,
  COIR_RATCHET_ANGLE,
  COIR_RATCHET_PHASE,
  COIR_RATCHET_STEP,
  COIR_GEAR_PHASE,
  COIR_GEAR_RATIO,
  COIR_MOTOR_RATE,

  // What is set in COIR_CONTACT_PRESOLVE holds for that step.
  COIR_CONTACT_RESTITUTION,
  COIR_CONTACT_FRICTION,
  COIR_CONTACT_SURFACE_VELOCITY,
} coir_physics_property;

typedef enum coir_physics_unit {
  COIR_PHYSICS_NUMBER,
  COIR_PHYSICS_WHOLE, // 32 bits, signed or not
  COIR_PHYSICS_FLAG,
  COIR_PHYSICS_POINT,
} coir_physics_unit;

COIR_API coir_physics_unit coir_physics_unit_of(coir_physics_property property);
// The type of the objects that have it.
COIR_API const coir_type *coir_physics_owner_of(coir_physics_property property);
// A value that is not a point is in `x`.
COIR_API coir_point coir_physics_get(const void *object, coir_physics_property property);
COIR_API bool coir_physics_set(void *object, coir_physics_property property, coir_point value);

// Worlds

enum coir_world_debug_mask { COIR_DEBUG_SHAPES = 1, COIR_DEBUG_JOINTS = 2, COIR_DEBUG_CONTACTS = 4 };

// The scene's world, which is made if it has none.
COIR_API coir_world *coir_scene_add_world(coir_node *scene);
COIR_API coir_world *coir_scene_world(const coir_node *scene);
COIR_API coir_node *coir_world_scene(const coir_world *world);
// Refused during a step of the same world.
COIR_API bool coir_world_step(coir_world *world, double dt);
// Runs before, or after, every step. The callback gets `object`, the world. NULL removes it.
COIR_API void coir_world_set_step_callback(coir_world *world, bool after, coir_callback *callback);
// In the order of their arrival.
// This and the other lists are autoreleased arrays, or NULL where they would be empty.
COIR_API bool coir_world_bodies(coir_world *world, coir_array **bodies);
COIR_API coir_body *coir_world_body_by_tag(coir_world *world, int tag);
COIR_API void coir_world_remove_bodies(coir_world *world);
// A joint works while both its bodies are in the world, and may be added before they are.
COIR_API bool coir_world_add_joint(coir_world *world, coir_joint *joint);
COIR_API void coir_world_remove_joints(coir_world *world);

typedef enum coir_query_kind { COIR_QUERY_POINT, COIR_QUERY_RECT, COIR_QUERY_RAY } coir_query_kind;

typedef struct coir_query {
  coir_query_kind kind;
  coir_point from, to; // the point; opposite corners; or the ends of the ray
} coir_query;

typedef struct coir_hit {
  coir_shape *shape;
  coir_query query;
  coir_point point, normal; // where a ray meets the shape,
  double fraction;          // and how far along it that is
} coir_hit;

// Calls back for each shape found, the nearest along a ray and otherwise the oldest first, until that gives false.
// The callback gets `object`, the world, whose coir_world_hit is then the one in question.
COIR_API bool coir_world_query(coir_world *world, coir_query query, coir_callback *callback);
COIR_API const coir_hit *coir_world_hit(const coir_world *world);
// The shapes around a point, the one that it is deepest in first.
COIR_API bool coir_world_shapes_at(coir_world *world, coir_point point, coir_array **shapes);

// Bodies

COIR_API coir_body *coir_body_create(coir_runtime *runtime);
// NULL takes the node's body away. Refuses the body of another node, unless that is dormant.
COIR_API bool coir_node_set_body(coir_node *node, coir_body *body);
// From now on it is at the centre of its node's present size, and not of the size that the node had as it got the body.
COIR_API void coir_body_keep_centered(coir_body *body);
COIR_API coir_body *coir_node_body(const coir_node *node);
COIR_API coir_node *coir_body_node(const coir_body *body);
COIR_API coir_world *coir_body_world(const coir_body *body);
// Takes it out of its world until its node is next added to a parent, or puts it back.
COIR_API void coir_body_set_removed(coir_body *body, bool removed);

// `weighs` says whether the body gains, or loses, the shape's mass and moment. Adding takes it from any other body.
COIR_API void coir_body_add_shape(coir_body *body, coir_shape *shape, bool weighs);
COIR_API void coir_body_remove_shape(coir_body *body, coir_shape *shape, bool weighs);
COIR_API void coir_body_remove_shapes(coir_body *body, bool weighs);
// Walks them in order: pass NULL to begin, and NULL comes back at the end.
COIR_API coir_shape *coir_body_next_shape(const coir_body *body, const coir_shape *previous);
COIR_API bool coir_body_shapes(coir_body *body, coir_array **shapes);
COIR_API bool coir_body_joints(coir_body *body, coir_array **joints);
COIR_API bool coir_body_add_mass(coir_body *body, double mass, double moment);

COIR_API coir_point coir_body_position(const coir_body *body);
COIR_API double coir_body_rotation(const coir_body *body);
// From the body's own space, which is never scaled.
COIR_API coir_transform coir_body_to_world(const coir_body *body);
// Both vectors are in the body's own space. A force lasts for the next step.
COIR_API bool coir_body_apply_force(coir_body *body, coir_point force, coir_point at);
COIR_API bool coir_body_apply_impulse(coir_body *body, coir_point impulse, coir_point at);
COIR_API void coir_body_reset_forces(coir_body *body);

// Shapes

typedef enum coir_shape_kind {
  COIR_SHAPE_CIRCLE = 1,
  COIR_SHAPE_BOX,
  COIR_SHAPE_POLYGON, // convex, and wound either way
  COIR_SHAPE_SEGMENT,
  COIR_SHAPE_EDGE_BOX,
  COIR_SHAPE_EDGE_POLYGON,
  COIR_SHAPE_EDGE_CHAIN,
} coir_shape_kind;

typedef struct coir_material {
  double density, restitution, friction;
} coir_material;

typedef struct coir_shape_plan {
  coir_shape_kind kind;
  coir_material material;
  coir_size size;           // of the two boxes
  const coir_point *points; // of the kinds that are neither those nor a circle
  size_t count;
  coir_point offset;
  double radius; // a circle's; how far any other reaches beyond its points
} coir_shape_plan;

// What a shape is like at its node's scale.
typedef struct coir_shape_measures {
  coir_shape_kind kind;
  double area, radius;
  double moment; // that its mass would have if it were spread evenly
  coir_point center;
  size_t point_count;
} coir_shape_measures;

COIR_API const coir_type *coir_shape_type_of(coir_shape_kind kind);
COIR_API coir_shape *coir_shape_create(coir_runtime *runtime, const coir_shape_plan *plan);
COIR_API coir_body *coir_shape_body(const coir_shape *shape);
COIR_API bool coir_shape_set_material(coir_shape *shape, coir_material material);
COIR_API coir_shape_measures coir_shape_measure(const coir_shape *shape);
COIR_API coir_point coir_shape_point(const coir_shape *shape, size_t index);
COIR_API bool coir_shape_contains(const coir_shape *shape, coir_point point);
// The area, the centre, and the moment of a unit mass about the origin.
COIR_API coir_shape_measures coir_polygon_measure(const coir_point *points, size_t count);

// Joints

// Each with the points and then the numbers that it is made from. Those in brackets may be left out.
typedef enum coir_joint_kind {
  COIR_JOINT_FIXED,         // a point in the world
  COIR_JOINT_PIN,           // a point in the world; or anchor A, anchor B
  COIR_JOINT_LIMIT,         // anchor A, anchor B [, min, max]
  COIR_JOINT_DISTANCE,      // anchor A, anchor B
  COIR_JOINT_SPRING,        // anchor A, anchor B, stiffness, damping
  COIR_JOINT_GROOVE,        // start, end, anchor B
  COIR_JOINT_ROTARY_SPRING, // stiffness, damping
  COIR_JOINT_ROTARY_LIMIT,  // [min, max]
  COIR_JOINT_RATCHET,       // phase, step
  COIR_JOINT_GEAR,          // phase, ratio
  COIR_JOINT_MOTOR,         // rate
} coir_joint_kind;

typedef struct coir_joint_plan {
  coir_joint_kind kind;
  coir_body *a, *b;
  coir_point points[3];
  double numbers[2];
  bool is_short; // it has the shorter of its two forms
} coir_joint_plan;

COIR_API const coir_type *coir_joint_type_of(coir_joint_kind kind);
COIR_API coir_joint *coir_joint_create(coir_runtime *runtime, const coir_joint_plan *plan);
// `side` is 0 for A and 1 for B.
COIR_API coir_body *coir_joint_body(const coir_joint *joint, int side);
COIR_API coir_world *coir_joint_world(const coir_joint *joint);
COIR_API void coir_joint_remove(coir_joint *joint);
// Takes what it was not given, such as a spring's rest length, from where its bodies are now.
COIR_API void coir_joint_measure(coir_joint *joint);

// Contacts. One is a custom event, and is the same object from its beginning to its separation.

typedef enum coir_contact_phase {
  COIR_CONTACT_BEGIN,    // false lets the shapes pass through each other until they separate
  COIR_CONTACT_PRESOLVE, // false lets them for this step
  COIR_CONTACT_POSTSOLVE,
  COIR_CONTACT_SEPARATE,
} coir_contact_phase;

typedef struct coir_contact_points {
  coir_point points[2], normal; // the normal points from A to B
  int count;
} coir_contact_points;

COIR_API coir_contact_phase coir_contact_phase_of(const coir_contact *contact);
COIR_API coir_shape *coir_contact_shape(const coir_contact *contact, int side);
// Those of this step, or of the one before.
COIR_API coir_contact_points coir_contact_points_of(const coir_contact *contact, bool previous);
// As if it had been refused at its beginning.
COIR_API void coir_contact_ignore(coir_contact *contact);

typedef enum coir_contact_filter_kind {
  COIR_HEAR_ALL,
  COIR_HEAR_BODIES,
  COIR_HEAR_SHAPES,
  COIR_HEAR_GROUP,
} coir_contact_filter_kind;

typedef struct coir_contact_filter {
  coir_contact_filter_kind kind;
  coir_weak a, b; // the two bodies or shapes
  int group;      // of either shape
} coir_contact_filter;

COIR_API const coir_type *coir_contact_listener_type_of(coir_contact_filter_kind kind);
COIR_API coir_listener *coir_contact_listener_create(coir_runtime *runtime, coir_contact_filter filter);
COIR_API coir_listener *coir_contact_listener_clone(coir_listener *listener);
// The handler gets `object`, the contact.
COIR_API void coir_contact_listener_set_handler(coir_listener *listener, coir_contact_phase phase,
                                                coir_callback *handler);
COIR_API coir_callback *coir_contact_listener_handler(coir_listener *listener, coir_contact_phase phase);
COIR_API bool coir_contact_listener_hears(coir_listener *listener, const coir_shape *a, const coir_shape *b);

#endif
