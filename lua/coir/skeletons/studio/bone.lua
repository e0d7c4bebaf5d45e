-- The methods of bones and skins that need no C, and each bone's display manager.
local cc = require "coir"
local expect = require "coir.core.expect"
local library = require "coir.skeletons.studio.library"
local native = require "coir.armature_native"

---@class ccs.Bone
---@field package displayManager_? ccs.DisplayManager
local Bone = cc.ccs.Bone
---@class ccs.Skin
local Skin = cc.ccs.Skin

local getmetatable, isKindOf, type = getmetatable, cc.tolua.iskindof, type

---@param value any
---@return any
local function asBone(value) return expect.node(value, "the bone", "ccs.Bone") end

-- A skin's parent is its bone's mount, which is brought to the pose only when that is asked for.
for method in ([[convertToWorldSpace convertToWorldSpaceAR convertToNodeSpace convertToNodeSpaceAR
  getNodeToWorldTransform getWorldToNodeTransform getNodeToWorldAffineTransform
  getWorldToNodeAffineTransform]]):gmatch("%S+") do
  Skin[method] = function(skin, ...)
    local bone = native.boneOf(skin)
    if bone then native.mount(bone) end
    return cc.Node[method](skin, ...)
  end
end

---Puts any node in place of a display, or after the last if there is none at that index. A skin takes the place of the
---picture that it replaces or follows, and the pivot that a file gives its own picture.
---@param display cc.Node
---@param index integer from 0
---@return self
function Bone:addDisplay(display, index)
  native.putDisplay(self, display, index)
  local pivot = isKindOf(display, "ccs.Skin") and library.pivot(display:getName())
  if pivot then display:setAnchorPoint(pivot) end
  return self
end

---What it shows: 0 for a skin, 1 for an armature, 2 for an emitter, and 3 for anything else or nothing.
---@return integer
function Bone:getDisplayRenderNodeType()
  local node = Bone.getDisplayRenderNode(self)
  return isKindOf(node, "ccs.Skin") and 0 or isKindOf(node, "ccs.Armature") and 1
    or isKindOf(node, "cc.ParticleSystem") and 2 or 3
end

---An error, since a bone draws only its displays.
function Bone:addChild() expect.fail("a bone has no children to draw: give the node to addDisplay") end

---Has another bone of the armature follow it.
---@param child ccs.Bone
---@return self
function Bone:addChildBone(child)
  asBone(child):setParentBone(self)
  return self
end

---Has a bone that followed it follow the armature itself, and show nothing.
---@param child ccs.Bone
---@return self
function Bone:removeChildBone(child)
  if asBone(child):getParentBone() == self then child:setParentBone(nil):changeDisplayWithIndex(-1, false) end
  return self
end

-- Skins

---A skin that shows an image, or nothing.
---@param file? string
---@return ccs.Skin
function Skin:create(file) return native.newSkin():initWithFile(file):setName(file or "") end

---A skin that shows a frame from the cache.
---@param name string
---@return ccs.Skin
function Skin:createWithSpriteFrameName(name)
  return native.newSkin():setSpriteFrame(expect.string(name, "the name")):setName(name)
end

---The name of its image or frame, which is also its name as a node.
---@return string
function Skin:getDisplayName() return cc.Node.getName(self) end

---The bone that has it as a display.
---@return ccs.Bone?
function Skin:getBone() return native.boneOf(self) end

---In the space of its armature.
---@return cc.Rect
function Skin:getBoundingBox() return native.displayBox(self) end

---Its matrix to the world, with the origin at its anchor point.
---@return number[]
function Skin:getNodeToWorldTransformAR()
  local matrix, anchor = Skin.getNodeToWorldTransform(self), Skin.convertToWorldSpaceAR(self, cc.p(0, 0))
  matrix[13], matrix[14] = anchor.x, anchor.y
  return matrix
end

-- Display managers

---What one bone shows. It also has the bone's own methods for displays.
---@class ccs.DisplayManager
---@field addDisplay fun(self: self, display: cc.Node, index: integer) As the bone's.
---@field removeDisplay fun(self: self, index: integer) As the bone's.
---@field changeDisplayWithIndex fun(self: self, index: integer, force?: boolean) As the bone's.
---@field changeDisplayWithName fun(self: self, name: string, force?: boolean) As the bone's.
---@field getDisplayRenderNode fun(self: self): cc.Node? As the bone's.
---@field getDisplayRenderNodeType fun(self: self): integer As the bone's.
---@field package bone_ ccs.Bone
local DisplayManager = {}
DisplayManager.__index = DisplayManager

---@param manager any
---@return ccs.Bone
local function boneOf(manager)
  return getmetatable(manager) == DisplayManager and manager.bone_ or expect.fail("call it on a bone's display manager")
end

---Its display manager.
---@return ccs.DisplayManager
function Bone:getDisplayManager()
  local manager = type(self) == "userdata" and (self --[[@as ccs.Bone]]).displayManager_
  if manager then return manager end
  asBone(self).displayManager_ = setmetatable({ bone_ = self }, DisplayManager)
  return self.displayManager_
end

for method in ([[addDisplay removeDisplay changeDisplayWithIndex changeDisplayWithName getDisplayRenderNode
  getDisplayRenderNodeType]]):gmatch("%S+") do
  DisplayManager[method] = function(manager, ...) return Bone[method](boneOf(manager), ...) end
end

---The index of the display that is shown, or -1.
---@return integer
function DisplayManager:getCurrentDisplayIndex() return (native.shown(boneOf(self))) end

---Whether keys leave the display as it is.
---@return boolean
function DisplayManager:isForceChangeDisplay() return (select(2, native.shown(boneOf(self)))) end

---Sets that.
---@param isForced boolean
function DisplayManager:setForceChangeDisplay(isForced)
  boneOf(self):changeDisplayWithIndex(self:getCurrentDisplayIndex(), isForced)
end

---Shows or hides whichever display the bone has.
---@param isVisible boolean
function DisplayManager:setVisible(isVisible)
  native.hidden(boneOf(self), not expect.boolean(isVisible, "whether it is visible"))
end

---True at first.
---@return boolean
function DisplayManager:isVisible() return not native.hidden(boneOf(self)) end

---The size of the display that is shown, or zeros.
---@return cc.Size
function DisplayManager:getContentSize()
  local node = boneOf(self):getDisplayRenderNode()
  return node and node:getContentSize() or cc.size(0, 0)
end

---Its anchor point, or zeros.
---@return cc.Point
function DisplayManager:getAnchorPoint()
  local node = boneOf(self):getDisplayRenderNode()
  return node and node:getAnchorPoint() or cc.p(0, 0)
end

---The same in points.
---@return cc.Point
function DisplayManager:getAnchorPointInPoints()
  local node = boneOf(self):getDisplayRenderNode()
  return node and node:getAnchorPointInPoints() or cc.p(0, 0)
end

---Its box in the armature's space, or zeros.
---@return cc.Rect
function DisplayManager:getBoundingBox() return native.bounds(boneOf(self)) end

---Whether it is a skin that covers a point of the world, given as a point or as x and y.
---@param x cc.Point|number
---@param y? number
---@return boolean
function DisplayManager:containPoint(x, y) return native.covers(boneOf(self), x, y) end

return DisplayManager
