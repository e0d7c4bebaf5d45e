-- Sprites, animations and labels through Lua, in CPU time. Each figure includes the frames that free what was made.
local timing = require "support.timing"
local director = cc.Director:getInstance()
local frames = cc.SpriteFrameCache:getInstance()

local image = os.tmpname()
director:getOpenGLView():setFrameSize(64, 64)
require("coir.window").screenshot(image)

local function measure(what, count, step)
  print(("%-34s %9.0f ns"):format(what, timing.best(count, function()
    for i = 1, count do
      step(i)
      if i % 1000 == 0 then director:mainLoop(0) end
    end
  end)))
end

local animation = cc.Animation:create():setDelayPerUnit(0.1)
for i = 0, 7 do
  frames:addSpriteFrame(cc.SpriteFrame:create(image, cc.rect(8 * i, 0, 8, 8)), "frame" .. i)
  animation:addSpriteFrame("frame" .. i)
end
local scene = cc.Scene:create()
for i = 1, 10000 do
  local sprite = cc.Sprite:create()
  scene:addChild(sprite)
  sprite:runAction(cc.RepeatForever:create(cc.Animate:create(animation:setDelayPerUnit(0.1 + i % 7 / 100))))
end
director:runWithScene(scene)
director:mainLoop(0)
measure("a frame of 10,000 animations", 100, function() director:mainLoop(1 / 60) end)

local label, shapes = cc.Label:createWithSystemFont("", "sans", 20), cc.DrawNode:create()
director:replaceScene(cc.Scene:create():addChild(label):addChild(shapes))
director:mainLoop(0)
local from, to, red = cc.p(0, 0), cc.p(30, 40), cc.c4f(1, 0, 0, 1)
measure("Sprite:create", 100000, function() cc.Sprite:create(image) end)
measure("Sprite:createWithSpriteFrameName", 100000, function() cc.Sprite:createWithSpriteFrameName("frame3") end)
measure("Label:createWithSystemFont", 20000, function() cc.Label:createWithSystemFont("Score: 12345", "sans", 20) end)
measure("Label:setString", 100000, function(i) label:setString(i % 2 == 0 and "Score: 12345" or "Score: 67890") end)
measure("DrawNode:drawLine", 100000, function() shapes:clear():drawLine(from, to, red) end)
os.remove(image)
