// cc.Menu and its items. Those that make a label of their own are in lua/coir/ui/menu_fonts.lua.
#include "widget.h"

#include "coir/menu.h"
#include "coir/sprite.h"

#define ITEM (&coir_menu_item_type)
#define LABEL (&coir_label_item_type)
#define SPRITE (&coir_sprite_item_type)
#define IMAGE (&coir_image_item_type)
#define TOGGLE (&coir_toggle_item_type)
#define MENU (&coir_menu_type)

static coir_menu_item *item(lua_State *L) { return l_check(L, 1, ITEM); }

// For a constructor: puts the node in place of the class.
static void *become(lua_State *L, coir_node *node) {
  coir_lua_return(L, node);
  lua_replace(L, 1);
  return node;
}

static coir_menu_item *new_item(lua_State *L, const coir_type *type) {
  return become(L, coir_menu_item_create_as(l_static(L), type));
}

// The arguments from 2 on are items, up to the first nil. Gives the last one's index.
static int check_items(lua_State *L) {
  int last = 1;
  while (!l_is_absent(L, last + 1)) l_check(L, ++last, ITEM);
  return last;
}

// A node that has a parent is left to addChild, which refuses it, or in a cocos2d-x project takes it away.
static void add_if_placed(lua_State *L, int index) {
  if (!coir_node_parent(l_check(L, index, &coir_node_type))) return;
  lua_getfield(L, 1, "addChild");
  lua_pushvalue(L, 1);
  lua_pushvalue(L, index);
  lua_call(L, 2, 0);
}

// Items

static int l_item_create(lua_State *L) { return coir_lua_return(L, coir_menu_item_create_as(l_static(L), ITEM)); }

static int pass_tap(lua_State *L, const coir_call *call) {
  return l_push_integer(L, coir_node_tag(call->object)) + l_push_object(L, call->object);
}

static int l_register(lua_State *L) {
  coir_menu_item *self = item(L);
  coir_assign(self, (void *)&self->handler, coir_lua_check_callback(L, 2, pass_tap));
  return l_self(L);
}

static int l_unregister(lua_State *L) {
  coir_menu_item *self = item(L);
  coir_assign(self, (void *)&self->handler, NULL);
  return l_self(L);
}

static int after_handler(lua_State *L, int status, lua_KContext context) {
  (void)L, (void)status, (void)context;
  return 0;
}

// The handler is called as a script would call it: its error is the caller's, and it may wait in the caller's task.
static int l_activate(lua_State *L) {
  coir_menu_item *self = item(L);
  if (!coir_menu_item_respond(self)) return coir_lua_fail(L);
  if (self->is_disabled || !self->handler || !l_push_value(L, l_state_here(L), (coir_object *)self->handler)) return 0;
  lua_callk(L, pass_tap(L, &(coir_call){.object = self}), 0, 0, after_handler);
  return 0;
}

static int l_select(lua_State *L) { return coir_menu_item_set_selected(item(L), true) ? 0 : coir_lua_fail(L); }
static int l_unselect(lua_State *L) { return coir_menu_item_set_selected(item(L), false) ? 0 : coir_lua_fail(L); }
static int l_is_selected(lua_State *L) { return l_push_boolean(L, item(L)->is_selected); }
static int l_is_enabled(lua_State *L) { return l_push_boolean(L, !item(L)->is_disabled); }

static int l_set_enabled(lua_State *L) {
  coir_menu_item *self = item(L);
  return coir_lua_return_self(L, coir_menu_item_set_enabled(self, coir_lua_check_bool(L, 2)));
}

static int l_rect(lua_State *L) {
  const coir_node *node = &item(L)->node;
  double width = coir_node_get(node, COIR_WIDTH), height = coir_node_get(node, COIR_HEIGHT);
  return l_push_rect(L, (coir_rect){coir_node_get(node, COIR_X) - width * node->values[COIR_ANCHOR_X],
                                    coir_node_get(node, COIR_Y) - height * node->values[COIR_ANCHOR_Y], width, height});
}

// Labels and images

