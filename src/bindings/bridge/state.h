// What the Lua module keeps for one Lua state, and how objects and their handles keep each other.
//
// An object's *value* is its handle, or for a callback the Lua function. A live object is reachable from a root by
// definition, so its value is simply anchored: it sits on a strong shelf, by id. Only when an object goes dormant
// must the collector see who owns what. Its handle is then *linked* to the values of what it holds, and moves to a
// weak shelf; from there on Lua's own marking decides, cycles included, and the handle's __gc gives up its pin.
//
// Most of a dropped tree has never been seen by a script, and gets no handle. A dormant object with no value and a
// single owner is left *bare*: it lasts exactly as long as that owner, so the nearest handle above it takes over its
// links and its weight. A bare object that is reached, edited or woken by itself is *exposed*, and so are those above
// it: they are listed again, to be given handles.
//
// The core reports these changes in the middle of its work, where Lua must not allocate. So its hooks only anchor and
// list the object; linking and unanchoring wait for l_settle, at the next drain or the end of a collection.
// When a large scene is dropped, that work is spread over drains. The list becomes a *backlog*, from which a slice at a
// time is linked and made *ready*: dormant, anchored and no longer listed. What is ready moves to the weak shelf only
// while nothing is listed, for only then do all its owners link to it.
#ifndef COIR_BINDINGS_BRIDGE_STATE_H
#define COIR_BINDINGS_BRIDGE_STATE_H

#include "coir/lua.h"
#include "coir/observer.h"
#include "releases.h"
#include "shapes.h"
#include "shelf.h"

// The stack of the keeper, a thread that never runs: it gives the hooks these values without a lookup.
enum l_kept {
  L_ANCHORS = 1,   // the table of a shelf: values by id
  L_WEAK,          // the same: values by script_slot, weakly
  L_METATABLES,    // by a class's script_slot
  L_OWN_METATABLE, // what the metatables of handles with fields have in common
  L_RETAINS,       // by id, how often scripts have called retain
  L_ERROR_HANDLER,
  L_REPORTER,    // a thread for that handler, which must run even when the C calls of another have overflowed
  L_FIRST_ERROR, // the first to reach the default handler since the window last asked
  L_MODULE,      // the cc table
  L_KEPT_COUNT = L_MODULE,
};

// An object's script_flags.
enum l_flags {
  L_ANCHORED = 1,
  L_IS_WEAK = 2,
  L_LISTED = 4, // pinned, with the next listed id in its script_slot
  L_STALE = 8,  // its links are to be made
  L_LINKED = 16,
  L_BARE = 32,
  L_HAS_BARE = 64,
  L_WANTED = 128, // listed, and not to be left bare
};

typedef union l_note {
  uint32_t owner;       // with L_BARE, as an id
  uint32_t bare_weight; // with L_HAS_BARE
} l_note;

typedef struct l_objects {
  coir_object **items;
  uint32_t count, capacity;
} l_objects;

// A handle's bytes are never trusted: the seal must match its address, and the id is only an index into the census.
typedef struct l_handle {
  uint32_t id; // 0 once collected
  uint32_t seal;
} l_handle;
#define L_COLLECTED "object was collected"
enum { L_LINKS = 1 }; // the user value: nothing, one value, or a list of them

typedef struct l_class {
  const coir_type *type;
  coir_lua_create_as *create_as; // NULL if no type may be defined over it
  l_table *metatable;
  int user_values;
  bool has_metamethods;
  bool is_bound;    // its table has been given its name
  bool is_complete; // its module has given it its methods, and so have those of its bases
} l_class;

// The entries of L_OWN_METATABLE, and the places of those that differ from one handle to the next.
typedef struct l_own_mould {
  l_entry entries[8];
  unsigned char index, newindex, class_;
} l_own_mould;

enum l_failures { L_FAILED = 1, L_LACKED_MEMORY = 2 };

typedef struct l_repeat {
  uint64_t hash, count;
} l_repeat;

