local cc = require "coir"
local expect = require "coir.core.expect"
local native = require "coir.tile_maps_native"
local parts = require "coir.tile_maps.parts"
local Tiles = require "coir.tile_maps.tiles"

---What a map says of a tileset. Its measures are pixels.
---@class cc.TMXTilesetInfo : cc.Ref
---@field _name string Its name.
---@field _firstGid integer The gid of its first tile.
---@field _tileSize cc.Size The size of a tile.
---@field _spacing number The gap between tiles.
---@field _margin number The gap before the first.
---@field _tileOffset cc.Point How far its tiles are moved, rightwards and downwards.
---@field _sourceImage string The path of its image, or "" for a collection.
---@field _imageSize cc.Size The size of that image.
---@field getProperty fun(self: self, name: string): string? A custom property, as text.
---@field getProperties fun(self: self): table<string, string> All its custom properties, as text.
---@field getTypedProperties fun(self: self): table<string, any> The same, with the types that Tiled gave them.
---@field setProperties fun(self: self, properties: table): self Replaces them.
local TilesetInfo = native.TilesetInfo

local stateOf = parts.stateOf("cc.TMXTilesetInfo")
TilesetInfo.setProperties = parts.propertiesSetter(stateOf)

---@param tileset coir.Tileset
---@param texture? cc.Texture2D
---@return cc.TMXTilesetInfo
local function make(tileset, texture)
  local image, properties = tileset.image, tileset.properties
  local self = native.keep(native.newTilesetInfo(), { state = { class = "cc.TMXTilesetInfo", notes = tileset.notes },
    properties = properties.text, typedProperties = properties.typed })
  self._name, self._firstGid = tileset.name, tileset.firstGid
  self._spacing, self._margin = tileset.spacing, tileset.margin
  self._tileSize, self._tileOffset = parts.copy(tileset.tileSize), parts.copy(tileset.offset)
  self._sourceImage = image and (cc.FileUtils:locate(image.name, image.from) or image.name) or ""
  self._imageSize = texture and texture:getContentSizeInPixels() or image and parts.copy(image.size) or cc.size(0, 0)
  return self
end

---An empty one, whose fields a script fills in.
---@return cc.TMXTilesetInfo
function TilesetInfo:create()
  return make({ name = "", firstGid = 0, spacing = 0, margin = 0, tileSize = cc.size(0, 0), offset = cc.p(0, 0),
    properties = { text = {}, typed = {} }, notes = {} } --[[@as any]])
end

---The same as `create`.
---@return cc.TMXTilesetInfo
function TilesetInfo:new() return TilesetInfo:create() end

---Where a tile lies in its image.
---@param gid integer
---@return cc.Rect
function TilesetInfo:getRectForGID(gid)
  local notes = stateOf(self).notes
  local id = (expect.integer(gid, "the gid") & 0x0FFFFFFF) - self._firstGid
  local note = notes[id]
  if note and note.image then
    return note.rect.width > 0 and parts.copy(note.rect) or cc.rect(0, 0, note.image.size.width, note.image.size.height)
  end
  return Tiles.rectIn(id, self._imageSize.width, self._tileSize, self._spacing, self._margin)
end

return make
