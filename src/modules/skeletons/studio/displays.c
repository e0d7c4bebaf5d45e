// What bones show. A picture from the data is drawn from there, and costs its bone nothing. Any other display is a
// node: a child of the bone's mount, where it stays on stage whether it is shown or not, so that a key runs no handler.
#include "armature.h"

#include "coir/particles.h"
#include "coir/sprite.h"

#include <string.h>

static const coir_type mount_type = {.name = "ccs.BoneMount", .base = &coir_node_type};
const coir_type coir_skin_type = {.name = "ccs.Skin", .base = &coir_sprite_type};

static uint32_t count_of(const coir_bone *self) {
  return self->mount ? self->displays.count : self->data ? self->data->display_count : 0;
}

static coir_node *node_at(const coir_bone *self, uint32_t index) {
  if (index >= self->displays.count || !self->displays.items[index].is_replaced) return NULL;
  coir_node *node = coir_weak_peek(coir_runtime_of(self), self->displays.items[index].node);
  return node && node->parent == self->mount ? node : NULL;
}

coir_node *coir_bone_shown_node(const coir_bone *self) { return node_at(self, (uint32_t)self->shown); }

coir_node *coir_bone_of_display(const coir_node *display) {
  const coir_node *mount = coir_node_parent(display);
  return mount && coir_type_of(mount) == &mount_type ? coir_node_parent(mount) : NULL;
}

coir_node *coir_armature_host(const coir_node *armature) { return coir_bone_of_display(armature); }

// The pool is kept out of it: a node that the pool holds would not see a parent that only a script has.
static coir_node *add_new(coir_node *parent, const coir_type *type, const char *name) {
  coir_node *node = coir_node_new_as(coir_runtime_of(parent), type);
  bool is_added = node && (name ? coir_node_set_name(node, name) && coir_node_add_child(parent, node)
                                : coir_node_add_internal_child(parent, node, 0));
  coir_release(node);
  return is_added ? node : NULL;
}

static bool need_mount(coir_bone *self) {
  if (self->mount) return true;
  coir_runtime *runtime = coir_runtime_of(self);
  uint32_t count = count_of(self);
  coir_node *mount =
      COIR_LIST_RESERVE(runtime, self->displays, count) ? add_new(&self->drawable.node, &mount_type, NULL) : NULL;
  if (!mount) return false;
  coir_node_set_option(mount, COIR_CASCADE_COLOR | COIR_CASCADE_OPACITY, true);
  coir_assign(self, &self->mount, mount);
  for (uint32_t i = 0; i < count; i++)
    self->displays.items[self->displays.count++] = (coir_display){.plan = (int32_t)(self->data->first_display + i)};
  return true;
}

coir_node *coir_bone_mount(coir_node *bone) {
  coir_bone *self = (coir_bone *)bone;
  if (!need_mount(self)) return NULL;
  coir_bone_move_mount(self);
  return self->mount;
}

// Showing

static void set_shown(const coir_bone *self, coir_node *display, bool is_shown) {
  if (!display) return;
  if (coir_is_a(display, &coir_emitter_type)) {
    (is_shown ? coir_emitter_restart : coir_emitter_stop)(display);
  } else if (coir_is_a(display, &coir_armature_type)) {
    const coir_node *outer = coir_bone_armature(&self->drawable.node);
    bool runs = is_shown && !(outer && coir_animator_is_shelved(coir_armature_animator(outer)));
    coir_animator_set_shelved(coir_armature_animator(display), !runs);
  }
}

void coir_bone_switch(coir_bone *self, int32_t index) {
  coir_node *before = coir_bone_shown_node(self);
  self->shown = index < 0 ? -1 : index;
  coir_node *after = coir_bone_shown_node(self);
  if (before == after) return;
  set_shown(self, before, false);
  set_shown(self, after, true);
}

static bool has_display(const coir_bone *self, int32_t index) {
  return (uint32_t)index < count_of(self) || coir_fail(coir_runtime_of(self), "the bone '%s' has no display %d",
                                                       coir_node_name(&self->drawable.node), index);
}

bool coir_bone_show(coir_node *bone, int32_t index, bool forced) {
  coir_bone *self = (coir_bone *)bone;
  if (index >= 0 && !has_display(self, index)) return false;
  coir_bone_catch_up(self);
  self->is_forced = forced;
  coir_bone_switch(self, index);
  return true;
}

int32_t coir_bone_find_display(const coir_node *bone, const char *name) {
  const coir_bone *self = (const coir_bone *)bone;
  for (uint32_t i = 0; i < count_of(self); i++) {
    const coir_node *node = node_at(self, i);
    if (node && strcmp(coir_node_name(node), name) == 0) return (int32_t)i;
    int32_t plan = self->mount ? self->displays.items[i].plan : (int32_t)(self->data->first_display + i);
    if (plan >= 0 && strcmp(self->pictures->data->displays.items[plan].name, name) == 0) return (int32_t)i;
  }
  return -1;
}

// Nodes as displays

static const coir_display_plan *plan_at(const coir_bone *self, uint32_t index) {
  int32_t plan = self->displays.items[index].plan;
  return plan >= 0 ? &self->pictures->data->displays.items[plan] : NULL;
}

