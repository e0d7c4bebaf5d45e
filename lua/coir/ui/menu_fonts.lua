-- The menu items that make a label of their own.
local cc = require "coir"
local expect = require "coir.core.expect"

---An item of text in a system font.
---@class cc.MenuItemFont : cc.MenuItemLabel
local MenuItemFont, newFontItem = cc.defineType("cc.MenuItemFont", cc.MenuItemLabel)

local fontName, fontSize = "Marker Felt", 32

---An item in the font that `setFontName` and `setFontSize` last set.
---@param text? string
---@return cc.MenuItemFont
function MenuItemFont:create(text)
  return newFontItem():setLabel(cc.Label:createWithSystemFont(text or "", fontName, fontSize))
end

---Sets the font of the items made from now on.
---@param name string
function MenuItemFont:setFontName(name) fontName = expect.string(name, "the name") end

---Sets the font size of the items made from now on.
---@param size number
function MenuItemFont:setFontSize(size) fontSize = expect.number(size, "the size") end

---The font of new items.
---@return string
function MenuItemFont:getFontName() return fontName end

---The font size of new items.
---@return number
function MenuItemFont:getFontSize() return fontSize end

---Sets this item's font.
---@param name string
---@return self
function MenuItemFont:setFontNameObj(name)
  self:getLabel():setSystemFontName(name)
  return self:setString(self:getString()) --[[@as any]]
end

---Sets this item's font size.
---@param size number
---@return self
function MenuItemFont:setFontSizeObj(size)
  self:getLabel():setSystemFontSize(size)
  return self:setString(self:getString()) --[[@as any]]
end

---This item's font.
---@return string
function MenuItemFont:getFontNameObj() return self:getLabel():getSystemFontName() end

---This item's font size.
---@return number
function MenuItemFont:getFontSizeObj() return self:getLabel():getSystemFontSize() end

---An item of text from a grid of characters.
---@class cc.MenuItemAtlasFont : cc.MenuItemLabel
local MenuItemAtlasFont, newAtlasItem = cc.defineType("cc.MenuItemAtlasFont", cc.MenuItemLabel)

---An item whose characters are cells of an image, starting with the code `first`.
---@param text string
---@param file string
---@param width integer
---@param height integer
---@param first integer
---@return cc.MenuItemAtlasFont
function MenuItemAtlasFont:create(text, file, width, height, first)
  return newAtlasItem():setLabel(cc.Label:createWithCharMap(file, width, height, first)):setString(text)
end
