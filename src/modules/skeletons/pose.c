// From the tracks' times to values: sampling keys, and mixing what the plays say.
//
// The plays of a track are laid over the lower tracks one at a time, from the oldest, each value by its own share. A
// play that is being replaced fades out, except that it *holds* a value that it is the first to key and that the next
// play keys too. Such a value goes straight from one to the other, without a dip to the setup pose.
#include "skeleton.h"

#include <string.h>

// A play as it stands at the instant being posed.
typedef struct posed_play {
  const coir_play *play;
  float time;  // in its motion; below 0 if it is still delayed
  float mix;   // how far those before it have faded out
  float share; // of a value, before its own fading out
} posed_play;

typedef struct posed_track {
  // By value, and then by slot for the deforms: a bit for each layer that keys it, and the next bit if a lower track
  // does. A single layer needs none.
  uint64_t *keyers;
  uint32_t index, count;
  posed_play layers[MAX_FADING]; // the newest first
} posed_track;

static float time_in_motion(const coir_play *play, double time) {
  double duration = (double)play->motion->duration;
  if (time >= duration) time = play->loops && duration > 0 ? time - floor(time / duration) * duration : duration;
  return (float)(time / COIR_TICKS_PER_SECOND);
}

// Sampling

// The last key at or before `time`, which is not before the first.
static inline uint32_t key_at(const coir_keys *keys, float time, uint32_t *hint) {
  const float *times = keys->times;
  uint32_t last = keys->count - 1, key = *hint;
  if (time >= times[last]) return last;
  if (key < last && times[key] <= time) {
    if (time < times[key + 1]) return key;
    if (time < times[key + 2]) return *hint = key + 1;
  }
  key = 0;
  for (uint32_t span = last; span > 1; span -= span / 2) key += times[key + span / 2] <= time ? span / 2 : 0;
  return *hint = key;
}

static inline void sample(const coir_keys *keys, float time, uint32_t *hint, float *out) {
  uint32_t key = key_at(keys, time, hint), width = keys->width;
  const float *from = keys->values + (size_t)key * width, *to = from;
  float along = 0;
  if (!keys->is_stepped && key + 1 < keys->count) {
    along = (time - keys->times[key]) / (keys->times[key + 1] - keys->times[key]);
    to += width;
  }
  if (width - 1 < 2) { // as nearly all are, and without a branch that could not be foreseen
    out[0] = from[0] + (to[0] - from[0]) * along;
    out[width - 1] = from[width - 1] + (to[width - 1] - from[width - 1]) * along;
    return;
  }
  for (uint32_t i = 0; i < width; i++) out[i] = from[i] + (to[i] - from[i]) * along;
}

static void forget_channel(skeleton *self, const coir_keys *keys) {
  if (keys->kind == COIR_KEYS_DEFORM)
    self->slots[keys->index].deformed = NULL;
  else if (keys->kind == COIR_KEYS_SEQUENCE)
    self->slots[keys->index].flipped = NULL;
  else if (keys->width > 2)
    memcpy(self->values + keys->place, self->rig->insides->setup + keys->place, keys->width * sizeof(float));
  else if (keys->width) { // too few to be worth a call
    uint32_t first = keys->place, last = first + keys->width - 1;
    self->values[first] = self->rig->insides->setup[first];
    self->values[last] = self->rig->insides->setup[last];
  }
}

void coir_pose_forget(skeleton *self, const coir_motion *motion) {
  for (uint32_t i = 0; i < motion->channel_count; i++) forget_channel(self, &motion->channels[i]);
}

// For a play that is alone, and at its full weight. With `forgets`, it also does what coir_pose_forget would have done
// before it. Says whether there are pieces to key.
static bool apply(skeleton *self, posed_play layer, bool forgets) {
  const coir_motion *motion = layer.play->motion;
  bool keys_pieces = false;
  for (uint32_t i = 0; i < motion->channel_count; i++) {
    const coir_keys *keys = &motion->channels[i];
    keys_pieces |= keys->kind > COIR_KEYS_ORDER;
    if (keys->kind <= COIR_KEYS_ORDER && layer.time >= keys->times[0])
      sample(keys, layer.time, &self->hints[i], self->values + keys->place);
    else if (forgets)
      forget_channel(self, keys);
  }
  return keys_pieces;
}

// Shares

// A fade is never behind a later one, so that nothing is left to jump when the last is over.
static void stack_up(const skeleton *self, uint32_t index, double now, posed_track *track) {
  track->keyers = NULL, track->index = index, track->count = 0;
  float faded = 0;
  for (const coir_play *play = self->tracks[index].current; play; play = play->from) {
    double time = time_at(&play->time, now);
    // A play that has just begun may be a hair before its time.
    float within = time < -1 ? -1 : time_in_motion(play, fmax(time, 0)), mix = mix_at(play, now);
    float share = play->weight * (track->count ? play->reached : mix);
    faded = mix > faded ? mix : faded;
    track->layers[track->count++] = (posed_play){play, within, faded, share};
  }
}

