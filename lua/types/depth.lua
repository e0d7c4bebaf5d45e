---@meta

---@alias cc.Vec3 { x: number, y: number, z: number }

---@class cc.Node
local Node = {}

---Sets how far it stands in front of its parent's plane.
---@param z number
---@return self
function Node:setPositionZ(z) end

---What `setPositionZ` sets.
---@return number
function Node:getPositionZ() end

---Sets its position and depth together.
---@param position cc.Vec3
---@return self
function Node:setPosition3D(position) end

---What `setPosition3D` sets.
---@return cc.Vec3
function Node:getPosition3D() end

---Sets its turns about the x and y axes, and as z its rotation, in degrees.
---@param degrees cc.Vec3
---@return self
function Node:setRotation3D(degrees) end

---What `setRotation3D` sets.
---@return cc.Vec3
function Node:getRotation3D() end

---Sets its scale in depth, which until then is its scale if x and y have the same, and otherwise 1.
---@param scale number
---@return self
function Node:setScaleZ(scale) end

---What `setScaleZ` sets.
---@return number
function Node:getScaleZ() end

---Sets a matrix that applies within its own space, as `cc.OrbitCamera` does; nil removes it.
---@param matrix number[]|nil
---@return self
function Node:setAdditionalTransform(matrix) end

---Sets the flags of the cameras that draw it; 1 at first. Children that are added later keep their own.
---@param mask integer
---@param applyChildren? boolean true by default
---@return self
function Node:setCameraMask(mask, applyChildren) end

---What `setCameraMask` sets.
---@return integer
function Node:getCameraMask() end

---From its space to its parent's, or to an ancestor's, as a 4 by 4 matrix, column by column.
---@param ancestor? cc.Node
---@return number[]
function Node:getNodeToParentTransform(ancestor) end

---From its parent's space to its own, as such a matrix.
---@return number[]
function Node:getParentToNodeTransform() end

---From its space to the world, as such a matrix.
---@return number[]
function Node:getNodeToWorldTransform() end

---From the world to its space, as such a matrix.
---@return number[]
function Node:getWorldToNodeTransform() end

---Where a point of its own space is seen, through its camera and in perspective.
---@param point cc.Point
---@return cc.Point
function Node:convertToScreenSpace(point) end

---The point of its own plane that lies under a point of the screen; at infinity if none does.
---@param point cc.Point
---@return cc.Point
function Node:convertScreenToNodeSpace(point) end

---A touch's location in the node's own space.
---@param touch cc.Touch
---@return cc.Point
function Node:convertTouchToNodeSpace(touch) end

---A touch's location from the node's anchor point.
---@param touch cc.Touch
---@return cc.Point
function Node:convertTouchToNodeSpaceAR(touch) end

---@class cc.Scene
local Scene = {}

---The camera that it starts with. Moving that scrolls the scene.
---@return cc.Camera
function Scene:getDefaultCamera() end

---@class cc.Director
local Director = {}

---Sets whether default cameras have perspective: `cc.DIRECTOR_PROJECTION_3D`, as at first, or `_2D`.
---@param projection integer
---@return self
function Director:setProjection(projection) end

---What `setProjection` sets.
---@return integer
function Director:getProjection() end

---Has nearer nodes hide farther ones, whatever their order. The clear pixels of a picture hide them too.
---@param tests boolean
---@return self
function Director:setDepthTest(tests) end

---How far in front of the stage a default camera with perspective stands.
---@return number
function Director:getZEye() end

---Turns a node as it would look to an eye that circles its anchor.
---@class cc.OrbitCamera : cc.ActionInterval
local OrbitCamera = {}

---Makes one. `angleZ` is degrees away from the front, and `angleX` the direction of that, from the x axis.
---@param seconds number
---@param radius number
---@param deltaRadius number
---@param angleZ number
---@param deltaAngleZ number
---@param angleX number
---@param deltaAngleX number
---@return cc.OrbitCamera
function OrbitCamera:create(seconds, radius, deltaRadius, angleZ, deltaAngleZ, angleX, deltaAngleX) end

---Draws the nodes of its scene whose masks share a bit with its flag. It looks down its own negative z axis.
---@class cc.Camera : cc.Node
local Camera = {}

---Makes one like a scene's default camera, with a depth of 0.
---@return cc.Camera
function Camera:create() end

---Makes one with perspective, at the origin and with a depth of -1.
---@param fieldOfView number
---@param aspectRatio number
---@param near number
---@param far number
---@return cc.Camera
function Camera:createPerspective(fieldOfView, aspectRatio, near, far) end

---Makes one without, likewise. It stands at the lower left corner of what it sees.
---@param width number
---@param height number
---@param near number
---@param far number
---@return cc.Camera
function Camera:createOrthographic(width, height, near, far) end

---Gives it the lens and the place with which a default camera starts.
---@return self
function Camera:initDefault() end

---Gives it a lens with perspective.
---@param fieldOfView number
---@param aspectRatio number
---@param near number
---@param far number
---@return self
function Camera:initPerspective(fieldOfView, aspectRatio, near, far) end

---Gives it a lens without.
---@param width number
---@param height number
---@param near number
---@param far number
---@return self
function Camera:initOrthographic(width, height, near, far) end

---The running scene's default camera.
---@return cc.Camera|nil
function Camera:getDefaultCamera() end

---1 with perspective, and 2 without.
---@return integer
function Camera:getType() end

---The least distance at which it sees.
---@return number
function Camera:getNearPlane() end

---The greatest distance at which it sees.
---@return number
function Camera:getFarPlane() end

---Sets its flag, one of `cc.CameraFlag`.
---@param flag integer
---@return self
function Camera:setCameraFlag(flag) end

---What `setCameraFlag` sets.
---@return integer
function Camera:getCameraFlag() end

---Sets its turn: a greater depth draws later, and so in front.
---@param depth integer
---@return self
function Camera:setDepth(depth) end

---What `setDepth` sets.
---@return integer
function Camera:getDepth() end

---Turns it towards a point of its parent's space.
---@param target cc.Vec3
---@param up? cc.Vec3
---@return self
function Camera:lookAt(target, up) end

---From the scene's space to its own, column by column.
---@return number[]
function Camera:getViewMatrix() end

---From its own space to clip space, column by column.
---@return number[]
function Camera:getProjectionMatrix() end

---Those two together, column by column.
---@return number[]
function Camera:getViewProjectionMatrix() end

---Where on the screen it sees a point of the scene.
---@param point cc.Vec3
---@return cc.Point
function Camera:projectGL(point) end

---The same, with y counted from the top.
---@param point cc.Vec3
---@return cc.Point
function Camera:project(point) end

---The point of the scene at a point of the screen, whose z runs from 0 at the near plane to 1 at the far.
---@param point cc.Vec3
---@return cc.Vec3
function Camera:unprojectGL(point) end

---The same, with y counted from the top.
---@param point cc.Vec3
---@return cc.Vec3
function Camera:unproject(point) end

---@class cc.MoveTo
local MoveTo = {}

---@private
function MoveTo:_createInDepth(seconds, vector) end

---@class cc.MoveBy
local MoveBy = {}

---@private
function MoveBy:_createInDepth(seconds, vector) end

---@class cc.RotateTo
local RotateTo = {}

---@private
function RotateTo:_createInDepth(seconds, vector) end

---@class cc.RotateBy
local RotateBy = {}

---@private
function RotateBy:_createInDepth(seconds, vector) end
