// The inside of the physics module.
//
// Chipmunk gives the shapes, the collision tests, the joints and the solver. Its cpSpace, which would drive them, is
// not used: it prints a banner, forbids changes during a callback, takes time in proportion to the whole world to
// remove one body, orders separations by address, and cannot report a lack of memory. Here each of Chipmunk's structs
// lies in memory of the runtime's, and step.c drives them.
//
// The node says where a body is. The kernel tells the body when the node may have moved, which makes it *stale* until
// it is next *placed*; a step writes back to the node. A body that is neither awake nor stale is in no list that a step
// walks, and a world without such bodies has no alarm set.
#ifndef COIR_MODULES_PHYSICS_PHYSICS_H
#define COIR_MODULES_PHYSICS_PHYSICS_H

#include "box_tree.h"
#include "coir/physics.h"
#include "coir/system.h"
#include "coir/ticker.h"
#include "ring.h"

// The name of the custom event that a contact is.
#define PHYSICS_EVENT "PhysicsContactEvent"
// The least mass or moment.
#define PHYSICS_MIN_MASS 1e-12

typedef struct physics_pair physics_pair;

// The runtime's one object for physics.
typedef struct physics_system {
  coir_object object;
  ring worlds;
  ring separations;                    // the contacts whose last phase is still to be told
  coir_ticker *messenger;              // rings for those
  uint32_t handlers[COIR_PHASE_COUNT]; // how many listeners have one, by coir_contact_phase
  bool is_posing;                      // nodes are being moved only to be drawn
} physics_system;

struct coir_world {
  coir_attachment attachment;
  physics_system *system;
  ring in_system;
  coir_ticker *clock;
  coir_callback *before_step, *after_step;
  coir_node *debug_node;

  cpVect gravity;
  double speed;
  int substeps, update_rate, fixed_rate, debug_mask;
  bool auto_step;

  bool is_planned; // the alarm is set
  bool is_stepping;
  bool is_posed;
  bool is_all_awake;   // every dynamic body has been woken, and none has grown drowsy since
  bool has_steered;    // some bodies may be
  bool has_new_joints; // some may be waiting to be measured
  bool owes_reports;   // to a new listener to each step
  bool lacks_memory;   // since that was last reported
  coir_ticks settled;  // on its clock: no step at or before this is still to come
  uint64_t steps;
  double last_dt;

  ring bodies, awake, stale, joints;
  ring in_motion;       // bodies that have been placed, and that an action makes stale again as time passes
  coir_ticks placed_at; // the unscaled time at which those were placed
  box_tree tree;
  const coir_hit *hit;

  // What a step has gathered. Pairs that go during it stay in memory until its end.
  physics_pair **touching, *gone;
  coir_joint **working;
  uint32_t touching_count, touching_capacity, working_count, working_capacity;
};

typedef struct physics_pose {
  cpVect position;
  double angle; // radians, anticlockwise
} physics_pose;

// What writing to a node needs to know of it, as of the last placing.
typedef struct physics_seat {
  coir_transform to_parent; // from the scene
  cpVect lever;             // from the node's position to the body's centre, in the parent's space
  double turn;              // of the node in degrees, for a radian of the body
  bool swings;              // the lever turns with the node
} physics_seat;

// A mass or a moment.
typedef struct physics_inertia {
  double amount;
  bool is_default; // nothing has given it any
  bool is_set;     // by hand, so that scale leaves it alone
} physics_inertia;

struct coir_body {
  coir_attachment attachment;
  cpBody cp;
  coir_world *world; // weak
  ring in_world, in_awake, in_stale;
  ring shapes, pairs, joints;
  uint32_t pair_count;
  int tag;
  uint64_t step; // the last one that looked at its pairs

  bool enabled, dynamic, turns, falls;
  bool resting;    // only carries the value of its property
  bool is_removed; // from its world, by hand
  bool is_placed;  // `cp` has been brought to its node since it entered its world
  bool is_writing; // to its node, which tells it nothing new
  bool is_posed;
  bool is_steered;   // a script has changed its velocity since it last moved
  bool is_supported; // a contact or a joint acted on it in this step
  bool stays_awake;  // in this step

  double speed_limit, spin_limit, damping, spin_damping;
  cpVect center, position_offset;
  bool stays_centered;
  double rotation_offset;
  physics_seat seat;
  physics_pose rest; // where it has been for `idle` seconds
  double idle;
  physics_inertia mass, moment;
  double unposed[4]; // the node's position and rotations, while it is posed
  coir_body *next_found;
  coir_node *former_node; // while a separation is being told
};

