// Points, sizes, rects and colours: the plain tables of numbers that calls take and give.
#ifndef COIR_BINDINGS_BRIDGE_SHAPES_H
#define COIR_BINDINGS_BRIDGE_SHAPES_H

#include "innards.h"

#include <math.h>

typedef enum l_shape {
  L_POINT_SHAPE,
  L_VECTOR_SHAPE,
  L_SIZE_SHAPE,
  L_RECT_SHAPE,
  L_RGB_SHAPE,
  L_RGBA_SHAPE,
  L_VEC4_SHAPE,
  L_SHAPE_COUNT
} l_shape;
enum { L_MAX_FIELDS = 4 };

static const struct {
  const char *description;
  int count;
  const char *fields[L_MAX_FIELDS];
} L_SHAPES[] = {
    [L_POINT_SHAPE] = {"a point", 2, {"x", "y"}},
    [L_VECTOR_SHAPE] = {"a vector", 3, {"x", "y", "z"}},
    [L_SIZE_SHAPE] = {"a size", 2, {"width", "height"}},
    [L_RECT_SHAPE] = {"a rect", 4, {"x", "y", "width", "height"}},
    [L_RGB_SHAPE] = {"a colour", 3, {"r", "g", "b"}},
    [L_RGBA_SHAPE] = {"a colour", 4, {"r", "g", "b", "a"}},
    [L_VEC4_SHAPE] = {"a vector", 4, {"x", "y", "z", "w"}},
};

// The entries of a finished table of one shape, for new ones to copy, and each field's key and place among them.
typedef struct l_mould {
  l_entry entries[L_MAX_FIELDS];
  const l_string *keys[L_MAX_FIELDS];
  unsigned char places[L_MAX_FIELDS];
} l_mould;

// Pushes a table that keeps the moulds' keys alive.
void l_make_moulds(lua_State *L, l_mould moulds[L_SHAPE_COUNT]);

// Pushes a table whose fields are 0, and gives its entries. The keys need no barrier, since they are always reachable.
static COIR_ALWAYS_INLINE l_entry *l_cast(lua_State *L, const l_mould *moulds, l_shape shape) {
  unsigned char bits = L_SHAPES[shape].count > 2 ? 2 : 1;
  return memcpy(l_push_blank_table(L, bits)->entries, moulds[shape].entries, sizeof(l_entry) << bits);
}

// The table gets integers for the values that have a bit in `whole`. Without moulds it is made through the API.
void l_push_named(lua_State *L, const char *const *names, const double *values, int count, unsigned whole);
static COIR_ALWAYS_INLINE void l_push_cast(lua_State *L, const l_mould *moulds, l_shape shape, const double *values,
                                           unsigned whole) {
  if (!moulds || !l_can_peek()) {
    l_push_named(L, L_SHAPES[shape].fields, values, L_SHAPES[shape].count, whole);
    return;
  }
  l_entry *entries = l_cast(L, moulds, shape);
  for (int i = 0; i < L_SHAPES[shape].count; i++) {
    l_entry *entry = &entries[moulds[shape].places[i]];
    entry->as = (whole >> i & 1) ? (l_payload){.integer = (lua_Integer)values[i]} : (l_payload){.number = values[i]};
    if (whole >> i & 1) entry->tag = L_TAG_INTEGER;
  }
}

// Quicker than l_entry_named: it compares addresses, and first where a table from the mould has the key.
static COIR_ALWAYS_INLINE const l_entry *l_find_field(const l_table *table, const l_mould *mould, int field) {
  if (mould->places[field] >> table->entry_bits == 0) {
    const l_entry *usual = &table->entries[mould->places[field]];
    if (usual->key_tag == L_TAG_SHORT_STRING && usual->key.pointer == mould->keys[field]) return usual;
  }
  return l_entry_of(table, mould->keys[field]);
}

// `last` is the value of the last field if it is absent, and NaN if it must be there.
static COIR_ALWAYS_INLINE bool l_peek_shape(lua_State *L, int index, l_shape shape, double last, double *values) {
  const l_table *table = l_peek_small_table(L, index);
  if (!table) return false;
  COIR_UNROLLED for (int i = 0; i < L_SHAPES[shape].count; i++) {
    const l_entry *entry = l_entry_named(table, L_SHAPES[shape].fields[i]);
    values[i] = i + 1 == L_SHAPES[shape].count ? last : NAN;
    if ((entry && !l_number_in(entry->as, entry->tag, &values[i])) || !isfinite(values[i])) return false;
  }
  return true;
}

// With that field on top of the stack.
void l_field_error(lua_State *L, int index, l_shape shape, int field);
// The same as l_peek_shape through the API. It raises an error unless the fields are finite numbers.
void l_read_shape(lua_State *L, int index, l_shape shape, double last, double *values);

static COIR_ALWAYS_INLINE void l_check_shape(lua_State *L, int index, l_shape shape, double last, double *values) {
  if (!l_peek_shape(L, index, shape, last, values)) l_read_shape(L, index, shape, last, values);
}

void l_push_shape(lua_State *L, l_shape shape, const double *values);

#endif
