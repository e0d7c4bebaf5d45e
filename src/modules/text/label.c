#include "label.h"

#include <string.h>

static void visit_label(void *object, coir_visitor *visitor, void *context) {
  const coir_label *self = object;
  coir_visit(visitor, context, self->layout.font, "font");
  coir_visit(visitor, context, self->typeset.font, "shown font");
}

static void destroy_label(void *object) {
  coir_label *self = object;
  coir_runtime *runtime = coir_runtime_of(self);
  coir_string_free(runtime, self->font_name);
  coir_free(runtime, self->text, self->text_capacity);
  coir_free(runtime, self->letters, self->letter_capacity * sizeof(coir_letter_sprite));
  coir_free(runtime, self->typeset.marks, self->typeset.mark_capacity * sizeof(coir_mark));
  coir_free(runtime, self->cells.all, self->cells.capacity * sizeof(coir_cell));
  coir_free(runtime, self->cells.boxes, self->cells.box_capacity * sizeof(coir_rect));
}

static size_t weigh_label(const void *object) {
  const coir_label *self = object;
  return self->text_capacity + self->typeset.mark_capacity * sizeof(coir_mark) +
         self->cells.capacity * sizeof(coir_cell);
}

static void catch_up(coir_node *node);

// A child may place itself by the label's size.
static void note_child(coir_node *node, coir_node *child, coir_child_change change) {
  (void)child, (void)change;
  coir_node_arrange(node);
}

static const coir_node_behaviour behaviour = {.draw = coir_label_draw,
                                              .bounds = coir_label_bounds,
                                              .arrange = catch_up,
                                              .child_changed = note_child,
                                              .arranges_unseen = true};

const coir_type coir_label_type = {.name = "cc.Label",
                                   .base = &coir_node_type,
                                   .size = sizeof(coir_label) - sizeof(coir_node),
                                   .behaviour = &behaviour,
                                   .visit = visit_label,
                                   .destroy = destroy_label,
                                   .weigh = weigh_label};

coir_node *coir_label_create(coir_runtime *runtime) {
  coir_node *node = coir_node_create_as(runtime, &coir_label_type);
  if (!node) return NULL;
  coir_label *self = (coir_label *)node;
  coir_node_set_pair(node, COIR_ANCHOR_X, 0.5, 0.5);
  self->paint = (coir_text_paint){.text = {255, 255, 255, 255}, .outline.a = 255, .shadow.a = 255};
  self->choice = (coir_font_choice){.kind = COIR_FONT_SYSTEM, .name = "Helvetica", .size = 12};
  return node;
}

static void swap_hold(coir_label *self, coir_font *font, coir_font *old) {
  if (font == old) return;
  coir_hold(self, font);
  coir_drop(self, old);
}

static bool typeset(coir_label *self, const char *text, const coir_text_layout *layout) {
  coir_font *old_font = self->typeset.font;
  if (!coir_typeset_text(coir_runtime_of(self), text, layout, &self->typeset)) return false;
  swap_hold(self, self->typeset.font, old_font);
  self->cells.count = 0;
  self->is_waiting = false;
  return true;
}

static void show(coir_label *self, coir_size size) {
  coir_node_stir((coir_node *)self);
  if (self->letter_count) coir_label_place_letters(self, 0, self->letter_count);
  coir_node_set_pair((coir_node *)self, COIR_WIDTH, size.width, size.height);
}

// Waiting

// Each side of a label that waits is -0, so that a size that it is given meanwhile can be told, and kept.
static double side_to_keep(double side, double measured) { return side == 0 && signbit(side) ? measured : side; }

static void catch_up(coir_node *node) {
  coir_label *self = (coir_label *)node;
  if (!self->is_waiting || !typeset(self, coir_label_text(node), &self->layout)) return;
  show(self, (coir_size){side_to_keep(node->values[COIR_WIDTH], self->typeset.size.width),
                         side_to_keep(node->values[COIR_HEIGHT], self->typeset.size.height)});
}

// Only if nothing is to hear of its size, and nothing can fail later.
static bool can_wait(coir_label *self, const char *text, const coir_text_layout *layout) {
  const coir_node *node = (const coir_node *)self;
  const coir_node_behaviour *above = node->parent ? node->parent->object.class_->behaviour : NULL;
  bool is_heeded = !self->may_wait || (node->flags & COIR_NODE_INTERNAL) || (above && above->arrange);
  if (node->parent && node->parent->object.serial == self->heedless_parent) is_heeded = false;
  if (is_heeded || node->children || node->is_tracked) return false;
  if (!layout->font || layout->overflow == COIR_OVERFLOW_SHRINK || layout->underline || layout->strikethrough)
    return false;
  coir_typeset *set = &self->typeset;
  if (self->is_waiting && text == self->text && layout->font == set->font) return true;
  size_t count = 0;
  return coir_setter_is_ready(layout->font, text, &count) &&
         coir_reserve(coir_runtime_of(self), &set->marks, &set->mark_capacity, count, sizeof(coir_mark));
}

