// Tile maps: layers that draw a grid of tiles, parallax, and the decoding of Tiled's files.
//
// A *tile* is a picture with a number, its *gid*. A *cell* is one place in a layer: 0, or a gid and flags. Columns
// count from the left and rows from the top. What a file means is worked out in lua/coir/tile_maps.
#ifndef COIR_TILE_MAP_H
#define COIR_TILE_MAP_H

#include "coir/draw.h"
#include "coir/scheduler.h"

// The bytes of one file, how deeply its values nest, and how many it has besides its cells.
#define COIR_MAX_MAP_FILE (256 << 20)
#define COIR_MAX_MAP_DEPTH 100
#define COIR_MAX_MAP_VALUES 4000000
// The cells of one layer, along a side and in all.
#define COIR_MAX_LAYER_SIDE 65536
#define COIR_MAX_LAYER_CELLS (1 << 26)
#define COIR_MAX_TILES_IN_VIEW (1 << 22)
#define COIR_MAX_GID ((1 << 22) - 1)

#define COIR_CELL_HORIZONTAL 0x80000000U
#define COIR_CELL_VERTICAL 0x40000000U
#define COIR_CELL_DIAGONAL 0x20000000U // on a hexagonal map, a turn of 60 degrees
#define COIR_CELL_TURNED 0x10000000U   // by 120 degrees, on a hexagonal map
#define COIR_CELL_FLAGS 0xF0000000U

// Tiles

// The tiles that a map's layers share, by gid. It owns their textures.
typedef struct coir_tiles coir_tiles;
COIR_API const coir_type coir_tiles_type;

typedef struct coir_tile {
  coir_texture *texture;
  coir_rect rect; // in the texture, in pixels from its top left
  coir_rect box;  // where it is drawn, in points from its cell's position
} coir_tile;

typedef struct coir_tile_step {
  uint32_t gid, milliseconds;
} coir_tile_step;

COIR_API coir_tiles *coir_tiles_create(coir_runtime *runtime);
// A gid that has a tile already keeps it.
COIR_API bool coir_tiles_define(coir_tiles *tiles, uint32_t gid, const coir_tile *tile);
// Has a tile show others in turn, for ever. All must have been defined.
COIR_API bool coir_tiles_animate(coir_tiles *tiles, uint32_t gid, const coir_tile_step *steps, size_t count);
// Has a sprite show a tile at its own size. An animated one plays from `time` on.
COIR_API bool coir_tiles_show(coir_tiles *tiles, uint32_t gid, coir_node *sprite, coir_ticks time);
// An autoreleased copy in which one colour is transparent, or the texture itself if it does not have that colour.
COIR_API coir_texture *coir_texture_without_color(coir_texture *texture, coir_color color);

// Layers

typedef enum coir_orientation { COIR_ORTHOGONAL, COIR_HEXAGONAL, COIR_ISOMETRIC, COIR_STAGGERED } coir_orientation;

typedef struct coir_tile_layout {
  coir_orientation orientation;
  int columns, rows;
  coir_size cell;          // in points
  double side;             // of a hexagon, along the staggered axis
  coir_color color;        // multiplies every tile
  bool staggers_columns;   // and not rows
  bool staggers_even;      // and not odd ones
  bool leftwards, upwards; // the order in which an orthogonal layer's cells are drawn
  bool repeats[2];         // an orthogonal layer goes on for ever across, or up and down
  bool deepens;            // each row lies 1 behind the row below it, and its pixels count only above `alpha_threshold`
  int depth;               // the z of every tile, otherwise
  double alpha_threshold;
} coir_tile_layout;

COIR_API const coir_type coir_tile_layer_type;

// A layer with no cells, of any type that extends coir_tile_layer_type. Autoreleased.
COIR_API coir_node *coir_tile_layer_create_as(coir_runtime *runtime, const coir_type *type);
// Keeps the cells that are still inside the layer.
COIR_API bool coir_tile_layer_set_layout(coir_node *layer, const coir_tile_layout *layout);
COIR_API const coir_tile_layout *coir_tile_layer_layout(const coir_node *layer);
// The layer owns them. A cell whose gid has no tile shows nothing.
COIR_API void coir_tile_layer_set_tiles(coir_node *layer, coir_tiles *tiles);
// The lower left corner of a cell, where cocos2d-x puts it.
COIR_API coir_point coir_tile_layer_position(const coir_node *layer, coir_point cell);
// The z of a cell, whose column and row are no further than COIR_MAX_LAYER_SIDE from 0.
COIR_API int coir_tile_layer_depth(const coir_node *layer, int column, int row);