// What pacing.c keeps; its words are explained there. Sizes are in bytes.
typedef struct l_pacing {
  size_t heap, native; // when last measured
  size_t trusted, trusted_native, trusted_weight;
  size_t growth_on_trust, growth_in_drive;
  size_t weight_at_cycle, judged_weight; // the dormant weight at the end of the last cycle, and of the one before
  uint32_t cycles;                       // since the drive began
  bool is_busy, is_driving, is_thorough; // a thorough drive does not end before its second cycle
  bool has_drained;                      // since the last cycle
  bool is_finalizing, has_finalized;     // the last step left finalizers to run; one has run since
} l_pacing;

typedef struct l_state {
  const coir_census *census;
  coir_runtime *runtime; // NULL once the Lua state is closing
  lua_State *main, *keeper;
  l_shelf anchors, weak;
  l_own_mould own_mould;

  l_class *classes; // by script_slot
  uint32_t class_count, class_capacity;

  uint32_t first_listed, listed_count;
  uint32_t first_in_backlog, backlog_rounds;
  uint32_t arrivals, last_arrivals; // how many have been listed since the last drain, and between it and the one before
  uint32_t *ready, ready_count, ready_capacity; // ids, which may have been used again since
  l_objects doomed;
  size_t free_allowance; // how many of those may go before the next drain
  lua_CFunction collectgarbage;
  uint32_t changes;    // counts the hooks' calls, so that l_settle can tell when a finalizer has moved things
  int64_t relink_debt; // the cost of remaking links, less what waiting has earned
  bool settling, has_sentinel, has_dropped_tasks;
  uint8_t unpooled; // counts, round and round, the objects made outside the pool

  l_note *notes; // by id
  uint32_t note_capacity;
  l_objects links, unvisited; // room for l_settle to work in

  uint32_t *slots; // by weak slot: what the object weighs, or the next vacant slot
  uint32_t slot_count, slot_capacity, vacant_slot;
  uint32_t weak_count;
  size_t dormant_weight; // of the weak objects
  l_pacing pacing;

  // Set once nodes can leave the plane. Gives the transform to an ancestor, or false if all on the way lie flat.
  bool (*find_deep_transform)(const struct coir_node *node, const struct coir_node *ancestor, bool inverted,
                              coir_transform *transform);

  const char *own_folder; // how the sources of Coir's own Lua begin
  size_t own_folder_length;
  // For l_calling_place.
  const char *last_place;
  int last_line;
  uint32_t place_count;

  // lua_pcallk, through which callbacks are called. The profiler puts its own here, and so costs nothing while off.
  int (*pcall)(lua_State *L, int arguments, int results, int handler, lua_KContext context, lua_KFunction then);
  uint32_t unnamed_span;                    // the depth of the span that the profiler has yet to name, or 0
  const char *stack_base;                   // of the C stack at the outermost callback
  bool is_lenient;                          // a cocos2d-x project is running; see coir_lua_excuse
  bool reporting;                           // an error inside the error handler goes to standard error
  uint8_t failures;                         // how callbacks have failed since timed events last found that they can run
  const volatile sig_atomic_t *interrupted; // NULL if the host has no such flag
  size_t *drain_count;                      // the host's, or NULL
  size_t unhandled_errors, new_errors;
  l_repeat repeats[64];
  l_mould moulds[L_SHAPE_COUNT];
} l_state;

// Has the closing state call `function`, with `data` as its upvalue. This is for undoing a change of allocator.
// Lua 5.5's long strings remember theirs until after the finalizers, so its data is a userdata with no finalizer of its
// own: the state then frees that after everything younger.
void l_call_at_close(lua_State *L, lua_CFunction function, void *data);

// From anywhere. NULL if the module is not loaded.
l_state *l_find_state(lua_State *L);
// From anywhere; raises an error if the module is not loaded, or is closed.
l_state *l_need_state(lua_State *L);
static inline l_state *l_state_of(const void *object) { return coir_runtime_bridge_data(coir_runtime_of(object)); }

// A finalizer interrupts calls that may have new objects in the pool and nowhere else, so it must not drain the pool.
static inline bool l_in_finalizer(lua_State *L) { return lua_gc(L, LUA_GCISRUNNING) < 0; }

// Pushes one of the keeper's values.
static inline void l_push_kept(lua_State *L, const l_state *state, enum l_kept which) {
  lua_pushvalue(state->keeper, which);
  lua_xmove(state->keeper, L, 1);
}

