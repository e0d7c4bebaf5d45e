// Reading UTF-8 into letters, and measuring them.
#include "text.h"

#define REPLACEMENT 0xFFFD
#define SPACES_IN_A_TAB 4

static inline uint32_t decode(const unsigned char **cursor) {
  static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
  uint32_t character = *(*cursor)++;
  if (character < 0x80) return character;
  int more = character >= 0xF8 ? 0 : character >= 0xF0 ? 3 : character >= 0xE0 ? 2 : character >= 0xC0;
  if (!more) return REPLACEMENT;
  character &= 0x3FU >> more;
  for (int i = 0; i < more; i++) {
    if ((**cursor & 0xC0) != 0x80) return REPLACEMENT;
    character = character << 6 | (*(*cursor)++ & 0x3FU);
  }
  bool valid = character >= least[more] && character <= 0x10FFFF && (character < 0xD800 || character > 0xDFFF);
  return valid ? character : REPLACEMENT;
}

// Says whether every character is plain.
static bool read_letters(coir_text *text, const unsigned char *start, size_t length) {
  uint32_t *characters = text->characters, count = 0, before = 0;
  coir_letter *letters = text->letters;
  bool is_plain = true;
  for (const unsigned char *cursor = start; cursor < start + length; count++) {
    letters[count] = (coir_letter){.offset = (uint32_t)(cursor - start)};
    uint32_t character = decode(&cursor);
    if (before == '\r' && character == '\n') letters[count].flags = COIR_LETTER_CONTINUES;
    if (!coir_is_plain(character)) is_plain = false;
    characters[count] = before = character;
  }
  text->count = count;
  return is_plain;
}

static bool find_advance(coir_font *font, uint32_t character, float *advance) {
  uint32_t shown = coir_shown_as(character);
  const coir_glyph *glyph = coir_font_glyph(font, shown);
  if (!glyph) {
    if (!coir_font_prepare(font, shown)) return false;
    glyph = coir_font_glyph(font, shown);
  }
  if (glyph) *advance = character == '\t' ? glyph->advance * SPACES_IN_A_TAB : glyph->advance;
  return true;
}

// Shaping has kerned the letters that it saw together.
static bool may_kern(const coir_letter *left, const coir_letter *right) {
  return !(left->flags & right->flags & COIR_LETTER_SHAPED) && !((left->level | right->level) & 1);
}

static bool measure(coir_setter *self) {
  const coir_text text = self->text;
  coir_font *font = self->font;
  bool is_plain = self->is_plain;
  coir_letter *before = NULL;
  uint32_t shown_before = 0;
  for (uint32_t i = 0; i < text.count; i++) {
    coir_letter *letter = &text.letters[i];
    uint32_t character = text.characters[i], shown = coir_shown_as(character);
    if (character == COIR_SOFT_HYPHEN && !find_advance(font, '-', &self->hyphen)) return false;
    if (letter->flags & COIR_LETTER_SHAPED) {
      if (letter->flags & COIR_LETTER_CONTINUES) continue;
    } else if (coir_is_unseen(character)) {
      before = NULL;
      continue;
    } else if (!find_advance(font, character, &letter->advance)) {
      return false;
    }
    if (before && letter->advance != 0 && (is_plain || may_kern(before, letter)))
      before->advance += (float)coir_font_kerning(font, shown_before, shown);
    before = letter->advance != 0 ? letter : NULL;
    shown_before = shown;
  }
  return true;
}

bool coir_setter_is_ready(const coir_font *font, const char *text, size_t *count) {
  const unsigned char *cursor = (const unsigned char *)text, *start = cursor;
  bool makes_glyphs = coir_font_behaviour_of(font) != NULL;
  size_t read = 0;
  for (; *cursor && read <= COIR_FEW_LETTERS; read++) {
    uint32_t c = decode(&cursor);
    if (c < 0x7F && (c >= ' ' ? coir_font_glyph(font, c) != NULL : c == '\n')) continue;
    if (!coir_is_plain(c) || (makes_glyphs && (coir_is_unseen(c) || !coir_font_glyph(font, coir_shown_as(c)))))
      return false;
  }
  *count = read;
  return cursor - start <= COIR_FEW_LETTERS;
}

static size_t room_size(size_t length) { return length * (sizeof(uint32_t) + sizeof(coir_letter)); }

bool coir_setter_open(coir_setter *self, coir_setter_room *room, const char *text, size_t length) {
  self->length = length;
  self->known_breaks = 0;
  self->text = (coir_text){.characters = room->characters, .letters = room->letters};
  if (length > COIR_FEW_LETTERS) {
    if (!(self->text.letters = coir_realloc(self->runtime, NULL, 0, room_size(length)))) return false;
    self->text.characters = (uint32_t *)(self->text.letters + length);
  }
  self->is_plain = read_letters(&self->text, (const unsigned char *)text, length);
  if (!self->is_plain) {
    const coir_text_library *library = coir_text_library_of(self->runtime);
    const coir_font_behaviour *maker = self->font ? coir_font_behaviour_of(self->font) : NULL;
    if (library) library->find_clusters(&self->text);
    if (maker && maker->shape && !maker->shape(self->font, &self->text)) return false;
  }
  return !self->font || measure(self);
}

void coir_setter_close(coir_setter *self) {
  coir_text *text = &self->text;
  if (self->length > COIR_FEW_LETTERS && text->letters)
    coir_free(self->runtime, text->letters, room_size(self->length));
  if (text->glyphs) coir_free(self->runtime, text->glyphs, text->glyph_capacity * sizeof(coir_shaped_glyph));
  *text = (coir_text){0};
}
