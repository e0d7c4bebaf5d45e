// Bringing a body to its node, and a node to its body.
#include "coir/node_type.h"
#include "physics.h"

static const double DEGREES = 180 / COIR_PI;
// A scale beyond these would leave a shape with no arithmetic to stand on.
static const double MIN_SCALE = 1e-3, MAX_SCALE = 1e3;
static const coir_transform IDENTITY = {1, 0, 0, 1, 0, 0};

// A node's place in its world's scene, or under its root if it has no world.
typedef struct lineage {
  coir_transform parent_to_scene;
  cpVect center; // the body's, in the parent
  cpVect scale;
  double rotation;
  double handedness; // -1 under a mirror, where turning the node turns it the other way
  bool in_motion;
} lineage;

static const coir_node *scene_of(const coir_body *body) { return body->world ? body->world->attachment.node : NULL; }

static cpVect pair_of(const coir_node *node, coir_property first) {
  return cpv(coir_node_get(node, first), coir_node_get(node, first + 1));
}

// For a node whose transform has just been asked for, which brought its values up to date.
static cpVect scale_of(const coir_node *node) {
  cpVect scale = cpv(node->values[COIR_SCALE_X], node->values[COIR_SCALE_Y]);
  if (!(node->flags & COIR_NODE_MIRRORED)) return scale;
  return cpv(coir_node_is_mirrored(node, 0) ? -scale.x : scale.x, coir_node_is_mirrored(node, 1) ? -scale.y : scale.y);
}

static cpVect apply(coir_transform transform, cpVect point) {
  return physics_vect(coir_transform_point(transform, physics_point(point)));
}

// In its node.
static cpVect center_of(const coir_body *body) {
  return body->stays_centered ? cpvmult(pair_of(body->attachment.node, COIR_WIDTH), 0.5) : body->center;
}

static lineage trace(const coir_body *body) {
  const coir_node *node = body->attachment.node, *scene = scene_of(body);
  if (node == scene) return (lineage){IDENTITY, center_of(body), {1, 1}, .handedness = 1};
  cpVect center = apply(coir_node_to_parent(node), center_of(body));
  lineage line = {IDENTITY, center, scale_of(node), node->values[COIR_ROTATION_X], 1, coir_node_is_in_motion(node)};
  while ((node = coir_node_parent(node)) && node != scene) {
    line.parent_to_scene = coir_transform_concat(line.parent_to_scene, coir_node_to_parent(node));
    cpVect scale = scale_of(node);
    double mirror = scale.x * scale.y < 0 ? -1 : 1;
    line.scale = cpv(line.scale.x * scale.x, line.scale.y * scale.y);
    line.rotation = line.rotation * mirror + node->values[COIR_ROTATION_X];
    line.handedness *= mirror;
    line.in_motion |= coir_node_is_in_motion(node);
  }
  return line;
}

static double tame_scale(double scale) { return copysign(coir_clamp(fabs(scale), MIN_SCALE, MAX_SCALE), scale); }

static bool is_same(double a, double b) { return fabs(a - b) <= 1e-9 + 1e-13 * fabs(a); }

// What differs from the body's own only by the rounding of the way there and back is no move.
static physics_pose pose_from(const coir_body *body, const lineage *line) {
  physics_pose pose = {physics_tame_vect(cpvadd(apply(line->parent_to_scene, line->center), body->position_offset)),
                       physics_tame(-(line->rotation + body->rotation_offset) / DEGREES)};
  const cpBody *cp = &body->cp;
  if (is_same(pose.position.x, cp->p.x) && is_same(pose.position.y, cp->p.y)) pose.position = cp->p;
  if (is_same(pose.angle, cp->a)) pose.angle = cp->a;
  return pose;
}

static cpVect scale_from(const lineage *line) { return cpv(tame_scale(line->scale.x), tame_scale(line->scale.y)); }

physics_pose physics_pose_of(const coir_body *body, cpVect *scale) {
  bool is_current = body->is_placed && !ring_is_linked(&body->in_stale);
  if (scale) *scale = cpv(1, 1);
  if (!body->attachment.node || (is_current && !scale)) return (physics_pose){body->cp.p, body->cp.a};
  lineage line = trace(body);
  if (scale) *scale = scale_from(&line);
  return pose_from(body, &line);
}

coir_point coir_body_position(const coir_body *body) {
  cpVect position = physics_pose_of(body, NULL).position;
  return physics_point(body->attachment.node ? cpvsub(position, body->position_offset) : position);
}

double coir_body_rotation(const coir_body *body) {
  return 0 - physics_pose_of(body, NULL).angle * DEGREES - (body->attachment.node ? body->rotation_offset : 0);
}

coir_transform coir_body_to_world(const coir_body *body) {
  physics_pose pose = physics_pose_of(body, NULL);
  const cpTransform *known = &body->cp.transform;
  cpVect unit = pose.angle == body->cp.a ? cpv(known->a, known->b) : cpvforangle(pose.angle);
  return (coir_transform){unit.x, unit.y, -unit.y, unit.x, pose.position.x, pose.position.y};
}

