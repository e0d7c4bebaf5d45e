local lu = require "luaunit"
local playing = require "tests.support.playing"
local errorsDuring = require("tests.support.stage").errors

local note, heard

local function box(width, height) return cc.Node:create():setContentSize(width or 40, height or 20) end

local function item(word, width, height)
  return cc.MenuItemLabel:create(box(width, height)):registerScriptTapHandler(function(tag) note(word, tag) end)
end

local function staged(...)
  local menu = cc.Menu:create(...)
  playing.scene():addChild(menu)
  return menu
end

TestMenu = {}

function TestMenu.setUp() note, heard = playing.log() end

function TestMenu.testATapFindsAnItemHoweverItIsPlaced()
  math.randomseed(22)
  local function any(low, high) return low + math.random() * (high - low) end
  for _ = 1, 300 do
    local target = item("hit"):setAnchorPoint(any(0, 1), any(0, 1)):setPosition(any(-9, 9), any(-9, 9))
    local menu = staged(target)
    for _, node in ipairs { target, menu } do
      node:setScale(any(0.5, 2), math.random(0, 1) * 2 - 1):setIgnoreAnchorPointForPosition(math.random(2) == 1)
      if math.random(4) == 1 then node:setRotation(any(0, 360)) end
    end
    local x, y = any(-9, 49), any(-9, 29)
    local point = target:convertToWorldSpace(cc.p(x, y))
    cc.input.tap(point.x, point.y)
    lu.assertEquals(heard(), x > 0 and x < 40 and y > 0 and y < 20 and "hit -1" or "")
    menu:removeFromParent()
  end
end

function TestMenu.testATapActivatesTheItemInFront()
  local back, front = item("back", 100, 100), item("front"):setTag(7)
  staged(back, front)
  cc.input.tap(480, 320)
  cc.input.tap(480, 360)
  cc.input.tap(480, 380)
  lu.assertEquals(heard(), "front 7, back -1")
  lu.assertEquals({ tolua.type(front), tolua.type(front:getParent()) }, { "cc.MenuItemLabel", "cc.Menu" })
end

function TestMenu.testThePressFollowsTheFinger()
  local a, b = item("a"), item("b")
  staged(a, b):alignItemsHorizontally()
  cc.input.touch("began", a)
  playing.step(20)
  lu.assertAlmostEquals(a:getScale(), 1.2, 1e-9)
  cc.input.tap(0, 0) -- the same finger again cancels the press
  playing.step(20)
  lu.assertAlmostEquals(a:getScale(), 1, 1e-9)
  cc.input.drag(a, 0, 0)
  cc.input.drag(a, b)
  lu.assertEquals(heard(), "b -1")
  lu.assertFalse(b:isSelected())
end

function TestMenu.testHiddenAndDisabledTakeNoTaps()
  local only = item("x")
  local menu = staged(only)
  for _, switch in ipairs { { only, "setEnabled" }, { menu, "setEnabled" }, { menu:getParent(), "setVisible" } } do
    switch[1][switch[2]](switch[1], false)
    cc.input.tap(only)
    switch[1][switch[2]](switch[1], true)
  end
  lu.assertEquals(heard(), "")
  lu.assertEquals(only:setEnabled(false):getLabel():getColor().r, 126)
  lu.assertEquals(only:setEnabled(true):getLabel():getColor().r, 255)
end

function TestMenu.testAMenuThatLeavesMidTouchRecovers()
  local only = item("x")
  local menu = staged(only)
  local scene = menu:getParent()
  cc.input.touch("began", only, 2)
  menu:pause()
  cc.input.touch("ended", only, 2)
  lu.assertFalse(only:isSelected())
  menu:resume()
  cc.input.touch("began", only, 2)
  menu:removeFromParent()
  cc.input.touch("ended", only, 2)
  scene:addChild(menu)
  cc.input.tap(only)
  lu.assertEquals(heard(), "x -1")
end

function TestMenu.testAHandlerMayRemoveTheMenuAndFail()
  local only = item("x")
  local menu = staged(only)
  only:registerScriptTapHandler(function()
    menu:removeFromParent()
    error("broken handler")
  end)
  lu.assertStrContains(errorsDuring(function() cc.input.tap(only) end)[1], "broken handler")
  lu.assertFalse(only:isSelected())
end

