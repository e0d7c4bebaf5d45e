-- The choices that open around a plot: three towers to build, or an upgrade and a sale.
local level = require "level"
local rules = require "rules"
local ui = require "ui"

local REACH, RADIUS = 40, 66

---@class siege.BuildMenu : cc.Node
---@field new fun(battle: siege.BattleScene): siege.BuildMenu
local BuildMenu = class("BuildMenu", cc.Node)

---@param battle siege.BattleScene
function BuildMenu:ctor(battle)
  self.battle, self.costs = battle, {}
  ui.onTouch(self, function(point)
    local wasOpenAt = self.plot
    self:close()
    for _, plot in ipairs(level.plots) do
      if plot ~= wasOpenAt and cc.pGetDistance(point, cc.p(plot.x, plot.y + 10)) < REACH then return self:open(plot) end
    end
  end)
end

function BuildMenu:close()
  self.plot, self.menu, self.costs = nil, nil, {}
  self:removeAllChildren()
end

---@param plot cc.Point
function BuildMenu:open(plot)
  local battle, tower = self.battle, self.battle.towers[plot]
  self.plot, self.menu = plot, cc.Menu:create():setContentSize(0, 0):setPosition(plot):setScale(0.5)
  local ring = ui.sprite("ring", plot.x, plot.y)
  ring:setScale(2 * (tower and tower:range() or RADIUS) / ring:getContentSize().width)
  self:addChild(ring):addChild(self.menu)
  self.menu:runAction(cc.EaseBackOut:create(cc.ScaleTo:create(0.15, 1)))
  if tower then
    local cost = tower:nextCost()
    if cost then self:offer("upgrade", 90, cost, function() battle:upgrade(tower) end) end
    self:offer("coin", 270, -tower:refund(), function() battle:sell(tower) end)
  else
    for i, kind in ipairs { rules.towers.bow, rules.towers.cannon, rules.towers.frost } do
      self:offer(kind.name, 330 - 120 * i, kind.costs[1], function() battle:build(plot, kind) end)
    end
  end
  self:refresh()
end

---@param icon string
---@param degrees number where on the ring
---@param cost integer below 0 for a sale
---@param act fun()
function BuildMenu:offer(icon, degrees, cost, act)
  local face = ui.sprite("disc"):setCascadeColorEnabled(true):addChild(ui.sprite(icon, 32, 34):setAnchorPoint(0.5, 0.5))
  face:addChild(ui.label(cost < 0 and "Sell +" .. -cost or cost, 16, 32, 4):setColor(ui.GOLD))
  local item = cc.MenuItemLabel:create(face):setName(icon):setPosition(cc.pMul(cc.pForAngle(math.rad(degrees)), RADIUS))
  self.menu:addChild(item:registerScriptTapHandler(function()
    self:close()
    act()
  end))
  self.costs[item] = cost
end

---Greys out what the player cannot afford.
function BuildMenu:refresh()
  for item, cost in pairs(self.costs) do item:setEnabled(cost <= self.battle.gold) end
end

return BuildMenu
