-- Actions that write one property of a node. The later one wins, whichever began first.
local lu = require "luaunit"
local stage = require "tests.support.stage"

local function scaleTo(seconds, scale) return cc.ScaleTo:create(seconds, scale) end
local function after(seconds, action) return cc.Sequence:create(cc.DelayTime:create(seconds), action) end

-- The scale after each of some frames of 1/8 s.
local function scales(node, frames, between)
  local list = {}
  stage.step(1, 0)
  for frame = 1, frames do
    stage.step(1, 1 / 8)
    if between then between(frame) end
    list[frame] = node:getScaleX()
  end
  return list
end

TestRivalActions = {}

function TestRivalActions.testALaterActionHidesEveryLapOfALoop()
  local node = stage.node()
  node:runAction(cc.RepeatForever:create(cc.Sequence:create(scaleTo(0.25, 2), scaleTo(0.25, 1))))
  node:runAction(scaleTo(1, 9))
  lu.assertEquals(scales(node, 10), { 2, 3, 4, 5, 6, 7, 8, 9, 1.5, 2 })
end

function TestRivalActions.testTheLaterPartOfASpawnWins()
  local first, second = stage.node(), stage.node()
  first:runAction(cc.Spawn:create(after(0.25, scaleTo(0.5, 5)), scaleTo(1, 9)))
  lu.assertEquals(scales(first, 8), { 2, 3, 4, 5, 6, 7, 8, 9 })
  second:runAction(cc.Spawn:create(scaleTo(1, 9), after(0.25, scaleTo(0.5, 5))))
  lu.assertEquals(scales(second, 8), { 2, 3, 3.5, 4, 4.5, 5, 8, 9 })
end

function TestRivalActions.testSeveralKeepTheirOrderAsEachEnds()
  local node = stage.node()
  node:runAction(after(0.25, scaleTo(1, 83)))
  node:runAction(after(0.125, scaleTo(0.5, 42)))
  node:runAction(scaleTo(0.375, 4))
  lu.assertEquals(scales(node, 7), { 2, 3, 4, 32, 42, 43, 53 })
end

function TestRivalActions.testAPauseDoesNotChangeTheWinner()
  local node = stage.node()
  local earlier = node:runAction(scaleTo(2, 100))
  node:runAction(scaleTo(1, 9))
  local function interrupt(frame)
    if frame == 2 then earlier:pause():resume() end
    if frame == 4 then node:pause():resume() end
  end
  lu.assertEquals(scales(node, 6, interrupt), { 2, 3, 4, 5, 6, 7 })
end

function TestRivalActions.testAStepOfNoLengthLosesToo()
  local node = stage.node()
  node:runAction(after(0.25, scaleTo(0, 100)))
  node:runAction(scaleTo(1, 9))
  lu.assertEquals(scales(node, 3), { 2, 3, 4 })
end

