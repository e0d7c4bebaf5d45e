// The program's allocator, for Lua and the runtime alike.
//
// Nearly every block is small, and the collector walks them in the order of their making. So small blocks come from
// pages of one size each, with no header (both callers know a block's size), and pages come from huge pages once there
// are enough of them. A collection then misses the caches far less often than it does over malloc's heap.
//
// Large blocks are malloc's. Before either kind takes the heap to a new peak, the other gives back what it has freed.
#include "base/compiler.h"
#include "platform/program/pages.h"
#include "program.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { GRAIN = 8, SMALLEST = 16, PAGE_BYTES = 16 * 1024, CHUNK_BYTES = 2 * 1024 * 1024, PLAIN_CHUNKS = 2 };
// A huge page is cleared all at once, which a frame would feel. So a heap that takes this many to fill one gets none.
enum { SLOW_DRAINS = 5 };
// Less than this is not worth giving back.
enum { SLACK_BYTES = 16 * 1024 * 1024 };

// The sanitizers must see every block.
#ifdef NDEBUG
enum { LARGEST_SMALL = 1024 };
#else
enum { LARGEST_SMALL = 0 };
#endif

// In a page; so few that the description of a chunk fits in one page.
enum { MOST_BLOCKS = 640 };

// These stand together at the start of their chunk: at the pages' own starts they would fight over a few cache sets.
typedef struct page {
  struct page *next, **link; // in its size's list while it has room to offer, or among the spare or blank pages
  struct page **home;        // the list of its size and kind
  char *blocks;
  uint32_t reciprocal; // 2^32 over the block size, rounded up
  uint16_t free_count, block_count;
  uint32_t first_word;             // no earlier word has a bit set
  uint64_t free[MOST_BLOCKS / 64]; // a bit for each free block, so that they are given out in address order
} page;

enum { CHUNK_PAGES = CHUNK_BYTES / PAGE_BYTES };

// The first page is taken by this header, and so needs no description.
typedef union chunk {
  page pages[CHUNK_PAGES];
  struct {
    uint32_t used_pages;
    bool is_from_malloc;
  };
} chunk;

enum { HEADER_PAGES = 1 };
_Static_assert(sizeof(chunk) <= PAGE_BYTES, "the header takes one page");

struct program_heap {
  page *open[(LARGEST_SMALL + SMALLEST) / GRAIN + 1][2]; // by size, and by whether the collector walks the blocks
  page *spare, *blank;                                   // empty pages, with and without memory behind them
  size_t chunk_count;
  size_t drains;                  // since the last chunk was added
  size_t used_bytes, spare_bytes; // of pages
  size_t large_bytes, large_peak; // the peak since malloc was last trimmed
  size_t peak;                    // of used, spare and large bytes together
};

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

static chunk *chunk_of(void *inside) { return (chunk *)((char *)inside - (uintptr_t)inside % CHUNK_BYTES); }
static page *page_of(char *block) { return &chunk_of(block)->pages[(uintptr_t)block % CHUNK_BYTES / PAGE_BYTES]; }

// Chunks, and giving memory back

// When the system has no more address space, malloc may still have some that large blocks left.
static bool add_chunk(program_heap *heap) {
  chunk *mapped = coir_pages_new(CHUNK_BYTES, heap->chunk_count >= PLAIN_CHUNKS && heap->drains < SLOW_DRAINS);
  heap->drains = 0;
  chunk *self = mapped ? mapped : coir_pages_from_malloc(CHUNK_BYTES);
  if (!self) return false;
  self->used_pages = 0;
  self->is_from_malloc = !mapped;
  for (size_t i = CHUNK_PAGES - 1; i >= HEADER_PAGES; i--) {
    self->pages[i].blocks = (char *)self + i * PAGE_BYTES;
    push(&heap->blank, &self->pages[i]);
  }
  heap->chunk_count++;
  return true;
}

static void free_chunk(program_heap *heap, chunk *self) {
  for (size_t i = HEADER_PAGES; i < CHUNK_PAGES; i++) unlist(&self->pages[i]);
  heap->chunk_count--;
  if (self->is_from_malloc)
    free(self);
  else
    coir_pages_free(self, CHUNK_BYTES);
}

static void release_spare_pages(program_heap *heap) {
  for (page *self; (self = heap->spare);) {
    if (chunk_of(self)->used_pages == 0) {
      free_chunk(heap, chunk_of(self));
      continue;
    }
    unlist(self);
    coir_pages_discard(self->blocks, PAGE_BYTES);
    push(&heap->blank, self);
  }
  heap->spare_bytes = 0;
}

static size_t held_bytes(const program_heap *heap) { return heap->used_bytes + heap->spare_bytes + heap->large_bytes; }

static void note_peaks(program_heap *heap) {
  if (heap->large_bytes > heap->large_peak) heap->large_peak = heap->large_bytes;
  if (held_bytes(heap) > heap->peak) heap->peak = held_bytes(heap);
}

program_heap *program_heap_new(void) { return calloc(1, sizeof(program_heap)); }

