-- `coir test`: finds the test files, runs each, and reports.
require "coir.globals"
local files = require "coir.cli.files"
local game = require "coir.game"
local modules = require "coir.modules"
local repeatable = require "coir.replay.repeatable"
local runSuite = require "coir.cli.suite"
local searcher = require "coir.files.searcher"

---@class coir.cli.TestOptions
---@field paths string[]
---@field pattern string[]
---@field exclude string[]
---@field seed integer
---@field verbose? boolean
---@field junit? string
---@field coverage? string
---@field update_pictures? boolean

---@param paths string[]
---@return string[]
local function findTests(paths)
  local found = {}
  if #paths == 0 then paths = { files.kind("tests") == "directory" and "tests" or "." } end
  for _, path in ipairs(paths) do
    local kind = files.kind(path) or error("cannot open " .. path, 0)
    for _, file in ipairs(kind == "file" and { files.tidy(path) } or files.under(files.tidy(path))) do
      if kind == "file" or files.isNamedAsTest(file) then found[#found + 1] = file end
    end
  end
  return found
end

-- The game that a test file belongs to: the folder above its tests folder, or else the working one.
---@param path string
---@return string
local function rootOf(path)
  return path:match("^(.+)/tests?/") or "."
end

-- A function that makes `require` look beside a test file and in its game. A module whose name has thereby come to mean
-- another file, or none, is forgotten.
---@return fun(path: string)
local function searchSetter()
  local packagePath, isRunners, folder = package.path, {}, nil
  for name in pairs(package.loaded) do isRunners[name] = true end
  return function(path)
    local moves, before = files.folderOf(path) ~= folder, {}
    for name in pairs(moves and package.loaded or {}) do
      before[name] = type(name) == "string" and not isRunners[name] and searcher.locate(name) or nil
    end
    package.path, folder = packagePath, files.folderOf(path)
    game.setRoot(rootOf(path), true)
    game.testFolder = folder
    searcher.install { first = folder, shortNames = true }
    for name, file in pairs(before) do
      if searcher.locate(name) ~= file then package.loaded[name] = nil end
    end
  end
end

---@return function
function game.loadMain()
  local root = assert(game.root)
  local main = files.mainIn(root)
  return require("coir.cli.cocos_project").prepare(root, main) or assert(searcher.compile(files.read(main), main))
end

---@param outcome coir.cli.Outcome
---@return string
local function describeFailure(outcome)
  local trace = (outcome.stackTrace or ""):gsub("\n[^\n]*luaunit%.lua.*", "")
  return modules.explain(tostring(outcome.msg)) .. (trace:find("\n") and "\n" .. trace or "")
end

-- It is done once, so that a game's own `pairs` or `tostring` stays. A seed that a script chooses still counts, but the
-- time stands for the run's seed, and no seed for the next random number.
---@param seed integer
local function fixChances(seed)
  local patches, random, time = require "coir.replay.patches"(), math.random, os.time
  repeatable.begin(patches, seed, false)
  patches:wrap(math, "randomseed", function(randomseed, ...)
    if ... == nil then return randomseed(random(0)) end
    if math.abs((tonumber((...)) or 0) + 0.0 - time()) <= 1 then return randomseed(seed) end
    return randomseed(...)
  end)
end

---@param options coir.cli.TestOptions
---@return string[] patterns In luaunit's form.
---@return fun(path: string): boolean isExcluded
local function choose(options)
  local patterns = table.move(options.pattern, 1, #options.pattern, 1, {})
  for _, pattern in ipairs(options.exclude) do patterns[#patterns + 1] = "!" .. pattern end
  return patterns, function(path)
    for _, pattern in ipairs(options.exclude) do
      if path:find(pattern) then return true end
    end
    return false
  end
end

---@param results coir.cli.Result[]
---@return integer status
local function sumUp(results)
  local counts = { SUCCESS = 0, SKIP = 0, FAIL = 0, ERROR = 0 }
  for _, result in ipairs(results) do counts[result.status] = counts[result.status] + 1 end
  local failed = counts.FAIL + counts.ERROR
  if not results[1] then io.stderr:write("coir: found no tests\n") end
  local skipped = counts.SKIP > 0 and (", %d skipped"):format(counts.SKIP) or ""
  io.stdout:write(("%d passed, %d failed%s\n"):format(counts.SUCCESS, failed, skipped))
  return (not results[1] or failed > 0) and 1 or 0
end

---@param path string
---@param run coir.cli.SuiteRun
---@param isVerbose? boolean
---@param results coir.cli.Result[] To add to.
local function runFile(path, run, isVerbose, results)
  local last = run.host.clock()
  runSuite(path, run, function(outcome)
    if run.host.interrupted() then error("interrupted", 0) end
    local status, name, now = outcome.status, outcome.testName, run.host.clock()
    local report = (status == "FAIL" or status == "ERROR") and describeFailure(outcome) or nil
    results[#results + 1] = { path = path, testName = name, status = status, seconds = now - last, report = report,
      msg = outcome.msg and tostring(outcome.msg) }
    last = now
    if report then
      io.stdout:write("FAIL ", path, ": ", name, "\n", report, "\n\n"):flush()
    elseif isVerbose then
      io.stdout:write(status == "SKIP" and "skip " or "ok   ", path, ": ", name, "\n"):flush()
    end
  end)
end

---@param file string
---@param roots table<string, true>
---@param isExcluded fun(path: string): boolean
local function writeCoverage(file, roots, isExcluded)
  local coverage = require "coir.cli.coverage"
  local sources = coverage.sources(roots, function(path) return files.isNamedAsTest(path) or isExcluded(path) end)
  local text, hit, found = coverage.finish(sources)
  files.write(file, text)
  io.stdout:write(("%d of %d lines ran (%d%%)\n"):format(hit, found, hit * 100 // math.max(found, 1)))
end

---@param options coir.cli.TestOptions
---@param host coir.cli.Host
---@return integer status
return function(options, host)
  local patterns, isExcluded = choose(options)
  local run = { host = host, patterns = patterns, prepare = function() repeatable.restart(options.seed) end }
  local paths, results, roots = findTests(options.paths), {}, {}
  -- A report that cannot be written is an error before the tests and not after, and no old one outlasts a crash.
  if options.junit then files.write(options.junit, "") end
  if options.coverage then
    files.write(options.coverage, "")
    require("coir.cli.coverage").start()
  end
  local searchFor = searchSetter()
  fixChances(options.seed)
  game.headless, game.updatesPictures = true, options.update_pictures
  function host.onExit() error("a test file may not call os.exit", 0) end
  for _, path in ipairs(paths) do
    if not isExcluded(path) then
      searchFor(path)
      roots[rootOf(path)] = true
      runFile(path, run, options.verbose, results)
    end
  end
  if options.coverage then writeCoverage(options.coverage, roots, isExcluded) end
  if options.junit then files.write(options.junit, require "coir.cli.junit"(results)) end
  return sumUp(results)
end
