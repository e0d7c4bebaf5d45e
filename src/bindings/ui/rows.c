// Binding classes of widget from their rows.
#include "widget.h"

static coir_node *create_as(coir_runtime *runtime, const coir_type *type) {
  return (coir_node *)coir_widget_create(runtime, type);
}

void *l_new_widget(lua_State *L, const coir_type *type) {
  coir_widget *widget = coir_widget_create(l_static(L), type);
  coir_lua_return(L, widget);
  lua_replace(L, 1);
  return widget;
}

static int l_create(lua_State *L) { return coir_lua_return(L, coir_widget_create(l_static(L), coir_lua_row(L))); }

void l_bind_widget(lua_State *L, const coir_type *type, const luaL_Reg *methods) {
  l_bind_row(L, type, "create", l_create, type);
  l_bind_row(L, type, "createInstance", l_create, type);
  l_bind_node(L, type, methods, create_as);
}

const char *l_check_text(lua_State *L, int index) {
  l_drop_point(L, index);
  return coir_lua_check_string(L, index);
}

// Settings

void l_fit_widget(void *widget) { coir_widget_fit(widget); }
void l_show_widget(void *widget) { coir_widget_show(widget); }

static int l_get_setting(lua_State *L) {
  const l_setting *row = coir_lua_row(L);
  const void *field = (char *)l_check(L, 1, row->type) + row->offset;
  switch (row->kind) {
  case L_FLAG: return l_push_boolean(L, *(const bool *)field);
  case L_NUMBER: return l_push_number(L, *(const double *)field);
  case L_POINT: return l_push_point(L, *(const coir_point *)field);
  case L_SIZE: return l_push_size(L, *(const coir_size *)field);
  case L_RECT: return l_push_rect(L, *(const coir_rect *)field);
  case L_COLOR: coir_lua_push_color(L, *(const coir_color *)field, false); return 1;
  case L_TEXT: lua_pushstring(L, *(char *const *)field ? *(char *const *)field : ""); return 1;
  default: return l_push_integer(L, *(const int *)field);
  }
}

static int check_choice(lua_State *L, int index, int choices) {
  int choice = coir_lua_check_int(L, index);
  if (choices && (choice < 0 || choice >= choices))
    coir_lua_error(L, "%d is not one of the choices, 0 to %d", choice, choices - 1);
  return choice;
}

int l_pass_event(lua_State *L, const coir_call *call) {
  return l_push_object(L, call->object) + l_push_integer(L, call->code);
}

static int l_set_setting(lua_State *L) {
  const l_setting *row = coir_lua_row(L);
  void *object = l_check(L, 1, row->type), *field = (char *)object + row->offset;
  switch (row->kind) {
  case L_FLAG: *(bool *)field = coir_lua_check_bool(L, 2); break;
  case L_INTEGER: *(int *)field = check_choice(L, 2, row->choices); break;
  case L_CHANNEL: *(int *)field = coir_channel(coir_lua_check_number(L, 2)); break;
  case L_NUMBER: *(double *)field = coir_lua_check_number(L, 2); break;
  case L_POINT: *(coir_point *)field = coir_lua_check_point(L, 2); break;
  case L_SIZE: *(coir_size *)field = coir_lua_check_size(L, 2); break;
  case L_RECT: *(coir_rect *)field = coir_lua_check_rect(L, 2); break;
  case L_COLOR: *(coir_color *)field = coir_lua_check_color(L, 2); break;
  case L_CALLBACK: coir_assign(object, field, coir_lua_check_callback(L, 2, l_pass_event)); break;
  case L_TEXT:
    if (!coir_set_owned_text(object, field, l_check_text(L, 2))) coir_lua_fail(L);
  }
  if (row->changed) row->changed(object);
  return l_self(L);
}

void l_bind_settings(lua_State *L, const l_setting *rows) {
  for (const l_setting *row = rows; row->type; row++) {
    if (row->getter) l_bind_row(L, row->type, row->getter, l_get_setting, row);
    if (row->setter) l_bind_row(L, row->type, row->setter, l_set_setting, row);
  }
}

void l_name_choices(lua_State *L, const coir_type *type, const char *table, const char *const *names) {
  coir_lua_push_class(L, type);
  lua_newtable(L);
  for (int i = 0; names[i]; i++) l_set_integer(L, names[i], i);
  lua_setfield(L, -2, table);
  lua_pop(L, 1);
}

