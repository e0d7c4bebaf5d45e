-- Making armatures, and the methods that need no C.
local cc = require "coir"
local expect = require "coir.core.expect"
local files = require "coir.files"
local library = require "coir.skeletons.studio.library"
local native = require "coir.armature_native"
local DisplayManager = require "coir.skeletons.studio.bone"

---@class ccs.Armature
local Armature = cc.ccs.Armature

local MAX_NESTING, MAX_PARTS = 16, 10000

---@param value any
---@return any
local function asArmature(value) return expect.node(value, "the armature", "ccs.Armature") end

---@param value any
---@return ccs.Bone
local function asBone(value) return expect.node(value, "the bone", "ccs.Bone") end

---Finds the data of an armature and of all those inside it, and refuses what could not be made.
---@param name string
---@param depth integer
---@param count integer how many parts there are so far
---@return integer count
local function check(name, depth, count)
  local data = library.data(name)
  if not data then expect.fail(("no file that has been added defines the armature '%s'"):format(name)) end
  if depth > MAX_NESTING then
    expect.fail(("the armature '%s' is inside itself, or nested more than %d deep"):format(name, MAX_NESTING))
  end
  library.needFrames(name, data --[[@as ccs.ArmatureData]])
  for _, part in ipairs(library.owners[name].parts[name]) do
    if count >= MAX_PARTS then
      expect.fail(("an armature may have at most %d others and emitters in it"):format(count))
    end
    count = part.armature and check(part.armature, depth + 1, count + 1) or count + 1
  end
  return count
end

---@param name string
---@param from string
---@return cc.Node
local function newEmitter(name, from)
  local path = files:locate(name, from)
  if not path then require("coir.studio.assets").lacks(name, from, "file") end
  return path and cc.ParticleSystemQuad:create(path) or cc.Node:create()
end

---@param armature any
---@param name string
---@return ccs.Armature
local function build(armature, name)
  local source = library.owners[name]
  native.setData(armature, library.data(name))
  for _, part in ipairs(source.parts[name]) do
    local display = part.armature and build(native.newArmature(), part.armature)
    native.putDisplay(Armature.getBone(armature, part.bone), display or newEmitter(part.particles, source.path),
      part.index)
  end
  return Armature.updateOffsetPoint(armature)
end

---Replaces its children with the bones of the armature of that name, which a file must have defined.
---@param name? string nothing, or "", changes nothing
---@return self
function Armature:init(name)
  asArmature(self)
  if name == nil or name == "" then return self end
  check(expect.string(name, "the name"), 1, 0)
  return build(self, name)
end

---The armature of that name, as its first movement begins. With no name it has no bones.
---@param name? string
---@return ccs.Armature
function Armature:create(name) return Armature.init(native.newArmature(), name) end

---Has a bone follow the bone of that name, or if there is none the armature itself.
---@param bone ccs.Bone
---@param parentName? string
---@return self
function Armature:changeBoneParent(bone, parentName)
  asBone(bone):setParentBone(Armature.getBone(self, parentName or ""))
  return self
end

---Adds a bone, which follows the bone of that name if there is one.
---@param bone ccs.Bone
---@param parentName? string
---@return self
function Armature:addBone(bone, parentName)
  local name = asBone(bone):getName()
  if Armature.getBone(self, name) then expect.fail(("the armature has a bone named '%s' already"):format(name)) end
  local parent = Armature.getBone(self, parentName or "")
  self:addChild(bone)
  if parent then bone:setParentBone(parent) end
  return self
end

---Removes a bone. Those that followed it are removed too, or else follow the armature itself.
---@param bone ccs.Bone
---@param withFollowers? boolean
---@return self
function Armature:removeBone(bone, withFollowers)
  local leaving = { asBone(bone):getArmature() == asArmature(self) and bone or nil }
  for _, each in ipairs(withFollowers and leaving or {}) do
    for _, follower in ipairs(each:getChildren()) do leaving[#leaving + 1] = follower end
  end
  for _, each in ipairs(leaving) do self:removeChild(each, true) end
  return self
end

---A plain node, since armatures that share a texture are drawn together wherever they are.
---@class ccs.BatchNode : cc.Node
---@field create fun(self: self): ccs.BatchNode An empty one.
cc.defineType("ccs.BatchNode", cc.Node)

---What a movement listener is told.
---@enum ccs.MovementEventType
local MovementEventType = { start = 0, complete = 1, loopComplete = 2 }

return { MovementEventType = MovementEventType, DisplayManager = DisplayManager }
