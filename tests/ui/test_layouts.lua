local lu = require "luaunit"
local media = require "tests.support.media"
local playing = require "tests.support.playing"

TestLayouts = media.suite()

local function sized(class, width, height) return class:create():setContentSize(width, height) end
local function staged(widget, width, height) return media.put(media.stage(width or 960, height or 640), widget) end
local function corner(node) return { node:getBoundingBox().x, node:getBoundingBox().y } end

local function filled(width, height, color)
  return sized(ccui.Layout, width, height):setBackGroundColorType(1):setBackGroundColor(color)
end

function TestLayouts.testALineIsPlacedForTheFirstPictureOfAPausedGame()
  local box = staged(sized(ccui.HBox, 3, 1), 3, 1)
  cc.Director:getInstance():pause()
  box:addChild(filled(1, 1, cc.RED)):addChild(filled(2, 1, cc.BLUE))
  media.assertShows { "RBB" }
  box:getChildren()[1]:setLocalZOrder(1)
  media.assertShows { "BBR" }
end

function TestLayouts.testTheCallbacksOfAFinishSeeWhatFollowsASize()
  local panel, half, widths = staged(sized(ccui.Layout, 100, 100)), ccui.Layout:create(), {}
  panel:addChild(half:setSizeType(ccui.SizeType.percent):setSizePercent(cc.p(0.5, 0.5)))
  local look = cc.CallFunc:create(function() widths[#widths + 1] = half:getContentSize().width end)
  panel:runAction(cc.Spawn:create(cc.ResizeTo:create(4, cc.size(500, 500)),
    cc.Repeat:create(cc.Sequence:create(cc.DelayTime:create(1), look), 2))):finish()
  lu.assertEquals(widths, { 100, 150 })
end

function TestLayouts.testACallbackInTheMiddleOfAFrameSeesWhatFollowsASize()
  local panel, half, dot = staged(sized(ccui.Layout, 100, 100)), ccui.Layout:create(), cc.Node:create()
  local plain, column = cc.Node:create():setContentSize(100, 100), sized(ccui.VBox, 100, 600)
  local upper, lower, seen = sized(ccui.Layout, 10, 100), sized(ccui.Layout, 10, 10), {}
  panel:addChild(half:setSizeType(ccui.SizeType.percent):setSizePercent(cc.p(0.5, 0.5)))
  panel:getParent():addChild(plain:addChild(dot)):addChild(column:addChild(upper):addChild(lower))
  dot:setNormalizedPosition(cc.p(0.5, 0))
  for _, node in ipairs { panel, plain, upper } do node:runAction(cc.ResizeTo:create(4, cc.size(500, 500))) end
  half:runAction(cc.Repeat:create(cc.Sequence:create(cc.DelayTime:create(1), cc.CallFunc:create(function()
    seen[#seen + 1] = { half:getContentSize().width, dot:getPositionX(), lower:getPositionY() }
  end)), 2))
  for _, dt in ipairs { 0, 3 } do cc.Director:getInstance():mainLoop(dt) end
  lu.assertEquals(seen, { { 100, 100, 390 }, { 150, 150, 290 } })
  lu.assertEquals(half:getContentSize().width, 200)
end

function TestLayouts.testANodeMayBeginToFollowASizeThatIsChanging()
  local plain, dot, seen = staged(sized(cc.Node, 100, 100)), cc.Node:create(), nil
  plain:runAction(cc.ResizeTo:create(4, cc.size(500, 500)))
  for _, dt in ipairs { 0, 1 } do cc.Director:getInstance():mainLoop(dt) end
  plain:addChild(dot)
  dot:setNormalizedPosition(cc.p(0.5, 0))
  local look = cc.CallFunc:create(function() seen = dot:getPositionX() end)
  dot:runAction(cc.Sequence:create(cc.DelayTime:create(1), look))
  for _, dt in ipairs { 0, 2 } do cc.Director:getInstance():mainLoop(dt) end
  lu.assertEquals(seen, 150)
end

function TestLayouts.testAnActionFloatSeesASizeThatALaterActionChanges()
  for _, finishes in ipairs { false, true } do
    local panel, widths = staged(sized(ccui.Layout, 100, 100)), {}
    local float = cc.ActionFloat:create(4, 0, 4, function(time) widths[time] = panel:getContentSize().width end)
    local pause = cc.Sequence:create(cc.DelayTime:create(2), cc.CallFunc:create(function() end))
    local action = panel:runAction(cc.Spawn:create(float, cc.ResizeTo:create(4, cc.size(500, 500)), pause))
    for _, dt in ipairs { 0, 1 } do cc.Director:getInstance():mainLoop(dt) end
    if finishes then action:finish() else cc.Director:getInstance():mainLoop(2) end
    lu.assertEquals({ widths[1], widths[2] }, { 200, 300 })
  end
end

function TestLayouts.testTheLastCallOfAnActionFloatSeesWhatFollowsASize()
  for _, finishes in ipairs { false, true } do
    local plain, dot, seen = staged(sized(cc.Node, 100, 100)), cc.Node:create(), nil
    plain:addChild(dot)
    dot:setNormalizedPosition(cc.p(0.5, 0))
    local float = cc.ActionFloat:create(2, 0, 1, function() seen = dot:getPositionX() end)
    local resize = cc.TargetedAction:create(plain, cc.ResizeTo:create(4, cc.size(500, 500)))
    local action = dot:runAction(cc.Spawn:create(float, resize))
    for _, dt in ipairs { 0, 1 } do cc.Director:getInstance():mainLoop(dt) end
    if finishes then action:finish() else cc.Director:getInstance():mainLoop(2) end
    lu.assertEquals(seen, 150)
  end
end

function TestLayouts.testANodeKeepsItsShareWhileItAndItsParentAreResized()
  for _, childFirst in ipairs { false, true } do
    local plain, dot = staged(sized(cc.Node, 100, 100)), cc.Node:create()
    plain:addChild(dot)
    dot:setNormalizedPosition(cc.p(0.5, 0))
    for _, node in ipairs(childFirst and { dot, plain } or { plain, dot }) do
      node:runAction(cc.ResizeTo:create(4, cc.size(500, 500)))
    end
    for _, dt in ipairs { 0, 1, 1 } do cc.Director:getInstance():mainLoop(dt) end
    lu.assertEquals(dot:getPositionX(), 150)
  end
end

function TestLayouts.testAFrameThatIsNotDrawnPlacesALineToo()
  local column, row = staged(sized(ccui.VBox, 100, 100)), sized(ccui.Layout, 10, 10)
  column:addChild(row)
  cc.Director:getInstance():mainLoop(0)
  lu.assertEquals({ row:setPosition(7, 8):getPosition() }, { 7, 8 })
end

-- Whatever is done to a line, and whenever it is looked at, it ends as if it had been placed once.
function TestLayouts.testALineKeepsUpWithEveryChange()
  math.randomseed(16)
  local box = sized(ccui.VBox, 50, 1000)
  for _ = 1, 600 do
    local children = box:getChildren()
    local child, choice = children[#children - math.random(0, 2) ^ 3 // 1], math.random(7)
    if not child or choice <= 2 then
      box:addChild(sized(choice == 1 and cc.Node or ccui.Widget, 10, math.random(9)), math.random(9) // 9 * -1)
    elseif choice == 3 then
      child:removeFromParent()
    elseif choice == 4 then
      child:setContentSize(10, math.random(9))
    elseif choice == 5 and child.getLayoutParameter then
      child:getLayoutParameter():setMargin { top = math.random(3), bottom = math.random(3) }
    else
      local edge = 1000
      for _, each in ipairs(children) do
        local margin = each.getLayoutParameter and each:getLayoutParameter():getMargin()
        if margin then lu.assertEquals(each:getTopBoundary(), edge - margin.top) end
        edge = margin and each:getBottomBoundary() - margin.bottom or edge
      end
    end
  end
end

function TestLayouts.testAChangeOfScaleCountsFromTheNextChange()
  for _, class in ipairs { ccui.VBox, ccui.ListView } do
    local line, rows = staged(sized(class, 100, 100)), {}
    local function heights(more)
      for _ = 1, more do
        rows[#rows + 1] = sized(ccui.Layout, 10, 10)
        line:addChild(rows[#rows])
      end
      playing.step()
      return { rows[#rows]:getPositionY(), rows[2]:getPositionY(), rows[1]:getPositionY() }
    end
    lu.assertEquals(heights(2), { 80, 80, 90 })
    rows[1]:setScale(3)
    lu.assertEquals(heights(0), { 80, 80, 90 })
    heights(1)
    require("coir.window").prepare()
    lu.assertEquals(heights(0), { 50, 60, 70 })
  end
end

function TestLayouts.testRelativeWidgetsWaitForThoseTheyName()
  local box, Align = sized(ccui.RelativeBox, 100, 100), ccui.RelativeAlign
  local function add(align, name, other)
    local parameter = ccui.RelativeLayoutParameter:create():setAlign(align):setMargin { left = 2, top = 3 }
    local widget = sized(ccui.Widget, 10, 10)
    box:addChild(widget:setLayoutParameter(parameter:setRelativeName(name):setRelativeToWidgetName(other or "")))
    return widget
  end
  local last, second = add(Align.locationBelowCenter, "c", "b"), add(Align.locationRightOfCenter, "b", "a")
  add(Align.centerInParent, "a")
  add(Align.locationAboveCenter, "ring", "ring")
  lu.assertEquals({ corner(second), corner(last) }, { { 57, 45 }, { 57, 32 } })
  lu.assertEquals(corner(box:clone():setContentSize(200, 100):getChildren()[1]), { 107, 32 })
end

function TestLayouts.testAnActionResizesTheBackgroundAndTheShares()
  local panel = staged(filled(2, 1, cc.RED), 4, 1)
  panel:addChild(filled(0, 0, cc.BLUE):setSizeType(1):setSizePercent(cc.p(0.5, 1)))
  panel:runAction(cc.ResizeTo:create(0.1, cc.size(4, 1)))
  playing.step(10)
  media.assertShows { "BBRR" }
end

function TestLayouts.testSharesOfAPlainParentCountOnStageAndFollowAMove()
  local widget = sized(ccui.Widget, 1, 1):setPositionPercent(cc.p(0.5, 0.25)):setPositionType(1)
  local parent = cc.Node:create():addChild(widget):setContentSize(100, 200)
  staged(parent)
  lu.assertEquals({ widget:getPosition() }, { 50, 50 })
  lu.assertEquals(widget:setPosition(10, 100):getPositionPercent(), cc.p(0.1, 0.5))
end

function TestLayouts.testSharesReachTheEndOfAVeryDeepTree()
  local root = sized(ccui.Layout, 1, 1)
  local last = root
  for _ = 1, 2000 do
    local child = ccui.Layout:create():setSizeType(1):setSizePercent(cc.p(1, 1))
    last:addChild(child)
    last = child
  end
  root:setContentSize(7, 7)
  require("coir.window").prepare()
  lu.assertEquals(last:getContentSize(), cc.size(7, 7))
  lu.assertErrorMsgContains("at most 200 deep", root.clone, root)
end

function TestLayouts.testSharesGoDownThroughScrollingViewsInStages()
  for _, class in ipairs { ccui.ScrollView, ccui.ListView, ccui.PageView } do
    local root = staged(sized(class, 9, 9))
    local last = root
    for _ = 1, 200 do
      local child = class:create():setSizeType(1):setSizePercent(cc.p(1, 1))
      last:addChild(child)
      last = child
    end
    require("coir.window").prepare()
    root:setContentSize(17, 17)
    lu.assertEquals(last:getContentSize(), cc.size(9, 9)) -- or the stack would have no bound
    require("coir.window").prepare()
    lu.assertEquals(last:getContentSize(), cc.size(17, 17))
  end
end

function TestLayouts.testComponentsKeepToEdgesAndShares()
  local root, bar, dot = sized(cc.Node, 100, 100), sized(ccui.Layout, 10, 10), cc.Node:create()
  root:addChild(bar:addChild(dot))
  local Component = ccui.LayoutComponent
  Component:bindLayoutComponent(bar):setHorizontalEdge(Component.HorizontalEdge.Center):setStretchWidthEnabled(true)
    :setLeftMargin(5):setRightMargin(15):setVerticalEdge(Component.VerticalEdge.Top):setTopMargin(2)
  Component:bindLayoutComponent(dot):setPositionPercentXEnabled(true):setPositionPercentX(0.5)
  lu.assertEquals(dot:getPositionX(), 5)
  ccui.Helper:doLayout(root:setContentSize(200, 50))
  lu.assertEquals({ bar:getBoundingBox(), dot:getPositionX() }, { cc.rect(5, 38, 180, 10), 90 })
  lu.assertEquals(Component:bindLayoutComponent(dot):setPosition(cc.p(45, 0)):getPositionPercentX(), 0.25)
end

function TestLayouts.testAWidgetMayKeepItsPercentagesInItsComponent()
  local root, box = sized(ccui.Layout, 100, 100), sized(ccui.Layout, 10, 10):setLayoutComponentEnabled(true)
  root:addChild(box)
  box:setSizePercent(cc.p(0.5, 0.25)):setPositionPercent(cc.p(0.1, 0.1))
  lu.assertEquals({ box:getBoundingBox(), box:getPositionType() }, { cc.rect(0, 0, 50, 25), 0 })
  box:setPositionType(ccui.PositionType.percent):setPositionPercent(cc.p(0.25, 0.5))
  root:setContentSize(200, 40)
  lu.assertEquals(box:getBoundingBox(), cc.rect(25, 50, 50, 25))
  ccui.Helper:doLayout(root)
  lu.assertEquals(box:getBoundingBox(), cc.rect(50, 20, 100, 10))
  lu.assertEquals({ box:getSizePercent(), box:getPositionPercent(), box:getPositionType() },
    { cc.p(0.5, 0.25), cc.p(0.25, 0.5), 1 })
end

function TestLayouts.testFocusSkipsWhatIsHiddenDisabledOrClipped()
  local note, heard = playing.log()
  local root, row = staged(sized(ccui.VBox, 45, 100)), sized(ccui.HBox, 45, 10):setClippingEnabled(true)
  for _, name in ipairs { "a", "hidden", "disabled", "b", "c", "clipped" } do
    row:addChild(sized(ccui.Widget, 10, 10):setName(name):setVisible(name ~= "hidden"):setEnabled(name ~= "disabled"))
  end
  root:addChild(row):addChild(sized(ccui.Widget, 10, 10):setName("below"))
  local listener = cc.EventListenerFocus:create():registerScriptHandler(function(_, got) note(got:getName()) end)
  root:getEventDispatcher():addEventListenerWithSceneGraphPriority(listener, root)
  local focused, Way = root, ccui.FocusDirection
  for _, way in ipairs { Way.RIGHT, Way.RIGHT, Way.RIGHT, Way.RIGHT, Way.DOWN, Way.UP } do
    focused = focused:findNextFocusedWidget(way, focused)
  end
  lu.assertEquals(heard(), "a, b, c, below, a")
  row:setLoopFocus(true)
  ccui.Widget:enableDpadNavigation(true)
  cc.input.key(cc.KeyCode.KEY_DPAD_LEFT)
  ccui.Widget:enableDpadNavigation(false)
  lu.assertEquals(heard(), "c")
  row:setVisible(false)
  lu.assertNil(ccui.Widget:getCurrentFocusedWidget())
end

function TestLayouts.testHelpersCutTextAndSlices()
  lu.assertEquals(ccui.Helper:getSubStringOfUTF8String("añbç", 1, 2), "ñb")
  lu.assertEquals(ccui.Helper:getSubStringOfUTF8String("añbç", 2, 99), "bç")
  lu.assertEquals(ccui.Helper:restrictCapInsetRect(cc.rect(1, 1, 9, 2), cc.size(4, 4)), cc.rect(2, 1, 1, 2))
end

function TestLayouts.testComponentsReachThroughWideTreesAndViews()
  local function halved(node)
    local rules = ccui.LayoutComponent:bindLayoutComponent(node)
    rules:setUsingPercentContentSize(true):setPercentContentSize(cc.p(0.5, 0.5))
    return node
  end
  local root, leaves, view = cc.Node:create(), {}, halved(cc.ScrollView:create(cc.size(9, 9)))
  for i = 1, 100 do
    leaves[i] = halved(cc.Node:create())
    root:addChild(halved(cc.Node:create()):addChild(leaves[i]))
  end
  ccui.Helper:doLayout(root:addChild(view):setContentSize(80, 40))
  lu.assertEquals({ leaves[1]:getContentSize(), leaves[100]:getContentSize() }, { cc.size(20, 10), cc.size(20, 10) })
  lu.assertEquals({ view:getContentSize(), view:getViewSize() }, { cc.size(40, 20), cc.size(9, 9) })

  local Leaver, follower = class("Leaver", cc.Node), halved(cc.Node:create())
  Leaver.setContentSize = function(leaver) leaver:removeFromParent() end
  ccui.Helper:doLayout(root:addChild(halved(Leaver:create()), -2):addChild(follower, -1))
  lu.assertEquals(follower:getContentSize(), cc.size(40, 20))
  Leaver.setContentSize = function() root:removeAllChildren() cc.memory.collect() end
  ccui.Helper:doLayout(root:addChild(halved(Leaver:create()), -1))
  lu.assertEquals(root:getChildrenCount(), 0)
  lu.assertErrorMsgContains("has no owner", ccui.LayoutComponent.setSizeWidth, ccui.LayoutComponent:create(), 1)
end
