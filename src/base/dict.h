// A dictionary from strings to pointers. Keys are copied; the zero value is an empty dictionary.
#ifndef COIR_BASE_DICT_H
#define COIR_BASE_DICT_H

#include "table.h"

typedef struct coir_dict_entry {
  void *value;
  struct coir_dict_entry *same_hash;
  uint32_t place;
  char key[];
} coir_dict_entry;

typedef struct coir_dict {
  coir_table by_hash;
  coir_dict_entry **entries; // dense; a removal moves the last one into the gap
  uint32_t count, capacity;
  uint16_t hints[8]; // by a key's address, the place where it was last found: a script asks with the same string again
} coir_dict;

uint64_t coir_hash_string(const char *text);

void coir_dict_free(coir_runtime *runtime, coir_dict *dict);
void *coir_dict_get(const coir_dict *dict, const char *key);
// Cannot fail when the key is already there.
bool coir_dict_set(coir_runtime *runtime, coir_dict *dict, const char *key, void *value);
// For a dictionary of texts alone: points `*text`, unless that is NULL, at the dictionary's own copy.
bool coir_dict_intern(coir_runtime *runtime, coir_dict *dict, const char **text);
// Returns what was there.
void *coir_dict_remove(coir_runtime *runtime, coir_dict *dict, const char *key);

#endif
