-- Particles, physics, tile maps and skeletons. See ../calls.lua.
local function writeText(path, text)
  local file = assert(io.open(path, "wb"))
  file:write(text)
  file:close()
end

local function setUpMaps(names, harness, stem)
  local SOLID = '<properties><property name="solid" value="1"/><property name="kind" value="rock"/></properties>'
  local things = {}
  for i = 1, 8 do
    things[i] = ('<object name="o%d" x="%d" y="9" width="9" height="9">%s</object>'):format(i, i, SOLID)
  end
  names.TILES, names.MAP_FILE = harness.assets .. "platformer/res", stem .. ".tmx"
  names.MAP = ([[<map version="1.0" orientation="orthogonal" width="16" height="16" tilewidth="16" tileheight="16">%s
  <tileset firstgid="1" name="t" tilewidth="16" tileheight="16"><image source="tiles.png"/>
  <tile id="0">%s</tile></tileset><layer name="ground" width="16" height="16">%s<data encoding="csv">%s1</data></layer>
  <objectgroup name="things">%s</objectgroup></map>]])
    :format(SOLID, SOLID, SOLID, ("1,"):rep(255), table.concat(things))
  writeText(names.MAP_FILE, (names.MAP:gsub("tiles.png", stem:match("[^/]*$") .. ".png")))
  function names.layerOf(class)
    names.map = names.kept(class:createWithXML(names.MAP, names.TILES))
    names.things = names.map:getObjectGroup("things")
    return names.map:getLayer("ground")
  end
  names.fastGround, names.ground = names.layerOf(ccexp.TMXTiledMap), names.layerOf(cc.TMXTiledMap) -- luacheck: ignore
  function names.newParallax()
    local node = cc.ParallaxNode:create()
    for z = 1, 3 do node:addChild(cc.Node:create(), z, cc.p(z / 4, 1), names.corner) end
    return node
  end
end

local function setUpPhysics(names)
  names.material = { density = 1, restitution = 0, friction = 0 }
  function names.withBody(k, body)
    local node = cc.Node:create():setPosition(k % 100 * 30, math.floor(k / 100) * 30)
    node.body = body or cc.PhysicsBody:createCircle(4)
    node.shape = node.body:getFirstShape()
    node:setPhysicsBody(node.body)
    return node
  end

  -- Two bodies that overlap, and that nothing pushes apart.
  function names.newPair(k)
    local node = names.withBody(k)
    node.other = names.withBody(k).body
    names.layer:addChild(node)
    names.layer:addChild(node.other:getNode())
    for _, body in ipairs { node.body, node.other } do
      body:setGravityEnable(false)
      body:setCollisionBitmask(0)
      body:setContactTestBitmask(1)
    end
    return node
  end

  function names.withJoint(k)
    local node = names.newPair(k)
    node.joint = cc.PhysicsJointSpring:construct(node.body, node.other, names.point, names.corner, 1, 1)
    names.world:addJoint(node.joint)
    names.world:step(1e-9)
    return node
  end

  function names.listen(phase, handler)
    if names.layer.listens then return end
    local listener = cc.EventListenerPhysicsContact:create()
    listener:registerScriptHandler(handler, cc.Handler["EVENT_PHYSICS_CONTACT_" .. phase])
    names.dispatcher:addEventListenerWithSceneGraphPriority(listener, names.layer)
    names.layer.listens = true
  end
end

local function setUp(names, harness)
  local worm, removeWorm = harness.writeWorm()
  function names.newSkeleton() return sp.SkeletonAnimation:create(worm, worm .. ".atlas", 1) end
  -- cocos2d-x keeps no file of Spine's.
  function names.forgetSkeleton() return cc.memory and require("coir.spine_native").remove(worm) end
  function names.playing(skeleton)
    skeleton:setAnimation(0, "crawl", true)
    return skeleton
  end

  names.MILL, names.armatures = "armature/windmill.ExportJson", ccs.ArmatureDataManager:getInstance()
  names.armatures:addArmatureFileInfo(names.MILL)
  function names.newMill()
    local mill = ccs.Armature:create("windmill")
    mill.animation, mill.bone = mill:getAnimation(), mill:getBone("sails")
    mill.animation:play("turn")
    return mill
  end

  names.SPARKS = worm .. ".plist"
  cc.FileUtils:getInstance():writeToFile({
    maxParticles = 20, emitterType = 0, duration = -1, particleLifespan = 1, speed = 20, startParticleSize = 9,
    blendFuncSource = 770, blendFuncDestination = 1, textureFileName = harness.assets .. harness.picture,
  }, names.SPARKS)
  setUpMaps(names, harness, worm)
  setUpPhysics(names)
  return function()
    os.remove(names.SPARKS)
    os.remove(names.MAP_FILE)
    removeWorm()
  end
end

