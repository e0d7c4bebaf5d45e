// ccui.ScrollView, and what it shares with cc.ScrollView.
#include "scroller.h"

static coir_scroll_view *self(lua_State *L) { return l_check(L, 1, &coir_scroll_view_type); }

double l_check_duration(lua_State *L, int index) {
  coir_ticks ticks = 0;
  double seconds = fmax(0, coir_lua_check_number(L, index));
  if (!coir_ticks_from_seconds(l_runtime(L), seconds, "the time", &ticks)) coir_lua_fail(L);
  return seconds;
}

int l_check_direction(lua_State *L, int least, int greatest) {
  int direction = coir_lua_check_int(L, 2);
  if (direction < least || direction > greatest)
    coir_lua_error(L, "%d is not one of the directions, %d to %d", direction, least, greatest);
  return direction;
}

int l_get_panel_position(lua_State *L) {
  coir_scroller *view = l_scroller(L);
  coir_scroller_offset(view);
  return l_push_point(L, (coir_point){view->panel->values[COIR_X], view->panel->values[COIR_Y]});
}

static int l_no_create(lua_State *L) { return coir_lua_error(L, "make a ccui.ScrollView or a cc.ScrollView"); }

#define RELAY(type, name)                                                                                              \
  { &coir_##type##_type, name, name, l_panel_of }

int luaopen_coir_scroller_native(lua_State *L) {
  static const l_relay relays[] = {RELAY(scroller, "addChild"),
                                   RELAY(scroller, "removeChild"),
                                   RELAY(scroller, "removeAllChildren"),
                                   RELAY(scroller, "removeAllChildrenWithCleanup"),
                                   {0}};
  l_bind(L, &coir_scroller_type, (const luaL_Reg[]){{"create", l_no_create}, {"createInstance", l_no_create}, {0}});
  l_bind_relays(L, relays);
  return 0;
}

// The panel

static int l_get_panel(lua_State *L) { return l_push_object(L, self(L)->scroller.panel); }

static int l_get_panel_size(lua_State *L) {
  coir_scroller *view = &self(L)->scroller;
  coir_scroller_offset(view);
  return l_push_size(L, coir_widget_size((coir_widget *)view->panel));
}

static int l_set_panel_size(lua_State *L) {
  coir_scroll_view *view = self(L);
  coir_scroll_view_set_panel_size(view, coir_lua_check_size(L, 2));
  return l_self(L);
}

static int l_set_panel_position(lua_State *L) {
  coir_scroller *view = &self(L)->scroller;
  coir_point position = coir_lua_check_point(L, 2);
  coir_scroller_offset(view);
  coir_scroller_move(view, coir_scroller_offset_at(view, position));
  return l_self(L);
}

// A page view's dots move to the side that suits it.
static int l_set_direction(lua_State *L) {
  coir_scroll_view *view = self(L);
  int direction = view->scroller.direction = l_check_direction(L, COIR_SCROLL_NONE, COIR_SCROLL_BOTH);
  bool is_vertical = direction == COIR_SCROLL_VERTICAL, has_axis = is_vertical || direction == COIR_SCROLL_HORIZONTAL;
  if (has_axis && coir_is_a(view, &coir_list_type)) {
    ((coir_list *)view)->axis = is_vertical;
    coir_list_request((coir_list *)view);
  }
  if (has_axis && coir_is_a(view, &coir_pages_type))
    ((coir_pages *)view)->dot_style.place = is_vertical ? (coir_point){0.1, 0.5} : (coir_point){0.5, 0.1};
  coir_scroll_view_restyle(view);
  return l_self(L);
}

// Scrolling

// Percents from the left and from the top, or else one of these.
enum { STAYS = -1, GIVEN = -2 };
static const struct destination {
  const char *jump, *scroll;
  int percents[2];
} DESTINATIONS[] = {
#define TO(name, across, down)                                                                                         \
  {                                                                                                                    \
    "jumpTo" #name, "scrollTo" #name, { across, down }                                                                 \
  }
    TO(Top, STAYS, 0),
    TO(Bottom, STAYS, 100),
    TO(Left, 0, STAYS),
    TO(Right, 100, STAYS),
    TO(TopLeft, 0, 0),
    TO(TopRight, 100, 0),
    TO(BottomLeft, 0, 100),
    TO(BottomRight, 100, 100),
    TO(PercentVertical, STAYS, GIVEN),
    TO(PercentHorizontal, GIVEN, STAYS),
    TO(PercentBothDirection, GIVEN, GIVEN)};

static double range_of(const coir_scroller *view, int axis) {
  const double *values = view->panel->values;
  double side = fabs(values[COIR_WIDTH + axis] * values[COIR_SCALE_X + axis]);
  double range = side - (axis ? view->fitted.height : view->fitted.width);
  return range > 0 ? range : 0;
}

static int go(lua_State *L, bool jumps) {
  coir_scroller *view = &self(L)->scroller;
  const int *percents = ((const struct destination *)coir_lua_row(L))->percents;
  int given = (percents[0] == GIVEN) + (percents[1] == GIVEN), next = given ? 3 : 2;
  coir_point point = given == 2 ? coir_lua_check_point(L, 2) : (coir_point){0, 0};
  if (given == 1) point.x = point.y = coir_lua_check_number(L, 2);
  double seconds = jumps ? -1 : l_check_duration(L, next);
  bool slows = !jumps && coir_lua_opt_bool(L, next + 1, false);
  if (jumps && coir_is_a(view, &coir_list_type)) coir_scroller_place_contents(view); // as coir_list_go does
  coir_offset to = coir_scroller_offset(view);
  for (int axis = 0; axis < 2; axis++) {
    double percent = percents[axis] != GIVEN ? percents[axis] : axis ? point.y : point.x;
    if (percents[axis] != STAYS) to.along[axis] = range_of(view, axis) * (percent / 100);
  }
  return coir_lua_return_self(L, coir_scroller_go(view, to, seconds, slows ? COIR_SLOWS_EARLY : COIR_STEADY));
}

static int l_jump(lua_State *L) { return go(L, true); }
static int l_scroll(lua_State *L) { return go(L, false); }

static double percent_of(lua_State *L, int axis) {
  coir_scroller *view = &self(L)->scroller;
  double offset = coir_scroller_offset(view).along[axis], range = range_of(view, axis);
  return range > 0 ? 100 * offset / range : 0;
}

static int l_get_percent_across(lua_State *L) { return l_push_number(L, percent_of(L, 0)); }
static int l_get_percent_down(lua_State *L) { return l_push_number(L, percent_of(L, 1)); }
static int l_get_percents(lua_State *L) { return l_push_point(L, (coir_point){percent_of(L, 0), percent_of(L, 1)}); }

static int l_stop_glide(lua_State *L) {
  coir_scroller_stop_glide(&self(L)->scroller);
  return l_self(L);
}

static int l_stop_drag(lua_State *L) {
  coir_scroller_stop_drag(&self(L)->scroller);
  return l_self(L);
}

static int l_stop_both(lua_State *L) {
  l_stop_drag(L);
  return l_stop_glide(L);
}

static int l_set_bar_margins(lua_State *L) {
  coir_scroll_view *view = self(L);
  view->bar_style.margins[0] = view->bar_style.margins[1] = coir_lua_check_point(L, 2);
  coir_scroll_view_restyle(view);
  return l_self(L);
}

#define FIELD(getter, setter, field, kind)                                                                             \
  { &coir_scroll_view_type, getter, setter, offsetof(coir_scroll_view, scroller.field), kind, 0, NULL }
#define BAR(verb, name, field, kind)                                                                                   \
  {                                                                                                                    \
    &coir_scroll_view_type, #verb "ScrollBar" #name, "setScrollBar" #name,                                             \
        offsetof(coir_scroll_view, bar_style.field), kind, 0, l_restyle                                                \
  }

static const l_setting SETTINGS[] = {
    FIELD("getDirection", NULL, direction, L_INTEGER),
    FIELD("isBounceEnabled", "setBounceEnabled", bounces, L_FLAG),
    FIELD("isInertiaScrollEnabled", "setInertiaScrollEnabled", has_inertia, L_FLAG),
    FIELD("getTouchTotalTimeThreshold", "setTouchTotalTimeThreshold", flick_seconds, L_NUMBER),
    FIELD("isAutoScrolling", NULL, is_gliding, L_FLAG),
    FIELD("isScrolling", NULL, is_dragged, L_FLAG),
    FIELD(NULL, "addEventListener", layout.widget.callbacks[COIR_ON_SECOND_EVENT], L_CALLBACK),
    FIELD(NULL, "addEventListenerScrollView", layout.widget.callbacks[COIR_ON_SECOND_EVENT], L_CALLBACK),
    BAR(is, Enabled, is_enabled, L_FLAG),
    BAR(is, AutoHideEnabled, hides, L_FLAG),
    BAR(get, AutoHideTime, hide_seconds, L_NUMBER),
    BAR(get, Opacity, opacity, L_CHANNEL),
    BAR(get, Color, color, L_COLOR),
    BAR(get, Width, width, L_NUMBER),
    BAR(get, PositionFromCornerForHorizontal, margins[0], L_POINT),
    BAR(get, PositionFromCornerForVertical, margins[1], L_POINT),
    {0}};

// A list's children are in the order of its items once they have been placed.
static coir_node *arranged_panel_of(coir_widget *view) {
  coir_scroller_place_contents((coir_scroller *)view);
  return l_panel_of(view);
}

static const l_relay RELAYS[] = {{&coir_scroll_view_type, "getChildren", "getChildren", arranged_panel_of},
                                 RELAY(scroll_view, "getChildrenCount"),
                                 RELAY(scroll_view, "getChildByTag"),
                                 RELAY(scroll_view, "getChildByName"),
                                 RELAY(scroll_view, "removeChildByTag"),
                                 RELAY(scroll_view, "removeChildByName"),
                                 RELAY(scroll_view, "reorderChild"),
                                 RELAY(scroll_view, "setLayoutType"),
                                 RELAY(scroll_view, "getLayoutType"),
                                 RELAY(scroll_view, "requestDoLayout"),
                                 RELAY(scroll_view, "forceDoLayout"),
                                 {0}};

static const luaL_Reg METHODS[] = {{"getInnerContainer", l_get_panel},
                                   {"getInnerContainerSize", l_get_panel_size},
                                   {"setInnerContainerSize", l_set_panel_size},
                                   {"getInnerContainerPosition", l_get_panel_position},
                                   {"setInnerContainerPosition", l_set_panel_position},
                                   {"setDirection", l_set_direction},
                                   {"getScrolledPercentHorizontal", l_get_percent_across},
                                   {"getScrolledPercentVertical", l_get_percent_down},
                                   {"getScrolledPercentBothDirection", l_get_percents},
                                   {"stopAutoScroll", l_stop_glide},
                                   {"stopScroll", l_stop_drag},
                                   {"stopOverallScroll", l_stop_both},
                                   {"setScrollBarPositionFromCorner", l_set_bar_margins},
                                   {0}};

int luaopen_coir_scroll_view_native(lua_State *L) {
  l_bind_widget(L, &coir_scroll_view_type, METHODS);
  l_bind_settings(L, SETTINGS);
  l_bind_relays(L, RELAYS);
  for (const struct destination *row = DESTINATIONS; row < DESTINATIONS + sizeof DESTINATIONS / sizeof *row; row++) {
    l_bind_row(L, &coir_scroll_view_type, row->jump, l_jump, row);
    l_bind_row(L, &coir_scroll_view_type, row->scroll, l_scroll, row);
  }
  return 0;
}
