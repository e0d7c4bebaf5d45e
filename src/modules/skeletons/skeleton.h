// A skeleton's insides.
//
// plays.h keeps time. pose.c turns that time into `values`, and bones.c turns those into places; each runs only when
// its result is needed and out of date. A value that nothing keys stays as it is, and a play that ends puts those that
// it keyed back to the setup pose, so the pose does not depend on when, or how often, it was looked at.
#ifndef COIR_MODULES_SKELETONS_SKELETON_H
#define COIR_MODULES_SKELETONS_SKELETON_H

#include "base/lanes.h"
#include "coir/skeleton.h"
#include "coir/ticker.h"
#include "rig.h"

// How many plays of one track may be fading into one another. One more ends the oldest.
#define MAX_FADING 32

// A time, in ticks, that runs at `speed` times another.
typedef struct scaled_time {
  double origin, outer_origin, speed;
} scaled_time;

static inline double time_at(const scaled_time *time, double outer) {
  return time->origin + (outer - time->outer_origin) * time->speed;
}

struct coir_play {
  coir_object object;
  struct skeleton *skeleton; // weak
  coir_rig *rig;
  const coir_motion *motion; // one with no channels for the motion -1
  coir_play *from, *next;    // the one that it fades in over; the one queued after it
  coir_callback *listeners[COIR_NOTICE_KINDS];
  scaled_time time; // on the skeleton's clock, as the next two are
  double began, fade;
  double left_time; // what its time was when another took its place
  double delay;     // it begins when the play before it has this time
  double lap;       // with `cue`, the next thing to tell of
  uint32_t cue;
  const coir_rig_cue *told_cue;
  float weight;
  float reached; // how far it had faded in when another took its place
  int track;
  bool loops;
  bool has_begun, is_complete;
  bool keeps_from; // its fade is over, but the pose still needs `from`
  bool waits;      // it tells of nothing until the next frame
};

typedef struct skeleton_track {
  coir_play *current, *last;
  double told_at;   // when a play on it last told of a cue or a lap,
  uint64_t motions; // and a bit for each motion that did so then, at its very start
} skeleton_track;

typedef struct notice {
  coir_play *play;
  double number;
  coir_notice_kind kind;
  uint32_t cue;
} notice;

// The axes are a, b, c and d, as in a coir_transform. The last two lanes of `origin` are 0.
typedef struct bone_place {
  coir_four axes, origin;
} bone_place;

typedef struct slot_state {
  const coir_piece *piece;    // for `label`
  const coir_piece *deformed; // whose points the slot's deform is for
  const coir_piece *flipped;  // whose `image` a sequence has chosen
  float label;
  uint32_t image;
} slot_state;

typedef struct skeleton {
  coir_drawable drawable;
  coir_rig *rig;
  struct workshop *workshop;
  float scale;
  int32_t skin;
  unsigned options;
  bool may_overreach; // a script has moved or stretched a bone, or changed a constraint

  coir_ticker *ticker, *waker; // the second is made for the first play that waits
  scaled_time clock;           // on the ticker's
  skeleton_track *tracks;
  notice *notices;
  uint32_t track_count, track_capacity, notices_told, notice_count, notice_capacity;
  uint32_t play_count;      // on its tracks; `notices` has room for all that they may yet say at once
  uint32_t plays_in_answer; // since the listeners were called
  bool is_telling, is_waking;
  coir_callback *listeners[COIR_NOTICE_KINDS];
  coir_table fades; // by pair of motions, to a place in `fade_lengths`, from 1
  COIR_LIST(coir_ticks) fade_lengths;

  double posed_at;
  bool has_values, has_places;
  bool is_settled; // time changes the values no more
  size_t block_size;
  slot_state *slots; // the start of one block
  bone_place *places;
  float *values, *deforms;
  uint32_t *hints; // by channel, the key that was last found
  bool *is_active; // each bone, and then each constraint
} skeleton;

// Room that all of a runtime's skeletons work in, large enough for each.
typedef struct workshop {
  coir_object object;
  float *floats;
  uint32_t capacity;
} workshop;

static inline skeleton *skeleton_of(const coir_node *node) { return (skeleton *)node; }

static inline double skeleton_now(const skeleton *self) {
  return time_at(&self->clock, (double)coir_ticker_now(self->ticker));
}

// How far the play has faded in, from 0 to 1.
static inline float mix_at(const coir_play *play, double now) {
  return play->from && now < play->began + play->fade ? (float)fmax((now - play->began) / play->fade, 0) : 1;
}

static inline float *values_of(const skeleton *self, coir_channel_kind kind, int32_t index) {
  return self->values + rig_place(self->rig, kind, index, 0);
}

// The same turn, from -180 to 180.
static inline float shortest_turn(float degrees) {
  const float rounder = 12582912; // adding it leaves a float no fraction
  return degrees - 360 * ((degrees * (1.0F / 360) + rounder) - rounder);
}

// clock.c and tracks.c

bool coir_plays_open(skeleton *self);
void coir_plays_visit(skeleton *self, coir_visitor *visitor, void *context);
void coir_plays_close(skeleton *self);

// pose.c

void coir_pose_values(skeleton *self);
// Puts what the motion keys back to the setup pose.
void coir_pose_forget(skeleton *self, const coir_motion *motion);
// Whether the pose would jump if this play, which has been replaced, ended now.
bool coir_pose_needs(skeleton *self, const coir_play *play);
// Has each slot show the piece for its label.
void coir_pose_dress(skeleton *self);

// bones.c

// Brings the values up to date too.
void coir_pose_places(skeleton *self);
// Without the skeleton's scale. The slot must show a piece.
void coir_pose_vertices(const skeleton *self, int32_t slot, float *out);
// The floats that working out a pose of this rig takes.
size_t coir_pose_room(const coir_rig *rig);

// The image that a slot's picture shows.
static inline const coir_piece_image *image_of(const slot_state *slot) {
  const coir_piece *piece = slot->piece;
  bool is_flipped = slot->flipped && (slot->flipped == piece || slot->flipped == piece->follows);
  return &piece->images[is_flipped && slot->image < piece->image_count ? slot->image : piece->setup_image];
}

typedef struct four_corners {
  coir_four x, y;
} four_corners;

// What coir_pose_vertices gives, for a picture that is a plain rectangle, as most are. False for any other.
static inline bool coir_pose_corners(const skeleton *self, int32_t slot, four_corners *out) {
  const slot_state *state = &self->slots[slot];
  const float *at = image_of(state)->points;
  if (!at || state->piece->vertex_count != 4 || state->piece->pulls || state->deformed) return false;
  const bone_place *bone = &self->places[self->rig->slots[slot].bone];
  coir_four x = {at[0], at[2], at[4], at[6]}, y = {at[1], at[3], at[5], at[7]};
  *out = (four_corners){bone->axes[0] * x + bone->origin[0] + bone->axes[2] * y,
                        bone->axes[1] * x + bone->origin[1] + bone->axes[3] * y};
  return true;
}

// paint.c

void coir_skeleton_draw(coir_node *node, coir_painter *painter);

#endif
