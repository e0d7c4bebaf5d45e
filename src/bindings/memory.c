// cc.memory: counting objects.
#include "openers.h"

#include <string.h>

static int l_memory_collect(lua_State *L) {
  l_collect(L, l_need_state(L));
  return 0;
}

static bool is_named(const coir_type *type, const char *name) {
  while (type && strcmp(type->name, name) != 0) type = type->base;
  return type != NULL;
}

static int l_memory_count(lua_State *L) {
  coir_runtime *runtime = l_runtime(L);
  if (lua_isnoneornil(L, 1)) return l_push_integer(L, (lua_Integer)coir_object_count(runtime, NULL));
  const char *name = coir_lua_check_string(L, 1);
  lua_Integer count = 0;
  for (coir_object *object = NULL; (object = coir_object_next(runtime, object));)
    count += is_named(coir_type_of(object), name);
  return l_push_integer(L, count);
}

static int l_memory_bytes(lua_State *L) { return l_push_integer(L, (lua_Integer)coir_runtime_bytes(l_runtime(L))); }

void l_open_memory(lua_State *L) {
  static const luaL_Reg functions[] = {
      {"collect", l_memory_collect}, {"count", l_memory_count}, {"bytes", l_memory_bytes}, {0}};
  lua_newtable(L);
  coir_lua_set_functions(L, "cc.memory.", functions);
  lua_setfield(L, -2, "memory");
}
