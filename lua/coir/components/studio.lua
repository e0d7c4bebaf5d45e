-- The components of Cocos Studio that a script can use on its own.
local cc = require "coir"
local component = require "coir.components.component"
local expect = require "coir.core.expect"

---Values by name. Its name is "CCComAttribute".
---@class ccs.ComAttribute: cc.Component
---@field package __values table<string, any>
---@field setBool fun(self: self, key: string, value: boolean): self Keeps a boolean.
---@field getBool fun(self: self, key: string, default: boolean?): boolean The boolean of that name.
---@field setInt fun(self: self, key: string, value: integer): self Keeps an integer.
---@field getInt fun(self: self, key: string, default: integer?): integer The integer of that name.
---@field setFloat fun(self: self, key: string, value: number): self Keeps a number.
---@field getFloat fun(self: self, key: string, default: number?): number The number of that name.
---@field setString fun(self: self, key: string, value: string): self Keeps a string.
---@field getString fun(self: self, key: string, default: string?): string The string of that name.
local ComAttribute, newAttribute = cc.defineType("ccs.ComAttribute", component.Component)

---An empty one.
---@return ccs.ComAttribute
function ComAttribute:create()
  local made = component.listen(newAttribute()):setName("CCComAttribute")
  made.__values = {}
  return made
end

for name, kind in pairs {
  Bool = { expect.boolean, false, "boolean" },
  Int = { expect.integer, 0, "integer" },
  Float = { expect.number, 0, "number" },
  String = { expect.string, "", "string" },
} do
  local check, blank, own, type = kind[1], kind[2], kind[3], type
  local typeOf = own == "integer" and math.type or type
  ComAttribute["set" .. name] = function(self, key, value)
    self.__values[type(key) == "string" and key or expect.string(key, "the key")] = check(value, "the value")
    return self
  end
  ComAttribute["get" .. name] = function(self, key, default)
    local value = self.__values[type(key) == "string" and key or expect.string(key, "the key")]
    if value == nil then value = default or blank end
    if typeOf(value) == own then return value end
    return check(value, "the value of " .. key)
  end
end

---Takes in the values of a JSON file's object, where it has none of that name. Says whether the file holds one.
---@param file string
---@return boolean
function ComAttribute:parse(file)
  local text = cc.FileUtils:getStringFromFile(file):gsub("^\u{FEFF}", "")
  local isRead, object = pcall(require("cjson").decode, text)
  if not isRead or type(object) ~= "table" then return false end
  for key, value in pairs(object) do
    if self.__values[key] == nil and type(value) ~= "userdata" then self.__values[key] = value end
  end
  return true
end

---A sound of a node's own. Its name is "CCComAudio", and all sound stops when the node leaves the stage. It also has
---the methods of cc.SimpleAudioEngine; without a file, those that play use its own.
---@class ccs.ComAudio: cc.Component
---@field package __file? string
---@field package __loops? boolean
---@field package __effect? integer
local ComAudio, newAudio = cc.defineType("ccs.ComAudio", component.Component)

---One with no file.
---@return ccs.ComAudio
function ComAudio:create()
  local made = component.listen(newAudio()):setName("CCComAudio")
  for name, method in pairs(cc.SimpleAudioEngine) do
    if name:find("^play") then
      made[name] = function(_, file, loops)
        if file == nil then file, loops = made:getFile(), made:isLoop() end
        return method(cc.SimpleAudioEngine, file, loops)
      end
    elseif name:find("Music") or name:find("Effect") or name == "endToLua" then
      made[name] = function(_, ...) return method(cc.SimpleAudioEngine, ...) end
    end
  end
  return made
end

---Stops the music and every effect.
function ComAudio:onExit()
  cc.SimpleAudioEngine:stopMusic()
  cc.SimpleAudioEngine:stopAllEffects()
end
---The same.
ComAudio.onRemove = ComAudio.onExit

---Sets its file.
---@param file string
---@return self
function ComAudio:setFile(file)
  self.__file = expect.string(file, "the file")
  return self
end

---Its file, or "".
---@return string
function ComAudio:getFile() return self.__file or "" end

---Sets whether its file loops.
---@param loops boolean
---@return self
function ComAudio:setLoop(loops)
  self.__loops = expect.boolean(loops, "the setting")
  return self
end

---Whether its file loops.
---@return boolean
function ComAudio:isLoop() return self.__loops == true end

---Plays its file as an effect.
function ComAudio:start() self.__effect = cc.SimpleAudioEngine:playEffect(self:getFile(), self:isLoop()) end

---Stops what `start` last played.
function ComAudio:stop() cc.SimpleAudioEngine:stopEffect(self.__effect or 0) end

return { ComAttribute = ComAttribute, ComAudio = ComAudio }
