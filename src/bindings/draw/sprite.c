#include "coir/sprite.h"
#include "bindings/assets/resources.h"
#include "sprite_batch.h"

static coir_node *self(lua_State *L) { return l_check(L, 1, &coir_sprite_type); }

// Reads (file or texture [, rect [, rotated]]) from index 2.
static coir_texture *check_picture(lua_State *L, coir_region *region) {
  bool has_rect = !l_is_absent(L, 3), rotated = coir_lua_opt_bool(L, 4, false);
  coir_rect rect = has_rect ? coir_lua_check_rect(L, 3) : (coir_rect){0};
  bool is_blank = l_is_absent(L, 2) || (l_type(L, 2) == LUA_TSTRING && lua_rawlen(L, 2) == 0);
  coir_texture *texture = is_blank ? NULL : l_check_texture(L, 2);
  *region = coir_texture_region(texture, has_rect ? &rect : NULL);
  region->rotated = rotated;
  return texture;
}

static int l_sprite_create_with_sprite_frame(lua_State *L) {
  l_static(L);
  return coir_lua_return(L, coir_sprite_create_with_frame(l_check_frame(L, 2)));
}

static int l_sprite_create(lua_State *L) {
  l_static(L);
  if (l_type(L, 2) == LUA_TTABLE) { // a cc.PolygonInfo
    if (lua_getfield(L, 2, "_frame") == LUA_TNIL) coir_lua_type_error(L, 2, "a file, a texture or a cc.PolygonInfo");
    lua_replace(L, 2);
    return l_sprite_create_with_sprite_frame(L);
  }
  coir_region region;
  coir_texture *texture = check_picture(L, &region);
  coir_node *sprite = coir_sprite_create_as(l_runtime(L), &coir_sprite_type);
  if (sprite) coir_sprite_set_region(sprite, texture, &region);
  return coir_lua_return(L, sprite);
}

static int l_sprite_init_with_file(lua_State *L) {
  coir_node *sprite = self(L);
  coir_region region;
  coir_texture *texture = check_picture(L, &region);
  coir_sprite_set_region(sprite, texture, &region);
  return l_self(L);
}

// As in cocos2d-x, a file is shown whole, and a texture through the rectangle that the sprite has, if it has one.
static int l_sprite_set_texture(lua_State *L) {
  coir_node *sprite = self(L);
  coir_rect rect = coir_sprite_region(sprite).rect;
  lua_settop(L, 2);
  if (lua_type(L, 2) == LUA_TSTRING || (rect.width == 0 && rect.height == 0)) return l_sprite_init_with_file(L);
  coir_sprite_set_texture(sprite, lua_isnil(L, 2) ? NULL : l_check_texture(L, 2));
  return l_self(L);
}

static int l_sprite_get_texture(lua_State *L) { return l_push_object(L, coir_sprite_texture(self(L))); }

static int l_sprite_set_texture_rect(lua_State *L) {
  coir_node *sprite = self(L);
  coir_region region = {.rect = coir_lua_check_rect(L, 2), .rotated = coir_lua_opt_bool(L, 3, false)};
  region.original =
      lua_isnoneornil(L, 4) ? (coir_size){region.rect.width, region.rect.height} : coir_lua_check_size(L, 4);
  region = coir_region_scaled(region, coir_texture_scale(coir_sprite_texture(sprite)));
  coir_sprite_set_region(sprite, coir_sprite_texture(sprite), &region);
  return l_self(L);
}

static int l_sprite_get_texture_rect(lua_State *L) {
  const coir_node *sprite = self(L);
  double scale = coir_texture_scale(coir_sprite_texture(sprite));
  return l_push_rect(L, coir_region_scaled(coir_sprite_region(sprite), 1 / scale).rect);
}

static int l_sprite_is_texture_rect_rotated(lua_State *L) {
  return l_push_boolean(L, coir_sprite_region(self(L)).rotated);
}

static int l_sprite_get_offset_position(lua_State *L) { return l_push_point(L, coir_sprite_offset(self(L))); }

static int l_sprite_set_sprite_frame(lua_State *L) {
  coir_node *sprite = self(L);
  coir_sprite_set_frame(sprite, l_check_frame(L, 2));
  return l_self(L);
}

