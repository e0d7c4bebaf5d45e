// The inside of a queue of timed events. An event is a ticket of the time-ordered queue and a record at that index.
#ifndef COIR_MODULES_TIMED_TIMED_H
#define COIR_MODULES_TIMED_TIMED_H

#include "base/compiler.h"
#include "base/queue.h"
#include "coir/timed_events.h"

#define TIMED_TICKET_BITS 27
#define TIMED_TICKET_MASK ((1U << TIMED_TICKET_BITS) - 1)

// A ticket's stamp: the number of events that it has stood for, above these flags.
enum { TIMED_PENDING = 1, TIMED_DISPOSES = 2, TIMED_GENERATION = 4 };

#define TIMED_BATCH 32

typedef struct COIR_PACKED(4) timed_record {
  int64_t owner;
  uint32_t next, previous;           // a ring of the events with this owner and kind, oldest first
  uint32_t kind : TIMED_TICKET_BITS; // or, with `has_details`, the index of those
  uint32_t has_details : 1;
  uint32_t owner_type : 2;
  uint32_t is_oldest : 1; // of its ring, so the owner index names it
  uint32_t is_listed : 1; // in `held`; belongs to the ticket, and outlasts the event
} timed_record;

// Ending an event changes only its stamp. The rest is scattered through memory, so it is taken apart in batches, whose
// cache misses overlap. Until then the event is still in its ring and, if it was cancelled, in the time-ordered queue.
typedef struct timed_ended {
  uint32_t count;
  bool some_are_set;
  uint32_t tickets[TIMED_BATCH];
} timed_ended;

// Likewise, new events join their owners' rings in batches.
typedef struct timed_unlinked {
  uint32_t count;
  uint32_t tickets[TIMED_BATCH], homes[TIMED_BATCH];
} timed_unlinked;

// What most events lack. Consecutive events of a kind share equal details.
typedef struct timed_details {
  uintptr_t payload;
  int64_t interval;
  uint32_t kind; // of a spare one, the next spare one
  uint32_t uses;
} timed_details;

typedef struct timed_kind {
  coir_timed_kind described;
  uint32_t rings, latest_details;
} timed_kind;

// The events that handlers have set for their own instant or earlier. They are unset until the advance ends.
typedef struct timed_held {
  uint32_t *tickets;
  uint32_t count, room;
  uint32_t earliest; // 0 when unknown
} timed_held;

// Lets the game's clock advance the queue, in several steps a frame.
typedef struct timed_driver {
  int64_t (*now)(const coir_timed_events *events);
  bool (*is_between_steps)(const coir_timed_events *events);
  void (*expect)(coir_timed_events *events, int64_t due, bool is_held); // hears of each event that is added or moved
  void (*emptied)(coir_timed_events *events);
} timed_driver;

struct coir_timed_events {
  coir_object object;
  coir_queue *queue;
  uint32_t *stamps;
  timed_record *records;
  timed_details *details; // from 1
  timed_kind *kinds;      // from 1
  uint32_t *index;        // see timed_owners.c
  uint32_t stamp_room, record_room, highest_ticket, count;
  uint32_t details_room, highest_details, spare_details;
  uint32_t kind_room, highest_kind;
  uint32_t index_size, rings;
  uint64_t made;
  uint64_t salt; // makes it unlikely that another queue's id means anything here
  int64_t now;
  coir_timed_gate *gate;
  bool advancing;
  bool has_begun, is_halted; // of the latest advance: whether the gate has been asked, and whether it refused
  uint32_t calling;          // the ticket whose guard or handler is running, until that event ends
  bool calling_moved;
  timed_held held;
  const timed_driver *driver;
  timed_ended ended;
  timed_unlinked unlinked;
};

static inline uint32_t timed_kind_of(const coir_timed_events *events, const timed_record *record) {
  return record->has_details ? events->details[record->kind].kind : record->kind;
}

static inline uint64_t timed_id(const coir_timed_events *events, uint32_t ticket) {
  return ((uint64_t)(events->stamps[ticket] / TIMED_GENERATION) << TIMED_TICKET_BITS | ticket) ^ events->salt;
}

static inline bool timed_is_pending(const coir_timed_events *events, uint32_t ticket) {
  return events->stamps[ticket] & TIMED_PENDING;
}

// timed_events.c
bool coir_timed_open(coir_timed_events *events, int64_t now);
coir_timed_event coir_timed_describe(const coir_timed_events *events, uint32_t ticket);
// Puts the ids of pending events in order of creation.
bool coir_timed_sort_by_age(const coir_timed_events *events, uint64_t *ids, uint32_t count);
void coir_timed_cancel(coir_timed_events *events, uint32_t ticket);
// The same for the event that is firing.
void coir_timed_spend(coir_timed_events *events, uint32_t ticket);
void coir_timed_clear_ended(coir_timed_events *events);
void coir_timed_dispose(coir_timed_events *events, const coir_timed_event *event);

// timed_advance.c
// Makes sure that coir_timed_place cannot fail.
bool coir_timed_prepare_place(coir_timed_events *events, int64_t due);
void coir_timed_place(coir_timed_events *events, uint32_t ticket, int64_t due, uint64_t order);
// `present` is where the whole advance will end.
size_t coir_timed_fire_until(coir_timed_events *events, int64_t limit, int64_t present, size_t budget);
void coir_timed_release_held(coir_timed_events *events);

// timed_owners.c
// Makes sure that coir_timed_link cannot fail.
bool coir_timed_prepare_link(coir_timed_events *events);
void coir_timed_link(coir_timed_events *events, uint32_t ticket);
void coir_timed_unlink(coir_timed_events *events, const uint32_t *tickets, uint32_t count);
bool coir_timed_check_owners(const coir_timed_events *events);

static inline bool timed_peek(coir_timed_events *events, int64_t limit, coir_queue_entry *first) {
  if (events->ended.some_are_set) coir_timed_clear_ended(events);
  return coir_queue_peek(events->queue, limit, first);
}

#endif
