// Where a line may start. Only text that overflows asks, and plain text only about the letters near each line's end.
#include "text.h"

// How many letters before and after a break the rules are shown, in plain text.
#define AHEAD 2
#define BEHIND (COIR_FEW_TO_BREAK - AHEAD)

static void find_breaks(coir_setter *self, coir_text *text, uint8_t kind) {
  const coir_text_library *library = coir_text_library_of(self->runtime);
  if (library && !library->find_breaks(self->runtime, text, kind)) self->has_failed = true;
  for (uint32_t i = 1; !library && i < text->count; i++)
    if (kind == COIR_LETTER_MAY_SPLIT || coir_is_space(text->characters[i - 1])) text->letters[i].flags |= kind;
}

static bool ask_nearby(coir_setter *self, uint32_t index, uint8_t kind) {
  uint32_t first = index > BEHIND ? index - BEHIND : 0, left = self->text.count - index;
  coir_letter letters[BEHIND + AHEAD] = {0};
  coir_text near = {self->text.characters + first, letters, .count = index - first + (left < AHEAD ? left : AHEAD)};
  find_breaks(self, &near, kind);
  return letters[index - first].flags & kind;
}

static bool is_latin(uint32_t c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; }
static bool is_ideograph(uint32_t c) { return (c >= 0x4E00 && c <= 0x9FFF) || (c >= 0xAC00 && c <= 0xD7A3); }

static bool may_start(coir_setter *self, uint32_t index, uint8_t kind) {
  if (!self->is_plain) {
    if (!(self->known_breaks & kind)) find_breaks(self, &self->text, kind);
    self->known_breaks |= kind;
    return self->text.letters[index].flags & kind;
  }
  // The commonest pairs are not worth the question.
  const uint32_t *here = self->text.characters + index;
  if (is_ideograph(here[0]) && is_ideograph(here[-1])) return true;
  if (is_latin(here[0]) && is_latin(here[-1])) return kind == COIR_LETTER_MAY_SPLIT;
  if (is_latin(here[0]) && here[-1] == ' ' && index > 1 && (is_latin(here[-2]) || here[-2] == '.' || here[-2] == ','))
    return true;
  return ask_nearby(self, index, kind);
}

uint32_t coir_setter_last_break(coir_setter *self, uint32_t first, uint32_t last, uint8_t kind) {
  while (last > first && !(coir_setter_can_start(self, last) && may_start(self, last, kind))) last--;
  return last > first ? last : 0;
}
