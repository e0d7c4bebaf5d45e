-- The tower defence's sprites. Whatever stands on the ground has its origin there, and whatever aims points right.
local Canvas = require "canvas"
local shapes = require "shapes"

local oval, box, line, polygon, union = shapes.oval, shapes.box, shapes.line, shapes.polygon, shapes.union
local INK, WHITE = 0x2e2b3d, 0xffffff
local GOLD, WOOD = { 0xffe373, 0xf0a92e, edge = INK }, { 0xc98d4b, 0x94602f, edge = INK }
local IRON, ICE = { 0x77809a, 0x3c4258, edge = INK }, { 0xe6fbff, 0x4fb8f0, edge = INK }

local sprites = {}

---@param name string
---@param width integer
---@param height integer
---@param ground? number The origin's height, if it is not in the middle.
---@return art.Canvas
local function sprite(name, width, height, ground)
  sprites[name] = Canvas.new(width, height, ground and cc.p(width / 2, ground))
  return sprites[name]
end

---@param name string
---@param r number radius
---@param light integer
---@param dark integer
---@return art.Canvas
local function slime(name, r, light, dark)
  local canvas = sprite(name, 2 * r + 8, 2 * r + 22, 4)
  local body = union(oval(0, 0.9 * r, 0.92 * r, 0.9 * r), box(0, 0.45 * r, 2 * r, 0.9 * r, 0.45 * r))
  canvas:fill(body, { light, dark, edge = INK })
  canvas:fill(oval(-0.42 * r, 1.38 * r, 0.2 * r, 0.13 * r), { WHITE, alpha = 0.7 })
  for _, x in ipairs { -0.12 * r, 0.48 * r } do
    canvas:fill(oval(x, 0.88 * r, 0.25 * r, 0.3 * r), { WHITE })
    canvas:fill(oval(x + 0.07 * r, 0.86 * r, 0.14 * r, 0.18 * r), { INK })
  end
  return canvas:fill(line({ 0.02 * r, 0.38 * r, 0.36 * r, 0.38 * r }, 0.06 * r), { INK })
end

slime("slime", 14, 0xc792ff, 0x8552d6)
slime("runner", 11, 0xffb35c, 0xf0682e)
slime("knight", 17, 0xff8c9a, 0xcf3c5a)
  :fill(box(0, 27, 28, 13, 6), { 0xe3e8f0, 0x9aa4b8, edge = INK })
  :fill(polygon { -3, 34, 3, 34, 0, 43 }, GOLD)
slime("king", 27, 0x8f8cf5, 0x4740a8):fill(polygon { -14, 45, 14, 45, 18, 64, 8, 55, 0, 67, -8, 55, -18, 64 }, GOLD)
sprite("shadow", 40, 16):fill(oval(0, 0, 18, 6), { 0x30240f, alpha = 0.28, blur = 2 })

sprite("plot", 64, 48)
  :fill(oval(0, -2, 29, 19), { 0x69a94b })
  :fill(oval(0, 0, 25, 16), { 0xb98f5c, 0xa47a4a, edge = 0x7a5a36 })
  :fill(union(line({ -7, 0, 7, 0 }, 2), line({ 0, -6, 0, 6 }, 2)), { 0xf5e2b5 })

for rank, trim in ipairs { 0xb07a42, 0x4f8fe0, 0xf5bd3a } do
  local height = 12 + 7 * rank
  local canvas = sprite("tower" .. rank, 64, height + 42, 22):fill(oval(3, -4, 28, 16), { 0x1d4a2a, alpha = 0.3 })
  canvas:fill(union(oval(0, 0, 21, 13), box(0, height / 2, 42, height)), { 0xd5dae4, 0x99a1b3, edge = INK })
  for row = 0, rank do
    for x = -12 + row % 2 * 6, 12, 12 do canvas:fill(box(x, 7 * row - 6 + x * x / 60, 8, 3.5, 1.5), { 0x858da1 }) end
  end
  canvas:fill(oval(0, height - 2, 24, 15), { trim, edge = INK }):fill(oval(0, height, 19, 11), { 0x8a91a5, 0xc5cbd8 })
end

sprite("bow", 48, 48)
  :fill(line({ 3, 17, -9, 0, 3, -17 }, 0.8), { WHITE })
  :fill(box(0, 0, 30, 7, 3), WOOD)
  :fill(line({ 3, 17, 9, 10, 11, 0, 9, -10, 3, -17 }, 2.2), { 0xe8574a, edge = INK })
  :fill(polygon { 14, 4, 21, 0, 14, -4 }, { WHITE, edge = INK })
sprite("cannon", 52, 36)
  :fill(union(oval(-3, 0, 12), box(8, 0, 26, 14, 2)), IRON)
  :fill(box(20, 0, 5, 17, 2), GOLD)
  :fill(oval(-6, 4, 4, 3), { WHITE, alpha = 0.45 })
sprite("frost", 40, 52, 16)
  :fill(polygon { 0, -6, 11, 10, 0, 30, -11, 10 }, ICE)
  :fill(polygon { 0, -6, 11, 10, 0, 30, 3, 10 }, { 0x2a7fd0, alpha = 0.4 })

sprite("arrow", 28, 12)
  :fill(line({ -11, 0, 6, 0 }, 1.3), { 0x5c3a1c })
  :fill(polygon { 5, 3, 11, 0, 5, -3 }, { WHITE, edge = INK })
sprite("ball", 16, 16):fill(oval(0, 0, 5.5), IRON)
sprite("spark", 16, 16):fill(oval(0, 0, 6), { WHITE })
sprite("blast", 96, 96)
  :fill(shapes.star(0, 0, 9, 42, 27), { 0xff8a2e }, 3)
  :fill(shapes.star(0, 0, 7, 27, 17), { 0xffe98a }, 2)
sprite("ring", 256, 256):fill(oval(0, 0, 126), { WHITE, alpha = 0.2 }):fill(shapes.rim(oval(0, 0, 126), 3), { WHITE })

sprite("coin", 28, 28):fill(oval(0, 0, 11), GOLD):fill(shapes.rim(oval(0, 0, 7), 1.6), { 0xc9801a })
local heart = union(union(oval(-5, 4, 6.5), oval(5, 4, 6.5)), polygon { -10, 0, 0, 4, 10, 0, 0, -11 })
sprite("heart", 28, 28):fill(heart, { 0xff7b7b, 0xdb3548, edge = INK })
sprite("flag", 28, 28)
  :fill(line({ -7, -10, -7, 10 }, 1.2), WOOD)
  :fill(polygon { -5, 11, 11, 5, -5, -1 }, { 0xc792ff, edge = INK })
sprite("star", 88, 88):fill(shapes.star(0, -2, 5, 40, 20), GOLD)
sprite("upgrade", 36, 36)
  :fill(polygon { 0, 14, 13, 0, 5, 0, 5, -11, -5, -11, -5, 0, -13, 0 }, { 0xb4f07a, 0x4fb046, edge = INK })
sprite("disc", 64, 64):fill(oval(0, 0, 28), { 0xb98f5c, edge = INK }):fill(oval(0, 0, 24), { 0xfff6dc, 0xecd5a0 })
sprite("panel", 48, 48):fill(box(0, 0, 46, 46, 14), { 0x232438, alpha = 0.88 })
sprite("button", 48, 48):fill(box(0, 0, 43, 43, 12), { 0xb8621c, edge = INK }):fill(box(0, 2, 43, 39, 12), { 0xf5a031 })

return sprites
