// ccui.LayoutComponent, and the walk of ccui.Helper:doLayout.
//
// Some classes mean something of their own by a size or an anchor, as a cc.ScrollView and an armature do, so those go
// through the node's methods. Those may run scripts: a node is looked up again after each.
#include "coir/layout_component.h"

#include "coir/scrolling.h"
#include "coir/sprite.h"
#include "widget.h"

#define COMPONENT (&coir_layout_component_type)

typedef coir_layout_component component;

static component *self(lua_State *L) { return l_check(L, 1, COMPONENT); }

static component *component_of(lua_State *L, coir_node *node, bool is_needed) {
  component *found = NULL;
  if (!coir_node_layout_component(node, is_needed, &found)) coir_lua_fail(L);
  return found;
}

// Nodes

typedef struct pair {
  double along[2];
} pair;

static bool is_plain(const coir_node *node) {
  const coir_type *type = coir_type_of(node);
  if (type == &coir_node_type || type == &coir_sprite_type) return true;
  while (type && type != &coir_widget_type && type != &coir_zoom_view_type) type = type->base;
  return type == &coir_widget_type;
}

// Leaves the node's handle on the stack, which keeps it, under the method and its first argument.
static void push_method(lua_State *L, coir_node *node, const char *name) {
  luaL_checkstack(L, LUA_MINSTACK, "not enough memory");
  coir_lua_push(L, node);
  lua_getfield(L, -1, name);
  lua_pushvalue(L, -2);
}

static inline pair own_pair(const coir_node *node, coir_property first) {
  double along = coir_node_get(node, first); // which brings the other up to date too
  return (pair){{along, node->values[first + 1]}};
}

static pair ask(lua_State *L, coir_node *node, coir_property first) {
  push_method(L, node, first == COIR_WIDTH ? "getContentSize" : "getAnchorPoint");
  lua_call(L, 1, 1);
  if (first == COIR_WIDTH) {
    coir_size size = coir_lua_check_size(L, lua_gettop(L));
    return (pair){{size.width, size.height}};
  }
  coir_point anchor = coir_lua_check_point(L, lua_gettop(L));
  return (pair){{anchor.x, anchor.y}};
}

static inline pair get(lua_State *L, coir_node *node, coir_property first) {
  return first == COIR_X || is_plain(node) ? own_pair(node, first) : ask(L, node, first);
}

static void resize(lua_State *L, coir_node *node, pair size) {
  push_method(L, node, "setContentSize");
  coir_lua_push_size(L, (coir_size){size.along[0], size.along[1]});
  lua_call(L, 2, 0);
}

static coir_node *owner_of(lua_State *L, const component *own) {
  if (!own->attachment.node) coir_lua_error(L, "the component has no owner");
  return own->attachment.node;
}

// False if it has no parent.
static bool find_whole(lua_State *L, const component *own, pair *whole) {
  coir_node *parent = own->attachment.node ? coir_node_parent(own->attachment.node) : NULL;
  if (parent) *whole = get(L, coir_shared_node(parent), COIR_WIDTH);
  return parent != NULL;
}

// Applying the rules

// Says whether those under the node are to follow.
static bool apply(lua_State *L, const component *own) {
  coir_node *node = own->attachment.node, *parent = node ? coir_node_parent(node) : NULL;
  if (!parent || own->is_idle) return false;
  bool asks_node = !is_plain(node), asks_parent = !is_plain(parent);
  if (asks_node || asks_parent) coir_lua_push(L, node); // which keeps the component too
  pair whole = {0};
  if (!asks_node && !asks_parent)
    whole = own_pair(coir_shared_node(parent), COIR_WIDTH);
  else if (!find_whole(L, own, &whole))
    return false;
  pair anchor = asks_node ? ask(L, node, COIR_ANCHOR_X) : own_pair(node, COIR_ANCHOR_X);
  pair old = asks_node ? ask(L, node, COIR_WIDTH) : own_pair(node, COIR_WIDTH), size = old;
  pair place = own_pair(node, COIR_X);
  for (int i = 0; i < 2; i++)
    coir_layout_component_follow(own, i, whole.along[i], anchor.along[i], &place.along[i], &size.along[i]);
  if (place.along[0] != node->values[COIR_X] || place.along[1] != node->values[COIR_Y] || node->writers)
    coir_node_set_pair(node, COIR_X, place.along[0], place.along[1]);
  if (size.along[0] != old.along[0] || size.along[1] != old.along[1]) resize(L, node, size);
  return true;
}

