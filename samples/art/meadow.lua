-- The tower defence's map: grass, the road, ponds, trees and the castle.
local Canvas = require "canvas"
local level = require "level"
local shapes = require "shapes"

local oval, box, line, polygon = shapes.oval, shapes.box, shapes.line, shapes.polygon
local map = Canvas.new(960, 640, cc.p(0, 0))
local INK, SHADOW = 0x2b3a2f, { 0x1d4a2a, alpha = 0.28 }

local corners = {}
for i, corner in ipairs(level.road) do corners[2 * i - 1], corners[2 * i] = corner.x, corner.y end
local road = line(corners, 25)
local pond = shapes.union(oval(96, 92, 74, 44), oval(150, 62, 66, 34))
local gate = level.road[#level.road]

-- Calls `draw` at random places, from the back to the front, that keep a distance from whatever matters in play.
---@param tries integer
---@param clearance number
---@param draw fun(x: integer, y: integer)
local function scatter(tries, clearance, draw)
  for y = 640, 0, -640 / tries do
    local place = cc.p(math.random(0, 960), math.floor(y))
    local room = math.min(road.distance(place.x, place.y), pond.distance(place.x, place.y))
    room = math.min(room, cc.pGetDistance(place, cc.p(gate.x, gate.y + 40)) - 75)
    for _, plot in ipairs(level.plots) do room = math.min(room, cc.pGetDistance(place, plot) - 30) end
    if room > clearance then draw(place.x, place.y) end
  end
end

local function ground()
  map:fill(box(480, 320, 970, 650), { 0x7fc15a })
  scatter(46, -100, function(x, y) map:fill(oval(x, y, math.random(50, 110), math.random(24, 46)), { 0x88c962 }) end)
  map:fill(road, { 0x69a94b }, 7):fill(road, { 0xc79f62 }, 2):fill(road, { 0xe9cd8f }, -2)
  for _ = 1, 900 do
    local x, y = math.random(960), math.random(640)
    if road.distance(x, y) < -7 then map:fill(oval(x, y, math.random(2, 5), 2), { 0xd8b877 }) end
  end
  map:fill(pond, { 0x69a94b }, 9):fill(pond, { 0xe9cd8f }, 5):fill(pond, { 0x8fdcf0 }):fill(pond, { 0x55b9e2 }, -6)
  for _, at in ipairs { { 66, 104 }, { 112, 80 }, { 168, 54 } } do
    map:fill(line({ at[1] - 10, at[2], at[1] + 10, at[2] }, 1.5), { 0xc8f1fb })
  end
  map:fill(oval(118, 110, 9, 6), { 0x58ad52 }):fill(oval(120, 112, 3), { 0xffc2dc })
end

---@param x number
---@param y number
local function tuft(x, y)
  map:fill(line({ x - 4, y + 5, x - 2, y, x, y + 7, x + 2, y, x + 4, y + 5 }, 0.9), { 0x5fa345 })
end

---@param x number
---@param y number
local function flower(x, y)
  local petals = ({ 0xffffff, 0xffd9e8, 0xffe98a })[math.random(3)]
  map:fill(shapes.star(x, y, 5, 3.5, 1), { petals }, 1):fill(oval(x, y, 1.6), { 0xf2a93b })
end

---@param x number
---@param y number
local function rock(x, y)
  map:fill(oval(x + 2, y - 4, 13, 5), SHADOW):fill(box(x, y + 1, 18, 12, 6), { 0xc3c9cf, 0x8e97a3, edge = 0x55606b })
end

---@param x number
---@param y number
local function tree(x, y)
  map:fill(oval(x + 4, y - 12, 24, 9), SHADOW):fill(box(x, y - 6, 7, 14, 2), { 0x80552f, edge = INK })
  if math.random(2) == 1 then
    for tier = 0, 2 do
      local base, half = y - 4 + 11 * tier, 20 - 4.5 * tier
      map:fill(polygon { x - half, base, x + half, base, x, base + 23 }, { 0x3d9a5c, 0x2b7a4b, edge = INK })
    end
    return
  end
  local crown = shapes.union(oval(x, y + 20, 15), shapes.union(oval(x - 10, y + 9, 13), oval(x + 10, y + 9, 13)))
  map:fill(crown, { 0x4da84a, edge = INK }):fill(oval(x - 3, y + 22, 9, 7), { 0x6cc25a })
end

---@param x number
---@param y number
local function castle(x, y)
  local stone = { 0xdfe3ea, 0xb3bac7, edge = 0x3b4050 }
  map:fill(oval(x + 4, y + 2, 72, 14), SHADOW)
  map:fill(line({ x, y + 100, x, y + 134 }, 1.2), { 0x3b4050 })
  map:fill(polygon { x + 2, y + 134, x + 24, y + 127, x + 2, y + 120 }, { 0xffd24a, edge = 0x3b4050 })
  for _, part in ipairs { { 0, 80, 22 }, { -46, 64, 15 }, { 46, 64, 15 } } do
    local at, height, half = x + part[1], part[2], part[3]
    map:fill(box(at, y + height / 2, 2 * half, height, 3), stone)
    map:fill(box(at, y + height - 16, 7, 13, 3.5), { 0x3b4050 })
    local roof = polygon { at - half - 5, y + height, at + half + 5, y + height, at, y + height + 32 }
    map:fill(roof, { 0xf06a5a, 0xc4423f, edge = 0x3b4050 })
  end
  for at = -24, 24, 16 do map:fill(box(x + at, y + 46, 9, 12, 1), { 0xdfe3ea, edge = 0x3b4050 }) end
  map:fill(box(x, y + 21, 62, 44, 2), stone)
  map:fill(shapes.union(oval(x, y + 19, 15), box(x, y + 9, 30, 20)), { 0x4a3020, 0x7a5230, edge = 0x3b4050 })
end

math.randomseed(11)
ground()
scatter(300, 12, tuft)
scatter(150, 12, flower)
scatter(26, 22, rock)
scatter(210, 46, tree)
castle(gate.x, gate.y)
return map
