// The curves that actions follow and draw nodes draw. `t` runs from 0 at the start to 1 at the end.
#ifndef COIR_CURVES_H
#define COIR_CURVES_H

#include "coir/geometry.h"

static inline coir_point coir_weighted_sum(const coir_point p[4], double a, double b, double c, double d) {
  coir_point sum = {a * p[0].x + b * p[1].x + c * p[2].x + d * p[3].x,
                    a * p[0].y + b * p[1].y + c * p[2].y + d * p[3].y};
  return sum;
}

static inline coir_point coir_bezier_point(const coir_point controls[4], double t) {
  double u = 1 - t;
  return coir_weighted_sum(controls, u * u * u, 3 * t * u * u, 3 * t * t * u, t * t * t);
}

// A cardinal spline through at least one point. Beyond either end, the end's own span carries on.
static inline coir_point coir_spline_point(const coir_point *points, size_t count, double tension, double t) {
  size_t last = count - 1;
  if (t == 1 || last == 0) return points[last];
  size_t span = t <= 0 ? 0 : t > 1 ? last - 1 : (size_t)(t * (double)last);
  if (span == last) span--;
  const coir_point *at = &points[span], around[4] = {at[span ? -1 : 0], at[0], at[1], at[span + 1 < last ? 2 : 1]};
  double x = t * (double)last - (double)span, pull = (1 - tension) / 2;
  double arrive = x * x * (3 - 2 * x);
  double leave_slope = pull * x * (x - 1) * (x - 1), arrive_slope = pull * x * x * (x - 1);
  return coir_weighted_sum(around, -leave_slope, 1 - arrive - arrive_slope, arrive + leave_slope, arrive_slope);
}

#endif
