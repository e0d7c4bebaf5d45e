// The life of a run: starting, holding, resuming and ending it.
#include "run.h"
#include "task.h"

static size_t size_of(uint32_t slots) { return sizeof(coir_run) + slots * sizeof(coir_player); }

coir_run_use coir_run_enter(coir_run *run) {
  coir_run_use use = {run->node, run->players[0].action};
  run->busy++;
  coir_pin(use.node);
  coir_pin(use.action);
  return use;
}

// The rewound trees of an ended run are pinned, since a hook further up the stack may still be reading one.
static void free_run(coir_runtime *runtime, coir_run *run) {
  for (uint32_t slot = 0, slots = coir_slot_count(run); run->keeps && slot < slots; slot++)
    if (run->players[slot].owns_action) coir_unpin(run->players[slot].action);
  coir_free(runtime, run, size_of(coir_slot_count(run)));
}

void coir_run_leave(coir_run *run, coir_run_use use) {
  coir_runtime *runtime = coir_runtime_of(use.node);
  if (--run->busy == 0 && !run->node) {
    if (runtime->clock->cause.timed == &run->timed) runtime->clock->cause.timed = NULL;
    free_run(runtime, run);
  }
  coir_unpin(use.action);
  coir_unpin(use.node);
}

void coir_run_see(coir_run *run, coir_ticks time) {
  if (time == run->seen) return;
  run->seen = time;
  run->is_written = !run->has_called;
  if (run->finishing) coir_runtime_of(run->node)->motion->last_written = NULL;
}

void coir_run_catch_up(const coir_run *run) {
  if (!coir_nodes_lag(coir_clock_of(run)->runtime) && !run->node->is_dozing) return;
  for (uint32_t slot = 0, slots = coir_slot_count(run); run->tracks && slot < slots; slot++)
    if (run->players[slot].next_writer) coir_node_look(coir_player_node(run, slot));
}

void coir_run_hold(coir_run *run) {
  coir_pace *pace = run->timed.pace;
  if (run->due_to_play) run->had_turn |= coir_queue_is_set(pace->queue, run->players[0].ticket);
  if (run->due_to_play) coir_ticket_unset(pace, run->players[0].ticket);
  run->due_to_play = false;
  if (!run->playing) return;
  if (run->node->is_dozing) coir_writers_rouse(run->node);
  run->seen = coir_before_the_end(coir_run_now(run));
  run->is_written = true;
  run->playing = false;
  for (uint32_t slot = 0, slots = coir_slot_count(run); slot < slots; slot++) {
    const coir_player *player = &run->players[slot];
    // A loop of no length keeps the lap that this frame owes it.
    if (player->state == COIR_PLAYER_NEXT_LAP && !run->playing_out && coir_queue_is_set(pace->queue, player->ticket))
      coir_player_begin_lap(run, slot);
    if (player->ticket) coir_ticket_unset(pace, player->ticket);
  }
  coir_run_park(run);
}

void coir_run_put_off(coir_run *run) {
  coir_run_hold(run);
  run->due_to_play = true;
  coir_ticket_wait(run->timed.pace, run->players[0].ticket, run->started ? COIR_NEXT_FRAME : COIR_FIRST_FRAME, 0);
}

static bool make_room(const coir_run *run, coir_pace *pace) {
  uint32_t tickets = 0, tracks[COIR_TRACK_GROUPS] = {0};
  for (uint32_t slot = 0, slots = coir_slot_count(run); slot < slots; slot++) {
    tickets += run->players[slot].ticket != 0;
    tracks[run->players[slot].group] += run->players[slot].has_track;
  }
  for (int group = 0; group < COIR_TRACK_GROUPS; group++)
    if (tracks[group] && !coir_tracks_reserve(pace, group, tracks[group])) return false;
  return coir_tickets_reserve(pace, tickets);
}

// For a run that is held. Slot 0's ticket goes last, since it may be all that keeps the old pace.
static bool change_pace(coir_run *run, coir_pace *pace) {
  coir_pace *old = run->timed.pace;
  if (!make_room(run, pace)) {
    pace->clock->lacks_memory = true;
    return false;
  }
  run->timed.pace = pace;
  for (uint32_t slot = coir_slot_count(run); slot-- > 0;) {
    coir_player *player = &run->players[slot];
    if (player->has_track)
      coir_tracks_move(&old->tracks[player->group], player->index, &pace->tracks[player->group], true);
    if (!player->ticket) continue;
    coir_ticket_give_back(old, player->ticket);
    player->ticket = coir_ticket_take(pace, &run->timed);
  }
  return true;
}

void coir_run_refresh(coir_run *run) {
  coir_pace *pace = !run->paused && coir_node_is_active(run->node, COIR_ACTIONS) ? coir_pace_of(run->node) : NULL;
  if (pace != run->timed.pace) coir_run_hold(run);
  if (!pace || (pace != run->timed.pace && !change_pace(run, pace))) return;
  if (run->playing || run->due_to_play || run->finishing) return;
  bool is_hollow = run->players[0].action->duration == 0;
  // Resuming counts as a lap, or two callbacks could resume each other for ever.
  bool resumes = run->started || (run->had_turn && pace->clock->cause.timed);
  if (!(resumes ? coir_timed_lap(pace->clock, &run->timed)
                : coir_timed_begins_now(pace->clock, &run->timed, is_hollow))) {
    coir_run_put_off(run);
    return;
  }
  run->due_to_play = true;
  coir_ticket_set(pace, run->players[0].ticket, 0, 0);
}

