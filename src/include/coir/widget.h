// Widgets: nodes that take touches, and whose size follows what they show until they are told otherwise. What draws a
// widget is its internal children. coir/widget_kinds.h has Layout, Button and the rest.
//
// To write a kind of widget: begin its struct with coir_widget (or coir_layout), give its type a
// coir_widget_behaviour, and make it with coir_widget_create. Call coir_widget_fit when what it shows changes, and
// coir_node_request_layout when its children need placing. Bind it with l_bind_widget, in src/bindings/ui/widget.h.
#ifndef COIR_WIDGET_H
#define COIR_WIDGET_H

#include "coir/events.h"
#include "coir/node_type.h"
#include "coir/texture.h"

// How deep a tree may be cloned.
#define COIR_MAX_CLONE_DEPTH 200

typedef struct coir_widget coir_widget;
typedef struct coir_layout_parameter coir_layout_parameter;

// Each gets `object`, the widget, and `code`.
typedef enum coir_widget_slot {
  COIR_ON_TOUCH, // a coir_phase, which ends as COIR_TOUCH_ENDED only if the touch is a click
  COIR_ON_CLICK,
  COIR_ON_EVENT, // the events of its class
  COIR_ON_SECOND_EVENT,
  COIR_ON_HOOK, // for a type that a script defines: `object` is a coir_hook_call
  COIR_WIDGET_SLOTS,
} coir_widget_slot;

typedef struct coir_hook_call {
  enum { COIR_HOOK_TOUCHED, COIR_HOOK_COPY } hook;
  coir_widget *widget, *other; // the model, for a copy
  coir_touch *touch;
} coir_hook_call;

// One of a widget's images. It has no sprite until it needs one.
typedef struct coir_picture {
  coir_weak sprite;
  void *source;       // a texture or a frame, which the widget holds while it has yet to make the sprite
  coir_region region; // as it was loaded
  coir_rect centre;   // what stretches, when it is sliced
  char *name;         // of its file or its frame, or NULL
  bool is_loaded, is_frame, is_grey;
} coir_picture;

// Anyone may read these. Set those that have a call below through it.
struct coir_widget {
  union {
    coir_node node;
    coir_arranger arranger;
  };
  coir_callback *callbacks[COIR_WIDGET_SLOTS]; // set with coir_assign
  coir_listener *listener;
  coir_layout_parameter *parameter;
  char *callback_name, *callback_type; // an editor's; NULL for none
  coir_picture *pictures;              // in its type's own struct; `init` sets these two
  uint8_t picture_count;
  bool has_sources; // some picture has had one
  uint8_t nesting;  // how many ancestors are passing a change of size down to it
  int action_tag;
  uint32_t row;                          // where its list has it, if it is an item
  coir_size custom_size;                 // what it was last given
  coir_point size_share, position_share; // of its parent's size
  coir_size shared_out;                  // the size of which those were last taken
  coir_point touches[3];                 // where its last touch began, moved and ended
  coir_weak touch;                       // the one that is pressing it
  bool is_enabled, is_bright, is_highlighted, takes_touches, swallows_touches, propagates_touches, takes_focus;
  bool follows_content; // unless it is sliced
  bool is_sliced;       // its pictures stretch as nine slices
  bool has_unified_size, uses_layout_component;
  bool is_sized_by_share, is_placed_by_share, has_sharing_children;
  bool is_fitting;
  bool is_loading;   // several pictures; whoever set this fits and shows it afterwards
  bool awaits_place; // in its list
};

