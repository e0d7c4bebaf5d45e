local build = require "coir.tile_maps.builder"
local cc = require "coir"
local expect = require "coir.core.expect"
local geometry = require "coir.tile_maps.geometry"
local native = require "coir.tile_maps_native"
local objectGroup = require "coir.tile_maps.object_group"
local parts = require "coir.tile_maps.parts"
local preloaded = require "coir.tile_maps.preloaded"
local read = require "coir.tile_maps.read.again"
local tilesets = require "coir.tile_maps.read.tilesets"

---A map made in Tiled, whose layers are its children.
---@class cc.TMXTiledMap : cc.Node
---@field getMapSize fun(self: self): cc.Size Its columns and rows.
---@field setMapSize fun(self: self, size: cc.Size): self Stored only: each layer has its own.
---@field getTileSize fun(self: self): cc.Size The size of a cell, in pixels.
---@field setTileSize fun(self: self, size: cc.Size): self Stored only: each layer has its own.
---@field getMapOrientation fun(self: self): integer One of `cc.TMX_ORIENTATION_*`.
---@field setMapOrientation fun(self: self, orientation: integer): self Stored only: each layer has its own.
---@field getLayer fun(self: self, name: string): cc.TMXLayer? The first tile layer of that name, in a group or not.
---@field getObjectGroup fun(self: self, name: string): cc.TMXObjectGroup? The first object group of that name.
---@field getObjectGroups fun(self: self): cc.TMXObjectGroup[] All its object groups.
---@field getTilesets fun(self: self): cc.TMXTilesetInfo[] Its tilesets, in order of their gids.
---@field getPropertiesForGID fun(self: self, gid: integer): table<string, string>? A tile's custom properties, as text.
---@field getProperty fun(self: self, name: string): string? A custom property, as text.
---@field getProperties fun(self: self): table<string, string> All its custom properties, as text.
---@field getTypedProperties fun(self: self): table<string, any> The same, with the types that Tiled gave them.
---@field setProperties fun(self: self, properties: table): self Replaces them.
local Map = native.Map

---The same as cc.TMXTiledMap.
---@class ccexp.TMXTiledMap : cc.TMXTiledMap
local FastMap, newFastMap = cc.defineType("ccexp.TMXTiledMap", Map)
FastMap.create = nil

---@class coir.MapState
---@field model coir.MapModel Without its layers.
---@field built coir.MapBuilder
---@field source string
---@field reading? coir.MapReading Kept for the next map from that source.

local stateOf = parts.stateOf("cc.TMXTiledMap") ---@type fun(self: any): coir.MapState

Map.setProperties = parts.propertiesSetter(stateOf)
Map.setMapSize = parts.setter(stateOf, "size", expect.size)
Map.setTileSize = parts.setter(stateOf, "tileSize", expect.size)
Map.setMapOrientation = parts.setter(stateOf, "orientation", expect.integer)

