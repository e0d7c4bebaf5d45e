// Remembering where names lead, and which name each file goes by.
//
// To forget is only to count up the version. The records stay, because a file must keep its name through a load that
// takes several frames, in which the game may well save something.
#include "layer.h"

#include <string.h>

enum { MAX_NAMES = 100000 }; // past this, forgetting drops the records too

typedef struct known_file {
  const char *name; // the relative name that found it last, if any has
  char path[];
} known_file;

typedef struct known_name {
  uint64_t version;
  known_file *file; // NULL if it was missing
  char text[];
} known_name;

// Both kinds of record are `head` bytes and then their key.
static void *need_record(coir_runtime *runtime, coir_dict *records, size_t head, const char *key) {
  char *record = coir_dict_get(records, key);
  if (record) return record;
  size_t size = strlen(key) + 1;
  record = coir_alloc(runtime, head + size);
  if (record) memcpy(record + head, key, size);
  if (record && coir_dict_set(runtime, records, key, record)) return record;
  coir_free(runtime, record, head + size);
  return NULL;
}

static void free_records(coir_runtime *runtime, coir_dict *records, size_t head) {
  for (uint32_t i = 0; i < records->count; i++)
    coir_free(runtime, records->entries[i]->value, head + strlen(records->entries[i]->key) + 1);
  coir_dict_free(runtime, records);
}

void coir_names_free(coir_files *files) {
  free_records(coir_runtime_of(files), &files->names, offsetof(known_name, text));
  free_records(coir_runtime_of(files), &files->paths, offsetof(known_file, path));
  coir_dict_free(coir_runtime_of(files), &files->ways);
}

void coir_files_forget(coir_runtime *runtime) {
  coir_files *files = coir_files_if_made(runtime);
  if (!files) return;
  files->version++;
  coir_answers_drop(files);
  if (files->names.count > MAX_NAMES || files->paths.count > MAX_NAMES) coir_names_free(files);
}

static known_name *remember(coir_files *files, const char *name, const coir_file_info *info) {
  coir_runtime *runtime = coir_runtime_of(files);
  known_file *file = info->exists ? need_record(runtime, &files->paths, offsetof(known_file, path), info->path) : NULL;
  known_name *known =
      file || !info->exists ? need_record(runtime, &files->names, offsetof(known_name, text), name) : NULL;
  if (!known) return NULL;
  known->version = files->version;
  known->file = file;
  return known;
}

static const char *path_of(const known_name *known) {
  if (!coir_path_is_absolute(known->text)) known->file->name = known->text;
  return known->file->path;
}

// A name that was missing is skipped only for the sake of a later one that was found.
static const char *recall(const coir_files *files, const char *const *names, int count) {
  for (int i = 0; i < count; i++) {
    const known_name *known = coir_dict_get(&files->names, names[i]);
    if (!known || known->version != files->version) break;
    if (known->file) return path_of(known);
  }
  return NULL;
}

static const char *seek(coir_files *files, const char *const *names, int count) {
  for (int i = 0; i < count; i++) {
    coir_file_info info;
    if (!coir_file_inspect(coir_runtime_of(files), names[i], 0, &info)) return NULL;
    if (!info.exists && i + 1 == count) break;
    const known_name *known = remember(files, names[i], &info);
    if (!known || known->file) return known ? path_of(known) : NULL;
  }
  coir_search_complain(files, names[0]);
  return NULL;
}

// The first of several names that leads to a file.
static const char *find_first(coir_files *files, const char *const *names, int count) {
  const char *path = recall(files, names, count);
  return path ? path : seek(files, names, count);
}

const char *coir_file_find(coir_runtime *runtime, const char *name) {
  coir_files *files = coir_files_of(runtime);
  return files ? find_first(files, &name, 1) : NULL;
}

// Gives "", which finds nothing, for what does not fit.
static const char *name_beside(const char *from, const char *name, char result[COIR_PATH_SIZE]) {
  if (!coir_path_join(result, from, "")) return "";
  if (!coir_path_is_absolute(result)) coir_path_turn_slashes(result);
  size_t folder = coir_path_folder_length(result);
  result[folder] = '\0';
  if (!coir_path_append(result, name, strlen(name))) return "";
  coir_path_turn_slashes(result + folder);
  coir_path_tidy(result);
  return result;
}

