// The core alone, with no Lua: a crate slides for a second, reports, and removes itself.
//   cc core.c $(pkg-config --cflags --libs coir)
#include <coir/coir.h>

#include <stdio.h>

static bool report(void *data, const coir_call *call) {
  printf("the %s is at x = %g\n", (const char *)data, coir_node_get(call->object, COIR_X));
  return true;
}

// Whatever `create` makes is the pool's, so nothing here needs releasing, even after a failure.
static bool set_stage(coir_runtime *runtime) {
  coir_node *scene = coir_node_create_as(runtime, &coir_scene_type);
  coir_node *crate = coir_node_create(runtime);
  coir_action *steps[] = {
      coir_tween_create(runtime, &coir_move_by_type, 1, (double[]){100, 0}),
      coir_call_func_create(coir_callback_create(runtime, report, "crate", NULL)),
      coir_remove_self_create(runtime, true),
  };
  coir_action *slide = coir_sequence_create(runtime, steps, 3);
  return scene && crate && slide && coir_node_add_child(scene, crate) && coir_node_run_action(crate, slide) &&
         coir_director_replace_scene(coir_director_get(runtime), scene);
}

static bool play(coir_runtime *runtime) {
  coir_director *director = coir_director_get(runtime);
  while (!coir_director_is_idle(director))
    if (!coir_director_main_loop(director, 1.0 / 60)) return false;
  return coir_director_reset(director);
}

int main(void) {
  coir_runtime *runtime = coir_runtime_new(NULL);
  if (!runtime) return 1;
  bool played = set_stage(runtime) && play(runtime);
  if (played)
    printf("%zu nodes are left\n", coir_object_count(runtime, &coir_node_type));
  else
    fprintf(stderr, "%s\n", coir_runtime_error(runtime));
  coir_runtime_free(runtime);
  return !played;
}
