// Copying widgets, and whatever shows among their children.
#include "widget.h"

#include "coir/label.h"
#include "coir/menu.h"
#include "coir/progress.h"
#include "coir/shapes.h"
#include "coir/sprite.h"

static bool copy_sprite(coir_node *copy, coir_node *model) {
  coir_region region = coir_sprite_region(model);
  // Only a frame knows the outline of a picture that was packed by that.
  coir_frame *frame = coir_sprite_frame_if_made(model);
  if (frame && coir_frame_mesh(frame, &(uint32_t){0}))
    coir_sprite_set_frame(copy, frame);
  else
    coir_sprite_set_region(copy, coir_sprite_texture(model), &region);
  for (coir_axis axis = 0; axis < 2; axis++)
    if (coir_sprite_is_flipped(model, axis)) coir_sprite_set_flipped(copy, axis, true);
  coir_node_set_blend(copy, coir_node_blend(model));
  if (coir_is_a(model, &coir_scale9_type)) *coir_scale9_slicing(copy) = *coir_scale9_slicing(model);
  return coir_sprite_set_fit(copy, coir_sprite_fit(model));
}

static bool copy_label(coir_node *copy, coir_node *model) {
  coir_node_set_blend(copy, coir_node_blend(model));
  return coir_label_copy(copy, model);
}

static bool copy_color_layer(coir_node *copy, coir_node *model) {
  coir_node_set_blend(copy, coir_node_blend(model));
  if (coir_is_a(model, &coir_gradient_layer_type))
    *coir_gradient_layer_gradient(copy) = *coir_gradient_layer_gradient(model);
  return true;
}

static bool copy_radial_layer(coir_node *copy, coir_node *model) {
  coir_node_set_blend(copy, coir_node_blend(model));
  *coir_radial_layer_gradient(copy) = *coir_radial_layer_gradient(model);
  return true;
}

static bool copy_clipper(coir_node *copy, coir_node *model) {
  coir_node *stencil = coir_clipper_stencil(model);
  *coir_clipper_clip(copy) = *coir_clipper_clip(model);
  if (stencil && !(stencil = coir_node_clone(stencil))) return false;
  return coir_clipper_set_stencil(copy, stencil);
}

static bool copy_progress(coir_node *copy, coir_node *model) {
  coir_node *sprite = coir_progress_sprite(model);
  *coir_progress_of(copy) = *coir_progress_of(model);
  return !sprite || ((sprite = coir_node_clone(sprite)) && coir_progress_set_sprite(copy, sprite));
}

static bool copy_appearance(coir_node *copy, const coir_node *model) {
  const coir_appearance *from = coir_node_appearance_if_made(model);
  coir_appearance *to = from ? coir_node_appearance(copy) : NULL;
  if (!to) return !from;
  coir_assign(to, (void *)&to->shading, from->shading);
  to->camera_mask = from->camera_mask;
  to->z = from->z;
  to->turn_x = from->turn_x;
  to->turn_y = from->turn_y;
  to->has_matrix = from->has_matrix;
  to->matrix = from->matrix;
  return true;
}

