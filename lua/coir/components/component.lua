-- A component is an internal child of its owner, so it enters, leaves, keeps time and goes with it.
local cc = require "coir"
local expect = require "coir.core.expect"

---A named piece of behaviour for a node. Give it, or a subclass, its own `onAdd`, `onRemove`, `onEnter`, `onExit` or
---`update`; as they stand they do nothing.
---@class cc.Component: cc.Node
---@field private __disabled? boolean
local Component, newComponent = cc.defineType("cc.Component", cc.Node)

---A component whose functions and fields come from a script.
---@class cc.ComponentLua: cc.Component
---@field private __script table
local ComponentLua, newComponentLua = cc.defineType("cc.ComponentLua", Component)

---@param self cc.Component
local function schedule(self)
  self:scheduleUpdateWithPriorityLua(function(dt)
    local owner = self:getOwner()
    if owner and self:isEnabled() and not owner:isPaused() then self:update(dt) end
  end, 0)
end

---@param self cc.Component
---@return any self
local function listen(self)
  return self:registerScriptHandler(function(event)
    if event == "enter" and self.update ~= Component.update then schedule(self) end
    if event == "enter" then self:onEnter() end
    if event == "exit" then self:onExit() end
  end)
end

---A component with no name.
---@return cc.Component
function Component.create(_) return listen(newComponent()) end

---Called once it has been added to a node.
function Component:onAdd() end

---Called just before it is removed from its node.
function Component:onRemove() end

---Called when its node enters the stage.
function Component:onEnter() end

---Called when its node leaves the stage.
function Component:onExit() end

---Called in each frame with its node's `dt`, if it was given before the node entered the stage.
---@param _ number
function Component:update(_) end

---The node that it was added to.
---@return cc.Node?
function Component:getOwner() return self:getParent() end

---Whether its `update` is called, as it is at first.
---@param enabled boolean
---@return self
function Component:setEnabled(enabled)
  self.__disabled = not expect.boolean(enabled, "enabled")
  return self
end

---What `setEnabled` was given.
---@return boolean
function Component:isEnabled() return not self.__disabled end

---Runs a script, which returns a table, and copies that table's fields to a new component.
---@param file string
---@return cc.ComponentLua
function ComponentLua.create(_, file)
  local path, problem = cc.FileUtils:locate(expect.string(file, "the file"))
  local chunk
  if path then chunk, problem = require("coir.files.searcher").compile(cc.FileUtils:getStringFromFile(path), file) end
  local script = (chunk or expect.fail(problem --[[@as string]]))()
  if type(script) ~= "table" then expect.fail(file .. " must return a table") end
  local self = listen(newComponentLua())
  for key, value in pairs(script) do self[key] = value end
  self.__script = script
  return self
end

---The table that its script returned.
---@return table
function ComponentLua:getScriptObject() return self.__script end

return { Component = Component, ComponentLua = ComponentLua, listen = listen }
