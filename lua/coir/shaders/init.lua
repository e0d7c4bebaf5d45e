-- cc.GLProgramState, cc.GLProgramCache, and the methods by which nodes use them.
local absent = require "coir.absent"
local cc = require "coir"
local expect = require "coir.core.expect"
local native = require "coir.programs_native"
local program = require "coir.shaders.program"

local PLAIN, GREY = "ShaderPositionTextureColor_noMVP", "ShaderUIGrayScale"
local WEAK = { __mode = "v" }

---@alias cc.Uniform string|integer

---A program, and the values of its uniforms. A uniform is given by its name or its location.
---@class cc.GLProgramState : cc.Ref
---@field create fun(self: self, program: cc.GLProgram): cc.GLProgramState A state of its own.
---@field clone fun(self: self): cc.GLProgramState A copy.
---@field getGLProgram fun(self: self): cc.GLProgram Its program.
---@field setUniformFloat fun(self: self, uniform: cc.Uniform, value: number): self Sets a `float`.
---@field setUniformInt fun(self: self, uniform: cc.Uniform, value: integer|boolean): self Sets an `int` or a `bool`.
---@field setUniformMat4 fun(self: self, uniform: cc.Uniform, numbers: number[]): self Sets a matrix, column by column.
---@field setUniformVec2 fun(self: self, uniform: cc.Uniform, value: table): self Sets a `vec2` from x and y.
---@field setUniformVec3 fun(self: self, uniform: cc.Uniform, value: table): self Sets a `vec3`, from a colour too.
---@field setUniformVec4 fun(self: self, uniform: cc.Uniform, value: table): self Likewise a `vec4`.
---@field setUniformFloatv fun(self: self, uniform: cc.Uniform, ...: integer|table): self Takes a count and a list.
---@field setUniformVec2v fun(self: self, uniform: cc.Uniform, ...: integer|table): self The same, of vectors.
---@field setUniformVec3v fun(self: self, uniform: cc.Uniform, ...: integer|table): self The same.
---@field setUniformVec4v fun(self: self, uniform: cc.Uniform, ...: integer|table): self The same.
local State = cc.GLProgramState

---Programs by name. It makes those that are built in when they are first asked for.
---@class cc.GLProgramCache : cc.Ref
---@field getInstance fun(self: self): cc.GLProgramCache The cache.
---@field destroyInstance fun(self: self) Empties it.
---@field getGLProgram fun(self: self, name: string): cc.GLProgram? The program of that name.
---@field addGLProgram fun(self: self, program: cc.GLProgram?, name: string): self Keeps one; nil removes it.
local Cache = cc.GLProgramCache

---@param value any
---@return any
local function check(value) return expect.node(value, "the state", "cc.GLProgramState") end

---The state that everything which asks for this program's shares.
---@param owner cc.GLProgram
---@return cc.GLProgramState
function State:getOrCreateWithGLProgram(owner) return program.shared(owner) end

---The same for a program in the cache.
---@param name string
---@return cc.GLProgramState
function State:getOrCreateWithGLProgramName(name)
  return native.shared(Cache:getGLProgram(name) or expect.fail(("Coir has no program named '%s'"):format(name)))
end

---A new state for two files, whose program is cached.
---@param vertex string
---@param fragment string
---@param defines? string
---@return cc.GLProgramState
function State:getOrCreateWithShaders(vertex, fragment, defines)
  local key = ("%s+%s+%s"):format(vertex, fragment, defines or "")
  local found = Cache:getGLProgram(key) or cc.GLProgram:createWithFilenames(vertex, fragment, defines)
  Cache:addGLProgram(found, key)
  return State:create(found)
end

---Changes its program.
---@param other cc.GLProgram
---@return self
function State:setGLProgram(other)
  if native.isPlain(self) then expect.fail("this state stands for having none; give the program to the node") end
  return native.setProgram(self, other)
end

-- Uniforms

---@param uniform any
---@return string?
function State:_nameOf(uniform) return program.uniformName(State.getGLProgram(self), uniform) end

local set, setTexture, type = native.setUniform, native.setUniformTexture, type

