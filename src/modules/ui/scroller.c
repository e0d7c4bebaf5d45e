// How a view moves its panel. A glide is a formula of time, with an alarm where it stops, so frames only sample it.
#include "scroller.h"

#define SPRING_SECONDS 0.5
// A kick of this many lengths of the view carries it a fifth of one past its edge.
#define MAX_KICK 3.0

static void visit_scrollers(void *object, coir_visitor *visitor, void *context) {
  coir_visit(visitor, context, ((coir_scrollers *)object)->on_wheel, "callback");
}

static const coir_type scrollers_type = {.name = "ccui.Scrollers",
                                         .base = &coir_object_type,
                                         .size = sizeof(coir_scrollers) - sizeof(coir_object),
                                         .flags = COIR_TYPE_UNCOUNTED | COIR_TYPE_UNNUMBERED,
                                         .visit = visit_scrollers};

coir_scrollers *coir_scrollers_of(coir_runtime *runtime) { return coir_singleton(runtime, &scrollers_type); }

// Or dots. No other view tells of its edges.
static bool has_bars(const coir_scroller *self) { return coir_is_a(self, &coir_scroll_view_type); }

// Where the panel is

// The C library's fmax is a call, and every move needs several.
static double above_zero(double value) { return value > 0 ? value : 0; }

// From its position to the low edge of its box.
static double lead(const coir_node *panel, int axis) {
  double side = panel->values[COIR_WIDTH + axis], scale = panel->values[COIR_SCALE_X + axis];
  double anchor = panel->values[COIR_ANCHOR_X + axis] * side;
  return (panel->flags & COIR_IGNORE_ANCHOR ? anchor : 0) - anchor * scale - above_zero(-side * scale);
}

// A panel that a script has given may be a text that has yet to be laid out.
coir_size coir_scroller_extent(const coir_scroller *self) {
  coir_node_catch_up(self->panel);
  if (!(self->panel->flags & COIR_NODE_INTERNAL)) coir_node_arrange(self->panel);
  const double *values = self->panel->values;
  return (coir_size){fabs(values[COIR_WIDTH] * values[COIR_SCALE_X]), fabs(values[COIR_HEIGHT] * values[COIR_SCALE_Y])};
}

// The panel's position when the offset is nothing.
static inline coir_point origin(const coir_scroller *self) {
  double height = coir_scroller_extent(self).height;
  return (coir_point){0 - lead(self->panel, 0), self->fitted.height - height - lead(self->panel, 1)};
}

coir_offset coir_scroller_offset_at(const coir_scroller *self, coir_point position) {
  coir_point zero = origin(self);
  return (coir_offset){{zero.x - position.x, position.y - zero.y}};
}

coir_point coir_scroller_position_at(const coir_scroller *self, coir_offset offset) {
  coir_point zero = origin(self);
  return (coir_point){zero.x - offset.along[0], zero.y + offset.along[1]};
}

static coir_offset current(const coir_scroller *self) {
  coir_point zero = origin(self);
  return (coir_offset){{zero.x - self->panel->values[COIR_X], self->panel->values[COIR_Y] - zero.y}};
}

coir_rect coir_scroller_window(const coir_scroller *self) {
  coir_offset at = current(self);
  const double *values = self->panel->values;
  double across = fabs(values[COIR_SCALE_X]), up = fabs(values[COIR_SCALE_Y]);
  if (across == 0 || up == 0) return (coir_rect){0};
  return (coir_rect){at.along[0] / across, values[COIR_HEIGHT] - (at.along[1] + self->fitted.height) / up,
                     self->fitted.width / across, self->fitted.height / up};
}

static void place(coir_scroller *self, coir_offset offset) {
  coir_point position = coir_scroller_position_at(self, offset);
  coir_node_change_pair(self->panel, COIR_X, position.x, position.y);
}

void coir_scroller_put(coir_scroller *self, coir_offset offset) {
  const double *position = &self->panel->values[COIR_X];
  coir_node_catch_up(self->panel);
  const double old[2] = {position[0], position[1]};
  place(self, offset);
  for (int axis = 0; axis < 2; axis++) {
    if (fabs(position[axis] - old[axis]) <= 1e-9) continue;
    self->has_moved[axis] = true;
    if (has_bars(self)) coir_node_request_layout(coir_scroller_node(self));
  }
}

