// ccui.ListView and ccui.PageView.
#include "scroller.h"

#include <limits.h>

static const coir_point MIDDLE = {0.5, 0.5}, TOP_LEFT = {0, 1};

static coir_list *self(lua_State *L) { return l_check(L, 1, &coir_list_type); }
static coir_widget *widget_of(coir_list *list) { return &list->view.scroller.layout.widget; }

// Items

static int l_push_back(lua_State *L) {
  coir_list *list = self(L);
  return coir_lua_return_self(L, coir_list_insert(list, l_widget(L, 2), INT_MAX));
}

static int l_insert(lua_State *L) {
  coir_list *list = self(L);
  coir_widget *item = l_widget(L, 2);
  return coir_lua_return_self(L, coir_list_insert(list, item, coir_lua_check_int(L, 3)));
}

static int l_set_model(lua_State *L) {
  coir_list *list = self(L);
  return coir_lua_return_self(L, coir_node_assign(&widget_of(list)->node, &list->model, &l_widget(L, 2)->node));
}

static int insert_default(lua_State *L, coir_list *list, int index) {
  if (!list->model) coir_lua_error(L, "the list has no item model");
  coir_widget *item = (coir_widget *)coir_node_clone(list->model);
  return coir_lua_return_self(L, item && coir_list_insert(list, item, index));
}

static int l_push_back_default(lua_State *L) { return insert_default(L, self(L), INT_MAX); }

static int l_insert_default(lua_State *L) {
  coir_list *list = self(L);
  return insert_default(L, list, coir_lua_check_int(L, 2));
}

static int remove_at(lua_State *L, coir_list *list, int index) {
  coir_node_remove_child(list->view.scroller.panel, (coir_node *)coir_list_item(list, index), true);
  return l_self(L);
}

static int l_remove(lua_State *L) {
  coir_list *list = self(L);
  return remove_at(L, list, coir_lua_check_int(L, 2));
}

static int l_remove_last(lua_State *L) { return remove_at(L, self(L), coir_list_count(self(L)) - 1); }

static int l_remove_all(lua_State *L) {
  coir_node_remove_all_children(self(L)->view.scroller.panel, true);
  return l_self(L);
}

static int l_get_item(lua_State *L) {
  coir_list *list = self(L);
  return l_push_object(L, coir_list_item(list, coir_lua_check_int(L, 2)));
}

static int l_get_items(lua_State *L) {
  coir_list *list = self(L);
  lua_createtable(L, coir_list_count(list), 0);
  for (int i = 0; i < coir_list_count(list); i++) {
    coir_lua_push(L, coir_list_item(list, i));
    lua_rawseti(L, -2, i + 1);
  }
  return 1;
}

static int l_get_index(lua_State *L) {
  coir_list *list = self(L);
  return l_push_integer(L, lua_isnoneornil(L, 2) ? -1 : coir_list_index(list, l_widget(L, 2)));
}

static int l_get_selected(lua_State *L) {
  return l_push_integer(L, coir_list_index(self(L), coir_weak_peek(l_runtime(L), self(L)->selected)));
}

static int l_set_selected(lua_State *L) {
  coir_list *list = self(L);
  const coir_widget *item = coir_list_item(list, coir_lua_check_int(L, 2));
  if (item) list->selected = coir_weak_to(item);
  if (item && !coir_is_a(list, &coir_pages_type))
    coir_widget_announce(widget_of(list), COIR_ON_EVENT, COIR_ITEM_CHOSEN);
  return l_self(L);
}

// Layout

static void request(void *list) { coir_list_request(list); }

static int l_request_layout(lua_State *L) {
  coir_list_request(self(L));
  return l_self(L);
}

static int l_force_layout(lua_State *L) {
  coir_list_request(self(L));
  coir_scroller_place_contents(&self(L)->view.scroller);
  return l_self(L);
}

