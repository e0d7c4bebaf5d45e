// A tile layer's cells, and where they lie.
#include "layer.h"

#define BLOCK_BYTES (sizeof(uint32_t) * COIR_BLOCK_SIDE * COIR_BLOCK_SIDE)

static size_t block_count(const coir_grid *grid) {
  return coir_blocks_along(grid->columns) * coir_blocks_along(grid->rows);
}

static void free_grid(coir_runtime *runtime, const coir_grid *grid) {
  if (!grid->blocks) return;
  for (size_t i = 0; i < block_count(grid); i++) {
    if (grid->blocks[i]) coir_free(runtime, grid->blocks[i], BLOCK_BYTES);
  }
  coir_free(runtime, (void *)grid->blocks, block_count(grid) * sizeof *grid->blocks);
}

// NULL if memory runs out.
static uint32_t *need_cell(coir_runtime *runtime, coir_grid *grid, int column, int row) {
  uint32_t **block = coir_grid_block(grid, column, row);
  if (!*block) {
    if (!(*block = coir_alloc(runtime, BLOCK_BYTES))) return NULL;
    grid->blocks_made++;
  }
  return *block + coir_place_in_block(column, row);
}

static bool resize_grid(coir_runtime *runtime, coir_grid *old, int columns, int rows) {
  coir_grid grid = {.columns = columns, .rows = rows};
  if (block_count(&grid) && !(grid.blocks = (uint32_t **)coir_alloc(runtime, block_count(&grid) * sizeof *grid.blocks)))
    return false;
  for (int row = 0; row < rows && row < old->rows; row++) {
    for (int column = 0; column < columns && column < old->columns; column++) {
      uint32_t cell = coir_grid_get(old, column, row), *place = cell ? need_cell(runtime, &grid, column, row) : NULL;
      if (place) *place = cell;
      if (place || !cell) continue;
      free_grid(runtime, &grid);
      return false;
    }
  }
  free_grid(runtime, old);
  *old = grid;
  return true;
}

static void visit_layer(void *object, coir_visitor *visitor, void *context) {
  coir_visit(visitor, context, ((coir_tile_layer *)object)->tiles, "tiles");
  coir_visit(visitor, context, ((coir_tile_layer *)object)->brush, "brush");
}

static void destroy_layer(void *object) {
  coir_tile_layer *self = object;
  coir_tile_view_free(self);
  free_grid(coir_runtime_of(self), &self->grid);
  coir_free(coir_runtime_of(self), self->lifts, self->lift_capacity * sizeof *self->lifts);
}

static size_t weigh_layer(const void *object) {
  const coir_tile_layer *self = object;
  return self->grid.blocks_made * BLOCK_BYTES + block_count(&self->grid) * sizeof *self->grid.blocks +
         self->lift_capacity * sizeof *self->lifts + coir_tile_view_bytes(self);
}

static const coir_node_behaviour layer_behaviour = {.draw = coir_tile_view_draw, .wrap = coir_tile_brush_wrap};
const coir_type coir_tile_layer_type = {.name = "cc.TMXLayer",
                                        .base = &coir_node_type,
                                        .size = sizeof(coir_tile_layer) - sizeof(coir_node),
                                        .behaviour = &layer_behaviour,
                                        .visit = visit_layer,
                                        .destroy = destroy_layer,
                                        .weigh = weigh_layer};

// It never rings or steps. Drawing reads it.
static const coir_ticker_behaviour clock_behaviour = {0};
static const coir_type clock_type = {.name = "cc.TileClock", .base = &coir_ticker_type, .behaviour = &clock_behaviour};

coir_node *coir_tile_layer_create_as(coir_runtime *runtime, const coir_type *type) {
  coir_node *node = coir_node_create_as(runtime, type);
  coir_ticker *clock = node ? coir_node_add_ticker(node, &clock_type) : NULL;
  if (!clock) return NULL;
  ((coir_tile_layer *)node)->clock = clock;
  coir_node_set_option(node, COIR_CASCADE_COLOR, true);
  coir_node_set_option(node, COIR_CASCADE_OPACITY, true);
  return node;
}

const coir_tile_layout *coir_tile_layer_layout(const coir_node *node) {
  return &((const coir_tile_layer *)node)->layout;
}

void coir_tile_layer_set_tiles(coir_node *node, coir_tiles *tiles) {
  coir_tile_layer *self = (coir_tile_layer *)node;
  coir_tile_view_free(self);
  coir_assign(self, (void *)&self->tiles, tiles);
}

// Where cells lie

// How many spots an odd row or column is moved by.
static int stagger_of(const coir_tile_layout *layout, int line) {
  return line & 1 ? (layout->staggers_even ? -1 : 1) : 0;
}

