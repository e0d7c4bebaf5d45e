#include "base/dict.h"
#include "coir/collections.h"

struct coir_map {
  coir_object object;
  coir_dict dict;
};

static void visit(void *object, coir_visitor *visitor, void *context) {
  coir_dict *dict = &((coir_map *)object)->dict;
  for (uint32_t i = 0; i < dict->count; i++) visitor(context, dict->entries[i]->value, "entry");
}

static void destroy(void *map) { coir_dict_free(coir_runtime_of(map), &((coir_map *)map)->dict); }

const coir_type coir_map_type = {.name = "cc.Map",
                                 .base = &coir_object_type,
                                 .size = sizeof(coir_map) - sizeof(coir_object),
                                 .visit = visit,
                                 .destroy = destroy};

coir_map *coir_map_new(coir_runtime *runtime) { return coir_object_new(runtime, &coir_map_type); }

coir_map *coir_map_create(coir_runtime *runtime) { return coir_autorelease(coir_map_new(runtime)); }

size_t coir_map_count(const coir_map *map) { return map->dict.count; }

void *coir_map_get(const coir_map *map, const char *key) { return coir_dict_get(&map->dict, key); }

bool coir_map_set(coir_map *map, const char *key, void *object) {
  if (!object || object == map) return coir_fail(coir_runtime_of(map), "a map cannot hold NULL or itself");
  void *old = coir_map_get(map, key);
  if (!coir_dict_set(coir_runtime_of(map), &map->dict, key, object)) return false;
  coir_hold(map, object);
  coir_drop(map, old);
  return true;
}

bool coir_map_remove(coir_map *map, const char *key) {
  void *object = coir_dict_remove(coir_runtime_of(map), &map->dict, key);
  coir_drop(map, object);
  return object != NULL;
}

void coir_map_clear(coir_map *map) {
  while (map->dict.count) coir_map_remove(map, map->dict.entries[map->dict.count - 1]->key);
}

void coir_map_remove_if(coir_map *map, bool (*test)(void *context, const char *key, void *object), void *context) {
  for (uint32_t i = map->dict.count; i-- > 0;) {
    coir_dict_entry *entry = map->dict.entries[i];
    if (test(context, entry->key, entry->value)) coir_map_remove(map, entry->key);
  }
}

void *coir_map_next(const coir_map *map, size_t *cursor, const char **key) {
  if (*cursor >= map->dict.count) return NULL;
  coir_dict_entry *entry = map->dict.entries[(*cursor)++];
  if (key) *key = entry->key;
  return entry->value;
}