static int l_sprite_get_sprite_frame(lua_State *L) { return coir_lua_return(L, coir_sprite_frame(self(L))); }

static int l_sprite_is_frame_displayed(lua_State *L) {
  const coir_node *sprite = self(L);
  coir_frame *frame = l_check(L, 2, &coir_frame_type);
  coir_rect a = coir_sprite_region(sprite).rect, b = coir_frame_region(frame)->rect;
  return l_push_boolean(L, coir_sprite_texture(sprite) == coir_frame_texture(frame) && a.x == (float)b.x &&
                               a.y == (float)b.y && a.width == (float)b.width && a.height == (float)b.height);
}

static int l_sprite_set_display_frame_with_animation_name(lua_State *L) {
  coir_node *sprite = self(L);
  const char *name = coir_lua_check_string(L, 2);
  int index = coir_lua_check_int(L, 3);
  const coir_animation *animation = coir_animation_cache_get(coir_runtime_of(sprite), name);
  if (!animation) coir_lua_error(L, "the cache has no animation '%s'", name);
  const coir_cel *cel = coir_animation_cel(animation, (size_t)index);
  if (!cel) coir_lua_error(L, "the animation '%s' has no frame %d", name, index);
  coir_sprite_set_frame(sprite, coir_cel_frame(cel));
  return l_self(L);
}

static int set_flipped(lua_State *L, coir_axis axis) {
  coir_node *sprite = self(L);
  coir_sprite_set_flipped(sprite, axis, coir_lua_check_bool(L, 2));
  return l_self(L);
}

static int l_sprite_set_flipped_x(lua_State *L) { return set_flipped(L, COIR_AXIS_X); }
static int l_sprite_set_flipped_y(lua_State *L) { return set_flipped(L, COIR_AXIS_Y); }
static int l_sprite_is_flipped_x(lua_State *L) {
  return l_push_boolean(L, coir_sprite_is_flipped(self(L), COIR_AXIS_X));
}
static int l_sprite_is_flipped_y(lua_State *L) {
  return l_push_boolean(L, coir_sprite_is_flipped(self(L), COIR_AXIS_Y));
}

static int l_sprite_set_opacity_modify_rgb(lua_State *L) {
  coir_node *sprite = self(L);
  coir_sprite_set_premultiplies(sprite, coir_lua_check_bool(L, 2));
  return l_self(L);
}

static int l_sprite_is_opacity_modify_rgb(lua_State *L) {
  return l_push_boolean(L, coir_sprite_premultiplies(self(L)));
}

static int l_sprite_is_stretch_enabled(lua_State *L) { return l_push_boolean(L, coir_sprite_fit(self(L)).stretches); }

static int l_sprite_set_stretch_enabled(lua_State *L) {
  bool stretches = coir_lua_check_bool(L, 2);
  return coir_lua_return_self(L, coir_sprite_set_fit(self(L), (coir_fit){coir_sprite_fit(self(L)).centre, stretches}));
}

// Turns a rect in points of its picture into shares of that, or the other way round.
static coir_rect convert_rect(const coir_node *sprite, coir_rect rect, bool to_shares) {
  coir_size size = coir_sprite_region(sprite).original;
  double scale = coir_texture_scale(coir_sprite_texture(sprite)), w = size.width / scale, h = size.height / scale;
  if (w == 0 || h == 0) return (coir_rect){0, 0, to_shares, to_shares};
  return to_shares ? (coir_rect){rect.x / w, rect.y / h, rect.width / w, rect.height / h}
                   : (coir_rect){rect.x * w, rect.y * h, rect.width * w, rect.height * h};
}

// A cc.Scale9Sprite keeps its centre in points, and any other sprite in shares.
static int set_centre(lua_State *L, bool in_shares) {
  coir_rect centre = coir_lua_check_rect(L, 2);
  coir_node *sprite = self(L);
  bool keeps_shares = !coir_is_a(sprite, &coir_scale9_type);
  if (in_shares != keeps_shares) centre = convert_rect(sprite, centre, keeps_shares);
  if (!keeps_shares) coir_scale9_slicing(sprite)->centre = centre;
  return coir_lua_return_self(
      L, !keeps_shares || coir_sprite_set_fit(sprite, (coir_fit){centre, coir_sprite_fit(sprite).stretches}));
}

