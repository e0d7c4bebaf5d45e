-- Runs a cocos2d-x Lua project as it stands. The other files of this folder only define things: `install` makes every
-- change that a project needs, and makes it to Lua's libraries and globals or through a hook of Coir's.
local cc = require "coir"
local absent = require "coir.absent"
local files = require "coir.files_native"
local frame = require "coir.compat.frame"
local game = require "coir.game"
local overrides = require "coir.compat.overrides"
local searcher = require "coir.files.searcher"
local source = require "coir.compat.source"

local compat = { load = source.load, search = require "coir.compat.engine_scripts" }

local installed = false

---@param path string
---@return string|false|nil fullPath
local function existing(path)
  return files.inspect(path, files.NO_SEARCH) or files.inspect(path, files.NO_SEARCH | files.FOLDER)
end

-- The engine runs in the project's folder, so a file that is not in the working directory is looked for there.
---@param root string
---@return table<string, table<string, function>>
local function fileFunctions(root)
  local open, lines = io.open, io.lines
  local function find(path)
    if type(path) ~= "string" or path == "" or files.isAbsolute(path) then return path end
    return existing(path) or existing(root .. "/" .. path) or path
  end
  return {
    io = {
      open = function(path, mode) -- C takes "wb+" and "rt" too
        mode = (mode or "r"):sub(1, 1) .. (mode and mode:match("%+") or "") .. "b"
        return open(mode:find("[wa]") and path or find(path), mode)
      end,
      lines = function(path, ...) return lines(find(path), ...) end,
    },
    _G = {
      loadfile = function(path, ...) return source.loadfile(find(path), ...) end,
      dofile = function(path)
        local chunk, problem = source.loadfile(find(path))
        return (chunk or error(problem, 0))()
      end,
    },
  }
end

---@param text string
---@param name string
---@return function? chunk, string? problem
local function compileModule(text, name)
  local chunk, problem = source.load(text, name)
  if not chunk then return nil, problem end
  -- Lua 5.1 gives a module only its name.
  if not name:find("cocos/framework/", 1, true) then
    return function(module) return overrides.review(chunk(module)) end
  end
  -- The framework adds methods to classes without asking whether they are there.
  return function(module) return overrides.review(absent.withStandIns(chunk, module)) end
end

-- Stands in for Lua's own searcher, which would compile a script as it is. As in the engine, a relative entry of
-- `package.path` is sought along the search paths.
---@param module string
---@return function? chunk, string? path
local function searchPackagePath(module)
  local stem = { ["?"] = module:gsub("%.luac?$", ""):gsub("%.", "/") }
  for template in package.path:gmatch("[^;]+") do
    local path = files.inspect(template:gsub("%?", stem), files.EXACT_CASE)
    local text = path and files.read(path)
    if text then
      local chunk, problem = compileModule(text, "@" .. path)
      return chunk or error(("error loading module '%s' from file '%s':\n\t%s"):format(module, path, problem), 0), path
    end
  end
end

-- Lua's own searchers hold `package`, unlike the one in C that finds the modules inside a pack's program.
---@return integer place of Lua's searcher for `package.path`, the first of them after that for `package.preload`
local function placeOfLuasSearcher()
  local place, searchers = 2, package.searchers
  local function isLuas(search)
    return debug.getinfo(search, "S").what == "C" and ({ debug.getupvalue(search, 1) })[2] == package
  end
  while searchers[place] and not isLuas(searchers[place]) do place = place + 1 end
  return place
end

local xpcall = xpcall

-- A project's own __G__TRACKBACK__ is told why a name is nil, as Coir's handler is.
---@param fn function
---@param handler function
---@param ... any
---@return boolean, any ...
local function explainingXpcall(fn, handler, ...)
  if not handler or handler ~= rawget(_G, "__G__TRACKBACK__") then return xpcall(fn, handler, ...) end
  return xpcall(fn, function(message) return handler(absent.explain(message)) end, ...)
end

-- Games add a bare folder, such as "src/", to `package.path`. Lua's searcher would take it for the file of any module,
-- and fail before a module in C is sought. It is left Coir's own, whose entries come first.
local function searchPackagePathAsTheEngineDoes()
  local place = placeOfLuasSearcher()
  local luas = package.searchers[place]
  package.searchers[place] = function(module)
    if module:find("^coir%f[.\0]") then return luas(module) end
    local chunk, path = searchPackagePath(module)
    return chunk or ("no file for '%s' along package.path"):format(module), path
  end
end

---@param libraries table<string, table<string, any>> functions, by the name of the library that gets them
local function supply(libraries)
  for library, functions in pairs(libraries) do
    local home = library == "file" and getmetatable(io.stdout).__index or package.loaded[library]
    for name, value in pairs(functions) do rawset(home, name, value) end
  end
end

---Gives this Lua state what the project in `root` expects of LuaJIT and of the engine. Only the first call counts.
---@param root string
---@return table compat
function compat.install(root)
  if installed then return compat end
  installed = true
  require "coir.globals"
  cc.declareModule(require "coir.compat.module")
  require("coir.compat.leniency").begin()

  supply(require "coir.compat.lua51")
  supply(fileFunctions(root))
  supply {
    _G = { load = source.load, loadstring = source.load, xpcall = explainingXpcall },
    string = { _concat = require "coir.compat.concat" },
  }
  for name, value in pairs(require "coir.compat.engine_globals") do
    if rawget(_G, name) == nil or rawget(_G, name) == cc.class then rawset(_G, name, value) end
  end

  package.loaded.bit = require "coir.bit_native"
  require("coir.compat.old_methods").begin()
  require("coir.compat.contacts").begin()
  require("coir.compat.idle_methods").begin()
  overrides.begin()
  source.onCompile = require "coir.compat.old_globals"
  if game.root ~= root or not game.isFolder then game.setRoot(root, true) end
  files.seekFullPaths()
  searcher.install()
  searcher.setCompiler(compileModule)
  table.insert(package.searchers, 2, compat.search)
  table.insert(package.searchers, 2, (require "coir.compat.bundled"))
  table.insert(package.searchers, 2, require("coir.compat.quick").search)
  searchPackagePathAsTheEngineDoes()

  require("coir.saves.folder").formerPaths = function() return require "coir.compat.former_saves"(root) end

  local config = existing(root .. "/config.json")
  frame.setSizeFromConfig(config and files.read(config) or "")
  return compat
end

return compat
