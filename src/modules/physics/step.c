// One step, in Chipmunk's order: move, collide, solve. Scripts run only between those, over a list of the step's own,
// so whatever they change takes effect at once. Contacts and joints go in the order in which their shapes and they were
// made, so that a result depends on nothing else.
#include "physics.h"

#include <stdlib.h>

enum { ITERATIONS = 10 };
// How far shapes may overlap, and how much of the rest is left after a sixtieth of a second.
static const double SLOP = 0.1, OVERLAP_LEFT = 0.9;

static void move(coir_body *body, double dt) {
  cpBody *cp = &body->cp;
  physics_pose from = {cp->p, cp->a};
  physics_pose to = {physics_tame_vect(cpvadd(cp->p, cpvmult(cpvadd(cp->v, cp->v_bias), dt))),
                     physics_tame(cp->a + (cp->w + cp->w_bias) * dt)};
  cp->v_bias = cpvzero;
  cp->w_bias = 0;
  if (cpveql(from.position, to.position) && from.angle == to.angle) return;
  physics_set_pose(body, to);
  physics_write_node(body, from, to);
  physics_refit(body);
}

static int compare_pieces(const physics_piece *a, const physics_piece *b) {
  return a->shape == b->shape ? physics_compare(a->index, b->index)
                              : physics_compare(a->shape->object.serial, b->shape->object.serial);
}

static int compare_pairs(const void *left, const void *right) {
  const physics_pair *a = *(physics_pair *const *)left, *b = *(physics_pair *const *)right;
  int side = a->pieces[0] == b->pieces[0];
  return compare_pieces(a->pieces[side], b->pieces[side]);
}

static void sort_touching(coir_world *world) {
  if (world->touching_count > 1) qsort((void *)world->touching, world->touching_count, sizeof(void *), compare_pairs);
}

// Steering. A body moves before its contacts are solved, so a velocity that a script sets is taken at its word for one
// step. Set anew for each step, as a character's is, it would drive the body ever deeper into what it is held against.
// So that part of the move is cancelled. The velocity stays, for the solver to pass on or bounce.

void physics_steer(coir_body *body) {
  if (body->dynamic && body->pair_count) body->is_steered = body->world->has_steered = true;
  physics_wake(body);
}

static double speed_along(cpVect normal, cpVect velocity, double spin, cpVect arm) {
  return cpvdot(normal, velocity) + spin * cpvcross(arm, normal);
}

// Says whether it had to. What only grazes is left alone, so that a single blow goes as it does in cocos2d-x.
static bool hold_back(cpBody *own, const physics_pair *pair) {
  bool is_first = own == &pair->ends[0].body->cp, held = false;
  const cpBody *other = &pair->ends[is_first].body->cp;
  cpVect normal = is_first ? pair->arbiter.n : cpvneg(pair->arbiter.n);
  for (const struct cpContact *point = pair->points; point < pair->points + pair->arbiter.count; point++) {
    cpVect arm = is_first ? point->r1 : point->r2, far_arm = is_first ? point->r2 : point->r1;
    double depth = cpvdot(normal, cpvsub(cpvadd(own->p, arm), cpvadd(other->p, far_arm)));
    double excess = speed_along(normal, cpvadd(own->v, own->v_bias), own->w + own->w_bias, arm) -
                    cpfmax(speed_along(normal, other->v, other->w, far_arm), 0);
    if (!(depth > SLOP / 2 && excess > 1e-6)) continue;
    double lever = cpvcross(arm, normal), push = excess / (own->m_inv + own->i_inv * lever * lever);
    own->v_bias = physics_tame_vect(cpvsub(own->v_bias, cpvmult(normal, push * own->m_inv)));
    own->w_bias = physics_tame(own->w_bias - push * own->i_inv * lever);
    held = true;
  }
  return held;
}

// Since the last step, a script may have put either body anywhere.
static bool still_holds(const physics_pair *pair) {
  if (!pair->is_solid || !cpBBIntersects(pair->pieces[0]->cp.bb, pair->pieces[1]->cp.bb)) return false;
  struct cpContact points[CP_MAX_CONTACTS_PER_ARBITER];
  struct cpCollisionInfo found = {.arr = points};
  physics_test_pair(pair, &found);
  return found.count && cpvdot(found.n, pair->arbiter.n) > 0;
}

// Lists the pairs that held the body in the last step. In a corner their order decides where it goes.
static void list_solid_pairs(coir_world *world, const coir_body *body) {
  world->touching_count = 0;
  if (!coir_reserve(coir_runtime_of(world), (void *)&world->touching, &world->touching_capacity, body->pair_count,
                    sizeof(void *))) {
    world->lacks_memory = true;
    return;
  }
  RING_EACH (physics_end, end, &body->pairs, in_body) {
    if (still_holds(end->whole)) world->touching[world->touching_count++] = end->whole;
  }
  sort_touching(world);
}

