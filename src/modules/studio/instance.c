// Building instances of a scene file. First everything that it refers to is loaded and the whole is measured, so that a
// scene which includes itself, or is too large, is refused before any node is made.
#include "timeline.h"

#include "coir/attachment.h"
#include "coir/bone_node.h"
#include "coir/caches.h"
#include "coir/observer.h"
#include "coir/sprite.h"

#include <string.h>

// One file with its assets, for the length of one call. It has a count of each, since the host may run scripts.
typedef struct kit {
  coir_scene_file *file;
  struct kit *older;
  uint64_t weight; // with those of its nested files, as is `depth`
  uint32_t depth;
  bool is_measured, has_sheets;
  void *assets[];
} kit;

typedef struct builder {
  coir_runtime *runtime;
  const coir_scene_host *host;
  const coir_scene_file *root;
  kit *newest;
  coir_table nested; // kits by file; the root's is not among them
  uint64_t cache_mark, serial;
} builder;

static size_t kit_size(const coir_scene_file *file) { return sizeof(kit) + file->assets.count * sizeof(void *); }

static kit *add_kit(builder *self, coir_scene_file *file) {
  kit *made = coir_alloc(self->runtime, kit_size(file));
  if (!made) return NULL;
  made->file = coir_retain(file);
  made->older = self->newest;
  self->newest = made;
  return file == self->root || coir_table_set(self->runtime, &self->nested, file->object.id, made) ? made : NULL;
}

static builder begin(const coir_scene_file *file, const coir_scene_host *host) {
  coir_runtime *runtime = coir_runtime_of(file);
  return (builder){runtime, host, file, .cache_mark = coir_caches_mark(runtime), .serial = coir_last_serial(runtime)};
}

// Takes the result's count, and gives it to the pool.
static void *finish(builder *self, void *result) {
  result = coir_autorelease(result);
  for (kit *done; (done = self->newest);) {
    coir_scene_file *file = done->file;
    self->newest = done->older;
    for (uint32_t i = 0; i < file->assets.count; i++) {
      bool is_scene = done->assets[i] && file->assets.items[i].asset.kind == COIR_ASSET_SCENE;
      if (!result && is_scene) coir_scene_cache_undo(done->assets[i], self->serial);
      coir_release(done->assets[i]);
    }
    coir_free(self->runtime, done, kit_size(file));
    coir_release(file);
  }
  coir_table_free(self->runtime, &self->nested);
  if (!result) coir_caches_undo(self->runtime, self->cache_mark);
  return result;
}

// Loading

static bool lacks(const builder *self, const kit *owner, const coir_asset *asset) {
  return !self->host->lacks || self->host->lacks(self->host->data, owner->file, asset);
}

static bool load_sheets(const builder *self, kit *owner) {
  const coir_asset *asset = NULL;
  for (uint32_t i = 0; !owner->has_sheets && (asset = coir_scene_file_asset(owner->file, i)); i++) {
    bool found = true;
    if (asset->kind != COIR_ASSET_SHEET) continue;
    if (!self->host->load(self->host->data, owner->file, asset, &found, &owner->assets[i])) return false;
    if (!found && !lacks(self, owner, asset)) return false;
  }
  owner->has_sheets = true;
  return true;
}

// Sheets are read only when a frame is wanting. An image that has no file may have been packed into one since.
static bool load_asset(const builder *self, kit *owner, uint32_t index) {
  const coir_asset *asset = &owner->file->assets.items[index].asset;
  coir_asset_kind kind = asset->kind;
  if (kind == COIR_ASSET_SHEET || kind == COIR_ASSET_FONT) return true;
  bool found = false;
  if ((kind == COIR_ASSET_IMAGE || kind == COIR_ASSET_SCENE) &&
      !self->host->load(self->host->data, owner->file, asset, &found, &owner->assets[index]))
    return false;
  if (!found && kind <= COIR_ASSET_FRAME) {
    if (!coir_frame_cache_get(self->runtime, asset->name) && !load_sheets(self, owner)) return false;
    owner->assets[index] = coir_retain(coir_frame_cache_get(self->runtime, asset->name));
  }
  return owner->assets[index] || lacks(self, owner, asset);
}

static coir_scene_file *nested_file(const kit *owner, const coir_blueprint *blueprint) {
  return blueprint->class_->kind == COIR_BLUEPRINT_NESTED && blueprint->asset ? owner->assets[blueprint->asset - 1]
                                                                              : NULL;
}

static kit *nested_kit(const builder *self, const coir_scene_file *file) {
  return coir_table_get(&self->nested, file->object.id);
}

static kit *gather(builder *self, coir_scene_file *file, uint32_t depth);

