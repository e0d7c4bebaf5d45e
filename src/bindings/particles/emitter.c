// The methods of emitters and of their batches. lua/coir/particles adds those that read files.
#include "bindings/assets/resources.h"
#include "coir/particles.h"

static const coir_type quad_type = {.name = "cc.ParticleSystemQuad", .base = &coir_emitter_type};

static coir_node *self(lua_State *L) { return l_check(L, 1, &coir_emitter_type); }

// Settings

typedef enum setting_kind { NUMBER, RATE, FLAG, MODE, FOLLOWING, POINT, COLOR } setting_kind;

// The parts of a point or a colour lie `stride` settings apart.
typedef struct setting {
  const char *getter, *setter;
  coir_emitter_setting first;
  setting_kind kind;
  int stride;
} setting;

#define PLAIN(name, first, kind, stride)                                                                               \
  { "get" name, "set" name, first, kind, stride }
#define VARIED(name, first, kind) PLAIN(name, first, kind, 2), PLAIN(name "Var", COIR_VARIANCE_OF(first), kind, 2)

static const setting SETTINGS[] = {
    VARIED("Life", COIR_EMIT_LIFE, NUMBER),
    VARIED("Angle", COIR_EMIT_ANGLE, NUMBER),
    VARIED("StartSize", COIR_EMIT_START_SIZE, NUMBER),
    VARIED("EndSize", COIR_EMIT_END_SIZE, NUMBER),
    VARIED("StartSpin", COIR_EMIT_START_SPIN, NUMBER),
    VARIED("EndSpin", COIR_EMIT_END_SPIN, NUMBER),
    VARIED("StartColor", COIR_EMIT_START_COLOR, COLOR),
    VARIED("EndColor", COIR_EMIT_END_COLOR, COLOR),
    VARIED("Speed", COIR_EMIT_SPEED, NUMBER),
    VARIED("RadialAccel", COIR_EMIT_RADIAL_ACCELERATION, NUMBER),
    VARIED("TangentialAccel", COIR_EMIT_TANGENTIAL_ACCELERATION, NUMBER),
    VARIED("StartRadius", COIR_EMIT_START_RADIUS, NUMBER),
    VARIED("EndRadius", COIR_EMIT_END_RADIUS, NUMBER),
    VARIED("RotatePerSecond", COIR_EMIT_ORBIT, NUMBER),
    PLAIN("SourcePosition", COIR_EMIT_X, POINT, 2),
    PLAIN("PosVar", COIR_VARIANCE_OF(COIR_EMIT_X), POINT, 2),
    PLAIN("Gravity", COIR_EMIT_GRAVITY_X, POINT, 1),
    PLAIN("RotationIsDir", COIR_EMIT_FACES_FORWARD, FLAG, 0),
    PLAIN("EmitterMode", COIR_EMIT_ORBITS, MODE, 0),
    PLAIN("PositionType", COIR_EMIT_FOLLOWING, FOLLOWING, 0),
    PLAIN("EmissionRate", COIR_EMIT_RATE, RATE, 0),
    PLAIN("Duration", COIR_EMIT_DURATION, NUMBER, 0),
    {"isAutoRemoveOnFinish", "setAutoRemoveOnFinish", COIR_EMIT_AUTO_REMOVAL, FLAG, 0},
    {"isPaused", "_setPaused", COIR_EMIT_PAUSED, FLAG, 0},
    {"_isMirrored", "_setMirrored", COIR_EMIT_MIRRORED, FLAG, 0},
};

static const char *const CHANNELS[] = {"r", "g", "b", "a"};

static int part_count(const setting *row) { return row->kind == COLOR ? 4 : row->kind == POINT ? 2 : 1; }

static int l_emitter_get(lua_State *L) {
  const setting *row = coir_lua_row(L);
  double values[4] = {0};
  for (int i = 0; i < part_count(row); i++) values[i] = coir_emitter_get(self(L), row->first + i * row->stride);
  switch (row->kind) {
  case FLAG: return l_push_boolean(L, values[0] != 0);
  case MODE:
  case FOLLOWING: return l_push_integer(L, (lua_Integer)values[0]);
  case POINT: return l_push_point(L, (coir_point){values[0], values[1]});
  case COLOR: l_push_numbers(L, CHANNELS, values, 4); return 1;
  default: return l_push_number(L, values[0]);
  }
}

static double check_choice(lua_State *L, int last, const char *family) {
  int choice = coir_lua_check_int(L, 2);
  if (choice < 0 || choice > last) coir_lua_error(L, "%d is none of the constants cc.%s_*", choice, family);
  return choice;
}

