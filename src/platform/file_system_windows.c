#include "file_system.h"

#include "file_stamp.h"
#include "system_windows.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <string.h>
#include <wchar.h>

static bool is_slash(char c) { return c == '/' || c == '\\'; }

static coir_disk_status status_of(HANDLE file) {
  BY_HANDLE_FILE_INFORMATION about;
  FILE_BASIC_INFO times;
  if (GetFileType(file) != FILE_TYPE_DISK || !GetFileInformationByHandle(file, &about) ||
      !GetFileInformationByHandleEx(file, FileBasicInfo, &times, sizeof times))
    return (coir_disk_status){0};
  FILETIME now;
  GetSystemTimeAsFileTime(&now);
  uint64_t size = coir_windows_join(about.nFileSizeHigh, about.nFileSizeLow);
  uint64_t number = coir_windows_join(about.nFileIndexHigh, about.nFileIndexLow);
  int64_t changed = times.ChangeTime.QuadPart ? times.ChangeTime.QuadPart : times.LastWriteTime.QuadPart;
  const uint64_t facts[] = {about.dwVolumeSerialNumber, number, size, changed, times.LastWriteTime.QuadPart};
  double age = ((double)coir_windows_join(now.dwHighDateTime, now.dwLowDateTime) - (double)changed) / 1e7;
  return (coir_disk_status){about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? COIR_DISK_FOLDER : COIR_DISK_FILE, size,
                            coir_file_stamp(facts, ARRAYSIZE(facts), age, changed % 10000000 != 0),
                            number ^ (uint64_t)about.dwVolumeSerialNumber << 32};
}

// Windows has one error for a folder that is missing and for a file in its place.
static bool leads_through_file(const char *path) {
  wchar_t wide[WIDE_PATH_ROOM];
  if (!coir_windows_path(path, wide)) return false;
  for (wchar_t *slash; (slash = wcsrchr(wide, L'\\')) && slash > wide + 2;) {
    *slash = L'\0';
    DWORD attributes = GetFileAttributesW(wide);
    if (attributes != INVALID_FILE_ATTRIBUTES) return !(attributes & FILE_ATTRIBUTE_DIRECTORY);
  }
  return false;
}

// Windows drops a final slash, "." or ".." before it looks at the disk.
static bool names_folder(const char *path) {
  size_t length = strlen(path);
  while (length > 0 && path[length - 1] == '.') length--;
  return length == 0 || is_slash(path[length - 1]);
}

coir_disk_status coir_disk_inspect(const char *path) {
  HANDLE file = coir_windows_open(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING);
  if (!file) return (coir_disk_status){.kind = leads_through_file(path) ? COIR_DISK_PAST_FILE : COIR_DISK_NOTHING};
  coir_disk_status status = status_of(file);
  CloseHandle(file);
  return status.kind == COIR_DISK_FILE && names_folder(path) ? (coir_disk_status){.kind = COIR_DISK_PAST_FILE} : status;
}

bool coir_disk_is_absolute(const char *path) {
  return is_slash(path[0]) || ((path[0] | 0x20) >= 'a' && (path[0] | 0x20) <= 'z' && path[1] == ':');
}

// Some virtual drives cannot tell a file's final path.
bool coir_disk_real_path(const char *path, char *result, size_t size) {
  wchar_t wide[WIDE_PATH_ROOM];
  HANDLE file = coir_windows_open(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING);
  if (!file) return false;
  DWORD length = GetFinalPathNameByHandleW(file, wide, WIDE_PATH_ROOM, 0);
  CloseHandle(file);
  if (!((length > 0 && length < WIDE_PATH_ROOM) || coir_windows_path(path, wide)) ||
      !coir_windows_path_text(wide, result, size))
    return false;
  size_t end = strlen(result);
  if (end > sizeof "C:" && result[end - 1] == '/') result[end - 1] = '\0';
  return true;
}

static bool join(char result[WIDE_PATH_ROOM], const char *folder, const char *name) {
  errno = ENAMETOOLONG;
  return snprintf(result, WIDE_PATH_ROOM, "%s/%s", *folder ? folder : ".", name) < WIDE_PATH_ROOM;
}

bool coir_disk_list(const char *path, coir_disk_visitor *visit, void *context) {
  char name[WIDE_PATH_ROOM];
  wchar_t wide[WIDE_PATH_ROOM];
  WIN32_FIND_DATAW entry;
  if (!join(name, path, "*") || !coir_windows_path(name, wide)) return false;
  HANDLE folder = FindFirstFileExW(wide, FindExInfoBasic, &entry, FindExSearchNameMatch, NULL, 0);
  if (folder == INVALID_HANDLE_VALUE) return GetLastError() == ERROR_FILE_NOT_FOUND; // as in an empty drive
  bool going = true;
  do {
    if (coir_windows_path_text(entry.cFileName, name, sizeof name) && strcmp(name, ".") != 0 && strcmp(name, "..") != 0)
      going = visit(context, name, COIR_DISK_NOTHING);
  } while (going && FindNextFileW(folder, &entry));
  FindClose(folder);
  return going;
}

bool coir_disk_make_folder(const char *path) {
  wchar_t wide[WIDE_PATH_ROOM];
  return coir_windows_path(path, wide) && coir_windows_check(CreateDirectoryW(wide, NULL));
}

static bool is_true_folder(DWORD attributes) {
  return (attributes & (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_REPARSE_POINT)) == FILE_ATTRIBUTE_DIRECTORY;
}

