// What a skeleton has to tell its listeners.
#include "plays.h"

// What one play may have to say in one change: that it starts, is interrupted, ends and is disposed of.
#define NOTICES_PER_PLAY 4

bool coir_notices_reserve(skeleton *self, uint32_t more_plays) {
  size_t wanted = self->notice_count + 1 + NOTICES_PER_PLAY * ((size_t)self->play_count + more_plays);
  return coir_reserve(coir_runtime_of(self), &self->notices, &self->notice_capacity, wanted, sizeof(notice));
}

void coir_notices_post(skeleton *self, coir_play *play, coir_notice_kind kind, double number) {
  coir_hold(self, play);
  self->notices[self->notice_count++] = (notice){play, number, kind, play->cue};
}

static double laps_of(const skeleton *self, const coir_play *play) {
  double duration = (double)play->motion->duration;
  if (!play->has_begun || duration == 0) return 0;
  return coir_clamp(floor(time_at(&play->time, skeleton_now(self)) / duration), 0, play->loops ? INFINITY : 1);
}

void coir_notices_post_change(skeleton *self, coir_play *play, coir_notice_kind kind) {
  coir_notices_post(self, play, kind, laps_of(self, play));
}

void coir_notices_tell(skeleton *self) {
  if (self->is_telling) return;
  self->is_telling = true;
  coir_pin(self);
  while (self->notices_told < self->notice_count) {
    notice told = self->notices[self->notices_told];
    coir_call call = {.object = told.play, .number = told.number, .code = (int)told.kind};
    if (told.kind == COIR_NOTICE_CUE) told.play->told_cue = &told.play->motion->cues[told.cue];
    if (told.play->listeners[told.kind]) coir_callback_invoke(told.play->listeners[told.kind], call);
    if (self->listeners[told.kind]) coir_callback_invoke(self->listeners[told.kind], call);
    self->notices_told++;
    coir_drop(self, told.play);
  }
  self->notices_told = self->notice_count = self->plays_in_answer = 0;
  self->is_telling = false;
  coir_unpin(self);
}
