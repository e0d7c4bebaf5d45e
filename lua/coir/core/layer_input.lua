-- The calls with which a layer took input before there were listeners.
local cc = require "coir"
local expect = require "coir.core.expect"

---@class cc.Layer
local Layer = {}

local PHASES = { "began", "moved", "ended", "cancelled" }

---@param layer any
---@return table
local function stateOf(layer)
  local state = layer.__input
  if state then return state end
  state = { oneByOne = true, swallows = true, touch = false, onTouch = false } -- and a listener of each kind
  layer.__input = state
  return state
end

-- Replaces the layer's listener of one kind.
---@param layer cc.Layer
---@param kind string
---@param enabled boolean
---@param make fun(state: table): cc.EventListener
---@return cc.Layer
local function listen(layer, kind, enabled, make)
  local state, dispatcher = stateOf(layer), layer:getEventDispatcher()
  local listener = expect.boolean(enabled, "enabled") and make(state)
  if state[kind] then dispatcher:removeEventListener(state[kind]) end
  state[kind] = listener
  if listener then dispatcher:addEventListenerWithSceneGraphPriority(listener, layer) end
  return layer
end

local handlers = {} ---@type (fun(touch: cc.Touch|cc.Touch[], event: cc.Event): boolean?)[]
for place, phase in ipairs(PHASES) do
  handlers[place] = function(touch, event)
    local onTouch, finger = stateOf(event:getCurrentTarget()).onTouch, type(touch) == "table" and touch[1]
    if not onTouch then return false end
    local at = (finger or touch):getLocation()
    if finger then return onTouch(phase, { at.x, at.y, finger:getId() }) end
    return onTouch(phase, at.x, at.y)
  end
end

---@param listener cc.EventListener
---@param began integer the first of the listener's four handlers
---@return cc.EventListener
local function hearAll(listener, began)
  for place, handler in ipairs(handlers) do listener:registerScriptHandler(handler, began + place - 1) end
  return listener
end

-- Most layers are never touched, and one by one no other phase comes before "began".
---@param touch cc.Touch
---@param event cc.Event
---@return boolean?
local function onFirstTouch(touch, event)
  local listener = stateOf(event:getCurrentTarget()).touch
  if listener then hearAll(listener, cc.Handler.EVENT_TOUCH_BEGAN) end
  return handlers[1](touch, event)
end

---@param state table
---@return cc.EventListener
local function touchListener(state)
  if not state.oneByOne then return hearAll(cc.EventListenerTouchAllAtOnce:create(), cc.Handler.EVENT_TOUCHES_BEGAN) end
  return cc.EventListenerTouchOneByOne:create():setSwallowTouches(state.swallows)
    :registerScriptHandler(onFirstTouch, cc.Handler.EVENT_TOUCH_BEGAN)
end

---Starts or stops calling the touch handler.
---@param enabled boolean
---@return self
function Layer:setTouchEnabled(enabled)
  if enabled == self:isTouchEnabled() then return self end
  return listen(self, "touch", enabled, touchListener)
end

---Whether the touch handler is called.
---@return boolean
function Layer:isTouchEnabled() return not not stateOf(self).touch end

---@param layer cc.Layer
---@param oneByOne boolean
---@param swallows boolean
---@return cc.Layer
local function configure(layer, oneByOne, swallows)
  local state = stateOf(layer)
  if state.oneByOne == oneByOne and state.swallows == swallows then return layer end
  state.oneByOne, state.swallows = oneByOne, swallows
  return listen(layer, "touch", Layer.isTouchEnabled(layer), touchListener)
end

---Sets the touch handler. It gets "began", "moved", "ended" or "cancelled", then x and y, and returns true from "began"
---to hear the rest; with `allAtOnce` it gets the phase and a list of x, y and id instead.
---@param handler fun(phase: string, ...): boolean?
---@param allAtOnce? boolean
---@param _priority? integer ignored, as in cocos2d-x 3
---@param swallows? boolean true unless given
---@return self
function Layer:registerScriptTouchHandler(handler, allAtOnce, _priority, swallows)
  stateOf(self).onTouch = expect.callback(handler, "the handler")
  return configure(self, not allAtOnce, swallows ~= false)
