-- The keyboard and the mouse, as what the player wants. The listeners belong to a node, and go with it.
local Key, Handler = cc.KeyCode, cc.Handler

local MEANINGS = {
  [Key.KEY_LEFT_ARROW] = "left", [Key.KEY_A] = "left",
  [Key.KEY_RIGHT_ARROW] = "right", [Key.KEY_D] = "right",
  [Key.KEY_UP_ARROW] = "up", [Key.KEY_W] = "up",
  [Key.KEY_DOWN_ARROW] = "down", [Key.KEY_S] = "down",
  [Key.KEY_SPACE] = "fire",
}

---@class starfall.Controls
---@field held table<string, boolean> By meaning: "left", "right", "up", "down" or "fire".
---@field pointer? cc.Point Where the mouse is, unless a key has steered since it moved.
---@field new fun(owner: cc.Node, onFire: fun()): starfall.Controls
local Controls = class("Controls")

---@param owner cc.Node
---@param onFire fun() Called at each press of the space bar or a mouse button.
function Controls:ctor(owner, onFire)
  self.held, self.onFire = {}, onFire
  local keys, mouse = cc.EventListenerKeyboard:create(), cc.EventListenerMouse:create()
  keys:registerScriptHandler(function(key) self:set(MEANINGS[key], true) end, Handler.EVENT_KEYBOARD_PRESSED)
  keys:registerScriptHandler(function(key) self:set(MEANINGS[key], false) end, Handler.EVENT_KEYBOARD_RELEASED)
  mouse:registerScriptHandler(function() self:set("fire", true) end, Handler.EVENT_MOUSE_DOWN)
  mouse:registerScriptHandler(function() self:set("fire", false) end, Handler.EVENT_MOUSE_UP)
  mouse:registerScriptHandler(function(event) self.pointer = event:getLocation() end, Handler.EVENT_MOUSE_MOVE)
  owner:getEventDispatcher():addEventListenerWithSceneGraphPriority(keys, owner)
  owner:getEventDispatcher():addEventListenerWithSceneGraphPriority(mouse, owner)
end

---@param meaning? string
---@param isDown boolean
function Controls:set(meaning, isDown)
  if not meaning then return end
  self.held[meaning] = isDown
  if meaning ~= "fire" then self.pointer = nil end
  if meaning == "fire" and isDown then self.onFire() end
end

---The step that the player wants from a place.
---@param from cc.Point
---@param longest number
---@return cc.Point
function Controls:step(from, longest)
  local function along(meaning) return self.held[meaning] and longest or 0 end
  local step = cc.p(along "right" - along "left", along "up" - along "down")
  if self.pointer then step = cc.pSub(self.pointer, from) end
  return cc.pGetLength(step) > longest and cc.pMul(cc.pNormalize(step), longest) or step
end

return Controls
