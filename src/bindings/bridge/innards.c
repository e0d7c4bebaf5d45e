// Holds what innards.h assumes against what Lua's API says. No pointer is followed before it has been confirmed.
#include "innards.h"

atomic_bool l_innards_are_known;

l_table *l_push_sized_table(lua_State *L, unsigned char bits) {
  lua_pop(L, 1);
  lua_createtable(L, 0, 1 << bits);
  return (l_table *)lua_topointer(L, -1);
}

#if LUA_VERSION_NUM == 504

static bool knows_stack(lua_State *L) {
  const l_thread *thread = (l_thread *)L;
  const l_value *before = thread->top;
  lua_Debug frame;
  lua_pushinteger(L, -7);
  lua_pushnumber(L, 0.1);
  lua_pushboolean(L, false);
  lua_pushboolean(L, true);
  if ((uintptr_t)thread->top != (uintptr_t)before + 4 * sizeof *before) return false;
  if (!lua_getstack(L, 0, &frame) || (void *)frame.i_ci != thread->frame) return false;
  return before[0].tag == L_TAG_INTEGER && before[0].as.integer == -7 && before[1].tag == L_TAG_FLOAT &&
         before[1].as.number == 0.1 && before[2].tag == L_TAG_FALSE && before[3].tag == L_TAG_TRUE &&
         thread->frame->limit == before + LUA_MINSTACK && thread->frame->function + lua_gettop(L) + 1 == thread->top &&
         l_peek_closure(L) && l_peek_closure(L)->upvalue_count == 1 &&
         l_peek_upvalue(L) == lua_touserdata(L, lua_upvalueindex(1));
}

static const l_value *top_of(lua_State *L) { return ((l_thread *)L)->top - 1; }

static bool knows_userdata(lua_State *L, int user_values) {
  void *bytes = lua_newuserdatauv(L, 24, user_values);
  l_userdata *userdata = top_of(L)->as.pointer;
  return top_of(L)->tag == L_TAG_USERDATA && userdata->user_value_count == user_values && userdata->size == 24 &&
         l_bytes_of(userdata) == bytes;
}

static bool knows_tables(lua_State *L) {
  const char *text = lua_pushliteral(L, "width");
  const l_string *key = top_of(L)->as.pointer;
  if (top_of(L)->tag != L_TAG_SHORT_STRING || key->text != text || key->length != strlen(text)) return false;
  lua_createtable(L, 3, 2);
  const l_table *table = lua_topointer(L, -1);
  if (top_of(L)->tag != L_TAG_TABLE || top_of(L)->as.pointer != table || table->entry_bits != 1 ||
      table->array_limit != 3 || table->last_free != table->entries + 2 || table->metatable)
    return false;
  lua_pushinteger(L, 5);
  lua_setfield(L, -2, text);
  lua_pushinteger(L, 6);
  lua_rawseti(L, -2, 2);
  lua_pushvalue(L, -1);
  lua_setmetatable(L, -2);
  const l_entry *entry = l_entry_named(table, text);
  return table->metatable == table && entry && entry->tag == L_TAG_INTEGER && entry->as.integer == 5 &&
         table->array[1].tag == L_TAG_INTEGER && table->array[1].as.integer == 6;
}

// So many keys all but surely share chains. A chain is followed only once it is known to stay inside the table.
static bool knows_chains(lua_State *L) {
  enum { COUNT = 16 };
  const l_string *keys[COUNT];
  lua_createtable(L, 0, COUNT);
  for (int i = 0; i < COUNT; i++) {
    lua_pushfstring(L, "%d", i);
    keys[i] = top_of(L)->as.pointer;
    lua_pushinteger(L, i);
    lua_rawset(L, -3);
  }
  const l_table *table = lua_topointer(L, -1);
  if (1 << table->entry_bits != COUNT) return false;
  for (int i = 0; i < COUNT; i++)
    if (table->entries[i].next < -i || table->entries[i].next >= COUNT - i) return false;
  for (int i = 0; i < COUNT; i++) {
    const l_entry *entry = l_entry_of(table, keys[i]);
    if (!entry || entry->as.integer != i) return false;
  }
  return true;
}

// A new table is white, unless making it ran the collector. Its flags say that it has no metamethods, until it is set.
static bool knows_marks(lua_State *L) {
  enum { TRIES = 4 };
  const l_table *table = NULL;
  int colour = 0;
  for (int i = 0; i < TRIES && colour != 8 && colour != 16; i++) {
    lua_settop(L, 0);
    lua_newtable(L);
    table = lua_topointer(L, -1);
    colour = table->marks & (L_WHITES | L_BLACK);
  }
  int flags = table->flags;
  lua_pushboolean(L, true);
  lua_pushcfunction(L, lua_gettop);
  bool knows_function = top_of(L)->tag == L_TAG_C_FUNCTION && top_of(L)->as.function == lua_gettop;
  lua_rawset(L, -3);
  return (colour == 8 || colour == 16) && flags && !table->flags && knows_function;
}

// Giving an empty table its first entry allocates just that, and does not run the collector.
static bool knows_heap(lua_State *L) {
  const l_heap *heap = ((l_thread *)L)->heap;
  void *data = NULL;
  lua_newtable(L);
  const l_table *empty = lua_topointer(L, -1);
  ptrdiff_t bytes = (ptrdiff_t)lua_gc(L, LUA_GCCOUNT) * 1024 + lua_gc(L, LUA_GCCOUNTB), debt = heap->debt;
  if (heap->allocate != lua_getallocf(L, &data) || heap->data != data || heap->bytes + debt != bytes) return false;
  if (empty->last_free || empty->entry_bits) return false;
  lua_pushboolean(L, true);
  lua_rawsetp(L, -2, empty);
  return heap->debt == debt + (ptrdiff_t)sizeof(l_entry);
}

static int study(lua_State *L) {
  if (knows_stack(L) && knows_userdata(L, 0) && knows_userdata(L, 2) && knows_tables(L) && knows_marks(L) &&
      knows_chains(L) && knows_heap(L))
    atomic_store_explicit(&l_innards_are_known, true, memory_order_relaxed);
  return 0;
}

void l_study_innards(lua_State *L) {
  lua_pushlightuserdata(L, &l_innards_are_known);
  lua_pushcclosure(L, study, 1);
  lua_call(L, 0, 0);
}

#else

void l_study_innards(lua_State *L) { (void)L; }

#endif
