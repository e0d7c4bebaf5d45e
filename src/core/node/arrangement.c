// Layout that waits until its result is needed. coir/node_type.h has the rules.
#include "node.h"

// Arranging a node may ask for it again, as when a child turns out to have another size. This bounds a hook that always
// does.
enum { MAX_PASSES = 8 };
// It may also ask for other nodes, as a list does for the lists in it. Deeper ones wait for coir_arrangers_run.
enum { MAX_DEPTH = 200 };

static const coir_node_behaviour *behaviour_of(const coir_node *node) { return node->object.class_->behaviour; }

void coir_node_request_layout(coir_node *node) {
  coir_arranger *self = (coir_arranger *)node,
                **first = &coir_runtime_of(node)->unarranged[behaviour_of(node)->arranges_unseen];
  if (self->link) return;
  self->next = *first;
  if (self->next) self->next->link = &self->next;
  *(self->link = first) = self;
}

void coir_node_cancel_layout(coir_node *node) {
  coir_arranger *self = (coir_arranger *)node;
  if (!self->link) return;
  *self->link = self->next;
  if (self->next) self->next->link = self->link;
  self->link = NULL;
}

void coir_node_arrange(const coir_node *node) {
  coir_arranger *self = (coir_arranger *)node;
  if (!(node->flags & COIR_NODE_ARRANGES) || !self->link || self->is_arranging) return;
  coir_runtime *runtime = coir_runtime_of(node);
  if (runtime->arranging == MAX_DEPTH) return;
  runtime->arranging++;
  self->is_arranging = true;
  for (int pass = 0; self->link && pass < MAX_PASSES; pass++) {
    coir_node_cancel_layout(&self->node);
    behaviour_of(node)->arrange(&self->node);
  }
  coir_node_cancel_layout(&self->node);
  self->is_arranging = false;
  runtime->arranging--;
}

void coir_arrangers_run(coir_arranger *const *first) {
  while (*first && !(*first)->is_arranging && coir_runtime_of(*first)->arranging < MAX_DEPTH)
    coir_node_arrange(&(*first)->node);
}

void coir_nodes_arrange(coir_runtime *runtime) {
  for (int list = 0; list < 2; list++) coir_arrangers_run(&runtime->unarranged[list]);
}

void coir_node_tell_parent(coir_node *child, coir_child_change change) {
  coir_node *parent = child->parent;
  if (!coir_node_is_arranged(child) || (child->flags & COIR_NODE_GUEST)) return;
  if (child->is_dozing) coir_node_look(child);
  child->flags |= COIR_NODE_SIZED;
  if (behaviour_of(parent)->child_changed) behaviour_of(parent)->child_changed(parent, child, change);
}