void coir_scroller_limits(coir_scroller *self, coir_offset *low, coir_offset *high) {
  coir_size extent = coir_scroller_extent(self);
  *low = (coir_offset){0};
  *high =
      (coir_offset){{above_zero(extent.width - self->fitted.width), above_zero(extent.height - self->fitted.height)}};
  if (self->kind->widen) self->kind->widen(self, low, high);
}

coir_offset coir_scroller_clamp(coir_scroller *self, coir_offset offset) {
  coir_offset low, high;
  coir_scroller_limits(self, &low, &high);
  for (int axis = 0; axis < 2; axis++) {
    if (!(offset.along[axis] > low.along[axis])) offset.along[axis] = low.along[axis];
    if (offset.along[axis] > high.along[axis]) offset.along[axis] = high.along[axis];
  }
  return offset;
}

static double clamp_along(coir_scroller *self, int axis, double value) {
  return coir_scroller_clamp(self, (coir_offset){{value, value}}).along[axis];
}

// Glides

coir_ticks coir_scroller_now(const coir_scroller *self) { return self->ticker ? coir_ticker_now(self->ticker) : 0; }

static coir_ticks ticks_of(double seconds) { return llround(seconds * COIR_TICKS_PER_SECOND); }

static double share_at(const coir_glide *glide, coir_ticks now) {
  return now >= glide->start + glide->length ? 1 : (double)(now - glide->start) / (double)glide->length;
}

// What is left of a share, to a small power.
static double rest_to_the(double share, int power) {
  double product = 1;
  while (power-- > 0) product *= 1 - share;
  return product;
}

double coir_glide_at(const coir_glide *glide, coir_ticks now) {
  double share = share_at(glide, now);
  return share == 1 ? glide->to
                    : glide->to + (glide->from - glide->to + glide->kick * share) * rest_to_the(share, glide->power);
}

static bool has_glide(const coir_scroller *self) { return self->glides[0].power || self->glides[1].power; }

static void set_alarm(coir_scroller *self) {
  coir_ticks due = self->is_gliding && !has_glide(self) ? 0 : COIR_FOREVER;
  for (int axis = 0; axis < 2; axis++)
    if (self->glides[axis].power && self->glides[axis].stop < due) due = self->glides[axis].stop;
  if (self->ticker) coir_ticker_set_alarm(self->ticker, due);
}

static void set_glide(coir_scroller *self, int axis, coir_glide glide) {
  double edge = glide.is_flick ? clamp_along(self, axis, glide.to) : glide.to, share = 1;
  if (glide.power > COIR_STEADY && self->stop_share > 0) share -= pow(fmin(self->stop_share, 1), 1.0 / glide.power);
  if (edge != glide.to) {
    double left = (edge - glide.to) / (glide.from - glide.to);
    share = left > 0 && left < 1 ? 1 - pow(left, 1.0 / glide.power) : 0;
  }
  glide.stop = glide.start + (share == 1 ? glide.length : llround((double)glide.length * share));
  self->glides[axis] = glide;
}

static coir_glide spring(double from, double to, double kick, coir_ticks start) {
  return (coir_glide){from, to, kick, start, ticks_of(SPRING_SECONDS), .power = COIR_SLOWS_EARLY};
}

// Gives where it stopped. A flick that has met an edge may carry its speed into a spring.
static double end_glide(coir_scroller *self, int axis) {
  coir_glide glide = self->glides[axis];
  double edge = clamp_along(self, axis, glide.to), most = MAX_KICK * coir_view_side(self, axis);
  self->glides[axis].power = 0;
  if (!glide.is_flick || edge == glide.to) return glide.to;
  if (!self->bounces || glide.length == 0) return edge;
  double speed = glide.power * (glide.to - glide.from) / coir_seconds(glide.length) *
                 rest_to_the(share_at(&glide, glide.stop), glide.power - 1);
  double from = glide.stop == glide.start ? glide.from : edge;
  set_glide(self, axis, spring(from, edge, coir_clamp(speed * SPRING_SECONDS, -most, most), glide.stop));
  return from;
}

