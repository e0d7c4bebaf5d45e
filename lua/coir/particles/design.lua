-- Reads an emitter's design from a plist of Particle Designer's, or from a table with the same keys.
local base64 = require "coir.core.base64"
local cc = require "coir"
local expect = require "coir.core.expect"
local native = require "coir.particles_native"

local files = cc.FileUtils

---@class coir.ParticleDesign
---@field total integer
---@field values table<string, any> By the name of a setter.
---@field position cc.Point
---@field blend { src: integer, dst: integer }
---@field saved? string The settings that `values` gave a new emitter.

local design = {}

local MAX_PARTICLES = 100000

-- By setter, the keys of a number and of its variance.
local RANGES = {
  setLife = { "particleLifespan", "particleLifespanVariance" },
  setAngle = { "angle", "angleVariance" },
  setStartSize = { "startParticleSize", "startParticleSizeVariance" },
  setEndSize = { "finishParticleSize", "finishParticleSizeVariance" },
  setStartSpin = { "rotationStart", "rotationStartVariance" },
  setEndSpin = { "rotationEnd", "rotationEndVariance" },
}
local RANGES_BY_MODE = {
  [0] = {
    setSpeed = { "speed", "speedVariance" },
    setRadialAccel = { "radialAcceleration", "radialAccelVariance" },
    setTangentialAccel = { "tangentialAcceleration", "tangentialAccelVariance" },
  },
  {
    setStartRadius = { "maxRadius", "maxRadiusVariance" },
    setEndRadius = { "minRadius", "minRadiusVariance" },
    setRotatePerSecond = { "rotatePerSecond", "rotatePerSecondVariance" },
  },
}
local COLORS = {
  setStartColor = "startColor",
  setStartColorVar = "startColorVariance",
  setEndColor = "finishColor",
  setEndColorVar = "finishColorVariance",
}

---@class coir.ParticleSource
---@field keys table
---@field path? string
---@field text? string The file's bytes.
---@field design? coir.ParticleDesign What it says, but for the texture.
---@field imageName? string `textureFileName` without its folders.

---@param source coir.ParticleSource
---@param key string
---@param cause string
---@return any never
local function refuse(source, key, cause)
  local text = source.path and files:getStringFromFile(source.path) or ""
  local at = text:find("<key>" .. key .. "</key>", 1, true)
  local line = at and ("line %d: "):format(select(2, text:sub(1, at):gsub("\n", "")) + 1)
  return expect.fail(("%s%s%s %s"):format(source.path and source.path .. ": " or "", line or "", key, cause))
end

---Editors leave out what is 0, and some write numbers as strings or booleans.
---@param source coir.ParticleSource
---@param key string
---@return number
local function number(source, key)
  local value = source.keys[key]
  if not value or value == "" or value == "false" then return 0 end
  local result = (value == true or value == "true") and 1 or tonumber(value)
  return result and result - result == 0 and result or refuse(source, key, "is not a number")
end

---@param source coir.ParticleSource
---@param key string
---@return integer
local function integer(source, key)
  return math.tointeger((math.modf(number(source, key)))) or refuse(source, key, "is too large")
end

---@param source coir.ParticleSource
---@param key string
---@return string?
local function text(source, key)
  local value = source.keys[key]
  if value ~= nil and type(value) ~= "string" then refuse(source, key, "is not a string") end
  return value ~= "" and value or nil
end

---@param source coir.ParticleSource
---@param stem string
---@return cc.Point
local function point(source, stem) return { x = number(source, stem .. "x"), y = number(source, stem .. "y") } end

-- The texture

---The image that it names. Editors often keep the folder that the image had on the artist's machine.
---@param source coir.ParticleSource
---@return string? path
function design.imagePath(source)
  local name = text(source, "textureFileName")
  if not name then return nil end
  source.imageName = source.imageName or name:match("[^/\\]*$")
  return files:locate(source.imageName, source.path) or files:locate(name, source.path) or files:locate(name)
end

