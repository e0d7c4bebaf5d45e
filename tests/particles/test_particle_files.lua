local lu = require "luaunit"
local media = require "tests.support.media"
local scenes = require "tests.support.scenes"
local stage = require "tests.support.stage"

local Quad, textures = cc.ParticleSystemQuad, cc.Director:getInstance():getTextureCache()

TestParticleFiles = media.suite()

local function base64(bytes)
  local DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
  return (bytes:gsub("..?.?", function(group)
    local bits, text = (">I3"):unpack(group .. "\0\0"), ""
    for i = 0, #group do text = text .. DIGITS:sub((bits >> 18 - 6 * i & 63) + 1):sub(1, 1) end
    return text .. ("="):rep(3 - #group) .. "\r\n"
  end))
end

-- Two pixels, whose colours are multiplied by alpha.
local function tiff()
  local tags = { { 256, 2 }, { 257, 1 }, { 258, 8 }, { 262, 2 }, { 273, 8 }, { 277, 4 }, { 279, 8 }, { 338, 1 } }
  for i, tag in ipairs(tags) do tags[i] = (">I2I2I4I2xx"):pack(tag[1], 3, 1, tag[2]) end
  return "MM\0*\0\0\0\16" .. "\255\0\0\255\0\128\0\128" .. "\0\8" .. table.concat(tags) .. "\0\0\0\0"
end

local function design(keys)
  local usual = { maxParticles = 20, particleLifespan = 4, blendFuncSource = 1, blendFuncDestination = 771 }
  for key, value in pairs(usual) do keys[key] = keys[key] or value end
  return keys
end

local function file(keys) return media.plist("fx/a.plist", design(keys)) end

function TestParticleFiles.testSettings()
  local keys = design { gravityy = -9, speed = "7.5", speedVariance = 2, sourcePositionx = 3, rotationIsDir = true,
    finishColorVarianceGreen = 0.25, sourcePositionVariancey = 6, duration = -1 }
  for _, emitter in ipairs { Quad:create(file(keys)), Quad:create("fx/a.plist"), Quad:create(keys) } do
    lu.assertEquals({ emitter:getGravity(), emitter:getPosVar(), emitter:getEndColorVar(), emitter:getRotationIsDir() },
      { cc.p(0, -9), cc.p(0, 6), cc.c4f(0, 0.25, 0, 0), true })
    lu.assertEquals({ emitter:getSpeed(), emitter:getSpeedVar(), emitter:getEmissionRate(), emitter:getPositionX() },
      { 7.5, 2, 5, 3 })
  end
  local within = Quad:create():setSourcePositionCompatible(false):initWithFile("fx/a.plist")
  lu.assertEquals({ within:getPositionX(), within:getSourcePosition().x }, { 0, 3 })
  lu.assertEquals(Quad:create(file { emitterType = 1, maxRadius = 2.5 }):getStartRadius(), 2.5)
  lu.assertEquals(Quad:create(file { emitterType = 1, maxRadius = 2.5, configName = "a" }):getStartRadius(), 2)
end

function TestParticleFiles.testAnImageBesideTheFileComesFirst()
  local image = textures:addImage(media.png("fx/spark.png", { "RRR" }))
  local emitter = Quad:create(file { textureFileName = "C:\\art\\spark.png", textureImageData = "not read" })
  lu.assertEquals({ emitter:getTexture(), emitter:isOpacityModifyRGB() }, { image, true })
end

function TestParticleFiles.testEmbeddedImages()
  for _, pack in ipairs { media.gzip, media.zlib, tostring } do
    local name = file { textureFileName = "gone.png", textureImageData = base64(pack(tiff())) }
    local texture = Quad:create(name):getTexture()
    lu.assertEquals({ { texture:getPixel(0, 0) }, { texture:getPixel(1, 0) } }, { media.COLORS.R, { 0, 255, 0, 128 } })
    lu.assertIs(Quad:create(name):getTexture(), texture)
    textures:removeAllTextures()
    stage.step()
  end
end

function TestParticleFiles.testFaultsNameTheFileTheLineAndTheCause()
  for cause, keys in pairs {
    ["maxParticles must be from 0 to 100000"] = { maxParticles = 1e9 },
    ["speed is not a number"] = { speed = "fast" },
    ["angle is not a number"] = { angle = {} },
    ["emitterType must be 0 or 1"] = { emitterType = 2 },
    ["blendFuncSource is 5, which is no blend factor"] = { blendFuncSource = 5 },
    ["textureFileName names 'gone.png', which is missing"] = { textureFileName = "gone.png" },
    ["textureImageData cannot be read: it is not base64"] = { textureImageData = "?" },
    ["textureImageData cannot be read: the TIFF is damaged"] = { textureImageData = base64(tiff():sub(1, 30)) },
  } do
    lu.assertErrorMsgMatches(".*fx/a.plist: line %d+: " .. cause .. ".*", Quad.create, Quad, file(keys))
  end
  lu.assertErrorMsgContains("b.plist: maxParticles is missing", Quad.create, Quad, media.plist("b.plist", { a = 1 }))
  lu.assertErrorMsgContains("nowhere.plist", Quad.create, Quad, "nowhere.plist")
end

function TestParticleFiles.testASceneFileMakesOneAndPreloadsItsImage()
  local name = file { textureImageData = base64(tiff()) }
  local path = cc.FileUtils:fullPathForFilename(name)
  local scene = scenes.write("camp.csb", { children = {
    { class = "Particle", file = name, blend = { 770, 1 }, position = { 3, 4 } } } })
  local function change(list)
    cc.Resources:load(list, nil, function(failures) lu.assertEquals(failures, {}) end)
    while cc.Resources:isLoading() do stage.step() end
    return scenes.isCached(path)
  end
  for _, list in ipairs { { name }, { particles = { name } }, { scene } } do
    lu.assertEquals({ change(list), change {} }, { true, false })
  end
  local emitter = cc.CSLoader:createNode(scene):getChildren()[1]
  lu.assertEquals({ emitter:getResourceFile(), emitter:isBlendAdditive(), emitter:getPositionY() }, { path, true, 4 })
  lu.assertEquals(emitter:getPositionType(), cc.POSITION_TYPE_GROUPED)
end
