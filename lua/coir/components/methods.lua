-- A node's components, in the script field `__components`. As in cocos2d-x, its physics body, its rules of layout and
-- what a scene file says of it count as components too.
local cc = require "coir"
local expect = require "coir.core.expect"

local isKindOf = cc.tolua.iskindof
local BODY, EXTENSION_DATA = "PhysicsBody", "ComExtensionData"

---@class cc.Node
---@field package __components? cc.Component[]
local Node = {}

---@param node cc.Node
---@param wanted any
---@return cc.Component?, integer?
local function find(node, wanted)
  for index, component in ipairs(node.__components or {}) do
    if component == wanted then return component, index end
  end
end

---The component of that name. "PhysicsBody" gives the node's body. "ComExtensionData", for a node from a scene file,
---gives an object with `getCustomProperty` and `getActionTag`. "__ui_layout" gives its `ccui.LayoutComponent`.
---@type fun(self: self, name: string): any
Node.getComponent = require("coir.components_native").getComponent

---@param name string one of those three
---@return any
function Node:_getBuiltInComponent(name)
  if name == BODY then return self:getPhysicsBody() end
  if name == EXTENSION_DATA then return require "coir.studio.extension_data"(self) end
  return cc.ccui.LayoutComponent._of(self)
end

---@param node cc.Node
---@param other any
---@return boolean
local function addOther(node, other)
  expect.node(node, "self")
  if isKindOf(other, "ccui.LayoutComponent") then return cc.ccui.LayoutComponent._add(other, node) end
  if not isKindOf(other, "cc.PhysicsBody") then expect.node(other, "the component", "cc.Component") end
  if node:getPhysicsBody() then expect.fail("the node has a physics body already") end
  node:setPhysicsBody(other)
  return true
end

---Adds a component, or a physics body, whose name the node does not have yet. Returns true.
---@param component cc.Component|cc.PhysicsBody|ccui.LayoutComponent
---@return boolean
function Node:addComponent(component)
  if not isKindOf(component, "cc.Component") then return addOther(self, component) end
  ---@cast component cc.Component
  local name = component:getName()
  if component:getOwner() then expect.fail("the component has an owner already") end
  if name ~= "" and self:getComponent(name) then expect.fail(("the node has a component '%s' already"):format(name)) end
  local components = expect.node(self, "self").__components
  if components then components[#components + 1] = component else self.__components = { component } end
  self:addInternalChild(component)
  cc._guard(component.onAdd, component)
  return true
end

---Removes a component, or the one of that name. Says whether the node had it.
---@param which cc.Component|cc.PhysicsBody|string
---@return boolean
function Node:removeComponent(which)
  local wanted = type(which) == "string" and self:getComponent(which) or which
  local component, index = find(expect.node(self, "self"), wanted)
  if not component then return wanted ~= nil and wanted == self:getPhysicsBody() and self:setPhysicsBody(nil) ~= nil end
  table.remove(self.__components, index)
  cc._guard(component.onRemove, component)
  self:removeInternalChild(component)
  return true
end

---Removes every component, and the physics body.
---@return self
function Node:removeAllComponents()
  if cc.Node.getPhysicsBody(self) then self:setPhysicsBody(nil) end
  if not self.__components then return self end
  for _, component in ipairs { table.unpack(self.__components) } do self:removeComponent(component) end
  return self
end

return Node