// The bias that the solver left, which undoes overlaps, comes on top.
static void hold_back_steered(coir_world *world) {
  world->has_steered = false;
  RING_EACH (coir_body, body, &world->awake, in_awake) {
    if (!body->is_steered) continue;
    body->is_steered = false;
    cpBody *cp = &body->cp;
    physics_pose bias = {cp->v_bias, cp->w_bias};
    cp->v_bias = cpvzero;
    cp->w_bias = 0;
    list_solid_pairs(world, body);
    bool held = body->dynamic;
    for (int round = 0; held && round < ITERATIONS; round++) {
      held = false;
      for (uint32_t i = 0; i < world->touching_count; i++) held |= hold_back(cp, world->touching[i]);
    }
    cp->v_bias = cpvadd(cp->v_bias, bias.position);
    cp->w_bias += bias.angle;
  }
}

// Contacts

static void decide(coir_world *world, physics_pair *pair) {
  if (!pair->has_begun) {
    pair->has_begun = true;
    if (pair->contact && !physics_tell(world, pair, COIR_CONTACT_BEGIN)) pair->is_ignored = true;
  }
  bool accepted = !pair->is_ignored && (!pair->contact || physics_tell(world, pair, COIR_CONTACT_PRESOLVE));
  pair->is_solid = accepted && !pair->is_gone && !pair->pieces[0]->shape->sensor && !pair->pieces[1]->shape->sensor;
}

static void support(coir_body *body) {
  body->is_supported = true;
  physics_rouse(body);
}

// A callback may have removed a body, made it static or put it elsewhere.
static bool can_solve(const physics_pair *pair) {
  if (pair->is_gone || !pair->is_solid) return false;
  const coir_body *a = pair->ends[0].body, *b = pair->ends[1].body;
  return (a->dynamic || b->dynamic) && cpveql(cpvsub(b->cp.p, a->cp.p), pair->gap);
}

static void prepare_contacts(coir_world *world, double dt) {
  double bias = 1 - pow(OVERLAP_LEFT, 60 * dt);
  uint32_t kept = 0;
  for (uint32_t i = 0; i < world->touching_count; i++) {
    physics_pair *pair = world->touching[i];
    pair->is_solid = can_solve(pair);
    if (!pair->is_solid) continue;
    world->touching[kept++] = pair;
    for (int side = 0; side < 2; side++) support(pair->ends[side].body);
    cpArbiterPreStep(&pair->arbiter, dt, SLOP, bias); // NOLINT(*-suspicious-call-argument): its header misnames them
  }
  world->touching_count = kept;
}

// Joints

static int compare_joints(const void *a, const void *b) {
  return physics_compare((*(coir_joint *const *)a)->object.serial, (*(coir_joint *const *)b)->object.serial);
}

static void gather_joint(coir_world *world, coir_joint *joint) {
  if (joint->step == world->steps || !joint->is_measured || !physics_joint_works(joint)) return;
  joint->step = world->steps;
  if (coir_reserve(coir_runtime_of(world), (void *)&world->working, &world->working_capacity,
                   (size_t)world->working_count + 1, sizeof(void *)))
    world->working[world->working_count++] = joint;
  else
    world->lacks_memory = true;
}

static cpConstraint *constraint_at(const coir_world *world, uint32_t index) {
  coir_joint *joint = world->working[index / 2];
  return !joint->solves[index % 2] ? NULL : index % 2 ? &joint->lock.constraint : &joint->cp.any;
}

static void prepare_joints(coir_world *world, double dt) {
  world->working_count = 0;
  if (ring_is_empty(&world->joints)) return;
  RING_EACH (coir_body, body, &world->awake, in_awake) {
    if (body->step != world->steps) continue;
    RING_EACH (physics_end, end, &body->joints, in_body) gather_joint(world, end->whole);
  }
  if (world->working_count) qsort((void *)world->working, world->working_count, sizeof(void *), compare_joints);
  for (uint32_t i = 0; i < world->working_count; i++) {
    physics_check_joint(world->working[i]);
    for (int side = 0; side < 2; side++) support(world->working[i]->ends[side].body);
  }
  for (uint32_t i = 0; i < 2 * world->working_count; i++) {
    cpConstraint *constraint = constraint_at(world, i);
    if (constraint) constraint->klass->preStep(constraint, dt);
  }
}

// Solving

