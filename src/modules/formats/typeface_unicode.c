// Unicode's rules for clusters, line breaks and direction, which hold for every kind of font.
#include "platform/bundle.h"
#include "platform/threads.h"
#include "typeface.h"

#include <fribidi.h>
#include <linebreak.h>
#include <stdlib.h>
#include <thai/thbrk.h>
#include <thai/thwchar.h>

enum { NON_JOINER = 0x200C, JOINER = 0x200D, IDEOGRAPH = 0x4E00, AS_TEXT = 0xFE0E, AS_EMOJI };

static bool within(uint32_t c, uint32_t first, uint32_t last) { return c >= first && c <= last; }

static hb_unicode_general_category_t category_of(uint32_t c) {
  return hb_unicode_general_category(hb_unicode_funcs_get_default(), c);
}

bool media_is_ignorable(uint32_t c) {
  return c == 0x34F || c == 0x61C || within(c, 0x180B, 0x180F) || within(c, 0x200B, 0x200F) ||
         within(c, 0x202A, 0x202E) || within(c, 0x2060, 0x206F) || within(c, 0xFE00, 0xFE0F) || c == 0xFEFF ||
         within(c, 0xE0000, 0xE0FFF);
}

// Emoji

static bool is_pictograph(uint32_t c) { return within(c, 0x1F000, 0x1FAFF) || within(c, 0x2190, 0x2BFF); }
static bool is_flag_letter(uint32_t c) { return within(c, 0x1F1E6, 0x1F1FF); }

// The characters from before emoji had a block of their own that show as emoji unless they are told not to.
static const uint16_t OLD_EMOJI[][2] = {
    {0x231A, 0x231B}, {0x23E9, 0x23EC}, {0x23F0, 0x23F0}, {0x23F3, 0x23F3}, {0x25FD, 0x25FE}, {0x2614, 0x2615},
    {0x2648, 0x2653}, {0x267F, 0x267F}, {0x2693, 0x2693}, {0x26A1, 0x26A1}, {0x26AA, 0x26AB}, {0x26BD, 0x26BE},
    {0x26C4, 0x26C5}, {0x26CE, 0x26CE}, {0x26D4, 0x26D4}, {0x26EA, 0x26EA}, {0x26F2, 0x26F3}, {0x26F5, 0x26F5},
    {0x26FA, 0x26FA}, {0x26FD, 0x26FD}, {0x2705, 0x2705}, {0x270A, 0x270B}, {0x2728, 0x2728}, {0x274C, 0x274C},
    {0x274E, 0x274E}, {0x2753, 0x2755}, {0x2757, 0x2757}, {0x2795, 0x2797}, {0x27B0, 0x27B0}, {0x27BF, 0x27BF},
    {0x2B1B, 0x2B1C}, {0x2B50, 0x2B50}, {0x2B55, 0x2B55}};

bool media_is_emoji(const uint32_t *cluster, uint32_t count) {
  if (count > 1 && within(cluster[1], AS_TEXT, AS_EMOJI)) return cluster[1] == AS_EMOJI;
  if (!is_pictograph(cluster[0])) return false;
  for (size_t i = 0; i < sizeof OLD_EMOJI / sizeof *OLD_EMOJI; i++)
    if (within(cluster[0], OLD_EMOJI[i][0], OLD_EMOJI[i][1])) return true;
  return cluster[0] >= 0x1F000 || (count > 1 && cluster[1] >= 0x1F000);
}

// Clusters, as in UAX #29

static bool extends(uint32_t c) {
  if (coir_is_plain(c)) return false;
  hb_unicode_general_category_t category = category_of(c);
  return (category >= HB_UNICODE_GENERAL_CATEGORY_SPACING_MARK &&
          category <= HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK) ||
         c == JOINER || c == NON_JOINER || c == 0xE33 || c == 0xEB3 || within(c, 0xFF9E, 0xFF9F) ||
         within(c, 0x1F3FB, 0x1F3FF) || within(c, 0xE0020, 0xE007F);
}

// The viramas that join two consonants into one shape.
static bool is_linker(uint32_t c) {
  return c == 0x94D || c == 0x9CD || c == 0xACD || c == 0xB4D || c == 0xC4D || c == 0xD4D;
}

static bool continues(const uint32_t *cluster, uint32_t length) {
  uint32_t before = cluster[length - 1], c = cluster[length];
  if (before < ' ' || coir_ends_line(before)) return false;
  if (extends(c)) return true;
  if (is_flag_letter(c)) return length == 1 && is_flag_letter(before);
  if (within(c, 0x1160, 0x11FF)) return within(before, 0x1100, 0x11FF) || within(before, 0xAC00, 0xD7A3);
  if (is_pictograph(c)) return before == JOINER && is_pictograph(cluster[0]);
  uint32_t link = before == JOINER && length > 1 ? cluster[length - 2] : before;
  return is_linker(link) && c >> 7 == link >> 7 && category_of(c) == HB_UNICODE_GENERAL_CATEGORY_OTHER_LETTER;
}

void media_find_clusters(coir_text *text) {
  for (uint32_t i = 1, first = 0; i < text->count; i++) {
    if (continues(text->characters + first, i - first)) {
      text->letters[i].flags |= COIR_LETTER_CONTINUES;
    } else {
      first = i;
    }
  }
}

// Line breaks

static coir_process_lock lock;
static ThBrk *thai_words;

