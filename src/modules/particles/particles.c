// What a particle is born with, and how it moves.
#include "lanes.h"

// A curving particle that has not been seen for longer than this, two minutes, has waited for the rest of the time.
#define MAX_STEPS 7200

// Birth

// The setting, give or take its variance, for the particle with the emitter's serial number.
static COIR_ALWAYS_INLINE double vary(const emitter *self, uint32_t setting) {
  double value = self->settings[setting], variance = self->settings[COIR_VARIANCE_OF(setting)];
  if (variance != 0) {
    uint64_t bits = self->seed + (self->serial * COIR_EMIT_SETTING_COUNT + setting) * 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    value += variance * ((double)(uint32_t)(bits >> 32) / 2147483648.0 - 1);
  }
  return clamp(value, -LARGEST, LARGEST);
}

double coir_particle_life(const emitter *self) {
  return rint(clamp(vary(self, COIR_EMIT_LIFE), 0, COIR_MAX_SECONDS) * SECOND);
}

// Works out the accelerations from the places.
static inline void feel_forces(particle_block *b, const float gravity[2]) {
  coir_four inverse = 1 / coir_four_sqrt(b->x * b->x + b->y * b->y + 1e-20F);
  b->ax = gravity[0] + (b->x * b->radial - b->y * b->tangential) * inverse;
  b->ay = gravity[1] + (b->y * b->radial + b->x * b->tangential) * inverse;
}

static void set_range(coir_four range[2], uint32_t lane, double start, double end) {
  range[0][lane] = (float)start;
  range[1][lane] = (float)(end - start);
}

// These two return how far the particle can get.

static double start_flight(emitter *self, particle_block *b, uint32_t lane, double life) {
  double angle = vary(self, COIR_EMIT_ANGLE) / 360, speed = vary(self, COIR_EMIT_SPEED);
  float direction = direction_of(self), turns = (float)(angle - floor(angle));
  const float gravity[2] = {gravity_of(self, COIR_EMIT_GRAVITY_X), gravity_of(self, COIR_EMIT_GRAVITY_Y)};
  coir_four velocity = sine_of_turns((coir_four){turns + 0.25F, turns}) * (float)speed * direction;
  b->x[lane] = (float)vary(self, COIR_EMIT_X);
  b->y[lane] = (float)vary(self, COIR_EMIT_Y);
  b->vx[lane] = velocity[0];
  b->vy[lane] = velocity[1];
  b->radial[lane] = (float)vary(self, COIR_EMIT_RADIAL_ACCELERATION) * direction;
  b->tangential[lane] = (float)vary(self, COIR_EMIT_TANGENTIAL_ACCELERATION) * direction;
  b->ax[lane] = gravity[0];
  b->ay[lane] = gravity[1];
  if (emitter_has(self, COIR_EMIT_FACES_FORWARD)) b->spin[0][lane] = speed > 0 ? turns : speed < 0 ? turns + 0.5F : 0;
  float swirl = fabsf(b->radial[lane]) + fabsf(b->tangential[lane]);
  if (swirl != 0) feel_forces(b, gravity);
  self->extent.curves |= swirl != 0;
  return fabsf(b->x[lane]) + fabsf(b->y[lane]) + fabs(speed) * life +
         (swirl + fabsf(gravity[0]) + fabsf(gravity[1])) * life * (life + STEP_SECONDS) / 2;
}

static double start_orbit(emitter *self, particle_block *b, uint32_t lane, double life) {
  double angle = vary(self, COIR_EMIT_ANGLE) / 360, start = vary(self, COIR_EMIT_START_RADIUS);
  double end = self->settings[COIR_EMIT_END_RADIUS] == -1 ? start : vary(self, COIR_EMIT_END_RADIUS);
  b->x[lane] = (float)(angle - floor(angle));
  b->vx[lane] = (float)(vary(self, COIR_EMIT_ORBIT) / 360);
  b->y[lane] = (float)start;
  b->vy[lane] = (float)((end - start) / life);
  return fmax(fabs(start), fabs(end));
}

static void widen(extent *all, const float origin[2], double reach) {
  if (reach > all->reach) all->reach = (float)reach;
  for (int i = 0; i < 2; i++) {
    if (origin[i] < all->low[i]) all->low[i] = origin[i];
    if (origin[i] > all->high[i]) all->high[i] = origin[i];
  }
}

// With no branch, since a random colour is often out of range.
static coir_pair within_one(coir_pair values) {
  const coir_pair ones = {1, 1};
  coir_pair_mask is_high = values > ones;
  return (coir_pair)(((coir_pair_mask)values & (values > 0) & ~is_high) | ((coir_pair_mask)ones & is_high));
}

