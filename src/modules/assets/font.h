// The inside of a font.
#ifndef COIR_MODULES_ASSETS_FONT_H
#define COIR_MODULES_ASSETS_FONT_H

#include "base/table.h"
#include "coir/font.h"

#define COIR_ASCII 128

struct coir_font {
  coir_object object;
  coir_font_metrics metrics;
  int64_t grid[5]; // what it was cut by, if it was
  coir_texture **pages;
  uint32_t page_count, page_capacity;
  coir_glyph *glyphs;
  uint32_t glyph_count, glyph_capacity;
  uint32_t ascii[COIR_ASCII]; // an index into `glyphs`, plus 1
  coir_table others;          // likewise, by key
  coir_table kernings;        // by pair of characters
};

#endif
