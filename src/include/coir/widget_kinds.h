// The kinds of widget. Make each with coir_widget_create. After setting a field of one, call coir_widget_fit.
#ifndef COIR_WIDGET_KINDS_H
#define COIR_WIDGET_KINDS_H

#include "coir/widget.h"

// Layouts

typedef enum coir_layout_kind {
  COIR_LAYOUT_ABSOLUTE,
  COIR_LAYOUT_VERTICAL,
  COIR_LAYOUT_HORIZONTAL,
  COIR_LAYOUT_RELATIVE,
} coir_layout_kind;

typedef enum coir_fill { COIR_FILL_NONE, COIR_FILL_SOLID, COIR_FILL_GRADIENT } coir_fill;

typedef struct coir_layout_settings {
  int kind; // a coir_layout_kind
  int fill; // a coir_fill
  int fill_opacity, image_opacity, clipping_type;
  coir_color solid, start, end, image_color;
  coir_point along; // from `start` to `end`
  bool clips, slices_image, loops_focus, passes_focus;
} coir_layout_settings;

// A panel: a background, behind children that it may clip and place.
typedef struct coir_layout {
  coir_widget widget;
  coir_layout_settings settings;
  coir_picture image;
  coir_weak fill;
  uint32_t placed;      // how many of its first children are known to be in line
  int32_t last_z_order; // of the last of those
  coir_size placed_in;
  uint64_t grown_in; // the number of the frame in which it last gained a child
  bool is_requested;
} coir_layout;

COIR_API const coir_type coir_layout_type;
COIR_API const coir_type coir_hbox_type;
COIR_API const coir_type coir_vbox_type;
COIR_API const coir_type coir_relative_box_type;

// Has all its children placed again, when that is next needed.
COIR_API void coir_layout_request(coir_layout *layout);
// Moves a node so that the point `share` of its bounding box lies at `place` in its parent. Gives that box.
COIR_API coir_rect coir_node_place_box(coir_node *node, coir_point share, coir_point place);

typedef enum coir_gravity {
  COIR_GRAVITY_NONE,
  COIR_GRAVITY_LEFT,
  COIR_GRAVITY_TOP,
  COIR_GRAVITY_RIGHT,
  COIR_GRAVITY_BOTTOM,
  COIR_GRAVITY_CENTRE_VERTICAL,
  COIR_GRAVITY_CENTRE_HORIZONTAL,
  COIR_GRAVITIES,
} coir_gravity;
// The number of values of ccui.RelativeAlign.
#define COIR_RELATIVE_ALIGNS 22

typedef struct coir_margin {
  double left, top, right, bottom;
} coir_margin;

// How a layout places a widget. Make one with coir_object_new.
struct coir_layout_parameter {
  coir_object object;
  coir_margin margin;
  int gravity;                // a coir_gravity
  int align;                  // a ccui.RelativeAlign
  char *name, *relative_name; // it owns these; NULL for none
  coir_weak widget;           // the last that was given it
};

COIR_API const coir_type coir_layout_parameter_type;
COIR_API const coir_type coir_linear_parameter_type;
COIR_API const coir_type coir_relative_parameter_type;

// Autoreleased.
COIR_API coir_layout_parameter *coir_layout_parameter_clone(const coir_layout_parameter *model);
COIR_API void coir_layout_parameter_changed(coir_layout_parameter *parameter);
COIR_API void coir_widget_set_parameter(coir_widget *widget, coir_layout_parameter *parameter);

// Images and buttons

// Its one picture is number 0.
COIR_API const coir_type coir_image_view_type;
// Shows a part of its texture, unless it is sliced. Its size stays, and the part fills that unless it has been shown.
COIR_API bool coir_image_view_set_rect(coir_widget *image, coir_rect rect);

// The first pictures of a button, a check button and a slider.
enum { COIR_PICTURE_NORMAL, COIR_PICTURE_PRESSED, COIR_PICTURE_DIM };

typedef struct coir_button {
  coir_widget widget;
  coir_picture pictures[3];
  coir_weak title;
  double zoom;       // how much it grows while it is pressed,
  bool always_zooms; // even though it has a picture for that
  bool is_zoomed;
  coir_size centred_in; // the size in which its title was placed
} coir_button;

COIR_API const coir_type coir_button_type;
// `label` is a cc.Label.
COIR_API bool coir_button_set_title(coir_button *button, coir_node *label);

enum { COIR_PICTURE_TICK = 3, COIR_PICTURE_DIM_TICK };
enum { COIR_SELECTED, COIR_UNSELECTED };

