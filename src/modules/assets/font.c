#include "font.h"

#include "base/compiler.h"
#include "coir/caches.h"
#include "texture.h"

#include <string.h>

// Kerning is stored above this, since a table holds no zeros.
#define KERNING_BIAS 0x10000
#define MAX_GRID_CELLS 65536

static void visit_font(void *object, coir_visitor *visitor, void *context) {
  const coir_font *font = object;
  for (uint32_t i = 0; i < font->page_count; i++) coir_visit(visitor, context, font->pages[i], "page");
}

static void destroy_font(void *object) {
  coir_font *font = object;
  coir_runtime *runtime = coir_runtime_of(font);
  coir_free(runtime, font->pages, font->page_capacity * sizeof(coir_texture *));
  coir_free(runtime, font->glyphs, font->glyph_capacity * sizeof(coir_glyph));
  coir_table_free(runtime, &font->others);
  coir_table_free(runtime, &font->kernings);
}

static size_t weigh_font(const void *object) {
  const coir_font *font = object;
  return font->glyph_capacity * sizeof(coir_glyph) +
         ((size_t)font->others.capacity + font->kernings.capacity) * sizeof(coir_table_slot);
}

const coir_type coir_font_type = {.name = "cc.Font",
                                  .base = &coir_object_type,
                                  .size = sizeof(coir_font) - sizeof(coir_object),
                                  .visit = visit_font,
                                  .destroy = destroy_font,
                                  .weigh = weigh_font};

coir_font *coir_font_new_as(coir_runtime *runtime, const coir_type *type) {
  coir_font *font = coir_object_new(runtime, type);
  if (font) font->metrics.scale = coir_content_scale(runtime);
  return font;
}

coir_font *coir_font_create_from_grid(coir_texture *texture, int width, int height, uint32_t first) {
  coir_runtime *runtime = coir_runtime_of(texture);
  if (width < 1 || height < 1) {
    coir_fail(runtime, "a character must be at least 1 pixel wide and high, not %d by %d", width, height);
    return NULL;
  }
  const int64_t grid[] = {width, height, first, texture->width, texture->height};
  coir_font *font = coir_weak_get(runtime, texture->grid_font);
  if (font && memcmp(font->grid, grid, sizeof grid) == 0 && font->metrics.scale == coir_texture_scale(texture))
    return coir_autorelease(coir_retain(font));
  font = coir_autorelease(coir_font_new_as(runtime, &coir_font_type));
  if (!font || !coir_font_add_page(font, texture)) return NULL;
  font->metrics = (coir_font_metrics){height, height, height, coir_texture_scale(texture)};
  int columns = coir_texture_width(texture) / width, cells = columns * (coir_texture_height(texture) / height);
  for (int i = 0; i < cells && i < MAX_GRID_CELLS; i++) {
    int x = i % columns * width, y = i / columns * height;
    coir_glyph glyph = {(float)x, (float)y, (float)width, (float)height, .advance = (float)width};
    if (!coir_font_add_glyph(font, first + (uint32_t)i, &glyph)) return NULL;
  }
  memcpy(font->grid, grid, sizeof grid);
  texture->grid_font = coir_weak_to(font);
  return font;
}

coir_font_metrics *coir_font_metrics_of(coir_font *font) { return &font->metrics; }
uint32_t coir_font_page_count(const coir_font *font) { return font->page_count; }

coir_texture *coir_font_page(const coir_font *font, uint32_t index) {
  return index < font->page_count ? font->pages[index] : NULL;
}

bool coir_font_add_page(coir_font *font, coir_texture *page) {
  if (!coir_reserve(coir_runtime_of(font), &font->pages, &font->page_capacity, (size_t)font->page_count + 1,
                    sizeof(coir_texture *))) {
    return false;
  }
  font->pages[font->page_count++] = page;
  coir_hold(font, page);
  return true;
}

