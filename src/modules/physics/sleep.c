// A dynamic body falls asleep when it, and every one that it leans on or is joined to, has kept still for a while. Any
// other does as soon as it has no velocity.
#include "physics.h"

static const double PATIENCE = 0.5; // seconds
// How far a supported body may stray in that time, in points and in radians, and the speed that a free one may have.
static const double STRAY = 0.01, STRAY_ANGLE = 2e-4, CREEP = 1e-6;

void physics_wake(coir_body *body) {
  body->idle = 0;
  if (!physics_is_simulated(body) || physics_is_awake(body)) return;
  ring_append(&body->world->awake, &body->in_awake);
  physics_plan(body->world);
}

void physics_wake_reported(coir_world *world) {
  world->owes_reports = false;
  RING_EACH (coir_body, body, &world->bodies, in_world) {
    RING_EACH (physics_end, end, &body->pairs, in_body)
      if (((physics_pair *)end->whole)->contact) physics_wake(body);
  }
}

void physics_doze(coir_body *body) {
  cpBody *cp = &body->cp;
  cp->v = cp->v_bias = cp->f = cpvzero;
  cp->w = cp->w_bias = cp->t = 0;
  ring_remove(&body->in_awake);
  if (body->world) body->world->is_all_awake = false;
}

static bool keeps_still(const coir_body *body) {
  const cpBody *cp = &body->cp;
  if (!body->dynamic) return cpveql(cp->v, cpvzero) && cp->w == 0;
  if (!body->is_supported) return cpvlengthsq(cp->v) < CREEP * CREEP && fabs(cp->w) < CREEP;
  // The velocity is that of the step to come, and may be from a blow that has not moved it yet.
  double dt = body->world->last_dt;
  return cpvnear(cpvadd(cp->p, cpvmult(cp->v, dt)), body->rest.position, STRAY) &&
         fabs(cp->a + cp->w * dt - body->rest.angle) < STRAY_ANGLE;
}

static bool is_drowsy(coir_body *body, double dt) {
  bool is_still = keeps_still(body) && body->step == body->world->steps;
  if (!is_still || body->idle == 0) body->rest = (physics_pose){body->cp.p, body->cp.a};
  body->idle = is_still ? body->idle + dt : 0;
  return is_still && !body->stays_awake && (!body->dynamic || body->idle >= PATIENCE);
}

static void keep_awake(coir_body *body, coir_body **found) {
  if (!body->dynamic || body->stays_awake || !physics_is_awake(body)) return;
  body->stays_awake = true;
  body->next_found = *found;
  *found = body;
}

static void keep_neighbours_awake(coir_body *found) {
  while (found) {
    coir_body *body = found;
    found = body->next_found;
    RING_EACH (physics_end, end, &body->pairs, in_body)
      if (((physics_pair *)end->whole)->is_solid) keep_awake(end->other->body, &found);
    RING_EACH (physics_end, end, &body->joints, in_body)
      if (physics_joint_works(end->whole)) keep_awake(end->other->body, &found);
  }
}

void physics_let_sleep(coir_world *world, double dt) {
  coir_body *found = NULL;
  bool any_drowsy = false;
  world->is_all_awake = false;
  RING_EACH (coir_body, body, &world->awake, in_awake) {
    body->stays_awake = !is_drowsy(body, dt);
    any_drowsy |= !body->stays_awake;
    body->next_found = found;
    if (body->stays_awake) found = body;
  }
  if (!any_drowsy) return;
  keep_neighbours_awake(found);
  for (coir_body *body = RING_FIRST(&world->awake, coir_body, in_awake), *next; body; body = next) {
    next = RING_AFTER(&world->awake, &body->in_awake, coir_body, in_awake);
    if (!body->stays_awake) physics_doze(body);
  }
}
