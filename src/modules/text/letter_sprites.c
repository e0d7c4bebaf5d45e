// The sprites that single characters follow. The label still draws those characters, so that they keep its effects.
#include "label.h"

#include "coir/sprite.h"

// One that has been taken out of its label is a sprite like any other.
static void draw_letter(coir_node *node, coir_painter *painter) {
  if (!node->parent || !coir_is_a(node->parent, &coir_label_type))
    ((const coir_node_behaviour *)coir_sprite_type.behaviour)->draw(node, painter);
}

static const coir_type letter_type = {.name = "cc.LabelLetter",
                                      .base = &coir_sprite_type,
                                      .behaviour = &(const coir_node_behaviour){.draw = draw_letter}};

coir_node *coir_label_sprite_at(const coir_label *self, uint32_t index) {
  coir_node *sprite =
      index < self->letter_count ? coir_weak_peek(coir_runtime_of(self), self->letters[index].sprite) : NULL;
  return sprite && sprite->parent == (const coir_node *)self ? sprite : NULL;
}

static void add_mark(coir_letter_sprite *letter, coir_node *sprite, const coir_mark *mark) {
  if (letter->right > letter->left) {
    *letter = (coir_letter_sprite){letter->sprite, fminf(letter->left, mark->left), fminf(letter->bottom, mark->bottom),
                                   fmaxf(letter->right, mark->right), fmaxf(letter->top, mark->top)};
  } else {
    double across = coir_texture_width(mark->page), down = coir_texture_height(mark->page);
    coir_size size = {(mark->u1 - mark->u0) * across, (mark->v1 - mark->v0) * down};
    coir_region region = {.rect = {mark->u0 * across, mark->v0 * down, size.width, size.height}, .original = size};
    coir_sprite_set_region(sprite, mark->page, &region);
    *letter = (coir_letter_sprite){letter->sprite, mark->left, mark->bottom, mark->right, mark->top};
  }
  coir_node_set_pair(sprite, COIR_WIDTH, letter->right - letter->left, letter->top - letter->bottom);
  coir_node_set_pair(sprite, COIR_X, (letter->left + letter->right) / 2, (letter->bottom + letter->top) / 2);
}

// Marks are in the order of their letters, with rules among them.
static uint32_t first_mark_from(const coir_typeset *set, uint32_t letter) {
  uint32_t low = 0, high = set->mark_count;
  while (low < high) {
    uint32_t middle = low + (high - low) / 2, glyph = middle;
    while (glyph < high && !set->marks[glyph].page) glyph++;
    if (glyph < high && set->marks[glyph].letter < letter) {
      low = glyph + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

// One whose character has no mark is emptied.
void coir_label_place_letters(coir_label *self, uint32_t first, uint32_t end) {
  for (uint32_t i = first; i < end; i++) {
    coir_node *sprite = coir_label_sprite_at(self, i);
    self->letters[i] = (coir_letter_sprite){.sprite = self->letters[i].sprite};
    if (sprite) coir_sprite_set_region(sprite, NULL, &(coir_region){0});
  }
  for (uint32_t i = first_mark_from(&self->typeset, first); i < self->typeset.mark_count; i++) {
    const coir_mark *mark = &self->typeset.marks[i];
    if (mark->page && mark->letter >= end) break;
    coir_node *sprite = coir_label_sprite_at(self, mark->letter);
    if (sprite) add_mark(&self->letters[mark->letter], sprite, mark);
  }
}

coir_node *coir_label_letter(coir_node *node, size_t index) {
  coir_label *self = (coir_label *)node;
  coir_runtime *runtime = coir_runtime_of(node);
  if (index >= coir_label_length(node) || coir_is_dormant(node)) {
    coir_fail(runtime, coir_is_dormant(node) ? "nothing holds the label" : "the text has no such letter");
    return NULL;
  }
  if (!coir_reserve(runtime, &self->letters, &self->letter_capacity, index + 1, sizeof *self->letters)) return NULL;
  while (self->letter_count <= index) self->letters[self->letter_count++] = (coir_letter_sprite){0};
  coir_node *sprite = coir_label_sprite_at(self, (uint32_t)index);
  if (sprite) return sprite;
  if (!(sprite = coir_sprite_create_as(runtime, &letter_type)) || !coir_node_add_child(node, sprite)) return NULL;
  self->letters[index].sprite = coir_weak_to(sprite);
  coir_label_place_letters(self, (uint32_t)index, (uint32_t)index + 1);
  return sprite;
}
