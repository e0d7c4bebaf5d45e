// Playing a simple action: opening its track, writing its values, closing it.
#include "ease.h"
#include "run.h"

#include <math.h>
#include <string.h>

static coir_action *leaf_of(const coir_run *run, uint32_t slot) { return coir_leaf_of(run->players[slot].action); }

static double elapsed_at(const coir_run *run, uint32_t slot, coir_ticks time) {
  const coir_player *player = &run->players[slot];
  if (!player->has_scope) return (double)(time - player->begin);
  // Only the first action under an ease follows it to before the start.
  double elapsed = coir_scope_time(run, coir_scope_of(run, slot), time) - (double)player->begin;
  return elapsed < 0 && player->begin > 0 ? 0 : elapsed;
}

static double progress_after(const coir_action *action, double elapsed) {
  if (action->duration == COIR_FOREVER) return 0;
  double progress = elapsed / (double)action->duration;
  return coir_is_composite(action) ? coir_ease_at(action, progress) : progress;
}

static double last_progress(const coir_action *action) { return coir_is_composite(action) ? coir_ease_end(action) : 1; }

// Tweens

static void *values_of(coir_node *node, const coir_action *tween) {
  coir_property first = coir_kind_of(tween)->first;
  return first < COIR_RED ? (void *)&node->values[first] : (void *)&node->channels[first - COIR_RED];
}

// A MoveBy adds to whatever the position turns out to be, so the node's other writers need not be brought up to date.
static bool opens_unseen(const coir_action *leaf, const coir_node *node) {
  return coir_type_of(leaf) == &coir_move_by_type && !node->is_driven && !coir_node_is_arranged(node) &&
         !(node->flags & COIR_NODE_ARRANGES);
}

static void start_tween(coir_track *track, coir_action *tween, coir_node *node, bool is_unseen) {
  const coir_tween_kind *kind = coir_kind_of(tween);
  coir_track_kind of_bytes = kind->count == 1 ? COIR_TRACK_CHANNEL : COIR_TRACK_COLOR;
  track->values = values_of(node, tween);
  track->kind = kind->first >= COIR_RED ? of_bytes : kind->first == COIR_X ? COIR_TRACK_MOVE : COIR_TRACK_PAIR;
  for (int i = 0; i < kind->count; i++) {
    double from = is_unseen ? node->values[COIR_X + i] : coir_node_get(node, kind->first + i);
    if (kind->mode == COIR_TURN_TO) from = fmod(from, 360);
    double change = (kind->mode < COIR_TO_FULL ? coir_tween_end(tween, i, from) : coir_fade_begin(tween, node)) - from;
    if (kind->first < COIR_RED) {
      track->from[i] = from;
      track->change[i] = change;
    } else {
      track->first[i] = (float)from;
      track->span[i] = (float)change;
    }
  }
}

// The sum of a start and a change may be a hair off the end, so the end is written as it was asked for.
static void end_tween(coir_track *track, const coir_action *tween, coir_node *node) {
  double *values = values_of(node, tween);
  coir_node_touch(node);
  coir_track_write(track, values, 1);
  for (int i = 0; track->kind <= COIR_TRACK_PAIR && i < 2; i++)
    values[i] = coir_tween_end(tween, i, track->from[i]) + (values[i] - (track->from[i] + track->change[i]));
  if (values == &node->values[COIR_WIDTH]) coir_node_tell_size(node);
  coir_node_tell_moved(node, false);
}

static void make_direct(coir_track *track, const coir_run *run, uint32_t slot, const coir_node *node) {
  const coir_player *player = &run->players[slot];
  track->length = (double)player->action->duration;
  track->begin = run->origin + player->begin;
  if (coir_is_composite(player->action)) track->ease = coir_ease_code(player->action, &track->ease_parameter);
  track->is_direct = track->values != &node->values[COIR_WIDTH] && !player->has_scope && node == run->node &&
                     (track->ease || !coir_is_composite(player->action));
}

// Custom actions

