// A list's panel. Its rows are an index of the widgets among its children, which holds none of them and follows every
// change to the tree. Measuring begins at the first row that has changed. Each row is placed by its own `arrange` hook,
// and waits for that for as long as nothing needs its place, so reading one row's position places no other.
#include "scroller.h"

#include <stdlib.h>

typedef struct node_array {
  coir_node **nodes;
  uint32_t count, capacity;
} node_array;

typedef struct list_panel {
  coir_layout layout;
  coir_row *slots; // the rows, with room before them and after
  uint32_t first, count, capacity;
  uint32_t measured;  // so many rows at the front have not changed since
  uint32_t insert_at; // the index for the next item + 1, or 0 for the end
  uint32_t waiting_count;
  uint32_t first_idle, idle_end; // the rows that do not wait to be placed lie among these
  node_array others;             // the children that are no items, as of the last placing
  node_array in_view;
  bool is_measured, is_measuring, was_emptied;
  bool is_placed;      // each row is in its place, or waits to go there
  bool trusts_lengths; // all the rows have been measured since one last came, went or changed size
} list_panel;

static list_panel *panel_of(const coir_list *list) { return (list_panel *)list->view.scroller.panel; }
static coir_node *node_of(list_panel *self) { return &self->layout.widget.node; }
static coir_row *row_at(const list_panel *self, uint32_t index) { return &self->slots[self->first + index]; }

// NULL if a script has taken the panel out.
static coir_list *list_of(list_panel *self) {
  coir_node *parent = node_of(self)->parent;
  return parent && coir_is_a(parent, &coir_list_type) && panel_of((coir_list *)parent) == self ? (coir_list *)parent
                                                                                               : NULL;
}

static int index_of(const list_panel *self, const coir_widget *item) {
  uint32_t index = item ? item->row - self->first : self->count;
  return index < self->count && row_at(self, index)->item == item ? (int)index : -1;
}

int coir_list_count(const coir_list *list) { return (int)panel_of(list)->count; }
int coir_list_index(const coir_list *list, const coir_widget *item) { return index_of(panel_of(list), item); }
const coir_row *coir_list_row(const coir_list *list, int index) { return row_at(panel_of(list), (uint32_t)index); }

coir_widget *coir_list_item(const coir_list *list, int index) {
  return index >= 0 && index < coir_list_count(list) ? coir_list_row(list, index)->item : NULL;
}

static double point_of(const coir_row *row, double share) { return row->start + row->length * share; }

int coir_list_row_near(const coir_list *list, double along, double share) {
  int low = 0, high = coir_list_count(list) - 1;
  while (low < high) {
    int middle = low + (high - low) / 2;
    const coir_row *row = coir_list_row(list, middle);
    if (along <= (point_of(row, share) + point_of(row + 1, share)) / 2)
      high = middle;
    else
      low = middle + 1;
  }
  return high;
}

// Keeping the index

static void unplace(list_panel *self) {
  self->is_placed = false;
  coir_node_request_layout(node_of(self));
}

static void note_change(list_panel *self, uint32_t index) {
  if (index < self->measured) self->measured = index;
  self->is_measured = self->trusts_lengths = false;
  unplace(self);
  if (list_of(self)) coir_node_request_layout(node_of(self)->parent);
}

void coir_list_request(coir_list *list) {
  list_panel *self = panel_of(list);
  for (uint32_t i = 0; i < self->count; i++) row_at(self, i)->is_resized = true;
  note_change(self, 0);
  self->trusts_lengths = true;
}

static void set_waiting(list_panel *self, coir_widget *item, bool waits) {
  self->waiting_count += waits - item->awaits_place;
  item->awaits_place = waits;
  if (waits) coir_node_request_layout(&item->node);
}

static void move_rows(list_panel *self, uint32_t to, uint32_t from, uint32_t count) {
  memmove(self->slots + to, self->slots + from, count * sizeof(coir_row));
  for (uint32_t slot = to; slot < to + count; slot++) self->slots[slot].item->row = slot;
}

static bool make_room(list_panel *self) {
  if (self->first > 0 && self->first + self->count < self->capacity) return true;
  if (!coir_reserve(coir_runtime_of(self), (void *)&self->slots, &self->capacity, (size_t)self->count * 3 / 2 + 8,
                    sizeof(coir_row)))
    return false;
  uint32_t first = (self->capacity - self->count) / 2;
  move_rows(self, first, self->first, self->count);
  self->first = first;
  return true;
}

