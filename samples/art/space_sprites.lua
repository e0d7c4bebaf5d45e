-- Starfall's sprites. Frames of an animation are named "ship1", "ship2" and so on.
local Canvas = require "canvas"
local shapes = require "shapes"

local oval, box, line, polygon, union = shapes.oval, shapes.box, shapes.line, shapes.polygon, shapes.union
local INK, WHITE = 0x120e2b, 0xffffff

local sprites = {}

---@param name string
---@param width integer
---@param height integer
---@return art.Canvas
local function sprite(name, width, height)
  sprites[name] = Canvas.new(width, height)
  return sprites[name]
end

---@param name string
---@param count integer
---@param size integer
---@param draw fun(canvas: art.Canvas, phase: number) The phase runs from 0 to just short of 1.
local function frames(name, count, size, draw)
  for i = 1, count do draw(sprite(name .. i, size, size), (i - 1) / count) end
end

---@param phase number
---@return number
local function swing(phase) return math.sin(2 * math.pi * phase) end

frames("ship", 4, 80, function(canvas, phase)
  local flame = 10 + 3 * swing(phase)
  canvas:fill(oval(0, -22, 6, flame + 3), { 0xff8a2e, blur = 5 }):fill(oval(0, -20, 3, flame), { 0xfff3b0, blur = 2 })
  canvas:fill(polygon { 0, 14, 26, -10, 26, -18, 0, -11, -26, -18, -26, -10 }, { 0x62c8ff, 0x2a66d6, edge = INK })
  for side = -1, 1, 2 do canvas:fill(box(25 * side, -7, 5, 24, 2.5), { 0xff7a6b, 0xd63c55, edge = INK }) end
  canvas:fill(polygon { 0, 31, 8, 12, 10, -12, 6, -18, -6, -18, -10, -12, -8, 12 }, { WHITE, 0xaab6d6, edge = INK })
  canvas:fill(oval(0, 6, 4, 8), { 0x8ff3ff, 0x1f6fc4, edge = INK })
end)

frames("jelly", 6, 56, function(canvas, phase)
  for x = -12, 12, 8 do
    local sway = 3.5 * swing(phase + x / 40)
    canvas:fill(line({ x, 0, x + sway, -11, x - sway, -21 }, 2), { 0x4fd68a, 0x2a9a8a, edge = INK })
  end
  canvas:fill(union(oval(0, 8, 18, 15 + swing(phase)), box(0, 0, 38, 12, 5)), { 0xb6ff8f, 0x3cc483, edge = INK })
  for x = -7, 7, 14 do canvas:fill(oval(x, 6, 4.5, 5.5), { INK }):fill(oval(x - 1, 8, 1.6), { WHITE }) end
end)

frames("saucer", 6, 72, function(canvas, phase)
  canvas:fill(oval(0, 7, 15), { 0xd9fbff, 0x5fb6e8, edge = INK }):fill(oval(0, 10, 6), { WHITE, edge = INK })
  canvas:fill(oval(2.5 * swing(phase), 9, 3), { INK }):fill(oval(0, -6, 32, 11), { 0xd9a0ff, 0x7a3fd0, edge = INK })
  for i = 0, 3 do
    local angle = (i + phase) * math.pi / 4
    canvas:fill(oval(26 * math.cos(angle), -4 - 6 * math.sin(angle), 1.5 + 2 * math.sin(angle)), { 0xffe96b })
  end
end)

frames("bat", 6, 64, function(canvas, phase)
  local tip = 8 + 11 * swing(phase)
  for side = -1, 1, 2 do
    local wing = polygon { 0, 8, 16 * side, tip + 6, 29 * side, tip, 20 * side, tip / 2 - 9, 0, -8 }
    canvas:fill(wing, { 0xff9a5c, 0xd6395a, edge = INK })
  end
  canvas:fill(union(oval(0, 2, 11), polygon { -9, -2, 9, -2, 0, -20 }), { 0xff6b7d, 0xa82255, edge = INK })
  for side = -1, 1, 2 do canvas:fill(line({ 2.5 * side, 0, 6 * side, 4 }, 1.8), { 0xfff3b0 }) end
end)

frames("blast", 8, 96, function(canvas, phase)
  local reach, fade = math.sqrt(phase + 0.1), 1 - phase
  canvas:fill(shapes.rim(oval(0, 0, 43 * reach), 1 + 7 * fade), { 0xff8a4a, alpha = fade, blur = 2 })
  for i = 1, 9 do
    local at = cc.pMul(cc.pForAngle(2.4 * i), (16 + 2 * i) * reach)
    canvas:fill(oval(at.x, at.y, 1 + 10 * fade * fade), { 0xffd45c, 0xff7a3c, blur = 2 })
  end
  canvas:fill(oval(0, 0, 22 * fade), { WHITE, alpha = fade * fade, blur = 6 })
end)

sprite("laser", 20, 40):fill(box(0, 0, 8, 28, 4), { 0x3cc8ff, blur = 7 }):fill(box(0, 0, 3.5, 22, 1.5), { WHITE })
sprite("orb", 28, 28):fill(oval(0, 0, 9), { 0xff3c9a, blur = 8 }):fill(oval(0, 0, 4.5), { WHITE })
sprite("star", 8, 8):fill(oval(0, 0, 2), { WHITE, blur = 2 })
sprite("gift", 48, 48)
  :fill(oval(0, 0, 17), { 0xffd45c, alpha = 0.5, blur = 12 })
  :fill(shapes.star(0, 0, 5, 15, 7.5), { 0xfff3b0, 0xffb030, edge = INK })
sprite("haze", 64, 64):fill(oval(0, 0, 15), { WHITE, blur = 30 })

local planet = sprite("planet", 200, 140)
planet:fill(shapes.rim(oval(0, 0, 96, 22), 7), { 0x5a4a94 }):fill(oval(0, 0, 56), { 0x6a56b0, 0x231d52 })
for _, crater in ipairs { { -20, 26, 10 }, { 18, 8, 7 }, { 12, 38, 5 }, { -8, -34, 6 } } do
  planet:fill(oval(table.unpack(crater)), { INK, alpha = 0.2 })
end
local ring = shapes.rim(oval(0, 0, 96, 22), 7)
planet:fill({ bounds = cc.rect(-96, -22, 192, 20), distance = ring.distance }, { 0x5a4a94, 0x8571c9 })

return sprites
