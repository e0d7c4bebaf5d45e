local lu = require "luaunit"
local media = require "tests.support.media"
local playing = require "tests.support.playing"

local director = cc.Director:getInstance()
local NEARLY = 1e-6

TestDepth = {}

local function block(parent, letter, x, y, width, height)
  return media.put(parent, cc.LayerColor:create(cc.c4b(table.unpack(media.COLORS[letter])), width, height), x, y)
end

local function scroll(camera, x) return camera:setPositionX(camera:getPositionX() + x) end

function TestDepth.testANodeHalfwayToTheEyeLooksTwiceAsLarge()
  local node = block(media.stage(80, 80), "R", 30, 30, 20, 20):setPositionZ(director:getZEye() / 2)
  lu.assertAlmostEquals(node:convertToScreenSpace(cc.p(0, 0)), cc.p(20, 20), NEARLY)
  media.assertPixel(21, 21, { 255, 0, 0 })
  media.assertPixel(18, 21, { 0, 0, 0 })
  director:setProjection(cc.DIRECTOR_PROJECTION_2D)
  lu.assertAlmostEquals(node:convertToScreenSpace(cc.p(0, 0)), cc.p(30, 30), NEARLY)
  media.assertPixel(21, 21, { 0, 0, 0 })
  lu.assertErrorMsgContains("only the 2D and 3D", director.setProjection, director, 2)
end

function TestDepth.testDepthHidesOnlyWhenAskedTo()
  local scene = media.stage(80, 80)
  block(scene, "R", 30, 30, 20, 20):setPositionZ(5)
  block(scene, "G", 0, 0, 80, 80)
  block(scene, "B", 0, 0, 9, 9)
  media.assertPixel(40, 40, { 0, 255, 0 })
  director:setDepthTest(true)
  media.assertPixel(40, 40, { 255, 0, 0 })
  media.assertPixel(4, 4, { 0, 0, 255 })
end

function TestDepth.testAnEvenScaleScalesDepthToo()
  local parent = playing.child(media.stage(80, 80)):setPosition(40, 40):setScale(2)
  local node = block(parent, "R", -5, -5, 10, 10):setPositionZ(director:getZEye() / 4)
  media.assertPixel(21, 21, { 255, 0, 0 })
  parent:setScaleZ(1)
  media.assertPixel(21, 21, { 0, 0, 0 })
  lu.assertEquals(node:getNodeToWorldTransform()[15], node:getPositionZ())
end

function TestDepth.testScreenAndNodeAgreeUnderAnyTurn()
  math.randomseed(7)
  local scene = playing.scene()
  local function degrees() return cc.vec3(math.random(-25, 25), math.random(-25, 25), math.random(360)) end
  for _ = 1, 50 do
    local node = playing.child(playing.child(scene):setPosition(480, 320):setRotation3D(degrees()))
    node:setRotation3D(degrees()):setPosition3D(cc.vec3(20, -30, 40)):setScale(1.5, 0.5)
    scene:getDefaultCamera():setRotation(math.random(360))
    lu.assertAlmostEquals(node:convertScreenToNodeSpace(node:convertToScreenSpace(cc.p(9, 70))), cc.p(9, 70), NEARLY)
  end
end

function TestDepth.testTheWorldSeesATurnedNodeWithoutPerspective()
  local node = cc.Node:create():setContentSize(100, 10):setRotation3D(cc.vec3(0, 60, 0))
  lu.assertAlmostEquals(node:getBoundingBox(), cc.rect(0, 0, 50, 10), NEARLY)
  lu.assertAlmostEquals(playing.child(node):convertToWorldSpace(cc.p(10, 3)), cc.p(5, 3), NEARLY)
end

function TestDepth.testActions()
  local node = playing.child(playing.scene()):setRotation3D(cc.vec3(10, 0, 0))
  local rise = cc.MoveBy:create(1, cc.vec3(2, 4, 6))
  local function pose() return { node:getPosition3D(), node:getRotation3D() } end
  node:runAction(cc.Spawn:create(rise, cc.MoveTo:create(1, cc.vec3(0, 0, 10))))
  node:runAction(cc.RotateTo:create(1, cc.vec3(350, 40, 60)))
  playing.step(2, 0.5)
  lu.assertAlmostEquals(pose(), { cc.vec3(1, 2, 8), cc.vec3(0, 20, 30) }, NEARLY)
  playing.step(1, 0.5)
  node:runAction(cc.Spawn:create(rise, cc.RotateBy:create(1, cc.vec3(5, 400, 6))):reverse())
  playing.step(2, 1)
  lu.assertAlmostEquals(pose(), { cc.vec3(0, 0, 10), cc.vec3(-15, -360, 54) }, NEARLY)
end

function TestDepth.testAnOrbitTurnsANodeAboutItsAnchor()
  local scene = media.stage(4, 1)
  block(scene, "R", 0, 0, 1, 1)
  scene:setContentSize(4, 1):runAction(cc.OrbitCamera:create(1, 1, 0, 0, 180, 0, 0))
  playing.step(2, 1)
  media.assertShows { "...R" }
