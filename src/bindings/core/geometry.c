// The arithmetic on points, lines and rectangles that values.c leaves until a game asks for it.
#include "numbers.h"

// For a result whose parts each depend on both parts of each point.
static unsigned all_whole(l_numbers a, l_numbers b) { return (a.whole & b.whole) == 3 ? 3 : 0; }

static l_numbers minus(l_numbers a, l_numbers b) {
  return (l_numbers){{a.at[X] - b.at[X], a.at[Y] - b.at[Y]}, a.whole & b.whole};
}

static double dot(l_numbers a, l_numbers b) { return a.at[X] * b.at[X] + a.at[Y] * b.at[Y]; }
static double cross(l_numbers a, l_numbers b) { return a.at[X] * b.at[Y] - a.at[Y] * b.at[X]; }

// Points

static int l_dot(lua_State *L) {
  l_numbers a = POINT(1), b = POINT(2);
  return l_give_number(L, dot(a, b), all_whole(a, b));
}

static int l_cross(lua_State *L) {
  l_numbers a = POINT(1), b = POINT(2);
  return l_give_number(L, cross(a, b), all_whole(a, b));
}

static int l_length_squared(lua_State *L) {
  l_numbers a = POINT(1);
  return l_give_number(L, dot(a, a), all_whole(a, a));
}

static int l_distance_squared(lua_State *L) {
  l_numbers a = POINT(1), gap = minus(a, POINT(2));
  return l_give_number(L, dot(gap, gap), all_whole(gap, gap));
}

static int l_midpoint(lua_State *L) {
  l_numbers a = POINT(1), b = POINT(2);
  return l_give_point(L, a.at[X] / 2 + b.at[X] / 2, a.at[Y] / 2 + b.at[Y] / 2, 0);
}

static int perpendicular(lua_State *L, double turn) {
  l_numbers a = POINT(1);
  return l_give_point(L, -turn * a.at[Y], turn * a.at[X], a.whole >> 1 | (a.whole & 1) << 1);
}

static int l_turn_left(lua_State *L) { return perpendicular(L, 1); }
static int l_turn_right(lua_State *L) { return perpendicular(L, -1); }

static int l_project(lua_State *L) {
  l_numbers a = POINT(1), b = POINT(2);
  double share = dot(a, b) / dot(b, b);
  return l_give_point(L, b.at[X] * share, b.at[Y] * share, 0);
}

static int l_from_size(lua_State *L) { return l_give(L, L_POINT_SHAPE, l_numbers_at(L, 1, L_SIZE_SHAPE)); }

static int l_fuzzy_equal(lua_State *L) {
  l_numbers a = POINT(1), gap = minus(a, POINT(2));
  double margin = l_factor_at(L, 3).at[X];
  return l_push_boolean(L, fabs(gap.at[X]) <= margin && fabs(gap.at[Y]) <= margin);
}

// Angles

static l_numbers at_angle(lua_State *L, int index) {
  double radians = l_factor_at(L, index).at[X];
  return (l_numbers){{cos(radians), sin(radians)}, 0};
}

static l_numbers rotated(l_numbers a, l_numbers b) {
  return (l_numbers){{a.at[X] * b.at[X] - a.at[Y] * b.at[Y], a.at[X] * b.at[Y] + a.at[Y] * b.at[X]}, all_whole(a, b)};
}

static int l_for_angle(lua_State *L) { return l_give(L, L_POINT_SHAPE, at_angle(L, 1)); }

static int l_rotate(lua_State *L) {
  l_numbers a = POINT(1);
  return l_give(L, L_POINT_SHAPE, rotated(a, POINT(2)));
}

static int l_unrotate(lua_State *L) {
  l_numbers a = POINT(1), b = POINT(2);
  return l_give_point(L, dot(a, b), cross(b, a), all_whole(a, b));
}

static int l_rotate_by_angle(lua_State *L) {
  l_numbers a = POINT(1), pivot = POINT(2), arm = rotated(minus(a, pivot), at_angle(L, 3));
  return l_give_point(L, arm.at[X] + pivot.at[X], arm.at[Y] + pivot.at[Y], 0);
}

static int l_angle_between(lua_State *L) {
  l_numbers a = l_unit(POINT(1)), b = l_unit(POINT(2));
  return l_push_number(L, atan2(cross(a, b), dot(a, b)));
}

// Bounds

// In x and y, the lesser or the greater of the two; the first if neither is.
static COIR_ALWAYS_INLINE l_numbers pick(l_numbers a, l_numbers b, bool greater) {
  for (int i = X; i <= Y; i++) {
    if (!(greater ? a.at[i] < b.at[i] : b.at[i] < a.at[i])) continue;
    a.at[i] = b.at[i];
    a.whole ^= (a.whole ^ b.whole) & 1U << i;
  }
  return a;
}

static int l_clamp_point(lua_State *L) {
  l_numbers a = POINT(1), from = POINT(2), to = POINT(3);
  return l_give(L, L_POINT_SHAPE, pick(pick(from, to, false), pick(a, pick(from, to, true), false), true));
}

