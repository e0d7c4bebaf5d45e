// What the binding of cc.TimedEvents shares among its files. Every function expects the queue's handle at index 1.
#ifndef COIR_BINDINGS_TIMED_TIMED_EVENTS_H
#define COIR_BINDINGS_TIMED_TIMED_EVENTS_H

#include "bindings/bridge/state.h"
#include "coir/timed_events.h"

// The handle's user values. Whatever Lua values a queue needs hang here, so cycles through them are collected.
enum {
  TIMED_KINDS = COIR_LUA_USER_VALUE, // name to number, or to the guard of a kind that has no handler yet
  TIMED_BY_KIND,                     // see timed_kind_cell
  TIMED_SLOTS,                       // see timed_values.c
  TIMED_OWNERS,                      // string owner to slot
  TIMED_USER_VALUES = TIMED_OWNERS - COIR_LUA_USER_VALUE + 1,
};

typedef enum timed_kind_part { TIMED_HANDLER, TIMED_GUARD, TIMED_NAME, TIMED_KIND_PARTS } timed_kind_part;

static inline lua_Integer timed_kind_cell(uint32_t kind, timed_kind_part part) {
  return ((lua_Integer)kind - 1) * TIMED_KIND_PARTS + part + 1;
}

// A queue that only its handle keeps has no count, so l_check would always take its slow way.
static COIR_ALWAYS_INLINE coir_timed_events *timed_self(lua_State *L) {
  const l_state *state = l_state_here(L);
  const l_handle *handle = l_handle_at(L, 1);
  coir_object *object = handle ? coir_census_get(state->census, handle->id) : NULL;
  bool usable = object && coir_is_a(object, &coir_timed_events_type);
  if (usable && (object->script_flags & L_IS_WEAK)) usable = l_shelved(&state->weak, object->script_slot) != NULL;
  return usable ? (void *)object : coir_lua_check(L, 1, &coir_timed_events_type);
}

enum timed_how { TIMED_RELATIVE = 1, TIMED_WITH_FUNCTION = 2, TIMED_WITH_PAYLOAD = 4 };

// timed_values.c
void l_timed_push_kinds(lua_State *L);
// Adds the event, whose kind (if it is a function), string owner and payload are the values from index `first` on.
// Returns 0 if the core refuses.
uint64_t l_timed_add(lua_State *L, coir_timed_events *events, coir_timed_event *event, int first, unsigned how);
// The owner that the string at `index` stands for; no owner if it has no events.
coir_owner l_timed_named_owner(lua_State *L, int index);
// Pushes the event's owner and payload.
void l_timed_push_values(lua_State *L, int handle, const coir_timed_event *event);
// A kind whose handler, and guard once it is set, are the Lua functions that the handle has for it.
coir_timed_kind l_timed_lua_kind(bool of_functions);
bool l_timed_call_guard(void *data, coir_timed_events *events, const coir_timed_event *event);

// timed_gate.c
coir_timed_gate l_timed_gate;

// timed_events.c
// Returns NULL, or what the value is instead of an integer.
const char *l_timed_to_integer(lua_State *L, int index, int64_t *value);
// The number of the kind named at `index`, or 0.
uint32_t l_timed_find_kind(lua_State *L, int index);
// Leaves at index 4 a userdata with the ids of pending events, oldest first: all of them, or those that the second and
// third arguments choose by owner and kind.
const uint64_t *l_timed_push_ids(lua_State *L, coir_timed_events *events, bool of_owner, size_t *count);

// timed_rows.c
int l_timed_events_export(lua_State *L);
int l_timed_events_import(lua_State *L);

#endif
