// What a menu holds: items that show a label, one of three images, or one of several other items.
#include "widget.h"

#include "coir/action_kinds.h"
#include "coir/menu.h"

#define ZOOM 1.2
#define ZOOM_SECONDS 0.1

static bool is_kind(const coir_menu_item *self, const coir_type *type) { return coir_is_a(self, type); }

static void *child_at(const coir_menu_item *self, coir_weak child) {
  coir_node *node = child.id ? coir_weak_peek(coir_runtime_of(self), child) : NULL;
  return node && node->parent == &self->node ? node : NULL;
}

static bool adopt(coir_menu_item *self, coir_node *node) {
  return node->parent == &self->node || coir_node_add_child(&self->node, node);
}

static void take_size_of(coir_menu_item *self, const coir_node *node) {
  coir_node_set_pair(&self->node, COIR_WIDTH, coir_node_get(node, COIR_WIDTH), coir_node_get(node, COIR_HEIGHT));
}

coir_node *coir_menu_item_create_as(coir_runtime *runtime, const coir_type *type) {
  coir_node *node = coir_node_create_as(runtime, type);
  if (!node) return NULL;
  ((coir_menu_item *)node)->disabled_color = (coir_color){126, 126, 126, 255};
  coir_node_set_pair(node, COIR_ANCHOR_X, 0.5, 0.5);
  coir_node_set_option(node, (coir_node_option)(COIR_CASCADE_COLOR | COIR_CASCADE_OPACITY), true);
  return node;
}

// Parts

coir_node *coir_menu_item_part(const coir_menu_item *self, coir_item_part part) {
  return child_at(self, self->parts[part]);
}

void coir_menu_item_fit(coir_menu_item *self) {
  const coir_node *shown = coir_menu_item_part(self, COIR_ITEM_NORMAL);
  if (shown) take_size_of(self, shown);
}

// Handlers run as each enters or leaves, and may set yet another.
static bool replace_part(coir_menu_item *self, coir_item_part part, coir_node *node) {
  if (node && !adopt(self, node)) return false;
  if (node) coir_node_set_pair(node, COIR_ANCHOR_X, 0, 0);
  coir_node *old = coir_menu_item_part(self, part);
  self->parts[part] = node ? coir_weak_to(node) : (coir_weak){0};
  self->is_dimmed = false;
  if (old && old != node) coir_node_remove_child(&self->node, old, true);
  return true;
}

bool coir_menu_item_set_part(coir_menu_item *self, coir_item_part part, coir_node *node) {
  coir_pin(self);
  if (node) coir_pin(node);
  bool is_set = node == coir_menu_item_part(self, part) || replace_part(self, part, node);
  if (is_set && part == COIR_ITEM_NORMAL) coir_menu_item_fit(self);
  is_set = is_set && coir_menu_item_show(self);
  if (node) coir_unpin(node);
  coir_unpin(self);
  return is_set;
}

// Looks

static void show_images(const coir_menu_item *self) {
  coir_node *images[COIR_ITEM_PARTS];
  for (coir_item_part part = 0; part < COIR_ITEM_PARTS; part++) images[part] = coir_menu_item_part(self, part);
  const coir_node *shown = images[self->is_disabled ? COIR_ITEM_DISABLED : self->is_selected ? COIR_ITEM_SELECTED : 0];
  if (!shown) shown = images[COIR_ITEM_NORMAL];
  for (coir_item_part part = 0; part < COIR_ITEM_PARTS; part++)
    if (images[part]) coir_node_set_option(images[part], COIR_VISIBLE, images[part] == shown);
}

static void show_label(coir_menu_item *self) {
  coir_node *label = coir_menu_item_part(self, COIR_ITEM_NORMAL);
  if (!label || !(self->is_disabled || self->is_dimmed)) return;
  coir_node_catch_up(label);
  if (!self->is_dimmed) self->own_color = (coir_color){label->channels[0], label->channels[1], label->channels[2], 255};
  self->is_dimmed = self->is_disabled;
  coir_color color = self->is_dimmed ? self->disabled_color : self->own_color;
  coir_node_set_pair(label, COIR_RED, color.r, color.g);
  coir_node_set(label, COIR_BLUE, color.b);
}

