-- Times the calls that a game makes in a loop, as a file of calls/ lists them. It keeps to Lua 5.1 and the names of
-- cocos2d-x.
--   calls.lua FILE [WORD...]    only the calls that have a WORD in them; `Sprite:` is that group
-- A group makes 100 and then 5,000 objects, or its own `sizes`. In its calls, which are parted by lines or ` | `, `n`
-- is one of those objects, `k` its place among them, `layer` their parent and `i` a count. `:f()` means `n:f()`.
-- A call is timed with the frames between its passes. Some leave cocos2d-x with slower frames from then on, so for a
-- fair figure each group needs a run of its own.
local here = arg[0]:gsub("[^/]*$", "")
local harness = dofile(here .. "harness.lua")
local director, p = cc.Director:getInstance(), cc.p
local SIZES, SECONDS, ROUNDS = { 100, 5000 }, 0.006, 3


local function kept(object)
  object:retain()
  return object
end

-- What the lines can name.
local names = setmetatable({
  PICTURE = harness.picture, OTHER = "loading_bar/res/sun.png", FONT = harness.font, SHEET = harness.sheet,
  FRAME = harness.frameName, point = p(0.5, 0.5), corner = p(40, 30), vector = { x = 1, y = 2, z = 3 },
  size = cc.size(20, 20), rect = cc.rect(0, 0, 9, 9), color = cc.c3b(9, 9, 9), paint = cc.c4f(1, 1, 0, 1),
  outline = { p(0, 0), p(9, 0), p(9, 9), p(0, 9) }, blend = { src = 1, dst = 1 }, nothing = function() end,
  kept = kept, director = director, scheduler = director:getScheduler(), dispatcher = director:getEventDispatcher(),
  texture = director:getTextureCache():addImage(harness.picture),
  action = kept(cc.Sequence:create(cc.MoveBy:create(1, p(1, 1)), cc.RotateBy:create(1, 9))),
}, { __index = _G })
cc.SpriteFrameCache:getInstance():addSpriteFrames(names.SHEET)
names.frame = cc.SpriteFrameCache:getInstance():getSpriteFrame(names.FRAME)
names.animation = cc.Animation:createWithSpriteFrames({ names.frame, names.frame }, 0.1)
cc.AnimationCache:getInstance():addAnimation(names.animation, "walk")
names.dispatcher:addEventListenerWithFixedPriority(cc.EventListenerCustom:create("heard", names.nothing), 1)

-- Keeps a touch from a tap. `peerTouch` is how the program that hosts cocos2d-x sends one.
local function keepTouch()
  harness.stage()
  local listener = cc.EventListenerTouchOneByOne:create()
  listener:registerScriptHandler(function(touch) names.touch = kept(touch) end, cc.Handler.EVENT_TOUCH_BEGAN)
  names.dispatcher:addEventListenerWithFixedPriority(listener, 1)
  for _, phase in ipairs { "began", "ended" } do (peerTouch or cc.input.touch)(phase, 9, 9) end -- luacheck: ignore 113
  names.dispatcher:removeEventListener(listener)
end
keepTouch()

-- The names become locals, as a game would have them.
local function compile(code)
  local used = {}
  for name in code:gmatch("[%a_][%w_]*") do
    if rawget(names, name) ~= nil then used[#used + 1] = ("local %s = names.%s"):format(name, name) end
  end
  return assert(load("local names = ... " .. table.concat(used, " ") .. " " .. code, code))(names)
end

local function measure(group, line, size)
  local scene = harness.stage(group.scene and compile("return " .. group.scene))
  local objects, make = {}, compile("return function(k) return " .. group.make .. " end")
  names.layer, names.world = cc.Node:create(), group.scene and scene:getPhysicsWorld():setAutoStep(false)
  scene:addChild(names.layer)
  for k = 1, size do
    objects[k] = make(k)
    local isNode = type(objects[k]) == "userdata" and objects[k].getParent
    if isNode and not objects[k]:getParent() then names.layer:addChild(objects[k]) end
  end
  local pass = compile(([[return function(objects, i)
    for k = 1, #objects do local n, i = objects[k], i + k; %s %s end end]]):format(group.before or "", line))
  local passes, best = 0, math.huge
  collectgarbage()
  for round = 0, ROUNDS do -- the first is to warm up
    local started, from = os.clock(), passes
    repeat
      for _ = 1, math.ceil(1000 / size) do
        passes = passes + 1
        pass(objects, passes)
        director:mainLoop(harness.frame)
      end
    until os.clock() - started > SECONDS
    if round > 0 then best = math.min(best, (os.clock() - started) / (passes - from) / size * 1e9) end
  end
  return best
end

local function isWanted(name)
  for i = 2, #arg do
    local at = name:find(arg[i], 1, true)
    if at == 1 or at and not arg[i]:find(":$") then return true end
  end
  return #arg == 1
end

local groups = dofile(here .. "calls/" .. arg[1] .. ".lua")
local cleanUp = groups.setUp(names, harness)
for _, group in ipairs(groups) do
  for call in group.calls:gsub(" | ", "\n"):gmatch("%S[^\n]*") do
    local line = call:gsub("^:", "n:")
    local name = group[1] .. ": " .. line
    for _, size in ipairs(isWanted(name) and (group.sizes or SIZES) or {}) do
      io.write(("%.1f ns/call %d %s\n"):format(measure(group, line, size), size, name))
      io.stdout:flush()
    end
  end
end
if cleanUp then cleanUp() end
