local cc = require "coir"
local constants = require "coir.tile_maps.constants"
local expect = require "coir.core.expect"
local geometry = require "coir.tile_maps.geometry"
local native = require "coir.tile_maps_native"
local parts = require "coir.tile_maps.parts"
local tilesets = require "coir.tile_maps.read.tilesets"

---One of a map's layers of objects. The page on tile maps lists an object's fields.
---@class cc.TMXObjectGroup : cc.Ref
---@field getGroupName fun(self: self): string Its name.
---@field setGroupName fun(self: self, name: string): self Sets its name.
---@field getPositionOffset fun(self: self): cc.Point How far its objects were moved, in pixels, y downwards.
---@field setPositionOffset fun(self: self, offset: cc.Point): self Stored only: the objects stay where they are.
---@field getObjects fun(self: self): table[] Copies of its objects, in the file's order.
---@field getObject fun(self: self, name: string): table A copy of the first object of that name, or an empty table.
---@field setObjects fun(self: self, objects: table[]): self Replaces its objects.
---@field getProperty fun(self: self, name: string): string? A custom property, as text.
---@field getProperties fun(self: self): table<string, string> All its custom properties, as text.
---@field getTypedProperties fun(self: self): table<string, any> The same, with the types that Tiled gave them.
---@field setProperties fun(self: self, properties: table): self Replaces them.
local ObjectGroup = native.ObjectGroup

local objectGroup = {}

local stateOf = parts.stateOf("cc.TMXObjectGroup")
local NO_PROPERTIES = { text = {}, typed = {} }
local GID = 0x0FFFFFFF

---@param list any
---@return table[]
local function checkObjects(list)
  local copy = parts.copy(parts.checkTable(list, "the objects"))
  for _, object in ipairs(copy) do parts.checkTable(object, "an object") end
  return copy
end

ObjectGroup.setProperties = parts.propertiesSetter(stateOf)
ObjectGroup.setGroupName = parts.setter(stateOf, "name", expect.string)
ObjectGroup.setPositionOffset = parts.setter(stateOf, "offset", expect.point)
ObjectGroup.setObjects = parts.setter(stateOf, "objects", checkObjects)

---@param name string
---@param offset cc.Point
---@param objects table[]
---@param properties coir.MapProperties
---@param node? cc.Node
---@return cc.TMXObjectGroup
local function new(name, offset, objects, properties, node)
  return native.keep(native.newObjectGroup(), { state = { class = "cc.TMXObjectGroup", node = node }, name = name,
    offset = offset, objects = objects, properties = properties.text, typedProperties = properties.typed })
end

---An empty one.
---@return cc.TMXObjectGroup
function ObjectGroup:create() return new("", cc.p(0, 0), {}, NO_PROPERTIES) end

---The same as `create`.
---@return cc.TMXObjectGroup
function ObjectGroup:new() return ObjectGroup:create() end

---The node whose children are the sprites of its tile objects, each tagged with its object's id. Nil if none is drawn.
---@return cc.Node?
function ObjectGroup:getNode() return stateOf(self).node end

---Whole numbers stay integers, so that they print as they do in Lua 5.1.
---@param value number
---@param scale number
---@return number
local function points(value, scale) return math.tointeger(value / scale) or value / scale end

---@param value number
---@return number
local function whole(value) return value < 0 and math.ceil(value) or math.floor(value) end
local function same(value) return value end

---An object as scripts get it, but for its custom properties and where it is.
---@param object coir.MapObject
---@param cut fun(value: number): number
---@param scale number
---@param shift cc.Point
---@return table
local function describe(object, cut, scale, shift)
  local corners = object.points and {}
  for i = 1, corners and #object.points or 0 do
    local point = object.points[i]
    corners[i] = { x = cut(point.x) + shift.x, y = cut(point.y) + shift.y }
  end
  return {
    id = object.id and tostring(object.id), gid = object.cell and tostring(object.cell), name = object.name,
    type = object.type, shape = object.shape, visible = object.visible, rotation = object.rotation, text = object.text,
    width = points(cut(object.width), scale), height = points(cut(object.height), scale),
    [object.shape == "polygon" and "points" or "polylinePoints"] = corners,
  }
end

---@param described table
---@param own? coir.MapProperties
---@param inherited? coir.MapProperties
---@return table described
local function addProperties(described, own, inherited)
  local typed = {}
  for name, value in pairs((inherited or NO_PROPERTIES).typed) do typed[name] = value end
  for name, value in pairs((own or NO_PROPERTIES).typed) do typed[name] = value end
  described.properties = typed
  for name, value in pairs((own or NO_PROPERTIES).text) do described[name] = value end
  return described
end

---A tile's collision shapes, placed from its lower left corner.
---@param tileset coir.Tileset
---@param note coir.TileNote
---@param scale number
---@return table[]
function objectGroup.shapesOf(tileset, note, scale)
  local size = note.image and (note.rect.height > 0 and note.rect or note.image.size) or tileset.tileSize
  local list = {}
  for i, object in ipairs(note.objects) do
    local shape = describe(object, same, scale, cc.p(0, 0))
    shape.x, shape.y = points(object.x, scale), points(size.height - object.y - object.height, scale)
    shape.position = cc.p(shape.x, points(size.height - object.y, scale))
    list[i] = parts.copy(addProperties(shape, object.properties))
  end
  return list
