-- The helpers for points, rectangles, colours, classes and bits. See ../calls.lua.
-- LuaJIT leaves out a sum that nothing reads or that never changes, so each begins with a node and ends in a table.
local function setUp(names)
  local engine = cc.memory and require "coir.compat.engine_globals" or _G
  names.bit = require(cc.memory and "coir.bit_native" or "bit")
  names.clone, names.iskindof = engine.clone, engine.iskindof
  names.out, names.Unit = {}, class("Unit")
  names.Tank = class("Tank", names.Unit)

  function names.Unit:ctor(health) self.health = health end

  function names.Unit:hurt(amount) self.health = self.health - amount end

  function names.Tank:ctor(health) names.Tank.super.ctor(self, health) end

  names.tank = names.Tank.new(9)
end

return {
  setUp = setUp,
  { "Geometry", make = "cc.Node:create():setContentSize(size):setPosition(k, 9)", calls = [[
    :setPosition(cc.pAdd(cc.p(n:getPosition()), point)) | cc.pGetDistance(cc.p(n:getPosition()), point)
    cc.pNormalize(cc.pSub(point, cc.p(n:getPosition()))) | cc.pToAngleSelf(cc.p(n:getPosition()))
    cc.pLerp(cc.p(n:getPosition()), point, 0.5) | cc.rectContainsPoint(n:getBoundingBox(), point)
    cc.rectIntersectsRect(n:getBoundingBox(), rect) | cc.rectGetMaxX(n:getBoundingBox())
    cc.pMidpoint(cc.p(n:getPosition()), point) | cc.pGetAngle(cc.p(n:getPosition()), point)
    cc.rectContainsPoint(n:getBoundingBox(), touch:getLocation())
  ]] },
  { "Points", make = "cc.Node:create():setPositionX(k)", before = "local a = cc.p(n:getPosition()) out[1] =", calls = [[
    cc.pSub(a, point) | cc.pMul(a, 2) | cc.pGetLength(a) | cc.pDot(a, point) | cc.pCross(a, point) | cc.pLengthSQ(a)
    cc.pDistanceSQ(a, point) | cc.pForAngle(a.x) | cc.pPerp(a) | cc.pProject(a, point) | cc.pRotate(a, point)
    cc.pUnrotate(a, point) | cc.pRotateByAngle(a, point, 1) | cc.pGetClampPoint(a, point, corner)
    cc.pFuzzyEqual(a, point, 1) | cc.clampf(a.x, 0, 50) | cc.pIsLineIntersect(a, point, corner, vector)
    cc.pIsSegmentIntersect(a, point, corner, vector) | cc.pGetIntersectPoint(a, point, corner, vector)
    cc.size(a.x, a.y) | cc.rect(a.x, a.y, 9, 9) | cc.vec3(a.x, a.y, 0) | cc.vec4(a.x, a.y, 0, 1) | cc.c4f(a.x, 0, 0, 1)
    cc.vec3normalize(cc.vec3(a.x, a.y, 0)) | cc.vec3add(cc.vec3(a.x, a.y, 0), vector)
  ]] },
  { "Rects", make = "cc.Node:create():setContentSize(size)", before = "out[1] =", calls = [[
    cc.rectGetMidY(n:getBoundingBox()) | cc.rectEqualToRect(n:getBoundingBox(), rect)
    cc.rectUnion(n:getBoundingBox(), rect) | cc.rectIntersection(n:getBoundingBox(), rect)
    cc.pFromSize(n:getContentSize()) | cc.convertColor(n:getColor(), "4f")
    cc.mat4.transformVector(n:getNodeToWorldTransform(), 1, 2, 3, 1, cc.vec3(0, 0, 0))
    cc.mat4.getInversed(n:getNodeToWorldTransform())
    cc.mat4.multiply(n:getNodeToWorldTransform(), n:getNodeToParentTransform())
  ]] },
  { "Classes", make = "cc.Node:create():setTag(k)", before = "local tag = n:getTag() out[1] =", calls = [[
    Unit.new(tag) | Tank:create(tag) | tank:hurt(tag) | iskindof(tank, "Unit") | iskindof(n, "cc.Node")
    handler(tank, tank.hurt)(tag) | clone(outline) | class("Boss", Tank) | bit.band(tag, 12) | bit.bor(tag, 1, 2)
    bit.lshift(tag, 3) | bit.bxor(bit.rshift(tag, 3), bit.bnot(tag))
  ]] },
  { "Matrices", make = "cc.Node:create():setPositionX(k)", before = "local x = n:getPositionX() out[1] =", calls = [[
    cc.mat4.createTranslation(x, 2, 3) | cc.mat4.createIdentity()
    cc.mat4.createRotationZ(cc.mat4.createIdentity(), x)
    cc.mat4.translate(n:getNodeToWorldTransform(), vector) | cc.mat4.new(n:getNodeToWorldTransform())
  ]] },
}
