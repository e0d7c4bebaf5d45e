// The module "coir.files_native", on which cc.FileUtils and the searcher for `require` are built. A call that fails
// gives nil and the cause.
#include "bindings/bridge/state.h"
#include "coir/files.h"
#include "platform/file_system.h"

#include <stdlib.h>
#include <string.h>

static int push_failure(lua_State *L) {
  lua_pushnil(L);
  lua_pushstring(L, coir_runtime_error(l_runtime(L)));
  return 2;
}

static int push_outcome(lua_State *L, bool succeeded) { return succeeded ? l_push_boolean(L, true) : push_failure(L); }

static int push_text(lua_State *L, const char *text) {
  if (!text) return push_failure(L);
  lua_pushstring(L, text);
  return 1;
}

static int push_block(lua_State *L) {
  lua_pushlstring(L, lua_touserdata(L, 1), (size_t)lua_tointeger(L, 2));
  return 1;
}

// Frees the bytes, even if Lua has no room for them.
static int push_bytes(lua_State *L, char *bytes, size_t length) {
  if (!bytes) return push_failure(L);
  lua_pushcfunction(L, push_block);
  lua_pushlightuserdata(L, bytes);
  lua_pushinteger(L, (lua_Integer)length);
  int status = lua_pcall(L, 2, 1, 0);
  free(bytes);
  return status == LUA_OK ? 1 : lua_error(L);
}

// No file has a zero byte in its name, and none is called "".
static const char *check_name(lua_State *L, int index) {
  size_t length = 0;
  const char *name = luaL_checklstring(L, index, &length);
  return strlen(name) == length ? name : "";
}

// Where to look

static coir_folder_list check_list(lua_State *L) {
  static const char *const LISTS[] = {[COIR_SEARCH_PATHS] = "paths", [COIR_RESOLUTIONS] = "resolutions", NULL};
  return luaL_checkoption(L, 1, NULL, LISTS);
}

// (root, is the whole game)
static int l_set_root(lua_State *L) {
  const char *root = coir_lua_check_string(L, 1);
  return push_outcome(L, coir_files_set_root(l_runtime(L), root, lua_toboolean(L, 2)));
}

static int l_root(lua_State *L) { return push_text(L, coir_files_root(l_runtime(L))); }

// (list, folder, front)
static int l_add_folder(lua_State *L) {
  coir_folder_list list = check_list(L);
  const char *folder = coir_lua_check_string(L, 2);
  return push_outcome(L, coir_files_add_folder(l_runtime(L), list, folder, lua_toboolean(L, 3)));
}

// (list, folder...)
static int l_set_folders(lua_State *L) {
  coir_folder_list list = check_list(L);
  int count = lua_gettop(L) - 1;
  const char **folders = lua_newuserdatauv(L, (size_t)count * sizeof *folders, 0);
  for (int i = 0; i < count; i++) folders[i] = coir_lua_check_string(L, i + 2);
  return push_outcome(L, coir_files_set_folders(l_runtime(L), list, folders, (size_t)count));
}

// (list)
static int l_folders(lua_State *L) {
  coir_folder_list list = check_list(L);
  const char *folder = NULL;
  lua_newtable(L);
  for (size_t i = 0; (folder = coir_files_folder(l_runtime(L), list, i)); i++) {
    lua_pushstring(L, folder);
    lua_rawseti(L, -2, (lua_Integer)i + 1);
  }
  return 1;
}

// Finding and reading

// (name [, from])
static int l_find(lua_State *L) {
  const char *name = check_name(L, 1), *from = lua_isnoneornil(L, 2) ? NULL : check_name(L, 2);
  return push_text(L, from ? coir_file_find_beside(l_runtime(L), name, from) : coir_file_find(l_runtime(L), name));
}

// (name, from)
static int l_find_or_beside(lua_State *L) {
  const char *name = check_name(L, 1), *from = check_name(L, 2);
  return push_text(L, coir_file_find_or_beside(l_runtime(L), name, from));
}

static int l_files_forget(lua_State *L) {
  coir_files_forget(l_runtime(L));
  return 0;
}

// (name, flags) gives the full path and the size, or false for what is missing.
static int l_inspect(lua_State *L) {
  const char *name = check_name(L, 1);
  unsigned flags = (unsigned)luaL_checkinteger(L, 2);
  coir_file_info info;
  if (!coir_file_inspect(l_runtime(L), name, flags, &info)) return push_failure(L);
  if (!info.exists) return l_push_boolean(L, false);
  lua_pushstring(L, flags & COIR_INSPECT_NO_PATH ? "" : info.path);
  lua_pushinteger(L, (lua_Integer)info.size);
  return 2;
}

