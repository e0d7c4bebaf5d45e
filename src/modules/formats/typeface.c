// Loading a typeface, and choosing the face for each cluster.
#include "typeface.h"

#include <math.h>
#include <string.h>

// How much thicker bold text is, in points, as in cocos2d-x.
#define BOLDNESS 0.9

static const coir_type typeface_type;
media_typeface *media_typeface_of(coir_font *font) { return coir_object_data(font, &typeface_type); }

// Faces

static bool add_face(coir_font *font, const char *path, int index, bool is_installed) {
  media_typeface *self = media_typeface_of(font);
  media_face *face = media_face_open(coir_runtime_of(font), path, index, is_installed);
  if (!face) return false;
  coir_hold(font, self->faces[self->face_count++] = face);
  coir_release(face);
  return true;
}

// A font that has "é" can show "e" with an accent after it.
static bool covers(const media_face *face, const uint32_t *cluster, uint32_t count) {
  hb_codepoint_t base = cluster[0], composed = 0;
  for (uint32_t i = 1; i < count; i++) {
    if (hb_unicode_compose(hb_unicode_funcs_get_default(), base, cluster[i], &composed) &&
        FT_Get_Char_Index(face->ft, composed)) {
      base = composed;
    } else if (!media_is_ignorable(cluster[i]) && !FT_Get_Char_Index(face->ft, cluster[i])) {
      return false;
    }
  }
  return FT_Get_Char_Index(face->ft, base) || media_is_ignorable(base);
}

// A cluster's first character, with as many of the rest as Unicode has one character for, as it has for Korean.
static uint32_t composed_base(const uint32_t *cluster, uint32_t count) {
  hb_codepoint_t base = cluster[0], composed = 0;
  for (uint32_t i = 1; i < count && hb_unicode_compose(hb_unicode_funcs_get_default(), base, cluster[i], &composed);
       i++)
    base = composed;
  return base;
}

enum { NO_FACE = -2 };

// An installed font that cannot be opened is passed over, in favour of the first face.
static int place_of(coir_font *font, const media_installed *found) {
  media_typeface *self = media_typeface_of(font);
  for (int i = 0; i < self->face_count; i++)
    if (self->faces[i]->index == found->index && strcmp(self->faces[i]->path, found->path) == 0) return i;
  if (self->face_count == TYPEFACE_MAX_FACES) return 0;
  if (add_face(font, found->path, found->index, true)) return self->face_count - 1;
  return strstr(coir_runtime_error(coir_runtime_of(font)), found->path) ? 0 : -1;
}

// The place of an installed font that has the characters, or NO_FACE.
static int place_for(coir_font *font, media_fallback kind, const uint32_t *characters, uint32_t count) {
  media_installed found;
  if (!media_find_covering(kind, characters, count, &found)) return NO_FACE;
  int place = place_of(font, &found);
  bool serves = place < 0 || !found.is_last_resort || covers(media_typeface_of(font)->faces[place], characters, count);
  return serves ? place : NO_FACE;
}

// A game's own font keeps the single emoji that it has. When no font has a cluster, the first draws its box for it.
int media_typeface_face_for(coir_font *font, const uint32_t *cluster, uint32_t count) {
  const media_typeface *self = media_typeface_of(font);
  const media_face *own = self->faces[0];
  media_fallback kind = self->style.bold ? MEDIA_BOLD : MEDIA_REGULAR;
  bool is_own = covers(own, cluster, count);
  if (is_own && (FT_HAS_COLOR(own->ft) || (count == 1 && !self->style.is_installed))) return 0;
  int place = media_is_emoji(cluster, count) ? place_for(font, MEDIA_EMOJI, cluster, count) : NO_FACE;
  if (place == NO_FACE && !is_own) place = place_for(font, kind, cluster, count);
  if (place == NO_FACE && !is_own && count > 1) {
    uint32_t base = composed_base(cluster, count);
    if (!covers(own, &base, 1)) place = place_for(font, kind, &base, 1);
  }
  return place == NO_FACE ? 0 : place;
}

double media_typeface_thickening(const media_typeface *self, const media_face *face) {
  bool is_chosen_bold = !face->bytes && (face->ft->style_flags & FT_STYLE_FLAG_BOLD);
  return self->style.bold && !is_chosen_bold ? BOLDNESS * self->style.scale : 0;
}

// The font

static int kerning(coir_font *font, uint32_t left, uint32_t right) {
  const media_typeface *self = media_typeface_of(font);
  media_face *face = self->faces[0];
  if (!face || !FT_HAS_KERNING(face->ft) || !media_face_set_size(face, self->style.size)) return 0;
  FT_UInt first = FT_Get_Char_Index(face->ft, left), second = FT_Get_Char_Index(face->ft, right);
  FT_Vector amount = {0};
  if (first && second) FT_Get_Kerning(face->ft, first, second, FT_KERNING_DEFAULT, &amount);
  return (int)(amount.x / 64);
}