static int l_get_layout_type(lua_State *L) {
  return l_push_integer(L, self(L)->axis ? COIR_LAYOUT_VERTICAL : COIR_LAYOUT_HORIZONTAL);
}

static int l_set_padding(lua_State *L) {
  coir_list *list = self(L);
  double sides[4];
  for (int i = 0; i < 4; i++) sides[i] = coir_lua_check_number(L, 2 + i);
  list->style.padding = (coir_margin){sides[0], sides[1], sides[2], sides[3]};
  return l_request_layout(L);
}

// Finding items, and going to them

static coir_point opt_point(lua_State *L, int index, coir_point fallback) {
  return lua_isnoneornil(L, index) ? fallback : coir_lua_check_point(L, index);
}

static int l_get_nearest(lua_State *L) {
  coir_list *list = self(L);
  coir_point place = coir_lua_check_point(L, 2), in_item = coir_lua_check_point(L, 3);
  return l_push_object(L, coir_list_item(list, coir_list_nearest(list, place, in_item)));
}

static int l_get_nearest_in_view(lua_State *L) {
  coir_list *list = self(L);
  coir_point in_view = coir_lua_check_point(L, 2), in_item = coir_lua_check_point(L, 3);
  return l_push_object(L, coir_list_item(list, coir_list_nearest_in_view(list, in_view, in_item)));
}

static const struct sight {
  const char *name;
  coir_point in_view;
  int direction; // that the list must have, or 0 for any
} SIGHTS[] = {{"getCenterItemInCurrentView", {0.5, 0.5}, 0},
              {"getLeftmostItemInCurrentView", {0, 0.5}, COIR_SCROLL_HORIZONTAL},
              {"getRightmostItemInCurrentView", {1, 0.5}, COIR_SCROLL_HORIZONTAL},
              {"getTopmostItemInCurrentView", {0.5, 1}, COIR_SCROLL_VERTICAL},
              {"getBottommostItemInCurrentView", {0.5, 0}, COIR_SCROLL_VERTICAL}};

static int l_get_in_sight(lua_State *L) {
  coir_list *list = self(L);
  const struct sight *sight = coir_lua_row(L);
  bool suits = !sight->direction || sight->direction == list->view.scroller.direction;
  return l_push_object(L, suits ? coir_list_item(list, coir_list_nearest_in_view(list, sight->in_view, MIDDLE)) : NULL);
}

static double opt_duration(lua_State *L, int index) {
  return coir_lua_opt_number(L, index, -1) < 0 ? self(L)->style.glide_seconds : l_check_duration(L, index);
}

static int go_to_item(lua_State *L, bool jumps) {
  coir_list *list = self(L);
  int index = coir_lua_check_int(L, 2);
  coir_point in_view = opt_point(L, 3, TOP_LEFT), in_item = opt_point(L, 4, TOP_LEFT);
  return coir_lua_return_self(L, coir_list_go(list, index, in_view, in_item, jumps ? -1 : opt_duration(L, 5)));
}

static int l_jump_to_item(lua_State *L) { return go_to_item(L, true); }
static int l_scroll_to_item(lua_State *L) { return go_to_item(L, false); }

static int l_set_scroll_duration(lua_State *L) {
  self(L)->style.glide_seconds = opt_duration(L, 2);
  return l_self(L);
}

static void snap(void *list) {
  if (!coir_list_snap(list)) coir_runtime_report(coir_runtime_of(list));
}

#define FIELD(getter, setter, field, kind, choices, changed)                                                           \
  { &coir_list_type, getter, setter, offsetof(coir_list, field), kind, choices, changed }
#define STYLE(name, field, kind, choices, changed) FIELD("get" #name, "set" #name, style.field, kind, choices, changed)

