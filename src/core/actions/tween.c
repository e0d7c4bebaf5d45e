// The actions that carry properties in a straight line. tracks.c does the carrying.
#include "action.h"

#include <math.h>

#define TAKES_VALUES(mode) ((mode) < COIR_TO_FULL)
#define DEFINE_TWEEN(c_name, lua_name, first, count, mode)                                                             \
  const coir_type coir_##c_name##_type = {.name = "cc." #lua_name,                                                     \
                                          .base = &coir_interval_action_type,                                          \
                                          .size = TAKES_VALUES(mode) * (size_t)(count) * sizeof(double),               \
                                          .flags = COIR_FORM_FLAGS(COIR_FORM_TWEEN),                                   \
                                          .behaviour = &(const coir_tween_kind){first, count, mode}};
COIR_TWEENS(DEFINE_TWEEN)

#define LIST_TYPE(c_name, ...) &coir_##c_name##_type,
static const coir_type *const types[] = {COIR_TWEENS(LIST_TYPE) NULL};

const coir_type coir_place_type = {.name = "cc.Place",
                                   .base = &coir_instant_action_type,
                                   .size = 2 * sizeof(double),
                                   .flags = COIR_FORM_FLAGS(COIR_FORM_TWEEN),
                                   .behaviour = &(const coir_tween_kind){COIR_X, 2, COIR_TO}};

coir_action *coir_tween_create(coir_runtime *runtime, const coir_type *type, double seconds, const double *values) {
  if (type->flags != COIR_FORM_FLAGS(COIR_FORM_TWEEN)) {
    coir_fail(runtime, "%s is not a tween", type->name);
    return NULL;
  }
  size_t count = type->size / sizeof(double);
  coir_tween *tween = coir_all_finite(runtime, values, count) ? coir_action_make(runtime, type, seconds, 0) : NULL;
  for (size_t i = 0; tween && i < count; i++) tween->values[i] = values[i];
  return (coir_action *)tween;
}

coir_action *coir_place_create(coir_runtime *runtime, coir_point position) {
  return coir_tween_create(runtime, &coir_place_type, 0, (double[]){position.x, position.y});
}

// As in cocos2d-x the turn is shortened by at most one revolution, so that RotateTo(720) still spins.
static double turn_to(double from, double to) {
  double turn = to - fmod(from, 360);
  return from - fmod(from, 360) + (turn > 180 ? to - 360 : turn < -180 ? to + 360 : to);
}

double coir_tween_end(const coir_action *tween, int index, double from) {
  const coir_tween_kind *kind = coir_kind_of(tween);
  if (!TAKES_VALUES(kind->mode)) return kind->mode == COIR_TO_FULL ? 255 : 0;
  double value = ((const coir_tween *)tween)->values[index];
  switch (kind->mode) {
  case COIR_BY: return from + value;
  case COIR_TIMES: return from * value;
  case COIR_TURN_TO: return turn_to(from, value);
  default: return kind->first >= COIR_RED ? coir_channel(value) : value;
  }
}

double coir_fade_begin(const coir_action *fade, coir_node *node) {
  bool in = coir_kind_of(fade)->mode == COIR_TO_FULL;
  int span = 255, opacity = (int)coir_node_get(node, COIR_OPACITY);
  if (!(fade->object.core_flags & COIR_ACTION_FADES_BACK)) {
    node->faded_in = in;
    node->fade_span = (uint8_t)(in ? 255 - opacity : opacity);
  } else if (node->faded_in != in) {
    span = node->fade_span;
  }
  return in ? span : 255 - span;
}

static const coir_type *sibling(const coir_action *tween, coir_tween_mode mode) {
  for (const coir_type *const *type = types; *type; type++) {
    const coir_tween_kind *kind = (*type)->behaviour;
    if (kind->first == coir_kind_of(tween)->first && kind->mode == mode) return *type;
  }
  return NULL;
}

static coir_action *as_long_as(const coir_action *tween, const coir_type *type, const double *values) {
  coir_action *made = coir_tween_create(coir_runtime_of(tween), type, 0, values);
  if (made) made->duration = tween->duration;
  return made;
}

static coir_action *reverse_fade(const coir_action *fade) {
  coir_tween_mode mode = coir_kind_of(fade)->mode == COIR_TO_FULL ? COIR_TO_ZERO : COIR_TO_FULL;
  coir_action *made = as_long_as(fade, sibling(fade, mode), NULL);
  if (made) made->object.core_flags |= ~fade->object.core_flags & COIR_ACTION_FADES_BACK;
  return made;
}

coir_action *coir_tween_reverse(coir_action *tween) {
  const coir_tween_kind *kind = coir_kind_of(tween);
  double values[4] = {0};
  if (coir_type_of(tween) == &coir_place_type) return coir_action_clone(tween);
  if (!TAKES_VALUES(kind->mode)) return reverse_fade(tween);
  if (kind->mode != COIR_BY && kind->mode != COIR_TIMES) return coir_action_no_inverse(tween);
  for (int i = 0; i < kind->count; i++) {
    double value = ((coir_tween *)tween)->values[i];
    values[i] = kind->mode == COIR_BY ? -value : 1 / value;
    if (!isfinite(values[i])) return coir_action_no_inverse(tween);
  }
  return as_long_as(tween, coir_type_of(tween), values);
}

// Positions go back by the way they came, since other moves may be adding to them; so do angles, which may be large.
coir_action *coir_tween_rewind(coir_action *tween, coir_node *node) {
  const coir_tween_kind *kind = coir_kind_of(tween);
  const coir_type *to = kind->first == COIR_X ? NULL : sibling(tween, COIR_TO);
  double values[4] = {0};
  for (int i = 0; i < kind->count; i++) {
    double from = coir_node_get(node, kind->first + i), end = coir_tween_end(tween, i, from);
    coir_node_set(node, kind->first + i, end);
    values[i] = to ? from : from - end;
  }
  return as_long_as(tween, to ? to : sibling(tween, COIR_BY), values);
}