static bool show(coir_menu_item *self, int depth);

// NULL unless it is running.
static coir_action *zoom_of(const coir_menu_item *self) {
  coir_action *action = self->node.runs ? coir_weak_peek(coir_runtime_of(self), self->zooming) : NULL;
  return action && coir_action_target(action) == &self->node ? action : NULL;
}

static bool zoom(coir_menu_item *self, double factor) {
  coir_node *node = &self->node;
  coir_action *action = zoom_of(self);
  if (!action && !self->is_selected)
    self->resting_scale = (coir_point){coir_node_get(node, COIR_SCALE_X), coir_node_get(node, COIR_SCALE_Y)};
  if (action) coir_action_stop(action);
  action = coir_tween_create(coir_runtime_of(self), &coir_scale_to_type, ZOOM_SECONDS,
                             (double[]){self->resting_scale.x * factor, self->resting_scale.y * factor});
  if (action) self->zooming = coir_weak_to(action);
  return action && coir_node_run_action(node, action);
}

// A label that is disabled cannot be selected.
static bool note_selected(coir_menu_item *self, bool selected) {
  if (is_kind(self, &coir_label_item_type)) {
    if (selected ? self->is_disabled : !self->is_selected) return true;
    if (!zoom(self, selected ? ZOOM : 1)) return false;
  }
  self->is_selected = selected;
  return true;
}

static bool show_choices(const coir_menu_item *self, int depth) {
  if (depth > COIR_MAX_CLONE_DEPTH)
    return coir_fail(coir_runtime_of(self), "toggles are nested more than %d deep", COIR_MAX_CLONE_DEPTH);
  for (uint32_t i = 0; i < self->choice_count; i++) {
    coir_menu_item *choice = coir_toggle_choice(self, i);
    if (!choice) continue;
    bool is_selected = i == self->chosen && self->is_selected;
    coir_node_set_option(&choice->node, COIR_VISIBLE, i == self->chosen);
    if (choice->is_disabled == self->is_disabled && choice->is_selected == is_selected) continue;
    choice->is_disabled = self->is_disabled;
    if ((choice->is_selected != is_selected && !note_selected(choice, is_selected)) || !show(choice, depth + 1))
      return false;
  }
  return true;
}

static bool show(coir_menu_item *self, int depth) {
  if (self->choice_count) return show_choices(self, depth);
  if (is_kind(self, &coir_sprite_item_type))
    show_images(self);
  else
    show_label(self);
  return true;
}

bool coir_menu_item_show(coir_menu_item *self) { return show(self, 0); }

bool coir_menu_item_set_enabled(coir_menu_item *self, bool enabled) {
  self->is_disabled = !enabled;
  return show(self, 0);
}

bool coir_menu_item_set_selected(coir_menu_item *self, bool selected) {
  return note_selected(self, selected) && show(self, 0);
}

bool coir_menu_item_respond(coir_menu_item *self) {
  if (self->choice_count) return self->is_disabled || coir_toggle_choose(self, (self->chosen + 1) % self->choice_count);
  coir_action *zooming = zoom_of(self);
  if (!zooming) return true;
  coir_action_stop(zooming);
  coir_node_set_pair(&self->node, COIR_SCALE_X, self->resting_scale.x, self->resting_scale.y);
  return true;
}

// Toggles

static bool reserve_choices(coir_menu_item *self, size_t count) {
  return coir_reserve(coir_runtime_of(self), (void *)&self->choices, &self->choice_capacity, count, sizeof(coir_weak));
}

coir_menu_item *coir_toggle_choice(const coir_menu_item *self, uint32_t index) {
  return index < self->choice_count ? child_at(self, self->choices[index]) : NULL;
}