end

---cocos2d-x counts y up from the map's rows whatever the orientation, takes the height off for tile objects too, and
---drops fractions. Games have been written around all that, so `position` is there to say where an object really is.
---@param tiles coir.Tiles
---@param object coir.MapObject
---@param shift cc.Point the group's, in the pixels of objects
---@param offset cc.Point the group's and its ancestors', in the pixels of the picture
---@return table
local function place(tiles, object, shift, offset)
  local map, scale = tiles.model, tiles.scale
  local cut, isIsometric = map.isEarly and whole or same, map.orientation == constants.TMX_ORIENTATION_ISO
  local described, across, down = describe(object, cut, scale, shift), geometry.strides(map)
  local x = cut(object.x) + shift.x - map.origin.x * across + (isIsometric and 0 or offset.x)
  local y = cut(object.y) + shift.y - map.origin.y * down + (isIsometric and 0 or offset.y)
  described.x, described.y = points(x, scale), points(map.rows * map.tileSize.height - y - cut(object.height), scale)
  x, y = geometry.ofObject(map, object.x + shift.x, object.y + shift.y)
  described.position = cc.p(points(x + offset.x, scale), points(y - offset.y, scale))
  local _, note = tilesets.find(map.tilesets, (object.cell or 0) & GID)
  described.type = described.type or object.cell and note and note.type or nil
  return addProperties(described, object.properties, object.cell and note and note.properties or nil)
end

---@param tiles coir.Tiles
---@param object coir.MapObject
---@param shift cc.Point
---@return cc.Sprite?
local function spriteOf(tiles, object, shift)
  local gid = object.cell & GID
  local tile = tiles:need(gid)
  if not tile then return nil end
  local sprite, rect, tileset, scale = cc.Sprite:create(), tile.rect, tile.tileset, tiles.scale
  native.show(tiles.native, gid, sprite)
  local width = object.width > 0 and object.width or rect.width
  local height = object.height > 0 and object.height or rect.height
  local across, down = width / rect.width, height / rect.height
  if tileset.keepsAspect then across, down = math.min(across, down), math.min(across, down) end
  local anchor = tileset.anchor or cc.p(tiles.model.orientation == constants.TMX_ORIENTATION_ISO and 0.5 or 0, 0)
  sprite:setAnchorPoint(0.5 + (anchor.x - 0.5) * width / (rect.width * across) - tileset.offset.x / rect.width,
    0.5 + (anchor.y - 0.5) * height / (rect.height * down) + tileset.offset.y / rect.height)
  local pixels = tile.texture:getPixelsWide() / tile.texture:getContentSize().width / scale
  local x, y = geometry.ofObject(tiles.model, object.x + shift.x, object.y + shift.y)
  sprite:setPosition(x / scale, y / scale):setScale(across * pixels, down * pixels):setRotation(object.rotation)
  sprite:setFlippedX(object.cell & constants.TMX_TILE_HORIZONTAL_FLAG ~= 0)
  sprite:setFlippedY(object.cell & constants.TMX_TILE_VERTICAL_FLAG ~= 0)
  return sprite:setVisible(object.visible):setName(object.name or ""):setTag(object.id or -1) --[[@as cc.Sprite]]
end

---@param tiles coir.Tiles
---@param layer coir.MapLayer
---@param shift cc.Point
---@return cc.Node?
local function nodeOf(tiles, layer, shift)
  local sprites, places = {}, {}
  for i, object in ipairs(layer.objects) do
    local sprite = object.cell and spriteOf(tiles, object, shift)
    if sprite then
      sprites[#sprites + 1], places[sprite] = sprite, { layer.sortsByY and -sprite:getPositionY() or 0, i }
    end
  end
  if not sprites[1] then return nil end
  table.sort(sprites, function(a, b)
    a, b = places[a], places[b]
    return a[1] < b[1] or a[1] == b[1] and a[2] < b[2]
  end)
  local node = cc.Node:create()
  for _, sprite in ipairs(sprites) do node:addChild(sprite) end
  return node
end

-- Scripts get only copies of objects, so the maps of one model and scale share them.
local placed = setmetatable({}, { __mode = "k" }) ---@type table<coir.MapLayer, table<number, table[]>>

---@param tiles coir.Tiles
---@param layer coir.MapLayer
---@param offset cc.Point its own and its ancestors'
---@param drawsTiles boolean
---@return cc.TMXObjectGroup
function objectGroup.make(tiles, layer, offset, drawsTiles)
  local size, objects = tiles.model.tileSize, placed[layer] and placed[layer][tiles.scale]
  local shift = cc.p(layer.shift.x * size.width, layer.shift.y * size.height)
  if not objects then
    objects = {}
    for i, object in ipairs(layer.objects) do objects[i] = place(tiles, object, shift, offset) end
    placed[layer] = { [tiles.scale] = objects }
  end
  return new(layer.name, cc.p(shift.x + offset.x, shift.y + offset.y), objects, layer.properties,
    drawsTiles and nodeOf(tiles, layer, shift) or nil)
end

return objectGroup
