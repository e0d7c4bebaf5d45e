-- Objects and their templates. Every measure stays as Tiled has it: in pixels, with y downwards.
local readProperties = require "coir.tile_maps.read.properties"

---@class coir.MapObject
---@field id? integer
---@field name? string
---@field type? string
---@field cell? integer The gid and flags of a tile object.
---@field x number
---@field y number
---@field width number
---@field height number
---@field rotation number
---@field visible boolean
---@field shape string
---@field points? cc.Point[]
---@field text? table
---@field properties? coir.MapProperties
---@field where? string Of a tile object, how a message about it begins.

local objects = {}

local PLAIN = { x = 0, y = 0, width = 0, height = 0, rotation = 0, visible = true, shape = "rectangle" }
local FLAGS = 0xF0000000

---@param record coir.MapRecord
---@return table
local function readText(record)
  return {
    text = record:text("text") or "",
    fontFamily = record:text("fontfamily") or "sans-serif",
    pixelSize = record:number("pixelsize", 16),
    color = record:color("color") or { r = 0, g = 0, b = 0, a = 255 },
    wrap = record:flag("wrap", false),
    bold = record:flag("bold", false),
    italic = record:flag("italic", false),
    horizontalAlignment = record:text("halign") or "left",
    verticalAlignment = record:text("valign") or "top",
  }
end

---@param record coir.MapRecord
---@param object coir.MapObject
local function readShape(record, object)
  local fields = record.fields
  if fields.gid then
    object.shape, object.cell, object.where = "tile", record:integer("gid", nil, 0, 0xFFFFFFFF), record:where()
  elseif fields.polygon or fields.polyline then
    object.shape, object.points = fields.polygon and "polygon" or "polyline", {}
    for i, point in ipairs(record:list(object.shape)) do
      object.points[i] = { x = point:number("x"), y = point:number("y") }
    end
  elseif fields.text then
    object.shape, object.text = "text", readText(assert(record:child("text")))
  elseif fields.ellipse or fields.point then
    object.shape = fields.ellipse and "ellipse" or "point"
  end
end

---@param record coir.MapRecord
---@param template? coir.MapObject
---@return coir.MapObject
function objects.read(record, template)
  local base, fields = template or PLAIN, record.fields
  local name, class = record:text("name"), record:text("type") or record:text("class")
  local isXml = fields["@tag"] -- JSON spells out an empty name where XML has none
  local object = {
    id = fields.id and record:integer("id", 0, 0, 0x7FFFFFFF),
    name = (name ~= "" or isXml) and name or base.name,
    type = (class ~= "" or isXml) and class or base.type,
    x = record:number("x", base.x), y = record:number("y", base.y),
    width = record:number("width", base.width), height = record:number("height", base.height),
    rotation = record:number("rotation", base.rotation),
    visible = record:flag("visible", base.visible),
    properties = fields.properties and readProperties(record, base.properties) or base.properties,
    shape = base.shape, cell = base.cell, points = base.points, text = base.text, where = base.where,
  }
  readShape(record, object)
  return object
end

---@param root coir.MapRecord
---@param firstGidOf fun(reference: coir.MapRecord): integer where the map has the tileset that a template names
---@return coir.MapObject
function objects.readTemplate(root, firstGidOf)
  local object = objects.read(root:child("object") or root:fail("the template has no object"))
  if not object.cell then return object end
  local tileset = root:child("tileset") or root:fail("the template has a tile and no tileset")
  local id = (object.cell & ~FLAGS) - tileset:integer("firstgid", 1, 0)
  if id < 0 then root:fail("the template's tile is not in its tileset") end
  object.cell = object.cell & FLAGS | firstGidOf(tileset) + id
  return object
end

return objects
