#ifndef COIR_BINDINGS_CORE_NODE_H
#define COIR_BINDINGS_CORE_NODE_H

#include "bindings/bridge/openers.h"
#include "coir/action.h"

static inline coir_node *l_node(lua_State *L, int index) { return l_check(L, index, &coir_node_type); }
static inline coir_action *l_action(lua_State *L, int index) { return l_check(L, index, &coir_action_type); }

static inline int l_push_transform(lua_State *L, coir_transform t) {
  static const char *const names[] = {"a", "b", "c", "d", "tx", "ty"};
  l_push_numbers(L, names, (double[]){t.a, t.b, t.c, t.d, t.tx, t.ty}, 6);
  return 1;
}

#endif
