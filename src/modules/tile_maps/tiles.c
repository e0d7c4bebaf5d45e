// A map's tiles and their animations.
#include "tiles.h"

#include "coir/sprite.h"
#include "coir/ticker.h"

#include <string.h>

#define TICKS_PER_MILLISECOND (COIR_TICKS_PER_SECOND / 1000)

// A run of tiles from one texture holds it once.
static bool holds_texture(const coir_tiles *self, uint32_t index) {
  return index == 0 || self->entries[index].tile.texture != self->entries[index - 1].tile.texture;
}

static void visit_tiles(void *object, coir_visitor *visitor, void *context) {
  const coir_tiles *self = object;
  for (uint32_t i = 0; i < self->entry_count; i++) {
    if (holds_texture(self, i)) coir_visit(visitor, context, self->entries[i].tile.texture, "texture");
  }
}

static void destroy_tiles(void *object) {
  coir_tiles *self = object;
  coir_runtime *runtime = coir_runtime_of(self);
  coir_free(runtime, self->places, self->place_capacity * sizeof *self->places);
  coir_free(runtime, self->entries, self->entry_capacity * sizeof *self->entries);
  coir_free(runtime, self->steps, self->step_capacity * sizeof *self->steps);
}

static size_t weigh_tiles(const void *object) {
  const coir_tiles *self = object;
  return self->place_capacity * sizeof *self->places + self->entry_capacity * sizeof *self->entries +
         self->step_capacity * sizeof *self->steps;
}

const coir_type coir_tiles_type = {.name = "cc.Tiles",
                                   .base = &coir_object_type,
                                   .size = sizeof(coir_tiles) - sizeof(coir_object),
                                   .visit = visit_tiles,
                                   .destroy = destroy_tiles,
                                   .weigh = weigh_tiles};

coir_tiles *coir_tiles_create(coir_runtime *runtime) {
  return coir_autorelease(coir_object_new(runtime, &coir_tiles_type));
}

static bool reserve_place(coir_tiles *self, uint32_t gid) {
  uint32_t before = self->place_capacity;
  if (!coir_reserve(coir_runtime_of(self), &self->places, &self->place_capacity, (size_t)gid + 1, sizeof *self->places))
    return false;
  memset(self->places + before, 0, (self->place_capacity - before) * sizeof *self->places);
  return true;
}

bool coir_tiles_define(coir_tiles *self, uint32_t gid, const coir_tile *tile) {
  coir_runtime *runtime = coir_runtime_of(self);
  if (gid == 0 || gid > COIR_MAX_GID) return coir_fail(runtime, "a gid must be from 1 to %d", COIR_MAX_GID);
  if (coir_tiles_entry(self, gid)) return true;
  if (!reserve_place(self, gid) || !coir_reserve(runtime, &self->entries, &self->entry_capacity,
                                                 (size_t)self->entry_count + 1, sizeof *self->entries))
    return false;
  self->entries[self->entry_count] = (coir_tile_entry){.tile = *tile};
  self->places[gid] = ++self->entry_count;
  if (holds_texture(self, self->entry_count - 1)) coir_hold(self, tile->texture);
  self->low = (coir_point){fmin(self->low.x, tile->box.x), fmin(self->low.y, tile->box.y)};
  self->high = (coir_point){fmax(self->high.x, tile->box.x), fmax(self->high.y, tile->box.y)};
  self->largest = (coir_size){fmax(self->largest.width, tile->box.width), fmax(self->largest.height, tile->box.height)};
  self->version++;
  return true;
}

bool coir_tiles_animate(coir_tiles *self, uint32_t gid, const coir_tile_step *steps, size_t count) {
  coir_runtime *runtime = coir_runtime_of(self);
  coir_tile_entry *entry = coir_tiles_entry(self, gid);
  if (!entry) return coir_fail(runtime, "there is no tile %u", gid);
  if (!coir_reserve(runtime, &self->steps, &self->step_capacity, self->step_count + count, sizeof *self->steps))
    return false;
  coir_ticks end = 0;
  for (size_t i = 0; i < count; i++) {
    if (!coir_tiles_entry(self, steps[i].gid)) return coir_fail(runtime, "there is no tile %u", steps[i].gid);
    end = coir_ticks_add(end, (coir_ticks)steps[i].milliseconds * TICKS_PER_MILLISECOND);
    self->steps[self->step_count + i] = (coir_timed_step){end, self->places[steps[i].gid] - 1};
  }
  if (end == 0) return true;
  entry->first_step = self->step_count;
  entry->step_count = (uint32_t)count;
  self->step_count += (uint32_t)count;
  self->version++;
  return true;
}

