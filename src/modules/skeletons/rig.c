// A rig's memory and names, and what is worked out when it is finished.
#include "rig.h"

#include <stdlib.h>
#include <string.h>

#define BLOCK_BYTES 8192

typedef struct rig_block {
  struct rig_block *next;
  size_t size, used;
  uint64_t bytes[];
} rig_block;

typedef struct whole_rig {
  coir_rig rig;
  coir_rig_insides insides;
} whole_rig;

static void visit(void *object, coir_visitor *visitor, void *context) {
  const coir_rig_insides *self = &((whole_rig *)object)->insides;
  for (uint32_t i = 0; i < self->texture_count; i++) coir_visit(visitor, context, self->textures[i], "texture");
}

static void destroy(void *object) {
  coir_runtime *runtime = coir_runtime_of(object);
  coir_rig_insides *self = &((whole_rig *)object)->insides;
  for (rig_block *block = self->blocks, *next; block; block = next) {
    next = block->next;
    coir_free(runtime, block, sizeof *block + block->size);
  }
  for (int list = 0; list < RIG_LISTS; list++) coir_dict_free(runtime, &self->names[list]);
  coir_free(runtime, (void *)self->textures, self->texture_capacity * sizeof(coir_texture *));
  coir_free(runtime, (void *)self->labels, self->label_capacity * sizeof(char *));
}

static size_t weigh(const void *object) { return ((const whole_rig *)object)->insides.bytes; }

const coir_type coir_rig_type = {.name = "sp.SkeletonData",
                                 .base = &coir_object_type,
                                 .size = sizeof(whole_rig) - sizeof(coir_object),
                                 .visit = visit,
                                 .destroy = destroy,
                                 .weigh = weigh};

coir_rig *coir_rig_new(coir_runtime *runtime) {
  whole_rig *self = coir_object_new(runtime, &coir_rig_type);
  if (!self) return NULL;
  self->rig.insides = &self->insides;
  self->rig.default_skin = -1;
  return &self->rig;
}

// A large request gets a block of its own, behind the one that is being filled.
static rig_block *add_block(coir_rig *rig, size_t bytes) {
  coir_rig_insides *self = rig->insides;
  bool is_large = bytes > BLOCK_BYTES / 4;
  size_t size = is_large ? bytes : BLOCK_BYTES;
  rig_block *block = coir_alloc(coir_runtime_of(rig), sizeof *block + size);
  if (!block) return NULL;
  rig_block **link = is_large && self->blocks ? &self->blocks->next : &self->blocks;
  block->next = *link;
  block->size = size;
  self->bytes += size;
  return *link = block;
}

void *coir_rig_alloc(coir_rig *rig, size_t count, size_t size) {
  if (count > COIR_MAX_RIG_BYTES / size || rig->insides->bytes + count * size > COIR_MAX_RIG_BYTES) {
    coir_fail(coir_runtime_of(rig), "it needs more than %d MB of memory", COIR_MAX_RIG_BYTES >> 20);
    return NULL;
  }
  size_t bytes = (count * size + 7) & ~(size_t)7;
  rig_block *block = rig->insides->blocks;
  if (!block || block->size - block->used < bytes) block = add_block(rig, bytes);
  if (!block) return NULL;
  block->used += bytes;
  return (char *)block->bytes + block->used - bytes;
}

const char *coir_rig_text(coir_rig *rig, const char *text, size_t length) {
  char *copy = coir_rig_alloc(rig, length + 1, 1);
  return copy ? memcpy(copy, text, length) : NULL;
}

bool coir_rig_keep(coir_rig *rig, coir_texture *texture) {
  coir_rig_insides *self = rig->insides;
  if (!coir_reserve(coir_runtime_of(rig), (void *)&self->textures, &self->texture_capacity, self->texture_count + 1,
                    sizeof(coir_texture *)))
    return false;
  coir_hold(rig, self->textures[self->texture_count++] = texture);
  return true;
}

// Names

int32_t coir_rig_find(const coir_rig *rig, coir_rig_list list, const char *name) {
  return (int32_t)(intptr_t)coir_dict_get(&rig->insides->names[list], name) - 1;
}

bool coir_rig_name(coir_rig *rig, coir_rig_list list, const char *name, int32_t index) {
  void *value = (void *)((intptr_t)index + 1); // NOLINT(performance-no-int-to-ptr)
  return coir_rig_find(rig, list, name) >= 0 ||
         coir_dict_set(coir_runtime_of(rig), &rig->insides->names[list], name, value);
}

int32_t coir_rig_label(coir_rig *rig, const char *name) {
  coir_rig_insides *self = rig->insides;
  int32_t label = coir_rig_find(rig, COIR_RIG_LABELS, name);
  if (label >= 0) return label;
  label = (int32_t)self->label_count;
  const char *copy = coir_rig_text(rig, name, strlen(name));
  if (!copy ||
      !coir_reserve(coir_runtime_of(rig), (void *)&self->labels, &self->label_capacity, self->label_count + 1,
                    sizeof(char *)) ||
      !coir_rig_name(rig, COIR_RIG_LABELS, name, label))
    return -1;
  self->labels[self->label_count++] = copy;
  return label;
}

const char *coir_rig_label_name(const coir_rig *rig, int32_t label) {
  return (uint32_t)label < rig->insides->label_count ? rig->insides->labels[label] : NULL;
}

// Skins

static int compare(int32_t a, int32_t b) { return (a > b) - (a < b); }

static int compare_outfits(const void *left, const void *right) {
  const coir_outfit *a = left, *b = right;
  return a->slot != b->slot ? compare(a->slot, b->slot) : compare(a->label, b->label);
}

