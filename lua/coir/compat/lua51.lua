-- What scripts written for LuaJIT expect of the standard library, by the library that it belongs in.
require "coir"
local native = require "coir.lua51_native"

local floor, mathType, toInteger, type = math.floor, math.type, math.tointeger, type

---One of Lua's functions, which treats each argument by its letter first. A `*` repeats the letter before it.
---
---    s  a whole number loses its point        h  `helper` replaces it
---    i  a number loses its fraction           !  if it is there, `helper` takes the whole call
---    n  text that spells a number is one      m  the same, if it is a table with a metatable
---    .  it stays                              %  it is a template, whose conversions treat the rest
---                                             ?  as `!`, unless the second argument is a place in the first
---@type fun(original: function, letters: string, helper?: function): function
local loosen = native.loosen

---@type table<string, table<string, any>>
local libraries = {}

-- Lua 5.1 has one kind of number, and writes a whole one without a point, and a NaN without a sign.
---@param value any
---@return any
local function whole(value)
  return mathType(value) == "float" and (toInteger(value) or value ~= value and math.abs(value)) or value
end

-- Lua 5.1 drops the fraction of a number wherever it needs an integer.
---@param value any
---@return any
local function truncated(value)
  local number = type(value) == "string" and tonumber(value) or value
  if mathType(number) ~= "float" then return number end
  return toInteger(number < 0 and math.ceil(number) or floor(number)) or value
end

-- Numbers

local random, randomseed, toNumber = math.random, math.randomseed, tonumber
local fmod = loosen(math.fmod, ".h", function(divisor) return divisor == 0 and 0.0 or divisor end)

libraries.math = {
  pow = function(base, exponent) return base ^ exponent end,
  mod = fmod,
  fmod = fmod,
  max = loosen(math.max, "n*"),
  min = loosen(math.min, "n*"),
  atan2 = math.atan,
  log10 = function(x) return math.log(x, 10) end,
  random = function(low, high)
    if not low then return random() end
    if not high then low, high = 1, low end
    if mathType(low) ~= "integer" or mathType(high) ~= "integer" then low, high = truncated(low), truncated(high) end
    return low <= high and random(low, high) or low + floor(random() * (high - low + 1))
  end,
  randomseed = function(seed) return randomseed(toInteger(truncated(seed or 0)) or 0) end,
}

---@param value any
---@param base? number
---@return number?
local function toNumberInBase(value, base)
  base = truncated(base or 10)
  if base == 10 then return toNumber(value) end
  local text = type(value) == "number" and tostring(whole(value)) or value
  return toNumber(base == 16 and type(text) == "string" and text:gsub("^(%s*)0[xX]", "%1") or text, base)
end

-- Strings

local gsub = string.gsub

---@param flags string
---@param size string
---@param letter string
---@return string
local function tidyConversion(flags, size, letter)
  if letter == "s" or letter == "c" then flags = flags:find("-", 1, true) and "-" or "" end
  if letter == "u" or letter == "i" or letter == "d" then flags, letter = gsub(flags, "#", ""), "d" end
  return "%" .. flags .. size .. letter
end

local NEEDLESS_ESCAPES = setmetatable({}, {
  __index = function(_, after) return not after:find("[%d%%]") and after end,
})

---@param replacement any the third argument of gsub
---@return any
local function tidyReplacement(replacement)
  local kind = type(replacement)
  if kind == "function" then return function(...) return whole((replacement(...))) end end
  if kind == "table" then return function(key) return whole(replacement[key]) end end
  if kind ~= "string" or not replacement:find("%", 1, true) then return whole(replacement) end
  return (gsub(replacement, "%%(.?)", NEEDLESS_ESCAPES))
end

libraries.string = {
  format = loosen(string.format, "%", function(template)
    return (gsub(template, "%%([-+ #0]*)([%d.]*)(.)", tidyConversion))
  end),
  gsub = loosen(gsub, "sshi", tidyReplacement),
  _divisor = native.divisor,
}
for name, letters in pairs {
  byte = "sii", char = "i*", find = "ssi", gmatch = "ss", len = "s", lower = "s", match = "ssi", rep = "sis",
  reverse = "s", sub = "sii", upper = "s",
} do
  libraries.string[name] = loosen(string[name], letters)
end
libraries.string.gfind = libraries.string.gmatch

-- Tables

local insert, remove, sort, move = table.insert, table.remove, table.sort, table.move

---@param iterate function
---@return fun(list: table, visit: function): any
local function foreach(iterate)
  return function(list, visit)
    for key, value in iterate(list) do
      local result = visit(key, value)
      if result ~= nil then return result end
    end
  end
end

---@param list any
---@return any
local function withWholeNumbers(list)
  if type(list) ~= "table" then return list end
  for _, value in next, list do
    if mathType(value) == "float" then
      local copy = {}
      for key, each in next, list do copy[key] = whole(each) end
      return copy
    end
  end
  return list
end

