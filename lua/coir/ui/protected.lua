-- cocos2d-x's "protected" children are internal ones. A script reaches only those that it has added.
local cc = require "coir"
local expect = require "coir.core.expect"

---@class ccui.Widget
---@field package __protected? cc.Node[]
local Widget = {}

local NONE, getTag = {}, cc.Node.getTag

---Adds a node that is drawn and keeps time as a child does, but is not among the children.
---@param child cc.Node
---@param z? integer
---@param tag? integer
---@return self
function Widget:addProtectedChild(child, z, tag)
  if tag and math.type(tag) ~= "integer" then tag = expect.integer(tag, "the tag") end
  self:addInternalChild(child, z)
  if tag then child:setTag(tag) end
  local children = self.__protected
  if children then children[#children + 1] = child else self.__protected = { child } end
  return self
end

---The first such node with that tag.
---@param tag integer
---@return cc.Node?
function Widget:getProtectedChildByTag(tag)
  local children = self.__protected or NONE
  for place = 1, #children do
    if getTag(children[place]) == tag then return children[place] end
  end
end

---Sets the z-order of one.
---@param child cc.Node
---@param z integer
---@return self
function Widget:reorderProtectedChild(child, z)
  expect.node(child, "the child"):setLocalZOrder(z)
  return self
end

---Removes one, or a node that draws the widget.
---@param child cc.Node?
---@param cleanup? boolean true unless given
---@return self
function Widget:removeProtectedChild(child, cleanup)
  local children = self.__protected or NONE
  for place = #children, 1, -1 do
    if children[place] == child then table.remove(children, place) end
  end
  return child and self:removeInternalChild(child, cleanup) or self
end

---Removes the first with that tag.
---@param tag integer
---@param cleanup? boolean
---@return self
function Widget:removeProtectedChildByTag(tag, cleanup)
  return Widget.removeProtectedChild(self, Widget.getProtectedChildByTag(self, tag), cleanup)
end

---Removes all that `addProtectedChild` has added.
---@param cleanup? boolean
---@return self
function Widget:removeAllProtectedChildrenWithCleanup(cleanup)
  local children = self.__protected or {}
  self.__protected = nil
  for _, child in ipairs(children) do self:removeInternalChild(child, cleanup) end
  return self
end

---The same, with a clean-up.
---@return self
function Widget:removeAllProtectedChildren() return self:removeAllProtectedChildrenWithCleanup(true) end

---Does nothing: they are always in order.
---@return self
function Widget:sortAllProtectedChildren() return self end

---A node that, like a widget, can have children which are not among its children.
---@class cc.ProtectedNode : cc.Node
---@field create fun(self: self): cc.ProtectedNode An empty one.
---@field addProtectedChild function As for a ccui.Widget.
---@field getProtectedChildByTag function As for a ccui.Widget.
---@field reorderProtectedChild function As for a ccui.Widget.
---@field removeProtectedChild function As for a ccui.Widget.
---@field removeProtectedChildByTag function As for a ccui.Widget.
---@field removeAllProtectedChildren function As for a ccui.Widget.
---@field removeAllProtectedChildrenWithCleanup function As for a ccui.Widget.
---@field sortAllProtectedChildren function As for a ccui.Widget.
local ProtectedNode = cc.defineType("cc.ProtectedNode", cc.Node)
for name, method in pairs(Widget) do ProtectedNode[name] = method end

return { Widget = Widget, ProtectedNode = ProtectedNode }
