// A node's writers: the players whose quiet tracks are moving it, in a ring, oldest first.
//
// They are always written together and in that order, so the latest writer of a property wins whenever the node is
// looked at, and a look costs nothing for the node's actions that only wait.
//
// A player that dozes has a parked track and no alarm but for its end. It stands first in the ring until the next look.
#include "run.h"

static coir_run *run_of(coir_player *player) { return COIR_CONTAINER(player - player->slot, coir_run, players); }

void coir_writers_add(coir_node *node, coir_player *player) {
  coir_node_touch(node);
  coir_player *oldest = node->writers ? node->writers : player;
  player->next_writer = oldest;
  player->previous_writer = node->writers ? oldest->previous_writer : player;
  player->previous_writer->next_writer = oldest->previous_writer = player;
  node->writers = oldest;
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
