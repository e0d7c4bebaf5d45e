// A run is one action being played on one node.
//
// The tree of actions is never walked in a frame. Each action that is in play has a player in the run's one array:
// its slot is fixed by its place in the tree, parents first, so slots also order the ties. A simple action's player
// has an alarm for its end and, if it changes values, a track. When an alarm rings, the run plays on from that exact
// instant until every branch is waiting again, which is why the frame rate cannot matter.
//
// Times: a run has its own time, which stands still while it is held. Speeds and eases over composites give their
// parts a time of their own in turn; a player's `begin` is in the time of its scope, the nearest such above it.
#ifndef COIR_CORE_ACTIONS_RUN_H
#define COIR_CORE_ACTIONS_RUN_H

#include "action.h"

typedef enum coir_player_state {
  COIR_PLAYER_IDLE,
  COIR_PLAYER_STARTING, // these two are ready to play on
  COIR_PLAYER_ENDING,
  COIR_PLAYER_PARENT,   // waits for its parts
  COIR_PLAYER_WAITING,  // waits for its alarm
  COIR_PLAYER_NEXT_LAP, // a loop of no length waits for the next frame
} coir_player_state;

typedef struct coir_player {
  coir_action *action;
  coir_ticks begin;
  struct coir_player *next_writer, *previous_writer; // NULL unless it is among its node's writers
  uint32_t parent : 24;
  uint32_t state : 7;
  uint32_t is_overwritten : 1; // by an earlier rival at this instant; its alarm is set for it to write again
  uint32_t slot : 24;
  uint32_t group : 2; // of its track
  uint32_t has_track : 1;
  uint32_t has_scope : 1;
  uint32_t is_still : 1;
  uint32_t is_calling : 1;  // an instant action that is being played
  uint32_t owns_action : 1; // it is a rewound tree, which the node holds for it
  uint32_t is_eased : 1;    // an ease lies above it
  uint32_t ticket;          // for its alarm; taken on first need, but slot 0 always has one
  uint32_t index;           // a sequence's part, a spawn's parts left, a repeat's lap, or the name of a track
} coir_player;

typedef struct coir_run {
  coir_timed timed;
  coir_node *node; // NULL once it has ended
  struct coir_run *next, *previous;
  struct coir_task *waiters;
  coir_ticks origin;      // while it is playing, its pace's time at its own 0
  coir_ticks seen;        // the run's own time, as far as it has been brought
  uint32_t ready, tracks; // how many players are ready, and how many have tracks
  uint16_t busy;          // how many calls are using it; the last one frees a run that has ended
  bool started : 1, playing : 1;
  bool aimed : 1;       // some players were waiting before it started
  bool due_to_play : 1; // slot 0's alarm is set to start or resume it
  bool had_turn : 1;    // it was held at the instant at which it would have started
  bool paused : 1, finishing : 1, skips_cues : 1;
  bool playing_out : 1; // a step that plays out has run: the instant steps that follow still play, as games expect
  bool cleaned_up : 1;  // and then it ends
  bool keeps : 1;       // a player or a track of it holds an object
  bool has_called : 1;  // it has had a track that is not quiet or, while finishing, one on a heeded node
  bool is_written : 1;  // while it is finishing: those tracks are at `seen`
  coir_player players[];
} coir_run;

static inline coir_run *coir_run_of(const coir_action *action) {
  return (action->object.core_flags & COIR_ACTION_RUNNING) ? action->run : NULL;
}
static inline uint32_t coir_slot_count(const coir_run *run) { return coir_shape_of(run->players[0].action).slots; }
static inline coir_clock *coir_clock_of(const coir_run *run) { return run->timed.pace->clock; }

static inline coir_tracks *coir_tracks_of(const coir_run *run, uint32_t slot) {
  return &run->timed.pace->tracks[run->players[slot].group];
}
static inline coir_track *coir_track_of(const coir_run *run, uint32_t slot) {
  return coir_tracks_at(coir_tracks_of(run, slot), run->players[slot].index);
}

// Lets a part answer for itself while it plays. It may be stale, so whoever follows it checks the player it leads to.
static inline coir_ticks coir_part_reference(const coir_run *run, uint32_t slot) {
  return -((coir_ticks)run->players[0].action->object.id << COIR_ORDER_BITS | slot);
}

// Walks a node's runs, oldest first, from NULL to NULL.
static inline coir_run *coir_next_run(const coir_node *node, const coir_run *run) {
  return !run ? node->runs : run->next == node->runs ? NULL : run->next;
}

// run.c and control.c: a node's runs.

// Fails for an action that the node cannot run.
bool coir_node_may_run(const coir_node *node, coir_action *action);
void coir_runs_visit(coir_node *node, coir_visitor *visitor, void *context);
void coir_runs_free(coir_node *node);
// The node may have become active or inactive, or have changed its pace.
void coir_runs_refresh(coir_node *node);
void coir_runs_clean_up(coir_node *node);
void coir_runs_dismiss_waiters(coir_node *node);

// Callbacks may end a run; between these two its memory, its node and its actions stay.
typedef struct coir_run_use {
  coir_node *node;
  coir_action *action;
} coir_run_use;
coir_run_use coir_run_enter(coir_run *run);
void coir_run_leave(coir_run *run, coir_run_use use);

