#include "coir/streak.h"

#include "coir/ticker.h"

#define PERIOD (COIR_TICKS_PER_SECOND / 60)

typedef struct mark {
  coir_point place;
  coir_point heading; // from the one before it, or for the first towards the next; of length 1 or 0
  coir_ticks made;
  coir_color color;
} mark;

typedef struct streak {
  coir_drawable drawable;
  coir_streak settings;
  coir_texture *texture;
  coir_ticker *ticker; // which the node owns as an attachment
  coir_ticks fade;
  mark *marks; // a ring, from the oldest
  uint32_t first, count, capacity;
  bool has_started;
  coir_point waits_at; // until it has
} streak;

static streak *self_of(const coir_node *node) { return (streak *)node; }
static mark *mark_at(const streak *self, uint32_t index) {
  index += self->first;
  return &self->marks[index < self->capacity ? index : index - self->capacity];
}
static coir_point difference(coir_point a, coir_point b) { return (coir_point){a.x - b.x, a.y - b.y}; }
static double length_of(coir_point way) { return sqrt(way.x * way.x + way.y * way.y); }
static coir_point scaled(coir_point way, double by) { return (coir_point){way.x * by, way.y * by}; }
static coir_point unit(coir_point way) { return length_of(way) > 0 ? scaled(way, 1 / length_of(way)) : way; }

static coir_point position_of(const coir_node *node) {
  return (coir_point){coir_node_get(node, COIR_X), coir_node_get(node, COIR_Y)};
}

// Leaving marks

static void forget_the_faded(streak *self, coir_ticks now) {
  for (; self->count && now - mark_at(self, 0)->made >= self->fade; self->count--)
    self->first = (self->first + 1) % self->capacity;
}

static bool is_far_enough(const streak *self, coir_point place) {
  double least = fabs(self->settings.min_segment);
  return (self->count < 1 || length_of(difference(place, mark_at(self, self->count - 1)->place)) >= least) &&
         (self->count < 2 || length_of(difference(place, mark_at(self, self->count - 2)->place)) >= least * sqrt(2));
}

static bool add_mark(streak *self, coir_ticks now) {
  const coir_node *node = &self->drawable.node;
  forget_the_faded(self, now);
  mark made = {.place = position_of(node), .made = now};
  if (self->count == self->capacity || !coir_streak_has_started(node) || !is_far_enough(self, made.place)) return false;
  made.color = coir_node_displayed_color(node);
  if (self->count) made.heading = unit(difference(made.place, mark_at(self, self->count - 1)->place));
  if (self->count == 1) mark_at(self, 0)->heading = made.heading;
  *mark_at(self, self->count++) = made;
  return true;
}

static void ring(coir_ticker *ticker) {
  coir_ticks now = coir_ticker_now(ticker);
  add_mark(self_of(coir_ticker_node(ticker)), now);
  coir_ticker_set_alarm(ticker, coir_ticks_add(now - now % PERIOD, PERIOD));
}

// Among the timers, so that it sees where a frame's updates have put the node.
static const coir_type ticker_type = {.name = "cc.StreakTicker",
                                      .base = &coir_ticker_type,
                                      .behaviour = &(coir_ticker_behaviour){.ring = ring, .among_timers = true}};

// Drawing

// From a mark to the ribbon's edge. At a hairpin that is across the bend, and at any other joint it halves the angle.
static coir_point side_at(const streak *self, uint32_t index) {
  coir_point in = mark_at(self, index)->heading, along = in;
  if (self->settings.is_mitred && index + 1 < self->count) {
    coir_point out = mark_at(self, index + 1)->heading;
    bool is_hairpin = -(in.x * out.x + in.y * out.y) > cos(70 * COIR_PI / 180);
    along = index == 0 ? out : unit(difference(out, scaled(in, is_hairpin ? 1 : -1)));
  }
  return scaled((coir_point){along.y, -along.x}, self->settings.width / 2);
}

static void paint(const streak *self, coir_painter *painter, coir_ticks now) {
  coir_quad *quads = coir_paint_quads(painter, self->texture, self->drawable.blend, self->count - 1);
  coir_transform transform = coir_painter_transform(painter);
  coir_point edges[2] = {{0}};
  for (uint32_t i = 0; quads && i < self->count; i++) {
    const mark *at = mark_at(self, i);
    coir_point side = side_at(self, i),
               ends[2] = {difference(at->place, scaled(side, -1)), difference(at->place, side)};
    int twists =
        i > 0 && coir_side_of_line(edges[1], ends[0], edges[0]) * coir_side_of_line(edges[1], ends[0], ends[1]) > 0;
    coir_color color = at->color;
    color.a = coir_channel(255 * (1 - (double)(now - at->made) / (double)self->fade));
    for (int edge = 0; edge < 2; edge++) {
      coir_point place = coir_transform_point(transform, edges[edge] = ends[edge ^ twists]);
      coir_vertex vertex = {(float)place.x, (float)place.y, color, (float)edge, (float)i / (float)self->count};
      if (i > 0) quads[i - 1].corners[2 - edge] = vertex;
      if (i + 1 < self->count) quads[i].corners[edge ? 0 : 3] = vertex;
    }
  }
}

