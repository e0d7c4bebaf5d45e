// From particles to quads.
#include "lanes.h"

#include <string.h>

// The blocks that go through all the loops together, while they are in the nearest cache.
#define CHUNK 8

// A particle is drawn at `own` of its place, plus `origins` of its origin.
typedef struct placing {
  coir_transform own, origins;
  coir_rect seen;
} placing;

typedef struct four_points {
  coir_four x, y;
} four_points;

typedef struct four_turns {
  coir_four a, b, c, d;
} four_turns;

// What every block of one emitter is drawn with, in the form in which the loop uses it.
typedef struct pen {
  four_turns own, origins;
  four_points shift, middle, half; // the last two are of what is seen
  coir_four_mask corners[4];       // u and v in the last two lanes
  float gravity[2], direction;
  bool spins, orbits, premultiplies;
  double now;
} pen;

static inline four_points along(const four_turns *t, coir_four x, coir_four y) {
  return (four_points){t->a * x + t->c * y, t->b * x + t->d * y};
}

static inline coir_four blend_range(const coir_four range[2], coir_four share) { return range[0] + range[1] * share; }

// A byte each, in the order of a coir_color. The margin keeps a whole number that was computed a hair short.
static inline coir_four_mask colors_of(const particle_block *b, coir_four share, bool premultiplies) {
  static const coir_color units[4] = {{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}};
  coir_four alpha = blend_range(b->channels[3], share), scale = premultiplies ? alpha * (1.0F / 255) : four_of(1);
  coir_four_bits packed = {0};
  for (int i = 0; i < 4; i++) {
    uint32_t unit;
    memcpy(&unit, &units[i], sizeof unit);
    packed |=
        (coir_four_bits)coir_four_truncate((i < 3 ? blend_range(b->channels[i], share) * scale : alpha) + 0.001F) *
        unit;
  }
  return (coir_four_mask)packed;
}

static inline four_points centres_of(const particle_block *b, const pen *with) {
  coir_four seconds = seconds_from(b->since, with->now);
  coir_four x = travel(b->x, b->vx, b->ax, seconds), y = travel(b->y, b->vy, b->ay, seconds);
  four_points own = with->orbits ? along(&with->own, -cosine_of_turns(x) * y, -sine_of_turns(x) * y * with->direction)
                                 : along(&with->own, x, y);
  four_points origin = along(&with->origins, b->origin_x, b->origin_y);
  return (four_points){own.x + (origin.x + with->shift.x), own.y + (origin.y + with->shift.y)};
}

// One corner of four quads, in two stores for each: its last four fields, and then its place over the first of those.
static inline void write_corner(coir_quad *const quads[LANES], int corner, four_points place,
                                const coir_four_mask colors[LANES], const pen *with) {
  const coir_four places[2] = {{place.x[0], place.y[0], place.x[1], place.y[1]},
                               {place.x[2], place.y[2], place.x[3], place.y[3]}};
  for (size_t lane = 0; lane < LANES; lane++) {
    char *vertex = (char *)&quads[lane]->corners[corner];
    coir_four_mask rest = colors[lane] | with->corners[corner];
    memcpy(vertex + offsetof(coir_vertex, y), &rest, sizeof rest);
    memcpy(vertex, (const float *)places + 2 * lane, 2 * sizeof(float));
  }
}

// A lane that is not shown is written over by the next one, or lies past the end.
static inline coir_quad *write_block(const particle_block *b, const pen *with, coir_quad *out) {
  coir_four past_death = seconds_from(b->death, with->now);
  coir_four_mask shown = past_death < 0;
  if (!coir_four_any(shown)) return out;
  coir_four share = choose(shown, 1 + past_death * b->per_second, four_of(0));
  coir_four cosine = blend_range(b->size, share) * 0.5F, sine = four_of(0);
  if (with->spins) {
    sine = cosine * sine_of_turns(blend_range(b->spin, share));
    cosine *= cosine_of_turns(blend_range(b->spin, share));
  }
  four_points at = centres_of(b, with);
  four_points rising = along(&with->own, cosine - sine, cosine + sine),
              falling = along(&with->own, cosine + sine, sine - cosine);
  shown &= (magnitude(at.x - with->middle.x) < with->half.x + magnitude(rising.x) + magnitude(falling.x)) &
           (magnitude(at.y - with->middle.y) < with->half.y + magnitude(rising.y) + magnitude(falling.y));
  coir_four_mask packed = colors_of(b, share, with->premultiplies), colors[LANES];
  coir_quad *quads[LANES];
  for (int lane = 0; lane < LANES; out -= shown[lane++]) {
    colors[lane] = (coir_four_mask){0, -1, 0, 0} & packed[lane];
    quads[lane] = out;
  }
  write_corner(quads, 0, (four_points){at.x - rising.x, at.y - rising.y}, colors, with);
  write_corner(quads, 1, (four_points){at.x + falling.x, at.y + falling.y}, colors, with);
  write_corner(quads, 2, (four_points){at.x + rising.x, at.y + rising.y}, colors, with);
  write_corner(quads, 3, (four_points){at.x - falling.x, at.y - falling.y}, colors, with);
  return out;
}

