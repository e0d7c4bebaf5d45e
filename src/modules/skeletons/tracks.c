// Starting, queueing and ending the plays of a skeleton's tracks.
#include "plays.h"

// Changing a track

static void dispose(skeleton *self, coir_play *play) {
  coir_notices_post_change(self, play, COIR_NOTICE_DISPOSE);
  play->time = (scaled_time){play->has_begun ? time_at(&play->time, skeleton_now(self)) : 0, 0, play->time.speed};
  play->skeleton = NULL;
  play->from = play->next = NULL;
  self->play_count--;
  coir_drop(self, play);
}

static void dispose_from(skeleton *self, coir_play *queued) {
  for (coir_play *next; queued; queued = next) {
    next = queued->next;
    dispose(self, queued);
  }
}

static void dispose_queue(skeleton *self, skeleton_track *track) {
  coir_play *queued = track->current ? track->current->next : NULL;
  if (queued) track->current->next = NULL;
  track->last = track->current;
  dispose_from(self, queued);
}

static void end_play(skeleton *self, coir_play *play, bool forgets) {
  if (forgets) coir_pose_forget(self, play->motion);
  coir_notices_post_change(self, play, COIR_NOTICE_END);
  dispose(self, play);
}

void coir_track_end_at(skeleton *self, coir_play **link, bool forgets) {
  coir_play *play = *link;
  *link = play->from;
  end_play(self, play, forgets);
  self->has_values = false;
}

void coir_track_end_from(skeleton *self, coir_play **link, bool forgets) {
  while (*link) coir_track_end_at(self, link, forgets);
}

void coir_track_begin(skeleton *self, skeleton_track *track, coir_play *play, double at) {
  coir_play *old = track->current;
  track->current = play;
  play->has_begun = true;
  play->began = play->time.outer_origin = at;
  // A motion that a listener starts again as soon as it has started plays once a frame.
  play->waits = self->is_telling && track->told_at == at && (track->motions & bit_of(play));
  self->plays_in_answer += self->is_telling;
  if (old) coir_notices_post_change(self, old, COIR_NOTICE_INTERRUPT);
  coir_notices_post_change(self, play, COIR_NOTICE_START);
  self->has_values = false;
  if (!old) return;
  old->next = NULL;
  play->from = old->began == at && old->from ? old->from : old; // one that has not begun to show is passed over
  old->left_time = time_at(&old->time, at);
  old->reached = mix_at(old, at);
  if (play->from != old) end_play(self, old, true);
  coir_play **link = &play->from;
  for (int kept = 1; *link && kept < MAX_FADING && play->fade > 0; kept++) link = &(*link)->from;
  coir_track_end_from(self, link, true);
}

// The skeleton's part

static void visit_tracks(skeleton *self, coir_visitor *visitor, void *context) {
  for (uint32_t i = 0; i < self->track_count; i++) {
    coir_play *current = self->tracks[i].current;
    for (coir_play *play = current; play; play = play->from) coir_visit(visitor, context, play, "track");
    for (coir_play *play = current; play && play->next; play = play->next)
      coir_visit(visitor, context, play->next, "queue");
  }
}

void coir_plays_visit(skeleton *self, coir_visitor *visitor, void *context) {
  for (int kind = 0; kind < COIR_NOTICE_KINDS; kind++) coir_visit(visitor, context, self->listeners[kind], "listener");
  for (uint32_t i = self->notices_told; i < self->notice_count; i++)
    coir_visit(visitor, context, self->notices[i].play, "notice");
  visit_tracks(self, visitor, context);
}

static void orphan(void *context, coir_object *play, const char *role) {
  (void)context, (void)role;
  ((coir_play *)play)->skeleton = NULL;
}

void coir_plays_close(skeleton *self) {
  coir_runtime *runtime = coir_runtime_of(self);
  visit_tracks(self, orphan, NULL);
  coir_free(runtime, self->tracks, self->track_capacity * sizeof *self->tracks);
  coir_free(runtime, self->notices, self->notice_capacity * sizeof *self->notices);
  coir_table_free(runtime, &self->fades);
  COIR_LIST_FREE(runtime, self->fade_lengths);
}

// What a game calls

static uint64_t pair_of(int32_t from, int32_t to) { return (uint64_t)(uint32_t)from << 32 | (uint32_t)to; }

bool coir_skeleton_set_fade(coir_node *node, int32_t from, int32_t to, double seconds) {
  coir_runtime *runtime = coir_runtime_of(node);
  coir_ticks ticks;
  if (!coir_ticks_from_seconds(runtime, seconds, "a mix's duration", &ticks)) return false;
  skeleton *self = skeleton_of(node);
  uintptr_t place = (uintptr_t)coir_table_get(&self->fades, pair_of(from, to));
  if (!place) {
    place = (uintptr_t)self->fade_lengths.count + 1;
    void *value = (void *)place; // NOLINT(performance-no-int-to-ptr)
    if (!COIR_LIST_GROW(runtime, self->fade_lengths) ||
        !coir_table_set(runtime, &self->fades, pair_of(from, to), value))
      return false;
    self->fade_lengths.count++;
  }
  self->fade_lengths.items[place - 1] = ticks;
  return true;
}

