-- The player's ship.
local Controls = require "controls"
local art = require "art"

local SPEED, RELOAD_SECONDS, SHIELD_SECONDS, SPREAD_SECONDS = 520, 0.18, 2, 8
local LOWEST, HIGHEST = cc.p(30, 40), cc.p(art.STAGE.width - 30, art.STAGE.height - 120)

---@class starfall.Ship : cc.Sprite
---@field new fun(lasers: cc.Node): starfall.Ship
local Ship = class("Ship", function() return art.animated("ship") end)

---@param lasers cc.Node The layer for its shots.
function Ship:ctor(lasers)
  self.lasers, self.controls = lasers, Controls.new(self, function() self:openFire() end)
  self:setPosition(art.STAGE.width / 2, 80)
  self:scheduleUpdateWithPriorityLua(function(dt) self:steer(dt) end, 0)
end

---@param dt number
function Ship:steer(dt)
  local place = cc.p(self:getPosition())
  self:setPosition(cc.pGetClampPoint(cc.pAdd(place, self.controls:step(place, SPEED * dt)), LOWEST, HIGHEST))
end

---Fires at once, and again for as long as the trigger is held.
function Ship:openFire()
  if self.firing and self.firing:isRunning() then return end
  self.firing = self:runTask(function()
    repeat
      for _, degrees in ipairs(self.hasSpread and { -9, 0, 9 } or { 0 }) do self:shoot(degrees) end
      cc.wait(RELOAD_SECONDS)
    until not self.controls.held.fire
  end)
end

---@param degrees number clockwise from straight up
function Ship:shoot(degrees)
  local x, y = self:getPosition()
  local laser = art.sprite("laser"):setPosition(x, y + 30):setRotation(degrees)
  local rise = art.STAGE.height - y
  local flight = cc.MoveBy:create(rise / 900, cc.p(rise * math.tan(math.rad(degrees)), rise))
  laser:runAction(cc.Sequence:create(flight, cc.RemoveSelf:create()))
  self.lasers:addChild(laser)
end

function Ship:grantSpread()
  self.hasSpread = true
  self:scheduleOnce(function() self.hasSpread = false end, SPREAD_SECONDS, "spread")
end

function Ship:shield() self.blink = self:runAction(cc.Blink:create(SHIELD_SECONDS, 12)) end

---@return boolean
function Ship:isShielded() return self.blink ~= nil and not self.blink:isDone() end

return Ship
