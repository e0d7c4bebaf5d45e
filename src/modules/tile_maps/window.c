#include "window.h"

// How far inside a tile its edges sample, in pixels of the texture, so that a neighbour in the image never shows. The
// first makes up for how a renderer rounds corners.
#define SHARP_INSET (1.0 / 32)
#define SMOOTH_INSET (0.5 + SHARP_INSET)
// How many pieces back a tile looks for its texture.
#define MAX_LOOK_BACK 16

typedef struct coir_animated_quad {
  const coir_tile *shown; // valid while the tiles keep their version
  coir_spot spot;
  uint32_t cell, piece, quad;
} coir_animated_quad;

// One tile's quad

// An edge of the texture has nothing beyond it.
static void sampled_span(double start, double length, double whole, double inset, float span[2]) {
  inset = fmin(inset, length / 2);
  span[0] = (float)((start > 0 ? start + inset : start) / whole);
  span[1] = (float)((start + length < whole ? start + length - inset : start + length) / whole);
}

static void turn(coir_quad *quad, coir_point centre, double degrees) {
  double cosine = cos(degrees * COIR_PI / 180), sine = sin(degrees * COIR_PI / 180);
  for (coir_vertex *corner = quad->corners; corner < quad->corners + 4; corner++) {
    double x = corner->x - centre.x, y = corner->y - centre.y;
    corner->x = (float)(centre.x + x * cosine + y * sine);
    corner->y = (float)(centre.y + y * cosine - x * sine);
  }
}

static bool is_transposed(const coir_tile_layer *layer, uint32_t cell) {
  return cell & COIR_CELL_DIAGONAL && layer->layout.orientation != COIR_HEXAGONAL;
}

static coir_rect box_of(const coir_tile_layer *layer, const coir_tile *tile, uint32_t cell) {
  coir_rect box = tile->box;
  return is_transposed(layer, cell) ? (coir_rect){box.x, box.y, box.height, box.width} : box;
}

static coir_quad quad_of(const coir_window *self, const coir_tile_layer *layer, const coir_animated_quad *what,
                         bool is_smooth) {
  const coir_tile *tile = what->shown;
  uint32_t cell = what->cell;
  coir_rect box = box_of(layer, tile, cell);
  box.x += (what->spot.x - self->spots.low.x) * layer->step.x;
  box.y -= (what->spot.y - self->spots.low.y) * layer->step.y;
  float u[2], v[2];
  double inset = is_smooth ? SMOOTH_INSET : SHARP_INSET;
  sampled_span(tile->rect.x, tile->rect.width, coir_texture_width(tile->texture), inset, u);
  sampled_span(tile->rect.y, tile->rect.height, coir_texture_height(tile->texture), inset, v);
  coir_quad quad = coir_quad_of(box, (coir_rect){0}, (coir_color){255, 255, 255, 255});
  bool transposed = is_transposed(layer, cell);
  for (int i = 0; i < 4; i++) {
    int right = (i == 1 || i == 2) != ((cell & COIR_CELL_HORIZONTAL) != 0);
    int down = (i < 2) != ((cell & COIR_CELL_VERTICAL) != 0);
    quad.corners[i].u = u[transposed ? down : right];
    quad.corners[i].v = v[transposed ? right : down];
  }
  int degrees = coir_hexagon_turn(cell);
  if (degrees && layer->layout.orientation == COIR_HEXAGONAL)
    turn(&quad, (coir_point){box.x + box.width / 2, box.y + box.height / 2}, degrees);
  return quad;
}

static bool fits_cell(const coir_tile_layer *layer, coir_rect box) {
  return layer->layout.orientation == COIR_ORTHOGONAL && box.x >= 0 && box.y >= 0 &&
         box.x + box.width <= layer->step.x && box.y + box.height <= layer->step.y;
}

bool coir_tiles_overlap(const coir_tile_layer *layer) {
  const coir_tiles *tiles = layer->tiles;
  return !fits_cell(layer, (coir_rect){tiles->low.x, tiles->low.y, tiles->high.x + tiles->largest.width,
                                       tiles->high.y + tiles->largest.height});
}

