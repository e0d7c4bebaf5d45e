// The views that scroll. Make each with coir_widget_create.
//
// Each is a window on a panel, and all share one way of moving it. An *offset* says how far the view's top left corner
// lies right of and below the panel's, so it stays the same when the panel grows at its far ends. The panel's position
// is the only record of it. Scrolling keeps real time.
#ifndef COIR_SCROLLING_H
#define COIR_SCROLLING_H

#include "coir/ticker.h"
#include "coir/widget_kinds.h"

#define COIR_MAX_TABLE_ROWS 10000000

// Rightwards, then downwards.
typedef struct coir_offset {
  double along[2];
} coir_offset;

typedef enum coir_scroll_direction {
  COIR_SCROLL_NONE, // no finger moves it
  COIR_SCROLL_VERTICAL,
  COIR_SCROLL_HORIZONTAL,
  COIR_SCROLL_BOTH,
} coir_scroll_direction;

// The first four, and then the bounces, are in the order top, bottom, left, right.
typedef enum coir_scroll_event {
  COIR_REACHED_TOP,
  COIR_SCROLLING = 4,
  COIR_BOUNCED_TOP,
  COIR_PANEL_MOVED = 9,
  COIR_DRAG_BEGAN,
  COIR_DRAG_ENDED,
  COIR_GLIDE_ENDED,
} coir_scroll_event;

// How a glide loses speed: the power in its formula.
typedef enum coir_slowing { COIR_STEADY = 1, COIR_SLOWS_EVENLY = 3, COIR_SLOWS_EARLY = 5 } coir_slowing;

// A value's way to `to`. After a share s of its length it lies (from - to + kick * s) * (1 - s) ^ power from there.
typedef struct coir_glide {
  double from, to, kick;
  coir_ticks start, length;
  coir_ticks stop; // sooner than its end, for a flick that meets an edge
  int power;       // 0 while it rests
  bool is_flick;
} coir_glide;

// Anyone may read these, and set the five settings.
typedef struct coir_scroller {
  coir_layout layout;
  int direction; // a coir_scroll_direction
  bool bounces, has_inertia;
  double flick_seconds; // a slower movement than this is no flick
  double stop_share;    // a glide that slows ends when only this share of its way is left

  const struct coir_scroller_kind *kind;
  coir_node *panel; // held, so never NULL
  coir_ticker *ticker;
  struct coir_drag *drag;
  coir_size fitted; // the view's size when the panel was last fitted to it
  coir_glide glides[2];
  bool has_moved[2]; // since its listeners last heard
  int edges[2];      // that it has last reached by hand: -1, 1, or 0 for neither
  bool is_gliding, is_dragged, is_by_hand;
} coir_scroller;

// What ccui.ScrollView and cc.ScrollView have in common.
COIR_API const coir_type coir_scroller_type;

// Brings its layout and its glide up to the present, and runs no callback.
COIR_API coir_offset coir_scroller_offset(coir_scroller *self);
// Lays out all that is in its panel now, which also puts a list's children in the order of its items.
COIR_API void coir_scroller_place_contents(coir_scroller *self);
// The least and the greatest offsets at which it rests.
COIR_API void coir_scroller_limits(coir_scroller *self, coir_offset *low, coir_offset *high);
COIR_API coir_offset coir_scroller_clamp(coir_scroller *self, coir_offset offset);
// From the panel's position, and to it.
COIR_API coir_offset coir_scroller_offset_at(const coir_scroller *self, coir_point position);
COIR_API coir_point coir_scroller_position_at(const coir_scroller *self, coir_offset offset);
// Whether a finger is down on it.
COIR_API bool coir_scroller_is_held(const coir_scroller *self);

// The rest may run callbacks. The first leaves a glide going, and neither of the first two looks at the limits.
COIR_API void coir_scroller_move(coir_scroller *self, coir_offset to);
COIR_API bool coir_scroller_glide(coir_scroller *self, coir_offset to, double seconds, coir_slowing slowing);
// Goes as near as its direction and its limits allow: at once, if `seconds` is negative.
COIR_API bool coir_scroller_go(coir_scroller *self, coir_offset to, double seconds, coir_slowing slowing);
COIR_API void coir_scroller_stop_glide(coir_scroller *self);
COIR_API void coir_scroller_stop_drag(coir_scroller *self);

// ccui.ScrollView. It announces each coir_scroll_event as its second event. After setting a field of one of these
// three, call coir_scroll_view_restyle.

typedef struct coir_bar_style {
  bool is_enabled, hides;
  int opacity;
  coir_color color;
  double width, hide_seconds;
  coir_point margins[2]; // from the lower right corner, by axis
} coir_bar_style;

typedef struct coir_scroll_view {
  coir_scroller scroller;
  coir_bar_style bar_style;
  coir_weak bars[2];
  coir_size asked, given; // for the panel
  coir_ticks shown_at;
  bool shows_bars;
} coir_scroll_view;

COIR_API const coir_type coir_scroll_view_type;
COIR_API void coir_scroll_view_restyle(coir_scroll_view *self);
// It is never less than the view's. Keeps the offset.
COIR_API void coir_scroll_view_set_panel_size(coir_scroll_view *self, coir_size size);

// ccui.ListView. Its items are the widgets among its panel's children.

typedef enum coir_magnet {
  COIR_MAGNET_NONE,
  COIR_MAGNET_CENTRE,
  COIR_MAGNET_BOTH_ENDS,
  COIR_MAGNET_LEFT,
  COIR_MAGNET_RIGHT,
  COIR_MAGNET_TOP,
  COIR_MAGNET_BOTTOM,
  COIR_MAGNETS,
} coir_magnet;

// The number of values of ccui.ListViewGravity.
#define COIR_LIST_GRAVITIES 6

