// cc.Node: making nodes, their properties, and their place in space.
#include "node.h"

static int l_node_create(lua_State *L) { return coir_lua_return(L, coir_node_create(l_runtime(L))); }

static int l_scene_create(lua_State *L) {
  return coir_lua_return(L, coir_node_create_as(l_runtime(L), &coir_scene_type));
}

static int l_scene_create_with_size(lua_State *L) {
  coir_size size = coir_lua_check_size(L, 2);
  coir_node *scene = coir_node_create_as(l_static(L), &coir_scene_type);
  if (scene) coir_node_set_pair(scene, COIR_WIDTH, size.width, size.height);
  return coir_lua_return(L, scene);
}

static int l_layer_create(lua_State *L) {
  return coir_lua_return(L, coir_node_create_as(l_runtime(L), &coir_layer_type));
}

// One row a pair of accessors. These are the hottest calls, so each gets a function of its own.
#define NUMBERS(X)                                                                                                     \
  X(PositionX, COIR_X)                                                                                                 \
  X(PositionY, COIR_Y)                                                                                                 \
  X(ScaleX, COIR_SCALE_X)                                                                                              \
  X(ScaleY, COIR_SCALE_Y)                                                                                              \
  X(RotationSkewX, COIR_ROTATION_X)                                                                                    \
  X(RotationSkewY, COIR_ROTATION_Y)                                                                                    \
  X(SkewX, COIR_SKEW_X)                                                                                                \
  X(SkewY, COIR_SKEW_Y)
#define OPTIONS(X)                                                                                                     \
  X(Visible, COIR_VISIBLE)                                                                                             \
  X(IgnoreAnchorPointForPosition, COIR_IGNORE_ANCHOR)                                                                  \
  X(CascadeColorEnabled, COIR_CASCADE_COLOR)                                                                           \
  X(CascadeOpacityEnabled, COIR_CASCADE_OPACITY)

static int set_number(lua_State *L, coir_property property) {
  coir_node *node = l_node(L, 1);
  coir_node_set(node, property, coir_lua_check_number(L, 2));
  return l_self(L);
}

static int set_option(lua_State *L, coir_node_option option) {
  coir_node *node = l_node(L, 1);
  coir_node_set_option(node, option, coir_lua_check_bool(L, 2));
  return l_self(L);
}

#define DEFINE_NUMBER(Name, property)                                                                                  \
  static int l_node_get##Name(lua_State *L) { return l_push_number(L, coir_node_get(l_node(L, 1), property)); }        \
  static int l_node_set##Name(lua_State *L) { return set_number(L, property); }
#define DEFINE_OPTION(Name, option)                                                                                    \
  static int l_node_is##Name(lua_State *L) { return l_push_boolean(L, coir_node_has_option(l_node(L, 1), option)); }   \
  static int l_node_set##Name(lua_State *L) { return set_option(L, option); }
NUMBERS(DEFINE_NUMBER)
OPTIONS(DEFINE_OPTION)

static coir_point pair(const coir_node *node, coir_property first) {
  return (coir_point){coir_node_get(node, first), coir_node_get(node, first + 1)};
}

// Takes two numbers, or one table.
static COIR_ALWAYS_INLINE int set_pair(lua_State *L, coir_property first) {
  coir_node *node = l_node(L, 1);
  coir_point value;
  if (l_type(L, 2) != LUA_TTABLE) {
    value.x = coir_lua_check_number(L, 2);
    value.y = coir_lua_check_number(L, 3);
  } else if (first == COIR_WIDTH) {
    coir_size size = coir_lua_check_size(L, 2);
    value = (coir_point){size.width, size.height};
  } else {
    value = coir_lua_check_point(L, 2);
  }
  coir_node_set_pair(node, first, value.x, value.y);
  return l_self(L);
}

static int l_node_set_position(lua_State *L) { return set_pair(L, COIR_X); }

static int l_node_get_position(lua_State *L) {
  coir_point position = pair(l_node(L, 1), COIR_X);
  return l_push_number(L, position.x) + l_push_number(L, position.y);
}

static int l_node_set_anchor_point(lua_State *L) { return set_pair(L, COIR_ANCHOR_X); }
static int l_node_get_anchor_point(lua_State *L) { return l_push_point(L, pair(l_node(L, 1), COIR_ANCHOR_X)); }

