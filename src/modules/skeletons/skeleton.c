// The node, and what a game can ask of its pose.
#include "skeleton.h"

#include <string.h>

static void destroy_workshop(void *object) {
  workshop *self = object;
  coir_free(coir_runtime_of(self), self->floats, self->capacity * sizeof(float));
}

static const coir_type workshop_type = {.name = "sp.Workshop",
                                        .base = &coir_object_type,
                                        .size = sizeof(workshop) - sizeof(coir_object),
                                        .flags = COIR_TYPE_UNCOUNTED,
                                        .destroy = destroy_workshop};

static void visit(void *node, coir_visitor *visitor, void *context) {
  coir_visit(visitor, context, skeleton_of(node)->rig, "data");
  coir_plays_visit(node, visitor, context);
}

static void destroy(void *node) {
  coir_plays_close(node);
  coir_free(coir_runtime_of(node), skeleton_of(node)->slots, skeleton_of(node)->block_size);
}

static size_t weigh(const void *node) { return skeleton_of(node)->block_size; }

const coir_type coir_skeleton_type = {.name = "sp.SkeletonRenderer",
                                      .base = &coir_node_type,
                                      .size = sizeof(skeleton) - sizeof(coir_node),
                                      .behaviour = &(coir_node_behaviour){.draw = coir_skeleton_draw},
                                      .visit = visit,
                                      .destroy = destroy,
                                      .weigh = weigh};

static bool make_room(skeleton *self, const coir_rig *rig) {
  const coir_rig_insides *sizes = rig->insides;
  coir_runtime *runtime = coir_runtime_of(self);
  workshop *shop = self->workshop = coir_singleton(runtime, &workshop_type);
  if (!shop || !coir_reserve(runtime, &shop->floats, &shop->capacity, coir_pose_room(rig), sizeof(float))) return false;
  size_t size = rig->slot_count * sizeof(slot_state) + rig->bone_count * (sizeof(bone_place) + sizeof(bool)) +
                ((size_t)sizes->value_count + sizes->deform_size) * sizeof(float) +
                sizes->most_channels * sizeof(uint32_t) + (rig->constraint_count + 1) * sizeof(bool);
  slot_state *block = coir_alloc(runtime, size);
  if (!block) return false;
  coir_free(runtime, self->slots, self->block_size);
  self->slots = block;
  self->block_size = size;
  self->places = (bone_place *)(self->slots + rig->slot_count);
  self->values = (float *)(self->places + rig->bone_count);
  self->deforms = self->values + sizes->value_count;
  self->hints = (uint32_t *)(self->deforms + sizes->deform_size);
  self->is_active = (bool *)(self->hints + sizes->most_channels);
  return true;
}

bool coir_skeleton_set_rig(coir_node *node, coir_rig *rig, double scale) {
  skeleton *self = skeleton_of(node);
  if (self->rig && self->rig->bone_count) return coir_fail(coir_runtime_of(node), "the skeleton has its data already");
  if (!make_room(self, rig)) return false;
  coir_assign(self, (void *)&self->rig, rig);
  self->scale = (float)coir_clamp(scale, -1e9, 1e9);
  memcpy(self->values, rig->insides->setup, rig->insides->value_count * sizeof(float));
  coir_skeleton_set_skin(node, -1);
  return true;
}

coir_node *coir_skeleton_create(coir_rig *rig, const coir_type *type, double scale) {
  coir_node *node = coir_node_create_as(coir_runtime_of(rig), type);
  if (node) coir_node_set_blend(node, COIR_BLEND_PREMULTIPLIED);
  return node && coir_plays_open(skeleton_of(node)) && coir_skeleton_set_rig(node, rig, scale) ? node : NULL;
}

coir_rig *coir_skeleton_rig(const coir_node *node) { return skeleton_of(node)->rig; }
double coir_skeleton_scale(const coir_node *node) { return skeleton_of(node)->scale; }
unsigned *coir_skeleton_options(coir_node *node) { return &skeleton_of(node)->options; }

// Skins

// A bone that the skin lists brings its ancestors with it.
static void choose_active(skeleton *self) {
  const coir_rig *rig = self->rig;
  const coir_skin *skin = self->skin >= 0 ? &rig->skins[self->skin] : &(coir_skin){0};
  bool *bones = self->is_active, *constraints = bones + rig->bone_count;
  for (uint32_t i = 0; i < rig->bone_count; i++) bones[i] = !rig->bones[i].needs_skin;
  for (uint32_t i = 0; i < skin->bone_count; i++) {
    for (int32_t bone = skin->bones[i]; bone >= 0 && !bones[bone]; bone = rig->bones[bone].parent) bones[bone] = true;
  }
  for (uint32_t i = 0; i < rig->constraint_count; i++) constraints[i] = !rig->constraints[i].needs_skin;
  for (uint32_t i = 0; i < skin->constraint_count; i++) constraints[skin->constraints[i]] = true;
  for (uint32_t i = 0; i < rig->constraint_count; i++) {
    const coir_constraint *each = &rig->constraints[i];
    constraints[i] &= bones[each->kind == COIR_CONSTRAIN_PATH ? rig->slots[each->target].bone : each->target];
  }
}

