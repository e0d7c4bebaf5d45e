// The sprites that stand in for a layer's tiles.
#include "layer.h"

#include "coir/sprite.h"

static const coir_tile *tile_of(const coir_tile_layer *self, uint32_t cell) {
  const coir_tile_entry *entry = self->tiles ? coir_tiles_entry(self->tiles, cell & ~COIR_CELL_FLAGS) : NULL;
  return entry ? &entry->tile : NULL;
}

void coir_tile_layer_pose(const coir_node *node, int column, int row, uint32_t cell, coir_rect box, coir_node *sprite) {
  bool across = cell & COIR_CELL_HORIZONTAL, down = cell & COIR_CELL_VERTICAL;
  coir_size room = {box.width, box.height};
  double rotation = 0;
  if (((const coir_tile_layer *)node)->layout.orientation == COIR_HEXAGONAL) {
    rotation = coir_hexagon_turn(cell);
  } else if (cell & COIR_CELL_DIAGONAL) {
    rotation = across ? 90 : 270;
    across = across == down, down = false;
    room = (coir_size){box.height, box.width};
  }
  double anchor = rotation == 0 ? 0 : 0.5;
  double width = coir_node_get(sprite, COIR_WIDTH), height = coir_node_get(sprite, COIR_HEIGHT);
  coir_point corner = coir_tile_layer_position(node, (coir_point){column, row});
  coir_node_set_pair(sprite, COIR_ANCHOR_X, anchor, anchor);
  coir_node_set_pair(sprite, COIR_ROTATION_X, rotation, rotation);
  coir_node_set_pair(sprite, COIR_X, corner.x + box.x + anchor * room.width, corner.y + box.y + anchor * room.height);
  if (width > 0 && height > 0) coir_node_set_pair(sprite, COIR_SCALE_X, box.width / width, box.height / height);
  coir_sprite_set_flipped(sprite, COIR_AXIS_X, across);
  coir_sprite_set_flipped(sprite, COIR_AXIS_Y, down);
}

static bool show(const coir_tile_layer *self, uint32_t cell, coir_node *sprite) {
  return coir_tiles_show(self->tiles, cell & ~COIR_CELL_FLAGS, sprite, coir_ticker_now(self->clock));
}

static bool stand_in(coir_node *node, int column, int row, coir_node *sprite) {
  const coir_tile_layer *self = (coir_tile_layer *)node;
  uint32_t cell = coir_tile_layer_cell(node, column, row);
  if (!show(self, cell, sprite)) return false;
  coir_color color = self->layout.color;
  const uint8_t channels[] = {color.r, color.g, color.b, color.a};
  for (int i = 0; i < 4; i++) coir_node_set(sprite, COIR_RED + i, channels[i]);
  coir_tile_layer_pose(node, column, row, cell, tile_of(self, cell)->box, sprite);
  int index = row * self->layout.columns + column;
  if (!coir_node_add_child_as(node, sprite, index, index, NULL)) return false;
  if (coir_tile_layer_lift(node, column, row, sprite)) return true;
  coir_node_remove_child(node, sprite, true);
  return false;
}

// It is not autoreleased, or it would not see a layer that only a script has.
bool coir_tile_layer_make_sprite(coir_node *node, int column, int row, coir_node **made) {
  *made = NULL;
  if (!tile_of((coir_tile_layer *)node, coir_tile_layer_cell(node, column, row))) return true;
  coir_node *sprite = coir_node_new_as(coir_runtime_of(node), &coir_sprite_type);
  if (sprite && stand_in(node, column, row, sprite)) *made = sprite;
  coir_release(sprite);
  return *made != NULL;
}

static bool has_box_of(const coir_tile *a, const coir_tile *b) {
  return a && a->box.x == b->box.x && a->box.y == b->box.y && a->box.width == b->box.width &&
         a->box.height == b->box.height;
}

bool coir_tile_layer_set_tile(coir_node *node, int column, int row, uint32_t cell, coir_node **posed) {
  const coir_tile_layer *self = (coir_tile_layer *)node;
  coir_node *sprite = coir_tile_layer_sprite(node, column, row);
  uint32_t before = sprite ? coir_tile_layer_cell(node, column, row) : cell;
  *posed = NULL;
  if (!coir_tile_layer_set_cell(node, column, row, cell)) return false;
  if (before == cell) return true;
  const coir_tile *tile = tile_of(self, cell);
  if (!tile) {
    coir_node_remove_child(node, sprite, true);
    return true;
  }
  if (!show(self, cell, sprite)) return false;
  if (!((cell | before) & COIR_CELL_FLAGS) && has_box_of(tile_of(self, before), tile)) return true;
  coir_tile_layer_pose(node, column, row, cell, tile->box, *posed = sprite);
  return true;
}
