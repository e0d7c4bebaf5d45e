// The calls edit the stack at once, and the stage is brought into line with it afterwards: at the instant of the
// action, timer or task that made the call, and for any other caller at the end of the frame.
#include "core/node/children.h"
#include "core/node/stage.h"
#include "scheduler.h"

typedef struct scenes {
  coir_node **items;
  uint32_t count, capacity;
} scenes;

typedef struct transition {
  coir_callback *begin, *end;
  coir_ticks length;
  bool is_set;
} transition;

struct coir_director {
  coir_object object;
  scenes stack;
  scenes dropped; // off the stack and owed a cleanup; it has room for the whole stack
  coir_node *running, *leaving, *conductor, *overlay;
  transition wanted, current;
  coir_alarm change, transition_end;
  bool transition_counts; // it has had its first frame
  uint64_t frames;
  double dt, interval, time;
  bool ended, in_frame, dismissing;
};

static void visit(void *object, coir_visitor *visitor, void *context) {
  coir_director *director = object;
  for (uint32_t i = 0; i < director->stack.count; i++)
    coir_visit(visitor, context, director->stack.items[i], "scene stack");
  for (uint32_t i = 0; i < director->dropped.count; i++)
    coir_visit(visitor, context, director->dropped.items[i], "old scene");
  coir_visit(visitor, context, director->running, "running scene");
  coir_visit(visitor, context, director->leaving, "leaving scene");
  coir_visit(visitor, context, director->conductor, "transition");
  coir_visit(visitor, context, director->overlay, "notification node");
  void *callbacks[] = {director->wanted.begin, director->wanted.end, director->current.end};
  for (size_t i = 0; i < 3; i++) coir_visit(visitor, context, callbacks[i], "transition");
}

static void destroy(void *object) {
  coir_director *director = object;
  coir_free(coir_runtime_of(director), director->stack.items, director->stack.capacity * sizeof(void *));
  coir_free(coir_runtime_of(director), director->dropped.items, director->dropped.capacity * sizeof(void *));
}

const coir_type coir_director_type = {.name = "cc.Director",
                                      .base = &coir_object_type,
                                      .size = sizeof(coir_director) - sizeof(coir_object),
                                      .flags = COIR_TYPE_UNCOUNTED,
                                      .visit = visit,
                                      .destroy = destroy};

static void ring_change(coir_timed *timed, uint32_t order_bits);
static void ring_transition_end(coir_timed *timed, uint32_t order_bits);

// The clock frees the tickets when it closes.
bool coir_director_open(coir_runtime *runtime) {
  coir_director *director = runtime->director = coir_singleton(runtime, &coir_director_type);
  if (!director || !coir_alarm_open(&director->change, runtime->clock->real, ring_change, COIR_RANK_SCENE) ||
      !coir_alarm_open(&director->transition_end, runtime->clock->game, ring_transition_end, COIR_RANK_SCENE))
    return false;
  coir_alarm_follow(&director->change, runtime->clock->real);
  return true;
}

coir_director *coir_director_get(const coir_runtime *runtime) { return runtime->director; }

// A scene has no parent, so its `place` is free to say where in the stack it last stood.
static bool is_stacked(const coir_director *director, const coir_node *scene) {
  return coir_director_scene_at(director, scene->place) == scene;
}

static coir_node *top(const coir_director *director) {
  return coir_director_scene_at(director, (size_t)director->stack.count - 1);
}

static void set_wanted(coir_director *director, transition wanted) {
  coir_assign(director, &director->wanted.begin, wanted.begin);
  coir_assign(director, &director->wanted.end, wanted.end);
  director->wanted = wanted;
}

static bool can_stack(coir_director *director, coir_node *scene) {
  coir_runtime *runtime = coir_runtime_of(director);
  if (!scene || coir_runtime_of(scene) != runtime) return coir_fail(runtime, "the scene is not of this runtime");
  if (coir_node_is_taken(scene)) return coir_fail(runtime, "the scene has a parent");
  if (is_stacked(director, scene) || scene == director->overlay)
    return coir_fail(runtime, "the scene is in the stack already, or is the notification node");
  if (coir_node_is_running(scene) && scene != director->running && scene != director->leaving)
    return coir_fail(runtime, "the scene is in use as a stencil");
  size_t all = (size_t)director->stack.count + director->dropped.count + 1;
  return coir_reserve(runtime, &director->stack.items, &director->stack.capacity, all, sizeof(void *)) &&
         coir_reserve(runtime, &director->dropped.items, &director->dropped.capacity, all, sizeof(void *));
}

