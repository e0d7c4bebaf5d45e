// Labels: nodes that show text. All measures here are points, in the label's own space.
#ifndef COIR_LABEL_H
#define COIR_LABEL_H

#include "coir/draw.h"
#include "coir/font.h"

// The longest text of one label, in bytes.
#define COIR_MAX_TEXT 1000000

typedef enum coir_alignment { COIR_ALIGN_START, COIR_ALIGN_CENTRE, COIR_ALIGN_END } coir_alignment;

// What becomes of text that does not fit the label's dimensions. What lies above or below them is never drawn.
typedef enum coir_overflow {
  COIR_OVERFLOW_SHOW,
  COIR_OVERFLOW_CLAMP, // nor is a glyph whose middle lies beside them
  COIR_OVERFLOW_SHRINK,
  COIR_OVERFLOW_GROW, // the height follows the text
} coir_overflow;

// Zero is the default for every field.
typedef struct coir_text_layout {
  coir_font *font;      // the label owns it; coir_label_set_font finds one by name
  coir_size dimensions; // a side of 0 follows the text
  double max_line_width;
  double font_size;   // scales the font to this size
  double line_height; // in place of the font's
  double line_spacing, letter_spacing;
  coir_point image_offset;             // where a bitmap font's picture lies in its pages, from the top left
  coir_alignment horizontal, vertical; // the start is the left, and the top
  coir_overflow overflow;
  bool no_wrap, break_anywhere, italic, underline, strikethrough;
} coir_text_layout;

typedef struct coir_text_paint {
  coir_color text, outline, shadow; // a glow has the outline's colour
  coir_point shadow_offset;
  bool has_shadow;
} coir_text_paint;

COIR_API const coir_type coir_label_type;

// Autoreleased, with no font and no text.
COIR_API coir_node *coir_label_create(coir_runtime *runtime);
// From now on the label may put off laying its text out, as a coir_arranger does, wherever that cannot fail. Its size
// must then be read with coir_node_get.
COIR_API void coir_label_let_wait(coir_node *label);
// For its parent, which has it as an internal child or lays it out. With false the label may wait there all the same.
COIR_API void coir_label_set_heeded(coir_node *label, bool is_heeded);
// UTF-8, in which a malformed byte shows as U+FFFD. Characters that a bitmap font lacks are skipped.
COIR_API bool coir_label_set_text(coir_node *label, const char *text);
COIR_API const char *coir_label_text(const coir_node *label);
COIR_API bool coir_label_set_layout(coir_node *label, const coir_text_layout *layout);
COIR_API const coir_text_layout *coir_label_layout(const coir_node *label);
COIR_API coir_text_paint *coir_label_paint(coir_node *label);
// A child sprite whose place, colour and opacity one character follows from now on. The first character of a cluster
// takes the rest with it.
COIR_API coir_node *coir_label_letter(coir_node *label, size_t index);
// In characters.
COIR_API size_t coir_label_length(const coir_node *label);
COIR_API size_t coir_label_line_count(const coir_node *label);
COIR_API double coir_label_line_height(const coir_node *label);
// The size at which the text shows, which shrinking lowers.
COIR_API double coir_label_shown_size(const coir_node *label);

// Choosing a font

typedef enum coir_font_kind {
  COIR_FONT_ANY,      // a BMFont or TrueType file if there is one of that name, and otherwise a system font
  COIR_FONT_TRUETYPE, // a name with a dot or a slash must be a file
  COIR_FONT_BITMAP,
  COIR_FONT_GRID,
  COIR_FONT_SYSTEM, // the installed font most like the name, unless that is a TrueType file's
} coir_font_kind;

// A bitmap font takes only the name and the size, where 0 is its own.
typedef struct coir_font_choice {
  coir_font_kind kind;
  const char *name;
  double size;
  double outline; // its width
  bool bold, glow;
} coir_font_choice;

// Needs the runtime's coir_text_library, which a binding gets by loading the media library. To change one thing, copy
// what coir_label_font gives and set that.
COIR_API bool coir_label_set_font(coir_node *label, const coir_font_choice *choice);
// The same with coir_font_create_from_grid, whose cells are in pixels.
COIR_API bool coir_label_set_grid(coir_node *label, coir_texture *texture, int width, int height, uint32_t first);
// Gives a label the font, layout, paint and text of another. If it fails, it may have given some.
COIR_API bool coir_label_copy(coir_node *label, const coir_node *model);
// The last choice, whose kind is never COIR_FONT_ANY; before any, the system font Helvetica at 12 points.
COIR_API const coir_font_choice *coir_label_font(const coir_node *label);

// Editing. A place in the text is an offset in bytes. One inside a cluster (a letter with its accents, a syllable, an
// emoji sequence) counts as that cluster's start, and one past the end as the end. These fail only for lack of memory.

// Where the caret stands before the cluster at `offset`: a box of no width, as high as its line.
COIR_API bool coir_label_caret(coir_node *label, size_t offset, coir_rect *caret);
// The place whose caret is nearest to a point, on the nearest line.
COIR_API bool coir_label_offset_at(coir_node *label, coir_point point, size_t *offset);
// Moves `*offset` by a number of clusters in the order of the text, backwards if it is negative, as far as there are.
COIR_API bool coir_label_step(coir_node *label, size_t *offset, int clusters);
// The boxes that cover the text between two places, given in either order: one for each line, and more where directions
// mix. They are the label's, and valid until it is next used.
COIR_API bool coir_label_selection(coir_node *label, size_t from, size_t to, const coir_rect **boxes, size_t *count);

// Flowing text through several labels

typedef struct coir_text_fit {
  size_t length; // the bytes to show, without the spaces or the newline at which the line breaks
  size_t next;   // where the rest begins; the text's length if it all fits
  double width;  // of what is shown
} coir_text_fit;

// How much of `text`, in the label's font and spacing, goes on a line with `width` left, up to a newline or the last
// break that Unicode's rules allow. If no such break fits, that is nothing, unless `starts_line`: then it is as many
// clusters as fit, and at least one. The cost is that of the one line. The label does not change.
COIR_API bool coir_label_fit(const coir_node *label, const char *text, double width, bool starts_line,
                             coir_text_fit *fit);

#endif