coir_spot coir_spot_of(const coir_tile_layout *layout, coir_cell_place place) {
  if (layout->orientation == COIR_ORTHOGONAL) return (coir_spot){place.column, place.row};
  if (layout->orientation == COIR_ISOMETRIC) return (coir_spot){place.column - place.row, place.column + place.row};
  if (layout->staggers_columns) return (coir_spot){place.column, 2 * place.row + stagger_of(layout, place.column)};
  return (coir_spot){2 * place.column + stagger_of(layout, place.row), place.row};
}

static int wrap(int place, int count) { return (place % count + count) % count; }

coir_cell_place coir_cell_place_of(const coir_tile_layout *layout, coir_spot spot) {
  if (layout->orientation == COIR_ORTHOGONAL)
    return (coir_cell_place){layout->repeats[0] ? wrap(spot.x, layout->columns) : spot.x,
                             layout->repeats[1] ? wrap(spot.y, layout->rows) : spot.y};
  if (layout->orientation == COIR_ISOMETRIC) return (coir_cell_place){(spot.y + spot.x) / 2, (spot.y - spot.x) / 2};
  if (layout->staggers_columns) return (coir_cell_place){spot.x, (spot.y - stagger_of(layout, spot.x)) / 2};
  return (coir_cell_place){(spot.x - stagger_of(layout, spot.y)) / 2, spot.y};
}

static void lay_lattice(coir_tile_layer *self) {
  const coir_tile_layout *layout = &self->layout;
  double width = layout->cell.width, height = layout->cell.height;
  double side = layout->orientation == COIR_HEXAGONAL ? layout->side : 0;
  self->origin = (coir_point){0, (layout->rows - 1) * height};
  if (layout->orientation == COIR_ORTHOGONAL) {
    self->step = (coir_point){width, height};
  } else if (layout->orientation == COIR_ISOMETRIC) {
    self->step = (coir_point){width / 2, height / 2};
    self->origin.x = (layout->columns - 1) * width / 2;
  } else if (layout->staggers_columns) {
    self->step = (coir_point){(width + side) / 2, height / 2};
  } else {
    self->step = (coir_point){width / 2, (height + side) / 2};
    self->origin.y = (layout->rows - 1) * self->step.y;
  }
}

coir_point coir_tile_layer_position(const coir_node *node, coir_point cell) {
  const coir_tile_layer *self = (const coir_tile_layer *)node;
  const coir_tile_layout *layout = &self->layout;
  coir_point spot = cell;
  if (layout->orientation == COIR_ISOMETRIC)
    spot = (coir_point){cell.x - cell.y, cell.x + cell.y};
  else if (layout->orientation != COIR_ORTHOGONAL && layout->staggers_columns)
    spot.y = 2 * cell.y + stagger_of(layout, fabs(fmod(cell.x, 2)) >= 1);
  else if (layout->orientation != COIR_ORTHOGONAL)
    spot.x = 2 * cell.x + stagger_of(layout, fabs(fmod(cell.y, 2)) >= 1);
  return (coir_point){self->origin.x + spot.x * self->step.x, self->origin.y - spot.y * self->step.y};
}

int coir_tile_layer_depth(const coir_node *node, int column, int row) {
  return coir_depth_of(&((const coir_tile_layer *)node)->layout, (coir_cell_place){column, row});
}

static bool is_length(double length) { return length >= 1e-3 && length <= 1e9; }

bool coir_tile_layer_set_layout(coir_node *node, const coir_tile_layout *layout) {
  coir_tile_layer *self = (coir_tile_layer *)node;
  coir_runtime *runtime = coir_runtime_of(node);
  int columns = layout->columns, rows = layout->rows;
  if (columns < 0 || rows < 0 || columns > COIR_MAX_LAYER_SIDE || rows > COIR_MAX_LAYER_SIDE ||
      (int64_t)columns * rows > COIR_MAX_LAYER_CELLS)
    return coir_fail(runtime, "a layer has from 0 to %d cells a side, and at most %d in all", COIR_MAX_LAYER_SIDE,
                     COIR_MAX_LAYER_CELLS);
  if (!is_length(layout->cell.width) || !is_length(layout->cell.height) || !(layout->side >= 0 && layout->side <= 1e9))
    return coir_fail(runtime, "a cell must be from 0.001 to 1e9 points a side");
  if ((unsigned)layout->orientation > COIR_STAGGERED) return coir_fail(runtime, "an orientation is from 0 to 3");
  if ((layout->depth || layout->deepens) && !coir_tile_brush_make(self)) return false;
  if (layout->deepens && !coir_tile_brush_set_alpha_test(self, layout->alpha_threshold)) return false;
  if ((columns != self->grid.columns || rows != self->grid.rows) && !resize_grid(runtime, &self->grid, columns, rows))
    return false;
  self->layout = *layout;
  lay_lattice(self);
  coir_tile_view_spoil(self, NULL);
  return true;
}