for width, kind in ipairs { "Float", "Vec2", "Vec3", "Vec4" } do
  State["setUniform" .. kind .. "v"] = function(self, uniform, count, list)
    if type(count) == "table" then count, list = list, count end
    local numbers = {}
    for _, item in ipairs(program.list(list)) do
      local parts = (width == 1 or type(item) == "number") and { item } or { native.partsOf(item) }
      table.move(parts, 1, math.min(#parts, width), #numbers + 1, numbers)
    end
    local wanted = count and math.min(expect.integer(count, "the count"), #numbers) * width or #numbers
    return set(self, uniform, table.unpack(numbers, 1, math.min(wanted, #numbers)))
  end
end

---Sets a sampler to a texture, to the texture that has that `getName`, or to an image.
---@param uniform cc.Uniform
---@param texture cc.Texture2D|integer|string
---@return self
function State:setUniformTexture(uniform, texture)
  return setTexture(self, uniform, type(texture) == "number" and program.objectOf(texture) or texture)
end

---How many uniforms its program declares.
---@return integer
function State:getUniformCount() return #program.declared(State.getGLProgram(self), "uniform") end

---How many attributes it declares.
---@return integer
function State:getVertexAttribCount() return #program.declared(State.getGLProgram(self), "attribute") end

---Always 0, as no script supplies attributes.
---@return integer
function State:getVertexAttribsFlags() return check(self) and 0 end

---@param state any
---@param node? cc.Node
local function bind(state, node)
  local binding = state.__binding
  if binding then binding[1] = node else state.__binding = setmetatable({ node }, WEAK) end
end

---Notes a node, without holding it. Giving a node the state does so too.
---@param node? cc.Node
---@return self
function State:setNodeBinding(node)
  bind(check(self), node and expect.node(node, "the node"))
  return self
end

---That node.
---@return cc.Node?
function State:getNodeBinding() return (check(self).__binding or {})[1] end

---Does nothing, as Coir does it when it draws.
---@return self
function State:apply() return check(self) end
---The same.
State.applyGLProgram = State.apply
---The same.
State.applyUniforms = State.apply
---The same.
State.applyAttributes = State.apply
---Does nothing, as in cocos2d-x without a resolver written in C++.
State.setParameterAutoBinding = State.apply
---The same.
State.applyAutoBinding = State.apply

---Raises an error: Coir has no raw OpenGL calls.
function State:setVertexAttribPointer() expect.fail(absent.message("setVertexAttribPointer", "raw OpenGL calls")) end

---Does nothing: programs are made when they are needed, and survive a lost context.
---@return self
function Cache:loadDefaultGLPrograms() return self end
---The same.
Cache.reloadDefaultGLPrograms = Cache.loadDefaultGLPrograms
---The same.
Cache.reloadDefaultGLProgramsRelativeToLights = Cache.loadDefaultGLPrograms

-- Other classes

---@class cc.Node
local Node = {}
---@class cc.Scale9Sprite
local Scale9Sprite = {}
---@class cc.Texture2D
local Texture2D = {}

---Has the node itself, and not its children, drawn with that state. nil puts things back.
---@param state? cc.GLProgramState
---@return self
function Node:setGLProgramState(state)
  if state == nil or native.isPlain(state) then return native.setGLProgramState(self, nil) end
  native.setGLProgramState(self, state)
  bind(state, self)
  return self
end

---Its state. For a node that draws and has none, it is one that stands for that.
---@return cc.GLProgramState?
function Node:getGLProgramState()
  local state, draws = native.shading(self)
  return state or draws and State:getOrCreateWithGLProgramName(PLAIN) or nil
end

---Gives it the program's shared state, unless its own state has that program.
---@param other? cc.GLProgram
---@return self
function Node:setGLProgram(other)
  local state = native.shading(self)
  if state and state:getGLProgram() == other then return self end
  return Node.setGLProgramState(self, other and program.shared(other))
end

---The program of its state.
---@return cc.GLProgram?
function Node:getGLProgram()
  local state = Node.getGLProgramState(self)
  return state and state:getGLProgram()
end

---1 draws it in grey, and 0 as usual.
---@type fun(self: self, state: integer): self
Scale9Sprite.setState = native.setState

---Which of those it is.
---@return integer
function Scale9Sprite:getState()
  local state = native.shading(self)
  return state and state:getGLProgram() == Cache:getGLProgram(GREY) and 1 or 0
end

---A number that stands for it in `setUniformTexture`.
---@return integer
function Texture2D:getName()
  local number = type(self) == "userdata" and (self --[[@as table]]).__number
  return number or program.numberOf(expect.node(self, "the texture", "cc.Texture2D"))
end

---@class gl
local gl = {}

---The same as the program's own `getUniformLocation`.
---@type fun(owner: integer|cc.GLProgram, name: string): integer
gl.getUniformLocation = program.locationOf

return { Node = Node, Scale9Sprite = Scale9Sprite, Texture2D = Texture2D, getUniformLocation = gl.getUniformLocation }