typedef struct coir_check_button {
  coir_widget widget;
  coir_picture pictures[5];
  double zoom;
  coir_weak group; // of a radio button,
  uint32_t index;  // and its place there
  bool is_selected;
} coir_check_button;

COIR_API const coir_type coir_check_button_type;
// A click turns it over, and is announced as COIR_SELECTED or COIR_UNSELECTED.
COIR_API const coir_type coir_check_box_type;
// A click only selects it.
COIR_API const coir_type coir_radio_button_type;

// Keeps at most one of its radio buttons selected. Its event gets that button, or NULL, and its index.
typedef struct coir_radio_group {
  coir_widget widget;
  coir_node **buttons;
  uint32_t count, capacity;
  coir_check_button *selected;
  bool allows_none;
} coir_radio_group;

COIR_API const coir_type coir_radio_group_type;
COIR_API coir_radio_group *coir_radio_group_of(const coir_check_button *button);
// These tell a button that stops being selected.
COIR_API bool coir_radio_group_add(coir_radio_group *group, coir_check_button *button);
COIR_API void coir_radio_group_remove(coir_radio_group *group, coir_check_button *button);
COIR_API void coir_radio_group_clear(coir_radio_group *group);
// `button` is one of its own, or NULL.
COIR_API void coir_radio_group_select(coir_radio_group *group, coir_check_button *button, bool announces);

// Bars

typedef struct coir_loading_bar {
  coir_widget widget;
  coir_picture picture;
  double percent;
  int direction; // 0 fills it from the left, and 1 from the right
} coir_loading_bar;

COIR_API const coir_type coir_loading_bar_type;
COIR_API void coir_loading_bar_set_percent(coir_loading_bar *bar, double percent);

enum { COIR_PICTURE_TRACK = 3, COIR_PICTURE_PROGRESS };
enum { COIR_SLIDER_MOVED, COIR_SLIDER_DOWN, COIR_SLIDER_UP, COIR_SLIDER_CANCELLED };

typedef struct coir_slider {
  coir_widget widget;
  coir_picture pictures[5];
  coir_weak knob; // holds the first three
  double zoom;
  int percent, max_percent;
} coir_slider;

COIR_API const coir_type coir_slider_type;
// Announces a change.
COIR_API void coir_slider_set_percent(coir_slider *slider, double percent);

// Texts

// A widget that shows one label, and follows its size.
typedef struct coir_text_widget {
  coir_widget widget;
  coir_weak label;
  coir_size area; // the label's dimensions while the widget follows it
  bool grows_on_touch, is_grown;
  bool is_wrapped; // the label has the widget's size for its dimensions
} coir_text_widget;

// When it has a size of its own, the first wraps its label to that, and the others stretch theirs.
COIR_API const coir_type coir_text_type;
COIR_API const coir_type coir_bitmap_text_type;
COIR_API const coir_type coir_atlas_text_type;

// Made again if a script has removed it.
COIR_API coir_node *coir_text_widget_label(coir_text_widget *text);
COIR_API bool coir_text_set_area(coir_text_widget *text, coir_size area);

// Tabs

enum { COIR_DOCK_TOP, COIR_DOCK_LEFT, COIR_DOCK_BOTTOM, COIR_DOCK_RIGHT, COIR_DOCKS };
typedef enum coir_tab_part { COIR_TAB_HEADER, COIR_TAB_PAGE } coir_tab_part;

typedef struct coir_tab {
  coir_weak parts[2];
} coir_tab;

// Call coir_widget_fit after changing it.
typedef struct coir_tab_style {
  coir_size header_size;
  double zoom;        // how much the chosen header grows
  int dock;           // the edge that has the headers
  bool sizes_headers; // or else each has the size of its picture
} coir_tab_style;

typedef struct coir_tabs {
  coir_widget widget;
  coir_tab_style style;
  coir_tab *tabs;
  uint32_t count, capacity;
  int chosen; // or -1
} coir_tabs;

COIR_API const coir_type coir_tabs_type;
// NULL for an index that has no tab.
COIR_API coir_node *coir_tabs_part(const coir_tabs *tabs, int index, coir_tab_part part);
// -1 for what is no header of its.
COIR_API int coir_tabs_index(const coir_tabs *tabs, const coir_node *header);
// Announces the index, or -1 if there is no such tab.
COIR_API void coir_tabs_choose(coir_tabs *tabs, int index);
// These two run handlers, so hold all that they are given. The first tab to be added is chosen.
COIR_API bool coir_tabs_insert(coir_tabs *tabs, int index, coir_check_button *header, coir_layout *page);
// Only for an index that has a tab.
COIR_API void coir_tabs_remove(coir_tabs *tabs, int index);

#endif
