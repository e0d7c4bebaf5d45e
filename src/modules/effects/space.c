#include "space.h"

#include "coir/director.h"

coir_vec3 coir_matrix_apply(const coir_matrix *matrix, coir_vec3 point) {
  const double *m = matrix->m;
  double out[4];
  for (int row = 0; row < 4; row++)
    out[row] = m[row] * point.x + m[4 + row] * point.y + m[8 + row] * point.z + m[12 + row];
  return (coir_vec3){out[0] / out[3], out[1] / out[3], out[2] / out[3]};
}

static coir_vec3 cross(coir_vec3 a, coir_vec3 b) {
  return (coir_vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static double dot(coir_vec3 a, coir_vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }

static coir_vec3 sum(coir_vec3 a, double of_a, coir_vec3 b, double of_b) {
  return (coir_vec3){a.x * of_a + b.x * of_b, a.y * of_a + b.y * of_b, a.z * of_a + b.z * of_b};
}

// By cofactors. With the columns as (a, x) to (d, w), the minors of the first two and of the last two are four vectors.
coir_matrix coir_matrix_invert(const coir_matrix *matrix) {
  const double *m = matrix->m;
  coir_vec3 a = {m[0], m[1], m[2]}, b = {m[4], m[5], m[6]}, c = {m[8], m[9], m[10]}, d = {m[12], m[13], m[14]};
  double x = m[3], y = m[7], z = m[11], w = m[15];
  coir_vec3 s = cross(a, b), t = cross(c, d), u = sum(a, y, b, -x), v = sum(c, w, d, -z);
  const coir_vec3 rows[] = {sum(cross(b, v), 1, t, y), sum(cross(v, a), 1, t, -x), sum(cross(d, u), 1, s, w),
                            sum(cross(u, c), 1, s, -z)};
  const double ends[] = {-dot(b, t), dot(a, t), -dot(d, s), dot(c, s)}, determinant = dot(s, v) + dot(t, u);
  coir_matrix result;
  for (int row = 0; row < 4; row++) {
    const double parts[] = {rows[row].x, rows[row].y, rows[row].z, ends[row]};
    for (int column = 0; column < 4; column++) result.m[4 * column + row] = parts[column] / determinant;
  }
  return result;
}

coir_matrix coir_translation(coir_vec3 by) {
  return (coir_matrix){{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, by.x, by.y, by.z, 1}};
}

coir_matrix coir_node_matrix_to(const coir_node *node, const coir_node *ancestor) {
  if (!node || node == ancestor) return coir_matrix_of(COIR_IN_PLACE);
  coir_matrix matrix = coir_node_matrix(node);
  while ((node = coir_node_parent(node)) && node != ancestor) matrix = coir_then(matrix, coir_node_matrix(node));
  return matrix;
}

const coir_node *coir_root_of(const coir_node *node) {
  while (coir_node_parent(node)) node = coir_node_parent(node);
  return node;
}

static coir_vec3 unit(coir_vec3 v) {
  double length = sqrt(dot(v, v));
  return (coir_vec3){v.x / length, v.y / length, v.z / length};
}

bool coir_eye_axes(coir_vec3 offset, coir_vec3 up, coir_vec3 axes[3]) {
  axes[2] = unit(offset);
  axes[0] = unit(cross(up, axes[2]));
  axes[1] = cross(axes[2], axes[0]);
  return isfinite(axes[1].x + axes[1].y + axes[1].z);
}

// Lenses

coir_matrix coir_lens_matrix(const coir_lens *lens) {
  double near = lens->near, far = lens->far, span = near - far;
  if (lens->is_orthographic)
    return (coir_matrix){{[0] = 2 / lens->size.width,
                          [5] = 2 / lens->size.height,
                          [10] = 2 / span,
                          [12] = -1,
                          [13] = -1,
                          [14] = (near + far) / span,
                          [15] = 1}};
  double zoom = 1 / tan(lens->field_of_view * COIR_DEGREE / 2);
  return (coir_matrix){
      {[0] = zoom / lens->aspect, [5] = zoom, [10] = (near + far) / span, [11] = -1, [14] = 2 * near * far / span}};
}

coir_rect coir_screen_rect(const coir_runtime *runtime) {
  coir_size size = coir_director_win_size(coir_director_get(runtime));
  return (coir_rect){0, 0, size.width, size.height};
}

coir_outlook coir_outlook_on(const coir_runtime *runtime, coir_rect area) {
  double distance = coir_eye_distance(area.height);
  if (coir_projection_get(runtime).is_flat)
    return (coir_outlook){{.is_orthographic = true, .size = {area.width, area.height}, .near = -1024, .far = 1024},
                          {area.x, area.y, 0}};
  coir_lens lens = {.field_of_view = 60,
                    .aspect = area.width / area.height,
                    .near = fmin(10, distance / 2),
                    .far = distance + area.height / 2};
  return (coir_outlook){lens, {area.x + area.width / 2, area.y + area.height / 2, distance}};
}

coir_matrix coir_outlook_matrix(coir_outlook outlook) {
  coir_vec3 eye = outlook.eye;
  return coir_then(coir_translation((coir_vec3){-eye.x, -eye.y, -eye.z}), coir_lens_matrix(&outlook.lens));
}