// A channel that is left out is 0, as in cocos2d-x.
static double check_channel(lua_State *L, const char *name) {
  if (!lua_istable(L, 2)) coir_lua_type_error(L, 2, "colour { r, g, b, a }");
  bool is_given = lua_getfield(L, 2, name) != LUA_TNIL;
  if (is_given && !(lua_isnumber(L, -1) && isfinite(lua_tonumber(L, -1))))
    coir_lua_type_error(L, 2, "colour { r, g, b, a }");
  return lua_tonumber(L, -1);
}

static void check_value(lua_State *L, setting_kind kind, double values[4]) {
  coir_point point;
  switch (kind) {
  case FLAG: *values = coir_lua_check_bool(L, 2); break;
  case MODE: *values = check_choice(L, 1, "PARTICLE_MODE"); break;
  case FOLLOWING: *values = check_choice(L, COIR_FOLLOWS_EMITTER, "POSITION_TYPE"); break;
  case POINT: point = coir_lua_check_point(L, 2), values[0] = point.x, values[1] = point.y; break;
  case COLOR:
    for (int i = 0; i < 4; i++) values[i] = check_channel(L, CHANNELS[i]);
    break;
  default: *values = kind == RATE && lua_tonumber(L, 2) == INFINITY ? INFINITY : coir_lua_check_number(L, 2);
  }
}

static int l_emitter_set(lua_State *L) {
  const setting *row = coir_lua_row(L);
  coir_node *node = self(L);
  double values[4] = {0};
  check_value(L, row->kind, values);
  for (int i = 0; i < part_count(row); i++) coir_emitter_set(node, row->first + i * row->stride, values[i]);
  return l_self(L);
}

static int l_emitter_get_total_particles(lua_State *L) { return l_push_integer(L, coir_emitter_capacity(self(L))); }

static int l_emitter_init_with_total_particles(lua_State *L) {
  coir_node *node = self(L);
  return coir_lua_return_self(L, coir_emitter_set_capacity(node, coir_lua_check_int(L, 2)));
}

static int l_emitter_set_total_particles(lua_State *L) {
  l_emitter_init_with_total_particles(L);
  double total = coir_emitter_capacity(self(L)), life = coir_emitter_get(self(L), COIR_EMIT_LIFE);
  coir_emitter_set(self(L), COIR_EMIT_RATE, life != 0 ? total / life : total > 0 ? INFINITY : 0);
  return 1;
}

// Pictures and blending, by cocos2d-x's rules

static void suit_blend_to_texture(coir_node *node) {
  const coir_texture *texture = coir_emitter_texture(node);
  if (!texture) return;
  bool is_default = coir_node_blend(node) == COIR_BLEND_PREMULTIPLIED;
  *coir_emitter_premultiplies(node) = is_default && coir_texture_is_premultiplied(texture);
  if (is_default && !coir_texture_is_premultiplied(texture)) coir_node_set_blend(node, COIR_BLEND_STRAIGHT);
}

static int show(lua_State *L, coir_texture *texture, const coir_region *region) {
  coir_node *node = self(L);
  bool is_new = texture != coir_emitter_texture(node);
  coir_emitter_set_picture(node, texture, region);
  if (is_new) suit_blend_to_texture(node);
  return l_self(L);
}

static int l_emitter_set_texture(lua_State *L) { return show(L, lua_isnil(L, 2) ? NULL : l_check_texture(L, 2), NULL); }

static int l_emitter_set_texture_with_rect(lua_State *L) {
  coir_rect rect = coir_lua_check_rect(L, 3);
  coir_texture *texture = l_check_texture(L, 2);
  coir_region region = coir_texture_region(texture, &rect);
  return show(L, texture, &region);
}

static int l_emitter_set_display_frame(lua_State *L) {
  coir_frame *frame = l_check_frame(L, 2);
  return show(L, coir_frame_texture(frame), coir_frame_region(frame));
}

static int l_emitter_get_texture(lua_State *L) { return l_push_object(L, coir_emitter_texture(self(L))); }

static int l_emitter_set_blend_func(lua_State *L) {
  coir_node *node = self(L);
  coir_blend blend = l_check_blend(L);
  if (blend == coir_node_blend(node)) return l_self(L);
  coir_node_set_blend(node, blend);
  suit_blend_to_texture(node);
  return l_self(L);
}

