// Where names are sought: the root, the search paths and the resolutions.
#include "layer.h"

#include <string.h>

static void free_folders(coir_runtime *runtime, coir_folders *list) {
  for (uint32_t i = 0; i < list->count; i++) coir_string_free(runtime, list->items[i]);
  coir_free(runtime, list->items, list->capacity * sizeof *list->items);
}

static void destroy(void *object) {
  coir_files *files = object;
  coir_runtime *runtime = coir_runtime_of(files);
  coir_string_free(runtime, files->root);
  free_folders(runtime, &files->lists[COIR_SEARCH_PATHS]);
  free_folders(runtime, &files->lists[COIR_RESOLUTIONS]);
  coir_names_free(files);
  coir_listings_free(files);
  coir_answers_drop(files);
  if (files->answers.has_lookout) coir_lookout_close(&files->answers.lookout);
  while (files->archives) coir_archives_sweep(files);
  if (files->cases) coir_cases_close(files->cases);
}

static const coir_type files_type = {.name = "cc.Files",
                                     .base = &coir_object_type,
                                     .size = sizeof(coir_files) - sizeof(coir_object),
                                     .flags = COIR_TYPE_UNCOUNTED | COIR_TYPE_UNNUMBERED,
                                     .destroy = destroy};

coir_files *coir_files_of(coir_runtime *runtime) { return coir_singleton(runtime, &files_type); }
coir_files *coir_files_if_made(const coir_runtime *runtime) { return coir_singleton_if_made(runtime, &files_type); }

static const char *root_of(const coir_files *files) { return files && files->root ? files->root : ""; }

// Searching

// The folder at `place` in the order of search is `*start` and the result, one after the other. NULL for none.
static const char *folder_at(const coir_files *files, uint32_t place, const char **start) {
  static const char *const OWN[] = {"src/", "res/", ""};
  const coir_folders *paths = &files->lists[COIR_SEARCH_PATHS];
  *start = root_of(files);
  if (place < paths->count) {
    if (coir_path_is_absolute(paths->items[place])) *start = "";
    return paths->items[place];
  }
  place -= paths->count;
  if (place < 3) return files->is_whole_game || !*OWN[place] ? OWN[place] : NULL;
  // Search paths may be relative to the working folder too, like a script's own path.
  place -= 3;
  if (!**start || strcmp(*start, "./") == 0) return NULL;
  *start = "";
  if (place == paths->count) return "";
  return coir_path_is_absolute(paths->items[place]) ? NULL : paths->items[place];
}

// `*cursor` begins at 0.
static bool next_folder(const coir_files *files, uint32_t *cursor, char folder[COIR_PATH_SIZE]) {
  while (*cursor < 2 * files->lists[COIR_SEARCH_PATHS].count + 4) {
    const char *start = NULL, *end = folder_at(files, (*cursor)++, &start);
    if (end && coir_path_join(folder, start, end)) return true;
  }
  return false;
}

// `path` holds the folder.
static bool search_folder(coir_probe *probe, char path[COIR_PATH_SIZE], const char *name, bool any_case) {
  const coir_folders *resolutions = &probe->files->lists[COIR_RESOLUTIONS];
  size_t folder = strlen(path), split = coir_path_folder_length(name);
  for (uint32_t i = probe->flags & COIR_INSPECT_FOLDER ? resolutions->count : 0; i <= resolutions->count; i++) {
    const char *resolution = i < resolutions->count ? resolutions->items[i] : "";
    path[folder] = '\0';
    bool fits = coir_path_append(path, name, split) && coir_path_append(path, resolution, strlen(resolution)) &&
                coir_path_append(path, name + split, strlen(name + split));
    if (fits && (any_case ? coir_probe_any_case(probe, path, folder) : coir_probe_exact(probe, path))) return true;
    if (probe->failed) break;
  }
  return false;
}

static bool search_folders(coir_probe *probe, const char *name, bool any_case) {
  char path[COIR_PATH_SIZE];
  for (uint32_t cursor = 0; !probe->failed && next_folder(probe->files, &cursor, path);)
    if (search_folder(probe, path, name, any_case)) return true;
  return false;
}

bool coir_search(coir_probe *probe, const char *name) {
  char spelled[COIR_PATH_SIZE];
  if (!*name || !coir_path_respell(spelled, name)) return false;
  if (!(probe->flags & COIR_INSPECT_FOLDER) && !spelled[coir_path_folder_length(spelled)]) return false;
  if (probe->flags & COIR_INSPECT_NO_SEARCH) return coir_probe_path(probe, spelled);
  const char *relative = spelled;
  if (coir_path_is_absolute(spelled)) {
    if (coir_probe_path(probe, spelled)) return true;
    if (!probe->files->seeks_full_paths || *relative++ != '/') return false;
  }
  return search_folders(probe, relative, false) ||
         (!(probe->flags & COIR_INSPECT_EXACT_CASE) && search_folders(probe, relative, true));
}

