// Turning a tree round. `reverse` gives an action that undoes it on any node, where there is one. `rewind`, for
// ReverseTime, looks at one node, and so can undo every action and retrace every curve.
#include "ease.h"

coir_action *coir_action_no_inverse(coir_action *action) {
  coir_fail(coir_runtime_of(action), "%s has no inverse, so there is nothing for reverse to give",
            coir_type_of(action)->name);
  return NULL;
}

static coir_action *turn(coir_action *action, coir_node *node) {
  return node ? coir_action_rewind(action, node) : coir_action_reverse(action);
}

static coir_action *delay_of(coir_runtime *runtime, coir_ticks length) {
  coir_action *delay = coir_delay_time_create(runtime, 0);
  if (delay) delay->duration = length;
  return delay;
}

// The parts of a spawn start together, so turned round they end together.
static coir_action *ending_with(coir_action *part, const coir_action *spawn) {
  if (!part || spawn->duration == COIR_FOREVER || part->duration == spawn->duration) return part;
  coir_runtime *runtime = coir_runtime_of(spawn);
  return coir_sequence_create(runtime, (coir_action *[]){delay_of(runtime, spawn->duration - part->duration), part}, 2);
}

// Serves a sequence, a spawn, and the laps of a rewound repeat.
static coir_action *turn_each(coir_action *whole, uint32_t count, coir_node *node) {
  coir_runtime *runtime = coir_runtime_of(whole);
  coir_form form = coir_form_of(whole);
  coir_action **parts = coir_alloc(runtime, count * sizeof(void *)), *made = NULL;
  if (!parts) return NULL;
  for (uint32_t i = 0; i < count; i++) {
    coir_action *part = turn(coir_part(whole, form == COIR_FORM_REPEAT ? 0 : i), node);
    if (!part) break;
    parts[form == COIR_FORM_SPAWN ? i : count - 1 - i] = form == COIR_FORM_SPAWN ? ending_with(part, whole) : part;
  }
  made = (form == COIR_FORM_SPAWN ? coir_spawn_create : coir_sequence_create)(runtime, parts, count);
  coir_free(runtime, parts, count * sizeof(void *));
  return made;
}

coir_action *coir_action_reverse(coir_action *action) {
  if (!action) return NULL;
  switch (coir_form_of(action)) {
  case COIR_FORM_CUSTOM:
    return (coir_behaviour_of(action)->reverse ? coir_behaviour_of(action)->reverse : coir_action_no_inverse)(action);
  case COIR_FORM_DELAY: return coir_action_clone(action);
  case COIR_FORM_TWEEN: return coir_tween_reverse(action);
  case COIR_FORM_SEQUENCE:
  case COIR_FORM_SPAWN: return turn_each(action, coir_part_count(action), NULL);
  case COIR_FORM_EASE: return coir_ease_reverse(action, coir_action_reverse(coir_part(action, 0)));
  case COIR_FORM_REVERSE_TIME: return coir_action_clone(coir_part(action, 0));
  default: return coir_wrapper_copy(action, coir_type_of(action), coir_action_reverse(coir_part(action, 0)));
  }
}

static coir_action *rewind_custom(coir_action *action, coir_node *node) {
  const coir_action_behaviour *behaviour = coir_behaviour_of(action);
  if (coir_is_path(action)) return coir_path_rewind(action, node);
  if (action->duration > 0) return coir_ease_backwards(action);
  if (!behaviour->is_quiet || !behaviour->reverse || behaviour->start || !coir_action_fits(action, node)) return action;
  behaviour->update(&(coir_playback){.action = action, .node = node, .progress = 1});
  return behaviour->reverse(action);
}

coir_action *coir_action_rewind(coir_action *action, coir_node *node) {
  coir_action *inner = coir_action_inner(action);
  switch (coir_form_of(action)) {
  case COIR_FORM_CUSTOM: return rewind_custom(action, node);
  case COIR_FORM_DELAY: return action;
  case COIR_FORM_TWEEN: return coir_tween_rewind(action, node);
  case COIR_FORM_REPEAT: return coir_repeat_times(action) ? turn_each(action, coir_repeat_times(action), node) : action;
  case COIR_FORM_EASE: return coir_ease_mirror(action, coir_action_rewind(inner, node));
  case COIR_FORM_SPEED: return coir_wrapper_copy(action, &coir_speed_type, coir_action_rewind(inner, node));
  case COIR_FORM_TARGETED:
    node = coir_targeted_action_target(action);
    return node ? coir_wrapper_copy(action, &coir_targeted_action_type, coir_action_rewind(inner, node)) : action;
  case COIR_FORM_REVERSE_TIME: return inner;
  default: return turn_each(action, coir_part_count(action), node);
  }
}
