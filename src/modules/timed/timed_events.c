// Making, changing and ending timed events.
#include "base/compiler.h"
#include "timed.h"

#include "base/queue_sort.h"

static bool has_values(const coir_timed_event *event) { return event->payload || event->owner.type == COIR_OWNER_NAME; }

static void destroy(void *object) {
  coir_timed_events *events = object;
  coir_runtime *runtime = coir_runtime_of(events);
  for (uint32_t ticket = 1; ticket <= events->highest_ticket; ticket++) {
    if (!(events->stamps[ticket] & TIMED_DISPOSES)) continue;
    coir_timed_event event = coir_timed_describe(events, ticket);
    const coir_timed_kind *kind = &events->kinds[event.kind].described;
    if (kind->dispose) kind->dispose(kind->data, NULL, &event);
  }
  coir_queue_free(events->queue);
  coir_free(runtime, events->stamps, events->stamp_room * sizeof *events->stamps);
  coir_free(runtime, events->records, events->record_room * sizeof *events->records);
  coir_free(runtime, events->details, events->details_room * sizeof *events->details);
  coir_free(runtime, events->kinds, events->kind_room * sizeof *events->kinds);
  coir_free(runtime, events->index, events->index_size * sizeof *events->index);
  coir_free(runtime, events->held.tickets, events->held.room * sizeof *events->held.tickets);
}

static size_t weigh(const void *object) {
  const coir_timed_events *events = object;
  return (events->queue ? coir_queue_bytes(events->queue) : 0) + events->stamp_room * sizeof *events->stamps +
         events->record_room * sizeof *events->records + events->details_room * sizeof *events->details +
         events->kind_room * sizeof *events->kinds + events->index_size * sizeof *events->index +
         events->held.room * sizeof *events->held.tickets;
}

const coir_type coir_timed_events_type = {
    .name = "cc.TimedEvents",
    .base = &coir_object_type,
    .size = sizeof(coir_timed_events) - sizeof(coir_object),
    .flags = COIR_TYPE_SCRIPT_OWNED,
    .destroy = destroy,
    .weigh = weigh,
};

bool coir_timed_open(coir_timed_events *events, int64_t now) {
  events->queue = coir_queue_new(coir_runtime_of(events));
  if (!events->queue) return false;
  events->now = now;
  events->salt = (events->object.serial * (uint64_t)0x9E3779B97F4A7C15U) >> 32 << TIMED_TICKET_BITS;
  coir_queue_peek(events->queue, now, &(coir_queue_entry){0}); // tells it the time
  return true;
}

coir_timed_events *coir_timed_events_new(coir_runtime *runtime, int64_t now) {
  coir_timed_events *events = coir_object_new(runtime, &coir_timed_events_type);
  if (!events || coir_timed_open(events, now)) return events;
  coir_release(events);
  return NULL;
}

coir_timed_events *coir_timed_events_create(coir_runtime *runtime, int64_t now) {
  return coir_autorelease(coir_timed_events_new(runtime, now));
}

int64_t coir_timed_events_now(const coir_timed_events *events) {
  return events->driver && !events->advancing ? events->driver->now(events) : events->now;
}

size_t coir_timed_events_count(const coir_timed_events *events) { return events->count; }

// Kinds

uint32_t coir_timed_events_add_kind(coir_timed_events *events, const coir_timed_kind *kind) {
  coir_runtime *runtime = coir_runtime_of(events);
  if (!kind->handler) return coir_fail(runtime, "a kind needs a handler");
  if (events->highest_kind == COIR_MAX_TIMED_EVENTS) return coir_fail(runtime, "too many kinds");
  if (!coir_reserve(runtime, &events->kinds, &events->kind_room, events->highest_kind + 2, sizeof *events->kinds))
    return 0;
  events->kinds[++events->highest_kind] = (timed_kind){.described = *kind};
  return events->highest_kind;
}

coir_timed_kind *coir_timed_events_kind(coir_timed_events *events, uint32_t kind) {
  return kind && kind <= events->highest_kind ? &events->kinds[kind].described : NULL;
}

// Details

static bool has_details(const coir_timed_event *event) { return event->payload || event->interval; }

static bool prepare_details(coir_timed_events *events) {
  return events->spare_details || coir_reserve(coir_runtime_of(events), &events->details, &events->details_room,
                                               events->highest_details + 2, sizeof *events->details);
}

static uint32_t take_details(coir_timed_events *events, const coir_timed_event *event) {
  uint32_t *index = &events->kinds[event->kind].latest_details;
  const timed_details *latest = &events->details[*index];
  if (!*index || latest->payload != event->payload || latest->interval != event->interval) {
    *index = events->spare_details ? events->spare_details : ++events->highest_details;
    if (events->spare_details) events->spare_details = events->details[*index].kind;
    events->details[*index] = (timed_details){event->payload, event->interval, event->kind, 0};
  }
  events->details[*index].uses++;
  return *index;
}

