// Parallax: an attachment on each node that is moved, and a system that goes through those on stage.
#include "coir/attachment.h"
#include "coir/depth.h"
#include "coir/director.h"
#include "coir/system.h"
#include "coir/tile_map.h"

typedef struct follower {
  coir_attachment attachment;
  struct follower *previous, *next; // in the system's ring, while its node is on stage
  coir_weak leader;                 // the parent, or the map
  coir_point ratio, offset;
  coir_point last;                  // where the parent was, or how far the view had moved the node
  coir_point unposed, unposed_last; // while the stage is drawn
  bool follows_view;
} follower;

typedef struct parallax {
  coir_object object;
  follower ring; // only its links are used
} parallax;

static const coir_type parallax_type;

static void unlink_follower(void *object) {
  follower *self = object;
  if (!self->next) return;
  self->previous->next = self->next;
  self->next->previous = self->previous;
  self->previous = self->next = NULL;
}

// Parents enter the stage before their children, so the ring moves them first.
static void refresh(coir_attachment *attachment) {
  follower *self = (follower *)attachment;
  bool is_wanted = attachment->node && coir_node_is_running(attachment->node);
  if (!is_wanted) unlink_follower(self);
  parallax *system = is_wanted && !self->next ? coir_singleton_if_made(coir_runtime_of(self), &parallax_type) : NULL;
  if (!system) return;
  self->next = &system->ring;
  self->previous = system->ring.previous;
  self->previous->next = self->next->previous = self;
}

static const coir_attachment_behaviour follower_behaviour = {.refresh = refresh};
static const coir_type follower_type = {.name = "cc.Parallax",
                                        .base = &coir_attachment_type,
                                        .size = sizeof(follower) - sizeof(coir_attachment),
                                        .behaviour = &follower_behaviour,
                                        .destroy = unlink_follower};

static coir_point position_of(const coir_node *node) {
  return (coir_point){coir_node_get(node, COIR_X), coir_node_get(node, COIR_Y)};
}

static bool move(coir_node *node, double x, double y) {
  if (!isfinite(x) || !isfinite(y)) return false;
  coir_node_set_pair(node, COIR_X, x, y);
  return true;
}

// As in cocos2d-x, only positions count.
static coir_point sum_of_positions(const coir_node *node) {
  coir_point sum = {0, 0};
  for (; node; node = coir_node_parent(node)) {
    coir_point position = position_of(node);
    sum = (coir_point){sum.x + position.x, sum.y + position.y};
  }
  return sum;
}

// A node that a script has moved stays there until its parent moves.
static void follow_parent(follower *self, coir_point sum) {
  if (sum.x == self->last.x && sum.y == self->last.y) return;
  self->last = sum;
  move(self->attachment.node, sum.x * self->ratio.x - sum.x + self->offset.x,
       sum.y * self->ratio.y - sum.y + self->offset.y);
}

static void follow_view(follower *self, const coir_node *map) {
  coir_size stage = coir_director_win_size(coir_director_get(coir_runtime_of(self)));
  coir_point middle = coir_node_from_screen(map, (coir_point){stage.width / 2, stage.height / 2});
  if (!isfinite(middle.x + middle.y)) return;
  coir_point shift = {(middle.x - self->offset.x) * (1 - self->ratio.x),
                      (middle.y - self->offset.y) * (1 - self->ratio.y)};
  if (shift.x == self->last.x && shift.y == self->last.y) return;
  coir_point position = position_of(self->attachment.node);
  if (move(self->attachment.node, position.x - self->last.x + shift.x, position.y - self->last.y + shift.y))
    self->last = shift;
}

static void step(void *object, coir_frame_phase phase) {
  parallax *self = object;
  if (phase != COIR_BEFORE_DRAW) return;
  const coir_node *summed = NULL; // siblings come together, and moving one leaves their parent where it is
  coir_point sum = {0, 0};
  for (follower *each = self->ring.next; each != &self->ring; each = each->next) {
    const coir_node *leader = coir_weak_get(coir_runtime_of(self), each->leader);
    if (leader && each->follows_view) {
      follow_view(each, leader);
      summed = NULL;
    } else if (leader && leader == each->attachment.node->parent) {
      if (leader != summed) sum = sum_of_positions(summed = leader);
      follow_parent(each, sum);
    }
  }
}

// The view may be drawn from between two steps of physics.
static void pose(void *object, coir_pose_phase phase, bool drawing) {
  parallax *self = object;
  if (phase != COIR_POSE_SCENERY) return;
  for (follower *each = self->ring.next; each != &self->ring; each = each->next) {
    if (drawing) {
      each->unposed = position_of(each->attachment.node);
      each->unposed_last = each->last;
    } else if (each->last.x != each->unposed_last.x || each->last.y != each->unposed_last.y) {
      move(each->attachment.node, each->unposed.x, each->unposed.y);
      each->last = each->unposed_last;
    }
  }
  if (drawing) step(self, COIR_BEFORE_DRAW);
}

// A runtime that is being freed may come to the system before its followers.
static void destroy_parallax(void *object) {
  follower *ring = &((parallax *)object)->ring;
  while (ring->next && ring->next != ring) unlink_follower(ring->next);
}

static const coir_system_behaviour parallax_behaviour = {.step = step, .pose = pose};
static const coir_type parallax_type = {.name = "cc.ParallaxSystem",
                                        .base = &coir_object_type,
                                        .size = sizeof(parallax) - sizeof(coir_object),
                                        .flags = COIR_TYPE_UNCOUNTED,
                                        .behaviour = &parallax_behaviour,
                                        .destroy = destroy_parallax};

static follower *attach(coir_node *node, const coir_node *leader, coir_point ratio, coir_point offset) {
  parallax *system = coir_system(coir_runtime_of(node), &parallax_type);
  if (system && !system->ring.next) system->ring.next = system->ring.previous = &system->ring;
  follower *self = system ? coir_object_new(coir_runtime_of(node), &follower_type) : NULL;
  if (!self) return NULL;
  self->leader = coir_weak_to(leader);
  self->ratio = ratio;
  self->offset = offset;
  coir_attachment *old = coir_node_attachment(node, &follower_type);
  bool attached = coir_node_attach(node, &self->attachment);
  if (attached && old) coir_attachment_detach(old);
  coir_release(self);
  return attached ? self : NULL;
}

bool coir_parallax_follow_parent(coir_node *node, coir_point ratio, coir_point offset) {
  if (!node->parent) return true;
  follower *self = attach(node, node->parent, ratio, offset);
  if (!self) return false;
  self->last.x = NAN;
  follow_parent(self, sum_of_positions(node->parent));
  return true;
}

bool coir_parallax_follow_view(coir_node *node, coir_node *map, coir_point ratio, coir_point origin) {
  follower *self = attach(node, map, ratio, origin);
  if (self) self->follows_view = true;
  return self != NULL;
}

void coir_parallax_stop(coir_node *node) {
  coir_attachment *attachment = coir_node_attachment(node, &follower_type);
  if (attachment) coir_attachment_detach(attachment);
}