// A widget type's `behaviour`. Any hook may be NULL. Only `touched`, `intercept` and `copy` may run a callback.
typedef struct coir_widget_behaviour {
  coir_node_behaviour node; // {COIR_WIDGET_NODE_HOOKS}

  // These run for each type that the widget is of, the base first.
  bool (*init)(coir_widget *widget);
  bool (*copy)(coir_widget *copy, coir_widget *model); // after `init`, and before the children are cloned
  void (*fit)(coir_widget *widget);                    // its size, or what it shows, has changed
  void (*show)(coir_widget *widget);                   // it has become pressed, released, dim or bright
  void (*child_changed)(coir_widget *widget, coir_node *child, coir_child_change change);

  // Of these, only that of the nearest type runs.
  coir_size (*content_size)(coir_widget *widget);        // the size of what it shows
  void (*arrange)(coir_widget *widget);                  // as in coir_arranger; it may also run unasked
  coir_node *(*container)(coir_widget *widget);          // the internal child that holds its children in its stead
  bool (*covers)(coir_widget *widget, coir_point point); // on the stage; without it, its own box
  // Each step of a touch on it, after its listeners have heard, with the phase that they got.
  void (*touched)(coir_widget *widget, coir_touch *touch, coir_phase phase);
  // Each step of a touch on it or on a widget under it, if it takes touches: the innermost hears first, and all before
  // the sender's listeners. It hears to the end even if the sender is removed, and `sender` may then be NULL. A touch
  // that another has taken is silent until it ends, as cancelled.
  void (*intercept)(coir_widget *widget, coir_widget *sender, coir_touch *touch, coir_phase phase);
  // It is entering the stage, having intercepted a touch. It has not heard of one that ended while it was dormant.
  void (*forget_lifted)(coir_widget *widget);
} coir_widget_behaviour;

COIR_API void coir_widget_resized_hook(coir_node *node);
COIR_API void coir_widget_arrange_hook(coir_node *node);
COIR_API void coir_widget_child_hook(coir_node *node, coir_node *child, coir_child_change change);
COIR_API bool coir_widget_clips_hook(const coir_node *node);
#define COIR_WIDGET_NODE_HOOKS                                                                                         \
  .resized = coir_widget_resized_hook, .arrange = coir_widget_arrange_hook, .child_changed = coir_widget_child_hook,   \
  .clips = coir_widget_clips_hook

COIR_API const coir_type coir_widget_type;

// A widget of any type that extends coir_widget_type.
COIR_API coir_widget *coir_widget_new(coir_runtime *runtime, const coir_type *type);
COIR_API coir_widget *coir_widget_create(coir_runtime *runtime, const coir_type *type);
// NULL for NULL, and for a node that is no widget.
static inline coir_widget *coir_as_widget(coir_node *node) {
  return node && coir_is_a(node, &coir_widget_type) ? (coir_widget *)node : NULL;
}
// The node whose children are this one's: a widget's container, or else itself.
COIR_API coir_node *coir_widget_container(coir_node *node);
// Calls the callback in that slot, if there is one. It may do anything, so pin the widget to go on using it.
COIR_API void coir_widget_announce(coir_widget *widget, coir_widget_slot slot, int code);
// Replaces a text that the object owns; "" and NULL free it.
COIR_API bool coir_set_owned_text(void *object, char **field, const char *text);

// A script can remove an internal child, so a type keeps only weak references to its own. This gives NULL once it has.
COIR_API coir_node *coir_widget_internal(const coir_widget *widget, coir_weak child);
// Adds `child`, which may be NULL after a failure, in place of the one that `*field` refers to.
COIR_API bool coir_widget_set_internal(coir_widget *widget, coir_weak *field, coir_node *child, int z_order);

// State

// Also makes it bright or dim. Neither a disabled widget nor those under it take touches.
COIR_API void coir_widget_set_enabled(coir_widget *widget, bool enabled);
COIR_API void coir_widget_set_bright(coir_widget *widget, bool bright);
COIR_API void coir_widget_set_highlighted(coir_widget *widget, bool highlighted);
// For any node. What draws a widget takes the widget's, and so do a layout's children, as in cocos2d-x.
COIR_API bool coir_widget_set_global_z_order(coir_node *root, double z_order);
// Runs the `show` hooks.
COIR_API void coir_widget_show(coir_widget *widget);

// Size. Whatever sets the node's size, an action included, sets the custom size.

// What it shows has changed: takes that size if it follows it, and runs the `fit` hooks.
COIR_API void coir_widget_fit(coir_widget *widget);
COIR_API coir_size coir_widget_content_size(coir_widget *widget);
static inline bool coir_widget_follows_content(const coir_widget *widget) {
  return widget->follows_content && !widget->is_sliced;
}
// With no layout being run.
static inline coir_size coir_widget_size(const coir_widget *widget) {
  coir_size size = {widget->node.values[COIR_WIDTH], widget->node.values[COIR_HEIGHT]};
  return size;
}

