// Carets and selections. A label keeps only its glyphs, so the first question after a change lays the text out again.
#include "label.h"

#include <string.h>

// What has no width of its own, such as a newline or the end of the text, stands where the cluster before it ended.
static void add_line(coir_cells *cells, const coir_setter *setter, const coir_line *line, float *trailing) {
  const coir_letter *letters = setter->text.letters;
  *trailing = (float)line->left;
  for (uint32_t first = line->first, end = first; first < line->end; first = end) {
    double left = INFINITY, right = -INFINITY;
    do {
      if (end == first || letters[end].advance != 0) {
        left = fmin(left, letters[end].x);
        right = fmax(right, letters[end].x + coir_setter_width(setter, end));
      }
    } while (++end < line->end && (letters[end].flags & COIR_LETTER_CONTINUES));
    coir_cell cell = {.offset = letters[first].offset,
                      .left = (float)(line->left + left * setter->scale),
                      .right = (float)(line->left + right * setter->scale),
                      .top = (float)line->top};
    if (coir_is_unseen(setter->text.characters[first])) cell.left = cell.right = *trailing;
    bool is_leftward = letters[first].level & 1;
    cell.caret = is_leftward ? cell.right : cell.left;
    *trailing = is_leftward ? cell.left : cell.right;
    cells->all[cells->count++] = cell;
  }
}

static void add_cells(coir_label *self, coir_setter *setter) {
  const coir_text_layout *layout = &self->layout;
  const coir_typeset *set = &self->typeset;
  coir_line line = {0};
  float x = 0;
  while (setter->font && coir_setter_next_line(setter, set->size, &line)) add_line(&self->cells, setter, &line, &x);
  if (!line.end || coir_ends_line(setter->text.characters[line.end - 1])) {
    double height = set->size.height > 0 ? set->size.height : set->line_height;
    line.top = line.end ? line.top - set->line_height - layout->line_spacing
                        : height - coir_aligned(layout->vertical, height - set->line_height);
    x = (float)coir_aligned(layout->horizontal, set->size.width);
  }
  self->cells.all[self->cells.count++] = (coir_cell){(uint32_t)setter->length, x, x, x, (float)line.top};
}

static const coir_cells *cells_of(coir_node *node) {
  coir_label *self = (coir_label *)node;
  coir_cells *cells = &self->cells;
  coir_node_arrange(node);
  if (cells->count) return cells;
  const char *text = coir_label_text(node);
  coir_setter setter = {coir_runtime_of(self), &self->layout, self->typeset.font, .scale = self->typeset.scale};
  coir_setter_room room;
  if (coir_setter_open(&setter, &room, text, strlen(text)) && (!setter.font || coir_setter_wrap(&setter)) &&
      coir_reserve(setter.runtime, &cells->all, &cells->capacity, (size_t)setter.text.count + 1, sizeof(coir_cell)))
    add_cells(self, &setter);
  coir_setter_close(&setter);
  return cells->count ? cells : NULL;
}

static uint32_t cell_at(const coir_cells *cells, size_t offset) {
  uint32_t low = 0, high = cells->count - 1;
  while (low < high) {
    uint32_t middle = high - (high - low) / 2;
    if (cells->all[middle].offset <= offset) {
      low = middle;
    } else {
      high = middle - 1;
    }
  }
  return low;
}

static coir_rect box_of(const coir_node *label, double left, double right, double top) {
  double height = coir_label_line_height(label);
  return (coir_rect){left, top - height, right - left, height};
}

bool coir_label_caret(coir_node *label, size_t offset, coir_rect *caret) {
  const coir_cells *cells = cells_of(label);
  if (!cells) return false;
  const coir_cell *cell = &cells->all[cell_at(cells, offset)];
  *caret = box_of(label, cell->caret, cell->caret, cell->top);
  return true;
}

bool coir_label_offset_at(coir_node *label, coir_point point, size_t *offset) {
  const coir_cells *cells = cells_of(label);
  if (!cells) return false;
  double top = point.y + coir_label_line_height(label) / 2;
  const coir_cell *best = cells->all;
  for (const coir_cell *cell = cells->all; cell < cells->all + cells->count; cell++) {
    if (cell->top == best->top ? fabs(cell->caret - point.x) < fabs(best->caret - point.x)
                               : fabs(cell->top - top) < fabs(best->top - top))
      best = cell;
  }
  *offset = best->offset;
  return true;
}

bool coir_label_step(coir_node *label, size_t *offset, int clusters) {
  const coir_cells *cells = cells_of(label);
  if (!cells) return false;
  int64_t index = (int64_t)cell_at(cells, *offset) + clusters;
  *offset = cells->all[index < 0 ? 0 : index < cells->count ? index : cells->count - 1].offset;
  return true;
}

// Widens `box` to take in `other`, if they touch on one line.
static bool join(coir_rect *box, coir_rect other) {
  double left = fmin(box->x, other.x), right = fmax(box->x + box->width, other.x + other.width);
  if (box->y != other.y || right - left > box->width + other.width + COIR_SLACK) return false;
  box->x = left;
  box->width = right - left;
  return true;
}

bool coir_label_selection(coir_node *label, size_t from, size_t to, const coir_rect **boxes, size_t *count) {
  if (!cells_of(label)) return false;
  coir_cells *cells = &((coir_label *)label)->cells;
  size_t made = 0;
  for (uint32_t i = cell_at(cells, from < to ? from : to), end = cell_at(cells, from < to ? to : from); i < end; i++) {
    const coir_cell *cell = &cells->all[i];
    if (cell->right <= cell->left) continue;
    if (!coir_reserve(coir_runtime_of(label), &cells->boxes, &cells->box_capacity, made + 1, sizeof(coir_rect)))
      return false;
    cells->boxes[made++] = box_of(label, cell->left, cell->right, cell->top);
    while (made > 1 && join(&cells->boxes[made - 2], cells->boxes[made - 1])) made--;
  }
  *boxes = cells->boxes;
  *count = made;
  return true;
}
