// The file layer from C: on other threads and processes, after its runtime, and when memory runs out.
#include "budget.h"
#include "check.h"
#include "coir/files.h"

#include <pthread.h>
#include <sys/wait.h>
#include <unistd.h>

#define ARCHIVE "tests/fuzz/corpus/archive/game.zip"
#define THREADS 4

// The file is "0123456789" a thousand times. Gives NULL if it reads as that.
static void *read_digits(void *file) {
  char part[8] = "";
  bool right = coir_file_read(file, 9997, part, sizeof part) == 3 && strcmp(part, "789") == 0 &&
               coir_file_read(file, 20000, part, sizeof part) == 0;
  for (int i = 0; right && i < 20; i++) {
    size_t length = 0;
    char *bytes = coir_file_read_all(file, 10000, &length);
    right = bytes && length == 10000 && strspn(bytes, "0123456789") == length;
    free(bytes);
  }
  coir_file_close(file);
  return right ? NULL : "wrong";
}

TEST(open_files_outlive_their_runtime_on_any_thread) {
  coir_runtime *runtime = coir_runtime_new(NULL);
  CHECK(coir_files_set_root(runtime, ARCHIVE, true));
  pthread_t threads[THREADS];
  for (int i = 0; i < THREADS; i++) {
    coir_file *file = coir_file_open(runtime, "ui/digits.txt");
    CHECK(file && pthread_create(&threads[i], NULL, read_digits, file) == 0);
  }
  coir_runtime_free(runtime);
  for (int i = 0; i < THREADS; i++) {
    void *result = NULL;
    CHECK(pthread_join(threads[i], &result) == 0 && !result);
  }
}

TEST(a_file_past_the_limit_is_refused) {
  coir_runtime *runtime = coir_runtime_new(NULL);
  static const char *const NAMES[] = {ARCHIVE, ARCHIVE "/res/UI/digits.txt", "/proc/self/maps"};
  for (size_t i = 0, length = 0; i < sizeof NAMES / sizeof *NAMES; i++) {
    CHECK(!coir_file_load(runtime, NAMES[i], 100, &length));
    CHECK_CONTAINS(coir_runtime_error(runtime), "larger than the limit for its kind, 100 bytes");
  }
  coir_runtime_free(runtime);
}

static bool search(coir_runtime *runtime) {
  static const char *const PATHS[] = {"lost", "Fuzz/Corpus/archive/game.zip/res"};
  const char *path = NULL;
  if (!coir_files_set_root(runtime, "tests", false) || !coir_files_set_folders(runtime, COIR_SEARCH_PATHS, PATHS, 2) ||
      !coir_files_add_folder(runtime, COIR_RESOLUTIONS, "hd", true) ||
      !(path = coir_file_find(runtime, "ui/digits.txt")) ||
      !(path = coir_file_find_beside(runtime, "../été.txt", path)))
    return false;
  CHECK_CONTAINS(path, ARCHIVE "/res/Été.txt");
  return true;
}

TEST(any_allocation_may_fail) {
  for (long allowed = 0;; allowed++) {
    budget memory = {0};
    coir_runtime *runtime = coir_runtime_new(&(coir_config){.allocator = {budget_resize, &memory}});
    budget_fail_after(&memory, allowed, 1);
    bool done = search(runtime), refused = budget_relent(&memory);
    if (!done) CHECK_CONTAINS(coir_runtime_error(runtime), "memory");
    CHECK(search(runtime));
    coir_runtime_free(runtime);
    CHECK_EQ(memory.bytes, 0);
    if (!refused) break;
  }
}

static bool is_there(coir_runtime *runtime, const char *name) {
  coir_file_info info;
  return coir_file_inspect(runtime, name, COIR_INSPECT_NO_SIZE, &info) && info.exists;
}

// The child learns of the change first, and must not take the news away from its parent.
TEST(a_forked_process_and_its_parent_both_see_a_change) {
  char name[64];
  (void)snprintf(name, sizeof name, "/tmp/coir-forked-%d", (int)getpid());
  coir_runtime *runtime = coir_runtime_new(NULL);
  FILE *file = fopen(name, "w");
  CHECK(file && fclose(file) == 0);
  for (int i = 0; i < 2000; i++) CHECK(is_there(runtime, name));
  pid_t child = fork();
  if (child == 0) _exit(remove(name) != 0 || is_there(runtime, name));
  int status = 1;
  CHECK(waitpid(child, &status, 0) == child && status == 0);
  CHECK(!is_there(runtime, name));
  coir_runtime_free(runtime);
}

TEST(an_answer_may_find_no_memory) {
  for (long allowed = 0;; allowed++) {
    budget memory = {0};
    coir_runtime *runtime = coir_runtime_new(&(coir_config){.allocator = {budget_resize, &memory}});
    CHECK(is_there(runtime, ARCHIVE));
    budget_fail_after(&memory, allowed, 1);
    for (int i = 0; i < 1100; i++) CHECK(is_there(runtime, ARCHIVE));
    bool refused = budget_relent(&memory);
    coir_runtime_free(runtime);
    CHECK_EQ(memory.bytes, 0);
    if (!refused) break;
  }
}