static ThBrk *read_thai_words(void) {
  char path[COIR_PATH_SIZE];
  return th_brk_new(coir_bundle_find("thbrk.tri", path, sizeof path) ? path : NULL);
}

static void forget_thai_words(void) {
  coir_process_lock_take(&lock);
  th_brk_delete(thai_words);
  thai_words = NULL;
  coir_process_lock_give(&lock);
}

static bool is_thai(uint32_t c) { return within(c, 0xE01, 0xE5B); }

// Thai has no spaces between its words, so they come from a dictionary. `room` has a number and a byte for each letter.
static void find_thai_breaks(coir_text *text, int *places, thchar_t *room) {
  for (uint32_t first = 0, end = 0; first < text->count; first = ++end) {
    for (; end < text->count && is_thai(text->characters[end]); end++)
      room[end - first] = th_uni2tis((thwchar_t)text->characters[end]);
    if (end == first) continue;
    room[end - first] = 0;
    coir_process_lock_take(&lock);
    if (!thai_words && (thai_words = read_thai_words())) atexit(forget_thai_words);
    int count = thai_words ? th_brk_find_breaks(thai_words, room, places, end - first) : 0;
    coir_process_lock_give(&lock);
    for (int i = 0; i < count; i++)
      if (first + (uint32_t)places[i] < end) text->letters[first + (uint32_t)places[i]].flags |= COIR_LETTER_MAY_START;
  }
}

static bool is_letter_or_number(uint32_t c) {
  hb_unicode_general_category_t category = category_of(c);
  return (category >= HB_UNICODE_GENERAL_CATEGORY_LOWERCASE_LETTER &&
          category <= HB_UNICODE_GENERAL_CATEGORY_UPPERCASE_LETTER) ||
         category == HB_UNICODE_GENERAL_CATEGORY_DECIMAL_NUMBER;
}

// What the rules are to take a character for. Older libraries know few emoji.
static uint32_t stand_in(uint32_t c, uint8_t flag) {
  if (within(c, 0x1F000, 0x1FAFF)) return IDEOGRAPH;
  return flag == COIR_LETTER_MAY_SPLIT && c < 0x2E80 && is_letter_or_number(c) ? IDEOGRAPH : c;
}

bool media_find_breaks(coir_runtime *runtime, coir_text *text, uint8_t flag) {
  static bool is_started;
  size_t count = text->count, size = count * (sizeof(utf32_t) + 1) + 1;
  utf32_t few[2 * COIR_FEW_TO_BREAK] = {0};
  utf32_t *characters = count <= COIR_FEW_TO_BREAK ? few : coir_alloc(runtime, size);
  if (!characters) return false;
  char *breaks = (char *)(characters + count);
  for (size_t i = 0; i < count; i++) characters[i] = stand_in(text->characters[i], flag);
  coir_process_lock_take(&lock);
  if (!is_started) init_linebreak();
  is_started = true;
  coir_process_lock_give(&lock);
  set_linebreaks_utf32(characters, count, NULL, breaks);
  for (size_t i = 1; i < count; i++)
    if (breaks[i - 1] == LINEBREAK_ALLOWBREAK) text->letters[i].flags |= flag;
  if (flag == COIR_LETTER_MAY_START) find_thai_breaks(text, (int *)characters, (thchar_t *)breaks);
  if (characters != few) coir_free(runtime, characters, size);
  return true;
}

// Direction

// A paragraph takes its direction from its first letter that has one.
static bool find_paragraph_levels(coir_text *text, uint32_t first, uint32_t count, void *room) {
  FriBidiCharType *types = room;
  FriBidiBracketType *brackets = (FriBidiBracketType *)(types + count);
  FriBidiLevel *levels = (FriBidiLevel *)(brackets + count);
  FriBidiStrIndex length = (FriBidiStrIndex)count;
  FriBidiParType direction = FRIBIDI_PAR_ON;
  FriBidiCharType all = 0;
  fribidi_get_bidi_types(text->characters + first, length, types);
  for (uint32_t i = 0; i < count; i++) all |= types[i];
  if (!(all & (FRIBIDI_MASK_RTL | FRIBIDI_MASK_ARABIC))) return true;
  fribidi_get_bracket_types(text->characters + first, length, types, brackets);
  if (!fribidi_get_par_embedding_levels_ex(types, brackets, length, &direction, levels)) return false;
  for (uint32_t i = 0; i < count; i++) {
    coir_letter *letter = &text->letters[first + i];
    letter->level = i && (letter->flags & COIR_LETTER_CONTINUES) ? letter[-1].level : (uint8_t)levels[i];
    if (FRIBIDI_IS_RTL(direction)) letter->flags |= COIR_LETTER_IN_LEFTWARD;
  }
  return true;
}

bool media_find_levels(coir_runtime *runtime, coir_text *text) {
  size_t size = text->count * (sizeof(FriBidiCharType) + sizeof(FriBidiBracketType) + sizeof(FriBidiLevel));
  void *room = coir_alloc(runtime, size);
  if (!room) return false;
  bool done = true;
  for (uint32_t first = 0, end = 0; done && first < text->count; first = end) {
    while (end < text->count && !coir_ends_line(text->characters[end++])) continue;
    done = find_paragraph_levels(text, first, end - first, room);
  }
  coir_free(runtime, room, size);
  return done || coir_fail(runtime, "not enough memory");
}
