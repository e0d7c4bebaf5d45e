-- Everything that has an instant happens in that order, and sees the world as of it.
local lu = require "luaunit"
local stage = require "tests.support.stage"

local director = cc.Director:getInstance()
local scheduler, atAnyRate, mover = director:getScheduler(), stage.atAnyRate, stage.mover

local function after(seconds, action) return cc.Sequence:create(cc.DelayTime:create(seconds), action) end

-- Gives a function that returns what `read` said at that time.
local function readAt(seconds, scene, read)
  local value
  scene:scheduleOnce(function() value = read() end, seconds)
  return function() return value end
end

TestTimeline = {}

function TestTimeline.testATimerPausesAndResumesAtItsOwnInstants()
  atAnyRate(90, function(scene, node)
    scene:schedule(function() (node:isPaused() and node.resume or node.pause)(node) end, 0.55, "toggle")
    return mover(node:setPositionX(-20))
  end)
end

function TestTimeline.testWhatATimerRemovesDoesNoMore()
  atAnyRate(0, function(scene, node)
    local hits = 0
    node:runAction(after(0.53, cc.CallFunc:create(function() hits = hits + 1 end)))
    scene:scheduleOnce(function() node:removeFromParent() end, 0.52)
    return function() return hits end
  end)
end

function TestTimeline.testAtOneInstantActionsAndTasksComeBeforeTimersAndScenesLast()
  atAnyRate("action task timer scene", function(scene, node)
    local log, say = stage.log()
    local next = cc.Scene:create():registerScriptHandler(function(event)
      if event == "enter" then log[#log + 1] = "scene" end
    end):retain()
    scene:scheduleOnce(function() log[#log + 1] = "timer" end, 0.5)
    node:runAction(after(0.5, say("action")))
    node:runTask(function()
      cc.wait(0.5)
      log[#log + 1] = "task"
      director:replaceScene(next:autorelease())
    end)
    return function() return table.concat(log, " ") end
  end)
end

function TestTimeline.testANodeThatAnotherMovesIsSeenAndStoppedWhereItIs()
  atAnyRate({ 33, 51 }, function(scene, node)
    local action = scene:runAction(cc.TargetedAction:create(node, cc.MoveBy:create(4, cc.p(400, 0))))
    local seen = readAt(0.33, scene, function() return node:getPositionX() end)
    scene:scheduleOnce(function() action:stop() end, 0.51)
    return function() return { seen(), node:getPositionX() } end
  end)
end

function TestTimeline.testANodeWithAThousandActionsIsSeenWhereItIs()
  atAnyRate(330, function(scene, node)
    for _ = 1, 1000 do node:runAction(cc.MoveBy:create(1, cc.p(1, 0))) end
    return readAt(0.33, scene, function() return node:getPositionX() end)
  end)
end

function TestTimeline.testTheActionThatWasRunLastWinsWhenLookedAt()
  atAnyRate(1 + 4 * 0.33 / 4, function(scene, node)
    node:runAction(after(0.1, cc.ScaleTo:create(1, 2)))
    node:runAction(cc.ScaleTo:create(4, 5))
    return readAt(0.33, scene, function() return node:getScaleX() end)
  end)
end

function TestTimeline.testACallThatIsPausedAndResumedAtItsInstantKeepsIt()
  atAnyRate(200, function(_, node)
    node:runAction(cc.CallFunc:create(function() node:pause():resume() end))
    node:runAction(cc.CallFunc:create(function() stage.mover(node) end))
    return function() return node:getPositionX() end
  end)
end

function TestTimeline.testALoopOfNoLengthThatIsPausedAndResumedPlaysOnceAFrame()
  local node, laps = stage.node(), { 0, 0, 0 }
  for i = 1, 3 do
    node:runAction(cc.RepeatForever:create(cc.CallFunc:create(function()
      laps[i] = laps[i] + 1
      node:pause():resume()
    end)))
  end
  stage.step(5)
  lu.assertEquals(laps, { 5, 5, 5 })
end

function TestTimeline.testAFloatsValueIsThatOfTheInstant()
  atAnyRate(33, function(scene)
    local value
    scene:runAction(cc.ActionFloat:create(4, 0, 400, function(now) value = now end))
    return readAt(0.33, scene, function() return value end)
  end)
end

function TestTimeline.testFollowIsSeenAtTheInstantAndEndsWhenItsNodeLeaves()
  atAnyRate({ 447, 0.51 }, function(scene, world)
    local hero, began, ended = stage.node(world), scheduler:getTime(), nil
    mover(hero)
    scene:runTask(function()
      cc.await(world:runAction(cc.Follow:create(hero)))
      ended = scheduler:getTime() - began
    end)
    scene:scheduleOnce(function() hero:removeFromParent() end, 0.51)
    local seen = readAt(0.33, scene, function() return world:getPositionX() end)
    return function() return { seen(), ended } end
  end)
end

function TestTimeline.testFollowAllowsForAScaledWorldAndItsBounds()
  local world = cc.Layer:create():setScale(2)
  stage.scene():addChild(world)
  local hero = stage.node(stage.node(world):setPosition(100, 0)):setPosition(400, 300)
  world:runAction(cc.Follow:create(hero, cc.rect(0, 0, 2000, 1000)))
  stage.step()
  lu.assertEquals(hero:convertToWorldSpace(cc.p(0, 0)), cc.p(480, 320))
  hero:setPosition(-100, 0)
  stage.step()
  lu.assertEquals(world:convertToWorldSpace(cc.p(0, 0)), cc.p(0, 0))
end

function TestTimeline.testPausingTheDirectorAndScalingTimeCountFromTheirInstant()
  atAnyRate(51, function(scene, node)
    scene:scheduleOnce(function() director:pause() end, 0.51)
    return mover(node)
  end)
  atAnyRate(51 + 149 * 3, function(scene, node)
    scene:scheduleOnce(function() scheduler:setTimeScale(3) end, 0.51)
    return mover(node)
  end)
end

function TestTimeline.testATransitionThatATimerStartsKeepsTime()
  atAnyRate({ 76, 124 }, function(scene, node)
    local old, newcomer = mover(node), cc.Node:create():retain()
    scene:scheduleOnce(function()
      local next = cc.Scene:create():addChild(newcomer:autorelease())
      next:registerScriptHandler(function(event) if event == "enterTransitionFinish" then mover(newcomer) end end)
      director:replaceScene(cc.TransitionScene:create(0.25, next))
    end, 0.51)
    return function() return { old(), newcomer:getPositionX() } end
  end)
end

function TestTimeline.testATaskLosesNoTimeOverInstantActions()
  atAnyRate(189, function(scene, node)
    scene:runTask(function()
      cc.wait(0.11)
      for _ = 1, 50 do cc.await(node:runAction(cc.Show:create())) end
      mover(node)
    end)
    return function() return node:getPositionX() end
  end)
end

function TestTimeline.testAFrameOfAnHourFiresEveryTimerInFull()
  local calls = 0
  local function count() calls = calls + 1 end
  for _ = 1, 50 do stage.node():schedule(count, 0.1) end
  stage.step(1, 0)
  stage.step(1, 3600)
  lu.assertEquals(calls, 50 * 36000)
end

function TestTimeline.testASpeedOfZeroIsIdle()
  local node = stage.node()
  local speed = node:runAction(cc.Speed:create(cc.MoveBy:create(1, cc.p(16, 0)), 1))
  stage.step(3)
  speed:setSpeed(0)
  lu.assertTrue(director:isIdle())
  stage.step(3)
  speed:setSpeed(2)
  stage.step()
  lu.assertEquals(node:getPositionX(), 4)
end

function TestTimeline.testAKeyStopsTheActionThatHadIt()
  local node, other = stage.node(), stage.node()
  local first = node:runAction(cc.MoveBy:create(1, cc.p(16, 0)), "walk")
  local kept = other:runAction(cc.DelayTime:create(9), "walk")
  stage.step(3)
  lu.assertError(node.runAction, node, cc.FlipX:create(true), "walk")
  lu.assertIs(node:runAction(first, "walk"), first)
  local second = node:runAction(cc.MoveBy:create(0.25, cc.p(0, 8)), "walk")
  lu.assertEquals({ first:getTarget() == nil, node:getActionByKey("walk") == second }, { true, true })
  stage.step(5)
  lu.assertEquals({ node:getPosition() }, { 2, 8 })
  lu.assertNil(node:getActionByKey("walk"))
  lu.assertIs(kept:getTarget(), other)
  lu.assertEquals(other:stopActionByKey("walk"):getNumberOfRunningActions(), 0)
end

function TestTimeline.testAWaitReturnsTheTimeThatPassed()
  local times = {}
  stage.node():setLocalTimeScale(0.5):runTask(function() times = { cc.wait(0), cc.wait(0.125) } end)
  stage.step(6)
  lu.assertEquals(times, { stage.FRAME / 2, 0.125 })
end
