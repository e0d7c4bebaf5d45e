// cc.SpriteBatchNode. Sprites that share a texture are batched wherever they are, so a batch node only keeps a texture
// and a blend function for its sprites.
#include "sprite_batch.h"

#include "bindings/assets/resources.h"
#include "coir/sprite.h"

typedef struct batch {
  coir_drawable drawable;
  coir_texture *texture;
} batch;

static void visit_batch(void *node, coir_visitor *visitor, void *context) {
  coir_visit(visitor, context, ((batch *)node)->texture, "texture");
}

// Sprites may have joined it at any depth since it was last drawn.
static bool impose_blend(coir_node *node, coir_painter *painter) {
  (void)painter;
  for (coir_node *part = node; part; part = coir_node_next(part, node))
    if (coir_is_a(part, &coir_sprite_type)) coir_node_set_blend(part, coir_node_blend(node));
  return false;
}

static bool set_blend(coir_node *node, coir_blend blend) {
  coir_appearance *appearance = coir_node_appearance(node);
  if (!appearance) return false;
  appearance->wrap = impose_blend;
  coir_node_set_blend(node, blend);
  return true;
}

static bool copy_batch(coir_node *copy, coir_node *model) {
  coir_assign(copy, &((batch *)copy)->texture, ((batch *)model)->texture);
  return coir_node_blend(model) == COIR_BLEND_NORMAL || set_blend(copy, coir_node_blend(model));
}

const coir_type l_sprite_batch_type = {.name = "cc.SpriteBatchNode",
                                       .base = &coir_node_type,
                                       .size = sizeof(batch) - sizeof(coir_node),
                                       .behaviour = &(const coir_node_behaviour){.copy = copy_batch},
                                       .visit = visit_batch};

static batch *self(lua_State *L) { return l_check(L, 1, &l_sprite_batch_type); }

static int l_batch_create(lua_State *L) {
  coir_texture *texture = l_check_texture(L, 2);
  batch *made = (batch *)coir_node_create_as(l_static(L), &l_sprite_batch_type);
  if (made) coir_assign(made, &made->texture, texture);
  return coir_lua_return(L, made);
}

static int l_batch_get_texture(lua_State *L) { return l_push_object(L, self(L)->texture); }

static int l_batch_set_texture(lua_State *L) {
  coir_node *node = &self(L)->drawable.node;
  coir_texture *texture = l_check_texture(L, 2);
  coir_assign(node, &((batch *)node)->texture, texture);
  for (coir_node *part = node; part; part = coir_node_next(part, node))
    if (coir_is_a(part, &coir_sprite_type)) coir_sprite_set_texture(part, texture);
  return l_self(L);
}

static int l_batch_set_blend_func(lua_State *L) {
  coir_node *node = &self(L)->drawable.node;
  return coir_lua_return_self(L, set_blend(node, l_check_blend(L)));
}

static int l_batch_get_blend_func(lua_State *L) {
  return l_push_blend(L, coir_blend_for(self(L)->drawable.blend, self(L)->texture));
}

int luaopen_coir_sprite_batch_native(lua_State *L) {
  static const luaL_Reg methods[] = {{"create", l_batch_create},
                                     {"createWithTexture", l_batch_create},
                                     {"initWithFile", l_batch_set_texture},
                                     {"initWithTexture", l_batch_set_texture},
                                     {"getTexture", l_batch_get_texture},
                                     {"setTexture", l_batch_set_texture},
                                     {"getBlendFunc", l_batch_get_blend_func},
                                     {"setBlendFunc", l_batch_set_blend_func},
                                     {"reserveCapacity", l_ignore},
                                     {"increaseAtlasCapacity", l_ignore},
                                     {0}};
  l_bind(L, &l_sprite_batch_type, methods);
  return 0;
}
