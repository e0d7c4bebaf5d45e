// The walk over a tree. It keeps a stack of its own, and recurses only through `wrap` hooks.
#include "culling.h"

#include <string.h>

// Far enough ahead for a node to arrive from memory before the walk does.
#define PREFETCH_DISTANCE 6
#define BLOCK 8

// A node whose children are being walked.
typedef struct coir_level {
  coir_node *node;
  coir_node *const *children;
  size_t next, count;
  size_t stop;     // where the children that may be in sight, from `next` on, end
  int lists_left;  // a node with internal children has three: the children below 0, those, and the other children
  unsigned hidden; // the flags of those in the list that are not drawn
  coir_basis basis;
  coir_color color;
  coir_color cascade; // what its children's colours are multiplied by
  coir_culler culler;
  bool drawn;
  bool pops; // the node's matrix was pushed
} coir_level;

void coir_painter_free_levels(coir_painter *painter) { COIR_LIST_FREE(painter->runtime, painter->levels); }

// Several times faster than the C library's pair, exact at right angles, and as precise as a vertex can show.
static inline coir_pair cosine_and_sine(double degrees) {
  static const coir_pair turns[5] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 0}};
  if (!(fabs(degrees) < 1e9)) degrees = isfinite(degrees) ? fmod(degrees, 360) : 0;
  int quarters = (int)(degrees * (1.0 / 90) + copysign(0.5, degrees));
  double x = (degrees - quarters * 90.0) * (COIR_PI / 180), x2 = x * x, x4 = x2 * x2;
  // The two Taylor series side by side, that of the sine divided by x.
  coir_pair low = 1 - x2 * (coir_pair){1.0 / 2, 1.0 / 6};
  coir_pair high = (coir_pair){1.0 / 24, 1.0 / 120} - x2 * (coir_pair){1.0 / 720, 1.0 / 5040} +
                   x4 * (coir_pair){1.0 / 40320, 1.0 / 362880};
  coir_pair series = low + x4 * high;
  return series[0] * turns[quarters & 3] + series[1] * x * turns[(quarters & 3) + 1];
}

// coir_node_to_parent and then `outer`, with the common cases worked out in line.
static inline coir_basis place(const coir_node *node, const coir_basis *outer) {
  const double *values = node->values;
  double angle = values[COIR_ROTATION_X];
  if (angle != values[COIR_ROTATION_Y] || values[COIR_SKEW_X] != 0 || values[COIR_SKEW_Y] != 0 ||
      (node->flags & COIR_NODE_MIRRORED)) {
    coir_transform t = coir_node_to_parent(node);
    return (coir_basis){coir_along(outer, t.a, t.b), coir_along(outer, t.c, t.d), coir_place(outer, t.tx, t.ty)};
  }
  coir_basis basis = {outer->right, outer->up, coir_place(outer, values[COIR_X], values[COIR_Y])};
  if (angle != 0) {
    coir_pair unit = cosine_and_sine(angle);
    basis.right = outer->right * unit[0] - outer->up * unit[1];
    basis.up = coir_along(outer, unit[1], unit[0]);
  }
  basis.right *= values[COIR_SCALE_X];
  basis.up *= values[COIR_SCALE_Y];
  double anchor_x = values[COIR_ANCHOR_X] * values[COIR_WIDTH], anchor_y = values[COIR_ANCHOR_Y] * values[COIR_HEIGHT];
  if (node->flags & COIR_IGNORE_ANCHOR) basis.origin += coir_along(outer, anchor_x, anchor_y);
  basis.origin -= coir_along(&basis, anchor_x, anchor_y);
  return basis;
}

static const coir_node_behaviour *behaviour_of(const coir_node *node) {
  static const coir_node_behaviour none = {0};
  return node->object.class_->behaviour ? node->object.class_->behaviour : &none;
}

// Gives the brush the node's global z-order and shading, and says whether the camera sees the node.
static COIR_NOINLINE bool load_brush(coir_painter *painter, const coir_node *node) {
  const coir_appearance *appearance = coir_node_appearance_if_made(node);
  coir_brush *brush = &painter->brush;
  double z_order = painter->scope.is_in_shape ? painter->scope.z_order : coir_node_global_z_order(node);
  coir_shading *shading = appearance ? appearance->shading : NULL;
  if (z_order != brush->z_order || shading != brush->shading) painter->open = NULL;
  brush->z_order = z_order;
  brush->shading = shading;
  painter->is_plain = z_order == 0 && painter->scope.z_order == 0 && !shading && (painter->scope.camera_mask & 1);
  return (appearance ? appearance->camera_mask : 1) & painter->scope.camera_mask;
}

static COIR_NOINLINE void draw_pushed(coir_painter *painter, coir_node *node, const coir_node_behaviour *behaviour) {
  int pushes = coir_painter_push_escape(painter);
  pushes += coir_painter_push_model(painter);
  behaviour->draw(node, painter);
  while (pushes--) coir_painter_pop(painter);
}