static int l_seek_full_paths(lua_State *L) { return coir_files_seek_full_paths(l_runtime(L)) ? 0 : coir_lua_fail(L); }

static int l_is_absolute(lua_State *L) { return l_push_boolean(L, coir_path_is_absolute(luaL_checkstring(L, 1))); }

// (name) gives false, not nil, for a file that could not even be opened.
static int l_read(lua_State *L) {
  const char *name = check_name(L, 1);
  coir_runtime *runtime = l_runtime(L);
  coir_file *file = coir_file_open(runtime, name);
  if (!file) {
    lua_pushboolean(L, false);
    lua_pushstring(L, coir_runtime_error(runtime));
    return 2;
  }
  size_t length = 0;
  char *bytes = coir_file_read_all(file, SIZE_MAX, &length);
  if (!bytes) coir_fail(runtime, "%s: %s", coir_file_path(file), coir_file_problem(file));
  coir_file_close(file);
  return push_bytes(L, bytes, length);
}

static int close_stream(lua_State *L) {
  const luaL_Stream *stream = luaL_checkudata(L, 1, LUA_FILEHANDLE);
  return luaL_fileresult(L, fclose(stream->f) == 0, NULL);
}

// (bytes, is text) gives a file like those of io.open, to read them from.
static int l_stream_of(lua_State *L) {
  size_t length = 0;
  const char *bytes = luaL_checklstring(L, 1, &length);
  bool is_text = lua_toboolean(L, 2);
  luaL_Stream *stream = lua_newuserdatauv(L, sizeof *stream, 1);
  stream->closef = NULL;
  luaL_setmetatable(L, LUA_FILEHANDLE);
  lua_pushvalue(L, 1);
  lua_setiuservalue(L, -2, 1);
  if (!(stream->f = coir_disk_stream_of(bytes, length, is_text))) return luaL_fileresult(L, false, NULL);
  stream->closef = close_stream;
  return 1;
}

// (path) gives one string; see coir_folder_names.
static int l_names(lua_State *L) {
  const char *path = check_name(L, 1);
  size_t length = 0;
  char *names = coir_folder_names(l_runtime(L), path, &length);
  return push_bytes(L, names, length);
}

// Writing

static int l_prepare_change(lua_State *L) {
  char path[COIR_PATH_SIZE];
  const char *given = coir_lua_check_string(L, 1);
  return push_text(L, coir_file_prepare_change(l_runtime(L), given, path) ? path : NULL);
}

// These two are os.remove and os.rename as they are on Linux, but that the first refuses a folder.

static int l_remove_file(lua_State *L) { return luaL_fileresult(L, coir_disk_remove_file(check_name(L, 1)), NULL); }

static int l_rename(lua_State *L) {
  const char *from = check_name(L, 1), *to = check_name(L, 2);
  return luaL_fileresult(L, coir_disk_rename(from, to), NULL);
}

// (path, keeps backslashes)
static int l_make_folder(lua_State *L) {
  const char *path = check_name(L, 1);
  return push_outcome(L, coir_folder_make(l_runtime(L), path, lua_toboolean(L, 2)));
}

static int l_remove_folder(lua_State *L) {
  const char *path = check_name(L, 1);
  return push_outcome(L, coir_folder_remove(l_runtime(L), path));
}

// The methods of cc.FileUtils that games call in loops. These raise their errors.

static const char *check_text(lua_State *L, int index, size_t *length) {
  int type = l_type(L, index);
  if (type <= LUA_TNIL && coir_lua_excuse(L, "a file's name is nil, which counts as an empty string"))
    return *length = 0, "";
  if (type != LUA_TSTRING && type != LUA_TNUMBER)
    coir_lua_error(L, "a file's name must be a string, not %s", type == LUA_TNONE ? "nil" : lua_typename(L, type));
  l_drop_point(L, index);
  return lua_tolstring(L, index, length);
}

static const char *name_given(lua_State *L) {
  size_t length = 0;
  const char *name = check_text(L, 2, &length);
  return strlen(name) == length ? name : "";
}

static const coir_file_info *ask(lua_State *L, unsigned flags, coir_file_info *info) {
  const char *name = name_given(L);
  if (!coir_file_inspect(l_runtime(L), name, flags, info)) coir_lua_fail(L);
  return info;
}

