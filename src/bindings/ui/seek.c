// The searches of ccui.Helper. As getChildren does, they see into a scroll view's panel, and no other internal child.
#include "scroller.h"

#include "coir/node_type.h"

#include <string.h>

typedef enum key { NAME, TAG, ACTION_TAG } key;

static bool is_panel(const coir_node *node) {
  return coir_is_a(node->parent, &coir_scroll_view_type) && node == l_panel_of((coir_widget *)node->parent);
}

static coir_node *last_under(coir_node *top) {
  coir_node *last = top;
  for (coir_node *node = top; node; node = coir_node_next(node, top)) last = node;
  return last;
}

static coir_node *next_shown(coir_node *node, const coir_node *root) {
  if (coir_is_a(node, &coir_scroll_view_type)) coir_scroller_place_contents((coir_scroller *)node);
  node = coir_node_next(node, root);
  while (node && (node->flags & COIR_NODE_INTERNAL))
    node = coir_node_next(is_panel(node) ? node : last_under(node), root);
  return node;
}

static bool has(const coir_node *node, key by, const char *name, double tag) {
  if (by == NAME) return strcmp(coir_node_name(node), name) == 0;
  if (by == TAG) return coir_node_tag(node) == tag;
  return coir_is_a(node, &coir_widget_type) && ((const coir_widget *)node)->action_tag == tag;
}

// (helper, root, wanted)
static int seek(lua_State *L, key by) {
  coir_node *root = lua_toboolean(L, 2) ? l_check(L, 2, &coir_node_type) : NULL;
  if (l_type(L, 3) != (by == NAME ? LUA_TSTRING : LUA_TNUMBER)) return l_push_object(L, NULL);
  const char *name = by == NAME ? coir_lua_check_string(L, 3) : NULL;
  double tag = by == NAME ? 0 : lua_tonumber(L, 3);
  coir_node *node = root;
  while (node && !has(node, by, name, tag)) node = next_shown(node, root);
  return l_push_object(L, node);
}

static int l_by_name(lua_State *L) { return seek(L, NAME); }
static int l_by_tag(lua_State *L) { return seek(L, TAG); }
static int l_by_action_tag(lua_State *L) { return seek(L, ACTION_TAG); }

int luaopen_coir_seek_native(lua_State *L) {
  static const luaL_Reg functions[] = {{"seekWidgetByName", l_by_name},
                                       {"seekWidgetByTag", l_by_tag},
                                       {"seekActionWidgetByActionTag", l_by_action_tag},
                                       {0}};
  return l_push_functions(L, "ccui.Helper:", functions);
}