static kit *gather_nested(builder *self, const kit *owner, coir_scene_file *file, uint32_t depth) {
  kit *found = nested_kit(self, file);
  if (found && found->is_measured) return found;
  if (!found && file != self->root) return gather(self, file, depth);
  bool directly = file == owner->file;
  coir_fail(self->runtime, "%s: the scene includes itself%s%s", file->path, directly ? "" : ", through ",
            directly ? "" : owner->file->path);
  return NULL;
}

// `depth` is that of the node above the file's root.
static bool measure(builder *self, kit *owner, const coir_blueprint *blueprint, uint32_t depth) {
  uint32_t reach = blueprint->depth;
  coir_scene_file *file = nested_file(owner, blueprint);
  // Each file adds one, so that the limit bounds a chain of files whose roots are nested scenes too.
  if (file && depth + reach <= COIR_MAX_SCENE_DEPTH) {
    const kit *inner = gather_nested(self, owner, file, depth + reach);
    if (!inner) return false;
    reach += inner->depth;
    owner->weight += inner->weight;
  }
  if (reach > owner->depth) owner->depth = reach;
  if (depth + reach > COIR_MAX_SCENE_DEPTH)
    return coir_fail(self->runtime, "%s: nodes may be nested at most %d deep", self->root->path, COIR_MAX_SCENE_DEPTH);
  return owner->weight <= COIR_MAX_SCENE_NODES ||
         coir_fail(self->runtime, "%s: a scene may have at most %d nodes, with its nested scenes", self->root->path,
                   COIR_MAX_SCENE_NODES);
}

static kit *gather(builder *self, coir_scene_file *file, uint32_t depth) {
  kit *made = add_kit(self, file);
  if (!made) return NULL;
  made->weight = file->weight;
  for (uint32_t i = 0; i < file->assets.count; i++)
    if (!load_asset(self, made, i)) return NULL;
  for (uint32_t i = 0; i < file->blueprints.count; i++)
    if (!measure(self, made, &file->blueprints.items[i], depth)) return NULL;
  made->is_measured = true;
  return made;
}

// Making. Each of these gives a count of 1.

static coir_action *new_timeline(const kit *source) {
  const coir_scene_file *file = source->file;
  coir_timeline *timeline = coir_timeline_new(source->file);
  for (uint32_t i = 0; timeline && file->picture_count && i < file->assets.count; i++) {
    uint32_t picture = file->assets.items[i].picture;
    if (picture) coir_assign(timeline, (void *)&timeline->pictures[picture - 1], source->assets[i]);
  }
  return (coir_action *)timeline;
}

static bool start_timeline(const kit *source, coir_node *node, double speed) {
  coir_action *timeline = new_timeline(source);
  bool started = timeline && (speed == 0 || coir_timeline_set_speed(timeline, speed)) &&
                 coir_timeline_pause_at(timeline, 0) && coir_node_run_action(node, timeline);
  coir_release(timeline);
  return started;
}

static coir_node *new_sprite(const kit *source, const coir_blueprint *blueprint) {
  coir_node *sprite = coir_node_new_as(coir_runtime_of(source->file), &coir_sprite_type);
  if (!sprite) return NULL;
  coir_show_picture(sprite, blueprint->asset ? source->assets[blueprint->asset - 1] : NULL);
  coir_node_set_blend(sprite, blueprint->blend);
  for (coir_axis axis = 0; axis < 2; axis++)
    if (blueprint->flipped[axis]) coir_sprite_set_flipped(sprite, axis, true);
  return sprite;
}

static coir_node *new_bone(const builder *self, const coir_blueprint *blueprint) {
  coir_node *bone = coir_retain(coir_bone_node_create_as(self->runtime, blueprint->class_->type));
  if (!bone) return NULL;
  coir_bone_node_rack(bone)->length = blueprint->length;
  if (blueprint->blend != COIR_BLEND_NORMAL) coir_bone_node_set_blend(bone, blueprint->blend);
  return bone;
}

// What a node was built from.
typedef struct origin {
  coir_attachment attachment;
  coir_scene_file *file; // has the blueprint
  const coir_blueprint *blueprint;
} origin;

static void visit_origin(void *self, coir_visitor *visitor, void *context) {
  coir_visit(visitor, context, ((origin *)self)->file, "file");
}

static const coir_type origin_type = {.name = "ccs.Origin",
                                      .base = &coir_attachment_type,
                                      .size = sizeof(origin) - sizeof(coir_attachment),
                                      .flags = COIR_TYPE_UNCOUNTED | COIR_TYPE_HIDDEN,
                                      .visit = visit_origin};

