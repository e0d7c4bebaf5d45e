// Reads the input as a BMFont file, then lays the same bytes out in that font and draws them.
#include "coir/media.h"
#include "draw_fuzzed.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void lay_out(coir_font *font, const uint8_t *data, size_t size) {
  char text[200] = {0};
  size_t length = size < sizeof text ? size : sizeof text - 1;
  memcpy(text, data + size - length, length);
  unsigned choices = data[size - 1];
  coir_node *label = coir_label_create(coir_runtime_of(font));
  coir_text_layout layout = {.font = font,
                             .dimensions = {choices & 31, 9},
                             .overflow = choices >> 6,
                             .italic = true,
                             .underline = choices & 32};
  require(coir_label_set_layout(label, &layout) && coir_label_set_text(label, text));
  draw_fuzzed(label);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  if (!size || memchr(data, '/', size) || memchr(data, '\\', size)) return 0; // no page is in another folder
  coir_runtime *runtime = coir_runtime_new(NULL);
  cache_page(runtime);
  coir_font *font = coir_bitmap_font_load(runtime, (coir_source){"fuzzed.fnt", (const char *)data, size});
  if (font) lay_out(font, data, size);
  require(font || strstr(coir_runtime_error(runtime), "fuzzed.fnt: "));
  coir_runtime_free(runtime);
  return 0;
}
