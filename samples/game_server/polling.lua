-- The usual server: each tick asks every player whether anything is due.
local rules = require "rules"

---@param players sample.Player[]
---@return sample.Server
return function(players)
  local function tick(now)
    for id = 1, #players do
      local player = players[id]
      if player.online then
        while player.staminaAt and player.staminaAt <= now do
          rules.regainStamina(player, player.staminaAt --[[@as integer]])
        end
        if player.skinUntil and player.skinUntil <= now then
          rules.expireSkin(player)
        end
        while player.rewardAt <= now do
          rules.reward(player, player.rewardAt --[[@as integer]])
        end
      end
    end
  end

  local function request(name, id, now)
    rules.requests[name](players[id], now)
  end

  return { tick = tick, request = request }
end
