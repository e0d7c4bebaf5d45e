#include "ease.h"
#include "run.h"

#include <string.h>

bool coir_motion_open(coir_runtime *runtime) {
  coir_motion *motion = runtime->motion = coir_alloc(runtime, sizeof *motion);
  for (int group = 0; motion && group < COIR_TRACK_GROUPS; group++) motion->ends[group] = &motion->listed[group];
  return motion != NULL;
}

void coir_motion_close(coir_runtime *runtime) {
  coir_motion *motion = runtime->motion;
  if (!motion) return;
  coir_table_free(runtime, &motion->tags);
  coir_table_free(runtime, &motion->tagged);
  coir_free(runtime, motion, sizeof *motion);
}

void coir_tracks_free(coir_pace *pace) {
  coir_runtime *runtime = pace->clock->runtime;
  for (int group = 0; group < COIR_TRACK_GROUPS; group++)
    coir_free(runtime, pace->tracks[group].items, pace->tracks[group].capacity * sizeof(coir_track));
  coir_free(runtime, pace->tracks, COIR_TRACK_GROUPS * sizeof(coir_tracks));
}

// The arrays that have moving tracks are listed. One leaves its list when a sweep finds nothing to do in it.

static coir_track_group group_of(const coir_tracks *tracks) {
  return (coir_track_group)(tracks - tracks->pace->tracks);
}

static COIR_NOINLINE void enlist(coir_tracks *tracks) {
  coir_clock *clock = tracks->pace->clock;
  coir_tracks ***end = &clock->runtime->motion->ends[group_of(tracks)];
  tracks->is_listed = true;
  tracks->pace->users++;
  tracks->next = NULL;
  **end = tracks;
  *end = &tracks->next;
  clock->eager_count += group_of(tracks) != COIR_QUIET_TRACKS;
}

static void delist(coir_tracks **link) {
  coir_tracks *tracks = *link;
  coir_clock *clock = tracks->pace->clock;
  *link = tracks->next;
  if (!tracks->next) clock->runtime->motion->ends[group_of(tracks)] = link;
  tracks->is_listed = false;
  clock->eager_count -= group_of(tracks) != COIR_QUIET_TRACKS;
  coir_pace_release(tracks->pace);
}

void coir_tracks_reclaim(coir_pace *pace) {
  for (const coir_tracks *tracks = pace->tracks; coir_group_writes(group_of(tracks)); tracks++)
    for (uint32_t i = 0; i < tracks->used; i++) {
      const coir_track *track = &tracks->items[i];
      if (track->kind != COIR_TRACK_GAP && track->run->players[track->slot].is_overwritten)
        coir_writers_reclaim(track->run, track->slot);
    }
}

void coir_tracks_halt(coir_pace *pace) {
  coir_tracks *tracks = &pace->tracks[COIR_QUIET_TRACKS];
  for (uint32_t i = 0; pace->clock->runtime->instant && i < tracks->used; i++)
    if (tracks->items[i].kind != COIR_TRACK_GAP) coir_track_sweep(&tracks->items[i]);
  // A run that stops its own pace plays out the instant first.
  const coir_timed *cause = pace->clock->cause.timed;
  if (!cause || cause->pace != pace || !cause->syncs_alone) coir_tracks_reclaim(pace);
}

void coir_tracks_thaw(coir_pace *pace) {
  for (coir_tracks *tracks = pace->tracks; tracks < pace->tracks + COIR_TRACK_GROUPS; tracks++)
    if (tracks->moving && !tracks->is_listed) enlist(tracks);
}

bool coir_tracks_are_idle(const coir_runtime *runtime) {
  for (int group = 0; group < COIR_TRACK_GROUPS; group++)
    for (const coir_tracks *tracks = runtime->motion->listed[group]; tracks; tracks = tracks->next)
      if (tracks->moving && !tracks->pace->frozen) return false;
  return true;
}

// One array

static void put(coir_tracks *tracks, uint32_t name, const coir_track *track) {
  *coir_tracks_at(tracks, name) = *track;
  track->run->players[track->slot].index = name;
}

static void close_gaps(coir_tracks *tracks) {
  uint32_t kept = 0, swept = 0;
  for (uint32_t i = 0; i < tracks->used; i++) {
    if (tracks->items[i].kind == COIR_TRACK_GAP) continue;
    if (kept != i) put(tracks, kept, &tracks->items[i]);
    kept++;
    swept += i < tracks->swept;
  }
  tracks->used = kept;
  tracks->swept = swept;
}

void coir_tracks_add(coir_tracks *tracks, const coir_track *track, bool parked) {
  if (tracks->used + tracks->parked == tracks->capacity) close_gaps(tracks);
  put(tracks, parked ? tracks->parked++ | COIR_PARKED : tracks->used++, track);
  if (parked) return;
  tracks->moving++;
  if (!tracks->is_listed) enlist(tracks);
  if (tracks != tracks->pace->tracks) tracks->pace->clock->is_synced = false;
}

static COIR_NOINLINE bool add_arrays(coir_pace *pace) {
  pace->tracks = coir_alloc(pace->clock->runtime, COIR_TRACK_GROUPS * sizeof(coir_tracks));
  for (int group = 0; pace->tracks && group < COIR_TRACK_GROUPS; group++) pace->tracks[group].pace = pace;
  return pace->tracks != NULL;
}