// Lets go of a scene that one of the director's fields held, cleaning it up if nothing else of the director's does.
static void dismiss(coir_director *director, coir_node *scene) {
  if (!is_stacked(director, scene) && scene != director->running && scene != director->leaving &&
      scene != director->overlay && (scene->flags & COIR_NODE_STAGED)) {
    scene->flags &= ~COIR_NODE_STAGED;
    coir_stage_send(scene, COIR_CLEANUP);
  }
  coir_release(scene);
}

// Those that cleanup handlers drop wait for the end of a frame.
static void dismiss_dropped(coir_director *director) {
  if (director->dismissing) return;
  director->dismissing = true;
  for (uint32_t left = director->dropped.count; left > 0; left--) {
    coir_node *scene = coir_retain(director->dropped.items[left - 1]);
    director->dropped.items[left - 1] = director->dropped.items[--director->dropped.count];
    coir_drop(director, scene);
    dismiss(director, scene);
  }
  director->dismissing = false;
}

static void drop_to_level(coir_director *director, size_t level) {
  coir_alarm *change = &director->change;
  if (coir_timed_begins_now(coir_alarm_clock(change), &change->timed, false))
    coir_alarm_set(change, coir_alarm_now(change));
  if (level == 0) director->ended = true;
  if (director->stack.count <= level) return;
  set_wanted(director, (transition){0});
  for (size_t i = level; i < director->stack.count; i++)
    director->dropped.items[director->dropped.count++] = director->stack.items[i];
  director->stack.count = (uint32_t)level;
}

static bool stack_scene(coir_director *director, coir_node *scene, size_t level) {
  if (!can_stack(director, scene)) return false;
  drop_to_level(director, level);
  coir_hold(director, scene);
  if (scene->parent) coir_children_disown(scene);
  scene->flags = (scene->flags | COIR_NODE_STAGED) & ~COIR_NODE_CLEANED;
  scene->place = director->stack.count;
  director->stack.items[director->stack.count++] = scene;
  director->ended = false;
  set_wanted(director, (transition){0});
  return true;
}

bool coir_director_replace_scene(coir_director *director, coir_node *scene) {
  if (scene && scene == top(director)) return true;
  if (!stack_scene(director, scene, director->stack.count ? director->stack.count - 1 : 0)) return false;
  dismiss_dropped(director);
  return true;
}

bool coir_director_push_scene(coir_director *director, coir_node *scene) {
  return stack_scene(director, scene, director->stack.count);
}

bool coir_director_pop_scene(coir_director *director) {
  if (!director->stack.count) return coir_fail(coir_runtime_of(director), "there is no scene to pop");
  drop_to_level(director, director->stack.count - 1);
  return true;
}

void coir_director_pop_to_level(coir_director *director, size_t level) {
  drop_to_level(director, level);
  if (level > 0) dismiss_dropped(director);
}

bool coir_director_set_transition(coir_director *director, double seconds, coir_callback *begin, coir_callback *end) {
  coir_ticks length = 0;
  if (!coir_ticks_from_seconds(coir_runtime_of(director), seconds, "duration", &length)) return false;
  set_wanted(director, (transition){begin, end, length, true});
  return true;
}

static void see_off(coir_director *director, coir_node **field) {
  coir_node *scene = coir_retain(*field);
  if (!scene) return;
  coir_stage_send(scene, COIR_EXIT);
  // Its cleanup handlers still find it running, as in cocos2d-x.
  if (is_stacked(director, scene))
    scene->flags |= COIR_NODE_COVERED;
  else
    coir_stage_send(scene, COIR_CLEANUP);
  coir_assign(director, field, NULL);
  if (!is_stacked(director, scene)) scene->flags &= ~COIR_NODE_STAGED;
  coir_release(scene);
}

bool coir_director_set_overlay(coir_director *director, coir_node *node) {
  if (node == director->overlay) return true;
  if (node && (coir_runtime_of(node) != coir_runtime_of(director) || coir_node_is_taken(node) ||
               (node->flags & (COIR_NODE_STAGED | COIR_NODE_RUNNING))))
    return coir_fail(coir_runtime_of(director), "the node has a parent, or is in use as a scene or a stencil");
  coir_node *old = coir_retain(director->overlay);
  coir_assign(director, &director->overlay, coir_retain(node));
  if (node && node->parent) coir_children_disown(node);
  if (node) node->flags = (node->flags | COIR_NODE_STAGED) & ~COIR_NODE_CLEANED;
  if (old) coir_stage_send(old, COIR_EXIT), dismiss(director, old);
  for (coir_node_event event = COIR_ENTER; event <= COIR_ENTER_TRANSITION_FINISH; event++)
    if (node && node == director->overlay) coir_stage_send(node, event); // unless a handler has replaced it
  coir_release(node);
  return true;
}

static void call_once(coir_director *director, coir_callback **field) {
  coir_callback *callback = coir_retain(*field);
  coir_assign(director, field, NULL);
  if (callback) coir_callback_invoke(callback, (coir_call){.object = director->running});
  coir_release(callback);
}