enum { COIR_ITEM_PRESSED, COIR_ITEM_CHOSEN };

typedef struct coir_list_style {
  coir_margin padding;
  double gap, glide_seconds;
  int gravity; // a ccui.ListViewGravity
  int magnet;  // a coir_magnet
  bool magnet_passes_ends;
} coir_list_style;

typedef struct coir_list {
  coir_scroll_view view;
  coir_list_style style;
  int axis;
  coir_node *model; // set with coir_node_assign
  coir_weak selected;
  struct coir_list_goal { // the item that it last set out for
    coir_weak item;
    int index;
    double in_view, in_item, offset;
  } goal;
} coir_list;

COIR_API const coir_type coir_list_type;
COIR_API const coir_type coir_list_panel_type;

COIR_API int coir_list_count(const coir_list *list);
// NULL and -1 if there is no such item.
COIR_API coir_widget *coir_list_item(const coir_list *list, int index);
COIR_API int coir_list_index(const coir_list *list, const coir_widget *item);
// An index past either end stands for that end.
COIR_API bool coir_list_insert(coir_list *list, coir_widget *item, int index);
// Has every item measured and placed again, when that is next needed.
COIR_API void coir_list_request(coir_list *list);
// In these three, points of the view and of an item are shares of their sizes. `place` is in the panel.
COIR_API int coir_list_nearest(coir_list *self, coir_point place, coir_point in_item);
COIR_API int coir_list_nearest_in_view(coir_list *self, coir_point in_view, coir_point in_item);
// As coir_scroller_go. Does nothing if there is no such item.
COIR_API bool coir_list_go(coir_list *self, int index, coir_point in_view, coir_point in_item, double seconds);
// Glides to where its magnet draws it.
COIR_API bool coir_list_snap(coir_list *self);

// ccui.PageView. Each turn is its event.

typedef struct coir_dot_style {
  bool is_enabled;
  int opacity, current_opacity;
  coir_color color, current_color;
  double gap, scale;
  coir_point place; // as shares of the view's size
} coir_dot_style;

typedef struct coir_pages {
  coir_list list;
  coir_dot_style dot_style;
  void *dot_picture; // a texture or a frame, set with coir_assign; NULL for a disc
  coir_weak dots, turning_from;
  int marked; // the dot that is drawn as the current one, or -1 if they are to be drawn again
} coir_pages;

COIR_API const coir_type coir_pages_type;
// The one that shows most, or -1.
COIR_API int coir_pages_current(coir_pages *self);

// cc.ScrollView. Its panel is an ordinary child, and may be any node.

typedef enum coir_view_handler {
  COIR_ON_SCROLL,
  COIR_ON_ZOOM,
  COIR_ON_CELL_TOUCHED,
  COIR_ON_CELL_PRESSED,
  COIR_ON_CELL_RELEASED,
  COIR_ON_CELL_RECYCLED,
  COIR_ASK_CELL_SIZE,
  COIR_ASK_CELL,
  COIR_ASK_CELL_COUNT,
  COIR_VIEW_HANDLERS,
} coir_view_handler;

// The `object` of a handler's call, whose `code` is its coir_view_handler. One that is asked fills in its answer and
// returns true; a cell that it gives is retained for the view.
typedef struct coir_view_call {
  struct coir_zoom_view *view;
  struct coir_cell *cell;
  int number; // a row's index, or the count of rows
  coir_size size;
} coir_view_call;

typedef struct coir_zoom_view {
  coir_scroller scroller;
  coir_callback *handlers[COIR_VIEW_HANDLERS]; // set with coir_assign
  bool has_delegate;                           // without which only the handlers that are asked are called
  double min_scale, max_scale;
  coir_glide zoom;
  coir_weak pinch_listener, second_touch;
  double pinch_length; // between the fingers, in the panel
} coir_zoom_view;

COIR_API const coir_type coir_zoom_view_type;
COIR_API bool coir_zoom_view_set_panel(coir_zoom_view *self, coir_node *panel);
COIR_API bool coir_zoom_view_set_scales(coir_zoom_view *self, double least, double greatest);
// About the middle of the view.
COIR_API bool coir_zoom_view_zoom(coir_zoom_view *self, double scale, double seconds);

// cc.TableView, which has cells only for the rows in view.

typedef struct coir_cell {
  coir_node node;
  int64_t row; // its index + 1, or 0
} coir_cell;

typedef struct coir_table_view {
  coir_zoom_view view;
  bool fills_downwards;
  int axis, row_count, pressed_row;
  double *starts;               // of each row, and then the end of the last
  struct coir_shown_row *shown; // in order
  coir_node **spares;           // held; the oldest first
  uint32_t start_capacity, shown_count, shown_capacity, spare_count, spare_capacity;
  coir_weak pressed;
  bool is_busy, is_stale, is_unmeasured;
} coir_table_view;

COIR_API const coir_type coir_cell_type;
COIR_API const coir_type coir_table_view_type;

typedef enum coir_table_change {
  COIR_TABLE_MOVED,
  COIR_TABLE_RESIZED,
  COIR_TABLE_RELOADED,
  COIR_ROW_UPDATED,
  COIR_ROW_INSERTED,
  COIR_ROW_REMOVED,
} coir_table_change;

// Brings the cells up to date; inside one of its own handlers, once that has returned. `row` counts for the last three.
COIR_API void coir_table_view_change(coir_table_view *self, coir_table_change change, int row);
// NULL if that row is out of view.
COIR_API coir_cell *coir_table_view_cell(const coir_table_view *self, int row);
// A cell that has left the view, which the caller releases; or NULL.
COIR_API coir_cell *coir_table_view_take_spare(coir_table_view *self);

#endif
