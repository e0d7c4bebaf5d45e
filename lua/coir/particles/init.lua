-- Making emitters and batches, and the methods that need no C.
local cc = require "coir"
local expect = require "coir.core.expect"
local native = require "coir.particles_native"

native.seed(require("coir.core.chance").seed)

---@class cc.ParticleSystem
local System = cc.ParticleSystem
---@class cc.ParticleBatchNode
local Batch = cc.ParticleBatchNode

local DEFAULT_TOTAL = 150

---@param node any
---@return any
local function emitter(node) return expect.node(node, "the emitter", "cc.ParticleSystem") end

---A new emitter takes all at once the settings that the first from its file was given.
---@param node any
---@param source coir.ParticleSource
---@param isNew? boolean
---@return any node
local function apply(node, source, isNew)
  local design, texture = require("coir.particles.design").read(source)
  System.initWithTotalParticles(node, design.total)
  if isNew and design.saved then
    native.restore(node, design.saved)
  else
    for setter, value in pairs(design.values) do System[setter](node, value) end
    if isNew then design.saved = native.save(node) end
  end
  System.setTexture(node, nil)
  System.setOpacityModifyRGB(node, false)
  System.setBlendFunc(node, design.blend)
  System.setTexture(node, texture)
  if not isNew and node.__offsetsSource then return System.setSourcePosition(node, design.position) end
  return cc.Node.setPosition(node, design.position)
end

---@param node any
---@param file any
---@param isNew? boolean
---@return any node
local function applyFile(node, file, isNew)
  local source = require("coir.particles.design").open(expect.string(file, "the file"))
  apply(node, source, isNew).__source = source -- which keeps it for the next emitter
  return node
end

---Takes on the design in a plist, and starts afresh.
---@param file string
---@return self
function System:initWithFile(file) return applyFile(emitter(self), file) end

---The same from a table with a plist's keys. Its image is sought in `folder`, and then along the search paths.
---@param keys table
---@param folder? string
---@return self
function System:initWithDictionary(keys, folder)
  if type(keys) ~= "table" then expect.fail("the design must be a table, not " .. type(keys)) end
  local name = folder and type(keys.textureFileName) == "string" and keys.textureFileName:match("[^/\\]+$")
  local path = name and cc.FileUtils:locate(expect.string(folder, "the folder"):gsub("([^/])$", "%1/") .. name)
  if path then keys = setmetatable({ textureFileName = path }, { __index = keys }) end
  return apply(emitter(self), { keys = keys })
end

---An emitter from a plist or from a table with its keys. With neither, it has room for 150 particles.
---@param design? string|table
---@return cc.ParticleSystemQuad
function System:create(design)
  if design == nil then return System:createWithTotalParticles(DEFAULT_TOTAL) end
  if type(design) == "table" then return native.newEmitter():initWithDictionary(design) end
  return applyFile(native.newEmitter(), design, true)
end

---An emitter whose settings are all 0.
---@param total integer
---@return cc.ParticleSystemQuad
function System:createWithTotalParticles(total) return native.newEmitter():initWithTotalParticles(total) end

---The full path of its plist, or "".
---@return string
function System:getResourceFile()
  local source = emitter(self).__source
  return source and source.path or ""
end

---Whether as many particles are alive as it has room for.
---@return boolean
function System:isFull() return System.getParticleCount(self) == System.getTotalParticles(self) end

---Has no more born, while the living and the duration go on.
---@return self
function System:pauseEmissions() return System._setPaused(self, true) end

---Undoes that.
---@return self
function System:resumeEmissions() return System._setPaused(self, false) end

---Sets whether a design's `sourcePosition` places the node, as at first, or else the particles within it.
---@param placesNode boolean
---@return self
function System:setSourcePositionCompatible(placesNode)
  emitter(self).__offsetsSource = not expect.boolean(placesNode, "the setting")
  return self
end

---Whether it does.
---@return boolean
function System:isSourcePositionCompatible() return not emitter(self).__offsetsSource end

---Its parent, if that is a batch.
---@return cc.ParticleBatchNode?
function System:getBatchNode()
  local parent = emitter(self):getParent()
  return cc.tolua.iskindof(parent, "cc.ParticleBatchNode") and parent or nil
end

---Moves it into a batch, or with nil out of one.
---@param batch? cc.ParticleBatchNode
---@return self
function System:setBatchNode(batch)
  if batch ~= nil then expect.node(batch, "the batch", "cc.ParticleBatchNode") end
  if System.getBatchNode(self) == batch then return self end
  self:removeFromParent(false)
  if batch then batch:addChild(self) end
  return self
end

---In a batch, how many particles the emitters before it have room for; otherwise 0.
---@return integer
function System:getAtlasIndex()
  local batch, index = System.getBatchNode(self), 0
  for _, sibling in ipairs(batch and batch:getChildren() or {}) do
    if sibling == self then break end
    index = index + System.getTotalParticles(sibling --[[@as any]])
  end
  return index
end

---Does nothing, since particles are always up to date.
---@return self
function System:updateWithNoTime() return emitter(self) end
---The same.
System.updateParticleQuads = System.updateWithNoTime
---The same.
System.postStep = System.updateWithNoTime
---Does nothing: the order of a batch's children gives the index.
System.setAtlasIndex = System.updateWithNoTime

-- Batches

---A batch for emitters that show this image, or one that `setTexture` gives later. It needs no capacity.
---@param image? string|cc.Texture2D
---@param capacity? integer
---@return cc.ParticleBatchNode
function Batch:create(image, capacity) -- luacheck: ignore capacity
  return image and native.newBatch():setTexture(image) or native.newBatch()
end

---The same as `create`.
Batch.createWithTexture = Batch.create
---The same as `setTexture`.
Batch.initWithTexture = Batch.setTexture
---The same as `setTexture`.
Batch.initWithFile = Batch.setTexture

---Adds an emitter that has the batch's texture. The first one gives the batch its blend function.
---@param child cc.ParticleSystem
---@param zOrder? integer
---@param tag? integer|string
---@return self
function Batch:addChild(child, zOrder, tag)
  if emitter(child):getTexture() ~= Batch.getTexture(self) then expect.fail("the emitter has another texture") end
  local isFirst = self:getChildrenCount() == 0
  cc.Node.addChild(self, child, zOrder, tag)
  return isFirst and self:setBlendFunc(child:getBlendFunc()) or self
end

---Removes the child at an index from 0.
---@param index integer
---@param cleanup? boolean
---@return self
function Batch:removeChildAtIndex(index, cleanup)
  return cc.SpriteBatchNode.removeChildAtIndex(self --[[@as any]], index, cleanup) --[[@as any]]
end

---The same as `removeAllChildren`.
Batch.removeAllChildrenWithCleanup = cc.Node.removeAllChildren

---Raises an error: a batch keeps no atlas of quads.
function Batch:getTextureAtlas() expect.fail(require("coir.absent").message("a batch's atlas", "raw OpenGL calls")) end
---The same.
Batch.setTextureAtlas = Batch.getTextureAtlas
---The same.
Batch.insertChild = Batch.getTextureAtlas
---The same.
Batch.disableParticle = Batch.getTextureAtlas