static int get_centre(lua_State *L, bool in_shares) {
  const coir_node *sprite = self(L);
  bool keeps_shares = !coir_is_a(sprite, &coir_scale9_type);
  coir_rect centre = keeps_shares ? coir_sprite_fit(sprite).centre : coir_scale9_centre(sprite);
  return l_push_rect(L, in_shares == keeps_shares ? centre : convert_rect(sprite, centre, in_shares));
}

static int l_sprite_set_center_rect(lua_State *L) { return set_centre(L, false); }
static int l_sprite_get_center_rect(lua_State *L) { return get_centre(L, false); }
static int l_sprite_set_center_rect_normalized(lua_State *L) { return set_centre(L, true); }
static int l_sprite_get_center_rect_normalized(lua_State *L) { return get_centre(L, true); }

static int l_sprite_get_batch_node(lua_State *L) {
  coir_node *node = self(L);
  while (node && coir_is_a(node, &coir_sprite_type)) node = coir_node_parent(node);
  return l_push_object(L, node && coir_is_a(node, &l_sprite_batch_type) ? node : NULL);
}

static const luaL_Reg METHODS[] = {{"create", l_sprite_create},
                                   {"createWithTexture", l_sprite_create},
                                   {"createWithSpriteFrame", l_sprite_create_with_sprite_frame},
                                   {"createWithSpriteFrameName", l_sprite_create_with_sprite_frame},
                                   {"initWithFile", l_sprite_init_with_file},
                                   {"initWithTexture", l_sprite_init_with_file},
                                   {"initWithSpriteFrame", l_sprite_set_sprite_frame},
                                   {"initWithSpriteFrameName", l_sprite_set_sprite_frame},
                                   {"setTexture", l_sprite_set_texture},
                                   {"getTexture", l_sprite_get_texture},
                                   {"setTextureRect", l_sprite_set_texture_rect},
                                   {"getTextureRect", l_sprite_get_texture_rect},
                                   {"isTextureRectRotated", l_sprite_is_texture_rect_rotated},
                                   {"getOffsetPosition", l_sprite_get_offset_position},
                                   {"setSpriteFrame", l_sprite_set_sprite_frame},
                                   {"setDisplayFrame", l_sprite_set_sprite_frame},
                                   {"getSpriteFrame", l_sprite_get_sprite_frame},
                                   {"isFrameDisplayed", l_sprite_is_frame_displayed},
                                   {"setDisplayFrameWithAnimationName", l_sprite_set_display_frame_with_animation_name},
                                   {"setFlippedX", l_sprite_set_flipped_x},
                                   {"setFlippedY", l_sprite_set_flipped_y},
                                   {"setFlipX", l_sprite_set_flipped_x},
                                   {"setFlipY", l_sprite_set_flipped_y},
                                   {"isFlippedX", l_sprite_is_flipped_x},
                                   {"isFlippedY", l_sprite_is_flipped_y},
                                   {"getBatchNode", l_sprite_get_batch_node},
                                   {"setCenterRect", l_sprite_set_center_rect},
                                   {"getCenterRect", l_sprite_get_center_rect},
                                   {"setCenterRectNormalized", l_sprite_set_center_rect_normalized},
                                   {"getCenterRectNormalized", l_sprite_get_center_rect_normalized},
                                   {"setStretchEnabled", l_sprite_set_stretch_enabled},
                                   {"isStretchEnabled", l_sprite_is_stretch_enabled},
                                   {"setOpacityModifyRGB", l_sprite_set_opacity_modify_rgb},
                                   {"isOpacityModifyRGB", l_sprite_is_opacity_modify_rgb},
                                   {NULL, NULL}};

int luaopen_coir_sprite_native(lua_State *L) {
  l_bind_node(L, &coir_sprite_type, METHODS, coir_sprite_create_as);
  l_bind_blending(L, &coir_sprite_type);
  return 0;
}
