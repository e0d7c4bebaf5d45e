-- The same server on timed events: a tick costs only what is due in it.
local cc = require "coir"
local rules = require "rules"

--- Adds a row for each thing that the player's record says is due. What is overdue catches up at the next tick.
---@param rows coir.EventRow[]
---@param id integer
---@param player sample.Player
local function addRows(rows, id, player)
  if player.staminaAt then
    rows[#rows + 1] = { due = player.staminaAt, kind = "stamina", owner = id }
  end
  if player.skinUntil then
    rows[#rows + 1] = { due = player.skinUntil, kind = "skin", owner = id }
  end
  rows[#rows + 1] = { due = player.rewardAt, kind = "reward", owner = id, interval = rules.REWARD_EVERY }
end

---@param players sample.Player[]
---@param startedAt integer
---@return sample.Server
return function(players, startedAt)
  local events = cc.TimedEvents:create(startedAt)

  events:on("stamina", function(id, _, due)
    rules.regainStamina(players[id], due)
    if players[id].staminaAt then
      events:after(rules.STAMINA_EVERY, "stamina", id) -- counts from `due`, however late this tick is
    end
  end)
  -- Should some other way of filling the bar forget to cancel, the bar still cannot overflow.
  events:guard("stamina", function(id)
    return players[id].stamina < rules.FULL_STAMINA
  end)
  events:on("skin", function(id)
    rules.expireSkin(players[id])
  end)
  events:on("reward", function(id, _, due)
    rules.reward(players[id], due)
  end)

  ---@param id integer
  ---@param kind string
  ---@param due integer|false
  local function keepAt(id, kind, due)
    local pending = events:find(id, kind)
    if due and not (pending and events:reschedule(pending, due)) then
      events:at(due, kind, id)
    end
  end

  -- What each request means for the queue, once the rules have changed the record.
  ---@type table<string, fun(id: integer, player: sample.Player)>
  local follow = {
    logIn = function(id, player)
      keepAt(id, "stamina", player.staminaAt)
      keepAt(id, "skin", player.skinUntil)
      events:every(rules.REWARD_EVERY, "reward", id)
    end,
    logOut = function(id)
      events:cancelOwner(id)
    end,
    fight = function(id, player)
      keepAt(id, "stamina", player.staminaAt)
    end,
    buyStamina = function(id)
      events:cancelOwner(id, "stamina")
    end,
    rentSkin = function(id, player)
      keepAt(id, "skin", player.skinUntil)
    end,
  }

  -- After a restart, the records are all that is needed to rebuild the queue.
  local rows = {}
  for id, player in ipairs(players) do
    if player.online then
      addRows(rows, id, player)
    end
  end
  events:import(rows)

  return {
    tick = function(now)
      events:advance(now)
    end,
    request = function(name, id, now)
      rules.requests[name](players[id], now)
      follow[name](id, players[id])
    end,
  }
end
