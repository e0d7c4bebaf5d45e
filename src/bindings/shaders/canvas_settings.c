// How a cc.RenderTexture is cleared, and what it sees: the settings of cocos2d-x, from which its coir_canvas follows.
#include "bindings/bridge/state.h"
#include "coir/attachment.h"
#include "coir/director.h"
#include "coir/render_texture.h"
#include "coir/texture.h"

enum { COLOR_BIT = 0x4000, DEPTH_BIT = 0x100, STENCIL_BIT = 0x400 };

typedef struct settings {
  coir_attachment attachment;
  double color[4], depth;
  int stencil, flags;
  bool is_opaque, keeps_matrix;
  coir_rect viewport; // in pixels; all 0 for the texture's own
} settings;

static const coir_type settings_type = {.name = "cc.CanvasSettings",
                                        .base = &coir_attachment_type,
                                        .size = sizeof(settings) - sizeof(coir_attachment),
                                        .flags = COIR_TYPE_UNCOUNTED};

static coir_node *node_of(lua_State *L) { return l_check(L, 1, &coir_render_texture_type); }

// Read the arguments first, since that may run a script which gives the node a new texture.
static settings *self(lua_State *L) {
  coir_node *node = node_of(L);
  settings *found = coir_node_attachment(node, &settings_type);
  if (found) return found;
  if (!coir_render_texture_texture(node)) coir_lua_error(L, "the render texture has no size yet");
  found = coir_autorelease(coir_object_new(l_runtime(L), &settings_type));
  if (!found || !coir_node_attach(node, &found->attachment)) coir_lua_fail(L);
  return found;
}

// What is seen is stretched over the viewport, and the area is the part of that which the texture covers.
static coir_rect area_of(const settings *own, const coir_texture *texture) {
  coir_rect port = own->viewport;
  double width = coir_texture_width(texture), height = coir_texture_height(texture);
  coir_size seen = {width / coir_texture_scale(texture), height / coir_texture_scale(texture)};
  if (own->keeps_matrix) seen = coir_director_win_size(coir_director_get(coir_runtime_of(texture)));
  if (port.width == 0) return (coir_rect){0, 0, seen.width, seen.height};
  double across = seen.width / port.width, up = seen.height / port.height;
  return (coir_rect){-port.x * across, -port.y * up, width * across, height * up};
}

static uint8_t channel(double share) { return coir_channel(share * 255 + 0.5); }

static int apply(lua_State *L, const settings *own) {
  coir_node *node = own->attachment.node;
  const double *c = own->color;
  *coir_render_texture_canvas(node) =
      (coir_canvas){area_of(own, coir_render_texture_texture(node)),
                    {channel(c[0]), channel(c[1]), channel(c[2]), own->is_opaque ? 255 : channel(c[3])},
                    own->flags & COLOR_BIT};
  return l_self(L);
}

// (render texture, is opaque) for one that has a new texture.
static int l_reset(lua_State *L) {
  settings *own = coir_node_attachment(node_of(L), &settings_type);
  if (own) coir_attachment_detach(&own->attachment);
  if (!lua_toboolean(L, 2)) return l_self(L);
  (own = self(L))->is_opaque = true;
  apply(L, own);
  return coir_render_texture_clear(node_of(L)) ? 1 : coir_lua_fail(L);
}

static int l_is_opaque(lua_State *L) { return l_push_boolean(L, self(L)->is_opaque); }

// Clearing

static int l_begin_with_clear(lua_State *L) {
  double color[4], depth = coir_lua_opt_number(L, 6, 0);
  for (int i = 0; i < 4; i++)
    color[i] =
        i == 3 || l_state_here(L)->is_lenient ? coir_lua_opt_number(L, 2 + i, 0) : coir_lua_check_number(L, 2 + i);
  int stencil = coir_lua_opt_int(L, 7, 0);
  settings *own = self(L);
  memcpy(own->color, color, sizeof color);
  own->depth = depth;
  own->stencil = stencil;
  own->flags = COLOR_BIT | (l_is_absent(L, 6) ? 0 : DEPTH_BIT) | (l_is_absent(L, 7) ? 0 : STENCIL_BIT);
  apply(L, own);
  return coir_render_texture_clear(node_of(L)) && coir_render_texture_begin(node_of(L)) ? 1 : coir_lua_fail(L);
}

