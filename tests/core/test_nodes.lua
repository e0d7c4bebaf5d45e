local lu = require "luaunit"
local stage = require "tests.support.stage"

local near = stage.near

TestNodes = {}

function TestNodes.testTransformsAndBoxes()
  local outer = stage.node():setPosition(100, 50):setRotation(90):setScale(2, 3)
  local inner = stage.node(outer):setContentSize(10, 20):setAnchorPoint(0.5, 0.5):setPosition(cc.p(1, 0))
  local world = inner:convertToWorldSpaceAR(cc.p(0, 1))
  near(world.x, 103)
  near(world.y, 48)
  near(inner:convertToNodeSpace(world).y, 11)
  lu.assertEquals(inner:getBoundingBox(), cc.rect(-4, -10, 10, 20))
  near(inner:setSkewX(45):getBoundingBox().width, 30)
  lu.assertEquals(inner:setSkewX(0):setIgnoreAnchorPointForPosition(true):getBoundingBox(), cc.rect(1, 0, 10, 20))
  lu.assertEquals(inner:getNodeToParentAffineTransform(), { a = 1, b = 0, c = 0, d = 1, tx = 1, ty = 0 })
end

function TestNodes.testColourCascadesOnlyThroughThoseThatPassItOn()
  local top = stage.node():setOpacity(51):setColor(cc.c3b(51, 255, 0)):setCascadeOpacityEnabled(true)
  local middle = stage.node(top):setCascadeColorEnabled(true):setColor(cc.c3b(255, 51, 255))
  local leaf = stage.node(middle):setOpacity(999)
  lu.assertEquals({ middle:getDisplayedOpacity(), leaf:getDisplayedOpacity() }, { 51, 255 })
  lu.assertEquals(leaf:getDisplayedColor(), cc.c3b(255, 51, 255))
end