// Pushes the object's value without allocating, or else nil. Says which.
static inline bool l_push_value(lua_State *L, const l_state *state, const coir_object *object) {
  if (object->script_flags & L_ANCHORED) return l_push_shelved(L, &state->anchors, object->id);
  if (object->script_flags & L_IS_WEAK) return l_push_shelved(L, &state->weak, object->script_slot);
  lua_pushnil(L);
  return false;
}
// Pops a value, and makes it the object's. The anchors must reach its id.
static inline void l_anchor(lua_State *L, l_state *state, coir_object *object) {
  l_shelve(L, &state->anchors, object->id);
  object->script_flags |= L_ANCHORED;
}
// For an object that has none. Pushes the new handle, or one that a finalizer has made meanwhile.
void l_new_handle(lua_State *L, l_state *state, coir_object *object);
int l_handle_gc(lua_State *L);
// The object behind any value: NULL for what is no handle, and also, with `*collected` set, for a collected one.
coir_object *l_object_at(lua_State *L, const l_state *state, int index, bool *collected);
// Loads the modules that have the methods of the type and of its bases. It runs scripts, as any allocation may.
void l_complete_class(lua_State *L, l_state *state, const coir_type *type);
// Marks the kernel's classes, which have no module to wait for.
void l_complete_bound_classes(lua_State *L, l_state *state);
// Gives the class table on top of the stack its name.
void l_name_class(lua_State *L, l_state *state, const char *name);
// If the message on top of the stack is of a nil that stands for something Coir lacks, adds that. Never raises.
// `thread` is where the error was raised.
void l_explain_absence(lua_State *L, lua_State *thread);
// Pushes the metatable of the class's handles, binding the class if need be.
void l_push_metatable(lua_State *L, l_state *state, coir_class *class_);
// Gives the metatable on top of the stack, which has its class, the __newindex that makes fields.
void l_accept_fields(lua_State *L);
void l_accept_tostring(lua_State *L);

static inline int l_raw_field(lua_State *L, int table, const char *name) {
  table = lua_absindex(L, table);
  lua_pushstring(L, name);
  return lua_rawget(L, table);
}

// Pushes the object's script class, if it has one, and leaves other values under it.
bool l_push_script_class(lua_State *L, const l_state *state, const coir_object *object);
// Pushes the name of the object's script class, or else of its type.
const char *l_push_class_name(lua_State *L, const l_state *state, const coir_object *object);
// Pushes that with a node's name and the serial number: `Enemy "boss" #12`.
const char *l_push_name(lua_State *L, const l_state *state, const coir_object *object);

// Adds the calls of `thread`, from `level` outwards, to the string on top of the stack.
void l_add_traceback(lua_State *L, lua_State *thread, int level);
// The line of the script that is calling, as "level.lua:12", or NULL. The text lasts as long as the state.
const char *l_calling_place(lua_State *L, l_state *state);
// The level whose line an error is to name: the script's, if it called through Coir's own Lua.
int l_blamed_level(lua_State *L);
bool l_is_own_source(const l_state *state, const char *source);
// C, Coir's own Lua, and that of cocos2d-x which a project carries: they act for the script that called them.
bool l_is_library(const l_state *state, const lua_Debug *frame);
static inline const char *l_file_of(const lua_Debug *frame) {
  return frame->source[0] == '@' ? frame->source + 1 : frame->short_src;
}
// Begins the last line of a task's error.
#define L_IN_A_TASK "\n\tin a task"

static inline void l_bind(lua_State *L, const coir_type *type, const luaL_Reg *methods) {
  coir_lua_bind(L, &(coir_lua_class){.type = type, .methods = methods});
}
static inline void l_bind_node(lua_State *L, const coir_type *type, const luaL_Reg *methods,
                               coir_lua_create_as *create_as) {
  coir_lua_bind(L, &(coir_lua_class){.type = type, .methods = methods, .create_as = create_as});
}
// Pushes a table of the functions, as an opener's result.
static inline int l_push_functions(lua_State *L, const char *prefix, const luaL_Reg *functions) {
  lua_newtable(L);
  coir_lua_set_functions(L, prefix, functions);
  return 1;
}
// Binds a function to one row of a table of variants, which it finds with coir_lua_row.
void l_bind_row(lua_State *L, const coir_type *type, const char *name, lua_CFunction function, const void *row);