function TestMenu.testSpriteItemShowsOneImage()
  local normal, pressed = box(), box()
  local only = cc.MenuItemSprite:create(normal, pressed, normal)
  staged(only)
  cc.input.touch("began", only)
  lu.assertEquals({ normal:isVisible(), pressed:isVisible() }, { false, true })
  cc.input.touch("ended", only)
  only:setEnabled(false)
  lu.assertEquals({ normal:isVisible(), pressed:isVisible() }, { true, false })
end

function TestMenu.testToggleGoesRound()
  local toggle = cc.MenuItemToggle:create(item("on"), item("off", 60))
  toggle:registerScriptTapHandler(function(_, sender)
    note(sender:getSelectedIndex(), sender:getContentSize().width)
  end)
  staged(toggle)
  cc.input.tap(toggle)
  cc.input.tap(toggle)
  lu.assertEquals(heard(), "1 60, 0 40")
  lu.assertErrorMsgContains("no item 2", toggle.setSelectedIndex, toggle, 2)
end

function TestMenu.testAlignment()
  local menu = cc.Menu:create(item("a"), item("b"), item("c"))
  local function places()
    for _, child in ipairs(menu:getChildren()) do note(child:getPosition()) end
    return heard()
  end
  menu:alignItemsVerticallyWithPadding(10)
  lu.assertEquals(places(), "0 30, 0 0, 0 -30")
  menu:alignItemsHorizontally()
  lu.assertEquals(places(), "-45 0, 0 0, 45 0")
  menu:alignItemsInColumns(3)
  lu.assertEquals(places(), "-240 0, 0 0, 240 0")
  lu.assertErrorMsgContains("cover only 2", menu.alignItemsInRows, menu, 1, 1)
end

function TestMenu.testASubclassOverrides()
  local Item = class("Item", cc.MenuItem)
  function Item:activate() note("mine", self:isEnabled()) end
  local only = Item:create():setContentSize(10, 10)
  staged(only)
  cc.input.tap(only)
  lu.assertEquals(heard(), "mine true")
end

function TestMenu.testColumnsAndRowsOfUnequalItems()
  local menu = cc.Menu:create(item("a"), item("b", 60, 30), item("c"))
  local function places()
    for _, child in ipairs(menu:getChildren()) do note(("%g %g"):format(child:getPosition())) end
    return heard()
  end
  menu:setContentSize(300, 100):alignItemsInColumns(2, 9)
  lu.assertEquals(places(), "-50 17.5, 50 12.5, 0 -17.5")
  menu:alignItemsInRows(2, 1)
  lu.assertEquals(places(), "-25 5, -25 -25, 30 -30")
  lu.assertErrorMsgContains("cover only 0", menu.alignItemsInColumns, menu, 0, 3)
end

function TestMenu.testActivateCallsTheHandlerAsAScriptWould()
  local only = item("x"):registerScriptTapHandler(function() error("broken handler") end)
  lu.assertErrorMsgContains("broken handler", only.activate, only)
  only:registerScriptTapHandler(function() note(cc.wait(0.1) > 0) end)
  staged(only):runTask(function() only:activate() end)
  playing.step(20)
  lu.assertEquals(heard(), "true")
end

function TestMenu.testAPartThatIsTakenAwayIsForgotten()
  local only, first = item("x"), item("first")
  local toggle = cc.MenuItemToggle:create(first, item("second"))
  only:removeAllChildren()
  lu.assertNil(only:setEnabled(false):getLabel())
  lu.assertErrorMsgContains("has no label", only.setString, only, "a")
  first:removeFromParent()
  lu.assertEquals({ #toggle:getSubItems(), toggle:getSelectedItem() }, { 1 })
  toggle:activate()
  lu.assertEquals(toggle:getSelectedItem(), toggle:getSubItems()[1])
  lu.assertEquals(toggle:setSubItems { first }:getChildren(), { first })
end

function TestMenu.testAnImageWithAParentIsRefused()
  local used = box()
  local only = cc.MenuItemSprite:create(used)
  lu.assertErrorMsgContains("parent", only.setSelectedImage, only, used)
  lu.assertErrorMsgContains("parent", cc.MenuItemSprite.create, cc.MenuItemSprite, used)
  lu.assertEquals({ only:getNormalImage(), only:getSelectedImage() }, { used })
  lu.assertEquals(only:setNormalImage(nil):getChildrenCount(), 0)
end
