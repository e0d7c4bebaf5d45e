// Where scripts are: tracebacks, which leave out Coir's own frames, and the lines at which tasks start.
#include "openers.h"

#include <string.h>

// A longer traceback keeps this many levels at each end.
enum { LEVELS_KEPT = 16, MAX_PLACES = 100000 };

static const char own_folder_key = 0, places_key = 0;

bool l_is_own_source(const l_state *state, const char *source) {
  return state->own_folder && strncmp(source, state->own_folder, state->own_folder_length) == 0;
}

bool l_is_library(const l_state *state, const lua_Debug *frame) {
  return frame->what[0] == 'C' || l_is_own_source(state, frame->source) ||
         (frame->source[0] == '@' &&
          (strstr(frame->source, "cocos/cocos2d/") || strstr(frame->source, "cocos/framework/")));
}

static bool is_scripts(const l_state *state, lua_State *thread, int level, lua_Debug *frame) {
  return lua_getstack(thread, level, frame) && lua_getinfo(thread, "Sl", frame) && frame->what[0] != 'C' &&
         !(state && l_is_own_source(state, frame->source));
}

int l_blamed_level(lua_State *L) {
  const l_state *state = l_find_state(L);
  lua_Debug frame;
  for (int level = 1; state && level < LEVELS_KEPT && lua_getstack(L, level, &frame); level++) {
    lua_getinfo(L, "S", &frame);
    if (!l_is_own_source(state, frame.source)) return frame.what[0] == 'C' ? 1 : level;
  }
  return 1;
}

// Reaching a level costs its depth, so this halves its way to the end.
static int count_levels(lua_State *thread) {
  lua_Debug frame;
  int low = 0, high = 1;
  for (; lua_getstack(thread, high - 1, &frame); high *= 2) low = high;
  while (high - low > 1) {
    int middle = low + (high - low) / 2;
    *(lua_getstack(thread, middle - 1, &frame) ? &low : &high) = middle;
  }
  return low;
}

static void push_function_name(lua_State *L, const lua_Debug *frame) {
  if (frame->name)
    lua_pushfstring(L, "%s '%s'", strcmp(frame->namewhat, "global") ? frame->namewhat : "function", frame->name);
  else if (frame->what[0] == 'm')
    lua_pushliteral(L, "main chunk");
  else
    lua_pushfstring(L, "function <%s:%d>", frame->short_src, frame->linedefined);
}

// Of what is not the script's, only the functions that it called by name are shown. Pushes the line, or "".
static void push_level(lua_State *L, const l_state *state, lua_State *thread, int level) {
  lua_Debug frame, caller;
  bool is_shown = is_scripts(state, thread, level, &frame), is_called = is_scripts(state, thread, level + 1, &caller);
  lua_getinfo(thread, "nt", &frame);
  if (!is_called) frame.name = NULL; // it would be the name of a variable of Coir's
  if (!is_shown && !frame.name) {
    lua_pushliteral(L, "");
    return;
  }
  if (is_shown)
    lua_pushfstring(L, "\n\t%s:%d: in ", frame.short_src, frame.currentline);
  else
    lua_pushstring(L, frame.what[0] == 'C' ? "\n\t[C]: in " : "\n\t[Coir]: in ");
  push_function_name(L, &frame);
  lua_pushstring(L, frame.istailcall && is_called ? "\n\t(...tail calls...)" : "");
  lua_concat(L, 3);
}

void l_add_traceback(lua_State *L, lua_State *thread, int level) {
  const l_state *state = l_find_state(L);
  int count = count_levels(thread), skipped = count - level - 2 * LEVELS_KEPT;
  luaL_checkstack(L, 8, "a traceback");
  l_explain_absence(L, thread);
  lua_pushliteral(L, "");
  for (int first = level; level < count; level++) {
    if (skipped > 1 && level == first + LEVELS_KEPT) {
      lua_pushfstring(L, "\n\t...\t(skipping %d levels)", skipped);
      level += skipped - 1;
    } else {
      push_level(L, state, thread, level);
    }
    lua_concat(L, 2);
  }
  lua_pushstring(L, lua_rawlen(L, -1) ? "\nstack traceback:" : "");
  lua_insert(L, -2);
  lua_concat(L, 3);
}

int coir_lua_traceback(lua_State *L) {
  lua_settop(L, 1);
  luaL_tolstring(L, 1, NULL);
  l_add_traceback(L, L, 1);
  return 1;
}

static int l_traceback(lua_State *L) {
  lua_State *thread = lua_tothread(L, 1);
  if (!thread) return coir_lua_traceback(L);
  lua_settop(L, 2);
  luaL_tolstring(L, 2, NULL);
  l_add_traceback(L, thread, thread == L);
  return 1;
}

// For the key on top of the stack, pushes the table under it in the table at `outer`, made if need be.
static void push_inner(lua_State *L, int outer) {
  lua_pushvalue(L, -1);
  if (lua_rawget(L, outer) == LUA_TTABLE) return;
  lua_pop(L, 1);
  lua_newtable(L);
  lua_pushvalue(L, -2);
  lua_pushvalue(L, -2);
  lua_rawset(L, outer);
}

// The texts are kept in the registry, by file and then by line.
const char *l_calling_place(lua_State *L, l_state *state) {
  lua_Debug frame;
  int level = 1, top = lua_gettop(L);
  while (level < LEVELS_KEPT && !is_scripts(state, L, level, &frame)) level++;
  if (level == LEVELS_KEPT || state->place_count >= MAX_PLACES) return NULL;
  size_t length = strlen(frame.short_src);
  const char *last = state->last_place;
  if (last && state->last_line == frame.currentline && strncmp(last, frame.short_src, length) == 0 &&
      strrchr(last, ':') == last + length)
    return last;
  luaL_checkstack(L, 8, "a place");
  lua_pushlightuserdata(L, (void *)&places_key);
  push_inner(L, LUA_REGISTRYINDEX);
  lua_pushstring(L, frame.short_src);
  push_inner(L, top + 2);
  if (lua_rawgeti(L, -1, frame.currentline) != LUA_TSTRING) {
    lua_pushfstring(L, "%s:%d", frame.short_src, frame.currentline);
    if (lua_rawgeti(L, top + 4, frame.currentline) == LUA_TNIL) { // unless a finalizer has been here meanwhile
      lua_copy(L, -2, -1);
      lua_rawseti(L, top + 4, frame.currentline);
      state->place_count++;
    }
  }
  state->last_place = lua_tostring(L, -1);
  state->last_line = frame.currentline;
  lua_settop(L, top);
  return state->last_place;
}

// The folder of the calling file holds Coir's own Lua.
static int l_own_this_folder(lua_State *L) {
  l_state *state = l_need_state(L);
  lua_Debug caller;
  if (state->own_folder || !lua_getstack(L, 1, &caller) || !lua_getinfo(L, "S", &caller)) return 0;
  size_t length = caller.srclen;
  while (length && !strchr("/\\", caller.source[length - 1])) length--;
  if (!length) return 0;
  const char *folder = lua_pushlstring(L, caller.source, length);
  lua_rawsetp(L, LUA_REGISTRYINDEX, &own_folder_key);
  state->own_folder = folder;
  state->own_folder_length = length;
  return 0;
}

void l_open_traceback(lua_State *L) {
  coir_lua_set_functions(L, "cc.",
                         (luaL_Reg[]){{"traceback", l_traceback}, {"_ownThisFolder", l_own_this_folder}, {0}});
}
