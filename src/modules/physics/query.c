// Queries. Each finds all its shapes before it calls back, so that a callback may change anything.
#include "physics.h"

#include <stdlib.h>

typedef struct finding {
  coir_weak shape;
  double order;
  cpSegmentQueryInfo ray;
} finding;

typedef struct search {
  coir_runtime *runtime;
  coir_query query;
  cpBB box;
  bool by_depth, failed;
  finding *found;
  uint32_t count, capacity;
} search;

// Below 0 inside the piece. A flat polygon has no sides for Chipmunk to be outside of, hence the box.
static double distance_to(const physics_piece *piece, cpVect point) {
  return cpBBContainsVect(piece->cp.bb, point) ? cpShapePointQuery(&piece->cp, point, NULL) : INFINITY;
}

static bool meets(const search *self, const physics_piece *piece, finding *found) {
  cpVect from = physics_vect(self->query.from), to = physics_vect(self->query.to);
  if (self->query.kind == COIR_QUERY_RECT) return cpBBIntersects(self->box, piece->cp.bb);
  if (self->query.kind == COIR_QUERY_POINT) {
    double distance = distance_to(piece, from);
    found->order = self->by_depth ? distance : 0;
    return distance < 0;
  }
  if (!cpBBIntersectsSegment(piece->cp.bb, from, to) || !cpShapeSegmentQuery(&piece->cp, from, to, 0, &found->ray))
    return false;
  found->order = found->ray.alpha;
  if (found->order == 0) found->ray.point = from; // it starts inside, and Chipmunk gives its end
  return true;
}

static void consider(void *context, void *item) {
  search *self = context;
  const physics_piece *piece = item;
  finding found = {.shape = coir_weak_to(piece->shape)};
  if (!meets(self, piece, &found)) return;
  if (coir_reserve(self->runtime, &self->found, &self->capacity, (size_t)self->count + 1, sizeof found))
    self->found[self->count++] = found;
  else
    self->failed = true;
}

static int by_shape(const void *left, const void *right) {
  const finding *a = left, *b = right;
  if (a->shape.serial != b->shape.serial) return physics_compare(a->shape.serial, b->shape.serial);
  return (a->order > b->order) - (a->order < b->order);
}

static int by_order(const void *left, const void *right) {
  const finding *a = left, *b = right;
  return a->order < b->order ? -1 : a->order > b->order ? 1 : by_shape(a, b);
}

// Only a ray can meet an edge more than once.
static void arrange(search *self) {
  if (self->query.kind != COIR_QUERY_RAY) {
    qsort(self->found, self->count, sizeof(finding), by_shape);
    uint32_t kept = 1;
    for (uint32_t i = 1; i < self->count; i++)
      if (self->found[i].shape.serial != self->found[kept - 1].shape.serial) self->found[kept++] = self->found[i];
    self->count = kept;
  }
  qsort(self->found, self->count, sizeof(finding), by_order);
}

static bool run(search *self, coir_world *world) {
  self->runtime = coir_runtime_of(world);
  if (self->query.kind == COIR_QUERY_POINT) self->query.to = self->query.from;
  coir_point a = self->query.from, b = self->query.to;
  if (!physics_check_point(self->runtime, "point", a, COIR_PHYSICS_INFINITY) ||
      !physics_check_point(self->runtime, "point", b, COIR_PHYSICS_INFINITY))
    return false;
  self->box = cpBBNew(cpfmin(a.x, b.x), cpfmin(a.y, b.y), cpfmax(a.x, b.x), cpfmax(a.y, b.y));
  physics_place_stale(world);
  if (self->query.kind == COIR_QUERY_RAY)
    box_tree_cast(&world->tree, physics_vect(a), physics_vect(b), consider, self);
  else
    box_tree_query(&world->tree, self->box, consider, self);
  if (self->count > 1) arrange(self);
  self->failed |= world->lacks_memory;
  world->lacks_memory = false;
  return !self->failed || coir_fail(self->runtime, "out of memory");
}

static void finish(search *self) {
  if (self->found) coir_free(self->runtime, self->found, self->capacity * sizeof(finding));
}

static coir_shape *still_there(const coir_world *world, const finding *found) {
  coir_shape *shape = coir_weak_peek(coir_runtime_of(world), found->shape);
  return shape && shape->body && shape->body->world == world && shape->body->enabled ? shape : NULL;
}

static bool report(coir_world *world, const coir_hit *hit, coir_callback *callback) {
  const coir_hit *outer = world->hit;
  world->hit = hit;
  coir_pin(hit->shape);
  bool goes_on = coir_callback_invoke(callback, (coir_call){.object = world});
  coir_unpin(hit->shape);
  world->hit = outer;
  return goes_on;
}

bool coir_world_query(coir_world *world, coir_query query, coir_callback *callback) {
  search self = {.query = query};
  bool succeeded = run(&self, world);
  coir_pin(world);
  coir_retain(callback);
  for (uint32_t i = 0; succeeded && i < self.count; i++) {
    const cpSegmentQueryInfo *ray = &self.found[i].ray;
    coir_hit hit = {still_there(world, &self.found[i]), query, physics_point(ray->point), physics_point(ray->normal),
                    ray->alpha};
    if (hit.shape && !report(world, &hit, callback)) break;
  }
  coir_release(callback);
  coir_unpin(world);
  finish(&self);
  return succeeded;
}

const coir_hit *coir_world_hit(const coir_world *world) { return world->hit; }

bool coir_world_shapes_at(coir_world *world, coir_point point, coir_array **shapes) {
  search self = {.query = {COIR_QUERY_POINT, point, point}, .by_depth = true};
  bool succeeded = run(&self, world);
  *shapes = NULL;
  for (uint32_t i = 0; succeeded && i < self.count; i++)
    succeeded = physics_list(shapes, still_there(world, &self.found[i]));
  finish(&self);
  return succeeded;
}

// A shape that is in no simulation has not been brought to its body, or has none.
bool coir_shape_contains(const coir_shape *shape, coir_point point) {
  const coir_body *body = shape->body;
  bool is_simulated = body && physics_is_simulated(body);
  if (is_simulated) physics_place_stale(body->world);
  physics_pose pose = body ? physics_pose_of(body, NULL) : (physics_pose){0};
  for (uint32_t i = 0; i < shape->piece_count; i++) {
    physics_piece *piece = physics_piece_at(shape, i);
    if (!is_simulated) cpShapeUpdate(&piece->cp, cpTransformRigid(pose.position, pose.angle));
    if (distance_to(piece, physics_vect(point)) < 0) return true;
  }
  return false;
}
