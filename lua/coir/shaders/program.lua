-- cc.GLProgram. What it knows of its text is in script fields.
local cc = require "coir"
local expect = require "coir.core.expect"
local glsl = require "coir.shaders.glsl"
local native = require "coir.programs_native"

---A vertex shader and a fragment shader.
---@class cc.GLProgram : cc.Ref
---@field setUniformLocationWith1i fun(self: self, location: integer, value: integer): self Sets a shared uniform.
---@field setUniformLocationF32 fun(self: self, location: integer, ...: number): self The same for up to four numbers.
local Program = cc.GLProgram

local program = {}

local ATTRIBUTES = { a_position = 0, a_color = 1, a_texCoord = 2 }
local PLAIN_VERTEX_SHADER = "attribute vec4 a_position, a_color; attribute vec2 a_texCoord;"
local GL_TYPES = { float = 0x1406, int = 0x1404, sampler2D = 0x8B5E }
for name, offset in pairs(require "coir.core.numbered" [[vec2 vec3 vec4 ivec2 ivec3 ivec4 bool bvec2 bvec3 bvec4
  mat2 mat3 mat4]]) do
  GL_TYPES[name] = 0x8B50 + offset
end

---@param value any
---@return any
local function check(value) return expect.node(value, "the program", "cc.GLProgram") end

local FIELDS = { uniform = "__uniform", attribute = "__attribute" }

---@param self any
---@param storage "uniform"|"attribute"
---@return table<integer|string, coir.ShaderVariable>
function program.declared(self, storage)
  local field = FIELDS[storage]
  if not (type(self) == "userdata" and self[field]) then
    check(self)
    local list, vertex, fragment = {}, native.texts(self)
    glsl.declarations((vertex or PLAIN_VERTEX_SHADER) .. "\n" .. (fragment or ""), storage, list)
    self[field] = list
  end
  return self[field]
end

---The state that all who ask for it share. The program's handle keeps it, with its uniforms.
---@param self any
---@return cc.GLProgramState
function program.shared(self)
  check(self).__shared = native.shared(self)
  return self.__shared
end

---@param self cc.GLProgram
---@param uniform any a name or a location
---@return string? name nil for the location -1, as OpenGL ignores it
function program.uniformName(self, uniform)
  if type(uniform) == "string" then return (uniform:gsub("%[0%]$", "")) end
  local location = expect.integer(uniform, "the uniform")
  if location == -1 then return nil end
  local found = program.declared(self, "uniform")[location + 1]
  return found and found.name or expect.fail("no uniform has the location " .. location)
end

-- Scripts pass these numbers from one call to another in place of OpenGL's names.
local numbered, lastNumber = setmetatable({}, { __mode = "v" }), 0

---@param object any
---@return integer
function program.numberOf(object)
  if not object.__number then
    lastNumber = lastNumber + 1
    numbered[lastNumber], object.__number = object, lastNumber
  end
  return object.__number
end

---@param value any an object, or its number
---@return any
function program.objectOf(value)
  if type(value) ~= "number" then return value end
  return numbered[value] or expect.fail("no texture or program has the number " .. value)
end

-- Games ask in every frame, so a name that is known already is found without a call.
---@param owner any a program, or its number
---@param name string
---@return integer
function program.locationOf(owner, name)
  local known = numbered[owner]
  local uniform = known and known.__uniform and known.__uniform[name]
  if uniform and uniform.name == name then return uniform.location end
  return Program.getUniformLocation(program.objectOf(owner), name)
end

-- Making one

---@param self any
---@param texts string[]
---@param names string[]
---@param first? string the macros, or with `second` the headers
---@param second? string
---@return cc.GLProgram
local function load(self, texts, names, first, second)
  local headers = second and expect.string(first, "the headers") or ""
  local defines = expect.string(second or first or "", "the macros")
  local vertex = glsl.prepare(expect.string(texts[1], "the vertex shader"), headers, defines, false)
  local fragment = glsl.prepare(expect.string(texts[2], "the fragment shader"), headers, defines, true)
  native.setShaders(check(self), vertex, names[1], fragment, names[2])
  self.__uniform, self.__attribute, self.__macros = nil, nil, { first, second }
  return self
end

---Reads its files again if that is one of them, and says whether it was.
---@param self any
---@param path string
---@return boolean
function program.reload(self, path)
  local _, _, vertex, fragment = native.texts(self)
  if path ~= vertex and path ~= fragment then return false end
  Program.initWithFilenames(self, vertex, fragment, table.unpack(self.__macros or {}))
  for name, index in pairs(self.__bound or {}) do Program.bindAttribLocation(self, name, index) end
  return true
end

---Gives it the text of two shaders. The last argument lists macros, as in "SOFT;TAPS 5"; one before it is put first.
---@param vertex string
---@param fragment string
---@param ... string
---@return self
function Program:initWithByteArrays(vertex, fragment, ...) return load(self, { vertex, fragment }, {}, ...) end

---The same from two files.
---@param vertex string
---@param fragment string
---@param ... string
---@return self
function Program:initWithFilenames(vertex, fragment, ...)
  local texts, paths = {}, {}
  for i, name in ipairs { expect.string(vertex, "the vertex file"), expect.string(fragment, "the fragment file") } do
    local path, problem = cc.FileUtils:locate(name)
    paths[i] = path or expect.fail(problem --[[@as string]])
    texts[i] = cc.FileUtils:getStringFromFile(paths[i])
    if texts[i]:find("\0", 1, true) then expect.fail(path .. ": it is not text in UTF-8") end
  end
  return load(self, texts, paths, ...)