// Building

typedef struct builder {
  coir_window *window;
  const coir_tile_layer *layer;
  coir_runtime *runtime;
  coir_ticks now;
  uint32_t first_open; // the pieces before this one lie under something that may cover a later tile
  uint32_t quad_count;
  int depth; // of the cell in hand
} builder;

static coir_piece *add_piece(builder *self, coir_texture *texture, bool is_animated) {
  coir_window *window = self->window;
  if (window->piece_count == window->mesh_count) {
    if (!coir_reserve(self->runtime, &window->pieces, &window->piece_capacity, (size_t)window->mesh_count + 1,
                      sizeof(coir_piece)) ||
        !(window->pieces[window->mesh_count].mesh = coir_mesh_new(self->runtime)))
      return NULL;
    window->mesh_count++;
  }
  coir_piece *piece = &window->pieces[window->piece_count++];
  coir_mesh_clear(piece->mesh);
  *piece = (coir_piece){piece->mesh, texture, .depth = self->depth,
                        .is_smooth = texture && coir_texture_is_smooth(texture), .is_animated = is_animated};
  return piece;
}

// Tiles that keep to their cells may be drawn in any order, so they gather by texture, the animated apart from the
// rest.
static coir_piece *piece_for(builder *self, const coir_tile *tile, bool fits, bool is_animated) {
  coir_window *window = self->window;
  uint32_t count = window->piece_count, reach = fits ? MAX_LOOK_BACK : 1;
  coir_piece *found = NULL;
  for (uint32_t i = count; !found && i > self->first_open && count - i < reach; i--) {
    coir_piece *piece = &window->pieces[i - 1];
    if (piece->texture == tile->texture && piece->depth == self->depth && (!fits || piece->is_animated == is_animated))
      found = piece;
  }
  if (!found) found = add_piece(self, tile->texture, is_animated);
  if (found && !fits) self->first_open = window->piece_count - 1;
  return found;
}

static bool add_sprite(builder *self, coir_cell_place place) {
  if (!coir_tiles_overlap(self->layer)) return true;
  coir_piece *piece = add_piece(self, NULL, false);
  if (piece) piece->place = place;
  self->first_open = self->window->piece_count;
  return piece != NULL;
}

static bool add_tile(builder *self, coir_spot spot, uint32_t cell) {
  coir_window *window = self->window;
  const coir_tile_layer *layer = self->layer;
  const coir_tile_entry *entry = coir_tiles_entry(layer->tiles, cell & ~COIR_CELL_FLAGS);
  if (!entry) return true;
  if (++self->quad_count > COIR_MAX_TILES_IN_VIEW) return !(window->is_overfull = true);
  bool is_animated = entry->step_count > 0;
  const coir_tile *tile = is_animated ? coir_tiles_shown(layer->tiles, entry, self->now, &window->until) : &entry->tile;
  coir_piece *piece = piece_for(self, tile, fits_cell(layer, box_of(layer, tile, cell)), is_animated);
  coir_quad *quad = piece ? coir_mesh_add_quads(piece->mesh, 1) : NULL;
  if (!quad) return false;
  coir_animated_quad what = {tile, spot, cell, (uint32_t)(piece - window->pieces), piece->quad_count++};
  *quad = quad_of(window, layer, &what, piece->is_smooth);
  if (!is_animated) return true;
  if (!coir_reserve(self->runtime, &window->animated, &window->animated_capacity, (size_t)window->animated_count + 1,
                    sizeof what))
    return false;
  window->animated[window->animated_count++] = what;
  return true;
}

