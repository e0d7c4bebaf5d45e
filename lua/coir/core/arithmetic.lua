-- The helpers for numbers, rectangles and colours that are as quick in Lua as in C.
local values = require "coir"

local c3b, c4b, floor, type = values.c3b, values.c4b, math.floor, type

---@class cc
local cc = {}

---A pair of blend factors, such as `gl.SRC_ALPHA` and `gl.ONE`.
---@param src integer
---@param dst integer
---@return { src: integer, dst: integer }
function cc.blendFunc(src, dst) return { src = src, dst = dst } end

---A random number from 0 up to 1.
---@return number
function cc.random() return math.random() end

---The value, kept between two bounds that may come in either order.
---@param value number
---@param low number
---@param high number
---@return number
function cc.clampf(value, low, high)
  if high < low then low, high = high, low end
  if high < value then value = high end
  return low < value and value or low
end

---The left edge.
---@param rect cc.Rect
---@return number
function cc.rectGetMinX(rect) return rect.x end

---The middle, across.
---@param rect cc.Rect
---@return number
function cc.rectGetMidX(rect) return rect.x + rect.width / 2 end

---The right edge.
---@param rect cc.Rect
---@return number
function cc.rectGetMaxX(rect) return rect.x + rect.width end

---The bottom edge.
---@param rect cc.Rect
---@return number
function cc.rectGetMinY(rect) return rect.y end

---The middle, upwards.
---@param rect cc.Rect
---@return number
function cc.rectGetMidY(rect) return rect.y + rect.height / 2 end

---The top edge.
---@param rect cc.Rect
---@return number
function cc.rectGetMaxY(rect) return rect.y + rect.height end

---Whether two rectangles are the same.
---@param a cc.Rect
---@param b cc.Rect
---@return boolean
function cc.rectEqualToRect(a, b) return a.x == b.x and a.y == b.y and a.width == b.width and a.height == b.height end

---A colour as another kind. One with no channel above 1, and a fraction or some opacity, counts as a `cc.c4f`.
---@param color cc.Color
---@param kind "3b"|"4b"|"4f"
---@return cc.Color
function cc.convertColor(color, kind)
  local r, g, b, a
  if type(color) == "table" then r, g, b, a = color.r, color.g, color.b, color.a end
  if not (r and g and b) then error("cc.convertColor: expected a colour", 2) end
  -- The two kinds of colour are tables of one shape, so only their values tell them apart.
  local isSmall = r <= 1 and g <= 1 and b <= 1 and (a or 0) <= 1
  local full = isSmall and ((a or 0) > 0 or r % 1 > 0 or g % 1 > 0 or b % 1 > 0) and 1 or 255
  r, g, b, a = r / full, g / full, b / full, (a or full) / full
  if kind == "4f" then return c4b(r, g, b, a) end
  r, g, b = floor(r * 255 + 0.5), floor(g * 255 + 0.5), floor(b * 255 + 0.5)
  if kind == "3b" then return c3b(r, g, b) end
  if kind ~= "4b" then error('cc.convertColor: the kind must be "3b", "4b" or "4f"', 2) end
  return c4b(r, g, b, floor(a * 255 + 0.5))
end

return cc
