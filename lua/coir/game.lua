-- What the host knows about the game it runs. The `coir` program fills this in; another host may.

---@class coir.Game
---@field root? string The folder that relative file names start from.
---@field isFolder? boolean Whether the game is that whole folder, whose src and res are searched too.
---@field headless boolean Whether there is neither a window nor sound.
local game = { headless = false }

return game
