// Playing a run on from an instant. There is no recursion: each step leaves the players in a state from which the next
// can go on, so a callback may pause, finish or stop the run at any point.
#include "ease.h"
#include "run.h"

#include <math.h>

static bool is_ready(const coir_player *player) {
  return player->state == COIR_PLAYER_STARTING || player->state == COIR_PLAYER_ENDING;
}

static void set_state(coir_run *run, uint32_t slot, coir_player_state state) {
  coir_player *player = &run->players[slot];
  run->ready -= is_ready(player);
  player->state = state;
  run->ready += is_ready(player);
}

static bool is_leaf(const coir_action *action) { return !coir_is_composite(action) || coir_is_fused(action); }

static void note_playing(coir_action *part, const coir_run *run, uint32_t slot) {
  if (coir_run_of(part)) return;
  part->elapsed = coir_part_reference(run, slot);
  part->object.core_flags &= ~COIR_ACTION_DONE;
}

static void note_done(coir_action *part) {
  if (coir_run_of(part)) return;
  part->elapsed = part->duration;
  part->object.core_flags |= COIR_ACTION_DONE;
}

void coir_player_set(coir_run *run, uint32_t slot, coir_action *action, uint32_t parent, coir_ticks begin) {
  coir_player *player = &run->players[slot];
  coir_action *rewound = player->owns_action ? player->action : NULL;
  const coir_player *above = &run->players[parent];
  bool has_scope = slot > 0 && (above->has_scope || coir_is_warp(above->action));
  bool is_eased = slot > 0 && (above->is_eased || coir_form_of(above->action) == COIR_FORM_EASE);
  run->ready += !is_ready(player);
  player->action = action;
  player->begin = begin;
  player->parent = parent;
  player->state = COIR_PLAYER_STARTING;
  player->slot = slot;
  player->has_scope = has_scope;
  player->is_eased = is_eased;
  player->owns_action = player->is_calling = false;
  note_playing(action, run, slot);
  if (coir_is_fused(action)) note_playing(coir_part(action, 0), run, slot);
  coir_drop(run->node, rewound);
}

static coir_ticks end_of(const coir_player *player) { return coir_ticks_add(player->begin, player->action->duration); }

coir_ticks coir_player_due(const coir_run *run, uint32_t slot) {
  const coir_player *player = &run->players[slot];
  if (player->is_overwritten) return coir_run_now(run);
  coir_ticks cue = coir_leaf_cue(run, slot), length = player->action->duration;
  if (cue < length && coir_is_fused(player->action))
    cue = llround((double)length * coir_ease_crossing(player->action, (double)cue / (double)length));
  coir_ticks due =
      coir_scope_reached(run, coir_scope_of(run, slot), coir_ticks_add(player->begin, cue < length ? cue : length));
  return due < run->seen ? run->seen : due;
}

void coir_player_arm(coir_run *run, uint32_t slot) {
  const coir_player *player = &run->players[slot];
  if (run->finishing && (player->state == COIR_PLAYER_WAITING || player->is_overwritten))
    coir_agenda_set(run, slot, coir_player_due(run, slot));
  if (!run->playing || run->finishing) return;
  if (player->state == COIR_PLAYER_NEXT_LAP) {
    coir_ticket_wait(run->timed.pace, player->ticket, COIR_NEXT_FRAME, slot);
    return;
  }
  coir_ticks due = coir_player_due(run, slot);
  coir_ticket_set(run->timed.pace, player->ticket, due == COIR_FOREVER ? due : coir_ticks_add(run->origin, due), slot);
}

static void wait_for_alarm(coir_run *run, uint32_t slot, coir_player_state state) {
  coir_player *player = &run->players[slot];
  set_state(run, slot, state);
  if (!player->ticket) player->ticket = coir_ticket_take(run->timed.pace, &run->timed);
  if (player->ticket)
    coir_player_arm(run, slot);
  else
    coir_run_abort(run);
}

// What calls back must find the world at this same instant, and a run that is finishing is ahead of the world. Says
// whether it had work to do, in which case callbacks may have run.
static bool sync(coir_run *run, bool calls) {
  if (!run->finishing) return calls && coir_clock_sync(coir_clock_of(run));
  if (run->is_written) return false;
  coir_run_write(run);
  return true;
}

static bool depends_on_its_start(const coir_action *leaf) {
  return coir_form_of(leaf) != COIR_FORM_DELAY && coir_type_of(leaf) != &coir_move_by_type;
}

