#define _GNU_SOURCE
#include "file_system.h"

#include "file_stamp.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_ctim st_ctimespec
#endif

static const char *system_path(const char *path) { return *path ? path : "."; }

static uint64_t stamp_of(const struct stat *status) {
  struct timespec now, changed = status->st_ctim;
  clock_gettime(CLOCK_REALTIME, &now);
  const uint64_t facts[] = {status->st_dev, status->st_ino,  status->st_size,
                            changed.tv_sec, changed.tv_nsec, status->st_mtime};
  double age = difftime(now.tv_sec, changed.tv_sec) + (double)(now.tv_nsec - changed.tv_nsec) / 1e9;
  return coir_file_stamp(facts, sizeof facts / sizeof *facts, age, changed.tv_nsec != 0);
}

coir_disk_status coir_disk_inspect(const char *path) {
  struct stat status;
  if (stat(system_path(path), &status) != 0)
    return (coir_disk_status){.kind = errno == ENOTDIR ? COIR_DISK_PAST_FILE : COIR_DISK_NOTHING};
  return (coir_disk_status){S_ISDIR(status.st_mode) ? COIR_DISK_FOLDER : COIR_DISK_FILE, status.st_size,
                            stamp_of(&status), status.st_ino ^ (uint64_t)status.st_dev << 40};
}

bool coir_disk_is_absolute(const char *path) { return path[0] == '/'; }

bool coir_disk_real_path(const char *path, char *result, size_t size) {
  return size >= PATH_MAX && realpath(system_path(path), result);
}

bool coir_disk_list(const char *path, coir_disk_visitor *visit, void *context) {
  DIR *folder = opendir(system_path(path));
  if (!folder) return false;
  bool going = true;
  for (const struct dirent *entry = NULL; going && (entry = readdir(folder));) {
    coir_disk_kind kind = entry->d_type == DT_REG   ? COIR_DISK_FILE
                          : entry->d_type == DT_DIR ? COIR_DISK_FOLDER
                                                    : COIR_DISK_NOTHING;
    if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
      going = visit(context, entry->d_name, kind);
  }
  closedir(folder);
  return going;
}

bool coir_disk_make_folder(const char *path) { return mkdir(path, 0777) == 0; }

// What cannot be removed shows when its folder cannot be either.
static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place) {
  (void)status;
  if (place->level > 0) return (void)remove(path), 0;
  errno = ENOTDIR;
  return type == FTW_DP || type == FTW_DNR ? rmdir(path) : -1;
}

bool coir_disk_remove_folder(const char *path) { return nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS) == 0; }

bool coir_disk_remove_file(const char *path) { return unlink(path) == 0; }
bool coir_disk_rename(const char *from, const char *to) { return rename(from, to) == 0; }
FILE *coir_disk_create(const char *path) { return fopen(path, "wb"); }

// Not every system's fmemopen takes no bytes.
FILE *coir_disk_stream_of(const char *bytes, size_t length, bool is_text) {
  (void)is_text;
  return length ? fmemopen((void *)bytes, length, "r") : fopen("/dev/null", "r");
}

intptr_t coir_disk_open(const char *path, coir_disk_status *status) {
  int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
  struct stat facts;
  bool is_plain = file >= 0 && fstat(file, &facts) == 0 && S_ISREG(facts.st_mode);
  *status = is_plain ? (coir_disk_status){.kind = COIR_DISK_FILE, .size = facts.st_size} : (coir_disk_status){0};
  return file;
}

ptrdiff_t coir_disk_read(intptr_t file, uint64_t offset, void *buffer, size_t size) {
  size_t done = 0;
  while (done < size) {
    ssize_t got = pread((int)file, (char *)buffer + done, size - done, (off_t)(offset + done));
    if (got == 0) break;
    if (got < 0 && errno != EINTR) return -1;
    if (got > 0) done += (size_t)got;
  }
  return (ptrdiff_t)done;
}

void coir_disk_close(intptr_t file) { close((int)file); }
