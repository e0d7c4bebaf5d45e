// Everything that is particular to GCC and Clang. coir/api.h has the few attributes that public declarations need.
#ifndef COIR_BASE_COMPILER_H
#define COIR_BASE_COMPILER_H

#include "coir/api.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Keeps a rare path out of the function that it would slow down.
#define COIR_NOINLINE __attribute__((noinline))
#define COIR_ALWAYS_INLINE inline __attribute__((always_inline))
#define COIR_UNROLLED _Pragma("GCC unroll 4")
#define COIR_MAY_ALIAS __attribute__((may_alias))
#define COIR_PACKED(alignment) __attribute__((packed, aligned(alignment)))
// For a function that only the linker calls.
#define COIR_USED __attribute__((used))
// Runs a function as its library loads.
#define COIR_ON_LOAD __attribute__((constructor))
#define COIR_TYPE_OF(expression) __typeof__(expression)
#define COIR_UNREACHABLE() __builtin_unreachable()
#define COIR_FRAME_ADDRESS() __builtin_frame_address(0)
#define COIR_RETURN_ADDRESS() __builtin_return_address(0)

// Two neighbouring doubles that the processor works on together. They need no more alignment than one double.
typedef double coir_pair __attribute__((vector_size(16), aligned(8), may_alias));
// What comparing two pairs gives.
typedef __typeof__((coir_pair){0} < (coir_pair){0}) coir_pair_mask;

// The same for four floats. A mask has all the bits of a lane set, or none.
typedef float coir_four __attribute__((vector_size(16), aligned(4)));
typedef int32_t coir_four_mask __attribute__((vector_size(16), aligned(4)));
typedef uint32_t coir_four_bits __attribute__((vector_size(16), aligned(4)));

static inline coir_four_mask coir_four_truncate(coir_four v) { return __builtin_convertvector(v, coir_four_mask); }
#ifdef __SSE__
static inline coir_four_mask coir_four_narrow(coir_pair_mask low, coir_pair_mask high) {
  return (coir_four_mask)__builtin_ia32_shufps((coir_four)low, (coir_four)high, 0x88);
}
static inline coir_four coir_four_sqrt(coir_four v) { return __builtin_ia32_sqrtps(v); }
static inline bool coir_four_any(coir_four_mask mask) { return __builtin_ia32_movmskps((coir_four)mask) != 0; }
#else
static inline coir_four_mask coir_four_narrow(coir_pair_mask low, coir_pair_mask high) {
  return (coir_four_mask){(int32_t)low[0], (int32_t)low[1], (int32_t)high[0], (int32_t)high[1]};
}
static inline coir_four coir_four_sqrt(coir_four v) {
  return (coir_four){__builtin_sqrtf(v[0]), __builtin_sqrtf(v[1]), __builtin_sqrtf(v[2]), __builtin_sqrtf(v[3])};
}
static inline bool coir_four_any(coir_four_mask mask) { return (mask[0] | mask[1] | mask[2] | mask[3]) != 0; }
#endif

// The empty statement keeps compilers from dropping, as useless, a function that only prefetches.
static inline void coir_prefetch(const void *address) {
  __builtin_prefetch(address);
  __asm__ volatile("");
}
// Prefetches cache lines from `start` on. It may be NULL, or an object that ends sooner: the sums are on integers.
static inline void coir_prefetch_lines(const void *start, size_t count) {
  for (size_t line = 0; line < count; line++) coir_prefetch((const void *)((uintptr_t)start + 64 * line));
}
static inline void coir_prefetch_to_write(const void *address) { __builtin_prefetch(address, 1); }

// The number of the lowest and of the highest bit that is set. `bits` must not be 0.
static inline uint32_t coir_lowest_bit(uint64_t bits) { return (uint32_t)__builtin_ctzll(bits); }
static inline uint32_t coir_highest_bit(uint64_t bits) { return (uint32_t)(63 - __builtin_clzll(bits)); }

static inline bool coir_add_overflows(int64_t a, int64_t b, int64_t *sum) { return __builtin_add_overflow(a, b, sum); }
static inline bool coir_multiply_overflows(int64_t a, int64_t b, int64_t *product) {
  return __builtin_mul_overflow(a, b, product);
}

#endif
