// Finding what touches. Each piece has a leaf in its world's tree, with room to move in, and any two whose leaves
// overlap and that could matter to each other have a pair.
#include "physics.h"

// A leaf reaches this far around its piece, and as far as its body will go in this many seconds.
static const double MARGIN = 1, FORESIGHT = 0.15;
static const cpBB NOWHERE = {INFINITY, INFINITY, -INFINITY, -INFINITY};

static bool is_reported(const coir_shape *a, const coir_shape *b) {
  return (a->category & b->contact_mask) && (b->category & a->contact_mask);
}

static bool collides(const coir_shape *a, const coir_shape *b) {
  if (a->group && a->group == b->group) return a->group > 0;
  return (a->category & b->collision_mask) && (b->category & a->collision_mask);
}

static bool is_kept_apart(const coir_shape *a, const coir_shape *b) {
  if (a->group < 0 && a->group == b->group) return true;
  if (ring_is_empty(&b->body->joints)) return false;
  RING_EACH (physics_end, end, &a->body->joints, in_body) {
    const coir_joint *joint = end->whole;
    if (end->other->body == b->body && !joint->collides && physics_joint_works(joint)) return true;
  }
  return false;
}

// Making and ending pairs

static bool has_pair(const physics_piece *a, const physics_piece *b) {
  coir_body *body = a->shape->body->pair_count < b->shape->body->pair_count ? a->shape->body : b->shape->body;
  RING_EACH (physics_end, end, &body->pairs, in_body) {
    const physics_pair *pair = end->whole;
    if (pair->pieces[0] == a && pair->pieces[1] == b) return true;
  }
  return false;
}

// Chipmunk wants a circle before a segment, and that before a polygon.
static bool comes_first(const physics_piece *a, const physics_piece *b) {
  cpShapeType first = a->cp.klass->type, second = b->cp.klass->type;
  return first != second ? first < second : a->shape->object.serial < b->shape->object.serial;
}

static void try_again(physics_piece *piece) {
  piece->shape->body->world->lacks_memory = true;
  physics_refilter(piece->shape);
}

static void meet(void *moved, void *found) {
  physics_piece *a = moved, *b = found;
  if (a->shape == b->shape) return;
  const coir_body *own = a->shape->body, *other = b->shape->body;
  if (own == other || (!own->dynamic && !other->dynamic && !is_reported(a->shape, b->shape))) return;
  if (!comes_first(a, b)) a = found, b = moved;
  if (has_pair(a, b)) return;
  physics_pair *pair = coir_alloc(coir_runtime_of(own), sizeof *pair);
  if (!pair) {
    try_again(moved);
    return;
  }
  pair->pieces[0] = a;
  pair->pieces[1] = b;
  cpArbiterInit(&pair->arbiter, &a->cp, &b->cp);
  pair->arbiter.state = CP_ARBITER_STATE_NORMAL;
  pair->arbiter.contacts = pair->points;
  for (int side = 0; side < 2; side++) {
    coir_body *body = (side ? b : a)->shape->body;
    pair->ends[side] = (physics_end){.body = body, .other = &pair->ends[!side], .whole = pair};
    ring_append(&body->pairs, &pair->ends[side].in_body);
    body->pair_count++;
  }
}

static void part(coir_world *world, physics_pair *pair) {
  for (int side = 0; pair->is_solid && side < 2; side++) physics_rouse(pair->ends[side].body);
  coir_contact *contact = pair->contact;
  if (contact && pair->has_begun) physics_queue_separation(world, pair);
  pair->contact = NULL;
  pair->touches = pair->has_begun = pair->is_ignored = pair->is_solid = false;
  pair->arbiter.count = 0;
  pair->hint = 0;
  coir_drop(pair->ends[0].body, contact);
}

static void end_pair(coir_world *world, physics_pair *pair) {
  if (pair->touches) part(world, pair);
  for (int side = 0; side < 2; side++) {
    ring_remove(&pair->ends[side].in_body);
    pair->ends[side].body->pair_count--;
  }
  pair->is_gone = true;
  pair->next_gone = world->gone;
  world->gone = pair;
}

void physics_bury_pairs(coir_world *world) {
  for (physics_pair *pair; (pair = world->gone);) {
    world->gone = pair->next_gone;
    coir_free(coir_runtime_of(world), pair, sizeof *pair);
  }
}

static physics_end *end_after(const coir_body *body, const ring *link) {
  return RING_AFTER(&body->pairs, link, physics_end, in_body);
}

void physics_unpair(coir_body *body, const coir_shape *shape) {
  coir_world *world = body->world;
  for (physics_end *end = end_after(body, &body->pairs), *next; end; end = next) {
    next = end_after(body, &end->in_body);
    physics_pair *pair = end->whole;
    if (!shape || pair->pieces[0]->shape == shape || pair->pieces[1]->shape == shape) end_pair(world, pair);
  }
  if (!world->is_stepping) physics_bury_pairs(world);
  for (const coir_shape *each = shape ? shape : coir_body_next_shape(body, NULL); each;
       each = shape ? NULL : coir_body_next_shape(body, each))
    for (uint32_t i = 0; i < each->piece_count; i++) box_tree_remove(&world->tree, &physics_piece_at(each, i)->leaf);
}

// Leaves

static cpBB reach_of(cpBB box, cpVect velocity) {
  cpVect ahead = cpvmult(velocity, FORESIGHT);
  // A fast body would otherwise be paired with half the world.
  double most = 32 + box.r - box.l + box.t - box.b;
  ahead = cpv(cpfclamp(ahead.x, -most, most), cpfclamp(ahead.y, -most, most));
  return cpBBNew(box.l + cpfmin(ahead.x, 0) - MARGIN, box.b + cpfmin(ahead.y, 0) - MARGIN,
                 box.r + cpfmax(ahead.x, 0) + MARGIN, box.t + cpfmax(ahead.y, 0) + MARGIN);
}