void coir_runs_refresh(coir_node *node) {
  for (coir_run *run = NULL; (run = coir_next_run(node, run));) coir_run_refresh(run);
}

void coir_run_arm(coir_run *run) {
  for (uint32_t slot = 0, slots = coir_slot_count(run); (run->playing || run->finishing) && slot < slots; slot++) {
    const coir_player *player = &run->players[slot];
    if (player->state == COIR_PLAYER_WAITING) coir_player_arm(run, slot);
    if (player->state == COIR_PLAYER_NEXT_LAP && run->playing)
      coir_ticket_wait(run->timed.pace, player->ticket, COIR_COMING_FRAME, slot);
  }
}

void coir_run_park(coir_run *run) {
  for (uint32_t slot = 0, slots = coir_slot_count(run); run->tracks && slot < slots; slot++)
    if (run->players[slot].has_track) coir_leaf_park(run, slot);
}

static void set_off(coir_run *run) {
  bool has_waiting_players = run->started || run->aimed;
  run->origin = coir_pace_now(run->timed.pace) - run->seen;
  run->due_to_play = false;
  run->playing = run->started = true;
  coir_run_park(run);
  if (has_waiting_players) coir_run_arm(run);
  coir_run_play(run, 0);
}

static void ring(coir_timed *timed, uint32_t slot);

static const coir_run *upcoming_run(const coir_pace *pace, uint32_t distance) {
  uint32_t ticket = coir_queue_upcoming(pace->queue, distance);
  return ticket ? COIR_CONTAINER(pace->owners[ticket], coir_run, timed) : NULL;
}

enum { FIRST_SLOTS = 5 }; // as many players as most runs have

// The part that the run's outermost sequence plays next, or NULL.
static const coir_action *next_step(const coir_run *run) {
  const coir_player *player = run->players;
  if (coir_form_of(player->action) == COIR_FORM_REPEAT) player++;
  if (player->state != COIR_PLAYER_PARENT || coir_form_of(player->action) != COIR_FORM_SEQUENCE) return NULL;
  return coir_part(player->action, player->index + 1 < coir_part_count(player->action) ? player->index + 1 : 0);
}

// When many ring at once, most of the time would go to waiting for memory. Each stage reads what the last one fetched.
static void prefetch_upcoming(const coir_pace *pace) {
  const coir_run *run = upcoming_run(pace, 10);
  if (!run) return;
  coir_prefetch_lines(run, 6);
  if ((run = upcoming_run(pace, 7)) && run->timed.ring == ring) {
    coir_prefetch_lines(run->node, 4);
    coir_prefetch_lines(run->players[0].action, 2);
  }
  if ((run = upcoming_run(pace, 5)) && run->timed.ring == ring)
    for (uint32_t slot = 1, slots = coir_slot_count(run); slot < slots && slot < FIRST_SLOTS; slot++)
      coir_prefetch_lines(run->players[slot].action, 2);
  if ((run = upcoming_run(pace, 3)) && run->timed.ring == ring && next_step(run))
    coir_prefetch_lines(next_step(run), 2);
  const coir_action *step = (run = upcoming_run(pace, 1)) && run->timed.ring == ring ? next_step(run) : NULL;
  for (uint32_t i = 0; step && coir_is_composite(step) && i < coir_part_count(step) && i < 2; i++)
    coir_prefetch_lines(coir_part(step, i), 2);
}

static void ring(coir_timed *timed, uint32_t slot) {
  coir_run *run = COIR_CONTAINER(timed, coir_run, timed);
  coir_pace *pace = timed->pace;
  prefetch_upcoming(pace);
  coir_run_use use = coir_run_enter(run);
  coir_ticket_unset(pace, run->players[slot].ticket);
  if (run->playing) coir_run_see(run, pace->reached - run->origin);
  coir_clock *clock = pace->clock;
  uint32_t id = pace->id; // the pace may go with the run
  clock->cause = (coir_cause){timed, run->seen == 0, use.action->duration == 0};
  if (run->playing)
    coir_player_ring(run, slot);
  else
    set_off(run);
  if ((pace = clock->paces[id]) && pace->frozen && pace->tracks) coir_tracks_reclaim(pace);
  coir_run_leave(run, use);
}

static void link_run(coir_node *node, coir_run *run) {
  run->node = node;
  run->next = node->runs ? node->runs : run;
  run->previous = node->runs ? node->runs->previous : run;
  run->next->previous = run->previous->next = run;
  if (!node->runs) node->runs = run;
  node->run_count++;
}