local PHYSICS, FEW = "cc.Scene:createWithPhysics()", { 20, 500 }
local LAYER_CALLS = [[
  :getTileGIDAt(cc.p(k % 16, i % 16)) | :getPositionAt(cc.p(k % 16, 3)) | :getTileAt(cc.p(k % 16, 9))
  :setTileGID(1 + i % 2, cc.p(k % 16, 3)) | :setTileGID(1 + i % 2, cc.p(k % 16, 4), 0x40000000)
  local at = cc.p(k % 16, 5) n:removeTileAt(at) n:setTileGID(1, at)
  local at = cc.p(k % 16, 6) n:getTileAt(at) n:removeTileAt(at) n:setTileGID(1, at)
  :getLayerSize() | :getMapTileSize() | :getLayerName() | :getLayerOrientation() | :getTileSet()
  :getProperty("solid") | :getProperties()
]]

return {
  setUp = setUp,
  { "MakingParticles", make = "cc.Node:create()", before = "n:removeAllChildren()", sizes = FEW, calls = [[
    :addChild(cc.ParticleSmoke:createWithTotalParticles(20)) | :addChild(cc.ParticleExplosion:create())
    :addChild(cc.ParticleFire:create()) | :addChild(cc.ParticleSystemQuad:createWithTotalParticles(20))
    :addChild(cc.ParticleSystemQuad:create(SPARKS))
  ]] },
  { "Particles", make = "cc.ParticleSmoke:createWithTotalParticles(4)", calls = [[
    :setAngle(i % 360) | :getAngle() | :setSpeed(i % 90) | :setLife(1 + i % 2) | :setStartSize(i % 9)
    :setEmissionRate(1 + i % 9) | :getEmissionRate() | :setDuration(-1) | :setPositionType(i % 3)
    :setSourcePosition(point) | :getSourcePosition() | :setPosVar(point) | :setGravity(cc.p(i % 9, 0)) | :getGravity()
    :setStartColor(paint) | :getStartColor() | :setEndColorVar(paint) | :setPosition(i % 99, k)
    :setTexture(texture) | :setDisplayFrame(frame) | :setBlendAdditive(i % 2 == 0) | :setAutoRemoveOnFinish(false)
    :getParticleCount() | :isActive() | :isFull() | :setTotalParticles(4) | :getTotalParticles()
    :resetSystem() | :stopSystem() | :pauseEmissions() n:resumeEmissions()
  ]] },
  { "Body", make = "withBody(k)", scene = PHYSICS, calls = [[
    :getPhysicsBody() | n.body:getNode() | n.body:getWorld() | n.body:getTag() | n.body:setTag(k)
    n.body:setVelocity(point) | n.body:getVelocity() | n.body:setAngularVelocity(1) | n.body:getAngularVelocity()
    n.body:applyImpulse(point) | n.body:applyForce(point, point) | n.body:applyTorque(1) | n.body:resetForces()
    n.body:getPosition() | n.body:getRotation() | n.body:local2World(point) | n.body:world2Local(point)
    n.body:getVelocityAtWorldPoint(point) | n.body:setVelocityLimit(99) | n.body:setLinearDamping(0.5)
    n.body:getMass() | n.body:setMass(1 + i % 2) | n.body:isResting() | n.body:setGravityEnable(i % 2 == 0)
    n.body:setDynamic(i % 2 == 0) | n.body:setEnabled(i % 2 == 0) | n.body:setRotationEnable(false)
    n.body:setCategoryBitmask(i % 8) | n.body:getCategoryBitmask() | n.body:setContactTestBitmask(i % 8)
    n.body:getFirstShape() | n.body:getShapes() | n.body:getShape(0) | n.body:getJoints()
    n.shape:getBody() | n.shape:getTag() | n.shape:isSensor() | n.shape:setFriction(i % 2) | n.shape:getRadius()
    n.shape:setMaterial(material) | n.shape:getMaterial() | n.shape:containsPoint(point) | n.shape:getCenter()
  ]] },
  { "World", make = "withBody(k)", scene = PHYSICS, before = "if i == 2 then world:step(1e-3) end", calls = [[
    world:queryRect(nothing, rect) | world:queryPoint(nothing, corner) | world:rayCast(nothing, point, corner)
    world:getShapes(point) | world:getShape(point) | world:getGravity() | world:setGravity(point) | world:getBody(0)
    world:queryRect(function() return true end, cc.rect(k % 90 * 30, -9, 99, 99))
    world:rayCast(function() return true end, cc.p(k % 90 * 30 + 9, 0), cc.p(k % 90 * 30 + 99, 0))
    world:getShapes(cc.p(k % 99 * 30 + 30, 0)) | if k == 1 then world:getAllBodies() end
    if k == 1 then world:step(0.01) end | n:setPositionX(k % 100 * 30 + i % 9) if k == 1 then world:step(0.01) end
  ]] },
  { "Contact", make = "newPair(k)", scene = PHYSICS, sizes = { 20, 1000 },
    before = "if k == 1 then world:step(0.01) end n.body:setPositionOffset(cc.p(0, i % 2 * 12))", calls = [[
    listen("BEGIN", function() return true end) | listen("SEPARATE", nothing)
    listen("BEGIN", function(c) return c:getShapeA():getBody():getNode() ~= c:getShapeB():getBody():getNode() end)
    listen("BEGIN", function(c) return c:getContactData().normal.y > 0 end)
    n.body:setGroup(1) n.other:setGroup(1) listen("PRESOLVE", function(c, solve) solve:setFriction(0) end)
  ]] },
  { "Joint", make = "withJoint(k)", scene = PHYSICS, sizes = FEW, calls = [[
    n.joint:getBodyA() | n.joint:setStiffness(i % 9) | n.joint:getRestLength() | n.joint:setAnchr1(point)
    n.joint:setMaxForce(99) | n.joint:setEnable(i % 2 == 0) | if k == 1 then world:step(0.01) end
  ]] },
  { "Physics", make = "cc.Node:create():setPosition(k % 100 * 30, k)", scene = PHYSICS, calls = [[
    cc.PhysicsBody:createBox(size, material) | cc.PhysicsBody:createCircle(4) | cc.PhysicsBody:createPolygon(outline)
    cc.PhysicsBody:createEdgeSegment(point, corner) | cc.PhysicsBody:createEdgeChain(outline)
    cc.PhysicsBody:create():addShape(cc.PhysicsShapeBox:create(size))
    :removeAllChildren() n:addChild(withBody(k)) if k == 1 then world:step(0.01) end
  ]] },
  { "Tiles", make = "ground", calls = LAYER_CALLS },
  { "FastTiles", make = "fastGround", calls = LAYER_CALLS },
  { "Map", make = "map", calls = [[
    :getPropertiesForGID(1) | :getPropertiesForGID(2) | :getLayer("ground") | :getTileSize() | :getMapSize()
    :getMapOrientation() | :getProperty("solid") | :getProperties() | :getObjectGroup("things") | :getObjectGroups()
    things:getObject("o5") | things:getObjects() | things:getGroupName() | things:getPositionOffset()
    ground:getTileSet():getRectForGID(1 + i % 2)
  ]] },
  { "Parallax", make = "newParallax()", calls = [[
    :setPosition(i % 99, k) | :removeAllChildren() n:addChild(cc.Node:create(), 1, point, corner)
  ]] },
  { "Skeleton", make = "playing(newSkeleton())", sizes = FEW, calls = [[
    :setAnimation(0, "crawl", true) | :clearTrack(1) n:addAnimation(1, "crawl", false, 0) | :clearTracks()
    :setMix("crawl", "crawl", 0.1) n:setAnimation(0, "crawl", true) | :setTimeScale(1 + i % 2) | :getTimeScale()
    :setToSetupPose() | :setBonesToSetupPose() | :setSlotsToSetupPose() | :setSkin("default")
    :getBoundingBox() | :update(0.01) | :registerSpineEventHandler(nothing, 3)
    if i == k + 1 then n:registerSpineEventHandler(nothing, 0) end n:setAnimation(0, "crawl", true)
  ]] },
  { "Armature", make = "newMill()", sizes = FEW, calls = [[
    :getAnimation() | n.animation:play("turn") | n.animation:playWithIndex(0) | n.animation:playWithNames({ "turn" })
    n.animation:gotoAndPlay(i % 99) | n.animation:gotoAndPause(i % 99)
    n.animation:setSpeedScale(1 + i % 2) | n.animation:getCurrentMovementID()
    n.animation:setMovementEventCallFunc(nothing)
    :getBone("sails") | :getBoneDic() | :getBoundingBox() | :getBoneAtPoint(9, 9) | :pause() n:resume()
    n.bone:changeDisplayWithIndex(i % 2 - 1, true) | n.bone:changeDisplayWithName("cloth.png", true)
    n.bone:getDisplayRenderNode() | n.bone:getNodeToArmatureTransform() | n.bone:convertToWorldSpace(point)
    n.bone:getParentBone() | n.bone:getChildren() | n.bone:getChildArmature() | n.bone:setRotation(i % 360)
    n.bone:addDisplay(ccs.Skin:createWithSpriteFrameName("wall.png"), 1)
    n.bone:getDisplayManager():getBoundingBox() | n.bone:getDisplayManager():containPoint(9, 9)
  ]] },
  { "Loading", make = "cc.Node:create()", before = "n:removeAllChildren()", sizes = { 5, 100 }, calls = [[
    :addChild(ccs.Armature:create("windmill")) | :addChild(newSkeleton())
    :addChild(cc.TMXTiledMap:createWithXML(MAP, TILES)) | :addChild(cc.TMXTiledMap:create(MAP_FILE))
    :addChild(cc.TMXTiledMap:createWithXML(MAP .. "<!--" .. i .. "-->", TILES))
    :addChild(cc.TMXTiledMap:create("platformer/res/level.tmx"))
    :addChild(ccexp.TMXTiledMap:create(MAP_FILE)) | armatures:addArmatureFileInfo(MILL)
    armatures:removeArmatureFileInfo(MILL) armatures:addArmatureFileInfo(MILL)
  ]] },
  { "FirstLoad", make = "cc.Node:create()", sizes = { 1 }, calls = "forgetSkeleton() newSkeleton()" },
}
