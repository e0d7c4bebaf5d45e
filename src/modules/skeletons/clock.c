// A skeleton's clock: what happens next on its tracks, and when.
#include "plays.h"

// How much may happen in one coir_skeleton_advance. The rest is left to the alarm.
#define MAX_HAPPENINGS 100000

// When the outer time brings this one to `time`.
static double outer_at(const scaled_time *self, double time) {
  if (time <= self->origin) return self->outer_origin;
  return self->speed > 0 ? self->outer_origin + (time - self->origin) / self->speed : INFINITY;
}

// At one instant, in this order. So a loop that is left at the end of a lap does not begin another.
typedef enum happening_kind { TELLING, SWITCH, FADE_END, TRACK_END, LAP_TELLING } happening_kind;

typedef struct happening {
  double at;
  happening_kind kind;
  coir_play *play;
} happening;

static void consider(happening *first, happening each) {
  if (each.at < first->at || (each.at == first->at && each.kind < first->kind)) *first = each;
}

static bool is_listened_to(const skeleton *self, const coir_play *play) {
  return self->listeners[COIR_NOTICE_CUE] || self->listeners[COIR_NOTICE_COMPLETE] ||
         play->listeners[COIR_NOTICE_CUE] || play->listeners[COIR_NOTICE_COMPLETE];
}

// The play's own time at the next thing that it has to tell of.
static double next_time(const coir_play *play) {
  const coir_motion *motion = play->motion;
  coir_ticks within = play->cue < motion->cue_count ? motion->cues[play->cue].time : motion->duration;
  return play->lap * (double)motion->duration + (double)within;
}

// A play that is fading out tells of its laps, but not of its cues. A looping pose has a lap in each frame.
static void consider_telling(const skeleton *self, happening *first, coir_play *play, bool is_current) {
  const coir_motion *motion = play->motion;
  bool is_idle = play->loops && motion->duration == 0 && !is_listened_to(self, play);
  if (is_idle || play->is_complete || play->waits) return;
  if (!is_current) play->cue = motion->cue_count;
  bool begins_lap = play->lap > 0 && next_time(play) == play->lap * (double)motion->duration;
  consider(first, (happening){outer_at(&play->time, next_time(play)), begins_lap ? LAP_TELLING : TELLING, play});
}

static happening next_happening(skeleton *self, bool *some_wait) {
  happening first = {.at = INFINITY};
  for (uint32_t i = 0; i < self->track_count; i++) {
    coir_play *current = self->tracks[i].current;
    for (coir_play *play = current; play; play = play->from) {
      consider_telling(self, &first, play, play == current);
      if (play->from && !play->keeps_from) consider(&first, (happening){play->began + play->fade, FADE_END, play});
      *some_wait |= play->waits;
    }
    if (current && current->next)
      consider(&first, (happening){outer_at(&current->time, current->next->delay), SWITCH, current});
    else if (current && current->motion == &coir_no_motion)
      consider(&first, (happening){current->began + current->fade, TRACK_END, current});
  }
  return first;
}

static void note_telling(const skeleton *self, skeleton_track *track, const coir_play *play) {
  if (track->told_at != skeleton_now(self)) track->motions = 0;
  track->told_at = skeleton_now(self);
  if (next_time(play) == 0) track->motions |= bit_of(play);
}

static void tell_next(skeleton *self, coir_play *play) {
  double time = time_at(&play->time, skeleton_now(self));
  if (!is_listened_to(self, play) && time > next_time(play) + (double)play->motion->duration) {
    coir_play_seek(play, time); // it has fallen laps behind, and nobody would hear of them
    return;
  }
  note_telling(self, &self->tracks[play->track], play);
  if (play->cue < play->motion->cue_count) {
    coir_notices_post(self, play, COIR_NOTICE_CUE, play->lap);
    play->cue++;
    return;
  }
  coir_notices_post(self, play, COIR_NOTICE_COMPLETE, ++play->lap);
  play->cue = 0;
  play->is_complete = !play->loops;
  play->waits = play->loops && play->motion->duration == 0;
}

