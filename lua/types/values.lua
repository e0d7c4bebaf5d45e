---@meta
-- Points, sizes, rectangles and colours: plain tables.

---@alias cc.Point { x: number, y: number }
---@alias cc.Size { width: number, height: number }
---@alias cc.Rect { x: number, y: number, width: number, height: number }
---@alias cc.Color { r: number, g: number, b: number, a: number? }

---@class cc
local cc = {}

---A point; given a point instead of two numbers, a copy of it.
---@param x number|cc.Point
---@param y? number
---@return cc.Point
function cc.p(x, y) end

---A size.
---@param width number
---@param height number
---@return cc.Size
function cc.size(width, height) end

---A rectangle, from its lower left corner.
---@param x number
---@param y number
---@param width number
---@param height number
---@return cc.Rect
function cc.rect(x, y, width, height) end

---A colour with channels from 0 to 255.
---@param r number
---@param g number
---@param b number
---@return cc.Color
function cc.c3b(r, g, b) end

---A colour and opacity with channels from 0 to 255.
---@param r number
---@param g number
---@param b number
---@param a number
---@return cc.Color
function cc.c4b(r, g, b, a) end

---A colour and opacity with channels from 0 to 1.
---@type fun(r: number, g: number, b: number, a: number): cc.Color
cc.c4f = cc.c4b

---A point with a depth.
---@param x number
---@param y number
---@param z number
---@return { x: number, y: number, z: number }
function cc.vec3(x, y, z) end

---The sum of two points.
---@param a cc.Point
---@param b cc.Point
---@return cc.Point
function cc.pAdd(a, b) end

---`a` minus `b`.
---@param a cc.Point
---@param b cc.Point
---@return cc.Point
function cc.pSub(a, b) end

---A point times a number.
---@param a cc.Point
---@param factor number
---@return cc.Point
function cc.pMul(a, factor) end

---The point `t` of the way from `a` to `b`.
---@param a cc.Point
---@param b cc.Point
---@param t number
---@return cc.Point
function cc.pLerp(a, b, t) end

---The length.
---@param a cc.Point
---@return number
function cc.pGetLength(a) end

---The distance.
---@param a cc.Point
---@param b cc.Point
---@return number
function cc.pGetDistance(a, b) end

---The same direction at length 1; (1, 0) for a point of no length.
---@param a cc.Point
---@return cc.Point
function cc.pNormalize(a) end

---The angle from the x axis, in radians anticlockwise.
---@param a cc.Point
---@return number
function cc.pToAngleSelf(a) end

---Whether the point is inside or on an edge.
---@param rect cc.Rect
---@param point cc.Point
---@return boolean
function cc.rectContainsPoint(rect, point) end

---Whether two rectangles overlap or touch.
---@param a cc.Rect
---@param b cc.Rect
---@return boolean
function cc.rectIntersectsRect(a, b) end

---A vector of four numbers.
---@param x number
---@param y number
---@param z number
---@param w number
---@return { x: number, y: number, z: number, w: number }
function cc.vec4(x, y, z, w) end

---The point halfway between two.
---@param a cc.Point
---@param b cc.Point
---@return cc.Point
function cc.pMidpoint(a, b) end

---The dot product.
---@param a cc.Point
---@param b cc.Point
---@return number
function cc.pDot(a, b) end

---The cross product: positive when `b` lies anticlockwise of `a`.
---@param a cc.Point
---@param b cc.Point
---@return number
function cc.pCross(a, b) end

---The square of the length.
---@param a cc.Point
---@return number
function cc.pLengthSQ(a) end

---The square of the distance.
---@param a cc.Point
---@param b cc.Point
---@return number
function cc.pDistanceSQ(a, b) end

---The point of length 1 at that angle, anticlockwise from the x axis.
---@param radians number
---@return cc.Point
function cc.pForAngle(radians) end

---The angle from `a` to `b`, in radians anticlockwise.
---@param a cc.Point
---@param b cc.Point
---@return number
function cc.pGetAngle(a, b) end

---The point turned a quarter anticlockwise.
---@param a cc.Point
---@return cc.Point
function cc.pPerp(a) end

---The point turned a quarter clockwise.
---@param a cc.Point
---@return cc.Point
function cc.RPerp(a) end

---The projection of `a` on `b`.
---@param a cc.Point
---@param b cc.Point
---@return cc.Point
function cc.pProject(a, b) end

---The complex product: `a` turned by the angle of `b` and scaled by its length.
---@param a cc.Point
---@param b cc.Point
---@return cc.Point
function cc.pRotate(a, b) end

---`a` turned back by the angle of `b` and scaled by its length.
---@param a cc.Point
---@param b cc.Point
---@return cc.Point
function cc.pUnrotate(a, b) end

---The point turned anticlockwise around a pivot.
---@param a cc.Point
---@param pivot cc.Point
---@param radians number
---@return cc.Point
function cc.pRotateByAngle(a, pivot, radians) end

---The nearest point inside the box between two corners.
---@param a cc.Point
---@param from cc.Point
---@param to cc.Point
---@return cc.Point
function cc.pGetClampPoint(a, from, to) end

---A size as a point.
---@param size cc.Size
---@return cc.Point
function cc.pFromSize(size) end

---Whether two points are within `margin` on each axis.
---@param a cc.Point
---@param b cc.Point
---@param margin number
---@return boolean
function cc.pFuzzyEqual(a, b, margin) end

---Whether the lines through ab and cd cross, and at what share of the way along each.
---@param a cc.Point
---@param b cc.Point
---@param c cc.Point
---@param d cc.Point
---@return boolean crosses
---@return number alongAB
---@return number alongCD
function cc.pIsLineIntersect(a, b, c, d) end

---Whether the segments ab and cd cross.
---@param a cc.Point
---@param b cc.Point
---@param c cc.Point
---@param d cc.Point
---@return boolean
function cc.pIsSegmentIntersect(a, b, c, d) end

---Where the lines through ab and cd cross; (0, 0) if they do not.
---@param a cc.Point
---@param b cc.Point
---@param c cc.Point
---@param d cc.Point
---@return cc.Point
function cc.pGetIntersectPoint(a, b, c, d) end

---The smallest rectangle around both.
---@param a cc.Rect
---@param b cc.Rect
---@return cc.Rect
function cc.rectUnion(a, b) end

---What two rectangles share; its width or height is negative if they are apart.
---@param a cc.Rect
---@param b cc.Rect
---@return cc.Rect
function cc.rectIntersection(a, b) end

---The sum of two vectors.
---@param a cc.Vec3
---@param b cc.Vec3
---@return cc.Vec3
function cc.vec3add(a, b) end

---The first vector less the second.
---@param a cc.Vec3
---@param b cc.Vec3
---@return cc.Vec3
function cc.vec3sub(a, b) end

---A vector times a number.
---@param a cc.Vec3
---@param factor number
---@return cc.Vec3
function cc.vec3mul(a, factor) end

---The dot product of two vectors.
---@param a cc.Vec3
---@param b cc.Vec3
---@return number
function cc.vec3dot(a, b) end

---A vector of length 1 in the same direction, unless it has no length.
---@param a cc.Vec3
---@return cc.Vec3
function cc.vec3normalize(a) end
