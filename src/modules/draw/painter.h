// The inside of a painter.
//
// The walk (walk.c) calls each node's hooks. They add strokes (strokes.c): runs of triangles that share a texture, a
// blend and a setting. Pushes (scopes.c) make settings, and mark where passes begin. At the end the strokes are put in
// order of global z, and neighbours that are alike become one batch (list.c).
#ifndef COIR_MODULES_DRAW_PAINTER_H
#define COIR_MODULES_DRAW_PAINTER_H

#include "base/compiler.h"
#include "coir/collections.h"
#include "coir/draw.h"

#define COIR_WHITE ((coir_color){255, 255, 255, 255})
// Beyond anything that is drawn, and small enough to do sums with.
#define COIR_FAR 1e30
#define COIR_EVERYWHERE ((coir_rect){-COIR_FAR, -COIR_FAR, 2 * COIR_FAR, 2 * COIR_FAR})

// A transform: where a node's unit steps and its origin lie.
typedef struct coir_basis {
  coir_pair right, up, origin;
} coir_basis;
#define COIR_UNMOVED ((coir_basis){{1, 0}, {0, 1}, {0, 0}})

static inline coir_pair coir_along(const coir_basis *basis, double x, double y) {
  return basis->right * x + basis->up * y;
}
static inline coir_pair coir_place(const coir_basis *basis, double x, double y) {
  return basis->origin + coir_along(basis, x, y);
}

static inline coir_vertex coir_vertex_at(coir_pair place, coir_color color, float u, float v) {
  return (coir_vertex){(float)place[0], (float)place[1], color, u, v};
}

// The parts of a batch that pushes decide.
typedef struct coir_setting {
  coir_matrix matrix;
  coir_transform model; // as a batch's, if it `has_model`
  coir_rect scissor;
  coir_stencil stencil;
  float alpha_threshold;
  bool is_flat; // the matrix leaves the points of the plane where they are
  bool has_scissor, tests_depth, has_model, is_in_own_space;
} coir_setting;

enum coir_stroke_flags {
  COIR_STROKE_INDEXED = 1, // and otherwise quads
  COIR_STROKE_EXTRAS = 2,
  COIR_STROKE_ROUND = 4,
  COIR_STROKE_PASS = 8, // it only marks where a pass begins, and its `setting` is the index of the target
};

typedef struct coir_stroke {
  coir_texture *texture;
  coir_shading *shading;
  coir_mesh *mesh;
  double z_order;
  coir_blend blend;
  coir_color tint;
  uint32_t setting, flags;
  uint32_t first_vertex, vertex_count;
  uint32_t first_index, index_count; // the indices count from `first_vertex`
  uint32_t turn;                     // its place before sorting
} coir_stroke;

// What the painter knows of the node being drawn.
typedef struct coir_brush {
  coir_basis basis;
  coir_color color;
  double z_order;
  coir_shading *shading;
} coir_brush;

// What a push changes.
typedef struct coir_scope {
  uint32_t setting, target;
  uint32_t camera_mask;
  uint8_t stencil_level, stencil_bits; // see scopes.c
  bool is_clipped;                     // by something that another global z-order escapes from
  bool is_in_shape;                    // of a stencil, where global z-orders count for nothing
  double z_order;                      // the one that the clips apply to
  coir_rect seen;                      // in the target's points
  coir_rect unclipped;                 // what is seen by those that escape
  coir_pair low, high;                 // `seen` in the plane of the vertices
} coir_scope;

#define COIR_ARRAY(type)                                                                                               \
  struct {                                                                                                             \
    type *items;                                                                                                       \
    uint32_t count, capacity;                                                                                          \
  }

struct coir_painter {
  coir_runtime *runtime;
  coir_brush brush;
  coir_scope scope;
  coir_stroke *open; // the last stroke, while it is of quads and the brush may add to it
  uint32_t sealed;   // no stroke before this one may grow
  bool is_plain;     // the brush and the camera suit a node that has no extras
  bool failed;
  uint32_t wrap_depth;
  uint32_t lists_made;
  const coir_node *half_wrapped; // its appearance's hook is running, and its type's is still to come
  coir_size density;
  COIR_ARRAY(coir_vertex) vertices;
  COIR_ARRAY(coir_vertex_extra) extras; // at their vertices' places, for the strokes that have them
  COIR_ARRAY(uint32_t) indices;
  COIR_ARRAY(coir_stroke) strokes;
  COIR_ARRAY(coir_setting) settings;
  COIR_ARRAY(coir_target) targets;
  COIR_ARRAY(struct coir_level) levels;
  COIR_ARRAY(struct coir_push) pushes;
  COIR_ARRAY(char) spare;
  COIR_ARRAY(uint32_t) quad_indices; // the same for every batch of quads, and so written once
  COIR_ARRAY(uint32_t) joined_indices;
  COIR_ARRAY(coir_batch) batches;
  COIR_ARRAY(coir_pass) passes;
  coir_draw_list list;
};

// Makes room in one of the painter's arrays for `wanted` items in all. False once the painter has failed.
#define COIR_ROOM(painter, array, wanted)                                                                              \
  coir_painter_reserve(painter, &(painter)->array.items, &(painter)->array.capacity, wanted,                           \
                       sizeof *(painter)->array.items)
