// The program's allocator, for Lua and the runtime alike.
//
// Nearly every block is small, and the collector walks them in the order of their making. So small blocks come from
// pages of one size each, with no header (both callers know a block's size), and pages come from huge pages once there
// are enough of them. A collection then misses the caches far less often than it does over malloc's heap.
#define _DEFAULT_SOURCE
#include "program.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum { GRAIN = 8, PAGE_BYTES = 16 * 1024, CHUNK_BYTES = 2 * 1024 * 1024, PLAIN_CHUNKS = 2 };

// The sanitizers must see every block.
#ifdef NDEBUG
enum { LARGEST_SMALL = 320 };
#else
enum { LARGEST_SMALL = 0 };
#endif

typedef struct block {
  struct block *next;
} block;

typedef struct page {
  block *free;
  struct page *next, **link; // in its size's list while it has room to offer, or among the spare pages
  uint16_t used, untouched;  // how many blocks are in use; where those never used begin
  uint16_t reopen_at;        // a full page is offered again once no more than this many are in use
} page;

struct program_heap {
  page *open[LARGEST_SMALL / GRAIN + 1];
  page *spare;
  char *fresh, *fresh_end;
  void **chunks;
  size_t chunk_count;
};

program_heap *program_heap_new(void) { return calloc(1, sizeof(program_heap)); }

void program_heap_free(program_heap *heap) {
  for (size_t i = 0; i < heap->chunk_count; i++) free(heap->chunks[i]);
  free(heap->chunks);
  free(heap);
}

static bool add_chunk(program_heap *heap) {
  void **chunks = realloc(heap->chunks, (heap->chunk_count + 1) * sizeof(void *));
  if (chunks) heap->chunks = chunks;
  char *chunk = chunks ? aligned_alloc(CHUNK_BYTES, CHUNK_BYTES) : NULL;
  if (!chunk) return false;
  if (heap->chunk_count >= PLAIN_CHUNKS) madvise(chunk, CHUNK_BYTES, MADV_HUGEPAGE);
  heap->chunks[heap->chunk_count++] = heap->fresh = chunk;
  heap->fresh_end = chunk + CHUNK_BYTES;
  return true;
}

static void push(page **list, page *self) {
  self->next = *list;
  self->link = list;
  if (self->next) self->next->link = &self->next;
  *list = self;
}

static void unlist(page *self) {
  *self->link = self->next;
  if (self->next) self->next->link = self->link;
  self->link = NULL;
}

static page *open_page(program_heap *heap, size_t size) {
  page *self = heap->spare;
  if (self) {
    unlist(self);
  } else {
    if (heap->fresh == heap->fresh_end && !add_chunk(heap)) return NULL;
    self = (page *)heap->fresh;
    heap->fresh += PAGE_BYTES;
  }
  *self = (page){.untouched = sizeof(page), .reopen_at = (uint16_t)(PAGE_BYTES / size * 3 / 4)};
  push(&heap->open[size / GRAIN], self);
  return self;
}

static size_t rounded(size_t size) { return (size + GRAIN - 1) & ~(size_t)(GRAIN - 1); }

static void *take(program_heap *heap, size_t size) {
  if (size > LARGEST_SMALL) return malloc(size);
  size = rounded(size);
  page *self = heap->open[size / GRAIN];
  if (!self && !(self = open_page(heap, size))) return NULL;
  block *taken = self->free;
  if (taken) {
    self->free = taken->next;
  } else {
    taken = (block *)((char *)self + self->untouched);
    self->untouched += size;
  }
  self->used++;
  if (!self->free && self->untouched + size > PAGE_BYTES) unlist(self);
  return taken;
}

static void give_back(program_heap *heap, block *given, size_t size) {
  if (size > LARGEST_SMALL) {
    free(given);
    return;
  }
  page *self = (page *)((char *)given - (uintptr_t)given % PAGE_BYTES);
  given->next = self->free;
  self->free = given;
  if (--self->used == 0) {
    if (self->link) unlist(self);
    push(&heap->spare, self);
  } else if (!self->link && self->used <= self->reopen_at) {
    push(&heap->open[rounded(size) / GRAIN], self);
  }
}

void *program_allocate(void *heap, void *old, size_t old_size, size_t new_size) {
  if (!old) return new_size ? take(heap, new_size) : NULL;
  if (old_size > LARGEST_SMALL && new_size > LARGEST_SMALL) return realloc(old, new_size);
  void *moved = new_size ? take(heap, new_size) : NULL;
  if (moved) memcpy(moved, old, old_size < new_size ? old_size : new_size);
  if (moved || !new_size) give_back(heap, old, old_size);
  return moved;
}