enum { ROOM_AT_FIRST = 64 };

// The nodes that are still to be laid out, the next one last. Beyond the first few, they lie in a userdata at `slot`.
typedef struct waiting {
  coir_weak *nodes;
  size_t count, room;
  int slot;
} waiting;

// As getChildren has them. A finalizer may change them while room is made.
static void add_children(lua_State *L, waiting *list, coir_weak parent) {
  for (coir_node *node = NULL; (node = coir_weak_peek(l_runtime(L), parent)) && node->children;) {
    size_t count = coir_node_child_count(node);
    if (coir_is_a(node, &coir_scroll_view_type)) count = coir_node_child_count(node = coir_widget_container(node));
    if (!count) return;
    if (list->count + count <= list->room) {
      coir_node *const *children = coir_node_children(node);
      while (count > 0) list->nodes[list->count++] = coir_weak_to(children[--count]);
      return;
    }
    list->room = 2 * (list->count + count);
    list->nodes = memcpy(lua_newuserdatauv(L, list->room * sizeof parent, 0), list->nodes, list->count * sizeof parent);
    lua_replace(L, list->slot);
  }
}

// A page view sizes its pages itself.
static bool is_page(const coir_node *node) {
  const coir_node *panel = node->parent;
  return panel && coir_type_of(panel) == &coir_list_panel_type && panel->parent &&
         coir_is_a(panel->parent, &coir_pages_type);
}

static void lay_out_under(lua_State *L, coir_weak root) {
  coir_weak first[ROOM_AT_FIRST];
  lua_pushnil(L);
  waiting list = {first, 0, ROOM_AT_FIRST, lua_gettop(L)};
  for (add_children(L, &list, root); list.count > 0; lua_settop(L, list.slot)) {
    coir_weak next = list.nodes[--list.count];
    coir_node *node = coir_weak_peek(l_runtime(L), next);
    bool passes = node && is_page(node);
    const component *own = node && !passes ? component_of(L, node, false) : NULL;
    bool has_children = node && (coir_node_child_count(node) || coir_is_a(node, &coir_scroll_view_type));
    if ((passes || (own && apply(L, own))) && has_children) add_children(L, &list, next);
  }
}

static const char idle_key = 0;

static bool lays_out(lua_State *L) { return lua_rawgetp(L, LUA_REGISTRYINDEX, &idle_key) == LUA_TNIL; }

static int l_do_layout(lua_State *L) {
  lua_settop(L, 2);
  if (lays_out(L)) lay_out_under(L, coir_weak_to(l_check(L, 2, &coir_node_type)));
  return 0;
}

static int l_set_system_active(lua_State *L) {
  if (coir_lua_check_bool(L, 2))
    lua_pushnil(L);
  else
    lua_pushboolean(L, true);
  lua_rawsetp(L, LUA_REGISTRYINDEX, &idle_key);
  return 0;
}

static int refresh(lua_State *L, const component *own) {
  if (apply(L, own) && own->attachment.node && own->attachment.node->children && lays_out(L))
    lay_out_under(L, coir_weak_to(own->attachment.node));
  return l_self(L);
}

static int l_refresh(lua_State *L) { return refresh(L, self(L)); }

// Changing the rules

// Sets the node's place or size along one axis, and takes its share and its margins from that.
static void put(lua_State *L, component *own, coir_property first, int axis, double value) {
  pair whole = {0};
  bool has_parent = find_whole(L, own, &whole);
  if (first == COIR_X) {
    coir_node_set(owner_of(L, own), COIR_X + axis, value);
  } else {
    pair size = get(L, owner_of(L, own), COIR_WIDTH);
    size.along[axis] = value;
    resize(L, owner_of(L, own), size);
  }
  if (!has_parent) return;
  coir_axis_rules *rules = &own->along[axis];
  if (whole.along[axis] != 0) *(first == COIR_X ? &rules->share : &rules->span) = value / whole.along[axis];
  double size = get(L, owner_of(L, own), COIR_WIDTH).along[axis];
  double anchor = get(L, owner_of(L, own), COIR_ANCHOR_X).along[axis];
  rules->low = coir_node_get(owner_of(L, own), COIR_X + axis) - anchor * size;
  rules->high = whole.along[axis] - rules->low - size;
}

