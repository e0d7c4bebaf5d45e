// Laying text out: UTF-8 in, placed glyphs out. A setter reads and measures the letters (letters.c), breaks them into
// lines (breaks.c, lines.c), and gives each glyph its place (marks.c).
#ifndef COIR_MODULES_TEXT_TEXT_H
#define COIR_MODULES_TEXT_TEXT_H

#include "coir/label.h"

#include <math.h>

#define COIR_FEW_LETTERS 512
// Keeps text that was measured to fit from wrapping through rounding.
#define COIR_SLACK 0.01
#define COIR_SOFT_HYPHEN 0xAD

typedef struct coir_setter {
  coir_runtime *runtime;
  const coir_text_layout *layout;
  coir_font *font;
  coir_text text;
  size_t length; // in bytes
  double scale;  // points to a pixel of the font
  double widest; // of the lines, in pixels
  float hyphen;  // its width, if the text has a soft one; without that, no line ends at a soft hyphen
  uint32_t line_count;
  uint8_t known_breaks; // which of COIR_LETTER_MAY_START and COIR_LETTER_MAY_SPLIT have been looked for
  bool is_plain, has_failed;
} coir_setter;

// Room for a short text, so that it needs no allocation.
typedef struct coir_setter_room {
  uint32_t characters[COIR_FEW_LETTERS];
  coir_letter letters[COIR_FEW_LETTERS];
} coir_setter_room;

// Reads `length` bytes into a setter that has its runtime, layout and font, which may be NULL. It makes every glyph
// that the text needs, so that nothing after this can fail for want of one. Close the setter even if this fails.
bool coir_setter_open(coir_setter *self, coir_setter_room *room, const char *text, size_t length);
void coir_setter_close(coir_setter *self);
// Whether a setter could read and wrap the text without allocating, and so without failing: it is short and plain, and
// the font has its glyphs already. If so, `*count` is the number of its characters.
bool coir_setter_is_ready(const coir_font *font, const char *text, size_t *count);

static inline bool coir_is_unseen(uint32_t c) {
  if (c < 0x100) return (c < ' ' && c != '\t') || (c >= 0x7F && c < 0xA0) || c == COIR_SOFT_HYPHEN;
  return c == 0x200B || c == 0xFEFF || coir_ends_line(c);
}

static inline bool coir_is_space(uint32_t c) { return c == ' ' || c == '\t' || c == 0x3000 || coir_is_unseen(c); }

// Many fonts lack the no-break space, or have it at another width.
static inline uint32_t coir_shown_as(uint32_t c) { return c == '\t' || c == 0xA0 ? ' ' : c; }

// The glyph of a letter that is not shaped, or NULL.
static inline const coir_glyph *coir_setter_glyph(const coir_setter *self, uint32_t index) {
  uint32_t c = self->text.characters[index];
  if (c >= ' ' && c < 0x7F) return coir_font_glyph(self->font, c);
  return coir_is_unseen(c) ? NULL : coir_font_glyph(self->font, coir_shown_as(c));
}

// With the spacing that follows it, in pixels.
static inline double coir_setter_width(const coir_setter *self, uint32_t index) {
  const coir_letter *letter = &self->text.letters[index];
  bool is_spaced = self->layout->letter_spacing != 0 && letter->advance != 0 &&
                   !(letter->flags & (COIR_LETTER_CONTINUES | COIR_LETTER_JOINED | COIR_LETTER_CURSIVE));
  return is_spaced ? letter->advance + self->layout->letter_spacing / self->scale : letter->advance;
}

// Lines

typedef struct coir_line {
  uint32_t first, end;
  uint32_t shown_end; // before the newline, or the spaces at which it wrapped
  double width;       // in pixels
  double left, top;   // in the label
  bool has_hyphen;    // its last letter is a soft one, which shows
} coir_line;

// Spaces hang at the end of the line before.
static inline bool coir_setter_can_start(const coir_setter *self, uint32_t index) {
  return !(self->text.letters[index].flags & (COIR_LETTER_CONTINUES | COIR_LETTER_JOINED)) &&
         !coir_is_space(self->text.characters[index]);
}

// The last letter after `first` and up to `last` at which a line may start, by the rules of that kind, or 0.
uint32_t coir_setter_last_break(coir_setter *self, uint32_t first, uint32_t last, uint8_t kind);
// The scale at which the setter's font has the layout's size.
double coir_setter_natural_scale(const coir_setter *self);
// Breaks the text into lines at the setter's scale.
bool coir_setter_wrap(coir_setter *self);
double coir_setter_line_height(const coir_setter *self);
coir_size coir_setter_text_size(const coir_setter *self);
// Moves on to the next line of a label of that size, starting from a zeroed one, and orders its letters. That can be
// done once after each wrapping.
bool coir_setter_next_line(coir_setter *self, coir_size size, coir_line *line);

// Whole points, so that text is not blurred for the sake of being centred.
static inline double coir_aligned(coir_alignment alignment, double spare) {
  return alignment == COIR_ALIGN_START ? 0 : alignment == COIR_ALIGN_END ? spare : floor(spare / 2);
}

// Marks

// A glyph in its place, in the label's points.
typedef struct coir_mark {
  coir_texture *page; // held by the font; NULL for a rule under or through a line
  float left, bottom, right, top, u0, v0, u1, v1;
  float layer_step; // the glyph's, as a share of the page
  uint32_t letter;  // its place in the text, or UINT32_MAX for a rule
  bool has_color;
} coir_mark;

typedef struct coir_typeset {
  coir_mark *marks;
  uint32_t mark_count, mark_capacity;
  uint32_t length, line_count;
  coir_font *font; // the layout's, or a smaller one that shrinking chose
  double scale, line_height;
  coir_size size;
  bool has_layers;
} coir_typeset;

// Fills in `result`, reusing its marks. On failure it is as it was. The layout's font must be held, and the result's is
// borrowed from the cache.
bool coir_typeset_text(coir_runtime *runtime, const char *text, const coir_text_layout *layout, coir_typeset *result);

#endif