// A play that the pose still needs lasts until the last fade of its track is over.
static void end_fade(skeleton *self, const skeleton_track *track, coir_play *play) {
  if (play == track->current)
    coir_track_end_from(self, &play->from, true);
  else if (!(play->keeps_from = coir_pose_needs(self, play->from)))
    coir_track_end_at(self, &play->from, true);
}

static void make_happen(skeleton *self, happening due) {
  skeleton_track *track = &self->tracks[due.play->track];
  switch (due.kind) {
  case SWITCH: coir_track_begin(self, track, due.play->next, due.at); break;
  case FADE_END: end_fade(self, track, due.play); break;
  case TRACK_END:
    coir_track_end_from(self, &track->current, true);
    track->last = NULL;
    break;
  default: tell_next(self, due.play);
  }
}

static coir_ticks due_of(const skeleton *self, happening next) {
  double due = ceil(outer_at(&self->clock, next.at) - 1e-3); // the margin is for a quotient a hair too large
  return due < (double)COIR_FOREVER ? (coir_ticks)due : COIR_FOREVER;
}

static const coir_type waker_type;

void coir_plays_carry_on(skeleton *self) {
  bool some_wait = false;
  coir_ticker_set_alarm(self->ticker, due_of(self, next_happening(self, &some_wait)));
  if (some_wait && !self->waker) self->waker = coir_node_add_ticker(&self->drawable.node, &waker_type);
  if (some_wait && self->waker && !self->is_waking) coir_ticker_set_alarm_next_frame(self->waker);
  self->is_waking |= some_wait && self->waker;
  coir_notices_tell(self);
}

// One thing at a time, so that the kernel's rule keeps a frame finite.
static void ring(coir_ticker *ticker) {
  skeleton *self = skeleton_of(coir_ticker_node(ticker));
  happening next = next_happening(self, &(bool){false});
  if (!coir_notices_reserve(self, 0)) {
    coir_ticker_set_alarm_next_frame(ticker);
    return;
  }
  if (next.play && due_of(self, next) <= coir_ticker_now(ticker)) make_happen(self, next);
  coir_plays_carry_on(self);
}

static void wake(coir_ticker *ticker) {
  skeleton *self = skeleton_of(coir_ticker_node(ticker));
  self->is_waking = false;
  for (uint32_t i = 0; i < self->track_count; i++) {
    for (coir_play *play = self->tracks[i].current; play; play = play->from) play->waits = false;
  }
  coir_plays_carry_on(self);
}

static const coir_type ticker_type = {
    .name = "sp.SkeletonTicker", .base = &coir_ticker_type, .behaviour = &(coir_ticker_behaviour){.ring = ring}};
static const coir_type waker_type = {
    .name = "sp.SkeletonWaker", .base = &coir_ticker_type, .behaviour = &(coir_ticker_behaviour){.ring = wake}};

bool coir_plays_open(skeleton *self) {
  self->clock.speed = 1;
  return (self->ticker = coir_node_add_ticker(&self->drawable.node, &ticker_type)) != NULL;
}

bool coir_skeleton_set_speed(coir_node *node, double speed) {
  skeleton *self = skeleton_of(node);
  if (!coir_plays_check_speed(node, speed)) return false;
  set_speed(&self->clock, (double)coir_ticker_now(self->ticker), speed);
  coir_plays_carry_on(self);
  return true;
}

double coir_skeleton_speed(const coir_node *node) { return skeleton_of(node)->clock.speed; }

bool coir_skeleton_advance(coir_node *node, double seconds) {
  skeleton *self = skeleton_of(node);
  coir_ticks ticks;
  if (!coir_ticks_from_seconds(coir_runtime_of(node), seconds, "a step", &ticks)) return false;
  double left = (double)ticks * self->clock.speed;
  coir_pin(self);
  for (int i = 0; i < MAX_HAPPENINGS && !self->is_telling && coir_notices_reserve(self, 0); i++) {
    happening next = next_happening(self, &(bool){false});
    double wait = fmax(next.at - skeleton_now(self), 0);
    if (!next.play || wait > left) break;
    self->clock.origin += wait;
    left -= wait;
    make_happen(self, next);
    coir_notices_tell(self);
  }
  self->clock.origin += left;
  coir_plays_carry_on(self);
  coir_unpin(self);
  return true;
}
