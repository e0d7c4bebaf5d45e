-- Timed events inside libuv's loop (Debian's lua-luv). One timer sleeps until the next is due, and nothing polls.
--   coir run --frames 0 samples/event_loop.lua
local cc = require "coir"
local uv = require "luv"

local BUDGET = 1000 -- a burst leaves the loop free for sockets after this many
local started, wakeUps = uv.now(), 0
local events, timer, beforeSleep = cc.TimedEvents:create(started), uv.new_timer(), uv.new_prepare()

local function wake()
  wakeUps = wakeUps + 1
  events:advance(uv.now(), BUDGET)
end

-- This runs each time the loop is about to sleep, so it sees whatever any callback has added or cancelled.
beforeSleep:start(function()
  local due = events:nextDue()
  if due then
    timer:start(math.max(due - uv.now(), 0), 0, wake)
  else
    timer:close()
    beforeSleep:close() -- a server would only stop the timer, and go on waiting for requests
  end
end)

---@param text string
local function say(text)
  print(("%4d ms  %s"):format(uv.now() - started, text))
end

events:on("heal", function(player)
  say(player .. " heals")
end)
events:on("built", function(player, building)
  say(player .. " finishes the " .. building)
  events:cancelOwner(player)
end)

events:every(150, "heal", "ann")
events:after(500, "built", "ann", "barracks")
local mill = events:after(60000, "built", "bob", "mill")

-- Stands for a request from the network.
local request = uv.new_timer()
request:start(200, 0, function()
  say("bob pays to hurry the mill")
  events:reschedule(mill, uv.now() + 50)
  request:close()
end)

uv.run()
say("done, after " .. wakeUps .. " wake-ups")
