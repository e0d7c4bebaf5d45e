// Nodes of any type that keep to a share of their parent's size.
#include "coir/attachment.h"
#include "coir/ticker.h"
#include "coir/widget.h"

#include <math.h>

typedef struct follower {
  coir_attachment attachment;
  coir_point share, placed;
  coir_weak ticker; // steps while an action may be resizing the parent, which tells nobody
  bool follows;
} follower;

static const coir_type follower_type;

// A node that anything else has moved stays where it was put.
static void follow(follower *self) {
  coir_node *node = self->attachment.node, *parent = node->parent;
  self->follows &= node->values[COIR_X] == self->placed.x && node->values[COIR_Y] == self->placed.y;
  coir_ticker *ticker = coir_weak_peek(coir_runtime_of(self), self->ticker);
  if (ticker) coir_ticker_set_stepping(ticker, self->follows && parent && coir_node_is_in_motion(parent));
  if (!self->follows || !parent) return;
  coir_point place = {parent->values[COIR_WIDTH] * self->share.x, parent->values[COIR_HEIGHT] * self->share.y};
  if ((place.x == self->placed.x && place.y == self->placed.y) || isnan(place.x + place.y)) return;
  coir_node_catch_up(node); // a resize of its own leads back here, and must find it where it was placed
  self->placed = place;
  coir_node_set_pair(node, COIR_X, place.x, place.y);
}

static void on_moved(coir_attachment *attachment, bool reparented) {
  (void)reparented;
  follow((follower *)attachment);
}

static void on_step(coir_ticker *ticker, double dt) {
  (void)dt;
  follower *self = coir_node_attachment(coir_ticker_node(ticker), &follower_type);
  if (self) follow(self);
}

static const coir_type follower_type = {.name = "cc.NormalizedPosition",
                                        .base = &coir_attachment_type,
                                        .size = sizeof(follower) - sizeof(coir_attachment),
                                        .flags = COIR_TYPE_UNCOUNTED,
                                        .behaviour = &(const coir_attachment_behaviour){.moved = on_moved}};

static const coir_type ticker_type = {.name = "cc.NormalizedPositionTicker",
                                      .base = &coir_ticker_type,
                                      .flags = COIR_TYPE_UNCOUNTED,
                                      .behaviour = &(const coir_ticker_behaviour){.step = on_step}};

static follower *add_follower(coir_node *node) {
  follower *self = coir_autorelease(coir_object_new(coir_runtime_of(node), &follower_type));
  coir_ticker *ticker = self ? coir_node_add_ticker(node, &ticker_type) : NULL;
  if (!ticker) return NULL;
  self->ticker = coir_weak_to(ticker);
  if (coir_node_attach(node, &self->attachment)) return self;
  coir_ticker_stop(ticker);
  return NULL;
}

bool coir_node_set_normalized_position(coir_node *node, coir_point share) {
  follower *self = coir_node_attachment(node, &follower_type);
  if (!self && !(self = add_follower(node))) return false;
  if (node->parent) coir_node_get(node->parent, COIR_WIDTH); // which brings its size up to date
  coir_node_track(node);
  self->placed = (coir_point){coir_node_get(node, COIR_X), coir_node_get(node, COIR_Y)};
  self->share = share;
  self->follows = true;
  follow(self);
  return true;
}

coir_point coir_node_normalized_position(const coir_node *node) {
  const follower *self = coir_node_attachment(node, &follower_type);
  return self ? self->share : (coir_point){0, 0};
}