static coir_ticks lap_of(const coir_tiles *self, const coir_tile_entry *entry) {
  return self->steps[entry->first_step + entry->step_count - 1].end;
}

const coir_tile *coir_tiles_shown(const coir_tiles *self, const coir_tile_entry *entry, coir_ticks time,
                                  coir_ticks *until) {
  const coir_timed_step *step = &self->steps[entry->first_step];
  coir_ticks into = time % lap_of(self, entry);
  for (uint32_t left = entry->step_count; left > 1; left -= left / 2) {
    if (step[left / 2 - 1].end <= into) step += left / 2;
  }
  coir_ticks end = coir_ticks_add(time, step->end - into);
  if (end < *until) *until = end;
  return &self->entries[step->entry].tile;
}

// Sprites that play a tile

typedef struct playing {
  coir_tiles *tiles;
  uint32_t gid;
  coir_ticks start; // the animation's time when the ticker's was 0
} playing;

static const coir_type playing_type;
static playing *playing_of(void *ticker) { return coir_object_data(ticker, &playing_type); }

static void visit_playing(void *object, coir_visitor *visitor, void *context) {
  coir_visit(visitor, context, playing_of(object)->tiles, "tiles");
}

static void show_still(const coir_tile *tile, coir_node *sprite) {
  coir_region region = {.rect = tile->rect, .original = {tile->rect.width, tile->rect.height}};
  coir_sprite_set_region(sprite, tile->texture, &region);
}

// Whole laps within one frame are left out, since nothing can see them.
static void show_step(coir_ticker *ticker) {
  const playing *self = playing_of(ticker);
  const coir_tile_entry *entry = coir_tiles_entry(self->tiles, self->gid);
  coir_ticks until = COIR_FOREVER, lap = lap_of(self->tiles, entry);
  const coir_tile *tile =
      coir_tiles_shown(self->tiles, entry, coir_ticks_add(coir_ticker_now(ticker), self->start), &until);
  show_still(tile, coir_ticker_node(ticker));
  if (until == COIR_FOREVER) return;
  coir_ticks due = until - self->start, spare = coir_ticker_frame_end(ticker) - due;
  coir_ticker_set_alarm(ticker, due + (spare > 0 ? spare - spare % lap : 0));
}

static const coir_ticker_behaviour playing_behaviour = {.ring = show_step};
static const coir_type playing_type = {.name = "cc.TileAnimation",
                                       .base = &coir_ticker_type,
                                       .size = sizeof(playing),
                                       .behaviour = &playing_behaviour,
                                       .visit = visit_playing};

bool coir_tiles_show(coir_tiles *self, uint32_t gid, coir_node *sprite, coir_ticks time) {
  const coir_tile_entry *entry = coir_tiles_entry(self, gid);
  if (!entry) return coir_fail(coir_runtime_of(self), "there is no tile %u", gid);
  coir_ticker *old = coir_node_attachment(sprite, &playing_type);
  show_still(&entry->tile, sprite);
  if (entry->step_count) {
    coir_ticker *ticker = coir_node_add_ticker(sprite, &playing_type);
    if (!ticker) return false;
    *playing_of(ticker) = (playing){self, gid, time % lap_of(self, entry)};
    coir_hold(ticker, self);
    show_step(ticker);
  }
  if (old) coir_ticker_stop(old);
  return true;
}

static bool is_opaque_as(coir_color pixel, coir_color color) {
  return pixel.r == color.r && pixel.g == color.g && pixel.b == color.b && pixel.a == 255;
}

coir_texture *coir_texture_without_color(coir_texture *texture, coir_color color) {
  int width = coir_texture_width(texture), height = coir_texture_height(texture);
  const coir_color *pixels = coir_texture_pixels(texture);
  size_t count = (size_t)width * (size_t)height, first = 0;
  while (first < count && !is_opaque_as(pixels[first], color)) first++;
  if (first == count) return texture;
  coir_texture *copy = coir_autorelease(coir_texture_new(coir_runtime_of(texture), width, height, NULL));
  if (!copy) return NULL;
  coir_texture_set_premultiplied(copy, true);
  coir_color *out = coir_texture_edit(copy);
  for (size_t i = 0; i < count; i++) out[i] = is_opaque_as(pixels[i], color) ? (coir_color){0} : pixels[i];
  return copy;
}