static bool store(coir_font *font, coir_table *table, uint64_t key, uintptr_t number) {
  return coir_table_set(coir_runtime_of(font), table, key, (void *)number); // NOLINT(performance-no-int-to-ptr)
}

bool coir_font_add_glyph(coir_font *font, uint32_t key, const coir_glyph *glyph) {
  coir_runtime *runtime = coir_runtime_of(font);
  if (glyph->width > 0 && glyph->height > 0 && glyph->page >= font->page_count) {
    return coir_fail(runtime, "character %u is on page %u, which the font does not have", key, glyph->page);
  }
  uint32_t number = font->glyph_count + 1;
  if (!coir_reserve(runtime, &font->glyphs, &font->glyph_capacity, number, sizeof *glyph)) return false;
  if (key < COIR_ASCII) {
    font->ascii[key] = number;
  } else if (!store(font, &font->others, key, number)) {
    return false;
  }
  font->glyphs[font->glyph_count++] = *glyph;
  return true;
}

static uint64_t pair(uint32_t left, uint32_t right) { return (uint64_t)left << 32 | right; }

bool coir_font_add_kerning(coir_font *font, uint32_t left, uint32_t right, int amount) {
  if (amount <= -KERNING_BIAS || amount >= KERNING_BIAS) {
    return coir_fail(coir_runtime_of(font), "a kerning of %d pixels is out of range", amount);
  }
  int biased = amount + KERNING_BIAS;
  return store(font, &font->kernings, pair(left, right), (uintptr_t)biased);
}

// This and `find_kerning` stay out of line, so that their callers are small enough to go into a setter's loops.
static COIR_NOINLINE uintptr_t number_of(const coir_font *font, uint32_t key) {
  return (uintptr_t)coir_table_get(&font->others, key);
}

const coir_glyph *coir_font_glyph(const coir_font *font, uint32_t key) {
  uintptr_t number = key < COIR_ASCII ? font->ascii[key] : number_of(font, key);
  return number ? &font->glyphs[number - 1] : NULL;
}

bool coir_font_prepare(coir_font *font, uint32_t key) {
  const coir_font_behaviour *maker = coir_font_behaviour_of(font);
  return !maker || coir_font_glyph(font, key) || maker->add_glyph(font, key);
}

static COIR_NOINLINE int find_kerning(coir_font *font, uint32_t left, uint32_t right) {
  const coir_font_behaviour *maker = coir_font_behaviour_of(font);
  void *known = font->kernings.count ? coir_table_get(&font->kernings, pair(left, right)) : NULL;
  if (known) return (int)(uintptr_t)known - KERNING_BIAS;
  // Ideographs are not kerned, and their pairs would fill the table without end.
  if (!maker || !maker->kerning || left >= 0x2E80 || right >= 0x2E80) return 0;
  int amount = maker->kerning(font, left, right);
  coir_font_add_kerning(font, left, right, amount); // only a memo, so failing is harmless
  return amount;
}

int coir_font_kerning(coir_font *font, uint32_t left, uint32_t right) {
  return font->kernings.count || coir_font_behaviour_of(font) ? find_kerning(font, left, right) : 0;
}

// The text library

typedef struct library_slot {
  coir_object object;
  const coir_text_library *library;
} library_slot;

static const coir_type library_slot_type = {.name = "cc.TextLibrary",
                                            .base = &coir_object_type,
                                            .size = sizeof(library_slot) - sizeof(coir_object),
                                            .flags = COIR_TYPE_UNCOUNTED | COIR_TYPE_UNNUMBERED};

bool coir_text_library_set(coir_runtime *runtime, const coir_text_library *library) {
  library_slot *slot = coir_singleton(runtime, &library_slot_type);
  if (slot) slot->library = library;
  return slot != NULL;
}

const coir_text_library *coir_text_library_of(const coir_runtime *runtime) {
  const library_slot *slot = coir_singleton_if_made(runtime, &library_slot_type);
  return slot ? slot->library : NULL;
}
