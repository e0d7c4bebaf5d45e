#include "coir/collections.h"

#include <string.h>

struct coir_array {
  coir_object object;
  void **items;
  uint32_t count, capacity;
};

static void visit(void *object, coir_visitor *visitor, void *context) {
  coir_array *array = object;
  for (uint32_t i = 0; i < array->count; i++) visitor(context, array->items[i], "item");
}

static size_t weigh(const void *array) { return ((const coir_array *)array)->capacity * sizeof(void *); }

static void destroy(void *array) { coir_free(coir_runtime_of(array), ((coir_array *)array)->items, weigh(array)); }

const coir_type coir_array_type = {.name = "cc.Array",
                                   .base = &coir_object_type,
                                   .size = sizeof(coir_array) - sizeof(coir_object),
                                   .visit = visit,
                                   .destroy = destroy,
                                   .weigh = weigh};

coir_array *coir_array_new(coir_runtime *runtime) { return coir_object_new(runtime, &coir_array_type); }

coir_array *coir_array_create(coir_runtime *runtime) { return coir_autorelease(coir_array_new(runtime)); }

size_t coir_array_count(const coir_array *array) { return array->count; }

void *coir_array_get(const coir_array *array, size_t index) {
  return index < array->count ? array->items[index] : NULL;
}

static bool check_index(coir_array *array, size_t index, size_t limit) {
  return index < limit ||
         coir_fail(coir_runtime_of(array), "index %zu is past the end of an array of %u", index, array->count);
}

static bool check_item(coir_array *array, const void *object) {
  return (object && object != array) || coir_fail(coir_runtime_of(array), "an array cannot hold NULL or itself");
}

bool coir_array_set(coir_array *array, size_t index, void *object) {
  if (!check_index(array, index, array->count) || !check_item(array, object)) return false;
  coir_assign(array, &array->items[index], object);
  return true;
}

bool coir_array_insert(coir_array *array, size_t index, void *object) {
  size_t count = (size_t)array->count + 1;
  if (!check_index(array, index, count) || !check_item(array, object)) return false;
  if (!coir_reserve(coir_runtime_of(array), &array->items, &array->capacity, count, sizeof(void *))) return false;
  memmove(&array->items[index + 1], &array->items[index], (array->count++ - index) * sizeof(void *));
  array->items[index] = object;
  coir_hold(array, object);
  return true;
}

bool coir_array_push(coir_array *array, void *object) { return coir_array_insert(array, array->count, object); }

bool coir_array_remove(coir_array *array, size_t index) {
  if (!check_index(array, index, array->count)) return false;
  void *object = array->items[index];
  memmove(&array->items[index], &array->items[index + 1], (--array->count - index) * sizeof(void *));
  coir_drop(array, object);
  return true;
}

void coir_array_clear(coir_array *array) {
  while (array->count) coir_drop(array, array->items[--array->count]);
}
