-- The game: waves, collisions, the score and lives.
local Ship = require "ship"
local aliens = require "aliens"
local art = require "art"
local sky = require "sky"

local LIVES, KILLS_A_GIFT = 3, 15

---@class starfall.PlayScene : cc.Scene
---@field ship starfall.Ship
---@field aliens cc.Node
---@field orbs cc.Node
---@field new fun(onGameOver: fun(score: integer)): starfall.PlayScene
local PlayScene = class("PlayScene", cc.Scene)

---@param onGameOver fun(score: integer)
function PlayScene:ctor(onGameOver)
  self.onGameOver, self.score, self.kills, self.lives = onGameOver, 0, 0, {}
  self.gifts, self.lasers = cc.Node:create(), cc.Node:create()
  self.aliens, self.orbs = cc.Node:create(), cc.Node:create()
  self.ship, self.scoreLabel = Ship.new(self.lasers), art.label("0", 28, 608):setColor(art.GOLD)
  for _, node in ipairs { sky(), self.gifts, self.lasers, self.aliens, self.ship, self.orbs, self.scoreLabel } do
    self:addChild(node)
  end
  for i = 1, LIVES do
    self.lives[i] = art.sprite("ship1"):setScale(0.5):setPosition(36 * i, 606)
    self:addChild(self.lives[i])
  end
  self:scheduleUpdateWithPriorityLua(function() self:collide() end, 1)
  self:runTask(function()
    for wave = 1, math.maxinteger do
      self:announce("WAVE " .. wave)
      aliens.sendWave(self, wave)
    end
  end)
end

---In a task: shows some words, and returns when they have faded.
---@param text string
function PlayScene:announce(text)
  local label = art.label(text, 48, 360):setColor(art.BLUE):setOpacity(0)
  self:addChild(label)
  cc.await(label:runAction(cc.Sequence:create(cc.FadeIn:create(0.4), cc.DelayTime:create(1), cc.FadeOut:create(0.4))))
  label:removeFromParent()
end

-- The first of a layer's children that is within reach of a node.
---@param node cc.Node
---@param layer cc.Node
---@param reach number
---@return any
local function touching(node, layer, reach)
  local x, y = node:getPosition()
  for _, other in ipairs(layer:getChildren()) do
    local otherX, otherY = other:getPosition()
    if (otherX - x) ^ 2 + (otherY - y) ^ 2 < reach ^ 2 then return other end
  end
end

function PlayScene:collide()
  for _, laser in ipairs(self.lasers:getChildren()) do
    local alien = touching(laser, self.aliens, 28)
    if alien then
      laser:removeFromParent()
      self:hitAlien(alien)
    end
  end
  local gift = touching(self.ship, self.gifts, 44)
  if gift then
    gift:removeFromParent()
    self.ship:grantSpread()
  end
  local danger = touching(self.ship, self.aliens, 34) or touching(self.ship, self.orbs, 20)
  if danger and not self.ship:isShielded() then self:hitShip(danger) end
end

---@param alien starfall.Alien
function PlayScene:hitAlien(alien)
  alien.health = alien.health - 1
  alien:setColor(cc.c3b(255, 80, 80)):runAction(cc.TintTo:create(0.15, 255, 255, 255))
  if alien.health > 0 then return end
  self.score, self.kills = self.score + alien.points, self.kills + 1
  self.scoreLabel:setString(self.score)
  if self.kills % KILLS_A_GIFT == 0 then self:dropGift(alien:getPosition()) end
  self:addChild(art.blast(alien))
  alien:removeFromParent()
end

---@param x number
---@param y number
function PlayScene:dropGift(x, y)
  local gift = art.sprite("gift"):setPosition(x, y)
  local fall = cc.Spawn:create(cc.MoveBy:create(4, cc.p(0, -700)), cc.RotateBy:create(4, 720))
  gift:runAction(cc.Sequence:create(fall, cc.RemoveSelf:create()))
  self.gifts:addChild(gift)
end

---@param danger cc.Node
function PlayScene:hitShip(danger)
  danger:removeFromParent()
  table.remove(self.lives):removeFromParent()
  self:addChild(art.blast(self.ship):setScale(1.6))
  if self.lives[1] then return self.ship:shield() end
  self.ship:removeFromParent()
  self:unscheduleUpdate()
  self:scheduleOnce(function() self.onGameOver(self.score) end, 1)
end

return PlayScene
