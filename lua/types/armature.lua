---@meta

---A skeleton from Cocos Studio 1. Its children are its bones, and any nodes that a script adds.
---@class ccs.Armature : cc.Node
local Armature = {}

---What plays its movements.
---@return ccs.ArmatureAnimation
function Armature:getAnimation() end

---What it was made from.
---@return ccs.ArmatureData?
function Armature:getArmatureData() end

---The bone of that name.
---@param name string
---@return ccs.Bone?
function Armature:getBone(name) end

---The bone that has it as a display.
---@return ccs.Bone?
function Armature:getParentBone() end

---Its bones by name.
---@return table<string, ccs.Bone>
function Armature:getBoneDic() end

---The frontmost bone whose picture covers a point of the world.
---@param x number
---@param y number
---@return ccs.Bone?
function Armature:getBoneAtPoint(x, y) end

---Holds it as any node is held, and the armatures that its bones show.
---@return self
function Armature:pause() end

---Undoes that.
---@return self
function Armature:resume() end

---The box around what its bones show now, in its parent's space or in that of the outermost armature.
---@return cc.Rect
function Armature:getBoundingBox() end

---Takes its content size from the present pose, and anchors it at its origin, as when it was made.
---@return self
function Armature:updateOffsetPoint() end

---Where its origin lies in that box.
---@return cc.Point
function Armature:getOffsetPoints() end

---How the pictures blend whose keys do not say.
---@param factors { src: integer, dst: integer }
---@return self
function Armature:setBlendFunc(factors) end

---That blend function.
---@return { src: integer, dst: integer }
function Armature:getBlendFunc() end

---The bones and movements that all armatures of one name share.
---@class ccs.ArmatureData : cc.Ref
local ArmatureData = {}

---How many movements it has.
---@return integer
function ArmatureData:getMovementCount() end

---Their names, in the order of their indexes.
---@return string[]
function ArmatureData:getMovementNames() end

---A copy of what the file says of a movement, or nil if there is none.
---@param name string
---@return table? movement `name`, `duration`, `durationTo`, `durationTween`, `scale` and `loop`
function ArmatureData:getMovement(name) end

---Plays one armature's movements, at 60 frames a second. It does not keep the armature alive.
---@class ccs.ArmatureAnimation : cc.Ref
local ArmatureAnimation = {}

---Plays a movement from its start. An unknown name changes nothing, and gets one warning.
---@param name string
---@param transition? integer frames from the present pose to the first key; -1 for what the file says
---@param loop? integer|boolean 1 or 0; -1 for what the file says
---@return self
function ArmatureAnimation:play(name, transition, loop) end

---The same, by its index from 0.
---@param index integer
---@param transition? integer frames from the present pose to the first key; -1 for what the file says
---@param loop? integer|boolean 1 or 0; -1 for what the file says
---@return self
function ArmatureAnimation:playWithIndex(index, transition, loop) end

---An older name of `playWithIndex`.
---@param index integer
---@param transition? integer
---@param loop? integer|boolean
---@return self
function ArmatureAnimation:playByIndex(index, transition, loop) end

---Plays each movement once, in turn.
---@param names string[]
---@param transition? integer
---@param loop? boolean whether the list starts over; true unless given
---@return self
function ArmatureAnimation:playWithNames(names, transition, loop) end

---The same, by their indexes.
---@param indexes integer[]
---@param transition? integer
---@param loop? boolean
---@return self
function ArmatureAnimation:playWithIndexes(indexes, transition, loop) end

---Jumps to a frame of the movement, passing over the events between. A frame that it lacks changes nothing.
---@param frame integer
---@return self
function ArmatureAnimation:gotoAndPlay(frame) end

---The same, and then pauses.
---@param frame integer
---@return self
function ArmatureAnimation:gotoAndPause(frame) end

---Holds the movement.
---@return self
function ArmatureAnimation:pause() end

---Lets it go on.
---@return self
function ArmatureAnimation:resume() end

---Ends the movement with no event, and leaves the pose as it is.
---@return self
function ArmatureAnimation:stop() end

---Multiplies the movements' own speeds. The armatures that its bones show take the result as their scale.
---@param scale number
---@return self
function ArmatureAnimation:setSpeedScale(scale) end

---1 at first.
---@return number
function ArmatureAnimation:getSpeedScale() end

