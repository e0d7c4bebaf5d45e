#include "coir/draw.h"

static void visit_appearance(void *object, coir_visitor *visitor, void *context) {
  coir_appearance *self = object;
  coir_visit(visitor, context, self->shading, "shading");
  coir_visit(visitor, context, self->wrapper, "wrapper");
}

static const coir_type appearance_type = {.name = "cc.Appearance",
                                          .base = &coir_object_type,
                                          .size = sizeof(coir_appearance) - sizeof(coir_object),
                                          .flags = COIR_TYPE_UNCOUNTED,
                                          .visit = visit_appearance};

coir_appearance *coir_node_appearance(coir_node *node) {
  coir_appearance *self = coir_node_appearance_if_made(node);
  if (self || !(self = coir_object_new(coir_runtime_of(node), &appearance_type))) return self;
  self->camera_mask = 1;
  bool given = coir_node_set_drawing(node, self);
  coir_release(self);
  return given ? self : NULL;
}

static double radians(double degrees) { return degrees * (COIR_PI / 180); }

// About x, and then about y.
static coir_matrix turns_of(const coir_appearance *self) {
  double sx = sin(radians(self->turn_x)), cx = cos(radians(self->turn_x));
  double sy = sin(radians(self->turn_y)), cy = cos(radians(self->turn_y));
  return (coir_matrix){{cy, 0, -sy, 0, sy * sx, cx, cy * sx, 0, sy * cx, -sx, cy * cx, 0, 0, 0, 0, 1}};
}

double coir_node_scale_z(const coir_node *node) {
  const coir_appearance *self = coir_node_appearance_if_made(node);
  double scale = coir_node_get(node, COIR_SCALE_X);
  return self && self->has_scale_z ? self->scale_z : scale == node->values[COIR_SCALE_Y] ? scale : 1;
}

static coir_matrix deepen(const coir_node *node, coir_transform flat) {
  coir_matrix matrix = coir_matrix_of(flat);
  matrix.m[10] = coir_node_scale_z(node);
  return matrix;
}

// As in cocos2d-x, a node is skewed and scaled about its anchor, turned out of the plane, rotated and then moved.
coir_matrix coir_node_matrix(const coir_node *node) {
  coir_transform flat = coir_node_to_parent(node);
  const coir_appearance *self = coir_node_appearance_if_made(node);
  if (!self || !coir_leaves_the_plane(self)) return deepen(node, flat);
  const double *v = node->values;
  coir_point anchor = {v[COIR_ANCHOR_X] * v[COIR_WIDTH], v[COIR_ANCHOR_Y] * v[COIR_HEIGHT]};
  coir_point pivot = coir_transform_point(flat, anchor);
  double across = coir_node_is_mirrored(node, 0) ? -v[COIR_SCALE_X] : v[COIR_SCALE_X];
  double up = coir_node_is_mirrored(node, 1) ? -v[COIR_SCALE_Y] : v[COIR_SCALE_Y];
  coir_transform shape = {across, up * tan(radians(v[COIR_SKEW_Y])), across * tan(radians(v[COIR_SKEW_X])), up, 0, 0};
  double x = radians(v[COIR_ROTATION_X]), y = radians(v[COIR_ROTATION_Y]);
  coir_matrix result = deepen(node, coir_transform_concat((coir_transform){1, 0, 0, 1, -anchor.x, -anchor.y}, shape));
  coir_matrix placing = coir_matrix_of((coir_transform){cos(y), -sin(y), sin(x), cos(x), pivot.x, pivot.y});
  placing.m[14] = self->z;
  if (self->has_matrix) result = coir_matrix_concat(&self->matrix, &result);
  if (self->turn_x != 0 || self->turn_y != 0) {
    coir_matrix turns = turns_of(self);
    result = coir_matrix_concat(&result, &turns);
  }
  return coir_matrix_concat(&result, &placing);
}
