// The base of the widgets: their hooks, their state and their size.
#include "widget.h"

#include "coir/attachment.h"
#include "coir/director.h"

static void visit_widgets(void *object, coir_visitor *visitor, void *context) {
  coir_widgets *self = object;
  for (int i = 0; i < COIR_HEARERS; i++) coir_visit(visitor, context, self->on_touch[i], "callback");
  coir_visit(visitor, context, self->on_menu_item, "callback");
}

static const coir_type widgets_type = {.name = "ccui.Widgets",
                                       .base = &coir_object_type,
                                       .size = sizeof(coir_widgets) - sizeof(coir_object),
                                       .flags = COIR_TYPE_UNCOUNTED | COIR_TYPE_UNNUMBERED,
                                       .visit = visit_widgets};

coir_widgets *coir_widgets_of(coir_runtime *runtime) { return coir_singleton(runtime, &widgets_type); }

uint64_t coir_widget_frame(const coir_widget *self) {
  const coir_director *director = coir_director_get(coir_runtime_of(self));
  return director ? coir_director_total_frames(director) : 0;
}

static void visit(void *object, coir_visitor *visitor, void *context) {
  coir_widget *self = object;
  for (int slot = 0; slot < COIR_WIDGET_SLOTS; slot++) coir_visit(visitor, context, self->callbacks[slot], "callback");
  coir_visit(visitor, context, self->listener, "listener");
  coir_visit(visitor, context, self->parameter, "layout parameter");
  for (int i = 0; self->has_sources && i < self->picture_count; i++)
    coir_visit(visitor, context, self->pictures[i].source, "picture");
}

static void destroy(void *object) {
  coir_widget *self = object;
  coir_runtime *runtime = coir_runtime_of(self);
  coir_string_free(runtime, self->callback_name);
  coir_string_free(runtime, self->callback_type);
  for (int i = 0; i < self->picture_count; i++) coir_string_free(runtime, self->pictures[i].name);
}

static const coir_widget_behaviour behaviour = {.node = {COIR_WIDGET_NODE_HOOKS}};

const coir_type coir_widget_type = {.name = "ccui.Widget",
                                    .base = &coir_node_type,
                                    .size = sizeof(coir_widget) - sizeof(coir_node),
                                    .behaviour = &behaviour,
                                    .visit = visit,
                                    .destroy = destroy};

// Hooks

typedef void plain_hook(coir_widget *widget);

static const coir_widget_behaviour *own_behaviour(const coir_type *type) {
  return type->behaviour ? type->behaviour : &behaviour;
}

static plain_hook *hook_at(const coir_type *type, size_t offset) {
  plain_hook *hook = NULL;
  memcpy((void *)&hook, (const char *)own_behaviour(type) + offset, sizeof hook);
  return hook;
}

const coir_widget_behaviour *coir_widget_behaviour_with(const coir_widget *widget, size_t offset) {
  const coir_type *type = coir_type_of(widget);
  while (type != &coir_widget_type && !hook_at(type, offset)) type = type->base;
  return own_behaviour(type);
}

static void run_hooks(const coir_type *type, coir_widget *widget, size_t offset) {
  if (type->base != &coir_widget_type && type != &coir_widget_type) run_hooks(type->base, widget, offset);
  plain_hook *hook = hook_at(type, offset);
  if (hook) hook(widget);
}

static bool run_init_hooks(const coir_type *type, coir_widget *widget) {
  if (type == &coir_widget_type) return true;
  return run_init_hooks(type->base, widget) && (!own_behaviour(type)->init || own_behaviour(type)->init(widget));
}

bool coir_widget_run_copy_hooks(const coir_type *type, coir_widget *copy, coir_widget *model) {
  if (type == &coir_widget_type) return true;
  return coir_widget_run_copy_hooks(type->base, copy, model) &&
         (!own_behaviour(type)->copy || own_behaviour(type)->copy(copy, model));
}

static void run_child_hooks(const coir_type *type, coir_widget *widget, coir_node *child, coir_child_change change) {
  if (type == &coir_widget_type) return;
  run_child_hooks(type->base, widget, child, change);
  if (own_behaviour(type)->child_changed) own_behaviour(type)->child_changed(widget, child, change);
}