// The conductor stands on stage beside the scenes, so neither's scale or pause reaches it.
static bool bring_conductor(coir_director *director, const coir_node *scene) {
  coir_node *conductor = coir_node_new(coir_runtime_of(director));
  bool made = conductor && coir_node_set_unscaled_time(conductor, coir_node_has_unscaled_time(scene));
  if (made) {
    coir_assign(director, &director->conductor, conductor);
    conductor->flags |= COIR_NODE_STAGED;
    coir_stage_send(conductor, COIR_ENTER);
  } else {
    coir_runtime_report(coir_runtime_of(director));
  }
  coir_release(conductor);
  return made;
}

static void end_transition(coir_director *director) {
  director->current.is_set = false;
  coir_alarm_set(&director->transition_end, COIR_FOREVER);
  call_once(director, &director->current.end);
  see_off(director, &director->conductor);
  if (director->leaving) coir_stage_send(director->leaving, COIR_EXIT);
  coir_stage_send(director->running, COIR_ENTER_TRANSITION_FINISH);
  see_off(director, &director->leaving);
}

// A transition keeps the game's time, or real time if the new scene does.
static void pace_transition(coir_director *director, const coir_node *scene) {
  coir_clock *clock = coir_runtime_of(director)->clock;
  coir_alarm_follow(&director->transition_end, coir_node_has_unscaled_time(scene) ? clock->real : clock->game);
}

// Like an action, it starts counting at once in the callback of something timed, and otherwise on its first frame.
static void time_transition(coir_director *director, const coir_node *scene) {
  coir_alarm *end = &director->transition_end;
  pace_transition(director, scene);
  director->transition_counts = coir_timed_begins_now(coir_alarm_clock(end), &end->timed, false);
  if (director->transition_counts)
    coir_alarm_set(end, coir_alarm_now(end) + director->current.length);
  else
    coir_alarm_wait(end, COIR_FIRST_FRAME);
}

static void begin_transition(coir_director *director) {
  coir_node *scene = top(director);
  coir_callback *begin = coir_retain(director->wanted.begin);
  coir_assign(director, &director->current.end, director->wanted.end);
  director->current.length = director->wanted.length;
  director->current.is_set = true;
  time_transition(director, scene);
  set_wanted(director, (transition){0});
  coir_assign(director, &director->leaving, director->running);
  coir_assign(director, &director->running, scene);
  if (director->leaving) coir_stage_send(director->leaving, COIR_EXIT_TRANSITION_START);
  coir_stage_send(scene, COIR_ENTER);
  if (begin && bring_conductor(director, scene)) coir_callback_invoke(begin, (coir_call){.object = scene});
  coir_release(begin);
}

static void switch_at_once(coir_director *director) {
  if (director->running) coir_stage_send(director->running, COIR_EXIT_TRANSITION_START);
  see_off(director, &director->running);
  set_wanted(director, (transition){0});
  coir_assign(director, &director->running, top(director));
  if (!director->running) return;
  coir_stage_send(director->running, COIR_ENTER);
  coir_stage_send(director->running, COIR_ENTER_TRANSITION_FINISH);
}

static void change_scenes(coir_director *director) {
  coir_runtime *runtime = coir_runtime_of(director);
  if (director->current.is_set && top(director) != director->running) end_transition(director);
  if (top(director) != director->running) coir_systems_step(runtime, COIR_BEFORE_SCENE_CHANGE);
  if (top(director) != director->running) {
    (director->wanted.is_set && top(director) ? begin_transition : switch_at_once)(director);
    coir_systems_step(runtime, COIR_AFTER_SCENE_CHANGE);
  }
  dismiss_dropped(director);
  if (director->ended) coir_director_set_overlay(director, NULL);
}

static void ring_change(coir_timed *timed, uint32_t order_bits) {
  (void)order_bits;
  coir_director *director = COIR_CONTAINER(timed, coir_director, change.timed);
  coir_alarm_set(&director->change, COIR_FOREVER);
  // A handler that asks for another change starts `timed` anew, which must count on from this one.
  coir_timed cause = *timed;
  coir_clock *clock = coir_alarm_clock(&director->change);
  clock->cause = (coir_cause){.timed = &cause, .is_new = true};
  change_scenes(director);
  clock->cause = (coir_cause){0};
}

static void ring_transition_end(coir_timed *timed, uint32_t order_bits) {
  (void)order_bits;
  coir_director *director = COIR_CONTAINER(timed, coir_director, transition_end.timed);
  coir_alarm *end = &director->transition_end;
  if (!director->transition_counts) {
    director->transition_counts = true;
    coir_alarm_set(end, coir_alarm_now(end) + director->current.length);
    return;
  }
  coir_alarm_clock(end)->cause = (coir_cause){.timed = timed, .is_new = director->current.length == 0};
  end_transition(director);
}

