-- Particles, physics, tile maps and skeletons. See ../calls.lua.
local function setUp(names, harness)
  local MAP = [[<map version="1.0" orientation="orthogonal" width="16" height="16" tilewidth="16" tileheight="16">
  <tileset firstgid="1" name="t" tilewidth="16" tileheight="16"><image source="tiles.png"/>
  <tile id="0"><properties><property name="solid" value="1"/></properties></tile></tileset>
  <layer name="ground" width="16" height="16"><data>]] .. ('<tile gid="1"/>'):rep(256) .. "</data></layer></map>"
  local TILES = harness.assets .. "platformer/res"
  names.MAP, names.TILES, names.SPARKS = MAP, TILES, os.tmpname()
  names.map = names.kept(cc.TMXTiledMap:createWithXML(MAP, TILES))
  names.ground = names.map:getLayer("ground")

  ccs.ArmatureDataManager:getInstance():addArmatureFileInfo("armature/windmill.ExportJson")
  cc.FileUtils:getInstance():writeToFile({
    maxParticles = 20, emitterType = 0, duration = -1, particleLifespan = 1, speed = 20, startParticleSize = 9,
    blendFuncSource = 770, blendFuncDestination = 1, textureFileName = harness.assets .. harness.picture,
  }, names.SPARKS)

  local worm, removeWorm = harness.writeWorm()
  function names.newSkeleton() return sp.SkeletonAnimation:create(worm, worm .. ".atlas", 1) end

  function names.withBody(k)
    local node = cc.Node:create():setPosition(k % 100 * 30, math.floor(k / 100) * 30)
    node.body = cc.PhysicsBody:createCircle(4)
    node:setPhysicsBody(node.body)
    return node
  end

  return function()
    os.remove(names.SPARKS)
    removeWorm()
  end
end

return {
  setUp = setUp,
  { "MakingParticles", make = "cc.Node:create()", before = "n:removeAllChildren()", calls = [[
    n:addChild(cc.ParticleSmoke:createWithTotalParticles(20))
  ]] },
  { "Particles", make = "cc.ParticleSmoke:createWithTotalParticles(4)", calls = [[
    n:setAngle(i % 360)
    n:setSourcePosition(point)
    n:setStartColor(paint)
    n:resetSystem()
  ]] },
  { "Body", make = "withBody(k)", scene = "cc.Scene:createWithPhysics()", calls = [[
    n:getPhysicsBody()
    n.body:setVelocity(point)
    n.body:getVelocity()
    n.body:applyImpulse(point)
    n.body:applyForce(point)
    n.body:setAngularVelocity(1)
    n.body:getPosition()
    n.body:getNode()
    n.body:getTag()
    n.body:setCategoryBitmask(i % 8)
    world:queryRect(nothing, rect)
    world:rayCast(nothing, point, corner)
    world:getShapes(point)
  ]] },
  { "Physics", make = "cc.Node:create():setPosition(k % 100 * 30, k)", scene = "cc.Scene:createWithPhysics()",
    calls = [[
    cc.PhysicsBody:createBox(size)
    cc.PhysicsBody:createCircle(4)
    n:removeAllChildren() n:addChild(withBody(k))
  ]] },
  { "Tiles", make = "ground", calls = [[
    n:getTileGIDAt(cc.p(k % 16, i % 16))
    n:setTileGID(1 + i % 2, cc.p(k % 16, 3))
    n:getPositionAt(cc.p(k % 16, 3))
    map:getPropertiesForGID(1)
    map:getLayer("ground")
    map:getTileSize()
    map:getMapSize()
    n:getLayerSize()
    n:getTileAt(cc.p(k % 16, 9))
    n:getProperty("solid")
  ]] },
  { "Skeleton", make = "newSkeleton()", sizes = { 20, 500 }, calls = [[
    n:setAnimation(0, "crawl", true)
    n:setTimeScale(1 + i % 2)
    n:setToSetupPose()
    n:getBoundingBox()
  ]] },
  { "Armature", make = "ccs.Armature:create('windmill')", sizes = { 20, 500 }, calls = [[
    n:getAnimation():play("turn")
    n:getAnimation():setSpeedScale(1 + i % 2)
    n:getAnimation():getCurrentMovementID()
    n:getBone("sails")
    n:getBoundingBox()
  ]] },
  { "Loading", make = "cc.Node:create()", before = "n:removeAllChildren()", sizes = { 20, 500 }, calls = [[
    n:addChild(cc.ParticleSystemQuad:create(SPARKS))
    n:addChild(ccs.Armature:create("windmill"))
    n:addChild(newSkeleton())
    n:addChild(cc.TMXTiledMap:createWithXML(MAP, TILES))
  ]] },
}