// A step may also start from a value that an ActionFloat beside it is setting.
static bool prepare_start(coir_run *run, uint32_t slot) {
  coir_action *action = run->players[slot].action;
  if (!is_leaf(action)) return coir_form_of(action) == COIR_FORM_REVERSE_TIME && sync(run, run->has_called);
  const coir_action *leaf = coir_leaf_of(action);
  if (coir_form_of(leaf) == COIR_FORM_DELAY) return false;
  if (!run->has_called && leaf->duration > 0 && !depends_on_its_start(leaf)) return false;
  bool calls = coir_form_of(leaf) == COIR_FORM_CUSTOM && !coir_behaviour_of(leaf)->is_quiet && leaf->duration == 0;
  return sync(run, calls || (run->has_called && run->tracks > 0));
}

static void start_leaf(coir_run *run, uint32_t slot) {
  if (run->players[slot].action->duration > 0) {
    coir_leaf_open(run, slot);
    if (run->node) wait_for_alarm(run, slot, COIR_PLAYER_WAITING);
    return;
  }
  set_state(run, slot, COIR_PLAYER_ENDING);
  run->players[slot].is_calling = true;
  run->playing_out |= (run->players[slot].action->object.core_flags & COIR_ACTION_PLAYS_OUT) != 0;
  coir_leaf_play_at_once(run, slot);
  run->players[slot].is_calling = false;
}

static void start_rewound(coir_run *run, uint32_t slot) {
  const coir_player *player = &run->players[slot];
  coir_node *node = coir_player_target(run, slot);
  coir_action *inner = coir_part(player->action, 0), *rewound = node ? coir_action_rewind(inner, node) : inner;
  if (!rewound) {
    coir_run_abort(run);
    return;
  }
  coir_hold(run->node, rewound);
  coir_player_set(run, slot + 1, rewound, slot, player->begin);
  run->players[slot + 1].owns_action = run->keeps = true;
}

static void start_composite(coir_run *run, uint32_t slot) {
  coir_player *player = &run->players[slot];
  coir_action *action = player->action;
  bool has_no_laps = coir_type_of(action) == &coir_repeat_type && coir_repeat_times(action) == 0;
  set_state(run, slot, has_no_laps ? COIR_PLAYER_ENDING : COIR_PLAYER_PARENT);
  player->index = 0;
  if (coir_form_of(action) == COIR_FORM_SPAWN) {
    for (uint32_t at = slot + 1; player->index < coir_part_count(action); player->index++) {
      coir_player_set(run, at, coir_part(action, player->index), slot, player->begin);
      at += coir_shape_of(coir_part(action, player->index)).slots;
    }
  } else if (coir_form_of(action) == COIR_FORM_REVERSE_TIME) {
    start_rewound(run, slot);
  } else if (!has_no_laps) {
    coir_player_set(run, slot + 1, coir_part(action, 0), slot, coir_is_warp(action) ? 0 : player->begin);
  }
}

static bool can_aim(const coir_action *leaf) {
  return leaf->duration > 0 &&
         (coir_form_of(leaf) == COIR_FORM_TWEEN || (coir_form_of(leaf) == COIR_FORM_CUSTOM && coir_is_path(leaf)));
}

void coir_run_aim(coir_run *run) {
  for (uint32_t slot = 0, slots = coir_slot_count(run); run->node && slot < slots; slot++) {
    coir_action *action = run->players[slot].action;
    if (run->players[slot].state != COIR_PLAYER_STARTING) continue;
    if (!is_leaf(action)) {
      if (coir_form_of(action) == COIR_FORM_SEQUENCE || coir_form_of(action) == COIR_FORM_REVERSE_TIME) return;
      start_composite(run, slot);
    } else if (depends_on_its_start(coir_leaf_of(action))) {
      if (!can_aim(coir_leaf_of(action))) return;
      start_leaf(run, slot);
      run->aimed = true;
    }
  }
}

static uint32_t next_part(coir_run *run, uint32_t slot, uint32_t done) {
  coir_player *player = &run->players[slot];
  const coir_player *last = &run->players[done];
  coir_ticks begin = end_of(last);
  coir_shape shape = coir_shape_of(last->action);
  if (shape.moves && last->action->duration > 0 && begin == end_of(player)) done += shape.slots;
  coir_player_set(run, done, coir_part(player->action, player->index), slot, begin);
  return done;
}

static void count_lap(coir_run *run) {
  if (run->finishing || coir_timed_lap(coir_clock_of(run), &run->timed)) return;
  run->playing_out = false;
  if (run->playing) coir_run_put_off(run);
}

static uint32_t next_lap(coir_run *run, uint32_t slot) {
  const coir_player *player = &run->players[slot];
  coir_action *inner = coir_part(player->action, 0);
  if (inner->duration == 0 && player->action->duration == COIR_FOREVER) {
    wait_for_alarm(run, slot, COIR_PLAYER_NEXT_LAP);
    return slot;
  }
  coir_player_set(run, slot + 1, inner, slot, end_of(&run->players[slot + 1]));
  count_lap(run);
  return slot + 1;
}