end

---Removes the touch handler.
---@return self
function Layer:unregisterScriptTouchHandler()
  stateOf(self).onTouch = nil
  return self
end

---Chooses `cc.TOUCHES_ONE_BY_ONE` or `cc.TOUCHES_ALL_AT_ONCE`.
---@param mode integer
---@return self
function Layer:setTouchMode(mode) return configure(self, mode == cc.TOUCHES_ONE_BY_ONE, stateOf(self).swallows) end

---`cc.TOUCHES_ONE_BY_ONE` or `cc.TOUCHES_ALL_AT_ONCE`.
---@return integer
function Layer:getTouchMode() return stateOf(self).oneByOne and cc.TOUCHES_ONE_BY_ONE or cc.TOUCHES_ALL_AT_ONCE end

---Sets whether a touch that the handler claims is kept from what lies behind.
---@param swallows boolean
---@return self
function Layer:setSwallowsTouches(swallows)
  return configure(self, stateOf(self).oneByOne, expect.boolean(swallows, "swallows"))
end

---Whether claimed touches are swallowed.
---@return boolean
function Layer:isSwallowsTouches() return stateOf(self).swallows end

---@param state table
---@return cc.EventListener
local function keypadListener(state)
  local words = { [cc.KeyCode.KEY_BACK] = "backClicked", [cc.KeyCode.KEY_MENU] = "menuClicked" }
  return cc.EventListenerKeyboard:create():registerScriptHandler(function(key)
    if state.onKeypad and words[key] then state.onKeypad(words[key]) end
  end, cc.Handler.EVENT_KEYBOARD_RELEASED)
end

---Starts or stops calling the keypad handler.
---@param enabled boolean
---@return self
function Layer:setKeyboardEnabled(enabled) return listen(self, "keypad", enabled, keypadListener) end

---Whether the keypad handler is called.
---@return boolean
function Layer:isKeyboardEnabled() return not not stateOf(self).keypad end

---The older name of `setKeyboardEnabled`.
Layer.setKeypadEnabled = Layer.setKeyboardEnabled
---The older name of `isKeyboardEnabled`.
Layer.isKeypadEnabled = Layer.isKeyboardEnabled

---Sets the keypad handler, which gets "backClicked" for Escape and "menuClicked" for the menu key.
---@param handler fun(word: string)
---@return self
function Layer:registerScriptKeypadHandler(handler)
  stateOf(self).onKeypad = expect.callback(handler, "the handler")
  return self
end

---Removes the keypad handler.
---@return self
function Layer:unregisterScriptKeypadHandler()
  stateOf(self).onKeypad = nil
  return self
end

---@param state table
---@return cc.EventListener
local function accelerationListener(state)
  return cc.EventListenerAcceleration:create(function(_, ...)
    if state.onAccelerate then state.onAccelerate(...) end
  end)
end

---Starts or stops calling the acceleration handler. A desktop sends it nothing.
---@param enabled boolean
---@return self
function Layer:setAccelerometerEnabled(enabled) return listen(self, "acceleration", enabled, accelerationListener) end

---Whether the acceleration handler is called.
---@return boolean
function Layer:isAccelerometerEnabled() return not not stateOf(self).acceleration end

---Sets the acceleration handler.
---@param handler fun(x: number, y: number, z: number, time: number)
---@return self
function Layer:registerScriptAccelerateHandler(handler)
  stateOf(self).onAccelerate = expect.callback(handler, "the handler")
  return self
end

---Removes the acceleration handler.
---@return self
function Layer:unregisterScriptAccelerateHandler()
  stateOf(self).onAccelerate = nil
  return self
end

return Layer