// The slack pays for closing the gaps when the two ends meet.
bool coir_tracks_reserve(coir_pace *pace, coir_track_group group, uint32_t more) {
  if (!pace->tracks && !add_arrays(pace)) return false;
  coir_tracks *tracks = &pace->tracks[group];
  size_t count = (size_t)tracks->moving + tracks->parked + more, old = tracks->capacity, parked = tracks->parked;
  if (count + count / 4 <= old) return true;
  if (!coir_reserve(pace->clock->runtime, &tracks->items, &tracks->capacity, count + count / 4, sizeof(coir_track)))
    return false;
  memmove(&tracks->items[tracks->capacity - parked], &tracks->items[old - parked], parked * sizeof(coir_track));
  return true;
}

void coir_tracks_remove(coir_tracks *tracks, uint32_t name) {
  if (name & COIR_PARKED) {
    uint32_t last = --tracks->parked | COIR_PARKED;
    if (name != last) put(tracks, name, coir_tracks_at(tracks, last));
    return;
  }
  tracks->items[name].kind = COIR_TRACK_GAP;
  tracks->moving--;
}

void coir_tracks_move(coir_tracks *from, uint32_t name, coir_tracks *to, bool parked) {
  coir_track track = *coir_tracks_at(from, name);
  coir_tracks_remove(from, name);
  coir_tracks_add(to, &track, parked);
}

// Sweeping

// How many tracks ahead to fetch a node, and the run of a track that is not direct.
enum { AHEAD = 64, RUNS_AHEAD = 16 };

static double linear_progress(const coir_track *track, coir_ticks now) {
  return (double)(now - track->begin) / track->length;
}

static bool is_plain_move(const coir_track *track) {
  return track->is_direct && track->kind == COIR_TRACK_MOVE && !track->ease;
}

// Stops at the first track that needs more than its own record. The commonest kind has a loop with no call in it.
static uint32_t sweep_direct(coir_track *items, uint32_t at, uint32_t end, coir_ticks now) {
  coir_track *track = items + at, *last_to_prefetch = items + (end > AHEAD ? end - AHEAD : 0);
  for (; track < items + end; track++) {
    for (; track < last_to_prefetch && is_plain_move(track); track++) {
      coir_prefetch_to_write(track[AHEAD].values);
      coir_track_move(track, track->values, linear_progress(track, now));
    }
    if (track < last_to_prefetch) coir_prefetch_to_write(track[AHEAD].values);
    if (track->kind == COIR_TRACK_GAP) continue;
    if (!track->is_direct) break;
    double progress = linear_progress(track, now);
    if (track->ease) progress = coir_ease_by_code(track->ease, track->ease_parameter, progress);
    // One that a look has written at this instant must not undo what a callback has set since.
    if (progress != track->last) coir_track_write(track, track->values, progress);
  }
  return (uint32_t)(track - items);
}

static void prefetch_runs(const coir_track *track) {
  coir_prefetch(&track[RUNS_AHEAD].run->node);
  coir_prefetch(&track[RUNS_AHEAD].run->players[track[RUNS_AHEAD].slot]);
  const coir_track *nearer = &track[RUNS_AHEAD / 2];
  if (nearer->kind == COIR_TRACK_GAP) return;
  coir_prefetch(nearer->run->players[nearer->slot].action);
  coir_prefetch(nearer->run->node->values);
  coir_prefetch(&nearer->run->node->writers);
}

// Callbacks may add, remove and move tracks; `swept` keeps the place through all that.
static void sweep(coir_tracks *tracks) {
  const coir_pace *pace = tracks->pace;
  if (tracks->instant != pace->clock->instant || group_of(tracks) == COIR_FOLLOWING_TRACKS) tracks->swept = 0;
  tracks->instant = pace->clock->instant;
  if (!tracks->swept && tracks->used - tracks->moving > tracks->moving / 4) close_gaps(tracks);
  while (tracks->swept < tracks->used && !pace->frozen) {
    tracks->swept = sweep_direct(tracks->items, tracks->swept, tracks->used, coir_pace_now(pace));
    if (tracks->swept == tracks->used) break;
    coir_track *track = &tracks->items[tracks->swept++];
    if (tracks->swept + RUNS_AHEAD < tracks->used) prefetch_runs(track);
    coir_track_sweep(track);
  }
}

static void sweep_group(coir_runtime *runtime, coir_track_group group) {
  for (coir_tracks **link = &runtime->motion->listed[group], *tracks; (tracks = *link);) {
    sweep(tracks);
    if (tracks->moving && !tracks->pace->frozen)
      link = &tracks->next;
    else
      delist(link);
  }
}

// In a finish, only the run's own have moved on.
void coir_tracks_write_sizes(const coir_run *run) {
  if (!run->finishing) sweep_group(coir_runtime_of(run->node), COIR_SIZING_TRACKS);
  const coir_tracks *tracks = &run->timed.pace->tracks[COIR_SIZING_TRACKS];
  for (uint32_t i = 0; run->finishing && i < tracks->used; i++)
    if (tracks->items[i].kind != COIR_TRACK_GAP && tracks->items[i].run == run) coir_track_sweep(&tracks->items[i]);
}

void coir_tracks_sweep(coir_runtime *runtime) {
  sweep_group(runtime, COIR_QUIET_TRACKS);
  sweep_group(runtime, COIR_SIZING_TRACKS);
}

// Only what follows others is brought up to date more than once at an instant.
void coir_tracks_sync(coir_runtime *runtime) {
  if (!runtime->clock->is_synced) sweep_group(runtime, COIR_SIZING_TRACKS);
  if (!runtime->clock->is_synced) sweep_group(runtime, COIR_CALLING_TRACKS);
  sweep_group(runtime, COIR_FOLLOWING_TRACKS);
}