static coir_node *fit_target(coir_run *run, uint32_t slot) {
  coir_node *node = coir_player_target(run, slot);
  if (!node || coir_action_fits(leaf_of(run, slot), node)) return node;
  coir_run_abort(run);
  return NULL;
}

static inline coir_playback playback_of(const coir_track *track, coir_node *node, double elapsed) {
  const coir_player *player = &track->run->players[track->slot];
  coir_action *action = player->action;
  coir_ticks ticks = coir_ticks_near(elapsed);
  const double *state = track->state;
  return (coir_playback){coir_leaf_of(action),
                         node,
                         ticks,
                         progress_after(action, elapsed),
                         {state[0], state[1], state[2], state[3]},
                         track->kept,
                         player->is_eased || coir_is_composite(action),
                         false};
}

static coir_playback playback_at(const coir_run *run, uint32_t slot, coir_node *node, coir_ticks time) {
  return playback_of(coir_track_of(run, slot), node, elapsed_at(run, slot, time));
}

static void call_hook(void (*hook)(coir_playback *), coir_playback *playback) {
  coir_node *node = playback->node;
  coir_pin(node);
  hook(playback);
  coir_unpin(node);
}

static void call_and_keep_state(coir_run *run, uint32_t slot, void (*hook)(coir_playback *), coir_playback playback) {
  call_hook(hook, &playback);
  if (run->node && run->players[slot].has_track)
    memcpy(coir_track_of(run, slot)->state, playback.state, sizeof playback.state);
}

static void end_custom(coir_run *run, coir_playback *playback) {
  const coir_action_behaviour *behaviour = coir_behaviour_of(playback->action);
  coir_node *node = playback->node;
  coir_pin(node);
  behaviour->update(playback);
  coir_node_tell_moved(node, false);
  if (run->node && behaviour->end) behaviour->end(playback);
  coir_unpin(node);
}

static coir_playback start_custom(coir_action *leaf, coir_node *node) {
  coir_playback playback = {.action = leaf, .node = node};
  if (coir_behaviour_of(leaf)->start) coir_behaviour_of(leaf)->start(&playback);
  return playback;
}

coir_ticks coir_leaf_cue(const coir_run *run, uint32_t slot) {
  const coir_track *track = run->players[slot].has_track ? coir_track_of(run, slot) : NULL;
  return track && track->kind == COIR_TRACK_CUSTOM && !run->skips_cues ? track->cue : COIR_FOREVER;
}

// Says whether it is still.
static bool plan_cue(coir_run *run, uint32_t slot) {
  const coir_action_behaviour *behaviour = coir_behaviour_of(leaf_of(run, slot));
  coir_track_of(run, slot)->cue = COIR_FOREVER;
  coir_node *node = behaviour->next_cue || behaviour->is_still ? coir_player_target(run, slot) : NULL;
  if (!node) return false;
  coir_playback playback = playback_at(run, slot, node, run->seen);
  coir_ticks cue = behaviour->next_cue ? behaviour->next_cue(&playback) : COIR_FOREVER;
  coir_track_of(run, slot)->cue = cue < 0 ? 0 : cue;
  return behaviour->is_still && behaviour->is_still(&playback);
}

void coir_leaf_replan(coir_run *run, uint32_t slot) {
  if (!run->players[slot].has_track) return;
  bool is_still = coir_track_of(run, slot)->kind == COIR_TRACK_CUSTOM && plan_cue(run, slot);
  run->players[slot].is_still = is_still || (run->players[slot].has_scope && coir_player_is_halted(run, slot));
  coir_leaf_park(run, slot);
}

