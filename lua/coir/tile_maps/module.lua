-- Tiled's maps, and parallax.
---@type coir.Module
return {
  name = "tile_maps",
  uses = "files assets draw effects",
  headers = "tile_map.h",
  libraries = [[expat:libexpat1-dev libcjson:libcjson-dev zlib:zlib1g-dev libzstd:libzstd-dev
    -lmodpbase64:libmodpbase64-dev]],
  names = {
    ["coir.tile_maps"] = [[cc.TMXTiledMap cc.TMXLayer cc.TMXObjectGroup cc.TMXTilesetInfo ccexp.TMXTiledMap
      ccexp.TMXLayer]],
    ["coir.tile_maps.atlas_map"] = "cc.TileMapAtlas",
    ["coir.tile_maps.map_info"] = "cc.TMXMapInfo",
    ["coir.tile_maps_native"] = "cc.ParallaxNode",
  },
  constants = { cc = "coir.tile_maps.constants" },
  assets = "coir.tile_maps.assets",
  nodes = { GameMap = "coir.tile_maps.nodes" },
  lacks = { ["the TMX parser's insides"] = "cc.TMXLayerInfo cc.TMXMapInfo:*" },
}