static void size_page(const coir_list *list, coir_widget *item) {
  if (list && coir_is_a(list, &coir_pages_type))
    coir_node_set_pair(&item->node, COIR_WIDTH, coir_view_side(&list->view.scroller, 0),
                       coir_view_side(&list->view.scroller, 1));
}

// These two move the shorter side.
static void add_row(list_panel *self, coir_widget *item) {
  uint32_t index = self->insert_at && self->insert_at <= self->count ? self->insert_at - 1 : self->count;
  self->insert_at = 0;
  if (!make_room(self)) return;
  if (index < self->count / 2) {
    move_rows(self, self->first - 1, self->first, index);
    self->first--;
  } else {
    move_rows(self, self->first + index + 1, self->first + index, self->count - index);
  }
  self->count++;
  item->row = self->first + index;
  *row_at(self, index) = (coir_row){.item = item, .is_new = true, .is_resized = true};
  if (self->idle_end > index) self->idle_end++;
  note_change(self, index);
  item->awaits_place = false;
  set_waiting(self, item, true);
  size_page(list_of(self), item);
  // Children leave in their order, so clearing a list takes the rows from an end.
  if (item->node.z_order != (int)index) coir_node_set_z_order(&item->node, (int)index);
}

// When the page that shows goes, the next takes its place.
static void pass_page_on(list_panel *self, const coir_list *list, uint32_t index) {
  coir_rect window = coir_scroller_window(&list->view.scroller);
  double offset = list->axis ? node_of(self)->values[COIR_HEIGHT] - window.y - window.height : window.x;
  coir_row *row = row_at(self, index);
  if (index + 1 < self->count && !row->is_new && fabs(row->start - offset) < row->length / 2) row[1].start = row->start;
}

static void remove_row(list_panel *self, uint32_t index) {
  coir_list *list = list_of(self);
  if (list && list->selected.serial == row_at(self, index)->item->node.object.serial) list->selected = (coir_weak){0};
  if (list && coir_is_a(list, &coir_pages_type)) pass_page_on(self, list, index);
  set_waiting(self, row_at(self, index)->item, false);
  if (self->first_idle > index) self->first_idle--;
  if (index < --self->count / 2) {
    move_rows(self, self->first + 1, self->first, index);
    self->first++;
  } else {
    move_rows(self, self->first + index, self->first + index + 1, self->count - index);
  }
  self->was_emptied |= self->count == 0;
  note_change(self, index);
}

static void child_changed(coir_widget *widget, coir_node *child, coir_child_change change) {
  list_panel *self = (list_panel *)widget;
  if (child->flags & COIR_NODE_INTERNAL) return;
  coir_widget *item = coir_as_widget(child);
  int index = index_of(self, item);
  if (change == COIR_CHILD_ADDED && item) {
    add_row(self, item);
  } else if (change == COIR_CHILD_LEAVING && index >= 0) {
    remove_row(self, (uint32_t)index);
  } else if (change == COIR_CHILD_RESIZED && index >= 0) {
    row_at(self, (uint32_t)index)->is_resized = true;
    note_change(self, (uint32_t)index);
  } else if (change == COIR_CHILD_ADDED || change == COIR_CHILD_LEAVING) {
    unplace(self);
  }
}

bool coir_list_insert(coir_list *list, coir_widget *item, int index) {
  list_panel *self = panel_of(list);
  if (!make_room(self)) return false;
  index = index < 0 ? 0 : index > (int)self->count ? (int)self->count : index;
  coir_pin(self);
  self->insert_at = (uint32_t)index + 1;
  bool is_added = coir_node_add_child_as(node_of(self), &item->node, index, item->node.tag, NULL);
  self->insert_at = 0;
  coir_unpin(self);
  return is_added;
}

// Measuring

static void measure_row(const coir_list *list, coir_row *row) {
  size_page(list, row->item);
  set_waiting(panel_of(list), row->item, false); // it cannot be placed yet
  coir_rect box = coir_node_bounding_box(&row->item->node);
  set_waiting(panel_of(list), row->item, true);
  row->length = list->axis ? box.height : box.width;
  row->is_resized = row->is_new = false;
}

