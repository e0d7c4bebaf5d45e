-- How views move: by a finger, by the wheel and by themselves.
local lu = require "luaunit"
local media = require "tests.support.media"
local playing = require "tests.support.playing"
local near = require("tests.support.stage").near

local director, step, touch = cc.Director:getInstance(), playing.step, cc.input.touch
local Dir, Event = ccui.ScrollViewDir, ccui.ScrollviewEventType
local scene, note, heard

TestScrolling = media.suite()

local setUpMedia = TestScrolling.setUp
function TestScrolling.setUp()
  setUpMedia()
  scene = media.stage(960, 640)
  note, heard = playing.log()
end

local tearDownMedia = TestScrolling.tearDown
function TestScrolling.tearDown()
  scene = nil
  tearDownMedia()
end

local function scrollView(parent, width, height)
  local view = ccui.ScrollView:create():setContentSize(200, 200):setInnerContainerSize(cc.size(width, height))
  parent:addChild(view)
  return view
end

local function down(view) return view:getInnerContainerPosition().y + view:getInnerContainerSize().height - 200 end

local function swipe(x, y, dx, dy, frames, rest)
  touch("began", x, y)
  for i = 1, frames do
    step()
    touch("moved", x + dx * i / frames, y + dy * i / frames)
  end
  step(rest or 0)
  touch("ended", x + dx, y + dy)
end

