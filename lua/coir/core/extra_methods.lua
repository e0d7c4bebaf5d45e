-- Methods of cocos2d-x that few games call, and that any game may. Their state is in the script field `__extras`.
local cc = require "coir"
local expect = require "coir.core.expect"

---@class cc.Node
local Node = {}
---@class cc.Director
---@field __skipsTime? boolean
local Director = {}

---@param node any
---@return table
local function extras(node)
  expect.node(node, "self").__extras = node.__extras or {}
  return node.__extras
end

---@param node cc.Node
---@param key string
---@param value any
---@return cc.Node
local function keep(node, key, value)
  extras(node)[key] = value
  return node
end

---Keeps a value with the node, as a script field does.
---@param value any
---@return self
function Node:setUserObject(value) return keep(self, "object", value) end

---What `setUserObject` was given.
---@return any
function Node:getUserObject() return extras(self).object end

---Stored only: it changes how a sprite is drawn, and no other node.
---@param modifies boolean
---@return self
function Node:setOpacityModifyRGB(modifies) return keep(self, "modifies", expect.boolean(modifies, "the setting")) end

---What `setOpacityModifyRGB` stored.
---@return boolean
function Node:isOpacityModifyRGB() return extras(self).modifies or false end

---The older name of `setLocalZOrder`.
Node.setZOrder = cc.Node.setLocalZOrder
---The older name of `getLocalZOrder`.
Node.getZOrder = cc.Node.getLocalZOrder

---Its class and tag, as text.
---@return string
function Node:getDescription() return ("<%s | Tag = %d>"):format(cc.tolua.type(self):match("[^.]*$"), self:getTag()) end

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
