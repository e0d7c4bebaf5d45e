local lu = require "luaunit"

local p, rect = cc.p, cc.rect

TestValues = {}

function TestValues.testPoints()
  lu.assertEquals(p(p(1, 2)), { x = 1, y = 2 })
  lu.assertErrorMsgContains("cc.p", p, 1)
  lu.assertEquals(cc.pGetDistance(p(1, 1), p(4, 5)), 5)
  lu.assertEquals(cc.pNormalize(p(0, 0)), p(1, 0))
  lu.assertEquals(cc.pMidpoint(p(0, 2), p(4, 4)), p(2, 3))
  lu.assertEquals(cc.pProject(p(3, 4), p(2, 0)), p(3, 0))
  lu.assertEquals(cc.pUnrotate(cc.pRotate(p(3, 4), p(0, 1)), p(0, 1)), p(3, 4))
  lu.assertAlmostEquals(cc.pGetAngle(p(0, 2), p(3, 0)), -math.pi / 2, 1e-12)
  lu.assertTrue(cc.pFuzzyEqual(cc.pRotateByAngle(p(2, 1), p(1, 1), math.pi / 2), p(1, 2), 1e-12))
  lu.assertEquals(cc.pGetClampPoint(p(9, -9), p(5, 0), p(0, 5)), p(5, 0))
end

function TestValues.testLines()
  lu.assertEquals({ cc.pIsLineIntersect(p(0, 0), p(4, 0), p(1, 1), p(1, 3)) }, { true, 0.25, -0.5 })
  lu.assertFalse(cc.pIsSegmentIntersect(p(0, 0), p(4, 0), p(1, 1), p(1, 3)))
  lu.assertTrue(cc.pIsSegmentIntersect(p(0, 0), p(4, 0), p(1, 0), p(1, 3)))
  lu.assertFalse((cc.pIsLineIntersect(p(0, 0), p(1, 1), p(0, 1), p(1, 2))))
  lu.assertEquals(cc.pGetIntersectPoint(p(0, 0), p(4, 4), p(0, 2), p(2, 0)), p(1, 1))
end

function TestValues.testRectangles()
  local a, b = rect(0, 0, 4, 4), rect(2, 3, 4, 4)
  lu.assertTrue(cc.rectEqualToRect(a, rect(0, 0, 4, 4)))
  lu.assertFalse(cc.rectEqualToRect(rect(-1, -1, 9, 9), a))
  lu.assertEquals(cc.rectUnion(a, b), rect(0, 0, 6, 7))
  lu.assertEquals(cc.rectIntersection(a, b), rect(2, 3, 2, 1))
  lu.assertTrue(cc.rectContainsPoint(a, p(4, 0)))
  lu.assertTrue(cc.rectIntersectsRect(a, rect(4, 4, 1, 1)))
  lu.assertFalse(cc.rectIntersectsRect(a, rect(4, 4.5, 1, 1)))
end

function TestValues.testColours()
  lu.assertEquals(cc.convertColor(cc.c3b(255, 0, 1), "4b"), cc.c4b(255, 0, 1, 255))
  lu.assertEquals(cc.convertColor(cc.c4f(1, 0, 0, 1), "4b"), cc.c4b(255, 0, 0, 255))
  lu.assertEquals(cc.convertColor(cc.c4b(0, 0, 0, 51), "4f"), cc.c4f(0, 0, 0, 0.2))
  lu.assertEquals(cc.convertColor(cc.c4f(0.2, 0, 0, 0), "3b"), cc.c3b(51, 0, 0))
end

function TestValues.testConstants()
  lu.assertEquals({ cc.KeyCode.KEY_Z, cc.KeyCodeKey[150], cc.Handler.EVENT_MOUSE_SCROLL }, { 149, "KEY_Z", 51 })
  lu.assertEquals({ cc.ResolutionPolicy.SHOW_ALL, cc.TEXT_ALIGNMENT_RIGHT, cc.YELLOW }, { 2, 2, cc.c3b(255, 255, 0) })
  lu.assertNil(cc.NO_SUCH_CONSTANT)
end

function TestValues.testOutOfScopeMethodsSaySo()
  local _, message = pcall(function() cc.Menu:create():setHandlerPriority(1) end)
  lu.assertStrContains(require("coir.modules").explain(message), "cc.Menu:setHandlerPriority is not in Coir")
end

function TestValues.testWholeNumbersStayWhole()
  local function text(value)
    if type(value) == "number" then return tostring(value) end
    return table.concat({ value.x, value.y, value.width or value.z, value.height }, " ")
  end
  local vec3 = cc.vec3
  for expected, value in pairs {
    ["11"] = cc.pDot(p(1, 2), p(3, 4)), ["-2.0"] = cc.pCross(p(1, 2), p(3, 4.0)), ["25"] = cc.pLengthSQ(p(3, 4)),
    ["8"] = cc.pDistanceSQ(p(1, 2), p(3, 4)), ["-2.5 1"] = cc.pPerp(p(1, 2.5)), ["2.5 -1"] = cc.RPerp(p(1, 2.5)),
    ["-5 10"] = cc.pRotate(p(1, 2), p(3, 4)), ["3 4.5"] = cc.pFromSize(cc.size(3, 4.5)),
    ["2 0.5"] = cc.pGetClampPoint(p(2.5, 0.5), p(2, 9), p(0.5, 0)), ["3"] = cc.clampf(3.5, 3, 0.5),
    ["0 0.5 5.5 8.5"] = cc.rectUnion(rect(0, 1, 2, 8), rect(1.5, 0.5, 4, 1)),
    ["0 0"] = cc.pGetIntersectPoint(p(0, 0), p(1, 1), p(0, 1), p(1, 2)),
    ["5 7 9.5"] = cc.vec3add(vec3(1, 2, 3), vec3(4, 5, 6.5)), ["-3 -3 -3"] = cc.vec3sub(vec3(1, 2, 3), vec3(4, 5, 6)),
    ["2 4 6"] = cc.vec3mul(vec3(1, 2, 3), 2), ["32"] = cc.vec3dot(vec3(1, 2, 3), vec3(4, 5, 6)),
    ["0.0 0.0 1.0"] = cc.vec3normalize(vec3(0, 0, 4)), ["0 0 0"] = cc.vec3normalize(vec3(0, 0, 0)),
  } do
    lu.assertEquals(text(value), expected)
  end
  lu.assertErrorMsgContains("cc.pDot: argument 2: expected a point", cc.pDot, p(1, 2), { x = 1 })
end
