#include "coir/draw.h"

static coir_blend *blend_in(const coir_node *node) {
  const coir_node_behaviour *behaviour = node->object.class_->behaviour;
  return behaviour && behaviour->arrange ? &((coir_arranged_drawable *)node)->blend : &((coir_drawable *)node)->blend;
}

coir_blend coir_node_blend(const coir_node *node) { return *blend_in(node); }
void coir_node_set_blend(coir_node *node, coir_blend blend) { *blend_in(node) = blend; }

static bool is_factor(int factor, int last) {
  return factor == COIR_GL_ZERO || factor == COIR_GL_ONE || (factor >= COIR_GL_SRC_COLOR && factor <= last);
}

coir_blend coir_blend_of(int source, int destination) {
  bool is_pair = is_factor(source, COIR_GL_SRC_ALPHA_SATURATE) && is_factor(destination, COIR_GL_ONE_MINUS_DST_COLOR);
  return is_pair ? COIR_BLEND(source, destination) : COIR_BLEND_NORMAL;
}

coir_blend coir_blend_for(coir_blend blend, const coir_texture *texture) {
  if (blend != COIR_BLEND_NORMAL) return blend;
  return texture && coir_texture_is_premultiplied(texture) ? COIR_BLEND_PREMULTIPLIED : COIR_BLEND_STRAIGHT;
}
