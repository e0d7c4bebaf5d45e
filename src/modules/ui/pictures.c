// A widget's images: loading, fitting, and choosing the one that shows.
#include "widget.h"

#include "coir/sprite.h"

static bool is_on_knob(const coir_widget *self, int index) {
  return index <= COIR_PICTURE_DIM && coir_is_a(self, &coir_slider_type);
}

coir_node *coir_widget_sprite(const coir_widget *self, int index) {
  if (index < 0 || !self->pictures[index].sprite.id) return NULL;
  coir_node *sprite = coir_weak_peek(coir_runtime_of(self), self->pictures[index].sprite);
  return sprite && (sprite->flags & COIR_NODE_INTERNAL) ? sprite : NULL;
}

static void load(coir_picture *picture, coir_node *sprite, void *source) {
  if (picture->is_frame) {
    coir_sprite_set_frame(sprite, source);
    coir_node_set_pair(sprite, COIR_ANCHOR_X, 0.5, 0.5);
  } else {
    coir_region whole = coir_texture_region(source, NULL);
    coir_sprite_set_region(sprite, source, &whole);
  }
  picture->region = coir_sprite_region(sprite);
}

// The z-orders keep the pictures in the order of their indexes, whichever is loaded first.
coir_node *coir_widget_need_sprite(coir_widget *self, int index) {
  coir_node *sprite = coir_widget_sprite(self, index);
  if (sprite) return sprite;
  coir_node *knob = is_on_knob(self, index) ? coir_widget_internal(self, ((coir_slider *)self)->knob) : NULL;
  sprite = coir_sprite_create_as(coir_runtime_of(self), &coir_scale9_type);
  int z_order = COIR_PICTURE_Z - (self->picture_count - 1 - index);
  if (!sprite || !coir_node_add_internal_child(knob ? knob : &self->node, sprite, z_order)) return NULL;
  coir_scale9_slicing(sprite)->disabled = true;
  coir_picture *picture = &self->pictures[index];
  picture->sprite = coir_weak_to(sprite);
  picture->is_loaded = picture->source != NULL;
  picture->is_grey = false;
  coir_node_show(sprite, index == 0);
  if (!picture->source) return sprite;
  load(picture, sprite, picture->source);
  coir_assign(self, &picture->source, NULL);
  coir_widget_fit_picture(self, index, coir_widget_size(self), self->is_sliced);
  return sprite;
}

// Most buttons are never pressed or dimmed.
static bool can_wait(const coir_widget *self, int index) {
  return index != COIR_PICTURE_NORMAL && coir_is_a(self, &coir_button_type) && !coir_widget_sprite(self, index);
}

bool coir_widget_load_picture(coir_widget *self, int index, void *source, const char *name) {
  coir_picture *picture = &self->pictures[index];
  bool waits = can_wait(self, index);
  coir_node *sprite = source && !waits ? coir_widget_need_sprite(self, index) : coir_widget_sprite(self, index);
  if (!sprite && !waits) return !source;
  if (!coir_set_owned_text(self, &picture->name, name)) return false;
  picture->is_loaded = source != NULL;
  picture->is_frame = source && coir_is_a(source, &coir_frame_type);
  if (waits) {
    self->has_sources = true;
    coir_assign(self, &picture->source, source);
  } else {
    load(picture, sprite, source);
    coir_node_show(sprite, true);
  }
  if (self->custom_size.width == 0 && self->custom_size.height == 0) self->custom_size = coir_widget_content_size(self);
  if (self->is_loading) return true;
  coir_widget_fit(self);
  coir_widget_show(self);
  return true;
}

coir_size coir_widget_picture_size(const coir_widget *self, int index) {
  const coir_node *sprite = self->pictures[index].is_loaded ? coir_widget_sprite(self, index) : NULL;
  if (!sprite) return (coir_size){0, 0};
  coir_size size = self->pictures[index].region.original;
  double scale = coir_texture_scale(coir_sprite_texture(sprite));
  return scale == 1 ? size : (coir_size){size.width / scale, size.height / scale};
}

// A middle that is larger than the picture is one point wide.
static coir_rect centre_of(const coir_widget *self, int index) {
  coir_rect centre = self->pictures[index].centre;
  coir_size size = coir_widget_picture_size(self, index);
  if (centre.width > size.width) centre.x = size.width / 2, centre.width = 1;
  if (centre.height > size.height) centre.y = size.height / 2, centre.height = 1;
  return centre;
}

