-- The methods of ccui.LayoutComponent that are made of its others.
local cc = require "coir"
local expect = require "coir.core.expect"

---@class ccui.LayoutComponent
local Component = {}

---Sizes the node, and takes its shares and margins from that.
---@param size cc.Size
---@return self
function Component:setSize(size)
  size = expect.size(size, "the size")
  return self:setSizeWidth(size.width):setSizeHeight(size.height)
end

---The node's size.
---@return cc.Size
function Component:getSize() return self:getOwner():getContentSize() end

---The node's position.
---@return cc.Point
function Component:getPosition() return cc.p(self:getOwner():getPosition()) end

---Sets the node's anchor point, and keeps it where it shows.
---@param anchor cc.Point
---@return self
function Component:setAnchorPosition(anchor)
  local owner = self:getOwner()
  local old = owner:getBoundingBox()
  local shift = cc.pSub(old --[[@as any]], owner:setAnchorPoint(anchor):getBoundingBox() --[[@as any]])
  return self:setPosition(cc.pAdd(self:getPosition(), shift))
end

---The node's anchor point.
---@return cc.Point
function Component:getAnchorPosition() return self:getOwner():getAnchorPoint() end

---Sets whether both sides are shares of the parent's.
---@param on boolean
---@return self
function Component:setUsingPercentContentSize(on) return self:setPercentWidthEnabled(on):setPercentHeightEnabled(on) end

---Whether both sides are shares of the parent's.
---@return boolean
function Component:getUsingPercentContentSize()
  return self:isPercentWidthEnabled() and self:isPercentHeightEnabled()
end

---Sets both those shares.
---@param shares cc.Point
---@return self
function Component:setPercentContentSize(shares)
  shares = expect.point(shares, "the shares")
  return self:setPercentWidth(shares.x):setPercentHeight(shares.y)
end

---Both those shares.
---@return cc.Point
function Component:getPercentContentSize() return cc.p(self:getPercentWidth(), self:getPercentHeight()) end

return { LayoutComponent = Component }