function TestNodes.testOrderAndLookupsAgreeWithAList()
  math.randomseed(1)
  local parent, model, arrivals = stage.node(), {}, 0
  local function arrive(node)
    arrivals = arrivals + 1
    node.arrival = arrivals
  end
  local function first(getter, value)
    table.sort(model, function(a, b)
      local za, zb = a:getLocalZOrder(), b:getLocalZOrder()
      return za < zb or za == zb and a.arrival < b.arrival
    end)
    for _, node in ipairs(model) do
      if node[getter](node) == value then return node end
    end
  end
  for step = 1, 4000 do
    local index, choice, key = math.random(#model + 1), math.random(9), math.random(12)
    local node = model[index]
    if not node or choice <= (step % 1000 < 400 and 3 or 0) then
      model[#model + 1] = cc.Node:create()
      parent:addChild(model[#model], math.random(3), key % 2 == 0 and key or "n" .. key)
      arrive(model[#model])
    elseif choice <= 2 or choice == 4 then
      table.remove(model, index):removeFromParent()
    elseif choice <= 6 then
      parent:reorderChild(node, math.random(3))
      arrive(node)
    else
      node:setTag(key):setName("n" .. math.random(12))
    end
    lu.assertIs(parent:getChildByTag(key), first("getTag", key))
    lu.assertIs(parent:getChildByName("n" .. key), first("getName", "n" .. key))
    if step % 97 == 0 then lu.assertEquals(parent:getChildren(), model) end
  end
end

function TestNodes.testEntersAndExitsPairUpWhateverHandlersDo()
  for seed = 1, 200 do
    math.randomseed(seed)
    local nodes, inside, budget = {}, {}, 60
    local function meddle()
      local node, other = nodes[math.random(#nodes)], nodes[math.random(#nodes + 2)] or stage.scene()
      budget = budget - 1
      if budget < 0 then return end
      if math.random(3) == 1 then return node:removeFromParent(math.random(2) == 1) end
      if math.random(9) == 1 then return other:removeAllChildren() end
      pcall(other.addChild, other, node, math.random(3))
    end
    stage.scene()
    for i = 1, 8 do
      nodes[i] = cc.Node:create():registerScriptHandler(function(event)
        if event ~= "cleanup" then
          lu.assertEquals(inside[i] or false, event ~= "enter", event .. " in seed " .. seed)
        end
        if event == "enter" or event == "exit" then inside[i] = event == "enter" end
        if math.random(3) == 1 then meddle() end
      end)
    end
    while budget > 0 do meddle() end
    for i, node in ipairs(nodes) do
      lu.assertEquals(inside[i] or false, node:isRunning(), "seed " .. seed)
      lu.assertEquals(node:isRunning(), node:getScene() ~= nil, "seed " .. seed)
    end
    stage.scene():removeAllChildren()
  end
end

function TestNodes.testEnumerateChildren()
  local root = stage.node():setName("root")
  local a = stage.node(root):setName("a1")
  stage.node(stage.node(a):setName("a2")):setName("b")
  stage.node(root):setName("b")
  local function found(node, path, stop)
    local names = {}
    node:enumerateChildren(path, function(child)
      names[#names + 1] = child:getParent():getName() .. "/" .. child:getName()
      return stop
    end)
    return table.concat(names, " ")
  end
  lu.assertEquals(found(root, "b"), "root/b")
  lu.assertEquals(found(root, "//b"), "root/b a2/b")
  lu.assertEquals(found(root, "//b", true), "root/b")
  lu.assertEquals(found(root, "a1/.*/b"), "a2/b")
  lu.assertEquals(found(root, "//a\\d+"), "root/a1 a1/a2")
  lu.assertEquals(found(a, "[[:alpha:]]/.."), "root/b")
  lu.assertErrorMsgContains("bad pattern", found, root, "a(")
  lu.assertErrorMsgContains("bad pattern", found, root, "(a{999}){999}")
end

function TestNodes.testAWrongArgumentNamesTheCallAndChangesNothing()
  local node, child = stage.node():setPosition(1, 2), cc.Node:create()
  lu.assertErrorMsgContains("cc.Node:setPosition: argument 3: expected a finite number, got inf",
    node.setPosition, node, 5, math.huge)
  lu.assertErrorMsgContains("expected a point, but its 'y' is nil", node.setPosition, node, { x = 5 })
  lu.assertErrorMsgContains("expected cc.Node, got cc.Show", node.addChild, node, cc.Show:create())
  lu.assertErrorMsgContains("expected cc.Node, got userdata", node.getTag, io.stdout)
  lu.assertErrorMsgContains("zero byte", node.addChild, node, child, 3, "a\0b")
  lu.assertErrorMsgContains("32 bits", node.setTag, node, 2 ^ 40)
  lu.assertErrorMsgContains("parent", node.addChild, child, node, 3, "renamed")
  lu.assertEquals({ node:getName(), node:getLocalZOrder(), child:getLocalZOrder(), node:getPosition() },
    { "", 0, 0, 1, 2 })
end

function TestNodes.testAChildAddedDuringEnterFinishesWithItsTree()
  local log = {}
  local function watched(name, onEnter)
    return cc.Node:create():registerScriptHandler(function(event)
      if event == "enter" and onEnter then onEnter() end
      log[#log + 1] = name .. " " .. event
    end)
  end
  local root
  root = watched("root", function() root:addChild(watched("child")) end)
  stage.scene():addChild(root)
  lu.assertEquals(log, { "child enter", "root enter", "child enterTransitionFinish", "root enterTransitionFinish" })
  root:addChild(watched("late"))
  lu.assertEquals(log[6], "late enterTransitionFinish")
end

function TestNodes.testEachLevelOfACascadeDropsItsFraction()
  local top = stage.node():setCascadeOpacityEnabled(true):setOpacity(100)
  local node = stage.node(top):setCascadeOpacityEnabled(true):setOpacity(150)
  lu.assertEquals(stage.node(node):setOpacity(250):getDisplayedOpacity(), 56)
  for _ = 1, 300 do node = stage.node(node):setCascadeOpacityEnabled(true):setOpacity(254) end
  lu.assertEquals(node:getDisplayedOpacity(), 0)
end

function TestNodes.testASceneIsInNoScene()
  lu.assertIs(stage.node():getScene(), stage.scene())
  lu.assertNil(stage.scene():getScene())
end

function TestNodes.testNewIsCreate()
  lu.assertEquals({ tolua.type(cc.Layer:new()), cc.Node:new():getReferenceCount() }, { "cc.Layer", 1 })
end

function TestNodes.testTransformsToAnAncestorAndAsMatrices()
  local top = stage.node():setPosition(100, 0)
  local node = stage.node(stage.node(top):setPosition(10, 0):setScale(2)):setPosition(1, 3)
  lu.assertEquals(node:getNodeToParentAffineTransform().tx, 1)
  lu.assertEquals(node:getNodeToParentTransform(top)[13], 12)
  lu.assertEquals(node:getNodeToWorldTransform(), { 2, 0, 0, 0, 0, 2, 0, 0, 0, 0, 2, 0, 112, 6, 0, 1 })
  lu.assertEquals({ node:getWorldToNodeTransform()[13], node:getParentToNodeTransform()[14] }, { -56, -3 })
end

function TestNodes.testTheFirstOfManyNamesakesIsFoundWhileTheirOrderChanges()
  math.randomseed(12)
  local parent, children, arrival = cc.Node:create(), {}, 0
  local function place(child, z)
    arrival = arrival + 1
    child.z, child.arrival = z, arrival
    parent:reorderChild(child, z)
  end
  for i = 1, 300 do
    children[i] = cc.Node:create()
    parent:addChild(children[i], 0, "enemy")
    place(children[i], 0)
  end
  for _ = 1, 3000 do
    local first = children[1]
    for _, child in ipairs(children) do
      if child.z < first.z or child.z == first.z and child.arrival < first.arrival then first = child end
    end
    lu.assertIs(parent:getChildByName("enemy"), first)
    place(math.random(2) == 1 and first or children[math.random(#children)], math.random(50))
  end
end

function TestNodes.testManyChildrenSortByZOrderThenByArrival()
  math.randomseed(3)
  for _, span in ipairs { 0, 3, 700, 100000, 0x7FFFFFFF } do
    local parent, expected = cc.Node:create(), {}
    for i = 1, 300 do
      expected[i] = cc.Node:create()
      parent:addChild(expected[i], math.random(-span, span), i)
    end
    table.sort(expected, function(a, b)
      if a:getLocalZOrder() ~= b:getLocalZOrder() then return a:getLocalZOrder() < b:getLocalZOrder() end
      return a:getTag() < b:getTag()
    end)
    lu.assertEquals(parent:getChildren(), expected)
  end
end

function testFindingNodesTriesChildrenBeforeWhatIsUnderThem()
  local root, first, second = cc.Node:create(), cc.Node:create(), cc.Node:create()
  local deep, later, child = cc.Node:create():setTag(7), cc.Node:create(), cc.Node:create()
  root:addChild(cc.Node:create()):addChild(first):addChild(second):addChild(child, 0, "key")
  first:addChild(cc.Node:create():addChild(deep, 0, "key"))
  second:addChild(later, 0, 7)
  lu.assertIs(cc.utils:findChild(root, "key"), child)
  lu.assertIs(cc.utils.findChild(root, 7), deep)
  lu.assertEquals(table.pack(cc.utils.findChild(root, "lock")), { n = 1 })
  lu.assertEquals(cc.utils:findChildren(root, "key"), { child, deep })
end