static bool add_line(builder *self, int y) {
  const coir_tile_layout *layout = &self->layer->layout;
  coir_spots spots = self->window->spots;
  bool is_full = layout->orientation == COIR_ORTHOGONAL, is_backwards = is_full && layout->leftwards;
  for (int x = spots.low.x + (!is_full && (spots.low.x ^ y) & 1); x <= spots.high.x; x += is_full ? 1 : 2) {
    coir_spot spot = {is_backwards ? spots.high.x - (x - spots.low.x) : x, y};
    coir_cell_place place = coir_cell_place_of(layout, spot);
    uint32_t cell = coir_grid_get(&self->layer->grid, place.column, place.row);
    if (!cell) continue;
    self->depth = coir_depth_of(layout, place);
    if (!(cell & COIR_CELL_LIFTED ? add_sprite(self, place) : add_tile(self, spot, cell))) return false;
  }
  return true;
}

static bool build(coir_window *self, const coir_tile_layer *layer) {
  builder state = {self, layer, coir_runtime_of(layer), .now = coir_ticker_now(layer->clock)};
  bool is_backwards = layer->layout.orientation == COIR_ORTHOGONAL && layer->layout.upwards, done = true;
  self->piece_count = self->animated_count = 0;
  self->tiles_version = layer->tiles->version;
  self->until = COIR_FOREVER;
  self->is_overfull = false;
  for (int i = 0; done && i <= self->spots.high.y - self->spots.low.y; i++)
    done = add_line(&state, is_backwards ? self->spots.high.y - i : self->spots.low.y + i);
  return self->is_built = done || self->is_overfull;
}

// Updating

static bool can_replace(const coir_tile *a, const coir_tile *b) {
  return a->texture == b->texture && a->box.width == b->box.width && a->box.height == b->box.height;
}

// False if a tile has to move to another piece.
static bool animate(coir_window *self, const coir_tile_layer *layer) {
  coir_ticks now = coir_ticker_now(layer->clock);
  if (now < self->until) return true;
  self->until = COIR_FOREVER;
  for (coir_animated_quad *each = self->animated; each < self->animated + self->animated_count; each++) {
    const coir_tile_entry *entry = coir_tiles_entry(layer->tiles, each->cell & ~COIR_CELL_FLAGS);
    const coir_tile *tile = coir_tiles_shown(layer->tiles, entry, now, &self->until);
    if (tile == each->shown) continue;
    if (!can_replace(tile, each->shown)) return false;
    each->shown = tile;
    const coir_piece *piece = &self->pieces[each->piece];
    ((coir_quad *)coir_mesh_edit(piece->mesh))[each->quad] = quad_of(self, layer, each, piece->is_smooth);
  }
  return true;
}

static bool is_current(coir_window *self, const coir_tile_layer *layer) {
  if (!self->is_built || self->tiles_version != layer->tiles->version) return false;
  if (self->is_overfull) return true;
  for (uint32_t i = 0; i < self->piece_count; i++) {
    const coir_piece *piece = &self->pieces[i];
    if (piece->texture && piece->is_smooth != coir_texture_is_smooth(piece->texture)) return false;
  }
  return !self->animated_count || animate(self, layer);
}

bool coir_window_update(coir_window *self, const coir_tile_layer *layer) {
  if (!is_current(self, layer) && !build(self, layer)) return false;
  return !self->is_overfull ||
         coir_fail(coir_runtime_of(layer), "a layer has more than %d tiles in view", COIR_MAX_TILES_IN_VIEW);
}

void coir_window_free(coir_window *self, coir_runtime *runtime) {
  for (uint32_t i = 0; i < self->mesh_count; i++) coir_mesh_free(self->pieces[i].mesh);
  coir_free(runtime, self->pieces, self->piece_capacity * sizeof *self->pieces);
  coir_free(runtime, self->animated, self->animated_capacity * sizeof *self->animated);
}

size_t coir_window_bytes(const coir_window *self) {
  size_t bytes = self->piece_capacity * sizeof *self->pieces + self->animated_capacity * sizeof *self->animated;
  for (uint32_t i = 0; i < self->mesh_count; i++) bytes += coir_mesh_bytes(self->pieces[i].mesh);
  return bytes;
}
