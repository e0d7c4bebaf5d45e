// Trying one path: as it is spelled, or in any case of letters.
#include "layer.h"

#include <string.h>

enum {
  MAX_LISTINGS = 4096, // past this, all are dropped and read again as they are needed
  MAX_DEPTH = 100,     // the parts of a path that are tried in other cases
  MAX_STEPS = 2000,    // links that loop, in several cases, would otherwise offer ways without end
  PART_SIZE = 1024,    // more than any system allows
};

static bool accept(coir_probe *probe, const char *path, coir_disk_status status) {
  if (status.kind != (probe->flags & COIR_INSPECT_FOLDER ? COIR_DISK_FOLDER : COIR_DISK_FILE)) return false;
  probe->size = status.size;
  probe->stamp = status.stamp;
  probe->archive = NULL;
  probe->entry = NULL;
  return coir_path_join(probe->path, path, "");
}

// Cuts a path, from its first `length` bytes down, to the file or folder on the disk that it leads through.
static coir_disk_status cut_to_disk(coir_probe *probe, char *path, size_t length) {
  for (;;) {
    while (length > 1 && path[length - 1] == '/') length--;
    path[length] = '\0';
    coir_disk_status status = coir_probe_look(probe, path, true);
    size_t shorter = coir_path_folder_length(path);
    if (status.kind >= COIR_DISK_FILE || shorter == length) return status;
    length = shorter;
  }
}

bool coir_path_respell(char result[COIR_PATH_SIZE], const char *name) {
  if (!coir_path_join(result, name, "")) return false;
  if (!strchr(name, '\\')) return true;
  cut_to_disk(NULL, result, strlen(result));
  size_t kept = strlen(result);
  coir_path_join(result, name, "");
  coir_path_turn_slashes(result + kept);
  return true;
}

// In an archive

// A path may climb out again, as "game.zip/../patch" does. A walk that is under way is using the listings.
static bool probe_outside(coir_probe *probe, const coir_archive *archive, const char *name, bool any_case) {
  char path[COIR_PATH_SIZE] = "";
  const char *rest = name + strspn(name + 2, "/") + 2;
  size_t folder = coir_path_folder_length(archive->path);
  if (!coir_path_append(path, archive->path, folder) || !coir_path_append(path, rest, strlen(rest))) return false;
  if ((probe->flags & COIR_INSPECT_FOLDER) && !coir_path_close_folder(path)) return false;
  return any_case && !probe->depth ? coir_probe_any_case(probe, path, folder) : coir_probe_exact(probe, path);
}

static bool probe_inside(coir_probe *probe, const char *file, coir_disk_status status, const char *rest,
                         bool any_case) {
  char name[COIR_PATH_SIZE];
  coir_archive *archive = coir_archive_enter(probe, file, status);
  if (!archive || !coir_path_join(name, rest + strspn(rest, "/"), "")) return false;
  coir_path_tidy(name);
  if (coir_path_climbs(name)) return probe_outside(probe, archive, name, any_case);
  const coir_entry *entry = coir_archive_find(probe, archive, name, any_case);
  if (!entry) return false;
  probe->size = entry->size;
  probe->archive = archive;
  probe->entry = entry;
  return coir_path_join(probe->path, archive->path, *entry->name ? "/" : "") &&
         coir_path_append(probe->path, entry->name, strlen(entry->name));
}

bool coir_probe_exact(coir_probe *probe, const char *path) {
  coir_disk_status status = coir_probe_look(probe, path, false);
  if (status.kind != COIR_DISK_PAST_FILE) return accept(probe, path, status);
  char file[COIR_PATH_SIZE];
  if (!coir_path_join(file, path, "")) return false;
  status = cut_to_disk(probe, file, coir_path_folder_length(file));
  return status.kind == COIR_DISK_FILE && probe_inside(probe, file, status, path + strlen(file), false);
}

// In any case

static bool walk(coir_probe *probe, char *path, coir_disk_status status, const char *rest);

// Walks on from `path` into `part`, and then puts `path` back.
static bool step(coir_probe *probe, char *path, const char *part, const char *rest) {
  size_t length = strlen(path);
  bool found = ++probe->depth <= MAX_DEPTH && ++probe->steps <= MAX_STEPS && !probe->failed &&
               coir_path_close_folder(path) && coir_path_append(path, part, strlen(part)) &&
               walk(probe, path, coir_probe_look(probe, path, *rest), rest);
  probe->depth--;
  path[length] = '\0';
  return found;
}

// `rest` is what is left of the name: "", or a slash and more.
// A folder can be there in several cases, as after a checkout of what was written on Windows, so each is tried.
static bool walk(coir_probe *probe, char *path, coir_disk_status status, const char *rest) {
  if (*rest && status.kind == COIR_DISK_FILE) return probe_inside(probe, path, status, rest, true);
  rest += strspn(rest, "/");
  if (!*rest || status.kind != COIR_DISK_FOLDER) return accept(probe, path, status);
  char part[PART_SIZE];
  size_t length = strcspn(rest, "/");
  if (length >= sizeof part) return false;
  memcpy(part, rest, length);
  part[length] = '\0';
  const coir_index *names = part[strspn(part, ".")] ? coir_listing_of(probe, path, status) : NULL;
  const coir_entry *other = names ? coir_index_next(probe->files, names, part, NULL) : NULL;
  if ((other || !names) && step(probe, path, part, rest + length)) return true;
  for (; other; other = coir_index_next(probe->files, names, part, other))
    if (strcmp(other->name, part) != 0 && step(probe, path, other->name, rest + length)) return true;
  return false;
}

bool coir_probe_any_case(coir_probe *probe, const char *path, size_t trusted) {
  char start[COIR_PATH_SIZE];
  if (!coir_path_join(start, path, "")) return false;
  probe->steps = 0;
  if (probe->files->listings.count > MAX_LISTINGS) coir_listings_free(probe->files);
  coir_disk_status status = cut_to_disk(probe, start, trusted);
  return walk(probe, start, status, path + strlen(start));
}

bool coir_probe_path(coir_probe *probe, const char *path) {
  return coir_probe_exact(probe, path) || (!probe->failed && !(probe->flags & COIR_INSPECT_EXACT_CASE) &&
                                           coir_probe_any_case(probe, path, coir_path_folder_length(path)));
}

bool coir_probe_full_path(const coir_probe *probe, char result[COIR_PATH_SIZE]) {
  return probe->archive ? coir_path_join(result, probe->path, "")
                        : coir_disk_real_path(probe->path, result, COIR_PATH_SIZE);
}
