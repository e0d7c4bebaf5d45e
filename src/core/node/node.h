// The inside of a node, shared by the parts of the kernel that move and order nodes.
#ifndef COIR_CORE_NODE_NODE_H
#define COIR_CORE_NODE_NODE_H

#include "base/dict.h"
#include "coir/attachment.h"
#include "coir/node_type.h"
#include "core/object/runtime.h"

// What most nodes do without.
typedef struct coir_node_extras {
  char *name;
  coir_callback *handler;
  coir_attachment *attachments; // newest first
  coir_attachment *update;      // these two are also in `attachments`
  coir_attachment *pacer;       // sets the node's `pace`, so it is refreshed before the rest
  coir_dict timers;             // those with keys, likewise
  coir_dict *actions;           // the running ones that have keys
  double global_z_order;
  void *drawing;
  bool mirrored[2];
} coir_node_extras;

enum coir_node_flags {
  // The low six bits and the highest are public.
  COIR_NODE_RUNNING = 1 << 6,
  COIR_NODE_CLEANED = 1 << 7,     // told of its cleanup, and not added to anything since
  COIR_NODE_STAGED = 1 << 8,      // the director has it as a scene
  COIR_NODE_COVERED = 1 << 9,     // it is a scene that left the stage only because another was pushed
  COIR_NODE_WATCHED = 1 << 10,    // something is to be told of its events
  COIR_NODE_SIZED = 1 << 11,      // its type, or its parent's, may want to be told of its size
  COIR_NODE_HOLDS_NODE = 1 << 12, // it has ever held a node through coir_node_assign
  COIR_NODE_HELD = 1 << 13,       // it has ever been held so
  COIR_NODE_ARRANGES = 1 << 14,   // it is a coir_arranger
};

// What a node leaves to the actions, which stand above it. Those that take a node are called if it has runs or writers.
typedef struct coir_node_hooks {
  void (*visit)(coir_node *node, coir_visitor *visitor, void *context);
  void (*free)(coir_node *node);
  void (*refresh)(coir_node *node); // it may have become active or inactive, or have changed its pace
  void (*clean_up)(coir_node *node);
  void (*sleep)(coir_node *node);
  void (*catch_up)(coir_node *node);
  void (*rouse)(coir_node *node);             // it is dozing
  void (*close_tasks)(coir_runtime *runtime); // those that a cleanup has stopped
} coir_node_hooks;

static inline const coir_node_hooks *coir_hooks_of(const coir_node *node) { return coir_runtime_of(node)->node_hooks; }

// NULL if they cannot be allocated.
coir_node_extras *coir_node_need_extras(coir_node *node);

// coir_node_catch_up, in line.
static inline void coir_node_look(const coir_node *node) {
  if (!node->writers && !node->is_driven) return;
  const coir_runtime *runtime = coir_runtime_of(node);
  if (node->is_dozing) runtime->node_hooks->rouse((coir_node *)node);
  if (runtime->finishing || (runtime->instant && node->instant != runtime->instant))
    runtime->node_hooks->catch_up((coir_node *)node);
}

static inline bool coir_node_is_arranged(const coir_node *node) {
  return node->parent && (node->parent->flags & COIR_NODE_ARRANGES);
}

// Comes before any change to where the node is drawn.
static inline void coir_node_touch(coir_node *node) {
  if (node->is_still) coir_node_stir(node);
}

static inline void coir_node_tell_size(coir_node *node) {
  if (!(node->flags & COIR_NODE_SIZED)) return;
  const coir_node_behaviour *behaviour = node->object.class_->behaviour;
  if (behaviour && behaviour->resized) behaviour->resized(node);
  coir_node_tell_parent(node, COIR_CHILD_RESIZED);
}

void coir_node_cancel_layout(coir_node *node);
void coir_arrangers_run(coir_arranger *const *first);

void coir_tracked_moved(coir_node *root, bool reparented);
static inline void coir_node_tell_moved(coir_node *node, bool reparented) {
  if (node->is_tracked) coir_tracked_moved(node, reparented);
}
// As coir_node_next, but passing over what is under `node`.
coir_node *coir_node_after(coir_node *node, const coir_node *root);

void coir_attachments_moved(coir_node *node, bool reparented);
void coir_node_refresh_attachments(coir_node *node);
void coir_attachment_refresh(coir_attachment *attachment);
// Cancels those that belong to `activities`.
void coir_node_cancel_attachments(coir_node *node, coir_activity activities);
void coir_node_orphan_attachments(coir_node *node);

#endif