// One of Chipmunk's shapes. An edge has one for each of its segments.
typedef struct physics_piece {
  box_item leaf;
  uint32_t index;
  coir_shape *shape;
  cpBB reach; // the leaf's box, with room to move in
  cpShape cp; // the head of a larger struct
} physics_piece;

struct coir_shape {
  coir_object object;
  coir_body *body; // weak
  ring in_body;
  char *pieces; // and after them, in the same block, the points
  uint32_t piece_count, piece_size, point_count;
  coir_shape_kind kind;
  int category, collision_mask, contact_mask, group, tag;
  bool sensor;
  bool weighs; // its mass is part of its body's
  coir_material material;
  double mass, moment;
  cpVect *points; // these two are as they were given
  double radius;
  cpVect scale;
  coir_body *former_body; // while a separation is being told
};

// One of the two ends of a pair or a joint.
typedef struct physics_end {
  ring in_body;
  coir_body *body; // weak
  struct physics_end *other;
  void *whole;
} physics_end;

// Two pieces whose reaches overlap.
struct physics_pair {
  physics_end ends[2];
  physics_piece *pieces[2];
  uint64_t step; // the last one that looked at it
  cpCollisionID hint;
  bool touches;
  bool has_begun;  // and listeners have been told
  bool is_ignored; // until it separates
  bool is_solid;   // in this step
  bool is_gone;
  coir_contact *contact; // while it touches, if its masks ask for one; the first body holds it
  physics_pair *next_gone;
  cpVect gap; // between the bodies, when the points were found
  cpArbiter arbiter;
  struct cpContact points[CP_MAX_CONTACTS_PER_ARBITER];
};

enum { PHYSICS_PARTIES = 6 }; // a shape, its body and its node, twice

struct coir_contact {
  coir_event event;
  coir_weak shapes[2];
  coir_contact_phase phase;
  coir_contact_points now, before;
  double restitution, friction;
  cpVect surface_velocity;
  bool is_accepted, is_ignored, was_heard;
  ring in_separations;
  void *parties[PHYSICS_PARTIES]; // which the system holds while it is there
};

struct coir_joint {
  coir_object object;
  physics_end ends[2];
  coir_world *world; // weak; while it is set, the first body holds the joint
  ring in_world;
  coir_joint_kind kind;
  int tag;
  bool enabled, collides;
  bool is_removed;
  bool is_given;    // nothing of it is to be measured
  bool is_measured; // in its world
  bool solves[2];   // in this step: `cp`, and `lock`
  uint64_t step;    // the last one that gathered it
  double max_force;
  cpVect pivot; // in the world
  union {
    cpConstraint any;
    cpPivotJoint pivot;
    cpSlideJoint limit;
    cpPinJoint distance;
    cpDampedSpring spring;
    cpGrooveJoint groove;
    cpDampedRotarySpring rotary_spring;
    cpRotaryLimitJoint rotary_limit;
    cpRatchetJoint ratchet;
    cpGearJoint gear;
    cpSimpleMotor motor;
  } cp;
  cpGearJoint lock; // keeps a fixed joint from turning
};

static inline cpVect physics_vect(coir_point point) { return cpv(point.x, point.y); }
static inline coir_point physics_point(cpVect vect) { return (coir_point){vect.x, vect.y}; }

// Keeps what a simulation has blown up within reach of arithmetic. NaN gives 0.
static inline double physics_tame(double value) {
  const double limit = 1e12;
  return fabs(value) <= limit ? value : isnan(value) ? 0 : copysign(limit, value);
}
static inline cpVect physics_tame_vect(cpVect vect) { return cpv(physics_tame(vect.x), physics_tame(vect.y)); }

// Seen from a live object, a dormant one is gone.
static inline void *physics_seen(const void *from, void *object) {
  return object && (!coir_is_dormant(object) || coir_is_dormant(from)) ? object : NULL;
}

// Adds to a list, which is made for its first item.
static inline bool physics_list(coir_array **list, void *object) {
  return (*list || (*list = coir_array_create(coir_runtime_of(object)))) && coir_array_push(*list, object);
}

static inline physics_piece *physics_piece_at(const coir_shape *shape, uint32_t index) {
  return (physics_piece *)(shape->pieces + (size_t)index * shape->piece_size);
}
static inline bool physics_is_simulated(const coir_body *body) { return body->world && body->enabled; }
static inline bool physics_is_awake(const coir_body *body) { return ring_is_linked(&body->in_awake); }
static inline int physics_compare(uint64_t a, uint64_t b) { return (a > b) - (a < b); }

