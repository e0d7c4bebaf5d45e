// ccui.Widget. Moving the focus is in lua/coir/ui/focus.lua.
#include "widget.h"

#include "coir/scrolling.h"

#include <string.h>

static coir_widget *self(lua_State *L) { return l_widget(L, 1); }

// State

static int l_set_enabled(lua_State *L) {
  coir_widget *widget = self(L);
  coir_widget_set_enabled(widget, coir_lua_check_bool(L, 2));
  return l_self(L);
}

static int l_set_bright_style(lua_State *L) {
  coir_widget *widget = self(L);
  coir_widget_set_highlighted(widget, coir_lua_check_int(L, 2) == 1);
  return l_self(L);
}

static int l_clone(lua_State *L) { return coir_lua_return(L, coir_node_clone(&self(L)->node)); }

static int l_get_description(lua_State *L) {
  const coir_type *type = coir_type_of(self(L));
  lua_pushstring(L, type == &coir_text_type ? "Label" : strchr(type->name, '.') + 1);
  return 1;
}

static int l_get_widget_parent(lua_State *L) {
  coir_node *node = coir_node_parent(&self(L)->node);
  while (node && !coir_as_widget(node)) node = coir_node_parent(node);
  return l_push_object(L, node);
}

static int l_set_global_z_order(lua_State *L) {
  coir_widget *widget = self(L);
  return coir_lua_return_self(L, coir_widget_set_global_z_order(&widget->node, coir_lua_check_number(L, 2)));
}

// Size and place

static int l_is_following(lua_State *L) { return l_push_boolean(L, coir_widget_follows_content(self(L))); }
static int l_get_content_size(lua_State *L) { return l_push_size(L, coir_widget_content_size(self(L))); }

static int l_get_size(lua_State *L) {
  const coir_node *node = &self(L)->node;
  return l_push_size(L, (coir_size){coir_node_get(node, COIR_WIDTH), coir_node_get(node, COIR_HEIGHT)});
}

static int l_set_size(lua_State *L) {
  coir_widget *widget = self(L);
  coir_size size = coir_lua_check_size(L, 2);
  coir_node_set_pair(&widget->node, COIR_WIDTH, size.width, size.height);
  return l_self(L);
}

static int l_update_size_and_position(lua_State *L) {
  coir_widget *widget = self(L);
  bool is_given = !lua_isnoneornil(L, 2);
  coir_size whole = is_given ? coir_lua_check_size(L, 2) : (coir_size){0, 0};
  const coir_node *parent = coir_node_parent(&widget->node);
  if (!is_given && parent) whole = coir_shared_size(parent);
  if (is_given || parent) coir_widget_share_out(widget, whole);
  return l_self(L);
}

static int l_get_world_position(lua_State *L) {
  const coir_node *node = &self(L)->node;
  coir_transform transform = coir_node_to_world(node);
  const double *values = node->values;
  coir_point anchor = {values[COIR_ANCHOR_X] * values[COIR_WIDTH], values[COIR_ANCHOR_Y] * values[COIR_HEIGHT]};
  return l_push_point(L, coir_transform_point(transform, anchor));
}

static int l_set_layout_parameter(lua_State *L) {
  coir_widget *widget = self(L);
  coir_widget_set_parameter(widget, l_check(L, 2, &coir_layout_parameter_type));
  return l_self(L);
}

// In a layout that would use one, a widget that has none gets it now.
static int l_get_layout_parameter(lua_State *L) {
  coir_widget *widget = self(L);
  const coir_node *parent = coir_node_parent(&widget->node);
  int kind = parent && coir_is_a(parent, &coir_layout_type) ? ((coir_layout *)parent)->settings.kind : 0;
  if (parent && coir_is_a(parent, &coir_list_panel_type)) kind = COIR_LAYOUT_VERTICAL;
  if (widget->parameter || kind == COIR_LAYOUT_ABSOLUTE) return l_push_object(L, widget->parameter);
  const coir_type *type = kind == COIR_LAYOUT_RELATIVE ? &coir_relative_parameter_type : &coir_linear_parameter_type;
  coir_widget_set_parameter(widget, coir_autorelease(coir_object_new(l_runtime(L), type)));
  return coir_lua_return(L, widget->parameter);
}

// These serve two or four names each, and their row is the number that tells which.

static int variant(lua_State *L) { return *(const int *)coir_lua_row(L); }

static int l_get_boundary(lua_State *L) {
  coir_rect box = coir_node_bounding_box(&self(L)->node);
  return l_push_number(L, (const double[]){box.x, box.y, box.x + box.width, box.y + box.height}[variant(L)]);
}

static int l_is_flipped(lua_State *L) { return l_push_boolean(L, coir_node_is_mirrored(&self(L)->node, variant(L))); }

static int l_set_flipped(lua_State *L) {
  coir_widget *widget = self(L);
  return coir_lua_return_self(L, coir_node_set_mirrored(&widget->node, variant(L), coir_lua_check_bool(L, 2)));
}

static int l_get_share(lua_State *L) {
  if (self(L)->uses_layout_component) return l_get_component_share(L, variant(L));
  return l_push_point(L, coir_widget_share(self(L), variant(L)));
}

