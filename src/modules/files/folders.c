// Listing, making and removing folders, and the paths of files that are to change.
#include "layer.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

typedef struct name_list {
  const char *folder;
  char *bytes; // NULL once memory has run out
  size_t length, room;
} name_list;

static bool add_name(name_list *list, const char *name, bool is_folder) {
  size_t length = strlen(name);
  if (list->length + length + 2 > list->room) {
    list->room = 2 * list->room + length + 2;
    char *larger = realloc(list->bytes, list->room);
    if (!larger) free(list->bytes);
    if (!(list->bytes = larger)) return false;
  }
  memcpy(list->bytes + list->length, name, length);
  list->length += length;
  if (is_folder) list->bytes[list->length++] = '/';
  list->bytes[list->length++] = '\0';
  return true;
}

static bool add_from_disk(void *context, const char *name, coir_disk_kind kind) {
  name_list *list = context;
  char path[COIR_PATH_SIZE];
  if (kind == COIR_DISK_NOTHING && coir_path_join(path, list->folder, name)) kind = coir_disk_inspect(path).kind;
  return add_name(list, name, kind == COIR_DISK_FOLDER);
}

static bool add_from_archive(name_list *list, const coir_entry *folder) {
  for (const coir_entry *entry = folder->first_child; entry; entry = entry->sibling)
    if (!add_name(list, entry->name + coir_path_folder_length(entry->name), entry->is_folder)) return false;
  return true;
}

char *coir_folder_names(coir_runtime *runtime, const char *path, size_t *length) {
  char folder[COIR_PATH_SIZE];
  coir_probe probe;
  coir_probe_begin(&probe, coir_files_of(runtime), COIR_INSPECT_FOLDER);
  if (!probe.files) return NULL;
  if (!coir_path_join(folder, path, "") || !coir_path_close_folder(folder) || !coir_probe_exact(&probe, folder)) {
    if (!probe.failed) coir_fail(runtime, "%.600s: no such folder", path);
    return NULL;
  }
  name_list list = {folder, malloc(1), 0, 1};
  bool listed = list.bytes && (probe.archive ? add_from_archive(&list, probe.entry)
                                             : coir_disk_list(probe.path, add_from_disk, &list));
  *length = list.length;
  if (listed) return list.bytes;
  coir_fail(runtime, "%s: %s", path, list.bytes ? "the folder cannot be read" : "out of memory");
  free(list.bytes);
  return NULL;
}

static bool respell(coir_runtime *runtime, const char *path, char result[COIR_PATH_SIZE]) {
  return coir_path_respell(result, path) || coir_fail(runtime, "a path may have at most %d bytes", COIR_PATH_SIZE - 1);
}

// Leaves a path alone if its folder is there as it is spelled, or not at all.
static bool find_folder_of(coir_files *files, char path[COIR_PATH_SIZE]) {
  char folder[COIR_PATH_SIZE] = "";
  size_t length = coir_path_folder_length(path);
  coir_path_append(folder, path, length);
  coir_probe probe;
  coir_probe_begin(&probe, files, COIR_INSPECT_FOLDER);
  bool is_elsewhere = coir_disk_inspect(folder).kind == COIR_DISK_NOTHING &&
                      coir_probe_any_case(&probe, folder, length) && coir_path_close_folder(probe.path) &&
                      coir_path_append(probe.path, path + length, strlen(path + length));
  if (is_elsewhere) coir_path_join(path, probe.path, "");
  return !probe.failed;
}

bool coir_file_prepare_change(coir_runtime *runtime, const char *path, char result[COIR_PATH_SIZE]) {
  coir_files *files = coir_files_of(runtime);
  if (!files || !respell(runtime, path, result)) return false;
  coir_files_forget(runtime);
  // With a slash at its end, a link would stand for the folder that it points to.
  for (size_t length = strlen(result); length > 1 && result[length - 1] == '/';) result[--length] = '\0';
  return find_folder_of(files, result);
}

bool coir_folder_make(coir_runtime *runtime, const char *path, bool keeps_backslashes) {
  char folder[COIR_PATH_SIZE];
  if (!respell(runtime, path, folder)) return false;
  if (keeps_backslashes) coir_path_join(folder, path, "");
  if (!*folder) return coir_fail(runtime, "a folder needs a name");
  if (coir_disk_inspect(folder).kind == COIR_DISK_FOLDER) return true;
  coir_files_forget(runtime);
  // Those on the way may be there already, or be another program's doing, so only the last must succeed.
  for (char *slash = folder; (slash = strchr(slash + 1, '/'));) {
    *slash = '\0';
    coir_disk_make_folder(folder);
    *slash = '/';
  }
  int cause = coir_disk_make_folder(folder) ? 0 : errno;
  return coir_disk_inspect(folder).kind == COIR_DISK_FOLDER || coir_fail(runtime, "%s: %s", folder, strerror(cause));
}

bool coir_folder_remove(coir_runtime *runtime, const char *path) {
  char folder[COIR_PATH_SIZE];
  if (!coir_file_prepare_change(runtime, path, folder)) return false;
  if (strcmp(folder, "/") == 0) return coir_fail(runtime, "the root of the file system is not removed");
  return coir_disk_remove_folder(folder) || coir_fail(runtime, "%s: %s", folder, strerror(errno));
}