// Nothing may depend on hearing of the node's size, nor write it without a look, as a direct track does.
static bool may_doze(const coir_run *run, uint32_t slot, coir_node *node) {
  const coir_action_behaviour *behaviour = coir_behaviour_of(leaf_of(run, slot));
  if (!behaviour->may_doze || !run->playing || run->finishing || run->players[slot].has_scope || node != run->node ||
      node->is_tracked || node->is_driven || (node->flags & (COIR_NODE_SIZED | COIR_NODE_INTERNAL)))
    return false;
  for (const coir_player *other = node->writers; other;) {
    const coir_action *leaf = coir_leaf_of(other->action);
    if (coir_form_of(leaf) != COIR_FORM_TWEEN || coir_kind_of(leaf)->first == COIR_WIDTH) return false;
    other = other->next_writer == node->writers ? NULL : other->next_writer;
  }
  coir_playback playback = playback_at(run, slot, node, run->seen);
  return behaviour->may_doze(&playback);
}

static void doze(coir_run *run, uint32_t slot, coir_node *node) {
  coir_player *player = &run->players[slot];
  coir_track_of(run, slot)->cue = COIR_FOREVER;
  player->is_still = true;
  coir_writers_add(node, player);
  node->writers = player;
  node->is_dozing = true;
}

// A cue that is due at this very instant has had its turn only if something later in the order has rung.
void coir_leaf_rouse(coir_run *run, uint32_t slot) {
  const coir_clock *clock = coir_clock_of(run);
  bool had_turn =
      !clock->runtime->instant || clock->rung >= (run->timed.order | slot) || coir_pace_stands(run->timed.pace);
  coir_ticks time = coir_run_now(run) - !had_turn;
  coir_playback playback = playback_at(run, slot, run->node, time);
  const coir_action_behaviour *behaviour = coir_behaviour_of(playback.action);
  behaviour->skip_cues(&playback);
  memcpy(coir_track_of(run, slot)->state, playback.state, sizeof playback.state);
  coir_track_of(run, slot)->cue = behaviour->next_cue(&playback);
  if (run->players[slot].state == COIR_PLAYER_WAITING) coir_player_arm(run, slot);
}

bool coir_leaf_cue_calls(const coir_run *run, uint32_t slot) {
  const coir_action *leaf = leaf_of(run, slot);
  return !coir_behaviour_of(leaf)->cues_are_quiet || !coir_behaviour_of(leaf)->cues_are_quiet(leaf);
}

void coir_leaf_play_cue(coir_run *run, uint32_t slot) {
  coir_playback playback = playback_at(run, slot, coir_player_target(run, slot), run->seen);
  // Passing through a Speed may have rounded the cue's instant down.
  if (playback.elapsed < coir_leaf_cue(run, slot)) playback.elapsed = coir_leaf_cue(run, slot);
  if (playback.node) call_and_keep_state(run, slot, coir_behaviour_of(playback.action)->cue, playback);
  if (run->node) coir_leaf_replan(run, slot);
}

void *coir_leaf_kept(const coir_run *run, uint32_t slot) {
  const coir_track *track = run->players[slot].has_track ? coir_track_of(run, slot) : NULL;
  return track && track->kind == COIR_TRACK_CUSTOM ? track->kept : NULL;
}

// Both kinds

static coir_track_group group_of(const coir_action *leaf) {
  if (coir_form_of(leaf) == COIR_FORM_TWEEN && coir_kind_of(leaf)->first == COIR_WIDTH) return COIR_SIZING_TRACKS;
  const coir_action_behaviour *behaviour = coir_form_of(leaf) == COIR_FORM_CUSTOM ? coir_behaviour_of(leaf) : NULL;
  if (behaviour && behaviour->after_others) return COIR_FOLLOWING_TRACKS;
  return behaviour && !behaviour->is_quiet ? COIR_CALLING_TRACKS : COIR_QUIET_TRACKS;
}

static bool start_track(coir_track *track, coir_node *node) {
  coir_action *leaf = leaf_of(track->run, track->slot);
  if (coir_form_of(leaf) == COIR_FORM_TWEEN) {
    start_tween(track, leaf, node, opens_unseen(leaf, node));
    make_direct(track, track->run, track->slot, node);
    return true;
  }
  coir_playback playback = start_custom(leaf, node);
  track->kept = playback.kept;
  track->last = NAN;
  track->kind = COIR_TRACK_CUSTOM;
  memcpy(track->state, playback.state, sizeof track->state);
  return !playback.has_failed;
}

