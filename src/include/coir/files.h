// The file layer, through which every byte of a game is read.
//
// A *name* is what a game calls a file. It is sought in the search paths and then under the root, first as it is
// spelled and then in any case of letters, and it may have backslashes for slashes. A *full path* is the one spelling
// of a file, which is its key in the caches, and it is a name too. A zip archive stands wherever a folder can, so
// "/games/a.zip/res/hero.png" is a full path. The zip library is loaded with the first archive.
#ifndef COIR_FILES_H
#define COIR_FILES_H

#include "coir/runtime.h"

// With its final zero. A longer name finds nothing.
#define COIR_PATH_SIZE 4096

// An archive's files and folders; the bytes of all their names; the bytes of one file.
#define COIR_MAX_ARCHIVE_ENTRIES 500000
#define COIR_MAX_ARCHIVE_NAMES (64 << 20)
#define COIR_MAX_ARCHIVED_FILE (1 << 30)

// Where to look. These fail for an archive that cannot be read.

// The folder that relative names and search paths start from; "" is the working folder, as at first. If the game is
// that whole folder, its src and res are searched before it.
COIR_API bool coir_files_set_root(coir_runtime *runtime, const char *root, bool is_whole_game);
// From now on a missing file whose name begins with a slash is sought like a relative one, as on Windows.
COIR_API bool coir_files_seek_full_paths(coir_runtime *runtime);
// It ends in "/", unless it is "".
COIR_API const char *coir_files_root(const coir_runtime *runtime);

typedef enum coir_folder_list {
  COIR_SEARCH_PATHS,
  COIR_RESOLUTIONS, // subfolders, such as "hd", that are tried just before a file's own name
} coir_folder_list;

// A folder that is listed already stays where it is, unless `front` moves it.
COIR_API bool coir_files_add_folder(coir_runtime *runtime, coir_folder_list list, const char *folder, bool front);
COIR_API bool coir_files_set_folders(coir_runtime *runtime, coir_folder_list list, const char *const *folders,
                                     size_t count);
// NULL past the end.
COIR_API const char *coir_files_folder(const coir_runtime *runtime, coir_folder_list list, size_t index);

// Finding files to load. Each gives a full path, or fails and says where it looked.
//
// A name that was found costs one hash lookup from then on; one that was not is sought again each time. Any call that
// changes where to look, or that writes, forgets what was found and ends the life of the paths that these gave.

COIR_API const char *coir_file_find(coir_runtime *runtime, const char *name);
// A file that the file at the full path `from` names relative to itself, as a sheet names its image. It is sought
// beside the *name* that last found `from`, so that a patch can replace either file alone, and then beside the file.
COIR_API const char *coir_file_find_beside(coir_runtime *runtime, const char *name, const char *from);
// For a file that names others from the game's root, as a scene file does: `name` alone, or else beside `from`.
COIR_API const char *coir_file_find_or_beside(coir_runtime *runtime, const char *name, const char *from);
// For when a file has been added, by other means, that should hide one that was found.
COIR_API void coir_files_forget(coir_runtime *runtime);

// Asking about files. These always tell what is on the disk now.

enum coir_inspect_flags {
  COIR_INSPECT_FOLDER = 1,     // a folder, not a file
  COIR_INSPECT_EXACT_CASE = 2, // only in that case of letters
  COIR_INSPECT_NO_SEARCH = 4,  // a relative name starts from the working folder, and from nowhere else
  COIR_INSPECT_NO_PATH = 8,    // quicker, for a caller that will not read `path`
  COIR_INSPECT_NO_SIZE = 16,   // likewise for `size`
};

typedef struct coir_file_info {
  bool exists;
  uint64_t size;
  char path[COIR_PATH_SIZE]; // the full path
} coir_file_info;

// Succeeds for a missing file too. Fails if the way leads through an archive that cannot be read.
COIR_API bool coir_file_inspect(coir_runtime *runtime, const char *name, unsigned flags, coir_file_info *info);
// What is in the folder at a full path, in no order: names that each end in a zero byte, those of folders in a slash
// and a zero byte. The caller gives the result to free().
COIR_API char *coir_folder_names(coir_runtime *runtime, const char *path, size_t *length);
COIR_API bool coir_path_is_absolute(const char *path);

// Reading

// A whole file and a zero byte, for the caller to give to free(). A file of more than `limit` bytes is refused.
COIR_API char *coir_file_load(coir_runtime *runtime, const char *name, size_t limit, size_t *length);

// An open file needs no runtime. Any one thread at a time may read and close it, even after the runtime is freed.
typedef struct coir_file coir_file;

COIR_API coir_file *coir_file_open(coir_runtime *runtime, const char *name);
// Takes NULL too.
COIR_API void coir_file_close(coir_file *file);
// For messages. It is the full path if the file was opened by that.
COIR_API const char *coir_file_path(const coir_file *file);
COIR_API uint64_t coir_file_size(const coir_file *file);
// Gives how many bytes it read, which is less than `size` only at the end, or -1. To read part of a file in an archive
// unpacks all of it, once, so what is read has always passed its checksum.
COIR_API ptrdiff_t coir_file_read(coir_file *file, uint64_t offset, void *buffer, size_t size);
// As coir_file_load.
COIR_API char *coir_file_read_all(coir_file *file, size_t limit, size_t *length);
// Why the last read failed, without the file's name.
COIR_API const char *coir_file_problem(const coir_file *file);

// Has one function told the full path of each file that is opened from now on. It may not use the file layer.
typedef void coir_file_observer(coir_runtime *runtime, const char *path);
COIR_API bool coir_files_observe(coir_runtime *runtime, coir_file_observer *observer);

// Writing. A relative path starts from the working folder. The folders in it may be in any case, but its last part is
// taken as it is spelled, so that no other file is replaced or removed.

// The path to hand to the system for a file that is about to be written, renamed or removed.
COIR_API bool coir_file_prepare_change(coir_runtime *runtime, const char *path, char result[COIR_PATH_SIZE]);
// Makes a folder and any that lead to it, all in the case that is given. Succeeds if it is there already. A path that
// came from the system, and not from a game, keeps its backslashes.
COIR_API bool coir_folder_make(coir_runtime *runtime, const char *path, bool keeps_backslashes);
// Removes a folder and everything in it, following no link.
COIR_API bool coir_folder_remove(coir_runtime *runtime, const char *path);

#endif
