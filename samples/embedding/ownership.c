// The ownership rules from C, with their counts.
//   cc ownership.c $(pkg-config --cflags --libs coir)
#include <coir/coir.h>

#include <stdio.h>

static void show(const char *step, const coir_node *node) {
  printf("%-40s count %u\n", step, coir_reference_count(node));
}

static bool demonstrate(coir_runtime *runtime, coir_node *parent) {
  coir_node *child = coir_node_new(runtime);
  if (!child) return false;
  coir_weak weak = coir_weak_to(child);
  show("new: the caller has it", child);
  if (!coir_node_add_child(parent, child)) return false;
  show("add_child: so has its parent", child);
  coir_release(child);
  show("release: only its parent has it", child);
  coir_node_remove_child(parent, child, true);
  printf("%-40s %s\n", "remove_child: nobody has it", coir_weak_get(runtime, weak) ? "still there" : "freed");

  child = coir_node_create(runtime);
  if (!child) return false;
  show("create: the pool has it", child);
  coir_pool_drain(runtime);
  printf("after the drain, %zu node is left\n", coir_object_count(runtime, &coir_node_type));
  return true;
}

int main(void) {
  coir_runtime *runtime = coir_runtime_new(NULL);
  if (!runtime) return 1;
  coir_node *parent = coir_node_new(runtime);
  bool shown = parent && demonstrate(runtime, parent);
  if (!shown) fprintf(stderr, "%s\n", coir_runtime_error(runtime));
  coir_release(parent);
  coir_runtime_free(runtime);
  return !shown;
}
