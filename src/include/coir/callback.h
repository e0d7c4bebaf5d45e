// A callback is an object, so that it is owned, shared between clones and freed like any other.
#ifndef COIR_CALLBACK_H
#define COIR_CALLBACK_H

#include "coir/object.h"

typedef struct coir_callback coir_callback;

// What a callback is told. Each call that takes a callback says which fields it fills.
typedef struct coir_call {
  coir_callback *callback;
  void *object;
  double number;
  int code;
} coir_call;

// The result matters only where the call that took the callback says so.
typedef bool coir_callback_fn(void *data, const coir_call *call);

COIR_API const coir_type coir_callback_type;

// `dispose`, if not NULL, gets `data` when the callback is freed.
COIR_API coir_callback *coir_callback_create(coir_runtime *runtime, coir_callback_fn *fn, void *data,
                                             void (*dispose)(void *data));
// The callback may do anything, so pin whatever is needed afterwards. It may let go of itself.
COIR_API bool coir_call_make(const coir_call *call);
static inline bool coir_callback_invoke(coir_callback *callback, coir_call call) {
  call.callback = callback;
  return coir_call_make(&call);
}
COIR_API bool coir_in_callback(const coir_runtime *runtime);

// For code that runs users' functions by other means: between these two calls the runtime is inside a callback.
COIR_API uint32_t coir_callback_enter(coir_runtime *runtime);
COIR_API void coir_callback_leave(coir_runtime *runtime, uint32_t entered);

#endif
