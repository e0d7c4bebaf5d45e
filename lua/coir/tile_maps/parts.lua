-- What the classes share. An object keeps the values that its getters give, and its state, through `native.keep`.
local expect = require "coir.core.expect"
local native = require "coir.tile_maps_native"

local parts = {}

local keep, stateIn = native.keep, native.state

---A deep copy of a table, or else the value itself.
---@type fun(value: any): any
parts.copy = native.copy

---@param value any
---@param what string
---@return table
function parts.checkTable(value, what)
  if type(value) ~= "table" then expect.fail(("%s must be a table, not %s"):format(what, type(value))) end
  return value
end

---A function that gives the state of an object of that class, and refuses any other value.
---@param class string
---@return fun(self: any): any
function parts.stateOf(class)
  return function(self)
    local state = stateIn(self)
    if state and state.class == class then return state end
    return expect.fail(("self must be a %s, not %s"):format(class, type(self)))
  end
end

---The setter of a value that is only kept.
---@param stateOf fun(self: any): any
---@param name string
---@param check fun(value: any, what: string): any
---@return fun(self: any, value: any): any
function parts.setter(stateOf, name, check)
  return function(self, value) return stateOf(self) and keep(self, { [name] = check(value, "the value") }) end
end

---@param stateOf fun(self: any): any
---@return fun(self: any, properties: table): any
function parts.propertiesSetter(stateOf)
  return function(self, properties)
    local copy = stateOf(self) and parts.copy(parts.checkTable(properties, "the properties"))
    return keep(self, { properties = copy, typedProperties = copy })
  end
end

return parts
