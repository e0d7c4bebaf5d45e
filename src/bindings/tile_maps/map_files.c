// Tiled's files as Lua tables, and their cells as strings. What is wrong with a file is returned, and not raised.
#include "coir/files.h"
#include "tile_maps.h"

#include <stdlib.h>

// What is being read is in an object, so that an error while Lua's values are being made frees it.
typedef struct reading {
  coir_map_document document;
  char *text;
} reading;

static const coir_type reading_type;

static void end_reading(void *object) {
  reading *self = coir_object_data(object, &reading_type);
  if (self->document.runtime) coir_map_document_free(&self->document);
  free(self->text);
  self->text = NULL;
}

static const coir_type reading_type = {.name = "cc.MapDocument",
                                       .base = &coir_object_type,
                                       .size = sizeof(reading),
                                       .flags = COIR_TYPE_UNCOUNTED | COIR_TYPE_SCRIPT_OWNED,
                                       .destroy = end_reading};

static void *push_reading(lua_State *L) {
  coir_lua_return(L, coir_autorelease(coir_object_new(coir_lua_runtime(L), &reading_type)));
  return coir_lua_check(L, -1, &reading_type);
}

static int return_problem(lua_State *L) {
  lua_pushnil(L);
  lua_pushstring(L, coir_runtime_error(coir_lua_runtime(L)));
  return 2;
}

static void push_number(lua_State *L, double number) {
  if (fabs(number) < 0x1p53 && number == floor(number))
    lua_pushinteger(L, (lua_Integer)number);
  else
    lua_pushnumber(L, number);
}

// Growing a table a field at a time would take longer than parsing. Any field after its first table is left to that.
static void push_table(lua_State *L, const coir_map_value *opening) {
  int fields = 0;
  while (opening[fields + 1].kind > COIR_MAP_CLOSE && opening[fields + 1].key) fields++;
  bool has_tables = opening[fields + 1].kind == COIR_MAP_OPEN;
  lua_createtable(L, has_tables && !opening[fields + 1].key ? 2 : 0, fields + (opening->number != 0) + has_tables);
}

// A table has its line at index 0.
static void push_value(lua_State *L, const coir_map_document *document, const coir_map_value *value) {
  switch (value->kind) {
  case COIR_MAP_TEXT: lua_pushlstring(L, document->strings + value->text, value->length); break;
  case COIR_MAP_NUMBER: push_number(L, value->number); break;
  case COIR_MAP_BOOLEAN: lua_pushboolean(L, value->number != 0); break;
  default:
    push_table(L, value);
    if (value->number == 0) break;
    push_number(L, value->number);
    lua_rawseti(L, -2, 0);
  }
}

// Leaves a list whose one item is the document.
static void push_document(lua_State *L, const coir_map_document *document) {
  luaL_checkstack(L, 2 * COIR_MAX_MAP_DEPTH + LUA_MINSTACK, "not enough memory");
  lua_newtable(L);
  for (const coir_map_value *value = document->values; value < document->values + document->count; value++) {
    if (value->kind != COIR_MAP_CLOSE) {
      if (value->key)
        lua_pushstring(L, document->strings + value->key);
      else
        lua_pushinteger(L, (lua_Integer)lua_rawlen(L, -1) + 1);
      push_value(L, document, value);
    }
    if (value->kind != COIR_MAP_OPEN) lua_rawset(L, -3);
  }
}

// (path)
static int l_load(lua_State *L) {
  size_t length = 0;
  const char *path = coir_lua_check_string(L, 1);
  void *object = push_reading(L);
  reading *self = coir_object_data(object, &reading_type);
  if (!(self->text = coir_file_load(coir_lua_runtime(L), path, COIR_MAX_MAP_FILE, &length))) return return_problem(L);
  lua_pushlstring(L, self->text, length);
  end_reading(object);
  return 1;
}

// (text)
static int l_parse(lua_State *L) {
  size_t length = 0;
  const char *text = luaL_checklstring(L, 1, &length);
  void *object = push_reading(L);
  reading *self = coir_object_data(object, &reading_type);
  bool parsed = coir_map_document_parse(coir_lua_runtime(L), text, length, &self->document);
  if (parsed) push_document(L, &self->document);
  end_reading(object);
  if (!parsed) return return_problem(L);
  lua_rawgeti(L, -1, 1);
  return 1;
}

// (text, encoding, compression, count)
static int l_unpack(lua_State *L) {
  coir_packed_cells packed = {.encoding = coir_lua_check_string(L, 2), .compression = coir_lua_check_string(L, 3)};
  packed.text = luaL_checklstring(L, 1, &packed.length);
  size_t count = (size_t)coir_lua_check_int(L, 4);
  luaL_argcheck(L, count <= COIR_MAX_LAYER_CELLS, 4, "too many cells");
  luaL_Buffer buffer;
  char *cells = luaL_buffinitsize(L, &buffer, 4 * count);
  if (!coir_unpack_cells(coir_lua_runtime(L), &packed, cells, count)) return return_problem(L);
  luaL_pushresultsize(&buffer, 4 * count);
  return 1;
}

// (cells, set) adds their gids to the set. It stops at one that is above the limit, and returns that.
static int l_note_gids(lua_State *L) {
  enum { RECENT = 4096 };
  uint32_t recent[RECENT] = {0};
  size_t length = 0;
  const char *cells = luaL_checklstring(L, 1, &length);
  luaL_checktype(L, 2, LUA_TTABLE);
  for (size_t i = 0; i < length / 4; i++) {
    uint32_t gid = coir_cell_in(cells, i) & ~COIR_CELL_FLAGS;
    if (!gid || recent[gid % RECENT] == gid) continue;
    if (gid > COIR_MAX_GID) {
      lua_pushinteger(L, gid);
      return 1;
    }
    recent[gid % RECENT] = gid;
    lua_pushboolean(L, true);
    lua_rawseti(L, 2, gid);
  }
  return 0;
}

void l_open_map_files(lua_State *L) {
  static const luaL_Reg functions[] = {
      {"load", l_load}, {"parse", l_parse}, {"unpack", l_unpack}, {"noteGids", l_note_gids}, {0}};
  coir_lua_set_functions(L, "tile maps: ", functions);
}
