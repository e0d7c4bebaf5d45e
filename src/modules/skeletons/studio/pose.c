// Putting bones together, and measuring what they show.
#include "armature.h"

#include "coir/particles.h"

#define RADIANS_PER_DEGREE (COIR_PI / 180)

static const coir_stance UPRIGHT = {{0, 0, 1, 1, 0, 0}, 1, 0, 0, 1};

static inline void stand(coir_stance *self, coir_placing own, const coir_stance *on) {
  const coir_placing *outer = &on->placing;
  coir_placing at = {own.x * on->a + own.y * on->c + outer->x,
                     own.x * on->b + own.y * on->d + outer->y,
                     own.scale_x * outer->scale_x,
                     own.scale_y * outer->scale_y,
                     own.skew_x + outer->skew_x,
                     own.skew_y + outer->skew_y};
  bool has_turned = at.skew_x != self->placing.skew_x || at.skew_y != self->placing.skew_y;
  if (has_turned || at.scale_x != self->placing.scale_x || at.scale_y != self->placing.scale_y) {
    float sine = sinf(at.skew_y), cosine = cosf(at.skew_y);
    bool is_square = at.skew_x == -at.skew_y;
    self->a = at.scale_x * cosine;
    self->b = at.scale_x * sine;
    self->c = at.scale_y * (is_square ? -sine : sinf(at.skew_x));
    self->d = at.scale_y * (is_square ? cosine : cosf(at.skew_x));
  }
  self->placing = at;
}

// With what a script has done to the node.
static inline coir_placing as_placed(coir_placing own, const double *values) {
  own.x += (float)values[COIR_X];
  own.y += (float)values[COIR_Y];
  own.scale_x *= (float)values[COIR_SCALE_X];
  own.scale_y *= (float)values[COIR_SCALE_Y];
  own.skew_x += (float)((values[COIR_SKEW_X] + values[COIR_ROTATION_X]) * RADIANS_PER_DEGREE);
  own.skew_y += (float)((values[COIR_SKEW_Y] - values[COIR_ROTATION_Y]) * RADIANS_PER_DEGREE);
  return own;
}

static inline void pose_one(coir_bone *self, const coir_stance *on) {
  coir_placing own = self->keyed;
  if (self->data) {
    const coir_placing *rest = &self->data->plan.rest;
    own = (coir_placing){own.x + rest->x,
                         own.y + rest->y,
                         own.scale_x + rest->scale_x - 1,
                         own.scale_y + rest->scale_y - 1,
                         own.skew_x + rest->skew_x,
                         own.skew_y + rest->skew_y};
  }
  stand(&self->stance, as_placed(own, self->drawable.node.values), on);
  self->is_posed = true;
}

static coir_bone *parent_of(const coir_bone *self) { return (coir_bone *)coir_bone_parent(&self->drawable.node); }

// Poses the bone, after those of its ancestors that are not posed.
static inline void pose_chain(coir_bone *self, const coir_stance *base) {
  coir_bone *parent = NULL;
  self->below = NULL;
  for (; (parent = parent_of(self)) && !parent->is_posed; self = parent) parent->below = self;
  for (const coir_stance *on = parent ? &parent->stance : base; self; on = &self->stance, self = self->below)
    pose_one(self, on);
}

void coir_armature_stand_on(coir_armature *self, const coir_bone *host) {
  if (!host) {
    self->base = UPRIGHT;
    return;
  }
  coir_transform own = coir_node_to_parent(&self->drawable.node);
  coir_placing placing = as_placed(COIR_UNPLACED, self->drawable.node.values);
  placing.x = (float)own.tx;
  placing.y = (float)own.ty;
  stand(&self->base, placing, &host->stance);
}