static bool takes_parents_z_order(const coir_node *node) {
  return (node->flags & COIR_NODE_INTERNAL) || coir_is_a(node->parent, &coir_layout_type);
}

bool coir_widget_set_global_z_order(coir_node *root, double z_order) {
  bool is_set = true;
  for (coir_node *node = root; is_set && node; node = coir_node_next(node, root)) {
    bool follows = node == root || (takes_parents_z_order(node) && coir_node_global_z_order(node->parent) == z_order);
    is_set = !follows || coir_node_set_global_z_order(node, z_order);
  }
  return is_set;
}

void coir_widget_child_hook(coir_node *node, coir_node *child, coir_child_change change) {
  double z_order = change == COIR_CHILD_ADDED && node->extras ? coir_node_global_z_order(node) : 0;
  if (z_order != 0 && takes_parents_z_order(child)) coir_widget_set_global_z_order(child, z_order);
  if (change == COIR_CHILD_ADDED && coir_as_widget(child)) coir_widget_follow_parent((coir_widget *)child);
  run_child_hooks(coir_type_of(node), (coir_widget *)node, child, change);
}

void coir_widget_arrange_contents(coir_widget *self) {
  coir_widget_share_with_children(self);
  plain_hook *arrange = COIR_HOOK(self, arrange);
  if (arrange) arrange(self);
}

void coir_widget_arrange_hook(coir_node *node) {
  coir_widget *self = (coir_widget *)node;
  if (self->awaits_place)
    coir_list_arrange_item(self);
  else
    coir_widget_arrange_contents(self);
}

bool coir_widget_clips_hook(const coir_node *node) {
  return coir_is_a(node, &coir_layout_type) && ((const coir_layout *)node)->settings.clips;
}

// Making

coir_widget *coir_widget_new(coir_runtime *runtime, const coir_type *type) {
  if (!coir_type_extends(type, &coir_widget_type)) {
    coir_fail(runtime, "the type is no kind of widget");
    return NULL;
  }
  coir_widget *self = (coir_widget *)coir_node_new_as(runtime, type);
  if (!self) return NULL;
  coir_node_set_pair(&self->node, COIR_ANCHOR_X, 0.5, 0.5);
  self->is_enabled = self->is_bright = self->follows_content = true;
  self->swallows_touches = self->propagates_touches = self->takes_focus = true;
  if (run_init_hooks(type, self)) return self;
  coir_release(self);
  return NULL;
}

coir_widget *coir_widget_create(coir_runtime *runtime, const coir_type *type) {
  return coir_autorelease(coir_widget_new(runtime, type));
}

coir_node *coir_widget_container(coir_node *node) {
  coir_widget *self = coir_as_widget(node);
  coir_node *(*hook)(coir_widget *) = self ? COIR_HOOK(self, container) : NULL;
  coir_node *container = hook ? hook(self) : NULL;
  return container ? container : node;
}

void coir_widget_announce(coir_widget *self, coir_widget_slot slot, int code) {
  if (!self->callbacks[slot]) return;
  coir_retain(self);
  coir_callback_invoke(self->callbacks[slot], (coir_call){.object = self, .code = code});
  coir_release(self);
}

void coir_widget_call_script(coir_hook_call call, int code) {
  coir_callback *script = call.widget->callbacks[COIR_ON_HOOK];
  if (script) coir_callback_invoke(script, (coir_call){.object = &call, .code = code});
}

bool coir_set_owned_text(void *self, char **field, const char *text) {
  if (*field ? text && strcmp(*field, text) == 0 : !text) return true;
  char *copy = text && *text ? coir_string_copy(coir_runtime_of(self), text) : NULL;
  if (!copy && text && *text) return false;
  coir_string_free(coir_runtime_of(self), *field);
  *field = copy;
  return true;
}

coir_node *coir_widget_internal(const coir_widget *self, coir_weak child) {
  coir_node *node = child.id ? coir_weak_peek(coir_runtime_of(self), child) : NULL;
  return node && node->parent == &self->node && (node->flags & COIR_NODE_INTERNAL) ? node : NULL;
}