bool coir_search_complain(coir_files *files, const char *name) {
  coir_runtime *runtime = coir_runtime_of(files);
  coir_probe probe;
  coir_probe_begin(&probe, files, COIR_INSPECT_FOLDER | COIR_INSPECT_EXACT_CASE);
  if (coir_search(&probe, name)) return coir_fail(runtime, "%.600s: it is a folder, not a file", name);
  char places[COIR_PATH_SIZE] = "", folder[COIR_PATH_SIZE];
  for (uint32_t cursor = 0; !coir_path_is_absolute(name) && next_folder(files, &cursor, folder);) {
    const char *joint = *places ? ", " : " in ", *shown = *folder ? folder : "./";
    if (!coir_path_append(places, joint, strlen(joint)) || !coir_path_append(places, shown, strlen(shown))) break;
  }
  return coir_fail(runtime, "%.600s: no such file%s", name, places);
}

// Changing where to look

static bool as_folder(coir_runtime *runtime, const char *name, char folder[COIR_PATH_SIZE]) {
  return (coir_path_respell(folder, name) && coir_path_close_folder(folder)) ||
         coir_fail(runtime, "a path may have at most %d bytes", COIR_PATH_SIZE - 1);
}

// A folder may be missing, since it may come later, but an archive on the way to it must be sound.
static bool check_folder(coir_files *files, const char *start, const char *end) {
  char folder[COIR_PATH_SIZE];
  coir_probe probe;
  coir_probe_begin(&probe, files, COIR_INSPECT_FOLDER);
  if (coir_path_join(folder, start, end)) coir_probe_path(&probe, folder);
  return !probe.failed;
}

static bool check_search_path(coir_files *files, const char *path) {
  bool is_under_root = *root_of(files) && !coir_path_is_absolute(path);
  return (!is_under_root || check_folder(files, root_of(files), path)) && check_folder(files, "", path);
}

// Also closes the archives that are no longer searched.
static bool check_all(coir_files *files) {
  const coir_folders *paths = &files->lists[COIR_SEARCH_PATHS];
  for (coir_archive *archive = files->archives; archive; archive = archive->older) archive->was_entered = false;
  bool sound = check_folder(files, root_of(files), "");
  for (uint32_t i = 0; sound && i < paths->count; i++) sound = check_search_path(files, paths->items[i]);
  if (sound) coir_archives_sweep(files);
  return sound;
}

bool coir_files_set_root(coir_runtime *runtime, const char *root, bool is_whole_game) {
  char folder[COIR_PATH_SIZE];
  coir_files *files = coir_files_of(runtime);
  char *copy = files && as_folder(runtime, root, folder) ? coir_string_copy(runtime, folder) : NULL;
  if (!copy) return false;
  char *old = files->root;
  files->root = copy;
  bool sound = check_all(files);
  if (sound) files->is_whole_game = is_whole_game;
  if (sound) coir_files_forget(runtime);
  if (!sound) files->root = old;
  coir_string_free(runtime, sound ? old : copy);
  return sound;
}

bool coir_files_seek_full_paths(coir_runtime *runtime) {
  coir_files *files = coir_files_of(runtime);
  if (files) files->seeks_full_paths = true;
  coir_files_forget(runtime);
  return files != NULL;
}

const char *coir_files_root(const coir_runtime *runtime) { return root_of(coir_files_if_made(runtime)); }

static bool add_folder(coir_runtime *runtime, coir_folders *list, const char *folder, bool front) {
  uint32_t place = 0;
  while (place < list->count && strcmp(list->items[place], folder) != 0) place++;
  if (place == list->count) {
    if (!coir_reserve(runtime, &list->items, &list->capacity, list->count + 1, sizeof *list->items)) return false;
    if (!(list->items[place] = coir_string_copy(runtime, folder))) return false;
    list->count++;
  }
  if (!front) return true;
  char *moved = list->items[place];
  memmove(list->items + 1, list->items, place * sizeof *list->items);
  list->items[0] = moved;
  return true;
}

bool coir_files_add_folder(coir_runtime *runtime, coir_folder_list list, const char *folder, bool front) {
  char path[COIR_PATH_SIZE];
  coir_files *files = coir_files_of(runtime);
  bool added = files && as_folder(runtime, folder, path) &&
               (list != COIR_SEARCH_PATHS || check_search_path(files, path)) &&
               add_folder(runtime, &files->lists[list], path, front);
  if (added) coir_files_forget(runtime);
  return added;
}

bool coir_files_set_folders(coir_runtime *runtime, coir_folder_list list, const char *const *folders, size_t count) {
  char path[COIR_PATH_SIZE];
  coir_files *files = coir_files_of(runtime);
  if (!files) return false;
  coir_folders *current = &files->lists[list], old = *current;
  *current = (coir_folders){0};
  bool done = true;
  for (size_t i = 0; done && i < count; i++)
    done = as_folder(runtime, folders[i], path) && add_folder(runtime, current, path, false);
  done = done && (list != COIR_SEARCH_PATHS || check_all(files));
  free_folders(runtime, done ? &old : current);
  if (done) coir_files_forget(runtime);
  if (!done) *current = old;
  return done;
}

const char *coir_files_folder(const coir_runtime *runtime, coir_folder_list list, size_t index) {
  const coir_files *files = coir_files_if_made(runtime);
  return files && index < files->lists[list].count ? files->lists[list].items[index] : NULL;
}
