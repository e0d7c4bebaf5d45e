// Finding a node's component, which games do in every frame. lua/coir/components has the rest.
#include "bindings/bridge/state.h"
#include "coir/node_type.h"

static bool is_component(const coir_node *node) {
  const coir_type *type = coir_type_of(node);
  while (type && strcmp(type->name, "cc.Component") != 0) type = type->base;
  return type != NULL;
}

static int l_node_get_component(lua_State *L) {
  coir_node *node = l_check(L, 1, &coir_node_type);
  const char *name = coir_lua_check_string(L, 2);
  if (strcmp(name, "PhysicsBody") == 0 || strcmp(name, "ComExtensionData") == 0 || strcmp(name, "__ui_layout") == 0) {
    lua_settop(L, 2);
    lua_getfield(L, 1, "_getBuiltInComponent");
    lua_insert(L, 1);
    lua_call(L, 2, 1);
    return 1;
  }
  size_t count = 0;
  coir_node *const *children = coir_node_internal_children(node, &count);
  for (size_t i = 0; i < count; i++)
    if (strcmp(coir_node_name(children[i]), name) == 0 && is_component(children[i]))
      return l_push_object(L, children[i]);
  return l_push_object(L, NULL);
}

int luaopen_coir_components_native(lua_State *L) {
  return l_push_functions(L, "cc.Node:", (const luaL_Reg[]){{"getComponent", l_node_get_component}, {0}});
}
