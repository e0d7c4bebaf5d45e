-- Victory or defeat, with up to three stars for the lives that are left.
local rules = require "rules"
local ui = require "ui"

---@class siege.ResultScene : cc.Scene
---@field new fun(lives: integer, onPlay: fun(), onTitle: fun()): siege.ResultScene
local ResultScene = class("ResultScene", cc.Scene)

---@param lives integer
---@param onPlay fun()
---@param onTitle fun()
function ResultScene:ctor(lives, onPlay, onTitle)
  local stars = lives > 0 and 1 + 2 * lives // rules.lives or 0
  local verdict = lives > 0 and ("The castle stands, with %d of %d lives."):format(lives, rules.lives)
    or "The slimes have the castle."
  print(verdict)
  self:addChild(ui.backdrop()):addChild(ui.panel("panel", 560, 400):setPosition(480, 330))
  self:addChild(ui.label(lives > 0 and "Victory" or "Defeat", 64, 480, 465):setColor(lives > 0 and ui.GOLD or ui.RED))
  for i = 1, 3 do self:addStar(280 + 100 * i, i <= stars and 0.4 + 0.3 * i or nil) end
  self:addChild(ui.label(verdict, 20, 480, 275))
  local menu = cc.Menu:create(ui.button("Play again", 200, 60, onPlay), ui.button("Title", 200, 60, onTitle))
  self:addChild(menu:alignItemsHorizontallyWithPadding(30):setPosition(480, 195))
end

---@param x number
---@param delay? number until it lights up, if it does
function ResultScene:addStar(x, delay)
  self:addChild(ui.sprite("star", x, 360):setColor(cc.c3b(0, 0, 0)):setOpacity(120))
  if not delay then return end
  local star = ui.sprite("star", x, 360):setScale(0)
  star:runAction(cc.Sequence:create(cc.DelayTime:create(delay), cc.EaseBackOut:create(cc.ScaleTo:create(0.4, 1))))
  self:addChild(star)
end

return ResultScene
