-- Times Coir beside its peers, and prints the table of docs/performance.md. From the project's root:
--   PEER=PROGRAM lua5.4 tests/bench/versus/run.lua [FILE|WORKLOAD|every_call|calls/FILE|GROUP...]
-- PEER is a program that runs a Lua script on cocos2d-x. COIR names Coir's, and RUNS how many runs give the best.
-- Calls whose ratio is under BELOW are listed.
local here = arg[0]:match("^(.*/)") or "./"
local coir = (os.getenv("COIR") or "build/bin/coir") .. " run --headless --frames 0"
local peer, runs = os.getenv("PEER"), tonumber(os.getenv("RUNS") or 3)
local below = tonumber(os.getenv("BELOW") or 1)

local function output(program, file, word)
  local pipe = assert(io.popen(("/usr/bin/time -f 'peak %%M' %s %s%s.lua %s 2>&1"):format(program, here, file, word)))
  local text = pipe:read("a")
  if not pipe:close() then error(text, 0) end
  return text
end

local function best(program, file, word)
  local result = {}
  for _ = 1, runs do
    local text = output(program, file, word)
    for key, pattern in pairs { ns = "([%d.]+) ns/", p99 = "p99 +([%d.]+)", kb = "peak (%d+)" } do
      result[key] = math.min(result[key] or math.huge, tonumber(text:match(pattern)) or 0)
    end
    result.unit, result.check = text:match(" ns/(%S+)"), tonumber(text:match("check (%S+)"))
  end
  return result
end

local function printRow(name, ours, theirs)
  local row = ("| %s | %s | %.4g "):format(name, ours.unit, ours.ns)
  if not theirs then return print(row .. "|") end
  assert(math.abs(ours.check - theirs.check) <= 0.05, name .. ": the two did not do the same")
  print(row .. ("| %.1fx | %.2f / %.2f | %d / %d |"):format(theirs.ns / ours.ns, ours.p99, theirs.p99, ours.kb // 1024,
    theirs.kb // 1024))
end

local function callTimes(program, file, group)
  local times = {}
  for _ = 1, runs do
    for ns, name in output(program, "calls", file .. " " .. group .. ":"):gmatch("([%d.]+) ns/call ([^\n]+)") do
      times[name] = math.min(times[name] or math.huge, tonumber(ns))
    end
  end
  return times
end

local function compareCalls(isChosen)
  local logs, count, rows = 0, 0, {}
  for _, file in ipairs { "nodes", "values", "drawing", "text", "services", "widgets", "worlds" } do
    for _, group in ipairs(dofile(here .. "calls/" .. file .. ".lua")) do
      if isChosen("every_call", "calls/" .. file, group[1]) then
        local theirs = callTimes(peer, file, group[1])
        for name, ns in pairs(callTimes(coir, file, group[1])) do
          local ratio = theirs[name] / ns
          logs, count = logs + math.log(ratio), count + 1
          if ratio < below then rows[#rows + 1] = ("%6.2fx %9.1f ns %s"):format(ratio, ns, name) end
        end
      end
    end
  end
  if count == 0 then return end
  table.sort(rows)
  print(("\n%d timings: geometric mean %.2fx, %d below %gx"):format(count, math.exp(logs / count), #rows, below))
  print(table.concat(rows, "\n"))
end

local chosen = {}
for _, word in ipairs(arg) do chosen[word] = true end
local function isChosen(word, ...) return #arg == 0 or word and (chosen[word] or isChosen(...)) end

for _, file in ipairs { "scene", "everyday", "world", "screens" } do
  local logs, count = 0, 0
  for name in output(coir, file, "--list"):gmatch("workload (%w+)") do
    if isChosen(file, name) then
      local ours, theirs = best(coir, file, name), peer and best(peer, file, name)
      printRow(name, ours, theirs)
      logs, count = logs + math.log(theirs and theirs.ns / ours.ns or 1), count + 1
    end
  end
  if peer and count > 1 then print(("%s: geometric mean %.2fx"):format(file, math.exp(logs / count))) end
end
if isChosen("events") then printRow("events", best(coir, "events", "coir"), best("lua5.4", "events", "luv")) end
if peer then compareCalls(isChosen) end