void program_heap_watch(lua_State *L) {
  void *heap = NULL;
  lua_getallocf(L, &heap);
  coir_lua_count_drains(L, &((program_heap *)heap)->drains);
}

void program_heap_free(program_heap *heap) {
  release_spare_pages(heap);
  free(heap);
}

// Pages

static page *take_empty_page(program_heap *heap) {
  if (!heap->spare && heap->large_peak - heap->large_bytes >= SLACK_BYTES) {
    coir_pages_trim_malloc();
    heap->large_peak = heap->large_bytes;
  }
  if (!heap->spare && !heap->blank && !add_chunk(heap)) return NULL;
  page *self = heap->spare ? heap->spare : heap->blank;
  if (heap->spare) heap->spare_bytes -= PAGE_BYTES;
  unlist(self);
  chunk_of(self)->used_pages++;
  heap->used_bytes += PAGE_BYTES;
  note_peaks(heap);
  return self;
}

static page *open_page(program_heap *heap, page **home, size_t size) {
  page *self = take_empty_page(heap);
  if (!self) return NULL;
  uint16_t count = (uint16_t)(PAGE_BYTES / size < MOST_BLOCKS ? PAGE_BYTES / size : MOST_BLOCKS);
  *self = (page){.home = home,
                 .blocks = self->blocks,
                 .reciprocal = UINT32_MAX / size + 1,
                 .free_count = count,
                 .block_count = count};
  memset(self->free, 0xFF, count / 64 * sizeof(uint64_t));
  if (count % 64) self->free[count / 64] = ((uint64_t)1 << count % 64) - 1;
  push(home, self);
  return self;
}

// The collector lets a heap double between cycles, so only more spare pages than that are a sign that it has shrunk.
static COIR_NOINLINE void *close_page(program_heap *heap, page *self) {
  if (self->link) unlist(self);
  push(&heap->spare, self);
  chunk_of(self)->used_pages--;
  heap->used_bytes -= PAGE_BYTES;
  heap->spare_bytes += PAGE_BYTES;
  if (heap->spare_bytes > 3 * (heap->used_bytes + heap->large_bytes) + SLACK_BYTES) release_spare_pages(heap);
  return NULL;
}

// Blocks. The rare paths stay out of line, so that the common ones need no stack frame.

static COIR_NOINLINE void *resize_large(program_heap *heap, void *old, size_t old_size, size_t new_size) {
  if (heap->spare_bytes >= SLACK_BYTES && held_bytes(heap) - old_size + new_size > heap->peak)
    release_spare_pages(heap);
  void *block = old ? realloc(old, new_size) : malloc(new_size);
  if (!block) {
    release_spare_pages(heap);
    block = realloc(old, new_size);
  }
  if (block) heap->large_bytes += new_size - old_size;
  note_peaks(heap);
  return block;
}

static COIR_NOINLINE void *free_large(program_heap *heap, void *block, size_t size) {
  heap->large_bytes -= size;
  free(block);
  return NULL;
}

static size_t rounded(size_t size) { return size < SMALLEST ? SMALLEST : (size + GRAIN - 1) & ~(size_t)(GRAIN - 1); }

static inline void *take_from(page *self, size_t size) {
  while (!self->free[self->first_word]) self->first_word++;
  uint64_t *word = &self->free[self->first_word];
  char *block = self->blocks + (self->first_word * (size_t)64 + coir_lowest_bit(*word)) * size;
  *word &= *word - 1;
  if (--self->free_count == 0) unlist(self);
  return block;
}

static COIR_NOINLINE void *take_from_new_page(program_heap *heap, page **home, size_t size) {
  page *self = open_page(heap, home, size);
  return self ? take_from(self, size) : NULL;
}

static inline void *take(program_heap *heap, size_t size, bool is_collected) {
  if (size > LARGEST_SMALL) return resize_large(heap, NULL, 0, size);
  size = rounded(size);
  page **home = &heap->open[size / GRAIN][is_collected];
  return *home ? take_from(*home, size) : take_from_new_page(heap, home, size);
}

// A full page is offered again only once a quarter of it is free, so that blocks made together stay together.
static inline void *give_back(program_heap *heap, char *block, size_t size) {
  if (size > LARGEST_SMALL) return free_large(heap, block, size);
  page *self = page_of(block);
  uint32_t index = (uint32_t)((uint64_t)((uintptr_t)block % PAGE_BYTES) * self->reciprocal >> 32);
  self->free[index / 64] |= (uint64_t)1 << index % 64;
  if (index / 64 < self->first_word) self->first_word = index / 64;
  if (++self->free_count == self->block_count) return close_page(heap, self);
  if (!self->link && self->free_count >= self->block_count / 4) push(self->home, self);
  return NULL;
}

static COIR_NOINLINE void *resize(program_heap *heap, void *old, size_t old_size, size_t new_size) {
  if (old_size > LARGEST_SMALL && new_size > LARGEST_SMALL) return resize_large(heap, old, old_size, new_size);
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
