// Reading a file, on the disk or in an archive. Its memory comes from malloc, since other threads may free it.
#include "layer.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct coir_file {
  intptr_t handle; // on the disk
  coir_zip *zip;   // or else
  uint32_t number;
  const char *unpacked; // once part of it has been read
  uint64_t size;
  char problem[COIR_PROBLEM_SIZE];
  char path[];
};

static bool refuse(coir_file *file, const char *cause) {
  (void)snprintf(file->problem, sizeof file->problem, "%s", cause);
  return false;
}

static bool refuse_size(coir_file *file, const char *whose, size_t limit) {
  bool is_large = limit >= 1 << 20;
  (void)snprintf(file->problem, sizeof file->problem, "the file is larger than the limit for %s, %zu %s", whose,
                 is_large ? limit >> 20 : limit, is_large ? "MB" : "bytes");
  return false;
}

static bool open_found(coir_file *file, const coir_probe *found) {
  if (found->archive) {
    file->zip = coir_zip_retain(found->archive->zip);
    file->number = found->entry->number;
    file->size = found->size;
    return true;
  }
  coir_disk_status status;
  if ((file->handle = coir_disk_open(found->path, &status)) < 0) return refuse(file, strerror(errno));
  file->size = status.size;
  return status.kind == COIR_DISK_FILE || refuse(file, "it is not a file");
}

coir_file *coir_file_open(coir_runtime *runtime, const char *name) {
  coir_files *files = coir_files_of(runtime);
  if (!files) return NULL;
  coir_probe probe;
  coir_probe_begin(&probe, files, 0);
  probe.archive = NULL;
  const coir_answer *answer = coir_answer_to(files, name, COIR_ASKS_FILE);
  if (!(answer && answer->is_on_disk ? coir_path_join(probe.path, answer->path, "") : coir_search(&probe, name))) {
    if (!probe.failed) coir_search_complain(files, name);
    return NULL;
  }
  if (files->observer) files->observer(runtime, probe.path);
  size_t path_size = strlen(probe.path) + 1;
  coir_file *file = calloc(1, sizeof *file + path_size);
  if (!file) return coir_fail(runtime, "out of memory"), NULL;
  file->handle = -1;
  memcpy(file->path, probe.path, path_size);
  if (open_found(file, &probe)) return file;
  coir_fail(runtime, "%s: %s", file->path, file->problem);
  coir_file_close(file);
  return NULL;
}

bool coir_files_observe(coir_runtime *runtime, coir_file_observer *observer) {
  coir_files *files = coir_files_of(runtime);
  if (files) files->observer = observer;
  return files != NULL;
}

void coir_file_close(coir_file *file) {
  if (!file) return;
  if (file->handle >= 0) coir_disk_close(file->handle);
  if (file->unpacked) coir_zip_give_back(file->zip, file->unpacked);
  coir_zip_release(file->zip);
  free(file);
}

const char *coir_file_path(const coir_file *file) { return file->path; }
uint64_t coir_file_size(const coir_file *file) { return file->size; }
const char *coir_file_problem(const coir_file *file) { return file->problem; }

static bool can_unpack(coir_file *file) {
  return file->size <= COIR_MAX_ARCHIVED_FILE || refuse_size(file, "one in an archive", COIR_MAX_ARCHIVED_FILE);
}

ptrdiff_t coir_file_read(coir_file *file, uint64_t offset, void *buffer, size_t size) {
  if (!file->zip) {
    ptrdiff_t got = coir_disk_read(file->handle, offset, buffer, size);
    if (got < 0) refuse(file, strerror(errno));
    return got;
  }
  if (!file->unpacked && can_unpack(file))
    file->unpacked = coir_zip_borrow(file->zip, file->number, (size_t)file->size, file->problem);
  if (!file->unpacked) return -1;
  if (offset >= file->size || !size) return 0;
  if (size > file->size - offset) size = (size_t)(file->size - offset);
  memcpy(buffer, file->unpacked + offset, size);
  return (ptrdiff_t)size;
}

// The system's own files say that they are empty, so such a one is read to its end.
static bool read_to_end(coir_file *file, size_t limit, char **bytes, size_t *length) {
  for (size_t room = (size_t)file->size + 1;; room = 2 * room + 4096) {
    char *larger = realloc(*bytes, room);
    if (!larger) return refuse(file, "out of memory");
    *bytes = larger;
    ptrdiff_t got = coir_file_read(file, *length, larger + *length, room - *length - (file->size > 0));
    if (got < 0) return false;
    *length += (size_t)got;
    if (*length > limit) return refuse_size(file, "its kind", limit);
    if (*length < room) return true;
  }
}

char *coir_file_read_all(coir_file *file, size_t limit, size_t *length) {
  char *bytes = NULL;
  *length = 0;
  if (limit > PTRDIFF_MAX / 2) limit = PTRDIFF_MAX / 2;
  if (file->size > limit) return refuse_size(file, "its kind", limit), NULL;
  if (file->zip && can_unpack(file))
    bytes = coir_zip_unpack(file->zip, file->number, (size_t)file->size, file->problem);
  if (bytes) *length = (size_t)file->size;
  if (file->zip ? bytes != NULL : read_to_end(file, limit, &bytes, length)) {
    bytes[*length] = '\0';
    return bytes;
  }
  free(bytes);
  *length = 0;
  return NULL;
}

char *coir_file_load(coir_runtime *runtime, const char *name, size_t limit, size_t *length) {
  coir_file *file = coir_file_open(runtime, name);
  char *bytes = file ? coir_file_read_all(file, limit, length) : NULL;
  if (file && !bytes) coir_fail(runtime, "%s: %s", file->path, file->problem);
  coir_file_close(file);
  return bytes;
}
