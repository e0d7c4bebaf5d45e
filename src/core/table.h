// A hash table from 64-bit keys to pointers, for the core's own use. The zero value is an empty table.
#ifndef COIR_CORE_TABLE_H
#define COIR_CORE_TABLE_H

#include "coir/runtime.h"

typedef struct coir_table_slot {
  uint64_t key;
  void *value; // NULL marks a vacant slot
} coir_table_slot;

typedef struct coir_table {
  coir_table_slot *slots;
  uint32_t capacity, count;
} coir_table;

void coir_table_free(coir_runtime *runtime, coir_table *table);
void *coir_table_get(const coir_table *table, uint64_t key);
// `value` must not be NULL. Cannot fail when the key is already there.
bool coir_table_set(coir_runtime *runtime, coir_table *table, uint64_t key, void *value);
// Returns what was there. Moves other entries, but never to an earlier slot than the one that it vacates, bar wrapping.
void *coir_table_remove(coir_table *table, uint64_t key);

uint64_t coir_hash_string(const char *text);

#endif
