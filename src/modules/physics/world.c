// Worlds, their place on the timeline, and the system that they share.
#include "physics.h"

enum { DEFAULT_RATE = 60 };

// The system

static void ring_messenger(coir_ticker *ticker) {
  physics_tell_separations(physics_system_get(coir_runtime_of(ticker)));
}

static const coir_type messenger_type = {.name = "cc.PhysicsMessenger",
                                         .base = &coir_ticker_type,
                                         .flags = COIR_TYPE_UNCOUNTED,
                                         .behaviour = &(const coir_ticker_behaviour){.ring = ring_messenger}};

static void visit_system(void *object, coir_visitor *visitor, void *context) {
  physics_system *system = object;
  if (!system->messenger) return;
  coir_visit(visitor, context, system->messenger, "ticker");
  RING_EACH (coir_contact, contact, &system->separations, in_separations) {
    coir_visit(visitor, context, contact, "contact");
    for (int i = 0; i < PHYSICS_PARTIES; i++) coir_visit(visitor, context, contact->parties[i], "separation");
  }
}

// They go only with the runtime, and perhaps after the system.
static void destroy_system(void *object) {
  physics_system *system = object;
  for (coir_world *world; system->messenger && (world = RING_FIRST(&system->worlds, coir_world, in_system));)
    ring_remove(&world->in_system);
}

// The messenger keeps game time, so while that stands still the separations are told here.
static void step_system(void *object, coir_frame_phase phase) {
  physics_system *system = object;
  if (!system->messenger || phase > COIR_BEFORE_DRAW) return;
  if (phase == COIR_BEFORE_DRAW) {
    RING_EACH (coir_world, world, &system->worlds, in_system) world->settled = coir_ticker_now(world->clock);
  }
  physics_tell_separations(system);
}

static void reset_system(void *object) {
  if (((physics_system *)object)->messenger) physics_forget_separations(object);
}

static const coir_system_behaviour SYSTEM = {.step = step_system, .reset = reset_system, .pose = physics_pose_worlds};
const coir_type physics_system_type = {.name = "cc.PhysicsSystem",
                                       .base = &coir_object_type,
                                       .size = sizeof(physics_system) - sizeof(coir_object),
                                       .flags = COIR_TYPE_UNCOUNTED,
                                       .behaviour = &SYSTEM,
                                       .visit = visit_system,
                                       .destroy = destroy_system};

physics_system *physics_system_get(coir_runtime *runtime) {
  physics_system *system = coir_system(runtime, &physics_system_type);
  if (!system || system->messenger) return system;
  coir_ticker *messenger = coir_ticker_new(runtime, &messenger_type);
  if (!messenger) return NULL;
  ring_open(&system->worlds);
  ring_open(&system->separations);
  coir_assign(system, (void *)&system->messenger, messenger);
  coir_release(messenger);
  return system;
}

// The clock. Steps fall on the multiples of the interval, however long the world has rested.

static coir_ticks interval_of(const coir_world *world) {
  return world->fixed_rate ? COIR_TICKS_PER_SECOND / world->fixed_rate
                           : (coir_ticks)world->update_rate * (COIR_TICKS_PER_SECOND / DEFAULT_RATE);
}

static bool has_work(const coir_world *world) {
  return !ring_is_empty(&world->awake) || !ring_is_empty(&world->stale) || !ring_is_empty(&world->in_motion) ||
         world->owes_reports || world->before_step || world->after_step;
}

void physics_plan(coir_world *world) {
  if (world->is_planned || !world->auto_step || world->speed == 0 || !has_work(world)) return;
  coir_ticks now = coir_ticker_now(world->clock), interval = interval_of(world);
  coir_ticks last = now > world->settled ? now - 1 : world->settled;
  world->is_planned = true;
  coir_ticker_set_alarm(world->clock, (last / interval + 1) * interval);
}

void physics_replan(coir_world *world) {
  world->is_planned = false;
  coir_ticker_set_alarm(world->clock, COIR_FOREVER);
  physics_plan(world);
}

double physics_lead(const coir_world *world) {
  if (!world->is_planned || world->is_stepping) return 0;
  return coir_seconds(coir_ticker_now(world->clock) % interval_of(world)) * world->speed;
}

static void step(coir_world *world, double dt, int substeps) {
  coir_pin(world);
  physics_step(world, dt, substeps);
  physics_replan(world);
  coir_unpin(world);
}

static void ring_clock(coir_ticker *clock) {
  coir_world *world = coir_scene_world(coir_ticker_node(clock));
  world->settled = coir_ticker_now(clock);
  step(world, coir_seconds(interval_of(world)) * world->speed, world->fixed_rate ? 1 : world->substeps);
}

static const coir_ticker_behaviour CLOCK = {.ring = ring_clock, .after_timers = true};
static const coir_type clock_type = {
    .name = "cc.PhysicsClock", .base = &coir_ticker_type, .flags = COIR_TYPE_UNCOUNTED, .behaviour = &CLOCK};

