// Reading and giving the numbers of points and their kin, for arithmetic. As in Lua, whole numbers stay whole.
#ifndef COIR_BINDINGS_CORE_NUMBERS_H
#define COIR_BINDINGS_CORE_NUMBERS_H

#include "bindings/bridge/state.h"

typedef struct l_numbers {
  double at[L_MAX_FIELDS];
  unsigned whole; // a bit for each that is an integer
} l_numbers;
enum { X, Y, WIDTH, HEIGHT, Z = WIDTH };

l_numbers l_read_numbers(lua_State *L, int index, l_shape shape);
// As a value whose every part is that number.
l_numbers l_factor_at(lua_State *L, int index);

static COIR_ALWAYS_INLINE l_numbers l_numbers_at(lua_State *L, int index, l_shape shape) {
  const l_table *table = l_peek_small_table(L, index);
  l_numbers fields = {0};
  COIR_UNROLLED for (int i = 0; i < L_SHAPES[shape].count; i++) {
    const l_entry *entry = table ? l_find_field(table, &l_state_here(L)->moulds[shape], i) : NULL;
    if (!entry || !l_number_in(entry->as, entry->tag, &fields.at[i])) return l_read_numbers(L, index, shape);
    fields.whole |= (unsigned)(entry->tag == L_TAG_INTEGER) << i;
  }
  return fields;
}

#define POINT(index) l_numbers_at(L, index, L_POINT_SHAPE)
#define RECT(index) l_numbers_at(L, index, L_RECT_SHAPE)

static COIR_ALWAYS_INLINE int l_give(lua_State *L, l_shape shape, l_numbers value) {
  COIR_UNROLLED for (int i = 0; i < L_SHAPES[shape].count; i++) if (!(fabs(value.at[i]) < 0x1p53)) value.whole = 0;
  l_push_cast(L, l_state_here(L)->moulds, shape, value.at, value.whole);
  return 1;
}

static COIR_ALWAYS_INLINE int l_give_point(lua_State *L, double x, double y, unsigned whole) {
  return l_give(L, L_POINT_SHAPE, (l_numbers){{x, y}, whole});
}

// The point of length 1 in the same direction; along the x axis for one that has no length.
static inline l_numbers l_unit(l_numbers a) {
  double length = sqrt(a.at[X] * a.at[X] + a.at[Y] * a.at[Y]);
  return length == 0 ? (l_numbers){{1, 0}, 3} : (l_numbers){{a.at[X] / length, a.at[Y] / length}, 0};
}

static inline int l_give_number(lua_State *L, double value, bool is_whole) {
  return is_whole && fabs(value) < 0x1p53 ? l_push_integer(L, (lua_Integer)value) : l_push_number(L, value);
}

#endif