---What the texture cache calls the image within it.
---@param source coir.ParticleSource
---@return string? key nil if it has none
function design.embeddedKey(source)
  local encoded = text(source, "textureImageData")
  if not encoded or source.path then return encoded and source.path .. (text(source, "textureFileName") or "") end
  local hash = 0
  for i = 1, #encoded do hash = (hash ~ encoded:byte(i)) * 0x100000001B3 end
  return ("(particle image %x)"):format(hash)
end

---@param source coir.ParticleSource
---@return cc.Texture2D?
function design.texture(source)
  local path = design.imagePath(source)
  if path then return cc.Director:getInstance():getTextureCache():addImage(path) end
  local key, name = design.embeddedKey(source), text(source, "textureFileName")
  if not key then return name and refuse(source, "textureFileName", ("names '%s', which is missing"):format(name)) end
  local loaded, result = pcall(native.texture, key, function()
    return base64.decode(source.keys.textureImageData) or error(key .. ": it is not base64", 0)
  end)
  if loaded then return result end
  local _, last = result:find(key .. ": ", 1, true)
  if not last then error(result, 0) end
  return refuse(source, "textureImageData", "cannot be read: " .. result:sub(last + 1))
end

-- The whole

-- By path. A game makes many emitters from one file, which is read each time but parsed only if it has changed.
local opened = setmetatable({}, { __mode = "v" }) ---@type table<string, coir.ParticleSource>

---@param name string
---@return coir.ParticleSource
function design.open(name)
  local path, problem = files:locate(name)
  path = path or expect.fail(problem --[[@as string]])
  local bytes, source = files:getStringFromFile(path), opened[path]
  if source and source.text == bytes then return source end
  source = { keys = files:getValueMapFromFile(path), path = path, text = bytes }
  opened[path] = source
  return source
end

---@param source coir.ParticleSource
---@param values table<string, any>
---@param ranges table<string, string[]>
---@param read fun(source: coir.ParticleSource, key: string): number
local function readRanges(source, values, ranges, read)
  for setter, keys in pairs(ranges) do
    values[setter], values[setter .. "Var"] = read(source, keys[1]), number(source, keys[2])
  end
end

---@param source coir.ParticleSource
---@param key string
---@param last integer
---@return integer
local function factor(source, key, last)
  local value = integer(source, key)
  if value == 0 or value == 1 or value >= 0x300 and value <= last then return value end
  return refuse(source, key, ("is %d, which is no blend factor"):format(value))
end

---@param source coir.ParticleSource
---@return coir.ParticleDesign
local function parse(source)
  if source.keys.maxParticles == nil then refuse(source, "maxParticles", "is missing, so this is no emitter") end
  local total, mode = integer(source, "maxParticles"), integer(source, "emitterType")
  if total < 0 or total > MAX_PARTICLES then refuse(source, "maxParticles", "must be from 0 to " .. MAX_PARTICLES) end
  if not RANGES_BY_MODE[mode] then refuse(source, "emitterType", "must be 0 or 1") end
  ---@type table<string, any>
  local values = {
    setEmitterMode = mode,
    setDuration = number(source, "duration"),
    setPosVar = point(source, "sourcePositionVariance"),
    _setMirrored = number(source, "yCoordFlipped") < 0,
  }
  readRanges(source, values, RANGES, number)
  -- cocos2d-x drops these fractions from the files of Particle Designer 2, which have a name.
  readRanges(source, values, RANGES_BY_MODE[mode], mode == 1 and text(source, "configName") and integer or number)
  values.setGravity, values.setRotationIsDir = point(source, "gravity"), number(source, "rotationIsDir") ~= 0
  for setter, stem in pairs(COLORS) do
    values[setter] = cc.c4f(number(source, stem .. "Red"), number(source, stem .. "Green"),
      number(source, stem .. "Blue"), number(source, stem .. "Alpha"))
  end
  values.setEmissionRate = total > 0 and total / math.abs(values.setLife) or 0
  return {
    total = total,
    values = values,
    position = point(source, "sourcePosition"),
    blend = { src = factor(source, "blendFuncSource", 0x308), dst = factor(source, "blendFuncDestination", 0x307) },
  }
end

---@param source coir.ParticleSource
---@return coir.ParticleDesign
---@return cc.Texture2D?
function design.read(source)
  source.design = source.design or parse(source)
  return source.design, design.texture(source)
end

return design
