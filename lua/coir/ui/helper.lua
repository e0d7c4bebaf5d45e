local cc = require "coir"
local components = require "coir.layout_component_native"
local expect = require "coir.core.expect"
local native = require "coir.seek_native"

---Finds widgets in a tree, and lays it out.
---@class ccui.Helper
local Helper = {}

---The first node with that name, depth first, starting with the root itself.
---@type fun(self: self, root: cc.Node?, name: string): any
Helper.seekWidgetByName = native.seekWidgetByName

---The first node with that tag.
---@type fun(self: self, root: cc.Node?, tag: integer): any
Helper.seekWidgetByTag = native.seekWidgetByTag

---The first widget with that action tag.
---@type fun(self: self, root: cc.Node?, tag: integer): any
Helper.seekActionWidgetByActionTag = native.seekActionWidgetByActionTag

---Applies the `ccui.LayoutComponent` of each node under `root`, after the size of `root` has changed.
---@type fun(self: self, root: cc.Node)
Helper.doLayout = components.doLayout

---With false, `doLayout` does nothing.
---@type fun(self: self, active: boolean)
Helper.changeLayoutSystemActiveState = components.changeLayoutSystemActiveState

---So many characters of a text, from `start` on, which counts from 0. "" if the text is not UTF-8.
---@param text string
---@param start integer
---@param length integer below 0 for all the rest
---@return string
function Helper:getSubStringOfUTF8String(text, start, length)
  text, start = expect.string(text, "the text"), expect.integer(start, "the start")
  length = expect.integer(length, "the length")
  local count = utf8.len(text)
  if not count or start < 0 or start > count then return "" end
  local stop = (length < 0 or length > count - start) and count or start + length
  return text:sub(utf8.offset(text, start + 1), utf8.offset(text, stop + 1) - 1)
end

---The middle slice that a widget uses for an image of that size: one that is too large is a point wide.
---@param middle cc.Rect
---@param size cc.Size
---@return cc.Rect
function Helper:restrictCapInsetRect(middle, size)
  middle, size = expect.rect(middle, "the middle"), expect.size(size, "the size")
  for place, side in pairs { x = "width", y = "height" } do
    if size[side] < middle[side] then middle[place], middle[side] = size[side] / 2, size[side] > 0 and 1 or 0 end
  end
  return middle
end

---Where a node lies in the window, in pixels from its top left.
---@param node cc.Node
---@return cc.Rect
function Helper:convertBoundingBoxToScreen(node)
  local director = cc.Director:getInstance()
  local view, stage = director:getOpenGLView(), director:getWinSize()
  local low = expect.node(node, "the node"):convertToScreenSpace(cc.p(0, 0))
  local high, frame = node:convertToScreenSpace(cc.pFromSize(node:getContentSize())), view:getFrameSize()
  local across, up = view:getScaleX(), view:getScaleY()
  local left = frame.width / 2 + (low.x - stage.width / 2) * across
  local top = frame.height / 2 - (high.y - stage.height / 2) * up
  return cc.rect(left, top, (high.x - low.x) * across, (high.y - low.y) * up)
end

return Helper
