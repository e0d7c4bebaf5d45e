#include "dict.h"

#include <string.h>

static uint64_t mix(uint64_t hash, uint64_t word) {
  hash = (hash * 0xD6E8FEB86659FD93U ^ word) * 0x9E3779B97F4A7C15U;
  return hash ^ hash >> 32;
}

// Takes eight bytes at a step, since most keys are paths. The last step overlaps the one before it.
uint64_t coir_hash_string(const char *text) {
  size_t length = strlen(text);
  uint64_t hash = length, word = 0;
  for (size_t at = 0; at + sizeof word < length; at += sizeof word) {
    memcpy(&word, text + at, sizeof word);
    hash = mix(hash, word);
  }
  if (length >= sizeof word) memcpy(&word, text + length - sizeof word, sizeof word);
  for (size_t at = 0; length < sizeof word && at < length; at++) word = word << 8 | (unsigned char)text[at];
  return mix(hash, word);
}

static size_t entry_size(const char *key) { return sizeof(coir_dict_entry) + strlen(key) + 1; }

static coir_dict_entry *find(const coir_dict *dict, const char *key) {
  coir_dict_entry *entry = coir_table_get(&dict->by_hash, coir_hash_string(key));
  while (entry && strcmp(entry->key, key) != 0) entry = entry->same_hash;
  return entry;
}

void coir_dict_free(coir_runtime *runtime, coir_dict *dict) {
  for (uint32_t i = 0; i < dict->count; i++) coir_free(runtime, dict->entries[i], entry_size(dict->entries[i]->key));
  coir_free(runtime, dict->entries, dict->capacity * sizeof(void *));
  coir_table_free(runtime, &dict->by_hash);
  *dict = (coir_dict){0};
}

void *coir_dict_get(const coir_dict *dict, const char *key) {
  uint16_t *hint = &((coir_dict *)dict)->hints[(uintptr_t)key * 0x9E3779B97F4A7C15U >> 61];
  if (*hint < dict->count && strcmp(dict->entries[*hint]->key, key) == 0) return dict->entries[*hint]->value;
  coir_dict_entry *entry = find(dict, key);
  if (entry) *hint = (uint16_t)entry->place;
  return entry ? entry->value : NULL;
}

static coir_dict_entry *add(coir_runtime *runtime, coir_dict *dict, const char *key) {
  if (!coir_reserve(runtime, &dict->entries, &dict->capacity, (size_t)dict->count + 1, sizeof(void *))) return NULL;
  coir_dict_entry *entry = coir_alloc(runtime, entry_size(key));
  if (!entry) return NULL;
  uint64_t hash = coir_hash_string(key);
  entry->same_hash = coir_table_get(&dict->by_hash, hash);
  if (!coir_table_set(runtime, &dict->by_hash, hash, entry)) {
    coir_free(runtime, entry, entry_size(key));
    return NULL;
  }
  memcpy(entry->key, key, strlen(key) + 1);
  entry->place = dict->count++;
  dict->entries[entry->place] = entry;
  return entry;
}

bool coir_dict_set(coir_runtime *runtime, coir_dict *dict, const char *key, void *value) {
  coir_dict_entry *entry = find(dict, key);
  if (!entry) entry = add(runtime, dict, key);
  if (entry) entry->value = value;
  return entry != NULL;
}

static void unchain(coir_dict *dict, coir_dict_entry *entry) {
  coir_table_slot *slot = coir_table_probe(&dict->by_hash, coir_hash_string(entry->key));
  coir_dict_entry *before = slot->value;
  if (before != entry) {
    while (before->same_hash != entry) before = before->same_hash;
    before->same_hash = entry->same_hash;
  } else if (entry->same_hash) {
    slot->value = entry->same_hash;
  } else {
    coir_table_remove(&dict->by_hash, slot->key);
  }
}

void *coir_dict_remove(coir_runtime *runtime, coir_dict *dict, const char *key) {
  coir_dict_entry *entry = find(dict, key);
  if (!entry) return NULL;
  void *value = entry->value;
  unchain(dict, entry);
  dict->entries[entry->place] = dict->entries[--dict->count];
  dict->entries[entry->place]->place = entry->place;
  coir_free(runtime, entry, entry_size(entry->key));
  return value;
}

bool coir_dict_intern(coir_runtime *runtime, coir_dict *dict, const char **text) {
  if (*text && !coir_dict_set(runtime, dict, *text, dict)) return false;
  if (*text) *text = find(dict, *text)->key;
  return true;
}
