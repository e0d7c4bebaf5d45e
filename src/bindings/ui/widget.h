// What the bindings of the widgets share. A class is a list of methods, of settings and of pictures.
#ifndef COIR_BINDINGS_UI_WIDGET_H
#define COIR_BINDINGS_UI_WIDGET_H

#include "bindings/assets/resources.h"
#include "coir/widget_kinds.h"

typedef enum l_setting_kind {
  L_FLAG,    // bool
  L_INTEGER, // int; with `choices`, from 0 to below that
  L_CHANNEL, // int, clamped to 0..255
  L_NUMBER,  // double
  L_POINT,
  L_SIZE,
  L_RECT,
  L_COLOR,    // without alpha
  L_TEXT,     // a char * that the object owns
  L_CALLBACK, // a coir_callback * that the object holds, called with the object and an integer; it has no getter
} l_setting_kind;

// A getter and a setter of one field; either may be NULL. A list of them ends with a NULL type.
typedef struct l_setting {
  const coir_type *type;
  const char *getter, *setter;
  size_t offset;
  l_setting_kind kind;
  int choices;
  void (*changed)(void *object); // may be NULL
} l_setting;

// For `changed`.
void l_fit_widget(void *widget);
void l_show_widget(void *widget);

// The methods of one picture; any may be NULL. A list of them ends with a NULL type.
typedef struct l_picture {
  const coir_type *type;
  int index;
  const char *load, *get_sprite, *get_file, *reset, *set_centre, *get_centre;
} l_picture;

// A method that is answered by one of an internal child's. A list of them ends with a NULL type.
typedef struct l_relay {
  const coir_type *type;
  const char *name, *its_name;
  coir_node *(*child)(coir_widget *widget); // NULL for a failure
} l_relay;

// Unless `methods` has another, the class's `create` makes a bare widget. Scripts can define types over it.
void l_bind_widget(lua_State *L, const coir_type *type, const luaL_Reg *methods);
void l_bind_settings(lua_State *L, const l_setting *rows);
void l_bind_pictures(lua_State *L, const l_picture *rows);
void l_bind_relays(lua_State *L, const l_relay *rows);
// Gives a class a table in which those names, which end with NULL, stand for 0, 1 and so on.
void l_name_choices(lua_State *L, const coir_type *type, const char *table, const char *const *names);
// Gives ccui.Button the methods of its title.
void l_bind_title(lua_State *L);

static inline coir_widget *l_widget(lua_State *L, int index) { return l_check(L, index, &coir_widget_type); }
// For a constructor: puts a new widget in place of the class, so that its methods can finish the work.
void *l_new_widget(lua_State *L, const coir_type *type);
// Loads pictures from the names at `first` on, all of them or none. The next argument is a ccui.TextureResType.
int l_load_pictures(lua_State *L, coir_widget *widget, int first, const int *indexes, int count);
// The method setCapInsets, for all of a widget's pictures.
int l_set_all_centres(lua_State *L);
// For the widget at 1, if its shares are its layout component's. `first` is COIR_X or COIR_WIDTH.
int l_get_component_share(lua_State *L, coir_property first);
int l_set_component_share(lua_State *L, coir_property first, coir_point share);
int l_get_component_share_type(lua_State *L, coir_property first);
int l_set_component_share_type(lua_State *L, coir_property first, bool by_share);
// A new label in a system font. Its handle keeps it.
coir_node *l_push_system_label(lua_State *L, const char *text, const char *font, double size);
// Gives a callback its call's `object` and `code`.
coir_lua_arguments l_pass_event;
// A string, or a number as Lua 5.1 shows it.
const char *l_check_text(lua_State *L, int index);

#endif
