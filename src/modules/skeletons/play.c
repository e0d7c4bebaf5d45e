// One play, as a script sees it.
#include "plays.h"

#define TICKS ((double)COIR_TICKS_PER_SECOND)

const coir_motion coir_no_motion = {.name = "<empty>"};

static void visit_play(void *object, coir_visitor *visitor, void *context) {
  coir_play *self = object;
  coir_visit(visitor, context, self->rig, "data");
  for (int kind = 0; kind < COIR_NOTICE_KINDS; kind++) coir_visit(visitor, context, self->listeners[kind], "listener");
}

const coir_type coir_play_type = {.name = "sp.TrackEntry",
                                  .base = &coir_object_type,
                                  .size = sizeof(coir_play) - sizeof(coir_object),
                                  .visit = visit_play};

void coir_play_seek(coir_play *play, double time) {
  const coir_motion *motion = play->motion;
  double duration = (double)motion->duration;
  play->lap = play->loops && duration > 0 ? fmax(floor(time / duration), 0) : 0;
  play->is_complete = !play->loops && time > duration;
  for (play->cue = 0; play->cue < motion->cue_count; play->cue++) {
    if (play->lap * duration + (double)motion->cues[play->cue].time >= time) break;
  }
}

bool coir_plays_check_speed(const void *object, double speed) {
  return (speed >= 0 && speed <= COIR_MAX_SKELETON_SPEED) ||
         coir_fail(coir_runtime_of(object), "a time scale runs from 0 to %d, not %g", COIR_MAX_SKELETON_SPEED, speed);
}

void coir_play_listen(coir_play *play, coir_notice_kind kind, coir_callback *listener) {
  coir_assign(play, (void *)&play->listeners[kind], listener);
  if (play->skeleton) coir_plays_carry_on(play->skeleton);
}

// The skeleton's time, for a play whose own is running.
static double outer_of(const coir_play *play) {
  return play->skeleton && play->has_begun ? skeleton_now(play->skeleton) : play->time.outer_origin;
}

double coir_play_get(const coir_play *play, coir_play_value which) {
  switch (which) {
  case COIR_PLAY_TIME: return fmax(time_at(&play->time, outer_of(play)), 0) / TICKS;
  case COIR_PLAY_SPEED: return play->time.speed;
  case COIR_PLAY_WEIGHT: return play->weight;
  case COIR_PLAY_FADE: return play->fade / TICKS;
  default: return play->loops;
  }
}

// A loop that is told to stop plays its lap out, and a play that is over starts its next lap now.
static void set_loops(coir_play *play, bool loops) {
  double duration = (double)play->motion->duration;
  if (play->time.origin >= duration) play->time.origin = loops || duration == 0 ? 0 : fmod(play->time.origin, duration);
  play->loops = loops;
  play->lap = 0;
  play->is_complete = false;
}

bool coir_play_set(coir_play *play, coir_play_value which, double value) {
  coir_ticks ticks = 0;
  bool is_time = which == COIR_PLAY_TIME || which == COIR_PLAY_FADE;
  if (is_time && !coir_ticks_from_seconds(coir_runtime_of(play), value, "a time", &ticks)) return false;
  if (which == COIR_PLAY_SPEED && !coir_plays_check_speed(play, value)) return false;
  set_speed(&play->time, outer_of(play), which == COIR_PLAY_SPEED ? value : play->time.speed);
  if (which == COIR_PLAY_WEIGHT) play->weight = (float)coir_clamp(value, 0, 1);
  if (which == COIR_PLAY_FADE) play->fade = (double)ticks;
  if (which == COIR_PLAY_TIME) {
    play->time.origin = (double)ticks;
    coir_play_seek(play, play->time.origin);
  }
  if (which == COIR_PLAY_LOOPS && play->loops != (value != 0)) set_loops(play, value != 0);
  if (!play->skeleton) return true;
  play->skeleton->has_values = false;
  coir_plays_carry_on(play->skeleton);
  return true;
}

const coir_motion *coir_play_motion(const coir_play *play) { return play->motion; }
const coir_rig_cue *coir_play_cue(const coir_play *play) { return play->told_cue; }
int coir_play_track(const coir_play *play) { return play->track; }
coir_node *coir_play_skeleton(const coir_play *play) { return (coir_node *)play->skeleton; }
