-- cc.Label's bitmap fonts, and the older classes that were folded into it.
local cc = require "coir"
local expect = require "coir.core.expect"
local files = cc.FileUtils
local fonts = require "coir.label_native"
local setClass = require("coir.native")._setClass

---@class cc.Label
local Label = fonts.class

-- A plist's cells are always in pixels.
---@param label cc.Label
---@param isInPoints boolean
---@param image string|cc.Texture2D
---@param width? number
---@param height? number
---@param first? integer|string
---@return cc.Label
local function setGrid(label, isInPoints, image, width, height, first)
  if type(image) == "string" and not width then
    local path = assert(files:locate(image))
    local map = files:getValueMapFromFile(path)
    image = assert(files:locate(expect.string(map.textureFilename, path .. ": 'textureFilename'"), path))
    width, height, first, isInPoints = map.itemWidth, map.itemHeight, map.firstChar, false
  end
  first = type(first) == "string" and utf8.codepoint(first) or first
  return fonts.setCharMap(label, image, width, height, first, isInPoints)
end

---A label in a BMFont text font.
---@param file string
---@param text string|number
---@param horizontal? integer
---@param maxLineWidth? number
---@param imageOffset? cc.Point Where the font's picture lies in its texture, from the top left.
---@return cc.Label
function Label:createWithBMFont(file, text, horizontal, maxLineWidth, imageOffset)
  local label = fonts.create():setBMFontFilePath(file, imageOffset)
  if maxLineWidth then label:setMaxLineWidth(maxLineWidth) end
  if horizontal then label:setAlignment(horizontal) end
  return label:setString(text or "")
end

---A label in a font cut from a grid. It takes what setCharMap takes.
---@param ... any
---@return cc.Label
function Label:createWithCharMap(...) return fonts.create():setCharMap(...) end

---Uses a grid of equal cells as the font, given as an image and its measures in pixels, or as a plist that holds them.
---@param image string|cc.Texture2D
---@param width? number
---@param height? number
---@param first? integer|string The first cell's character.
---@return self
function Label:setCharMap(image, width, height, first) return setGrid(self, false, image, width, height, first) end

---Always 0: as in cocos2d-x, a shadow is not blurred.
---@return number
function Label:getShadowBlurRadius() return 0 end

---LabelTTF's name for setSystemFontName.
Label.setFontName = Label.setSystemFontName
---LabelTTF's name for getSystemFontName.
Label.getFontName = Label.getSystemFontName
---LabelTTF's name for setSystemFontSize.
Label.setFontSize = Label.setSystemFontSize
---LabelTTF's name for getSystemFontSize.
Label.getFontSize = Label.getSystemFontSize
---LabelTTF's name for setTextColor.
Label.setFontFillColor = Label.setTextColor
---LabelTTF's name for enableOutline.
Label.enableStroke = Label.enableOutline
---LabelBMFont's name for setBMFontFilePath.
Label.setFntFile = Label.setBMFontFilePath
---LabelBMFont's name for getBMFontFilePath.
Label.getFntFile = Label.getBMFontFilePath

---The older way to make a label in a system font.
---@class cc.LabelTTF
local LabelTTF = setmetatable({}, Label)

---Makes a cc.Label, whose lines are centred unless it is told otherwise.
---@param text? string|number
---@param name? string
---@param size? number
---@param dimensions? table
---@param horizontal? integer
---@param vertical? integer
---@return cc.Label
function LabelTTF:create(text, name, size, dimensions, horizontal, vertical)
  return Label:createWithSystemFont(text or "", name, size, dimensions, horizontal or 1, vertical)
end

---The older way to make a label in a BMFont font.
---@class cc.LabelBMFont
local LabelBMFont = setmetatable({}, Label)

---Makes a cc.Label, whose `getChildByTag` is its `getLetter`.
---@param text? string|number
---@param file? string
---@param width? number
---@param horizontal? integer
---@param imageOffset? cc.Point
---@return cc.Label
function LabelBMFont:create(text, file, width, horizontal, imageOffset)
  local label = file and Label:createWithBMFont(file, text or "", horizontal, width, imageOffset) or fonts.create()
  label.getChildByTag = Label.getLetter
  return label
end

---The older way to make a label in a font cut from a grid.
---@class cc.LabelAtlas
local LabelAtlas = setmetatable({}, Label)
LabelAtlas.__index = LabelAtlas
local AS_ATLAS = { [Label] = LabelAtlas }

---The texture that its cells are cut from.
---@type fun(self: self): cc.Texture2D?
LabelAtlas.getTexture = fonts.getTexture

---Makes a cc.Label that is anchored at its lower left. After the text it takes what setCharMap takes, but in points.
---@param text? string|number
---@param ... any
---@return cc.Label
function LabelAtlas:create(text, ...)
  local label = fonts.create()
  setClass(label, AS_ATLAS)
  if ... then setGrid(label, true, ...) end
  return label:setAnchorPoint(0, 0):setString(text or "")
end

---Gives a label that `_create` made empty what `create` takes.
---@param text string|number
---@param ... any
---@return boolean
function LabelAtlas:initWithString(text, ...)
  return setGrid(self --[[@as any]], true, ...):setString(text or "") ~= nil
end

LabelAtlas._create = LabelAtlas.create

return { Label = Label, LabelTTF = LabelTTF, LabelBMFont = LabelBMFont, LabelAtlas = LabelAtlas }
