// Copies of plain tables, for getters that must not give a script the table that they keep.
#include "state.h"

enum { MAX_DEPTH = 200, ROOM = 6 };

static void copy_top(lua_State *L, int depth);

// With a key and its value on top of the stack, over the table that is to have them.
static void put_copy(lua_State *L, int depth) {
  if (l_type(L, -1) == LUA_TTABLE) copy_top(L, depth + 1);
  lua_rawset(L, -3);
}

static bool has_only_entries(const l_table *table) { return !table->array_limit && table->last_free; }

// Takes the entries over as they lie, so that no key is hashed. Making the table may run a finalizer.
static bool cast_copy(lua_State *L, int depth) {
  const l_table *from = l_can_peek() ? l_peek(L, -1)->as.pointer : NULL;
  if (!from || !has_only_entries(from)) return false;
  int count = 1 << from->entry_bits;
  lua_createtable(L, 0, count);
  l_table *copy = l_peek(L, -1)->as.pointer;
  if (!has_only_entries(from) || from->entry_bits != copy->entry_bits || l_needs_barrier(copy)) {
    lua_pop(L, 1);
    return false;
  }
  memcpy(copy->entries, from->entries, (size_t)count * sizeof(l_entry));
  copy->last_free = copy->entries + (from->last_free - from->entries);
  copy->flags = 0;
  for (const l_entry *entry = copy->entries; entry < copy->entries + count; entry++) {
    if (entry->tag != L_TAG_TABLE) continue;
    l_poke(L, entry->key, entry->key_tag);
    l_poke(L, entry->as, entry->tag);
    put_copy(L, depth);
  }
  return true;
}

// Replaces the table on top of the stack.
static void copy_top(lua_State *L, int depth) {
  if (depth > MAX_DEPTH || !l_make_room(L, ROOM)) coir_lua_error(L, "the table holds itself, or nests too deeply");
  if (!cast_copy(L, depth)) {
    int length = (int)(lua_rawlen(L, -1) & 0xFFFF);
    lua_createtable(L, length, 0);
    for (lua_pushnil(L); lua_next(L, -3); lua_pop(L, 2)) {
      l_push_copy(L, -3);
      l_push_copy(L, -3);
      l_push_copy(L, -3);
      put_copy(L, depth);
    }
  }
  lua_replace(L, -2);
}

void coir_lua_copy(lua_State *L) {
  if (l_type(L, -1) == LUA_TTABLE) copy_top(L, 0);
}