coir_offset coir_scroller_advance(coir_scroller *self) {
  coir_offset at = current(self);
  if (!has_glide(self)) return at;
  coir_ticks now = coir_scroller_now(self);
  for (int axis = 0; axis < 2; axis++) {
    const coir_glide *glide = &self->glides[axis];
    while (glide->power && glide->stop <= now) at.along[axis] = end_glide(self, axis);
    if (glide->power && now > glide->start) at.along[axis] = coir_glide_at(glide, now);
  }
  coir_scroller_put(self, at);
  return at;
}

coir_offset coir_scroller_offset(coir_scroller *self) {
  if (self->kind->settle) self->kind->settle(self);
  return coir_scroller_advance(self);
}

// What is left of a glide is a glide of the same kind, so it begins again from now, within the new limits.
static void replan(coir_scroller *self, int axis, double from, double shift) {
  coir_glide glide = self->glides[axis];
  coir_ticks now = coir_scroller_now(self);
  glide.kick *= rest_to_the(share_at(&glide, now), glide.power + 1);
  glide.length -= now - glide.start;
  glide.start = now;
  glide.from = from;
  glide.to = glide.is_flick ? glide.to + shift : clamp_along(self, axis, glide.to + shift);
  set_glide(self, axis, glide);
}

void coir_scroller_redirect(coir_scroller *self, int axis, double to) {
  coir_offset at = current(self);
  if (self->glides[axis].power)
    replan(self, axis, at.along[axis], to - self->glides[axis].to);
  else
    at.along[axis] = to;
  coir_scroller_put(self, at);
  set_alarm(self);
}

// One that is being pulled past an end stays as far past it, and no further.
void coir_scroller_resize_panel(coir_scroller *self, coir_size size, coir_offset shift) {
  coir_offset at = coir_scroller_advance(self), within = coir_scroller_clamp(self, at);
  bool is_stretched = self->bounces && (has_glide(self) || coir_scroller_is_held(self));
  self->fitted = coir_widget_size(&self->layout.widget);
  coir_node_set_pair(self->panel, COIR_WIDTH, size.width, size.height);
  for (int axis = 0; axis < 2; axis++) {
    double slack = is_stretched ? fabs(at.along[axis] - within.along[axis]) : 0;
    double wanted = at.along[axis] + shift.along[axis], edge = clamp_along(self, axis, wanted);
    at.along[axis] = coir_clamp(wanted, edge - slack, edge + slack);
    if (self->glides[axis].power) replan(self, axis, at.along[axis], shift.along[axis]);
  }
  place(self, at);
  coir_node_request_layout(coir_scroller_node(self));
  set_alarm(self);
}

// Telling

static void tell_edges(coir_scroller *self, int axis, bool is_by_hand) {
  coir_offset low, high;
  coir_scroller_limits(self, &low, &high);
  double at = current(self).along[axis];
  int edge = at <= low.along[axis] + 1e-9 ? -1 : at >= high.along[axis] - 1e-9, side = (axis ? 0 : 2) + (edge > 0);
  bool is_new = edge && edge != self->edges[axis];
  self->edges[axis] = edge;
  if (is_new && is_by_hand) self->kind->tell(self, (coir_scroll_event)(COIR_REACHED_TOP + side));
  if (self->bounces && (at < low.along[axis] - 1e-9 || at > high.along[axis] + 1e-9))
    self->kind->tell(self, (coir_scroll_event)(COIR_BOUNCED_TOP + side));
}

void coir_scroller_report(coir_scroller *self) {
  const bool moved[2] = {self->has_moved[0], self->has_moved[1]}, is_by_hand = self->is_by_hand;
  self->has_moved[0] = self->has_moved[1] = false;
  coir_retain(self);
  if (moved[0] || moved[1]) self->kind->tell(self, COIR_PANEL_MOVED);
  if ((moved[0] || moved[1]) && is_by_hand) self->kind->tell(self, COIR_SCROLLING);
  for (int axis = 0; axis < 2 && has_bars(self); axis++)
    if (moved[axis] && (is_by_hand || self->bounces)) tell_edges(self, axis, is_by_hand);
  bool has_ended = self->is_gliding && !has_glide(self);
  if (has_ended) self->is_gliding = false;
  set_alarm(self);
  if (has_ended) self->kind->tell(self, COIR_GLIDE_ENDED);
  coir_release(self);
}

