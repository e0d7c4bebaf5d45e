-- The event dispatcher, in nanoseconds of CPU for each listener, at three sizes.
local timed = require("support.timing").once
local director = cc.Director:getInstance()
local dispatcher = director:getEventDispatcher()
local CALLS = 1000000

local function measure(name, count, add)
  local scene, listeners, heard = cc.Scene:create(), {}, 0
  director:replaceScene(scene)
  director:mainLoop(0)
  local function hear() heard = heard + 1 end
  local adding = timed(count, function()
    for i = 1, count do
      listeners[i] = cc.EventListenerCustom:create("ping", hear)
      add(listeners[i], scene, i)
    end
  end)
  local steady = timed(CALLS, function()
    for _ = 1, CALLS // count do dispatcher:dispatchEvent(cc.EventCustom:new("ping")) end
  end)
  local changing = timed(CALLS, function()
    for round = 1, CALLS // count do
      local listener = listeners[round % count + 1]
      dispatcher:removeEventListener(listener)
      add(listener, scene, round)
      dispatcher:dispatchCustomEvent("ping")
    end
  end)
  local removing = timed(count, function()
    for i = 1, count do dispatcher:removeEventListener(listeners[i]) end
  end)
  assert(heard == 2 * CALLS)
  print(("%-6s %7d  add %6.0f  dispatch %6.1f  after a change %6.1f  remove %6.0f"):format(
    name, count, adding, steady, changing, removing))
end

for _, count in ipairs { 10, 1000, 100000 } do
  measure("fixed", count, function(listener, _, i)
    dispatcher:addEventListenerWithFixedPriority(listener, i % 7 + 1)
  end)
  measure("nodes", count, function(listener, scene, i)
    if not listener.node then
      listener.node = cc.Node:create()
      scene:addChild(listener.node, i % 7)
    end
    dispatcher:addEventListenerWithSceneGraphPriority(listener, listener.node)
  end)
end
