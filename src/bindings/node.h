#ifndef COIR_BINDINGS_NODE_H
#define COIR_BINDINGS_NODE_H

#include "coir/action.h"
#include "openers.h"

static inline coir_node *l_node(lua_State *L, int index) { return l_check(L, index, &coir_node_type); }
static inline coir_action *l_action(lua_State *L, int index) { return l_check(L, index, &coir_action_type); }

#endif
