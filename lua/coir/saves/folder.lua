-- The writable folder: where a game's saved files are.
local files = require "coir.files_native"
local game = require "coir.game"

local folder = {}

---The folder that the game has chosen, if any.
---@type string?
folder.chosen = nil
---What stands in for every folder of the player's while tests run.
---@type coir.Sandbox?
folder.sandbox = nil

---Lists the other folders in which cocos2d-x may have left this game's saves.
---@type (fun(): string[])?
folder.formerPaths = nil

local usualPaths = {} ---@type table<string, string> by root

---The folder, which ends in "/" and may not exist yet.
---@return string
function folder.path()
  if folder.chosen then return folder.chosen end
  if folder.sandbox then return folder.sandbox.path() end
  local root = game.root or "."
  usualPaths[root] = usualPaths[root] or require("coir.saves.identity").findSaves(root)
  return usualPaths[root]
end

---The same, made if need be.
---@return string
function folder.make()
  local path, root = folder.path(), game.root or "."
  local found = files.inspect(path, files.FOLDER | files.NO_SIZE) -- quick, but it may be in another case of letters
  if found and found .. "/" == path or require("coir.disk").inspect(path) then return path end
  files.makeFolder(path, true)
  if path == usualPaths[root] then require("coir.saves.identity").remember(root) end
  return path
end

---Chooses another folder; nil restores the default.
---@param path? string
function folder.choose(path)
  if path and path:sub(-1) ~= "/" then path = path == "" and "./" or path .. "/" end
  folder.chosen = path and folder.sandbox and folder.sandbox.redirect(path) or path
end

return folder
