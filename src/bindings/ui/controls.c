// cc.Control, and the controls that have a value: the slider, the stepper, the dial and the switch.
#include "widget.h"

#include "coir/depth.h"
#include "coir/label.h"
#include "coir/progress.h"
#include "coir/sprite.h"
#include "coir/widget_controls.h"

#define CONTROL (&coir_control_type)
#define SLIDER (&coir_control_slider_type)
#define STEPPER (&coir_control_stepper_type)
#define DIAL (&coir_control_dial_type)
#define SWITCH (&coir_control_switch_type)

static coir_control_widget *self(lua_State *L) { return l_check(L, 1, CONTROL); }

static int set_handler(lua_State *L, int events, coir_callback *handler) {
  coir_control_widget *control = self(L);
  for (int i = 0; i < COIR_CONTROL_EVENTS; i++)
    if ((unsigned)events >> i & 1) coir_assign(control, (void *)&control->handlers[i], handler);
  return l_self(L);
}

static int l_register(lua_State *L) {
  int events = coir_lua_check_int(L, 3);
  return set_handler(L, events, coir_lua_check_callback(L, 2, l_pass_event));
}

static int l_unregister(lua_State *L) { return set_handler(L, coir_lua_check_int(L, 2), NULL); }

static int l_send(lua_State *L) {
  coir_control_widget *control = self(L);
  coir_control_send(control, (unsigned)coir_lua_check_int(L, 2));
  return l_self(L);
}

static int l_get_state(lua_State *L) { return l_push_integer(L, 1 << coir_control_state_of(self(L))); }

static coir_point touched(lua_State *L) { return ((coir_touch *)l_check(L, 2, &coir_touch_type))->track.location; }
static int l_is_touch_inside(lua_State *L) {
  return l_push_boolean(L, coir_widget_covers(&self(L)->widget, touched(L)));
}

static coir_point touched_within(lua_State *L) { return coir_node_from_screen(&self(L)->widget.node, touched(L)); }

static int l_get_touch_location(lua_State *L) { return l_push_point(L, touched_within(L)); }

static int l_has_visible_parents(lua_State *L) {
  const coir_node *node = coir_node_parent(&self(L)->widget.node);
  while (node && coir_node_has_option(node, COIR_VISIBLE)) node = coir_node_parent(node);
  return l_push_boolean(L, !node);
}

static int l_needs_layout(lua_State *L) {
  coir_node_request_layout(&self(L)->widget.node);
  return l_self(L);
}

// Sliders

static coir_control_slider *slider(lua_State *L) { return l_check(L, 1, SLIDER); }

// A sprite, or a new one of that file. It takes the argument's place.
static coir_node *check_sprite(lua_State *L, int index) {
  if (lua_type(L, index) != LUA_TSTRING) return l_check(L, index, &coir_sprite_type);
  coir_node *sprite = coir_sprite_create(l_runtime(L), l_check_texture(L, index));
  coir_lua_return(L, sprite);
  lua_replace(L, index);
  lua_settop(L, 5);
  return sprite;
}

static coir_node *shaded_copy(lua_State *L, coir_node *thumb) {
  coir_region region = coir_sprite_region(thumb);
  coir_node *copy = coir_sprite_create(l_runtime(L), NULL);
  coir_lua_return(L, copy);
  coir_sprite_set_region(copy, coir_sprite_texture(thumb), &region);
  for (coir_property channel = COIR_RED; channel <= COIR_BLUE; channel++) coir_node_set(copy, channel, COIR_HELD_SHADE);
  return copy;
}

static int l_slider_init(lua_State *L) {
  coir_control_slider *control = slider(L);
  coir_node *sprites[COIR_CONTROL_SPRITES];
  lua_settop(L, 5);
  for (int i = 0; i < COIR_CONTROL_SPRITES; i++) {
    bool is_copied = i == COIR_CONTROL_HELD_THUMB && lua_isnil(L, 2 + i);
    sprites[i] = is_copied ? shaded_copy(L, sprites[COIR_CONTROL_THUMB]) : check_sprite(L, 2 + i);
  }
  for (int i = 0; i < COIR_CONTROL_SPRITES; i++)
    if (!coir_control_slider_set_sprite(control, i, sprites[i])) coir_lua_fail(L);
  return l_self(L);
}

static int l_slider_create(lua_State *L) {
  l_new_widget(L, SLIDER);
  return l_slider_init(L);
}

static int l_slider_set_value(lua_State *L) {
  coir_control_slider *control = slider(L);
  coir_control_slider_set_value(control, coir_lua_check_number(L, 2));
  return l_self(L);
}