static void place_skin(coir_node *skin, const coir_display_plan *plan) {
  coir_placing at = plan ? plan->placing : COIR_UNPLACED;
  coir_node_set_pair(skin, COIR_X, at.x, at.y);
  coir_node_set_pair(skin, COIR_SCALE_X, at.scale_x, at.scale_y);
  coir_node_set_pair(skin, COIR_ROTATION_X, at.skew_x * 180 / COIR_PI, -at.skew_y * 180 / COIR_PI);
}

static void fill(coir_bone *self, uint32_t index, const coir_node *node) {
  self->displays.items[index].node = coir_weak_to(node);
  self->displays.items[index].is_replaced = true;
}

bool coir_bone_display(coir_node *bone, coir_node **display) {
  coir_bone *self = (coir_bone *)bone;
  coir_bone_catch_up(self);
  const coir_picture *picture = coir_bone_shown_picture(self);
  if (picture) {
    if (!need_mount(self)) return false;
    const coir_display_plan *plan = plan_at(self, (uint32_t)self->shown);
    coir_node *skin = add_new(self->mount, &coir_skin_type, plan->frame);
    if (!skin) return false;
    coir_sprite_set_frame(skin, picture->frame);
    coir_node_set_pair(skin, COIR_ANCHOR_X, plan->anchor.x, plan->anchor.y);
    place_skin(skin, plan);
    fill(self, (uint32_t)self->shown, skin);
  }
  *display = coir_bone_shown_node(self);
  return true;
}

coir_node *coir_bone_inner_armature(coir_node *bone) {
  if (!((coir_bone *)bone)->is_busy) return NULL;
  coir_bone_catch_up((coir_bone *)bone);
  coir_node *display = coir_bone_shown_node((coir_bone *)bone);
  return display && coir_is_a(display, &coir_armature_type) ? display : NULL;
}

// Lets go of a node that was a display, unless it is another too.
static void dismiss(coir_bone *self, coir_node *node) {
  if (!node) return;
  for (uint32_t i = 0; i < self->displays.count; i++)
    if (node_at(self, i) == node) return;
  if (coir_is_a(node, &coir_armature_type)) coir_animator_set_shelved(coir_armature_animator(node), false);
  coir_node_remove_child(self->mount, node, true);
}

void coir_bone_join(coir_bone *self) {
  const coir_node *armature = coir_bone_armature(&self->drawable.node);
  if (!armature || !self->is_busy) return;
  if (self->carries) coir_animator_carry(coir_armature_animator(armature));
  coir_animator_replan(coir_armature_animator(armature));
}

static void put(coir_bone *self, coir_node *display, uint32_t index) {
  coir_bone_catch_up(self);
  if (index >= self->displays.count) {
    index = self->displays.count++;
    self->displays.items[index] = (coir_display){.plan = index ? self->displays.items[index - 1].plan : -1};
  }
  coir_node *old = node_at(self, index);
  fill(self, index, display);
  bool is_skin = coir_is_a(display, &coir_skin_type);
  if (is_skin) place_skin(display, plan_at(self, index));
  if (coir_is_a(display, &coir_emitter_type)) coir_node_set_pair(display, COIR_X, 0, 0);
  self->is_busy |= !is_skin;
  self->carries |= !is_skin && !coir_is_a(display, &coir_armature_type);
  coir_bone_move_mount(self);
  set_shown(self, display, coir_bone_shown_node(self) == display);
  coir_bone_join(self);
  dismiss(self, old);
}

static bool has_room(coir_bone *self) {
  if (self->displays.count >= COIR_MAX_ARMATURE_DISPLAYS)
    return coir_fail(coir_runtime_of(self), "a bone may have at most %d displays", COIR_MAX_ARMATURE_DISPLAYS);
  return COIR_LIST_GROW(coir_runtime_of(self), self->displays);
}

static bool is_above(const coir_node *node, const coir_node *below) {
  while (below && below != node) below = below->parent;
  return below != NULL;
}

bool coir_bone_add_display(coir_node *bone, coir_node *display, int32_t index) {
  coir_bone *self = (coir_bone *)bone;
  if (!need_mount(self) || !has_room(self)) return false;
  if (is_above(display, self->mount))
    return coir_fail(coir_runtime_of(self), "a bone cannot show itself, or a node that it is under");
  coir_pin(bone);
  coir_retain(display);
  if (display->parent != self->mount) coir_node_remove_from_parent(display, false);
  // Handlers may have added other displays meanwhile.
  bool is_added = (display->parent == self->mount || coir_node_add_child(self->mount, display)) && has_room(self);
  if (is_added) put(self, display, (uint32_t)index);
  coir_release(display);
  coir_unpin(bone);
  return is_added;
}

bool coir_bone_remove_display(coir_node *bone, int32_t index) {
  coir_bone *self = (coir_bone *)bone;
  if (!has_display(self, index) || !need_mount(self)) return false;
  coir_bone_catch_up(self);
  coir_node *old = node_at(self, (uint32_t)index);
  if (self->shown == index) coir_bone_switch(self, -1);
  self->shown -= self->shown > index;
  coir_display *gap = &self->displays.items[index];
  memmove(gap, gap + 1, (--self->displays.count - (uint32_t)index) * sizeof *gap);
  dismiss(self, old);
  return true;
}
