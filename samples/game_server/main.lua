-- Half an hour of a game server, twice: once polling every player, and once on timed events.
--   coir run --headless samples/game_server [PLAYERS]
local rules = require "rules"

local PLAYERS = math.tointeger(tonumber(arg[1] or 100000)) or error("PLAYERS must be a whole number")
local START, TICK, MINUTE = 1798761600000, 1000, 60000
local DOWN_AT, UP_AT, END = START + 14 * MINUTE, START + 21 * MINUTE, START + 30 * MINUTE
local REQUESTS = { "fight", "fight", "fight", "buyStamina", "rentSkin", "logOut" }

---@class sample.Server
---@field tick fun(now: integer)
---@field request fun(name: string, id: integer, now: integer)

---@param server sample.Server
---@param players sample.Player[]
---@param from integer
---@param to integer
local function serve(server, players, from, to)
  for now = from, to, TICK do
    server.tick(now)
    for _ = 1, PLAYERS // 1000 + 1 do
      local id = math.random(PLAYERS)
      server.request(players[id].online and REQUESTS[math.random(#REQUESTS)] or "logIn", id, now)
    end
  end
end

---@param start fun(players: sample.Player[], now: integer): sample.Server
---@return sample.Player[] players, number seconds
local function simulate(start)
  math.randomseed(1)
  local players = rules.newPlayers(PLAYERS)
  local began = os.clock()
  local server = start(players, START)
  for id = 1, PLAYERS do
    server.request("logIn", id, START)
  end
  serve(server, players, START, DOWN_AT)
  serve(start(players, UP_AT), players, UP_AT, END) -- a restart: only the players' records survive
  return players, os.clock() - began
end

local polled, pollingSeconds = simulate(require "polling")
local queued, queuedSeconds = simulate(require "queued")

local coins, skins = 0, 0
for id, player in ipairs(polled) do
  for field, value in pairs(player) do
    assert(queued[id][field] == value, "the servers disagree on " .. field)
  end
  coins, skins = coins + player.coins, skins + player.skinsExpired
end

print(("%d players end in the same state both ways: %d coins, %d skins expired"):format(PLAYERS, coins, skins))
print(("polling       %6.2f s of CPU"):format(pollingSeconds))
print(("timed events  %6.2f s of CPU"):format(queuedSeconds))
