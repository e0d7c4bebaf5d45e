// ccui.ListView: finding an item, its magnet, and its selection. list_panel.c keeps the items.
#include "scroller.h"

static coir_scroller *scroller_of(coir_list *self) { return &self->view.scroller; }
static double share_along(const coir_list *self, coir_point share) { return self->axis ? 1 - share.y : share.x; }
static double view_length(const coir_list *self) { return coir_view_side(&self->view.scroller, self->axis); }

int coir_list_nearest(coir_list *self, coir_point place, coir_point in_item) {
  coir_scroller_offset(scroller_of(self));
  double along = self->axis ? scroller_of(self)->panel->values[COIR_HEIGHT] - place.y : place.x;
  return coir_list_row_near(self, along, share_along(self, in_item));
}

int coir_list_nearest_in_view(coir_list *self, coir_point in_view, coir_point in_item) {
  double offset = coir_scroller_offset(scroller_of(self)).along[self->axis];
  return coir_list_row_near(self, offset + view_length(self) * share_along(self, in_view), share_along(self, in_item));
}

static double meeting(const coir_list *self, int index, double in_view, double in_item) {
  const coir_row *row = coir_list_row(self, index);
  return row->start + row->length * in_item - view_length(self) * in_view;
}

double coir_list_offset_of(const coir_list *self, int index, double share) {
  return meeting(self, index, share, share);
}

double coir_list_set_goal(coir_list *self, int index, double in_view, double in_item) {
  double offset = meeting(self, index, in_view, in_item);
  double within = coir_scroller_clamp(scroller_of(self), (coir_offset){{offset, offset}}).along[self->axis];
  self->goal = (struct coir_list_goal){coir_weak_to(coir_list_item(self, index)), index, in_view, in_item, within};
  return offset;
}

static bool is_bound_for_goal(const coir_list *self) {
  const coir_glide *glide = &self->view.scroller.glides[self->axis];
  return self->goal.item.id && glide->power && !glide->is_flick && fabs(glide->to - self->goal.offset) < 1e-6;
}

// If the item has gone, the one that now has its index takes its place.
static void follow_goal(coir_list *self) {
  struct coir_list_goal goal = self->goal;
  int index = coir_list_index(self, coir_weak_peek(coir_runtime_of(self), goal.item));
  if (index < 0) index = goal.index < coir_list_count(self) ? goal.index : coir_list_count(self) - 1;
  if (index < 0) return;
  coir_list_set_goal(self, index, goal.in_view, goal.in_item);
  coir_scroller_redirect(scroller_of(self), self->axis, self->goal.offset);
}

bool coir_list_go(coir_list *self, int index, coir_point in_view, coir_point in_item, double seconds) {
  if (!coir_list_item(self, index)) return true;
  bool has_pages = coir_is_a(self, &coir_pages_type);
  // As in cocos2d-x, a game may then move or scale the rows, to bring them in, without changing their layout.
  if (seconds < 0 || has_pages) coir_scroller_place_contents(scroller_of(self));
  coir_offset to = coir_scroller_offset(scroller_of(self));
  to.along[self->axis] = coir_list_set_goal(self, index, share_along(self, in_view), share_along(self, in_item));
  // An item may be far away, and a glide that slowed early would leap past whole rows in its first frames.
  return coir_scroller_go(scroller_of(self), to, seconds, has_pages ? COIR_SLOWS_EARLY : COIR_SLOWS_EVENLY);
}

// The magnet

// The share of the view's length, and of a row's, that it draws together.
static double pole(const coir_list *self, bool is_going_on) {
  static const double POLES[2][COIR_MAGNETS] = {{0, 0.5, 0, 0, 1, 0.5, 0.5}, {0, 0.5, 0, 0.5, 0.5, 0, 1}};
  return self->style.magnet == COIR_MAGNET_BOTH_ENDS ? is_going_on : POLES[self->axis][self->style.magnet];
}

static bool is_magnetic(const coir_list *self) { return self->style.magnet && coir_list_count(self); }

// The first row and the last may reach the pole too.
void coir_list_widen(coir_scroller *scroller, coir_offset *low, coir_offset *high) {
  const coir_list *self = (coir_list *)scroller;
  if (!is_magnetic(self) || self->style.magnet == COIR_MAGNET_BOTH_ENDS || !self->style.magnet_passes_ends) return;
  double share = pole(self, false);
  low->along[self->axis] = fmin(0, coir_list_offset_of(self, 0, share));
  high->along[self->axis] = fmax(high->along[self->axis], coir_list_offset_of(self, coir_list_count(self) - 1, share));
}