void coir_widget_fit_picture(coir_widget *self, int index, coir_size size, bool sliced) {
  coir_node *sprite = coir_widget_sprite(self, index);
  if (!sprite) return;
  coir_size whole = is_on_knob(self, index) ? (coir_size){0, 0} : coir_widget_size(self);
  if (sprite->is_still) coir_node_stir(sprite);
  coir_scale9_slicing(sprite)->disabled = !sliced;
  if (sliced) coir_scale9_slicing(sprite)->centre = centre_of(self, index);
  coir_node_change_pair(sprite, COIR_WIDTH, size.width, size.height);
  coir_node_change_pair(sprite, COIR_X, whole.width / 2, whole.height / 2);
}

coir_region coir_region_cut_off(coir_region region, double share) {
  double margin = region.offset.x + (region.original.width - region.rect.width) / 2;
  region.original.width *= share;
  region.rect.width = coir_clamp(region.original.width - margin, 0, region.rect.width);
  region.offset.x = margin - (region.original.width - region.rect.width) / 2;
  return region;
}

void coir_widget_fill_picture(coir_widget *self, int index, double share, bool from_right) {
  coir_node *sprite = coir_widget_sprite(self, index);
  if (!sprite || !self->pictures[index].is_loaded) return;
  coir_size whole = coir_widget_size(self);
  coir_slicing *slicing = coir_scale9_slicing(sprite);
  coir_rect marked = slicing->marked;
  coir_region region =
      self->is_sliced ? self->pictures[index].region : coir_region_cut_off(self->pictures[index].region, share);
  coir_sprite_set_region(sprite, coir_sprite_texture(sprite), &region);
  coir_sprite_set_flipped(sprite, COIR_AXIS_X, from_right && !self->is_sliced);
  slicing->marked = marked;
  slicing->disabled = !self->is_sliced;
  if (self->is_sliced) slicing->centre = centre_of(self, index);
  coir_node_change_pair(sprite, COIR_WIDTH, whole.width * share, whole.height);
  coir_node_change_pair(sprite, COIR_ANCHOR_X, from_right, 0.5);
  coir_node_change_pair(sprite, COIR_X, from_right ? whole.width : 0, whole.height / 2);
}

static void set_grey(coir_picture *picture, coir_node *sprite, bool grey) {
  if (picture->is_grey != grey && coir_node_set_grey(sprite, grey)) picture->is_grey = grey;
}

void coir_widget_show_pictures(coir_widget *self, int normal, int pressed, int dim, double pressed_scale) {
  bool is_pressed = self->is_bright && self->is_highlighted;
  int wanted = !self->is_bright ? dim : is_pressed ? pressed : normal;
  int shown = wanted >= 0 && self->pictures[wanted].is_loaded ? wanted : normal;
  if (self->pictures[shown].source && !coir_widget_need_sprite(self, shown)) shown = normal;
  const int indexes[] = {normal, pressed, dim};
  for (int i = 0; i < 3; i++) {
    coir_node *sprite = coir_widget_sprite(self, indexes[i]);
    if (!sprite) continue;
    coir_node_show(sprite, indexes[i] == shown);
    if (i > 0) continue;
    double scale = is_pressed && shown == normal ? pressed_scale : 1;
    coir_node_change_pair(sprite, COIR_SCALE_X, scale, scale);
    set_grey(&self->pictures[normal], sprite, !self->is_bright && shown == normal);
  }
}

bool coir_widget_copy_pictures(coir_widget *copy, coir_widget *model) {
  for (int i = 0; i < model->picture_count; i++) {
    coir_picture *to = &copy->pictures[i];
    const coir_picture *from = &model->pictures[i];
    to->centre = from->centre;
    coir_node *original = coir_widget_sprite(model, i), *sprite = original ? coir_widget_need_sprite(copy, i) : NULL;
    if (!original && !from->source) continue;
    if ((original && !sprite) || !coir_set_owned_text(copy, &to->name, from->name)) return false;
    to->region = from->region;
    to->is_loaded = from->is_loaded;
    to->is_frame = from->is_frame;
    to->is_grey = from->is_grey;
    copy->has_sources |= model->has_sources;
    coir_assign(copy, &to->source, from->source);
    if (original && !coir_node_copy(sprite, original)) return false;
  }
  return true;
}
