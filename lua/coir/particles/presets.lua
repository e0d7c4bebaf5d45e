-- cc.ParticleFire and its like.
local cc = require "coir"
local native = require "coir.particles_native"

local c4f, p, director = cc.c4f, cc.p, cc.Director:getInstance()
local BLACK, EMBER, GREY, HALF = c4f(0, 0, 0, 1), c4f(0.76, 0.25, 0.12, 1), c4f(0.5, 0.5, 0.5, 1), c4f(0.5, 0.5, 0.5, 0)

-- A capital begins the name of a setting, and a list is its value and its variance. `at` is a share of the stage and
-- then a height in points; one that is `wide` emits across the stage. Unless it is given, the rate keeps it full.
local USUAL = { Duration = -1, Angle = { 90, 360 }, EndSize = -1, EndColor = BLACK, at = { 0.5, 0 } }
local PRESETS = {
  Explosion = { total = 700, Duration = 0.1, Life = { 5, 2 }, Speed = { 70, 40 }, StartSize = { 15, 10 },
    StartColor = { c4f(0.7, 0.1, 0.2, 1), HALF }, EndColor = { HALF, HALF }, emitsAll = true },
  Fire = { total = 250, Life = { 3, 0.25 }, Speed = { 60, 20 }, Angle = { 90, 10 }, StartSize = { 54, 10 },
    StartColor = EMBER, PosVar = p(40, 20), at = { 0, 60 }, BlendAdditive = true },
  Fireworks = { total = 1500, Life = { 3.5, 1 }, Speed = { 180, 50 }, Angle = { 90, 20 }, Gravity = p(0, -90),
    StartSize = { 8, 2 }, StartColor = { GREY, c4f(0.5, 0.5, 0.5, 0.1) },
    EndColor = { c4f(0.1, 0.1, 0.1, 0.2), c4f(0.1, 0.1, 0.1, 0.2) } },
  Flower = { total = 250, Life = { 4, 1 }, Speed = { 80, 10 }, RadialAccel = -60, TangentialAccel = 15,
    StartSize = { 30, 10 }, StartColor = { GREY, c4f(0.5, 0.5, 0.5, 0.5) }, BlendAdditive = true },
  Galaxy = { total = 200, Life = { 4, 1 }, Speed = { 60, 10 }, RadialAccel = -80, TangentialAccel = 80,
    StartSize = { 37, 10 }, StartColor = c4f(0.12, 0.25, 0.76, 1), BlendAdditive = true },
  Meteor = { total = 150, Life = { 2, 1 }, Speed = { 15, 5 }, Gravity = p(-200, 200), StartSize = { 60, 10 },
    StartColor = { c4f(0.2, 0.4, 0.7, 1), c4f(0, 0, 0.2, 0.1) }, BlendAdditive = true },
  Rain = { total = 1000, EmissionRate = 20, Life = 4.5, Speed = { 130, 30 }, Angle = { -90, 5 }, Gravity = p(10, -10),
    RadialAccel = { 0, 1 }, TangentialAccel = { 0, 1 }, StartSize = { 4, 2 }, StartColor = c4f(0.7, 0.8, 1, 1),
    EndColor = c4f(0.7, 0.8, 1, 0.5), at = { 1, 0 }, wide = true },
  Smoke = { total = 200, Life = { 4, 1 }, Speed = { 25, 10 }, Angle = { 90, 5 }, StartSize = { 60, 10 },
    StartColor = { c4f(0.8, 0.8, 0.8, 1), c4f(0.02, 0.02, 0.02, 0) }, PosVar = p(20, 0), at = { 0, 0 } },
  Snow = { total = 700, EmissionRate = 10, Life = { 45, 15 }, Speed = { 5, 1 }, Angle = { -90, 5 }, Gravity = p(0, -1),
    RadialAccel = { 0, 1 }, TangentialAccel = { 0, 1 }, StartSize = { 10, 5 }, StartColor = c4f(1, 1, 1, 1),
    EndColor = c4f(1, 1, 1, 0), at = { 1, 10 }, wide = true },
  Spiral = { total = 500, Life = 12, Speed = 150, Angle = 90, RadialAccel = -380, TangentialAccel = 45, StartSize = 20,
    StartColor = { GREY, HALF }, EndColor = { GREY, HALF } },
  Sun = { total = 350, Life = { 1, 0.5 }, Speed = { 20, 5 }, StartSize = { 30, 10 }, StartColor = EMBER,
    BlendAdditive = true, OpacityModifyRGB = false },
}

---@param node any
---@param preset table
local function callSetters(node, preset)
  for key, value in pairs(preset) do
    if type(value) == "table" and value[1] and key:find("^%u") then
      node["set" .. key](node, value[1])
      node["set" .. key .. "Var"](node, value[2])
    elseif key:find("^%u") then
      node["set" .. key](node, value)
    end
  end
end

---A new emitter takes all at once the settings that the first of its kind was given.
---@param node any
---@param preset table
local function fillNew(node, preset)
  if not preset.saved then
    callSetters(node, preset)
    preset.saved = native.save(node)
    return
  end
  native.restore(node, preset.saved)
  if preset.BlendAdditive then node:setBlendAdditive(true) end
  if preset.OpacityModifyRGB == false then node:setOpacityModifyRGB(false) end
end

---@param node any
---@param preset table
---@param total integer
---@param fill fun(node: any, preset: table)
---@return any node
local function setUp(node, preset, total, fill)
  local stage = director:getWinSize()
  fill(node:initWithTotalParticles(total):setTexture(native.texture("(particle glow)")), preset)
  node:setPosition(stage.width / 2, stage.height * preset.at[1] + preset.at[2])
  if preset.wide then node:setPosVar(p(stage.width / 2, 0)) end
  local period = preset.emitsAll and node:getDuration() or node:getLife()
  return node:setEmissionRate(preset.EmissionRate or node:getTotalParticles() / period)
end

for name, preset in pairs(PRESETS) do
  for key, value in pairs(USUAL) do preset[key] = preset[key] or value end
  local class, new = cc.defineType("cc.Particle" .. name, cc.ParticleSystemQuad)
  class.create = function() return setUp(new(), preset, preset.total, fillNew) end
  class.init = function(node) return setUp(node, preset, preset.total, callSetters) ~= nil end
  class.createWithTotalParticles = function(_, total) return setUp(new(), preset, total, fillNew) end
end
