-- Shows that the game leaves nothing behind. No file of it retains or releases anything.
local census = {}

local director = cc.Director:getInstance()
local emptyStage = cc.Scene:create()
local before = 0

---@return integer
local function count()
  cc.memory.collect()
  return cc.memory.count()
end

---Counts what is there without the game: the director, its dispatcher and the empty stage.
function census.begin()
  director:getEventDispatcher() -- which is made on first use
  before = count()
end

local function report()
  director:purgeCachedData() -- the sprite sheet, the map and the fonts are all unused now
  print(("Objects left alive: %d"):format(count() - before))
  director:endToLua()
end

---Clears the stage, says how many objects outlived it, and ends the run.
function census.finish()
  director:endToLua() -- --screenshot saves what is on stage at this call
  director:runWithScene(emptyStage:scheduleOnce(report, 0)) -- one more frame, in which to count
end

return census
