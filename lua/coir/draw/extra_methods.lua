-- Methods of the nodes that draw which follow from their others.
local cc = require "coir"
local expect = require "coir.core.expect"
local walk = require "coir.core.walk"

---@class cc.Scale9Sprite
local Scale9Sprite = {}
---@class cc.SpriteBatchNode
local SpriteBatchNode = {}
---@class cc.ClippingNode
local ClippingNode = {}
---@class cc.LayerRadialGradient
local LayerRadialGradient = {}
---@class cc.ProgressTimer
local ProgressTimer = {}

---Takes on a sprite's picture: (sprite, capInsets), or (sprite, rect [, rotated [, offset, originalSize]], capInsets)
---for a part of its texture. Returns true.
---@param sprite? cc.Sprite
---@param ... any
---@return boolean
function Scale9Sprite:init(sprite, ...)
  if sprite == nil then return true end
  local count, rect, rotated, offset, original = select("#", ...), ...
  local frame = expect.node(sprite, "the sprite", "cc.Sprite"):getSpriteFrame():clone()
  if count > 1 and (expect.rect(rect, "the rectangle").width ~= 0 or rect.height ~= 0) then
    frame:setRect(rect):setRotated(count > 2 and rotated)
    frame:setOffset(count > 4 and offset or cc.p(0, 0)):setOriginalSize(count > 4 and original or rect)
  end
  self:setSpriteFrame(frame, count > 0 and select(count, ...) or nil)
  return true
end

---@param node cc.Node
---@param list cc.Node[]
local function append(node, list) list[#list + 1] = node end

---All the nodes under it, each parent before its children.
---@return cc.Node[]
function SpriteBatchNode:getDescendants()
  local found = {}
  for _, child in ipairs(cc.Node.getChildren(self)) do walk(child, true, append, found) end
  return found
end

---Removes the child at an index from 0.
---@param index integer
---@param cleanup? boolean
---@return self
function SpriteBatchNode:removeChildAtIndex(index, cleanup)
  local child = cc.Node.getChildren(self)[expect.integer(index, "the index") + 1]
  self:removeChild(child or expect.fail("it has no child at " .. index), cleanup)
  return self
end

---Whether it has children.
---@return boolean
function ClippingNode:hasContent() return cc.Node.getChildrenCount(self) > 0 end

---`getStartColor` without its alpha.
---@return cc.Color
function LayerRadialGradient:getStartColor3B() return expect.color(self:getStartColor(), "the colour") end

---`getEndColor` without its alpha.
---@return cc.Color
function LayerRadialGradient:getEndColor3B() return expect.color(self:getEndColor(), "the colour") end

---The same as `setSprite`.
---@param sprite cc.Sprite
---@return self
function ProgressTimer:initWithSprite(sprite) return self:setSprite(sprite) end

return {
  Scale9Sprite = Scale9Sprite,
  SpriteBatchNode = SpriteBatchNode,
  ClippingNode = ClippingNode,
  LayerRadialGradient = LayerRadialGradient,
  ProgressTimer = ProgressTimer,
}