static void unlink_run(coir_node *node, coir_run *run) {
  run->previous->next = run->next;
  run->next->previous = run->previous;
  if (node->runs == run) node->runs = run->next == run ? NULL : run->next;
  node->run_count--;
  run->node = NULL;
}

bool coir_node_may_run(const coir_node *node, coir_action *action) {
  coir_runtime *runtime = coir_runtime_of(node);
  if (coir_runtime_of(action) != runtime) return coir_fail(runtime, "the action belongs to another runtime");
  while (coir_action_inner(action) && coir_form_of(action) != COIR_FORM_TARGETED) action = coir_action_inner(action);
  return coir_action_fits(action, node);
}

coir_action *coir_node_run_action(coir_node *node, coir_action *action) {
  if (!action || !coir_node_may_run(node, action) || (coir_run_of(action) && !(action = coir_action_twin(action))))
    return NULL;
  coir_runtime *runtime = coir_runtime_of(node);
  uint32_t slots = coir_shape_of(action).slots;
  coir_run *run = coir_alloc(runtime, size_of(slots));
  coir_pace *pace = coir_pace_of(node);
  if (run) run->players[0].ticket = coir_ticket_take(pace, &run->timed);
  if (!run || !run->players[0].ticket ||
      (coir_plays_alone(action) && !coir_behaviour_of(action)->attach(action, node))) {
    if (run && run->players[0].ticket) coir_ticket_give_back(pace, run->players[0].ticket);
    coir_free(runtime, run, size_of(slots));
    return NULL;
  }
  coir_timed_init(&run->timed, pace, ring, COIR_RANK_ACTION);
  run->timed.syncs_alone = run->is_written = true;
  link_run(node, run);
  coir_player_set(run, 0, action, 0, 0);
  if (coir_form_of(action) == COIR_FORM_SPEED) ((coir_speed *)coir_wrapping_of(action))->lead = 0;
  action->object.core_flags = (action->object.core_flags | COIR_ACTION_RUNNING) & ~COIR_ACTION_DONE;
  action->run = run;
  coir_hold(node, action);
  if (!coir_tags_start(action, node)) {
    coir_run_end(run, false);
    return NULL;
  }
  coir_run_use use = coir_run_enter(run);
  coir_run_aim(run);
  bool is_running = run->node != NULL;
  if (is_running) coir_run_refresh(run);
  coir_run_leave(run, use);
  return is_running ? action : NULL;
}

static void visit_run(coir_run *run, coir_visitor *visitor, void *context) {
  visitor(context, &run->players[0].action->object, "action");
  for (uint32_t slot = 0, slots = coir_slot_count(run); run->keeps && slot < slots; slot++) {
    coir_visit(visitor, context, coir_leaf_kept(run, slot), "action");
    if (run->players[slot].owns_action) visitor(context, &run->players[slot].action->object, "action");
  }
}

void coir_runs_visit(coir_node *node, coir_visitor *visitor, void *context) {
  for (coir_run *run = NULL; (run = coir_next_run(node, run));) visit_run(run, visitor, context);
}

// `owner` is NULL where the node is being freed, and its holds are dropped for it.
static void take_down(coir_run *run, bool finished, coir_node *owner) {
  coir_runtime *runtime = coir_runtime_of(run->node);
  coir_action *action = run->players[0].action;
  coir_tags_stop(action, run->node);
  coir_tags_drop_key(action, run->node);
  action->elapsed = coir_run_now(run);
  action->object.core_flags = (action->object.core_flags & ~COIR_ACTION_RUNNING) | (finished ? COIR_ACTION_DONE : 0);
  for (uint32_t slot = 0, slots = coir_slot_count(run); slot < slots; slot++) {
    coir_player *player = &run->players[slot];
    void *kept = run->keeps ? coir_leaf_kept(run, slot) : NULL;
    if (player->ticket && slot > 0) coir_ticket_give_back(run->timed.pace, player->ticket);
    if (player->has_track) coir_leaf_discard(run, slot);
    if (player->owns_action) coir_pin(player->action);
    if (owner && player->owns_action) coir_drop(owner, player->action);
    if (owner) coir_drop(owner, kept);
  }
  coir_ticket_give_back(run->timed.pace, run->players[0].ticket); // last, since it may be all that keeps the pace
  unlink_run(run->node, run);
  coir_tasks_notify(&run->waiters, finished, action->duration == 0);
  if (!run->busy) free_run(runtime, run);
  if (owner) coir_drop(owner, action);
}

void coir_run_end(coir_run *run, bool finished) { take_down(run, finished, run->node); }

void coir_run_abort(coir_run *run) {
  coir_runtime *runtime = coir_runtime_of(run->node);
  coir_run_end(run, false);
  coir_runtime_report(runtime);
}

void coir_runs_free(coir_node *node) {
  while (node->writers) coir_writers_remove(node, node->writers);
  while (node->runs) take_down(node->runs, false, NULL);
}

void coir_runs_dismiss_waiters(coir_node *node) {
  for (coir_run *run = NULL; (run = coir_next_run(node, run));)
    if (!run->playing_out) coir_tasks_notify(&run->waiters, false, false);
}
