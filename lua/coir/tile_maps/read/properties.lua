-- Custom properties, both as cocos2d-x gives them, which is as text, and with the types that Tiled gave them.
local Record = require "coir.tile_maps.read.record"

---@class coir.MapProperties
---@field text table<string, any>
---@field typed table<string, any>

local HUGE = 1e308

---@type table<string, fun(property: coir.MapRecord): any>
local TYPES = {
  bool = function(property) return property:flag("value", false) end,
  int = function(property) return property:integer("value", 0, -HUGE, HUGE) end,
  object = function(property) return property:integer("value", 0) end,
  float = function(property) return property:number("value", 0, -HUGE, HUGE) + 0.0 end,
  color = function(property) return property:color("value") end,
}

---JSON has the members of a class as plain values.
---@param value any
---@return any text
---@return any typed
local function plain(value)
  if type(value) ~= "table" then return tostring(value), value end
  local text, typed = {}, {}
  for key, member in pairs(value) do
    if key ~= 0 then text[key], typed[key] = plain(member) end
  end
  return text, typed
end

---Before version 1.2, JSON had an object of values and another of their types.
---@param record coir.MapRecord
---@return coir.MapRecord[]
local function listOf(record)
  local values = record.fields.properties
  if type(values) ~= "table" or not values[0] then return record:list("properties") end
  local types, list = record:child("propertytypes"), {}
  for name, value in pairs(values) do
    local fields = { [0] = values[0], name = name, value = value, type = types and types.fields[name] }
    list[#list + 1] = name ~= 0 and Record.new(fields, record.path) or nil
  end
  return list
end

---@param record coir.MapRecord
---@param inherited? coir.MapProperties
---@return coir.MapProperties
local function read(record, inherited)
  local text, typed = {}, {}
  if inherited then
    for name, value in pairs(inherited.text) do text[name], typed[name] = value, inherited.typed[name] end
  end
  for _, property in ipairs(listOf(record)) do
    local name, kind, value = property:text("name") or "", property:text("type"), property.fields.value
    if kind == "class" and type(value) ~= "table" then
      local members = read(property)
      text[name], typed[name] = members.text, members.typed
    else
      text[name], typed[name] = plain(value == nil and "" or value)
      if TYPES[kind] then typed[name] = TYPES[kind](property) end
    end
  end
  return { text = text, typed = typed }
end

return read
