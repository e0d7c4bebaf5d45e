// The inside of a runtime.
#ifndef COIR_CORE_OBJECT_RUNTIME_H
#define COIR_CORE_OBJECT_RUNTIME_H

#include "base/compiler.h"
#include "base/context.h"
#include "base/table.h"
#include "coir/callback.h"
#include "coir/geometry.h"
#include "coir/observer.h"

typedef struct coir_ids {
  uint32_t *items;
  uint32_t count, capacity;
} coir_ids;

struct coir_runtime {
  coir_context context;

  coir_table classes; // by type
  coir_census census;
  uint32_t census_capacity;
  uint32_t vacant_id; // the head of a list that runs through the census; 0 ends it
  uint64_t serial;
  coir_ids singletons; // oldest first

  coir_ids unsettled; // objects whose counts have crossed zero; it has room for every id
  bool settling;

  coir_ids pool;
  uint32_t pool_floor; // where the innermost pool, or the running callback's share of it, begins
  uint32_t callback_depth;

  coir_bridge bridge;
  coir_watcher *watcher;
  void *watcher_data;

  coir_error_handler *error_handler;
  void *error_data;

  // The nodes'.
  coir_size stage_size;
  coir_ids audience; // a stack of the nodes that are about to be told of an event
  uint32_t watched_nodes;
  uint32_t instant;                    // names the present instant while nodes may lag behind it, and is otherwise 0
  uint32_t finishing;                  // how many runs are on their way to their ends, ahead of the clock
  uint64_t stage_version;              // changes whenever a node on stage is reordered
  struct coir_arranger *unarranged[2]; // by their types' `arranges_unseen`
  uint32_t arranging;                  // how many are being arranged, one inside another
  const struct coir_node_hooks *node_hooks;

  // Each of the other parts of the kernel defines its own.
  struct coir_clock *clock;
  struct coir_scheduler *scheduler;
  struct coir_director *director;
  struct coir_motion *motion;
};

static inline bool coir_ids_reserve(coir_runtime *runtime, coir_ids *ids, size_t count) {
  return count <= ids->capacity || coir_reserve(runtime, &ids->items, &ids->capacity, count, sizeof(uint32_t));
}

static inline void coir_ids_free(coir_runtime *runtime, coir_ids *ids) {
  coir_free(runtime, ids->items, ids->capacity * sizeof(uint32_t));
  *ids = (coir_ids){0};
}

static inline void coir_watch(coir_runtime *runtime, coir_change change, coir_object *object, coir_object *owner) {
  if (runtime->watcher) runtime->watcher(runtime->watcher_data, change, object, owner);
}

#endif
