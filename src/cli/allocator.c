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

enum { GRAIN = 8, SMALLEST = 16, PAGE_BYTES = 16 * 1024, CHUNK_BYTES = 2 * 1024 * 1024, PLAIN_CHUNKS = 2 };

// The sanitizers must see every block.
#ifdef NDEBUG
enum { LARGEST_SMALL = 320 };
#else
enum { LARGEST_SMALL = 0 };
#endif

// These stand together at the start of their chunk: at the pages' own starts they would fight over a few cache sets.
typedef struct page {
  struct page *next, **link; // in its size's list while it has room to offer, or among the spare pages
  struct page **home;        // the list of its size and kind
  char *blocks;
  uint32_t reciprocal; // 2^32 over the block size, rounded up
  uint16_t free_count, block_count;
  uint32_t first_word;                       // no earlier word has a bit set
  uint64_t free[PAGE_BYTES / SMALLEST / 64]; // a bit for each free block, so that they are given out in address order
} page;

enum {
  CHUNK_PAGES = CHUNK_BYTES / PAGE_BYTES,
  HEADER_PAGES = (CHUNK_PAGES * sizeof(page) + PAGE_BYTES - 1) / PAGE_BYTES,
};

struct program_heap {
  page *open[(LARGEST_SMALL + SMALLEST) / GRAIN + 1][2]; // by size, and by whether the collector walks the blocks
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
  heap->chunks[heap->chunk_count++] = chunk;
  heap->fresh = chunk + (size_t)HEADER_PAGES * PAGE_BYTES;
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

static page *page_of(char *block) {
  size_t offset = (uintptr_t)block % CHUNK_BYTES;
  return (page *)(block - offset) + offset / PAGE_BYTES;
}

static page *open_page(program_heap *heap, page **home, size_t size) {
  if (!heap->spare && heap->fresh == heap->fresh_end && !add_chunk(heap)) return NULL;
  char *blocks = heap->spare ? heap->spare->blocks : heap->fresh;
  if (heap->spare)
    unlist(heap->spare);
  else
    heap->fresh += PAGE_BYTES;
  page *self = page_of(blocks);
  uint16_t count = (uint16_t)(PAGE_BYTES / size);
  *self = (page){
      .home = home, .blocks = blocks, .reciprocal = UINT32_MAX / size + 1, .free_count = count, .block_count = count};
  memset(self->free, 0xFF, count / 64 * sizeof(uint64_t));
  if (count % 64) self->free[count / 64] = ((uint64_t)1 << count % 64) - 1;
  push(home, self);
  return self;
}

static size_t rounded(size_t size) { return size < SMALLEST ? SMALLEST : (size + GRAIN - 1) & ~(size_t)(GRAIN - 1); }

static inline void *take_from(page *self, size_t size) {
  while (!self->free[self->first_word]) self->first_word++;
  uint64_t *word = &self->free[self->first_word];
  char *block = self->blocks + (self->first_word * (size_t)64 + (size_t)__builtin_ctzll(*word)) * size;
  *word &= *word - 1;
  if (--self->free_count == 0) unlist(self);
  __builtin_prefetch(block + 4 * size, 1);
  return block;
}

// The rare paths stay out of line, so that the common ones need no stack frame.
static __attribute__((noinline)) void *take_from_new_page(program_heap *heap, page **home, size_t size) {
  page *self = open_page(heap, home, size);
  return self ? take_from(self, size) : NULL;
}

static inline void *take(program_heap *heap, size_t size, bool is_collected) {
  if (size > LARGEST_SMALL) return malloc(size);
  size = rounded(size);
  page **home = &heap->open[size / GRAIN][is_collected];
  return *home ? take_from(*home, size) : take_from_new_page(heap, home, size);
}

static __attribute__((noinline)) void *free_large(void *block) {
  free(block);
  return NULL;
}

// A full page is offered again only once a quarter of it is free, so that blocks made together stay together.
static inline void *give_back(program_heap *heap, char *block, size_t size) {
  if (size > LARGEST_SMALL) return free_large(block);
  page *self = page_of(block);
  uint32_t index = (uint32_t)((uintptr_t)block % PAGE_BYTES * self->reciprocal >> 32);
  self->free[index / 64] |= (uint64_t)1 << index % 64;
  if (index / 64 < self->first_word) self->first_word = index / 64;
  if (++self->free_count == self->block_count) {
    if (self->link) unlist(self);
    push(&heap->spare, self);
  } else if (!self->link && self->free_count >= self->block_count / 4) {
    push(self->home, self);
  }
  return NULL;
}

static __attribute__((noinline)) void *resize(program_heap *heap, void *old, size_t old_size, size_t new_size) {
  if (old_size > LARGEST_SMALL && new_size > LARGEST_SMALL) return realloc(old, new_size);
  void *moved = take(heap, new_size, false);
  if (!moved) return NULL;
  memcpy(moved, old, old_size < new_size ? old_size : new_size);
  give_back(heap, old, old_size);
  return moved;
}

void *program_allocate(void *heap, void *old, size_t old_size, size_t new_size) {
  // For a new object, Lua gives its type in place of an old size.
  if (!old) return new_size ? take(heap, new_size, old_size != 0) : NULL;
  return new_size ? resize(heap, old, old_size, new_size) : give_back(heap, old, old_size);
}
