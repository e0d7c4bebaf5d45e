-- The tiles of one map on stage. An image is loaded when one of its tiles is first needed.
local cc = require "coir"
local native = require "coir.tile_maps_native"
local tilesets = require "coir.tile_maps.read.tilesets"

---@class coir.Tile
---@field texture cc.Texture2D
---@field rect cc.Rect In the texture's pixels.
---@field box cc.Rect Where a layer draws it, in points from its cell's position.
---@field tileset coir.Tileset

---@class coir.Tiles
---@field model coir.MapModel
---@field scale number Pixels to a point.
---@field native userdata
---@field known table<integer, coir.Tile|false> By gid. Those that have been defined.
---@field animated table<integer, true>
---@field textures table<coir.MapImage, cc.Texture2D>
---@field sharpened table<cc.Texture2D, true> Those whose smoothing a layer has turned off.
---@field replacement? cc.Texture2D Shown in place of every image.
local Tiles = {}
Tiles.__index = Tiles

---@param model coir.MapModel
---@param scale number
---@param replacement? cc.Texture2D
---@return coir.Tiles
function Tiles.new(model, scale, replacement)
  return setmetatable({ model = model, scale = scale, native = native.newTiles(), known = {}, animated = {},
    textures = {}, sharpened = replacement and { [replacement] = true } or {}, replacement = replacement }, Tiles)
end

---@param image coir.MapImage
---@return cc.Texture2D
local function load(image)
  local path, problem = cc.FileUtils:locate(image.name, image.from)
  if not path then error(image.where .. problem, 0) end
  local texture = cc.Director:getInstance():getTextureCache():addImage(path)
  return image.transparent and native.withoutColor(texture, image.transparent) or texture
end

---@param image coir.MapImage
---@return cc.Texture2D
function Tiles:texture(image)
  self.textures[image] = self.textures[image] or self.replacement or load(image)
  return self.textures[image]
end

---Where a tile lies in a tileset's image of that width, in pixels.
---@param id integer
---@param width number
---@param size cc.Size
---@param spacing number
---@param margin number
---@return cc.Rect
function Tiles.rectIn(id, width, size, spacing, margin)
  local across, down = size.width + spacing, size.height + spacing
  local columns = (width - margin + spacing) // (across > 1 and across or 1)
  if columns < 1 then columns = 1 end
  return { x = margin + id % columns * across, y = margin + id // columns * down, width = size.width,
    height = size.height }
end

---@param tileset coir.Tileset
---@param rect cc.Rect
---@return cc.Rect
function Tiles:boxOf(tileset, rect)
  local room, scale = tileset.fitsCell and self.model.tileSize or rect, self.scale
  local across, down = room.width / rect.width, room.height / rect.height
  if tileset.keepsAspect then across, down = math.min(across, down), math.min(across, down) end
  local width, height = rect.width * across, rect.height * down
  return { x = (tileset.offset.x * across + (room.width - width) / 2) / scale,
    y = (-tileset.offset.y * down + (room.height - height) / 2) / scale,
    width = width / scale, height = height / scale }
end

---@param gid integer
---@return coir.Tile|false
function Tiles:cut(gid)
  local tileset, note = tilesets.find(self.model.tilesets, gid)
  local image = tileset and (tileset.image or note and note.image)
  if not (tileset and image) or gid == 0 or gid > native.MAX_GID then return false end
  local texture = self:texture(image)
  local width, height = texture:getPixelsWide(), texture:getPixelsHigh()
  local rect = tileset.image
    and Tiles.rectIn(gid - tileset.firstGid, width, tileset.tileSize, tileset.spacing, tileset.margin)
    or assert(note and note.rect)
  if rect.width == 0 or rect.height == 0 then rect = { x = 0, y = 0, width = width, height = height } end
  return rect.y < height and { texture = texture, rect = rect, box = self:boxOf(tileset, rect), tileset = tileset }
end

---@param gid integer
---@return coir.Tile|false
function Tiles:still(gid)
  if self.known[gid] == nil then
    local tile = self:cut(gid)
    if tile then native.define(self.native, gid, tile.texture, tile.rect, tile.box) end
    self.known[gid] = tile
  end
  return self.known[gid]
end

---Makes a tile ready to be shown. False if no tileset has it.
---@param gid integer
---@return coir.Tile|false
function Tiles:need(gid)
  local tile = self:still(gid)
  local note = tile and tile.tileset.notes[gid - tile.tileset.firstGid]
  if not (tile and note and note.steps) or self.animated[gid] then return tile end
  local steps = {}
  for _, step in ipairs(note.steps) do
    local shown = tile.tileset.firstGid + step.id
    if self:still(shown) then steps[#steps + 1] = { gid = shown, duration = step.duration } end
  end
  native.animate(self.native, gid, steps)
  self.animated[gid] = true
  return tile
end

return Tiles