static int exists(lua_State *L, unsigned flags) {
  coir_file_info info;
  return l_push_boolean(L, ask(L, flags | COIR_INSPECT_NO_PATH | COIR_INSPECT_NO_SIZE, &info)->exists);
}

static int l_is_file_exist(lua_State *L) { return exists(L, 0); }
static int l_is_directory_exist(lua_State *L) { return exists(L, COIR_INSPECT_FOLDER); }

static int l_full_path_for_filename(lua_State *L) {
  coir_file_info info;
  return push_text(L, ask(L, COIR_INSPECT_NO_SIZE, &info)->path);
}

static int l_get_file_size(lua_State *L) {
  coir_file_info info;
  return l_push_integer(L, ask(L, COIR_INSPECT_NO_PATH, &info)->exists ? (lua_Integer)info.size : -1);
}

static int l_is_absolute_path(lua_State *L) {
  size_t length = 0;
  return l_push_boolean(L, coir_path_is_absolute(check_text(L, 2, &length)));
}

// The length up to and with the last slash or backslash, or the last dot after that if `to_dot`.
static size_t head_length(const char *path, size_t length, bool to_dot) {
  while (length && path[length - 1] != '/' && path[length - 1] != '\\' && !(to_dot && path[length - 1] == '.'))
    length--;
  return length;
}

static int l_get_file_extension(lua_State *L) {
  size_t length = 0;
  const char *name = check_text(L, 2, &length);
  size_t head = head_length(name, length, true);
  luaL_Buffer lower;
  luaL_buffinit(L, &lower);
  for (size_t i = head && name[head - 1] == '.' ? head - 1 : length; i < length; i++)
    luaL_addchar(&lower, name[i] >= 'A' && name[i] <= 'Z' ? (char)(name[i] - 'A' + 'a') : name[i]);
  luaL_pushresult(&lower);
  return 1;
}

static int l_full_path_from_relative_file(lua_State *L) {
  size_t name_length = 0, length = 0;
  const char *name = check_text(L, 2, &name_length), *other = check_text(L, 3, &length);
  luaL_Buffer path;
  luaL_buffinit(L, &path);
  luaL_addlstring(&path, other, head_length(other, length, false));
  luaL_addlstring(&path, name, name_length);
  luaL_pushresult(&path);
  return 1;
}

int luaopen_coir_files_native(lua_State *L) {
  static const luaL_Reg methods[] = {{"isFileExist", l_is_file_exist},
                                     {"isDirectoryExist", l_is_directory_exist},
                                     {"fullPathForFilename", l_full_path_for_filename},
                                     {"getFileSize", l_get_file_size},
                                     {"isAbsolutePath", l_is_absolute_path},
                                     {"getFileExtension", l_get_file_extension},
                                     {"fullPathFromRelativeFile", l_full_path_from_relative_file},
                                     {NULL, NULL}};
  static const luaL_Reg functions[] = {{"setRoot", l_set_root},
                                       {"root", l_root},
                                       {"addFolder", l_add_folder},
                                       {"setFolders", l_set_folders},
                                       {"folders", l_folders},
                                       {"find", l_find},
                                       {"findOrBeside", l_find_or_beside},
                                       {"forget", l_files_forget},
                                       {"inspect", l_inspect},
                                       {"isAbsolute", l_is_absolute},
                                       {"seekFullPaths", l_seek_full_paths},
                                       {"read", l_read},
                                       {"streamOf", l_stream_of},
                                       {"removeFile", l_remove_file},
                                       {"rename", l_rename},
                                       {"names", l_names},
                                       {"prepareChange", l_prepare_change},
                                       {"makeFolder", l_make_folder},
                                       {"removeFolder", l_remove_folder},
                                       {NULL, NULL}};
  lua_newtable(L);
  coir_lua_set_functions(L, "coir.files_native.", functions);
  coir_lua_set_functions(L, "cc.FileUtils:", methods);
  l_set_integer(L, "FOLDER", COIR_INSPECT_FOLDER);
  l_set_integer(L, "EXACT_CASE", COIR_INSPECT_EXACT_CASE);
  l_set_integer(L, "NO_PATH", COIR_INSPECT_NO_PATH);
  l_set_integer(L, "NO_SIZE", COIR_INSPECT_NO_SIZE);
  l_set_integer(L, "NO_SEARCH", COIR_INSPECT_NO_SEARCH);
  return 1;
}
