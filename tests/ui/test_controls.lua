local lu = require "luaunit"
local media = require "tests.support.media"
local playing = require "tests.support.playing"

local note, heard

TestControls = media.suite()

local setUpMedia = TestControls.setUp
function TestControls.setUp()
  setUpMedia()
  note, heard = playing.log()
  media.png("red.png", { "RRRR", "RRRR" })
  media.png("green.png", { "GGGG", "GGGG" })
  media.png("dot.png", { "BB", "BB" })
end

local function staged(widget, width, height) return media.put(media.stage(width or 960, height or 640), widget) end
local function noteClicks(button) return button:addClickEventListener(function() note("click") end) end

function TestControls.testWhatIsClippedAwayTakesNoTouch()
  local wedge = cc.DrawNode:create()
  wedge:drawSolidPoly({ cc.p(0, 0), cc.p(100, 0), cc.p(0, 100) }, 3, cc.c4f(1, 1, 1, 1))
  local clipper = staged(cc.ClippingNode:create(wedge))
  media.put(clipper, noteClicks(ccui.Layout:create():setContentSize(100, 100):setTouchEnabled(true)))
  cc.input.tap(80, 80)
  lu.assertEquals(heard(), "")
  cc.input.tap(20, 20)
  clipper:setInverted(true)
  cc.input.tap(20, 20)
  cc.input.tap(80, 80)
  lu.assertEquals(heard(), "click, click")
end

function TestControls.testAClearLayerIsAStencilForTouchesToo()
  local clipper = staged(cc.ClippingNode:create(cc.LayerColor:create(cc.c4b(0, 0, 0, 0), 2, 2)))
  noteClicks(media.put(clipper, ccui.Button:create("red.png")))
  cc.input.tap(1, 1)
  cc.input.tap(3, 1)
  lu.assertEquals(heard(), "click")
end

function TestControls.testAMenuInADisabledOrClippingPanelTakesNoTouch()
  local panel = staged(ccui.Layout:create():setContentSize(2, 2):setClippingEnabled(true))
  local item = cc.MenuItemImage:create("red.png", "red.png"):registerScriptTapHandler(function() note("tap") end)
  panel:addChild(cc.Menu:create(item):setPosition(2, 1))
  cc.input.tap(3, 1)
  cc.input.tap(1, 1)
  panel:setEnabled(false)
  cc.input.tap(1, 1)
  lu.assertEquals(heard(), "tap")
end

function TestControls.testATitleSizesItsButtonOnceNoPictureDoes()
  local plain = ccui.Button:create():setTitleText("A longer title")
  local button = ccui.Button:create("red.png"):setTitleText("A longer title")
  lu.assertEquals(button:clone():getTitleRenderer():getContentSize(), plain:getContentSize())
  lu.assertEquals(button:setTitleText("A"):setUnifySizeEnabled(true):getContentSize(), cc.size(4, 2))
  lu.assertEquals(button:setTitleText("A longer title"):getContentSize(), plain:getContentSize())
  button:setUnifySizeEnabled(false):setTitleText("A"):resetNormalRender()
  lu.assertEquals(button:getContentSize(), plain:setTitleText("A"):getContentSize())
end

function TestControls.testAButtonKeepsThePicturesThatItHasNotShown()
  local model = ccui.Button:create("red.png", "green.png", media.png("blue.png", { "B" }))
  local button = staged(model:ignoreContentAdaptWithSize(false):setContentSize(2, 1):clone(), 2, 1)
  model:resetPressedRender()
  cc.Director:getInstance():getTextureCache():removeAllTextures()
  cc.memory.collect()
  button:setHighlighted(true)
  media.assertShows { "GG" }
  button:setEnabled(false)
  media.assertShows { "BB" }
  lu.assertEquals({ model:getPressedFile().file, model:getRendererDisabled():getContentSize() }, { "", cc.size(2, 1) })
end