static const struct part_row {
  const coir_type *type;
  coir_item_part part;
  const char *getter, *setter, *frame_setter;
} PARTS[] = {{LABEL, COIR_ITEM_NORMAL, "getLabel", "setLabel", NULL},
             {SPRITE, COIR_ITEM_NORMAL, "getNormalImage", "setNormalImage", "setNormalSpriteFrame"},
             {SPRITE, COIR_ITEM_SELECTED, "getSelectedImage", "setSelectedImage", "setSelectedSpriteFrame"},
             {SPRITE, COIR_ITEM_DISABLED, "getDisabledImage", "setDisabledImage", "setDisabledSpriteFrame"}};

static void set_part(lua_State *L, coir_menu_item *self, coir_item_part part, int index) {
  coir_node *node = l_check(L, index, &coir_node_type);
  if (node != coir_menu_item_part(self, part)) add_if_placed(L, index);
  if (!coir_menu_item_set_part(self, part, node)) coir_lua_fail(L);
}

static int l_get_part(lua_State *L) {
  const struct part_row *row = coir_lua_row(L);
  return l_push_object(L, coir_menu_item_part(l_check(L, 1, row->type), row->part));
}

static int l_set_part(lua_State *L) {
  const struct part_row *row = coir_lua_row(L);
  coir_menu_item *self = l_check(L, 1, row->type);
  if (row->type == SPRITE && !lua_toboolean(L, 2))
    return coir_lua_return_self(L, coir_menu_item_set_part(self, row->part, NULL));
  set_part(L, self, row->part, 2);
  return l_self(L);
}

static int l_set_frame(lua_State *L) {
  const struct part_row *row = coir_lua_row(L);
  coir_menu_item *self = l_check(L, 1, IMAGE);
  coir_node *sprite = coir_sprite_create_with_frame(l_check_frame(L, 2));
  return coir_lua_return_self(L, sprite && coir_menu_item_set_part(self, row->part, sprite));
}

static int l_label_create(lua_State *L) {
  coir_menu_item *self = new_item(L, LABEL);
  if (lua_toboolean(L, 2)) set_part(L, self, COIR_ITEM_NORMAL, 2);
  return l_self(L);
}

// Calls the label's method of the same name, since it may be any node.
static void ask_label(lua_State *L, const char *method, int argument_count) {
  coir_node *label = coir_menu_item_part(l_check(L, 1, LABEL), COIR_ITEM_NORMAL);
  if (!label) coir_lua_error(L, "the item has no label");
  lua_settop(L, 2);
  coir_lua_push(L, label);
  if (lua_getfield(L, 3, method) == LUA_TNIL) coir_lua_error(L, "its %s has no text", coir_type_of(label)->name);
  l_push_copy(L, 3);
  if (argument_count) l_push_copy(L, 2);
  lua_call(L, 1 + argument_count, 1);
}

static int l_label_set_string(lua_State *L) {
  ask_label(L, "setString", 1);
  coir_menu_item_fit(item(L));
  return l_self(L);
}

static int l_get_string(lua_State *L) {
  ask_label(L, "getString", 0);
  return 1;
}

static void show_item(void *self) { coir_menu_item_show(self); }

// Scripts often pass one sprite for several states, which can be a child only once.
static int l_sprite_create(lua_State *L) {
  lua_settop(L, 1 + COIR_ITEM_PARTS);
  coir_menu_item *self = new_item(L, SPRITE);
  for (int index = 2; index < 2 + COIR_ITEM_PARTS; index++) {
    bool is_repeat = index > 2 && (lua_rawequal(L, index, 2) || lua_rawequal(L, index, index - 1));
    if (lua_toboolean(L, index) && !is_repeat) set_part(L, self, (coir_item_part)(index - 2), index);
  }
  return l_self(L);
}

static int l_image_create(lua_State *L) {
  luaL_checkstack(L, 3 * LUA_MINSTACK, "not enough memory");
  lua_settop(L, 1 + COIR_ITEM_PARTS);
  coir_menu_item *self = new_item(L, IMAGE);
  for (int index = 2; index < 2 + COIR_ITEM_PARTS; index++) {
    if (!lua_toboolean(L, index) || (l_type(L, index) == LUA_TSTRING && !lua_rawlen(L, index))) continue;
    coir_node *sprite = coir_sprite_create(l_runtime(L), l_check_texture(L, index));
    if (!sprite || !coir_menu_item_set_part(self, (coir_item_part)(index - 2), sprite)) coir_lua_fail(L);
  }
  return l_self(L);
}

