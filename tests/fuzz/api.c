// Reads the input as a sequence of calls on the core. Its first three bytes say which allocations fail.
#include "walk_run.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  if (size < 3) return 0;
  budget memory = {0};
  if (data[0] >= 128) budget_fail_after(&memory, data[1] + (data[0] & 3) * 256, data[2] + 1);
  walk_through(data + 3, size - 3, &memory);
  return 0;
}
