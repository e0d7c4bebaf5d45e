// A million events from C: add them all, cancel half, fire the rest; against libuv's timers in the same run.
// Then the bytes that each of ten million pending events takes, when each has an owner of its own.
#define _POSIX_C_SOURCE 200809L
#include "coir/timed_events.h"
#include "random.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <uv.h>

enum { COUNT = 1000000, MANY = 10000000, HOUR = 3600000, ROUNDS = 3 };

static double cpu_ns(void) { return (double)clock() * 1e9 / CLOCKS_PER_SEC; }
static size_t victim(size_t i) { return i * 7919 % COUNT; }

static void *must(void *block) {
  if (!block) abort();
  return block;
}

static void count_event(void *data, coir_timed_events *events, const coir_timed_event *event) {
  (void)events, (void)event;
  ++*(size_t *)data;
}

static void count_timer(uv_timer_t *timer) { ++*(size_t *)timer->data; }

static uint64_t add(coir_timed_events *events, uint32_t kind, int64_t owner, uint64_t *seed) {
  coir_timed_event event = {.kind = kind, .owner = coir_integer_owner(owner)};
  return coir_timed_events_after(events, 1 + random_below(seed, HOUR), &event);
}

// Left to itself, gcc would take what only main calls for cold code, and optimize it for size.
__attribute__((noinline, hot)) static double time_coir(coir_runtime *runtime, uint32_t owned_by_each) {
  size_t fired = 0;
  uint64_t seed = 1, *ids = must(malloc(COUNT * sizeof *ids));
  double started = cpu_ns();
  coir_timed_events *events = must(coir_timed_events_new(runtime, 0));
  uint32_t kind = coir_timed_events_add_kind(events, &(coir_timed_kind){count_event, .data = &fired});
  for (uint32_t i = 0; i < COUNT; i++) ids[i] = add(events, kind, i / owned_by_each, &seed);
  for (size_t i = 0; i < COUNT / 2; i++) coir_timed_events_cancel(events, ids[victim(i)]);
  for (int64_t now = 0; now <= HOUR; now += 50) coir_timed_events_advance(events, now, COIR_NO_BUDGET, NULL);
  double each = (cpu_ns() - started) / COUNT;
  coir_release(events);
  free(ids);
  if (fired != COUNT / 2) abort();
  return each;
}

// libuv keeps real time, so its timers are due within a second; waiting costs it no CPU time.
__attribute__((noinline, hot)) static double time_libuv(void) {
  size_t fired = 0;
  uint64_t seed = 1;
  uv_timer_t *timers = must(malloc(COUNT * sizeof *timers));
  uv_loop_t loop;
  if (uv_loop_init(&loop)) abort();
  double started = cpu_ns();
  for (size_t i = 0; i < COUNT; i++) {
    uv_timer_init(&loop, &timers[i]);
    timers[i].data = &fired;
    uv_timer_start(&timers[i], count_timer, 1 + random_below(&seed, 1000), 0);
  }
  for (size_t i = 0; i < COUNT / 2; i++) uv_timer_stop(&timers[victim(i)]);
  uv_run(&loop, UV_RUN_DEFAULT);
  double each = (cpu_ns() - started) / COUNT;
  for (size_t i = 0; i < COUNT; i++) uv_close((uv_handle_t *)&timers[i], NULL);
  uv_run(&loop, UV_RUN_DEFAULT);
  uv_loop_close(&loop);
  free(timers);
  if (fired != COUNT / 2) abort();
  return each;
}

static double bytes_each(coir_runtime *runtime) {
  uint64_t seed = 1;
  size_t before = coir_runtime_bytes(runtime);
  coir_timed_events *events = must(coir_timed_events_new(runtime, 0));
  uint32_t kind = coir_timed_events_add_kind(events, &(coir_timed_kind){.handler = count_event});
  for (int64_t i = 0; i < MANY; i++)
    if (!add(events, kind, i, &seed)) abort();
  double each = (double)(coir_runtime_bytes(runtime) - before) / MANY;
  coir_release(events);
  return each;
}

static double least(double a, double b) { return a < b ? a : b; }

int main(void) {
  coir_runtime *runtime = must(coir_runtime_new(NULL));
  double shared = 1e9, alone = 1e9, libuv = 1e9;
  for (int round = 0; round < ROUNDS; round++) {
    shared = least(shared, time_coir(runtime, 10));
    alone = least(alone, time_coir(runtime, 1));
    libuv = least(libuv, time_libuv());
  }
  printf("libuv timers                 %7.1f ns/event\n", libuv);
  printf("coir, ten events an owner    %7.1f ns/event  %.1fx\n", shared, libuv / shared);
  printf("coir, one event an owner     %7.1f ns/event  %.1fx\n", alone, libuv / alone);
  printf("coir, ten million pending    %7.1f bytes/event\n", bytes_each(runtime));
  coir_runtime_free(runtime);
  return 0;
}
