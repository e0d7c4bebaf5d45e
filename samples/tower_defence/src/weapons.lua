-- What each kind of tower does to its target.
local effects = require "effects"
local ui = require "ui"

local BLAST_RADIUS = 48

---@type table<string, fun(tower: siege.Tower, target: siege.Enemy)>
local weapons = {}

-- Turns the tower's head to the target, and sends a shot that calls `onLanding` at the end of its flight.
---@param tower siege.Tower
---@param frame string
---@param aim cc.Point
---@param flight cc.ActionInterval
---@param onLanding fun()
local function shoot(tower, frame, aim, flight, onLanding)
  local from = tower.head:convertToWorldSpaceAR(cc.p(0, 0))
  local angle = -math.deg(cc.pToAngleSelf(cc.pSub(aim, from)))
  tower.head:setRotation(angle):setScaleX(0.75):runAction(cc.EaseBackOut:create(cc.ScaleTo:create(0.3, 1)))
  local shot = ui.sprite(frame, from.x, from.y):setRotation(angle)
  shot:runAction(cc.Sequence:create(flight, cc.CallFunc:create(onLanding), cc.RemoveSelf:create()))
  tower.battle.air:addChild(shot)
end

function weapons.bow(tower, target)
  local aim, damage = target:place(), tower:damage()
  shoot(tower, "arrow", aim, cc.MoveTo:create(0.16, aim), function() target:hit(damage) end)
end

function weapons.cannon(tower, target)
  local aim, damage, battle = target:place(), tower:damage(), tower.battle
  shoot(tower, "ball", aim, cc.JumpTo:create(0.35, aim, 36, 1), function()
    effects.burst(battle.air, ui.sprite("blast", aim.x, aim.y), BLAST_RADIUS)
    for _, enemy in ipairs(battle:enemiesNear(aim, BLAST_RADIUS)) do enemy:hit(damage) end
  end)
end

function weapons.frost(tower)
  local at, battle = tower.plot, tower.battle
  effects.burst(battle.ground, ui.sprite("ring", at.x, at.y):setColor(cc.c3b(150, 225, 255)), tower:range())
  for _, enemy in ipairs(battle:enemiesNear(at, tower:range())) do
    enemy:chill()
    enemy:hit(tower:damage())
  end
end

return weapons
