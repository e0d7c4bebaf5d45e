// An interrupt escalates. At first it is only a flag, which the frame loop reads. A script that is still running a tick
// later gets a hook that raises at every instruction, so no pcall can hold it. One that is stuck in C ends the process.
#define _XOPEN_SOURCE 700
#include "program.h"

#include <signal.h>
#include <sys/time.h>
#include <unistd.h>

enum { TICK_MICROSECONDS = 200000, TICKS_BEFORE_EXIT = 10 };

static lua_State *volatile running; // a hook belongs to one coroutine
static volatile sig_atomic_t received, ticks;

static void raise_interrupt(lua_State *L, lua_Debug *where) {
  (void)where;
  if (!ticks) {
    lua_sethook(L, NULL, 0, 0);
    return;
  }
  lua_pushliteral(L, "interrupted");
  lua_error(L);
}

static void stop_script(void) {
  if (running) lua_sethook(running, raise_interrupt, LUA_MASKCOUNT, 1);
}

static void set_timer(int microseconds) {
  struct timeval period = {.tv_usec = microseconds};
  setitimer(ITIMER_REAL, &(struct itimerval){period, period}, NULL);
}

static void handle(int number, void (*handler)(int)) {
  sigaction(number, &(struct sigaction){.sa_handler = handler}, NULL);
}

static void on_tick(int number) {
  (void)number;
  if (++ticks > TICKS_BEFORE_EXIT) _exit(128 + received);
  stop_script();
}

static void on_interrupt(int number) {
  received = number;
  handle(SIGALRM, on_tick);
  set_timer(TICK_MICROSECONDS);
}

// The linker sends every call of lua_resume here (--wrap), which is the only way to learn which coroutine is running.
// NOLINTBEGIN(bugprone-reserved-identifier)
int __real_lua_resume(lua_State *L, lua_State *from, int argument_count, int *result_count);

__attribute__((used)) int __wrap_lua_resume(lua_State *L, lua_State *from, int argument_count, int *result_count) {
  lua_State *resumer = running;
  running = L;
  int status = __real_lua_resume(L, from, argument_count, result_count);
  running = resumer;
  if (ticks) stop_script();
  return status;
}
// NOLINTEND(bugprone-reserved-identifier)

void program_catch_interrupts(lua_State *L) {
  running = L;
  handle(SIGINT, on_interrupt);
  handle(SIGTERM, on_interrupt);
}

void program_acknowledge_interrupt(void) {
  if (!received) return;
  set_timer(0);
  ticks = 0;
}

int program_interrupted(void) { return received; }
