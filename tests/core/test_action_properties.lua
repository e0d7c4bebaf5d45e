local lu = require "luaunit"
local stage = require "tests.support.stage"
local randomTree = require "tests.support.trees"

local SEEDS = tonumber(os.getenv("COIR_SEEDS") or 300)
local scheduler = cc.Director:getInstance():getScheduler()

local function pose(list, node)
  local color, size, turn = node:getColor(), node:getContentSize(), math.rad(node:getRotation())
  for _, value in ipairs({
    node:getPositionX(), node:getPositionY(), math.cos(turn), math.sin(turn), node:getScaleX(), node:getSkewX(),
    size.width, node:getOpacity(), color.r, color.b, node:isVisible() and 1 or 0,
  }) do
    list[#list + 1] = value
  end
end

local function assertSame(got, want, seed)
  lu.assertEquals(#got, #want, "seed " .. seed)
  for i = 1, #want do lu.assertAlmostEquals(got[i], want[i], 1e-6, ("seed %d, value %d"):format(seed, i)) end
end

-- Plays the seed's tree, and records every callback and the state at each of a few fixed times.
local function record(seed, cut)
  math.randomseed(seed)
  local node, puppet, trace, origin = stage.node(), stage.node(), {}, nil
  local function snapshot(name)
    trace[#trace + 1] = name
    trace[#trace + 1] = origin and scheduler:getTime() - origin or 0
    pose(trace, node)
    pose(trace, puppet)
  end
  local action = node:runAction(randomTree(function(name) return function() snapshot(name) end end, puppet))
  stage.step()
  origin = scheduler:getTime()
  local stretch = math.ceil(action:getDuration() / 3 * 64 + 1)
  for _ = 1, 3 do
    local left = stretch
    while left > 0 do
      local sixtyFourths = math.min(left, cut())
      stage.step(1, sixtyFourths / 64)
      left = left - sixtyFourths
    end
    snapshot(0)
  end
  lu.assertTrue(action:isDone(), "seed " .. seed)
  stage.scene():removeAllChildren()
  return trace
end

TestActionProperties = {}

function TestActionProperties.testTheFrameRateDoesNotMatter()
  for seed = 1, SEEDS do
    local whole = record(seed, function() return math.huge end)
    assertSame(record(seed, function() return 1 end), whole, seed)
    assertSame(record(seed, function() return math.random(0, 40) / 2 end), whole, seed)
  end
end

function TestActionProperties.testFinishingGoesAsPlayingDoes()
  local function outcome(seed, frames)
    math.randomseed(seed)
    local node, puppet, trace = stage.node(), stage.node(), {}
    local function look(name)
      trace[#trace + 1] = name
      pose(trace, node)
      pose(trace, puppet)
    end
    local action = node:runAction(randomTree(function(name) return function() look(name) end end, puppet))
    stage.step(frames or 2, frames and 0.21 or action:getDuration() + 1)
    action:finish()
    look(0)
    stage.scene():removeAllChildren()
    return trace
  end
  local function check(seed) assertSame(outcome(seed, seed % 5), outcome(seed), seed) end
  for seed = 1, SEEDS do check(seed) end
  -- Rare trees, in which tweens compete: in reverse, for a size, and under eases that hold one level.
  for _, seed in ipairs { 4603, 11133, 15703, 18308, 20702, 43526, 84601 } do check(seed) end
end

function TestActionProperties.testTheCallbacksOfAFinishSeeEachInstant()
  local function seen(finishes)
    local node, puppet, parts, trace = stage.node(), stage.node(), {}, {}
    local function look()
      pose(trace, node)
      pose(trace, puppet)
    end
    for i = 1, 60 do
      local turn = i * 37 % 60 + 1
      local move = i % 3 == 0 and cc.JumpBy:create(turn / 8, cc.p(i, 0), 5, 2) or cc.MoveBy:create(turn / 8, cc.p(1, i))
      local part = cc.Sequence:create(move, cc.CallFunc:create(i % 4 == 0 and function() end or look))
      parts[i] = i % 2 == 0 and part or cc.TargetedAction:create(puppet, part)
    end
    parts[#parts + 1] = cc.EaseSineIn:create(cc.RotateBy:create(9, 90))
    parts[#parts + 1] = cc.ActionFloat:create(9, 1, 2, function(value) puppet:setScale(value) end)
    parts[#parts + 1] = cc.Sequence:create(cc.DelayTime:create(3.01), cc.CallFunc:create(function()
      node:setRotation(-5)
      puppet:getPosition()
      lu.assertEquals(node:getRotation(), -5)
    end))
    local action = node:runAction(cc.Spawn:create(parts))
    stage.step(2, 1)
    if finishes then action:finish() else stage.step(1, 9) end
    look()
    return trace
  end
  assertSame(seen(true), seen(false), 0)
end

function TestActionProperties.testInAFinishAStepEndsOverTheOtherWritersOfItsProperty()
  local node, seen = cc.Node:create(), nil
  local look = cc.CallFunc:create(function() seen = node:getScale() end)
  node:runAction(cc.Spawn:create(cc.ScaleTo:create(4, 5), cc.Sequence:create(cc.ScaleTo:create(1, 9), look))):finish()
  lu.assertEquals({ seen, node:getScale() }, { 9, 5 })
end

function TestActionProperties.testAFinishThatIsStoppedLeavesTheNodeAtThatInstant()
  local node = cc.Node:create()
  local stop = cc.Sequence:create(cc.DelayTime:create(1), cc.CallFunc:create(function() node:stopAllActions() end))
  node:runAction(cc.Spawn:create(cc.MoveBy:create(4, cc.p(40, 0)), stop)):finish()
  lu.assertEquals(node:getPositionX(), 10)
end

function TestActionProperties.testNothingStoppedActsAgain()
  for seed = 1, SEEDS do
    math.randomseed(seed)
    local actors = {}
    local function freeze(actor)
      actor.frozen = {}
      pose(actor.frozen, actor.node)
      pose(actor.frozen, actor.puppet)
    end
    local meddlers = {
      function(actor) actor.node:stopAllActions() end,
      function(actor) actor.node:stopAction(actor.action) end,
      function(actor) actor.node:removeFromParent() end,
      function(actor) actor.action:finish() end,
    }
    local function meddle()
      local victim, choice = actors[math.random(#actors)], math.random(12)
      if victim.frozen then return end
      if choice > 10 then victim.action:pause():resume() end
      if choice == 10 then victim.node:setLocalZOrder(math.random(9)) end
      if choice == 9 then collectgarbage("step") end
      if choice > #meddlers then return end
      meddlers[choice](victim)
      if not victim.frozen then freeze(victim) end
    end
    for i = 1, 6 do
      local actor = { node = stage.node(), puppet = stage.node() }
      local function call()
        lu.assertNil(actor.frozen, "seed " .. seed)
        meddle()
      end
      local tree = randomTree(function() return call end, actor.puppet)
      local float = cc.ActionFloat:create(math.random(), 0, 1, function() return math.random(6) == 1 and call() end)
      actor.action = actor.node:runAction(cc.Spawn:create(float, tree))
      actors[i] = actor
    end
    for _ = 1, 20 do stage.step(1, math.random() / 2) end
    for _, actor in ipairs(actors) do
      local frozen = actor.frozen
      freeze(actor)
      if frozen then lu.assertEquals(actor.frozen, frozen, "seed " .. seed) end
    end
    stage.scene():removeAllChildren()
  end
end
