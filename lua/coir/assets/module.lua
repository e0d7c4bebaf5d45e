-- Textures, sprite frames, animations and their caches.
---@type coir.Module
return {
  name = "assets",
  uses = "collections files",
  headers = "animation.h caches.h font.h loaders.h texture.h",
  names = {
    ["coir.animation_native"] = "cc.Animation cc.AnimationFrame",
    ["coir.assets.image"] = "cc.Image",
    ["coir.caches_native"] = "cc.TextureCache cc.SpriteFrameCache cc.AnimationCache",
    ["coir.sprite_frame_native"] = "cc.SpriteFrame",
    ["coir.texture_native"] = "cc.Texture2D",
  },
  methods = {
    ["cc.AnimationFrame"] = { ["coir.assets.user_info"] = "getUserInfo setUserInfo" },
    ["cc.Texture2D"] = {
      ["coir.assets.extra_methods"] = [[initWithImage getMaxS getMaxT getBitsPerPixelForFormat getStringForFormat
        getDescription]],
    },
    ["cc.TextureCache"] = { ["coir.assets.extra_methods"] = "getDescription" },
    ["cc.Director"] = {
      ["coir.caches_native"] = [[getTextureCache purgeCachedData getContentScaleFactor setContentScaleFactor]],
    },
  },
}
