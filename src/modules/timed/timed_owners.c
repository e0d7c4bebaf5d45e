// The owner index: a hash table from an owner and a kind to the oldest event of their ring.
//
// A slot holds a ticket and, above it, how far the slot is from its key's home. So probing and closing gaps seldom
// touch a record, which would be a cache miss.
#include "base/compiler.h"
#include "timed.h"

enum { FAR = 31, FIRST_SIZE = 8, LOOK_AHEAD = 16 };

static coir_owner owner_of(const timed_record *record) {
  return (coir_owner){record->owner, (coir_owner_type)record->owner_type};
}

static uint32_t home_of(const coir_timed_events *events, coir_owner owner, uint32_t kind) {
  uint64_t hash = ((uint64_t)owner.value + ((uint64_t)(kind * 4 + owner.type) << 34)) * 0x9E3779B97F4A7C15U;
  return (uint32_t)(((hash ^ hash >> 32) * 0xBF58476D1CE4E5B9U >> 32) * events->index_size >> 32);
}

static inline uint32_t home_of_ticket(const coir_timed_events *events, uint32_t ticket) {
  const timed_record *record = &events->records[ticket];
  return home_of(events, owner_of(record), timed_kind_of(events, record));
}

static uint32_t step(const coir_timed_events *events, uint32_t at) { return (at + 1) & (events->index_size - 1); }

static uint32_t slot_of(uint32_t ticket, uint32_t distance) {
  return (distance < FAR ? distance : FAR) << TIMED_TICKET_BITS | ticket;
}

static uint32_t distance_at(const coir_timed_events *events, uint32_t at) {
  uint32_t slot = events->index[at], distance = slot >> TIMED_TICKET_BITS;
  return distance < FAR ? distance : (at - home_of_ticket(events, slot & TIMED_TICKET_MASK)) & (events->index_size - 1);
}

// The key's slot; or the vacant one where it belongs, with `distance` set for it.
static inline uint32_t *probe(const coir_timed_events *events, coir_owner owner, uint32_t kind, uint32_t *distance) {
  uint32_t at = home_of(events, owner, kind);
  for (*distance = 0; events->index[at]; at = step(events, at), ++*distance) {
    uint32_t ticket = events->index[at] & TIMED_TICKET_MASK;
    if (events->index[at] != slot_of(ticket, *distance)) continue;
    const timed_record *record = &events->records[ticket];
    if (record->owner == owner.value && record->owner_type == owner.type && timed_kind_of(events, record) == kind)
      break;
  }
  return &events->index[at];
}

static uint32_t oldest(const coir_timed_events *events, coir_owner owner, uint32_t kind) {
  uint32_t distance;
  if (kind > events->highest_kind || !events->kinds[kind].rings) return 0;
  return *probe(events, owner, kind, &distance) & TIMED_TICKET_MASK;
}

static void vacate(coir_timed_events *events, uint32_t gap) {
  for (uint32_t at = step(events, gap), back = 1; events->index[at]; at = step(events, at), back++) {
    uint32_t distance = distance_at(events, at);
    if (distance < back) continue;
    events->index[gap] = slot_of(events->index[at] & TIMED_TICKET_MASK, distance - back);
    gap = at;
    back = 0;
  }
  events->index[gap] = 0;
}

static void reinsert(coir_timed_events *events, uint32_t ticket) {
  uint32_t at = home_of_ticket(events, ticket), distance = 0;
  for (; events->index[at]; at = step(events, at)) distance++;
  events->index[at] = slot_of(ticket, distance);
}

static COIR_NOINLINE bool grow_index(coir_timed_events *events) {
  uint32_t old_size = events->index_size, size = old_size ? old_size * 2 : FIRST_SIZE, *old = events->index;
  uint32_t *index = coir_alloc(coir_runtime_of(events), size * sizeof *index);
  if (!index) return false;
  events->index = index;
  events->index_size = size;
  for (uint32_t i = 0; i < old_size; i++) {
    coir_prefetch(&events->records[old[(i + LOOK_AHEAD) & (old_size - 1)] & TIMED_TICKET_MASK]);
    if (old[i]) reinsert(events, old[i] & TIMED_TICKET_MASK);
  }
  coir_free(coir_runtime_of(events), old, old_size * sizeof *old);
  return true;
}

static void link_one(coir_timed_events *events, uint32_t ticket) {
  timed_record *records = events->records, *record = &records[ticket];
  uint32_t kind = timed_kind_of(events, record);
  uint32_t distance, *slot = probe(events, owner_of(record), kind, &distance);
  if (*slot) {
    record->next = *slot & TIMED_TICKET_MASK;
    record->previous = records[record->next].previous;
    records[record->previous].next = records[record->next].previous = ticket;
    return;
  }
  *slot = slot_of(ticket, distance);
  record->next = record->previous = ticket;
  record->is_oldest = true;
  events->rings++;
  events->kinds[kind].rings++;
}

static void link_batch(coir_timed_events *events) {
  timed_unlinked *batch = &events->unlinked;
  for (uint32_t i = 0; i < batch->count; i++)
    coir_prefetch(&events->records[events->index[batch->homes[i]] & TIMED_TICKET_MASK]);
  for (uint32_t i = 0; i < batch->count; i++) link_one(events, batch->tickets[i]);
  batch->count = 0;
}