static void drop_details(coir_timed_events *events, uint32_t index) {
  timed_details *details = &events->details[index];
  if (--details->uses) return;
  if (events->kinds[details->kind].latest_details == index) events->kinds[details->kind].latest_details = 0;
  details->kind = events->spare_details;
  events->spare_details = index;
}

// Adding

static COIR_NOINLINE bool grow_records(coir_timed_events *events) {
  coir_runtime *runtime = coir_runtime_of(events);
  uint32_t room = coir_queue_capacity(events->queue);
  if (events->highest_ticket >= COIR_MAX_TIMED_EVENTS)
    return coir_fail(runtime, "a queue holds at most %d events", COIR_MAX_TIMED_EVENTS);
  if (room > COIR_MAX_TIMED_EVENTS) room = COIR_MAX_TIMED_EVENTS + 1;
  bool grown = coir_reserve_exactly(runtime, &events->stamps, &events->stamp_room, room, sizeof *events->stamps) &&
               coir_reserve_exactly(runtime, &events->records, &events->record_room, room, sizeof *events->records);
  coir_queue_column columns[] = {{events->records, sizeof *events->records}, {events->stamps, sizeof *events->stamps}};
  coir_queue_prefetch_from(events->queue, columns);
  return grown;
}

static uint32_t take_ticket(coir_timed_events *events) {
  uint32_t ticket = coir_queue_take(events->queue);
  if (ticket <= events->highest_ticket) return ticket;
  if (ticket >= events->record_room && !grow_records(events)) {
    coir_queue_give_back(events->queue, ticket);
    return 0;
  }
  events->stamps[ticket] = 0;
  events->records[ticket] = (timed_record){0};
  return events->highest_ticket = ticket;
}

static bool check_event(coir_timed_events *events, const coir_timed_event *event) {
  coir_runtime *runtime = coir_runtime_of(events);
  if (!coir_timed_events_kind(events, event->kind)) return coir_fail(runtime, "there is no kind %u", event->kind);
  if (event->interval < 0) return coir_fail(runtime, "the interval is negative");
  if ((unsigned)event->owner.type > COIR_OWNER_NAME) return coir_fail(runtime, "the owner's type is unknown");
  return true;
}

static uint64_t add(coir_timed_events *events, const coir_timed_event *event, int64_t due) {
  if (!check_event(events, event) || !coir_timed_prepare_place(events, due) ||
      (event->owner.type && !coir_timed_prepare_link(events)) || (has_details(event) && !prepare_details(events)))
    return 0;
  uint32_t ticket = take_ticket(events);
  if (!ticket) return 0;
  timed_record *record = &events->records[ticket];
  *record = (timed_record){
      .owner = event->owner.value,
      .kind = has_details(event) ? take_details(events, event) : event->kind,
      .has_details = has_details(event),
      .owner_type = event->owner.type,
      .is_listed = record->is_listed,
  };
  events->stamps[ticket] += TIMED_GENERATION + TIMED_PENDING + (has_values(event) ? TIMED_DISPOSES : 0);
  if (event->owner.type) coir_timed_link(events, ticket);
  events->count++;
  coir_timed_place(events, ticket, due, events->made++);
  return timed_id(events, ticket);
}

uint64_t coir_timed_events_add(coir_timed_events *events, const coir_timed_event *event) {
  return add(events, event, event->due);
}

uint64_t coir_timed_events_after(coir_timed_events *events, int64_t delay, const coir_timed_event *event) {
  int64_t due;
  if (delay < 0) return coir_fail(coir_runtime_of(events), "the delay is negative");
  if (coir_add_overflows(coir_timed_events_now(events), delay, &due))
    return coir_fail(coir_runtime_of(events), "the due time overflows a 64-bit integer");
  return add(events, event, due);
}

// Pending events

static uint32_t ticket_of(const coir_timed_events *events, uint64_t id) {
  uint32_t ticket = id & TIMED_TICKET_MASK;
  if (!ticket || ticket > events->highest_ticket) return 0;
  coir_queue_prefetch(events->queue, ticket);
  coir_prefetch(&events->records[ticket].next);
  return timed_id(events, ticket) == id && timed_is_pending(events, ticket) ? ticket : 0;
}

coir_timed_event coir_timed_describe(const coir_timed_events *events, uint32_t ticket) {
  const timed_record *record = &events->records[ticket];
  timed_details details = record->has_details ? events->details[record->kind] : (timed_details){.kind = record->kind};
  return (coir_timed_event){
      .kind = details.kind,
      .owner = {record->owner, (coir_owner_type)record->owner_type},
      .payload = details.payload,
      .interval = details.interval,
      .due = coir_queue_get(events->queue, ticket).due,
      .id = timed_id(events, ticket),
  };
}

bool coir_timed_events_get(const coir_timed_events *events, uint64_t id, coir_timed_event *event) {
  uint32_t ticket = ticket_of(events, id);
  if (ticket && event) *event = coir_timed_describe(events, ticket);
  return ticket != 0;
}