// The commonest kind, a plain tween, sets off at once, and has nothing to write until time passes.
void coir_leaf_open(coir_run *run, uint32_t slot) {
  coir_action *leaf = leaf_of(run, slot);
  coir_node *node = coir_form_of(leaf) == COIR_FORM_DELAY ? NULL : fit_target(run, slot);
  if (!node) return;
  coir_player *player = &run->players[slot];
  if (!opens_unseen(leaf, node)) coir_node_look(node);
  coir_track track = {.run = run, .slot = slot};
  bool has_started = start_track(&track, node);
  player->group = group_of(leaf);
  if (!has_started || !coir_tracks_reserve(run->timed.pace, player->group, 1)) {
    coir_run_abort(run);
    return;
  }
  bool sets_off = track.is_direct && (run->playing || run->finishing);
  coir_tracks_add(coir_tracks_of(run, slot), &track, !sets_off);
  player->has_track = true;
  player->is_still = false;
  run->tracks++;
  run->has_called |= player->group != COIR_QUIET_TRACKS;
  if (sets_off) {
    coir_writers_add(node, player);
    if (track.ease && coir_ease_end(player->action) == 0) coir_leaf_write(run, slot, node); // it plays backwards
    return;
  }
  if (track.kind == COIR_TRACK_CUSTOM) {
    run->keeps |= track.kept != NULL;
    coir_hold(run->node, track.kept);
    // It may be still from the first.
    if (player->group == COIR_QUIET_TRACKS && (run->playing || run->finishing)) coir_leaf_write(run, slot, node);
  }
  if (track.kind == COIR_TRACK_CUSTOM && may_doze(run, slot, node))
    doze(run, slot, node);
  else
    coir_leaf_replan(run, slot);
}

void coir_leaf_discard(coir_run *run, uint32_t slot) {
  coir_player *player = &run->players[slot];
  if (player->next_writer) coir_writers_remove(coir_player_node(run, slot), player);
  coir_tracks_remove(coir_tracks_of(run, slot), player->index);
  player->has_track = false;
  run->tracks--;
}

void coir_leaf_close(coir_run *run, uint32_t slot) {
  coir_player *player = &run->players[slot];
  if (player->is_overwritten) coir_writers_reclaim(run, slot);
  if (!coir_group_writes(player->group)) coir_tracks_write_sizes(run);
  coir_node *node = coir_player_target(run, slot);
  // Its last values go over those that the node's other writers have now. Moves add up in any order.
  bool is_alone = node && node->writers == player && player->next_writer == player;
  coir_track *track = coir_track_of(run, slot);
  if (node && !is_alone && track->kind != COIR_TRACK_MOVE) coir_node_look(node);
  if (node && !is_alone) coir_writers_yield(node, player);
  if (track->kind != COIR_TRACK_CUSTOM) {
    if (node) end_tween(track, leaf_of(run, slot), node);
    coir_leaf_discard(run, slot);
    return;
  }
  coir_playback playback = playback_at(run, slot, node, run->seen);
  playback.elapsed = playback.action->duration;
  playback.progress = last_progress(run->players[slot].action);
  void *kept = coir_retain(playback.kept);
  coir_leaf_discard(run, slot);
  coir_drop(run->node, kept);
  if (node) end_custom(run, &playback);
  coir_release(kept);
}

void coir_leaf_play_at_once(coir_run *run, uint32_t slot) {
  coir_action *leaf = leaf_of(run, slot);
  coir_node *node = coir_form_of(leaf) == COIR_FORM_DELAY ? NULL : fit_target(run, slot);
  if (node && coir_form_of(leaf) == COIR_FORM_TWEEN) {
    coir_track track = {0};
    start_tween(&track, leaf, node, false);
    end_tween(&track, leaf, node);
    coir_writers_yield(node, &run->players[slot]);
  } else if (node) {
    coir_playback playback = start_custom(leaf, node);
    if (playback.has_failed) {
      coir_run_abort(run);
      return;
    }
    if (coir_behaviour_of(leaf)->is_quiet) coir_writers_yield(node, &run->players[slot]);
    void *kept = coir_retain(playback.kept);
    playback.progress = last_progress(run->players[slot].action);
    end_custom(run, &playback);
    coir_release(kept);
  }
}