static void set_share(lua_State *L, component *own, coir_property first, int axis, double share) {
  coir_axis_rules *rules = &own->along[axis];
  *(first == COIR_X ? &rules->share : &rules->span) = share;
  bool counts = first == COIR_X ? rules->places || rules->edge == COIR_BOTH_EDGES : rules->sizes;
  pair whole = {0};
  if (counts && find_whole(L, own, &whole)) put(L, own, first, axis, whole.along[axis] * share);
}

static void set_by_share(coir_axis_rules *rules, coir_property first, bool on) {
  *(first == COIR_X ? &rules->places : &rules->sizes) = on;
  if (on && first == COIR_X) rules->edge = COIR_NO_EDGE;
  if (on && first != COIR_X) rules->stretches = false;
}

typedef struct axis_row {
  const char *name;
  lua_CFunction function;
  int axis;
  coir_property first;
} axis_row;

static const axis_row *row_of(lua_State *L) { return coir_lua_row(L); }
static coir_axis_rules *rules_of(lua_State *L) { return &self(L)->along[row_of(L)->axis]; }

static int l_set_edge(lua_State *L) {
  coir_axis_rules *rules = rules_of(L);
  rules->edge = coir_lua_check_int(L, 2);
  if (rules->edge != COIR_NO_EDGE) rules->places = false;
  return l_self(L);
}

static int l_set_stretches(lua_State *L) {
  coir_axis_rules *rules = rules_of(L);
  rules->stretches = coir_lua_check_bool(L, 2);
  if (rules->stretches) rules->sizes = false;
  return l_self(L);
}

static int l_set_by_share(lua_State *L) {
  coir_axis_rules *rules = rules_of(L);
  set_by_share(rules, row_of(L)->first, coir_lua_check_bool(L, 2));
  return l_self(L);
}

static int l_set_share(lua_State *L) {
  component *own = self(L);
  set_share(L, own, row_of(L)->first, row_of(L)->axis, coir_lua_check_number(L, 2));
  return l_self(L);
}

static int l_set_side(lua_State *L) {
  component *own = self(L);
  put(L, own, COIR_WIDTH, row_of(L)->axis, coir_lua_check_number(L, 2));
  return l_self(L);
}

static int l_get_side(lua_State *L) {
  return l_push_number(L, get(L, owner_of(L, self(L)), COIR_WIDTH).along[row_of(L)->axis]);
}

