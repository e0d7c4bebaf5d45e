// All that a skeleton does in time. tracks.c starts and ends plays, clock.c has what is due happen, notices.c tells
// listeners of it, and play.c is one play as a script sees it.
//
// A change is made whole and its notices are posted; only then are listeners called, one notice at a time. So a
// listener finds the tracks in order, and may do anything to them.
#ifndef COIR_MODULES_SKELETONS_PLAYS_H
#define COIR_MODULES_SKELETONS_PLAYS_H

#include "skeleton.h"

// That of a play which keys nothing.
extern const coir_motion coir_no_motion;

static inline int32_t index_of(const coir_play *play) {
  return play->motion == &coir_no_motion ? -1 : (int32_t)(play->motion - play->rig->motions);
}

static inline uint64_t bit_of(const coir_play *play) { return (uint64_t)1 << ((uint32_t)index_of(play) % 64); }

static inline void set_speed(scaled_time *self, double outer, double speed) {
  *self = (scaled_time){time_at(self, outer), outer, speed};
}

// notices.c

// Room for all that the plays, and that many more, may have to say in one change.
bool coir_notices_reserve(skeleton *self, uint32_t more_plays);
void coir_notices_post(skeleton *self, coir_play *play, coir_notice_kind kind, double number);
// With the laps that it has played for the number.
void coir_notices_post_change(skeleton *self, coir_play *play, coir_notice_kind kind);
void coir_notices_tell(skeleton *self);

// tracks.c

void coir_track_begin(skeleton *self, skeleton_track *track, coir_play *play, double at);
// Ends the play at `link`, and puts there the one that it was fading in over.
void coir_track_end_at(skeleton *self, coir_play **link, bool forgets);
// Ends that one and all under it.
void coir_track_end_from(skeleton *self, coir_play **link, bool forgets);

// clock.c

// After any change. Listeners may free the skeleton.
void coir_plays_carry_on(skeleton *self);

// play.c

// Has the next thing to tell of be the first at or after that time.
void coir_play_seek(coir_play *play, double time);
bool coir_plays_check_speed(const void *object, double speed);

#endif
