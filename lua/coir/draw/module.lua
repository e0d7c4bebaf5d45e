-- The nodes that draw, and the view.
local EXTRAS = "coir.draw.extra_methods"

---@type coir.Module
return {
  name = "draw",
  uses = "assets",
  headers = "deferred.h draw.h draw_list.h matrix.h mesh.h progress.h shading.h shapes.h sprite.h",
  names = {
    ["coir.clipper_native"] = "cc.ClippingNode cc.ClippingRectangleNode",
    ["coir.color_layer_native"] = "cc.LayerColor cc.LayerGradient cc.LayerRadialGradient",
    ["coir.draw_node_native"] = "cc.DrawNode",
    ["coir.progress_native"] = "cc.ProgressTimer cc.ProgressTo cc.ProgressFromTo",
    ["coir.scale9_native"] = "cc.Scale9Sprite",
    ["coir.sprite_actions_native"] = "cc.Animate cc.FlipX cc.FlipY",
    ["coir.sprite_native"] = "cc.Sprite",
    ["coir.sprite_batch_native"] = "cc.SpriteBatchNode",
    ["coir.draw.polygons"] = "cc.AutoPolygon cc.PolygonInfo",
    ["coir.draw.view"] = "cc.GLView cc.GLViewImpl",
  },
  aliases = { ["ccui.Scale9Sprite"] = "cc.Scale9Sprite" },
  constants = { gl = "coir.draw.gl" },
  methods = {
    ["cc.ClippingNode"] = { [EXTRAS] = "hasContent" },
    ["cc.LayerRadialGradient"] = { [EXTRAS] = "getStartColor3B getEndColor3B" },
    ["cc.ProgressTimer"] = { [EXTRAS] = "initWithSprite" },
    ["cc.Scale9Sprite"] = { [EXTRAS] = "init" },
    ["cc.Sprite"] = { ["coir.draw.polygons"] = "setPolygonInfo initWithPolygon" },
    ["cc.SpriteBatchNode"] = { [EXTRAS] = "getDescendants removeChildAtIndex" },
    ["cc.Director"] = {
      ["coir.draw.view"] = [[getOpenGLView setOpenGLView getVisibleSize getVisibleOrigin getSafeAreaRect
        getWinSizeInPixels convertToGL convertToUI getClearColor setClearColor isDisplayStats setDisplayStats]],
    },
  },
  reset = "coir.draw.view",
}