// Gives how far the first row in view has moved, so that the view can move with it. One at its start stays there.
static double measure_rows(coir_list *list, double offset) {
  list_panel *self = panel_of(list);
  const coir_list_style *style = &list->style;
  const coir_row *last = self->measured ? row_at(self, self->measured - 1) : NULL;
  double start = last ? point_of(last, 1) + style->gap : list->axis ? style->padding.top : style->padding.left;
  double shift = 0;
  bool is_anchored = offset <= 0 || (last && point_of(last, 1) > offset + 1e-6);
  for (uint32_t i = self->measured; i < self->count; i++) {
    coir_row *row = row_at(self, i);
    if (!is_anchored && !row->is_new && point_of(row, 1) > offset + 1e-6) {
      shift = start - row->start;
      is_anchored = true;
    }
    if (row->is_resized) measure_row(list, row);
    row->start = start;
    start += row->length + style->gap;
  }
  self->measured = self->count;
  return shift;
}

bool coir_list_measure(coir_list *list) {
  list_panel *self = panel_of(list);
  if (self->is_measured || self->is_measuring) return false;
  self->is_measuring = true;
  coir_offset shift = {0};
  double offset = coir_scroller_advance(&list->view.scroller).along[list->axis], length = 0;
  double moved = measure_rows(list, offset);
  shift.along[list->axis] = self->was_emptied ? -offset : moved;
  if (self->count)
    length = point_of(row_at(self, self->count - 1), 1) +
             (list->axis ? list->style.padding.bottom : list->style.padding.right);
  self->is_measured = true;
  self->was_emptied = false;
  coir_scroll_view_fit_panel(&list->view, list->axis ? (coir_size){0, length} : (coir_size){length, 0}, shift);
  self->is_measuring = false;
  unplace(self);
  return true;
}

// Placing

static bool append(list_panel *self, node_array *array, coir_node *node) {
  if (array->count == array->capacity &&
      !coir_reserve(coir_runtime_of(self), (void *)&array->nodes, &array->capacity, array->count + 1, sizeof(void *)))
    return false;
  array->nodes[array->count++] = node;
  return true;
}

// Says whether it is as long as it was measured to be.
static bool place_row(list_panel *self, const coir_list *list, uint32_t index) {
  // By axis and ccui.ListViewGravity: where an item lies across the list, from the left or from the bottom.
  static const double ACROSS[2][COIR_LIST_GRAVITIES] = {{1, 1, 1, 1, 0, 0.5}, {0, 1, 0.5, 0, 0, 0}};
  const coir_margin *padding = &list->style.padding;
  coir_size size = coir_widget_size(&self->layout.widget);
  double share = ACROSS[list->axis][list->style.gravity];
  double across = list->axis ? padding->left + (size.width - padding->left - padding->right) * share
                             : padding->bottom + (size.height - padding->bottom - padding->top) * share;
  const coir_row *row = row_at(self, index);
  coir_node *item = &row->item->node;
  if (item->z_order != (int)index) coir_node_set_z_order(item, (int)index);
  coir_rect box =
      list->axis ? coir_node_place_box(item, (coir_point){share, 1}, (coir_point){across, size.height - row->start})
                 : coir_node_place_box(item, (coir_point){0, share}, (coir_point){row->start, across});
  return fabs((list->axis ? box.height : box.width) - row->length) < 1e-6;
}

static void note_idle(list_panel *self, uint32_t index) {
  set_waiting(self, row_at(self, index)->item, false);
  if (!self->idle_end || index < self->first_idle) self->first_idle = index;
  if (index >= self->idle_end) self->idle_end = index + 1;
}

// A row that is asked for its size while the list has yet to be measured stays where it is, and is asked again later.
// Nothing tells of a change of scale, so as in cocos2d-x that counts from the list's next change.
void coir_list_arrange_item(coir_widget *item) {
  list_panel *self = (list_panel *)item->node.parent;
  if (!self || !coir_is_a(self, &coir_list_panel_type) || index_of(self, item) < 0) {
    item->awaits_place = false; // it has outlived its list
    coir_widget_arrange_contents(item);
    return;
  }
  coir_list *list = list_of(self);
  bool is_wanted = list && self->is_placed;
  coir_widget_arrange_contents(item);
  if (is_wanted) coir_node_arrange(node_of(self));
  uint32_t index = item->row - self->first;
  note_idle(self, index);
  if (!is_wanted || place_row(self, list, index) || self->trusts_lengths) return;
  coir_list_request(list);
  coir_node_arrange(node_of(self));
}