// Poses it and all that it stands on, and no other bone.
static void pose_alone(coir_bone *self, int depth) {
  coir_node *armature = coir_bone_armature(&self->drawable.node);
  coir_bone *host = armature && depth < COIR_MAX_ARMATURE_NESTING ? (coir_bone *)coir_armature_host(armature) : NULL;
  if (host) pose_alone(host, depth + 1);
  if (armature) coir_armature_stand_on((coir_armature *)armature, host);
  coir_moment moment = coir_armature_moment(armature);
  coir_bone *bone = self;
  do {
    coir_node_catch_up(&bone->drawable.node);
    coir_bone_follow_keys(bone, &moment);
    bone->is_posed = false;
  } while ((bone = parent_of(bone)));
  pose_chain(self, armature ? &((coir_armature *)armature)->base : &UPRIGHT);
}

bool coir_armature_pose(coir_armature *self) {
  coir_node *node = &self->drawable.node;
  coir_moment moment = coir_armature_moment(node);
  bool lags = coir_nodes_lag(coir_runtime_of(self)), is_reordered = false;
  for (size_t i = 0; lags && i < coir_node_child_count(node); i++) coir_node_catch_up(coir_node_children(node)[i]);
  coir_node *const *children = coir_node_children(node);
  size_t count = coir_node_child_count(node);
  for (size_t i = 0; i < count; i++) {
    coir_bone *bone = coir_as_bone(children[i]);
    if (!bone) continue;
    coir_bone_follow_keys(bone, &moment);
    bone->is_posed = false;
    is_reordered |= bone->z_order != 0;
  }
  for (size_t i = 0; i < count; i++) {
    coir_bone *bone = coir_as_bone(children[i]);
    if (bone && !bone->is_posed) pose_chain(bone, &self->base);
  }
  return is_reordered;
}

// Particles rise the same way however their bone is turned.
coir_transform coir_display_transform(const coir_bone *bone, const coir_node *display) {
  const coir_stance *at = &bone->stance;
  if (display && coir_is_a(display, &coir_emitter_type))
    return (coir_transform){fabsf(at->placing.scale_x), 0, 0, fabsf(at->placing.scale_y), at->placing.x, at->placing.y};
  return (coir_transform){at->a, at->b, at->c, at->d, at->placing.x, at->placing.y};
}

coir_bone_pose coir_bone_get_pose(coir_node *bone) {
  coir_bone *self = (coir_bone *)bone;
  pose_alone(self, 0);
  int32_t z_order = (int32_t)coir_clamp((double)bone->z_order + self->z_order, INT32_MIN, INT32_MAX);
  return (coir_bone_pose){self->stance.placing, coir_display_transform(self, NULL), self->color, z_order, self->shown,
                          self->is_forced};
}

// Mounts

// Gives the transform from the bone's mount to the outermost armature, as the tree has it.
static coir_transform move_mounts(coir_bone *self, int depth) {
  coir_node *node = &self->drawable.node, *armature = coir_bone_armature(node);
  coir_bone *host = armature && depth < COIR_MAX_ARMATURE_NESTING ? (coir_bone *)coir_armature_host(armature) : NULL;
  coir_transform above = coir_node_to_parent(node);
  if (host)
    above = coir_transform_concat(coir_transform_concat(above, coir_node_to_parent(armature)),
                                  move_mounts(host, depth + 1));
  coir_transform wanted = coir_display_transform(self, coir_bone_shown_node(self));
  coir_transform t = coir_transform_concat(wanted, coir_transform_invert(above));
  if (!isfinite(t.a + t.b + t.c + t.d + t.tx + t.ty)) return above;
  coir_node_set_pair(self->mount, COIR_X, t.tx, t.ty);
  coir_node_set_pair(self->mount, COIR_SCALE_X, hypot(t.a, t.b), hypot(t.c, t.d));
  coir_node_set_pair(self->mount, COIR_ROTATION_X, atan2(t.c, t.d) / RADIANS_PER_DEGREE,
                     -atan2(t.b, t.a) / RADIANS_PER_DEGREE);
  return wanted;
}