static l_numbers far_corner(l_numbers rect) {
  return (l_numbers){{rect.at[X] + rect.at[WIDTH], rect.at[Y] + rect.at[HEIGHT]}, rect.whole & rect.whole >> WIDTH};
}

static int combine(lua_State *L, bool is_union) {
  l_numbers a = RECT(1), b = RECT(2), low = pick(a, b, !is_union);
  l_numbers size = minus(pick(far_corner(a), far_corner(b), is_union), low);
  return l_give(L, L_RECT_SHAPE,
                (l_numbers){{low.at[X], low.at[Y], size.at[X], size.at[Y]}, (low.whole & 3) | size.whole << WIDTH});
}

static int l_union(lua_State *L) { return combine(L, true); }
static int l_intersection(lua_State *L) { return combine(L, false); }

// Lines

typedef struct crossing {
  bool exists;
  double along[2]; // each line, as a share
  coir_point at;
} crossing;

static crossing crossing_of(lua_State *L) {
  l_numbers a = POINT(1), b = POINT(2), c = POINT(3), first = minus(b, a), second = minus(POINT(4), c);
  double turn = cross(first, second);
  if (turn == 0) return (crossing){0};
  double s = cross(minus(c, a), second) / turn, t = cross(minus(c, a), first) / turn;
  return (crossing){true, {s, t}, {a.at[X] * (1 - s) + b.at[X] * s, a.at[Y] * (1 - s) + b.at[Y] * s}};
}

static int l_lines_cross(lua_State *L) {
  crossing found = crossing_of(L);
  l_push_boolean(L, found.exists);
  l_give_number(L, found.along[0], !found.exists);
  l_give_number(L, found.along[1], !found.exists);
  return 3;
}

static int l_segments_cross(lua_State *L) {
  crossing found = crossing_of(L);
  double s = found.along[0], t = found.along[1];
  return l_push_boolean(L, found.exists && s >= 0 && s <= 1 && t >= 0 && t <= 1);
}

static int l_crossing_point(lua_State *L) {
  crossing found = crossing_of(L);
  return l_give_point(L, found.at.x, found.at.y, found.exists ? 0 : 3);
}

// Vectors

#define VECTOR(index) l_numbers_at(L, index, L_VECTOR_SHAPE)

static int add_vectors(lua_State *L, double sign) {
  l_numbers a = VECTOR(1), b = VECTOR(2);
  for (int i = X; i <= Z; i++) a.at[i] += sign * b.at[i];
  a.whole &= b.whole;
  return l_give(L, L_VECTOR_SHAPE, a);
}

static int scale_vector(lua_State *L, l_numbers a, double factor, unsigned whole) {
  return l_give(L, L_VECTOR_SHAPE,
                (l_numbers){{a.at[X] * factor, a.at[Y] * factor, a.at[Z] * factor}, a.whole & whole});
}

static int l_vector_add(lua_State *L) { return add_vectors(L, 1); }
static int l_vector_subtract(lua_State *L) { return add_vectors(L, -1); }

static int l_vector_multiply(lua_State *L) {
  l_numbers a = VECTOR(1), factor = l_factor_at(L, 2);
  return scale_vector(L, a, factor.at[X], factor.whole);
}

static int l_vector_dot(lua_State *L) {
  l_numbers a = VECTOR(1), b = VECTOR(2);
  return l_give_number(L, dot(a, b) + a.at[Z] * b.at[Z], (a.whole & b.whole) == 7);
}

static int l_vector_normalize(lua_State *L) {
  l_numbers a = VECTOR(1);
  double length = sqrt(dot(a, a) + a.at[Z] * a.at[Z]);
  return length > 0 ? scale_vector(L, a, 1 / length, 0) : l_give(L, L_VECTOR_SHAPE, a);
}

int luaopen_coir_geometry_native(lua_State *L) {
  static const luaL_Reg functions[] = {{"pDot", l_dot},
                                       {"pCross", l_cross},
                                       {"pLengthSQ", l_length_squared},
                                       {"pDistanceSQ", l_distance_squared},
                                       {"pMidpoint", l_midpoint},
                                       {"pPerp", l_turn_left},
                                       {"RPerp", l_turn_right},
                                       {"pProject", l_project},
                                       {"pFromSize", l_from_size},
                                       {"pFuzzyEqual", l_fuzzy_equal},
                                       {"pForAngle", l_for_angle},
                                       {"pRotate", l_rotate},
                                       {"pUnrotate", l_unrotate},
                                       {"pRotateByAngle", l_rotate_by_angle},
                                       {"pGetAngle", l_angle_between},
                                       {"pGetClampPoint", l_clamp_point},
                                       {"rectUnion", l_union},
                                       {"rectIntersection", l_intersection},
                                       {"pIsLineIntersect", l_lines_cross},
                                       {"pIsSegmentIntersect", l_segments_cross},
                                       {"pGetIntersectPoint", l_crossing_point},
                                       {"vec3add", l_vector_add},
                                       {"vec3sub", l_vector_subtract},
                                       {"vec3mul", l_vector_multiply},
                                       {"vec3dot", l_vector_dot},
                                       {"vec3normalize", l_vector_normalize},
                                       {0}};
  return l_push_functions(L, "cc.", functions);
}