function TestScrolling.testAFlickAndItsBounceAreTheSameAtAnyFrameRate()
  local results = {}
  for _, fps in ipairs { 4, 60, 500 } do
    local view, start = scrollView(scene, 200, 800):setBounceEnabled(true), director:getScheduler():getUnscaledTime()
    view:addEventListener(function(_, kind)
      if kind == Event.scrollToBottom or kind == Event.autoscrollEnded then
        note(kind, ("%.5f"):format(director:getScheduler():getUnscaledTime() - start))
      end
    end)
    swipe(100, 10, 0, 180, 6)
    for _ = 1, 6 do
      step(fps // 4, 1 / fps)
      note(("%.4f"):format(down(view)))
    end
    results[#results + 1] = heard()
    near(down(view), 600)
    view:removeFromParent()
  end
  lu.assertStrMatches(results[1], "5%d%d%.%d+, 1 0%.%d+, 6[1-4]%d%.%d+, .*, 12 0%.%d+, .*")
  lu.assertEquals(results, { results[1], results[1], results[1] })
end

function TestScrolling.testAFingerThatRestsOrIsCancelledDoesNotFlick()
  local view = scrollView(scene, 200, 2000)
  swipe(100, 10, 0, 100, 5, 10)
  lu.assertEquals({ view:isAutoScrolling(), down(view) }, { false, 100 })
  touch("began", 100, 10)
  step()
  touch("moved", 100, 60)
  touch("cancelled", 100, 60)
  lu.assertEquals({ view:isAutoScrolling(), down(view) }, { false, 150 })
  swipe(100, 10, 0, 100, 5)
  lu.assertTrue(view:isAutoScrolling())
  cc.input.tap(100, 100)
  step(10)
  lu.assertEquals(down(view), 250)
end

function TestScrolling.testItScrollsWhileGameTimeStands()
  local view = scrollView(scene, 200, 1000)
  director:pause():getScheduler():setTimeScale(0)
  view:scrollToBottom(1)
  step(2, 0.25)
  director:resume():getScheduler():setTimeScale(1)
  near(down(view), 400)
end

function TestScrolling.testPullingPastAnEnd()
  local view = scrollView(scene, 200, 1000):setBounceEnabled(true):addEventListener(function(_, kind) note(kind) end)
  touch("began", 100, 190)
  touch("moved", 100, 90)
  lu.assertEquals({ down(view), view:isScrolling(), heard() }, { -50, true, "10, 9, 4, 0, 5" })
  touch("moved", 100, 200)
  near(down(view), 10)
  touch("moved", 100, 90)
  touch("ended", 100, 90)
  step(40)
  lu.assertEquals({ down(view), view:isScrolling(), view:isAutoScrolling() }, { 0, false, false })
  cc.input.drag(100, 190, 100, 90)
  view:setInnerContainerPosition(cc.p(0, -300))
  step(40)
  near(down(view), 500)
end

function TestScrolling.testOnlyTheViewThatSuitsTheSwipeMoves()
  local outer = scrollView(scene, 1000, 1000):setDirection(Dir.both)
  local inner = scrollView(outer, 200, 300):setPosition(0, 800)
  cc.input.drag(100, 20, 90, 120)
  lu.assertEquals({ down(inner), outer:getInnerContainerPosition() }, { 100, cc.p(0, -800) })
  cc.input.drag(100, 20, 100, 50) -- the inner one is at its end
  lu.assertEquals({ down(inner), down(outer) }, { 100, 30 })
  cc.input.drag(150, 150, 70, 140)
  lu.assertEquals({ down(inner), outer:getInnerContainerPosition().x }, { 100, -80 })
end

function TestScrolling.testWhatIsHiddenDisabledOrClippedTakesNoTouch()
  local view = scrollView(scene, 200, 1000)
  local hidden = ccui.Layout:create():setContentSize(50, 50):setPosition(0, 1020):setTouchEnabled(true)
  view:addChild(hidden:addClickEventListener(function() note "click" end))
  cc.input.tap(hidden)
  for _, setter in ipairs { "setVisible", "setEnabled", "setTouchEnabled" } do
    view[setter](view, false)
    cc.input.drag(100, 20, 100, 120)
    cc.input.scroll(0, 1)
    step(20)
    view[setter](view, true)
  end
  lu.assertEquals({ down(view), heard() }, { 0, "" })
end

function TestScrolling.testTheWheel()
  local view = scrollView(scene, 200, 1000)
  local function roll()
    cc.input.scroll(0, 1)
    cc.input.scroll(0, 1)
    step(20)
    return down(view)
  end
  cc.input.mouse("move", 100, 100)
  near(roll(), 120)
  local cover = ccui.Layout:create():setContentSize(300, 300):setTouchEnabled(true)
  scene:addChild(cover)
  near(roll(), 120)
  cover:removeFromParent()
  local own = cc.EventListenerMouse:create()
  own:registerScriptHandler(function() note "wheel" end, cc.Handler.EVENT_MOUSE_SCROLL)
  director:getEventDispatcher():addEventListenerWithSceneGraphPriority(own, scene)
  lu.assertEquals({ roll(), heard() }, { 120, "wheel, wheel" })
end

function TestScrolling.testBarsShowWhileItMoves()
  local view = scrollView(scene, 200, 400):setScrollBarColor(cc.RED):setScrollBarOpacity(255)
  media.assertPixel(180, 140, { 0, 0, 0 })
  view:jumpToBottom()
  media.assertPixel(180, 60, { 255, 0, 0 })
  media.assertPixel(180, 140, { 0, 0, 0 })
  step(20)
  media.assertPixel(180, 60, { 0, 0, 0 })
  scene:addChild(view:clone():setPosition(300, 0):setScrollBarAutoHideEnabled(false))
  media.assertPixel(480, 60, { 255, 0, 0 })
end

function TestScrolling.testThePanelKeepsItsOffsetAndHoldsTheChildren()
  local view = scrollView(scene, 200, 1000):jumpToPercentVertical(50):addChild(cc.Node:create():setName("a"))
  lu.assertEquals(down(view:setInnerContainerSize(cc.size(200, 2000))), 400)
  lu.assertEquals(down(view:setInnerContainerSize(cc.size(0, 300))), 100)
  scene:enumerateChildren("//a", function(node) note(node:getParent() == view:getInnerContainer()) end)
  lu.assertEquals({ heard(), view:clone():getChildByName("a"):getName() }, { "true", "a" })
  lu.assertErrorMsgContains("directions", view.setDirection, view, 7)
end

function TestScrolling.testATextMayBeTheContainer()
  local label = cc.Label:createWithSystemFont("a", "", 20)
  local view = cc.ScrollView:create(cc.size(9, 9), label):setBounceable(false)
  label:setAnchorPoint(0, 0):setString("a\nb\nc")
  lu.assertEquals(view:setContentOffset(cc.p(0, -999)):getContentOffset().y, 9 - label:getContentSize().height)
end

function TestScrolling.testAListenerMayRemoveItsView()
  scrollView(scene, 200, 1000):addEventListener(function(view) view:removeFromParent() end)
  step()
  swipe(100, 10, 0, 100, 5)
  step(5)
  cc.memory.collect()
  lu.assertEquals(cc.memory.count("ccui.ScrollView"), 0)
end

function TestScrolling.testZooming()
  local view = cc.ScrollView:create(cc.size(200, 200), cc.Node:create():setContentSize(400, 400))
  scene:addChild(view:setMaxScale(3):setDelegate())
  view:registerScriptHandler(function() note(view:getZoomScale()) end, cc.SCROLLVIEW_SCRIPT_ZOOM)
  touch("began", 80, 100, 0)
  touch("began", 120, 100, 1)
  touch("moved", 160, 100, 1)
  touch("ended", 160, 100, 1)
  touch("ended", 80, 100, 0)
  lu.assertEquals({ heard(), view:getContentOffset() }, { "2", cc.p(-120, -100) })
  view:setZoomScaleInDuration(4, 1)
  step(4, 0.25)
  lu.assertEquals({ heard(), view:minContainerOffset() }, { "2.5, 3", cc.p(-1000, -1000) })
  local copy = view:clone()
  lu.assertEquals({ copy:getContentOffset(), copy:getChildrenCount() }, { view:getContentOffset(), 1 })
end
