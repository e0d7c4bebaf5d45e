-- Tilesets: one image cut into a grid, or a collection of images.
local document = require "coir.tile_maps.read.document"
local native = require "coir.tile_maps_native"
local objects = require "coir.tile_maps.read.objects"
local readProperties = require "coir.tile_maps.read.properties"
local Record = require "coir.tile_maps.read.record"

---@class coir.MapImage
---@field name string
---@field from string The file that names it.
---@field where string How a message about it begins.
---@field size cc.Size As the file has it, or 0 by 0.
---@field transparent? cc.Color

---What a tileset says of one tile.
---@class coir.TileNote
---@field type? string
---@field properties coir.MapProperties
---@field image? coir.MapImage
---@field rect? cc.Rect The part of `image` that it shows; with no width, all of it.
---@field steps? { id: integer, duration: integer }[]
---@field objects coir.MapObject[] Its collision shapes.

---@class coir.Tileset
---@field firstGid integer
---@field count integer
---@field name string
---@field path? string
---@field tileSize cc.Size
---@field spacing number
---@field margin number
---@field offset cc.Point
---@field image? coir.MapImage
---@field anchor cc.Point|false Of its tile objects, unless the orientation decides.
---@field fitsCell boolean
---@field keepsAspect boolean
---@field notes table<integer, coir.TileNote> By id.
---@field properties coir.MapProperties

local tilesets = {}

local ANCHORS = { unspecified = false } ---@type table<string, cc.Point|false>
for down, y in pairs { top = 1, [""] = 0.5, bottom = 0 } do
  for across, x in pairs { left = 0, [""] = 0.5, right = 1 } do
    ANCHORS[down .. across == "" and "center" or down .. across] = { x = x, y = y }
  end
end

---@param record coir.MapRecord a tileset, a tile or an image layer
---@return coir.MapImage?
function tilesets.imageOf(record)
  local name = record:text("image")
  local place = Record.new({ [0] = record:integer("imageLine", record.fields[0]) }, record.path)
  if record.fields.embedsImage then
    place:fail("the image is inside the file; have Tiled save it as a file of its own")
  end
  if not name or name == "" then return nil end
  return {
    name = name,
    from = record.path,
    where = place:where(),
    size = { width = record:number("imagewidth", 0, 0), height = record:number("imageheight", 0, 0) },
    transparent = record:color("transparentcolor"),
  }
end

---@param record coir.MapRecord
---@return coir.TileNote
local function readNote(record)
  local note = { type = record:text("type") or record:text("class"), properties = readProperties(record), objects = {} }
  note.image = tilesets.imageOf(record)
  note.rect = note.image and { x = record:integer("x", 0, 0), y = record:integer("y", 0, 0),
    width = record:integer("width", 0, 0), height = record:integer("height", 0, 0) }
  for i, step in ipairs(record:list("animation")) do
    note.steps = note.steps or {}
    note.steps[i] = { id = step:integer("tileid", nil, 0, native.MAX_GID), duration = step:integer("duration", nil, 0) }
  end
  local shapes = record:child("objectgroup")
  for i, object in ipairs(shapes and shapes:list("objects") or {}) do note.objects[i] = objects.read(object) end
  return note
end

---Before version 1.2, JSON had two objects with the tiles' ids for keys.
---@param record coir.MapRecord
---@return coir.MapRecord[]
local function tilesOf(record)
  local tiles, properties = record.fields.tiles, record:child("tileproperties")
  if not (properties or type(tiles) == "table" and tiles[0]) then return record:list("tiles") end
  local byId, types, list = record:child("tiles"), record:child("tilepropertytypes"), {}
  local ids = {}
  for _, holder in pairs { byId, properties } do
    for id in pairs(holder.fields) do ids[id] = id ~= 0 or nil end
  end
  for id in pairs(ids) do
    local tile = byId and byId:child(id) or Record.new({ [0] = record.fields[0] }, record.path)
    local fields = tile.fields
    fields.id, fields.properties = id, properties and properties.fields[id]
    fields.propertytypes = types and types.fields[id]
    list[#list + 1] = tile
  end
  return list
end

---@param record coir.MapRecord
---@param firstGid integer
---@return coir.Tileset
local function readTileset(record, firstGid)
  local image, offset = tilesets.imageOf(record), record:child("tileoffset")
  local least = image and 1 or 0
  local tileset = {
    firstGid = firstGid,
    count = record:integer("tilecount", 0, 0),
    name = record:text("name") or "",
    tileSize = { width = record:number("tilewidth", nil, least), height = record:number("tileheight", nil, least) },
    spacing = record:number("spacing", 0, 0),
    margin = record:number("margin", 0, 0),
    offset = { x = offset and offset:number("x", 0) or 0, y = offset and offset:number("y", 0) or 0 },
    image = image,
    anchor = record:choice("objectalignment", ANCHORS, "unspecified"),
    fitsCell = record:choice("tilerendersize", { tile = false, grid = true }, "tile"),
    keepsAspect = record:choice("fillmode", { stretch = false, ["preserve-aspect-fit"] = true }, "stretch"),
    notes = {},
    properties = readProperties(record),
  }
  for _, tile in ipairs(tilesOf(record)) do
    local id = tile:integer("id", nil, 0, native.MAX_GID - firstGid)
    tileset.notes[id], tileset.count = readNote(tile), math.max(tileset.count, id + 1)
  end
  return tileset
end

---@param record coir.MapRecord a tileset, or a reference to one
---@param firstGid integer
---@param sources? coir.MapSources
---@return coir.Tileset
function tilesets.read(record, firstGid, sources)
  if (record:text("source") or "") == "" then return readTileset(record, firstGid) end
  local path = document.find(record, "source", sources)
  local tileset = readTileset(document.open("tileset", path, sources), firstGid)
  tileset.path = path
  return tileset
end

---@param list coir.Tileset[] in order of their first gids
---@param gid integer
---@return coir.Tileset?
---@return coir.TileNote?
function tilesets.find(list, gid)
  local low, high = 0, #list
  while low < high do
    local middle = (low + high + 1) // 2
    if list[middle].firstGid <= gid then low = middle else high = middle - 1 end
  end
  local tileset = list[low]
  return tileset, tileset and tileset.notes[gid - tileset.firstGid]
end

---@param list coir.Tileset[] in order of their first gids
---@return table<integer, table<string, any>>
function tilesets.propertiesByGid(list)
  local byGid = {}
  for _, tileset in ipairs(list) do
    for id, note in pairs(tileset.notes) do
      local gid = tileset.firstGid + id
      if tilesets.find(list, gid) == tileset then byGid[gid] = note.properties.text end
    end
  end
  return byGid
end

return tilesets