function TestRivalActions.testTheLoserGoesOnFromItsOwnEnds()
  local node, seen = stage.node(), {}
  local look = cc.CallFunc:create(function() seen[#seen + 1] = node:getScaleX() end)
  node:runAction(cc.Repeat:create(cc.Sequence:create(cc.ScaleBy:create(0.25, 2), look), 3))
  node:runAction(scaleTo(0.5, 5))
  lu.assertEquals(scales(node, 6), { 2, 3, 4, 5, 6, 8 })
  lu.assertEquals(seen, { 2, 4, 8 })
end

function TestRivalActions.testAnActionOnAnotherNodeCompetesThroughItsTarget()
  local node, owner = stage.node(), stage.node()
  owner:runAction(cc.TargetedAction:create(node, after(0.125, scaleTo(0.25, 100))))
  node:runAction(scaleTo(1, 9))
  lu.assertEquals(scales(node, 4), { 2, 3, 4, 5 })
end

function TestRivalActions.testSizesAndProgressCompeteInTheSameWay()
  local bar = cc.ProgressTimer:create(cc.Sprite:create())
  stage.node():addChild(bar:setContentSize(0, 0))
  bar:runAction(after(0.25, cc.Spawn:create(cc.ProgressTo:create(0.5, 0), cc.ResizeTo:create(0.5, cc.size(0, 0)))))
  bar:runAction(cc.Spawn:create(cc.ProgressTo:create(1, 80), cc.ResizeTo:create(1, cc.size(80, 80))))
  scales(bar, 8, function(frame)
    lu.assertEquals({ bar:getPercentage(), bar:getContentSize().width }, { frame * 10, frame * 10 })
  end)
end

function TestRivalActions.testALoopOfSpawnsDoesNotTakeOnTheWinnersValues()
  local node = stage.node()
  local function beat(factor) return cc.Spawn:create(cc.ScaleBy:create(0.25, factor), cc.FadeTo:create(0.25, 100)) end
  node:runAction(cc.RepeatForever:create(cc.Sequence:create(beat(2), beat(0.5))))
  node:runAction(cc.Spawn:create(scaleTo(0.5, 5), cc.FadeOut:create(0.5)))
  lu.assertEquals(scales(node, 8), { 2, 3, 4, 5, 1.5, 2, 1.5, 1 })
end

function TestRivalActions.testANodeThatTheLoserPausesShowsTheWinner()
  local node = stage.node()
  node:runAction(cc.Sequence:create(scaleTo(0.25, 30), cc.CallFunc:create(function() node:pause() end)))
  node:runAction(scaleTo(1, 9))
  lu.assertEquals(scales(node, 3), { 2, 3, 3 })
end

function TestRivalActions.testALoserThatAnUpdateSetsGoingIsNotShown()
  local node = stage.node()
  local loser = node:runAction(cc.Speed:create(scaleTo(2, 100), 0))
  node:runAction(scaleTo(1, 9))
  node:scheduleUpdateWithPriorityLua(function() loser:setSpeed(node:getScaleX() < 3 and 0 or 1) end, 0)
  lu.assertEquals(scales(node, 3), { 2, 3, 4 })
end

function TestRivalActions.testProgressOfNoLengthLosesToo()
  local bar = cc.ProgressTimer:create(cc.Sprite:create())
  stage.node():addChild(bar)
  bar:runAction(after(0.25, cc.ProgressTo:create(0, 99)))
  bar:runAction(cc.ProgressTo:create(1, 80))
  scales(bar, 3, function(frame) lu.assertEquals(bar:getPercentage(), frame * 10) end)
end

function TestRivalActions.testTheWinnerIsShownWhileTimeIsStoppedAtTheLosersEnd()
  local director = cc.Director:getInstance()
  for _, seconds in ipairs { 0.25, 0.1875 } do
    for _, stop in ipairs {
      function() director:pause() end,
      function() director:getScheduler():setTimeScale(0) end,
      function(node) node:setLocalTimeScale(0) end,
    } do
      for _, isEarly in ipairs { false, true } do
        local node = stage.node():setLocalTimeScale(2)
        local call, grow = cc.CallFunc:create(function() stop(node) end), scaleTo(2 * seconds, 30)
        if isEarly then node:runAction(after(2 * seconds, call)) end
        node:runAction(isEarly and grow or cc.Sequence:create(grow, call))
        node:runAction(scaleTo(2, 9))
        lu.assertEquals(scales(node, 3), { 2, 1 + 8 * seconds, 1 + 8 * seconds })
        director:resume()
        director:getScheduler():setTimeScale(1)
        node:removeFromParent()
        stage.step()
      end
    end
  end
end

function TestRivalActions.testAWinnerThatIsFrozenLeavesTheNodeToALoserOfAnotherPace()
  stage.atAnyRate(5, function(scene, node)
    local freeze = cc.CallFunc:create(function() node:setLocalTimeScale(0) end)
    scene:runAction(cc.TargetedAction:create(node, cc.Sequence:create(scaleTo(0.3, 30), freeze, scaleTo(0.3, 5))))
    node:setLocalTimeScale(0.5):runAction(scaleTo(1, 9))
    return function() return node:getScaleX() end
  end)
end