static coir_point anchor_in_points(const coir_node *node) {
  coir_point anchor = pair(node, COIR_ANCHOR_X), size = pair(node, COIR_WIDTH);
  return (coir_point){anchor.x * size.x, anchor.y * size.y};
}

static int l_node_get_anchor_point_in_points(lua_State *L) { return l_push_point(L, anchor_in_points(l_node(L, 1))); }

static int l_node_set_content_size(lua_State *L) { return set_pair(L, COIR_WIDTH); }

static int l_node_get_content_size(lua_State *L) {
  coir_point size = pair(l_node(L, 1), COIR_WIDTH);
  return l_push_size(L, (coir_size){size.x, size.y});
}

static int l_node_set_scale(lua_State *L) {
  coir_node *node = l_node(L, 1);
  double x = coir_lua_check_number(L, 2);
  coir_node_set_pair(node, COIR_SCALE_X, x, coir_lua_opt_number(L, 3, x));
  return l_self(L);
}

static int l_node_set_rotation(lua_State *L) {
  coir_node *node = l_node(L, 1);
  double degrees = coir_lua_check_number(L, 2);
  coir_node_set_pair(node, COIR_ROTATION_X, degrees, degrees);
  return l_self(L);
}

static int l_node_set_opacity(lua_State *L) { return set_number(L, COIR_OPACITY); }

static int l_node_get_opacity(lua_State *L) {
  return l_push_integer(L, (lua_Integer)coir_node_get(l_node(L, 1), COIR_OPACITY));
}

static int l_node_get_displayed_opacity(lua_State *L) {
  return l_push_integer(L, coir_node_displayed_color(l_node(L, 1)).a);
}

static int l_node_set_color(lua_State *L) {
  coir_node *node = l_node(L, 1);
  coir_color color = coir_lua_check_color(L, 2);
  coir_node_set_pair(node, COIR_RED, color.r, color.g);
  coir_node_set(node, COIR_BLUE, color.b);
  return l_self(L);
}

static int l_node_get_color(lua_State *L) {
  const coir_node *node = l_node(L, 1);
  coir_point red_green = pair(node, COIR_RED);
  coir_lua_push_color(
      L, (coir_color){(uint8_t)red_green.x, (uint8_t)red_green.y, (uint8_t)coir_node_get(node, COIR_BLUE), 0}, false);
  return 1;
}

static int l_node_get_displayed_color(lua_State *L) {
  coir_lua_push_color(L, coir_node_displayed_color(l_node(L, 1)), false);
  return 1;
}

// From the node's space to its ancestor's, or with NULL to the world.
static COIR_ALWAYS_INLINE coir_transform transform_of(lua_State *L, const coir_node *node, const coir_node *ancestor,
                                                      bool inverted) {
  const l_state *state = l_state_here(L);
  coir_transform transform;
  if (state->find_deep_transform && state->find_deep_transform(node, ancestor, inverted, &transform)) return transform;
  transform = coir_node_to_parent(node);
  while ((node = coir_node_parent(node)) && node != ancestor)
    transform = coir_transform_concat(transform, coir_node_to_parent(node));
  return inverted ? coir_transform_invert(transform) : transform;
}

static int l_node_get_bounding_box(lua_State *L) {
  const coir_node *node = l_node(L, 1);
  const l_state *state = l_state_here(L);
  coir_transform deep;
  bool is_deep = state->find_deep_transform && state->find_deep_transform(node, coir_node_parent(node), false, &deep);
  coir_point size = is_deep ? pair(node, COIR_WIDTH) : (coir_point){0, 0};
  coir_rect box = is_deep ? coir_transform_rect(deep, (coir_rect){0, 0, size.x, size.y}) : coir_node_bounding_box(node);
  l_push_cast(L, state->moulds, L_RECT_SHAPE, (double[]){box.x, box.y, box.width, box.height}, 0);
  return 1;
}