void coir_leaf_park(coir_run *run, uint32_t slot) {
  coir_player *player = &run->players[slot];
  bool writes = coir_group_writes(player->group);
  bool parks = player->is_still || (run->finishing ? !writes : !run->playing);
  if (parks == ((player->index & COIR_PARKED) != 0)) return;
  coir_node *node = writes ? coir_player_node(run, slot) : NULL;
  if (node) coir_node_look(node);
  if (player->is_overwritten) coir_writers_reclaim(run, slot);
  if (player->next_writer) coir_writers_remove(node, player);
  coir_tracks_move(coir_tracks_of(run, slot), player->index, coir_tracks_of(run, slot), parks);
  if (parks) return;
  coir_track_of(run, slot)->begin = run->origin + player->begin;
  if (!node) return;
  coir_writers_add(node, player);
  if (!coir_is_dormant(node)) coir_leaf_write(run, slot, node);
}

void coir_leaf_write(coir_run *run, uint32_t slot, coir_node *node) {
  coir_track *track = coir_track_of(run, slot);
  double elapsed = elapsed_at(run, slot, coir_run_now(run));
  if (track->kind != COIR_TRACK_CUSTOM) {
    double progress = progress_after(run->players[slot].action, elapsed);
    // While its time stands still it leaves the node to others, as it does while it is paused.
    bool stands = progress == track->last && (run->finishing || coir_pace_stands(run->timed.pace));
    // In a finish, one that an ease holds level must still be written over its rivals, once at each instant.
    if (stands && !(run->finishing && run->players[slot].has_scope && track->begin != run->seen)) return;
    if (run->players[slot].has_scope) track->begin = run->seen;
    coir_node_touch(node);
    coir_track_write(track, track->values, progress);
    if (track->values != &node->values[COIR_WIDTH]) return;
    coir_node_tell_moved(node, false);
    coir_node_tell_size(node);
    return;
  }
  coir_playback playback = playback_of(track, node, elapsed);
  if (playback.progress == track->last && playback.action->duration != COIR_FOREVER) return;
  track->last = playback.progress;
  const coir_action_behaviour *behaviour = coir_behaviour_of(playback.action);
  if (run->players[slot].group == COIR_QUIET_TRACKS) {
    behaviour->update(&playback);
    for (int i = 0; i < 4; i++) track->state[i] = playback.state[i];
    return;
  }
  coir_run_use use = coir_run_enter(run);
  call_and_keep_state(run, slot, behaviour->update, playback);
  coir_run_leave(run, use);
}

void coir_track_sweep(coir_track *track) {
  coir_run *run = track->run;
  coir_node *node = track->slot ? coir_player_target(run, track->slot) : run->node;
  bool is_writer = coir_group_writes(run->players[track->slot].group);
  if (node && is_writer) coir_node_look(node);
  if (node && !is_writer) coir_leaf_write(run, track->slot, node);
}

void coir_run_write(coir_run *run) {
  run->is_written = true;
  for (uint32_t slot = 0, slots = coir_slot_count(run); run->tracks && slot < slots && run->node; slot++) {
    const coir_player *player = &run->players[slot];
    coir_node *node = player->has_track && !player->is_still ? coir_player_target(run, slot) : NULL;
    if (!node || (player->group == COIR_QUIET_TRACKS && !coir_is_heeded(node))) continue;
    coir_pin(node);
    coir_track_sweep(coir_track_of(run, slot));
    coir_node_tell_moved(node, false);
    coir_unpin(node);
  }
}
