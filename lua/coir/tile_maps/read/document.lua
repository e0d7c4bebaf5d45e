-- Opens a map, a tileset or a template. Tiled's XML is given the shape of its JSON, so that one reader serves both.
local files = require "coir.files"
local native = require "coir.tile_maps_native"
local Record = require "coir.tile_maps.read.record"

local document = {}

---@param parent table
---@param key string
---@param item table
local function append(parent, key, item)
  local list = parent[key]
  if list and type(list) == "table" then list[#list + 1] = item else parent[key] = { item } end
end

---@param element table
---@return table[]
local function pointsOf(element)
  local points = {}
  for pair in (element.points or ""):gmatch("%S+") do
    local x, y = pair:match("^([^,]*),?(.*)$")
    points[#points + 1] = { [0] = element[0], x = x, y = y }
  end
  return points
end

---@param element table
---@return table[]
local function childrenOf(element) return table.move(element, 1, #element, 1, {}) end

---@param kind string
local function layer(kind)
  return function(element, parent)
    element.type = kind
    append(parent, "layers", element)
  end
end

---By tag: puts an element, whose own elements have been put, where JSON has it in its parent.
---@type table<string, fun(element: table, parent: table)>
local PUT = {
  layer = layer "tilelayer",
  imagelayer = layer "imagelayer",
  group = layer "group",
  objectgroup = function(element, parent)
    if parent["@tag"] == "tile" then parent.objectgroup = element else layer "objectgroup"(element, parent) end
  end,
  tileset = function(element, parent)
    if parent["@tag"] == "template" then parent.tileset = element else append(parent, "tilesets", element) end
  end,
  object = function(element, parent)
    if parent["@tag"] == "template" then parent.object = element else append(parent, "objects", element) end
  end,
  tile = function(element, parent) append(parent, "tiles", element) end,
  tileoffset = function(element, parent) parent.tileoffset = element end,
  animation = function(element, parent) parent.animation = childrenOf(element) end,
  image = function(element, parent)
    if element.format and not element.source then parent.embedsImage = true end
    parent.image, parent.transparentcolor = element.source, element.trans
    parent.imagewidth, parent.imageheight, parent.imageLine = element.width, element.height, tostring(element[0])
  end,
  data = function(element, parent)
    parent.encoding, parent.compression, parent.chunks = element.encoding, element.compression, element.chunks
    parent.data, parent.dataLine = element["@text"], tostring(element[0])
  end,
  chunk = function(element, parent)
    element.data = element["@text"]
    append(parent, "chunks", element)
  end,
  properties = function(element, parent)
    for _, property in ipairs(element) do append(parent, "properties", property) end
  end,
  property = function(element) element.value = element.value or element["@text"] end,
  polygon = function(element, parent) parent.polygon = pointsOf(element) end,
  polyline = function(element, parent) parent.polyline = pointsOf(element) end,
  ellipse = function(_, parent) parent.ellipse = true end,
  point = function(_, parent) parent.point = true end,
  text = function(element, parent) parent.text, element.text = element, element["@text"] end,
}

---@param parent table
local function reshape(parent)
  for i = 1, #parent do
    local element = parent[i]
    if element[1] then reshape(element) end
    local put = PUT[element["@tag"]]
    if put then put(element, parent) end
  end
end

---What a map has been read from.
---@class coir.MapSources
---@field text? string Given in place of the map's own file.
---@field texts table<string, string> By path, until `room` runs out.
---@field paths { name: string, from: string, path: string }[] Where each file that another names was found.
---@field room integer How many more bytes may be kept.

---@param sources coir.MapSources
---@return boolean
function document.areUnchanged(sources)
  for _, found in ipairs(sources.paths) do
    if files:locate(found.name, found.from) ~= found.path then return false end
  end
  for path, text in pairs(sources.texts) do
    if native.load(path) ~= text then return false end
  end
  return true
end

---@param path string
---@param sources? coir.MapSources
---@return string
local function load(path, sources)
  local text, problem = native.load(path)
  if not text then error(problem, 0) end
  if sources then
    sources.room = sources.room - #text
    sources.texts[path] = sources.room >= 0 and text or nil
  end
  return text
end

---@param kind "map"|"tileset"|"template"
---@param path string
---@param sources? coir.MapSources to which this file is added, and any that it names
---@param text? string read in place of the file
---@return coir.MapRecord
function document.open(kind, path, sources, text)
  local root, problem = native.parse(text or load(path, sources))
  if not root then error(path .. ": " .. problem, 0) end
  local record = Record.new(root, path)
  local actual = record:text("@tag") or record:text("type") or kind
  if actual ~= kind then record:fail("it holds a %s, and not a %s", actual:sub(1, 40), kind) end
  reshape(root)
  return record
end

---The full path of the file that a field names.
---@param record coir.MapRecord
---@param key string
---@param sources? coir.MapSources
---@return string
function document.find(record, key, sources)
  local name = record:text(key) --[[@as string]]
  local path, problem = files:locate(name, record.path)
  if path and sources then table.insert(sources.paths, { name = name, from = record.path, path = path }) end
  return path or record:fail("%s", problem)
end

return document
