// Bodies: whose they are, which world they are in, their shapes and their mass.
#include "physics.h"

static const double DEFAULT_MASS = 1, DEFAULT_MOMENT = 200;

// Worlds

static coir_world *find_world(const coir_body *body) {
  for (coir_node *node = body->is_removed ? NULL : body->attachment.node; node; node = coir_node_parent(node)) {
    coir_world *world = coir_is_a(node, &coir_scene_type) ? coir_scene_world(node) : NULL;
    if (world) return world;
  }
  return NULL;
}

void physics_withdraw(coir_body *body) {
  physics_unpair(body, NULL);
  RING_EACH (physics_end, end, &body->joints, in_body)
    if (end->other->body) physics_rouse(end->other->body);
  ring_remove(&body->in_awake);
  ring_remove(&body->in_stale);
  body->is_placed = false;
}

static coir_joint *first_joint_in(const coir_body *body, const coir_world *world, const ring *after) {
  for (physics_end *end; (end = RING_AFTER(&body->joints, after, physics_end, in_body)); after = &end->in_body)
    if (((coir_joint *)end->whole)->world == world) return end->whole;
  return NULL;
}

void physics_leave(coir_body *body) {
  coir_world *world = body->world;
  if (!world) return;
  for (coir_joint *joint = first_joint_in(body, world, &body->joints), *next; joint; joint = next) {
    next = first_joint_in(body, world, &joint->ends[joint->ends[1].body == body].in_body);
    coir_joint_remove(joint);
  }
  physics_withdraw(body);
  ring_remove(&body->in_world);
  body->world = NULL;
}

void physics_rehome(coir_body *body) {
  coir_world *world = find_world(body);
  if (world != body->world) physics_leave(body);
  if (!world) return;
  body->world = world;
  body->step = 0;
  world->has_new_joints |= !ring_is_empty(&body->joints);
  ring_append(&world->bodies, &body->in_world);
  physics_make_stale(body);
}

void coir_body_set_removed(coir_body *body, bool removed) {
  body->is_removed = removed;
  physics_rehome(body);
}

coir_world *coir_body_world(const coir_body *body) { return physics_seen(body, body->world); }

// The type

static void on_refresh(coir_attachment *attachment) {
  if (!attachment->node) physics_leave((coir_body *)attachment);
}

static void on_moved(coir_attachment *attachment, bool reparented) {
  coir_body *body = (coir_body *)attachment;
  if (reparented)
    coir_body_set_removed(body, false);
  else if (!body->is_writing && body->world && !body->world->system->is_posing)
    physics_make_stale(body);
}

static void visit_body(void *object, coir_visitor *visitor, void *context) {
  coir_body *body = object;
  RING_EACH (coir_shape, shape, &body->shapes, in_body) coir_visit(visitor, context, shape, "shape");
  RING_EACH (physics_end, end, &body->joints, in_body) {
    coir_joint *joint = end->whole;
    if (joint->world && end == joint->ends) coir_visit(visitor, context, joint, "joint");
  }
  RING_EACH (physics_end, end, &body->pairs, in_body) {
    physics_pair *pair = end->whole;
    if (end == pair->ends) coir_visit(visitor, context, pair->contact, "contact");
  }
}

// It has no node by now, and so no world.
static void destroy_body(void *object) {
  coir_body *body = object;
  physics_break_joints(body);
  for (coir_shape *shape; (shape = coir_body_next_shape(body, NULL));) {
    ring_remove(&shape->in_body);
    shape->body = NULL;
  }
}

static const coir_attachment_behaviour BEHAVIOUR = {.refresh = on_refresh, .moved = on_moved};
const coir_type coir_body_type = {.name = "cc.PhysicsBody",
                                  .base = &coir_attachment_type,
                                  .size = sizeof(coir_body) - sizeof(coir_attachment),
                                  .behaviour = &BEHAVIOUR,
                                  .visit = visit_body,
                                  .destroy = destroy_body};

coir_body *coir_body_create(coir_runtime *runtime) {
  coir_body *body = coir_object_new(runtime, &coir_body_type);
  if (!body) return NULL;
  ring_open(&body->shapes);
  ring_open(&body->pairs);
  ring_open(&body->joints);
  cpBodyInit(&body->cp, DEFAULT_MASS, DEFAULT_MOMENT);
  body->mass = (physics_inertia){DEFAULT_MASS, .is_default = true};
  body->moment = (physics_inertia){DEFAULT_MOMENT, .is_default = true};
  body->enabled = body->dynamic = body->turns = body->falls = true;
  body->speed_limit = body->spin_limit = COIR_PHYSICS_INFINITY;
  return coir_autorelease(body);
}

// Nodes

// It leaves its world while it still has its node, which those who hear of its separations will ask for.
static void detach(coir_body *body) {
  physics_leave(body);
  coir_attachment_detach(&body->attachment);
}

bool coir_node_set_body(coir_node *node, coir_body *body) {
  coir_body *old = coir_node_body(node);
  if (body == old) return true;
  if (body && body->attachment.node && !coir_is_dormant(body->attachment.node))
    return coir_fail(coir_runtime_of(node), "the body belongs to another node; take it from there first");
  if (body) {
    coir_pin(body);
    detach(body);
    bool attached = coir_node_attach(node, &body->attachment);
    coir_unpin(body);
    if (!attached) return false;
    body->center = cpv(coir_node_get(node, COIR_WIDTH) / 2, coir_node_get(node, COIR_HEIGHT) / 2);
    coir_node_track(node);
    coir_body_set_removed(body, false);
  }
  if (old) detach(old);
  return true;
}

void coir_body_keep_centered(coir_body *body) {
  body->stays_centered = true;
  physics_make_stale(body);
}

