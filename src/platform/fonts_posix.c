// Fontconfig is loaded rather than linked: only the machine's own copy is sure to read its settings and its caches.
#include "fonts.h"

#include "libraries.h"
#include "threads.h"

#include <fontconfig/fontconfig.h>
#include <stdio.h>
#include <stdlib.h>

#define FONTCONFIG(X)                                                                                                  \
  X(FcConfig *, FcInitLoadConfigAndFonts, (void))                                                                      \
  X(void, FcConfigDestroy, (FcConfig *))                                                                               \
  X(FcPattern *, FcPatternBuild, (FcPattern *, ...))                                                                   \
  X(void, FcPatternDestroy, (FcPattern *))                                                                             \
  X(FcBool, FcConfigSubstitute, (FcConfig *, FcPattern *, FcMatchKind))                                                \
  X(void, FcDefaultSubstitute, (FcPattern *))                                                                          \
  X(FcFontSet *, FcFontSort, (FcConfig *, FcPattern *, FcBool, FcCharSet **, FcResult *))                              \
  X(void, FcFontSetDestroy, (FcFontSet *))                                                                             \
  X(FcResult, FcPatternGetBool, (const FcPattern *, const char *, int, FcBool *))                                      \
  X(FcResult, FcPatternGetInteger, (const FcPattern *, const char *, int, int *))                                      \
  X(FcResult, FcPatternGetString, (const FcPattern *, const char *, int, FcChar8 **))                                  \
  X(FcResult, FcPatternGetCharSet, (const FcPattern *, const char *, int, FcCharSet **))                               \
  X(FcBool, FcCharSetHasChar, (const FcCharSet *, FcChar32))

typedef struct fontconfig {
  FONTCONFIG(COIR_DECLARE_CALL)
} fontconfig;

COIR_DEFINE_LOADER(fontconfig, FONTCONFIG, coir_fontconfig_library)

enum { REGULAR, BOLD, COLOR, KINDS };

static coir_process_lock lock;
static bool was_sought;
static fontconfig fc;
// Coir's own list of the installed fonts, so that a host's use of Fontconfig is left alone.
static FcConfig *installed;
// All of them, best first.
static FcFontSet *stand_ins[KINDS];

static void forget_installed(void) {
  coir_process_lock_take(&lock);
  for (int kind = 0; kind < KINDS; kind++)
    if (stand_ins[kind]) fc.FcFontSetDestroy(stand_ins[kind]);
  fc.FcConfigDestroy(installed);
  installed = NULL;
  coir_process_lock_give(&lock);
}

// The caller destroys the result, which may be NULL.
static FcFontSet *sorted(const char *family, const coir_font_wish *wish) {
  FcPattern *pattern =
      fc.FcPatternBuild(NULL, FC_FAMILY, FcTypeString, family, FC_COLOR, FcTypeBool, (FcBool)wish->color, FC_WEIGHT,
                        FcTypeInteger, wish->bold ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR, (char *)NULL);
  FcFontSet *set = NULL;
  if (pattern && fc.FcConfigSubstitute(installed, pattern, FcMatchPattern)) {
    FcResult result = FcResultMatch;
    fc.FcDefaultSubstitute(pattern);
    set = fc.FcFontSort(installed, pattern, FcFalse, NULL, &result);
  }
  if (pattern) fc.FcPatternDestroy(pattern);
  return set;
}

static bool has(const FcPattern *font, const char *property) {
  FcBool value = FcFalse;
  return fc.FcPatternGetBool(font, property, 0, &value) == FcResultMatch && value;
}

static bool serves(const FcPattern *font, const coir_font_wish *wish) {
  FcCharSet *set = NULL;
  if (fc.FcPatternGetCharSet(font, FC_CHARSET, 0, &set) != FcResultMatch) return false;
  for (uint32_t i = 0; i < wish->count; i++)
    if (!fc.FcCharSetHasChar(set, wish->characters[i]) && !wish->is_ignorable(wish->characters[i])) return false;
  return has(font, FC_COLOR) || (!wish->color && has(font, FC_OUTLINE));
}

static bool first_serving(const FcFontSet *set, const coir_font_wish *wish, char *path, size_t size, int *index) {
  for (int i = 0; set && i < set->nfont; i++) {
    FcChar8 *file = NULL;
    if (!serves(set->fonts[i], wish) || fc.FcPatternGetString(set->fonts[i], FC_FILE, 0, &file) != FcResultMatch)
      continue;
    *index = 0;
    fc.FcPatternGetInteger(set->fonts[i], FC_INDEX, 0, index);
    (void)snprintf(path, size, "%s", (const char *)file);
    return true;
  }
  return false;
}

static const FcFontSet *stand_ins_for(const coir_font_wish *wish) {
  FcFontSet **set = &stand_ins[wish->color ? COLOR : wish->bold ? BOLD : REGULAR];
  if (!*set) *set = sorted(wish->color ? "emoji" : "sans-serif", wish);
  return *set;
}

bool coir_fonts_find(const coir_font_wish *wish, char *path, size_t size, int *index) {
  coir_process_lock_take(&lock);
  if (!was_sought && load_library(&fc) && (installed = fc.FcInitLoadConfigAndFonts())) atexit(forget_installed);
  was_sought = true;
  FcFontSet *family = installed && wish->family ? sorted(wish->family, wish) : NULL;
  bool is_found = installed && first_serving(wish->family ? family : stand_ins_for(wish), wish, path, size, index);
  if (family) fc.FcFontSetDestroy(family);
  coir_process_lock_give(&lock);
  return is_found;
}