// Tells a composite that its part in `done` has ended, and returns the slot from which to play on.
static uint32_t go_on(coir_run *run, uint32_t slot, uint32_t done) {
  coir_player *player = &run->players[slot];
  const coir_action *action = player->action;
  switch (coir_form_of(action)) {
  case COIR_FORM_SEQUENCE:
    if (++player->index < coir_part_count(action)) return next_part(run, slot, done);
    break;
  case COIR_FORM_SPAWN:
    if (--player->index > 0) return done;
    break;
  case COIR_FORM_REPEAT:
    if (coir_type_of(action) != &coir_repeat_type || ++player->index < coir_repeat_times(action))
      return next_lap(run, slot);
    break;
  case COIR_FORM_EASE:
    if (coir_player_due(run, slot) == run->seen) break;
    wait_for_alarm(run, slot, COIR_PLAYER_WAITING);
    return done;
  default: break;
  }
  set_state(run, slot, COIR_PLAYER_ENDING);
  return slot;
}

// Closes one of the tracks that end with this player: its own, or those that have lingered under an ease.
static bool close_one(coir_run *run, uint32_t slot, uint32_t *from) {
  const coir_action *action = run->players[slot].action;
  uint32_t end = slot + (coir_form_of(action) == COIR_FORM_EASE ? coir_shape_of(action).slots : 1);
  while (*from < end && !run->players[*from].has_track) ++*from;
  if (*from == end || coir_player_lingers(run, slot)) return false;
  coir_leaf_close(run, *from);
  return true;
}

static bool may_play(const coir_run *run) { return run->node && (run->playing || run->finishing || run->playing_out); }

static uint32_t end(coir_run *run, uint32_t slot) {
  for (uint32_t from = slot; close_one(run, slot, &from);)
    if (!may_play(run)) return slot;
  set_state(run, slot, COIR_PLAYER_IDLE);
  coir_action *action = run->players[slot].action;
  note_done(action);
  if (coir_is_fused(action)) note_done(coir_part(action, 0));
  if (slot > 0) return go_on(run, run->players[slot].parent, slot);
  coir_run_end(run, true);
  return 0;
}

void coir_run_play(coir_run *run, uint32_t slot) {
  while (may_play(run) && run->ready) {
    while (!is_ready(&run->players[slot])) slot++;
    const coir_player *player = &run->players[slot];
    bool is_off_stage = run->cleaned_up || (!run->playing && !run->finishing);
    if (is_off_stage && player->state == COIR_PLAYER_STARTING && is_leaf(player->action) &&
        player->action->duration > 0)
      break;
    if (player->state == COIR_PLAYER_ENDING)
      slot = end(run, slot);
    else if (!prepare_start(run, slot))
      (is_leaf(player->action) ? start_leaf : start_composite)(run, slot);
  }
  run->playing_out = false;
  if (run->node && run->cleaned_up) coir_run_end(run, false);
  if (run->node && run->waiters && coir_is_dormant(run->node)) coir_runs_dismiss_waiters(run->node);
}

static void play_cue(coir_run *run, uint32_t slot, coir_ticks cue) {
  count_lap(run);
  if (may_play(run)) sync(run, coir_leaf_cue_calls(run, slot));
  if (may_play(run) && coir_leaf_cue(run, slot) == cue) coir_leaf_play_cue(run, slot);
  if (run->node && run->players[slot].state == COIR_PLAYER_WAITING) coir_player_arm(run, slot);
}

void coir_player_begin_lap(coir_run *run, uint32_t slot) {
  set_state(run, slot, COIR_PLAYER_PARENT);
  coir_player_set(run, slot + 1, coir_part(run->players[slot].action, 0), slot, run->players[slot].begin);
}

void coir_player_ring(coir_run *run, uint32_t slot) {
  coir_player *player = &run->players[slot];
  coir_ticks cue = coir_leaf_cue(run, slot);
  if (player->is_overwritten) {
    coir_writers_reclaim(run, slot);
  } else if (player->state == COIR_PLAYER_NEXT_LAP) {
    coir_player_begin_lap(run, slot);
  } else if (cue != COIR_FOREVER && cue <= player->action->duration) {
    play_cue(run, slot, cue);
  } else {
    set_state(run, slot, COIR_PLAYER_ENDING);
  }
  coir_run_play(run, slot);
}

bool coir_player_is_last(const coir_run *run, uint32_t slot) {
  while (slot > 0) {
    slot = run->players[slot].parent;
    const coir_player *player = &run->players[slot];
    const coir_action *action = player->action;
    if (action->duration == COIR_FOREVER) return false;
    if (coir_form_of(action) == COIR_FORM_SEQUENCE && player->index + 1 < coir_part_count(action)) return false;
    if (coir_form_of(action) == COIR_FORM_SPAWN && player->index > 1) return false;
    if (coir_form_of(action) == COIR_FORM_REPEAT && player->index + 1 < coir_repeat_times(action)) return false;
  }
  return true;
}