static bool copy_widget(coir_node *node, coir_node *model_node) {
  coir_widget *copy = (coir_widget *)node, *model = (coir_widget *)model_node;
  coir_layout_parameter *parameter = model->parameter ? coir_layout_parameter_clone(model->parameter) : NULL;
  if (model->parameter && !parameter) return false;
  if (parameter || copy->parameter) coir_widget_set_parameter(copy, parameter);
  for (int slot = 0; slot < COIR_WIDGET_SLOTS; slot++)
    if (model->callbacks[slot]) coir_assign(copy, (void *)&copy->callbacks[slot], model->callbacks[slot]);
  copy->action_tag = model->action_tag;
  copy->is_enabled = model->is_enabled;
  copy->is_bright = model->is_bright;
  copy->swallows_touches = model->swallows_touches;
  copy->propagates_touches = model->propagates_touches;
  copy->takes_focus = model->takes_focus;
  copy->follows_content = model->follows_content;
  copy->is_sliced = model->is_sliced;
  copy->has_unified_size = model->has_unified_size;
  copy->uses_layout_component = model->uses_layout_component;
  copy->size_share = coir_widget_share(model, COIR_WIDTH);
  copy->position_share = coir_widget_share(model, COIR_X);
  return (!model->is_sized_by_share || coir_widget_set_by_share(copy, COIR_WIDTH, true)) &&
         (!model->is_placed_by_share || coir_widget_set_by_share(copy, COIR_X, true)) &&
         coir_widget_set_takes_touches(copy, model->takes_touches) &&
         coir_set_owned_text(copy, &copy->callback_name, model->callback_name) &&
         coir_set_owned_text(copy, &copy->callback_type, model->callback_type) &&
         coir_widget_copy_pictures(copy, model) && coir_widget_run_copy_hooks(coir_type_of(copy), copy, model);
}

static bool copy_nothing(coir_node *copy, coir_node *model) {
  (void)copy, (void)model;
  return true;
}

typedef bool copier(coir_node *copy, coir_node *model);

static const struct {
  const coir_type *type;
  copier *copy;
} COPIERS[] = {{&coir_scale9_type, copy_sprite},
               {&coir_label_type, copy_label},
               {&coir_sprite_type, copy_sprite},
               {&coir_node_type, copy_nothing},
               {&coir_layer_type, copy_nothing},
               {&coir_color_layer_type, copy_color_layer},
               {&coir_gradient_layer_type, copy_color_layer},
               {&coir_radial_layer_type, copy_radial_layer},
               {&coir_draw_node_type, coir_draw_node_copy},
               {&coir_progress_type, copy_progress},
               {&coir_clipper_type, copy_clipper}};

// A type that adds only a name is copied as its base is. One that adds state or hooks needs a copier of its own.
static copier *copier_of(coir_node *node) {
  if (coir_as_widget(node)) return copy_widget;
  for (const coir_type *type = coir_type_of(node);; type = type->base) {
    for (size_t i = 0; i < sizeof COPIERS / sizeof *COPIERS; i++)
      if (COPIERS[i].type == type) return COPIERS[i].copy;
    const coir_node_behaviour *behaviour = type->behaviour;
    if (behaviour || type->size) return behaviour ? behaviour->copy : NULL;
  }
}

bool coir_node_can_be_cloned(coir_node *node) { return copier_of(node) != NULL; }

static bool copy_properties(coir_node *copy, const coir_node *model) {
  for (coir_property first = 0; first < COIR_RED; first += 2)
    coir_node_change_pair(copy, first, model->values[first], model->values[first + 1]);
  for (int i = 0; i < 4; i++)
    if (copy->channels[i] != model->channels[i]) coir_node_set(copy, COIR_RED + i, model->channels[i]);
  enum { OPTIONS = COIR_VISIBLE | COIR_IGNORE_ANCHOR | COIR_CASCADE_COLOR | COIR_CASCADE_OPACITY };
  if ((copy->flags ^ model->flags) & OPTIONS) {
    coir_node_set_option(copy, (coir_node_option)OPTIONS, false);
    coir_node_set_option(copy, model->flags & OPTIONS, true);
  }
  coir_node_set_tag(copy, model->tag);
  if (copy->z_order != model->z_order) coir_node_set_z_order(copy, model->z_order);
  if (!model->extras) return true;
  double depth = coir_node_global_z_order(model);
  return (!*coir_node_name(model) || coir_node_set_name(copy, coir_node_name(model))) &&
         (depth == 0 || coir_node_set_global_z_order(copy, depth)) &&
         coir_node_set_mirrored(copy, 0, coir_node_is_mirrored(model, 0)) &&
         coir_node_set_mirrored(copy, 1, coir_node_is_mirrored(model, 1));
}