function TestControls.testAButtonHiddenWhileHeldDoesNotClick()
  local button = noteClicks(staged(ccui.Button:create("red.png")))
  cc.input.touch("began", 1, 1)
  button:getParent():setVisible(false)
  cc.input.touch("ended", 1, 1)
  lu.assertEquals({ heard(), button:isHighlighted() }, { "", false })
end

function TestControls.testColourReachesWhatDrawsItAndNotItsChildren()
  media.png("white.png", { "WW" })
  local image = staged(ccui.ImageView:create("white.png"), 3, 1):setColor(cc.RED)
  media.put(image, cc.Sprite:create("white.png"), 1, 0)
  media.assertShows { "RWW" }
  lu.assertEquals(image:getVirtualRenderer():getDisplayedColor(), cc.c3b(255, 0, 0))
end

function TestControls.testWhatDrawsItKeepsItsGlobalOrder()
  local image = staged(ccui.ImageView:create():setGlobalZOrder(1), 4, 2):loadTexture("green.png")
  media.put(image:getParent(), cc.Sprite:create("red.png"))
  media.assertShows { "GGGG", "GGGG" }
end

function TestControls.testFlippingOutlastsScaling()
  local image = staged(ccui.ImageView:create(media.png("two.png", { "RB" })), 2, 1)
  image:setAnchorPoint(0.5, 0.5):setPosition(1, 0.5):setFlippedX(true):setScale(3):runAction(cc.ScaleTo:create(0.1, 1))
  playing.step(10)
  lu.assertEquals(image:getScaleX(), 1)
  media.assertShows { "BR" }
end

function TestControls.testACloneShowsTheSame()
  local model, shape = ccui.Layout:create():setContentSize(8, 2), cc.DrawNode:create()
  shape:drawSolidRect(cc.p(0, 0), cc.p(1, 2), cc.c4f(1, 1, 1, 1))
  media.put(model:addChild(shape), cc.Node:create(), 1, 0):addChild(cc.Sprite:create("dot.png"):setAnchorPoint(0, 0))
  media.put(model, ccui.LoadingBar:create("red.png", 50), 3, 0)
  media.put(model, ccui.CheckBox:create("red.png", "green.png"):setSelected(true), 6, 0)
  staged(model:clone(), 8, 2)
  media.assertShows { "WBBRR.GG", "WBBRR.GG" }
end

function TestControls.testARemovedRendererComesBack()
  local image = staged(ccui.ImageView:create("red.png"), 4, 2)
  cc.autoreleasepool(function() image:removeInternalChild(image:getVirtualRenderer()) end)
  image:setContentSize(9, 9):loadTexture("green.png")
  media.assertShows { "GGGG", "GGGG" }
end

function TestControls.testAGroupKeepsOneSelected()
  local group, buttons = staged(ccui.RadioButtonGroup:create()), {}
  group:addEventListener(function(_, index) note("group", index) end)
  for i = 1, 3 do
    buttons[i] = media.put(group, ccui.RadioButton:create("red.png", "green.png"), 10 * i, 0)
    group:addRadioButton(buttons[i]:addEventListener(function(_, kind) note(i, kind) end))
  end
  cc.input.tap(buttons[3])
  cc.input.tap(buttons[3])
  lu.assertEquals(heard(), "3 0, 1 1, group 2")
  lu.assertEquals(group:removeRadioButton(buttons[1]):getSelectedButtonIndex(), 1)
  group:removeRadioButton(buttons[3])
  lu.assertEquals({ buttons[2]:isSelected(), buttons[3]:isSelected(), heard() }, { true, false, "3 1" })
  lu.assertErrorMsgContains("no such button", group.setSelectedButton, group, 1)
  lu.assertErrorMsgContains("in a group already", group.addRadioButton, group, buttons[2])
  lu.assertEquals(group:removeAllRadioButtons():getSelectedButtonIndex(), -1)
end

