// Plain values. The y axis points up, and angles are degrees, clockwise.
#ifndef COIR_GEOMETRY_H
#define COIR_GEOMETRY_H

#include "coir/runtime.h"

#include <math.h>

#define COIR_PI 3.14159265358979323846

// NaN gives `low`.
static inline double coir_clamp(double value, double low, double high) { return fmin(fmax(value, low), high); }

typedef struct coir_point {
  double x, y;
} coir_point;

typedef struct coir_size {
  double width, height;
} coir_size;

typedef struct coir_rect {
  double x, y, width, height;
} coir_rect;

typedef struct coir_color {
  uint8_t r, g, b, a;
} coir_color;

// Colours clamp, and drop their fraction; the margin keeps a whole number that was computed a hair short.
static inline uint8_t coir_channel(double value) {
  return value >= 255 ? 255 : value > 0 ? (uint8_t)(value + 1e-9) : 0;
}

// Above 0 when `point` lies to the left of the line from `from` to `to`, and below 0 when it lies to the right.
static inline double coir_side_of_line(coir_point from, coir_point to, coir_point point) {
  return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
}

// Takes (x, y) to (a x + c y + tx, b x + d y + ty).
typedef struct coir_transform {
  double a, b, c, d, tx, ty;
} coir_transform;

static inline coir_point coir_transform_point(coir_transform t, coir_point p) {
  coir_point result = {t.a * p.x + t.c * p.y + t.tx, t.b * p.x + t.d * p.y + t.ty};
  return result;
}

// First `inner`, then `outer`.
static inline coir_transform coir_transform_concat(coir_transform inner, coir_transform outer) {
  coir_transform result = {inner.a * outer.a + inner.b * outer.c,
                           inner.a * outer.b + inner.b * outer.d,
                           inner.c * outer.a + inner.d * outer.c,
                           inner.c * outer.b + inner.d * outer.d,
                           inner.tx * outer.a + inner.ty * outer.c + outer.tx,
                           inner.tx * outer.b + inner.ty * outer.d + outer.ty};
  return result;
}

// A transform that flattens the plane has no inverse; the result then takes every point to infinity.
static inline coir_transform coir_transform_invert(coir_transform t) {
  double determinant = t.a * t.d - t.b * t.c, k = determinant == 0 ? 0 : 1 / determinant;
  coir_transform nowhere = {0, 0, 0, 0, INFINITY, INFINITY};
  coir_transform inverse = {
      t.d * k, -t.b * k, -t.c * k, t.a * k, (t.c * t.ty - t.d * t.tx) * k, (t.b * t.tx - t.a * t.ty) * k};
  return determinant == 0 ? nowhere : inverse;
}

static inline double coir_below_zero(double value) { return value < 0 ? value : 0; }
// The smallest upright rectangle around the transformed one.
static inline coir_rect coir_transform_rect(coir_transform t, coir_rect rect) {
  coir_point origin = {rect.x, rect.y}, corner = coir_transform_point(t, origin);
  coir_point across = {t.a * rect.width, t.b * rect.width}, up = {t.c * rect.height, t.d * rect.height};
  coir_rect result = {corner.x + coir_below_zero(across.x) + coir_below_zero(up.x),
                      corner.y + coir_below_zero(across.y) + coir_below_zero(up.y), fabs(across.x) + fabs(up.x),
                      fabs(across.y) + fabs(up.y)};
  return result;
}

#endif
