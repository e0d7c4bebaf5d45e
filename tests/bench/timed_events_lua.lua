-- What each use of timed events costs through Lua, at three sizes.
local timing = require "support.timing"
local EPOCH, YEARS = 1798761600000, 1 << 36

local function newQueue()
  return cc.TimedEvents:create(EPOCH):on("k", function() end)
end

local function filled(count)
  local events = newQueue()
  for owner = 1, count do
    events:after(math.random(YEARS), "k", owner)
  end
  return events
end

-- Each row has a name, what to time, and whether that needs a full queue.
local WORKLOADS = {
  { "add, each with its own owner", function(_, count) filled(count) end },
  { "find by owner", function(events, count)
    for _ = 1, count do events:find(math.random(count), "k") end
  end, true },
  { "add the earliest, nextDue, cancel", function(events, count)
    for _ = 1, count do
      local id = events:after(0, "k", 0)
      events:nextDue()
      events:cancel(id)
    end
  end, true },
  { "advance with nothing due", function(events, count)
    for _ = 1, count do events:advance(EPOCH) end
  end, true },
  { "advance to nextDue", function(events)
    while #events > 0 do events:advance(events:nextDue()) end
  end, true },
  { "add and fire: one owner, one instant", function(events, count)
    for _ = 1, count do events:after(1000, "k", 1) end
    events:advance(EPOCH + 1000)
  end },
  { "add and fire: string owner, payload", function(events, count)
    for i = 1, count do events:after(math.random(YEARS), "k", "player" .. i, i) end
    events:advance(EPOCH + YEARS)
  end },
  { "export and import", function(events) newQueue():import(events:export()) end, true },
}

math.randomseed(1)
print(("%-38s %9d %9d %9d"):format("ns an event, with this many:", 1000, 100000, 1000000))
for _, workload in ipairs(WORKLOADS) do
  io.write(("%-38s"):format(workload[1]))
  for _, count in ipairs { 1000, 100000, 1000000 } do
    local events = workload[3] and filled(count) or newQueue()
    io.write((" %9.0f"):format(timing.once(count, function() workload[2](events, count) end)))
  end
  print()
end