static double fade_between(const skeleton *self, const coir_play *from, int32_t to) {
  void *found = from ? coir_table_get(&self->fades, pair_of(index_of(from), to)) : NULL;
  if (from && !found) found = coir_table_get(&self->fades, pair_of(-1, -1));
  return found ? (double)self->fade_lengths.items[(uintptr_t)found - 1] : 0;
}

static skeleton_track *track_at(skeleton *self, int track) {
  coir_runtime *runtime = coir_runtime_of(self);
  if (track < 0 || track >= COIR_MAX_SKELETON_TRACKS) {
    coir_fail(runtime, "tracks are numbered from 0 to %d, not %d", COIR_MAX_SKELETON_TRACKS - 1, track);
    return NULL;
  }
  if (!coir_reserve(runtime, &self->tracks, &self->track_capacity, (size_t)track + 1, sizeof *self->tracks))
    return NULL;
  while (self->track_count <= (uint32_t)track) self->tracks[self->track_count++] = (skeleton_track){0};
  return &self->tracks[track];
}

// Queues the play. Its time is not past, so that it begins at its own beginning.
static void enqueue(skeleton *self, skeleton_track *track, coir_play *play, double delay) {
  coir_play *last = track->last;
  double time = last->has_begun ? time_at(&last->time, skeleton_now(self)) : last->time.origin;
  double duration = last->motion == &coir_no_motion ? last->fade : (double)last->motion->duration;
  double end = last->loops && duration > 0 ? duration * (floor(fmax(time, 0) / duration) + 1) : duration;
  play->delay = fmax(delay > 0 ? delay : end + delay - play->fade, time);
  last->next = play;
}

coir_play *coir_skeleton_play(coir_node *node, int track_index, coir_play_plan plan) {
  skeleton *self = skeleton_of(node);
  coir_runtime *runtime = coir_runtime_of(node);
  coir_ticks delay, fade;
  if (self->plays_in_answer >= COIR_MAX_PLAYS_IN_ANSWER) {
    coir_fail(runtime, "the skeleton's listeners have started %d animations in answer to one another",
              COIR_MAX_PLAYS_IN_ANSWER);
    return NULL;
  }
  if (!coir_ticks_from_seconds(runtime, fabs(plan.delay), "a delay", &delay) ||
      !coir_ticks_from_seconds(runtime, plan.fade < 0 ? 0 : plan.fade, "a mix's duration", &fade))
    return NULL;
  skeleton_track *track = track_at(self, track_index);
  coir_play *play =
      track && coir_notices_reserve(self, 1) ? coir_autorelease(coir_object_new(runtime, &coir_play_type)) : NULL;
  if (!play) return NULL;
  coir_assign(play, (void *)&play->rig, self->rig);
  coir_hold(self, play);
  self->play_count++;
  play->skeleton = self;
  play->motion = plan.motion < 0 ? &coir_no_motion : &self->rig->motions[plan.motion];
  play->track = track_index;
  play->loops = plan.loops;
  play->time.speed = play->weight = 1;
  if (!plan.is_queued) dispose_queue(self, track);
  play->fade = plan.fade < 0 ? fade_between(self, track->last, plan.motion) : (double)fade;
  if (plan.is_queued && track->last) {
    enqueue(self, track, play, copysign((double)delay, plan.delay));
  } else {
    play->time.origin = plan.delay > 0 ? -(double)delay : 0;
    coir_track_begin(self, track, play, skeleton_now(self));
  }
  track->last = play;
  coir_plays_carry_on(self);
  return play;
}

void coir_skeleton_clear(coir_node *node, int track) {
  skeleton *self = skeleton_of(node);
  coir_pose_values(self);
  for (uint32_t i = 0; i < self->track_count; i++) {
    if (track >= 0 && i != (uint32_t)track) continue;
    skeleton_track *each = &self->tracks[i];
    coir_play *queued = each->current ? each->current->next : NULL;
    if (each->current) coir_track_end_at(self, &each->current, false);
    dispose_from(self, queued);
    coir_track_end_from(self, &each->current, false);
    each->last = NULL;
  }
  coir_plays_carry_on(self);
}

coir_play *coir_skeleton_current(const coir_node *node, int track) {
  return (uint32_t)track < skeleton_of(node)->track_count ? skeleton_of(node)->tracks[track].current : NULL;
}

void coir_skeleton_listen(coir_node *node, coir_notice_kind kind, coir_callback *listener) {
  coir_assign(node, (void *)&skeleton_of(node)->listeners[kind], listener);
  coir_plays_carry_on(skeleton_of(node));
}