void coir_bone_move_mount(coir_bone *self) {
  pose_alone(self, 0);
  move_mounts(self, 0);
}

// Bounds

typedef struct extent {
  coir_point low, high;
} extent;

static void take_in(extent *all, coir_transform transform, coir_size size) {
  coir_rect box = coir_transform_rect(transform, (coir_rect){0, 0, size.width, size.height});
  all->low = (coir_point){fmin(all->low.x, box.x), fmin(all->low.y, box.y)};
  all->high = (coir_point){fmax(all->high.x, box.x + box.width), fmax(all->high.y, box.y + box.height)};
}

// Of the picture or the node that a posed bone shows. False if it shows neither.
static bool find_shown(const coir_bone *bone, coir_transform *transform, coir_size *size) {
  const coir_picture *picture = coir_bone_shown_picture(bone);
  const coir_node *display = coir_bone_shown_node(bone);
  if (!picture && !display) return false;
  *transform = coir_transform_concat(picture ? picture->transform : coir_node_to_parent(display),
                                     coir_display_transform(bone, display));
  *size =
      picture ? picture->size : (coir_size){coir_node_get(display, COIR_WIDTH), coir_node_get(display, COIR_HEIGHT)};
  return true;
}

static void measure(coir_armature *self, const coir_bone *host, extent *all, int depth) {
  coir_node *node = &self->drawable.node;
  coir_armature_stand_on(self, host);
  coir_armature_pose(self);
  for (size_t i = 0; i < coir_node_child_count(node); i++) {
    const coir_bone *bone = coir_child_bone(node, i);
    if (!bone) continue;
    coir_node *display = coir_bone_shown_node(bone);
    coir_transform transform;
    coir_size size;
    if (!display || !coir_is_a(display, &coir_armature_type)) {
      if (find_shown(bone, &transform, &size)) take_in(all, transform, size);
    } else if (depth < COIR_MAX_ARMATURE_NESTING) {
      measure((coir_armature *)display, bone, all, depth + 1);
    }
  }
}

coir_rect coir_armature_bounds(coir_node *armature) {
  coir_bone *host = (coir_bone *)coir_armature_host(armature);
  if (host) pose_alone(host, 0);
  extent all = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
  measure((coir_armature *)armature, host, &all, 0);
  coir_rect box = {all.low.x, all.low.y, all.high.x - all.low.x, all.high.y - all.low.y};
  return isfinite(box.width + box.height) ? box : (coir_rect){0};
}

coir_rect coir_bone_bounds(coir_node *bone) {
  coir_node *inner = coir_bone_inner_armature(bone);
  if (inner) return coir_armature_bounds(inner);
  coir_transform transform;
  coir_size size;
  pose_alone((coir_bone *)bone, 0);
  if (!find_shown((coir_bone *)bone, &transform, &size)) return (coir_rect){0};
  return coir_transform_rect(transform, (coir_rect){0, 0, size.width, size.height});
}

bool coir_bone_covers(coir_node *bone, coir_point point) {
  const coir_bone *self = (coir_bone *)bone;
  coir_transform transform;
  coir_size size;
  pose_alone((coir_bone *)bone, 0);
  const coir_node *display = coir_bone_shown_node(self);
  if (self->is_hidden || (display && !coir_is_a(display, &coir_skin_type)) || !find_shown(self, &transform, &size))
    return false;
  point = coir_transform_point(coir_transform_invert(transform), point);
  return point.x >= 0 && point.x <= size.width && point.y >= 0 && point.y <= size.height;
}

coir_node *coir_bone_stage(coir_node *bone) {
  for (int depth = 0; depth < COIR_MAX_ARMATURE_NESTING; depth++) {
    const coir_node *armature = coir_bone_armature(bone);
    coir_node *host = armature ? coir_armature_host(armature) : NULL;
    if (!host) break;
    bone = host;
  }
  return coir_node_parent(bone);
}
