-- Contacts, queries, and who owns what.
local lu = require "luaunit"
local physics = require "tests.support.physics"
local stage = require "tests.support.stage"

local director, p, run = cc.Director:getInstance(), cc.p, physics.run

local REMOVALS = {
  function(node) node:removeFromParent() end,
  function(node) node:setPhysicsBody(nil) end,
  function(node) node:getPhysicsBody():removeAllShapes() end,
  function(node) node:getPhysicsBody():setEnabled(false) end,
  function(node) node:getPhysicsBody():getWorld():removeAllBodies() end,
  function(node) node:getParent():removeAllChildren() end,
}

TestContacts = {}

function TestContacts.testWhateverIsRemovedInAnyPhaseEachBeginningHasOneSeparation()
  for _, phase in ipairs { "BEGIN", "PRESOLVE", "POSTSOLVE", "SEPARATE", "OUTSIDE" } do
    for _, remove in ipairs(REMOVALS) do
      physics.open()
      local middle, open, begun, handlers = physics.ball(0, 0), {}, 0, {}
      for _, x in ipairs { -19, 19 } do select(2, physics.ball(x, 0)):setVelocity(p(x, 0)) end
      for _, name in ipairs { "BEGIN", "PRESOLVE", "POSTSOLVE", "SEPARATE" } do
        handlers[name] = function(contact)
          if name == phase and middle then middle = remove(middle) end
          cc.memory.collect()
          lu.assertEquals(#{ physics.nodes(contact) }, 2)
          lu.assertEquals(open[contact], name ~= "BEGIN" or nil)
          open[contact], begun = name ~= "SEPARATE" or nil, begun + 1
          return true
        end
      end
      physics.listen(handlers)
      run(1 / 60)
      if phase == "OUTSIDE" then remove(middle) end
      run(0.1)
      lu.assertTrue(begun > 1 and next(open) == nil)
    end
  end
end

function TestContacts.testAContactIsToldAtItsOwnInstant()
  physics.open()
  local node, body = physics.ball(0, 0)
  local clock, seen = stage.mover(stage.node()), nil
  physics.ball(49.5, 0)
  body:setVelocity(p(60, 0))
  physics.listen { BEGIN = function() seen = { node:getPositionX(), clock() } end }
  director:mainLoop(0)
  director:mainLoop(2)
  stage.near(seen, { 30, 50 })
end

function TestContacts.testANodeMovedInAContactStaysThere()
  physics.open(-100)
  physics.floor()
  local node = physics.ball(0, 11)
  physics.listen { BEGIN = function() return node:setPosition(500, 300) end }
  run(0.3)
  lu.assertTrue(node:getPositionX() == 500 and node:getPositionY() > 290)
end

function TestContacts.testFilteredListenersAndTheirClones()
  physics.open()
  local bodies, heard = {}, {}
  for i = 1, 3 do bodies[i] = select(2, physics.ball(19 * i, 0)) end
  bodies[3]:setGroup(7)
  for name, listener in pairs {
    bodies = cc.EventListenerPhysicsContactWithBodies:create(bodies[2], bodies[1]),
    shapes = cc.EventListenerPhysicsContactWithShapes:create(bodies[1]:getFirstShape(), bodies[3]:getFirstShape()),
    group = cc.EventListenerPhysicsContactWithGroup:create(7),
  } do
    listener:registerScriptHandler(function() heard[name] = (heard[name] or 0) + 1 end,
      cc.Handler.EVENT_PHYSICS_CONTACT_BEGIN)
    physics.listen({}, listener:clone())
  end
  run(0.1)
  lu.assertEquals(heard, { bodies = 1, group = 1 })
end

function TestContacts.testABeltAndAnIgnoredContact()
  physics.open(-100)
  physics.floor()
  local node, body = physics.box(0, 10)
  local ignores, kept = false, nil
  physics.listen { PRESOLVE = function(_, solve)
    kept = solve:setSurfaceVelocity(p(20, 0))
    return not ignores or solve:ignore()
  end }
  run(2)
  lu.assertAlmostEquals(math.abs(body:getVelocity().x), 20, 0.1)
  ignores = true
  run(2)
  lu.assertTrue(node:getPositionY() < -100)
  cc.memory.collect()
  lu.assertErrorMsgContains("the contact is over", kept.getFriction, kept)
end

TestSteering = {}

-- Its left side is at 100.
local function addWall()
  physics.add(cc.PhysicsBody:createBox(cc.size(40, 400), physics.DULL):setDynamic(false), 120, 0)
end

function TestSteering.testABodyThatIsDrivenAtAWallInEachStepStaysOutOfIt()
  local drives = {
    function(body) body:setVelocity(p(260, 0)) end,
    function(body) body:applyImpulse(p((260 - body:getVelocity().x) * body:getMass(), 0)) end,
  }
  for _, drive in ipairs(drives) do
    for _, make in ipairs { physics.ball, physics.box } do
      for _, rate in ipairs { 60, 144, 7 } do
        local world, node, body = physics.open(), make(0, 0)
        addWall()
        world:setPreUpdateCallback(function() drive(body:setRotationEnable(false)) end)
        run(3, rate)
        lu.assertAlmostEquals(node:getPositionX(), 90.1, 0.01)
      end
    end
  end
end

function TestSteering.testItSlidesAlongTheWallAndCanLeave()
  local world, node, body = physics.open(), physics.ball(89, -100)
  local velocity = p(200, 60)
  addWall()
  body:getFirstShape():setFriction(0)
  world:setPreUpdateCallback(function() body:setVelocity(velocity) end)
  run(2)
  lu.assertAlmostEquals({ node:getPosition() }, { 90.1, 20 }, 0.01)
  velocity = p(-60, 0)
  run(1)
  lu.assertAlmostEquals(node:getPositionX(), 30.1, 0.01)
end

function TestSteering.testASlopeThatItHasBeenMovedThroughHoldsItNoLonger()
  for _, movesSlope in ipairs { false, true } do
    local world = physics.open(-98):setAutoStep(false)
    local slope = physics.add(cc.PhysicsBody:createEdgeSegment(p(-500, -100), p(500, 100), physics.DULL), 0, 0)
    local node, body = physics.box(0, 13)
    for _ = 1, 30 do world:step(1 / 60) end
    if movesSlope then slope:setPositionY(70) else node:setPositionY(-60) end
    local x, y = node:getPosition()
    body:setVelocity(p(0, -600))
    world:step(1 / 60)
    lu.assertAlmostEquals({ node:getPosition() }, { x, y - 10 }, 0.1)
  end
end

function TestSteering.testWhereItEndsInACornerDoesNotDependOnDistantBodies()
  local function endOf(crowd)
    local world = physics.open()
    physics.add(cc.PhysicsBody:createBox(cc.size(400, 40), physics.DULL):setDynamic(false), 100, 40):setRotation(30)
    for i = 1, crowd do
      physics.add(cc.PhysicsBody:createCircle(2):setDynamic(false), -3000 + i * 371 % 6000, 500 + i * 13 % 900)
    end
    physics.floor()
    local node, body = physics.ball(94.4, 9.9)
    world:setPreUpdateCallback(function() body:setVelocity(p(200, -30)) end)
    run(0.2)
    return { node:getPosition() }
  end
  for crowd = 1, 20 do lu.assertEquals(endOf(crowd), endOf(0)) end
end

function TestSteering.testItPushesACrateAndDoesNotSinkIntoIt()
  local world, node, body = physics.open(), physics.box(0, 0)
  local crate = physics.box(30, 0)
  addWall()
  world:setPreUpdateCallback(function() body:setVelocity(p(120, 0)) end)
  run(3)
  lu.assertAlmostEquals({ node:getPositionX(), crate:getPositionX() }, { 70.2, 90.1 }, 0.1)
end

function TestSteering.testABarThatIsTurnedAgainstAWallStaysOutOfIt()
  local world = physics.open()
  local node, body = physics.add(cc.PhysicsBody:createBox(cc.size(4, 80), physics.DULL):setMass(1e9), 80, 0)
  addWall()
  world:setPreUpdateCallback(function() body:setAngularVelocity(-2) end)
  run(3)
  lu.assertAlmostEquals(math.max(body:local2World(p(2, 40)).x, node:getPositionX()), 100.1, 0.05)
end

TestQueries = {}

function TestQueries.testARayGoesNearestFirstAndPassesWhatItsCallbackRemoves()
  local world, nodes, seen = physics.open(), {}, {}
  for i = 5, 1, -1 do nodes[i] = physics.ball(50 * i, 0) end
  world:rayCast(function(_, hit)
    seen[#seen + 1] = hit.contact.x
    nodes[2]:removeFromParent()
    world:queryPoint(function(_, shape) shape:getBody():removeFromWorld() end, p(200, 0))
    return true
  end, p(0, 0), p(1000, 0))
  stage.near(seen, { 40, 140, 240 })
end

function TestQueries.testRectanglesAgreeWithASearchOfEveryBody()
  local world, nodes = physics.open(), {}
  math.randomseed(5)
  for i = 1, 300 do nodes[i] = physics.box(20 * i, 0) end
  for _ = 1, 200 do
    local moved = nodes[math.random(#nodes)]:removeFromParent():setPosition(math.random(900), math.random(900))
    director:getRunningScene():addChild(moved)
    local rect, found, wanted = cc.rect(math.random(900) + 0.5, math.random(900) - 100.5, 200, 200), 0, 0
    world:queryRect(function() found = found + 1 return true end, rect)
    for _, node in ipairs(nodes) do
      local x, y = node:getPosition()
      if cc.rectIntersectsRect(rect, cc.rect(x - 10, y - 10, 20, 20)) then wanted = wanted + 1 end
    end
    lu.assertEquals(found, wanted)
  end
end

-- Far from the origin a float is coarser than a ball.
function TestQueries.testRaysAndPointsFindEachBodyAsACrowdGrowsAndGoes()
  for _, far in ipairs { 0, 9e8 } do
    local world, nodes = physics.open(), {}
    local function check()
      for _, node in ipairs(nodes) do
        local x, y = node:getPosition()
        local body, hit = node:getPhysicsBody(), nil
        world:rayCast(function(_, info) hit = info.shape:getBody() end, p(x - 11, y - 12), p(x - 6, y - 6))
        lu.assertIs(hit, body)
        lu.assertIs(world:getShape(p(x + 9.9, y)):getBody(), body)
      end
    end
    math.randomseed(7)
    for i = 1, 700 do table.insert(nodes, math.random(i), (physics.ball(far + i % 27 * 30, far + i // 27 * 30))) end
    while #nodes > 0 do
      check()
      for _ = 1, #nodes // 3 + 1 do table.remove(nodes):removeFromParent() end
    end
    lu.assertEquals(world:getShapes(p(far + 30, far)), {})
  end
end

TestOwnership = {}

function TestOwnership.testASceneWithCyclesThroughItsCallbacksGoesWhole()
  cc.memory.assertNoLeaks(function()
    local world, scene = physics.open(-100)
    local _, floor = physics.floor()
    local _, body = physics.ball(0, 9)
    world:addJoint(cc.PhysicsJointMotor:construct(floor, body, 1)):setDebugDrawMask(7)
    world:setPostUpdateCallback(function() return scene, world, body end)
    physics.listen { BEGIN = function(contact) contact.scene = scene return true end, SEPARATE = error }
    run(0.1)
    director:reset()
  end)
end

function TestOwnership.testALeakReportNamesTheBody()
  local body
  lu.assertErrorMsgContains("cc.PhysicsBody", cc.memory.assertNoLeaks, function()
    body = cc.PhysicsBody:createCircle(1):retain()
  end)
  body:release()
end

function TestOwnership.testHandlesOutliveTheirScene()
  local world = physics.open()
  local a, b = select(2, physics.ball(0, 0)), select(2, physics.ball(5, 0))
  local joint, shape = cc.PhysicsJointPin:construct(a, b, p(0, 0)), b:getFirstShape()
  world:addJoint(joint)
  run(0.1)
  b = nil -- luacheck: ignore 311
  director:reset()
  cc.memory.collect()
  lu.assertEquals({ world:getScene(), a:getNode(), a:getWorld(), joint:getBodyB(), shape:getBody() }, {})
  lu.assertEquals({ world:setAutoStep(false):step(1):getAllBodies(), a:getJoints() }, { {}, {} })
  lu.assertErrorMsgContains("is gone", world.addJoint, world, joint)
  physics.open(-100)
  local node = physics.add(a, 0, 0)
  run(1)
  lu.assertTrue(node:getPositionY() < -40)
end
