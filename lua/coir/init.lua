-- `require "coir"`: the cc table. Sets no global, and loads a module only when a script first needs it.
---@class cc
local cc = require("coir.native")
local modules = require("coir.modules")

cc._ownThisFolder()

-- Each has its declaration in NAME/module.lua, and comes after those that it uses.
local MODULES = {
  "core",
  "collections",
  "files",
  "leaks",
  "timed",
  "follow",
  "controllers",
  "assets",
  "draw",
  "effects",
  "physics",
  "text",
  "window",
  "inspect",
  "media",
  "saves",
  "shaders",
  "particles",
  "sound",
  "ui",
  "tile_maps",
  "studio",
  "skeletons",
  "spine",
  "components",
  "replay",
  "reload",
}

cc.Node.new = function(class, ...) return (class or cc.Node --[[@as any]]):create(...) end
cc.class = require("coir.core.class")

---A function that calls `method` on `object`, for use as a callback.
---@param object any
---@param method function
---@return function
function cc.handler(object, method)
  if type(method) ~= "function" then error("handler: expected a method, got " .. type(method), 2) end
  return function(...) return method(object, ...) end
end

---Adds a module, whose files then load on first use as Coir's own do. "Writing a module" describes the declaration.
---@param module coir.Module
function cc.declareModule(module) require("coir.declaration").add(module) end

-- An earlier attempt that ran out of memory may have added some.
for i = #modules.declared + 1, #MODULES do modules.add(require("coir." .. MODULES[i] .. ".module")) end

return cc
