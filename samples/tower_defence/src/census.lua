-- Shows that the game leaves nothing behind, though none of it retains or releases anything.
local census = {}

local director = cc.Director:getInstance()
local emptyStage = cc.memory.ignore(cc.Scene:create()) -- kept on purpose, so --leaks need not name it
local before = 0

---@return integer
local function count()
  cc.memory.collect()
  return cc.memory.count()
end

local function report()
  director:purgeCachedData() -- the sprite sheet, the map and the fonts are all unused now
  print(("Objects left alive: %d"):format(count() - before))
  director:endToLua()
end

---Counts what is there without the game: the empty stage and its timer, and the dispatcher, which stays once made.
function census.begin()
  emptyStage:scheduleOnce(report, 0) -- which waits until the scene is on stage
  director:getEventDispatcher()
  before = count()
end

---Clears the stage, says how many objects outlived it, and ends the run.
function census.finish()
  director:endToLua() -- --screenshot saves what is on stage at this call
  director:runWithScene(emptyStage)
end

return census
