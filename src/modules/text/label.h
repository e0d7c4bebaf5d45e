// The inside of a label.
#ifndef COIR_MODULES_TEXT_LABEL_H
#define COIR_MODULES_TEXT_LABEL_H

#include "text.h"

// A child sprite that a character follows.
typedef struct coir_letter_sprite {
  coir_weak sprite;
  float left, bottom, right, top; // the box of its marks, which is the sprite's own space
} coir_letter_sprite;

// One cluster as it shows, or the end of the text.
typedef struct coir_cell {
  uint32_t offset;
  float caret, left, right, top;
} coir_cell;

// Made when first asked for, and again after each change.
typedef struct coir_cells {
  coir_cell *all;
  coir_rect *boxes;
  uint32_t count, capacity, box_capacity;
} coir_cells;

typedef struct coir_label {
  coir_arranged_drawable drawable;
  bool may_wait, is_waiting; // to set its type; see coir_label_let_wait
  uint64_t heedless_parent;  // the serial number of one that need not hear of its size
  coir_typeset typeset;      // the label holds its font too
  coir_text_paint paint;
  coir_text_layout layout;
  coir_font_choice choice;
  char *font_name; // the choice's, once there has been one
  char *text;
  uint32_t text_capacity;
  uint32_t letter_count, letter_capacity;
  coir_letter_sprite *letters; // by place in the text
  coir_cells cells;
} coir_label;

// NULL unless that character has one.
coir_node *coir_label_sprite_at(const coir_label *self, uint32_t index);
// Has the sprites of the characters from `first` up to `end` follow the layout.
void coir_label_place_letters(coir_label *self, uint32_t first, uint32_t end);
// For a new label that has been given nothing: takes the text as the model has set it.
bool coir_label_take_type(coir_label *self, const coir_label *model);
void coir_label_draw(coir_node *node, coir_painter *painter);
coir_rect coir_label_bounds(const coir_node *node);

#endif