void coir_skeleton_set_skin(coir_node *node, int32_t skin) {
  skeleton *self = skeleton_of(node);
  self->skin = skin;
  choose_active(self);
  for (uint32_t i = 0; i < self->rig->slot_count; i++) self->slots[i].label = -2; // which no slot has
  self->has_values = false;
}

int32_t coir_skeleton_skin(const coir_node *node) { return skeleton_of(node)->skin; }

// Values

static void restore(skeleton *self, coir_channel_kind kind) {
  const coir_rig_insides *rig = self->rig->insides;
  uint32_t first = rig->starts[kind], end = kind == COIR_KEYS_ORDER ? rig->value_count : rig->starts[kind + 1];
  memcpy(self->values + first, rig->setup + first, (end - first) * sizeof(float));
}

void coir_skeleton_reset(coir_node *node, coir_pose_parts parts) {
  skeleton *self = skeleton_of(node);
  if (parts & COIR_POSE_BONES) {
    restore(self, COIR_KEYS_BONE);
    restore(self, COIR_KEYS_CONSTRAINT);
  }
  if (parts & COIR_POSE_SLOTS) {
    restore(self, COIR_KEYS_SLOT);
    restore(self, COIR_KEYS_ORDER);
    for (uint32_t i = 0; i < self->rig->slot_count; i++) self->slots[i].deformed = self->slots[i].flipped = NULL;
  }
  self->has_values = false;
}

float coir_skeleton_get(coir_node *node, coir_channel_kind kind, int32_t index, uint32_t value) {
  coir_pose_values(skeleton_of(node));
  return values_of(skeleton_of(node), kind, index)[value];
}

void coir_skeleton_set(coir_node *node, coir_channel_kind kind, int32_t index, uint32_t value, float to) {
  skeleton *self = skeleton_of(node);
  coir_pose_values(self);
  values_of(self, kind, index)[value] = to;
  if (kind == COIR_KEYS_SLOT && value == COIR_SLOT_OUTFIT) coir_pose_dress(self);
  self->has_places = self->is_settled = false;
  self->may_overreach |= kind == COIR_KEYS_CONSTRAINT || (kind == COIR_KEYS_BONE && value != COIR_BONE_ROTATION);
}

const coir_piece *coir_skeleton_piece(coir_node *node, int32_t slot) {
  coir_pose_values(skeleton_of(node));
  return skeleton_of(node)->slots[slot].piece;
}

int32_t coir_skeleton_slot_at(coir_node *node, uint32_t place) {
  return (int32_t)coir_skeleton_get(node, COIR_KEYS_ORDER, 0, place);
}

// Places

coir_transform coir_skeleton_bone(coir_node *node, int32_t bone) {
  skeleton *self = skeleton_of(node);
  coir_pose_places(self);
  coir_four axes = self->places[bone].axes, origin = self->places[bone].origin * self->scale;
  return (coir_transform){axes[0], axes[1], axes[2], axes[3], origin[0], origin[1]};
}

void coir_skeleton_vertices(coir_node *node, int32_t slot, float *vertices) {
  skeleton *self = skeleton_of(node);
  coir_pose_places(self);
  coir_pose_vertices(self, slot, vertices);
  for (uint32_t i = 0; i < 2 * self->slots[slot].piece->vertex_count; i++) vertices[i] *= self->scale;
}

// Each of `sides` has four candidates.
static inline void take_in(coir_four sides[4], four_corners at, float scale) {
  const coir_four each[4] = {at.x * scale, at.y * scale, at.x * -scale, at.y * -scale};
  for (int i = 0; i < 4; i++) sides[i] = choose(each[i] < sides[i], each[i], sides[i]);
}

coir_rect coir_skeleton_bounds(coir_node *node) {
  skeleton *self = skeleton_of(node);
  coir_pose_places(self);
  coir_four least = four_of(INFINITY); // left and bottom, and less the right and the top
  coir_four sides[4] = {least, least, least, least};
  const coir_four scales = (coir_four){1, 1, -1, -1} * self->scale;
  for (int32_t slot = 0; slot < (int32_t)self->rig->slot_count; slot++) {
    const coir_piece *piece = self->slots[slot].piece;
    four_corners corners;
    if (!piece || piece->kind != COIR_PIECE_PICTURE) continue;
    if (coir_pose_corners(self, slot, &corners)) {
      take_in(sides, corners, self->scale);
      continue;
    }
    float *at = self->workshop->floats;
    coir_pose_vertices(self, slot, at);
    for (uint32_t i = 0; i < piece->vertex_count; i++, at += 2) {
      coir_four each = (coir_four){at[0], at[1], at[0], at[1]} * scales;
      least = choose(each < least, each, least);
    }
  }
  for (int i = 0; i < 4; i++) {
    coir_four each = {sides[0][i], sides[1][i], sides[2][i], sides[3][i]};
    least = choose(each < least, each, least);
  }
  if (!isfinite(least[0] + least[1] + least[2] + least[3])) return (coir_rect){0};
  return (coir_rect){least[0], least[1], -least[2] - least[0], -least[3] - least[1]};
}
