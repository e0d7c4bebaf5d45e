// Finding a label's font by its name.
#include "label.h"

#include "coir/caches.h"
#include "coir/files.h"

#include <string.h>

// `endings` is a list of three-letter ones, in lower case.
static bool ends_in(const char *name, const char *endings) {
  const char *dot = strrchr(name, '.');
  if (!dot || strlen(dot) != 4) return false;
  char ending[] = {'.', (char)(dot[1] | 0x20), (char)(dot[2] | 0x20), (char)(dot[3] | 0x20), '\0'};
  return strstr(endings, ending) != NULL;
}

// Settles the kind, and finds the file if it is to be one. A family's name is not worth a search.
static bool find_file(coir_runtime *runtime, coir_font_choice *choice, const char **path) {
  coir_font_kind kind = choice->kind;
  bool may_be_file = kind == COIR_FONT_BITMAP || (kind == COIR_FONT_SYSTEM ? ends_in(choice->name, ".ttf.otf.ttc.otc")
                                                                           : strpbrk(choice->name, "./\\") != NULL);
  *path = may_be_file ? coir_file_find(runtime, choice->name) : NULL;
  if (kind == COIR_FONT_ANY)
    choice->kind = !*path ? COIR_FONT_SYSTEM : ends_in(choice->name, ".fnt") ? COIR_FONT_BITMAP : COIR_FONT_TRUETYPE;
  return *path || !may_be_file || choice->kind == COIR_FONT_SYSTEM;
}

static bool take(coir_label *self, const coir_text_layout *layout, coir_font_choice choice) {
  coir_runtime *runtime = coir_runtime_of(self);
  bool has_name = self->font_name && (choice.name == self->font_name || strcmp(self->font_name, choice.name) == 0);
  char *name = has_name ? self->font_name : coir_string_copy(runtime, choice.name);
  if (!name) return false;
  bool done = coir_label_set_layout((coir_node *)self, layout);
  if (!has_name) coir_string_free(runtime, done ? self->font_name : name);
  if (!done) return false;
  self->choice = choice;
  self->choice.name = self->font_name = name;
  return true;
}

static bool use_font(coir_label *self, coir_font *font, coir_font_choice choice) {
  coir_text_layout layout = self->layout;
  layout.font = font;
  layout.font_size = choice.kind == COIR_FONT_BITMAP ? choice.size : 0;
  layout.image_offset = (coir_point){0, 0};
  return font && take(self, &layout, choice);
}

bool coir_label_copy(coir_node *label, const coir_node *model) {
  coir_label *self = (coir_label *)label;
  const coir_label *from = (const coir_label *)model;
  self->paint = from->paint;
  if (self->layout.font || self->font_name || self->text || from->is_waiting)
    return take(self, &from->layout, from->choice) && coir_label_set_text(label, coir_label_text(model));
  if (!(self->font_name = coir_string_copy(coir_runtime_of(self), from->choice.name))) return false;
  self->choice = from->choice;
  self->choice.name = self->font_name;
  return coir_label_take_type(self, from);
}

// Whether the label has that font already. A file's name may lead elsewhere by now, so it counts only if it is the
// label's own copy.
static bool has_font(const coir_label *self, const coir_font_choice *wish) {
  const coir_font_choice *own = &self->choice;
  if (!self->layout.font || wish->kind != own->kind || own->kind == COIR_FONT_BITMAP || wish->size != own->size ||
      wish->outline != own->outline || wish->bold != own->bold || wish->glow != own->glow)
    return false;
  return (wish->name == own->name ||
          (own->kind == COIR_FONT_SYSTEM && !strchr(own->name, '.') && strcmp(wish->name, own->name) == 0)) &&
         coir_font_metrics_of(self->layout.font)->scale == coir_content_scale(coir_runtime_of(self));
}

bool coir_label_set_font(coir_node *label, const coir_font_choice *wish) {
  coir_runtime *runtime = coir_runtime_of(label);
  const coir_text_library *library = coir_text_library_of(runtime);
  coir_font_choice choice = *wish;
  const char *path = NULL;
  if (!library) return coir_fail(runtime, "fonts need the media library, which is not loaded");
  if (choice.kind == COIR_FONT_GRID) return coir_fail(runtime, "a grid font has no name to be chosen by");
  if (has_font((coir_label *)label, wish)) return true;
  if (!find_file(runtime, &choice, &path)) return false;
  if (choice.kind == COIR_FONT_BITMAP) {
    choice = (coir_font_choice){.kind = choice.kind, .name = choice.name, .size = choice.size};
    return use_font((coir_label *)label, library->bitmap_font(runtime, (coir_source){.path = path}), choice);
  }
  coir_typeface face = {path, choice.name, choice.size, choice.outline, choice.bold, choice.glow};
  return use_font((coir_label *)label, library->typeface(runtime, &face), choice);
}

bool coir_label_set_grid(coir_node *label, coir_texture *texture, int width, int height, uint32_t first) {
  return use_font((coir_label *)label, coir_font_create_from_grid(texture, width, height, first),
                  (coir_font_choice){.kind = COIR_FONT_GRID, .name = ""});
}

const coir_font_choice *coir_label_font(const coir_node *label) { return &((const coir_label *)label)->choice; }