// The other end gives way, to keep the range from being empty.
static bool move_end(double range[2], int end, double value) {
  range[end] = value;
  bool gives_way = range[0] >= range[1];
  if (gives_way) range[!end] = end ? value - 1 : value + 1;
  return gives_way;
}

static int set_end(lua_State *L, int end) {
  coir_control_slider *control = slider(L);
  double value = control->allowed[end] = coir_lua_check_number(L, 2);
  if (move_end(control->control.range, end, value)) control->allowed[!end] = control->control.range[!end];
  coir_control_slider_set_value(control, control->control.value);
  return l_self(L);
}

static int l_slider_set_minimum(lua_State *L) { return set_end(L, 0); }
static int l_slider_set_maximum(lua_State *L) { return set_end(L, 1); }

static int l_slider_get_location(lua_State *L) {
  coir_point point = touched_within(L);
  point.x = coir_clamp(point.x, 0, coir_widget_size(&slider(L)->control.widget).width);
  return l_push_point(L, point);
}

// Steppers

static coir_control_stepper *stepper(lua_State *L) { return l_check(L, 1, STEPPER); }

static int l_stepper_init(lua_State *L) {
  coir_control_stepper *control = stepper(L);
  coir_node *parts[] = {l_check(L, 2, &coir_sprite_type), l_check(L, 3, &coir_sprite_type), NULL, NULL};
  for (int side = 0; side < 2; side++)
    parts[COIR_STEPPER_LABELS + side] = l_push_system_label(L, side ? "+" : "-", "CourierNewPSMT", 40);
  for (int i = 0; i < COIR_STEPPER_PARTS; i++)
    if (!coir_control_stepper_set_part(control, i, parts[i])) coir_lua_fail(L);
  return l_self(L);
}

static int l_stepper_create(lua_State *L) {
  l_new_widget(L, STEPPER);
  return lua_toboolean(L, 2) || lua_toboolean(L, 3) ? l_stepper_init(L) : l_self(L);
}

static int step_to(lua_State *L, bool sends) {
  coir_control_stepper *control = stepper(L);
  coir_control_stepper_set_value(control, coir_lua_check_number(L, 2), sends);
  return l_self(L);
}

static int l_stepper_set_value(lua_State *L) { return step_to(L, true); }
static int l_stepper_set_value_and_send(lua_State *L) { return step_to(L, lua_toboolean(L, 3)); }

// A new range sends an event only if it moves the value.
static int set_stepper_end(lua_State *L, int end) {
  coir_control_widget *control = &stepper(L)->control;
  double value = coir_lua_check_number(L, 2);
  if (end ? value <= control->range[0] : value >= control->range[1])
    coir_lua_error(L, "it must be %s", end ? "above the minimum" : "below the maximum");
  control->range[end] = value;
  double within = coir_clamp(control->value, control->range[0], control->range[1]);
  coir_control_stepper_set_value(stepper(L), within, within != control->value);
  return l_self(L);
}

static int l_stepper_set_minimum(lua_State *L) { return set_stepper_end(L, 0); }
static int l_stepper_set_maximum(lua_State *L) { return set_stepper_end(L, 1); }

static int l_stepper_set_step(lua_State *L) {
  coir_control_stepper *control = stepper(L);
  double step = coir_lua_check_number(L, 2);
  if (step <= 0) coir_lua_error(L, "the step must be above 0");
  control->step = step;
  return l_self(L);
}

static void step_in_place(void *control) {
  coir_control_stepper_set_value(control, ((coir_control_widget *)control)->value, true);
}

static int l_stepper_is_continuous(lua_State *L) { return l_push_boolean(L, true); }

static int l_stepper_press(lua_State *L) {
  coir_control_stepper *control = stepper(L);
  coir_control_stepper_press(control, coir_lua_check_point(L, 2).x);
  return l_self(L);
}

static int l_stepper_start(lua_State *L) {
  return coir_lua_return_self(L, coir_control_stepper_repeat(stepper(L), true));
}
static int l_stepper_stop(lua_State *L) {
  return coir_lua_return_self(L, coir_control_stepper_repeat(stepper(L), false));
}

// Dials

static coir_control_dial *dial(lua_State *L) { return l_check(L, 1, DIAL); }

static int dress_dial(lua_State *L, coir_node *const *parts) {
  for (int i = 0; i < COIR_DIAL_PARTS; i++)
    if (!coir_control_dial_set_part(dial(L), i, parts[i])) coir_lua_fail(L);
  return l_self(L);
}