static bool is_shown(const skeleton *self, const coir_keys *keys) {
  const coir_piece *shown = self->slots[keys->index].piece;
  return shown && (shown == keys->piece || shown->follows == keys->piece);
}

// Which channels to mark. Whether a deform counts is known only once the slots are dressed.
typedef enum marking { MARK_VALUES = 1, MARK_SHOWN_DEFORMS = 2, MARK_DEFORMS = 4 } marking;

static uint64_t *keyers_of(const skeleton *self, const posed_track *track, const coir_keys *keys) {
  uint32_t deforms = self->rig->insides->value_count;
  return track->keyers + (keys->kind == COIR_KEYS_DEFORM ? deforms + (uint32_t)keys->index : keys->place);
}

static void mark(const skeleton *self, const posed_track *track, const coir_play *play, uint32_t bit, unsigned what) {
  for (uint32_t i = 0; i < play->motion->channel_count; i++) {
    const coir_keys *keys = &play->motion->channels[i];
    uint32_t width = what & MARK_VALUES && !keys->is_stepped ? keys->width : 0;
    if (keys->kind == COIR_KEYS_DEFORM)
      width = what & MARK_DEFORMS || (what & MARK_SHOWN_DEFORMS && is_shown(self, keys));
    while (width--) keyers_of(self, track, keys)[width] |= (uint64_t)1 << bit;
  }
}

static size_t keyer_count(const coir_rig *rig) { return (size_t)rig->insides->value_count + rig->slot_count; }

static void find_keyers(const skeleton *self, posed_track *track, unsigned what) {
  if (track->count < 2) return;
  track->keyers = memset(self->workshop->floats, 0, keyer_count(self->rig) * sizeof *track->keyers);
  for (uint32_t i = 0; i < track->count; i++) mark(self, track, track->layers[i].play, i, what);
  for (uint32_t i = 0; i < track->index; i++) {
    for (const coir_play *play = self->tracks[i].current; play; play = play->from)
      mark(self, track, play, track->count, what);
  }
}

// The share that a layer has of the value with those keyers.
static float share_of(const posed_track *track, uint32_t layer, uint64_t keyers) {
  const posed_play *own = &track->layers[layer];
  bool is_first = keyers >> layer == 1;
  while (is_first && layer > 0 && keyers >> (layer - 1) & 1 && track->layers[layer - 1].play->weight == 1) layer--;
  return layer > 0 ? own->share * (1 - track->layers[layer - 1].mix) : own->share;
}

// `rest` is the track without the layer `gone`.
static bool shares_differ(const posed_track *track, const posed_track *rest, uint32_t gone, uint64_t keyers) {
  uint64_t others = keyers >> (gone + 1) << gone | (keyers & (((uint64_t)1 << gone) - 1));
  for (uint32_t layer = 0; layer < track->count; layer++) {
    if (!(keyers >> layer & 1)) continue;
    float after = layer == gone ? 0 : share_of(rest, layer - (layer > gone), others);
    if (fabsf(share_of(track, layer, keyers) - after) > 1e-4F) return true;
  }
  return false;
}

bool coir_pose_needs(skeleton *self, const coir_play *play) {
  posed_track track;
  stack_up(self, (uint32_t)play->track, skeleton_now(self), &track);
  find_keyers(self, &track, MARK_VALUES | MARK_DEFORMS);
  posed_track rest = track;
  uint32_t gone = rest.count = 0;
  for (uint32_t layer = 0; layer < track.count; layer++) {
    if (track.layers[layer].play == play)
      gone = layer;
    else
      rest.layers[rest.count++] = track.layers[layer];
  }
  uint64_t tried = 0; // most values have the same keyers, or none
  for (size_t i = 0, count = track.keyers ? keyer_count(self->rig) : 0; i < count; i++) {
    if (!track.keyers[i] || track.keyers[i] == tried) continue;
    if (shares_differ(&track, &rest, gone, tried = track.keyers[i])) return true;
  }
  return false;
}

// Before its first key a channel has the setup pose, but leaves a value alone that a lower track keys.
static bool has_say(const posed_track *track, const coir_keys *keys, float time, uint64_t keyers) {
  return time >= keys->times[0] || (track->count > 1 && !(keyers >> track->count));
}

// Mixing

