// What a host can do to a running action, and ask about it.
#include "run.h"

// How many steps `finish` will go through.
#define MAX_FINISH_STEPS 1e7
// An animation that loops for ever has an end, but billions of cues before it.
#define MAX_FINISH_CUES 100000

// Where a callback has finished its own run there are two, of which the later is the one playing now.
static const coir_player *calling_player(const coir_run *run) {
  for (uint32_t slot = run->busy ? coir_slot_count(run) : 0; slot-- > 0;)
    if (run->players[slot].is_calling) return &run->players[slot];
  return NULL;
}

// A run that is stopped by its own last step, as by a closing RemoveSelf, has finished.
void coir_action_stop(coir_action *action) {
  coir_run *run = coir_run_of(action);
  if (!run) return;
  coir_run_catch_up(run);
  const coir_player *caller = calling_player(run);
  coir_run_end(run, caller && coir_player_is_last(run, (uint32_t)(caller - run->players)));
}

void coir_node_stop_all_actions(coir_node *node) {
  while (node->runs) coir_action_stop(node->runs->players[0].action);
}

void coir_runs_clean_up(coir_node *node) {
  for (coir_run *run = coir_next_run(node, NULL), *next; run; run = next) {
    next = coir_next_run(node, run);
    const coir_player *caller = run->playing_out ? calling_player(run) : NULL;
    run->cleaned_up = caller && (caller->action->object.core_flags & COIR_ACTION_PLAYS_OUT);
    if (!run->cleaned_up) coir_action_stop(run->players[0].action);
  }
}

void coir_action_set_paused(coir_action *action, bool paused) {
  coir_run *run = coir_run_of(action);
  if (!run) return;
  run->paused = paused;
  run->playing_out &= !paused;
  coir_run_refresh(run);
}

// A run that is finishing has a queue to itself, in its own time. A player's ticket there is its slot plus one.
typedef struct coir_agenda {
  const coir_run *run;
  coir_queue *queue;
  struct coir_agenda *outer;
} coir_agenda;

void coir_agenda_set(const coir_run *run, uint32_t slot, coir_ticks due) {
  coir_agenda *agenda = coir_runtime_of(run->players[0].action)->motion->agenda;
  while (agenda->run != run) agenda = agenda->outer;
  coir_queue_set(agenda->queue, slot + 1, due, slot);
}

static coir_queue *queue_for(const coir_run *run) {
  coir_queue *queue = coir_queue_new(coir_runtime_of(run->node));
  for (uint32_t left = coir_slot_count(run); queue && left > 0; left--) {
    if (coir_queue_take(queue)) continue;
    coir_queue_free(queue);
    return NULL;
  }
  return queue;
}

static void ring_all(coir_run *run, coir_queue *queue) {
  uint32_t cues = 0;
  for (coir_queue_entry first; run->node && coir_queue_peek(queue, INT64_MAX, &first) && first.due != COIR_FOREVER;) {
    uint32_t slot = first.ticket - 1;
    coir_queue_unset(queue, first.ticket);
    if (run->players[slot].state != COIR_PLAYER_WAITING && !run->players[slot].is_overwritten) continue;
    if (first.due > run->seen) coir_run_see(run, first.due);
    if (coir_leaf_cue(run, slot) == COIR_FOREVER || ++cues <= MAX_FINISH_CUES) {
      coir_player_ring(run, slot);
      continue;
    }
    run->skips_cues = true;
    coir_run_arm(run);
  }
}

bool coir_action_finish(coir_action *action) {
  coir_run *run = coir_run_of(action);
  if (!run) return true;
  if (!coir_action_has_end(action, "finished")) return false;
  if (coir_action_steps(action) > MAX_FINISH_STEPS)
    return coir_fail(coir_runtime_of(action), "at most %.0f steps, laps included, can be finished", MAX_FINISH_STEPS);
  coir_runtime *runtime = coir_runtime_of(action);
  coir_motion *motion = runtime->motion;
  coir_agenda agenda = {run, queue_for(run), motion->agenda};
  if (!agenda.queue) return false;
  coir_run_use use = coir_run_enter(run);
  coir_run_hold(run);
  motion->agenda = &agenda;
  run->finishing = true;
  runtime->finishing++;
  coir_run_park(run);
  coir_run_arm(run);
  coir_run_play(run, 0);
  ring_all(run, agenda.queue);
  if (run->node) coir_run_end(run, false);
  runtime->finishing--;
  motion->agenda = agenda.outer;
  coir_queue_free(agenda.queue);
  coir_run_leave(run, use);
  return true;
}

void coir_action_replan(coir_action *action) {
  coir_run *run = coir_run_of(action);
  if (!run) return;
  if (run->node->is_dozing) coir_writers_rouse(run->node);
  coir_run_see(run, coir_run_now(run));
  for (uint32_t slot = 0, slots = coir_slot_count(run); slot < slots; slot++) coir_leaf_replan(run, slot);
  coir_run_arm(run);
}

bool coir_speed_set(coir_action *action, double value) {
  coir_run *run = coir_run_of(action);
  coir_speed *speed = coir_wrapping_of(action);
  if ((action->object.core_flags & COIR_ACTION_PART) && !coir_action_may_change(action, "speed")) return false;
  if (!coir_speed_measure(coir_part(action, 0), value, &action->duration)) return false;
  if (run) coir_run_catch_up(run);
  if (run) speed->lead += (double)coir_run_now(run) * (speed->rate - value);
  speed->rate = value;
  coir_action_replan(action);
  return true;
}

size_t coir_node_action_count(const coir_node *node) { return node->run_count; }

coir_action *coir_node_next_action(const coir_node *node, const coir_action *previous) {
  if (previous && (!coir_run_of(previous) || previous->run->node != node)) return NULL;
  coir_run *run = coir_next_run(node, previous ? previous->run : NULL);
  return run ? run->players[0].action : NULL;
}

coir_node *coir_action_target(const coir_action *action) { return coir_run_of(action) ? action->run->node : NULL; }

bool coir_action_is_paused(const coir_action *action) { return coir_run_of(action) && action->run->paused; }

// The run in which the action is in play as a part, if there is one.
static const coir_run *find_part(const coir_action *part, uint32_t *slot) {
  if (coir_run_of(part) || part->elapsed >= 0) return NULL;
  *slot = -part->elapsed & ((1 << COIR_ORDER_BITS) - 1);
  void *root = coir_census_get(&coir_runtime_of(part)->census, (uint32_t)(-part->elapsed >> COIR_ORDER_BITS));
  const coir_run *run = root && coir_is_a(root, &coir_action_type) ? coir_run_of(root) : NULL;
  if (!run || *slot >= coir_slot_count(run) || run->players[*slot].state == COIR_PLAYER_IDLE) return NULL;
  const coir_action *playing = run->players[*slot].action;
  return playing == part || (coir_is_fused(playing) && coir_part(playing, 0) == part) ? run : NULL;
}

coir_node *coir_action_playing_on(const coir_action *action) {
  uint32_t slot = 0;
  const coir_run *run = find_part(action, &slot);
  return run ? coir_player_target(run, slot) : coir_action_target(action);
}

coir_ticks coir_action_elapsed(const coir_action *action) {
  if (coir_run_of(action)) return coir_run_now(action->run);
  uint32_t slot = 0;
  const coir_run *run = find_part(action, &slot);
  if (!run) return action->elapsed < 0 ? 0 : action->elapsed;
  const coir_player *player = &run->players[slot];
  return coir_ticks_near(coir_scope_time(run, coir_scope_of(run, slot), coir_run_now(run)) - (double)player->begin);
}