end

function TestDepth.testEachCameraDrawsItsOwnNodesInOrderOfDepth()
  local scene, hudCamera = media.stage(4, 1), cc.Camera:createOrthographic(4, 1, -1, 1):setCameraFlag(2)
  block(scene, "G", 0, 0, 2, 1):setCameraMask(2)
  block(scene, "R", 2, 0, 2, 1)
  media.assertShows { "..RR" }
  scene:addChild(hudCamera)
  scroll(scene:getDefaultCamera(), 1)
  media.assertShows { "GRR." }
  hudCamera:setDepth(1)
  media.assertShows { "GGR." }
  scene:getDefaultCamera():setVisible(false)
  hudCamera:removeFromParent()
  media.assertShows { "...." }
  lu.assertEquals(scene:getChildrenCount(), 2)
end

function TestDepth.testCullingFollowsTheCamera()
  local scene = media.stage(4, 1)
  for x = 0, 2999 do
    local dot = cc.Sprite:create():setTextureRect(cc.rect(0, 0, 1, 1))
    media.put(scene, dot, 2 * x, 0):setColor(x == 2000 and cc.RED or cc.WHITE)
  end
  media.assertShows { "W.W." }
  scroll(scene:getDefaultCamera(), 3999)
  media.assertShows { ".R.W" }
  lu.assertTrue(select(2, require("coir.window").prepare()) < 200)
end

function TestDepth.testTouchesFollowTheCameraThatDrawsTheNode()
  local scene, note, notes = playing.scene(), playing.log()
  local function button(name, x)
    local widget = ccui.Widget:create():setContentSize(50, 50):setPosition(x, 100):setTouchEnabled(true)
    scene:addChild(widget:addClickEventListener(function() note(name) end))
    return widget
  end
  local far, hud = button("far", 2100), button("hud", 300):setCameraMask(2)
  scroll(scene:getDefaultCamera(), 2000)
  cc.input.tap(300, 100)
  lu.assertEquals(notes(), "")
  scene:addChild(cc.Camera:create():setCameraFlag(2))
  cc.input.tap(300, 100)
  cc.input.tap(100, 100)
  cc.input.tap(far:setRotation3D(cc.vec3(0, 40, 0)):setPositionZ(90))
  cc.input.tap(hud)
  lu.assertEquals(notes(), "hud, far, far, hud")
end

function TestDepth.testAScrollViewKeepsUpWithTheFingerUnderAZoomedCamera()
  local scene, view = playing.scene(), ccui.ScrollView:create():setInertiaScrollEnabled(false)
  scene:addChild(view:setContentSize(960, 640):setInnerContainerSize(cc.size(960, 3000)))
  scene:getDefaultCamera():setPositionZ(director:getZEye() / 2)
  local before = view:getInnerContainerPosition().y
  cc.input.drag(480, 100, 480, 500)
  lu.assertAlmostEquals(view:getInnerContainerPosition().y - before, 200, 1e-3)
end

function TestDepth.testAWidgetsLaterPartsShareItsMask()
  local scene = media.stage(2, 1)
  local panel = media.put(scene, cc.Node:create():setCameraMask(2))
  panel:addInternalChild(cc.LayerColor:create(cc.c4b(255, 0, 0, 255), 1, 1))
  media.assertShows { ".." }
  scene:addChild(cc.Camera:create():setCameraFlag(2))
  media.assertShows { "R." }
end

function TestDepth.testLookingAndProjecting()
  playing.scene()
  local camera, target = cc.Camera:getDefaultCamera(), cc.vec3(100, 50, 0)
  for _, eye in ipairs { cc.vec3(0, -200, 300), cc.vec3(400, 90, 0), cc.vec3(30, 20, -200) } do
    camera:setPosition3D(eye):lookAt(target)
    lu.assertAlmostEquals(camera:projectGL(target), cc.p(480, 320), NEARLY)
    lu.assertAlmostEquals(camera:project(camera:unproject(cc.vec3(7, 9, 0.5))), cc.p(7, 9), NEARLY)
    lu.assertTrue(camera:projectGL(cc.vec3(100, 60, 0)).y > 320)
  end
  lu.assertErrorMsgContains("its own place", camera.lookAt, camera, camera:getPosition3D())
  lu.assertErrorMsgContains("field of view", camera.initPerspective, camera, 180, 1, 1, 2)
end

function TestDepth.testTheDefaultCameraFollowsTheStageAndKeepsItsScroll()
  local scene = playing.scene()
  scroll(scene:getDefaultCamera(), 50)
  director:getOpenGLView():setFrameSize(200, 100)
  playing.step()
  lu.assertAlmostEquals(scene:convertToScreenSpace(cc.p(70, 90)), cc.p(20, 90), NEARLY)
end
