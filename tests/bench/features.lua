-- The core's features through Lua, in nanoseconds of CPU an item, at a tenth, one and ten times the usual size.
-- Arguments choose cases by name. A cost that keeps rising from column to column is a fault.
local cc = require "coir.globals"

local director, p = cc.Director:getInstance(), cc.p
local USUAL, FRAME, FRAMES = 10000, 1 / 64, 32

local function step(frames)
  for _ = 1, frames or 1 do director:mainLoop(FRAME) end
end

local function family(parent, count, prepare)
  local nodes = {}
  for i = 1, count do
    nodes[i] = cc.Node:create()
    parent:addChild(nodes[i])
    if prepare then prepare(nodes[i], i) end
  end
  return nodes
end

local function shuffled(i, count) return i * 7919 % count + 1 end
local function nothing() end

-- A case sets itself up, and returns the work to time and how many items that is, if not `count`.
local cases = {}
local function case(name, setUp) cases[#cases + 1] = { name = name, setUp = setUp } end

local function frames(name, prepare)
  case(name, function(scene, count)
    family(scene, count, prepare)
    step(2)
    return function() step(FRAMES) end, count * FRAMES
  end)
end

local function move() return cc.MoveBy:create(9, p(100, 0)) end
local path = { p(0, 0), p(40, 80), p(120, 20) }
for _, kind in ipairs({
  { "MoveBy", move }, { "RotateBy", 9, 90 }, { "ScaleTo", 9, 2 }, { "FadeOut", 9 }, { "TintTo", 9, 1, 2, 3 },
  { "JumpBy", 9, p(9, 0), 5, 3 }, { "BezierBy", 9, path }, { "CatmullRomBy", 9, path }, { "Blink", 9, 9 },
  { "ActionFloat", 9, 0, 1, nothing }, { "DelayTime", 9 },
  { "EaseSineInOut", function() return cc.EaseSineInOut:create(move()) end },
  { "EaseElasticOut", function() return cc.EaseElasticOut:create(move()) end },
  { "Speed", function() return cc.Speed:create(move(), 2) end },
  { "TargetedAction", function(node) return cc.TargetedAction:create(node:getParent(), move()) end },
  { "eased Spawn", function() return cc.EaseBackOut:create(cc.Spawn:create(move())) end },
  { "a lap a frame", function() return cc.RepeatForever:create(cc.MoveBy:create(FRAME, p(1, 0))) end },
}) do
  frames("frame: " .. kind[1], function(node)
    local make = kind[2]
    node:runAction(type(make) == "function" and make(node) or cc[kind[1]]:create(table.unpack(kind, 2)))
  end)
end
frames("frame: paused action", function(node) node:pause():runAction(move()) end)
frames("frame: update", function(node) node:scheduleUpdateWithPriorityLua(nothing, math.random(9)) end)
frames("frame: timer of interval 0", function(node) node:schedule(nothing, 0) end)
frames("frame: task that waits", function(node) node:runTask(function() while true do cc.wait(FRAME) end end) end)

local function each(name, prepare, act)
  case(name, function(scene, count)
    local nodes = family(scene, count, prepare)
    step(2)
    return function()
      for i = 1, count do act(scene, nodes[shuffled(i, count)], i) end
      step()
    end
  end)
end

local function label(node, i) node:setTag(i):setName("n" .. i) end
local Enemy = class("Enemy", cc.Node)
function Enemy:ctor(speed) self.speed = speed end

each("create and add", nil, function(scene) scene:addChild(cc.Node:create()) end)
each("create with a script class", nil, function(scene, _, i) scene:addChild(Enemy.new(i)) end)
each("remove", nil, function(_, node) node:removeFromParent() end)
each("reorder, then sort", nil, function(scene, node, i)
  node:setLocalZOrder(math.random(1000))
  if i == scene:getChildrenCount() then scene:sortAllChildren() end
end)
each("find by tag", label, function(scene, _, i) scene:getChildByTag(i) end)
each("find by name", label, function(scene, node) scene:getChildByName(node:getName()) end)
each("reorder and find", label, function(scene, node, i) scene:getChildByTag(node:setLocalZOrder(i % 7):getTag()) end)
each("remove by one tag", function(node) node:setTag(1) end, function(scene) scene:removeChildByTag(1) end)
each("run an action", nil, function(_, node) node:runAction(move()) end)
each("stop an action", function(node) node:runAction(move()) end, function(_, node) node:stopAllActions() end)
each("pause and resume", function(node) node:runAction(move()) end, function(_, node) node:pause():resume() end)
each("run a task", nil, function(_, node) node:runTask(cc.wait, 1) end)
each("timers on one node", nil, function(scene, _, i) scene:scheduleOnce(nothing, 0.01, "k" .. i) end)
each("stop by tag on one node", function(node, i) node:getParent():runAction(cc.DelayTime:create(9)):setTag(i) end,
  function(scene, _, i) scene:stopActionByTag(scene:getChildrenCount() + 1 - i) end)

case("enter and exit with handlers", function(scene, count)
  local group = cc.Node:create()
  family(group, count, function(node) node:registerScriptHandler(nothing) end)
  return function() scene:addChild(group):removeChild(group) end
end)

case("transform, a level", function(scene, count)
  local leaf = scene
  for _ = 1, count do leaf = family(leaf, 1)[1]:setRotation(1) end
  return function()
    for _ = 1, FRAMES do leaf:convertToWorldSpace(p(1, 1)) end
  end, count * FRAMES
end)

case("take from a dormant parent", function(scene, count)
  local pool = cc.Node:create()
  local nodes = family(pool, count)
  step()
  return function()
    for i = 1, count do
      scene:addChild(nodes[i])
      step()
    end
    assert(pool:getChildrenCount() == 0)
  end
end)

local function composite(name, make)
  case(name, function(scene, count)
    local parts, nodes = {}, family(scene, count)
    for i = 1, count do parts[i] = make(nodes[i], i / count) end
    scene:runAction(cc[name:match("^%a+")]:create(parts))
    step()
    return function() director:mainLoop(1e6) end
  end)
end
composite("Sequence, a step", function() return move() end)
composite("Spawn, a staggered part", function(node, share)
  return cc.TargetedAction:create(node, cc.Sequence:create(cc.DelayTime:create(share), move()))
end)

case("finish, a part that calls back", function(scene, count)
  local parts = {}
  for i = 1, count do parts[i] = cc.Sequence:create(cc.MoveBy:create(i, p(1, 0)), cc.CallFunc:create(nothing)) end
  local action = scene:runAction(cc.Spawn:create(parts))
  return function() action:finish() end
end)

local function measure(setUp, count)
  local scene = cc.Scene:create()
  director:runWithScene(scene)
  step()
  local work, items = setUp(scene, count)
  collectgarbage()
  local started = os.clock()
  work()
  local spent = os.clock() - started
  director:reset()
  return spent / (items or count) * 1e9
end

print(("%-32s %9d %9d %9d"):format("ns an item, of", USUAL // 10, USUAL, USUAL * 10))
for _, chosen in ipairs(cases) do
  if not arg[1] or chosen.name:find(arg[1], 1, true) then
    io.write(("%-32s"):format(chosen.name))
    for _, count in ipairs({ USUAL // 10, USUAL, USUAL * 10 }) do
      cc.memory.collect()
      io.write((" %9.1f"):format(measure(chosen.setUp, count))):flush()
    end
    print()
  end
end
