-- The ownership rules, with their counts.
--   coir run samples/ownership.lua
local director = cc.Director:getInstance()

---@param what string
---@param object cc.Ref
local function show(what, object)
  print(("%-52s count %d%s"):format(what, object:getReferenceCount(), tolua.isnull(object) and ", dormant" or ""))
end

local scene = cc.Scene:create()
director:runWithScene(scene)

local hero = cc.Node:create()
show("create: the pool has it", hero)
scene:addChild(hero)
show("addChild: so has its parent", hero)
director:mainLoop()
show("a frame later the pool has drained", hero)

hero:retain():removeFromParent()
show("retain, then removeFromParent", hero)
hero:release()
show("release: only this script's handle is left", hero)

hero.title = "the same hero"
scene:addChild(hero)
show("addChild wakes " .. hero.title, hero)

local function dropACycle()
  local ghost = cc.Node:create()
  ghost:runAction(cc.RepeatForever:create(cc.CallFunc:create(function() ghost:setVisible(false) end)))
end
dropACycle()
print("with a node whose action captures it: " .. cc.memory.count() .. " objects")
cc.memory.collect()
print("after a collection, the scene and the hero: " .. cc.memory.count() .. " objects")
director:endToLua()