// Between two sixtieths of a second, a mark is lent so that the ribbon reaches the node.
static void draw(coir_node *node, coir_painter *painter) {
  streak *self = self_of(node);
  if (!self->count) return;
  coir_painter_shade_in_own_space(painter);
  coir_ticks now = coir_ticker_now(self->ticker);
  bool is_lent = add_mark(self, now);
  if (self->count > 1) paint(self, painter, now);
  self->count -= is_lent;
}

static bool wrap(coir_node *node, coir_painter *painter) {
  coir_transform placed = coir_node_to_parent(node), unmoved = placed;
  unmoved.tx -= node->values[COIR_X];
  unmoved.ty -= node->values[COIR_Y];
  coir_transform parent = coir_transform_concat(coir_transform_invert(placed), coir_painter_transform(painter));
  if (!isfinite(parent.a + parent.b + parent.c + parent.d + parent.tx + parent.ty)) return true;
  coir_painter_set_transform(painter, coir_transform_concat(unmoved, parent));
  coir_paint_contents(painter, node);
  return true;
}

// The node

static void visit(void *node, coir_visitor *visitor, void *context) {
  coir_visit(visitor, context, self_of(node)->texture, "texture");
}

static size_t weigh(const void *node) { return self_of(node)->capacity * sizeof(mark); }
static void destroy(void *node) { coir_free(coir_runtime_of(node), self_of(node)->marks, weigh(node)); }

const coir_type coir_streak_type = {.name = "cc.MotionStreak",
                                    .base = &coir_node_type,
                                    .size = sizeof(streak) - sizeof(coir_node),
                                    .behaviour = &(coir_node_behaviour){.draw = draw, .wrap = wrap},
                                    .visit = visit,
                                    .destroy = destroy,
                                    .weigh = weigh};

coir_node *coir_streak_create_as(coir_runtime *runtime, const coir_type *type) {
  coir_node *node = coir_node_create_as(runtime, type);
  if (!node || !(self_of(node)->ticker = coir_node_add_ticker(node, &ticker_type))) return NULL;
  coir_ticker_set_alarm(self_of(node)->ticker, PERIOD);
  coir_node_set_option(node, COIR_IGNORE_ANCHOR, true);
  coir_node_set_blend(node, COIR_BLEND_STRAIGHT);
  return node;
}

bool coir_streak_set_fade(coir_node *node, double seconds) {
  streak *self = self_of(node);
  if (!(seconds >= 0 && seconds <= COIR_MAX_STREAK_SECONDS))
    return coir_fail(coir_runtime_of(node), "a streak fades in from 0 to %d seconds", COIR_MAX_STREAK_SECONDS);
  uint32_t capacity = (uint32_t)(seconds * 60) + 3;
  mark *marks = coir_realloc(coir_runtime_of(node), NULL, 0, capacity * sizeof *marks);
  if (!marks) return false;
  destroy(node);
  self->marks = marks;
  self->capacity = capacity;
  self->first = self->count = 0;
  self->fade = llround(seconds * COIR_TICKS_PER_SECOND);
  return true;
}

coir_streak *coir_streak_of(coir_node *node) { return &self_of(node)->settings; }
coir_texture *coir_streak_texture(const coir_node *node) { return self_of(node)->texture; }
void coir_streak_set_texture(coir_node *node, coir_texture *texture) {
  coir_assign(node, &self_of(node)->texture, texture);
}
void coir_streak_erase(coir_node *node) { self_of(node)->count = 0; }

void coir_streak_tint(coir_node *node, coir_color color) {
  for (uint32_t i = 0; i < self_of(node)->count; i++) mark_at(self_of(node), i)->color = color;
}

bool coir_streak_has_started(const coir_node *node) {
  streak *self = self_of(node);
  coir_point place = position_of(node);
  return self->has_started |= place.x != self->waits_at.x || place.y != self->waits_at.y;
}

void coir_streak_set_started(coir_node *node, bool started) {
  self_of(node)->has_started = started;
  self_of(node)->waits_at = position_of(node);
}
