// What the files of the widgets share.
#ifndef COIR_MODULES_UI_WIDGET_H
#define COIR_MODULES_UI_WIDGET_H

#include "coir/input.h"
#include "coir/layout_component.h"
#include "coir/widget_kinds.h"

#include <string.h>

// The order of a widget's own internal children.
enum { COIR_PICTURE_Z = -2, COIR_TITLE_Z };

// What the widgets know of the finger with one id.
typedef struct coir_swipe {
  uint64_t touch; // its serial number
  coir_weak sender, taker;
} coir_swipe;

typedef enum coir_hearer { COIR_WIDGET_HEARS, COIR_MENU_HEARS, COIR_HEARERS } coir_hearer;

// One for each runtime.
typedef struct coir_widgets {
  coir_object object;
  coir_callback *on_touch[COIR_HEARERS]; // the listeners of a kind share one
  coir_callback *on_menu_item;
  coir_rules_reader *read_rules;
  coir_swipe swipes[COIR_MAX_TOUCHES];
  coir_weak focused, last_focused;
  int clone_depth;
} coir_widgets;

coir_widgets *coir_widgets_of(coir_runtime *runtime);
// The number of the present frame.
uint64_t coir_widget_frame(const coir_widget *self);

// coir_node_set_pair for a first property below COIR_RED. Telling a widget or its child of no change is not free.
static inline void coir_node_change_pair(coir_node *node, coir_property first, double a, double b) {
  if (node->writers || node->is_driven || node->values[first] != a || node->values[first + 1] != b)
    coir_node_set_pair(node, first, a, b);
}

static inline void coir_node_show(coir_node *node, bool shows) {
  if (node->writers || node->is_driven || (bool)(node->flags & COIR_VISIBLE) != shows)
    coir_node_set_option(node, COIR_VISIBLE, shows);
}

// That of the nearest type that has the hook at that offset, or else one with no hooks.
const coir_widget_behaviour *coir_widget_behaviour_with(const coir_widget *widget, size_t offset);
#define COIR_HOOK(widget, name) (coir_widget_behaviour_with(widget, offsetof(coir_widget_behaviour, name))->name)

bool coir_widget_run_copy_hooks(const coir_type *type, coir_widget *copy, coir_widget *model);
void coir_widget_call_script(coir_hook_call call, int code);

// What its `arrange` hook does besides placing it in a list.
void coir_widget_arrange_contents(coir_widget *self);

// From now on, each time that it enters the stage, it takes its shares again and forgets the touches that have lifted.
bool coir_widget_watch_stage(coir_widget *self);

// clone.c

bool coir_node_can_be_cloned(coir_node *node);

// controls.c

// Colours a node, which may be NULL, with a grey.
void coir_node_shade(coir_node *node, uint8_t grey);

// list_panel.c

// The `arrange` hook of a widget that awaits its place.
void coir_list_arrange_item(coir_widget *item);

// menu_item.c

// Has the copy know its own children for those that its model knows.
bool coir_menu_item_finish_copy(coir_node *node, coir_node *model);

// shares.c

// Each does nothing for widgets that take no shares.
void coir_widget_follow_parent(coir_widget *self);
void coir_widget_share_with_children(coir_widget *self);
// It has been given a size, which is its share from now on.
void coir_widget_note_size(coir_widget *self);

// touch.c

// Gives the node a listener that no script sees, and that always hears how a touch finishes.
coir_listener *coir_node_hear_touches(coir_node *node, coir_hearer hearer, coir_callback_fn *fn);
void coir_widget_forget_lifted(coir_widget *self);
// Asks of each of a node's children in turn whether a point on the stage may lie in its box. Nothing may move
// meanwhile.
typedef struct coir_sieve {
  coir_point point; // in the parent's space
  bool is_open;     // all may
} coir_sieve;
coir_sieve coir_sieve_for(const coir_node *parent, coir_point point);
// The last of the children before `end` that may, or -1.
ptrdiff_t coir_sieve_last(const coir_sieve *sieve, coir_node *const *children, ptrdiff_t end);
// `rect` is in the node's own space, and `point` on the stage.
bool coir_node_rect_covers(const coir_node *node, coir_rect rect, coir_point point);
// The `intercept` hook of a widget that is dragged: it takes the swipe before any view around it has heard of it.
void coir_widget_keep_swipe(coir_widget *self, coir_widget *sender, coir_touch *touch, coir_phase phase);

// stencil.c

// For a clipper that has a stencil, and a point on the stage.
bool coir_stencil_clips_away(coir_node *clipper, coir_point point);

// pictures.c

// So much of the left of a region, which may be trimmed.
coir_region coir_region_cut_off(coir_region region, double share);
// NULL if it has none.
coir_node *coir_widget_sprite(const coir_widget *self, int index);
// Shows so much of a picture, across that share of the widget: squeezed as nine slices, or else cut off.
void coir_widget_fill_picture(coir_widget *self, int index, double share, bool from_right);
bool coir_widget_copy_pictures(coir_widget *copy, coir_widget *model);

// placing.c

void coir_layout_place_in_line(coir_layout *self);
void coir_layout_place_relatively(coir_layout *self);

#define COIR_HAS_PICTURES(widget, array)                                                                               \
  ((widget)->pictures = (array), (widget)->picture_count = sizeof(array) / sizeof *(array))

#endif