// Draws one node with the brush's basis and colour.
static inline void draw(coir_painter *painter, coir_node *node, const coir_node_behaviour *behaviour) {
  if (!behaviour->draw) return;
  if ((node->extras || !painter->is_plain) && !load_brush(painter, node)) return;
  if (painter->is_plain || !(painter->scope.is_clipped || painter->brush.shading))
    behaviour->draw(node, painter);
  else
    draw_pushed(painter, node, behaviour);
}

static size_t count_behind(coir_node *node) {
  size_t count = 0;
  while (count < coir_node_child_count(node) && coir_node_children(node)[count]->z_order < 0) count++;
  return count;
}

static coir_level *add_level(coir_painter *painter) {
  if (!COIR_ROOM(painter, levels, (size_t)painter->levels.count + 1)) return NULL;
  return &painter->levels.items[painter->levels.count++];
}

static coir_color cascade_of(const coir_node *node, coir_color color) {
  coir_color cascade = node->flags & COIR_CASCADE_COLOR ? color : COIR_WHITE;
  cascade.a = node->flags & COIR_CASCADE_OPACITY ? color.a : 255;
  return cascade;
}

// Says whether the node knows which of its children are in view.
static bool keep_to_view(coir_level *level) {
  const coir_node_behaviour *behaviour = behaviour_of(level->node);
  coir_node *const *children = behaviour->in_view ? behaviour->in_view(level->node, &level->count) : NULL;
  if (children) level->children = children;
  return children != NULL;
}

// Internal children come and go as their parent pleases, so they take its camera mask only as they are drawn.
static void share_camera_mask(coir_painter *painter, coir_node *node) {
  const coir_appearance *own = coir_node_appearance_if_made(node);
  size_t count = 0;
  coir_node *const *parts = own && own->camera_mask != 1 ? coir_node_internal_children(node, &count) : NULL;
  for (size_t i = 0; i < count; i++) {
    coir_appearance *appearance = coir_node_appearance(parts[i]);
    if (appearance)
      appearance->camera_mask = own->camera_mask;
    else
      coir_painter_fail(painter);
  }
}

static void descend(coir_painter *painter, coir_node *node, bool pops) {
  coir_level *level = add_level(painter);
  if (!level) return;
  level->node = node;
  level->children = coir_node_children(node);
  level->count = coir_node_child_count(node);
  level->next = level->stop = 0;
  level->basis = painter->brush.basis;
  level->color = painter->brush.color;
  level->cascade = cascade_of(node, level->color);
  level->drawn = false;
  level->pops = pops;
  level->culler.groups = NULL;
  size_t internal_count = 0;
  coir_node_internal_children(node, &internal_count);
  if (level->count >= COIR_MIN_CULLED_CHILDREN && (internal_count || !keep_to_view(level)))
    coir_culler_start(&level->culler, painter, node);
  level->lists_left = internal_count ? 2 : 0;
  level->hidden = COIR_NODE_GUEST;
  if (!internal_count) return;
  level->count = count_behind(node);
  share_camera_mask(painter, node);
}

static void open_next_list(coir_level *level) {
  coir_node *node = level->node;
  bool is_last = --level->lists_left == 0;
  level->next = level->stop = is_last ? count_behind(node) : 0;
  level->count = coir_node_child_count(node);
  level->children = is_last ? coir_node_children(node) : coir_node_internal_children(node, &level->count);
}

static bool find_more(coir_level *level) {
  level->stop = level->count;
  if (level->culler.groups && level->lists_left != 1) coir_culler_narrow(&level->culler, &level->next, &level->stop);
  return level->next < level->stop;
}

static void draw_parent(coir_painter *painter, coir_level *level) {
  level->drawn = true;
  painter->brush.basis = level->basis;
  painter->brush.color = level->color;
  draw(painter, level->node, behaviour_of(level->node));
}

typedef bool wrap_hook(coir_node *node, coir_painter *painter);

// Whether the hook has drawn the subtree.
static bool wrap(coir_painter *painter, coir_node *node, wrap_hook *hook, bool is_outer) {
  if (!hook) return false;
  const coir_node *half_wrapped = painter->half_wrapped;
  load_brush(painter, node);
  painter->half_wrapped = is_outer ? node : NULL;
  painter->wrap_depth++;
  bool escapes = coir_painter_push_escape(painter), wrapped = hook(node, painter);
  if (escapes) coir_painter_pop(painter);
  painter->wrap_depth--;
  painter->half_wrapped = half_wrapped;
  return wrapped;
}

static bool clip_to_box(coir_node *node, coir_painter *painter) {
  coir_painter_push_group(painter);
  coir_painter_push_clip(painter, (coir_rect){0, 0, node->values[COIR_WIDTH], node->values[COIR_HEIGHT]});
  coir_paint_contents(painter, node);
  coir_painter_pop(painter);
  coir_painter_pop(painter);
  return true;
}

static wrap_hook *own_wrap(const coir_node *node) {
  const coir_node_behaviour *behaviour = behaviour_of(node);
  return behaviour->clips && behaviour->clips(node) ? clip_to_box : behaviour->wrap;
}

