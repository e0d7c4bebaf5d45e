-- A slime. One action takes it all the way along the road.
local effects = require "effects"
local level = require "level"
local ui = require "ui"

local BAR_WIDTH, CHILL_SECONDS, CHILL_SPEED = 28, 1.6, 0.55

---@class siege.Enemy : cc.Node
---@field kind siege.EnemyKind
---@field health number
---@field new fun(kind: siege.EnemyKind, battle: siege.BattleScene): siege.Enemy
local Enemy = class("Enemy", cc.Node)

---@param kind siege.EnemyKind
---@param battle siege.BattleScene
function Enemy:ctor(kind, battle)
  self.kind, self.battle, self.health = kind, battle, kind.health
  self.body = effects.wobble(ui.sprite(kind.name, 0, -8), 14 / kind.speed)
  self.bar = cc.LayerColor:create(cc.c4b(130, 235, 90, 255), BAR_WIDTH, 3):setPosition(1, 1)
  self.gauge = cc.LayerColor:create(cc.c4b(46, 43, 61, 255), BAR_WIDTH + 2, 5):addChild(self.bar):setVisible(false)
  local size = self.body:getContentSize()
  self:addChild(ui.sprite("shadow", 0, -8):setScale(size.width / 36)):addChild(self.body)
  self:addChild(self.gauge:setPosition(-BAR_WIDTH / 2 - 1, size.height - 26))
  self:walk()
end

function Enemy:walk()
  local road, steps, distance = level.road, {}, 0
  for i = 2, #road do
    local passed, length = distance, cc.pGetDistance(road[i - 1], road[i])
    steps[#steps + 1] = cc.CallFunc:create(function() self.corner, self.passed = road[i - 1], passed end)
    steps[#steps + 1] = cc.MoveTo:create(length / self.kind.speed, road[i])
    distance = distance + length
  end
  steps[#steps + 1] = cc.CallFunc:create(function() self.battle:enemyArrived(self) end)
  self.corner, self.passed = road[1], 0
  self.pace = self:setPosition(road[1]):runAction(cc.Speed:create(cc.Sequence:create(steps), 1))
end

---@return cc.Point
function Enemy:place() return cc.p(self:getPosition()) end

---How far along the road it is.
---@return number
function Enemy:progress() return self.passed + cc.pGetDistance(self.corner, self:place()) end

---A shot may land after its target has gone, which is safe: the script's handle keeps a removed node whole.
---@param damage number
function Enemy:hit(damage)
  if not self:isRunning() then return end
  self.health = self.health - damage
  if self.health <= 0 then return self.battle:enemyDied(self) end
  self.gauge:setVisible(true)
  self.bar:changeWidth(BAR_WIDTH * self.health / self.kind.health)
end

---A second chill replaces the timer of the first, as they share a key.
function Enemy:chill()
  self.pace:setSpeed(CHILL_SPEED)
  self.body:setColor(cc.c3b(150, 220, 255))
  self:scheduleOnce(function()
    self.pace:setSpeed(1)
    self.body:setColor(cc.c3b(255, 255, 255))
  end, CHILL_SECONDS, "thaw")
end

return Enemy
