// Shortcuts past Lua's C API, for what nearly every method does: reading a handle, a number or a point from the stack,
// and making a point. Through the API those take half of a call's time.
//
// This is the only file that knows how Lua 5.4 lays its values out. As the module opens, innards.c holds each
// assumption against what the API says. In a Lua that differs, or in another version, every shortcut declines, as it
// also does for any value that is out of the ordinary. So each caller has a path through the API, which is the one that
// defines its behaviour and raises its errors.
#ifndef COIR_BINDINGS_BRIDGE_INNARDS_H
#define COIR_BINDINGS_BRIDGE_INNARDS_H

#include "base/compiler.h"

#include <lua.h>
#include <stdatomic.h>
#include <string.h>

// A type in the low four bits, a variant above them, and a bit for what the collector manages.
enum l_tag {
  L_TAG_FALSE = LUA_TBOOLEAN,
  L_TAG_TRUE = LUA_TBOOLEAN | 16,
  L_TAG_INTEGER = LUA_TNUMBER,
  L_TAG_FLOAT = LUA_TNUMBER | 16,
  L_TAG_C_FUNCTION = LUA_TFUNCTION | 16,
  L_TAG_SHORT_STRING = LUA_TSTRING | 64,
  L_TAG_TABLE = LUA_TTABLE | 64,
  L_TAG_C_CLOSURE = LUA_TFUNCTION | 32 | 64,
  L_TAG_USERDATA = LUA_TUSERDATA | 64,
};

typedef union COIR_MAY_ALIAS l_payload {
  void *pointer;
  lua_CFunction function;
  lua_Number number;
  lua_Integer integer;
} l_payload;

typedef struct COIR_MAY_ALIAS l_value {
  l_payload as;
  unsigned char tag;
} l_value;

#define L_HEADER                                                                                                       \
  void *next;                                                                                                          \
  unsigned char type, marks

typedef struct COIR_MAY_ALIAS l_frame {
  l_value *function; // its arguments follow
  l_value *limit;    // of the room that it may use
} l_frame;

// What a state's threads share.
typedef struct COIR_MAY_ALIAS l_heap {
  lua_Alloc allocate;
  void *data;
  ptrdiff_t bytes, debt; // their sum is in use, and the collector runs while there is a debt
} l_heap;

typedef struct COIR_MAY_ALIAS l_thread {
  L_HEADER, status, allows_hooks;
  unsigned short frame_count;
  l_value *top;
  l_heap *heap;
  l_frame *frame;
} l_thread;

typedef struct COIR_MAY_ALIAS l_closure {
  L_HEADER, upvalue_count;
  void *grey;
  lua_CFunction function;
  l_value upvalues[];
} l_closure;

typedef struct COIR_MAY_ALIAS l_string {
  L_HEADER, extra, length;
  unsigned hash;
  void *next_interned;
  char text[];
} l_string;

// Its bytes follow `metatable` if it has no user values, and otherwise follow those.
typedef struct COIR_MAY_ALIAS l_userdata {
  L_HEADER;
  unsigned short user_value_count;
  size_t size;
  void *metatable, *grey;
  l_value user_values[];
} l_userdata;

typedef struct COIR_MAY_ALIAS l_entry {
  l_payload as;
  unsigned char tag, key_tag;
  int next; // in its chain, as a distance
  l_payload key;
} l_entry;

typedef struct COIR_MAY_ALIAS l_table {
  L_HEADER, flags, entry_bits;
  unsigned array_limit; // no more than the array's size
  l_value *array;
  l_entry *entries, *last_free;
  void *metatable;
} l_table;

// A process has one Lua, so this is the same for all of its states.
extern atomic_bool l_innards_are_known;
void l_study_innards(lua_State *L);

static inline bool l_can_peek(void) {
  return LUA_VERSION_NUM == 504 && atomic_load_explicit(&l_innards_are_known, memory_order_relaxed);
}

// The value at a positive or negative index of the stack. NULL declines.
static inline const l_value *l_peek(lua_State *L, int index) {
  if (!l_can_peek()) return NULL;
  const l_thread *thread = (l_thread *)L;
  if (index < 0) return index > LUA_REGISTRYINDEX ? thread->top + index : NULL;
  return index < thread->top - thread->frame->function ? thread->frame->function + index : NULL;
}

// NULL unless the running function is a C closure. The caller has seen that it can peek.
static inline const l_closure *l_peek_closure(lua_State *L) {
  const l_value *function = ((l_thread *)L)->frame->function;
  return function->tag == L_TAG_C_CLOSURE ? function->as.pointer : NULL;
}

// The first upvalue of the running C closure, which must be a light userdata.
static inline void *l_peek_upvalue(lua_State *L) {
  return ((l_closure *)((l_thread *)L)->frame->function->as.pointer)->upvalues[0].as.pointer;
}