#define AXIS_METHODS(axis, Place, Size, Edge)                                                                          \
  {"set" #Edge "Edge", l_set_edge, axis, COIR_X}, {"setPositionPercent" #Place, l_set_share, axis, COIR_X},            \
      {"setPositionPercent" #Place "Enabled", l_set_by_share, axis, COIR_X},                                           \
      {"setPercent" #Size, l_set_share, axis, COIR_WIDTH},                                                             \
      {"setPercent" #Size "Enabled", l_set_by_share, axis, COIR_WIDTH},                                                \
      {"setStretch" #Size "Enabled", l_set_stretches, axis, COIR_WIDTH},                                               \
      {"setSize" #Size, l_set_side, axis, COIR_WIDTH}, {                                                               \
    "getSize" #Size, l_get_side, axis, COIR_WIDTH                                                                      \
  }

static const axis_row AXIS_ROWS[] = {AXIS_METHODS(0, X, Width, Horizontal), AXIS_METHODS(1, Y, Height, Vertical)};

#define FIELD(getter, setter, field, kind)                                                                             \
  { COMPONENT, getter, setter, offsetof(component, field), kind, 0, NULL }
#define AXIS_FIELDS(axis, Place, Size, Edge, Low, High)                                                                \
  FIELD("get" #Edge "Edge", NULL, along[axis].edge, L_INTEGER),                                                        \
      FIELD("get" #Low "Margin", "set" #Low "Margin", along[axis].low, L_NUMBER),                                      \
      FIELD("get" #High "Margin", "set" #High "Margin", along[axis].high, L_NUMBER),                                   \
      FIELD("getPositionPercent" #Place, NULL, along[axis].share, L_NUMBER),                                           \
      FIELD("getPercent" #Size, NULL, along[axis].span, L_NUMBER),                                                     \
      FIELD("isPositionPercent" #Place "Enabled", NULL, along[axis].places, L_FLAG),                                   \
      FIELD("isPercent" #Size "Enabled", NULL, along[axis].sizes, L_FLAG),                                             \
      FIELD("isStretch" #Size "Enabled", NULL, along[axis].stretches, L_FLAG)

static const l_setting SETTINGS[] = {AXIS_FIELDS(0, X, Width, Horizontal, Left, Right),
                                     AXIS_FIELDS(1, Y, Height, Vertical, Bottom, Top),
                                     FIELD(NULL, "setPercentOnlyEnabled", is_percent_only, L_FLAG),
                                     {0}};

// A widget's percentages, after setLayoutComponentEnabled(true)

// The handle that it pushes keeps it.
static component *held_component(lua_State *L) {
  component *own = component_of(L, &l_widget(L, 1)->node, true);
  coir_lua_push(L, own);
  return own;
}

int l_get_component_share(lua_State *L, coir_property first) {
  const coir_axis_rules *along = component_of(L, &l_widget(L, 1)->node, true)->along;
  return l_push_point(L, first == COIR_X ? (coir_point){along[0].share, along[1].share}
                                         : (coir_point){along[0].span, along[1].span});
}

int l_set_component_share(lua_State *L, coir_property first, coir_point share) {
  component *own = held_component(L);
  for (int axis = 0; axis < 2; axis++) {
    if (first == COIR_WIDTH) set_by_share(&own->along[axis], first, true);
    set_share(L, own, first, axis, axis ? share.y : share.x);
  }
  return refresh(L, own);
}

int l_get_component_share_type(lua_State *L, coir_property first) {
  const coir_axis_rules *along = component_of(L, &l_widget(L, 1)->node, true)->along;
  return l_push_integer(L, first == COIR_X ? along[0].places && along[1].places : along[0].sizes && along[1].sizes);
}

int l_set_component_share_type(lua_State *L, coir_property first, bool by_share) {
  component *own = component_of(L, &l_widget(L, 1)->node, true);
  for (int axis = 0; axis < 2; axis++) set_by_share(&own->along[axis], first, by_share);
  return l_self(L);
}

// The class

static int l_create(lua_State *L) {
  return coir_lua_return(L, coir_autorelease(coir_object_new(l_runtime(L), COMPONENT)));
}

static int l_bind_to(lua_State *L) { return l_push_object(L, component_of(L, l_check(L, 2, &coir_node_type), true)); }
static int l_of(lua_State *L) { return l_push_object(L, component_of(L, l_check(L, 1, &coir_node_type), false)); }
static int l_get_owner(lua_State *L) { return l_push_object(L, self(L)->attachment.node); }

static int l_add(lua_State *L) {
  component *own = self(L);
  coir_node *node = l_check(L, 2, &coir_node_type);
  if (own->attachment.node) coir_lua_error(L, "the component has an owner already");
  if (component_of(L, node, false)) coir_lua_error(L, "the node has a layout component already");
  return coir_node_attach(node, &own->attachment) ? l_push_boolean(L, true) : coir_lua_fail(L);
}

static int l_set_active(lua_State *L) {
  component *own = self(L);
  own->is_idle = !coir_lua_check_bool(L, 2);
  return l_self(L);
}

static int l_set_position(lua_State *L) {
  component *own = self(L);
  coir_point place = coir_lua_check_point(L, 2);
  put(L, own, COIR_X, 0, place.x);
  put(L, own, COIR_X, 1, place.y);
  return l_self(L);
}

static const luaL_Reg METHODS[] = {{"create", l_create},
                                   {"bindLayoutComponent", l_bind_to},
                                   {"_of", l_of},
                                   {"_add", l_add},
                                   {"getOwner", l_get_owner},
                                   {"setActiveEnabled", l_set_active},
                                   {"setPosition", l_set_position},
                                   {"refreshLayout", l_refresh},
                                   {0}};

int luaopen_coir_layout_component_native(lua_State *L) {
  l_bind(L, COMPONENT, METHODS);
  l_name_choices(L, COMPONENT, "HorizontalEdge", (const char *[]){"None", "Left", "Right", "Center", NULL});
  l_name_choices(L, COMPONENT, "VerticalEdge", (const char *[]){"None", "Bottom", "Top", "Center", NULL});
  l_bind_settings(L, SETTINGS);
  for (const axis_row *row = AXIS_ROWS; row < AXIS_ROWS + sizeof AXIS_ROWS / sizeof *row; row++)
    l_bind_row(L, COMPONENT, row->name, row->function, row);
  return l_push_functions(
      L, "ccui.Helper:",
      (const luaL_Reg[]){{"doLayout", l_do_layout}, {"changeLayoutSystemActiveState", l_set_system_active}, {0}});
}
