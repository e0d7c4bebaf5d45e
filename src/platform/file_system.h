// What the file layer needs of the system. Paths are UTF-8 with slashes, and "" is the working folder.
#ifndef COIR_PLATFORM_FILE_SYSTEM_H
#define COIR_PLATFORM_FILE_SYSTEM_H

#include "coir/api.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

typedef enum coir_disk_kind {
  COIR_DISK_NOTHING,
  COIR_DISK_PAST_FILE, // the path goes on after a file, as if that were a folder
  COIR_DISK_FILE,
  COIR_DISK_FOLDER,
} coir_disk_kind;

typedef struct coir_disk_status {
  coir_disk_kind kind;
  uint64_t size;
  uint64_t stamp;    // differs after any change; 0 while the last one is so recent that another might not show
  uint64_t identity; // differs for another file or folder at the same path
} coir_disk_status;

coir_disk_status coir_disk_inspect(const char *path);
bool coir_disk_is_absolute(const char *path);
// The absolute path, with no link, "." or ".." in it.
bool coir_disk_real_path(const char *path, char *result, size_t size);
// The kind is COIR_DISK_NOTHING if it takes coir_disk_inspect to tell.
typedef bool coir_disk_visitor(void *context, const char *name, coir_disk_kind kind);
// Gives each name but "." and "..". False if the folder cannot be read, or as soon as `visit` says so.
bool coir_disk_list(const char *path, coir_disk_visitor *visit, void *context);

// Begins to note the names that come and go in a folder. Gives -1 if the system cannot. coir_disk_close ends it.
intptr_t coir_disk_watch(const char *path);
// Gives the names that were noted since the last call. False if any were lost, or as soon as `visit` says so.
bool coir_disk_list_changes(intptr_t watch, bool (*visit)(void *context, const char *name), void *context);

// A lookout tells, more cheaply than coir_disk_inspect, that what some paths lead to is as it was.
typedef struct coir_lookout {
  intptr_t changes, bell;
  bool *is_own; // false in a forked process, which would share the news with its parent
} coir_lookout;

// False if the system has none.
bool coir_lookout_open(coir_lookout *lookout);
void coir_lookout_close(const coir_lookout *lookout);
// For a path whose folder has been added already. It notices the names in a folder, and the bytes of a file that
// `is_entered`. False if it could miss a change there: for a link, or on a disk that other machines share.
bool coir_lookout_add(const coir_lookout *lookout, const char *path, bool is_entered);
// Whether any of those has changed since the last call. A change that has been made is never late.
bool coir_lookout_has_news(const coir_lookout *lookout);
// Whether the path is that of the working folder, as coir_disk_real_path gives it.
bool coir_lookout_is_at(const char *path);

// When one of the calls from here to coir_disk_read fails, errno has the cause.
bool coir_disk_make_folder(const char *path);
// With all that is in it. Follows no link, and refuses what is no folder.
bool coir_disk_remove_folder(const char *path);
// Refuses a folder.
COIR_API bool coir_disk_remove_file(const char *path);
// Replaces a file that has the new name.
COIR_API bool coir_disk_rename(const char *from, const char *to);
// An empty file to write bytes to, or NULL.
COIR_API FILE *coir_disk_create(const char *path);
// A file to read that holds these bytes, which must outlast it; or NULL. Text has the system's line ends converted.
COIR_API FILE *coir_disk_stream_of(const char *bytes, size_t length, bool is_text);

// Never waits, not even for a pipe. Gives -1 on failure. The kind is COIR_DISK_FILE only for a plain file.
intptr_t coir_disk_open(const char *path, coir_disk_status *status);
// Gives less than `size` only at the end, and -1 on failure.
ptrdiff_t coir_disk_read(intptr_t file, uint64_t offset, void *buffer, size_t size);
void coir_disk_close(intptr_t file);

#endif
