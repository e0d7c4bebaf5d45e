-- What an error says of a class or a method that Coir lacks.
local absent = require "coir.absent"
local lu = require "luaunit"
local modules = require "coir.modules"

local function handled(fn) return select(2, xpcall(fn, modules.explain)) end

function testAMethodIsBlamedOnTheClassOfItsReceiver()
  local sprite, action = cc.Sprite:create(), cc.Show:create()
  lu.assertStrContains(handled(function() sprite:update() end), "cc.Node:update is not in Coir")
  lu.assertStrContains(handled(function() action:update(1) end), "cc.Action:update is not in Coir")
  lu.assertStrContains(handled(function() cc.Node.setParent(sprite) end), "cc.Node:setParent is not in Coir")
  lu.assertStrContains(handled(function() cc.MoveBy:new() end), "in two steps")
  local fade = cc.TransitionFade:create(1, cc.Scene:create())
  lu.assertStrContains(handled(function() fade:addChild(sprite) end), "transitions that are nodes")
end

function testAGamesOwnMistakeIsNotBlamedOnCoir()
  local node, own = cc.Node:create(), {}
  lu.assertNotStrContains(handled(function() own:update(node) end), "Coir")
  lu.assertNotStrContains(handled(function() node:fly() end), "Coir")
  lu.assertNotStrContains(handled(function() node:step() end), "Coir")
end

function testAnErrorFromUnderCoirsOwnLuaNamesTheGamesLine()
  local _, message = pcall(function() cc.utils:findChild(cc.Node:create(), {}) end)
  lu.assertStrContains(message, "test_absent.lua:" .. debug.getinfo(1, "l").currentline - 1 .. ": cc.Node:")
end

function testErrorsInTimersAndTasksAreJudgedByTheirReceiversToo()
  local stage, own = require "tests.support.stage", {}
  local errors = stage.errors(function()
    for _, receiver in ipairs { stage.node(), own } do
      local function call() receiver:update() end
      stage.node():scheduleOnce(call, 0):runTask(call)
      stage.step(2)
    end
  end)
  for i, message in ipairs(errors) do errors[i] = select(2, message:gsub("is not in Coir", "")) end
  lu.assertEquals(errors, { 1, 1, 0, 0 })
end

function testACaughtErrorIsExplainedByTheNameAlone()
  local _, message = pcall(function() cc.Director:getInstance():restart() end)
  local explained = modules.explain(message)
  lu.assertStrContains(explained, "cc.Director:restart is not in Coir")
  lu.assertEquals(modules.explain(explained), explained)
end

function testAReasonCanBeAskedForByName()
  lu.assertStrContains(absent.reason "cc.Sprite:setParent", "cc.Node:setParent is not in Coir")
  lu.assertStrContains(absent.reason "cc.Sprite3D:create", "leaves out 3D")
  lu.assertNil(absent.reason "cc.Sprite:fly")
end

function testNothingThatIsListedByItsWholeNameExists()
  local present = {}
  for _, lack in ipairs(absent.all()) do
    local name, method = lack.word:match("^([%w_.]+):?([%w_]*)$")
    local value = name and modules.namespaces[name:match("^%w*")] and modules.find(name)
    if value and (method == "" or value[method]) then present[#present + 1] = lack.word end
  end
  lu.assertEquals(present, {})
end
