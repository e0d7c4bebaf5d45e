// Widgets that are sized or placed by a share of their parent's size.
#include "scroller.h"

// Below this many levels, a change of size goes on down as a layout, so that no tree is too deep for the stack.
enum { MAX_NESTING = 64 };

static bool takes_shares(const coir_widget *self) { return self->is_sized_by_share || self->is_placed_by_share; }

// A list's panel is as long as its items, so shares of it could grow without end.
coir_node *coir_shared_node(const coir_node *parent) {
  return parent->parent && coir_is_a(parent, &coir_list_panel_type) ? parent->parent : (coir_node *)parent;
}

coir_size coir_shared_size(const coir_node *parent) {
  const coir_node *node = coir_shared_node(parent);
  coir_node_catch_up(node);
  return (coir_size){node->values[COIR_WIDTH], node->values[COIR_HEIGHT]};
}

static coir_point share_of(double x, double y, coir_size whole) {
  return (coir_point){whole.width > 0 ? x / whole.width : 0, whole.height > 0 ? y / whole.height : 0};
}

// One that has been moved on stage keeps its new place, as a share.
static void note_position(coir_widget *self) {
  coir_node_catch_up(&self->node);
  const double *values = self->node.values;
  coir_size whole = self->shared_out;
  if (!self->is_placed_by_share || !coir_node_is_running(&self->node)) return;
  if (whole.width > 0 && values[COIR_X] != whole.width * self->position_share.x)
    self->position_share.x = values[COIR_X] / whole.width;
  if (whole.height > 0 && values[COIR_Y] != whole.height * self->position_share.y)
    self->position_share.y = values[COIR_Y] / whole.height;
}

void coir_widget_note_size(coir_widget *self) {
  if (self->is_sized_by_share && !self->nesting && self->node.parent && coir_node_is_running(&self->node))
    self->size_share = share_of(self->custom_size.width, self->custom_size.height, coir_shared_size(self->node.parent));
}

static void apply(coir_widget *self, coir_property first, coir_size whole) {
  coir_point share = first == COIR_X ? self->position_share : self->size_share;
  uint8_t nesting = self->nesting;
  if (!nesting) self->nesting = 1;
  if (first == COIR_X) self->shared_out = whole;
  coir_node_set_pair(&self->node, first, whole.width * share.x, whole.height * share.y);
  self->nesting = nesting;
}

void coir_widget_share_out(coir_widget *self, coir_size whole) {
  note_position(self);
  if (self->is_sized_by_share) apply(self, COIR_WIDTH, whole);
  if (self->is_placed_by_share) apply(self, COIR_X, whole);
}

void coir_widget_follow_parent(coir_widget *self) {
  coir_node *parent = takes_shares(self) ? coir_node_parent(&self->node) : NULL;
  if (!parent) return;
  if (coir_as_widget(parent)) ((coir_widget *)parent)->has_sharing_children = true;
  self->shared_out = (coir_size){0, 0};
  coir_widget_share_out(self, coir_shared_size(parent));
}

void coir_widget_share_with_children(coir_widget *self) {
  if (!self->has_sharing_children) return;
  if (self->nesting >= MAX_NESTING) {
    coir_node_request_layout(&self->node);
    return;
  }
  const double *whole = coir_shared_node(&self->node)->values;
  for (size_t i = 0; i < coir_node_child_count(&self->node); i++) {
    coir_widget *child = coir_as_widget(coir_node_children(&self->node)[i]);
    if (!child || !takes_shares(child)) continue;
    child->nesting = self->nesting + 1;
    coir_widget_share_out(child, (coir_size){whole[COIR_WIDTH], whole[COIR_HEIGHT]});
    child->nesting = 0;
  }
}

coir_point coir_widget_share(coir_widget *self, coir_property first) {
  const coir_node *node = &self->node, *parent = coir_node_is_running(node) ? coir_node_parent(node) : NULL;
  if (first != COIR_X && parent && !self->is_sized_by_share)
    self->size_share = share_of(self->custom_size.width, self->custom_size.height, coir_shared_size(parent));
  if (first == COIR_X && parent && !self->is_placed_by_share)
    self->position_share = share_of(coir_node_get(node, COIR_X), coir_node_get(node, COIR_Y), coir_shared_size(parent));
  note_position(self);
  return first == COIR_X ? self->position_share : self->size_share;
}

// A parent that is no widget tells nobody of its size, so that is read as the widget enters the stage.
bool coir_widget_set_by_share(coir_widget *self, coir_property first, bool by_share) {
  if (by_share && !coir_widget_watch_stage(self)) return false;
  coir_widget_share(self, first);
  *(first == COIR_X ? &self->is_placed_by_share : &self->is_sized_by_share) = by_share;
  coir_widget_follow_parent(self);
  return true;
}

void coir_widget_set_share(coir_widget *self, coir_property first, coir_point share) {
  const coir_node *parent = coir_node_parent(&self->node);
  bool by_share = first == COIR_X ? self->is_placed_by_share : self->is_sized_by_share;
  *(first == COIR_X ? &self->position_share : &self->size_share) = share;
  if (parent && (by_share || coir_node_is_running(&self->node))) apply(self, first, coir_shared_size(parent));
}
