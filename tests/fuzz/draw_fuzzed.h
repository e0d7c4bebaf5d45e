// What the fuzzers of media files share.
#ifndef COIR_TESTS_DRAW_FUZZED_H
#define COIR_TESTS_DRAW_FUZZED_H

#include "media_files.h"

static inline void require(bool condition) {
  if (!condition) abort();
}

// Whatever a file said, drawing it stays within the textures.
static inline void draw_fuzzed(coir_node *root) {
  coir_runtime *runtime = coir_runtime_of(root);
  coir_painter *painter = coir_painter_new(runtime);
  const coir_draw_list *list = coir_painter_draw_tree(painter, root);
  require(list != NULL);
  coir_rasterize(list, &(coir_view){{8, 8}, {0, 0, 8, 8}, {0}}, coir_texture_new(runtime, 8, 8, NULL));
  coir_painter_free(painter);
  require(coir_check_counts(runtime));
}

#endif