// `first` is COIR_X or COIR_WIDTH. While it is `by_share`, that pair follows the size of the widget's parent.
COIR_API bool coir_widget_set_by_share(coir_widget *widget, coir_property first, bool by_share);
COIR_API void coir_widget_set_share(coir_widget *widget, coir_property first, coir_point share);
COIR_API coir_point coir_widget_share(coir_widget *widget, coir_property first);
// Takes its shares of that size now.
COIR_API void coir_widget_share_out(coir_widget *widget, coir_size whole);
// The node that a node's children take their shares of, and its size: itself, or for a list's panel the list.
COIR_API coir_node *coir_shared_node(const coir_node *parent);
COIR_API coir_size coir_shared_size(const coir_node *parent);

// Touches

COIR_API bool coir_widget_set_takes_touches(coir_widget *widget, bool takes);
// Whether a point on the stage lies on it.
COIR_API bool coir_widget_covers(coir_widget *widget, coir_point point);
COIR_API bool coir_node_box_covers(const coir_node *node, coir_point point);
// For any node: whether it and all above it are visible and enabled.
COIR_API bool coir_node_is_available(coir_node *node);
// For any node: whether one above it clips that point on the stage away.
COIR_API bool coir_node_is_clipped_at(coir_node *node, coir_point point);
// Has the widget and those above it intercept a touch from now on, as they do one that begins on it.
COIR_API void coir_widget_propagate(coir_widget *widget, coir_touch *touch);
// The same for any node that claims touches by itself, as a menu does.
COIR_API void coir_node_offer_swipe(coir_node *node, coir_touch *touch);
// Whether a widget has taken it.
COIR_API bool coir_touch_is_swipe(const coir_touch *touch);
// Makes the touch this widget's swipe, unless it is another's already. No other widget then counts as pressed by it.
COIR_API bool coir_widget_take_swipe(coir_widget *widget, const coir_touch *touch);

// Focus. One widget has it at most.

#define COIR_FOCUS_EVENT "event_focus_changed"
// Whether it is available, and not wholly clipped away.
COIR_API bool coir_widget_can_focus(coir_widget *widget);
// NULL if none has it, or if that one is no longer available.
COIR_API coir_widget *coir_focused_widget(coir_runtime *runtime);
COIR_API coir_widget *coir_last_focused_widget(coir_runtime *runtime);
// `widget` may be NULL. With `announces`, a change is sent as that custom event.
COIR_API bool coir_set_focused_widget(coir_runtime *runtime, coir_widget *widget, bool announces);

// Pictures

// Shows a frame, or a whole texture, or with NULL nothing; then fits the widget. `name` may be NULL.
COIR_API bool coir_widget_load_picture(coir_widget *widget, int index, void *source, const char *name);
// Its sprite, which is made if there is none.
COIR_API coir_node *coir_widget_need_sprite(coir_widget *widget, int index);
// In points, as it was loaded.
COIR_API coir_size coir_widget_picture_size(const coir_widget *widget, int index);
// For a `fit` hook: centres a picture in the widget at that size.
COIR_API void coir_widget_fit_picture(coir_widget *widget, int index, coir_size size, bool sliced);
// For a `show` hook: shows the picture for the widget's state, and hides the others; -1 stands for none. `normal`
// stands in for one that is missing: grey while the widget is dim, and scaled by `pressed_scale` while it is pressed.
COIR_API void coir_widget_show_pictures(coir_widget *widget, int normal, int pressed, int dim, double pressed_scale);

// Copies

// An autoreleased copy of a widget, sprite, label, layer, draw node, clipper, progress timer, plain node or node with a
// `copy` hook, and of all such under it.
COIR_API coir_node *coir_node_clone(coir_node *model);
// The same into a new node of the model's type that is there already, such as an internal child.
COIR_API bool coir_node_copy(coir_node *copy, coir_node *model);

// Keeps a node of any type at a share of its parent's size, until something else moves it.
COIR_API bool coir_node_set_normalized_position(coir_node *node, coir_point share);
COIR_API coir_point coir_node_normalized_position(const coir_node *node);

#endif