// An end draws it as a row does, or the last rows could never be seen whole. The wheel moves it by a row at least.
bool coir_list_aim(coir_scroller *scroller, coir_throw *thrown) {
  coir_list *self = (coir_list *)scroller;
  if (!is_magnetic(self)) return false;
  double *to = &thrown->to.along[self->axis], speed = thrown->velocity.along[self->axis];
  double share = pole(self, speed > 0), at_pole = view_length(self) * share;
  int index = coir_list_row_near(self, *to + at_pole, share), step = speed > 0 ? 1 : -1;
  if (thrown->is_wheel && (coir_list_offset_of(self, index, share) - (*to - speed)) * step < 1e-6 &&
      coir_list_item(self, index + step))
    index += step;
  coir_offset low, high;
  coir_scroller_limits(scroller, &low, &high);
  double row = coir_list_set_goal(self, index, share, share), first = low.along[self->axis],
         last = high.along[self->axis];
  double end = *to - first < last - *to ? first : last;
  *to = !thrown->is_wheel && fabs(end - *to) < fabs(row - *to) ? end : row;
  if (!thrown->is_wheel && (speed == 0 || !scroller->has_inertia)) thrown->seconds = self->style.glide_seconds;
  return true;
}

bool coir_list_snap(coir_list *self) {
  coir_throw thrown = {.to = coir_scroller_offset(scroller_of(self))};
  return !coir_list_aim(scroller_of(self), &thrown) ||
         coir_scroller_go(scroller_of(self), thrown.to, thrown.seconds, COIR_SLOWS_EARLY);
}

// The type

static void intercept(coir_widget *widget, coir_widget *sender, coir_touch *touch, coir_phase phase) {
  coir_list *self = coir_retain(widget);
  bool is_click = phase == COIR_TOUCH_ENDED && sender && sender->is_highlighted;
  coir_scroller_intercept(widget, sender, touch, phase);
  coir_node *item = sender && (is_click || phase == COIR_TOUCH_BEGAN) ? &sender->node : NULL;
  while (item && item->parent != scroller_of(self)->panel) item = coir_node_parent(item);
  if (coir_as_widget(item)) {
    self->selected = coir_weak_to(item);
    if (!coir_is_a(self, &coir_pages_type))
      coir_widget_announce(widget, COIR_ON_EVENT, is_click ? COIR_ITEM_CHOSEN : COIR_ITEM_PRESSED);
  }
  coir_release(self);
}

void coir_list_refit(coir_scroller *scroller) {
  coir_widget_share_with_children((coir_widget *)scroller->panel);
  coir_list_request((coir_list *)scroller);
}

void coir_list_settle(coir_scroller *scroller) {
  coir_list *self = (coir_list *)scroller;
  bool has_goal = is_bound_for_goal(self);
  if (coir_list_measure(self) && has_goal) follow_goal(self);
}

void coir_list_arrange(coir_widget *widget) {
  coir_list_settle((coir_scroller *)widget);
  coir_scroll_view_place_bars(widget);
}

static const coir_scroller_kind kind = {.refit = coir_list_refit,
                                        .settle = coir_list_settle,
                                        .widen = coir_list_widen,
                                        .aim = coir_list_aim,
                                        .tell = coir_scroll_view_tell,
                                        .step = coir_scroll_view_fade};

static bool init(coir_widget *widget) {
  enum { CENTRE_VERTICAL = 5 };
  coir_list *self = (coir_list *)widget;
  scroller_of(self)->kind = &kind;
  self->style = (coir_list_style){.glide_seconds = 1, .gravity = CENTRE_VERTICAL, .magnet_passes_ends = true};
  self->axis = 1;
  return true;
}

static bool copy(coir_widget *widget, coir_widget *model_widget) {
  coir_list *self = (coir_list *)widget, *model = (coir_list *)model_widget;
  self->style = model->style;
  self->axis = model->axis;
  if (!coir_node_assign(&widget->node, &self->model, model->model) || !coir_list_copy_items(self, model)) return false;
  coir_widget *selected =
      coir_list_item(self, coir_list_index(model, coir_weak_peek(coir_runtime_of(self), model->selected)));
  if (selected) self->selected = coir_weak_to(selected);
  return true;
}

static void visit(void *object, coir_visitor *visitor, void *context) {
  coir_visit(visitor, context, ((coir_list *)object)->model, "item model");
}

static const coir_widget_behaviour behaviour = {
    .node = {COIR_WIDGET_NODE_HOOKS}, .init = init, .copy = copy, .arrange = coir_list_arrange, .intercept = intercept};

const coir_type coir_list_type = {.name = "ccui.ListView",
                                  .base = &coir_scroll_view_type,
                                  .size = sizeof(coir_list) - sizeof(coir_scroll_view),
                                  .behaviour = &behaviour,
                                  .visit = visit};
