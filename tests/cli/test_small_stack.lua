-- Deep trees on a stack as small as a thread's may be.
local lu = require "luaunit"
local shell = require "tests.support.shell"

function testListsInsideListsAreMeasuredAtAnyDepth()
  local result = shell.withScript([[
    local director, scene, innermost = cc.Director:getInstance(), cc.Scene:create(), ccui.Layout:create()
    local top = innermost
    for _ = 1, 3000 do
      top = ccui.ListView:create():setContentSize(100, 100):addChild(top:setSizeType(1):setSizePercent(cc.p(1, 1)))
    end
    director:runWithScene(scene:addChild(top))
    director:mainLoop(0)
    top:setContentSize(50, 50)
    director:mainLoop(0)
    print(innermost:getContentSize().width)
  ]], "ulimit -s 512; coir run --frames 0 s.lua")
  lu.assertEquals({ result.status, result.out }, { 0, "50.0\n" })
end
