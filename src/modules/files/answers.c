// Answering a question that a game keeps asking about a file, without a search.
//
// Now and then a search is *watched*: each folder on its way is given to the system's lookout before it is looked at.
// Its answer stands until the lookout has any news at all, so it is always the answer that a search would give.
#include "layer.h"

#include <string.h>

enum {
  FIRST_WATCHED = 1000, // the system has few lookouts, so a game that asks little takes none
  WATCHED_EVERY = 16,   // a watched search is several times slower, and a busy disk soon makes it worthless
  MAX_ANSWERS = 20000,
};

void coir_answers_drop(coir_files *files) {
  coir_runtime *runtime = coir_runtime_of(files);
  coir_answers *self = &files->answers;
  for (coir_dict *known = self->known; known < self->known + COIR_QUESTION_COUNT; known++) {
    for (uint32_t i = 0; i < known->count; i++) {
      coir_answer *answer = known->entries[i]->value;
      coir_free(runtime, answer, sizeof *answer + strlen(answer->path) + 1);
    }
    coir_dict_free(runtime, known);
  }
  coir_dict_free(runtime, &self->watched);
  coir_string_free(runtime, self->working_folder);
  self->working_folder = NULL;
}

// Watching

static bool watch_way(coir_files *files, char *path, bool is_entered) {
  coir_answers *self = &files->answers;
  for (size_t end = 1, length = strlen(path); end <= length; end++) {
    char after = path[end];
    if (end > 1 && after && after != '/') continue;
    path[end] = '\0';
    bool is_watched = coir_dict_get(&self->watched, path) ||
                      (coir_lookout_add(&self->lookout, path, after || is_entered) &&
                       (!after || coir_dict_set(coir_runtime_of(files), &self->watched, path, self)));
    path[end] = after;
    if (!is_watched) return false;
  }
  return true;
}

static bool watch(coir_probe *probe, const char *path, bool is_entered) {
  coir_answers *self = &probe->files->answers;
  char whole[COIR_PATH_SIZE];
  if (coir_path_is_absolute(path)) return coir_path_join(whole, path, "") && watch_way(probe->files, whole, is_entered);
  probe->is_relative = true;
  if (!self->working_folder && coir_disk_real_path("", whole, sizeof whole))
    self->working_folder = coir_string_copy(coir_runtime_of(probe->files), whole);
  return self->working_folder && coir_path_join(whole, self->working_folder, "/") &&
         coir_path_append(whole, path, strlen(path)) && watch_way(probe->files, whole, is_entered);
}

coir_disk_status coir_probe_look(coir_probe *probe, const char *path, bool is_entered) {
  if (probe && probe->is_watched) probe->is_watched = watch(probe, path, is_entered || probe->watches_size);
  return coir_disk_inspect(path);
}

// Answering

static bool check(coir_files *files, bool is_relative) {
  const coir_answers *self = &files->answers;
  bool stands = !coir_lookout_has_news(&self->lookout) && (!is_relative || coir_lookout_is_at(self->working_folder));
  if (!stands) coir_answers_drop(files);
  return stands;
}

static const coir_answer *find_out(coir_files *files, const char *name, coir_question question) {
  coir_runtime *runtime = coir_runtime_of(files);
  coir_answers *self = &files->answers;
  if (self->known[question].count >= MAX_ANSWERS) coir_answers_drop(files);
  check(files, self->working_folder != NULL);
  coir_probe probe;
  coir_file_info info;
  coir_probe_begin(&probe, files, question == COIR_ASKS_FOLDER ? COIR_INSPECT_FOLDER : 0);
  probe.is_watched = true;
  probe.watches_size = question == COIR_ASKS_SIZE;
  if (!coir_probe_inspect(&probe, name, &info) || !probe.is_watched) return NULL;
  size_t size = strlen(info.path) + 1;
  coir_answer *answer = coir_alloc(runtime, sizeof *answer + size);
  if (!answer || !coir_dict_set(runtime, &self->known[question], name, answer))
    return coir_free(runtime, answer, sizeof *answer + size), NULL;
  answer->size = info.size;
  answer->is_relative = probe.is_relative;
  answer->is_on_disk = info.exists && !probe.archive;
  memcpy(answer->path, info.path, size);
  return answer;
}

// What a backslash means depends on the disk too, and that is settled before a search.
const coir_answer *coir_answer_to(coir_files *files, const char *name, coir_question question) {
  coir_answers *self = &files->answers;
  const coir_answer *answer = self->has_lookout ? coir_dict_get(&self->known[question], name) : NULL;
  if (answer && check(files, answer->is_relative)) return answer;
  if (++self->asked == FIRST_WATCHED) self->has_lookout = coir_lookout_open(&self->lookout);
  bool is_due = self->has_lookout && self->asked % WATCHED_EVERY == 0 && !strchr(name, '\\');
  return is_due ? find_out(files, name, question) : NULL;
}