static bool has_room(const coir_timed_events *events) {
  return events->rings + events->unlinked.count < events->index_size / 8 * 5;
}

bool coir_timed_prepare_link(coir_timed_events *events) {
  if (events->unlinked.count < TIMED_BATCH && has_room(events)) return true;
  link_batch(events);
  return has_room(events) || grow_index(events);
}

void coir_timed_link(coir_timed_events *events, uint32_t ticket) {
  timed_unlinked *batch = &events->unlinked;
  batch->tickets[batch->count] = ticket;
  coir_prefetch(&events->index[batch->homes[batch->count++] = home_of_ticket(events, ticket)]);
}

static void unlink_one(coir_timed_events *events, uint32_t ticket) {
  timed_record *records = events->records, *record = &records[ticket];
  records[record->previous].next = record->next;
  records[record->next].previous = record->previous;
  if (!record->is_oldest) return;
  uint32_t at = home_of_ticket(events, ticket);
  while ((events->index[at] & TIMED_TICKET_MASK) != ticket) at = step(events, at);
  if (record->next != ticket) {
    events->index[at] ^= ticket ^ record->next;
    records[record->next].is_oldest = true;
    return;
  }
  vacate(events, at);
  events->rings--;
  events->kinds[timed_kind_of(events, record)].rings--;
}

void coir_timed_unlink(coir_timed_events *events, const uint32_t *tickets, uint32_t count) {
  link_batch(events);
  for (uint32_t i = 0; i < count; i++) {
    const timed_record *record = &events->records[tickets[i]];
    coir_prefetch(&events->records[record->previous].next);
    coir_prefetch(&events->records[record->next].previous);
    if (record->is_oldest) coir_prefetch(&events->index[home_of_ticket(events, tickets[i])]);
  }
  for (uint32_t i = 0; i < count; i++)
    if (events->records[tickets[i]].owner_type) unlink_one(events, tickets[i]);
}

static void update_rings(coir_timed_events *events) {
  if (events->ended.count || events->unlinked.count) coir_timed_clear_ended(events);
}

static uint64_t order_of(const coir_timed_events *events, uint32_t ticket) {
  return coir_queue_get(events->queue, ticket).order;
}

uint64_t coir_timed_events_find(coir_timed_events *events, coir_owner owner, uint32_t kind) {
  update_rings(events);
  uint32_t found = kind ? oldest(events, owner, kind) : 0;
  for (uint32_t each = 1; !kind && each <= events->highest_kind; each++) {
    uint32_t ticket = oldest(events, owner, each);
    if (ticket && (!found || order_of(events, ticket) < order_of(events, found))) found = ticket;
  }
  return found ? timed_id(events, found) : 0;
}

// Counts the owner's events and, unless `ids` is NULL, writes their ids, one kind after another.
static uint32_t gather(coir_timed_events *events, coir_owner owner, uint32_t kind, uint64_t *ids) {
  update_rings(events);
  uint32_t count = 0;
  for (uint32_t each = kind ? kind : 1; each <= events->highest_kind && (!kind || each == kind); each++) {
    uint32_t first = oldest(events, owner, each);
    for (uint32_t ticket = first; ticket; count++) {
      if (ids) ids[count] = timed_id(events, ticket);
      ticket = events->records[ticket].next == first ? 0 : events->records[ticket].next;
    }
  }
  return count;
}

size_t coir_timed_events_count_owner(coir_timed_events *events, coir_owner owner, uint32_t kind) {
  return gather(events, owner, kind, NULL);
}

bool coir_timed_events_find_all(coir_timed_events *events, coir_owner owner, uint32_t kind, uint64_t *ids) {
  uint32_t count = gather(events, owner, kind, ids);
  return kind || coir_timed_sort_by_age(events, ids, count);
}

// Newest first, so that the index changes only once.
static size_t cancel_ring(coir_timed_events *events, uint32_t first) {
  size_t count = 0;
  for (uint32_t ticket = 0, previous = first ? events->records[first].previous : 0; ticket != first; count++) {
    ticket = previous;
    previous = events->records[ticket].previous;
    coir_timed_cancel(events, ticket);
  }
  return count;
}

size_t coir_timed_events_cancel_owner(coir_timed_events *events, coir_owner owner, uint32_t kind) {
  update_rings(events);
  size_t count = kind ? cancel_ring(events, oldest(events, owner, kind)) : 0;
  for (uint32_t each = 1; !kind && each <= events->highest_kind; each++)
    count += cancel_ring(events, oldest(events, owner, each));
  return count;
}

bool coir_timed_check_owners(const coir_timed_events *events) {
  uint32_t rings = 0;
  for (uint32_t ticket = 1; ticket <= events->highest_ticket; ticket++) {
    const timed_record *record = &events->records[ticket];
    if (!timed_is_pending(events, ticket) || !record->owner_type) continue;
    const timed_record *next = &events->records[record->next];
    if (!timed_is_pending(events, record->next) || next->previous != ticket || next->owner != record->owner)
      return false;
    if (!next->is_oldest && order_of(events, record->next) <= order_of(events, ticket)) return false;
    if (record->is_oldest != (oldest(events, owner_of(record), timed_kind_of(events, record)) == ticket)) return false;
    rings += record->is_oldest;
  }
  return rings == events->rings;
}