// A script's hook may change the model, so its children are asked for again each time.
static bool copy_children(coir_node *copy, coir_node *model) {
  for (size_t i = 0, count = coir_node_child_count(model); i < count && i < coir_node_child_count(model); i++) {
    coir_node *child = coir_node_children(model)[i];
    if (child == coir_widget_container(model)) continue; // its type's hook has copied it
    if (copier_of(child) && !((child = coir_node_clone(child)) && coir_node_add_child(copy, child))) return false;
  }
  return true;
}

// A script may have moved or resized them since the model was last fitted.
static void place_pictures_alike(coir_widget *copy, const coir_widget *model) {
  for (int i = 0; i < model->picture_count; i++) {
    coir_node *to = coir_widget_sprite(copy, i), *from = coir_widget_sprite(model, i);
    if (!to || !from) continue;
    coir_node_change_pair(to, COIR_X, from->values[COIR_X], from->values[COIR_Y]);
    coir_node_change_pair(to, COIR_WIDTH, from->values[COIR_WIDTH], from->values[COIR_HEIGHT]);
  }
}

// A widget is fitted once, when it has everything.
static bool copy_own(coir_node *copy, coir_node *model) {
  copier *copy_state = copier_of(model);
  coir_widget *widget = coir_as_widget(copy);
  coir_node_catch_up(model);
  coir_node_arrange(model);
  if (widget) widget->is_fitting = true;
  bool is_copied =
      (!copy_state || copy_state(copy, model)) && copy_properties(copy, model) && copy_appearance(copy, model);
  if (!widget) return is_copied;
  widget->is_fitting = false;
  if (!is_copied) return false;
  widget->custom_size = ((coir_widget *)model)->custom_size;
  coir_widget_fit(widget);
  widget->custom_size = ((coir_widget *)model)->custom_size;
  place_pictures_alike(widget, (coir_widget *)model);
  if (((coir_widget *)model)->is_highlighted) coir_widget_show(widget);
  return true;
}

// Once it has its children.
static bool finish_copy(coir_node *copy, coir_node *model) {
  if (!coir_as_widget(copy)) return !coir_is_a(copy, &coir_menu_item_type) || coir_menu_item_finish_copy(copy, model);
  coir_widget_call_script((coir_hook_call){COIR_HOOK_COPY, (coir_widget *)copy, (coir_widget *)model, NULL}, 0);
  return true;
}

bool coir_node_copy(coir_node *copy, coir_node *model) {
  coir_runtime *runtime = coir_runtime_of(model);
  coir_widgets *widgets = coir_widgets_of(runtime);
  if (!widgets) return false;
  if (coir_type_of(copy) != coir_type_of(model)) return coir_fail(runtime, "the copy is not of the model's type");
  if (widgets->clone_depth >= COIR_MAX_CLONE_DEPTH)
    return coir_fail(runtime, "a tree that is cloned may be at most %d deep", COIR_MAX_CLONE_DEPTH);
  widgets->clone_depth++;
  coir_pin(copy);
  coir_pin(model);
  bool is_copied = copy_own(copy, model) && copy_children(copy, model) && finish_copy(copy, model);
  coir_unpin(model);
  coir_unpin(copy);
  widgets->clone_depth--;
  return is_copied;
}

coir_node *coir_node_clone(coir_node *model) {
  coir_runtime *runtime = coir_runtime_of(model);
  const coir_type *type = coir_type_of(model);
  if (!copier_of(model)) {
    coir_fail(runtime, "a %s cannot be cloned", type->name);
    return NULL;
  }
  coir_node *copy = coir_as_widget(model)      ? (coir_node *)coir_widget_create(runtime, type)
                    : type == &coir_label_type ? coir_label_create(runtime)
                                               : coir_node_create_as(runtime, type);
  return copy && coir_node_copy(copy, model) ? copy : NULL;
}