// A link to a folder is removed as an empty folder is. What is read-only has to stop being so first.
static bool remove_entry(const char *path, bool is_folder) {
  wchar_t wide[WIDE_PATH_ROOM];
  if (!coir_windows_path(path, wide)) return false;
  DWORD attributes = GetFileAttributesW(wide);
  if (!coir_windows_check(attributes != INVALID_FILE_ATTRIBUTES)) return false;
  if (is_true_folder(attributes) != is_folder) {
    errno = is_folder ? ENOTDIR : EISDIR;
    return false;
  }
  if (attributes & FILE_ATTRIBUTE_READONLY) SetFileAttributesW(wide, attributes & ~FILE_ATTRIBUTE_READONLY);
  return coir_windows_check(attributes & FILE_ATTRIBUTE_DIRECTORY ? RemoveDirectoryW(wide) : DeleteFileW(wide));
}

static bool is_open_elsewhere(const char *path) {
  wchar_t wide[WIDE_PATH_ROOM];
  if (!coir_windows_path(path, wide)) return false;
  HANDLE file = CreateFileW(wide, DELETE, 0, NULL, OPEN_EXISTING, FILE_FLAG_OPEN_REPARSE_POINT, NULL);
  if (file == INVALID_HANDLE_VALUE) return GetLastError() == ERROR_SHARING_VIOLATION;
  CloseHandle(file);
  return false;
}

bool coir_windows_move_aside(const char *path, char aside[WIDE_PATH_ROOM]) {
  static LONG serial;
  int folder = (int)strlen(path);
  while (folder > 0 && !is_slash(path[folder - 1])) folder--;
  (void)snprintf(aside, WIDE_PATH_ROOM, "%.*s.coir-old-%lx-%lx", folder, path, GetCurrentProcessId(),
                 InterlockedIncrement(&serial));
  return coir_disk_rename(path, aside);
}

bool coir_disk_remove_file(const char *path) {
  char aside[WIDE_PATH_ROOM];
  return remove_entry(is_open_elsewhere(path) && coir_windows_move_aside(path, aside) ? aside : path, false);
}

// What cannot be removed shows when its folder cannot be either.
static bool remove_inside(void *folder, const char *name, coir_disk_kind kind) {
  (void)kind;
  char path[WIDE_PATH_ROOM];
  if (join(path, folder, name) && !remove_entry(path, false) && errno == EISDIR) {
    coir_disk_list(path, remove_inside, path);
    remove_entry(path, true);
  }
  return true;
}

// Neither "" nor the root of a drive or a share is a folder to remove.
bool coir_disk_remove_folder(const char *path) {
  char real[WIDE_PATH_ROOM], above[WIDE_PATH_ROOM];
  errno = ENOENT;
  if (!*path || !coir_disk_real_path(path, real, sizeof real) || !join(above, real, "..")) return false;
  errno = EBUSY;
  if (coir_disk_inspect(above).identity == coir_disk_inspect(real).identity) return false;
  if (remove_entry(path, true)) return true;
  return errno != ENOTDIR && coir_disk_list(path, remove_inside, (void *)path) && remove_entry(path, true);
}

bool coir_disk_rename(const char *from, const char *to) {
  wchar_t old[WIDE_PATH_ROOM], new[WIDE_PATH_ROOM];
  return coir_windows_path(from, old) && coir_windows_path(to, new) &&
         coir_windows_check(MoveFileExW(old, new, MOVEFILE_REPLACE_EXISTING));
}

FILE *coir_disk_create(const char *path) {
  wchar_t wide[WIDE_PATH_ROOM];
  return coir_windows_path(path, wide) ? _wfopen(wide, L"wb") : NULL;
}

// Windows has no stream in memory. It keeps a short-lived temporary file in its cache, and deletes it on closing.
FILE *coir_disk_stream_of(const char *bytes, size_t length, bool is_text) {
  wchar_t folder[MAX_PATH], path[MAX_PATH];
  if (!coir_windows_check(GetTempPathW(MAX_PATH, folder) && GetTempFileNameW(folder, L"coir", 0, path))) return NULL;
  HANDLE file = CreateFileW(path, GENERIC_READ | GENERIC_WRITE, 0, NULL, CREATE_ALWAYS,
                            FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE, NULL);
  if (!coir_windows_check(file != INVALID_HANDLE_VALUE)) return NULL;
  DWORD put = 0;
  bool is_whole = coir_windows_check(WriteFile(file, bytes, (DWORD)length, &put, NULL) && put == length &&
                                     SetFilePointer(file, 0, NULL, FILE_BEGIN) == 0);
  int number = is_whole ? _open_osfhandle((intptr_t)file, _O_RDONLY | (is_text ? _O_TEXT : _O_BINARY)) : -1;
  FILE *stream = number < 0 ? NULL : _fdopen(number, is_text ? "r" : "rb");
  if (!stream) number < 0 ? CloseHandle(file) : _close(number);
  return stream;
}

intptr_t coir_disk_open(const char *path, coir_disk_status *status) {
  HANDLE file = coir_windows_open(path, GENERIC_READ, OPEN_EXISTING);
  *status = file ? status_of(file) : (coir_disk_status){0};
  if (status->kind != COIR_DISK_FILE) *status = (coir_disk_status){0};
  return file ? (intptr_t)file : -1;
}

ptrdiff_t coir_disk_read(intptr_t file, uint64_t offset, void *buffer, size_t size) {
  size_t done = 0;
  for (DWORD got = 1; got && done < size; done += got) {
    OVERLAPPED place = {.Offset = (DWORD)(offset + done), .OffsetHigh = (DWORD)((offset + done) >> 32)};
    if (ReadFile((HANDLE)file, (char *)buffer + done, (DWORD)min(size - done, 1U << 30), &got, &place)) continue;
    if (!coir_windows_check(GetLastError() == ERROR_HANDLE_EOF)) return -1;
    break;
  }
  return (ptrdiff_t)done;
}

void coir_disk_close(intptr_t file) { CloseHandle((HANDLE)file); }