// Writes the rotation of each bone that the play keys by that time.
static void sample_rotations(const coir_play *play, double time, float *angles) {
  float within = time_in_motion(play, fmax(time, 0));
  for (uint32_t i = 0; i < play->motion->channel_count; i++) {
    const coir_keys *keys = &play->motion->channels[i];
    if (keys->kind == COIR_KEYS_BONE && keys->first == COIR_BONE_ROTATION && within >= keys->times[0])
      sample(keys, within, &(uint32_t){0}, &angles[keys->index]);
  }
}

// How far each bone was from the layer's rotation when the layer began to fade, in or else out. It keeps to that way
// round, so that it never flips in mid-fade. `turns` has room for two for each bone.
static void plan_turns(const skeleton *self, const posed_track *track, uint32_t layer, float *turns) {
  const coir_rig *rig = self->rig;
  const coir_play *play = track->layers[layer].play;
  double began = play->from ? play->began : track->layers[layer - 1].play->began;
  float *under = turns + rig->bone_count;
  for (uint32_t i = 0; i < rig->bone_count; i++) under[i] = rig->bones[i].setup[COIR_BONE_ROTATION];
  for (uint32_t i = 0; i < track->index; i++) {
    const coir_play *lower = self->tracks[i].current;
    if (lower) sample_rotations(lower, time_at(&lower->time, began), under);
  }
  memcpy(turns, under, rig->bone_count * sizeof *turns);
  sample_rotations(play, play->from ? 0 : play->left_time, turns);
  if (play->from) sample_rotations(play->from, play->from->left_time, under);
  for (uint32_t i = 0; i < rig->bone_count; i++) turns[i] = shortest_turn(turns[i] - under[i]);
}

// A scale has the newest play's sign at once, so that a flip does not pass through nothing.
static float mix_bone_value(uint32_t which, float from, float to, float share, float planned_turn, bool is_newest) {
  if (which == COIR_BONE_ROTATION) return to - (planned_turn + shortest_turn(to - from - planned_turn)) * (1 - share);
  if (which == COIR_BONE_SCALE_X || which == COIR_BONE_SCALE_Y) {
    float sign = is_newest ? to : from;
    from = copysignf(from, sign), to = copysignf(to, sign);
  }
  return from + (to - from) * share;
}

// What cannot be mixed, such as a label, is the newest play's. `turns` may be NULL.
static void mix_layer(skeleton *self, const posed_track *track, uint32_t layer, const float *turns) {
  const coir_motion *motion = track->layers[layer].play->motion;
  float time = track->layers[layer].time, sampled[COIR_BONE_VALUES] = {0};
  for (uint32_t i = 0; i < motion->channel_count; i++) {
    const coir_keys *keys = &motion->channels[i];
    if (keys->kind > COIR_KEYS_ORDER || (keys->is_stepped && layer > 0)) continue;
    float *values = self->values + keys->place;
    const float *keyed = time >= keys->times[0] ? sampled : self->rig->insides->setup + keys->place;
    if (keyed == sampled) sample(keys, time, &self->hints[i], keys->is_stepped ? values : sampled);
    for (uint32_t j = 0; !keys->is_stepped && j < keys->width; j++) {
      uint64_t keyers = track->keyers ? track->keyers[keys->place + j] : 0;
      if (!has_say(track, keys, time, keyers)) continue;
      float share = share_of(track, layer, keyers);
      values[j] = keys->kind == COIR_KEYS_BONE ? mix_bone_value(keys->first + j, values[j], keyed[j], share,
                                                                turns ? turns[keys->index] : 0, layer == 0)
                                               : values[j] + (keyed[j] - values[j]) * share;
    }
  }
}

static void apply_track(skeleton *self, posed_track *track) {
  if (track->count == 1 && track->layers[0].share == 1) {
    apply(self, track->layers[0], false);
    return;
  }
  find_keyers(self, track, MARK_VALUES);
  float *turns = track->keyers ? (float *)(track->keyers + keyer_count(self->rig)) : NULL;
  for (uint32_t layer = track->count; layer-- > 0;) {
    if (turns) plan_turns(self, track, layer, turns);
    mix_layer(self, track, layer, turns);
  }
}

// Deforms and sequences, which count only for the piece that is shown