static int l_dial_init(lua_State *L) {
  return dress_dial(L, (coir_node *[]){l_check(L, 2, &coir_sprite_type), l_check(L, 3, &coir_progress_type),
                                       l_check(L, 4, &coir_sprite_type)});
}

static int l_dial_create(lua_State *L) {
  lua_settop(L, 4);
  l_new_widget(L, DIAL);
  if (lua_isnil(L, 2)) return l_self(L);
  coir_node *parts[COIR_DIAL_PARTS];
  for (int i = 0; i < COIR_DIAL_PARTS; i++) parts[i] = check_sprite(L, 2 + i);
  coir_node *timer = coir_progress_create(l_runtime(L));
  if (!timer || !coir_progress_set_sprite(timer, parts[COIR_DIAL_TIMER])) coir_lua_fail(L);
  parts[COIR_DIAL_TIMER] = timer;
  return dress_dial(L, parts);
}

static int l_dial_set_value(lua_State *L) {
  coir_control_dial *control = dial(L);
  coir_control_dial_set_value(control, coir_lua_check_number(L, 2));
  return l_self(L);
}

// As in cocos2d-x, the dial then stands at its other end.
static int set_dial_end(lua_State *L, int end) {
  coir_control_dial *control = dial(L);
  move_end(control->control.range, end, coir_lua_check_number(L, 2));
  coir_control_dial_set_value(control, control->control.range[!end]);
  return l_self(L);
}

static int l_dial_set_minimum(lua_State *L) { return set_dial_end(L, 0); }
static int l_dial_set_maximum(lua_State *L) { return set_dial_end(L, 1); }

// Parts

