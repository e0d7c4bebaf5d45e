-- A game with nine planted leaks, each marked LEAK. To have them named:
--   coir run --headless --frames 300 --leaks samples/leaks
-- The one in C needs its module built first:
--   cc -shared -fPIC $(pkg-config --cflags lua5.4) -Isrc/include samples/leaks/minimap.c -o minimap.so
local Level = require "level"

local director = cc.Director:getInstance()

local function showResults(page)
  local scene = cc.Scene:create()
  if page < 5 then scene:scheduleOnce(function() director:pushScene(showResults(page + 1)) end, 0.1) end -- LEAK
  return scene
end

local level = Level.new()
level:scheduleOnce(function() director:replaceScene(showResults(1)) end, 1)
director:runWithScene(level)
