-- Reads a map and the files that it names, but for images, into the one model from which nodes are made. A model is
-- plain data that nothing changes afterwards. Its measures are Tiled's: pixels, with y downwards.
local document = require "coir.tile_maps.read.document"
local native = require "coir.tile_maps_native"
local objects = require "coir.tile_maps.read.objects"
local readProperties = require "coir.tile_maps.read.properties"
local Record = require "coir.tile_maps.read.record"
local tilesets = require "coir.tile_maps.read.tilesets"

---@class coir.MapLayer
---@field kind "tilelayer"|"objectgroup"|"imagelayer"|"group"
---@field name string
---@field where string How a message about it begins.
---@field visible boolean
---@field color cc.Color Its tint and opacity.
---@field shift cc.Point In cells, as early versions of Tiled moved layers.
---@field offset cc.Point
---@field parallax cc.Point
---@field properties coir.MapProperties
---@field columns integer Of a tile layer, as are the next three.
---@field rows integer
---@field blocks { x: integer, y: integer, columns: integer, rows: integer, cells: string }[]
---@field gids integer[] Those that it uses, in order.
---@field objects coir.MapObject[] Of an object group, as is the next.
---@field sortsByY boolean
---@field image? coir.MapImage Of an image layer, as are the next two.
---@field repeatsX boolean
---@field repeatsY boolean
---@field layers coir.MapLayer[] Of a group.

---@class coir.MapModel
---@field orientation integer
---@field columns integer
---@field rows integer
---@field savedRows integer Differs from `rows` in an infinite map.
---@field origin cc.Point What Tiled calls the first cell, which is 0, 0 unless the map is infinite.
---@field tileSize cc.Size
---@field side number
---@field staggersColumns boolean
---@field staggersEven boolean
---@field leftwards boolean
---@field upwards boolean
---@field parallaxOrigin cc.Point
---@field background? cc.Color
---@field isEarly boolean Version 1.0 of TMX, the one for which cocos2d-x was written.
---@field properties coir.MapProperties
---@field tilesets coir.Tileset[]
---@field tileProperties table<integer, table<string, any>> By gid, as text.
---@field layers coir.MapLayer[]
---@field cellCount integer Of all its layers.
---@field images coir.MapImage[] Those that it shows.

local MAX_CELLS, MAX_LAYERS, MAX_FILES = 1 << 27, 4096, 4096
local MAX_INHERITED, GID = 2000000, 0x0FFFFFFF
local ORIENTATIONS = { orthogonal = 0, hexagonal = 1, isometric = 2, staggered = 3 }
local ORDERS = { ["right-down"] = {}, ["right-up"] = { upwards = true }, ["left-down"] = { leftwards = true },
  ["left-up"] = { leftwards = true, upwards = true } }
local WHITE = { r = 255, g = 255, b = 255, a = 255 }

---@class coir.MapReader
---@field map coir.MapModel
---@field sources? coir.MapSources
---@field isInfinite boolean
---@field cells integer How many it has read.
---@field inherited integer How many points and properties its objects have taken from templates and tiles.
---@field layerCount integer
---@field fileCount integer
---@field tileLayers coir.MapLayer[]
---@field templates table<string, coir.MapObject>
---@field shown table<coir.MapImage|integer, true> The images and gids that it has come across.
local Reader = {}
Reader.__index = Reader

---@param image? coir.MapImage
function Reader:showImage(image)
  if not image or self.shown[image] then return end
  self.shown[image] = true
  table.insert(self.map.images, image)
end

---@param gid integer
function Reader:showTile(gid)
  local tileset, note = tilesets.find(self.map.tilesets, gid)
  if not tileset or self.shown[gid] then return end
  self.shown[gid] = true
  self:showImage(tileset.image or note and note.image)
  for _, step in ipairs(note and note.steps or {}) do
    self:showImage(tileset.notes[step.id] and tileset.notes[step.id].image)
  end
end

---@param record coir.MapRecord
function Reader:countFile(record)
  self.fileCount = self.fileCount + 1
  if self.fileCount > MAX_FILES then record:fail("the map has more than %d tilesets and templates", MAX_FILES) end
end

---@param record coir.MapRecord
---@param cells integer
function Reader:countCells(record, cells)
  self.cells = self.cells + cells
  if self.cells > MAX_CELLS then record:fail("the map's layers have more than %d cells in all", MAX_CELLS) end
end

---@param record coir.MapRecord
---@param columns integer
---@param rows integer
local function checkSize(record, columns, rows)
  if math.max(columns, rows) <= native.MAX_SIDE and columns * rows <= native.MAX_CELLS then return end
  record:fail("%d by %d cells is too large; a layer has at most %d a side and %d in all", columns, rows,
    native.MAX_SIDE, native.MAX_CELLS)
end

