-- `coir run`: sets a game up, runs its script and its frames, and ends the run however it stops.
require "coir.globals"
local cc = require "coir"
local files = require "coir.cli.files"
local game = require "coir.game"
local modules = require "coir.modules"
local native = require "coir.native"
local searcher = require "coir.files.searcher"

---@class coir.cli.RunOptions
---@field script string
---@field arg string[]
---@field code string[]
---@field trace integer[]
---@field headless? boolean
---@field realtime? boolean
---@field frames? integer
---@field dt? number
---@field seed? integer
---@field input? string
---@field watch? boolean
---@field monkey? boolean
---@field record? string
---@field replay? string
---@field screenshot? string
---@field overlay? boolean
---@field no_overlay? boolean
---@field profile? string
---@field leaks? boolean
---@field leaks_json? string
---@field leaks_graph? string

local director = cc.Director:getInstance()

-- Compiles everything first, so that a mistake in any part stops the run before it starts.
---@param options coir.cli.RunOptions
---@return fun() start
local function prepare(options)
  local isArchive = options.script:lower():find("%.zip$") ~= nil
  local isFolder = files.kind(options.script .. (isArchive and "/" or "")) == "directory"
  local root = isFolder and files.tidy(options.script) or files.folderOf(options.script)
  local main = isFolder and files.mainIn(root) or options.script
  local function compiled(chunk, problem) return chunk or error(problem, 0) end
  local preludes = {}
  local script = not isFolder and compiled(loadfile(main))
  for i, code in ipairs(options.code) do preludes[i] = compiled(load(code, "=(command line)")) end
  if options.input and files.kind(options.input) ~= "file" then error("cannot open " .. options.input, 0) end

  game.setRoot(root, isFolder)
  game.headless = options.headless or options.frames == 0
  if isArchive and isFolder then require "coir.cli.archived"(root) end
  searcher.install { shortNames = not isFolder }
  options.arg[0] = main
  rawset(_G, "arg", options.arg)

  return function()
    if options.seed then
      require("coir.replay.repeatable").begin(require "coir.replay.patches"(), options.seed, true)
    end
    script = script or require("coir.cli.cocos_project").prepare(root, main)
      or compiled(searcher.compile(files.read(main), main))
    for _, prelude in ipairs(preludes) do prelude() end
    script(table.unpack(options.arg))
  end
end

---@param options coir.cli.RunOptions
---@return table? watcher
local function watchLeaks(options)
  if not (options.leaks or options.leaks_json or options.leaks_graph or options.trace[1]) then return nil end
  return require("coir.cli.leaks").watch {
    leaks = options.leaks,
    trace = options.trace,
    json = options.leaks_json,
    graph = options.leaks_graph,
  }
end

-- The tools that the options ask for, the outermost first.
---@param options coir.cli.RunOptions
---@param host coir.cli.Host
---@return coir.cli.Tool[]
local function chooseTools(options, host)
  local tools = {}
  local function add(tool) tools[#tools + 1] = tool end
  local hasOverlay = options.overlay or not (game.headless or options.no_overlay)
  if hasOverlay then add(require "coir.cli.overlay"(options, host)) end
  -- The tools after this one do their own work once its frame has ended.
  if options.profile then add(require "coir.cli.profile"(options.profile, host)) end
  local watcher = watchLeaks(options)
  if watcher then add { drawn = watcher.frame, finish = function() return watcher.finish() end } end
  if options.watch then add(require "coir.cli.watch"(options, host)) end
  if options.input then add(require "coir.cli.input_script"(options.input)) end
  if options.monkey or options.record or options.replay then require "coir.cli.playing"(options, add) end
  return tools
end

-- A function that saves the screenshot. Ending the director empties the stage, so then it is saved early.
---@param path string
---@param paintOverlay? fun()
---@return fun()
local function photographer(path, paintOverlay)
  local function shoot()
    if paintOverlay then paintOverlay() end
    require("coir.window").screenshot(path, paintOverlay ~= nil)
  end
  local tookEarly = false
  native._onEnd(function() tookEarly = pcall(shoot) end)
  return function()
    if not (tookEarly and director:hasEnded()) then shoot() end
  end
end

---@param options coir.cli.RunOptions
---@param host coir.cli.Host
---@return coir.cli.Frame
return function(options, host)
  local runScript, tools = prepare(options), chooseTools(options, host)
  local shoot = options.screenshot and photographer(options.screenshot, options.overlay and tools[1].paint or nil)
  local protect, stderr, failed, reported = host.protect, io.stderr, false, false
  local frames ---@type coir.cli.Frames?

  ---@param problem string
  local function fail(problem)
    failed = true
    if host.interrupted() then return end
    problem = modules.explain(problem)
    stderr:write("coir: ", problem, "\n")
  end

  ---@param step function
  local function attempt(step, ...)
    local ok, result = protect(step, ...)
    if ok then return result end
    fail(result)
  end

  ---@param isToldToQuit? boolean
  ---@return boolean succeeded
  local function report(isToldToQuit)
    if not reported then
      reported = true
      if shoot and not failed then attempt(shoot) end
      for i = #tools, 1, -1 do
        if tools[i].finish and attempt(tools[i].finish, isToldToQuit) == false then failed = true end
      end
    end
    return not failed and native.unhandledErrors() == 0
  end

  function host.onExit(status) return not report() and status == 0 and 1 or status end

  ---@return number? wait
  local function start()
    for _, tool in ipairs(tools) do
      if tool.start then tool.start() end
    end
    runScript()
    if options.frames == 0 or host.interrupted() then return nil end
    frames = require "coir.cli.frames"(options, host, tools)
    return frames.next()
  end

  ---@param isToldToQuit? boolean
  ---@return integer status
  local function finish(isToldToQuit)
    report(isToldToQuit)
    for _, tool in ipairs(tools) do isToldToQuit = isToldToQuit or tool.quits end
    -- A game that is told to quit gets its exit events, in which it may save.
    if isToldToQuit or director:hasEnded() then attempt(director.reset, director) end
    if package.loaded["coir.window"] then attempt(package.loaded["coir.window"].close) end
    return report() and 0 or 1
  end

  return function(quit)
    if quit then return nil, finish(true) end
    local ok, result = protect(frames and frames.run or start)
    if ok and result then return result end
    if not ok then fail(result) end
    return nil, finish(host.interrupted() or frames and frames.wasClosed)
  end
end
