local cc = require "coir"
local expect = require "coir.core.expect"
local scripted = require "coir.ui.scripted"

local ccui = cc.ccui

---The button of one tab, with a title.
---@class ccui.TabHeader : ccui.RadioButton
---@field package __ui table
local Header, newHeader = cc.defineType("ccui.TabHeader", ccui.RadioButton)

---@param header ccui.TabHeader
---@param label cc.Label
---@return ccui.TabHeader
local function entitle(header, label)
  scripted.setUp(header).__ui.label = label:setNormalizedPosition(cc.p(0.5, 0.5))
  header:addInternalChild(label, -1)
  return header
end

---Takes (title, box, tick, kind), or a title and what `loadTextures` takes.
---@param title? string
---@param ... any
---@return ccui.TabHeader
function Header:create(title, ...)
  local header = entitle(newHeader(), cc.Label:createWithSystemFont(title or "", "Helvetica", 12))
  local box, tick, kind = ...
  if select("#", ...) > 3 then
    header:loadTextures(...)
  elseif box then
    header:loadTextures(box, "", tick, "", "", kind)
  end
  return header:setAnchorPoint(0.5, 0):setTouchEnabled(true)
end

---@param model ccui.TabHeader
function Header:_copy(model) scripted.copySettings(entitle(self, scripted.clone(model.__ui.label)), model) end

---@param header ccui.TabHeader
---@return integer index or -1
local function indexOf(header)
  local parent = header:getParent() --[[@as any]]
  return cc.tolua.iskindof(parent, "ccui.TabControl") and parent:indexOfTabHeader(header) or -1
end

---@param step integer
function Header:_touched(step)
  local tabs = self:getParent() --[[@as ccui.TabControl]]
  if step == ccui.TouchEventType.ended and indexOf(self) >= 0 then tabs:setSelectTab(self) end
end

---Its number among its control's tabs, or -1.
---@return integer
function Header:getIndexInTabControl() return indexOf(self) end

---The label of its title.
---@return cc.Label
function Header:getTitleRenderer() return self.__ui.label end

---Sets its title.
---@param text string
---@return self
function Header:setTitleText(text) return self.__ui.label:setString(text) and self end

---Its title.
---@return string
function Header:getTitleText() return self.__ui.label:getString() end

---Sets its title's colour.
---@param color cc.Color
---@return self
function Header:setTitleColor(color) return self.__ui.label:setTextColor(color) and self end

---Its title's colour.
---@return cc.Color
function Header:getTitleColor() return self.__ui.label:getTextColor() end

---@param header ccui.TabHeader
---@param name string
---@param size number
---@return ccui.TabHeader
local function setFont(header, name, size)
  local label = header.__ui.label
  if not cc.FileUtils:isFileExist(name) then
    label:setSystemFontName(name):setSystemFontSize(size)
  elseif cc.FileUtils:getFileExtension(name) == ".fnt" then
    label:setBMFontFilePath(name)
  else
    label:setTTFConfig { fontFilePath = name, fontSize = size }
  end
  header.__ui.FontName, header.__ui.FontSize = name, size
  return header
end

---Sets its title's font: a TrueType file, a BMFont file, or a system font.
---@param name string
---@return self
function Header:setTitleFontName(name)
  return setFont(self, expect.string(name, "the font"), self:getTitleFontSize())
end

---Its title's font.
---@return string
function Header:getTitleFontName() return self.__ui.FontName or "Helvetica" end

---Sets its title's size.
---@param size number
---@return self
function Header:setTitleFontSize(size)
  return setFont(self, self:getTitleFontName(), expect.number(size, "the size"))
end

---Its title's size.
---@return number
function Header:getTitleFontSize() return self.__ui.FontSize or 12 end

return Header