// Toggles

static coir_menu_item *toggle(lua_State *L) { return l_check(L, 1, TOGGLE); }

static int add_choices(lua_State *L, int last) {
  for (int index = 2; index <= last; index++) {
    add_if_placed(L, index);
    if (!coir_toggle_add(toggle(L), l_check(L, index, ITEM))) coir_lua_fail(L);
  }
  return l_self(L);
}

static int l_toggle_create(lua_State *L) {
  int last = check_items(L);
  new_item(L, TOGGLE);
  return add_choices(L, last);
}

static int l_add_choice(lua_State *L) {
  toggle(L);
  l_check(L, 2, ITEM);
  return add_choices(L, 2);
}

static int l_set_choices(lua_State *L) {
  coir_menu_item *self = toggle(L);
  if (!lua_istable(L, 2)) return coir_lua_type_error(L, 2, "a list of items");
  lua_settop(L, 2);
  for (int place = 1; lua_geti(L, 2, place) != LUA_TNIL; place++) luaL_checkstack(L, LUA_MINSTACK, "too many items");
  lua_remove(L, 2);
  int last = check_items(L);
  coir_toggle_clear(self);
  return add_choices(L, last);
}

static int l_get_choices(lua_State *L) {
  const coir_menu_item *self = toggle(L);
  lua_newtable(L);
  for (uint32_t index = 0, count = 0; index < self->choice_count; index++) {
    if (!coir_toggle_choice(self, index)) continue;
    coir_lua_push(L, coir_toggle_choice(self, index));
    lua_rawseti(L, -2, ++count);
  }
  return 1;
}

static int l_choose(lua_State *L) {
  coir_menu_item *self = toggle(L);
  int index = coir_lua_check_int(L, 2), count = (int)self->choice_count;
  if (index < 0 || index >= count) coir_lua_error(L, "there is no item %d among %d, counting from 0", index, count);
  return coir_lua_return_self(L, coir_toggle_choose(self, (uint32_t)index));
}

static int l_get_index(lua_State *L) { return l_push_integer(L, toggle(L)->chosen); }
static int l_get_chosen(lua_State *L) { return l_push_object(L, coir_toggle_choice(toggle(L), toggle(L)->chosen)); }

// Menus

static coir_menu *menu(lua_State *L) { return l_check(L, 1, MENU); }

static int l_menu_create(lua_State *L) {
  int last = check_items(L);
  coir_node *self = become(L, coir_menu_create_as(l_static(L), MENU));
  for (int index = 2; index <= last; index++) {
    coir_node *child = l_check(L, index, ITEM);
    add_if_placed(L, index);
    if (child->parent == self)
      coir_node_set_z_order(child, index - 2);
    else if (!coir_node_add_child_as(self, child, index - 2, child->tag, NULL))
      coir_lua_fail(L);
  }
  return l_self(L);
}

static int l_menu_is_enabled(lua_State *L) { return l_push_boolean(L, !menu(L)->is_disabled); }

static int l_menu_set_enabled(lua_State *L) {
  coir_menu *self = menu(L);
  self->is_disabled = !coir_lua_check_bool(L, 2);
  return l_self(L);
}

static int axis_of(lua_State *L) { return *(const int *)coir_lua_row(L); }

static int l_align(lua_State *L) {
  coir_menu_align(menu(L), axis_of(L), COIR_MENU_PADDING);
  return l_self(L);
}

static int l_align_with_padding(lua_State *L) {
  coir_menu *self = menu(L);
  coir_menu_align(self, axis_of(L), coir_lua_check_number(L, 2));
  return l_self(L);
}

static int l_align_lines(lua_State *L) {
  coir_menu *self = menu(L);
  size_t count = 0, room = (size_t)lua_gettop(L) - 1;
  int *counts = lua_newuserdatauv(L, room * sizeof(int), 0);
  for (; count < room && !lua_isnil(L, (int)count + 2); count++) counts[count] = coir_lua_check_int(L, (int)count + 2);
  return coir_lua_return_self(L, coir_menu_align_lines(self, axis_of(L), counts, count));
}

