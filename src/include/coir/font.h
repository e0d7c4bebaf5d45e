// Fonts, for the author of a kind of font. All measures here are pixels. Labels, which use them, are in coir/label.h.
#ifndef COIR_FONT_H
#define COIR_FONT_H

#include "coir/loaders.h"

typedef struct coir_font coir_font;

typedef struct coir_typeface {
  const char *path;   // a TrueType or OpenType file; if NULL, the installed font that is most like `family`
  const char *family; // such as "Arial"
  double size;        // in points
  double outline;     // its width, in points
  bool bold, glow;    // an outline takes the place of a glow
} coir_typeface;

// A font finds a glyph by a key: a character, or a number above Unicode's that its `shape` hook chose.
typedef struct coir_glyph {
  float x, y, width, height; // in its page, from the top left
  float left, top;           // from the pen, and down from the top of the line
  float advance;
  uint32_t page;
  // If above 0, the outline or glow alone lies this far to the right in the page, and the two together as far again.
  float layer_step;
  bool has_color; // of its own, so that the text's colour does not tint it
} coir_glyph;

// Text on its way to being laid out

enum coir_letter_flags {
  COIR_LETTER_CONTINUES = 1,     // it is part of the cluster before it, as an accent is
  COIR_LETTER_JOINED = 2,        // it shares a glyph with the cluster before it, so no line may start with it
  COIR_LETTER_MAY_START = 4,     // Unicode's rules let a line start with it
  COIR_LETTER_SHAPED = 8,        // its glyphs are in the text's list, and not under its character
  COIR_LETTER_CURSIVE = 16,      // it touches its neighbours, so it takes no extra spacing
  COIR_LETTER_IN_LEFTWARD = 32,  // its paragraph runs from right to left
  COIR_LETTER_MAY_SPLIT = 64,    // they would if words could be broken anywhere
  COIR_LETTER_STARTS_LINE = 128, // the layout's own
};

// What is known of one character.
typedef struct coir_letter {
  float advance;
  float x;         // of its left edge, from the start of its line
  uint32_t offset; // in the UTF-8
  uint8_t level;   // of Unicode's bidirectional algorithm: odd runs from right to left
  uint8_t flags;
} coir_letter;

typedef struct coir_shaped_glyph {
  uint32_t key, letter;
  float x, y; // from that letter's left edge, and upwards
} coir_shaped_glyph;

typedef struct coir_text {
  uint32_t *characters;
  coir_letter *letters;
  uint32_t count;
  coir_shaped_glyph *glyphs; // in the order of their letters; grown with coir_reserve
  uint32_t glyph_count, glyph_capacity;
} coir_text;

// Whether a character by itself runs from left to right and is one glyph, whatever its neighbours: Latin, Greek,
// Cyrillic, Armenian, common punctuation, and Chinese, Japanese and Korean. Text of only these needs no shaping.
static inline bool coir_is_plain(uint32_t c) {
  if (c < 0x590) return c < 0x300 || (c >= 0x370 && (c < 0x483 || c > 0x489));
  if (c < 0x3000)
    return (c >= 0x1E00 && c < 0x2000) || (c >= 0x2010 && c < 0x202A) || (c >= 0x2030 && c < 0x2060) ||
           (c >= 0x2070 && c < 0x20D0) || (c >= 0x2100 && c < 0x2300);
  if (c < 0xA000) return (c < 0x302A || c > 0x302F) && c != 0x3099 && c != 0x309A;
  return (c >= 0xAC00 && c < 0xD7A4) || (c >= 0xF900 && c < 0xFB00) || (c >= 0xFF00 && c < 0xFF9E);
}

// Whether a character ends its line.
static inline bool coir_ends_line(uint32_t c) { return c == '\n' || c == 0x2028 || c == 0x2029; }

#define COIR_FEW_TO_BREAK 8

// What text needs from other libraries. coir_text_library_install in coir/media.h gives it to a runtime, and so does
// loading a font from a file. Without it, each character is a cluster and lines break only after spaces.
typedef struct coir_text_library {
  coir_font *(*typeface)(coir_runtime *runtime, const coir_typeface *typeface);
  coir_font *(*bitmap_font)(coir_runtime *runtime, coir_source source);
  // Sets COIR_LETTER_CONTINUES.
  void (*find_clusters)(coir_text *text);
  // Sets `flag`, which is COIR_LETTER_MAY_START or COIR_LETTER_MAY_SPLIT. It cannot fail for up to COIR_FEW_TO_BREAK.
  bool (*find_breaks)(coir_runtime *runtime, coir_text *text, uint8_t flag);
} coir_text_library;

// The library must outlast the runtime.
COIR_API bool coir_text_library_set(coir_runtime *runtime, const coir_text_library *library);
// NULL until one is set.
COIR_API const coir_text_library *coir_text_library_of(const coir_runtime *runtime);

// Fonts

// The `behaviour` of a type that extends coir_font_type to make glyphs on demand.
typedef struct coir_font_behaviour {
  // These two are asked once for each answer. The first calls coir_font_add_glyph, or fails.
  bool (*add_glyph)(coir_font *font, uint32_t key);
  int (*kerning)(coir_font *font, uint32_t left, uint32_t right);
  // Sets every letter's level. Gives those that are not plain their advances and glyphs, and COIR_LETTER_SHAPED.
  bool (*shape)(coir_font *font, coir_text *text);
  // The same font at another size, borrowed from the cache.
  coir_font *(*resized)(coir_font *font, double size);
} coir_font_behaviour;

typedef struct coir_font_metrics {
  double line_height;
  double baseline; // down from the top of the line
  double size;     // as the font calls itself
  double scale;    // pixels to a point
} coir_font_metrics;

COIR_API const coir_type coir_font_type;

// A font with no glyphs, of any type that extends coir_font_type.
COIR_API coir_font *coir_font_new_as(coir_runtime *runtime, const coir_type *type);
// An autoreleased font cut from a grid of equal cells, whose characters count up from `first`. Those who ask for the
// same one may be given the same object.
COIR_API coir_font *coir_font_create_from_grid(coir_texture *texture, int width, int height, uint32_t first);
COIR_API coir_font_metrics *coir_font_metrics_of(coir_font *font);
// NULL for a font whose glyphs are all there from the start.
static inline const coir_font_behaviour *coir_font_behaviour_of(const coir_font *font) {
  return (const coir_font_behaviour *)((const coir_object *)font)->class_->behaviour;
}
// NULL if the font has no such glyph yet. Valid until it gains one.
COIR_API const coir_glyph *coir_font_glyph(const coir_font *font, uint32_t key);
// Has a font that makes glyphs on demand make this one.
COIR_API bool coir_font_prepare(coir_font *font, uint32_t key);
COIR_API int coir_font_kerning(coir_font *font, uint32_t left, uint32_t right);
// The font owns its pages, which are numbered from 0 as they are added.
COIR_API bool coir_font_add_page(coir_font *font, coir_texture *page);
COIR_API uint32_t coir_font_page_count(const coir_font *font);
COIR_API coir_texture *coir_font_page(const coir_font *font, uint32_t index);
// Refuses a glyph that has an area and whose page is missing.
COIR_API bool coir_font_add_glyph(coir_font *font, uint32_t key, const coir_glyph *glyph);
COIR_API bool coir_font_add_kerning(coir_font *font, uint32_t left, uint32_t right, int amount);

#endif