void coir_particle_start(emitter *self, particle_block *b, uint32_t lane) {
  double life = (b->death[lane] - b->since[lane]) / SECOND, size = clamp(vary(self, COIR_EMIT_START_SIZE), 0, LARGEST);
  double end_size = self->settings[COIR_EMIT_END_SIZE] == -1 ? size : clamp(vary(self, COIR_EMIT_END_SIZE), 0, LARGEST);
  b->per_second[lane] = (float)(1 / life);
  set_range(b->size, lane, size, end_size);
  set_range(b->spin, lane, vary(self, COIR_EMIT_START_SPIN) / -360, vary(self, COIR_EMIT_END_SPIN) / -360);
  for (uint32_t i = 0; i < 4; i++) {
    coir_pair ends = 255 * within_one((coir_pair){vary(self, COIR_EMIT_START_COLOR + 2 * i),
                                                  vary(self, COIR_EMIT_END_COLOR + 2 * i)});
    set_range(b->channels[i], lane, ends[0], ends[1]);
  }
  double reach = (emitter_has(self, COIR_EMIT_ORBITS) ? start_orbit : start_flight)(self, b, lane, life);
  float origin[2] = {(float)clamp(self->origin.x, -LARGEST, LARGEST), (float)clamp(self->origin.y, -LARGEST, LARGEST)};
  b->origin_x[lane] = origin[0];
  b->origin_y[lane] = origin[1];
  self->extent.spins |= b->spin[0][lane] != 0 || b->spin[1][lane] != 0;
  widen(&self->extent, origin, reach + size + end_size);
}

// Motion

// Takes a step in the lanes that are alive, curve and are a step behind. Gives those that may be behind still.
static inline coir_four_mask take_step(particle_block *b, double now) {
  const coir_pair *death = (const coir_pair *)b->death, step = {STEP, STEP};
  coir_pair *since = (coir_pair *)b->since;
  coir_four_mask moving = ((b->radial != 0) | (b->tangential != 0)) & coir_four_narrow(death[0] > now, death[1] > now) &
                          coir_four_narrow(since[0] <= now - STEP, since[1] <= now - STEP);
  coir_four seconds = (coir_four)(moving & (coir_four_mask)four_of(STEP_SECONDS));
  b->vx += b->ax * seconds;
  b->vy += b->ay * seconds;
  b->x += b->vx * seconds;
  b->y += b->vy * seconds;
  since[0] += (coir_pair)((coir_four_mask)step & (coir_four_mask){moving[0], moving[0], moving[1], moving[1]});
  since[1] += (coir_pair)((coir_four_mask)step & (coir_four_mask){moving[2], moving[2], moving[3], moving[3]});
  return moving & coir_four_narrow(since[0] <= now - STEP, since[1] <= now - STEP);
}

// In most frames one round does. Short loops let the processor work on several blocks at once.
void coir_particles_follow_curves(particle_block *first, const particle_block *end, double now,
                                  const float gravity[2]) {
  const float own_gravity[2] = {gravity[0], gravity[1]};
  for (int steps = 0; steps < MAX_STEPS; steps++) {
    coir_four_mask behind = {0};
    for (particle_block *b = first; b < end; b++) behind |= take_step(b, now);
    for (particle_block *b = first; b < end; b++) feel_forces(b, own_gravity);
    if (!coir_four_any(behind)) return;
  }
  for (particle_block *b = first; b < end; b++)
    for (int i = 0; i < LANES; i++) b->since[i] = b->radial[i] != 0 || b->tangential[i] != 0 ? now : b->since[i];
}

void coir_particles_change_course(emitter *self, double now, coir_emitter_setting setting, double value) {
  if (!self->used || emitter_has(self, COIR_EMIT_ORBITS)) return;
  float gravity[2] = {gravity_of(self, COIR_EMIT_GRAVITY_X), gravity_of(self, COIR_EMIT_GRAVITY_Y)};
  if (self->extent.curves) coir_particles_follow_curves(self->blocks, end_of(self), now, gravity);
  self->settings[setting] = value;
  self->extent.reach = INFINITY;
  gravity[setting - COIR_EMIT_GRAVITY_X] = gravity_of(self, setting);
  for (particle_block *b = self->blocks, *end = end_of(self); b < end; b++) {
    coir_four seconds = choose(seconds_from(b->death, now) < 0, seconds_from(b->since, now), four_of(0));
    b->x = travel(b->x, b->vx, b->ax, seconds);
    b->y = travel(b->y, b->vy, b->ay, seconds);
    b->vx += b->ax * seconds;
    b->vy += b->ay * seconds;
    feel_forces(b, gravity);
    for (int i = 0; i < LANES; i++) b->since[i] = now;
  }
}
