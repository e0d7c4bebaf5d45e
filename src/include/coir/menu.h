// Menus and their items. These are no widgets: what an item shows is among its ordinary children.
#ifndef COIR_MENU_H
#define COIR_MENU_H

#include "coir/widget.h"

// Items

typedef enum coir_item_part {
  COIR_ITEM_NORMAL, // the image at rest, or the label
  COIR_ITEM_SELECTED,
  COIR_ITEM_DISABLED,
  COIR_ITEM_PARTS,
} coir_item_part;

// Every kind of item. Anyone may read these. Set those that have a call below through it.
typedef struct coir_menu_item {
  coir_node node;
  coir_callback *handler; // gets `object`, the item; set with coir_assign
  bool is_disabled, is_selected;
  bool is_dimmed;                       // its label has `disabled_color` in place of `own_color`
  coir_color disabled_color, own_color; // call coir_menu_item_show after setting the first
  coir_point resting_scale;             // of a label item, while it is zoomed
  coir_weak zooming;                    // the action that does so
  coir_weak parts[COIR_ITEM_PARTS];
  coir_weak *choices; // of a toggle
  uint32_t choice_count, choice_capacity, chosen;
} coir_menu_item;

COIR_API const coir_type coir_menu_item_type, coir_label_item_type, coir_sprite_item_type, coir_image_item_type,
    coir_toggle_item_type;

// An autoreleased item of any type that extends coir_menu_item_type.
COIR_API coir_node *coir_menu_item_create_as(coir_runtime *runtime, const coir_type *type);
// NULL if it has none, or if that is no longer its child.
COIR_API coir_node *coir_menu_item_part(const coir_menu_item *item, coir_item_part part);
// Adds `node`, unless it is a child already or NULL, and removes the one whose place it takes.
COIR_API bool coir_menu_item_set_part(coir_menu_item *item, coir_item_part part, coir_node *node);
// Takes the size of its label, or of its image at rest.
COIR_API void coir_menu_item_fit(coir_menu_item *item);
// Shows the look of its state.
COIR_API bool coir_menu_item_show(coir_menu_item *item);
COIR_API bool coir_menu_item_set_enabled(coir_menu_item *item, bool enabled);
COIR_API bool coir_menu_item_set_selected(coir_menu_item *item, bool selected);
// All that a tap does before the handler is called: a label stops zooming, and a toggle moves on.
COIR_API bool coir_menu_item_respond(coir_menu_item *item);

// NULL for an index out of range, and for a choice that is no longer its child.
COIR_API coir_menu_item *coir_toggle_choice(const coir_menu_item *toggle, uint32_t index);
// Adds it as a child too, unless it is one already.
COIR_API bool coir_toggle_add(coir_menu_item *toggle, coir_menu_item *choice);
COIR_API void coir_toggle_clear(coir_menu_item *toggle);
COIR_API bool coir_toggle_choose(coir_menu_item *toggle, uint32_t index);

// Menus

typedef struct coir_menu {
  coir_node node;
  coir_weak touch, pressed;
  bool is_disabled;
} coir_menu;

COIR_API const coir_type coir_menu_type;

// An autoreleased menu of any type that extends coir_menu_type, at the middle of the stage.
COIR_API coir_node *coir_menu_create_as(coir_runtime *runtime, const coir_type *type);

typedef enum coir_item_request { COIR_ITEM_SELECT, COIR_ITEM_UNSELECT, COIR_ITEM_ACTIVATE } coir_item_request;
// Has menus leave their requests to this, so that a script's class can answer them. It gets `object`, the item, and
// `code`, the request.
COIR_API bool coir_set_menu_callback(coir_runtime *runtime, coir_callback *callback);

// Lines its children up around its position: along `axis` 0 rightwards, and along 1 downwards.
COIR_API void coir_menu_align(coir_menu *menu, int axis, double padding);
// Lays its children out in lines along `axis`, with so many in each. The counts must cover them all.
COIR_API bool coir_menu_align_lines(coir_menu *menu, int axis, const int *counts, size_t line_count);
// Between items, unless another is given.
#define COIR_MENU_PADDING 5

#endif