static int l_set_share(lua_State *L) {
  coir_widget *widget = self(L);
  coir_point share = coir_lua_check_point(L, 2);
  if (widget->uses_layout_component) return l_set_component_share(L, variant(L), share);
  coir_widget_set_share(widget, variant(L), share);
  return l_self(L);
}

static int l_get_share_type(lua_State *L) {
  if (self(L)->uses_layout_component) return l_get_component_share_type(L, variant(L));
  return l_push_integer(L, variant(L) == COIR_X ? self(L)->is_placed_by_share : self(L)->is_sized_by_share);
}

static int l_set_share_type(lua_State *L) {
  coir_widget *widget = self(L);
  bool by_share = coir_lua_check_int(L, 2) == 1;
  if (widget->uses_layout_component) return l_set_component_share_type(L, variant(L), by_share);
  return coir_lua_return_self(L, coir_widget_set_by_share(widget, variant(L), by_share));
}

static const struct variant_row {
  int variant;
  const char *name;
  lua_CFunction function;
} VARIANTS[] = {{0, "getLeftBoundary", l_get_boundary},
                {1, "getBottomBoundary", l_get_boundary},
                {2, "getRightBoundary", l_get_boundary},
                {3, "getTopBoundary", l_get_boundary},
                {0, "getLeftInParent", l_get_boundary},
                {1, "getBottomInParent", l_get_boundary},
                {2, "getRightInParent", l_get_boundary},
                {3, "getTopInParent", l_get_boundary},
                {0, "isFlippedX", l_is_flipped},
                {1, "isFlippedY", l_is_flipped},
                {0, "setFlippedX", l_set_flipped},
                {1, "setFlippedY", l_set_flipped},
                {COIR_X, "getPositionPercent", l_get_share},
                {COIR_X, "setPositionPercent", l_set_share},
                {COIR_X, "getPositionType", l_get_share_type},
                {COIR_X, "setPositionType", l_set_share_type},
                {COIR_WIDTH, "getSizePercent", l_get_share},
                {COIR_WIDTH, "setSizePercent", l_set_share},
                {COIR_WIDTH, "getSizeType", l_get_share_type},
                {COIR_WIDTH, "setSizeType", l_set_share_type}};

// Touches and focus

static int l_set_touch_enabled(lua_State *L) {
  coir_widget *widget = self(L);
  return coir_lua_return_self(L, coir_widget_set_takes_touches(widget, coir_lua_check_bool(L, 2)));
}

static int l_add_click_event_listener(lua_State *L) {
  coir_widget *widget = self(L);
  coir_assign(widget, (void *)&widget->callbacks[COIR_ON_CLICK], l_check_object_callback(L, 2));
  return l_self(L);
}

// (step, sender, touch). Those that have heard a touch begin hear the rest by themselves.
static int l_propagate(lua_State *L) {
  coir_widget *widget = self(L);
  coir_touch *touch = l_check(L, 4, &coir_touch_type);
  if (coir_lua_check_int(L, 2) == COIR_TOUCH_BEGAN) coir_widget_propagate(widget, touch);
  return l_self(L);
}

static int l_hit_test(lua_State *L) {
  coir_widget *widget = self(L);
  return l_push_boolean(L, coir_widget_covers(widget, coir_lua_check_point(L, 2)));
}

static int l_is_unclipped(lua_State *L) {
  coir_widget *widget = self(L);
  return l_push_boolean(L, !coir_node_is_clipped_at(&widget->node, coir_lua_check_point(L, 2)));
}

static int l_is_focused(lua_State *L) { return l_push_boolean(L, self(L) == coir_focused_widget(l_runtime(L))); }
static int l_get_focused(lua_State *L) { return l_push_object(L, coir_focused_widget(l_runtime(L))); }

static int l_set_focused(lua_State *L) {
  coir_widget *widget = self(L);
  bool focused = coir_lua_check_bool(L, 2);
  if (!focused && widget != coir_focused_widget(l_runtime(L))) return l_self(L);
  return coir_lua_return_self(L, coir_set_focused_widget(l_runtime(L), focused ? widget : NULL, false));
}

static int l_request_focus(lua_State *L) {
  coir_widget *widget = self(L);
  return coir_lua_return_self(L, coir_set_focused_widget(l_runtime(L), widget, true));
}

// For the classes that are written in Lua: the table that this file returns

static int pass_hook(lua_State *L, const coir_call *call) {
  const coir_hook_call *hook = call->object;
  lua_pushstring(L, (const char *[]){"touched", "copy"}[hook->hook]);
  coir_lua_push(L, hook->widget);
  lua_pushinteger(L, call->code);
  coir_lua_push(L, hook->touch);
  coir_lua_push(L, hook->other);
  return 5;
}

// (widget, function(hook, widget, step, touch, other))
static int l_set_hook(lua_State *L) {
  coir_widget *widget = self(L);
  coir_assign(widget, (void *)&widget->callbacks[COIR_ON_HOOK], coir_lua_check_callback(L, 2, pass_hook));
  return l_self(L);
}

