// The names in folders on the disk, for finding one in another case of letters.
//
// A folder that has changed is read again. For a large one that a game keeps writing to, that would cost the whole
// folder at every miss, so it is watched instead. Its listing then also has names that have gone, which lead nowhere.
#include "layer.h"

#include <string.h>

enum { LARGE = 256, MAX_WATCHES = 16 };

typedef struct listing {
  uint64_t stamp, identity;
  coir_index index;
  size_t count, count_when_read;
  intptr_t watch; // or -1
} listing;

typedef struct lister {
  coir_probe *probe;
  listing *known;
} lister;

static bool add_name(void *context, const char *name, coir_disk_kind kind) {
  (void)kind;
  const lister *self = context;
  self->known->count++;
  self->probe->failed = !coir_index_add(self->probe->files, &self->known->index, name);
  return !self->probe->failed;
}

static bool note_change(void *context, const char *name) {
  const lister *self = context;
  self->known->stamp = 0;
  for (const coir_entry *entry = NULL; (entry = coir_index_next(self->probe->files, &self->known->index, name, entry));)
    if (strcmp(entry->name, name) == 0) return true;
  return add_name(context, name, COIR_DISK_NOTHING);
}

// A new stamp that the watch does not account for is another machine's doing, on a shared disk.
static bool catch_up(coir_probe *probe, listing *known, coir_disk_status status) {
  return known->watch >= 0 && known->identity == status.identity && known->count <= 2 * known->count_when_read &&
         coir_disk_list_changes(known->watch, note_change, &(lister){probe, known}) && !known->stamp;
}

static void empty(coir_files *files, listing *known) {
  if (known->watch >= 0) coir_disk_close(known->watch);
  files->watch_count -= known->watch >= 0;
  coir_index_free(files, &known->index);
  *known = (listing){.watch = -1};
}

static bool read_afresh(coir_probe *probe, listing *known, const char *path) {
  coir_files *files = probe->files;
  bool is_large = known->count >= LARGE;
  empty(files, known);
  if (is_large && files->watch_count < MAX_WATCHES) known->watch = coir_disk_watch(path);
  files->watch_count += known->watch >= 0;
  bool listed = !probe->failed && coir_disk_list(path, add_name, &(lister){probe, known});
  if (!listed) empty(files, known);
  if (!listed) probe->is_watched = false; // the cause, such as too many open files, may pass without news
  known->count_when_read = known->count;
  return listed;
}

static listing *new_listing(coir_files *files, const char *path) {
  coir_runtime *runtime = coir_runtime_of(files);
  listing *made = coir_alloc(runtime, sizeof *made);
  if (made) made->watch = -1;
  if (made && coir_dict_set(runtime, &files->listings, path, made)) return made;
  coir_free(runtime, made, sizeof *made);
  return NULL;
}

const coir_index *coir_listing_of(coir_probe *probe, const char *path, coir_disk_status status) {
  listing *known = coir_dict_get(&probe->files->listings, path);
  if (known && status.stamp && known->stamp == status.stamp) return &known->index;
  if (!known) known = new_listing(probe->files, path);
  if (!known) return probe->failed = true, NULL;
  if (!catch_up(probe, known, status) && !read_afresh(probe, known, path)) return NULL;
  known->stamp = status.stamp;
  known->identity = status.identity;
  return &known->index;
}

void coir_listings_free(coir_files *files) {
  for (uint32_t i = 0; i < files->listings.count; i++) {
    listing *known = files->listings.entries[i]->value;
    empty(files, known);
    coir_free(coir_runtime_of(files), known, sizeof *known);
  }
  coir_dict_free(coir_runtime_of(files), &files->listings);
}