static bool may_run(const coir_director *director) {
  return (!director->in_frame && !coir_in_callback(coir_runtime_of(director))) ||
         coir_fail(coir_runtime_of(director), "cannot be called inside a callback");
}

// What lacked the memory to follow its node to another pace is held until it can.
static void retry_paces(coir_director *director) {
  coir_runtime *runtime = coir_runtime_of(director);
  runtime->clock->lacks_memory = false;
  if (director->running) coir_stage_repace(director->running);
  if (director->leaving) coir_stage_repace(director->leaving);
  if (director->overlay) coir_stage_repace(director->overlay);
  if (director->current.is_set) pace_transition(director, director->running);
  if (runtime->clock->lacks_memory) coir_runtime_report(runtime);
}

bool coir_director_main_loop(coir_director *director, double dt) {
  coir_runtime *runtime = coir_runtime_of(director);
  if (!may_run(director) || !coir_scheduler_check_frame(runtime->scheduler, dt)) return false;
  director->in_frame = true;
  director->dt = dt;
  director->time += dt;
  if (runtime->clock->lacks_memory) retry_paces(director);
  bool updates = !coir_director_is_paused(director);
  if (updates) coir_systems_step(runtime, COIR_BEFORE_UPDATE);
  coir_scheduler_step(runtime->scheduler, dt);
  if (updates) coir_systems_step(runtime, COIR_AFTER_UPDATE);
  coir_systems_step(runtime, COIR_BEFORE_DRAW);
  change_scenes(director);
  coir_systems_step(runtime, COIR_AFTER_DRAW);
  director->frames++;
  coir_pool_drain(runtime);
  coir_arrangers_run(&runtime->unarranged[0]); // as drawing would, so that a game plays the same with no window
  director->in_frame = false;
  return true;
}

bool coir_director_is_idle(const coir_director *director) {
  const coir_runtime *runtime = coir_runtime_of(director);
  bool is_changing = top(director) != director->running || director->dropped.count;
  return !is_changing && coir_scheduler_is_idle(runtime->scheduler) && coir_systems_are_idle(runtime);
}

bool coir_director_reset(coir_director *director) {
  if (!may_run(director)) return false;
  director->in_frame = true;
  // A second round sees off any scene that the handlers of the first asked for.
  for (int round = 0; round < 2; round++) {
    coir_director_pop_to_level(director, 0);
    change_scenes(director);
  }
  coir_scheduler *scheduler = coir_runtime_of(director)->scheduler;
  coir_scheduler_unschedule_all(scheduler);
  coir_systems_reset(coir_runtime_of(director));
  coir_scheduler_set_time_scale(scheduler, 1);
  coir_director_set_paused(director, false);
  director->in_frame = director->ended = false;
  return true;
}

double coir_director_animation_interval(const coir_director *director) {
  return director->interval > 0 ? director->interval : 1.0 / 60;
}

bool coir_director_set_animation_interval(coir_director *director, double seconds) {
  if (!(seconds > 0 && seconds <= COIR_MAX_SECONDS))
    return coir_fail(coir_runtime_of(director), "the interval must be above 0 and at most %g seconds, not %g",
                     COIR_MAX_SECONDS, seconds);
  director->interval = seconds;
  return true;
}

uint64_t coir_director_total_frames(const coir_director *director) { return director->frames; }
double coir_director_time(const coir_director *director) { return director->time; }
double coir_director_delta_time(const coir_director *director) { return director->dt; }
coir_node *coir_director_running_scene(const coir_director *director) { return director->running; }
coir_node *coir_director_leaving_scene(const coir_director *director) { return director->leaving; }
coir_node *coir_director_conductor(const coir_director *director) { return director->conductor; }
coir_node *coir_director_overlay(const coir_director *director) { return director->overlay; }
size_t coir_director_scene_count(const coir_director *director) { return director->stack.count; }
coir_node *coir_director_scene_at(const coir_director *director, size_t index) {
  return index < director->stack.count ? director->stack.items[index] : NULL;
}
void coir_director_set_paused(coir_director *director, bool paused) {
  coir_pace *game = coir_runtime_of(director)->clock->game;
  coir_pace_change(game, NULL, game->scale, paused);
}
bool coir_director_is_paused(const coir_director *director) { return coir_runtime_of(director)->clock->game->stops; }
void coir_director_end(coir_director *director) { coir_director_pop_to_level(director, 0); }
bool coir_director_has_ended(const coir_director *director) { return director->ended; }
coir_size coir_director_win_size(const coir_director *director) { return coir_runtime_of(director)->stage_size; }
void coir_director_set_win_size(coir_director *director, coir_size size) {
  coir_runtime_of(director)->stage_size = size;
}
