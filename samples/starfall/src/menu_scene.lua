-- The title, which after a game shows its score and keeps the best one.
local Controls = require "controls"
local art = require "art"
local sky = require "sky"

---@class starfall.MenuScene : cc.Scene
---@field new fun(onPlay: fun(), score?: integer): starfall.MenuScene
local MenuScene = class("MenuScene", cc.Scene)

-- Saves a score if it is the best yet.
---@param score integer
---@return string verdict
local function record(score)
  local saved = cc.UserDefault:getInstance()
  local best = saved:getIntegerForKey("best", 0)
  if score <= best then return "BEST " .. best end
  saved:setIntegerForKey("best", score)
  return "NEW BEST"
end

---@param onPlay fun()
---@param score? integer of the game that has just ended
function MenuScene:ctor(onPlay, score)
  self:addChild(sky()):addChild(art.label(score and "GAME OVER" or "STARFALL", 84, 490):setColor(art.BLUE))
  if score then
    self:addChild(art.label("SCORE " .. score, 44, 375))
  else
    for i, name in ipairs { "jelly", "saucer", "bat" } do
      self:addChild(art.animated(name):setPosition(280 + 100 * i, 375))
    end
  end
  self:addChild(art.label(record(score or 0), 26, 300):setColor(art.GOLD):setName("best"))

  local prompt, dim = art.label("Press space or click", 24, 220), cc.FadeTo:create(0.7, 90)
  prompt:runAction(cc.RepeatForever:create(cc.Sequence:create(dim, cc.FadeIn:create(0.7))))
  self:addChild(prompt):addChild(art.animated("ship"):setPosition(480, 125))
  self:addChild(art.label("Steer with the arrows, WASD or the mouse. Hold space or a button to fire.", 15, 40))
  Controls.new(self, onPlay)
end

return MenuScene