// With `from_anchor`, the node's side of the conversion is measured from its anchor point.
static int convert(lua_State *L, bool to_world, bool from_anchor) {
  const coir_node *node = l_node(L, 1);
  coir_point point = coir_lua_check_point(L, 2), origin = from_anchor ? anchor_in_points(node) : (coir_point){0, 0};
  coir_transform transform = transform_of(L, node, NULL, !to_world);
  if (to_world)
    return l_push_point(L, coir_transform_point(transform, (coir_point){point.x + origin.x, point.y + origin.y}));
  point = coir_transform_point(transform, point);
  return l_push_point(L, (coir_point){point.x - origin.x, point.y - origin.y});
}

static int l_node_convert_to_world_space(lua_State *L) { return convert(L, true, false); }
static int l_node_convert_to_world_space_ar(lua_State *L) { return convert(L, true, true); }
static int l_node_convert_to_node_space(lua_State *L) { return convert(L, false, false); }
static int l_node_convert_to_node_space_ar(lua_State *L) { return convert(L, false, true); }

static int l_node_to_parent(lua_State *L) {
  const coir_node *node = l_node(L, 1), *ancestor = lua_isnoneornil(L, 2) ? coir_node_parent(node) : l_node(L, 2);
  return l_push_transform(L, transform_of(L, node, ancestor, false));
}

static int l_node_to_world(lua_State *L) { return l_push_transform(L, transform_of(L, l_node(L, 1), NULL, false)); }

static int l_node_from_parent(lua_State *L) {
  const coir_node *node = l_node(L, 1);
  return l_push_transform(L, transform_of(L, node, coir_node_parent(node), true));
}

static int l_node_from_world(lua_State *L) { return l_push_transform(L, transform_of(L, l_node(L, 1), NULL, true)); }

#define LIST_NUMBER(Name, property) {"get" #Name, l_node_get##Name}, {"set" #Name, l_node_set##Name},
#define LIST_OPTION(Name, option) {"is" #Name, l_node_is##Name}, {"set" #Name, l_node_set##Name},

static const luaL_Reg methods[] = {{"create", l_node_create},
                                   {"getPosition", l_node_get_position},
                                   {"setPosition", l_node_set_position},
                                   {"getAnchorPoint", l_node_get_anchor_point},
                                   {"setAnchorPoint", l_node_set_anchor_point},
                                   {"getAnchorPointInPoints", l_node_get_anchor_point_in_points},
                                   {"getContentSize", l_node_get_content_size},
                                   {"setContentSize", l_node_set_content_size},
                                   {"getScale", l_node_getScaleX},
                                   {"setScale", l_node_set_scale},
                                   {"getRotation", l_node_getRotationSkewX},
                                   {"setRotation", l_node_set_rotation},
                                   {"getOpacity", l_node_get_opacity},
                                   {"setOpacity", l_node_set_opacity},
                                   {"getDisplayedOpacity", l_node_get_displayed_opacity},
                                   {"getColor", l_node_get_color},
                                   {"setColor", l_node_set_color},
                                   {"getDisplayedColor", l_node_get_displayed_color},
                                   {"ignoreAnchorPointForPosition", l_node_setIgnoreAnchorPointForPosition},
                                   {"getBoundingBox", l_node_get_bounding_box},
                                   {"convertToWorldSpace", l_node_convert_to_world_space},
                                   {"convertToWorldSpaceAR", l_node_convert_to_world_space_ar},
                                   {"convertToNodeSpace", l_node_convert_to_node_space},
                                   {"convertToNodeSpaceAR", l_node_convert_to_node_space_ar},
                                   {"getNodeToParentAffineTransform", l_node_to_parent},
                                   {"getNodeToWorldAffineTransform", l_node_to_world},
                                   {"getParentToNodeAffineTransform", l_node_from_parent},
                                   {"getWorldToNodeAffineTransform", l_node_from_world},
                                   NUMBERS(LIST_NUMBER) OPTIONS(LIST_OPTION){0}};

void l_open_node(lua_State *L) {
  static const luaL_Reg scene_methods[] = {
      {"create", l_scene_create}, {"createWithSize", l_scene_create_with_size}, {0}};
  static const luaL_Reg layer_methods[] = {{"create", l_layer_create}, {0}};
  l_bind_node(L, &coir_node_type, methods, coir_node_create_as);
  l_bind_node(L, &coir_scene_type, scene_methods, coir_node_create_as);
  l_bind_node(L, &coir_layer_type, layer_methods, coir_node_create_as);
}
