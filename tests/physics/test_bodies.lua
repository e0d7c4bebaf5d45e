-- Bodies and their nodes: following, sleeping, time, shapes and what is refused.
local lu = require "luaunit"
local physics = require "tests.support.physics"
local stage = require "tests.support.stage"

local director, p, near, run = cc.Director:getInstance(), cc.p, stage.near, physics.run

TestFollowing = {}

function TestFollowing.testABodyFollowsItsAncestorsWithNoDrift()
  local world, scene = physics.open()
  local outer = stage.node(scene)
  local node, body = physics.box(30, 40, stage.node(outer):setRotation(33))
  outer:runAction(cc.Repeat:create(cc.Sequence:create(
    cc.Spawn:create(cc.MoveBy:create(0.3, p(70, 9)), cc.ScaleTo:create(0.3, 3), cc.RotateBy:create(0.3, 100)),
    cc.ScaleTo:create(0.2, 2)), 8))
  run(5)
  lu.assertEquals({ node:getPosition() }, { 30, 40 })
  near(body:getPosition(), node:convertToWorldSpace(p(0, 0)))
  near({ body:getMass(), body:getFirstShape():getSize().width }, { 1600, 40 })
  lu.assertIs(world:getShape(body:getPosition()), body:getFirstShape())
end

function TestFollowing.testTheCallbacksOfAFinishFindABodyWhereItIsAtTheirInstants()
  local world, scene = physics.open()
  local node, body = physics.box(0, 0, scene)
  local found = {}
  local look = cc.CallFunc:create(function() found[#found + 1] = world:getShape(p(#found * 100 + 100, 0)) or false end)
  scene:runAction(cc.Spawn:create(cc.TargetedAction:create(node, cc.MoveBy:create(4, p(400, 0))),
    cc.TargetedAction:create(stage.node(), cc.Repeat:create(cc.Sequence:create(cc.DelayTime:create(1), look), 2))))
    :finish()
  lu.assertEquals(found, { body:getFirstShape(), body:getFirstShape() })
end

function TestFollowing.testABodyTurnsAboutItsCentreWhateverTheAnchorAndUnderAMirror()
  local _, scene = physics.open()
  local node = stage.node(stage.node(scene):setScaleX(-1)):setContentSize(40, 20):setPosition(5, 6)
  local body = node:setPhysicsBody(cc.PhysicsBody:createBox(cc.size(40, 20))):getPhysicsBody():setAngularVelocity(1)
  run(1)
  near(node:convertToWorldSpace(p(20, 10)), p(-25, 16))
  near({ node:getRotation(), body:getRotation() }, { math.deg(1), -math.deg(1) })
end

function TestFollowing.testAStaticBodyKeepsUpWithTheBodyAboveIt()
  physics.open(-100)
  local parent, falling = physics.ball(0, 0)
  local _, sensor = physics.ball(50, 0, parent)
  sensor:setDynamic(false)
  run(1)
  near(sensor:getPosition(), p(50, falling:getPosition().y))
end

function TestFollowing.testAScaleOfZeroIsSurvived()
  physics.open()
  local node, body = physics.box(0, 0)
  node:setScale(0):runAction(cc.ScaleTo:create(0.5, 1))
  run(1)
  near(body:getMass(), 400)
end

function TestFollowing.testAWorldKeepsItsBodiesAndJointsUnderAnotherScene()
  local world = physics.open(-100)
  local _, hook = physics.ball(0, 0)
  local node, weight = physics.ball(0, -50)
  world:addJoint(cc.PhysicsJointDistance:construct(hook:setDynamic(false), weight, p(0, 0), p(0, 0)))
  director:pushScene(cc.Scene:create())
  run(0.1)
  director:popScene()
  run(1)
  lu.assertAlmostEquals(node:getPositionY(), -50, 0.1)
end

TestSleep = {}

function TestSleep.testAPileFallsAsleepAndWakesWhenItsFloorGoes()
  physics.open(-300)
  local floor, top, body = physics.floor(), nil, nil
  for i = 1, 4 do top, body = physics.box(0, 21 * i - 10) end
  run(1 / 60)
  lu.assertFalse(director:isIdle())
  run(6)
  lu.assertTrue(body:isResting() and director:isIdle())
  floor:removeFromParent()
  run(1)
  lu.assertTrue(top:getPositionY() < -70)
end

function TestSleep.testWhateverMovesANodeWakesItsWorld()
  local moves = {
    function(node) node:setPositionX(100) end,
    function(node) node:getParent():setPositionX(100) end,
    function(node) node:runAction(cc.Sequence:create(cc.DelayTime:create(1), cc.MoveBy:create(0, p(100, 0)))) end,
    function(node) node:getParent():runAction(cc.JumpBy:create(0.001, p(100, 0), 5, 1)) end,
    function(node) node:runAction(cc.MoveBy:create(9, p(100, 0))):finish() end,
    function(node) node:getPhysicsBody():setVelocity(p(100, 0)) end,
  }
  for i, move in ipairs(moves) do
    local _, scene = physics.open()
    local node, body = physics.ball(0, 0, stage.node(scene))
    local heard = false
    body:setDynamic(false)
    select(2, physics.ball(100, 0)):setDynamic(false)
    physics.listen { BEGIN = function() heard = true end }
    run(0.1)
    lu.assertTrue(director:isIdle())
    move(node)
    run(1.1)
    lu.assertTrue(heard, i)
  end
end

function TestSleep.testABodyWakesWhenItsFloorStopsPushing()
  for _, change in ipairs {
    function(floor) floor:getFirstShape():setSensor(true) end,
    function(floor, body) floor:setGroup(body:setGroup(-1):getGroup()) end,
    function(floor) floor:removeAllShapes() end,
  } do
    physics.open(-500)
    local _, floor = physics.floor()
    local node, body = physics.box(0, 10)
    run(2)
    lu.assertTrue(body:isResting())
    change(floor, body)
    run(1)
    lu.assertTrue(node:getPositionY() < -200)
  end
end

function TestSleep.testAListenerToEachStepThatStartsToHearWakesWhatSlept()
  local dispatcher = director:getEventDispatcher()
  for _, stopHearing in ipairs {
    function(listener)
      listener:setEnabled(false)
      return function() listener:setEnabled(true) end
    end,
    function(_, scene)
      dispatcher:pauseEventListenersForTarget(scene)
      return function() dispatcher:resumeEventListenersForTarget(scene) end
    end,
    function(listener, scene)
      dispatcher:removeEventListener(listener)
      return function() dispatcher:addEventListenerWithSceneGraphPriority(listener, scene) end
    end,
  } do
    local _, scene = physics.open(-500)
    physics.floor()
    local node, body = physics.box(0, 10)
    local hearAgain = stopHearing(physics.listen { PRESOLVE = function() return false end }, scene)
    run(2)
    lu.assertTrue(body:isResting())
    hearAgain()
    run(1)
    lu.assertTrue(node:getPositionY() < -200)
  end
end

function TestSleep.testEachChangeOfGravityWakesWhatHasFallenAsleep()
  local world = physics.open(-100)
  physics.floor()
  local _, body = physics.box(0, 10)
  for _, rest in ipairs { function() run(2) end, function() body:setResting(true) end, function() run(2) end } do
    rest()
    lu.assertTrue(body:isResting())
    world:setGravity(p(0, world:getGravity().y - 1))
    lu.assertFalse(body:isResting())
  end
end

function TestSleep.testASlowBodyIsNotStopped()
  physics.open()
  local node, body = physics.ball(0, 0)
  body:setVelocity(p(0.001, 0))
  run(3)
  near(node:getPositionX(), 0.003)
end

function TestSleep.testAListenerToEachStepIsToldOfEachStep()
  physics.open(-100)
  physics.floor()
  physics.box(0, 10)
  run(2)
  local steps = 0
  physics.listen { POSTSOLVE = function() steps = steps + 1 end }
  run(2)
  lu.assertEquals(steps, 120)
end

TestTime = {}

function TestTime.testAWorldKeepsItsScenesPaceAndItsOwnSpeed()
  local world, scene = physics.open()
  local node, body = physics.ball(0, 0)
  body:setVelocity(p(60, 0))
  for _, case in ipairs { { 0.5, 1, 30 }, { 0, 1, 30 }, { 1, 2, 150 }, { 1, 0, 150 } } do
    scene:setLocalTimeScale(case[1])
    world:setSpeed(case[2])
    run(1)
    near(node:getPositionX(), case[3])
  end
end

function TestTime.testRatesAndSubsteps()
  for _, case in ipairs { { "setFixedUpdateRate", 120, 120 }, { "setUpdateRate", 3, 20 }, { "setSubsteps", 4, 240 } } do
    local world = physics.open(-100)
    local node, steps = physics.ball(0, 0), case[3]
    world[case[1]](world, case[2])
    run(1, 7)
    run(0.001, 1000)
    near(node:getPositionY(), -50 * (steps - 1) / steps)
  end
end

-- cocos2d-x gives the same.
function TestTime.testAForceLastsForOneSubstep()
  for _, substeps in ipairs { 1, 4 } do
    physics.open():setSubsteps(substeps)
    local _, body = physics.ball(0, 0)
    body:setMass(1):applyForce(p(60, 0))
    run(0.1)
    near(body:getVelocity().x, 1 / substeps)
  end
end

function TestTime.testAnUpdateThatWakesAWorldLosesNoStep()
  physics.open()
  local node, body = physics.ball(0, 0)
  run(1)
  node:scheduleUpdateWithPriorityLua(function() body:setVelocity(p(60, 0)) end, 0)
  run(1)
  near(node:getPositionX(), 60)
end

function TestTime.testAWorldCannotStepInsideItsOwnStep()
  local world = physics.open():setAutoStep(false)
  world:setPreUpdateCallback(function() world:step(1) end)
  lu.assertStrContains(stage.errors(function() world:step(1) end)[1], "middle of a step")
end

function TestTime.testAQuerySeesWhatAnActionMovesAsOfItsInstant()
  local world, scene = physics.open()
  world:setAutoStep(false)
  local node, found = physics.box(0, 0), {}
  local function look(x) found[#found + 1] = world:getShape(p(x, 0)) ~= nil end
  local move = node:runAction(cc.MoveBy:create(1, p(1000, 0)))
  scene:runTask(function()
    for i = 1, 3 do
      cc.wait(0.1)
      look(100 * i)
    end
    move:finish()
    look(1000)
    node:runAction(cc.JumpBy:create(1, p(500, 0), 0, 1))
    look(1000)
    node:setPositionX(2000)
    look(2000)
    cc.wait(0.2)
    look(2100)
  end)
  run(2, 1)
  lu.assertEquals(found, { true, true, true, true, true, true, true })
end

TestShapes = {}

function TestShapes.testMeasures()
  local triangle = { p(0, 0), p(0, 30), p(30, 0) }
  local polygon = cc.PhysicsShapePolygon:create(triangle, physics.DULL, p(1, 2))
  near({ polygon:getArea(), polygon:getCenter(), polygon:getPointsCount() }, { 450, p(11, 12), 3 })
  near(polygon:getMoment(), cc.PhysicsShapePolygon:calculateMoment(450, triangle, p(1, 2)))
  near(cc.PhysicsShape:recenterPoints(triangle)[1], p(-10, -10))
  lu.assertEquals({ polygon:containsPoint(p(5, 5)), polygon:containsPoint(p(25, 25)) }, { true, false })
  near(cc.PhysicsShapeEdgeChain:create({ p(0, 0), p(10, 0) }):getCenter(), p(5, 0))
  near(cc.PhysicsShapeBox:create(cc.size(4, 6), nil, p(1, 1)):getSize(), cc.size(4, 6))
  lu.assertEquals(cc.PhysicsShapeEdgeBox:create(cc.size(4, 6)):getMass(), cc.PHYSICS_INFINITY)
end

function TestShapes.testMassComesAndGoesWithShapes()
  local body = cc.PhysicsBody:create()
  local shape = body:addShape(cc.PhysicsShapeBox:create(cc.size(10, 10), physics.DULL):setTag(3))
  lu.assertEquals({ body:getMass(), shape:setDensity(2) and body:getMass() }, { 100, 200 })
  lu.assertEquals({ body:removeShape(3):getMass(), body:getMoment(), shape:getBody() }, { 1, 200 })
  lu.assertEquals(body:addShape(shape) and body:setCategoryBitmask(0xFFFFFFFE):getCategoryBitmask(), -2)
end

function TestShapes.testBadValuesAreRefusedAndChangeNothing()
  physics.open()
  local node, body = physics.ball(0, 0)
  local Body = cc.PhysicsBody
  for cause, call in pairs {
    ["mass must be"] = function() body:setMass(0) end,
    ["moment must be"] = function() body:setMoment(0 / 0) end,
    ["velocity must be"] = function() body:setVelocity(p(1e300, 0)) end,
    ["friction must be"] = function() body:getFirstShape():setMaterial(cc.PhysicsMaterial(5, 0, -1)) end,
    ["radius must be"] = function() Body:createCircle(-1) end,
    ["not convex"] = function() Body:createPolygon { p(0, 0), p(10, 0), p(2, 2), p(0, 10) } end,
    ["one line"] = function() Body:createPolygon { p(0, 0), p(1, 1), p(2, 2) } end,
    ["from 3 to 255 points"] = function() Body:createPolygon { p(0, 0), p(1, 1) } end,
    ["another node"] = function() cc.Node:create():setPhysicsBody(body) end,
  } do
    lu.assertErrorMsgContains(cause, call)
  end
  near({ body:getMass(), body:getVelocity().x }, { 100 * math.pi, 0 })
  lu.assertIs(body:getNode(), node)
end

TestDrawing = {}

-- Half-way up a view 200 high.
local function isLit(x)
  director:getOpenGLView():setFrameSize(500, 200)
  return require("coir.window").capture():getPixel(x, 100) > 0
end

function TestDrawing.testABodyIsDrawnBetweenItsStepsAndReadAtThem()
  physics.open():setUpdateRate(60)
  local node, body = physics.ball(100, 95)
  node:addChild(cc.LayerColor:create(cc.c4b(255, 0, 0, 255), 10, 10))
  body:setVelocity(p(200, 0))
  run(1.5, 2)
  lu.assertEquals({ isLit(305), isLit(405), node:getPositionX() }, { false, true, 300 })
end

function TestDrawing.testTheDebugDrawingComesAndGoes()
  local world, scene = physics.open()
  physics.box(100, 100):setScale(3)
  world:setDebugDrawMask(cc.PhysicsWorld.DEBUGDRAW_ALL)
  lu.assertEquals({ isLit(125), isLit(135), scene:getChildrenCount() }, { true, false, 1 })
  world:setDebugDrawMask(cc.PhysicsWorld.DEBUGDRAW_NONE)
  lu.assertFalse(isLit(125))
end
