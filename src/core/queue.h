// The time-ordered queue under the scheduler, sleeping actions, tasks and timed events.
//
// A ticket is a small integer, above 0, that names one place in the queue; tickets are used again, so callers keep
// their own data in arrays indexed by ticket. Entries come out by due time, then by order.
#ifndef COIR_CORE_QUEUE_H
#define COIR_CORE_QUEUE_H

#include "coir/runtime.h"

typedef struct coir_queue coir_queue;

typedef struct coir_queue_entry {
  int64_t due;
  uint64_t order;
  uint32_t ticket;
} coir_queue_entry;

coir_queue *coir_queue_new(coir_runtime *runtime);
void coir_queue_free(coir_queue *queue);

// A ticket that is not set, or 0 on failure. It is at most one more than the highest given so far.
// This is the only call that can fail.
uint32_t coir_queue_take(coir_queue *queue);
// Unsets the ticket and gives it up.
void coir_queue_give_back(coir_queue *queue, uint32_t ticket);

// Sets or moves the ticket's entry. Any due time will do, even one before entries that have come out.
void coir_queue_set(coir_queue *queue, uint32_t ticket, int64_t due, uint64_t order);
void coir_queue_unset(coir_queue *queue, uint32_t ticket);

// The first entry, if it is due by `limit`. It stays set.
bool coir_queue_peek(coir_queue *queue, int64_t limit, coir_queue_entry *first);
// How many tickets are set.
size_t coir_queue_count(const coir_queue *queue);

// Checks the queue's invariants, for tests.
bool coir_queue_check(const coir_queue *queue);

#endif
