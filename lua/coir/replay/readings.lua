-- What a game can read that differs between runs or machines: clocks, the time zone, memory, language and system.
local cc = require "coir"
local repeatable = require "coir.replay.repeatable"

local readings = {}

-- A recording has a reading only if it has changed, or has been taken this many times in one step. So a replay can
-- tell a game that waits for a clock in vain, and moves that clock on by its tick.
readings.PATIENCE = 100000
readings.TICKS = { ["os.time"] = 1, ["os.clock"] = 0.001, ["cc.now"] = 1 }

---@param date function
---@param time integer
---@return integer seconds
local function zoneAt(date, time)
  local here, there = date("*t", time), date("!*t", time)
  local days = here.year ~= there.year and here.year - there.year or here.yday - there.yday
  return ((days * 24 + here.hour - there.hour) * 60 + here.min - there.min) * 60 + here.sec - there.sec
end

---Has each reading pass through a function, which gives the value that the game is to see.
---@param patches coir.Patches
---@param pass fun(name: string, value: any): any
---@param isSeedFixed boolean
function readings.divert(patches, pass, isSeedFixed)
  local function divert(owner, key, name)
    patches:wrap(owner, key, function(read, ...) return pass(name, read(...)) end)
  end
  divert(cc, "now", "cc.now")
  divert(cc.Application, "getTargetPlatform", "platform")
  divert(cc.Application, "getCurrentLanguageCode", "language")
  divert(cc.memory, "count", "objects")
  divert(cc.memory, "bytes", "bytes")
  divert(cc.memory, "totalBytes", "totalBytes")
  patches:wrap(os, "clock", function(clock) return pass("os.clock", clock() * 1000 // 1 / 1000) end)
  -- Games take the time from LuaSocket. Where that is missing, a cocos2d-x project gets cc.now in its place.
  local hasSocket, socket = pcall(require, "socket.core")
  if hasSocket and type(socket) == "table" and rawget(socket, "gettime") then
    patches:wrap(socket, "gettime", function(time) return pass("cc.now", math.floor(time() * 1000)) / 1000 end)
  end
  patches:wrap(os, "time", function(time, date) return pass(date and "date" or "os.time", time(date)) end)
  patches:wrap(os, "date", function(date, layout, time)
    layout, time = layout or "%c", time or os.time()
    local result = date(layout, time)
    if tostring(layout):find("^!") then return result end
    local zone = zoneAt(date, time)
    local given = pass("zone", zone)
    return given == zone and result or date("!" .. layout, time + given)
  end)
  patches:wrap(_G, "collectgarbage", function(collect, ...)
    if ... == "count" then return pass("heap", collect(...)) end
    return collect(...)
  end)
  if isSeedFixed then return end
  patches:wrap(math, "randomseed", function(seed, ...)
    local low, high = seed(...)
    return repeatable.randomseed(pass("seed", low), pass("seed2", high))
  end)
end

return readings
