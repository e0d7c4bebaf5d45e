// The insides of textures and frames, shared with their caches.
#ifndef COIR_MODULES_ASSETS_TEXTURE_H
#define COIR_MODULES_ASSETS_TEXTURE_H

#include "base/dict.h"
#include "coir/texture.h"

typedef struct coir_nine_patch coir_nine_patch;

struct coir_texture {
  coir_object object;
  coir_color *pixels; // NULL for a target until they are asked for
  char *path;
  int width, height;
  double scale;
  uint32_t version;
  bool smooth, premultiplied;
  coir_shrinking shrinking;
  uint8_t wraps[2];   // by coir_axis
  uint64_t cached_at; // see coir_caches_mark
  coir_table *index;  // weak: the table that finds it by the hash of its path, if one does
  coir_copy copy;
  void *deferred;
  size_t deferred_bytes;
  coir_weak grid_font;     // the last that was cut from it
  coir_table nine_patches; // by their rectangles
};

void coir_texture_free_nine_patches(coir_texture *texture);

// Names, each ended by a zero byte.
typedef struct coir_names {
  char *text;
  uint32_t size, capacity;
} coir_names;

struct coir_frame {
  coir_object object;
  coir_texture *texture;
  coir_region region;
  coir_point anchor;
  bool has_anchor;
  uint32_t name_count; // how many of its holds are the frame cache's
  uint32_t triangle_count;
  coir_mesh_point *mesh;
  coir_names aliases; // all the names that its sheet gave it, if it gave several
  uint64_t sheet;     // the hash of the key of the sheet that brought it
  uint64_t cached_at; // when that was
};

#endif