static int l_clear(lua_State *L) {
  lua_settop(L, 5);
  l_begin_with_clear(L);
  return coir_render_texture_end(node_of(L)) ? 1 : coir_lua_fail(L);
}

static int l_set_clear_color(lua_State *L) {
  double color[L_MAX_FIELDS];
  l_check_shape(L, 2, L_RGBA_SHAPE, 0, color);
  settings *own = self(L);
  memcpy(own->color, color, sizeof own->color);
  return apply(L, own);
}

static int l_set_clear_flags(lua_State *L) {
  int flags = coir_lua_check_int(L, 2);
  settings *own = self(L);
  own->flags = flags;
  return apply(L, own);
}

static int l_set_clear_depth(lua_State *L) {
  double depth = coir_lua_check_number(L, 2);
  self(L)->depth = depth;
  return l_self(L);
}

static int l_set_clear_stencil(lua_State *L) {
  int stencil = coir_lua_check_int(L, 2);
  self(L)->stencil = stencil;
  return l_self(L);
}

static int l_get_clear_color(lua_State *L) {
  settings copy = *self(L);
  l_push_shape(L, L_RGBA_SHAPE, copy.color);
  return 1;
}

static int l_get_clear_flags(lua_State *L) { return l_push_integer(L, self(L)->flags); }
static int l_get_clear_depth(lua_State *L) { return l_push_number(L, self(L)->depth); }
static int l_get_clear_stencil(lua_State *L) { return l_push_integer(L, self(L)->stencil); }

// What it sees

static int l_set_keep_matrix(lua_State *L) {
  bool keeps = coir_lua_opt_bool(L, 2, false);
  settings *own = self(L);
  own->keeps_matrix = keeps;
  return apply(L, own);
}

static int l_set_virtual_viewport(lua_State *L) {
  coir_point corner = coir_lua_check_point(L, 2);
  coir_rect whole = coir_lua_check_rect(L, 3), port = coir_lua_check_rect(L, 4);
  port.x = (whole.x - corner.x) * port.width / whole.width;
  port.y = (whole.y - corner.y) * port.height / whole.height;
  settings *own = self(L);
  coir_rect area = area_of(&(settings){.viewport = port}, coir_render_texture_texture(node_of(L)));
  if (!(whole.width > 0 && whole.height > 0 && port.width > 0 && port.height > 0) ||
      !isfinite(area.x + area.y + area.width + area.height))
    coir_lua_error(L, "the viewport is empty");
  own->viewport = port;
  return apply(L, own);
}

int luaopen_coir_canvas_settings_native(lua_State *L) {
  static const luaL_Reg functions[] = {{"reset", l_reset},
                                       {"isOpaque", l_is_opaque},
                                       {"beginWithClear", l_begin_with_clear},
                                       {"clear", l_clear},
                                       {"setClearColor", l_set_clear_color},
                                       {"getClearColor", l_get_clear_color},
                                       {"setClearFlags", l_set_clear_flags},
                                       {"getClearFlags", l_get_clear_flags},
                                       {"setClearDepth", l_set_clear_depth},
                                       {"getClearDepth", l_get_clear_depth},
                                       {"setClearStencil", l_set_clear_stencil},
                                       {"getClearStencil", l_get_clear_stencil},
                                       {"setKeepMatrix", l_set_keep_matrix},
                                       {"setVirtualViewport", l_set_virtual_viewport},
                                       {0}};
  return l_push_functions(L, "cc.RenderTexture:", functions);
}
