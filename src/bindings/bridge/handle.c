// Handles: making one, finding the object behind one, and its end.
#include "coir/task.h"
#include "state.h"

static COIR_ALWAYS_INLINE const void *value_of(const l_state *state, const coir_object *object) {
  if (object->script_flags & L_ANCHORED) return l_shelved(&state->anchors, object->id);
  return (object->script_flags & L_IS_WEAK) ? l_shelved(&state->weak, object->script_slot) : NULL;
}

// Allocating may run a finalizer that frees the object, so it is found again by id afterwards.
void l_new_handle(lua_State *L, l_state *state, coir_object *object) {
  uint32_t id = object->id;
  uint64_t serial = object->serial;
  coir_class *class_ = object->class_;
  if (!class_->script_slot || !state->classes[class_->script_slot].is_complete)
    l_complete_class(L, state, class_->type);
  if (!l_shelf_reaches(&state->anchors, id)) l_extend_shelf(L, state->runtime, &state->anchors, id);
  int user_values = state->classes[class_->script_slot].user_values;
  l_handle *handle = lua_newuserdatauv(L, sizeof *handle, user_values ? L_LINKS + user_values : class_->holds_objects);
  *handle = (l_handle){0, l_seal(handle)};
  object = coir_census_get(state->census, id);
  if (!object || object->serial != serial || (object->script_flags & (L_ANCHORED | L_IS_WEAK | L_BARE))) {
    lua_pop(L, 1);
    coir_lua_push(L, object && object->serial == serial ? object : NULL);
    return;
  }
  l_push_copy(L, -1);
  l_anchor(L, state, object);
  handle->id = id;
  coir_pin(object);
  l_push_metatable(L, state, class_);
  lua_setmetatable(L, -2);
}

void coir_lua_push(lua_State *L, void *object) {
  coir_object *head = object;
  l_state *state = head ? l_state_of(head) : NULL;
  if (state && (head->script_flags & L_BARE)) l_expose(state, head);
  if (state && (head->script_flags & (L_ANCHORED | L_IS_WEAK)))
    l_push_value(L, state, head);
  else if (state && (head->count || (head->script_flags & L_LISTED)))
    l_new_handle(L, state, head);
  else
    lua_pushnil(L);
}

COIR_NOINLINE l_handle *l_fetch_handle(lua_State *L, int index) {
  l_handle *handle = lua_type(L, index) == LUA_TUSERDATA ? lua_touserdata(L, index) : NULL;
  return handle && lua_rawlen(L, index) == sizeof *handle && handle->seal == l_seal(handle) ? handle : NULL;
}

// Lua clears the weak entry before any finalizer runs, so a handle that one brings back is no longer its object's.
coir_object *l_object_at(lua_State *L, const l_state *state, int index, bool *collected) {
  const l_handle *handle = l_handle_at(L, index);
  coir_object *object = handle ? coir_census_get(state->census, handle->id) : NULL;
  if (object && !object->count && value_of(state, object) != handle) object = NULL;
  *collected = handle && !object;
  return object;
}

void *coir_lua_test(lua_State *L, int index, const coir_type *type) {
  const l_state *state = l_find_state(L);
  bool collected = false;
  coir_object *object = state ? l_object_at(L, state, index, &collected) : NULL;
  return object && coir_is_a(object, type) ? object : NULL;
}

COIR_NOINLINE void *coir_lua_check(lua_State *L, int index, const coir_type *type) {
  bool collected = false;
  coir_object *object = l_object_at(L, l_need_state(L), index, &collected);
  if (collected) coir_lua_error(L, "argument %d: " L_COLLECTED, index);
  if (!object || !coir_is_a(object, type)) coir_lua_type_error(L, index, type->name);
  return object;
}

int l_handle_gc(lua_State *L) {
  l_state *state = l_state_here(L);
  l_handle *handle = l_handle_at(L, 1);
  coir_object *object = handle ? coir_census_get(state->census, handle->id) : NULL;
  if (!object) return 0;
  handle->id = 0;
  const void *value = value_of(state, object);
  if (value == handle) l_forget(state, object);
  if (!value && (object->script_flags & L_IS_WEAK)) l_vacate_slot(state, object);
  bool is_dropped_task = !value && coir_type_of(object) == &coir_task_type;
  state->pacing.has_finalized = true;
  l_let_go(state, object);
  if (is_dropped_task) l_keep_dropped_task(L, state, 1);
  return 0;
}