// world.c
extern const coir_type physics_system_type;
physics_system *physics_system_get(coir_runtime *runtime);
// Sets or unsets the alarm for the next step.
void physics_plan(coir_world *world);
void physics_replan(coir_world *world);
void physics_wake_all(coir_world *world);
// The simulated seconds since its last step, if another is coming.
double physics_lead(const coir_world *world);

// step.c
void physics_step(coir_world *world, double dt, int substeps);
// For a body whose velocity a script has changed.
void physics_steer(coir_body *body);

// sleep.c
void physics_wake(coir_body *body);
// Wakes a dynamic body that is asleep, and leaves one that is awake as drowsy as it was.
static inline void physics_rouse(coir_body *body) {
  if (body->dynamic && !physics_is_awake(body)) physics_wake(body);
}
// Wakes the bodies whose contacts listeners may hear of.
void physics_wake_reported(coir_world *world);
void physics_doze(coir_body *body);
void physics_let_sleep(coir_world *world, double dt);

// body.c
// Puts it in the world that it belongs in, or in none.
void physics_rehome(coir_body *body);
void physics_leave(coir_body *body);
// Takes it out of the simulation, and leaves it in its world.
void physics_withdraw(coir_body *body);
// Gives Chipmunk its mass and moment.
void physics_weigh(coir_body *body);
void physics_exchange_mass(coir_body *body, double old, double fresh);
void physics_exchange_moment(coir_body *body, double old, double fresh);

// placing.c
void physics_make_stale(coir_body *body);
// Makes the bodies that actions are moving stale.
void physics_stir(coir_world *world);
void physics_place_stale(coir_world *world);
// Where its node puts it now, and at what scale, if that is not NULL. Changes nothing.
physics_pose physics_pose_of(const coir_body *body, cpVect *scale);
void physics_set_pose(coir_body *body, physics_pose pose);
// Moves the node as the body moves from `from` to `to`.
void physics_write_node(coir_body *body, physics_pose from, physics_pose to);
// The same from wherever the node is, by a distance in the scene and an angle.
void physics_shift_node(coir_body *body, cpVect distance, double angle);

// shape.c
void physics_scale_shape(coir_shape *shape, cpVect scale);
// What of its node's scale it can take.
cpVect physics_scale_for(const coir_shape *shape, cpVect scale);
void physics_apply_density(coir_shape *shape);

// pairs.c
// Brings its pieces, their leaves and their pairs to where it is.
void physics_refit(coir_body *body);
// Has its pairs looked for again, since it may now have more.
void physics_refilter(coir_shape *shape);
// Takes the leaves and pairs of one of its shapes away, or with NULL of all.
void physics_unpair(coir_body *body, const coir_shape *shape);
// Fills `touching`, and wakes whatever the awake bodies touch or are joined to.
void physics_collide(coir_world *world);
void physics_bury_pairs(coir_world *world);

// messages.c
// cpCollide, into the points that `found` comes with. It is left as it is if Chipmunk gives up.
void physics_test_pair(const physics_pair *pair, struct cpCollisionInfo *found);

// contact.c
coir_contact *physics_contact_new(physics_pair *pair);
// Says whether the listeners accept it. The pair may be gone afterwards.
bool physics_tell(coir_world *world, physics_pair *pair, coir_contact_phase phase);
void physics_queue_separation(coir_world *world, physics_pair *pair);
void physics_tell_separations(physics_system *system);
void physics_forget_separations(physics_system *system);

// joint.c
extern const coir_type physics_joint_types[];
bool physics_joint_works(const coir_joint *joint);
void physics_wake_joint(coir_joint *joint);
void physics_measure_joints(coir_world *world);
// Works out what Chipmunk derives from its properties.
void physics_update_joint(coir_joint *joint);
// Finds which of its constraints Chipmunk can solve in this step.
void physics_check_joint(coir_joint *joint);
// For a body that is being freed.
void physics_break_joints(coir_body *body);

// properties.c
bool physics_check(coir_runtime *runtime, const char *what, double value, double low, double high);
bool physics_check_point(coir_runtime *runtime, const char *what, coir_point point, double limit);
bool physics_check_property(coir_runtime *runtime, coir_physics_property property, coir_point *value);

// drawing.c
void physics_pose_worlds(void *object, coir_pose_phase phase, bool drawing);
bool physics_show_debug(coir_world *world, bool shown);

#endif