---@param self cc.TMXTiledMap
---@param groups cc.TMXObjectGroup[]
---@param infos cc.TMXTilesetInfo[]
local function own(self, groups, infos)
  native.setParts(self, table.move(infos, 1, #infos, #groups + 1, table.move(groups, 1, #groups, 1, {})))
  native.keep(self, { groups = groups, tilesets = infos })
end

---The layers have copied their cells, which would otherwise be kept twice.
---@param model coir.MapModel
---@return coir.MapModel
local function withoutLayers(model)
  local copy = {}
  for key, value in pairs(model) do copy[key] = key ~= "layers" and value or nil end
  return copy
end

---@param self cc.TMXTiledMap
---@param model coir.MapModel
---@param source string
---@param options? { drawsTileObjects?: boolean }
---@param spare? table<string, cc.TMXLayer> Layers to fill again, by name.
---@return cc.TMXTiledMap
local function init(self, model, source, options, spare)
  local draws = parts.checkTable(options or {}, "the options").drawsTileObjects
  if draws == nil then draws = not model.isEarly end
  local built, old = build(self, model, expect.boolean(draws, "drawsTileObjects"), spare), native.state(self)
  built.tiles.model = withoutLayers(model)
  own(self, built.groups, built.tilesets)
  native.keep(self, { state = { class = "cc.TMXTiledMap", model = built.tiles.model, built = built, source = source },
    size = { width = model.columns, height = model.rows }, tileSize = model.tileSize, orientation = model.orientation,
    properties = model.properties.text, typedProperties = model.properties.typed, layers = built.layers,
    tileProperties = model.tileProperties })
  local width, height = geometry.contentSize(model, model.columns, model.rows)
  width, height = width / built.tiles.scale, height / built.tiles.scale
  for _, layer in ipairs(built.layers) do
    width, height = math.max(width, layer:getContentSize().width), math.max(height, layer:getContentSize().height)
  end
  self:setContentSize(width, height)
  for _, node in ipairs(built.nodes) do
    local parent = node:getParent()
    if parent and old.built.properties[parent] then node:removeFromParent(false) end -- it has left a group
    if not node:getParent() then cc.Node.addChild(self, node) end
  end
  for _, node in ipairs(old and old.built.nodes or {}) do
    if not built.kept[node] then cc.Node.removeChild(self, node) end
  end
  return self
end

---@param file any
---@return coir.MapModel
---@return coir.MapReading?
local function modelOf(file)
  local path, problem = cc.FileUtils:locate(expect.string(file, "the file"))
  if not path then expect.fail(problem --[[@as string]]) end
  if preloaded[path] then return preloaded[path] end
  return read(path --[[@as string]])
end

---@param text any
---@param folder any
---@return coir.MapModel
---@return coir.MapReading?
local function modelOfText(text, folder)
  folder = expect.string(folder or "", "the folder"):gsub("[^/\\]$", "%0/")
  return read(folder .. "(the map's text)", expect.string(text, "the text"))
end

---@param self cc.TMXTiledMap
---@param source string
---@param options? { drawsTileObjects?: boolean }
---@param model coir.MapModel
---@param reading? coir.MapReading
---@return cc.TMXTiledMap
local function initFrom(self, source, options, model, reading)
  stateOf(init(self, model, source, options)).reading = reading
  return self
end

---@param class any
---@return cc.TMXTiledMap
local function new(class)
  return type(class) == "table" and class.__ctype_name == "ccexp.TMXTiledMap" and newFastMap() or native.newMap()
end

---Reads a map in Tiled's XML or JSON. Without a file, it is empty.
---@param file? string
---@param options? { drawsTileObjects?: boolean }
---@return cc.TMXTiledMap
function Map:create(file, options)
  if file ~= nil then return initFrom(new(self), file, options, modelOf(file)) end
  return initFrom(new(self), "", nil, modelOfText('<map width="0" height="0" tilewidth="1" tileheight="1"/>'))
end

---The same, from the text of a file, whose images and tilesets are in `folder`.
---@param text string
---@param folder? string
---@param options? { drawsTileObjects?: boolean }
---@return cc.TMXTiledMap
function Map:createWithXML(text, folder, options)
  return initFrom(new(self), text, options, modelOfText(text, folder))
end

---Replaces its layers and all else that it read with those of another file.
---@param file string
---@param options? { drawsTileObjects?: boolean }
---@return self
function Map:initWithTMXFile(file, options)
  return initFrom(expect.node(self, "self", "cc.TMXTiledMap"), file, options, modelOf(file))
end

---The same, from text.
---@param text string
---@param folder? string
---@param options? { drawsTileObjects?: boolean }
---@return self
function Map:initWithXML(text, folder, options)
  return initFrom(expect.node(self, "self", "cc.TMXTiledMap"), text, options, modelOfText(text, folder))
end

---The file, or the text, that it was made from.
---@return string
function Map:getResourceFile() return stateOf(self).source end

---How many tile layers the file has.
---@return integer
function Map:getLayerNum() return #stateOf(self).built.layers end

---The custom properties of an image layer's or a group's node: as text, and with their types.
---@param node cc.Node
---@return table<string, string>? text
---@return table<string, any>? typed
function Map:getPropertiesForNode(node)
  local properties = stateOf(self).built.properties[expect.node(node, "the node")] or {}
  return parts.copy(properties.text), parts.copy(properties.typed)
end

---Replaces its object groups.
---@param groups cc.TMXObjectGroup[]
---@return self
function Map:setObjectGroups(groups)
  local state, list = stateOf(self), {}
  for i = 1, rawlen(parts.checkTable(groups, "the groups")) do
    list[i] = expect.node(groups[i], "a group", "cc.TMXObjectGroup")
  end
  own(self, list, state.built.tilesets)
  return self
end

---@param self cc.TMXTiledMap
---@param gid any
---@return coir.Tileset?
---@return coir.TileNote?
local function noteOf(self, gid)
  return tilesets.find(stateOf(self).model.tilesets, expect.integer(gid, "the gid") & 0x0FFFFFFF)
end

---A tile's custom properties, with the types that Tiled gave them; and then the tile's class.
---@param gid integer
---@return table<string, any>?
---@return string?
function Map:getTypedPropertiesForGID(gid)
  local _, note = noteOf(self, gid)
  return note and parts.copy(note.properties.typed), note and note.type
end

---A tile's collision shapes, as objects placed from its lower left corner.
---@param gid integer
---@return table[]
function Map:getObjectsForGID(gid)
  local tileset, note = noteOf(self, gid)
  return tileset and note and objectGroup.shapesOf(tileset, note, stateOf(self).built.tiles.scale) or {}
end

---What Tiled calls the cell 0, 0. Only in an infinite map is it another.
---@return cc.Point
function Map:getFirstCell() return parts.copy(stateOf(self).model.origin) end

---The background colour that it has in Tiled, which is not drawn.
---@return cc.Color?
function Map:getBackgroundColor() return parts.copy(stateOf(self).model.background) end

local maps = {}

---The full path of the file that a map was made from, if any.
---@param map cc.TMXTiledMap
---@return string?
function maps.pathOf(map)
  local state = native.state(map)
  return state and state.source ~= "" and not state.source:find("[<{]") and cc.FileUtils:locate(state.source) or nil
end

---@param list coir.MapLayer[]
---@return coir.MapLayer[]
local function objectLayersOf(list)
  local kept = {}
  for _, layer in ipairs(list) do
    if layer.kind == "group" then
      kept[#kept + 1] = setmetatable({ layers = objectLayersOf(layer.layers) }, { __index = layer })
    elseif layer.kind == "objectgroup" then
      kept[#kept + 1] = layer
    end
  end
  return kept
end

---A map with only the object layers of a file, which draws nothing.
---@param file string
---@return cc.TMXTiledMap
function maps.ofObjects(file)
  local whole = modelOf(file)
  local model = withoutLayers(whole)
  model.layers = objectLayersOf(whole.layers)
  return init(new(Map), model, "", { drawsTileObjects = false })
end

---Gives a map another model. Its tile layers stay the same nodes, as far as their names stay.
---@param map cc.TMXTiledMap
---@param model coir.MapModel
function maps.renew(map, model)
  local state, spare = stateOf(map), {}
  local built = state.built
  init(new(Map), model, "", { drawsTileObjects = built.drawsTileObjects }) -- which fails first, if anything does
  for i = #built.layers, 1, -1 do spare[built.layers[i]:getLayerName()] = built.layers[i] end
  init(map, model, state.source, { drawsTileObjects = built.drawsTileObjects }, spare)
end

return maps
