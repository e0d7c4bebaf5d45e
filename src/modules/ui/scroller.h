// What the files of the scrolling views share.
#ifndef COIR_MODULES_UI_SCROLLER_H
#define COIR_MODULES_UI_SCROLLER_H

#include "coir/scrolling.h"
#include "widget.h"

#include <string.h>

enum { COIR_PANEL_Z = 1, COIR_BAR_Z, COIR_DOTS_Z };

// How a finger or the wheel lets a view go.
typedef struct coir_throw {
  coir_offset velocity, to; // in points a second; where that would take it
  double seconds;
  bool is_wheel;
  bool was_pulled[2]; // it comes back along these axes, even if it no longer scrolls that way
} coir_throw;

// What sets one kind of view apart. Only `tell` and `refit` are needed, and only the last four may run callbacks.
typedef struct coir_scroller_kind {
  void (*refit)(coir_scroller *view);  // its size has changed
  void (*settle)(coir_scroller *view); // gives the panel the size that its contents ask for
  void (*widen)(coir_scroller *view, coir_offset *low, coir_offset *high);
  bool (*aim)(coir_scroller *view, coir_throw *thrown); // says whether it has chosen where the view comes to rest
  void (*tell)(coir_scroller *view, coir_scroll_event event);
  void (*interrupt)(coir_scroller *view); // a finger has come down, or it is about to glide
  bool (*step)(coir_scroller *view);      // in each frame while it is awake; true keeps it so
  bool (*pinch)(coir_scroller *view);     // its finger has moved; true if that is no drag
} coir_scroller_kind;

// The finger that holds a view. It is made at the first touch.
enum { COIR_DRAG_SAMPLES = 16 };
typedef struct coir_drag {
  coir_weak touch;
  coir_point followed; // the last place on the stage that the panel has kept up with
  coir_offset travel;  // of the finger, in all
  struct coir_drag_sample {
    coir_ticks time;
    coir_offset travel;
  } samples[COIR_DRAG_SAMPLES]; // the newest first
  int sample_count;
  bool has_pulled[2];
} coir_drag;

// One for each runtime.
typedef struct coir_scrollers {
  coir_object object;
  coir_callback *on_wheel;
  uint64_t wheel_event; // the serial number of the last that was dealt with
  coir_weak disc;
} coir_scrollers;

static inline coir_node *coir_scroller_node(coir_scroller *view) { return &view->layout.widget.node; }
static inline double coir_side(coir_size size, int axis) { return axis ? size.height : size.width; }
static inline double coir_view_side(const coir_scroller *view, int axis) {
  return view->layout.widget.node.values[COIR_WIDTH + axis];
}
static inline bool coir_scrolls_along(const coir_scroller *view, int axis) {
  return view->direction & (axis ? COIR_SCROLL_VERTICAL : COIR_SCROLL_HORIZONTAL);
}

// scroller.c

coir_scrollers *coir_scrollers_of(coir_runtime *runtime);
// These four run no layout of the view's. The first gives the part of the panel that the view shows, in the panel's
// space.
coir_rect coir_scroller_window(const coir_scroller *self);
coir_size coir_scroller_extent(const coir_scroller *self);
coir_offset coir_scroller_advance(coir_scroller *self);
void coir_scroller_put(coir_scroller *self, coir_offset offset);
// Gives the panel a size. What is in it has moved by `shift`, and the offset and the glide follow.
void coir_scroller_resize_panel(coir_scroller *self, coir_size size, coir_offset shift);
// Has a glide along that axis end there instead, even one that has only just ended.
void coir_scroller_redirect(coir_scroller *self, int axis, double to);
// Has `step` called from this frame on.
bool coir_scroller_wake(coir_scroller *self);
coir_ticks coir_scroller_now(const coir_scroller *self);
double coir_glide_at(const coir_glide *glide, coir_ticks now);
// Ends the glide without a word.
void coir_scroller_halt(coir_scroller *self);
void coir_scroller_throw(coir_scroller *self, coir_throw thrown);
// Tells the listeners what has happened since they last heard.
void coir_scroller_report(coir_scroller *self);

// swiping.c

void coir_scroller_intercept(coir_widget *widget, coir_widget *sender, coir_touch *touch, coir_phase phase);
void coir_scroller_forget_lifted(coir_widget *widget);
bool coir_scroller_hear_wheel(coir_scroller *self);
// NULL if none holds it.
coir_touch *coir_scroller_finger(const coir_scroller *self);

// scroll_view.c

void coir_scroll_view_tell(coir_scroller *scroller, coir_scroll_event event);
bool coir_scroll_view_fade(coir_scroller *scroller);
void coir_scroll_view_place_bars(coir_widget *widget);
void coir_scroll_view_fit_panel(coir_scroll_view *self, coir_size size, coir_offset shift);
// A new sprite of that type, which shows a white disc.
coir_node *coir_disc_create(coir_runtime *runtime, const coir_type *type);
void coir_node_set_color(coir_node *node, coir_color color, double opacity);

// list_panel.c

typedef struct coir_row {
  coir_widget *item;
  double start, length; // along the list, as last measured
  bool is_new, is_resized;
} coir_row;

// Only for an index that has an item.
const coir_row *coir_list_row(const coir_list *list, int index);
// The row whose point at that share of its length lies nearest to `along`, or -1.
int coir_list_row_near(const coir_list *list, double along, double share);
// Says whether anything had changed.
bool coir_list_measure(coir_list *list);
bool coir_list_copy_items(coir_list *copy, coir_list *model);

// list_view.c

void coir_list_refit(coir_scroller *scroller);
void coir_list_settle(coir_scroller *scroller);
void coir_list_widen(coir_scroller *scroller, coir_offset *low, coir_offset *high);
void coir_list_arrange(coir_widget *widget);
// The offset along it at which that share of the row's length meets the same share of the view's.
double coir_list_offset_of(const coir_list *self, int index, double share);
// The same, for an item that the list is setting out for. A glide to there follows the item as the rows change.
double coir_list_set_goal(coir_list *self, int index, double in_view, double in_item);
bool coir_list_aim(coir_scroller *scroller, coir_throw *thrown);

// zoom_view.c

// Calls a handler if it has one, and says whether that answered.
bool coir_zoom_view_call(coir_view_handler handler, coir_view_call *call);
void coir_zoom_view_tell(coir_scroller *scroller, coir_scroll_event event);
bool coir_zoom_view_step(coir_scroller *scroller);
bool coir_zoom_view_pinch(coir_scroller *scroller);

#endif