void coir_skin_sort(coir_skin *skin) {
  if (skin->outfit_count) qsort(skin->outfits, skin->outfit_count, sizeof *skin->outfits, compare_outfits);
}

static const coir_piece *piece_in(const coir_rig *rig, int32_t skin, coir_outfit wanted) {
  if (skin < 0 || !rig->skins[skin].outfit_count) return NULL;
  const coir_outfit *found =
      bsearch(&wanted, rig->skins[skin].outfits, rig->skins[skin].outfit_count, sizeof wanted, compare_outfits);
  return found ? found->piece : NULL;
}

const coir_piece *coir_rig_piece(const coir_rig *rig, int32_t skin, int32_t slot, int32_t label) {
  coir_outfit wanted = {slot, label, NULL};
  const coir_piece *piece = piece_in(rig, skin, wanted);
  return piece ? piece : piece_in(rig, rig->default_skin, wanted);
}

// Finishing

static void raise_to(uint32_t *most, uint32_t value) { *most = value > *most ? value : *most; }

static bool lay_out_values(coir_rig *rig) {
  coir_rig_insides *self = rig->insides;
  self->starts[COIR_KEYS_SLOT] = rig->bone_count * COIR_BONE_VALUES;
  self->starts[COIR_KEYS_CONSTRAINT] = self->starts[COIR_KEYS_SLOT] + rig->slot_count * COIR_SLOT_VALUES;
  self->starts[COIR_KEYS_ORDER] = self->starts[COIR_KEYS_CONSTRAINT] + rig->constraint_count * COIR_CONSTRAINT_VALUES;
  self->value_count = self->starts[COIR_KEYS_ORDER] + rig->slot_count;
  float *out = self->setup = coir_rig_alloc(rig, self->value_count, sizeof(float));
  if (!out) return false;
  for (uint32_t i = 0; i < rig->bone_count; i++, out += COIR_BONE_VALUES)
    memcpy(out, rig->bones[i].setup, sizeof rig->bones[i].setup);
  for (uint32_t i = 0; i < rig->slot_count; i++, out += COIR_SLOT_VALUES)
    memcpy(out, rig->slots[i].setup, sizeof rig->slots[i].setup);
  for (uint32_t i = 0; i < rig->constraint_count; i++, out += COIR_CONSTRAINT_VALUES)
    memcpy(out, rig->constraints[i].setup, sizeof rig->constraints[i].setup);
  for (uint32_t i = 0; i < rig->slot_count; i++) out[i] = (float)i;
  return true;
}

static void place_channels(coir_rig *rig) {
  for (const coir_motion *motion = rig->motions; motion && motion < rig->motions + rig->motion_count; motion++) {
    raise_to(&rig->insides->most_channels, motion->channel_count);
    for (uint32_t i = 0; i < motion->channel_count; i++) {
      coir_keys *keys = &motion->channels[i];
      if (keys->kind <= COIR_KEYS_ORDER) keys->place = rig_place(rig, keys->kind, keys->index, keys->first);
      if (keys->kind == COIR_KEYS_DEFORM) raise_to(&rig->slots[keys->index].deform_size, 2 * keys->piece->point_count);
    }
  }
  for (uint32_t i = 0; i < rig->slot_count; i++) {
    rig->slots[i].deform_first = rig->insides->deform_size;
    rig->insides->deform_size += rig->slots[i].deform_size;
  }
}

static int compare_steps(const void *left, const void *right) {
  const rig_step *a = left, *b = right;
  return a->order != b->order ? compare(a->order, b->order) : compare(a->constraint, b->constraint);
}

static bool list_affected(coir_rig *rig, rig_step *step) {
  enum { UNDER = 1, OWN };
  const coir_constraint *constraint = &rig->constraints[step->constraint];
  uint8_t marks[COIR_MAX_RIG_PARTS] = {0};
  for (uint32_t i = 0; i < constraint->bone_count; i++) marks[constraint->bones[i]] = OWN;
  for (uint32_t i = 0; i < rig->bone_count; i++) {
    if (!marks[i] && rig->bones[i].parent >= 0 && marks[rig->bones[i].parent]) marks[i] = UNDER;
    step->affected_count += marks[i] != 0;
  }
  uint16_t *out = step->affected = coir_rig_alloc(rig, step->affected_count, sizeof *out);
  for (uint32_t i = 0; out && i < rig->bone_count; i++) {
    if (marks[i]) *out++ = (uint16_t)(marks[i] == OWN ? i | RIG_OWN_BONE : i);
  }
  return out != NULL;
}

bool coir_rig_finish(coir_rig *rig) {
  coir_rig_insides *self = rig->insides;
  self->steps = coir_rig_alloc(rig, rig->constraint_count, sizeof *self->steps);
  if (!self->steps || !lay_out_values(rig)) return false;
  place_channels(rig);
  for (uint32_t i = 0; i < rig->constraint_count; i++) {
    self->steps[i] = (rig_step){.order = rig->constraints[i].order, .constraint = (int32_t)i};
    if (!list_affected(rig, &self->steps[i])) return false;
  }
  qsort(self->steps, rig->constraint_count, sizeof *self->steps, compare_steps);
  for (const coir_skin *skin = rig->skins; skin && skin < rig->skins + rig->skin_count; skin++) {
    for (uint32_t i = 0; i < skin->outfit_count; i++)
      raise_to(&self->most_vertices, skin->outfits[i].piece->vertex_count);
  }
  return coir_rig_measure_reach(rig);
}