// Handlers run as each enters or leaves, and may set yet another.
bool coir_widget_set_internal(coir_widget *self, coir_weak *field, coir_node *child, int z_order) {
  if (!child) return false;
  if (child == coir_widget_internal(self, *field)) return true;
  coir_weak added = coir_weak_to(child);
  coir_pin(self);
  bool is_set = coir_node_add_internal_child(&self->node, child, z_order);
  coir_node *old = is_set ? coir_widget_internal(self, *field) : NULL;
  if (is_set) *field = added;
  if (old && old != child) coir_node_remove_internal_child(&self->node, old, true);
  coir_unpin(self);
  return is_set;
}

// Entering the stage

typedef struct watcher {
  coir_attachment attachment;
  bool was_running;
} watcher;

static void refresh_watcher(coir_attachment *attachment) {
  watcher *self = (watcher *)attachment;
  bool is_running = attachment->node && coir_node_is_running(attachment->node),
       enters = is_running && !self->was_running;
  self->was_running = is_running;
  if (!enters) return;
  coir_widget_follow_parent((coir_widget *)attachment->node);
  coir_widget_forget_lifted((coir_widget *)attachment->node);
}

static const coir_type watcher_type = {.name = "ccui.StageWatcher",
                                       .base = &coir_attachment_type,
                                       .size = sizeof(watcher) - sizeof(coir_attachment),
                                       .flags = COIR_TYPE_UNCOUNTED | COIR_TYPE_HIDDEN,
                                       .behaviour = &(const coir_attachment_behaviour){.refresh = refresh_watcher}};

bool coir_widget_watch_stage(coir_widget *self) {
  if (coir_node_attachment(&self->node, &watcher_type)) return true;
  coir_attachment *made = coir_object_new(coir_runtime_of(self), &watcher_type);
  bool attached = made && coir_node_attach(&self->node, made);
  coir_release(made);
  return attached;
}

// State

void coir_widget_show(coir_widget *self) { run_hooks(coir_type_of(self), self, offsetof(coir_widget_behaviour, show)); }

void coir_widget_set_bright(coir_widget *self, bool bright) {
  if (self->is_bright == bright) return;
  self->is_bright = bright;
  coir_widget_show(self);
}

void coir_widget_set_enabled(coir_widget *self, bool enabled) {
  if (self->is_enabled == enabled && self->is_bright == enabled) return;
  self->is_enabled = self->is_bright = enabled;
  coir_widget_show(self);
}

void coir_widget_set_highlighted(coir_widget *self, bool highlighted) {
  if (self->is_highlighted == highlighted) return;
  self->is_highlighted = highlighted;
  coir_widget_show(self);
}

// Size

coir_size coir_widget_content_size(coir_widget *self) {
  coir_size (*hook)(coir_widget *) = COIR_HOOK(self, content_size);
  return hook ? hook(self) : coir_widget_size(self);
}

static void take_size(coir_widget *self, coir_size size) {
  coir_node_change_pair(&self->node, COIR_WIDTH, size.width, size.height);
  run_hooks(coir_type_of(self), self, offsetof(coir_widget_behaviour, fit));
}

// A `fit` hook may change the size of what it shows, as when a text stops wrapping.
static void take_content_size(coir_widget *self) {
  take_size(self, coir_widget_content_size(self));
  coir_size taken = coir_widget_size(self), size = coir_widget_content_size(self);
  if (size.width != taken.width || size.height != taken.height) take_size(self, size);
}

void coir_widget_fit(coir_widget *self) {
  if (self->is_fitting) return;
  self->is_fitting = true;
  bool follows = coir_widget_follows_content(self) || (self->has_unified_size && !self->is_sliced);
  if (follows)
    take_content_size(self);
  else
    take_size(self, self->custom_size);
  if (follows) self->custom_size = coir_widget_size(self);
  self->is_fitting = false;
  coir_widget_share_with_children(self);
}

void coir_widget_resized_hook(coir_node *node) {
  coir_widget *self = (coir_widget *)node;
  if (self->is_fitting) return;
  self->is_fitting = true;
  self->custom_size = coir_widget_size(self);
  coir_widget_note_size(self);
  if (coir_widget_follows_content(self) && !self->has_unified_size)
    take_content_size(self);
  else
    take_size(self, self->custom_size);
  self->is_fitting = false;
  coir_widget_share_with_children(self);
}