static const struct alignment_row {
  int axis;
  const char *name;
  lua_CFunction function;
} ALIGNMENTS[] = {{0, "alignItemsHorizontally", l_align},
                  {1, "alignItemsVertically", l_align},
                  {0, "alignItemsHorizontallyWithPadding", l_align_with_padding},
                  {1, "alignItemsVerticallyWithPadding", l_align_with_padding},
                  {0, "alignItemsInColumns", l_align_lines},
                  {1, "alignItemsInRows", l_align_lines}};

// A menu calls an item's methods by name, so that a script's class can override them.
static int pass_request(lua_State *L, const coir_call *call) {
  static const char *const METHODS[] = {"selected", "unselected", "activate"};
  coir_lua_push(L, call->object);
  lua_getfield(L, -1, METHODS[call->code]);
  lua_replace(L, -3);
  return 1;
}

static const luaL_Reg ITEM_METHODS[] = {{"create", l_item_create},
                                        {"registerScriptTapHandler", l_register},
                                        {"unregisterScriptTapHandler", l_unregister},
                                        {"activate", l_activate},
                                        {"selected", l_select},
                                        {"unselected", l_unselect},
                                        {"isSelected", l_is_selected},
                                        {"setEnabled", l_set_enabled},
                                        {"isEnabled", l_is_enabled},
                                        {"rect", l_rect},
                                        {0}};

static const luaL_Reg LABEL_METHODS[] = {
    {"create", l_label_create}, {"setString", l_label_set_string}, {"getString", l_get_string}, {0}};

static const l_setting SETTINGS[] = {
    {LABEL, "getDisabledColor", "setDisabledColor", offsetof(coir_menu_item, disabled_color), L_COLOR, 0, show_item},
    {0}};

static const luaL_Reg TOGGLE_METHODS[] = {{"create", l_toggle_create},       {"addSubItem", l_add_choice},
                                          {"setSubItems", l_set_choices},    {"getSubItems", l_get_choices},
                                          {"setSelectedIndex", l_choose},    {"getSelectedIndex", l_get_index},
                                          {"getSelectedItem", l_get_chosen}, {0}};

static const luaL_Reg MENU_METHODS[] = {{"create", l_menu_create},
                                        {"createWithItem", l_menu_create},
                                        {"setEnabled", l_menu_set_enabled},
                                        {"isEnabled", l_menu_is_enabled},
                                        {0}};

int luaopen_coir_menu_native(lua_State *L) {
  l_bind_node(L, ITEM, ITEM_METHODS, coir_menu_item_create_as);
  l_bind_node(L, LABEL, LABEL_METHODS, coir_menu_item_create_as);
  l_bind_node(L, SPRITE, (const luaL_Reg[]){{"create", l_sprite_create}, {0}}, coir_menu_item_create_as);
  l_bind_node(L, IMAGE, (const luaL_Reg[]){{"create", l_image_create}, {0}}, coir_menu_item_create_as);
  l_bind_node(L, TOGGLE, TOGGLE_METHODS, coir_menu_item_create_as);
  l_bind_node(L, MENU, MENU_METHODS, coir_menu_create_as);
  l_bind_settings(L, SETTINGS);
  for (const struct part_row *row = PARTS; row < PARTS + sizeof PARTS / sizeof *row; row++) {
    l_bind_row(L, row->type, row->getter, l_get_part, row);
    l_bind_row(L, row->type, row->setter, l_set_part, row);
    if (row->frame_setter) l_bind_row(L, IMAGE, row->frame_setter, l_set_frame, row);
  }
  for (const struct alignment_row *row = ALIGNMENTS; row < ALIGNMENTS + sizeof ALIGNMENTS / sizeof *row; row++)
    l_bind_row(L, MENU, row->name, row->function, &row->axis);
  lua_pushboolean(L, true);
  coir_callback *requests = coir_lua_callback(L, -1, pass_request);
  return coir_set_menu_callback(coir_lua_runtime(L), requests) ? 0 : coir_lua_fail(L);
}