static void ring(coir_ticker *ticker) {
  coir_scroller *self = (coir_scroller *)coir_ticker_node(ticker);
  coir_scroller_offset(self);
  coir_scroller_report(self);
}

static void step(coir_ticker *ticker, double dt) {
  (void)dt;
  coir_scroller *self = coir_retain(coir_ticker_node(ticker));
  coir_ticker_set_stepping(ticker, false);
  ring(ticker);
  if ((self->kind->step && self->kind->step(self)) || self->is_gliding) coir_ticker_set_stepping(ticker, true);
  coir_release(self);
}

static const coir_type ticker_type = {
    .name = "ccui.ScrollTicker",
    .base = &coir_ticker_type,
    .flags = COIR_TYPE_UNCOUNTED,
    .behaviour = &(const coir_ticker_behaviour){.ring = ring, .step = step, .is_unscaled = true}};

bool coir_scroller_wake(coir_scroller *self) {
  if (!self->ticker) self->ticker = coir_node_add_ticker(coir_scroller_node(self), &ticker_type);
  if (self->ticker) coir_ticker_set_stepping(self->ticker, true);
  return self->ticker != NULL;
}

// Starting and stopping

void coir_scroller_halt(coir_scroller *self) {
  if (!self->is_gliding && !self->is_by_hand) return;
  coir_scroller_offset(self);
  self->glides[0].power = self->glides[1].power = 0;
  self->is_gliding = self->is_by_hand = false;
  set_alarm(self);
}

// A flick goes on from the new place. A spring does not draw it back to the edge that it has left.
void coir_scroller_move(coir_scroller *self, coir_offset to) {
  coir_offset from = coir_scroller_offset(self);
  coir_scroller_put(self, to);
  for (int axis = 0; axis < 2; axis++) {
    coir_glide *glide = &self->glides[axis];
    double moved = to.along[axis] - from.along[axis];
    if (!glide->power || moved == 0) continue;
    if (self->is_by_hand && !glide->is_flick) glide->to = to.along[axis], glide->kick = 0;
    replan(self, axis, to.along[axis], glide->is_flick ? moved : 0);
  }
  bool was_by_hand = self->is_by_hand;
  self->is_by_hand = false;
  coir_retain(self);
  coir_scroller_report(self);
  self->is_by_hand |= was_by_hand && self->is_gliding;
  coir_release(self);
}

bool coir_scroller_glide(coir_scroller *self, coir_offset to, double seconds, coir_slowing slowing) {
  coir_ticks length = 0;
  if (!coir_ticks_from_seconds(coir_runtime_of(self), seconds, "the time", &length) || !coir_scroller_wake(self))
    return false;
  coir_scroller_halt(self);
  coir_offset from = coir_scroller_offset(self);
  for (int axis = 0; axis < 2; axis++)
    set_glide(
        self, axis,
        (coir_glide){from.along[axis], to.along[axis], 0, coir_scroller_now(self), length, .power = (int)slowing});
  self->is_gliding = true;
  coir_scroller_advance(self);
  set_alarm(self);
  return true;
}

bool coir_scroller_go(coir_scroller *self, coir_offset to, double seconds, coir_slowing slowing) {
  coir_retain(self);
  coir_offset from = coir_scroller_offset(self);
  for (int axis = 0; axis < 2; axis++)
    if (self->direction && !coir_scrolls_along(self, axis)) to.along[axis] = from.along[axis];
  to = coir_scroller_clamp(self, to);
  if (seconds < 0) coir_scroller_halt(self);
  if (seconds < 0) coir_scroller_put(self, to);
  if (self->kind->interrupt && seconds >= 0) self->kind->interrupt(self);
  bool has_gone = seconds < 0 || coir_scroller_glide(self, to, seconds, slowing);
  if (seconds < 0) coir_scroller_report(self);
  coir_release(self);
  return has_gone;
}

