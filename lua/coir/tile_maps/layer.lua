local absent = require "coir.absent"
local cc = require "coir"
local expect = require "coir.core.expect"
local geometry = require "coir.tile_maps.geometry"
local native = require "coir.tile_maps_native"
local parts = require "coir.tile_maps.parts"
local Tiles = require "coir.tile_maps.tiles"

---A grid of tiles. A cell is given as a point: its column from the left and its row from the top, both from 0.
---@class cc.TMXLayer : cc.Node
---@field getTileGIDAt fun(self: self, cell: cc.Point, flags?: any): integer, integer The gid; its flags if asked.
---@field getVertexZAt fun(self: self, cell: cc.Point): integer The z of a cell's tile, from the property `cc_vertexz`.
---@field getPositionAt fun(self: self, cell: cc.Point): cc.Point A cell's lower left corner, in the layer's own space.
---@field getTileAt fun(self: self, cell: cc.Point): cc.Sprite? A child that stands in for a cell's tile from now on.
---@field setTileGID fun(self: self, gid: integer, cell: cc.Point, flags?: integer): self Fills a cell; 0 empties it.
---@field removeTileAt fun(self: self, cell: cc.Point): self Empties a cell, and removes its sprite.
---@field setupTileSprite fun(self: self, sprite: cc.Sprite, cell: cc.Point, gid: integer): self Poses it as that tile.
---@field getLayerSize fun(self: self): cc.Size Its columns and rows.
---@field getMapTileSize fun(self: self): cc.Size The size of a cell, in pixels.
---@field getLayerOrientation fun(self: self): integer One of `cc.TMX_ORIENTATION_*`.
---@field getTileSet fun(self: self): cc.TMXTilesetInfo? The last tileset that it uses.
---@field getLayerName fun(self: self): string Its name.
---@field setLayerName fun(self: self, name: string): self Sets its name.
---@field getProperty fun(self: self, name: string): string? A custom property, as text.
---@field getProperties fun(self: self): table<string, string> All its custom properties, as text.
---@field getTypedProperties fun(self: self): table<string, any> The same, with the types that Tiled gave them.
---@field setProperties fun(self: self, properties: table): self Replaces them.
local Layer = native.Layer

---The same as cc.TMXLayer.
---@class ccexp.TMXLayer : cc.TMXLayer
local FastLayer, newFastLayer = cc.defineType("ccexp.TMXLayer", Layer)

---@class coir.LayerState
---@field tiles coir.Tiles
---@field layout table What native.setLayout was last given.
---@field gids table<integer, boolean> Those that it has had, and whether each has a tile. Looking one up adds it.
---@field image? coir.MapImage That of its last tileset.

local stateOf = parts.stateOf("cc.TMXLayer") ---@type fun(self: any): coir.LayerState
local GID = 0x0FFFFFFF

Layer.setProperties = parts.propertiesSetter(stateOf)
Layer.setLayerName = parts.setter(stateOf, "name", expect.string)

---Coir lacks this: a map makes its layers.
function Layer:create() expect.fail(absent.message("cc.TMXLayer:create", "the TMX parser's classes")) end
FastLayer.create = nil

---As in cocos2d-x, a texture whose tiles are in a layer is not smoothed.
---@param state coir.LayerState
---@return table<integer, boolean>
local function newGids(state)
  return setmetatable({}, { __index = function(gids, gid)
    local tiles = state.tiles
    local tile = tiles:need(gid)
    if not tile then return false end
    if not tiles.sharpened[tile.texture] then tile.texture:setAliasTexParameters() end
    tiles.sharpened[tile.texture], gids[gid] = true, true
    return true
  end })
end

---@param self cc.TMXLayer
---@param state coir.LayerState
---@param layout table
---@return string? problem
local function setLayout(self, state, layout)
  local problem = native.setLayout(self, layout)
  if problem then return problem end
  state.layout = layout
  native.keep(self, { size = { width = layout.columns, height = layout.rows }, tileSize = layout.pixels,
    orientation = layout.orientation })
  return nil
end

---@param self cc.TMXLayer
---@param changes table
---@return cc.TMXLayer
local function changeLayout(self, changes)
  local state = stateOf(self)
  local layout = parts.copy(state.layout)
  for key, value in pairs(changes) do layout[key] = value end
  local problem = setLayout(self, state, layout)
  return problem and expect.fail(problem) or self
end

---Changes its columns and rows, and keeps the cells that are still inside.
---@param size cc.Size
---@return self
function Layer:setLayerSize(size)
  size = expect.size(size, "the size")
  local columns, rows = expect.integer(size.width, "the width"), expect.integer(size.height, "the height")
  return changeLayout(self, { columns = columns, rows = rows })
end

---Sets the size of a cell, in pixels.
---@param size cc.Size
---@return self
function Layer:setMapTileSize(size)
  local scale = stateOf(self).tiles.scale
  size = expect.size(size, "the size")
  return changeLayout(self, { pixels = size, cell = cc.size(size.width / scale, size.height / scale) })
end

---Lays its cells out in another orientation.
---@param orientation integer
---@return self
function Layer:setLayerOrientation(orientation)
  return changeLayout(self, { orientation = expect.integer(orientation, "the orientation") })
end

---Sets what `getTileSet` gives. Its tiles stay as they are.
---@param tileset? cc.TMXTilesetInfo
---@return self
function Layer:setTileSet(tileset)
  stateOf(self)
  return native.keep(self, { tileset = tileset ~= nil and expect.node(tileset, "the tileset", "cc.TMXTilesetInfo") })