static const l_setting SETTINGS[] = {
    STYLE(ItemsMargin, gap, L_NUMBER, 0, request),
    STYLE(LeftPadding, padding.left, L_NUMBER, 0, request),
    STYLE(TopPadding, padding.top, L_NUMBER, 0, request),
    STYLE(RightPadding, padding.right, L_NUMBER, 0, request),
    STYLE(BottomPadding, padding.bottom, L_NUMBER, 0, request),
    STYLE(Gravity, gravity, L_INTEGER, COIR_LIST_GRAVITIES, request),
    STYLE(MagneticType, magnet, L_INTEGER, COIR_MAGNETS, snap),
    STYLE(MagneticAllowedOutOfBoundary, magnet_passes_ends, L_FLAG, 0, NULL),
    FIELD("getScrollDuration", NULL, style.glide_seconds, L_NUMBER, 0, NULL),
    FIELD(NULL, "addEventListener", view.scroller.layout.widget.callbacks[COIR_ON_EVENT], L_CALLBACK, 0, NULL),
    FIELD(NULL, "addEventListenerListView", view.scroller.layout.widget.callbacks[COIR_ON_EVENT], L_CALLBACK, 0, NULL),
    FIELD(NULL, "addEventListenerPageView", view.scroller.layout.widget.callbacks[COIR_ON_EVENT], L_CALLBACK, 0, NULL),
    FIELD(NULL, "addScrollViewEventListener", view.scroller.layout.widget.callbacks[COIR_ON_SECOND_EVENT], L_CALLBACK,
          0, NULL),
    {0}};

static const luaL_Reg METHODS[] = {{"pushBackCustomItem", l_push_back},
                                   {"insertCustomItem", l_insert},
                                   {"setItemModel", l_set_model},
                                   {"pushBackDefaultItem", l_push_back_default},
                                   {"insertDefaultItem", l_insert_default},
                                   {"removeItem", l_remove},
                                   {"removeLastItem", l_remove_last},
                                   {"removeAllItems", l_remove_all},
                                   {"getItem", l_get_item},
                                   {"getItems", l_get_items},
                                   {"getIndex", l_get_index},
                                   {"getCurSelectedIndex", l_get_selected},
                                   {"setCurSelectedIndex", l_set_selected},
                                   {"requestDoLayout", l_request_layout},
                                   {"forceDoLayout", l_force_layout},
                                   {"doLayout", l_force_layout},
                                   {"refreshView", l_force_layout},
                                   {"requestRefreshView", l_request_layout},
                                   {"getLayoutType", l_get_layout_type},
                                   {"setPadding", l_set_padding},
                                   {"getClosestItemToPosition", l_get_nearest},
                                   {"getClosestItemToPositionInCurrentView", l_get_nearest_in_view},
                                   {"jumpToItem", l_jump_to_item},
                                   {"scrollToItem", l_scroll_to_item},
                                   {"setScrollDuration", l_set_scroll_duration},
                                   {0}};

int luaopen_coir_list_view_native(lua_State *L) {
  l_bind(L, &coir_list_panel_type, NULL);
  l_bind_widget(L, &coir_list_type, METHODS);
  l_bind_settings(L, SETTINGS);
  for (const struct sight *row = SIGHTS; row < SIGHTS + sizeof SIGHTS / sizeof *row; row++)
    l_bind_row(L, &coir_list_type, row->name, l_get_in_sight, row);
  return 0;
}

// ccui.PageView

static coir_pages *pages(lua_State *L) { return l_check(L, 1, &coir_pages_type); }

static int l_remove_page(lua_State *L) {
  coir_list *list = &pages(L)->list;
  return remove_at(L, list, coir_list_index(list, l_widget(L, 2)));
}

static int l_get_page_index(lua_State *L) { return l_push_integer(L, coir_pages_current(pages(L))); }

static int l_set_page_index(lua_State *L) {
  coir_list *list = &pages(L)->list;
  return coir_lua_return_self(L, coir_list_go(list, coir_lua_check_int(L, 2), MIDDLE, MIDDLE, -1));
}

static int l_scroll_to_page(lua_State *L) {
  coir_list *list = &pages(L)->list;
  int index = coir_lua_check_int(L, 2);
  return coir_lua_return_self(L, coir_list_go(list, index, MIDDLE, MIDDLE, opt_duration(L, 3)));
}