static void mix_deform(skeleton *self, const posed_track *track, uint32_t layer, const coir_keys *keys,
                       uint32_t *hint) {
  uint64_t keyers = track->keyers ? *keyers_of(self, track, keys) : 0;
  float time = track->layers[layer].time, share = share_of(track, layer, keyers);
  if (!has_say(track, keys, time, keyers)) return;
  slot_state *slot = &self->slots[keys->index];
  float key[2] = {0}, *out = self->deforms + self->rig->slots[keys->index].deform_first;
  size_t size = 2 * (size_t)keys->piece->point_count;
  bool has_begun = time >= keys->times[0];
  if (has_begun) sample(keys, time, hint, key);
  const float *from = keys->rows + (size_t)key[1] * size,
              *to = (uint32_t)key[1] + 1 < keys->row_count ? from + size : from;
  if (slot->deformed != keys->piece) memset(out, 0, size * sizeof *out);
  float kept = 1 - share, of_to = share * key[0], of_from = has_begun ? share - of_to : 0;
  for (size_t i = 0; i < size; i++) out[i] = out[i] * kept + from[i] * of_from + to[i] * of_to;
  slot->deformed = keys->piece;
}

static void flip(skeleton *self, const coir_keys *keys, float time, uint32_t *hint) {
  uint32_t key = key_at(keys, time, hint);
  const float *values = keys->values + (size_t)key * keys->width;
  coir_sequence_mode mode = (coir_sequence_mode)values[0];
  double last = keys->piece->image_count - 1.0, image = values[1];
  if (mode != COIR_SEQUENCE_HOLD && values[2] > 0) image += floor((time - keys->times[key]) / (double)values[2] + 1e-4);
  if (mode == COIR_SEQUENCE_LOOP || mode == COIR_SEQUENCE_LOOP_BACK) image = fmod(image, last + 1);
  if (mode == COIR_SEQUENCE_BOUNCE || mode == COIR_SEQUENCE_BOUNCE_BACK)
    image = last - fabs(last - fmod(image, 2 * last));
  image = coir_clamp(image, 0, last);
  self->slots[keys->index].flipped = keys->piece;
  self->slots[keys->index].image = (uint32_t)(mode >= COIR_SEQUENCE_ONCE_BACK ? last - image : image);
}

static void key_pieces(skeleton *self, posed_track *track) {
  if (self->rig->insides->deform_size) find_keyers(self, track, MARK_SHOWN_DEFORMS);
  for (uint32_t layer = track->count; layer-- > 0;) {
    const coir_motion *motion = track->layers[layer].play->motion;
    for (uint32_t i = 0; i < motion->channel_count; i++) {
      const coir_keys *keys = &motion->channels[i];
      if (keys->kind <= COIR_KEYS_ORDER || !is_shown(self, keys)) continue;
      if (keys->kind == COIR_KEYS_DEFORM)
        mix_deform(self, track, layer, keys, &self->hints[i]);
      else if (track->layers[layer].time >= keys->times[0])
        flip(self, keys, track->layers[layer].time, &self->hints[i]);
    }
  }
}

void coir_pose_dress(skeleton *self) {
  const float *values = values_of(self, COIR_KEYS_SLOT, 0);
  for (uint32_t i = 0; i < self->rig->slot_count; i++, values += COIR_SLOT_VALUES) {
    slot_state *slot = &self->slots[i];
    if (slot->label == values[COIR_SLOT_OUTFIT]) continue;
    slot->label = values[COIR_SLOT_OUTFIT];
    bool shows = slot->label >= 0 && self->is_active[self->rig->slots[i].bone];
    slot->piece = shows ? coir_rig_piece(self->rig, self->skin, (int32_t)i, (int32_t)slot->label) : NULL;
  }
}

static bool is_still(const coir_play *play, double now) {
  bool is_over = play->motion->duration == 0 || !play->loops;
  return !play->from &&
         (play->time.speed == 0 || (is_over && time_at(&play->time, now) >= (double)play->motion->duration));
}

void coir_pose_values(skeleton *self) {
  double now = skeleton_now(self);
  if (self->has_values && (self->is_settled || now == self->posed_at)) return;
  self->posed_at = now;
  self->has_values = self->is_settled = true;
  self->has_places = false;
  posed_track track;
  bool keys_pieces = true;
  if (self->track_count == 1) stack_up(self, 0, now, &track);
  if (self->track_count == 1 && track.count == 1 && track.layers[0].share == 1) {
    keys_pieces = apply(self, track.layers[0], true);
  } else {
    for (uint32_t i = 0; i < self->track_count; i++) {
      for (const coir_play *play = self->tracks[i].current; play; play = play->from)
        coir_pose_forget(self, play->motion);
    }
    for (uint32_t i = 0; i < self->track_count; i++) {
      stack_up(self, i, now, &track);
      apply_track(self, &track);
    }
  }
  coir_pose_dress(self);
  for (uint32_t i = 0; i < self->track_count; i++) {
    const coir_play *play = self->tracks[i].current;
    self->is_settled &= !play || is_still(play, now);
    if (!play || !keys_pieces) continue;
    stack_up(self, i, now, &track);
    key_pieces(self, &track);
  }
}
