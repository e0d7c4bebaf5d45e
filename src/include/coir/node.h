// Nodes, scenes and layers. A parent owns its children. No call here recurses, so a tree may be of any depth.
#ifndef COIR_NODE_H
#define COIR_NODE_H

#include "coir/callback.h"
#include "coir/geometry.h"

typedef struct coir_node coir_node;
struct coir_painter;

typedef enum coir_node_event {
  COIR_ENTER,
  COIR_ENTER_TRANSITION_FINISH,
  COIR_EXIT_TRANSITION_START,
  COIR_EXIT,
  COIR_CLEANUP,
} coir_node_event;

typedef enum coir_child_change {
  COIR_CHILD_ADDED,
  COIR_CHILD_LEAVING, // it is still in its place
  COIR_CHILD_REORDERED,
  COIR_CHILD_RESIZED,
} coir_child_change;

// The `behaviour` of a type that extends coir_node_type. Any hook may be NULL.
typedef struct coir_node_behaviour {
  void (*on_event)(coir_node *node, coir_node_event event); // before the node's handler; may run callbacks
  // coir/draw.h has what these two call. `draw` paints the node itself. `wrap` takes over the painting of its whole
  // subtree, unless it returns false.
  void (*draw)(coir_node *node, struct coir_painter *painter);
  bool (*wrap)(coir_node *node, struct coir_painter *painter);
  // A rectangle in the node's own space that `draw` keeps within, so that a node out of sight costs nothing. The type
  // calls coir_node_stir when it changes other than with the node's size.
  coir_rect (*bounds)(const coir_node *node);
  // Its width or height has changed, perhaps by an action. May set nodes' properties; may not change the tree or run a
  // callback.
  void (*resized)(coir_node *node);
  // For a type that lays its children out; see coir_arranger in coir/node_type.h. The second hook, which needs the
  // first, hears of internal children too, and may do what `resized` may.
  void (*arrange)(coir_node *node);
  void (*child_changed)(coir_node *node, coir_node *child, coir_child_change change);
  bool arranges_unseen; // `arrange` sets nothing that a script can, so a frame that is not drawn need not run it
  // Whether its subtree shows only inside its own box.
  bool (*clips)(const coir_node *node);
  // Those of its children that may be in view, in their order, or NULL for all. The rest are not drawn.
  coir_node *const *(*in_view)(coir_node *node, size_t *count);
  // For a camera: what it shows of its parent's plane, in that plane's space, when it looks straight at it.
  coir_rect (*sees)(const coir_node *node);
  // Gives a bare node of the model's type the state that this type adds, so that a widget's clone can hold one.
  bool (*copy)(coir_node *copy, coir_node *model);
} coir_node_behaviour;

COIR_API const coir_type coir_node_type;
COIR_API const coir_type coir_scene_type;
COIR_API const coir_type coir_layer_type;

COIR_API coir_node *coir_node_new(coir_runtime *runtime);
COIR_API coir_node *coir_node_create(coir_runtime *runtime);
// A node of any type that extends coir_node_type. Scenes and layers start at the size of the stage.
COIR_API coir_node *coir_node_new_as(coir_runtime *runtime, const coir_type *type);
COIR_API coir_node *coir_node_create_as(coir_runtime *runtime, const coir_type *type);

// Properties

// Those that go together are neighbours, so that one action can tween a run of them.
typedef enum coir_property {
  COIR_X,
  COIR_Y,
  COIR_SCALE_X,
  COIR_SCALE_Y,
  COIR_ROTATION_X,
  COIR_ROTATION_Y,
  COIR_SKEW_X,
  COIR_SKEW_Y,
  COIR_ANCHOR_X,
  COIR_ANCHOR_Y,
  COIR_WIDTH,
  COIR_HEIGHT,
  COIR_RED, // these four are whole numbers, clamped to 0..255
  COIR_GREEN,
  COIR_BLUE,
  COIR_OPACITY,
} coir_property;

COIR_API double coir_node_get(const coir_node *node, coir_property property);
COIR_API void coir_node_set(coir_node *node, coir_property property, double value);
// Sets `first` and its neighbour: coir_node_set_pair(node, COIR_X, x, y).
COIR_API void coir_node_set_pair(coir_node *node, coir_property first, double a, double b);

typedef enum coir_node_option {
  COIR_VISIBLE = 1,
  COIR_IGNORE_ANCHOR = 2, // the position places the lower left corner
  COIR_CASCADE_COLOR = 4,
  COIR_CASCADE_OPACITY = 8,
} coir_node_option;

