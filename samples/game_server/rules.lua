-- The game's rules, and what the players do. Both servers share them; times are in milliseconds.
local rules = { FULL_STAMINA = 20, STAMINA_EVERY = 300000, REWARD_EVERY = 600000, SKIN_LASTS = 900000 }

--- What a database keeps of a player. A time is when something is next due, and false when nothing is.
---@class sample.Player
---@field online boolean
---@field stamina integer
---@field coins integer
---@field skinsExpired integer
---@field staminaAt integer|false
---@field skinUntil integer|false
---@field rewardAt integer|false

---@param count integer
---@return sample.Player[]
function rules.newPlayers(count)
  local players = {}
  for id = 1, count do
    players[id] = {
      online = false,
      stamina = rules.FULL_STAMINA,
      coins = 0,
      skinsExpired = 0,
      staminaAt = false,
      skinUntil = false,
      rewardAt = false,
    }
  end
  return players
end

---@param player sample.Player
---@param due integer
function rules.regainStamina(player, due)
  player.stamina = player.stamina + 1
  player.staminaAt = player.stamina < rules.FULL_STAMINA and due + rules.STAMINA_EVERY
end

---@param player sample.Player
function rules.expireSkin(player)
  player.skinUntil, player.skinsExpired = false, player.skinsExpired + 1
end

---@param player sample.Player
---@param due integer
function rules.reward(player, due)
  player.coins, player.rewardAt = player.coins + 10, due + rules.REWARD_EVERY
end

---@type table<string, fun(player: sample.Player, now: integer)>
rules.requests = {
  logIn = function(player, now)
    player.online, player.rewardAt = true, now + rules.REWARD_EVERY
  end,
  logOut = function(player)
    player.online, player.rewardAt = false, false
  end,
  fight = function(player, now)
    player.stamina = math.max(player.stamina - 3, 0)
    player.staminaAt = player.staminaAt or now + rules.STAMINA_EVERY
  end,
  buyStamina = function(player)
    player.stamina, player.staminaAt = rules.FULL_STAMINA, false
  end,
  rentSkin = function(player, now)
    player.skinUntil = (player.skinUntil or now) + rules.SKIN_LASTS
  end,
}

return rules
