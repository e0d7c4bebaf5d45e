// The painter, which turns a tree of nodes into a draw list, and what a kind of node calls in order to be drawn.
#ifndef COIR_DRAW_H
#define COIR_DRAW_H

#include "coir/draw_list.h"
#include "coir/node_type.h"

// Builds draw lists, and keeps its memory from one to the next. Free it before the runtime.
typedef struct coir_painter coir_painter;
COIR_API coir_painter *coir_painter_new(coir_runtime *runtime);
COIR_API void coir_painter_free(coir_painter *painter);
// One that the runtime owns.
COIR_API coir_painter *coir_painter_get(coir_runtime *runtime);
// Pixels of the screen to a point, each way, by which lines get their width. 1 at first.
COIR_API void coir_painter_set_density(coir_painter *painter, coir_size density);

// These run no callback, and give NULL past a limit or when memory runs out. The list is the painter's: it is valid
// until the painter is used again or any object changes.

// The leaving scene, then the running one, unless the leaving one has the higher z-order; or, in their place, the
// children of a transition's conductor; then the overlay. What lies wholly outside the stage may be left out.
COIR_API const coir_draw_list *coir_painter_draw_stage(coir_painter *painter);
// One subtree, whole, in the space of its root's parent.
COIR_API const coir_draw_list *coir_painter_draw_tree(coir_painter *painter, coir_node *root);
// One subtree into a texture, whatever its camera masks. `outer` takes the space of the root's parent to the target's
// points. With a NULL root, the list only clears.
COIR_API const coir_draw_list *coir_painter_draw_into(coir_painter *painter, const coir_target *target, coir_node *root,
                                                      coir_transform outer);

// Painting, for the `draw` and `wrap` hooks of a coir_node_behaviour. They may not change the tree or run a callback.
// A call that fails spoils the whole list, so a hook has nothing to report.

// Adds quads given in the node's own space. Their colours are multiplied by the node's displayed colour, and then by
// their alpha if the texture's are.
COIR_API void coir_paint(coir_painter *painter, coir_texture *texture, coir_blend blend, const coir_quad *quads,
                         size_t count);
// Adds a mesh given in the node's own space, unless it is out of sight. Its colours are multiplied by `tint` alone.
COIR_API void coir_paint_mesh(coir_painter *painter, coir_texture *texture, coir_blend blend, coir_mesh *mesh,
                              coir_color tint);

// The fast way: these give room in the list, or NULL, and the hook fills it in before its next call. It places the
// vertices with coir_painter_transform, and gives them their final colours.
COIR_API coir_quad *coir_paint_quads(coir_painter *painter, coir_texture *texture, coir_blend blend, size_t count);
// Gives back the last `count` of the quads just asked for.
COIR_API void coir_unpaint_quads(coir_painter *painter, size_t count);
// Each index is below `vertex_count`. Unless `extras` is NULL, it is given room for those as well.
COIR_API coir_vertex *coir_paint_triangles(coir_painter *painter, coir_texture *texture, coir_blend blend,
                                           size_t vertex_count, const uint16_t *indices, size_t index_count,
                                           coir_vertex_extra **extras);

// From the node's own space to that of the list's vertices, which is the stage unless a matrix has been pushed.
COIR_API coir_transform coir_painter_transform(const coir_painter *painter);
// Puts the node somewhere else, for the rest of the hook or until the next pop.
COIR_API void coir_painter_set_transform(coir_painter *painter, coir_transform transform);
// For the start of a `draw` hook: a game's vertex shader then gets positions in the node's own space, not the stage's.
COIR_API void coir_painter_shade_in_own_space(coir_painter *painter);
// The node's displayed colour, not multiplied by its alpha.
COIR_API coir_color coir_painter_color(const coir_painter *painter);
// What can be seen of the plane of the list's vertices.
COIR_API coir_rect coir_painter_bounds(const coir_painter *painter);
// How the list's vertices are being seen.
typedef struct coir_sight {
  coir_matrix matrix;   // takes them to clip space, as coir_painter_push_camera wants
  uint32_t camera_mask; // all ones in coir_painter_draw_into
  coir_rect area;       // of the target
  coir_size density;    // the target's pixels to a point
} coir_sight;
COIR_API coir_sight coir_painter_sight(const coir_painter *painter);
// Spoils the list, for a hook that has met a failure of its own.
COIR_API void coir_painter_fail(coir_painter *painter);

static inline uint8_t coir_scale_channel(uint8_t value, uint8_t by) { return (uint8_t)(value * by / 255); }

static inline coir_color coir_tint(coir_color color, coir_color by) {
  coir_color result = {coir_scale_channel(color.r, by.r), coir_scale_channel(color.g, by.g),
                       coir_scale_channel(color.b, by.b), coir_scale_channel(color.a, by.a)};
  return result;
}

static inline coir_color coir_premultiply(coir_color color) {
  coir_color by = {color.a, color.a, color.a, 255};
  return coir_tint(color, by);
}

// Wrapping. A `wrap` hook pushes, paints the node's contents and pops, as often as it likes. Each push needs a pop,
// which also puts the transform back. Within a target, a camera or a depth test, global z-orders count only among
// what is there, and all of that takes the node's place in the order. A clip applies only to what has the node's own
// global z-order.

