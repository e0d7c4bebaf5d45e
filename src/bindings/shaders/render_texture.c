// canvas_settings.c and lua/coir/shaders/render_texture.lua have the rest of the class.
#include "coir/render_texture.h"
#include "bindings/assets/resources.h"
#include "coir/sprite.h"

static coir_node *self(lua_State *L) { return l_check(L, 1, &coir_render_texture_type); }

static int l_render_texture_begin(lua_State *L) { return coir_lua_return_self(L, coir_render_texture_begin(self(L))); }
static int l_render_texture_end(lua_State *L) { return coir_lua_return_self(L, coir_render_texture_end(self(L))); }
static int l_render_texture_get_sprite(lua_State *L) { return l_push_object(L, coir_render_texture_sprite(self(L))); }

static int l_render_texture_set_sprite(lua_State *L) {
  coir_node *node = self(L), *sprite = lua_isnoneornil(L, 2) ? NULL : l_check(L, 2, &coir_sprite_type);
  return coir_lua_return_self(L, coir_render_texture_set_sprite(node, sprite));
}

static int l_render_texture_is_auto_draw(lua_State *L) {
  return l_push_boolean(L, coir_render_texture_draws_children(self(L)));
}

static int l_render_texture_set_auto_draw(lua_State *L) {
  coir_node *node = self(L);
  return coir_lua_return_self(L, coir_render_texture_set_draws_children(node, coir_lua_check_bool(L, 2)));
}

static const luaL_Reg METHODS[] = {{"begin", l_render_texture_begin},
                                   {"end", l_render_texture_end},
                                   {"endToLua", l_render_texture_end},
                                   {"getSprite", l_render_texture_get_sprite},
                                   {"setSprite", l_render_texture_set_sprite},
                                   {"isAutoDraw", l_render_texture_is_auto_draw},
                                   {"setAutoDraw", l_render_texture_set_auto_draw},
                                   {NULL, NULL}};

static int l_new(lua_State *L) {
  return coir_lua_return(L, coir_node_create_as(l_runtime(L), &coir_render_texture_type));
}
static int l_texture(lua_State *L) { return l_push_object(L, coir_render_texture_texture(self(L))); }

// (render texture, size) gives it a new texture, and a new sprite to show that. Returns the old sprite.
static int l_init(lua_State *L) {
  coir_size size = coir_lua_check_size(L, 2);
  coir_node *node = self(L), *old = coir_render_texture_sprite(node);
  coir_node *sprite =
      coir_render_texture_init(node, size) ? coir_sprite_create(l_runtime(L), coir_render_texture_texture(node)) : NULL;
  if (!sprite) return coir_lua_fail(L);
  coir_sprite_set_flipped(sprite, COIR_AXIS_Y, true);
  coir_node_set_blend(sprite, COIR_BLEND_PREMULTIPLIED);
  coir_sprite_set_premultiplies(sprite, true);
  l_push_object(L, old);
  return coir_render_texture_set_sprite(node, sprite) && coir_node_add_child(node, sprite) ? 1 : coir_lua_fail(L);
}

// A node on stage is drawn anyway, so games that visit one only to bring it up to date lose nothing.
static int l_node_visit(lua_State *L) {
  coir_node *node = l_check(L, 1, &coir_node_type), *target = coir_render_texture_current(l_runtime(L));
  if (target)
    return coir_lua_return_self(L, coir_render_texture_draw(target, node, (coir_transform){1, 0, 0, 1, 0, 0}));
  if (coir_node_is_running(node)) return l_self(L);
  return coir_lua_error(L, "Coir draws a node that is off stage only between a RenderTexture's begin and endToLua");
}

int luaopen_coir_render_texture_native(lua_State *L) {
  static const luaL_Reg functions[] = {
      {"new", l_new}, {"init", l_init}, {"texture", l_texture}, {"visit", l_node_visit}, {NULL, NULL}};
  l_bind_node(L, &coir_render_texture_type, METHODS, coir_node_create_as);
  return l_push_functions(L, "", functions);
}