coir_bridge l_bridge(l_state *state);
void l_enlist(l_state *state, coir_object *object);
// For a bare object. False if the collector has given up on the handle above it: then it is gone too.
bool l_expose(l_state *state, coir_object *object);
// Takes the object's value off whichever shelf has it.
void l_forget(l_state *state, coir_object *object);
// The same for a weak value that the collector has cleared already.
void l_vacate_slot(l_state *state, coir_object *object);
// Settles about `slice` objects; if more are waiting, later calls go on with them. Never raises: what memory does not
// allow is left for the next time.
void l_settle(lua_State *L, l_state *state, size_t slice);
static inline bool l_has_backlog(const l_state *state) { return state->first_in_backlog || state->ready_count; }
// False if memory is short.
bool l_add_object(l_state *state, l_objects *list, coir_object *object);
// Gives up a handle's pin, and frees as much of what that leaves as the allowance lets it.
void l_let_go(l_state *state, coir_object *object);
void l_free_doomed(l_state *state);
void l_drained(void *data);
// Lists the coroutine of a task whose handle, at that index, has been collected.
void l_keep_dropped_task(lua_State *L, l_state *state, int handle);
void l_close_dropped_tasks(l_state *state);
// Arranges for l_settle to run after every collection.
void l_post_sentinel(lua_State *L, l_state *state);
// Drains the pool and collects until nothing more goes.
void l_collect(lua_State *L, l_state *state);
// How many of the object's counts come from scripts' retain.
lua_Integer l_retains(const l_state *state, const coir_object *object);

// A callback with the value at `index`, which `fn` finds with l_push_value.
coir_callback *l_callback(lua_State *L, int index, coir_callback_fn *fn, void *data);
// A callback that gets just its call's `number`.
coir_callback *l_check_timer_callback(lua_State *L, int index);
// A callback that gets just its call's `object`, which must not be NULL.
coir_callback *l_check_object_callback(lua_State *L, int index);
// Runs `function` on the main thread, under pcall, with `call` as a light userdata. Gives its result as a boolean.
bool l_protect(lua_CFunction function, const coir_call *call);
// For arguments that are pushed without allocating. `here` is the caller's frame address. The first leaves the message
// handler on the main thread's stack; the second calls the function pushed since, and gives its result as a boolean.
bool l_prepare_call(l_state *state, const char *here);
bool l_finish_call(l_state *state, const char *here, int argument_count);
coir_lua_arguments l_pass_object;
void l_check_function(lua_State *L, int index);
// Before a thread of Coir's runs a script: gives it the main thread's debug hook, or takes that back. Says whether it
// now has that hook. Never raises.
bool l_lend_hook_now(lua_State *L, lua_State *thread);
static inline bool l_lend_hook(lua_State *L, const l_state *state, lua_State *thread) {
  return (lua_gethook(state->main) || lua_gethook(thread)) && l_lend_hook_now(L, thread);
}
// The runtime's error handler.
void l_report_text(void *data, const char *message);

// Pops the function that coir_lua_excuse is to tell, and makes it answer true from now on.
void l_become_lenient(lua_State *L);

// What is at `index`, for an error.
const char *l_describe(lua_State *L, int index);
// False for what is no finite number, unless that is excused.
bool l_to_number(lua_State *L, int index, double *value);
// Replaces a table on top of the stack with a deep copy that has no metatables. Any other value stays.
// It is exported for the modules that are libraries of their own.
COIR_API void coir_lua_copy(lua_State *L);
// Pushes a table with those fields.
void l_push_numbers(lua_State *L, const char *const *names, const double *values, int count);

// The rest is for functions made by coir_lua_bind, coir_lua_set_functions or coir_lua_push_function, which carry the
// state as an upvalue.

static COIR_ALWAYS_INLINE l_state *l_state_here(lua_State *L) {
  return l_can_peek() ? l_peek_upvalue(L) : lua_touserdata(L, lua_upvalueindex(1));
}

static inline coir_runtime *l_runtime(lua_State *L) {
  coir_runtime *runtime = l_state_here(L)->runtime;
  return runtime ? runtime : l_need_state(L)->runtime;
}

