local lu = require "luaunit"
local media = require "tests.support.media"
local shell = require "tests.support.shell"
local stage = require "tests.support.stage"
local window = require "coir.window"

local director = cc.Director:getInstance()
local WHITE = cc.c4f(1, 1, 1, 1)

TestEmitters = media.suite()

local function steady(parent, total, rate, life)
  local emitter = cc.ParticleSystemQuad:createWithTotalParticles(total):setDuration(-1):setLife(life)
  emitter:setEmissionRate(rate):setStartSize(1):setEndSize(-1):setStartColor(WHITE):setEndColor(WHITE)
  parent:addChild(emitter)
  return emitter
end

local function lit()
  local rows, places = media.rowsOf(window.capture()), {}
  for y, row in ipairs(rows) do
    for x in row:gmatch("()[^.]") do places[#places + 1] = (x - 1) .. "," .. #rows - y end
  end
  return table.concat(places, " ")
end

function TestEmitters.testCountsAtAnyRate()
  for expected, start in pairs {
    [20] = function(scene) return steady(scene, 100, 10, 5) end,
    [7] = function(scene) return steady(scene, 100, 10, 0.65) end,
    [5] = function(scene) return steady(scene, 5, 10, 5) end,
    [6] = function(scene) return steady(scene, 100, 10, 5):setDuration(0.55) end,
    [40] = function(scene) return steady(scene, 40, math.huge, 5):setDuration(0) end,
    [10] = function(scene) return steady(scene, 100, 10, 5):setLocalTimeScale(0.5) end,
    [30] = function(scene)
      local emitter = steady(scene, 100, 10, 5)
      return emitter:scheduleOnce(function() emitter:setEmissionRate(20) end, 1)
    end,
    [12] = function(scene)
      local emitter = steady(scene, 100, 10, 5):pauseEmissions()
      return emitter:scheduleOnce(function() emitter:resumeEmissions() end, 0.85)
    end,
  } do
    stage.atAnyRate(expected, function(scene)
      local emitter = start(scene)
      return function() return emitter:getParticleCount() end
    end)
  end
end

function TestEmitters.testItLeavesAtTheInstantOfTheLastDeath()
  stage.atAnyRate(1.25, function(scene, node)
    local x, left = stage.mover(node), nil
    local emitter = steady(scene, 100, 10, 0.75):setDuration(0.5):setAutoRemoveOnFinish(true)
    emitter:registerScriptHandler(function(event) left = event == "exit" and x() / 100 or left end)
    return function() return left end
  end)
end

function TestEmitters.testOneThatHasNotPlayedStays()
  local emitter = steady(stage.scene(), 10, 10, 0.1):setAutoRemoveOnFinish(true):stopSystem()
  stage.step(16)
  lu.assertNotNil(emitter:getParent())
  emitter:setDuration(0.2):resetSystem()
  stage.step(16)
  lu.assertNil(emitter:getParent())
end

function TestEmitters.testBurstsAndWarmingUp()
  local emitter = steady(cc.Node:create(), 10, 2, 100)
  lu.assertEquals(emitter:update(2):getParticleCount(), 4)
  lu.assertEquals({ emitter:addParticles(50):getParticleCount(), emitter:isFull() }, { 10, true })
  lu.assertEquals({ emitter:setTotalParticles(50):getParticleCount(), emitter:getEmissionRate() }, { 0, 0.5 })
  lu.assertEquals(emitter:setLife(0.95):setEmissionRate(10):update(1e8):getParticleCount(), 10)
end

function TestEmitters.testOneThatFollowsItsNodeLeavesTheDirectorIdle()
  local emitter = steady(stage.scene(), 100, 10, 5):setPositionType(cc.POSITION_TYPE_GROUPED)
  lu.assertEquals(cc.ParticleSystem:getAllParticleSystems(), { emitter })
  local result = shell.withScript([[local fire = cc.ParticleFire:create():setPositionType(cc.POSITION_TYPE_GROUPED)
    cc.Director:getInstance():runWithScene(cc.Scene:create():addChild(fire))]], "timeout 10 coir run --headless s.lua")
  lu.assertEquals(result.status, 0)
end

function TestEmitters.testPaths()
  for expected, setUp in pairs {
    ["16,10"] = function(one) one:setSpeed(6) end,
    ["10,4"] = function(one) one:setSpeed(6):setAngle(-90) end,
    ["10,15"] = function(one) one:setGravity(cc.p(0, 10)) end,
    ["17,10"] = function(one) one:setSourcePosition(cc.p(2, 0)):setRadialAccel(10) end,
    ["10,6"] = function(one) one:setEmitterMode(1):setStartRadius(8):setEndRadius(0):setRotatePerSecond(90) end,
    ["10,18"] = function(one) one:setSpeed(4):setRotation(-90):setScaleX(2):setStartSize(0.5) end,
  } do
    local one = steady(media.stage(21, 21), 1, 0, 2):setPosition(10.5, 10.5)
    setUp(one)
    one:addParticles(1)
    stage.step(16)
    lu.assertEquals(lit(), expected)
  end
end

function TestEmitters.testAChangeOfGravityBendsTheLiving()
  local one = steady(media.stage(21, 21), 1, 0, 9):setPosition(0.5, 0.5):setSpeed(5):addParticles(1)
  stage.step(16)
  one:setGravity(cc.p(0, 8))
  stage.step(16)
  lu.assertEquals(lit(), "10,4")
end

function TestEmitters.testWhatParticlesFollow()
  for following, expected in pairs { [0] = "2,0 4,0 6,0", "2,1 4,1 6,1", "6,1" } do
    for _, frames in ipairs { 1, 7, 90 } do
      local parent = stage.node(media.stage(8, 2))
      local emitter = steady(parent, 9, 2, 9):setPosition(0.5, 0.5):setPositionType(following)
      emitter:runAction(cc.MoveBy:create(1.5, cc.p(6, 0)))
      stage.step(1, 0)
      stage.step(frames, 1.5 / frames)
      stage.step(1, 0.01)
      parent:setPositionY(1)
      lu.assertEquals(lit(), expected)
    end
  end
end

function TestEmitters.testColourAndSizeChangeOverALife()
  local one = steady(media.stage(6, 1), 1, 0, 2):setPosition(3, 0.5):setEndSize(7)
  one:setStartColor(cc.c4f(1, 0, 0, 1)):setEndColor(cc.c4f(0, 0, 1, 1)):addParticles(1)
  stage.step(16)
  media.assertShows { ".????." }
  media.assertPixel(1, 0, { 127, 0, 127 })
  one:setPositionType(cc.POSITION_TYPE_GROUPED):setPositionX(500)
  lu.assertEquals({ window.prepare() }, { 0, 0 })
end

function TestEmitters.testASpinIsClockwiseAndAFrameMayBeRotated()
  local one = steady(media.stage(2, 2), 1, 0, 2):setPosition(1, 1):setStartSize(2):setEndSpin(180)
  local texture = director:getTextureCache():addImage(media.png("four.png", { "RG", "BY" }))
  one:setTexture(texture:setAliasTexParameters()):addParticles(1)
  stage.step(16)
  media.assertShows { "BR", "YG" }
  one:setDisplayFrame(cc.SpriteFrame:createWithTexture(texture, cc.rect(0, 0, 2, 2), true, cc.p(0, 0), cc.size(2, 2)))
  media.assertShows { "RG", "BY" }
end

function TestEmitters.testABatchGivesItsBlendAndTakesOneDrawCall()
  local image = media.png("dot.png", { "W" })
  local batch = media.put(media.stage(4, 1), cc.ParticleBatchNode:create(image))
  for i = 1, 2 do
    local one = steady(cc.Node:create(), 3, 0, 9):removeFromParent():setTexture(image):setBlendAdditive(i == 1)
    batch:addChild(one:setPosition(i * 2 - 1.5, 0.5):setScale(9))
    lu.assertEquals({ one:addParticles(1):getBatchNode(), one:getAtlasIndex() }, { batch, i * 3 - 3 })
  end
  media.assertShows { "W.W." }
  lu.assertEquals({ window.prepare(), batch:getBlendFunc() }, { 1, { src = gl.SRC_ALPHA, dst = gl.ONE } })
  lu.assertErrorMsgContains("another texture", batch.addChild, batch, cc.ParticleSun:create())
end

function TestEmitters.testALaterEmitterOfAPresetIsAsTheFirstWas()
  local function settings(emitter)
    local values = { emitter:getBlendFunc(), emitter:isOpacityModifyRGB(), emitter:getPosVar(), emitter:getGravity() }
    for name in ("Life Angle Speed StartSize EndSize StartColor EndColor RadialAccel TangentialAccel"):gmatch("%a+") do
      values[name] = { emitter["get" .. name](emitter), emitter["get" .. name .. "Var"](emitter) }
    end
    return values
  end
  for name in ("Explosion Fire Fireworks Flower Galaxy Meteor Rain Smoke Snow Spiral Sun"):gmatch("%a+") do
    local class, plain = cc["Particle" .. name], cc.ParticleSystemQuad:create()
    class:create():setLife(99):setBlendAdditive(false)
    class.init(plain)
    lu.assertEquals(settings(class:create()), settings(plain), name)
  end
end

function TestEmitters.testPresets()
  for name in ("Explosion Fire Fireworks Flower Galaxy Meteor Rain Smoke Snow Spiral Sun"):gmatch("%a+") do
    local emitter = cc["Particle" .. name]:create()
    lu.assertEquals(tolua.type(emitter), "cc.Particle" .. name)
    lu.assertTrue(emitter:update(1):getParticleCount() >= 10, name)
  end
  lu.assertEquals(cc.ParticleFire:createWithTotalParticles(30):getEmissionRate(), 10)
end

function TestEmitters.testTheSeedAndNotTheFrameRateDecidesThePicture()
  local folder <close> = shell.scratch { ["s.lua"] = [[
    local director, scene = cc.Director:getInstance(), cc.Scene:create()
    director:getOpenGLView():setFrameSize(96, 96)
    director:runWithScene(scene:addChild(cc.ParticleGalaxy:create():setScale(0.3)):addChild(cc.ParticleSun:create()))
    scene:getChildren()[2]:runAction(cc.JumpBy:create(5, cc.p(30, 0), 30, 4))
    for i = -1, arg[1] * 5 do
      director:mainLoop(i > 0 and 1 / arg[1] or 0)
      if arg[2] then require("coir.window").prepare() end
    end]] }
  local function picture(seed, arguments)
    folder:output(("coir run --headless --frames 0 --seed %d --screenshot a.png s.lua %s"):format(seed, arguments))
    return folder:read("a.png")
  end
  local first = picture(1, "1")
  lu.assertTrue(first == picture(1, "144 watched"))
  lu.assertFalse(first == picture(2, "1"))
end

function TestEmitters.testBadSettingsChangeNothing()
  local emitter = steady(stage.scene(), 10, 10, 1)
  lu.assertErrorMsgContains("from 0 to 100000 particles", emitter.setTotalParticles, emitter, 100001)
  lu.assertErrorMsgContains("cc.POSITION_TYPE_*", emitter.setPositionType, emitter, 3)
  lu.assertErrorMsgContains("colour", emitter.setStartColor, emitter, { r = 0, g = 0 / 0 })
  lu.assertEquals({ emitter:getTotalParticles(), emitter:getStartColor() }, { 10, WHITE })
end