static int l_emitter_set_blend_additive(lua_State *L) {
  coir_node *node = self(L);
  const coir_texture *texture = coir_emitter_texture(node);
  coir_blend plain = texture ? coir_blend_for(COIR_BLEND_NORMAL, texture) : COIR_BLEND_PREMULTIPLIED;
  coir_node_set_blend(node, coir_lua_check_bool(L, 2) ? COIR_BLEND_ADD : plain);
  return l_self(L);
}

static int l_emitter_is_blend_additive(lua_State *L) {
  return l_push_boolean(L, coir_node_blend(self(L)) == COIR_BLEND_ADD);
}
static int l_emitter_is_opacity_modify_rgb(lua_State *L) {
  return l_push_boolean(L, *coir_emitter_premultiplies(self(L)));
}

static int l_emitter_set_opacity_modify_rgb(lua_State *L) {
  *coir_emitter_premultiplies(self(L)) = coir_lua_check_bool(L, 2);
  return l_self(L);
}

// Playing

static int l_emitter_get_particle_count(lua_State *L) { return l_push_integer(L, coir_emitter_count(self(L))); }
static int l_emitter_is_active(lua_State *L) { return l_push_boolean(L, coir_emitter_is_emitting(self(L))); }
static int l_emitter_stop_system(lua_State *L) { return coir_emitter_stop(self(L)), l_self(L); }
static int l_emitter_reset_system(lua_State *L) { return coir_emitter_restart(self(L)), l_self(L); }

static int l_emitter_add_particles(lua_State *L) {
  coir_node *node = self(L);
  int count = coir_lua_check_int(L, 2);
  if (count < 0) coir_lua_error(L, "the count must not be negative");
  coir_emitter_burst(node, (uint32_t)count);
  return l_self(L);
}

static int l_emitter_update(lua_State *L) {
  coir_node *node = self(L);
  coir_ticks time = 0;
  if (!coir_ticks_from_seconds(l_runtime(L), coir_lua_check_seconds(L, 2), "the time", &time)) coir_lua_fail(L);
  coir_emitter_advance(node, time);
  return l_self(L);
}

static int l_emitter_get_all_particle_systems(lua_State *L) {
  lua_Integer count = 0;
  lua_newtable(L);
  for (coir_object *object = NULL; (object = coir_object_next(l_runtime(L), object));) {
    if (!coir_is_a(object, &coir_emitter_type) || !coir_node_is_running((coir_node *)object)) continue;
    coir_lua_push(L, object); // whose handle keeps it for the next turn
    if (lua_isnil(L, -1)) break;
    lua_rawseti(L, -2, ++count);
  }
  lua_settop(L, lua_gettop(L) - lua_isnil(L, -1));
  return 1;
}

static const luaL_Reg METHODS[] = {{"getTotalParticles", l_emitter_get_total_particles},
                                   {"setTotalParticles", l_emitter_set_total_particles},
                                   {"initWithTotalParticles", l_emitter_init_with_total_particles},
                                   {"setTexture", l_emitter_set_texture},
                                   {"setTextureWithRect", l_emitter_set_texture_with_rect},
                                   {"setDisplayFrame", l_emitter_set_display_frame},
                                   {"getTexture", l_emitter_get_texture},
                                   {"setBlendFunc", l_emitter_set_blend_func},
                                   {"setBlendAdditive", l_emitter_set_blend_additive},
                                   {"isBlendAdditive", l_emitter_is_blend_additive},
                                   {"setOpacityModifyRGB", l_emitter_set_opacity_modify_rgb},
                                   {"isOpacityModifyRGB", l_emitter_is_opacity_modify_rgb},
                                   {"getParticleCount", l_emitter_get_particle_count},
                                   {"isActive", l_emitter_is_active},
                                   {"stopSystem", l_emitter_stop_system},
                                   {"stop", l_emitter_stop_system},
                                   {"resetSystem", l_emitter_reset_system},
                                   {"start", l_emitter_reset_system},
                                   {"addParticles", l_emitter_add_particles},
                                   {"update", l_emitter_update},
                                   {"getAllParticleSystems", l_emitter_get_all_particle_systems},
                                   {NULL, NULL}};

// Batches

static coir_node *batch(lua_State *L) { return l_check(L, 1, &coir_emitter_batch_type); }
static int l_batch_get_texture(lua_State *L) { return l_push_object(L, coir_emitter_texture(batch(L))); }

static int l_batch_set_texture(lua_State *L) {
  coir_texture *texture = l_check_texture(L, 2);
  coir_node *node = batch(L);
  coir_emitter_set_picture(node, texture, NULL);
  if (coir_node_blend(node) == COIR_BLEND_PREMULTIPLIED)
    coir_node_set_blend(node, coir_blend_for(COIR_BLEND_NORMAL, texture));
  return l_self(L);
}

