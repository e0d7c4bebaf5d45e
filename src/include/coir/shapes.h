// Nodes that draw plain colour. Make each with coir_node_create_as.
#ifndef COIR_SHAPES_H
#define COIR_SHAPES_H

#include "coir/draw.h"

// A layer filled with its own colour and opacity.
COIR_API const coir_type coir_color_layer_type;
// A colour layer that fades from one colour to another.
COIR_API const coir_type coir_gradient_layer_type;

typedef struct coir_gradient {
  coir_color start, end;
  coir_point along; // the direction from start to end
  bool compressed;  // the whole range shows within the layer, whatever the direction
} coir_gradient;
COIR_API coir_gradient *coir_gradient_layer_gradient(coir_node *layer);

// A node that keeps the shapes that it is given until it is cleared. A shape is added whole or not at all.
COIR_API const coir_type coir_draw_node_type;

// The most corners of one shape.
#define COIR_MAX_SHAPE_POINTS 100000

typedef struct coir_figure {
  const coir_point *points;
  size_t count;
  coir_color fill;   // of the polygon, which may be concave
  coir_color stroke; // of a line through the points
  double line_width; // 0 draws no line
  bool filled;
  bool closed; // the line returns to its first point
} coir_figure;

COIR_API bool coir_draw_node_add(coir_node *node, const coir_figure *shape);
// A line with round ends; a dot, if they are the same.
COIR_API bool coir_draw_node_add_segment(coir_node *node, coir_point from, coir_point to, double radius,
                                         coir_color color);
COIR_API void coir_draw_node_clear(coir_node *node);
// The width that scripts' outlines are drawn with; 2 at first.
COIR_API double coir_draw_node_line_width(const coir_node *node);
COIR_API void coir_draw_node_set_line_width(coir_node *node, double width);

#endif
