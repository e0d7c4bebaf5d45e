// A tree of bounding boxes, all of whose items lie at one depth. Chipmunk's own becomes a list when it is given a row
// of tiles. A branch keeps the boxes of its children side by side, so that one test serves them all.
#ifndef COIR_MODULES_PHYSICS_BOX_TREE_H
#define COIR_MODULES_PHYSICS_BOX_TREE_H

#include "base/compiler.h"
#include "coir/runtime.h"

#include <chipmunk/chipmunk_private.h>

enum { BOX_TREE_WIDTH = 8 };

// The head of whatever is in a tree: the branch that has it, or 0.
typedef uint32_t box_item;

typedef union box_child {
  uint32_t branch;
  box_item *item; // at height 0
} box_child;

typedef struct box_branch {
  // Left, bottom, and the negatives of right and top: so the box around several is the least of each. A place that has
  // no child is infinite.
  coir_four sides[4][BOX_TREE_WIDTH / 4];
  uint32_t parent, place; // among its parent's children
  uint32_t count, height;
  box_child children[BOX_TREE_WIDTH];
} box_branch;

// Zero is an empty tree. No branch has the number 0.
typedef struct box_tree {
  box_branch *branches;
  uint32_t capacity, used, root;
  uint32_t vacant; // chained through `parent`
} box_tree;

typedef void box_visitor(void *context, void *item);

// False for lack of memory.
bool box_tree_insert(coir_runtime *runtime, box_tree *tree, cpBB box, box_item *item);
// Does nothing to an item that is in no tree.
void box_tree_remove(box_tree *tree, box_item *item);
void box_tree_free(coir_runtime *runtime, box_tree *tree);
// These may also visit what only comes near. The visitor may not change the tree.
void box_tree_query(const box_tree *tree, cpBB box, box_visitor *visitor, void *context);
void box_tree_cast(const box_tree *tree, cpVect from, cpVect to, box_visitor *visitor, void *context);

#endif