static int l_get_dots_position(lua_State *L) {
  coir_point share = pages(L)->dot_style.place;
  coir_size size = coir_widget_size(widget_of(self(L)));
  return l_push_point(L, (coir_point){share.x * size.width, share.y * size.height});
}

static int l_set_dots_position(lua_State *L) {
  coir_pages *view = pages(L);
  coir_point place = coir_lua_check_point(L, 2);
  coir_size size = coir_widget_size(widget_of(&view->list));
  if (size.width > 0) view->dot_style.place.x = place.x / size.width;
  if (size.height > 0) view->dot_style.place.y = place.y / size.height;
  l_restyle(view);
  return l_self(L);
}

static int l_set_dot_picture(lua_State *L) {
  coir_pages *view = pages(L);
  void *picture = coir_lua_opt_int(L, 3, 0) == 1 ? (void *)l_check_frame(L, 2) : l_check_texture(L, 2);
  coir_assign(view, (void *)&view->dot_picture, picture);
  l_restyle(view);
  return l_self(L);
}

// As in cocos2d-x, a threshold cannot be set.
static int l_get_threshold(lua_State *L) { return l_push_number(L, 0); }
static int l_has_threshold(lua_State *L) { return l_push_boolean(L, false); }

#define DOT(name, field, kind)                                                                                         \
  {                                                                                                                    \
    &coir_pages_type, "getIndicator" #name, "setIndicator" #name, offsetof(coir_pages, dot_style.field), kind, 0,      \
        l_restyle                                                                                                      \
  }

static const l_setting PAGE_SETTINGS[] = {DOT(Enabled, is_enabled, L_FLAG),
                                          DOT(PositionAsAnchorPoint, place, L_POINT),
                                          DOT(SpaceBetweenIndexNodes, gap, L_NUMBER),
                                          DOT(IndexNodesScale, scale, L_NUMBER),
                                          DOT(IndexNodesColor, color, L_COLOR),
                                          DOT(IndexNodesOpacity, opacity, L_CHANNEL),
                                          DOT(SelectedIndexColor, current_color, L_COLOR),
                                          DOT(SelectedIndexOpacity, current_opacity, L_CHANNEL),
                                          {&coir_pages_type, NULL, "setAutoScrollStopEpsilon",
                                           offsetof(coir_pages, list.view.scroller.stop_share), L_NUMBER, 0, NULL},
                                          {0}};

static const luaL_Reg PAGE_METHODS[] = {{"addPage", l_push_back},
                                        {"insertPage", l_insert},
                                        {"addWidgetToPage", l_insert},
                                        {"removePage", l_remove_page},
                                        {"removePageAtIndex", l_remove},
                                        {"removeAllPages", l_remove_all},
                                        {"getPage", l_get_item},
                                        {"getPages", l_get_items},
                                        {"getCurrentPageIndex", l_get_page_index},
                                        {"getCurPageIndex", l_get_page_index},
                                        {"setCurrentPageIndex", l_set_page_index},
                                        {"setCurPageIndex", l_set_page_index},
                                        {"scrollToPage", l_scroll_to_page},
                                        {"scrollToItem", l_scroll_to_page},
                                        {"setCustomScrollThreshold", l_ignore},
                                        {"setUsingCustomScrollThreshold", l_ignore},
                                        {"getCustomScrollThreshold", l_get_threshold},
                                        {"isUsingCustomScrollThreshold", l_has_threshold},
                                        {"getIndicatorPosition", l_get_dots_position},
                                        {"setIndicatorPosition", l_set_dots_position},
                                        {"setIndicatorIndexNodesTexture", l_set_dot_picture},
                                        {0}};

int luaopen_coir_page_view_native(lua_State *L) {
  l_bind_widget(L, &coir_pages_type, PAGE_METHODS);
  l_bind_settings(L, PAGE_SETTINGS);
  return 0;
}
