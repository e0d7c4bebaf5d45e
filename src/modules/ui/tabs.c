// ccui.TabControl: pages, and a row or a column of headers that chooses one. Both are internal children.
#include "widget.h"

enum { PAGE_Z = -3, HEADER_Z, CHOSEN_HEADER_Z };

coir_node *coir_tabs_part(const coir_tabs *self, int index, coir_tab_part part) {
  return index >= 0 && (uint32_t)index < self->count
             ? coir_widget_internal(&self->widget, self->tabs[index].parts[part])
             : NULL;
}

int coir_tabs_index(const coir_tabs *self, const coir_node *header) {
  for (uint32_t i = 0; header && i < self->count; i++)
    if (self->tabs[i].parts[COIR_TAB_HEADER].serial == header->object.serial) return (int)i;
  return -1;
}

static void mark(const coir_tabs *self, int index) {
  coir_node *page = coir_tabs_part(self, index, COIR_TAB_PAGE), *header = coir_tabs_part(self, index, COIR_TAB_HEADER);
  bool is_chosen = index == self->chosen;
  double scale = is_chosen ? 1 + self->style.zoom : 1;
  if (page) coir_node_show(page, is_chosen);
  if (!header) return;
  coir_node_change_pair(header, COIR_SCALE_X, scale, scale);
  if (((coir_check_button *)header)->is_selected == is_chosen) return;
  ((coir_check_button *)header)->is_selected = is_chosen;
  coir_widget_show((coir_widget *)header);
}

static void place(const coir_tabs *self, int index) {
  // By dock: the middle of the header's side that meets the page.
  static const coir_point ANCHORS[COIR_DOCKS] = {{0.5, 0}, {1, 0.5}, {0.5, 1}, {0, 0.5}};
  const coir_tab_style *style = &self->style;
  bool is_row = style->dock == COIR_DOCK_TOP || style->dock == COIR_DOCK_BOTTOM;
  coir_size whole = coir_widget_size(&self->widget), each = style->header_size;
  coir_point anchor = ANCHORS[style->dock];
  coir_rect box = {style->dock == COIR_DOCK_LEFT ? each.width : 0, style->dock == COIR_DOCK_BOTTOM ? each.height : 0,
                   whole.width - (is_row ? 0 : each.width), whole.height - (is_row ? each.height : 0)};
  coir_node *page = coir_tabs_part(self, index, COIR_TAB_PAGE);
  if (page) coir_node_change_pair(page, COIR_X, box.x, box.y);
  if (page) coir_node_change_pair(page, COIR_WIDTH, box.width, box.height);
  coir_widget *header = (coir_widget *)coir_tabs_part(self, index, COIR_TAB_HEADER);
  if (header) {
    header->follows_content = !style->sizes_headers;
    header->custom_size = each;
    coir_widget_fit(header);
    coir_node_change_pair(&header->node, COIR_ANCHOR_X, anchor.x, anchor.y);
    coir_node_change_pair(&header->node, COIR_X,
                          is_row ? (index + 0.5) * each.width : box.x + (1 - anchor.x) * box.width,
                          is_row ? box.y + (1 - anchor.y) * box.height : whole.height - (index + 0.5) * each.height);
  }
  mark(self, index);
}

static void place_from(const coir_tabs *self, int first) {
  for (int index = first; index < (int)self->count; index++) place(self, index);
}

static void set_depth(const coir_tabs *self, int index) {
  coir_node *header = coir_tabs_part(self, index, COIR_TAB_HEADER);
  if (header) coir_node_set_z_order(header, index == self->chosen ? CHOSEN_HEADER_Z : HEADER_Z);
}

void coir_tabs_choose(coir_tabs *self, int index) {
  int old = self->chosen;
  self->chosen = index >= 0 && (uint32_t)index < self->count ? index : -1;
  if (old != self->chosen) {
    set_depth(self, old);
    set_depth(self, self->chosen);
    mark(self, old);
  }
  mark(self, self->chosen);
  coir_widget_announce(&self->widget, COIR_ON_EVENT, self->chosen);
}

// Handlers run as each part enters, and may add or remove other tabs.
bool coir_tabs_insert(coir_tabs *self, int index, coir_check_button *header, coir_layout *page) {
  coir_tab tab = {{coir_weak_to(header), coir_weak_to(page)}};
  coir_node *node = &self->widget.node;
  if (coir_node_parent(&header->widget.node)) return coir_fail(coir_runtime_of(self), "the header has a parent");
  if (!coir_node_add_internal_child(node, &page->widget.node, PAGE_Z)) return false;
  if (!coir_node_add_internal_child(node, &header->widget.node, HEADER_Z) ||
      !coir_reserve(coir_runtime_of(self), (void *)&self->tabs, &self->capacity, (size_t)self->count + 1, sizeof tab)) {
    coir_node_remove_internal_child(node, &header->widget.node, false);
    coir_node_remove_internal_child(node, &page->widget.node, false);
    return false;
  }
  if ((uint32_t)index > self->count) index = (int)self->count;
  memmove(self->tabs + index + 1, self->tabs + index, (self->count++ - (uint32_t)index) * sizeof tab);
  self->tabs[index] = tab;
  self->chosen += self->chosen >= index;
  place_from(self, index);
  if (self->count == 1) coir_tabs_choose(self, 0);
  return true;
}

void coir_tabs_remove(coir_tabs *self, int index) {
  coir_tab tab = self->tabs[index];
  memmove(self->tabs + index, self->tabs + index + 1, (--self->count - (uint32_t)index) * sizeof tab);
  self->chosen = self->chosen == index ? -1 : self->chosen - (self->chosen > index);
  place_from(self, index);
  for (int i = 0; i < 2; i++) {
    coir_node *part = coir_widget_internal(&self->widget, tab.parts[i]);
    if (part) coir_node_remove_internal_child(&self->widget.node, part, true);
  }
}

// The type

static void fit(coir_widget *widget) { place_from((coir_tabs *)widget, 0); }

static bool init(coir_widget *widget) {
  coir_tabs *self = (coir_tabs *)widget;
  self->style = (coir_tab_style){.header_size = {50, 20}, .zoom = 0.1, .sizes_headers = true};
  self->chosen = -1;
  widget->follows_content = false;
  coir_node_set_pair(&widget->node, COIR_WIDTH, 200, 200);
  return true;
}

// As in cocos2d-x, a copy has the settings and no tabs.
static bool copy(coir_widget *widget, coir_widget *model) {
  ((coir_tabs *)widget)->style = ((coir_tabs *)model)->style;
  return true;
}

static void destroy(void *object) {
  coir_tabs *self = object;
  coir_free(coir_runtime_of(self), self->tabs, self->capacity * sizeof(coir_tab));
}

static const coir_widget_behaviour behaviour = {
    .node = {COIR_WIDGET_NODE_HOOKS}, .init = init, .copy = copy, .fit = fit};

const coir_type coir_tabs_type = {.name = "ccui.TabControl",
                                  .base = &coir_widget_type,
                                  .size = sizeof(coir_tabs) - sizeof(coir_widget),
                                  .behaviour = &behaviour,
                                  .destroy = destroy};
