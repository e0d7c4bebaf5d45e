// The inside of the file layer.
//
// A *probe* tries one path, on the disk or in the archive that the path leads through. A *search* probes a name in each
// folder in turn. What is kept of the disk, a folder's listing or an archive's index, is checked against the disk's
// stamp at each use, so neither a probe nor an answer is ever out of date. Only the names that coir_file_find remembers
// can be.
#ifndef COIR_MODULES_FILES_LAYER_H
#define COIR_MODULES_FILES_LAYER_H

#include "base/dict.h"
#include "coir/files.h"
#include "coir/object.h"
#include "platform/cases.h"
#include "platform/file_system.h"
#include "zip_reader.h"

// One name in an index.
typedef struct coir_entry {
  struct coir_entry *next, *same_hash;
  // The rest, but for the name, only in an archive.
  struct coir_entry *first_child, *sibling;
  uint64_t size;
  uint32_t number;
  bool is_folder;
  char name[];
} coir_entry;

// Names that can be found in any case of letters. The zero value is empty.
typedef struct coir_index {
  coir_entry *entries;
  coir_table by_letters;
} coir_index;

typedef struct coir_archive {
  struct coir_archive *older;
  char *path;
  uint64_t stamp;
  coir_zip *zip;
  coir_index index; // whole paths; the archive's own folder is ""
  coir_dict by_name;
  bool was_entered;
} coir_archive;

typedef struct coir_folders {
  char **items;
  uint32_t count, capacity;
} coir_folders;

typedef enum coir_question { COIR_ASKS_FILE, COIR_ASKS_FOLDER, COIR_ASKS_SIZE, COIR_QUESTION_COUNT } coir_question;

typedef struct coir_answer {
  uint64_t size;    // only if that was asked
  bool is_relative; // it depends on the working folder
  bool is_on_disk;
  char path[]; // the full path, or ""
} coir_answer;

typedef struct coir_answers {
  uint64_t asked; // questions that had no answer
  bool has_lookout;
  coir_lookout lookout;
  coir_dict known[COIR_QUESTION_COUNT]; // by name
  coir_dict watched;                    // the paths that the lookout has been given since they were dropped
  char *working_folder;
} coir_answers;

typedef struct coir_files {
  coir_object object;
  char *root; // NULL for ""
  bool is_whole_game;
  bool seeks_full_paths;
  coir_folders lists[COIR_RESOLUTIONS + 1];

  uint64_t version;       // what was remembered under another is forgotten
  coir_dict names, paths; // what was remembered
  coir_dict ways;         // the records of `paths`, by the path that a probe found them at
  coir_dict listings;     // of folders on the disk, by path
  int watch_count;        // of those
  coir_archive *archives; // the newest first
  coir_cases *cases;      // NULL until a name has more than ASCII
  bool sought_cases;
  coir_file_observer *observer;
  coir_answers answers;
} coir_files;

typedef struct coir_probe {
  coir_files *files;
  unsigned flags;                             // coir_inspect_flags
  bool failed;                                // the runtime has the cause, and the search ends
  int depth, steps;                           // of the walk through other cases of letters
  bool is_watched, watches_size, is_relative; // see answers.c

  // What was found. On the disk, `path` is only some path that leads to it.
  char path[COIR_PATH_SIZE];
  uint64_t size, stamp;
  coir_archive *archive; // valid until the next probe
  const coir_entry *entry;
} coir_probe;

// Leaves `path` alone, which is too large to clear for every name.
static inline void coir_probe_begin(coir_probe *probe, coir_files *files, unsigned flags) {
  probe->files = files;
  probe->flags = flags;
  probe->failed = probe->is_watched = probe->watches_size = probe->is_relative = false;
  probe->depth = 0;
}

// search.c

// NULL when memory runs out.
coir_files *coir_files_of(coir_runtime *runtime);
coir_files *coir_files_if_made(const coir_runtime *runtime);
// Whether it was found. If not, see `failed`.
bool coir_search(coir_probe *probe, const char *name);
// Fails with the places where a name was sought in vain.
bool coir_search_complain(coir_files *files, const char *name);

// probe.c

// `path` ends in a slash if it names a folder.
bool coir_probe_exact(coir_probe *probe, const char *path);
// For a path that coir_probe_exact did not find. Its first `trusted` bytes are respelled only if they lead nowhere.
bool coir_probe_any_case(coir_probe *probe, const char *path, size_t trusted);
// Both in turn.
bool coir_probe_path(coir_probe *probe, const char *path);
// The full path of what was found.
bool coir_probe_full_path(const coir_probe *probe, char result[COIR_PATH_SIZE]);
// Turns backslashes into slashes, but for those in a file or folder that the disk really calls so. False if too long.
bool coir_path_respell(char result[COIR_PATH_SIZE], const char *name);

// listings.c

// NULL for a folder that cannot be read.
const coir_index *coir_listing_of(coir_probe *probe, const char *path, coir_disk_status status);
void coir_listings_free(coir_files *files);

// archives.c

// The archive in the file at `path`. NULL if that file is none; also, with `failed` set, if it cannot be read.
coir_archive *coir_archive_enter(coir_probe *probe, const char *path, coir_disk_status status);
// `name` is tidy.
const coir_entry *coir_archive_find(coir_probe *probe, const coir_archive *archive, const char *name, bool any_case);
// Closes those that have not been entered since the last sweep. Files that are open keep what they need.
void coir_archives_sweep(coir_files *files);

// known_names.c

void coir_names_free(coir_files *files);
// coir_file_inspect, with a probe that has begun.
bool coir_probe_inspect(coir_probe *probe, const char *name, coir_file_info *info);

// answers.c

// What a search would find, or NULL if it takes one to tell. Valid until the next call of the file layer.
const coir_answer *coir_answer_to(coir_files *files, const char *name, coir_question question);
void coir_answers_drop(coir_files *files);
// coir_disk_inspect, for every path that a search depends on. A file `is_entered` if it may be read as an archive.
// The probe may be NULL.
coir_disk_status coir_probe_look(coir_probe *probe, const char *path, bool is_entered);

// name_index.c

coir_entry *coir_index_add(coir_files *files, coir_index *index, const char *name);
// The entries that are `name` in some case of letters: pass NULL to begin. The first is the least, byte by byte.
const coir_entry *coir_index_next(coir_files *files, const coir_index *index, const char *name,
                                  const coir_entry *previous);
void coir_index_free(coir_files *files, coir_index *index);

// accents.c

// The one letter that a folded letter and the code point after it make together, or 0.
uint32_t coir_letter_compose(uint32_t letter, uint32_t next);

// path_text.c. Those that give a bool say whether the result fits.

bool coir_path_append(char path[COIR_PATH_SIZE], const char *text, size_t length);
bool coir_path_join(char result[COIR_PATH_SIZE], const char *first, const char *second);
void coir_path_turn_slashes(char *path);
// Adds a slash to a path that is not "" and has none at its end.
bool coir_path_close_folder(char path[COIR_PATH_SIZE]);
// The length up to and with the last slash.
size_t coir_path_folder_length(const char *path);
// Takes out ".", doubled and final slashes, and each ".." with the folder before it, without looking at the disk.
void coir_path_tidy(char *path);
// Whether a tidy path begins with "..".
bool coir_path_climbs(const char *path);
bool coir_path_is_zip(const char *path);

#endif