---Whether it is paused.
---@return boolean
function ArmatureAnimation:isPause() end

---Whether the movement has ended or been stopped, or there has been none.
---@return boolean
function ArmatureAnimation:isComplete() end

---Whether it is neither paused nor complete.
---@return boolean
function ArmatureAnimation:isPlaying() end

---How much of the lap has been played, from 0 to 1.
---@return number
function ArmatureAnimation:getCurrentPercent() end

---The frame that has been reached.
---@return integer
function ArmatureAnimation:getCurrentFrameIndex() end

---How many frames the movement has.
---@return integer
function ArmatureAnimation:getRawDuration() end

---The name of the movement, or "" once it is complete.
---@return string
function ArmatureAnimation:getCurrentMovementID() end

---How many movements the armature has.
---@return integer
function ArmatureAnimation:getMovementCount() end

---The armature's data.
---@return ccs.ArmatureData?
function ArmatureAnimation:getAnimationData() end

---Listens for the start, each lap and the end of a movement. Nil removes the listener.
---@param listener? fun(armature: ccs.Armature, kind: ccs.MovementEventType, movement: string)
---@return self
function ArmatureAnimation:setMovementEventCallFunc(listener) end

---Listens for the events on keys. Each comes at its own instant, so both numbers are the key's frame.
---@param listener? fun(bone: ccs.Bone, event: string, frame: integer, reached: integer)
---@return self
function ArmatureAnimation:setFrameEventCallFunc(listener) end

---A bone of an armature. Its position, scale, rotation and colour as a node apply on top of its keys', and
---`convertToWorldSpace` and its like follow the pose.
---@class ccs.Bone : cc.Node
local Bone = {}

---A bone with no displays, for `addBone`.
---@param name? string
---@return ccs.Bone
function Bone:create(name) end

---The armature whose child it is.
---@return ccs.Armature?
function Bone:getArmature() end

---The bone that it follows.
---@return ccs.Bone?
function Bone:getParentBone() end

---The bones that follow it.
---@return ccs.Bone[]
function Bone:getChildren() end

---How many bones follow it.
---@return integer
function Bone:getChildrenCount() end

---Has it follow another bone of its armature, or none.
---@param parent? ccs.Bone
---@return self
function Bone:setParentBone(parent) end

---The armature that it shows now.
---@return ccs.Armature?
function Bone:getChildArmature() end

---Its z-order as a node, with what its key adds.
---@return integer
function Bone:getLocalZOrder() end

---Whether it goes on showing its display in a movement that has no keys for it.
---@param stays boolean
---@return self
function Bone:setIgnoreMovementBoneData(stays) end

---False at first.
---@return boolean
function Bone:isIgnoreMovementBoneData() end

---The same.
---@return boolean
function Bone:getIgnoreMovementBoneData() end

---How its picture blends until the next key.
---@param factors { src: integer, dst: integer }
---@return self
function Bone:setBlendFunc(factors) end

---The blend function in force.
---@return { src: integer, dst: integer }
function Bone:getBlendFunc() end

---From its space to that of the outermost armature: 16 numbers, with the position at 13 and 14.
---@return number[]
function Bone:getNodeToArmatureTransform() end

---The same as `x`, `y`, `scaleX`, `scaleY`, and `skewX` and `skewY` in radians, with its keys' `r`, `g`, `b` and `a`.
---@return table<string, number>
function Bone:getWorldInfo() end

---The node that it shows now. A picture from the file is a `ccs.Skin`.
---@return cc.Node?
function Bone:getDisplayRenderNode() end

---Shows a display, or none for -1, until the next key.
---@param index integer from 0
---@param force? boolean keys leave it as it is
---@return self
function Bone:changeDisplayWithIndex(index, force) end

---An older name of `changeDisplayWithIndex`.
---@param index integer
---@param force? boolean
---@return self
function Bone:changeDisplayByIndex(index, force) end

---The same, by the name in the file or of the node. An unknown name changes nothing.
---@param name string
---@param force? boolean
---@return self
function Bone:changeDisplayWithName(name, force) end

---Removes a display. Those after it move up.
---@param index integer
---@return self
function Bone:removeDisplay(index) end

---A sprite that a bone shows.
---@class ccs.Skin : cc.Sprite
local Skin = {}
