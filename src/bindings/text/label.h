// What the bindings of cc.Label share. Its bitmap fonts and older classes are in lua/coir/text/label.lua.
#ifndef COIR_BINDINGS_TEXT_LABEL_H
#define COIR_BINDINGS_TEXT_LABEL_H

#include "bindings/assets/resources.h"
#include "coir/label.h"

// Loading the media library runs scripts, so this comes before a label is looked at.
void l_need_text_library(lua_State *L);
// From a string or a number.
void l_set_label_text(lua_State *L, coir_node *label, int index);
// The method enableShadow, for any object that has a label.
int l_enable_shadow(lua_State *L, coir_node *label);
// A whole number from 0 up to `choices`.
unsigned l_check_label_choice(lua_State *L, int index, int choices);
// Binds the constructors and the choice of font, and pushes the functions that label.lua builds on.
void l_open_label_fonts(lua_State *L);

#endif
