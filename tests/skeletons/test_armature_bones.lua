-- Bones, their displays, and how an armature is drawn and measured.
local armatures = require "tests.support.armatures"
local lu = require "luaunit"
local media = require "tests.support.media"
local window = require "coir.window"

local pass, place = armatures.pass, armatures.place

TestArmatureBones = armatures.suite()

local function near(got, want) lu.assertAlmostEquals(got, want, 1e-3) end
local STILL = { name = "still", dr = 2, body = { {} }, arm = { {} } }

function TestArmatureBones.testTheChildrenThatABoneCountsAreItsFollowers()
  local hero = armatures.create { STILL, bones = { { name = "body" }, { name = "arm", parent = "body" },
    { name = "hand", parent = "arm" } } }
  local names = {}
  hero:getBone("body"):enumerateChildren("//.*", function(bone) names[#names + 1] = bone:getName() end)
  lu.assertEquals(names, { "arm", "hand" })
  lu.assertEquals({ hero:getBone("arm"):getChildrenCount(), hero:getBone("hand"):getChildrenCount() }, { 1, 0 })
end

function TestArmatureBones.testAnglesAddScalesMultiplyAndAScriptMovesABoneOnTop()
  local hero = armatures.create { STILL,
    bones = { { name = "arm", parent = "body", x = 10, kX = math.pi / 2, kY = -math.pi / 2 },
      { name = "body", cX = 2 } } }
  local arm = hero:getBone("arm")
  near({ table.unpack(arm:getNodeToArmatureTransform(), 1, 6) }, { 0, -2, 0, 0, 1, 0 })
  hero:setPosition(100, 0):getBone("body"):setRotation(-90):setPosition(0, 1)
  near(place(hero, "arm"), { 0, 21 })
  near(arm:convertToWorldSpace(cc.p(1, 0)), cc.p(102, 21))
  near(arm:getDisplayRenderNode():convertToWorldSpace(cc.p(1, 1)), cc.p(102, 22))
  lu.assertEquals({ hero:getBoneAtPoint(101, 21.5), hero:getBoneAtPoint(103, 21.5) }, { arm })
  arm:addDisplay(cc.ParticleFire:create(), 0) -- which stays upright, where its bone does not
  near({ arm:convertToWorldSpaceAR(cc.p(1, 0)), arm:convertToNodeSpace(cc.p(102, 21)) }, { cc.p(102, 21), cc.p(1, 0) })
  hero:getBone("body"):setRotation(0)
  near(arm:convertToWorldSpace(cc.p(1, 0)), cc.p(120, -1))
  near({ arm:getNodeToWorldAffineTransform().b, arm:getNodeToWorldTransform()[2] }, { -2, -2 })
  near({ arm:getWorldToNodeAffineTransform().ty, arm:getWorldToNodeTransform()[14] }, { -120, -120 })
  lu.assertErrorMsgContains("its own ancestor", hero.changeBoneParent, hero, hero:getBone("body"), "arm")
  hero:changeBoneParent(arm, "")
  near(place(hero, "arm"), { 10, 0 })
end

function TestArmatureBones.testABoneOfAnArmatureThatOnlyTheScriptHasIsMeasuredInItsPlace()
  local hero = armatures.create { STILL, bones = { { name = "arm", parent = "body", x = 10 }, { name = "body" } } }
  hero:setPosition(100, 0):removeFromParent()
  pass(1)
  local arm = hero:getBone("arm")
  local box = arm:getDisplayManager():getBoundingBox()
  lu.assertTrue(tolua.isnull(hero))
  near(arm:convertToWorldSpace(cc.p(0, 0)), cc.p(110, 0))
  near({ box.x, arm:getDisplayRenderNode():getBoundingBox() }, { 10, box })
  lu.assertIs(hero:getBoneAtPoint(110.5, 0.5), arm)
  lu.assertTrue(arm:getDisplayManager():containPoint(cc.p(110.5, 0.5)))
  lu.assertEquals({ hero:getBone("body"):getChildren(), arm:getChildren() }, { { arm }, {} })
  lu.assertIs(hero:getBoneDic().arm, arm)
  arm:getDisplayManager():setVisible(false)
  lu.assertNil(hero:getBoneAtPoint(110.5, 0.5))
end

function TestArmatureBones.testItsBoxAndAnchorLeaveTheOriginAtItsPosition()
  local hero = armatures.create { STILL, bones = { { name = "body", x = -1, y = -3 }, { name = "arm", x = 2 } } }
  near({ hero:getContentSize(), hero:getAnchorPoint(), hero:getOffsetPoints() },
    { cc.size(4, 4), cc.p(0.25, 0.75), cc.p(1, 3) })
  near(hero:setPosition(10, 10):getBoundingBox(), cc.rect(9, 7, 4, 4))
  near(hero:setAnchorPoint(0, 0):setScale(2):getBoundingBox(), cc.rect(10, 10, 8, 8))
end

function TestArmatureBones.testKeysChangeTheDisplayTheOrderAndTheColour()
  media.stage(3, 1)
  local hero, animation = armatures.create {
    bones = { { name = "body", z = 0, shows = { "R", "Y" }, skin = { cX = 2 } },
      { name = "arm", z = 2, x = 1, shows = { "G" } } },
    { name = "go", dr = 4, drTW = 3, lp = false, arm = { {} },
      body = { {}, { fi = 1, z = 3, tweenFrame = false }, { fi = 2, dI = 1, color = { r = 0 } },
        { fi = 3, dI = -1 } } } }
  cc.Director:getInstance():getTextureCache():getTextureForKey("parts.png"):setAliasTexParameters()
  hero:addChild(cc.LayerColor:create(cc.c4b(0, 0, 255, 255), 3, 1), -1)
  animation:play("go")
  for _, row in ipairs { "RGB", "RRB", "GGB", "BGB" } do
    media.assertShows { row }
    pass(1)
  end
  hero:setOpacity(0)
  media.assertShows { "..." }
end

function TestArmatureBones.testAChosenDisplayLastsUntilTheNextKeyUnlessForced()
  local hero, animation = armatures.create { bones = { { name = "body", shows = { "R", "G" } } },
    { name = "go", dr = 31, drTW = 30, body = { {}, { fi = 10 } } } }
  local body = hero:getBone("body")
  local function after(frames)
    pass(frames)
    return body:getDisplayRenderNode():getDisplayName()
  end
  animation:play("go")
  body:changeDisplayWithName("G.png", false)
  lu.assertEquals({ after(9), after(2) }, { "G.png", "R.png" })
  body:changeDisplayWithIndex(1, true)
  lu.assertEquals(after(100), "G.png")
  body:removeDisplay(0)
  lu.assertEquals({ after(0), body:getDisplayManager():getCurrentDisplayIndex() }, { "G.png", 0 })
  lu.assertErrorMsgContains("the bone 'body' has no display 1", body.changeDisplayWithIndex, body, 1)
end

function TestArmatureBones.testAnyNodeCanBeADisplay()
  media.stage(4, 1)
  local hero, animation = armatures.create { bones = { { name = "body", skin = { x = 1 } } },
    { name = "go", dr = 3, drTW = 2, lp = false, body = { {}, { fi = 2, x = 2 } } } }
  local body, bone, layer = hero:getBone("body"), ccs.Bone:create("extra"),
    cc.LayerColor:create(cc.c4b(0, 0, 255, 255), 1, 1)
  body:addDisplay(ccs.Skin:createWithSpriteFrameName("G.png"), 0)
  hero:addBone(bone:addDisplay(layer, 0):changeDisplayWithIndex(0, true):setIgnoreMovementBoneData(true), "body")
  media.assertShows { "BG.." }
  animation:play("go")
  pass(2)
  near(layer:convertToWorldSpace(cc.p(0, 0)), cc.p(2, 0))
  media.assertShows { "..BG" }
  body:getDisplayManager():setVisible(false)
  media.assertShows { "..B." }
  lu.assertErrorMsgContains("a node that it is under", body.addDisplay, body, hero, 0)
  lu.assertEquals(hero:removeBone(body, true):getBoneDic(), {})
end

function TestArmatureBones.testAnEmitterRunsWhileItIsShown()
  media.plist("dust.plist", { maxParticles = 50, particleLifespan = 0.1, duration = -1, textureFileName = "parts.png" })
  local hero, animation = armatures.create { bones = { { name = "body", shows = { { particles = "dust.plist" } } } },
    { name = "go", dr = 31, drTW = 30, lp = false, body = { { dI = -1 }, { fi = 10 }, { fi = 20, dI = -1 } } } }
  animation:play("go")
  pass(15)
  local emitter = hero:getBone("body"):getDisplayRenderNode()
  lu.assertAlmostEquals(emitter:getParticleCount(), 41, 1)
  pass(15)
  lu.assertEquals(emitter:getParticleCount(), 0)
end

function TestArmatureBones.testArmaturesShareOneDrawCallAndThoseOutOfSightNone()
  local scene = media.stage(100, 100)
  armatures.create { STILL, bones = { { name = "body" }, { name = "arm", x = -1000 } } }
  for i = 1, 20 do scene:addChild(ccs.Armature:create("hero"):setPosition(i * 10, 0)) end
  lu.assertEquals({ window.prepare() }, { 1, 20 })
  scene:getChildren()[21]:setPosition(1050, 0)
  scene:getChildren()[20]:getBone("body"):setPosition(-150, 0)
  lu.assertEquals({ window.prepare() }, { 1, 24 })
end

function TestArmatureBones.testAKeyOrAScriptCanBringAFarArmatureIntoView()
  media.stage(10, 10)
  local hero, animation = armatures.create { bones = { { name = "body" } },
    { name = "go", dr = 11, drTW = 10, body = { { twE = 26 }, { fi = 10, x = 100 } } } }
  animation:play("go"):gotoAndPause(6) -- the ease overshoots to 108.7
  hero:setPosition(-105, 1)
  lu.assertEquals({ window.prepare() }, { 1, 2 })
  hero:setPositionX(-5105)
  lu.assertEquals({ window.prepare() }, { 0, 0 })
  hero:getBone("body"):setPositionX(5000)
  lu.assertEquals({ window.prepare() }, { 1, 2 })
end
