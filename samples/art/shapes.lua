-- Shapes as distance fields: each says how far a point is outside it, which gives smooth edges, outlines and blurs.
local shapes = {}

---@class art.Shape
---@field bounds cc.Rect
---@field distance fun(x: number, y: number): number Negative inside.

---@param x number
---@param y number
---@return number
local function length(x, y) return math.sqrt(x * x + y * y) end

---@param x number
---@param y number
---@param across number radius
---@param up? number radius
---@return art.Shape
function shapes.oval(x, y, across, up)
  up = up or across
  return {
    bounds = cc.rect(x - across, y - up, 2 * across, 2 * up),
    distance = function(px, py)
      local u, v = (px - x) / across, (py - y) / up
      local radius, slope = length(u, v), length(u / across, v / up)
      return slope > 0 and radius * (radius - 1) / slope or -math.min(across, up)
    end,
  }
end

---A box around x and y.
---@param x number
---@param y number
---@param width number
---@param height number
---@param corner? number radius
---@return art.Shape
function shapes.box(x, y, width, height, corner)
  corner = corner or 0
  return {
    bounds = cc.rect(x - width / 2, y - height / 2, width, height),
    distance = function(px, py)
      local u, v = math.abs(px - x) - width / 2 + corner, math.abs(py - y) - height / 2 + corner
      return length(math.max(u, 0), math.max(v, 0)) + math.min(math.max(u, v), 0) - corner
    end,
  }
end

---@param path number[] x, y, x, y...
---@param margin number
---@return cc.Rect
local function boundsOf(path, margin)
  local function around(i) return cc.rect(path[i] - margin, path[i + 1] - margin, 2 * margin, 2 * margin) end
  local bounds = around(1)
  for i = 3, #path, 2 do bounds = cc.rectUnion(bounds, around(i)) end
  return bounds
end

---@param path number[]
---@param x number
---@param y number
---@return number distance, boolean isInside
local function measure(path, x, y)
  local nearest, isInside = math.huge, false
  for i = 1, #path - 2, 2 do
    local u, v, du, dv = x - path[i], y - path[i + 1], path[i + 2] - path[i], path[i + 3] - path[i + 1]
    local along = math.max(0, math.min(1, (u * du + v * dv) / (du * du + dv * dv)))
    nearest = math.min(nearest, length(u - along * du, v - along * dv))
    if (v < 0) ~= (v < dv) and u < v * du / dv then isInside = not isInside end
  end
  return nearest, isInside
end

---@param path number[] x, y, x, y...
---@param radius number
---@return art.Shape
function shapes.line(path, radius)
  return { bounds = boundsOf(path, radius), distance = function(x, y) return measure(path, x, y) - radius end }
end

---@param corners number[] x, y, x, y...
---@return art.Shape
function shapes.polygon(corners)
  local path = table.move(corners, 1, 2, #corners + 1, { table.unpack(corners) })
  return {
    bounds = boundsOf(path, 0),
    distance = function(x, y)
      local distance, isInside = measure(path, x, y)
      return isInside and -distance or distance
    end,
  }
end

---@param x number
---@param y number
---@param points integer
---@param outer number radius
---@param inner number radius
---@return art.Shape
function shapes.star(x, y, points, outer, inner)
  local corners = {}
  for i = 0, 2 * points - 1 do
    local angle, radius = i * math.pi / points, i % 2 == 0 and outer or inner
    corners[2 * i + 1], corners[2 * i + 2] = x + radius * math.sin(angle), y + radius * math.cos(angle)
  end
  return shapes.polygon(corners)
end

---A band just inside a shape's edge.
---@param shape art.Shape
---@param width number
---@return art.Shape
function shapes.rim(shape, width)
  local function distance(x, y) return math.abs(shape.distance(x, y) + width / 2) - width / 2 end
  return { bounds = shape.bounds, distance = distance }
end

---@param a art.Shape
---@param b art.Shape
---@return art.Shape
function shapes.union(a, b)
  local function distance(x, y) return math.min(a.distance(x, y), b.distance(x, y)) end
  return { bounds = cc.rectUnion(a.bounds, b.bounds), distance = distance }
end

return shapes
