local lu = require "luaunit"
local media = require "tests.support.media"
local stage = require "tests.support.stage"

TestComponents = media.suite()

function TestComponents.testAComponentLivesAndKeepsTimeWithItsOwner()
  local log, node, health = {}, stage.node():setLocalTimeScale(2), cc.Component:create():setName("health")
  for _, name in ipairs { "onAdd", "onEnter", "onExit", "onRemove", "update" } do
    health[name] = function(_, dt) log[#log + 1] = dt or name end
  end
  lu.assertTrue(node:addComponent(health))
  lu.assertEquals({ node:getChildrenCount(), node:getComponent("health") == health }, { 0, true })
  lu.assertErrorMsgContains("'health' already", node.addComponent, node, cc.Component:create():setName("health"))
  stage.step()
  node:pause()
  stage.step()
  node:resume()
  health:setEnabled(false)
  stage.step()
  lu.assertEquals({ node:removeComponent("none"), node:removeComponent("health") }, { false, true })
  lu.assertEquals(log, { "onEnter", "onAdd", 2 * stage.FRAME, "onRemove", "onExit" })
  lu.assertNil(health:getOwner())
end

function TestComponents.testAComponentCanHandItsNameOnAsItIsRemoved()
  local node, walking, running = stage.node(), cc.Component:create():setName("gait"), cc.Component:create()
  local found = {}
  function walking.onRemove()
    found.asRemoved = node:getComponent("gait") or false
    node:addComponent(running:setName("gait"))
  end
  function walking.onExit() found.asItLeaves = node:getComponent("gait") == running end
  node:addComponent(walking)
  lu.assertTrue(node:removeComponent("gait"))
  lu.assertEquals(found, { asRemoved = false, asItLeaves = true })
  lu.assertIs(node:getComponent("gait"), running)
end

function TestComponents.testAScriptGivesAComponentItsFunctions()
  media.write("walker.lua", [[return {
    speed = 16,
    update = function(self, dt) self:getOwner():setPositionX(self.speed * dt) end,
  }]])
  local node = stage.node()
  node:addComponent(cc.ComponentLua:create("walker.lua"))
  stage.step()
  lu.assertEquals(node:getPositionX(), 1)
  node:removeAllComponents():setPositionX(0)
  stage.step()
  lu.assertEquals(node:getPositionX(), 0)
  lu.assertErrorMsgContains("gone.lua", cc.ComponentLua.create, cc.ComponentLua, "gone.lua")
end

function TestComponents.testABodyIsAComponent()
  local node, body = stage.node(), cc.PhysicsBody:createCircle(5)
  node:addComponent(body)
  lu.assertIs(node:getComponent("PhysicsBody"), body)
  lu.assertTrue(node:removeComponent(body))
  lu.assertNil(node:getPhysicsBody())
end

function TestComponents.testAMultiplexShowsOneLayer()
  local first, second = cc.Layer:create(), cc.Layer:create()
  local multiplex = cc.LayerMultiplex:create(first):addLayer(second)
  stage.scene():addChild(multiplex)
  stage.step()
  lu.assertEquals({ first:isRunning(), second:isRunning() }, { true, false })
  multiplex:switchToAndReleaseMe(1)
  lu.assertEquals({ first:isRunning(), second:isRunning() }, { false, true })
  lu.assertErrorMsgContains("no layer 0", multiplex.switchTo, multiplex, 0)
  lu.assertTrue(second:isRunning())
end

function testAttributesKeepValuesByName()
  local attributes, file = ccs.ComAttribute:create():setInt("lives", 3.5), os.tmpname()
  cc.FileUtils:writeStringToFile('{ "lives": 9, "name": "Ada", "brave": true }', file)
  lu.assertTrue(attributes:parse(file))
  os.remove(file)
  lu.assertEquals({ attributes:getInt("lives"), attributes:getString("name"), attributes:getBool("brave") },
    { 3, "Ada", true })
  lu.assertEquals({ attributes:getFloat("speed", 1.5), attributes:parse(file) }, { 1.5, false })
end