static int l_last_focused(lua_State *L) { return l_push_object(L, coir_last_focused_widget(l_runtime(L))); }

static int l_can_focus(lua_State *L) { return l_push_boolean(L, coir_widget_can_focus(self(L))); }

static int l_set_focus(lua_State *L) {
  coir_widget *widget = lua_isnoneornil(L, 1) ? NULL : self(L);
  return coir_set_focused_widget(l_runtime(L), widget, true) ? 0 : coir_lua_fail(L);
}

static int l_clone_node(lua_State *L) { return coir_lua_return(L, coir_node_clone(l_check(L, 1, &coir_node_type))); }

static const luaL_Reg FOR_LUA[] = {{"canFocus", l_can_focus}, {"setFocus", l_set_focus},       {"clone", l_clone_node},
                                   {"setHook", l_set_hook},   {"lastFocused", l_last_focused}, {0}};

#define FIELD(getter, setter, field, kind, changed)                                                                    \
  { &coir_widget_type, getter, setter, offsetof(coir_widget, field), kind, 0, changed }

static const l_setting SETTINGS[] = {
    FIELD("isEnabled", NULL, is_enabled, L_FLAG, NULL),
    FIELD("isBright", "setBright", is_bright, L_FLAG, l_show_widget),
    FIELD("isHighlighted", "setHighlighted", is_highlighted, L_FLAG, l_show_widget),
    FIELD("isTouchEnabled", NULL, takes_touches, L_FLAG, NULL),
    FIELD("isSwallowTouches", "setSwallowTouches", swallows_touches, L_FLAG, NULL),
    FIELD("isPropagateTouchEvents", "setPropagateTouchEvents", propagates_touches, L_FLAG, NULL),
    FIELD("isFocusEnabled", "setFocusEnabled", takes_focus, L_FLAG, NULL),
    FIELD(NULL, "ignoreContentAdaptWithSize", follows_content, L_FLAG, l_fit_widget),
    FIELD("isUnifySizeEnabled", "setUnifySizeEnabled", has_unified_size, L_FLAG, l_show_widget),
    FIELD("isLayoutComponentEnabled", "setLayoutComponentEnabled", uses_layout_component, L_FLAG, NULL),
    FIELD("getCustomSize", NULL, custom_size, L_SIZE, NULL),
    FIELD("getActionTag", "setActionTag", action_tag, L_INTEGER, NULL),
    FIELD("getCallbackName", "setCallbackName", callback_name, L_TEXT, NULL),
    FIELD("getCallbackType", "setCallbackType", callback_type, L_TEXT, NULL),
    FIELD("getTouchBeganPosition", NULL, touches[COIR_TOUCH_BEGAN], L_POINT, NULL),
    FIELD("getTouchMovePosition", NULL, touches[COIR_TOUCH_MOVED], L_POINT, NULL),
    FIELD("getTouchEndPosition", NULL, touches[COIR_TOUCH_ENDED], L_POINT, NULL),
    FIELD(NULL, "addTouchEventListener", callbacks[COIR_ON_TOUCH], L_CALLBACK, NULL),
    FIELD(NULL, "addEventListener", callbacks[COIR_ON_EVENT], L_CALLBACK, NULL),
    {0}};

static const luaL_Reg METHODS[] = {{"setEnabled", l_set_enabled},
                                   {"setBrightStyle", l_set_bright_style},
                                   {"clone", l_clone},
                                   {"getDescription", l_get_description},
                                   {"getWidgetParent", l_get_widget_parent},
                                   {"setGlobalZOrder", l_set_global_z_order},
                                   {"isIgnoreContentAdaptWithSize", l_is_following},
                                   {"getVirtualRenderer", l_ignore},
                                   {"getVirtualRendererSize", l_get_content_size},
                                   {"getSize", l_get_size},
                                   {"getLayoutSize", l_get_size},
                                   {"setSize", l_set_size},
                                   {"updateSizeAndPosition", l_update_size_and_position},
                                   {"getWorldPosition", l_get_world_position},
                                   {"setLayoutParameter", l_set_layout_parameter},
                                   {"getLayoutParameter", l_get_layout_parameter},
                                   {"setTouchEnabled", l_set_touch_enabled},
                                   {"addClickEventListener", l_add_click_event_listener},
                                   {"hitTest", l_hit_test},
                                   {"propagateTouchEvent", l_propagate},
                                   {"interceptTouchEvent", l_propagate},
                                   {"isClippingParentContainsPoint", l_is_unclipped},
                                   {"isFocused", l_is_focused},
                                   {"setFocused", l_set_focused},
                                   {"requestFocus", l_request_focus},
                                   {"getCurrentFocusedWidget", l_get_focused},
                                   {0}};

int luaopen_coir_widget_native(lua_State *L) {
  l_bind_widget(L, &coir_widget_type, METHODS);
  l_bind_settings(L, SETTINGS);
  for (const struct variant_row *row = VARIANTS; row < VARIANTS + sizeof VARIANTS / sizeof *row; row++)
    l_bind_row(L, &coir_widget_type, row->name, row->function, &row->variant);
  return l_push_functions(L, "ccui.Widget:", FOR_LUA);
}
