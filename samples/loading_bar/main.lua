-- Two Cocos Studio scenes, with a loading bar between them. Click the button to change, or wait.
--
--   coir run samples/loading_bar [CHANGES]
--
-- Each change prints what is in memory, which stays the same however often it goes round.
local cc = require "coir"

local director = cc.Director:getInstance()
director:getOpenGLView():setDesignResolutionSize(960, 640, cc.ResolutionPolicy.SHOW_ALL)

local changesLeft = tonumber(arg[1] or math.huge)

-- A scene file brings its own images, sheets and nested scenes, so a list names only what the script asks for itself.
local SHARED = { "loading.csb", "coin.csb" }
local LEVELS = {
  meadow = { file = "meadow.csb", next = "harbour" },
  harbour = { file = "harbour.csb", next = "meadow" },
}

local goTo

local function newLevel(level)
  local root = cc.CSLoader:createNode(level.file)
  local timeline = root:runAction(cc.CSLoader:createTimeline(level.file))
  local score, coins = assert(root:getChildByName("score")), 0
  timeline:setFrameEventCallFunc(function(frame)
    if frame:getEvent() ~= "coin" then return end
    coins = coins + 1
    score:setString("Coins: " .. coins)
  end)
  timeline:setAnimationEndCallFunc("arrive", function() timeline:play("idle", true) end)
  timeline:play("arrive", false)

  local function leave()
    changesLeft = changesLeft - 1
    if changesLeft < 0 then return director:endToLua() end
    goTo(level.next)
  end
  root:getChildByName("leave"):addClickEventListener(leave)
  root:scheduleOnce(leave, 6, "leave")
  return cc.Scene:create():addChild(root)
end

function goTo(name)
  local screen = cc.CSLoader:createNode("loading.csb")
  local bar = screen:getChildByName("bar") --[[@as ccui.LoadingBar]]
  director:replaceScene(cc.Scene:create():addChild(screen))
  cc.Resources:load({ SHARED, LEVELS[name].file }, function(share) bar:setPercent(share * 100) end, function()
    director:replaceScene(newLevel(LEVELS[name]))
    cc.memory.collect()
    print(("%-8s %4d objects, %4d KB"):format(name, cc.memory.count(), cc.memory.bytes() // 1024))
  end)
end

goTo("meadow")
