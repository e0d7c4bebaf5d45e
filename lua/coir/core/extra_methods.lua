-- Methods of cocos2d-x that few games call, and that any game may. Their state is in script fields.
local cc = require "coir"
local expect = require "coir.core.expect"

---@class cc.Node
---@field package __userObject any
---@field package __modifiesRGB? boolean
local Node = {}
---@class cc.Director
---@field __skipsTime? boolean
local Director = {}

local isKindOf = cc.tolua.iskindof

---Keeps a value with the node, as a script field does.
---@param value any
---@return self
function Node:setUserObject(value)
  if not isKindOf(self, "cc.Node") then expect.node(self, "self") end
  self.__userObject = value
  return self
end

---What `setUserObject` was given.
---@return any
function Node:getUserObject()
  if not isKindOf(self, "cc.Node") then expect.node(self, "self") end
  return self.__userObject
end

---Stored only: it changes how a sprite is drawn, and no other node.
---@param modifies boolean
---@return self
function Node:setOpacityModifyRGB(modifies)
  if not isKindOf(self, "cc.Node") then expect.node(self, "self") end
  self.__modifiesRGB = modifies == true or expect.boolean(modifies, "the setting")
  return self
end

---What `setOpacityModifyRGB` stored.
---@return boolean
function Node:isOpacityModifyRGB()
  if not isKindOf(self, "cc.Node") then expect.node(self, "self") end
  return self.__modifiesRGB == true
end

---The older name of `setLocalZOrder`.
Node.setZOrder = cc.Node.setLocalZOrder
---The older name of `getLocalZOrder`.
Node.getZOrder = cc.Node.getLocalZOrder

---Its class and tag, as text.
---@return string
function Node:getDescription()
  local class = cc.tolua.type(self)
  return "<" .. class:sub((class:find(".", 1, true) or 0) + 1) .. " | Tag = " .. self:getTag() .. ">"
end

---Has the next frame of `coir run` take no time, so that a long load is not played as a jump.
---@param isZero boolean
---@return self
function Director:setNextDeltaTimeZero(isZero)
  self.__skipsTime = expect.boolean(isZero, "the setting")
  return self
end

---Whether it will.
---@return boolean
function Director:isNextDeltaTimeZero() return self.__skipsTime == true end

---The length of the last frame.
---@return number
function Director:getSecondsPerFrame() return self:getDeltaTime() end

---Frames a second, going by the last frame.
---@return number
function Director:getFrameRate()
  local seconds = self:getDeltaTime()
  return 1 / (seconds > 0 and seconds or self:getAnimationInterval())
end

---The same as `pause`.
Director.stopAnimation = cc.Director.pause
---The same as `resume`.
Director.startAnimation = cc.Director.resume

return { Node = Node, Director = Director }
