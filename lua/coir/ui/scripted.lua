-- For classes of widget that are written in Lua, with cc.defineType over a ccui class. Such a class may have the
-- methods `_touched(step, touch)` and `_copy(model)`, which are the hooks of those names in coir/widget.h. `_copy` is
-- called on a clone that has not been through `setUp`.
local native = require "coir.widget_native"

local scripted = {}

---A copy of a sprite, a label or any other node that `clone` copies.
---@type fun(node: cc.Node): any
scripted.clone = native.clone

local METHODS = { touched = "_touched", copy = "_copy" }

---@param hook string
---@param widget any
---@param step integer
---@param touch cc.Touch?
---@param other ccui.Widget?
local function relay(hook, widget, step, touch, other)
  local method = widget[METHODS[hook]]
  if not method then return end
  if hook == "copy" then return method(widget, other) end
  method(widget, step, touch)
end

---Has a bare widget's hooks called, and gives it the table `__ui` for its state.
---@param widget any
---@return any widget
function scripted.setUp(widget)
  widget.__ui = {}
  return native.setHook(widget, relay)
end

---Copies the part of a widget's state whose keys begin with a capital.
---@param copy any
---@param model any
function scripted.copySettings(copy, model)
  for key, value in pairs(model.__ui) do
    if key:find("^%u") then copy.__ui[key] = value end
  end
end

return scripted
