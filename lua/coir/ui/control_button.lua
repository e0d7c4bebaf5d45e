-- The methods of cc.ControlButton that are made of its others.
local cc = require "coir"

---@class cc.ControlButton
local ControlButton = {}

---Sets a state's background from a sprite frame.
---@param frame cc.SpriteFrame
---@param state integer
---@return self
function ControlButton:setBackgroundSpriteFrameForState(frame, state)
  return self:setBackgroundSpriteForState(cc.Scale9Sprite:createWithSpriteFrame(frame), state)
end

---Gives a state a label in a system font, of size 12.
---@param font string
---@param state integer
---@return self
function ControlButton:setTitleTTFForState(font, state)
  return self:setTitleLabelForState(cc.Label:createWithSystemFont("", font, 12), state)
end

---The font of a state's label.
---@param state integer
---@return string
function ControlButton:getTitleTTFForState(state) return self:getTitleLabelForState(state):getSystemFontName() end

---Sets the font size of a state's label.
---@param size number
---@param state integer
---@return self
function ControlButton:setTitleTTFSizeForState(size, state)
  self:getTitleLabelForState(state):setSystemFontSize(size)
  return self:needsLayout()
end

---The font size of a state's label.
---@param state integer
---@return number
function ControlButton:getTitleTTFSizeForState(state) return self:getTitleLabelForState(state):getSystemFontSize() end

---Gives a state a label in a BMFont.
---@param file string
---@param state integer
---@return self
function ControlButton:setTitleBMFontForState(file, state)
  return self:setTitleLabelForState(cc.Label:createWithBMFont(file, ""), state)
end

---The BMFont file of a state's label, or "".
---@param state integer
---@return string
function ControlButton:getTitleBMFontForState(state) return self:getTitleLabelForState(state):getBMFontFilePath() end

return { ControlButton = ControlButton }
