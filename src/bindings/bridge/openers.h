// The bindings of the kernel, which open with the Lua module. Each opener finds the cc table on top of the stack, and
// leaves it there. A module's bindings are not listed here: see l_module_bindings.
#ifndef COIR_BINDINGS_BRIDGE_OPENERS_H
#define COIR_BINDINGS_BRIDGE_OPENERS_H

#include "state.h"

// One line an opener, in the order in which they run.
#define L_OPENERS(X)                                                                                                   \
  X(object)                                                                                                            \
  X(values)                                                                                                            \
  X(fields)                                                                                                            \
  X(traceback)                                                                                                         \
  X(callback)                                                                                                          \
  X(node)                                                                                                              \
  X(tree)                                                                                                              \
  X(name_pattern)                                                                                                      \
  X(wall_clock)                                                                                                        \
  X(director)                                                                                                          \
  X(scheduler)                                                                                                         \
  X(action)                                                                                                            \
  X(action_manager)                                                                                                    \
  X(event)                                                                                                             \
  X(listener)                                                                                                          \
  X(dispatcher)                                                                                                        \
  X(support)                                                                                                           \
  X(defined_types)                                                                                                     \
  X(ipairs)                                                                                                            \
  X(loader)                                                                                                            \
  X(task)

#define L_DECLARE_OPENER(name) void l_open_##name(lua_State *L);
L_OPENERS(L_DECLARE_OPENER)

// Every function luaopen_coir_NAME in the modules' bindings, as "coir.NAME", for `require` to find. The build writes
// this list.
extern const luaL_Reg l_module_bindings[];

#endif