bool coir_painter_reserve(coir_painter *painter, void *items, uint32_t *capacity, size_t wanted, size_t item_size);

static inline bool coir_is_white(coir_color color) { return (color.r & color.g & color.b & color.a) == 255; }

static inline void coir_write_quad_indices(uint32_t *out, uint32_t first_vertex, size_t quad_count) {
  static const uint32_t corners[6] = {0, 1, 2, 0, 2, 3};
  for (size_t quad = 0; quad < quad_count; quad++, first_vertex += 4)
    for (int i = 0; i < 6; i++) *out++ = first_vertex + corners[i];
}

// The smallest upright rectangle around them.
coir_rect coir_bounds_of(const coir_vertex *vertices, size_t count);

// strokes.c

// Starts a stroke with the brush and the scope as they are.
coir_stroke *coir_painter_begin(coir_painter *painter, coir_texture *texture, coir_blend blend, uint32_t flags);
// coir_paint, saying whether colours are multiplied by their alpha.
void coir_paint_as(coir_painter *painter, coir_texture *texture, coir_blend blend, bool premultiplies,
                   const coir_quad *quads, size_t count);
// coir_paint_mesh, with a stroke's flags.
void coir_paint_mesh_as(coir_painter *painter, coir_texture *texture, coir_blend blend, coir_mesh *mesh,
                        coir_color tint, uint32_t flags);

static inline const coir_setting *coir_painter_setting(const coir_painter *painter) {
  return &painter->settings.items[painter->scope.setting];
}

// A stencil's threshold is about a picture's own alpha, whatever shades it.
static inline coir_shading *coir_painter_shading(const coir_painter *painter) {
  return painter->brush.shading && coir_painter_setting(painter)->alpha_threshold < 0 ? painter->brush.shading : NULL;
}

static inline void coir_painter_set_brush(coir_painter *painter, const coir_brush *brush) {
  painter->brush = *brush;
  painter->open = NULL;
  painter->is_plain = false;
}

// Has whatever comes next start a stroke. Returns how many there are.
static inline uint32_t coir_painter_seal(coir_painter *painter) {
  painter->open = NULL;
  return painter->sealed = painter->strokes.count;
}

// Whether painting with the brush's colour and that blend would change no pixel.
static inline bool coir_painter_is_faded_out(const coir_painter *painter, coir_blend blend) {
  return painter->brush.color.a == 0 && blend == COIR_BLEND_NORMAL && !painter->brush.shading &&
         !coir_painter_setting(painter)->stencil.write_mask;
}

// coir_paint_quads, with its common case in line.
static inline coir_quad *coir_painter_add_quad(coir_painter *painter, coir_texture *texture, coir_blend blend) {
  coir_stroke *open = painter->open;
  uint32_t used = painter->vertices.count;
  if (!open || open->texture != texture || open->blend != blend || painter->vertices.capacity - used < 4)
    return coir_paint_quads(painter, texture, blend, 1);
  open->vertex_count += 4;
  painter->vertices.count = used + 4;
  return (coir_quad *)&painter->vertices.items[used];
}

// Whether a parallelogram reaches into the painter's bounds. False for NaN.
static inline bool coir_painter_sees(const coir_painter *painter, coir_pair corner, coir_pair along, coir_pair up) {
  coir_pair centre = corner + (along + up) * 0.5;
  coir_pair reach = ((coir_pair){fabs(along[0]), fabs(along[1])} + (coir_pair){fabs(up[0]), fabs(up[1])}) * 0.5;
  coir_pair_mask seen = (centre + reach > painter->scope.low) & (centre - reach < painter->scope.high);
  return seen[0] & seen[1];
}

// scopes.c

// Begins a pass, and a scope in which nothing has been pushed.
void coir_painter_aim(coir_painter *painter, const coir_target *target);
// The index of a new setting.
uint32_t coir_painter_add_setting(coir_painter *painter, coir_setting setting);
// Keeps what follows together in the order, until the pop.
void coir_painter_push_group(coir_painter *painter);
// Leaves the clips that do not apply to the brush's global z-order, if there are any. Says whether it has pushed.
bool coir_painter_push_escape(coir_painter *painter);
// Gives the brush's own vertex shader its matrices, if it has one. Says whether it has pushed.
bool coir_painter_push_model(coir_painter *painter);
// coir_painter_bounds for a node of any global z-order.
coir_rect coir_painter_widest_bounds(const coir_painter *painter);
// Takes steps in the node's own space to pixels of the target.
coir_transform coir_painter_to_pixels(const coir_painter *painter);
void coir_painter_free_pushes(coir_painter *painter);

// shading.c

// Whether its shaders name CC_MVMatrix or CC_MVPMatrix.
bool coir_program_reads_model(const coir_program *program);

// matrix.c

// A batch's matrix for the default camera over an area.
coir_matrix coir_default_camera(coir_rect area);
// The part of the plane z = 0 that a batch's matrix takes into `seen`, or more.
coir_rect coir_unproject(const coir_matrix *matrix, coir_rect seen);

// walk.c

void coir_painter_free_levels(coir_painter *painter);

// list.c

// Puts the strokes from `from` on in order of global z.
void coir_painter_sort(coir_painter *painter, uint32_t from);
const coir_draw_list *coir_painter_finish(coir_painter *painter);

#endif
