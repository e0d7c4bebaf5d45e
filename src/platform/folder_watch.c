// Without a watch, a folder that has changed is listed again. Without a lookout, each question goes to the disk.
#include "file_system.h"

intptr_t coir_disk_watch(const char *path) {
  (void)path;
  return -1;
}

bool coir_disk_list_changes(intptr_t watch, bool (*visit)(void *context, const char *name), void *context) {
  (void)watch, (void)visit, (void)context;
  return false;
}

bool coir_lookout_open(coir_lookout *lookout) { return (void)lookout, false; }
void coir_lookout_close(const coir_lookout *lookout) { (void)lookout; }
bool coir_lookout_has_news(const coir_lookout *lookout) { return (void)lookout, true; }
bool coir_lookout_is_at(const char *path) { return (void)path, false; }

bool coir_lookout_add(const coir_lookout *lookout, const char *path, bool is_entered) {
  (void)lookout, (void)path, (void)is_entered;
  return false;
}