coir_body *coir_node_body(const coir_node *node) { return coir_node_attachment(node, &coir_body_type); }

coir_node *coir_body_node(const coir_body *body) {
  return body->attachment.node ? physics_seen(body, body->attachment.node) : body->former_node;
}

// Mass

static double inverse(double amount) { return 1 / cpfmax(amount, PHYSICS_MIN_MASS); }

void physics_weigh(coir_body *body) {
  body->cp.m_inv = body->dynamic ? inverse(body->mass.amount) : 0;
  body->cp.i_inv = body->dynamic && body->turns ? inverse(body->moment.amount) : 0;
  physics_wake(body);
}

// What is infinite stays so, and what falls to nothing, but for rounding, goes back to its default.
static void add(physics_inertia *inertia, double change, double fallback) {
  if (inertia->amount >= COIR_PHYSICS_INFINITY || change <= -COIR_PHYSICS_INFINITY) return;
  double sum = (inertia->is_default ? 0 : inertia->amount) + change;
  inertia->is_default = sum <= 1e-12 * fabs(change);
  inertia->amount = inertia->is_default ? fallback : fmin(sum, COIR_PHYSICS_INFINITY);
}

void physics_exchange_mass(coir_body *body, double old, double fresh) {
  add(&body->mass, -old, DEFAULT_MASS);
  add(&body->mass, fresh, DEFAULT_MASS);
  physics_weigh(body);
}

void physics_exchange_moment(coir_body *body, double old, double fresh) {
  add(&body->moment, -old, DEFAULT_MOMENT);
  add(&body->moment, fresh, DEFAULT_MOMENT);
  physics_weigh(body);
}

bool coir_body_add_mass(coir_body *body, double mass, double moment) {
  if (isnan(mass) || isnan(moment)) return coir_fail(coir_runtime_of(body), "a mass or a moment cannot be NaN");
  physics_exchange_mass(body, 0, fmin(mass, COIR_PHYSICS_INFINITY));
  physics_exchange_moment(body, 0, fmin(moment, COIR_PHYSICS_INFINITY));
  return true;
}

// Shapes and joints

void coir_body_add_shape(coir_body *body, coir_shape *shape, bool weighs) {
  if (shape->body == body) return;
  coir_pin(shape);
  if (shape->body) coir_body_remove_shape(shape->body, shape, true);
  shape->body = body;
  shape->weighs = weighs;
  ring_append(&body->shapes, &shape->in_body);
  coir_hold(body, shape);
  coir_unpin(shape);
  for (uint32_t i = 0; i < shape->piece_count; i++) physics_piece_at(shape, i)->cp.body = &body->cp;
  if (weighs) coir_body_add_mass(body, shape->mass, shape->moment);
  physics_refilter(shape);
}

void coir_body_remove_shape(coir_body *body, coir_shape *shape, bool weighs) {
  if (shape->body != body) return;
  if (body->world) physics_unpair(body, shape);
  if (weighs && shape->weighs) coir_body_add_mass(body, -shape->mass, -shape->moment);
  ring_remove(&shape->in_body);
  shape->body = NULL;
  coir_drop(body, shape);
}

// Their pairs go in one pass, and not in one for each shape.
void coir_body_remove_shapes(coir_body *body, bool weighs) {
  if (body->world) physics_unpair(body, NULL);
  for (coir_shape *shape; (shape = coir_body_next_shape(body, NULL));) coir_body_remove_shape(body, shape, weighs);
}

coir_shape *coir_body_next_shape(const coir_body *body, const coir_shape *previous) {
  return RING_AFTER(&body->shapes, previous ? &previous->in_body : &body->shapes, coir_shape, in_body);
}

bool coir_body_shapes(coir_body *body, coir_array **shapes) {
  *shapes = NULL;
  RING_EACH (coir_shape, shape, &body->shapes, in_body)
    if (!physics_list(shapes, shape)) return false;
  return true;
}

bool coir_body_joints(coir_body *body, coir_array **joints) {
  *joints = NULL;
  RING_EACH (physics_end, end, &body->joints, in_body) {
    coir_joint *joint = end->whole;
    if (!joint->is_removed && physics_seen(body, joint) && !physics_list(joints, joint)) return false;
  }
  return true;
}

// Pushing

static bool check_push(coir_body *body, const char *what, coir_point push, coir_point at) {
  return physics_check_point(coir_runtime_of(body), what, push, COIR_PHYSICS_INFINITY) &&
         physics_check_point(coir_runtime_of(body), "offset", at, COIR_PHYSICS_MAX_LENGTH);
}

static cpVect in_world(const coir_body *body, coir_point vector) {
  coir_transform place = coir_body_to_world(body);
  return cpvrotate(physics_vect(vector), cpv(place.a, place.b));
}

bool coir_body_apply_force(coir_body *body, coir_point force, coir_point at) {
  if (!check_push(body, "force", force, at)) return false;
  if (!body->dynamic) return true;
  body->cp.f = cpvadd(body->cp.f, in_world(body, force));
  body->cp.t += cpvcross(physics_vect(at), physics_vect(force));
  physics_wake(body);
  return true;
}

bool coir_body_apply_impulse(coir_body *body, coir_point impulse, coir_point at) {
  if (!check_push(body, "impulse", impulse, at)) return false;
  cpBody *cp = &body->cp;
  cp->v = physics_tame_vect(cpvadd(cp->v, cpvmult(in_world(body, impulse), cp->m_inv)));
  cp->w = physics_tame(cp->w + cp->i_inv * cpvcross(physics_vect(at), physics_vect(impulse)));
  physics_steer(body);
  return true;
}

void coir_body_reset_forces(coir_body *body) {
  body->cp.f = cpvzero;
  body->cp.t = 0;
}
