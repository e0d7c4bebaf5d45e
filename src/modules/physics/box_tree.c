#include "box_tree.h"

#include "base/lanes.h"

enum { WIDTH = BOX_TREE_WIDTH };
_Static_assert(WIDTH == 8, "a branch's sides are taken as two sets of four");

// Here a box is its four sides, as a branch has them. Rounding keeps their order, so boxes that overlap still do.
static coir_four sides_of(cpBB box) { return (coir_four){(float)box.l, (float)box.b, (float)-box.r, (float)-box.t}; }
static coir_four least(coir_four a, coir_four b) { return choose(a < b, a, b); }

static coir_four box_at(const box_branch *branch, uint32_t place) {
  coir_four box;
  for (int side = 0; side < 4; side++) box[side] = branch->sides[side][place / 4][place % 4];
  return box;
}

static void set_box(box_branch *branch, uint32_t place, coir_four box) {
  for (int side = 0; side < 4; side++) branch->sides[side][place / 4][place % 4] = box[side];
}

static coir_four box_around(const box_branch *branch) {
  coir_four low[4], box = four_of(INFINITY);
  for (int side = 0; side < 4; side++) low[side] = least(branch->sides[side][0], branch->sides[side][1]);
  for (int i = 0; i < 4; i++) box = least((coir_four){low[0][i], low[1][i], low[2][i], low[3][i]}, box);
  return box;
}

// Changing it

static uint32_t take(box_tree *tree, uint32_t height) {
  uint32_t at = tree->vacant ? tree->vacant : ++tree->used;
  box_branch *branch = &tree->branches[at];
  if (tree->vacant) tree->vacant = branch->parent;
  *branch = (box_branch){.height = height};
  for (int side = 0; side < 4; side++) branch->sides[side][0] = branch->sides[side][1] = four_of(INFINITY);
  return at;
}

static void give_back(box_tree *tree, uint32_t at) {
  tree->branches[at].parent = tree->vacant;
  tree->vacant = at;
}

static void put(box_tree *tree, uint32_t at, uint32_t place, coir_four box, box_child child) {
  box_branch *branch = &tree->branches[at];
  set_box(branch, place, box);
  branch->children[place] = child;
  if (branch->height)
    tree->branches[child.branch].parent = at, tree->branches[child.branch].place = place;
  else
    *child.item = at;
}

// The last child takes its place.
static void take_out(box_tree *tree, uint32_t at, uint32_t place) {
  box_branch *branch = &tree->branches[at];
  uint32_t last = --branch->count;
  if (place != last) put(tree, at, place, box_at(branch, last), branch->children[last]);
  set_box(branch, last, four_of(INFINITY));
}

// Brings the boxes above a branch up to date.
static void mend(box_tree *tree, uint32_t at) {
  for (box_branch *branch = &tree->branches[at], *parent; branch->parent; branch = parent) {
    parent = &tree->branches[branch->parent];
    coir_four box = box_around(branch);
    if (!coir_four_any(box != box_at(parent, branch->place))) return;
    set_box(parent, branch->place, box);
  }
}

// The child that would grow least, with a little for its size, so that of two that hold the box the tighter wins.
static uint32_t best_place(const box_branch *branch, coir_four box) {
  coir_four costs[2] = {0};
  for (int half = 0; half < 2; half++) {
    for (int side = 0; side < 4; side++) {
      coir_four past = branch->sides[side][half] - box[side];
      costs[half] += choose(past > 0, past, past * -0.125F);
    }
  }
  uint32_t best = 0;
  for (uint32_t place = 1; place < branch->count; place++)
    best = costs[place / 4][place % 4] < costs[best / 4][best % 4] ? place : best;
  return best;
}

static float middle_of(coir_four box, int axis) { return box[axis] - box[axis + 2]; }

// The axis along which the children lie farthest apart.
static int longer_axis(const box_branch *branch) {
  coir_four spread = four_of(INFINITY);
  for (uint32_t place = 0; place < branch->count; place++) {
    float x = middle_of(box_at(branch, place), 0), y = middle_of(box_at(branch, place), 1);
    spread = least((coir_four){x, y, -x, -y}, spread);
  }
  return spread[1] + spread[3] < spread[0] + spread[2];
}

static void add(box_tree *tree, uint32_t at, coir_four box, box_child child);

