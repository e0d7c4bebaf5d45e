// The inside of a tile layer.
//
// Whatever its orientation, a layer's cells lie on an upright lattice of *spots*, counted rightwards and downwards. An
// orthogonal layer has a cell at every spot, and the others at every second one, as on a chessboard. So what is in view
// is a rectangle of spots, and Tiled's order of drawing is line by line.
#ifndef COIR_MODULES_TILE_MAPS_LAYER_H
#define COIR_MODULES_TILE_MAPS_LAYER_H

#include "coir/ticker.h"
#include "tiles.h"

// Cells are kept in square blocks, and a block that has never had a tile takes no memory.
#define COIR_BLOCK_SIDE 32
// Marks a stored cell that a sprite stands in for. The rest of it is an index into `lifts`.
#define COIR_CELL_LIFTED (1U << 27)

typedef struct coir_spot {
  int x, y;
} coir_spot;

typedef struct coir_cell_place {
  int column, row;
} coir_cell_place;

typedef struct coir_lift {
  coir_weak sprite;
  uint32_t cell; // in one that is vacant, 1 more than the index of the next such, or 0
} coir_lift;

typedef struct coir_grid {
  uint32_t **blocks;
  int columns, rows;
  size_t blocks_made;
} coir_grid;

typedef struct coir_tile_layer {
  coir_drawable drawable;
  coir_tile_layout layout;
  coir_point origin, step; // where spot 0 0 lies, and how far it is to the next, rightwards and downwards
  coir_grid grid;
  coir_tiles *tiles;
  coir_ticker *clock; // which the node owns as an attachment
  coir_lift *lifts;
  uint32_t lift_count, lift_capacity, vacant_lift;
  struct coir_tile_view *view;
  coir_node *brush; // brush.c says why
  bool is_painted;  // by the brush, while its children are being drawn
} coir_tile_layer;

static inline size_t coir_blocks_along(int cells) { return ((size_t)cells + COIR_BLOCK_SIDE - 1) / COIR_BLOCK_SIDE; }

static inline bool coir_grid_has(const coir_grid *grid, int column, int row) {
  return column >= 0 && row >= 0 && column < grid->columns && row < grid->rows;
}

static inline uint32_t **coir_grid_block(const coir_grid *grid, int column, int row) {
  return &grid->blocks[(size_t)row / COIR_BLOCK_SIDE * coir_blocks_along(grid->columns) +
                       (size_t)column / COIR_BLOCK_SIDE];
}

static inline size_t coir_place_in_block(int column, int row) {
  return (size_t)row % COIR_BLOCK_SIDE * COIR_BLOCK_SIDE + (size_t)column % COIR_BLOCK_SIDE;
}

static inline uint32_t coir_grid_get(const coir_grid *grid, int column, int row) {
  const uint32_t *block = coir_grid_has(grid, column, row) ? *coir_grid_block(grid, column, row) : NULL;
  return block ? block[coir_place_in_block(column, row)] : 0;
}

static inline int coir_depth_of(const coir_tile_layout *layout, coir_cell_place place) {
  if (!layout->deepens) return layout->depth;
  return place.row - layout->rows + (layout->orientation == COIR_ISOMETRIC ? place.column - layout->columns : 0);
}

// In degrees clockwise.
static inline int coir_hexagon_turn(uint32_t cell) {
  return (cell & COIR_CELL_DIAGONAL ? 60 : 0) + (cell & COIR_CELL_TURNED ? 120 : 0);
}

coir_spot coir_spot_of(const coir_tile_layout *layout, coir_cell_place place);
// For a spot that has a cell.
coir_cell_place coir_cell_place_of(const coir_tile_layout *layout, coir_spot spot);

void coir_tile_view_draw(coir_node *node, coir_painter *painter);
// A cell has changed; with NULL, any may have.
void coir_tile_view_spoil(coir_tile_layer *layer, const coir_cell_place *place);
size_t coir_tile_view_bytes(const coir_tile_layer *layer);
void coir_tile_view_free(coir_tile_layer *layer);

// For a layer that has sprites or depth.
bool coir_tile_brush_make(coir_tile_layer *layer);
bool coir_tile_brush_set_alpha_test(coir_tile_layer *layer, double threshold);
bool coir_tile_brush_wrap(coir_node *node, coir_painter *painter);

#endif