static void refit_piece(coir_body *body, physics_piece *piece) {
  cpBB box = piece->cp.bb = piece->cp.klass->cacheData(&piece->cp, body->cp.transform);
  if (piece->leaf && cpBBContainsBB(piece->reach, box)) return;
  box_tree *tree = &body->world->tree;
  box_tree_remove(tree, &piece->leaf);
  piece->reach = reach_of(box, body->cp.v);
  if (box_tree_insert(coir_runtime_of(body), tree, piece->reach, &piece->leaf))
    box_tree_query(tree, piece->reach, meet, piece);
  else
    try_again(piece);
}

void physics_refit(coir_body *body) {
  RING_EACH (coir_shape, shape, &body->shapes, in_body)
    for (uint32_t i = 0; i < shape->piece_count; i++) refit_piece(body, physics_piece_at(shape, i));
}

void physics_refilter(coir_shape *shape) {
  for (uint32_t i = 0; i < shape->piece_count; i++) physics_piece_at(shape, i)->reach = NOWHERE;
  if (!shape->body) return;
  shape->body->is_placed = false;
  physics_make_stale(shape->body);
}

// Testing pairs

// A point that was there in the last step starts from the impulses that it ended with.
static void take_points(physics_pair *pair, const struct cpCollisionInfo *found) {
  cpArbiter *arbiter = &pair->arbiter;
  for (struct cpContact *point = found->arr; point < found->arr + found->count; point++) {
    point->r1 = cpvsub(point->r1, arbiter->body_a->p);
    point->r2 = cpvsub(point->r2, arbiter->body_b->p);
    point->jnAcc = point->jtAcc = 0;
    for (const struct cpContact *old = pair->points; pair->is_solid && old < pair->points + arbiter->count; old++)
      if (old->hash == point->hash && isfinite(old->jnAcc + old->jtAcc))
        point->jnAcc = old->jnAcc, point->jtAcc = old->jtAcc;
  }
  for (int i = 0; i < found->count; i++) pair->points[i] = found->arr[i];
  const coir_material *a = &pair->pieces[0]->shape->material, *b = &pair->pieces[1]->shape->material;
  arbiter->count = found->count;
  arbiter->n = found->n;
  arbiter->e = a->restitution * b->restitution;
  arbiter->u = a->friction * b->friction;
  arbiter->surface_vr = cpvzero;
  pair->hint = found->id;
  pair->gap = cpvsub(arbiter->body_b->p, arbiter->body_a->p);
}

// The masks are read as the shapes meet, and what they say holds until they part.
static bool begin(physics_pair *pair) {
  const coir_shape *a = pair->pieces[0]->shape, *b = pair->pieces[1]->shape;
  if (is_reported(a, b)) {
    pair->contact = physics_contact_new(pair);
    if (!pair->contact) return false;
    coir_hold(a->body, pair->contact);
    coir_release(pair->contact);
  }
  pair->is_ignored = !collides(a, b);
  return pair->touches = true;
}

static void touch(coir_world *world, physics_pair *pair, const struct cpCollisionInfo *found) {
  if (!coir_reserve(coir_runtime_of(world), (void *)&world->touching, &world->touching_capacity,
                    (size_t)world->touching_count + 1, sizeof(void *)) ||
      (!pair->touches && !begin(pair))) {
    world->lacks_memory = pair->ends[0].body->stays_awake = pair->ends[1].body->stays_awake = true;
    return;
  }
  take_points(pair, found);
  world->touching[world->touching_count++] = pair;
  bool pushes = !pair->is_ignored && !pair->pieces[0]->shape->sensor && !pair->pieces[1]->shape->sensor;
  if (!pushes && !pair->is_solid) return; // one that pushed in its last step may have held a sleeping body up
  for (int side = 0; side < 2; side++) physics_rouse(pair->ends[side].body);
}

// With no branch, since which side parts them cannot be foreseen.
static bool overlap(const cpBB *a, const cpBB *b) {
  return (a->l <= b->r) & (b->l <= a->r) & (a->b <= b->t) & (b->b <= a->t);
}

static void test(coir_world *world, physics_pair *pair) {
  if (pair->step == world->steps) return;
  pair->step = world->steps;
  const physics_piece *a = pair->pieces[0], *b = pair->pieces[1];
  struct cpContact points[CP_MAX_CONTACTS_PER_ARBITER];
  struct cpCollisionInfo found = {.arr = points};
  if (overlap(&a->cp.bb, &b->cp.bb) && !is_kept_apart(a->shape, b->shape)) physics_test_pair(pair, &found);
  if (found.count)
    touch(world, pair, &found);
  else if (!overlap(&a->reach, &b->reach))
    end_pair(world, pair);
  else if (pair->touches)
    part(world, pair);
}

void physics_collide(coir_world *world) {
  world->touching_count = 0;
  RING_EACH (coir_body, body, &world->awake, in_awake) {
    body->step = world->steps;
    body->is_supported = body->stays_awake = false;
    for (physics_end *end = end_after(body, &body->pairs), *next; end; end = next) {
      next = end_after(body, &end->in_body);
      test(world, end->whole);
    }
    RING_EACH (physics_end, end, &body->joints, in_body)
      if (physics_joint_works(end->whole)) physics_rouse(end->other->body);
  }
}