void physics_set_pose(coir_body *body, physics_pose pose) {
  cpBody *cp = &body->cp;
  if (pose.angle != cp->a) cp->transform = cpTransformRotate(pose.angle);
  cp->p = pose.position;
  cp->a = pose.angle;
  cp->transform.tx = pose.position.x;
  cp->transform.ty = pose.position.y;
}

// From the node to the body

void physics_make_stale(coir_body *body) {
  if (!physics_is_simulated(body)) return;
  ring_remove(&body->in_stale);
  ring_append(&body->world->stale, &body->in_stale);
  physics_plan(body->world);
}

static void take_seat(coir_body *body, const lineage *line) {
  const coir_node *node = body->attachment.node;
  cpVect anchor = pair_of(node, COIR_ANCHOR_X), size = pair_of(node, COIR_WIDTH);
  body->seat = (physics_seat){.to_parent = coir_transform_invert(line->parent_to_scene),
                              .lever = cpvsub(line->center, pair_of(node, COIR_X)),
                              .turn = -DEGREES * line->handedness,
                              .swings = !cpveql(center_of(body), cpv(anchor.x * size.x, anchor.y * size.y))};
}

static bool rescale(coir_body *body, cpVect scale) {
  bool changed = false;
  RING_EACH (coir_shape, shape, &body->shapes, in_body) {
    cpVect own = physics_scale_for(shape, scale);
    if (cpveql(own, shape->scale)) continue;
    physics_scale_shape(shape, own);
    changed = true;
  }
  return changed;
}

static void place(coir_body *body) {
  lineage line = trace(body);
  physics_pose pose = pose_from(body, &line);
  take_seat(body, &line);
  ring_remove(&body->in_stale);
  if (line.in_motion) ring_append(&body->world->in_motion, &body->in_stale);
  bool rescaled = rescale(body, scale_from(&line));
  if (body->is_placed && !rescaled && cpveql(pose.position, body->cp.p) && pose.angle == body->cp.a) return;
  body->is_placed = true;
  physics_set_pose(body, pose);
  physics_wake(body);
  physics_refit(body);
}

void physics_stir(coir_world *world) {
  for (coir_body *body; (body = RING_FIRST(&world->in_motion, coir_body, in_stale));) physics_make_stale(body);
}

// Actions are looked at once for each instant, however many queries it has.
// One that lacks the memory goes to the end of the list again, for the next time.
void physics_place_stale(coir_world *world) {
  if (ring_is_empty(&world->stale) && ring_is_empty(&world->in_motion)) return;
  coir_ticks now = coir_scheduler_unscaled_now(coir_scheduler_get(coir_runtime_of(world)));
  if (now != world->placed_at) physics_stir(world);
  world->placed_at = now;
  const ring *last = world->stale.previous;
  for (coir_body *body = RING_FIRST(&world->stale, coir_body, in_stale), *next; body; body = next) {
    next = &body->in_stale == last ? NULL : RING_AFTER(&world->stale, &body->in_stale, coir_body, in_stale);
    place(body);
  }
}

// From the body to the node

static void turn_node(coir_body *body, double angle) {
  coir_node *node = body->attachment.node;
  cpVect rotation = pair_of(node, COIR_ROTATION_X);
  double turn = angle * body->seat.turn;
  coir_node_set_pair(node, COIR_ROTATION_X, rotation.x + turn, rotation.y + turn);
}

static cpVect lever_now(const coir_body *body) {
  const coir_node *node = body->attachment.node;
  return cpvsub(apply(coir_node_to_parent(node), center_of(body)), pair_of(node, COIR_X));
}

// A scene is the space that its bodies move in, so its own body leaves it where it is.
void physics_write_node(coir_body *body, physics_pose from, physics_pose to) {
  coir_node *node = body->attachment.node;
  if (node == scene_of(body)) return;
  body->is_writing = true;
  if (to.angle != from.angle) turn_node(body, to.angle - from.angle);
  cpVect lever = body->seat.swings ? lever_now(body) : body->seat.lever;
  cpVect position = cpvsub(apply(body->seat.to_parent, cpvsub(to.position, body->position_offset)), lever);
  if (isfinite(position.x + position.y)) coir_node_set_pair(node, COIR_X, position.x, position.y);
  body->is_writing = false;
}

void physics_shift_node(coir_body *body, cpVect distance, double angle) {
  coir_node *node = body->attachment.node;
  if (node == scene_of(body)) return;
  cpVect position = pair_of(node, COIR_X), lever = body->seat.swings ? lever_now(body) : cpvzero;
  if (angle != 0) turn_node(body, angle);
  if (body->seat.swings) position = cpvadd(position, cpvsub(lever, lever_now(body)));
  position = cpvadd(position, cpvsub(apply(body->seat.to_parent, distance), apply(body->seat.to_parent, cpvzero)));
  if (isfinite(position.x + position.y)) coir_node_set_pair(node, COIR_X, position.x, position.y);
}