bool coir_world_step(coir_world *world, double dt) {
  coir_runtime *runtime = coir_runtime_of(world);
  if (world->is_stepping) return coir_fail(runtime, "the world is in the middle of a step");
  if (!physics_check(runtime, "length of a step", dt, 0, COIR_MAX_SECONDS)) return false;
  step(world, dt, 1);
  return true;
}

// Worlds

static void visit_world(void *object, coir_visitor *visitor, void *context) {
  coir_world *world = object;
  coir_visit(visitor, context, world->clock, "ticker");
  coir_visit(visitor, context, world->before_step, "callback");
  coir_visit(visitor, context, world->after_step, "callback");
  coir_visit(visitor, context, world->debug_node, "debug drawing");
}

static void refresh_world(coir_attachment *attachment) {
  coir_world *world = (coir_world *)attachment;
  if (attachment->node) return;
  for (coir_body *body; (body = RING_FIRST(&world->bodies, coir_body, in_world));) physics_leave(body);
  coir_world_remove_joints(world);
}

static void destroy_world(void *object) {
  coir_world *world = object;
  coir_runtime *runtime = coir_runtime_of(world);
  coir_world_remove_joints(world);
  ring_remove(&world->in_system);
  physics_bury_pairs(world);
  box_tree_free(runtime, &world->tree);
  coir_free(runtime, (void *)world->touching, world->touching_capacity * sizeof(void *));
  coir_free(runtime, (void *)world->working, world->working_capacity * sizeof(void *));
}

static size_t weigh_world(const void *object) {
  return ((const coir_world *)object)->tree.capacity * sizeof(box_branch);
}

const coir_type coir_world_type = {.name = "cc.PhysicsWorld",
                                   .base = &coir_attachment_type,
                                   .size = sizeof(coir_world) - sizeof(coir_attachment),
                                   .behaviour = &(const coir_attachment_behaviour){.refresh = refresh_world},
                                   .visit = visit_world,
                                   .destroy = destroy_world,
                                   .weigh = weigh_world};

static coir_world *create_world(coir_runtime *runtime) {
  physics_system *system = physics_system_get(runtime);
  coir_world *world = system ? coir_object_new(runtime, &coir_world_type) : NULL;
  if (!world) return NULL;
  ring_open(&world->bodies);
  ring_open(&world->awake);
  ring_open(&world->stale);
  ring_open(&world->in_motion);
  ring_open(&world->joints);
  world->system = system;
  world->gravity = cpv(0, -98);
  world->speed = world->substeps = world->update_rate = 1;
  world->auto_step = true;
  return coir_autorelease(world);
}

coir_world *coir_scene_add_world(coir_node *scene) {
  coir_world *world = coir_scene_world(scene);
  if (world) return world;
  if (!coir_is_a(scene, &coir_scene_type)) {
    coir_fail(coir_runtime_of(scene), "only a scene can have a physics world");
    return NULL;
  }
  world = create_world(coir_runtime_of(scene));
  coir_ticker *clock = world ? coir_node_add_ticker(scene, &clock_type) : NULL;
  if (!clock) return NULL;
  coir_assign(world, (void *)&world->clock, clock);
  coir_node_attach(scene, &world->attachment); // which cannot fail after the clock
  ring_append(&world->system->worlds, &world->in_system);
  for (coir_node *node = scene; node; node = coir_node_next(node, scene))
    if (coir_node_body(node)) physics_rehome(coir_node_body(node));
  return world;
}

coir_world *coir_scene_world(const coir_node *scene) { return coir_node_attachment(scene, &coir_world_type); }

coir_node *coir_world_scene(const coir_world *world) { return physics_seen(world, world->attachment.node); }

void coir_world_set_step_callback(coir_world *world, bool after, coir_callback *callback) {
  coir_assign(world, (void *)(after ? &world->after_step : &world->before_step), callback);
  physics_plan(world);
}

void physics_wake_all(coir_world *world) {
  if (world->is_all_awake) return;
  world->is_all_awake = true;
  RING_EACH (coir_body, body, &world->bodies, in_world)
    if (body->dynamic) physics_wake(body);
}

bool coir_world_bodies(coir_world *world, coir_array **bodies) {
  *bodies = NULL;
  RING_EACH (coir_body, body, &world->bodies, in_world)
    if (physics_seen(world, body) && !physics_list(bodies, body)) return false;
  return true;
}

coir_body *coir_world_body_by_tag(coir_world *world, int tag) {
  RING_EACH (coir_body, body, &world->bodies, in_world)
    if (body->tag == tag) return body;
  return NULL;
}

void coir_world_remove_bodies(coir_world *world) {
  for (coir_body *body; (body = RING_FIRST(&world->bodies, coir_body, in_world));) coir_body_set_removed(body, true);
}

void coir_world_remove_joints(coir_world *world) {
  for (coir_joint *joint; (joint = RING_FIRST(&world->joints, coir_joint, in_world));) coir_joint_remove(joint);
}