void coir_scroller_place_contents(coir_scroller *view) {
  const list_panel *self = (list_panel *)view->panel;
  coir_node_arrange(view->panel);
  if (!coir_is_a(view, &coir_list_type)) return;
  // A row that turns out to have another length has those before it wait again.
  for (int pass = 0; pass < 2 && self->waiting_count > 0; pass++)
    for (uint32_t i = 0; i < self->count; i++) coir_node_arrange(&row_at(self, i)->item->node);
}

static void arrange(coir_widget *widget) {
  list_panel *self = (list_panel *)widget;
  coir_list *list = list_of(self);
  if (!list || self->is_measuring) return;
  coir_list_settle(&list->view.scroller);
  if (self->is_placed) return;
  self->is_placed = true;
  for (uint32_t i = self->first_idle; i < self->idle_end && i < self->count; i++)
    set_waiting(self, row_at(self, i)->item, true);
  self->first_idle = self->idle_end = 0;
  self->others.count = 0;
  size_t count = coir_node_child_count(&widget->node);
  for (size_t i = 0; i < count && self->others.count + self->count < count; i++) {
    coir_node *child = coir_node_children(&widget->node)[i];
    if (!coir_as_widget(child)) append(self, &self->others, child);
  }
}

static void fit(coir_widget *widget) { unplace((list_panel *)widget); }

// Placing puts the model's children in the order of its items.
bool coir_list_copy_items(coir_list *copy, coir_list *model) {
  unplace(panel_of(model));
  coir_scroller_place_contents(&model->view.scroller);
  note_change(panel_of(copy), 0);
  return coir_node_copy(node_of(panel_of(copy)), node_of(panel_of(model)));
}

// Drawing

static int compare_places(const void *left, const void *right) {
  uint32_t a = (*(coir_node *const *)left)->place, b = (*(coir_node *const *)right)->place;
  return (a > b) - (a < b);
}

// A row may draw outside its box, so those within a view's length on either side count too.
static coir_node *const *in_view(coir_node *node, size_t *count) {
  list_panel *self = (list_panel *)node;
  const coir_list *list = list_of(self);
  if (!list || !list->view.scroller.layout.settings.clips || !self->is_placed || !self->count ||
      self->others.count + self->count != coir_node_child_count(node))
    return NULL;
  coir_rect window = coir_scroller_window(&list->view.scroller);
  double length = list->axis ? window.height : window.width;
  double start = list->axis ? node->values[COIR_HEIGHT] - window.y - length : window.x;
  int last = coir_list_row_near(list, start + 2 * length, 0);
  node_array *shown = &self->in_view;
  shown->count = 0;
  for (int i = coir_list_row_near(list, start - length, 1); i <= last; i++)
    if (!append(self, shown, &coir_list_row(list, i)->item->node)) return NULL;
  for (uint32_t i = 0; i < self->others.count; i++)
    if (!append(self, shown, self->others.nodes[i])) return NULL;
  if (!shown->count) return NULL;
  coir_node_children(node); // gives them their places
  qsort((void *)shown->nodes, shown->count, sizeof(void *), compare_places);
  *count = shown->count;
  return shown->nodes;
}

static void destroy(void *object) {
  list_panel *self = object;
  coir_runtime *runtime = coir_runtime_of(self);
  coir_free(runtime, self->slots, self->capacity * sizeof(coir_row));
  coir_free(runtime, (void *)self->others.nodes, self->others.capacity * sizeof(void *));
  coir_free(runtime, (void *)self->in_view.nodes, self->in_view.capacity * sizeof(void *));
}

static const coir_widget_behaviour behaviour = {.node = {COIR_WIDGET_NODE_HOOKS, .in_view = in_view},
                                                .fit = fit,
                                                .child_changed = child_changed,
                                                .arrange = arrange};

const coir_type coir_list_panel_type = {.name = "ccui.ListPanel",
                                        .base = &coir_layout_type,
                                        .size = sizeof(list_panel) - sizeof(coir_layout),
                                        .behaviour = &behaviour,
                                        .destroy = destroy};
