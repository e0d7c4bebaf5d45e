-- ListView, PageView and TableView.
local lu = require "luaunit"
local media = require "tests.support.media"
local playing = require "tests.support.playing"
local stage = require "tests.support.stage"

local step, touch, near = playing.step, cc.input.touch, stage.near
local note, heard

TestScrollingLists = media.suite()

local setUpMedia = TestScrollingLists.setUp
function TestScrollingLists.setUp()
  setUpMedia()
  note, heard = playing.log()
end

local function staged(view) return media.put(media.stage(960, 640), view) end
local function row(height) return ccui.Layout:create():setContentSize(100, height or 50) end
local function top(item) return item:convertToWorldSpace(cc.p(0, item:getContentSize().height)).y end

local function filled(class, count)
  local view = staged(class:create():setContentSize(100, 200))
  for _ = 1, count do view:pushBackCustomItem(row()) end
  return view
end

function TestScrollingLists.testItemsFollowRandomChanges()
  math.randomseed(16)
  local list, items = filled(ccui.ListView, 0):setItemsMargin(3):setPadding(0, 7, 0, 5), {}
  list:addChild(cc.Node:create())
  for _ = 1, 600 do
    local choice, place = math.random(7), math.random(#items + 1)
    if choice <= 3 then
      table.insert(items, place, row(math.random(40)))
      list:insertCustomItem(items[place], place - 1)
    elseif choice == 4 then
      items[#items + 1] = row(9)
      list:addChild(items[#items], -5)
    elseif items[place] and choice == 5 then
      table.remove(items, place):removeFromParent()
    elseif items[place] and choice == 6 then
      items[place]:setContentSize(100, math.random(40))
    else
      local edge = list:getInnerContainerSize().height - 7
      for index, item in ipairs(items) do
        assert(list:getItem(index - 1) == item and list:getIndex(item) == index - 1 and item:getTopBoundary() == edge)
        edge = item:getBottomBoundary() - 3
      end
    end
  end
  lu.assertEquals({ #list:getItems(), list:getChildrenCount() }, { #items, #items + 1 })
end

function TestScrollingLists.testAnyRowMayBeReadBetweenChanges()
  math.randomseed(22)
  local list, items = filled(ccui.ListView, 0), {}
  for _ = 1, 3000 do
    local choice, place = math.random(8), math.random(#items + 1)
    if choice <= 2 then
      table.insert(items, place, row(math.random(40)))
      list:insertCustomItem(items[place], place - 1)
    elseif items[place] and choice == 3 then
      table.remove(items, place):removeFromParent()
    elseif items[place] and choice == 4 then
      items[place]:setContentSize(100, items[place]:getContentSize().height % 40 + 1)
    elseif items[place] then
      local y, below = items[place]:getPositionY(), list:getInnerContainerSize().height
      for i = 1, place do below = below - items[i]:getContentSize().height end
      lu.assertEquals({ y, items[place]:getLocalZOrder() }, { below, place - 1 })
    end
  end
  lu.assertEquals(list:getChildren(), items)
end

function TestScrollingLists.testPlacingARowLeavesWhatIsInItAlone()
  local list, box, part = filled(ccui.ListView, 0), ccui.RelativeBox:create(cc.size(100, 50)), row(10)
  list:pushBackCustomItem(box:addChild(part))
  lu.assertEquals({ box:getPositionY(), part:getPositionY() }, { 150, 40 })
  part:setPositionY(5)
  list:insertCustomItem(row(), 0)
  lu.assertEquals({ box:getPositionY(), part:getPositionY() }, { 100, 5 })
end

function TestScrollingLists.testRowsCanBeBroughtInAfterAJump()
  for _, case in ipairs {
    { ccui.ListView, "jumpToTop" }, { ccui.ListView, "jumpToBottom" }, { ccui.ListView, "jumpToPercentVertical", 50 },
    { ccui.ListView, "jumpToItem", 1 }, { ccui.PageView, "setCurrentPageIndex", 1 },
    { ccui.PageView, "scrollToPage", 1 },
  } do
    local model, view = filled(case[1], 6), filled(case[1], 6)
    view[case[2]](view, case[3])
    for _, item in ipairs(view:getItems()) do item:setScale(0.1) end
    view:getItem(5):setPosition(-70, 3)
    lu.assertEquals({ view:getItem(5):getPosition() }, { -70, 3 }, case[2])
    for index = 0, 4 do
      lu.assertEquals({ view:getItem(index):getPosition() }, { model:getItem(index):getPosition() }, case[2])
    end
    lu.assertEquals(view:getInnerContainerSize(), model:getInnerContainerSize(), case[2])
  end
end

function TestScrollingLists.testARowThatWaitsMayOutliveItsList()
  local kept = row():retain()
  ccui.ListView:create():pushBackCustomItem(kept:setPosition(3, 4))
  cc.memory.collect()
  lu.assertEquals({ kept:getPosition() }, { 3, 4 })
  lu.assertEquals(filled(ccui.ListView, 1):pushBackCustomItem(kept):getItem(1):getPositionY(), 100)
  kept:release()
end

function TestScrollingLists.testRowsInViewStayPutAsOthersComeAndGo()
  local list = filled(ccui.ListView, 20):jumpToItem(10)
  local seen = list:getItem(10)
  lu.assertEquals(top(seen), 200)
  list:insertCustomItem(row(70), 0):pushBackCustomItem(row()):removeItem(3):getItem(1):setContentSize(100, 5)
  lu.assertEquals(top(seen), 200)
  list:scrollToItem(12, nil, nil, 1)
  step(10)
  local before = top(seen)
  list:insertCustomItem(row(500), 0)
  near(top(seen), before)
  step(60)
  near(top(seen), 300)
  list:removeAllItems()
  for _ = 1, 20 do list:pushBackCustomItem(row()) end
  lu.assertEquals(top(list:getItem(0)), 200)
end

function TestScrollingLists.testALongListDrawsItsRowsInViewAndItsOtherChildren()
  local list = filled(ccui.ListView, 100):setScrollBarEnabled(false)
  for index, item in ipairs(list:getItems()) do
    item:addChild(cc.LayerColor:create(cc.c4b(index, 0, 0, 255), 100, 50))
  end
  list:jumpToItem(60):addChild(cc.LayerColor:create(cc.c4b(0, 255, 0, 255), 10, 5000), 1000)
  media.assertPixel(50, 199, { 61, 0, 0 })
  media.assertPixel(50, 0, { 64, 0, 0 })
  media.assertPixel(5, 100, { 0, 255, 0 })
end

function TestScrollingLists.testTheMagnetAndClones()
  local list = filled(ccui.ListView, 20):setMagneticType(ccui.ListViewMagneticType.center):setItemModel(row(11))
  step(70)
  cc.input.drag(50, 20, 50, 150)
  step(70)
  near(top(list:getCenterItemInCurrentView()), 125)
  local copy = list:setCurSelectedIndex(4):clone()
  lu.assertEquals({ copy:getInnerContainerPosition(), copy:getCurSelectedIndex(), #copy:getItems() },
    { list:getInnerContainerPosition(), 4, 20 })
  lu.assertEquals(copy:pushBackDefaultItem():getInnerContainerSize().height, 1011)
  near(top(list:jumpToItem(0, cc.p(0.5, 0.5), cc.p(0.5, 0.5)):getItem(0)), 125)
end

function TestScrollingLists.testPagesTurnAndShowTheirDots()
  local pages = filled(ccui.PageView, 3):addEventListener(function(view) note(view:getCurrentPageIndex()) end)
  touch("began", 90, 50)
  step()
  touch("moved", 70, 50)
  touch("ended", 70, 50)
  step(60)
  cc.input.drag(90, 50, 80, 50)
  step(60)
  cc.input.scroll(0, 1)
  step(60)
  lu.assertEquals(heard(), "1, 2")
  pages:setCurrentPageIndex(1):setContentSize(300, 200):setIndicatorEnabled(true):setIndicatorSelectedIndexColor(cc.RED)
  lu.assertEquals({ pages:getInnerContainerPosition().x, pages:getItem(2):getContentSize().width }, { -300, 300 })
  pages:getParent():addChild(pages:clone():setPosition(0, 300):setCurrentPageIndex(0))
  media.assertPixel(150, 36, { 255, 0, 0 })
  media.assertPixel(95, 336, { 255, 0, 0 })
  media.assertPixel(150, 336, { 76, 76, 76 })
  lu.assertEquals(heard(), "")
end

local function tableOf(rows)
  local view = staged(cc.TableView:create(cc.size(100, 100))):setDelegate()
  view:setVerticalFillOrder(cc.TABLEVIEW_FILL_TOPDOWN)
  view:registerScriptHandler(function() return rows.count end, cc.NUMBER_OF_CELLS_IN_TABLEVIEW)
  view:registerScriptHandler(function() return 100, 40 end, cc.TABLECELL_SIZE_FOR_INDEX)
  view:registerScriptHandler(function(own, index)
    note(index)
    if rows.asked then rows.asked(own, index) end
    return own:dequeueCell() or cc.TableViewCell:new()
  end, cc.TABLECELL_SIZE_AT_INDEX)
  return view:reloadData()
end

function TestScrollingLists.testATableAsksOnlyForRowsInViewAndKeepsItsOffset()
  local rows = { count = 100000 }
  local view = tableOf(rows)
  lu.assertEquals(heard(), "0, 1, 2")
  view:setContentOffset(cc.p(0, view:minContainerOffset().y + 2000010))
  lu.assertEquals(heard(), "50000, 50001, 50002")
  rows.count = 60000
  view:reloadData()
  lu.assertEquals({ heard(), view:cellAtIndex(50000):convertToWorldSpace(cc.p(0, 0)).y }, { "50000, 50001, 50002", 70 })
  lu.assertEquals(cc.memory.count("cc.TableViewCell"), 3)
  view:clone()
  lu.assertEquals(heard(), "50000, 50001, 50002")
end

function TestScrollingLists.testRowsComeAndGoInATable()
  local rows = { count = 20 }
  local view = tableOf(rows)
  view:setContentOffset(cc.p(0, -490))
  local cell = view:cellAtIndex(6)
  local function y() return cell:convertToWorldSpace(cc.p(0, 0)).y end
  heard()
  rows.count = 21
  view:insertCellAtIndex(0)
  lu.assertEquals({ heard(), cell:getIdx(), y() }, { "", 7, 30 })
  rows.count = 20
  view:removeCellAtIndex(8):updateCellAtIndex(6):updateCellAtIndex(19)
  lu.assertEquals({ heard(), cell:getIdx(), y() }, { "8, 6", 7, 30 })
  rows.count = 2
  view:setContentOffset(cc.p(0, -100))
  lu.assertEquals(heard(), "0, 1")
end

function TestScrollingLists.testATablesHandlersMayChangeItOrFail()
  local rows = { count = 2 }
  function rows.asked(view, index)
    if index ~= 1 or rows.count > 2 then return end
    rows.count = 9
    view:reloadData()
  end
  local view = tableOf(rows)
  lu.assertEquals({ heard(), view:getContentSize().height }, { "0, 1, 0, 1, 2", 360 })
  view:registerScriptHandler(function() end, cc.TABLECELL_SIZE_AT_INDEX)
  lu.assertStrContains(stage.errors(function() view:updateCellAtIndex(1) end)[1], "no cc.TableViewCell for row 1")
  view:registerScriptHandler(function() return 1e12 end, cc.NUMBER_OF_CELLS_IN_TABLEVIEW)
  lu.assertStrContains(stage.errors(function() view:reloadData() end)[1], "from 0 to 10000000")
end

function TestScrollingLists.testTappingAndDraggingATable()
  local view = tableOf { count = 20 }
  for name, kind in pairs { tap = "TOUCHED", press = "HIGH_LIGHT", release = "UNHIGH_LIGHT" } do
    view:registerScriptHandler(function(_, cell) note(name, cell:getIdx()) end, cc["TABLECELL_" .. kind])
  end
  heard()
  cc.input.tap(50, 50)
  cc.input.drag(50, 30, 50, 60)
  lu.assertEquals(heard(), "press 1, release 1, tap 1, press 1, release 1, 3")
end

function TestScrollingLists.testItemsTakeTheirSharesOfTheListAndNotOfItsLength()
  local list = staged(ccui.ListView:create():setContentSize(100, 100))
  for _ = 1, 3 do
    local item = row()
    list:pushBackCustomItem(item)
    item:setSizeType(ccui.SizeType.percent):setSizePercent(cc.p(1, 0.5))
  end
  local function heights() return { list:getItem(0):getContentSize().height, list:getInnerContainerSize().height } end
  step(2)
  list:getItem(0):updateSizeAndPosition()
  lu.assertEquals(heights(), { 50, 150 })
  list:setContentSize(100, 120)
  lu.assertEquals(heights(), { 60, 180 })
  list:getItem(2):runAction(cc.ResizeTo:create(0.1, cc.size(100, 240)))
  step(10)
  lu.assertEquals(heights(), { 60, 360 })
  lu.assertEquals(list:getItem(2):getSizePercent(), cc.p(1, 2))
end

function TestScrollingLists.testComponentsTakeTheirSharesOfTheListToo()
  local list = staged(ccui.ListView:create():setContentSize(100, 100))
  for _ = 1, 3 do
    local item = row()
    list:pushBackCustomItem(item)
    local component = ccui.LayoutComponent:bindLayoutComponent(item)
    component:setPercentHeightEnabled(true)
    component:setPercentHeight(0.75)
  end
  for _ = 1, 2 do
    lu.assertEquals({ list:getItem(2):getContentSize().height, list:getInnerContainerSize().height }, { 75, 225 })
    ccui.Helper:doLayout(list)
  end
end