static const luaL_Reg BATCH_METHODS[] = {
    {"getTexture", l_batch_get_texture}, {"setTexture", l_batch_set_texture}, {NULL, NULL}};

// For lua/coir/particles

static int l_new_emitter(lua_State *L) { return coir_lua_return(L, coir_emitter_create_as(l_runtime(L), &quad_type)); }

// (emitter) gives all its settings as a string.
static int l_save(lua_State *L) {
  double values[COIR_EMIT_SETTING_COUNT];
  for (int i = 0; i < COIR_EMIT_SETTING_COUNT; i++) values[i] = coir_emitter_get(self(L), i);
  lua_pushlstring(L, (const char *)values, sizeof values);
  return 1;
}

// (emitter, such a string)
static int l_restore(lua_State *L) {
  coir_node *node = self(L);
  double values[COIR_EMIT_SETTING_COUNT];
  size_t length = 0;
  const char *saved = luaL_checklstring(L, 2, &length);
  luaL_argcheck(L, length == sizeof values, 2, "these are no settings");
  memcpy(values, saved, sizeof values);
  for (int i = 0; i < COIR_EMIT_SETTING_COUNT; i++) coir_emitter_set(node, i, values[i]);
  return l_self(L);
}

static int l_new_batch(lua_State *L) {
  coir_node *node = coir_node_create_as(l_runtime(L), &coir_emitter_batch_type);
  if (node) coir_node_set_blend(node, COIR_BLEND_PREMULTIPLIED);
  return coir_lua_return(L, node);
}

static int l_seed(lua_State *L) {
  return coir_emitters_seed(l_runtime(L), (uint64_t)luaL_checkinteger(L, 1)) ? 0 : coir_lua_fail(L);
}

// The presets' picture: white, and fading evenly from its middle.
static coir_texture *make_glow(coir_runtime *runtime, const char *key) {
  enum { SIDE = 32, MIDDLE = 15 };
  coir_texture *texture = coir_autorelease(coir_texture_new(runtime, SIDE, SIDE, key));
  if (!texture) return NULL;
  coir_color *pixel = coir_texture_edit(texture);
  for (int y = -MIDDLE; y < SIDE - MIDDLE; y++)
    for (int x = -MIDDLE; x < SIDE - MIDDLE; x++)
      *pixel++ = (coir_color){255, 255, 255, coir_channel(270 - 19 * hypot(x, y))};
  coir_texture_set_premultiplied(texture, true);
  return texture;
}

// (key [, a function that gives the bytes of an image]) gives the texture of that key, and caches it if need
// be. Without an image it is the glow.
static int l_texture(lua_State *L) {
  const char *key = coir_lua_check_string(L, 1);
  coir_source source = {.path = key};
  if (lua_isfunction(L, 2) && !coir_texture_cache_find(l_runtime(L), key)) {
    lua_pushvalue(L, 2);
    lua_call(L, 0, 1);
    source.text = luaL_checklstring(L, -1, &source.length);
  }
  const coir_loaders *loaders = source.text ? l_loaders(L) : NULL;
  coir_texture *texture = coir_texture_cache_find(l_runtime(L), key);
  if (!texture) texture = loaders ? loaders->decode(l_runtime(L), source) : make_glow(l_runtime(L), key);
  return coir_lua_return(L, texture && coir_texture_cache_add(texture) ? texture : NULL);
}

int luaopen_coir_particles_native(lua_State *L) {
  static const luaL_Reg functions[] = {
      {"newEmitter", l_new_emitter}, {"newBatch", l_new_batch}, {"seed", l_seed}, {"save", l_save},
      {"restore", l_restore},        {"texture", l_texture},    {NULL, NULL}};
  l_bind_blending(L, &coir_emitter_type);
  l_bind_node(L, &coir_emitter_type, METHODS, coir_emitter_create_as);
  for (const setting *row = SETTINGS; row < SETTINGS + sizeof SETTINGS / sizeof *SETTINGS; row++) {
    l_bind_row(L, &coir_emitter_type, row->getter, l_emitter_get, row);
    l_bind_row(L, &coir_emitter_type, row->setter, l_emitter_set, row);
  }
  l_bind_node(L, &quad_type, NULL, coir_emitter_create_as);
  l_bind(L, &coir_emitter_batch_type, BATCH_METHODS);
  l_bind_blending(L, &coir_emitter_batch_type);
  return l_push_functions(L, "particles.", functions);
}