// The caller then stores the text or the layout, and calls `settle`.
static bool change(coir_label *self, const char *text, const coir_text_layout *layout) {
  if (!can_wait(self, text, layout)) return typeset(self, text, layout);
  swap_hold(self, layout->font, self->typeset.font);
  self->typeset.font = layout->font;
  self->typeset.mark_count = 0;
  return self->is_waiting = true;
}

static void settle(coir_label *self) {
  show(self, self->is_waiting ? (coir_size){-0.0, -0.0} : self->typeset.size);
  if (self->is_waiting) coir_node_request_layout((coir_node *)self);
}

void coir_label_let_wait(coir_node *node) { ((coir_label *)node)->may_wait = true; }

void coir_label_set_heeded(coir_node *node, bool is_heeded) {
  ((coir_label *)node)->heedless_parent = is_heeded || !node->parent ? 0 : node->parent->object.serial;
  if (is_heeded) coir_node_arrange(node);
}

// Changing

bool coir_label_take_type(coir_label *self, const coir_label *model) {
  coir_runtime *runtime = coir_runtime_of(self);
  const char *text = coir_label_text((const coir_node *)model);
  size_t size = strlen(text) + 1;
  coir_typeset set = model->typeset, *own = &self->typeset;
  if (!coir_reserve(runtime, &own->marks, &own->mark_capacity, set.mark_count, sizeof(coir_mark)) ||
      !coir_reserve(runtime, &self->text, &self->text_capacity, size, 1))
    return false;
  memcpy(self->text, text, size);
  if (set.mark_count) memcpy(own->marks, set.marks, set.mark_count * sizeof(coir_mark));
  set.marks = own->marks;
  set.mark_capacity = own->mark_capacity;
  *own = set;
  self->layout = model->layout;
  coir_hold(self, self->layout.font);
  coir_hold(self, set.font);
  show(self, set.size);
  return true;
}

bool coir_label_set_text(coir_node *node, const char *text) {
  coir_label *self = (coir_label *)node;
  if (strcmp(text, coir_label_text(node)) == 0) return true;
  size_t size = strlen(text) + 1;
  if (size > COIR_MAX_TEXT + 1) {
    return coir_fail(coir_runtime_of(node), "a label's text may be at most %d bytes long", COIR_MAX_TEXT);
  }
  bool was_empty = !self->text;
  if (!coir_reserve(coir_runtime_of(node), &self->text, &self->text_capacity, size, 1)) return false;
  if (was_empty) self->text[0] = '\0';
  if (!change(self, text, &self->layout)) return false;
  memmove(self->text, text, size);
  settle(self);
  return true;
}

const char *coir_label_text(const coir_node *node) {
  const coir_label *self = (const coir_label *)node;
  return self->text ? self->text : "";
}

// Alignment moves nothing in a single line that has just the room that it needs.
static bool looks_the_same(const coir_label *self, const coir_text_layout *layout) {
  const coir_text_layout *own = &self->layout;
  bool is_snug = self->typeset.line_count == 1 && self->typeset.size.width > 0 && own->dimensions.width <= 0 &&
                 own->dimensions.height <= 0;
#define SAME(field) (layout->field == own->field)
  return !self->is_waiting && self->typeset.font && (is_snug || (SAME(horizontal) && SAME(vertical))) && SAME(font) &&
         SAME(dimensions.width) && SAME(dimensions.height) && SAME(max_line_width) && SAME(font_size) &&
         SAME(line_height) && SAME(line_spacing) && SAME(letter_spacing) && SAME(image_offset.x) &&
         SAME(image_offset.y) && SAME(overflow) && SAME(no_wrap) && SAME(break_anywhere) && SAME(italic) &&
         SAME(underline) && SAME(strikethrough);
#undef SAME
}

bool coir_label_set_layout(coir_node *node, const coir_text_layout *layout) {
  coir_label *self = (coir_label *)node;
  // Shrinking loads a font, which may purge the cache of one that nothing holds yet.
  coir_font *old_font = self->layout.font, *font = coir_retain(layout->font);
  bool done = looks_the_same(self, layout) || change(self, coir_label_text(node), layout);
  if (done) {
    self->layout = *layout;
    swap_hold(self, font, old_font);
    settle(self);
  }
  coir_release(font);
  return done;
}

const coir_text_layout *coir_label_layout(const coir_node *node) { return &((const coir_label *)node)->layout; }

static const coir_typeset *typeset_of(const coir_node *node) {
  coir_node_arrange(node);
  return &((const coir_label *)node)->typeset;
}

size_t coir_label_length(const coir_node *node) { return typeset_of(node)->length; }
size_t coir_label_line_count(const coir_node *node) { return typeset_of(node)->line_count; }
double coir_label_line_height(const coir_node *node) { return typeset_of(node)->line_height; }

// The caller may be about to move the shadow.
coir_text_paint *coir_label_paint(coir_node *node) {
  coir_node_stir(node);
  return &((coir_label *)node)->paint;
}

double coir_label_shown_size(const coir_node *node) {
  const coir_typeset *set = typeset_of(node);
  return set->font ? coir_font_metrics_of(set->font)->size * set->scale : coir_label_layout(node)->font_size;
}