function TestControls.testASliderKeepsItsFinger()
  local slider = staged(ccui.Slider:create("red.png"):setScale9Enabled(true):setContentSize(100, 10))
  slider:setMaxPercent(10):addEventListener(function(_, kind) note(kind, slider:getPercent()) end)
  cc.input.touch("began", 25, 5)
  cc.input.touch("moved", 500, 300)
  cc.input.touch("ended", 500, 300)
  lu.assertEquals({ heard(), slider:getSlidBallRenderer():getPositionX() }, { "0 2, 1 2, 0 10, 2 10", 100 })
end

function TestControls.testAControlSliderKeepsWithinWhatIsAllowed()
  local slider = staged(cc.ControlSlider:create("red.png", "green.png", media.png("none.png", { "." })), 4, 2)
  slider:setMaximumValue(8):setMaximumAllowedValue(6)
  local function noteValue() note(slider:getValue() // 1 | 0) end
  slider:registerControlEventHandler(noteValue, cc.CONTROL_EVENTTYPE_VALUE_CHANGED)
  cc.input.tap(4, 1)
  lu.assertEquals(heard(), "6, 6")
  media.assertShows { "GGGR", "GGGR" }
  staged(slider:clone():setValue(2), 4, 2)
  media.assertShows { "GRRR", "GRRR" }
end

function TestControls.testASwitchSlidesInAPausedGame()
  local function sprite(name) return cc.Sprite:create(name .. ".png") end
  media.png("mask.png", { "WWWWW", "WWWWW" })
  local switch = staged(cc.ControlSwitch:create(sprite "mask", sprite "green", sprite "red", sprite "dot"), 6, 2)
  media.assertShows { "GGGBB.", "GGGBB." }
  cc.Director:getInstance():pause()
  cc.input.tap(switch)
  playing.step(20)
  lu.assertFalse(switch:isOn())
  media.assertShows { "BBRRR.", "BBRRR." }
end

function TestControls.testAControlButtonColoursItsTitleByState()
  local button = cc.ControlButton:create("on", "", 20):setTitleColorForState(cc.RED, cc.CONTROL_STATE_DISABLED)
  local label = button:getTitleLabel():setColor(cc.BLUE)
  lu.assertEquals(button:setHighlighted(true):getTitleLabel():getColor(), cc.c3b(0, 0, 255))
  lu.assertEquals(button:setBright(false):setEnabled(false):getTitleLabel():getColor(), cc.c3b(255, 0, 0))
  button:setTitleTTFForState("", cc.CONTROL_STATE_DISABLED)
  lu.assertEquals({ label:isVisible(), button:getTitleLabel():getString() }, { false, "on" })
  lu.assertEquals({ button:clone():setEnabled(true):getCurrentTitleColor() }, { cc.c3b(255, 255, 255) })
  local background = button:setBackgroundSprite(cc.Scale9Sprite:create("red.png")):getBackgroundSprite()
  lu.assertEquals({ background:isVisible(), button:setEnabled(true):getBackgroundSprite() }, { true })
  lu.assertFalse(background:isVisible())
  lu.assertErrorMsgContains("cc.CONTROL_STATE_", button.setTitleForState, button, "off", 3)
end

function TestControls.testAControlButtonHasALookForEachState()
  local button = staged(cc.ControlButton:create("on", "", 20)):setTitleForState("off", cc.CONTROL_STATE_DISABLED)
  button:setBackgroundSprite(cc.Scale9Sprite:create("red.png")):setMargins(10, 5)
  local label = button:getTitleLabel():getContentSize()
  lu.assertEquals(button:getContentSize(), cc.size(label.width + 20, label.height + 10))
  lu.assertEquals(button:clone():setEnabled(false):getTitleLabel():getString(), "off")
  lu.assertEquals(button:getTitleLabel():getString(), "on")
  cc.input.touch("began", button:setScale(2))
  lu.assertAlmostEquals(button:getScale(), 2.2, 1e-9)
  cc.input.touch("ended", button)
  lu.assertEquals(button:setPreferredSize(cc.size(90, 50)):getBoundingBox().width, 180)
end
