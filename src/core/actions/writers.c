// A node's writers: the players whose quiet tracks are moving it, in a ring. They are always written together and in
// that order, and a look costs nothing for the node's actions that only wait.
//
// Rivals, which write the same property, stand in the order of their runs and slots, whichever began first. So the
// later action wins, as in cocos2d-x.
//
// A player that dozes has a parked track and no alarm but for its end. It stands first in the ring until the next look.
#include "run.h"

#include <math.h>

static coir_run *run_of(coir_player *player) { return COIR_CONTAINER(player - player->slot, coir_run, players); }

static uint64_t order_of(coir_player *player) { return run_of(player)->timed.order | player->slot; }

// What rivals have in common. It is 0 for moves, which add up.
static uintptr_t stake_of(const coir_player *player) {
  const coir_action *leaf = coir_leaf_of(player->action);
  if (coir_form_of(leaf) == COIR_FORM_TWEEN) return coir_kind_of(leaf)->first - COIR_X;
  return coir_is_path(leaf) ? 0 : (uintptr_t)coir_behaviour_of(leaf)->update;
}

// The last writer for that stake before `from`, or of all if that is NULL, provided that it is later than `order`.
static coir_player *later_rival(const coir_node *node, coir_player *from, uintptr_t stake, uint64_t order) {
  while (stake && from != node->writers && node->writers) {
    from = (from ? from : node->writers)->previous_writer;
    if (stake_of(from) == stake && !from->is_still) return order_of(from) > order ? from : NULL;
  }
  return NULL;
}

// One whose time stands leaves the node to others, but not to a rival that has stopped with it at this very instant.
static bool gives_way(const coir_run *run, const coir_run *rival) {
  const coir_pace *pace = run->timed.pace;
  if (run->finishing || !coir_pace_stands(pace)) return false;
  return pace != rival->timed.pace || pace->rate != 0 || pace->since != pace->clock->now;
}

coir_player *coir_writers_yield(coir_node *node, coir_player *player) {
  coir_player *winner = node->writers ? later_rival(node, NULL, stake_of(player), order_of(player)) : NULL;
  coir_run *run = winner ? run_of(winner) : NULL;
  if (!run || winner->is_overwritten || gives_way(run, run_of(player))) return winner;
  winner->is_overwritten = true;
  coir_player_arm(run, winner->slot);
  return winner;
}

void coir_writers_reclaim(coir_run *run, uint32_t slot) {
  coir_player *player = &run->players[slot];
  coir_node *node = coir_player_target(run, slot);
  player->is_overwritten = false;
  coir_ticket_unset(run->timed.pace, player->ticket);
  if (player->state == COIR_PLAYER_WAITING) coir_player_arm(run, slot);
  if (!node) return;
  coir_node_look(node);
  coir_track_of(run, slot)->last = NAN;
  coir_leaf_write(run, slot, node);
}

void coir_writers_add(coir_node *node, coir_player *player) {
  coir_node_touch(node);
  coir_player *next = NULL;
  for (coir_player *rival = coir_writers_yield(node, player); rival;
       rival = later_rival(node, next, stake_of(player), order_of(player)))
    next = rival;
  // A sweep takes tracks in the order in which they began, so this one must go through the ring.
  if (next) coir_track_of(run_of(player), player->slot)->is_direct = false;
  if (next == node->writers) node->writers = player->next_writer = player->previous_writer = player;
  player->next_writer = next ? next : node->writers;
  player->previous_writer = player->next_writer->previous_writer;
  player->previous_writer->next_writer = player->next_writer->previous_writer = player;
  if (coir_is_heeded(node)) run_of(player)->has_called |= run_of(player)->finishing;
  coir_node_tell_moved(node, false);
}

void coir_writers_remove(coir_node *node, coir_player *player) {
  if (node->writers == player) node->is_dozing = false;
  player->previous_writer->next_writer = player->next_writer;
  player->next_writer->previous_writer = player->previous_writer;
  if (node->writers == player) node->writers = player->next_writer == player ? NULL : player->next_writer;
  player->next_writer = NULL;
}

void coir_writers_rouse(coir_node *node) {
  coir_player *player = node->writers;
  coir_writers_remove(node, player);
  coir_leaf_rouse(run_of(player), player->slot);
}

static void write_own(coir_node *node, bool is_behind) {
  if (node->is_dozing) coir_writers_rouse(node);
  for (coir_player *player = node->writers; player;) {
    coir_run *run = run_of(player);
    if (run->finishing ? coir_player_target(run, player->slot) != NULL : is_behind && !coir_is_dormant(node))
      coir_leaf_write(run, player->slot, node);
    player = player->next_writer == node->writers ? NULL : player->next_writer;
  }
}

// A run that is finishing moves on within one instant, so any node may lag behind it but the one last written.
void coir_writers_write(coir_node *node) {
  const coir_runtime *runtime = coir_runtime_of(node);
  for (; node; node = node->is_driven ? node->parent : NULL) {
    bool is_behind = runtime->instant && node->instant != runtime->instant;
    if (!is_behind && (!runtime->finishing || node == runtime->motion->last_written)) return;
    if (is_behind) node->instant = runtime->instant;
    runtime->motion->last_written = node;
    write_own(node, is_behind);
  }
}
