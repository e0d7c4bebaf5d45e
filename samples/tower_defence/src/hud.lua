-- The bar along the top: lives, gold, the wave, and buttons that hurry the game on.
local rules = require "rules"
local ui = require "ui"

local Y, FAST = 606, 3

---@class siege.Hud : cc.Node
---@field new fun(battle: siege.BattleScene): siege.Hud
local Hud = class("Hud", cc.Node)

---@param battle siege.BattleScene
function Hud:ctor(battle)
  self.battle = battle
  self:addChild(ui.panel("panel", 340, 48):setPosition(182, Y))
  self.lives = self:addCounter("heart", 42)
  self.gold = self:addCounter("coin", 132)
  self.wave = self:addCounter("flag", 250)
  self.notice = ui.label("", 20, 510, Y)
  self.hurry = ui.button("Send now", 130, 48, function() self.countdown:finish() end)
  self.hurry:setPosition(764, Y)
  local pace = cc.MenuItemToggle:create(ui.button("Faster", 106, 48), ui.button("Slower", 106, 48))
  pace:setName("Pace"):setPosition(895, Y):registerScriptTapHandler(function()
    self:getScheduler():setTimeScale(pace:getSelectedIndex() == 1 and FAST or 1)
  end)
  self:addChild(self.notice):addChild(cc.Menu:create(self.hurry, pace):setPosition(0, 0))
  self:registerScriptHandler(function(event)
    if event == "exitTransitionStart" then self:getScheduler():setTimeScale(1) end
  end)
  self:refresh()
end

---@param icon string
---@param x number
---@return cc.Label
function Hud:addCounter(icon, x)
  local label = ui.label("", 22, x + 18, Y)
  self:addChild(ui.sprite(icon, x, Y)):addChild(label:setAnchorPoint(0, 0.5))
  return label
end

function Hud:refresh()
  self.lives:setString(self.battle.lives)
  self.gold:setString(self.battle.gold)
  self.wave:setString(("%d/%d"):format(self.battle.wave, #rules.waves))
end

---In a task: waits for some seconds, or until the player cuts them short.
---@param seconds number
function Hud:countDown(seconds)
  self.countdown = cc.ActionFloat:create(seconds, seconds, 0, function(left)
    self.notice:setString(left > 0 and ("Next wave in %d"):format(math.ceil(left)) or "")
  end)
  self.hurry:setVisible(true)
  cc.await(self:runAction(self.countdown))
  self.hurry:setVisible(false)
end

return Hud
