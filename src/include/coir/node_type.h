// For the author of a kind of node: the node's layout, internal children, and holding other nodes.
// coir/attachment.h has the things that a node owns.
#ifndef COIR_NODE_TYPE_H
#define COIR_NODE_TYPE_H

#include "coir/node.h"

// The bits of a node's `flags` that a type may read, besides the coir_node_option values.
enum {
  COIR_NODE_INTERNAL = 1 << 4, // it is an internal child or a guest
  COIR_NODE_GUEST = 1 << 5,
  COIR_NODE_MIRRORED = 1 << 15, // its `values` are not the whole of its transform: ask coir_node_to_parent
};

// A type's own struct may begin with this. Loops that must be fast may read the fields down to `parent`, after
// coir_node_catch_up; only the kernel writes to any. The layout may change from one release to the next.
struct coir_node {
  coir_object object;
  double values[COIR_RED]; // by coir_property
  uint8_t channels[4];     // from COIR_RED on
  uint16_t flags;
  uint8_t paused : 3;   // coir_activity bits
  uint8_t told : 3;     // how far through its life on stage its handler has been told
  uint8_t entering : 1; // it has entered, and the news of its transition's end is still to come
  uint8_t faded_in : 1; // whether its last FadeIn or FadeOut was the former,
  uint8_t fade_span;    // and how far that had to go, which its reverse goes back
  int32_t z_order, tag;
  struct coir_children *children;  // NULL if it has never had one of any kind
  struct coir_node_extras *extras; // NULL while its global z-order, among much else, has never been set
  coir_node *parent;               // weak; set for a guest too, and while the parent is dormant

  uint32_t place; // among its siblings
  uint32_t run_count;
  uint32_t is_tracked : 1;     // it, or a node that has been under it, is to be told when it moves
  uint32_t pace : 28;          // the id of the pace that it keeps on stage; 0 for the game's
  uint32_t is_dozing : 1;      // its first writer has put off its cues until the next look
  uint32_t is_still : 1;       // see coir_still_group
  uint32_t is_driven : 1;      // a look at it is a look at its parent too
  uint32_t instant;            // the one that its writers last brought it to
  struct coir_run *runs;       // a ring, starting at the oldest
  struct coir_player *writers; // likewise: the actions that are moving it, whichever node runs them
};

// In the middle of a frame, actions write to a node only when something looks at it. The calls of coir/node.h see to
// that; a type calls this before it reads or sets any other value that an action changes.
COIR_API void coir_node_catch_up(const coir_node *node);
// Whether any node may be in need of that, besides those that have `is_dozing` set, which need it at any time.
COIR_API bool coir_nodes_lag(const coir_runtime *runtime);
// From now on, looking at the node looks at its parent too. A quiet action may write to a node under its own once that
// one, and each between them, is driven.
COIR_API void coir_node_set_driven(coir_node *node);

// Internal children are a type's own: a button's picture, a list's scroll bar. They enter, leave, keep time and draw
// as children do, between the children below z-order 0 and the rest. No call that lists, counts, finds or removes
// children sees them, and no other parent can take one.
COIR_API bool coir_node_add_internal_child(coir_node *parent, coir_node *child, int z_order);
COIR_API void coir_node_remove_internal_child(coir_node *parent, coir_node *child, bool cleanup);
// With the guests, in the order of drawing. Valid until they next change.
COIR_API coir_node *const *coir_node_internal_children(coir_node *node, size_t *count);

// How a type with an `arrange` hook begins. After a request, the hook runs when its result is first needed: when the
// node's or a child's position is read, when the node's size is read, before anything is drawn, or as the frame ends.
// Game time plays no part. The hook may set nodes' properties and change the node's own internal children, and may run
// no callback. Only the kernel writes to these fields.
typedef struct coir_arranger {
  coir_node node;
  struct coir_arranger *next, **link; // among those that wait to be arranged
  bool is_arranging;
} coir_arranger;

// Only for such a node.
COIR_API void coir_node_request_layout(coir_node *node);
// Runs the hook now if it has been requested. For any node.
COIR_API void coir_node_arrange(const coir_node *node);
// The same for every node, as a painter does before its walk.
COIR_API void coir_nodes_arrange(coir_runtime *runtime);
// Calls the parent's `child_changed`, if it has one: for a change that the kernel cannot see, or that is still to come.
COIR_API void coir_node_tell_parent(coir_node *child, coir_child_change change);

// coir_assign for a field that holds a node, which may be NULL. It refuses a node that owns `owner`, however
// indirectly, and from then on so does adding a child. The old node stops being a guest, which may run its handler.
COIR_API bool coir_node_assign(coir_node *owner, coir_node **field, coir_node *node);
// Makes a node that `owner` holds through coir_node_assign its guest, unless it has a place elsewhere. A guest, such
// as a stencil, is an internal child that is not drawn, has no parent to be seen, and leaves for any parent that adds
// it. May run its handler.
COIR_API bool coir_node_host(coir_node *owner, coir_node *node);

// For whatever draws the tree

// An object that the node owns and the kernel knows nothing of. NULL until it is set.
COIR_API void *coir_node_drawing(const coir_node *node);
COIR_API bool coir_node_set_drawing(coir_node *node, void *object);

typedef struct coir_box {
  float left, bottom, right, top;
} coir_box;

// Notes on a run of a node's children. The caller marks a child and its subtree as still, and sets its bit. The kernel
// clears the bit when any of those stirs: it changes, or has an action begin to move it, or gains or loses a child.
#define COIR_STILL_GROUP_SIZE 32
typedef struct coir_still_group {
  uint32_t still;
  coir_box all, each[COIR_STILL_GROUP_SIZE]; // the caller's
} coir_still_group;

// As many as the children need, of which there must be some. Valid until those next change.
COIR_API coir_still_group *coir_node_still_groups(coir_node *parent, bool *is_new);
COIR_API void coir_node_mark_still(coir_node *node);
COIR_API void coir_node_stir(coir_node *node);

#endif