static inline void prefetch_block(const particle_block *b) { coir_prefetch_lines(b, (sizeof *b + 63) / 64); }

static coir_four spread(double value) { return four_of((float)value); }
static four_turns turns_of(coir_transform t) {
  return (four_turns){spread(t.a), spread(t.b), spread(t.c), spread(t.d)};
}

static pen pen_of(const emitter *self, const placing *at, double now) {
  coir_rect seen = at->seen;
  pen result = {.own = turns_of(at->own),
                .origins = turns_of(at->origins),
                .shift = {spread(at->origins.tx), spread(at->origins.ty)},
                .middle = {spread(seen.x + seen.width / 2), spread(seen.y + seen.height / 2)},
                .half = {spread(seen.width / 2), spread(seen.height / 2)},
                .gravity = {gravity_of(self, COIR_EMIT_GRAVITY_X), gravity_of(self, COIR_EMIT_GRAVITY_Y)},
                .direction = direction_of(self),
                .spins = self->extent.spins,
                .orbits = emitter_has(self, COIR_EMIT_ORBITS),
                .premultiplies = self->premultiplies,
                .now = now};
  for (int i = 0; i < 4; i++)
    result.corners[i] = (coir_four_mask)(coir_four){0, 0, self->picture.corners[i][0], self->picture.corners[i][1]};
  return result;
}

static coir_transform shift(double x, double y) { return (coir_transform){1, 0, 0, 1, x, y}; }

static placing placing_of(const emitter *self, const coir_painter *painter, bool is_batched) {
  const coir_node *node = &self->picture.drawable.node;
  coir_point position = {node->values[COIR_X], node->values[COIR_Y]};
  coir_transform own = coir_painter_transform(painter), to_own = {0};
  if (is_batched) {
    coir_transform to_batch = coir_transform_concat(coir_transform_invert(coir_node_to_parent(node)), own);
    own = coir_transform_concat(shift(position.x, position.y), to_batch);
  }
  if (self->settings[COIR_EMIT_FOLLOWING] == COIR_FOLLOWS_NOTHING)
    to_own = coir_transform_invert(coir_node_to_world(node));
  if (self->settings[COIR_EMIT_FOLLOWING] == COIR_FOLLOWS_PARENT) to_own = shift(-position.x, -position.y);
  return (placing){own, coir_transform_concat(to_own, own), coir_painter_bounds(painter)};
}

static bool is_out_of_sight(const extent *all, const placing *at) {
  coir_rect origins = {all->low[0], all->low[1], all->high[0] - all->low[0], all->high[1] - all->low[1]};
  coir_rect box = coir_transform_rect(at->origins, origins), seen = at->seen;
  double across = all->reach * (fabs(at->own.a) + fabs(at->own.c)),
         up = all->reach * (fabs(at->own.b) + fabs(at->own.d));
  return box.x - across > seen.x + seen.width || box.x + box.width + across < seen.x ||
         box.y - up > seen.y + seen.height || box.y + box.height + up < seen.y;
}

void coir_particles_draw(coir_node *node, coir_painter *painter) {
  emitter *self = (emitter *)node;
  double now = self->ticker ? coir_emitter_settle(self) : 0;
  if (!self->used || now >= self->extent.last_death) return;
  bool is_batched = node->parent && coir_is_a(node->parent, &coir_emitter_batch_type);
  const pictured *picture = is_batched ? (const pictured *)node->parent : &self->picture;
  const placing at = placing_of(self, painter, is_batched);
  if (is_out_of_sight(&self->extent, &at)) return;
  for (const particle_block *b = self->blocks; b < end_of(self) && b < self->blocks + CHUNK; b++) prefetch_block(b);
  size_t room = (size_t)(end_of(self) - self->blocks) * LANES;
  coir_quad *first = coir_paint_quads(painter, picture->texture, picture->drawable.blend, room), *out = first;
  if (!first) return;
  const pen with = pen_of(self, &at, now);
  for (particle_block *b = self->blocks, *end = end_of(self); b < end;) {
    const particle_block *stop = end - b > CHUNK ? b + CHUNK : end;
    if (self->extent.curves) coir_particles_follow_curves(b, stop, now, with.gravity);
    for (; b < stop; b++) {
      if (end - b > CHUNK) prefetch_block(b + CHUNK);
      out = write_block(b, &with, out);
    }
  }
  coir_unpaint_quads(painter, room - (size_t)(out - first));
}
