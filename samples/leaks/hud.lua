local Hud = class("Hud")

function Hud:ctor()
  self.targets = {}
  local scheduler = cc.Director:getInstance():getScheduler()
  scheduler:scheduleScriptFunc(function() self:refresh() end, 0.5, false) -- LEAK: never unscheduled
end

function Hud:track(enemy) table.insert(self.targets, enemy) end
function Hud:refresh() self.caption = #self.targets .. " enemies" end

return Hud
