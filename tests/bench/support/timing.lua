-- CPU time, in nanoseconds for each of `count` items.
local timing = {}

local function time(count, work)
  local started = os.clock()
  work()
  return (os.clock() - started) / count * 1e9
end

-- One run, which starts with no garbage.
function timing.once(count, work)
  collectgarbage()
  return time(count, work)
end

-- The quickest of five runs.
function timing.best(count, work)
  local best = math.huge
  for _ = 1, 5 do best = math.min(best, time(count, work)) end
  return best
end

return timing