---@param record coir.MapRecord the layer
---@param part coir.MapRecord the same, or one of its chunks
---@param block table its place and size, to which the cells are added
---@param gids table<integer, true>
function Reader:readCells(record, part, block, gids)
  local place = Record.new({ [0] = part:integer("dataLine", part.fields[0]) }, part.path)
  checkSize(part, block.columns, block.rows)
  self:countCells(part, block.columns * block.rows)
  local data, encoding = part.fields.data or "", record:text("encoding") or ""
  local cells, problem = nil, "its cells must be whole numbers from 0 up"
  if type(data) == "string" then
    cells, problem = native.unpack(data, encoding == "" and "csv" or encoding, record:text("compression") or "",
      block.columns * block.rows)
  end
  local stray = cells and native.noteGids(cells, gids)
  if stray then problem = ("it has the gid %d, and the highest allowed is %d"):format(stray, native.MAX_GID) end
  if problem then place:fail('layer "%s": %s', record:text("name") or "", problem) end
  block.cells = cells
end

---By type: reads what is particular to a layer of that kind.
local KINDS = {}

---@param self coir.MapReader
---@param record coir.MapRecord
---@param layer coir.MapLayer
function KINDS.tilelayer(self, record, layer)
  local gids = {}
  layer.blocks, layer.gids = {}, {}
  layer.columns, layer.rows = record:integer("width", self.map.columns, 0), record:integer("height", self.map.rows, 0)
  local hasChunks = self.isInfinite and not tostring(record.fields.data or ""):find("%S")
  for i, part in ipairs(hasChunks and record:list("chunks") or { record }) do
    layer.blocks[i] = part == record and { x = 0, y = 0, columns = layer.columns, rows = layer.rows } or {
      x = part:integer("x"), y = part:integer("y"),
      columns = part:integer("width", nil, 1), rows = part:integer("height", nil, 1),
    }
    self:readCells(record, part, layer.blocks[i], gids)
  end
  for gid in pairs(gids) do layer.gids[#layer.gids + 1] = gid end
  table.sort(layer.gids)
  for _, gid in ipairs(layer.gids) do self:showTile(gid) end
  table.insert(self.tileLayers, layer)
end

---Tiled lists a template's tileset in the map too. Where another tool has not, it comes after the rest.
---@param reference coir.MapRecord
---@return integer
function Reader:firstGidOf(reference)
  local list, path = self.map.tilesets, reference:text("source") and document.find(reference, "source", self.sources)
  for _, tileset in ipairs(list) do
    if path and tileset.path == path then return tileset.firstGid end
  end
  local last = list[#list]
  self:countFile(reference)
  local firstGid = last and last.firstGid + (last.count > 0 and last.count or 1 << 16) or 1
  list[#list + 1] = tilesets.read(reference, firstGid, self.sources)
  return firstGid
end

---@param record coir.MapRecord an object
---@return coir.MapObject?
function Reader:templateOf(record)
  if (record:text("template") or "") == "" then return nil end
  local path = document.find(record, "template", self.sources)
  if not self.templates[path] then
    self:countFile(record)
    self.templates[path] = objects.readTemplate(document.open("template", path, self.sources),
      function(reference) return self:firstGidOf(reference) end)
  end
  return self.templates[path]
end

---Each object gets its own copy of what it inherits, so a small file could otherwise ask for any amount of memory.
---@param record coir.MapRecord an object
---@param source? coir.MapObject|coir.TileNote
function Reader:countInherited(record, source)
  if not source then return end
  local count = #(source --[[@as coir.MapObject]].points or "")
  for _ in pairs(source.properties and source.properties.text or {}) do count = count + 1 end
  self.inherited = self.inherited + count
  if self.inherited <= MAX_INHERITED then return end
  record:fail("the map's objects take more than %d points and properties from templates and tiles", MAX_INHERITED)
end

---@param self coir.MapReader
---@param record coir.MapRecord
---@param layer coir.MapLayer
function KINDS.objectgroup(self, record, layer)
  layer.objects, layer.sortsByY = {}, record:choice("draworder", { topdown = true, index = false }, "topdown")
  for i, item in ipairs(record:list("objects")) do
    local template = self:templateOf(item)
    local object = objects.read(item, template)
    self:countInherited(item, template)
    if object.cell then self:countInherited(item, select(2, tilesets.find(self.map.tilesets, object.cell & GID))) end
    if object.cell and not self.map.isEarly then self:showTile(object.cell & GID) end
    layer.objects[i] = object
  end
end

---@param self coir.MapReader
---@param record coir.MapRecord
---@param layer coir.MapLayer
function KINDS.imagelayer(self, record, layer)
  layer.image = tilesets.imageOf(record)
  layer.repeatsX, layer.repeatsY = record:flag("repeatx", false), record:flag("repeaty", false)
  self:showImage(layer.image)
end

---@param self coir.MapReader
---@param record coir.MapRecord
---@param layer coir.MapLayer
function KINDS.group(self, record, layer) layer.layers = self:readLayers(record) end

---@param parent coir.MapRecord
---@return coir.MapLayer[]
function Reader:readLayers(parent)
  local layers = {}
  for i, record in ipairs(parent:list("layers")) do
    self.layerCount = self.layerCount + 1
    if self.layerCount > MAX_LAYERS then record:fail("the map has more than %d layers", MAX_LAYERS) end
    local tint, opacity = record:color("tintcolor") or WHITE, math.min(record:number("opacity", 1, 0), 1)
    layers[i] = {
      kind = record:text("type"),
      name = record:text("name") or "",
      where = record:where(),
      visible = record:flag("visible", true),
      color = { r = tint.r, g = tint.g, b = tint.b, a = math.floor(tint.a * opacity) },
      shift = { x = record:number("x", 0), y = record:number("y", 0) },
      offset = { x = record:number("offsetx", 0), y = record:number("offsety", 0) },
      parallax = { x = record:number("parallaxx", 1), y = record:number("parallaxy", 1) },
      properties = readProperties(record),
    }
    record:choice("type", KINDS, "")(self, record, layers[i])
  end
  return layers
end

---Gives an infinite map, and each of its layers, the size of all its chunks together.
---@param root coir.MapRecord
function Reader:fitChunks(root)
  local map, left, top, right, bottom = self.map, math.maxinteger, math.maxinteger, math.mininteger, math.mininteger
  for _, layer in ipairs(self.tileLayers) do
    for _, block in ipairs(layer.blocks) do
      left, top = math.min(left, block.x), math.min(top, block.y)
      right, bottom = math.max(right, block.x + block.columns), math.max(bottom, block.y + block.rows)
    end
  end
  if left < right then
    -- An even origin leaves the same rows staggered.
    map.origin = { x = left & ~1, y = top & ~1 }
    map.columns, map.rows = right - (left & ~1), bottom - (top & ~1)
  end
  checkSize(root, map.columns, map.rows)
  for _, layer in ipairs(self.tileLayers) do
    layer.columns, layer.rows = map.columns, map.rows
    self:countCells(root, map.columns * map.rows // 64) -- even an empty layer keeps an index
  end
end

---@param root coir.MapRecord
function Reader:readTilesets(root)
  local list = self.map.tilesets
  for i, record in ipairs(root:list("tilesets")) do
    self:countFile(record)
    list[i] = tilesets.read(record, record:integer("firstgid", 1, 0, native.MAX_GID), self.sources)
  end
  local places = {}
  for i, tileset in ipairs(list) do places[tileset] = i end
  table.sort(list, function(a, b)
    return a.firstGid < b.firstGid or a.firstGid == b.firstGid and places[a] < places[b]
  end)
end

---Raises an error that names the file, the line and the cause.
---@param path string a full path
---@param text? string read in place of the file
---@param sources? coir.MapSources filled in as it reads
---@return coir.MapModel
return function(path, text, sources)
  local root = document.open("map", path, sources, text)
  local orientation = root:choice("orientation", ORIENTATIONS, "orthogonal")
  local order = root:choice("renderorder", ORDERS, "right-down")
  local isHexagonal = orientation == ORIENTATIONS.hexagonal
  local map = {
    orientation = orientation,
    columns = root:integer("width", nil, 0),
    rows = root:integer("height", nil, 0),
    savedRows = root:integer("height", nil, 0),
    origin = { x = 0, y = 0 },
    tileSize = { width = root:number("tilewidth", nil, 1, 1e6), height = root:number("tileheight", nil, 1, 1e6) },
    side = isHexagonal and root:number("hexsidelength", 0, 0, 1e6) or 0,
    staggersColumns = root:choice("staggeraxis", { x = true, y = false }, "y"),
    staggersEven = root:choice("staggerindex", { even = true, odd = false }, isHexagonal and "even" or "odd"),
    leftwards = order.leftwards or false,
    upwards = order.upwards or false,
    parallaxOrigin = { x = root:number("parallaxoriginx", 0), y = root:number("parallaxoriginy", 0) },
    background = root:color("backgroundcolor"),
    isEarly = root.fields["@tag"] ~= nil and root.fields.version == "1.0" and not root.fields.tiledversion,
    properties = readProperties(root),
    tilesets = {},
    images = {},
  }
  local reader = setmetatable({ map = map, isInfinite = root:flag("infinite", false), cells = 0, inherited = 0,
    layerCount = 0, fileCount = 0, tileLayers = {}, templates = {}, shown = {}, sources = sources }, Reader)
  reader:readTilesets(root)
  map.layers = reader:readLayers(root)
  map.tileProperties, map.cellCount = tilesets.propertiesByGid(map.tilesets), reader.cells
  if reader.isInfinite then reader:fitChunks(root) end
  return map
end
