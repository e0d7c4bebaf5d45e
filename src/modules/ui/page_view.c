// ccui.PageView: a list that turns one page at a time, and its dots.
#include "scroller.h"

#include "coir/sprite.h"

#define FLICK_SPEED 500 // points a second

static const coir_point MIDDLE = {0.5, 0.5};

int coir_pages_current(coir_pages *self) { return coir_list_nearest_in_view(&self->list, MIDDLE, MIDDLE); }

// Turning

// A flick goes on to the next page that way, however fast it is.
static bool aim(coir_scroller *scroller, coir_throw *thrown) {
  coir_list *list = (coir_list *)scroller;
  if (thrown->is_wheel || !coir_list_count(list)) return coir_list_aim(scroller, thrown);
  double at = coir_scroller_offset(scroller).along[list->axis], speed = thrown->velocity.along[list->axis];
  int page = coir_pages_current((coir_pages *)list), next = page + (speed > 0 ? 1 : -1);
  bool is_leaving = (at - coir_list_offset_of(list, page, 0.5)) * speed >= 0;
  if (fabs(speed) >= FLICK_SPEED && is_leaving && coir_list_item(list, next)) page = next;
  thrown->to.along[list->axis] = coir_list_set_goal(list, page, 0.5, 0.5);
  thrown->seconds = list->style.glide_seconds;
  return true;
}

// A turn is over when its glide ends or is cut short. Another then begins, from the page that shows.
static void end_turn(coir_pages *self, bool begins_another) {
  const coir_widget *page = coir_list_item(&self->list, coir_pages_current(self));
  bool has_turned = page && self->turning_from.id && self->turning_from.serial != page->node.object.serial;
  self->turning_from = page && begins_another ? coir_weak_to(page) : (coir_weak){0};
  if (has_turned) coir_widget_announce((coir_widget *)self, COIR_ON_EVENT, 0);
}

static void interrupt(coir_scroller *scroller) { end_turn((coir_pages *)scroller, true); }

// A jump is no turn.
static void tell(coir_scroller *scroller, coir_scroll_event event) {
  coir_pages *self = (coir_pages *)scroller;
  bool is_still = !scroller->is_gliding && !coir_scroller_is_held(scroller);
  if (event == COIR_PANEL_MOVED && is_still) self->turning_from = (coir_weak){0};
  coir_scroll_view_tell(scroller, event);
  if (event == COIR_GLIDE_ENDED || (event == COIR_DRAG_ENDED && is_still))
    end_turn(self, scroller->is_gliding || coir_scroller_is_held(scroller));
}

// Dots

static coir_node *create_dot(const coir_pages *self) {
  coir_runtime *runtime = coir_runtime_of(self);
  if (!self->dot_picture) return coir_disc_create(runtime, &coir_sprite_type);
  return coir_is_a(self->dot_picture, &coir_frame_type) ? coir_sprite_create_with_frame(self->dot_picture)
                                                        : coir_sprite_create(runtime, self->dot_picture);
}

static void paint_dot(const coir_pages *self, coir_node *dot, bool is_current) {
  const coir_dot_style *style = &self->dot_style;
  coir_node_set_color(dot, is_current ? style->current_color : style->color,
                      is_current ? style->current_opacity : style->opacity);
}

// The row is centred on its node along the list, and lies above it or to its right.
static coir_node *create_dots(const coir_pages *self, int count) {
  const coir_dot_style *style = &self->dot_style;
  coir_node *dots = coir_node_create(coir_runtime_of(self));
  if (!dots) return NULL;
  coir_node_set_option(dots, COIR_CASCADE_COLOR | COIR_CASCADE_OPACITY, true);
  for (int i = 0; i < count; i++) {
    coir_node *dot = create_dot(self);
    if (!dot || !coir_node_add_child(dots, dot)) return NULL;
    if (!self->dot_picture) coir_node_set_pair(dot, COIR_WIDTH, 32, 32);
    int axis = self->list.axis;
    double along = (i - (count - 1) / 2.0) * (dot->values[COIR_WIDTH + axis] + style->gap);
    double across = dot->values[COIR_HEIGHT - axis] / 2;
    coir_node_set_pair(dot, COIR_X, axis ? across : along, axis ? -along : across);
    coir_node_set_pair(dot, COIR_SCALE_X, style->scale, style->scale);
    paint_dot(self, dot, false);
  }
  return dots;
}

static void arrange(coir_widget *widget) {
  coir_pages *self = (coir_pages *)widget;
  coir_list_arrange(widget);
  int count = self->dot_style.is_enabled ? coir_list_count(&self->list) : 0;
  coir_node *dots = coir_widget_internal(widget, self->dots);
  if (dots) coir_node_set_option(dots, COIR_VISIBLE, count > 0);
  if (!count) return;
  if (!dots || self->marked < 0 || self->marked >= count || coir_node_child_count(dots) != (size_t)count) {
    self->marked = -1;
    if (!coir_widget_set_internal(widget, &self->dots, dots = create_dots(self, count), COIR_DOTS_Z)) return;
  } else {
    paint_dot(self, coir_node_children(dots)[self->marked], false);
  }
  self->marked = coir_pages_current(self);
  paint_dot(self, coir_node_children(dots)[self->marked], true);
  coir_size size = coir_widget_size(widget);
  coir_node_set_pair(dots, COIR_X, size.width * self->dot_style.place.x, size.height * self->dot_style.place.y);
}

// The type

static const coir_scroller_kind kind = {.refit = coir_list_refit,
                                        .settle = coir_list_settle,
                                        .widen = coir_list_widen,
                                        .aim = aim,
                                        .tell = tell,
                                        .interrupt = interrupt,
                                        .step = coir_scroll_view_fade};

static bool init(coir_widget *widget) {
  coir_pages *self = (coir_pages *)widget;
  self->list.view.scroller.kind = &kind;
  self->list.view.scroller.direction = COIR_SCROLL_HORIZONTAL;
  self->list.view.scroller.stop_share = 0.001;
  self->list.view.bar_style.is_enabled = false;
  self->list.style.magnet = COIR_MAGNET_CENTRE;
  self->list.axis = 0;
  self->dot_style = (coir_dot_style){false, 76, 255, {255, 255, 255, 255}, {100, 100, 255, 255}, 23, 1, {0.5, 0.1}};
  return true;
}

static bool copy(coir_widget *widget, coir_widget *model) {
  coir_pages *self = (coir_pages *)widget;
  self->dot_style = ((coir_pages *)model)->dot_style;
  coir_assign(self, (void *)&self->dot_picture, ((coir_pages *)model)->dot_picture);
  coir_scroll_view_restyle(&self->list.view);
  return true;
}

static void visit(void *object, coir_visitor *visitor, void *context) {
  coir_visit(visitor, context, ((coir_pages *)object)->dot_picture, "dot");
}

static const coir_widget_behaviour behaviour = {
    .node = {COIR_WIDGET_NODE_HOOKS}, .init = init, .copy = copy, .arrange = arrange};

const coir_type coir_pages_type = {.name = "ccui.PageView",
                                   .base = &coir_list_type,
                                   .size = sizeof(coir_pages) - sizeof(coir_list),
                                   .behaviour = &behaviour,
                                   .visit = visit};
