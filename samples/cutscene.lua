-- A cutscene written with tasks. It prints the same lines, at the same times, at any frame rate:
--   coir run --headless samples/cutscene.lua
--   coir run --headless --dt 2 samples/cutscene.lua
local director = cc.Director:getInstance()
local scene = cc.Scene:create()
local opening = nil

---@param line string
local function say(line)
  print(("%5.2f  %s"):format(director:getScheduler():getTime() - opening, line))
end

---@param x number
---@param height number
---@param color cc.Color
---@return cc.Node
local function actor(x, height, color)
  local shape = cc.DrawNode:create():setPosition(x, 200)
  shape:drawSolidRect(cc.p(-24, 0), cc.p(24, height), color)
  scene:addChild(shape)
  return shape
end

local door = actor(700, 160, cc.c4f(0.55, 0.36, 0.2, 1))
local guard = actor(600, 100, cc.c4f(0.8, 0.25, 0.25, 1))
local knight = actor(60, 90, cc.c4f(0.3, 0.6, 0.95, 1))

local patrol = guard:runTask(function()
  local _ <close> = setmetatable({}, { __close = function() say("The guard stops pacing.") end })
  local pace = cc.EaseSineInOut:create(cc.MoveBy:create(0.7, cc.p(-60, 0)))
  cc.await(guard:runAction(cc.RepeatForever:create(cc.Sequence:create(pace, pace:reverse()))))
end)

scene:runTask(function()
  cc.wait(0)
  opening = director:getScheduler():getTime()
  say("A knight comes up the road.")
  cc.await(knight:runAction(cc.JumpTo:create(2, cc.p(420, 200), 14, 6)))

  patrol:stop()
  guard:stopAllActions()
  say(("Guard, %.0f paces off: Who goes there?"):format(guard:getPositionX() - knight:getPositionX()))
  cc.wait(1.2)
  say("Knight: A friend.")

  local stepAside = guard:runTask(function()
    cc.await(guard:runAction(cc.MoveBy:create(0.6, cc.p(0, -130))))
    say("The guard steps aside.")
  end)
  cc.await(door:runAction(cc.EaseBounceOut:create(cc.MoveBy:create(1, cc.p(0, 170)))))
  cc.await(stepAside)
  say("The gate is open.")

  cc.await(knight:runAction(cc.Spawn:create(cc.MoveTo:create(1.5, cc.p(900, 200)), cc.FadeOut:create(1.5))))
  say("The knight is gone.")
  director:endToLua()
end)

director:runWithScene(scene)