// The root of a nested scene has one already, from its own file.
static bool set_origin(coir_node *node, const coir_blueprint *blueprint) {
  origin *own = coir_retain(coir_node_attachment(node, &origin_type));
  if (!own && !(own = coir_object_new(coir_runtime_of(node), &origin_type))) return false;
  own->blueprint = blueprint;
  coir_assign(own, &own->file, blueprint->file);
  bool is_set = own->attachment.node || coir_node_attach(node, &own->attachment);
  coir_release(own);
  return is_set;
}

static bool describe(coir_node *node, const coir_blueprint *blueprint, bool is_widget) {
  if (!coir_node_set_name(node, blueprint->name) || !set_origin(node, blueprint)) return false;
  for (coir_property i = 0; i < (is_widget ? COIR_WIDTH : COIR_RED); i += 2)
    coir_node_set_pair(node, i, blueprint->values[i], blueprint->values[i + 1]);
  for (int axis = 0; is_widget && axis < 2; axis++)
    if (!coir_node_set_mirrored(node, axis, blueprint->flipped[axis])) return false;
  for (int i = 0; i < 4; i++) coir_node_set(node, COIR_RED + i, blueprint->channels[i]);
  coir_node_set_option(node, COIR_VISIBLE, blueprint->visible);
  coir_node_set_option(node, COIR_CASCADE_COLOR | COIR_CASCADE_OPACITY, true);
  coir_node_set_tag(node, blueprint->tag);
  coir_node_set_z_order(node, blueprint->z_order);
  return true;
}

static coir_node *new_other(const builder *self, const coir_blueprint *blueprint) {
  const coir_scene_host *host = self->host;
  coir_node *node = NULL;
  if (blueprint->other_class && host->new_other && !host->new_other(host->data, blueprint->file, blueprint, &node))
    return NULL;
  return node ? node : coir_node_new(self->runtime);
}

static coir_node *build(const builder *self, const kit *source, const coir_blueprint *blueprint);

static bool add_children(const builder *self, const kit *source, const coir_blueprint *blueprint, coir_node *node) {
  const coir_scene_host *host = self->host;
  bool is_view = blueprint->class_->kind == COIR_BLUEPRINT_VIEW && host->new_widget, added = true;
  for (const coir_blueprint *next = blueprint + 1; added && next <= blueprint + blueprint->descendants;
       next += 1 + next->descendants) {
    coir_node *child = build(self, source, next);
    added = child && (is_view ? host->add_item(host->data, node, child) : coir_node_add_child(node, child));
    coir_release(child);
  }
  return added;
}

// A nested scene is its file's root, under the name and in the place that the outer file gives it.
static coir_node *build(const builder *self, const kit *source, const coir_blueprint *blueprint) {
  const coir_scene_file *file = nested_file(source, blueprint);
  const kit *inner = file ? nested_kit(self, file) : NULL;
  bool is_widget =
      blueprint->class_->kind >= COIR_BLUEPRINT_WIDGET && (blueprint->class_->type || self->host->new_widget);
  coir_node *node = inner                                            ? build(self, inner, file->blueprints.items)
                    : blueprint->class_->kind == COIR_BLUEPRINT_BONE ? new_bone(self, blueprint)
                    : blueprint->class_->type ? coir_build_widget(blueprint, source->assets, self->host)
                    : is_widget               ? self->host->new_widget(self->host->data, blueprint->file, blueprint)
                    : blueprint->class_->kind == COIR_BLUEPRINT_SPRITE ? new_sprite(source, blueprint)
                                                                       : new_other(self, blueprint);
  if (node && describe(node, blueprint, is_widget) && (!inner || start_timeline(inner, node, blueprint->speed)) &&
      add_children(self, source, blueprint, node))
    return node;
  coir_release(node);
  return NULL;
}

coir_node *coir_scene_file_create_node(coir_scene_file *file, const coir_scene_host *host) {
  if (!coir_set_rules_reader(coir_runtime_of(file), coir_read_layout_rules)) return NULL;
  builder self = begin(file, host);
  const kit *root = gather(&self, file, 0);
  return finish(&self, root ? build(&self, root, file->blueprints.items) : NULL);
}

coir_action *coir_scene_file_create_timeline(coir_scene_file *file, const coir_scene_host *host) {
  builder self = begin(file, host);
  kit *root = add_kit(&self, file);
  bool loaded = root != NULL;
  for (uint32_t i = 0; loaded && i < file->assets.count; i++) {
    const coir_file_asset *asset = &file->assets.items[i];
    if (asset->picture || asset->asset.kind == COIR_ASSET_UNKNOWN_PROPERTY) loaded = load_asset(&self, root, i);
  }
  return finish(&self, loaded ? new_timeline(root) : NULL);
}

const coir_blueprint *coir_node_blueprint(const coir_node *node) {
  const origin *own = coir_node_attachment(node, &origin_type);
  return own ? own->blueprint : NULL;
}