// The stack needs no barrier. The caller has seen that it can peek.
static inline void l_poke(lua_State *L, l_payload payload, unsigned char tag) {
  l_value *top = ((l_thread *)L)->top++;
  top->as = payload;
  top->tag = tag;
}

// lua_checkstack
static inline bool l_make_room(lua_State *L, int count) {
  const l_thread *thread = (l_thread *)L;
  return (l_can_peek() && thread->frame->limit - thread->top >= count) || lua_checkstack(L, count);
}

// lua_pushvalue
static inline void l_push_copy(lua_State *L, int index) {
  const l_value *value = l_peek(L, index);
  if (value)
    l_poke(L, value->as, value->tag);
  else
    lua_pushvalue(L, index);
}

// Of an object's marks, two are shades of white and one is black: the collector has been through it.
enum { L_WHITES = 8 | 16, L_BLACK = 32 };
// If so, the collector must hear of what is stored in the table, and only the API tells it.
static inline bool l_needs_barrier(const l_table *table) { return table->marks & L_BLACK; }

// What follows through the API, in place of the table on top of the stack.
l_table *l_push_sized_table(lua_State *L, unsigned char bits);
// Pushes an empty table with room for 1 << `bits` entries, which the caller is to fill in, every one. That saves Lua's
// general way of sizing a table, which takes as long as the rest of making it. The caller has seen that it can peek.
static COIR_ALWAYS_INLINE l_table *l_push_blank_table(lua_State *L, unsigned char bits) {
  l_thread *thread = (l_thread *)L;
  lua_createtable(L, 0, 0);
  l_table *table = thread->top[-1].as.pointer;
  l_entry *entries =
      table->last_free ? NULL : thread->heap->allocate(thread->heap->data, NULL, 0, sizeof *entries << bits);
  if (!entries) return l_push_sized_table(L, bits);
  thread->heap->debt += (ptrdiff_t)sizeof *entries << bits;
  table->entry_bits = bits;
  table->entries = entries;
  table->last_free = entries + (1 << bits);
  return table;
}

// lua_type
static inline int l_type(lua_State *L, int index) {
  if (!l_can_peek() || index < 0) return lua_type(L, index);
  const l_value *value = l_peek(L, index);
  return value ? value->tag & 15 : LUA_TNONE;
}

static inline bool l_is_absent(lua_State *L, int index) { return l_type(L, index) <= LUA_TNIL; }

static inline bool l_number_in(l_payload payload, unsigned char tag, double *number) {
  *number = tag == L_TAG_INTEGER ? (double)payload.integer : payload.number;
  return tag == L_TAG_FLOAT || tag == L_TAG_INTEGER;
}

static inline bool l_peek_number(lua_State *L, int index, double *number) {
  const l_value *value = l_peek(L, index);
  return value && l_number_in(value->as, value->tag, number);
}

static inline void *l_bytes_of(l_userdata *userdata) {
  return userdata->user_value_count ? (void *)(userdata->user_values + userdata->user_value_count) : &userdata->grey;
}

// A table of up to eight entries, with no metatable to speak for those that it lacks.
static inline const l_table *l_peek_small_table(lua_State *L, int index) {
  const l_value *value = l_peek(L, index);
  const l_table *table = value && value->tag == L_TAG_TABLE ? value->as.pointer : NULL;
  return table && table->entry_bits <= 3 && !table->metatable ? table : NULL;
}

// Whether it is such a table with nothing but numbers by name, as a point or a colour is.
static inline bool l_peek_is_record(lua_State *L, int index) {
  const l_table *table = l_peek_small_table(L, index);
  if (!table || table->array_limit) return false;
  for (const l_entry *entry = table->entries, *end = entry + (1 << table->entry_bits); entry < end; entry++)
    if ((entry->tag & 15) != LUA_TNIL && (entry->tag & 15) != LUA_TNUMBER) return false;
  return true;
}

// NULL if the table has no such key. An entry that has been cleared may have a key that is gone.
static inline l_entry *l_entry_named(const l_table *table, const char *name) {
  size_t length = strlen(name);
  for (l_entry *entry = table->entries, *end = entry + (1 << table->entry_bits); entry < end; entry++) {
    const l_string *key = entry->key.pointer;
    if ((entry->tag & 15) && entry->key_tag == L_TAG_SHORT_STRING && key->length == length &&
        memcmp(key->text, name, length) == 0)
      return entry;
  }
  return NULL;
}

// The same for a table of any size and a key that is at hand. It may also give an entry that has been cleared.
static inline const l_entry *l_entry_of(const l_table *table, const l_string *key) {
  const l_entry *entry = &table->entries[key->hash & ((1U << table->entry_bits) - 1)];
  while (entry->key_tag != L_TAG_SHORT_STRING || entry->key.pointer != key) {
    if (!entry->next) return NULL;
    entry += entry->next;
  }
  return entry;
}

#endif