// 0 outside the layer.
COIR_API uint32_t coir_tile_layer_cell(const coir_node *layer, int column, int row);
COIR_API bool coir_tile_layer_set_cell(coir_node *layer, int column, int row, uint32_t cell);
// Sets a block of cells from rows of little-endian numbers, four bytes each. If memory runs out, some have been set.
COIR_API bool coir_tile_layer_fill(coir_node *layer, int column, int row, int columns, int rows, const void *cells);

// Has a child of the layer stand in for a cell's tile. The cell is empty once that child has left.
COIR_API bool coir_tile_layer_lift(coir_node *layer, int column, int row, coir_node *sprite);
// That child, or NULL.
COIR_API coir_node *coir_tile_layer_sprite(const coir_node *layer, int column, int row);
// Makes such a child for a cell that has none. `*made` is NULL if the cell shows no tile.
COIR_API bool coir_tile_layer_make_sprite(coir_node *layer, int column, int row, coir_node **made);
// Sets a cell, and has its sprite follow: it leaves, or shows the new tile. It stays as a script has left it unless the
// tiles differ in size or have flags, and only then is it given in `*posed`.
COIR_API bool coir_tile_layer_set_tile(coir_node *layer, int column, int row, uint32_t cell, coir_node **posed);
// Places, turns, flips and scales a sprite as a tile with that box is drawn. Its z is left to the caller.
COIR_API void coir_tile_layer_pose(const coir_node *layer, int column, int row, uint32_t cell, coir_rect box,
                                   coir_node *sprite);

// Parallax. Before each frame is drawn, these move the nodes that are on stage. A node has one such rule at most.

// As cc.ParallaxNode does: while `node` keeps its present parent, it moves `ratio` times as far as that parent and its
// ancestors do.
COIR_API bool coir_parallax_follow_parent(coir_node *node, coir_point ratio, coir_point offset);
// As Tiled does: `node` scrolls `ratio` times as fast as `map`, and is in its own place when the middle of the view is
// at the map's point `origin`.
COIR_API bool coir_parallax_follow_view(coir_node *node, coir_node *map, coir_point ratio, coir_point origin);
COIR_API void coir_parallax_stop(coir_node *node);

// Files

typedef enum coir_map_value_kind {
  COIR_MAP_OPEN, // the values up to the matching COIR_MAP_CLOSE are inside this one
  COIR_MAP_CLOSE,
  COIR_MAP_TEXT,
  COIR_MAP_NUMBER,
  COIR_MAP_BOOLEAN,
} coir_map_value_kind;

typedef struct coir_map_value {
  coir_map_value_kind kind;
  uint32_t key, text; // offsets into the document's strings; a key of 0 marks an item of a list
  uint32_t length;    // of the text
  double number;      // of a boolean, 0 or 1; of what opens, its line, or 0 for a JSON array
} coir_map_value;

// An XML or JSON file as a list of values. An element is an item that holds "@tag", its attributes, and either its
// elements or its "@text". Cells that are spelled out, as <tile> elements or as an array, become text with commas.
typedef struct coir_map_document {
  coir_runtime *runtime;
  coir_map_value *values;
  char *strings;
  uint32_t count, capacity, strings_length, strings_capacity;
} coir_map_document;

// The cause of a failure begins with its line. Free the document whether or not this succeeds.
COIR_API bool coir_map_document_parse(coir_runtime *runtime, const char *text, size_t length,
                                      coir_map_document *document);
COIR_API void coir_map_document_free(coir_map_document *document);

typedef struct coir_packed_cells {
  const char *text;
  size_t length;
  const char *encoding;    // "csv" or "base64"
  const char *compression; // of the latter: "", "zlib", "gzip" or "zstd"
} coir_packed_cells;

// Writes exactly `count` cells, as coir_tile_layer_fill takes them.
COIR_API bool coir_unpack_cells(coir_runtime *runtime, const coir_packed_cells *packed, void *cells, size_t count);

static inline uint32_t coir_cell_in(const void *cells, size_t index) {
  const uint8_t *bytes = (const uint8_t *)cells + 4 * index;
  return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

#endif