// For a constructor: checks that it was called with a colon.
static inline coir_runtime *l_static(lua_State *L) {
  if (l_type(L, 1) != LUA_TTABLE) coir_lua_error(L, "call it with a colon, as in Class:create()");
  return l_runtime(L);
}

static inline uint32_t l_seal(const l_handle *handle) {
  return (uint32_t)(((uintptr_t)handle * 0x9E3779B97F4A7C15U) >> 32) | 1;
}

l_handle *l_fetch_handle(lua_State *L, int index);
static COIR_ALWAYS_INLINE l_handle *l_handle_at(lua_State *L, int index) {
  const l_value *value = l_peek(L, index);
  if (!value) return l_fetch_handle(L, index);
  l_userdata *userdata = value->as.pointer;
  if (value->tag != L_TAG_USERDATA || userdata->size != sizeof(l_handle)) return NULL;
  l_handle *handle = l_bytes_of(userdata);
  return handle->seal == l_seal(handle) ? handle : NULL;
}

// coir_lua_check, with the common case inline.
static inline void *l_check(lua_State *L, int index, const coir_type *type) {
  const l_handle *handle = l_peek(L, index) ? l_handle_at(L, index) : NULL;
  coir_object *object = handle ? coir_census_get(((l_state *)l_peek_upvalue(L))->census, handle->id) : NULL;
  return object && object->count && coir_is_a(object, type) ? object : coir_lua_check(L, index, type);
}

static COIR_ALWAYS_INLINE int l_push_number(lua_State *L, double value) {
  if (l_can_peek())
    l_poke(L, (l_payload){.number = value}, L_TAG_FLOAT);
  else
    lua_pushnumber(L, value);
  return 1;
}

static COIR_ALWAYS_INLINE int l_push_integer(lua_State *L, lua_Integer value) {
  if (l_can_peek())
    l_poke(L, (l_payload){.integer = value}, L_TAG_INTEGER);
  else
    lua_pushinteger(L, value);
  return 1;
}

static inline int l_push_boolean(lua_State *L, bool value) {
  lua_pushboolean(L, value);
  return 1;
}

static inline int l_push_point(lua_State *L, coir_point point) {
  coir_lua_push_point(L, point);
  return 1;
}

static inline int l_push_size(lua_State *L, coir_size size) {
  coir_lua_push_size(L, size);
  return 1;
}

static inline int l_push_rect(lua_State *L, coir_rect rect) {
  coir_lua_push_rect(L, rect);
  return 1;
}

static inline int l_push_object(lua_State *L, void *object) {
  coir_lua_push(L, object);
  return 1;
}

static inline bool l_is_whole(lua_State *L, int index, lua_Integer *whole) {
  int is_whole = 0;
  *whole = l_type(L, index) == LUA_TNUMBER ? lua_tointegerx(L, index, &is_whole) : 0;
  return is_whole;
}

// Writes `value` in decimal so that it ends at `end`, and returns its start. snprintf would cost more than most calls.
enum { L_MAX_DIGITS = 20 }; // with the sign
static inline char *l_write_digits(char *end, lua_Integer value) {
  lua_Unsigned rest = value < 0 ? 0 - (lua_Unsigned)value : (lua_Unsigned)value;
  do *--end = (char)('0' + rest % 10);
  while (rest /= 10);
  if (value < 0) *--end = '-';
  return end;
}

// Makes a whole number an integer, in its place, so that as text it has no ".0". That is how Lua 5.1 writes it.
static inline void l_drop_point(lua_State *L, int index) {
  lua_Integer whole = 0;
  if (!l_is_whole(L, index, &whole)) return;
  index = lua_absindex(L, index);
  lua_pushinteger(L, whole);
  lua_replace(L, index);
}

// These two set a field of the table on top of the stack.
static inline void l_set_integer(lua_State *L, const char *name, lua_Integer value) {
  lua_pushinteger(L, value);
  lua_setfield(L, -2, name);
}

static inline void l_set_string(lua_State *L, const char *name, const char *value) {
  lua_pushstring(L, value);
  lua_setfield(L, -2, name);
}

static inline int l_self(lua_State *L) {
  l_push_copy(L, 1);
  return 1;
}

#endif
