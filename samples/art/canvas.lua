-- A picture to paint shapes on, with y up.

---@class art.Paint
---@field [1] integer The colour, as 0xRRGGBB.
---@field [2]? integer The colour that it shades to at the shape's bottom.
---@field alpha? number
---@field blur? number The width of the edge, in pixels.
---@field edge? integer The colour of an outline.

---@class art.Canvas
---@field width integer
---@field height integer
---@field origin cc.Point
---@field channels number[] Red, green, blue and alpha for each pixel, the colours multiplied by alpha.
---@field new fun(width: integer, height: integer, origin?: cc.Point): art.Canvas The origin is the middle by default.
local Canvas = class("Canvas")

local OUTLINE = 1.75

---@param width integer
---@param height integer
---@param origin? cc.Point
function Canvas:ctor(width, height, origin)
  self.width, self.height, self.origin, self.channels = width, height, origin or cc.p(width / 2, height / 2), {}
  for i = 1, 4 * width * height do self.channels[i] = 0 end
end

---@param column integer
---@param row integer
---@param paint art.Paint
---@param rise number From 0 at the shape's bottom to 1 at its top.
---@param alpha number
function Canvas:blend(column, row, paint, rise, alpha)
  local channels, at = self.channels, 4 * (row * self.width + column)
  for i = 1, 3 do
    local top, bottom = paint[1] >> (24 - 8 * i) & 255, (paint[2] or paint[1]) >> (24 - 8 * i) & 255
    channels[at + i] = channels[at + i] * (1 - alpha) + (bottom + (top - bottom) * rise) * alpha
  end
  channels[at + 4] = channels[at + 4] * (1 - alpha) + alpha
end

---@param shape art.Shape
---@param paint art.Paint
---@param grow? number
---@return art.Canvas
function Canvas:fill(shape, paint, grow)
  if paint.edge then self:fill(shape, { paint.edge, alpha = paint.alpha }, OUTLINE) end
  local bounds, blur, origin = shape.bounds, paint.blur or 1, self.origin
  local margin = blur + (grow or 0)
  local function span(from, length, limit)
    return math.max(0, math.floor(from - margin)), math.min(limit - 1, math.ceil(from + length + margin))
  end
  local left, right = span(origin.x + bounds.x, bounds.width, self.width)
  local bottom, top = span(origin.y + bounds.y, bounds.height, self.height)
  for row = bottom, top do
    local y = row + 0.5 - origin.y
    local rise = cc.clampf((y - bounds.y) / bounds.height, 0, 1)
    for column = left, right do
      local cover = math.min(1, 0.5 - (shape.distance(column + 0.5 - origin.x, y) - (grow or 0)) / blur)
      if cover > 0 then self:blend(column, row, paint, rise, cover * cover * (3 - 2 * cover) * (paint.alpha or 1)) end
    end
  end
  return self
end

---Copies another canvas in, with its lower left corner at a pixel.
---@param other art.Canvas
---@param column integer
---@param row integer
function Canvas:paste(other, column, row)
  local stride = 4 * other.width
  for y = 0, other.height - 1 do
    local to = 4 * ((row + y) * self.width + column)
    table.move(other.channels, y * stride + 1, (y + 1) * stride, to + 1, self.channels)
  end
end

---A row's red, green, blue and alpha bytes.
---@param row integer
---@return string
function Canvas:bytes(row)
  local pixels = {}
  for column = 1, self.width do
    local at = 4 * (row * self.width + column)
    local r, g, b, a = table.unpack(self.channels, at - 3, at)
    local function byte(value) return a > 0 and math.floor(value / a + 0.5) or 0 end
    pixels[column] = string.char(byte(r), byte(g), byte(b), math.floor(a * 255 + 0.5))
  end
  return table.concat(pixels)
end

return Canvas
