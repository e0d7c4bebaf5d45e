local lu = require "luaunit"

local mat4 = cc.mat4

function testMatricesAgreeWithANodesTransforms()
  local node = cc.Node:create():setPosition(3, 4):setRotation(-90)
  local made = mat4.createTranslation(3, 4, 0):multiply(mat4.createRotationZ(nil, math.pi / 2))
  lu.assertAlmostEquals({ table.unpack(made) }, node:getNodeToParentTransform(), 1e-9)
  lu.assertAlmostEquals(made:transformVector(cc.vec4(1, 0, 0, 1)), cc.vec4(3, 5, 0, 1), 1e-9)
  lu.assertAlmostEquals(made:transformVector(cc.vec3(1, 0, 0)), cc.vec4(0, 1, 0, 0), 1e-9)
  lu.assertAlmostEquals({ table.unpack(made:getInversed()) }, node:getParentToNodeTransform(), 1e-9)
end

function testAnInverseUndoesAnyMatrix()
  math.randomseed(3)
  for _ = 1, 20 do
    local matrix = mat4.new()
    for i = 1, 16 do matrix[i] = math.random() - 0.5 end
    lu.assertAlmostEquals(matrix:multiply(matrix:getInversed()), mat4.createIdentity(), 1e-6)
  end
  lu.assertEquals(mat4.new():getInversed(), mat4.new())
  lu.assertEquals(cc.vec3normalize(cc.vec3sub(cc.vec3(1, 1, 5), cc.vec3(1, 1, 1))), cc.vec3(0, 0, 1))
end

function testAMatrixWithAPerspectiveRow()
  local mixed = mat4.new(2, 1, 0, 3, -1, 4, 2, 0, 5, 0, 1, 2, 1, 1, -3, 7)
  lu.assertAlmostEquals(mixed:multiply(mixed:getInversed()), mat4.createIdentity(), 1e-12)
  lu.assertEquals(mat4.new(1, 2, 3):getInversed(), mat4.new(1, 2, 3))
  lu.assertEquals(mat4.createTranslation(1, 2, 3):multiply(mixed):transformVector(1, 0, 0, 0), cc.vec4(5, 7, 9, 3))
  lu.assertEquals(mixed:translate(cc.vec3(1, 0, 0)):transformVector(0, 0, 0, 1), cc.vec4(3, 2, -3, 10))
  lu.assertEquals(mixed:transformVector(cc.vec3(0, 1, 1)), cc.vec4(4, 4, 3, 2))
  lu.assertErrorMsgContains("16 finite numbers", mat4.multiply, mixed, { 1, 2 })
end