bool coir_timed_events_reschedule(coir_timed_events *events, uint64_t id, int64_t due) {
  uint32_t ticket = ticket_of(events, id);
  if (!ticket) return coir_fail(coir_runtime_of(events), "the event is spent");
  if (!coir_timed_prepare_place(events, due)) return false;
  if (ticket == events->calling) events->calling_moved = true;
  coir_timed_place(events, ticket, due, coir_queue_get(events->queue, ticket).order);
  return true;
}

// The sort orders by a key's `order` alone, so afterwards its `time` is free to hold the id.
bool coir_timed_sort_by_age(const coir_timed_events *events, uint64_t *ids, uint32_t count) {
  if (count < 2) return true;
  size_t bytes = count * (sizeof(coir_queue_key) + sizeof(uint32_t));
  coir_queue_key *keys = coir_alloc(coir_runtime_of(events), bytes);
  if (!keys) return false;
  uint32_t *places = (uint32_t *)&keys[count];
  for (uint32_t i = 0; i < count; i++) {
    keys[i].order = coir_queue_get(events->queue, ids[i] & TIMED_TICKET_MASK).order;
    places[i] = i;
  }
  coir_queue_sort(keys, places, count);
  for (uint32_t i = 0; i < count; i++) keys[i].time = ids[i];
  for (uint32_t i = 0; i < count; i++) ids[i] = keys[places[i]].time;
  coir_free(coir_runtime_of(events), keys, bytes);
  return true;
}

bool coir_timed_events_list(const coir_timed_events *events, uint64_t *ids) {
  for (uint32_t ticket = 1, count = 0; count < events->count; ticket++)
    if (timed_is_pending(events, ticket)) ids[count++] = timed_id(events, ticket);
  return coir_timed_sort_by_age(events, ids, events->count);
}

// Ending

void coir_timed_dispose(coir_timed_events *events, const coir_timed_event *event) {
  const coir_timed_kind *kind = &events->kinds[event->kind].described;
  if (has_values(event) && kind->dispose) kind->dispose(kind->data, events, event);
}

void coir_timed_clear_ended(coir_timed_events *events) {
  timed_ended *ended = &events->ended;
  if (ended->some_are_set) coir_queue_unset_many(events->queue, ended->tickets, ended->count);
  coir_timed_unlink(events, ended->tickets, ended->count);
  for (uint32_t i = 0; i < ended->count; i++) {
    uint32_t ticket = ended->tickets[i];
    if (events->records[ticket].has_details) drop_details(events, events->records[ticket].kind);
    // A ticket that has run through its generations is never given back, or an old id could name a new event.
    if (events->stamps[ticket] <= UINT32_MAX - TIMED_GENERATION) coir_queue_give_back(events->queue, ticket);
  }
  ended->count = 0;
  ended->some_are_set = false;
}

static void end(coir_timed_events *events, uint32_t ticket) {
  if (ticket == events->calling) events->calling = 0; // its firing disposes of it
  events->stamps[ticket] &= ~(uint32_t)(TIMED_PENDING | TIMED_DISPOSES);
  events->ended.tickets[events->ended.count++] = ticket;
  if (events->ended.count == TIMED_BATCH) coir_timed_clear_ended(events);
  if (--events->count == 0 && events->driver) events->driver->emptied(events);
}

void coir_timed_spend(coir_timed_events *events, uint32_t ticket) {
  coir_queue_unset(events->queue, ticket);
  end(events, ticket);
}

void coir_timed_cancel(coir_timed_events *events, uint32_t ticket) {
  if ((events->stamps[ticket] & TIMED_DISPOSES) && ticket != events->calling) {
    coir_timed_event event = coir_timed_describe(events, ticket);
    coir_timed_dispose(events, &event);
  }
  events->ended.some_are_set = true;
  end(events, ticket);
}

bool coir_timed_events_cancel(coir_timed_events *events, uint64_t id) {
  uint32_t ticket = ticket_of(events, id);
  if (ticket) coir_timed_cancel(events, ticket);
  return ticket != 0;
}

void coir_timed_events_cancel_all(coir_timed_events *events) {
  for (uint32_t ticket = 1; events->count > 0; ticket++)
    if (timed_is_pending(events, ticket)) coir_timed_cancel(events, ticket);
}

bool coir_timed_events_check(coir_timed_events *events) {
  coir_timed_clear_ended(events);
  uint32_t pending = 0;
  for (uint32_t ticket = 1; ticket <= events->highest_ticket; ticket++) {
    const timed_record *record = &events->records[ticket];
    bool is_set = coir_queue_is_set(events->queue, ticket);
    if (timed_is_pending(events, ticket) ? !is_set && !record->is_listed : is_set) return false;
    pending += timed_is_pending(events, ticket);
  }
  return pending == events->count && coir_queue_check(events->queue) && coir_timed_check_owners(events);
}
