-- The globals that cocos2d-x's engine and its own scripts give a project.
local cc = require "coir"
local native = require "coir.native"

local globals = { release_print = require("coir.compat.lua51")._G.print, iskindof = cc.tolua.iskindof, ccb = {} }

-- Projects pass this to xpcall. Reporting the error, and not only printing it, makes the run's status say so.
---@param message any
---@return any
function globals.__G__TRACKBACK__(message)
  native._guard(error, message, 0)
  return message
end

---As Coir's own, but a base that is neither a class nor a function counts as none.
---@param name any
---@param base any
---@param ... table|function
---@return coir.Class
function globals.class(name, base, ...)
  return cc.class(tostring(name), (type(base) == "table" or type(base) == "function") and base or nil, ...)
end

---@param original table
---@param copies table<table, table>
---@return table
local function copyOf(original, copies)
  local copy = {}
  copies[original] = copy
  for key, member in pairs(original) do
    local copiedKey = type(key) == "table" and (copies[key] or copyOf(key, copies)) or key
    copy[copiedKey] = type(member) == "table" and (copies[member] or copyOf(member, copies)) or member
  end
  local metatable = getmetatable(original)
  return metatable and setmetatable(copy, metatable) or copy
end

---A deep copy, with the same metatables.
---@param original any
---@return any
function globals.clone(original) return type(original) == "table" and copyOf(original, {}) or original end

---@param node cc.Node
---@param callback function
---@param delay number
---@return cc.Action
function globals.performWithDelay(node, callback, delay)
  return node:runAction(cc.Sequence:create(cc.DelayTime:create(delay), cc.CallFunc:create(callback)))
end

---@param node cc.Node
---@param callback function
---@param interval number
---@return cc.Action
function globals.schedule(node, callback, interval)
  local lap = cc.Sequence:create(cc.DelayTime:create(interval), cc.CallFunc:create(callback))
  return node:runAction(cc.RepeatForever:create(lap))
end

-- The calls of cc.SimpleAudioEngine as plain functions.
globals.AudioEngine = setmetatable({}, {
  __index = function(_, name)
    local engine = cc.SimpleAudioEngine:getInstance()
    local method = engine[name]
    return method and function(...) return method(engine, ...) end
  end,
})

globals.ScriptHandlerMgr = setmetatable({}, {
  __index = function(_, name) return require("coir.compat.script_handlers")[name] end,
})

return globals