static const char *find_near(coir_runtime *runtime, const char *name, const char *from, bool alone_first) {
  coir_files *files = coir_files_of(runtime);
  if (!files || !*name || coir_path_is_absolute(name)) return coir_file_find(runtime, name);
  const known_file *referrer = coir_dict_get(&files->paths, from);
  char beside_name[COIR_PATH_SIZE], beside_file[COIR_PATH_SIZE];
  const char *names[3] = {name};
  int count = alone_first;
  if (referrer && referrer->name) names[count++] = name_beside(referrer->name, name, beside_name);
  names[count++] = name_beside(from, name, beside_file);
  return find_first(files, names, count);
}

const char *coir_file_find_beside(coir_runtime *runtime, const char *name, const char *from) {
  return find_near(runtime, name, from, false);
}

const char *coir_file_find_or_beside(coir_runtime *runtime, const char *name, const char *from) {
  return find_near(runtime, name, from, true);
}

// So that all calls agree, what was remembered of a name goes as soon as the disk is seen to differ.
static void compare_with_memory(const coir_files *files, const char *name, const coir_file_info *info) {
  known_name *known = coir_dict_get(&files->names, name);
  if (known && strcmp(known->file ? known->file->path : "", info->path) != 0) known->version = files->version - 1;
}

// Resolving a path asks the system about each of its parts. The last answer stands while it names the same file.
static bool resolve(const coir_probe *probe, char result[COIR_PATH_SIZE]) {
  coir_files *files = probe->files;
  coir_runtime *runtime = coir_runtime_of(files);
  if ((probe->flags & COIR_INSPECT_FOLDER) && (probe->flags & COIR_INSPECT_NO_PATH))
    return coir_path_join(result, "", "");
  if (probe->archive || !probe->stamp || (probe->flags & COIR_INSPECT_FOLDER) || probe->is_watched)
    return coir_probe_full_path(probe, result);
  known_file *file = coir_dict_get(&files->ways, probe->path);
  if (file && ((probe->flags & COIR_INSPECT_NO_PATH) || coir_disk_inspect(file->path).stamp == probe->stamp))
    return coir_path_join(result, file->path, "");
  if (!coir_probe_full_path(probe, result)) return false;
  file = files->ways.count < MAX_NAMES ? need_record(runtime, &files->paths, offsetof(known_file, path), result) : NULL;
  if (file) coir_dict_set(runtime, &files->ways, probe->path, file);
  return true;
}

bool coir_probe_inspect(coir_probe *probe, const char *name, coir_file_info *info) {
  info->exists = coir_search(probe, name) && resolve(probe, info->path);
  info->size = info->exists ? probe->size : 0;
  if (!info->exists) info->path[0] = '\0';
  if (!(probe->flags & ~COIR_INSPECT_NO_PATH)) compare_with_memory(probe->files, name, info);
  return !probe->failed;
}

bool coir_file_inspect(coir_runtime *runtime, const char *name, unsigned flags, coir_file_info *info) {
  coir_files *files = coir_files_of(runtime);
  if (!files) return false;
  coir_question question = flags & COIR_INSPECT_FOLDER    ? COIR_ASKS_FOLDER
                           : flags & COIR_INSPECT_NO_SIZE ? COIR_ASKS_FILE
                                                          : COIR_ASKS_SIZE;
  bool is_common = (flags & (COIR_INSPECT_NO_PATH | COIR_INSPECT_NO_SIZE)) &&
                   !(flags & (COIR_INSPECT_EXACT_CASE | COIR_INSPECT_NO_SEARCH));
  const coir_answer *answer = is_common ? coir_answer_to(files, name, question) : NULL;
  if (answer) {
    info->exists = *answer->path;
    info->size = answer->size;
    return coir_path_join(info->path, flags & COIR_INSPECT_NO_PATH ? "" : answer->path, "");
  }
  coir_probe probe;
  coir_probe_begin(&probe, files, flags & ~COIR_INSPECT_NO_SIZE);
  return coir_probe_inspect(&probe, name, info);
}