// Pictures

int l_load_pictures(lua_State *L, coir_widget *widget, int first, const int *indexes, int count) {
  enum { MOST = 5 };
  const char *names[MOST] = {0};
  void *sources[MOST] = {0};
  luaL_checkstack(L, 4 * LUA_MINSTACK, "not enough memory");
  lua_settop(L, first + count);
  bool are_frames = coir_lua_opt_int(L, first + count, 0) == 1;
  for (int i = 0; i < count; i++) {
    names[i] = lua_isnil(L, first + i) ? "" : coir_lua_check_string(L, first + i);
    if (*names[i]) sources[i] = are_frames ? (void *)l_check_frame(L, first + i) : l_check_texture(L, first + i);
  }
  bool is_loaded = true;
  widget->is_loading = true;
  for (int i = 0; is_loaded && i < count; i++)
    is_loaded = coir_widget_load_picture(widget, indexes[i], sources[i], names[i]);
  widget->is_loading = false;
  if (count) coir_widget_fit(widget);
  if (count) coir_widget_show(widget);
  return coir_lua_return_self(L, is_loaded);
}

static const l_picture *picture_row(lua_State *L) { return coir_lua_row(L); }
static coir_widget *pictured(lua_State *L) { return l_check(L, 1, picture_row(L)->type); }

// As in cocos2d-x, a widget of one picture keeps it when it is given no name.
static int l_load(lua_State *L) {
  coir_widget *widget = pictured(L);
  if (widget->picture_count == 1 && lua_type(L, 2) == LUA_TSTRING && !lua_rawlen(L, 2)) return l_self(L);
  return l_load_pictures(L, widget, 2, &picture_row(L)->index, 1);
}

static int l_reset(lua_State *L) {
  return coir_lua_return_self(L, coir_widget_load_picture(pictured(L), picture_row(L)->index, NULL, NULL));
}

static int l_get_sprite(lua_State *L) {
  coir_widget *widget = pictured(L);
  coir_node *sprite = coir_widget_need_sprite(widget, picture_row(L)->index);
  if (sprite) coir_node_arrange(&widget->node);
  return coir_lua_return(L, sprite);
}

static int l_get_file(lua_State *L) {
  const coir_picture *picture = &pictured(L)->pictures[picture_row(L)->index];
  lua_createtable(L, 0, 2);
  l_set_string(L, "file", picture->name ? picture->name : "");
  l_set_integer(L, "type", picture->is_frame);
  return 1;
}

static int l_set_centre(lua_State *L) {
  coir_widget *widget = pictured(L);
  widget->pictures[picture_row(L)->index].centre = coir_lua_check_rect(L, 2);
  coir_widget_fit(widget);
  return l_self(L);
}

static int l_get_centre(lua_State *L) { return l_push_rect(L, pictured(L)->pictures[picture_row(L)->index].centre); }

void l_bind_pictures(lua_State *L, const l_picture *rows) {
  for (const l_picture *row = rows; row->type; row++) {
    const luaL_Reg methods[] = {
        {row->load, l_load},   {row->get_sprite, l_get_sprite}, {row->get_file, l_get_file},
        {row->reset, l_reset}, {row->set_centre, l_set_centre}, {row->get_centre, l_get_centre}};
    for (size_t i = 0; i < sizeof methods / sizeof *methods; i++)
      if (methods[i].name) l_bind_row(L, row->type, methods[i].name, methods[i].func, row);
  }
}

// Relays

static int l_relay_call(lua_State *L) {
  const l_relay *row = coir_lua_row(L);
  int top = lua_gettop(L);
  luaL_checkstack(L, top + LUA_MINSTACK, "not enough memory");
  coir_lua_return(L, row->child(l_check(L, 1, row->type)));
  if (lua_getfield(L, -1, row->its_name) != LUA_TFUNCTION) coir_lua_error(L, "Coir lacks it");
  lua_pushvalue(L, -2);
  for (int i = 2; i <= top; i++) lua_pushvalue(L, i);
  lua_call(L, top, 1);
  return lua_rawequal(L, -1, -2) ? l_self(L) : 1;
}

void l_bind_relays(lua_State *L, const l_relay *rows) {
  for (const l_relay *row = rows; row->type; row++) l_bind_row(L, row->type, row->name, l_relay_call, row);
}