// How deep `wrap` hooks may nest, and stencils. Each clipping node within a stencil halves the latter.
#define COIR_MAX_WRAP_DEPTH 250
#define COIR_MAX_STENCIL_DEPTH 126

// The node's own `draw` hook, and its children.
COIR_API void coir_paint_contents(coir_painter *painter, coir_node *node);
// Any subtree, placed as a child would be.
COIR_API void coir_paint_node(coir_painter *painter, coir_node *root);
// The same, with `tint` in place of the colour that its parent cascades.
COIR_API void coir_paint_node_tinted(coir_painter *painter, coir_node *root, coir_color tint);

// Clips to a rectangle in the node's own space: with the scissor if it is upright, and otherwise with the stencil.
COIR_API void coir_painter_push_clip(coir_painter *painter, coir_rect region);
// Clips to what a subtree draws, or to all else. Pixels of its pictures count if their alpha is above the threshold,
// which may be below 0.
COIR_API void coir_painter_push_stencil(coir_painter *painter, coir_node *shape, bool inverted, double alpha_threshold);
// Draws into a texture. Its area is in the space of the list's vertices, and is seen by the default camera.
COIR_API void coir_painter_push_target(coir_painter *painter, const coir_target *target);
// Applies a matrix within the node's own space.
COIR_API void coir_painter_push_matrix(coir_painter *painter, const coir_matrix *matrix);
// Draws only the nodes whose camera masks share a bit with `mask`. The matrix takes the stage to OpenGL's clip space;
// NULL keeps the camera that there is.
COIR_API void coir_painter_push_camera(coir_painter *painter, const coir_matrix *view_projection, uint32_t mask);
// Has nearer triangles hide farther ones, whatever their order. `clears` forgets those drawn so far.
COIR_API void coir_painter_push_depth_test(coir_painter *painter, bool clears);
COIR_API void coir_painter_pop(coir_painter *painter);

// What a node of any type can be given, and most do without.
typedef struct coir_appearance {
  coir_object object;
  coir_shading *shading; // for what the node itself paints; set it with coir_assign(appearance, ...)
  uint32_t camera_mask;  // for the same; 1 at first, which the default camera sees
  // Comes before the type's own `wrap` hook, which coir_paint_contents then calls. `wrapper` is for its use, and is set
  // as `shading` is.
  bool (*wrap)(coir_node *node, coir_painter *painter);
  void *wrapper;
  // These take the subtree out of the plane.
  double z, turn_x, turn_y; // turns are degrees about that axis
  double scale_z;
  bool has_scale_z, has_matrix;
  coir_matrix matrix; // applies within the node's own space
} coir_appearance;

// Made on first use. The node owns it.
COIR_API coir_appearance *coir_node_appearance(coir_node *node);
// NULL if it has none.
static inline coir_appearance *coir_node_appearance_if_made(const coir_node *node) {
  return (coir_appearance *)coir_node_drawing(node);
}
// The appearance's shading, which may be NULL.
COIR_API coir_shading *coir_node_shading(const coir_node *node);
COIR_API bool coir_node_set_shading(coir_node *node, coir_shading *shading);
// Gives it the built-in grey one, or none.
COIR_API bool coir_node_set_grey(coir_node *node, bool grey);
static inline bool coir_leaves_the_plane(const coir_appearance *appearance) {
  return appearance->z != 0 || appearance->turn_x != 0 || appearance->turn_y != 0 || appearance->has_matrix;
}
// Unless its appearance has one, a node that is scaled evenly is scaled so in depth too, and any other is not.
COIR_API double coir_node_scale_z(const coir_node *node);
// coir_node_to_parent, with its appearance.
COIR_API coir_matrix coir_node_matrix(const coir_node *node);

// How every node that blends begins: a sprite, a draw node, a colour layer.
typedef struct coir_drawable {
  coir_node node;
  coir_blend blend;
} coir_drawable;
// The same for a type with an `arrange` hook.
typedef struct coir_arranged_drawable {
  coir_arranger arranger;
  coir_blend blend;
} coir_arranged_drawable;
// Only for those.
COIR_API coir_blend coir_node_blend(const coir_node *node);
COIR_API void coir_node_set_blend(coir_node *node, coir_blend blend);

// A node whose subtree shows only inside a shape. Make one with coir_node_create_as. The shape is what its stencil
// draws, or else its region; with neither, nothing is clipped.
COIR_API const coir_type coir_clipper_type;

typedef struct coir_clip {
  coir_rect region;       // in the node's own space
  double alpha_threshold; // 0 to 1
  bool has_region;
  bool reads_alpha; // only the pixels of a stencil's pictures that are above the threshold count
  bool inverted;    // shows only what lies outside a stencil
  bool disabled;
} coir_clip;
COIR_API coir_clip *coir_clipper_clip(coir_node *clipper);
// The clipper owns its stencil, which is placed like a child but never shown.
// Runs the handlers of the stencils that enter and leave the stage.
COIR_API bool coir_clipper_set_stencil(coir_node *clipper, coir_node *stencil);
COIR_API coir_node *coir_clipper_stencil(const coir_node *clipper);

#endif