// Gives half of a full branch's children to a new one beside it. Returns the one of the two that is nearer to the box.
static uint32_t split(box_tree *tree, uint32_t at, coir_four box) {
  box_branch *branch = &tree->branches[at];
  if (at == tree->root) add(tree, tree->root = take(tree, branch->height + 1), box, (box_child){.branch = at});
  uint32_t other = take(tree, branch->height);
  int axis = longer_axis(branch);
  float border = 0;
  while (branch->count > WIDTH / 2) {
    uint32_t farthest = 0;
    for (uint32_t place = 1; place < branch->count; place++)
      if (middle_of(box_at(branch, place), axis) > middle_of(box_at(branch, farthest), axis)) farthest = place;
    border = middle_of(box_at(branch, farthest), axis);
    put(tree, other, tree->branches[other].count++, box_at(branch, farthest), branch->children[farthest]);
    take_out(tree, at, farthest);
  }
  mend(tree, at);
  add(tree, branch->parent, box_around(&tree->branches[other]), (box_child){.branch = other});
  return middle_of(box, axis) < border ? at : other;
}

static void add(box_tree *tree, uint32_t at, coir_four box, box_child child) {
  if (tree->branches[at].count == WIDTH) at = split(tree, at, box);
  put(tree, at, tree->branches[at].count++, box, child);
  mend(tree, at);
}

bool box_tree_insert(coir_runtime *runtime, box_tree *tree, cpBB box, box_item *item) {
  size_t room = (size_t)tree->used + 3 + (tree->root ? tree->branches[tree->root].height : 0);
  if (!coir_reserve(runtime, &tree->branches, &tree->capacity, room, sizeof(box_branch))) return false;
  if (!tree->root) tree->root = take(tree, 0);
  coir_four sides = sides_of(box);
  uint32_t at = tree->root;
  while (tree->branches[at].height) at = tree->branches[at].children[best_place(&tree->branches[at], sides)].branch;
  add(tree, at, sides, (box_child){.item = item});
  return true;
}

void box_tree_remove(box_tree *tree, box_item *item) {
  box_branch *all = tree->branches;
  uint32_t at = *item, place = 0;
  if (!at) return;
  while (all[at].children[place].item != item) place++;
  *item = 0;
  while (all[at].count == 1 && at != tree->root) {
    uint32_t gone = at;
    at = all[gone].parent, place = all[gone].place;
    give_back(tree, gone);
  }
  take_out(tree, at, place);
  mend(tree, at);
  while (all[tree->root].height && all[tree->root].count == 1) {
    uint32_t child = all[tree->root].children[0].branch;
    give_back(tree, tree->root);
    all[tree->root = child].parent = 0;
  }
}

void box_tree_free(coir_runtime *runtime, box_tree *tree) {
  coir_free(runtime, tree->branches, tree->capacity * sizeof(box_branch));
  *tree = (box_tree){0};
}

// Searching it

typedef struct walk {
  coir_four limits[4]; // a child overlaps the box unless one of its sides is above these
  const box_branch *all;
  const cpVect *line; // its two ends, or NULL
  box_visitor *visitor;
  void *context;
} walk;

// A bit for each child.
static uint32_t overlaps(const walk *self, const box_branch *branch) {
  coir_four_mask low = {1, 2, 4, 8}, high = {16, 32, 64, 128};
  for (int side = 0; side < 4; side++) {
    low &= branch->sides[side][0] <= self->limits[side];
    high &= branch->sides[side][1] <= self->limits[side];
  }
  low |= high;
  return (uint32_t)(low[0] | low[1] | low[2] | low[3]) & ((1U << branch->count) - 1);
}

static bool crosses(coir_four box, const cpVect line[2]) {
  box -= magnitude(box) * (2 * FLT_EPSILON) + FLT_MIN; // for what rounding took off
  return cpBBIntersectsSegment(cpBBNew(box[0], box[1], -box[2], -box[3]), line[0], line[1]);
}

static void descend(const walk *self, const box_branch *branch) {
  for (uint32_t bits = overlaps(self, branch); bits; bits &= bits - 1) {
    uint32_t place = coir_lowest_bit(bits);
    if (!branch->height)
      self->visitor(self->context, branch->children[place].item);
    else if (!self->line || crosses(box_at(branch, place), self->line))
      descend(self, &self->all[branch->children[place].branch]);
  }
}

static void search(const box_tree *tree, cpBB box, const cpVect *line, box_visitor *visitor, void *context) {
  coir_four sides = -sides_of(box);
  walk self = {{four_of(sides[2]), four_of(sides[3]), four_of(sides[0]), four_of(sides[1])},
               tree->branches,
               line,
               visitor,
               context};
  if (tree->root) descend(&self, &tree->branches[tree->root]);
}

void box_tree_query(const box_tree *tree, cpBB box, box_visitor *visitor, void *context) {
  search(tree, box, NULL, visitor, context);
}

void box_tree_cast(const box_tree *tree, cpVect from, cpVect to, box_visitor *visitor, void *context) {
  cpBB box = cpBBExpand(cpBBNew(from.x, from.y, from.x, from.y), to);
  search(tree, box, (const cpVect[]){from, to}, visitor, context);
}