// Along an axis on which it lies past an end, it springs back instead.
void coir_scroller_throw(coir_scroller *self, coir_throw thrown) {
  coir_scroller_halt(self);
  coir_offset from = coir_scroller_offset(self), within = coir_scroller_clamp(self, from);
  bool is_aimed = (self->kind->aim && self->kind->aim(self, &thrown)) || thrown.is_wheel;
  if (is_aimed) thrown.to = coir_scroller_clamp(self, thrown.to);
  for (int axis = 0; axis < 2; axis++) {
    double at = from.along[axis];
    bool springs = at != within.along[axis] && !thrown.is_wheel;
    double to = springs && !is_aimed ? within.along[axis] : thrown.to.along[axis];
    if (!(coir_scrolls_along(self, axis) || thrown.was_pulled[axis]) || fabs(to - at) < 1e-9) continue;
    if (!coir_scroller_wake(self)) {
      coir_scroller_put(self, within);
      break;
    }
    coir_ticks now = coir_scroller_now(self);
    set_glide(self, axis,
              springs ? spring(at, to, 0, now)
                      : (coir_glide){at, to, 0, now, ticks_of(thrown.seconds), .power = COIR_SLOWS_EARLY,
                                     .is_flick = !is_aimed});
  }
  self->is_gliding = self->is_by_hand = has_glide(self);
  set_alarm(self);
}

void coir_scroller_stop_glide(coir_scroller *self) {
  bool was_gliding = self->is_gliding;
  coir_scroller_halt(self);
  self->is_gliding = was_gliding;
  if (was_gliding) coir_scroller_put(self, coir_scroller_clamp(self, current(self)));
  coir_scroller_report(self);
}

// The type

static bool init(coir_widget *widget) {
  coir_scroller *self = (coir_scroller *)widget;
  self->layout.settings.clips = self->has_inertia = true;
  self->flick_seconds = 0.5;
  return coir_widget_set_takes_touches(widget, true) && coir_scroller_hear_wheel(self);
}

// It has its size at once, since the panel is copied before the widget is fitted.
static bool copy(coir_widget *widget, coir_widget *model_widget) {
  coir_scroller *self = (coir_scroller *)widget, *model = (coir_scroller *)model_widget;
  coir_scroller_offset(model);
  self->direction = model->direction;
  self->bounces = model->bounces;
  self->has_inertia = model->has_inertia;
  self->flick_seconds = model->flick_seconds;
  self->stop_share = model->stop_share;
  self->fitted = model->fitted;
  coir_node_set_pair(&widget->node, COIR_WIDTH, coir_view_side(model, 0), coir_view_side(model, 1));
  return true;
}

static void fit(coir_widget *widget) {
  coir_scroller *self = (coir_scroller *)widget;
  if (self->fitted.width == coir_view_side(self, 0) && self->fitted.height == coir_view_side(self, 1)) return;
  coir_widget *panel = coir_as_widget(self->panel);
  if (panel) panel->nesting = widget->nesting; // a change of size goes on down through it
  self->kind->refit(self);
  if (panel) panel->nesting = 0;
}

static coir_node *container(coir_widget *widget) { return ((coir_scroller *)widget)->panel; }

static void visit(void *object, coir_visitor *visitor, void *context) {
  coir_visit(visitor, context, ((coir_scroller *)object)->panel, "panel");
}

static void destroy(void *object) {
  coir_free(coir_runtime_of(object), ((coir_scroller *)object)->drag, sizeof(coir_drag));
}

static const coir_widget_behaviour behaviour = {.node = {COIR_WIDGET_NODE_HOOKS},
                                                .init = init,
                                                .copy = copy,
                                                .fit = fit,
                                                .container = container,
                                                .intercept = coir_scroller_intercept,
                                                .forget_lifted = coir_scroller_forget_lifted};

const coir_type coir_scroller_type = {.name = "ccui.Scroller",
                                      .base = &coir_layout_type,
                                      .size = sizeof(coir_scroller) - sizeof(coir_layout),
                                      .behaviour = &behaviour,
                                      .visit = visit,
                                      .destroy = destroy};