end

---The texture of the last tileset that it uses.
---@return cc.Texture2D?
function Layer:getTexture()
  local state = stateOf(self)
  return state.image and state.tiles:texture(state.image)
end

---Cuts this layer's tiles from another texture.
---@param texture cc.Texture2D
---@return self
function Layer:setTexture(texture)
  local state = stateOf(self)
  local tiles = Tiles.new(state.tiles.model, state.tiles.scale, expect.node(texture, "the texture", "cc.Texture2D"))
  local has = {}
  for gid in pairs(state.gids) do has[gid] = tiles:need(gid) ~= false end
  native.setTiles(self, tiles.native)
  state.tiles = tiles
  for gid, hasTile in pairs(has) do state.gids[gid] = hasTile end
  return self
end

---Sets how its tiles are blended.
---@param blend { src: integer, dst: integer }
---@return self
function Layer:setBlendFunc(blend)
  native.blend(self, parts.checkTable(blend, "the blend function").src, blend.dst)
  return self
end

---How its tiles are blended.
---@return { src: integer, dst: integer }
function Layer:getBlendFunc()
  local source, destination = native.blend(self)
  return { src = source, dst = destination }
end

---Replaces every cell, from a list of gids that goes row by row.
---@param gids integer[]
---@return self
function Layer:setTiles(gids)
  local state = stateOf(self)
  local columns, count, values = state.layout.columns, state.layout.columns * state.layout.rows, {}
  if rawlen(parts.checkTable(gids, "the gids")) ~= count then expect.fail(("there must be %d gids"):format(count)) end
  for i = 1, count do
    values[i] = expect.integer(gids[i], "a gid") & 0xFFFFFFFF
    local gid = values[i] & GID
    if gid ~= 0 and not state.gids[gid] then expect.fail("no tileset has the gid " .. gid) end
  end
  for i, value in ipairs(values) do Layer.setTileGID(self, value, { x = (i - 1) % columns, y = (i - 1) // columns }) end
  return self
end

---Does nothing: a layer is ready when its map is made.
---@return self
function Layer:setupTiles() return stateOf(self) and self end

---Does nothing: a layer draws from its cells, so it keeps them.
---@return self
function Layer:releaseMap() return stateOf(self) and self end

local layers = {}

---@param property any
---@return number
local function numberIn(property) return math.max(math.min(tonumber(property or 0) or 0, 1e9), -1e9) end

---Takes away all its cells, and the sprites that stand in for them.
---@param self cc.TMXLayer
---@return cc.TMXLayer
local function emptied(self)
  local layout = stateOf(self).layout
  for index = 0, self:getChildrenCount() > 0 and layout.columns * layout.rows - 1 or -1 do
    Layer.removeTileAt(self, { x = index % layout.columns, y = index // layout.columns })
  end
  return changeLayout(self, { columns = 0, rows = 0 })
end

---@param tiles coir.Tiles
---@param model coir.MapLayer
---@param isFast boolean
---@param old? cc.TMXLayer One to fill in place of a new one. It stays where it is.
---@return cc.TMXLayer
function layers.make(tiles, model, isFast, old)
  local self = old and emptied(old) or isFast and newFastLayer() or native.newLayer()
  local map, scale = tiles.model, tiles.scale
  local depth, threshold = model.properties.text.cc_vertexz, model.properties.text.cc_alpha_func
  local state = { class = "cc.TMXLayer", tiles = tiles }
  state.gids = newGids(state)
  native.keep(self, { state = state, name = model.name, scale = scale, gids = state.gids, tileset = false,
    properties = model.properties.text, typedProperties = model.properties.typed })
  local problem = setLayout(self, state, {
    orientation = map.orientation, columns = model.columns, rows = model.rows, pixels = map.tileSize,
    cell = cc.size(map.tileSize.width / scale, map.tileSize.height / scale), side = map.side / scale,
    color = model.color, staggersColumns = map.staggersColumns, staggersEven = map.staggersEven,
    leftwards = map.leftwards, upwards = map.upwards, repeatsX = model.repeatsX, repeatsY = model.repeatsY,
    deepens = depth == "automatic", depth = numberIn(depth), alphaThreshold = numberIn(threshold),
  })
  if problem then error(model.where .. problem, 0) end
  native.setTiles(self, tiles.native)
  for _, gid in ipairs(model.gids) do state.gids[gid] = state.gids[gid] end
  for _, block in ipairs(model.blocks) do
    native.fill(self, block.x - map.origin.x, block.y - map.origin.y, block.columns, block.rows, block.cells)
  end
  local width, height = geometry.contentSize(map, model.columns, model.rows)
  local first, moved = Layer.getPositionAt(self, cc.p(0, 0)), Layer.getPositionAt(self, model.shift)
  local x, y = geometry.staggerShift(map)
  self:setContentSize(width / scale, height / scale)
  return old or self:setPosition(moved.x - first.x + x / scale, moved.y - first.y + y / scale) --[[@as cc.TMXLayer]]
end

---@param self cc.TMXLayer
---@param tileset? cc.TMXTilesetInfo
---@param image? coir.MapImage
function layers.setMainTileset(self, tileset, image)
  stateOf(self).image = image
  native.keep(self, { tileset = tileset })
end

return layers
