-- A tower. Its task and its actions are its own, so they end when it is sold or the scene goes.
local effects = require "effects"
local ui = require "ui"
local weapons = require "weapons"

local LOOK_SECONDS = 0.1

---@class siege.Tower : cc.Node
---@field kind siege.TowerKind
---@field rank integer
---@field spent integer
---@field plot cc.Point
---@field head cc.Sprite
---@field battle siege.BattleScene
---@field new fun(kind: siege.TowerKind, plot: cc.Point, battle: siege.BattleScene): siege.Tower
local Tower = class("Tower", cc.Node)

---@param kind siege.TowerKind
---@param plot cc.Point
---@param battle siege.BattleScene
function Tower:ctor(kind, plot, battle)
  self.kind, self.plot, self.battle, self.rank, self.spent = kind, plot, battle, 0, 0
  self.base, self.head = ui.sprite("tower1"), ui.sprite(kind.name)
  if kind.name == "frost" then effects.wobble(self.head, 0.7) end
  self:setPosition(plot):addChild(self.base):addChild(self.head)
  self:promote()
  self:runTask(function() self:guard() end)
end

function Tower:promote()
  self.spent = self.spent + self:nextCost()
  self.rank = self.rank + 1
  self.base:setSpriteFrame("tower" .. self.rank)
  self.head:setPositionY(16 + 7 * self.rank)
  self:setScale(0.6):runAction(cc.EaseBackOut:create(cc.ScaleTo:create(0.3, 1)))
end

---@return integer? cost nil at the top rank
function Tower:nextCost() return self.kind.costs[self.rank + 1] end

---@return integer
function Tower:refund() return self.spent * 2 // 3 end

---@return integer
function Tower:damage() return self.kind.damage[self.rank] end

---@return integer
function Tower:range() return self.kind.range[self.rank] end

---The enemy in range that is furthest along the road.
---@return siege.Enemy?
function Tower:findTarget()
  local first
  for _, enemy in ipairs(self.battle:enemiesNear(self.plot, self:range())) do
    if not first or enemy:progress() > first:progress() then first = enemy end
  end
  return first
end

function Tower:guard()
  while true do
    local target = self:findTarget()
    if target then weapons[self.kind.name](self, target) end
    cc.wait(target and self.kind.reload or LOOK_SECONDS)
  end
end

return Tower
