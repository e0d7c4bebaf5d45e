-- Decoration. Each piece removes itself when its action ends, so nobody keeps track of it.
local ui = require "ui"

local effects = {}

---@param layer cc.Node
---@param node cc.Node
---@param seconds number
---@param action cc.ActionInterval
local function fadeDuring(layer, node, seconds, action)
  local fade = cc.EaseIn:create(cc.FadeOut:create(seconds), 3)
  node:runAction(cc.Sequence:create(cc.Spawn:create(cc.EaseSineOut:create(action), fade), cc.RemoveSelf:create()))
  layer:addChild(node)
end

---Grows a sprite to a radius.
---@param layer cc.Node
---@param sprite cc.Node
---@param radius number
function effects.burst(layer, sprite, radius)
  local scale = 2 * radius / sprite:getContentSize().width
  fadeDuring(layer, sprite:setScale(scale / 4), 0.35, cc.ScaleTo:create(0.35, scale))
end

---@param layer cc.Node
---@param at cc.Point
---@param color cc.Color
function effects.splash(layer, at, color)
  for i = 1, 7 do
    local drop = ui.sprite("spark", at.x, at.y):setColor(color):setScale(0.5 + math.random() / 2)
    fadeDuring(layer, drop, 0.45, cc.JumpBy:create(0.45, cc.pMul(cc.pForAngle(i), math.random(18, 34)), 14, 1))
  end
end

---@param layer cc.Node
---@param at cc.Point
---@param text string
function effects.float(layer, at, text)
  fadeDuring(layer, ui.label(text, 16, at.x, at.y + 20):setColor(ui.GOLD), 0.8, cc.MoveBy:create(0.8, cc.p(0, 30)))
end

---@param layer cc.Node
---@param text string
function effects.banner(layer, text)
  fadeDuring(layer, ui.label(text, 56, 480, 330):setScale(0.7), 1.8, cc.ScaleTo:create(1.8, 1))
end

---Squashes and stretches a node for ever.
---@param node cc.Node
---@param seconds number for each half
---@return cc.Node
function effects.wobble(node, seconds)
  local scale = node:getScale()
  local function to(x, y) return cc.EaseSineInOut:create(cc.ScaleTo:create(seconds, x * scale, y * scale)) end
  node:runAction(cc.RepeatForever:create(cc.Sequence:create(to(1.1, 0.88), to(0.92, 1.1))))
  return node
end

return effects