static inline coir_ticks coir_run_now(const coir_run *run) {
  coir_ticks now = run->playing && !run->finishing ? coir_pace_now(run->timed.pace) - run->origin : 0;
  return now > run->seen ? now : run->seen;
}
// Brings the nodes that it moves to the present.
void coir_run_catch_up(const coir_run *run);
// Moves `seen` on, leaving the tracks behind.
void coir_run_see(coir_run *run, coir_ticks time);
void coir_run_hold(coir_run *run);
// Holds the run, or sets it to play, as it and its node now require.
void coir_run_refresh(coir_run *run);
// Sets the alarm of every player that waits for one.
void coir_run_arm(coir_run *run);
// coir_leaf_park for all its tracks.
void coir_run_park(coir_run *run);
void coir_run_end(coir_run *run, bool finished);
// Ends the run and reports the runtime's last failure.
void coir_run_abort(coir_run *run);
// Holds the run until the next frame.
void coir_run_put_off(coir_run *run);

// play.c: from one instant to the next.

void coir_player_set(coir_run *run, uint32_t slot, coir_action *action, uint32_t parent, coir_ticks begin);
// As in cocos2d-x, the tweens and paths that open a new run take their starting values when it is made, unless they
// are in a sequence. Their tracks stay parked until it sets off.
void coir_run_aim(coir_run *run);
// Plays every ready player from `slot` on.
void coir_run_play(coir_run *run, uint32_t slot);
// Readies the next lap of a loop of no length.
void coir_player_begin_lap(coir_run *run, uint32_t slot);
// The player's alarm has rung.
void coir_player_ring(coir_run *run, uint32_t slot);
// When it will ring, in the run's time.
coir_ticks coir_player_due(const coir_run *run, uint32_t slot);
void coir_player_arm(coir_run *run, uint32_t slot);
// The same for a run that is finishing.
void coir_agenda_set(const coir_run *run, uint32_t slot, coir_ticks due);
// Whether nothing of the run comes after this player.
bool coir_player_is_last(const coir_run *run, uint32_t slot);

// timing.c: scopes.

static inline bool coir_is_warp(const coir_action *action) {
  return coir_form_of(action) == COIR_FORM_EASE || coir_form_of(action) == COIR_FORM_SPEED;
}
// A scope is named by its Speed's or ease's slot, plus one; 0 is the run's own time.
static inline uint32_t coir_scope_of(const coir_run *run, uint32_t slot) {
  if (!run->players[slot].has_scope) return 0;
  do slot = run->players[slot].parent;
  while (!coir_is_warp(run->players[slot].action));
  return slot + 1;
}
// What the run's time is in a scope, and when a scope's time is first reached.
double coir_scope_time(const coir_run *run, uint32_t scope, coir_ticks time);
coir_ticks coir_scope_reached(const coir_run *run, uint32_t scope, coir_ticks time);
// Whether the player, having reached its end, goes on following an ease that turns back.
bool coir_player_lingers(const coir_run *run, uint32_t slot);
// Whether a Speed of 0 lies above the player.
bool coir_player_is_halted(const coir_run *run, uint32_t slot);
// The node that a player acts on, or NULL if that is gone; and the same while it is in memory at all.
coir_node *coir_player_target(const coir_run *run, uint32_t slot);
coir_node *coir_player_node(const coir_run *run, uint32_t slot);

// leaf.c: simple actions and their tracks. Those that play one may end the run.

void coir_leaf_open(coir_run *run, uint32_t slot);
// Writes its last values.
void coir_leaf_close(coir_run *run, uint32_t slot);
void coir_leaf_discard(coir_run *run, uint32_t slot);
void coir_leaf_play_at_once(coir_run *run, uint32_t slot);
// Parks its track or sets it moving, as it and its run now require.
void coir_leaf_park(coir_run *run, uint32_t slot);
// The time since its start at which a custom action's next cue falls, or COIR_FOREVER.
coir_ticks coir_leaf_cue(const coir_run *run, uint32_t slot);
// Whether that cue may run a callback.
bool coir_leaf_cue_calls(const coir_run *run, uint32_t slot);
void coir_leaf_play_cue(coir_run *run, uint32_t slot);
// Makes up the cues of a player that has dozed.
void coir_leaf_rouse(coir_run *run, uint32_t slot);
void coir_leaf_replan(coir_run *run, uint32_t slot);
void *coir_leaf_kept(const coir_run *run, uint32_t slot);
// Whether something, such as a body or a layout, follows the node without looking at it.
static inline bool coir_is_heeded(const coir_node *node) { return node->is_tracked || (node->flags & COIR_NODE_SIZED); }
// These bring a track to its run's present: a quiet one on `node`, any one, and all that cannot wait for a look.
void coir_leaf_write(coir_run *run, uint32_t slot, coir_node *node);
void coir_track_sweep(coir_track *track);
void coir_run_write(coir_run *run);

// writers.c

void coir_writers_add(coir_node *node, coir_player *player);
void coir_writers_remove(coir_node *node, coir_player *player);
void coir_writers_write(coir_node *node);
void coir_writers_rouse(coir_node *node);
// For a player that writes out of turn, as it starts or ends; gives the later rival that wins over it, if any. The
// player's next steps still see its values, until the rival has its turn at this instant and reclaims the property.
coir_player *coir_writers_yield(coir_node *node, coir_player *player);
void coir_writers_reclaim(coir_run *run, uint32_t slot);
// The same for all of a pace that has stopped, where no alarm may ring. In tracks.c.
void coir_tracks_reclaim(coir_pace *pace);

#endif