-- Ends whatever `before` answers.
---@param list table
---@param before fun(a: any, b: any): boolean
---@param first integer
---@param last integer
local function mergeSort(list, before, first, last)
  if first >= last then return end
  local middle = (first + last) // 2
  mergeSort(list, before, first, middle)
  mergeSort(list, before, middle + 1, last)
  local lower, left, right = move(list, first, middle, 1, {}), 1, middle + 1
  for place = first, last do
    if lower[left] == nil then return end
    if right <= last and before(list[right], lower[left]) then
      list[place], right = list[right], right + 1
    else
      list[place], left = lower[left], left + 1
    end
  end
end

-- Lua 5.4 refuses many an order, such as `a >= b`, with which Lua 5.1 gets to the end.
---@param list table
---@param before fun(a: any, b: any): boolean
local function sortByAnyOrder(list, before)
  local sorted, problem = pcall(sort, list, before)
  if sorted then return end
  if problem ~= "invalid order function for sorting" then error(problem, 0) end
  mergeSort(list, before, 1, #list)
end

local unpack = loosen(table.unpack, ".ii")

libraries.table = {
  getn = function(list) return #list end,
  maxn = function(list)
    local highest = 0
    for key in next, list do
      if type(key) == "number" and key > highest then highest = key end
    end
    return highest
  end,
  foreach = foreach(pairs),
  foreachi = foreach(ipairs),
  concat = loosen(table.concat, "hsii", withWholeNumbers),
  sort = loosen(sort, ".!", sortByAnyOrder),
  unpack = unpack,
  insert = loosen(insert, "..?", function(list, place, ...)
    place = truncated(place)
    if select("#", ...) > 1 or place >= 1 and place <= #list then return insert(list, place, ...) end
    if place < 1 then move(list, place, #list, place + 1) end
    list[place] = ...
  end),
  remove = loosen(remove, ".?", function(list, place)
    place = truncated(place or #list)
    if place >= 1 and place <= #list then return remove(list, place) end
  end),
}

---@param list table
---@param place integer
---@return integer?, any
local function nextWithoutIndex(list, place)
  local value = rawget(list, place + 1)
  if value ~= nil then return place + 1, value end
end

-- Files and time

libraries.io = { write = loosen(io.write, "s*") }

libraries.file = { write = loosen(io.stdout.write, "s*") }

libraries.os = {
  date = loosen(os.date, "si"),
  difftime = function(later, earlier) return truncated(later) - truncated(earlier or 0) end,
  time = loosen(os.time, "h", function(date)
    if type(date) ~= "table" then return date end
    local copy = {} -- which Lua 5.4 writes to
    for key, value in pairs(date) do copy[key] = truncated(value) end
    return copy
  end),
}

-- Environments

---@param target function|integer a function, or a level of the stack
---@return function
---@return integer? upvalue that holds its globals
local function environmentOf(target)
  local fn = type(target) == "function" and target or debug.getinfo(target + 2, "f").func
  for upvalue = 1, debug.getinfo(fn, "u").nups do
    if debug.getupvalue(fn, upvalue) == "_ENV" then return fn, upvalue end
  end
  return fn
end

---@param target function|integer
---@param environment table
---@return function?
local function setfenv(target, environment)
  if target == 0 then return end
  local fn, upvalue = environmentOf(target)
  if upvalue then debug.upvaluejoin(fn, upvalue, function() return environment end, 1) end
  return fn
end

---@param name string
---@param ... fun(module: table)
local function module(name, ...)
  local contents = package.loaded[name]
  if type(contents) ~= "table" then
    contents = _G
    for part in name:gmatch("[^.]+") do
      if rawget(contents, part) == nil then rawset(contents, part, {}) end
      contents = contents[part]
    end
  end
  contents._M, contents._NAME, contents._PACKAGE = contents, name, name:match("^(.*%.)") or ""
  package.loaded[name] = contents
  setfenv(2, contents)
  for _, option in ipairs { ... } do
    if type(option) == "function" then option(contents) end
  end
end

libraries.package = {
  loaders = package.searchers,
  seeall = function(contents) setmetatable(contents, { __index = _G }) end,
}

local collect = collectgarbage

-- A repeatable run has replaced `tostring` by now, and `loosen` gives such a function back as it is.
local luaTostring, looseTostring = tostring, loosen(tostring, "s")

libraries._G = {
  unpack = unpack,
  tostring = looseTostring ~= luaTostring and looseTostring or function(value) return luaTostring(whole(value)) end,
  tonumber = loosen(toNumber, ".!", toNumberInBase),
  print = loosen(print, "s*"),
  ipairs = loosen(ipairs, "m", function(list) return nextWithoutIndex, list, 0 end),
  require = native.firstResultOf(require),
  gcinfo = function() return floor(collect("count")) end,
  module = module,
  setfenv = setfenv,
  getfenv = function(target)
    local fn, upvalue = environmentOf(target or 1)
    return target ~= 0 and upvalue and select(2, debug.getupvalue(fn, upvalue)) or _G
  end,
  -- The project template's settings would have Lua 5.4 collect everything at nearly every allocation.
  collectgarbage = function(option, ...)
    if option == "setpause" or option == "setstepmul" then return 200 end
    return collect(option, ...)
  end,
  bit = require "coir.bit_native",
}

return libraries
