// The rules by which any node keeps its place and size when its parent's size changes, as Cocos Studio sets them.
#ifndef COIR_LAYOUT_COMPONENT_H
#define COIR_LAYOUT_COMPONENT_H

#include "coir/attachment.h"

// Which of the parent's edges a node keeps to.
enum { COIR_NO_EDGE, COIR_LOW_EDGE, COIR_HIGH_EDGE, COIR_BOTH_EDGES };

typedef struct coir_axis_rules {
  double low, high; // its distances from those edges
  double share;     // its place as a share of the parent's size, which counts if `places`
  double span;      // its size likewise, which counts if `sizes` or `stretches`
  int edge;
  bool places, sizes, stretches;
} coir_axis_rules;

// Make one with coir_object_new, and give it to its node with coir_node_attach. Anyone may set these.
typedef struct coir_layout_component {
  coir_attachment attachment;
  coir_axis_rules along[2];
  bool is_idle;         // its node, and those under it, are left alone
  bool is_percent_only; // its edges and stretching do not count
} coir_layout_component;

COIR_API const coir_type coir_layout_component_type;

// Fills in the rules that a node has from elsewhere, such as a scene file. False if it has none.
typedef bool coir_rules_reader(const coir_node *node, coir_axis_rules along[2]);
COIR_API bool coir_set_rules_reader(coir_runtime *runtime, coir_rules_reader *reader);

// Gives the node's component, which is made if the reader has rules for it or if it `is_needed`, and otherwise NULL.
COIR_API bool coir_node_layout_component(coir_node *node, bool is_needed, coir_layout_component **component);
// Changes a place and a size along one axis to what the rules ask for, in a parent of the size `whole`.
COIR_API void coir_layout_component_follow(const coir_layout_component *component, int axis, double whole,
                                           double anchor, double *place, double *size);

#endif
