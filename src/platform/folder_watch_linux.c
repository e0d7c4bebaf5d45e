#define _GNU_SOURCE
#include "file_system.h"

#include <errno.h>
#include <limits.h>
#include <linux/magic.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/inotify.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/vfs.h>
#include <unistd.h>

// All of a user's programs share a store of watches, which may be as small as 8,192.
enum { MAX_WATCHES = 1024 };

intptr_t coir_disk_watch(const char *path) {
  int watch = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
  if (watch < 0 || inotify_add_watch(watch, *path ? path : ".", IN_CREATE | IN_DELETE | IN_MOVE) >= 0) return watch;
  close(watch);
  return -1;
}

// An event with no name says that the queue overflowed, or that the folder has gone.
bool coir_disk_list_changes(intptr_t watch, bool (*visit)(void *context, const char *name), void *context) {
  char bytes[4096];
  for (ssize_t got = 0; (got = read((int)watch, bytes, sizeof bytes)) > 0;) {
    struct inotify_event event;
    for (size_t at = 0; at < (size_t)got; at += sizeof event + event.len) {
      memcpy(&event, bytes + at, sizeof event);
      if (!event.len || !visit(context, bytes + at + sizeof event)) return false;
    }
  }
  return errno == EAGAIN;
}

// Asking epoll takes half as long as asking inotify.
bool coir_lookout_open(coir_lookout *lookout) {
  int changes = inotify_init1(IN_NONBLOCK | IN_CLOEXEC), bell = epoll_create1(EPOLL_CLOEXEC);
  bool *is_own = mmap(NULL, sizeof(bool), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  *lookout = (coir_lookout){changes, bell, is_own};
  if (is_own != MAP_FAILED && madvise(is_own, sizeof(bool), MADV_WIPEONFORK) == 0 &&
      epoll_ctl(bell, EPOLL_CTL_ADD, changes, &(struct epoll_event){.events = EPOLLIN}) == 0)
    return *is_own = true;
  coir_lookout_close(lookout);
  return false;
}

void coir_lookout_close(const coir_lookout *lookout) {
  if (lookout->is_own != MAP_FAILED) munmap(lookout->is_own, sizeof(bool));
  if (lookout->bell >= 0) close((int)lookout->bell);
  if (lookout->changes >= 0) close((int)lookout->changes);
}

static bool is_local(const char *path) {
  static const uint32_t KINDS[] = {EXT4_SUPER_MAGIC, XFS_SUPER_MAGIC, BTRFS_SUPER_MAGIC,
                                   F2FS_SUPER_MAGIC, TMPFS_MAGIC,     OVERLAYFS_SUPER_MAGIC};
  struct statfs disk;
  if (statfs(path, &disk) != 0) return false;
  for (size_t i = 0; i < sizeof KINDS / sizeof *KINDS; i++)
    if ((uint32_t)disk.f_type == KINDS[i]) return true;
  return false;
}

bool coir_lookout_add(const coir_lookout *lookout, const char *path, bool is_entered) {
  struct stat status;
  if (!*lookout->is_own) return false;
  if (lstat(path, &status) != 0) return errno == ENOENT || errno == ENOTDIR;
  if (S_ISLNK(status.st_mode)) return false;
  if (!S_ISDIR(status.st_mode) && !is_entered) return true;
  uint32_t events = IN_ATTRIB | (S_ISDIR(status.st_mode) ? IN_CREATE | IN_DELETE | IN_MOVE : IN_MODIFY);
  int watch = is_local(path) ? inotify_add_watch((int)lookout->changes, path, events) : -1;
  if (watch > MAX_WATCHES) inotify_rm_watch((int)lookout->changes, watch);
  return watch >= 0 && watch <= MAX_WATCHES;
}

bool coir_lookout_has_news(const coir_lookout *lookout) {
  struct epoll_event event;
  if (!*lookout->is_own) return true;
  if (epoll_wait((int)lookout->bell, &event, 1, 0) == 0) return false;
  char bytes[4096];
  while (read((int)lookout->changes, bytes, sizeof bytes) > 0) continue;
  return true;
}

bool coir_lookout_is_at(const char *path) {
  char working[PATH_MAX];
  return getcwd(working, sizeof working) && strcmp(working, path) == 0;
}