COIR_API bool coir_node_has_option(const coir_node *node, coir_node_option option);
COIR_API void coir_node_set_option(coir_node *node, coir_node_option option, bool on);

// The node's colour and opacity under those of the ancestors that cascade theirs. An internal child always takes its
// parent's.
COIR_API coir_color coir_node_displayed_color(const coir_node *node);

// Mirrors the node and its subtree about its anchor point, as a negative scale would. `axis` is 0 for x and 1 for y.
COIR_API bool coir_node_set_mirrored(coir_node *node, int axis, bool mirrored);
COIR_API bool coir_node_is_mirrored(const coir_node *node, int axis);

COIR_API coir_transform coir_node_to_parent(const coir_node *node);
COIR_API coir_transform coir_node_to_world(const coir_node *node);
// In the parent's space.
COIR_API coir_rect coir_node_bounding_box(const coir_node *node);

#define COIR_NO_TAG (-1)
COIR_API int coir_node_tag(const coir_node *node);
COIR_API void coir_node_set_tag(coir_node *node, int tag);
// "" until it is set.
COIR_API const char *coir_node_name(const coir_node *node);
COIR_API bool coir_node_set_name(coir_node *node, const char *name);
COIR_API int coir_node_z_order(const coir_node *node);
// Also puts the node last among its siblings of that z-order.
COIR_API void coir_node_set_z_order(coir_node *node, int z_order);
// Draw order across the whole scene; the tree decides among nodes that have the same.
COIR_API double coir_node_global_z_order(const coir_node *node);
COIR_API bool coir_node_set_global_z_order(coir_node *node, double z_order);

// The tree. Adding and removing run the handlers of the nodes that enter and leave the stage.

// Refuses a child that has a parent, unless that parent is dormant.
COIR_API bool coir_node_add_child(coir_node *parent, coir_node *child);
// The same, giving the child a z-order, a tag and (unless NULL) a name first.
COIR_API bool coir_node_add_child_as(coir_node *parent, coir_node *child, int z_order, int tag, const char *name);
// `cleanup` stops the actions, timers and tasks of the subtree. A node that is not `parent`'s child is left alone.
COIR_API void coir_node_remove_child(coir_node *parent, coir_node *child, bool cleanup);
COIR_API void coir_node_remove_from_parent(coir_node *node, bool cleanup);
COIR_API void coir_node_remove_all_children(coir_node *parent, bool cleanup);
COIR_API void coir_node_cleanup(coir_node *node);

// Seen from a live node, a dormant parent is gone.
COIR_API coir_node *coir_node_parent(const coir_node *node);
COIR_API size_t coir_node_child_count(const coir_node *node);
// By z-order, then arrival. Valid until this node's children next change.
COIR_API coir_node *const *coir_node_children(coir_node *node);
// The first such child in that order, or NULL.
COIR_API coir_node *coir_node_child_by_tag(coir_node *node, int tag);
COIR_API coir_node *coir_node_child_by_name(coir_node *node, const char *name);
// Walks the subtree of `root`, parents before children and internal children too: start at `root`, and NULL comes
// back at the end.
COIR_API coir_node *coir_node_next(coir_node *node, const coir_node *root);

// The stage

COIR_API bool coir_node_is_running(const coir_node *node);
// The handler gets `object` (the node) and `code` (a coir_node_event). NULL removes it.
COIR_API bool coir_node_set_handler(coir_node *node, coir_callback *handler);

typedef enum coir_activity {
  COIR_ACTIONS = 1, // and tasks
  COIR_TIMERS = 2,  // and the update callback
  COIR_LISTENERS = 4,
  COIR_EVERYTHING = 7,
} coir_activity;

// These hold one node, not its children. Entering the stage resumes everything, unless the scene is only
// coming back from under one that was pushed.
COIR_API void coir_node_pause(coir_node *node, coir_activity activities);
COIR_API void coir_node_resume(coir_node *node, coir_activity activities);
COIR_API bool coir_node_is_paused(const coir_node *node, coir_activity activities);
// Whether the node is on stage with none of `activities` paused.
COIR_API bool coir_node_is_active(const coir_node *node, coir_activity activities);

// Checks every parent, child and running flag, for tests.
COIR_API bool coir_check_tree(coir_runtime *runtime);

#endif
