#include "runtime.h"

struct coir_callback {
  coir_object object;
  coir_callback_fn *fn;
  void *data;
};

// Few callbacks have anything to dispose of, so only those pay for it.
typedef struct disposing_callback {
  coir_callback callback;
  void (*dispose)(void *data);
} disposing_callback;

static void dispose_of(void *object) { ((disposing_callback *)object)->dispose(((coir_callback *)object)->data); }

const coir_type coir_callback_type = {.name = "cc.Callback",
                                      .base = &coir_object_type,
                                      .size = sizeof(coir_callback) - sizeof(coir_object),
                                      .flags = COIR_TYPE_UNCOUNTED};

static const coir_type disposing_type = {.name = "cc.Callback",
                                         .base = &coir_callback_type,
                                         .size = sizeof(disposing_callback) - sizeof(coir_callback),
                                         .destroy = dispose_of};

coir_callback *coir_callback_create(coir_runtime *runtime, coir_callback_fn *fn, void *data,
                                    void (*dispose)(void *data)) {
  // With the pool's room made first, a failure never disposes of the caller's data.
  if (!coir_ids_reserve(runtime, &runtime->pool, (size_t)runtime->pool.count + 1)) return NULL;
  coir_callback *callback = coir_object_new(runtime, dispose ? &disposing_type : &coir_callback_type);
  if (!callback) return NULL;
  callback->fn = fn;
  callback->data = data;
  if (dispose) ((disposing_callback *)callback)->dispose = dispose;
  return coir_autorelease(callback);
}

uint32_t coir_callback_enter(coir_runtime *runtime) {
  runtime->callback_depth++;
  return coir_pool_push(runtime);
}

// What the callback made stays undrained, for the pool that was current when it began.
void coir_callback_leave(coir_runtime *runtime, uint32_t entered) {
  runtime->pool_floor = entered;
  runtime->callback_depth--;
}

bool coir_call_make(const coir_call *call) {
  coir_callback *callback = call->callback;
  coir_runtime *runtime = coir_runtime_of(callback);
  uint32_t entered = coir_callback_enter(runtime);
  coir_pin(callback);
  bool result = callback->fn(callback->data, call);
  coir_unpin(callback);
  coir_callback_leave(runtime, entered);
  return result;
}

uint32_t coir_callback_depth(const coir_runtime *runtime) { return runtime->callback_depth; }
bool coir_in_callback(const coir_runtime *runtime) { return runtime->callback_depth > 0; }