bool coir_toggle_choose(coir_menu_item *self, uint32_t index) {
  coir_menu_item *shown = coir_toggle_choice(self, index);
  self->chosen = index;
  if (shown) {
    take_size_of(self, &shown->node);
    coir_node_set_pair(&shown->node, COIR_X, self->node.values[COIR_WIDTH] / 2, self->node.values[COIR_HEIGHT] / 2);
  }
  return show(self, 0);
}

bool coir_toggle_add(coir_menu_item *self, coir_menu_item *choice) {
  coir_weak added = coir_weak_to(choice);
  coir_pin(self);
  bool is_added = adopt(self, &choice->node) && reserve_choices(self, (size_t)self->choice_count + 1);
  if (is_added) self->choices[self->choice_count++] = added;
  is_added = is_added && coir_toggle_choose(self, self->chosen);
  coir_unpin(self);
  return is_added;
}

void coir_toggle_clear(coir_menu_item *self) {
  coir_pin(self);
  for (uint32_t left = self->choice_count; left > 0 && self->choice_count > 0; left--) {
    coir_node *choice = child_at(self, self->choices[--self->choice_count]);
    self->chosen = 0;
    if (choice) coir_node_remove_child(&self->node, choice, true);
  }
  coir_unpin(self);
}

// Copies

static bool copy(coir_node *node, coir_node *model_node) {
  coir_menu_item *self = (coir_menu_item *)node;
  const coir_menu_item *model = (coir_menu_item *)model_node;
  if (model->choice_count && !reserve_choices(self, model->choice_count)) return false;
  for (; self->choice_count < model->choice_count; self->choice_count++)
    self->choices[self->choice_count] = model->choices[self->choice_count];
  memcpy(self->parts, model->parts, sizeof self->parts);
  coir_assign(self, (void *)&self->handler, model->handler);
  self->chosen = model->chosen;
  self->is_disabled = model->is_disabled;
  self->is_selected = model->is_selected;
  self->is_dimmed = model->is_dimmed;
  self->disabled_color = model->disabled_color;
  self->own_color = model->own_color;
  self->resting_scale = model->resting_scale;
  return true;
}

static void redirect(coir_weak *references, uint32_t count, const coir_node *from, const coir_node *to) {
  for (uint32_t i = 0; i < count; i++)
    if (references[i].serial == from->object.serial) references[i] = coir_weak_to(to);
}

bool coir_menu_item_finish_copy(coir_node *node, coir_node *model) {
  coir_menu_item *self = (coir_menu_item *)node;
  size_t paired = 0;
  for (size_t i = 0; i < coir_node_child_count(model) && paired < coir_node_child_count(node); i++) {
    const coir_node *from = coir_node_children(model)[i], *to = coir_node_children(node)[paired];
    if (coir_type_of(from) != coir_type_of(to)) continue; // it could not be copied
    redirect(self->parts, COIR_ITEM_PARTS, from, to);
    redirect(self->choices, self->choice_count, from, to);
    paired++;
  }
  return !self->is_selected || coir_menu_item_set_selected(self, false);
}

static void visit(void *object, coir_visitor *visitor, void *context) {
  coir_visit(visitor, context, ((coir_menu_item *)object)->handler, "callback");
}

static void destroy(void *object) {
  coir_menu_item *self = object;
  coir_free(coir_runtime_of(self), self->choices, self->choice_capacity * sizeof(coir_weak));
}

const coir_type coir_menu_item_type = {.name = "cc.MenuItem",
                                       .base = &coir_node_type,
                                       .size = sizeof(coir_menu_item) - sizeof(coir_node),
                                       .behaviour = &(const coir_node_behaviour){.copy = copy},
                                       .visit = visit,
                                       .destroy = destroy};
const coir_type coir_label_item_type = {.name = "cc.MenuItemLabel", .base = &coir_menu_item_type};
const coir_type coir_sprite_item_type = {.name = "cc.MenuItemSprite", .base = &coir_menu_item_type};
const coir_type coir_image_item_type = {.name = "cc.MenuItemImage", .base = &coir_sprite_item_type};
const coir_type coir_toggle_item_type = {.name = "cc.MenuItemToggle", .base = &coir_menu_item_type};
