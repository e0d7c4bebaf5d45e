-- The stepper, the dial and tabs.
local lu = require "luaunit"
local media = require "tests.support.media"
local playing = require "tests.support.playing"

TestMoreControls = media.suite()

local function block() return cc.Sprite:create():setTextureRect(cc.rect(0, 0, 40, 40)) end

local function watched(control)
  local note, heard = playing.log()
  control:registerControlEventHandler(function(sender) note(sender:getValue()) end, cc.CONTROL_EVENTTYPE_VALUE_CHANGED)
  return media.put(media.stage(200, 200), control), heard
end

function TestMoreControls.testAStepperStepsStopsWrapsAndRepeats()
  local stepper, heard = watched(cc.ControlStepper:create(block(), block()):setMaximumValue(4):setStepValue(2))
  for _, x in ipairs { 60, 60, 60, 20 } do cc.input.tap(x, 20) end
  lu.assertEquals(heard(), "2, 4, 4, 2")
  stepper:setWraps(true)
  cc.input.touch("began", 60, 20)
  playing.step(60)
  cc.input.touch("moved", 150, 150)
  playing.step(60)
  cc.input.touch("ended", 150, 150)
  lu.assertEquals(heard(), "2, 4, 0")
  lu.assertEquals(stepper:clone():setValue(9):getValue(), 0)
  lu.assertErrorMsgContains("below the maximum", stepper.setMinimumValue, stepper, 4)
end

function TestMoreControls.testAHeldStepperSpeedsUpAndMayBeRemovedByItsHandler()
  local stepper, heard = watched(cc.ControlStepper:create(block(), block()))
  cc.input.touch("began", 60, 20)
  playing.step(1)
  playing.step(1, 2.6)
  lu.assertEquals(heard(), "1, 2, 3, 4, 5, 6, 7")
  lu.assertEquals(stepper:getPlusSprite():getColor(), cc.c3b(166, 166, 166))
  stepper:registerControlEventHandler(function() stepper:removeFromParent() end, cc.CONTROL_EVENTTYPE_VALUE_CHANGED)
  playing.step(60)
  cc.input.touch("ended", 60, 20)
  lu.assertEquals(stepper:getValue(), 8)
end

function TestMoreControls.testANewRangeIsHeardOnlyIfItMovesTheValue()
  local stepper, heard = watched(cc.ControlStepper:create(block(), block()):setWraps(true):setValue(30))
  stepper:setMaximumValue(50):setMinimumValue(-5):setMaximumValue(20)
  lu.assertEquals(heard(), "20")
end

function TestMoreControls.testAControlWithSomeOfItsPartsTakesAValue()
  lu.assertEquals(cc.ControlStepper:create():setPlusLabel(cc.Label:create()):setValue(2):getValue(), 2)
  lu.assertEquals(cc.ControlPotentiometer:create():setThumbSprite(block()):setValue(1):getValue(), 1)
end

function TestMoreControls.testADialTurnsWithTheFinger()
  local file = media.png("a.png", { "WWWW", "WWWW", "WWWW", "WWWW" })
  local dial, heard = watched(cc.ControlPotentiometer:create(file, file, file):setMaximumValue(100):setScale(10))
  cc.input.touch("began", 20, 35)
  cc.input.touch("moved", 35, 20)
  cc.input.touch("moved", 20, 5)
  cc.input.touch("moved", 5, 20)
  cc.input.touch("ended", 5, 20)
  lu.assertEquals(heard(), "25, 50, 75")
  lu.assertEquals({ dial:getThumbSprite():getRotation(), dial:getProgressTimer():getPercentage() }, { 270, 75 })
  cc.input.drag(1, 1, 39, 1) -- from a corner, outside the dial
  lu.assertEquals({ heard(), dial:clone():getValue() }, { "", 75 })
end

function TestMoreControls.testTabsShowThePageOfTheHeaderThatIsTapped()
  local note, heard = playing.log()
  local tabs = media.put(media.stage(4, 2), ccui.TabControl:create():setTabChangedEventListener(note))
  tabs:setHeaderWidth(2):setHeaderHeight(1):setHeaderSelectedZoom(0):setContentSize(4, 2)
  for index, color in ipairs { cc.RED, cc.BLUE } do
    local header = ccui.TabHeader:create("", media.png("off.png", { "W" }), media.png("on.png", { "G" }))
    tabs:insertTab(index - 1, header, ccui.Layout:create():setBackGroundColorType(1):setBackGroundColor(color))
  end
  media.assertShows { "GGWW", "RRRR" }
  for _ = 1, 2 do cc.input.tap(3, 1.5) end
  media.assertShows { "WWGG", "BBBB" }
  tabs:setHeaderDockPlace(ccui.TabControl.Dock.RIGHT)
  media.assertShows { "BBWW", "BBGG" }
  tabs:runAction(cc.ResizeTo:create(1, cc.size(3, 2)))
  playing.step(2, 1)
  media.assertShows { "BWW.", "BGG." }
  lu.assertEquals({ heard(), tabs:getTabHeader(1):getIndexInTabControl() }, { "0 0, 1 0", 1 })
  lu.assertEquals({ tabs:removeTab(1):getSelectedTabIndex(), tabs:getTabCount() }, { -1, 1 })
  lu.assertEquals(tabs:getTabHeader(0):setTitleText("a"):setTitleFontSize(20):clone():getTitleText(), "a")
end

function TestMoreControls.testTheChosenTabStaysSoAsOthersComeAndGo()
  local tabs = media.put(media.stage(200, 200), ccui.TabControl:create())
  local function insert(index, page)
    return tabs:insertTab(index, ccui.TabHeader:create(), page or ccui.Layout:create())
  end
  local page = insert(0):getTabContainer(0)
  lu.assertEquals({ insert(0):getSelectedTabIndex(), tabs:getTabHeader(1):getPositionX() }, { 1, 75 })
  lu.assertEquals({ tabs:removeTab(0):getSelectedTabIndex(), page:isVisible() }, { 0, true })
  lu.assertErrorMsgContains("parent", insert, 0, page)
  local rude = ccui.Layout:create()
  rude:registerScriptHandler(function(event) return event == "enter" and tabs:removeTab(0) end)
  lu.assertEquals({ insert(1, rude):getTabCount(), tabs:getTabContainer(0), rude:isVisible() }, { 1, rude, true })
  lu.assertEquals(tabs:setHeaderWidth(30):clone():getHeaderWidth(), 30)
end

function TestMoreControls.testAScrollViewHearsTheKeypadAsALayerDoes()
  local note, heard = playing.log()
  local view = media.put(media.stage(9, 9), cc.ScrollView:create(cc.size(9, 9)))
  view:setSwallowsTouches(false):registerScriptKeypadHandler(note):setKeypadEnabled(true)
  cc.input.key("escape")
  lu.assertEquals(heard(), "backClicked")
end

function TestMoreControls.testAProtectedNodeHidesItsParts()
  local node, part = cc.ProtectedNode:create(), cc.Node:create()
  node:addProtectedChild(part, 0, 7)
  lu.assertEquals({ node:getChildrenCount(), node:getProtectedChildByTag(7) }, { 0, part })
end