static void visit_typeface(void *object, coir_visitor *visitor, void *context) {
  const media_typeface *self = media_typeface_of(object);
  for (int i = 0; i < self->face_count; i++) coir_visit(visitor, context, self->faces[i], "face");
}

static void destroy_typeface(void *object) {
  coir_string_free(coir_runtime_of(object), media_typeface_of(object)->name);
}

static coir_font *resized(coir_font *font, double size);
static const coir_font_behaviour behaviour = {media_typeface_add_glyph, kerning, media_typeface_shape, resized};

static const coir_type typeface_type = {.name = "cc.Typeface",
                                        .base = &coir_font_type,
                                        .size = sizeof(media_typeface),
                                        .behaviour = &behaviour,
                                        .visit = visit_typeface,
                                        .destroy = destroy_typeface};

// As in cocos2d-x, an outline lowers the text by its width, and adds nothing to a line's height.
static bool measure(coir_font *font) {
  const media_typeface *self = media_typeface_of(font);
  media_face *face = self->faces[0];
  double ascent = ceil(self->style.size * 0.9), descent = ceil(self->style.size * 0.25);
  if (face && !media_face_set_size(face, self->style.size))
    return coir_fail(coir_runtime_of(font), "%s: it cannot be drawn at %g pixels", face->path, self->style.size);
  if (face) {
    ascent = ceil((double)face->ft->size->metrics.ascender * face->zoom / 64);
    descent = ceil((double)-face->ft->size->metrics.descender * face->zoom / 64);
  }
  *coir_font_metrics_of(font) = (coir_font_metrics){.line_height = ascent + descent,
                                                    .baseline = ascent + round(self->style.outline),
                                                    .size = self->style.size,
                                                    .scale = self->style.scale};
  return true;
}

static bool open_first_face(coir_font *font) {
  const media_typeface *self = media_typeface_of(font);
  media_installed found;
  if (!self->style.is_installed) return add_face(font, self->name, 0, false);
  return !media_find_family(self->name, self->style.bold, &found) || add_face(font, found.path, found.index, true);
}

// Every new label comes this way, and snprintf would be most of its cost.
static void write_key(char key[COIR_PATH_SIZE], const char *name, const media_style *style) {
  uint32_t numbers[] = {(uint32_t)(style->size * 64), (uint32_t)(style->outline * 64),
                        (uint32_t)coir_clamp(style->scale * 1024, 0, 1e9),
                        (uint32_t)(style->bold | style->glow << 1 | style->is_installed << 2)};
  char *end = key;
  for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++, *end++ = ' ')
    for (uint32_t rest = numbers[i]; rest; rest /= 32) *end++ = (char)('@' + rest % 32);
  size_t length = strlen(name), room = (size_t)(key + COIR_PATH_SIZE - 1 - end);
  if (length > room) length = room;
  memcpy(end, name, length);
  end[length] = '\0';
}

static coir_font *load(coir_runtime *runtime, const char *name, media_style style) {
  char key[COIR_PATH_SIZE];
  write_key(key, name, &style);
  coir_font *font = coir_font_cache_get(runtime, key);
  if (font || !coir_text_library_install(runtime) || !(font = coir_font_new_as(runtime, &typeface_type))) return font;
  media_typeface *self = media_typeface_of(font);
  self->style = style;
  self->name = coir_string_copy(runtime, name);
  bool done = self->name && open_first_face(font) && measure(font) && coir_font_cache_add(font, key);
  coir_release(font);
  return done ? font : NULL;
}

static coir_font *resized(coir_font *font, double size) {
  const media_typeface *self = media_typeface_of(font);
  media_style style = self->style;
  style.size = fmax(size, 1);
  return load(coir_runtime_of(font), self->name, style);
}

coir_font *coir_typeface_load(coir_runtime *runtime, const coir_typeface *wish) {
  double scale = coir_content_scale(runtime), size = wish->size * scale, outline = wish->outline * scale;
  if (!(size > 0 && size <= COIR_MAX_FONT_SIZE && outline >= 0 && outline <= COIR_MAX_FONT_SIZE / 8.0)) {
    coir_fail(runtime, "a font's size must be above 0 and at most %d, and its outline at most %d", COIR_MAX_FONT_SIZE,
              COIR_MAX_FONT_SIZE / 8);
    return NULL;
  }
  media_style style = {size > 1 ? size : 1, outline, scale, wish->bold, wish->glow && outline == 0, !wish->path};
  return load(runtime, wish->path ? wish->path : wish->family, style);
}

bool coir_text_library_install(coir_runtime *runtime) {
  static const coir_text_library library = {coir_typeface_load, coir_bitmap_font_load, media_find_clusters,
                                            media_find_breaks};
  return coir_text_library_set(runtime, &library);
}
