-- The matrices that nodes' transforms, cameras and shaders take.
local absent = require "coir.absent"
local expect = require "coir.core.expect"
local native = require "coir.matrices_native"

---@class cc
local cc = {}

---A matrix is a list of 16 numbers, column by column. These functions change none, and take any such list.
---@class cc.mat4
local mat4 = native.class
mat4.__index = mat4

---One from a list, or from 16 numbers. Those that are left out are 0.
---@type fun(...: number|number[]): cc.mat4
mat4.new = native.new

---The one that changes nothing.
---@return cc.mat4
function mat4.createIdentity() return mat4.createTranslation(0, 0, 0) end
---The same.
mat4.setIdentity = mat4.createIdentity

---One that moves by a vector, or by x, y and z.
---@type fun(x: number|cc.Vec3, y?: number, z?: number): cc.mat4
mat4.createTranslation = native.createTranslation

---One that turns anticlockwise about the z axis. As in cocos2d-x, the first argument is not used.
---@type fun(_: any, radians: number): cc.mat4
mat4.createRotationZ = native.createRotationZ

---The product, which does `first` and then `second`.
---@type fun(second: number[], first: number[]): cc.mat4
mat4.multiply = native.multiply

---One that moves by a vector and then does `matrix`.
---@type fun(matrix: number[], by: cc.Vec3): cc.mat4
mat4.translate = native.translate

---A vector, or x, y, z and w, through the matrix. With a w of 1 it is a point, and with 0 or none a direction.
---@type fun(matrix: number[], ...: number|table): table
mat4.transformVector = native.transformVector

---The one that undoes it. As in cocos2d-x, one that cannot be undone is given back as it is.
---@type fun(matrix: number[]): cc.mat4
mat4.getInversed = native.getInversed

---Raises an error: Coir has no quaternions.
function mat4.decompose() expect.fail(absent.message("a quaternion", "3D")) end
---The same.
mat4.createRotation = mat4.decompose

cc.mat4 = mat4

return cc