// Cells

static coir_node *sprite_of(const coir_tile_layer *self, uint32_t stored) {
  if (!(stored & COIR_CELL_LIFTED)) return NULL;
  coir_node *sprite = coir_weak_peek(coir_runtime_of(self), self->lifts[stored - COIR_CELL_LIFTED].sprite);
  return sprite && sprite->parent == &self->drawable.node ? sprite : NULL;
}

coir_node *coir_tile_layer_sprite(const coir_node *node, int column, int row) {
  const coir_tile_layer *self = (const coir_tile_layer *)node;
  return sprite_of(self, coir_grid_get(&self->grid, column, row));
}

uint32_t coir_tile_layer_cell(const coir_node *node, int column, int row) {
  const coir_tile_layer *self = (const coir_tile_layer *)node;
  uint32_t stored = coir_grid_get(&self->grid, column, row);
  if (!(stored & COIR_CELL_LIFTED)) return stored;
  return sprite_of(self, stored) ? self->lifts[stored - COIR_CELL_LIFTED].cell : 0;
}

static bool store(coir_tile_layer *self, int column, int row, uint32_t stored) {
  uint32_t *place = need_cell(coir_runtime_of(self), &self->grid, column, row);
  if (!place) return false;
  if (*place & COIR_CELL_LIFTED) {
    self->lifts[*place - COIR_CELL_LIFTED] = (coir_lift){.cell = self->vacant_lift};
    self->vacant_lift = *place - COIR_CELL_LIFTED + 1;
  }
  *place = stored;
  return true;
}

static bool put(coir_tile_layer *self, int column, int row, uint32_t cell) {
  uint32_t gid = cell & ~COIR_CELL_FLAGS, stored = coir_grid_get(&self->grid, column, row);
  if (gid > COIR_MAX_GID) return coir_fail(coir_runtime_of(self), "the gid %u is above %d", gid, COIR_MAX_GID);
  if (!gid) return !stored || store(self, column, row, 0);
  if (!sprite_of(self, stored)) return store(self, column, row, cell);
  self->lifts[stored - COIR_CELL_LIFTED].cell = cell;
  return true;
}

static bool check_place(const coir_tile_layer *self, int column, int row) {
  return coir_grid_has(&self->grid, column, row) ||
         coir_fail(coir_runtime_of(self), "the cell %d, %d is outside the layer, which is %d by %d", column, row,
                   self->grid.columns, self->grid.rows);
}

bool coir_tile_layer_set_cell(coir_node *node, int column, int row, uint32_t cell) {
  coir_tile_layer *self = (coir_tile_layer *)node;
  uint32_t before = coir_grid_get(&self->grid, column, row);
  if (!check_place(self, column, row) || !put(self, column, row, cell)) return false;
  if (coir_grid_get(&self->grid, column, row) != before) coir_tile_view_spoil(self, &(coir_cell_place){column, row});
  return true;
}

bool coir_tile_layer_fill(coir_node *node, int column, int row, int columns, int rows, const void *cells) {
  coir_tile_layer *self = (coir_tile_layer *)node;
  if (columns <= 0 || rows <= 0) return true;
  if (!check_place(self, column, row)) return false;
  if (columns > self->grid.columns - column || rows > self->grid.rows - row)
    return coir_fail(coir_runtime_of(self), "the cells reach outside the layer");
  coir_tile_view_spoil(self, NULL);
  size_t index = 0;
  for (int y = row; y < row + rows; y++) {
    for (int x = column; x < column + columns; x++) {
      if (!put(self, x, y, coir_cell_in(cells, index++))) return false;
    }
  }
  return true;
}

bool coir_tile_layer_lift(coir_node *node, int column, int row, coir_node *sprite) {
  coir_tile_layer *self = (coir_tile_layer *)node;
  coir_runtime *runtime = coir_runtime_of(node);
  coir_lift lift = {coir_weak_to(sprite), coir_tile_layer_cell(node, column, row)};
  if (!lift.cell) return coir_fail(runtime, "the cell %d, %d is empty", column, row);
  if (!coir_tile_brush_make(self) ||
      !coir_reserve(runtime, &self->lifts, &self->lift_capacity, (size_t)self->lift_count + 1, sizeof lift))
    return false;
  uint32_t index = self->vacant_lift ? self->vacant_lift - 1 : self->lift_count++;
  if (self->vacant_lift) self->vacant_lift = self->lifts[index].cell;
  self->lifts[index] = lift;
  coir_tile_view_spoil(self, &(coir_cell_place){column, row});
  return store(self, column, row, COIR_CELL_LIFTED + index);
}
