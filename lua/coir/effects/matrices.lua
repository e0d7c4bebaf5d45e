-- The matrices that nodes' transforms, cameras and shaders take.
local absent = require "coir.absent"
local expect = require "coir.core.expect"
local native = require "coir.matrices_native"

---@class cc
local cc = {}

---A matrix is a list of 16 numbers, column by column. These functions change none, and take any such list.
---@class cc.mat4
local mat4 = {}
mat4.__index = mat4

---One from a list, or from 16 numbers. Those that are left out are 0.
---@param ... number|number[]
---@return cc.mat4
function mat4.new(...)
  local given, made = type((...)) == "table" and ... or { ... }, {}
  for i = 1, 16 do made[i] = expect.number(given[i] or 0, "each element") end
  return setmetatable(made, mat4)
end

---The one that changes nothing.
---@return cc.mat4
function mat4.createIdentity() return mat4.createTranslation(0, 0, 0) end
---The same.
mat4.setIdentity = mat4.createIdentity

---One that moves by a vector, or by x, y and z.
---@param x number|cc.Vec3
---@param y? number
---@param z? number
---@return cc.mat4
function mat4.createTranslation(x, y, z)
  if type(x) == "table" then x, y, z = x.x, x.y, x.z end
  return mat4.new { 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, x, y, z, 1 }
end

---One that turns anticlockwise about the z axis. As in cocos2d-x, the first argument is not used.
---@param _ any
---@param radians number
---@return cc.mat4
function mat4.createRotationZ(_, radians)
  local sine, cosine = math.sin(radians), math.cos(radians)
  return mat4.new(cosine, sine, 0, 0, -sine, cosine, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1)
end

---The product, which does `first` and then `second`.
---@param second number[]
---@param first number[]
---@return cc.mat4
function mat4.multiply(second, first) return setmetatable(native.multiply(second, first), mat4) end

---One that moves by a vector and then does `matrix`.
---@param matrix number[]
---@param by cc.Vec3
---@return cc.mat4
function mat4.translate(matrix, by) return mat4.multiply(matrix, mat4.createTranslation(by)) end

---A vector, or x, y, z and w, through the matrix. With a w of 1 it is a point, and with 0 or none a direction.
---@type fun(matrix: number[], ...: number|table): table
mat4.transformVector = native.transformVector

---The one that undoes it. As in cocos2d-x, one that cannot be undone is given back as it is.
---@param matrix number[]
---@return cc.mat4
function mat4.getInversed(matrix) return setmetatable(native.getInversed(matrix), mat4) end

---Raises an error: Coir has no quaternions.
function mat4.decompose() expect.fail(absent.message("a quaternion", "3D")) end
---The same.
mat4.createRotation = mat4.decompose

cc.mat4 = mat4

return cc