static void accelerate(coir_body *body, cpVect gravity, double dt) {
  cpBody *cp = &body->cp;
  cp->v = cpvadd(cp->v, cpvmult(cpvadd(body->falls ? gravity : cpvzero, cpvmult(cp->f, cp->m_inv)), dt));
  if (cpvlengthsq(cp->v) > body->speed_limit * body->speed_limit) cp->v = cpvclamp(cp->v, body->speed_limit);
  cp->w = cpfclamp(cp->w + cp->t * cp->i_inv * dt, -body->spin_limit, body->spin_limit);
  cp->f = cpvzero;
  cp->t = 0;
}

static void damp(coir_body *body, double dt) {
  body->cp.v = physics_tame_vect(cpvmult(body->cp.v, cpfclamp01(1 - dt * body->damping)));
  body->cp.w = physics_tame(body->cp.w * cpfclamp01(1 - dt * body->spin_damping));
}

// What a callback has woken has had no contacts found for it, and so waits for the next step.
static bool takes_part(const coir_body *body) { return body->dynamic && body->step == body->world->steps; }

static void iterate(coir_world *world, double dt) {
  double carried = world->last_dt > 0 ? dt / world->last_dt : 0;
  world->last_dt = dt;
  for (uint32_t i = 0; i < world->touching_count; i++)
    cpArbiterApplyCachedImpulse(&world->touching[i]->arbiter, carried);
  for (uint32_t i = 0; i < 2 * world->working_count; i++) {
    cpConstraint *constraint = constraint_at(world, i);
    if (constraint) constraint->klass->applyCachedImpulse(constraint, carried);
  }
  for (int round = 0; round < ITERATIONS; round++) {
    for (uint32_t i = 0; i < world->touching_count; i++) cpArbiterApplyImpulse(&world->touching[i]->arbiter);
    for (uint32_t i = 0; i < 2 * world->working_count; i++) {
      cpConstraint *constraint = constraint_at(world, i);
      if (constraint) constraint->klass->applyImpulse(constraint, dt);
    }
  }
}

// An impulse that has overflowed gives NaN even when it is multiplied by no inverse mass.
static void tame_ends(const physics_end ends[2]) {
  for (int side = 0; side < 2; side++) {
    cpBody *cp = &ends[side].body->cp;
    cp->v = physics_tame_vect(cp->v);
    cp->w = physics_tame(cp->w);
    cp->v_bias = physics_tame_vect(cp->v_bias);
    cp->w_bias = physics_tame(cp->w_bias);
  }
}

static void solve(coir_world *world, double dt) {
  prepare_contacts(world, dt);
  prepare_joints(world, dt);
  RING_EACH (coir_body, body, &world->awake, in_awake)
    if (takes_part(body)) accelerate(body, world->gravity, dt);
  iterate(world, dt);
  RING_EACH (coir_body, body, &world->awake, in_awake)
    if (takes_part(body)) damp(body, dt);
  for (uint32_t i = 0; i < world->touching_count; i++) tame_ends(world->touching[i]->ends);
  for (uint32_t i = 0; i < world->working_count; i++) tame_ends(world->working[i]->ends);
}

static void substep(coir_world *world, double dt) {
  world->steps++;
  if (world->owes_reports) physics_wake_reported(world);
  physics_stir(world);
  physics_place_stale(world);
  physics_measure_joints(world);
  if (world->has_steered) hold_back_steered(world);
  RING_EACH (coir_body, body, &world->awake, in_awake) move(body, dt);
  physics_place_stale(world); // those under the nodes that have just moved
  physics_collide(world);
  sort_touching(world);
  for (uint32_t i = 0; i < world->touching_count; i++)
    if (!world->touching[i]->is_gone) decide(world, world->touching[i]);
  physics_tell_separations(world->system);
  solve(world, dt);
  for (uint32_t i = 0; i < world->touching_count; i++)
    if (world->touching[i]->contact) physics_tell(world, world->touching[i], COIR_CONTACT_POSTSOLVE);
  physics_let_sleep(world, dt);
  physics_bury_pairs(world);
  physics_tell_separations(world->system);
}

static void call(coir_world *world, coir_callback *callback) {
  if (callback) coir_callback_invoke(callback, (coir_call){.object = world});
}

void physics_step(coir_world *world, double dt, int substeps) {
  world->is_stepping = true;
  physics_tell_separations(world->system);
  call(world, world->before_step);
  for (int i = 0; dt >= FLT_EPSILON && i < substeps; i++) substep(world, dt / substeps);
  call(world, world->after_step);
  world->is_stepping = false;
  if (!world->lacks_memory) return;
  world->lacks_memory = false;
  coir_fail(coir_runtime_of(world), "out of memory");
  coir_runtime_report(coir_runtime_of(world));
}
