#include "coir/geometry.h"

coir_transform coir_transform_invert(coir_transform t) {
  double determinant = t.a * t.d - t.b * t.c;
  if (determinant == 0) return (coir_transform){.tx = INFINITY, .ty = INFINITY};
  double k = 1 / determinant;
  return (coir_transform){
      t.d * k, -t.b * k, -t.c * k, t.a * k, (t.c * t.ty - t.d * t.tx) * k, (t.b * t.tx - t.a * t.ty) * k};
}
