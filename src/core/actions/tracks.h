// A track is a simple action in the middle of changing something. The tracks of a pace lie in arrays, so that a
// frame is one pass over dense records and costs nothing for whatever else exists.
#ifndef COIR_CORE_ACTIONS_TRACKS_H
#define COIR_CORE_ACTIONS_TRACKS_H

#include "core/time/pace.h"

typedef enum coir_track_kind {
  COIR_TRACK_GAP,
  COIR_TRACK_MOVE,    // two doubles, adding up with other writers
  COIR_TRACK_PAIR,    // two doubles
  COIR_TRACK_CHANNEL, // one byte
  COIR_TRACK_COLOR,   // three bytes
  COIR_TRACK_CUSTOM,
} coir_track_kind;

typedef struct coir_track {
  union {
    void *values; // a tween's, in its node
    void *kept;   // a custom action's
  };
  coir_ticks begin; // in its pace; in a scope, where it is not direct, its run's time at the last write
  union {
    double length;  // in ticks
    coir_ticks cue; // a custom action's next
  };
  union {
    struct {
      double from[2], change[2];
    };
    struct {
      float first[4], span[4]; // for bytes
    };
    double state[4];
  };
  double last; // the progress last written
  struct coir_run *run;
  float ease_parameter;
  uint32_t slot : 22;
  uint32_t ease : 6;
  uint32_t kind : 3;
  uint32_t is_direct : 1; // the fields above are all that a sweep needs
} coir_track;

typedef enum coir_track_group {
  COIR_QUIET_TRACKS,     // they write only to their node, and so can wait until that is looked at
  COIR_SIZING_TRACKS,    // what follows a size does not look first, so these are written before any callback
  COIR_CALLING_TRACKS,   // they may do anything, and so are brought to the instant of each callback
  COIR_FOLLOWING_TRACKS, // likewise, after the others, and again after the callback
  COIR_TRACK_GROUPS,
} coir_track_group;

// Whether the group's players stand among their nodes' writers.
static inline bool coir_group_writes(coir_track_group group) { return group < COIR_CALLING_TRACKS; }

// Moving tracks fill the array from the bottom, oldest first. Parked ones, whose runs are held, fill it from the
// top. There is always room to move a track from one end to the other.
typedef struct coir_tracks {
  coir_track *items;
  uint32_t capacity;
  uint32_t used, moving; // at the bottom, with and without the gaps
  uint32_t parked;
  uint32_t swept, instant; // those before this place have been brought to that instant
  coir_pace *pace;
  struct coir_tracks *next;
  bool is_listed;
} coir_tracks;

// What a runtime keeps for its actions.
typedef struct coir_motion {
  coir_tracks *listed[COIR_TRACK_GROUPS], **ends[COIR_TRACK_GROUPS]; // the arrays to sweep
  coir_table tags;   // tags, flags and keys by id, which few actions have
  coir_table tagged; // the oldest running action, by node and tag
  struct coir_task *current_task, *tasks_to_close;
  struct coir_agenda *agenda;    // of the innermost run that is finishing
  const coir_node *last_written; // since such a run last moved on
} coir_motion;

bool coir_motion_open(coir_runtime *runtime);
void coir_motion_close(coir_runtime *runtime);

// A track is named by its place; a parked one by its distance from the top, and this bit.
#define COIR_PARKED 0x80000000U

static inline coir_track *coir_tracks_at(const coir_tracks *tracks, uint32_t name) {
  return &tracks->items[(name & COIR_PARKED) ? tracks->capacity - 1 - (name & ~COIR_PARKED) : name];
}

// Makes room for `more` tracks, after which adding them cannot fail.
bool coir_tracks_reserve(coir_pace *pace, coir_track_group group, uint32_t more);
// These keep each track's name up to date in its player.
void coir_tracks_add(coir_tracks *tracks, const coir_track *track, bool parked);
void coir_tracks_remove(coir_tracks *tracks, uint32_t name);
void coir_tracks_move(coir_tracks *from, uint32_t name, coir_tracks *to, bool parked);

// A move keeps whatever others have added since it last wrote, which for a move left to itself is exactly 0.
static inline void coir_track_move(coir_track *track, coir_pair *position, double progress) {
  coir_pair from = *(coir_pair *)track->from, change = *(coir_pair *)track->change;
  *position = from + change * progress + (*position - (from + change * track->last));
  track->last = progress;
}

// Writes a tween's values for `progress`.
static inline void coir_track_write(coir_track *track, void *values, double progress) {
  if (track->kind == COIR_TRACK_MOVE) {
    coir_track_move(track, values, progress);
  } else if (track->kind == COIR_TRACK_PAIR) {
    *(coir_pair *)values = *(coir_pair *)track->from + *(coir_pair *)track->change * progress;
  } else {
    for (int i = 0; i < (track->kind == COIR_TRACK_COLOR ? 3 : 1); i++)
      ((uint8_t *)values)[i] = coir_channel(track->first[i] + track->span[i] * progress);
  }
  track->last = progress;
}

// Brings every resize to the instant of a run that has a track.
void coir_tracks_write_sizes(const struct coir_run *run);

// The clock's hooks.
void coir_tracks_sweep(coir_runtime *runtime);
void coir_tracks_sync(coir_runtime *runtime);
bool coir_tracks_are_idle(const coir_runtime *runtime);
void coir_tracks_halt(coir_pace *pace);
void coir_tracks_thaw(coir_pace *pace);
void coir_tracks_free(coir_pace *pace);

#endif