#define PART(type, name, index, kind)                                                                                  \
  { type, "get" name, "set" name, index, &coir_##kind##_type }

static const struct part_row {
  const coir_type *type;
  const char *getter, *setter;
  int index;
  const coir_type *kind;
} PARTS[] = {PART(SLIDER, "BackgroundSprite", COIR_CONTROL_TRACK, sprite),
             PART(SLIDER, "ProgressSprite", COIR_CONTROL_PROGRESS, sprite),
             PART(SLIDER, "ThumbSprite", COIR_CONTROL_THUMB, sprite),
             PART(SLIDER, "SelectedThumbSprite", COIR_CONTROL_HELD_THUMB, sprite),
             PART(STEPPER, "MinusSprite", COIR_STEPPER_SPRITES, sprite),
             PART(STEPPER, "PlusSprite", COIR_STEPPER_SPRITES + 1, sprite),
             PART(STEPPER, "MinusLabel", COIR_STEPPER_LABELS, label),
             PART(STEPPER, "PlusLabel", COIR_STEPPER_LABELS + 1, label),
             PART(DIAL, "ProgressTimer", COIR_DIAL_TIMER, progress),
             PART(DIAL, "ThumbSprite", COIR_DIAL_KNOB, sprite)};

static int l_get_part(lua_State *L) {
  const struct part_row *row = coir_lua_row(L);
  coir_control_widget *control = l_check(L, 1, row->type);
  coir_node_arrange(&control->widget.node);
  return l_push_object(L, coir_control_part(control, row->index));
}

static int l_set_part(lua_State *L) {
  const struct part_row *row = coir_lua_row(L);
  void *control = l_check(L, 1, row->type), *part = l_check(L, 2, row->kind);
  return coir_lua_return_self(L, row->type == SLIDER    ? coir_control_slider_set_sprite(control, row->index, part)
                                 : row->type == STEPPER ? coir_control_stepper_set_part(control, row->index, part)
                                                        : coir_control_dial_set_part(control, row->index, part));
}

// Switches

static int l_switch_init(lua_State *L) {
  coir_control_switch *control = l_check(L, 1, SWITCH);
  coir_node *nodes[6] = {0};
  for (int i = 0; i < 6; i++)
    if (i < 4 || !lua_isnoneornil(L, 2 + i)) nodes[i] = l_check(L, 2 + i, i < 4 ? &coir_sprite_type : &coir_node_type);
  coir_switch_look look = {nodes[0], nodes[1], nodes[2], nodes[3], nodes[4], nodes[5]};
  return coir_lua_return_self(L, coir_control_switch_dress(control, &look));
}

static int l_switch_create(lua_State *L) {
  l_new_widget(L, SWITCH);
  return l_switch_init(L);
}

static int l_switch_set_on(lua_State *L) {
  coir_control_switch *control = l_check(L, 1, SWITCH);
  bool on = coir_lua_check_bool(L, 2);
  coir_control_switch_set_on(control, on, coir_lua_opt_bool(L, 3, false));
  return l_self(L);
}

#define NUMBER(type, getter, field)                                                                                    \
  { type, getter, NULL, offsetof(coir_control_widget, field), L_NUMBER, 0, NULL }
#define ALLOWED(name, end)                                                                                             \
  { SLIDER, "get" name, "set" name, offsetof(coir_control_slider, allowed[end]), L_NUMBER, 0, NULL }

static const l_setting SETTINGS[] = {
    {CONTROL, "isSelected", "setSelected", offsetof(coir_control_widget, is_selected), L_FLAG, 0, NULL},
    NUMBER(SLIDER, "getValue", value),
    NUMBER(SLIDER, "getMinimumValue", range[0]),
    NUMBER(SLIDER, "getMaximumValue", range[1]),
    ALLOWED("MinimumAllowedValue", 0),
    ALLOWED("MaximumAllowedValue", 1),
    NUMBER(STEPPER, "getValue", value),
    {STEPPER, NULL, "setWraps", offsetof(coir_control_stepper, wraps), L_FLAG, 0, step_in_place},
    NUMBER(DIAL, "getValue", value),
    NUMBER(DIAL, "getMinimumValue", range[0]),
    NUMBER(DIAL, "getMaximumValue", range[1]),
    {SWITCH, "isOn", NULL, offsetof(coir_control_switch, is_on), L_FLAG, 0, NULL},
    {SWITCH, "hasMoved", NULL, offsetof(coir_control_switch, has_moved), L_FLAG, 0, NULL},
    {0}};

int luaopen_coir_control_native(lua_State *L) {
  static const luaL_Reg methods[] = {{"registerControlEventHandler", l_register},
                                     {"unregisterControlEventHandler", l_unregister},
                                     {"sendActionsForControlEvents", l_send},
                                     {"getState", l_get_state},
                                     {"isTouchInside", l_is_touch_inside},
                                     {"getTouchLocation", l_get_touch_location},
                                     {"hasVisibleParents", l_has_visible_parents},
                                     {"needsLayout", l_needs_layout},
                                     {0}};
  static const luaL_Reg slider_methods[] = {{"create", l_slider_create},
                                            {"initWithSprites", l_slider_init},
                                            {"setValue", l_slider_set_value},
                                            {"setMinimumValue", l_slider_set_minimum},
                                            {"setMaximumValue", l_slider_set_maximum},
                                            {"locationFromTouch", l_slider_get_location},
                                            {0}};
  static const luaL_Reg stepper_methods[] = {{"create", l_stepper_create},
                                             {"initWithMinusSpriteAndPlusSprite", l_stepper_init},
                                             {"setValue", l_stepper_set_value},
                                             {"setValueWithSendingEvent", l_stepper_set_value_and_send},
                                             {"setMinimumValue", l_stepper_set_minimum},
                                             {"setMaximumValue", l_stepper_set_maximum},
                                             {"setStepValue", l_stepper_set_step},
                                             {"isContinuous", l_stepper_is_continuous},
                                             {"updateLayoutUsingTouchLocation", l_stepper_press},
                                             {"startAutorepeat", l_stepper_start},
                                             {"stopAutorepeat", l_stepper_stop},
                                             {0}};
  static const luaL_Reg dial_methods[] = {{"create", l_dial_create},
                                          {"initWithTrackSprite_ProgressTimer_ThumbSprite", l_dial_init},
                                          {"setValue", l_dial_set_value},
                                          {"setMinimumValue", l_dial_set_minimum},
                                          {"setMaximumValue", l_dial_set_maximum},
                                          {0}};
  static const luaL_Reg switch_methods[] = {{"create", l_switch_create},
                                            {"initWithMaskSprite", l_switch_init},
                                            {"setOn", l_switch_set_on},
                                            {"locationFromTouch", l_get_touch_location},
                                            {0}};
  l_bind_widget(L, CONTROL, methods);
  l_bind_widget(L, SLIDER, slider_methods);
  l_bind_widget(L, STEPPER, stepper_methods);
  l_bind_widget(L, DIAL, dial_methods);
  l_bind_widget(L, SWITCH, switch_methods);
  l_bind_settings(L, SETTINGS);
  for (const struct part_row *row = PARTS; row < PARTS + sizeof PARTS / sizeof *row; row++) {
    l_bind_row(L, row->type, row->getter, l_get_part, row);
    l_bind_row(L, row->type, row->setter, l_set_part, row);
  }
  return 0;
}
