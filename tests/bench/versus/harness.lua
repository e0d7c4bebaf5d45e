-- Times workloads that are written only in names that cocos2d-x also has, so that one file times both.
--   coir run --headless --frames 0 FILE [WORKLOAD...|--list]     SCALE=0.1 or SCALE=10 changes every size
-- Each line: workload, nanoseconds of CPU per unit, the unit, the 99th-percentile frame in ms, a checksum.
-- The collector keeps the runtime's default settings; its work counts.
local director = cc.Director:getInstance()
local SCALE = tonumber(os.getenv("SCALE") or 1)
local harness = { frame = 1 / 64, drawn = false }

-- The art is the samples'.
harness.assets = debug.getinfo(1, "S").source:match("^@(.*/)") .. "../../../samples/"
if not harness.assets:find("^/") then harness.assets = os.getenv("PWD") .. "/" .. harness.assets end
harness.font = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"
harness.picture, harness.sheet = "loading_bar/res/coin.png", "tower_defence/res/sprites.plist"
harness.frameName = "arrow"
cc.FileUtils:getInstance():addSearchPath(harness.assets)

function harness.sized(count) return math.max(1, math.floor(count * SCALE)) end

-- Unless `drawn` is set the scene is hidden, so no drawing is timed.
function harness.stage(scene)
  scene = scene or cc.Scene:create()
  scene:setVisible(harness.drawn)
  if director:getRunningScene() then director:replaceScene(scene) else director:runWithScene(scene) end
  director:mainLoop(harness.frame)
  return scene
end

-- `count` children of a new node under `parent`, made by `make(i)`.
function harness.group(parent, count, make)
  local group, nodes = cc.Node:create(), {}
  parent:addChild(group)
  for i = 1, count do
    nodes[i] = make and make(i) or cc.Node:create()
    group:addChild(nodes[i])
  end
  return nodes, group
end

-- The samples' rig is of a newer Spine than cocos2d-x reads, so this writes one: a worm of 40 bones that all turn.
function harness.writeWorm()
  local stem, bones, slots, parts, keys = os.tmpname(), { '{"name":"b0"}' }, {}, {}, {}
  for i = 1, 40 do
    bones[i + 1] = ('{"name":"b%d","parent":"b%d","x":4}'):format(i, i - 1)
    slots[i] = ('{"name":"s%d","bone":"b%d","attachment":"part"}'):format(i, i)
    parts[i] = ('"s%d":{"part":{"width":8,"height":8}}'):format(i)
    keys[i] = ('"b%d":{"rotate":[{"time":0,"angle":-%d,"curve":[0.25,0,0.75,1]},{"time":1,"angle":9}]}')
      :format(i, i % 9)
  end
  local texts = {
    [""] = ('{"skeleton":{"hash":"","spine":"3.6.53"},"bones":[%s],"slots":[%s],"skins":{"default":{%s}},'
      .. '"animations":{"crawl":{"bones":{%s}}}}'):format(table.concat(bones, ","), table.concat(slots, ","),
      table.concat(parts, ","), table.concat(keys, ",")),
    [".atlas"] = "\n" .. stem:match("[^/]*$") .. ".png\nsize: 8,8\nformat: RGBA8888\nfilter: Linear,Linear\n"
      .. "repeat: none\npart\n  rotate: false\n  xy: 0, 0\n  size: 8, 8\n  orig: 8, 8\n  offset: 0, 0\n  index: -1\n",
    [".png"] = assert(io.open(harness.assets .. harness.picture, "rb")):read("*a"),
  }
  for ending, text in pairs(texts) do
    local file = assert(io.open(stem .. ending, "wb"))
    file:write(text)
    file:close()
  end
  return stem, function()
    for ending in pairs(texts) do os.remove(stem .. ending) end
  end
end

-- A workload sets itself up and returns: units per frame, the unit, frames, what to do before a frame, a checksum.
local workloads, order = {}, {}
function harness.workload(name, setUp) workloads[name], order[#order + 1] = setUp, name end

local function measure(name)
  -- cocos2d-x builds a frame's vertices inside mainLoop; it is timed with OpenGL calls that do nothing.
  local prepare = harness.drawn and cc.memory and assert(require("coir.window").prepare, "no window.prepare")
  local units, unit, frames, beforeFrame, checksum = workloads[name](harness.stage())
  director:mainLoop(harness.frame)
  collectgarbage()
  local times, started = {}, os.clock()
  local last = started
  for frame = 1, frames do
    if beforeFrame then beforeFrame(frame) end
    director:mainLoop(harness.frame)
    if prepare then prepare() end
    local now = os.clock()
    times[frame], last = now - last, now
  end
  table.sort(times)
  io.write(string.format("%-13s %12.4f ns/%-13s p99 %8.2f ms  check %.2f\n", name,
    (last - started) / (units * frames) * 1e9, unit, times[math.ceil(frames * 0.99)] * 1e3, checksum()))
  io.stdout:flush()
end

function harness.run()
  if arg[1] == "--list" then return print("workload " .. table.concat(order, "\nworkload ")) end
  for _, name in ipairs(#arg > 0 and arg or order) do measure(name) end
end

return harness