// The brush's basis has no depth, so the flat ancestors that it stands for add theirs here.
static coir_matrix deep_matrix(const coir_node *node) {
  coir_matrix matrix = coir_node_matrix(node);
  for (const coir_node *above = node->parent; above; above = above->parent) {
    const coir_appearance *appearance = coir_node_appearance_if_made(above);
    if (appearance && coir_leaves_the_plane(appearance)) break;
    double scale = coir_node_scale_z(above);
    for (int i = 2; i < 16; i += 4) matrix.m[i] *= scale;
  }
  return matrix;
}

// Deals with a child that is more than a plain leaf. `outer` is its parent's basis.
static void enter(coir_painter *painter, coir_node *node, const coir_basis *outer) {
  const coir_appearance *appearance = node->extras ? coir_node_appearance_if_made(node) : NULL;
  bool is_deep = appearance && coir_leaves_the_plane(appearance);
  if (is_deep) {
    coir_matrix matrix = deep_matrix(node);
    painter->brush.basis = *outer;
    coir_painter_push_matrix(painter, &matrix);
    if (painter->failed) return;
  }
  if (!(appearance && wrap(painter, node, appearance->wrap, true)) && !wrap(painter, node, own_wrap(node), false))
    descend(painter, node, is_deep);
  else if (is_deep)
    coir_painter_pop(painter);
}

// Places the level's next few children, up to one that has children of its own. Doing several before drawing any lets
// the processor overlap them.
static size_t place_children(const coir_level *level, coir_basis bases[BLOCK]) {
  coir_node *const *children = level->children + level->next;
  size_t left = level->count - level->next, wanted = level->stop - level->next, count = 0;
  while (count < BLOCK && count < wanted) {
    if (count + PREFETCH_DISTANCE < left) coir_prefetch_lines(children[count + PREFETCH_DISTANCE], 4);
    const coir_node *child = children[count];
    if (child->is_dozing && (child->flags & COIR_VISIBLE)) coir_node_catch_up(child);
    bases[count++] = child->flags & COIR_VISIBLE ? place(child, &level->basis) : level->basis;
    if (child->children) break;
  }
  return count;
}

// Goes through the innermost level's children until one is more than a plain leaf, or else closes the level.
static void advance(coir_painter *painter) {
  coir_level *level = &painter->levels.items[painter->levels.count - 1];
  coir_basis bases[BLOCK];
  while (level->next < level->stop || find_more(level)) {
    for (size_t i = 0, count = place_children(level, bases); i < count; i++) {
      coir_node *child = level->children[level->next++];
      if (child->flags & level->hidden) continue;
      if (!level->drawn && child->z_order >= 0) draw_parent(painter, level);
      if (!(child->flags & COIR_VISIBLE)) continue;
      painter->brush.basis = bases[i];
      memcpy(&painter->brush.color, child->channels, sizeof(coir_color));
      coir_color over = child->flags & COIR_NODE_INTERNAL && level->node ? level->color : level->cascade;
      if (!coir_is_white(over)) painter->brush.color = coir_tint(painter->brush.color, over);
      const coir_node_behaviour *behaviour = behaviour_of(child);
      if (child->children || behaviour->wrap || (child->extras && coir_node_appearance_if_made(child))) {
        enter(painter, child, &level->basis);
        return;
      }
      draw(painter, child, behaviour);
    }
  }
  if (level->lists_left) {
    open_next_list(level);
    return;
  }
  if (!level->drawn) draw_parent(painter, level);
  painter->levels.count--;
  if (level->pops) coir_painter_pop(painter);
}

// Walks until the level that has just been added to `base` others is closed.
static void walk(coir_painter *painter, uint32_t base) {
  coir_brush brush = painter->brush;
  if (painter->wrap_depth > COIR_MAX_WRAP_DEPTH) {
    coir_fail(painter->runtime, "nodes that clip or have effects are nested more than %d deep", COIR_MAX_WRAP_DEPTH);
    coir_painter_fail(painter);
  }
  while (painter->levels.count > base && !painter->failed) advance(painter);
  painter->levels.count = base;
  coir_painter_set_brush(painter, &brush);
}

// What a node that is painted apart from its parent has its colours multiplied by.
static coir_color cascade_above(const coir_node *node) {
  const coir_node *parent = node->flags & COIR_NODE_GUEST ? NULL : node->parent;
  if (!parent || !(parent->flags & (COIR_CASCADE_COLOR | COIR_CASCADE_OPACITY))) return COIR_WHITE;
  return cascade_of(parent, coir_node_displayed_color(parent));
}

void coir_paint_node_tinted(coir_painter *painter, coir_node *root, coir_color tint) {
  coir_level *level = add_level(painter);
  if (!level) return;
  *level = (coir_level){.children = &root, .count = 1, .basis = painter->brush.basis, .cascade = tint, .drawn = true};
  walk(painter, painter->levels.count - 1);
}

void coir_paint_node(coir_painter *painter, coir_node *root) {
  if (root) coir_paint_node_tinted(painter, root, cascade_above(root));
}

void coir_paint_contents(coir_painter *painter, coir_node *node) {
  if (painter->half_wrapped == node && wrap(painter, node, own_wrap(node), false)) return;
  uint32_t base = painter->levels.count;
  descend(painter, node, false);
  walk(painter, base);
}
