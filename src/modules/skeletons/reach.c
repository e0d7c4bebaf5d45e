// How far from its origin a rig can ever draw, whatever it plays. A skeleton that is further than that from the view
// needs no pose. Mixing stays between the values that are keyed, so the largest of each value gives a bound.
#include "rig.h"

// Upper bounds: on how much a bone's place stretches any length, and on its distance from the origin.
typedef struct extent {
  double scale, distance;
} extent;

typedef struct survey {
  const coir_rig *rig;
  float *most;     // by value, its largest size
  float *deforms;  // by slot, the same
  extent *extents; // by bone
} survey;

static void raise_all(float *most, const float *values, size_t count, size_t width) {
  for (size_t i = 0; i < width; i++) {
    float largest = most[i];
    for (size_t j = i; j < count * width; j += width) largest = fabsf(values[j]) > largest ? fabsf(values[j]) : largest;
    most[i] = largest;
  }
}

// A deform's curve may overshoot its rows.
static void survey_keys(survey *self, const coir_keys *keys) {
  float row = 0, along[2] = {0};
  if (keys->kind < COIR_KEYS_ORDER) raise_all(self->most + keys->place, keys->values, keys->count, keys->width);
  if (keys->kind != COIR_KEYS_DEFORM) return;
  raise_all(&row, keys->rows, 2 * (size_t)keys->piece->point_count * keys->row_count, 1);
  raise_all(along, keys->values, keys->count, 2);
  self->deforms[keys->index] = fmaxf(self->deforms[keys->index], 2 * row * (1 + 2 * along[0]));
}

static void widen(survey *self, uint32_t bone) {
  const float *most = self->most + (size_t)bone * COIR_BONE_VALUES;
  int32_t parent = self->rig->bones[bone].parent;
  extent outer = parent < 0 ? (extent){1, 0} : self->extents[parent], *own = &self->extents[bone];
  double shear = fmin(most[COIR_BONE_SHEAR_X] + most[COIR_BONE_SHEAR_Y], 90) * COIR_PI / 180;
  double frame = most[COIR_BONE_INHERIT] == COIR_INHERIT_ALL ? outer.scale : fmax(outer.scale, 1);
  own->scale = frame * fmaxf(most[COIR_BONE_SCALE_X], most[COIR_BONE_SCALE_Y]) * sqrt(1 + sin(shear));
  own->distance = outer.distance + outer.scale * hypotf(most[COIR_BONE_X], most[COIR_BONE_Y]);
}

// The bound holds under no other constraint.
static bool only_turns(const survey *self, int32_t index) {
  return self->rig->constraints[index].kind == COIR_CONSTRAIN_IK &&
         self->most[rig_place(self->rig, COIR_KEYS_CONSTRAINT, index, COIR_IK_STRETCH)] == 0;
}

static double reach_of_points(const survey *self, const coir_outfit *outfit, const float *points) {
  const coir_piece *piece = outfit->piece;
  double reach = 0;
  for (size_t vertex = 0, point = 0; vertex < piece->vertex_count; vertex++) {
    double sum = 0;
    for (size_t end = point + (piece->pulls ? piece->pulls[vertex] : 1); point < end; point++) {
      extent bone = self->extents[piece->pulls ? piece->bones[point] : self->rig->slots[outfit->slot].bone];
      double length = hypotf(points[2 * point], points[2 * point + 1]) + self->deforms[outfit->slot];
      sum += (bone.distance + bone.scale * length) * (piece->pulls ? fabsf(piece->weights[point]) : 1);
    }
    reach = isnan(sum) ? INFINITY : fmax(reach, sum);
  }
  return reach;
}

static double reach_of(survey *self) {
  const coir_rig *rig = self->rig;
  raise_all(self->most, rig->insides->setup, 1, rig->insides->value_count);
  for (const coir_motion *motion = rig->motions; motion && motion < rig->motions + rig->motion_count; motion++) {
    for (uint32_t i = 0; i < motion->channel_count; i++) survey_keys(self, &motion->channels[i]);
  }
  for (int32_t i = 0; i < (int32_t)rig->constraint_count; i++) {
    if (!only_turns(self, i)) return INFINITY;
  }
  for (uint32_t i = 0; i < rig->bone_count; i++) widen(self, i);
  double reach = 0;
  for (const coir_skin *skin = rig->skins; skin && skin < rig->skins + rig->skin_count; skin++) {
    for (const coir_outfit *outfit = skin->outfits; outfit && outfit < skin->outfits + skin->outfit_count; outfit++) {
      const coir_piece *piece = outfit->piece;
      for (uint32_t i = 0; i < (piece->points ? piece->images != NULL : piece->image_count); i++)
        reach = fmax(reach, reach_of_points(self, outfit, piece->points ? piece->points : piece->images[i].points));
    }
  }
  return reach;
}

bool coir_rig_measure_reach(coir_rig *rig) {
  size_t size =
      (rig->bone_count + 1) * sizeof(extent) + ((size_t)rig->insides->value_count + rig->slot_count) * sizeof(float);
  survey self = {.rig = rig, .extents = coir_alloc(coir_runtime_of(rig), size)};
  if (!self.extents) return false;
  self.most = (float *)(self.extents + rig->bone_count);
  self.deforms = self.most + rig->insides->value_count;
  rig->insides->reach = reach_of(&self);
  coir_free(coir_runtime_of(rig), self.extents, size);
  return true;
}
