// Finding the listeners of one kind and name. A topic lasts as long as it has users.
#include "events.h"

#include <string.h>

static const char *name_of(coir_listener_kind kind, const char *name) {
  return kind == COIR_LISTEN_CUSTOM && name ? name : "";
}

static uint64_t key_of(coir_listener_kind kind, const char *name) {
  return kind == COIR_LISTEN_CUSTOM ? coir_hash_string(name) : kind;
}

static size_t topic_size(const char *name) { return sizeof(coir_topic) + strlen(name) + 1; }

coir_topic *coir_topic_find(coir_dispatcher *dispatcher, coir_listener_kind kind, const char *name) {
  name = name_of(kind, name);
  coir_topic *topic = coir_table_get(&dispatcher->topics, key_of(kind, name));
  while (topic && (topic->kind != kind || strcmp(topic->name, name) != 0)) topic = topic->next;
  return topic;
}

static coir_topic *add_topic(coir_dispatcher *dispatcher, coir_listener_kind kind, const char *name) {
  coir_runtime *runtime = coir_runtime_of(dispatcher);
  coir_topic *topic = coir_alloc(runtime, topic_size(name));
  if (!topic) return NULL;
  topic->dispatcher = dispatcher;
  topic->kind = kind;
  topic->key = key_of(kind, name);
  topic->next = coir_table_get(&dispatcher->topics, topic->key);
  memcpy(topic->name, name, strlen(name) + 1);
  if (coir_table_set(runtime, &dispatcher->topics, topic->key, topic)) return topic;
  coir_free(runtime, topic, topic_size(name));
  return NULL;
}

coir_topic *coir_topic_open(coir_dispatcher *dispatcher, coir_listener_kind kind, const char *name) {
  coir_topic *topic = coir_topic_find(dispatcher, kind, name);
  if (!topic) topic = add_topic(dispatcher, kind, name_of(kind, name));
  if (topic) topic->users++;
  return topic;
}

static void unlist_topic(coir_runtime *runtime, coir_topic *topic) {
  coir_table *topics = &topic->dispatcher->topics;
  coir_topic *before = coir_table_get(topics, topic->key);
  if (before != topic) {
    while (before->next != topic) before = before->next;
    before->next = topic->next;
  } else if (topic->next) {
    coir_table_set(runtime, topics, topic->key, topic->next);
  } else {
    coir_table_remove(topics, topic->key);
    if (topics->count == 0) coir_table_free(runtime, topics);
  }
}

void coir_topic_close(coir_runtime *runtime, coir_topic *topic) {
  if (--topic->users > 0) return;
  if (topic->dispatcher) unlist_topic(runtime, topic);
  coir_topic_drop_lineup(runtime, topic);
  coir_free(runtime, topic, topic_size(topic->name));
}

coir_topic *coir_topic_next(const coir_dispatcher *dispatcher, uint32_t *slot, const coir_topic *previous) {
  coir_topic *topic = previous ? previous->next : NULL;
  while (!topic && *slot < dispatcher->topics.capacity) topic = dispatcher->topics.slots[(*slot)++].value;
  return topic;
}