end

---A program that draws as usual until it is given shaders.
---@return cc.GLProgram
function Program:new() return native.newProgram() end

---`new`, and then `initWithByteArrays`.
---@param vertex string
---@param fragment string
---@param ... string
---@return cc.GLProgram
function Program:createWithByteArrays(vertex, fragment, ...)
  return Program:new():initWithByteArrays(vertex, fragment, ...)
end

---`new`, and then `initWithFilenames`.
---@param vertex string
---@param fragment string
---@param ... string
---@return cc.GLProgram
function Program:createWithFilenames(vertex, fragment, ...)
  return Program:new():initWithFilenames(vertex, fragment, ...)
end

---The same as `createWithFilenames`.
Program.create = Program.createWithFilenames

---Takes its shaders away.
---@return self
function Program:reset()
  native.setShaders(check(self))
  self.__uniform, self.__attribute = nil, nil
  return self
end

-- The steps that OpenGL needs, and that Coir takes by itself

---Always true: a program that does not link is an error when it is compiled.
---@return boolean
function Program:link() return check(self) ~= nil end

---Does nothing, as Coir does it when it draws.
---@return self
function Program:use() return check(self) end
---The same.
Program.updateUniforms = Program.use
---The same.
Program.setUniformsForBuiltins = Program.use

---Has an attribute of another name get the position, the colour or the texture's coordinates.
---@param name string
---@param index integer a `cc.VERTEX_ATTRIB_*`
---@return self
function Program:bindAttribLocation(name, index)
  name, index = expect.string(name, "the name"), expect.integer(index, "the index")
  -- cocos2d-x gives its own names their places last, whatever a script says.
  if ATTRIBUTES[name] or not program.declared(self, "attribute")[name] then return check(self) end
  local usual = ({ [0] = "a_position", "a_color", "a_texCoord" })[index]
  if not usual then expect.fail("Coir has no attributes but the position, the colour and the texture's coordinates") end
  local vertex, fragment, vertexName, fragmentName = native.texts(self)
  native.setShaders(self, vertex:gsub("%f[%w_]" .. name .. "%f[^%w_]", usual), vertexName, fragment, fragmentName)
  self.__attribute, self.__bound = nil, self.__bound or {}
  self.__bound[name] = index
  return self
end

---@param self cc.GLProgram
---@return string
local function log(self) return native.compile(check(self)) or "" end

---Compiles it, which loads OpenGL, and gives "" or why that failed.
---@type fun(self: self): string
Program.getVertexShaderLog = log
---The same.
---@type fun(self: self): string
Program.getFragmentShaderLog = log

-- Variables

---The `cc.VERTEX_ATTRIB_*` of an attribute, or -1.
---@param name string
---@return integer
function Program:getAttribLocation(name)
  local isDeclared = program.declared(self, "attribute")[expect.string(name, "the name")]
  return isDeclared and ATTRIBUTES[name] or self.__bound and self.__bound[name] or -1
end

---A number that stands for a uniform's name, or -1 if it declares none such.
---@param name string
---@return integer
function Program:getUniformLocation(name)
  local declared = program.declared(self, "uniform")
  local uniform = type(name) == "string" and declared[name]
    or declared[program.uniformName(self, expect.string(name, "the name"))]
  return uniform and uniform.location or -1
end

---A uniform's `name`, `location`, `size` and OpenGL's `type`, or nil.
---@param name string
---@return table?
function Program:getUniform(name)
  local found = program.declared(self, "uniform")[expect.string(name, "the name")]
  return found and { name = name, location = found.location, size = found.size, type = GL_TYPES[found.type] }
end

---An attribute's `name`, `index`, `size` and OpenGL's `type`, or nil.
---@param name string
---@return table?
function Program:getVertexAttrib(name)
  local found = program.declared(self, "attribute")[expect.string(name, "the name")]
  return found and { name = name, index = Program.getAttribLocation(self, name), size = 1, type = GL_TYPES[found.type] }
end

---A number for `gl.getUniformLocation`.
---@return integer
function Program:getProgram()
  return type(self) == "userdata" and (self --[[@as table]]).__number or program.numberOf(check(self))
end

function Program:setUniformLocationF32(location, ...)
  local name = program.uniformName(self, location)
  if name then native.setUniform(program.shared(self), name, ...) end
  return self
end
Program.setUniformLocationWith1i = Program.setUniformLocationF32

---The same for a list of numbers.
---@param location integer
---@param numbers number[]
---@return self
function Program:setUniformLocationWithMatrix4fv(location, numbers)
  return Program.setUniformLocationF32(self, location, table.unpack(program.list(numbers)))
end
---The same.
Program.setUniformLocationWithMatrix3fv = Program.setUniformLocationWithMatrix4fv
---The same.
Program.setUniformLocationWithMatrix2fv = Program.setUniformLocationWithMatrix4fv
---The same.
Program.setUniformLocationWith4iv = Program.setUniformLocationWithMatrix4fv
---The same.
Program.setUniformLocationWith3iv = Program.setUniformLocationWithMatrix4fv
---The same.
Program.setUniformLocationWith2iv = Program.setUniformLocationWithMatrix4fv

---@param value any
---@return any[]
function program.list(value)
  if type(value) ~= "table" then expect.fail("the values must be a list, not " .. type(value)) end
  if rawlen(value) > 4096 then expect.fail("a uniform has at most 4096 numbers") end
  return table.move(value, 1, rawlen(value), 1, {})
end

return program
