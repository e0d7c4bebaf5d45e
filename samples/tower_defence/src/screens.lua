-- The way from scene to scene: title, battle, result.
local BattleScene = require "battle_scene"
local ResultScene = require "result_scene"
local TitleScene = require "title_scene"
local autopilot = require "autopilot"
local census = require "census"
local game = require "coir.game"

local screens = {}

local director = cc.Director:getInstance()

---@param scene cc.Scene
local function show(scene)
  local leaving = director:getRunningScene()
  if leaving then leaving:unscheduleAllCallbacks() end -- it stays on stage while it fades, and must not choose again
  director:replaceScene(cc.TransitionFade:create(0.6, scene))
end

function screens.title()
  print("Slime Siege")
  show(TitleScene.new(screens.play, screens.demo))
end

---@param lives integer
---@return cc.Scene
local function result(lives)
  local scene = ResultScene.new(lives, screens.play, screens.title)
  if game.headless then scene:scheduleOnce(census.finish, 4) end
  show(scene)
  return scene
end

function screens.play() show(BattleScene.new(result)) end

function screens.demo()
  print("The game plays itself.")
  local scene = BattleScene.new(function(lives) result(lives):scheduleOnce(screens.title, 6) end)
  autopilot(scene, screens.title)
  show(scene)
end

return screens
