-- Widgets and menus. See ../calls.lua. cocos2d-x cannot read the samples' scene files, so there are none here.
local FEW = { 20, 500 }

-- The samples have no bitmap font, so this writes one, of digits.
local function writeDigits(harness)
  local stem, lines = os.tmpname(), {}
  for code = 48, 57 do
    lines[#lines + 1] = ("char id=%d x=%d y=0 width=2 height=9 xoffset=0 yoffset=0 xadvance=3 page=0\n"):format(code,
      code - 48)
  end
  local texts = {
    [".fnt"] = 'info face="" size=9 padding=0,0,0,0\ncommon lineHeight=9 base=9 scaleW=16 scaleH=16 pages=1\n'
      .. ('page id=0 file="%s.png"\nchars count=10\n'):format(stem:match("[^/]*$")) .. table.concat(lines),
    [".png"] = assert(io.open(harness.assets .. harness.picture, "rb")):read("*a"),
  }
  for ending, text in pairs(texts) do
    local file = assert(io.open(stem .. ending, "wb"))
    file:write(text)
    file:close()
  end
  return stem .. ".fnt", function()
    for _, ending in ipairs { "", ".fnt", ".png" } do os.remove(stem .. ending) end
  end
end

local function addMakers(names)
  function names.newForm()
    local form = ccui.Layout:create()
    for row = 1, 5 do
      local line = ccui.Layout:create()
      form:addChild(line)
      for column = 1, 5 do
        line:addChild(ccui.Layout:create():setName(("field %d %d"):format(row, column)):setTag(row * 10 + column))
      end
    end
    return form
  end

  function names.newTable()
    local view = cc.TableView:create(cc.size(100, 100))
    view:setDirection(cc.SCROLLVIEW_DIRECTION_VERTICAL)
    view:setDelegate()
    view:registerScriptHandler(function() return 50 end, cc.NUMBER_OF_CELLS_IN_TABLEVIEW)
    view:registerScriptHandler(function() return 20, 20 end, cc.TABLECELL_SIZE_FOR_INDEX)
    view:registerScriptHandler(function(owner) return owner:dequeueCell() or cc.TableViewCell:new() end,
      cc.TABLECELL_SIZE_AT_INDEX)
    view:reloadData()
    return view
  end

  function names.row() return ccui.Layout:create():setContentSize(names.size) end
  function names.sprite() return cc.Sprite:create(names.PICTURE) end
  function names.item() return cc.MenuItemImage:create(names.PICTURE, names.OTHER) end
  function names.label() return cc.Label:createWithTTF("Play", names.FONT, 20) end
  function names.words() return ccui.RichElementText:create(0, names.color, 255, "Some words ", names.FONT, 20) end

  -- Gives `owner` ten of what `make` makes.
  function names.filled(owner, method, make)
    owner:setContentSize(cc.size(100, 100))
    for _ = 1, 10 do owner[method](owner, make()) end
    return owner
  end

  function names.newTabs()
    local tabs = ccui.TabControl:create()
    for index = 0, 3 do tabs:insertTab(index, ccui.TabHeader:create("A", names.PICTURE, names.OTHER), names.row()) end
    return tabs
  end

  function names.newChoices()
    local group = ccui.RadioButtonGroup:create()
    for _ = 1, 5 do
      local button = ccui.RadioButton:create(names.PICTURE, names.OTHER)
      group:addChild(button):addRadioButton(button)
    end
    return group
  end

  function names.relativeRow()
    local parameter = ccui.RelativeLayoutParameter:create():setAlign(ccui.RelativeAlign.centerInParent)
    return names.row():setLayoutParameter(parameter)
  end

  function names.newComponent()
    local parent = names.row():addChild(names.row())
    names.layer:addChild(parent)
    return { of = parent, rules = ccui.LayoutComponent:bindLayoutComponent(parent:getChildren()[1]) }
  end

  -- Gives the object to a method of one holder, which is made for the first.
  local holder
  function names.among(k, class, method, object)
    if k == 1 then
      holder = class:create():setPosition(0, 0):setContentSize(cc.size(400, 300))
      names.layer:addChild(holder)
      names.holders[1] = holder
    end
    holder[method](holder, object)
    return object
  end
  names.holders = {}
end

-- What is hidden takes no touches, so the scene shows while these are sent.
local function addGestures(names)
  local dispatcher, place, codes = names.dispatcher, cc.p(0, 0), { began = 0, moved = 1, ended = 2 }
  local touch = peerTouch or function(phase, x, y) -- luacheck: ignore 113
    place.x, place.y = x, y
    dispatcher:sendTouch(codes[phase], place)
  end
  function names.drag(x, y, distance, steps)
    local scene = names.director:getRunningScene():setVisible(true)
    touch("began", x, y)
    for step = 1, steps do touch("moved", x, y + distance * step / steps) end
    touch("ended", x, y + distance)
    scene:setVisible(false)
  end
  function names.tap(x, y) names.drag(x, y, 0, 0) end
end

local function setUp(names, harness)
  local cleanUp
  names.DIGITS, cleanUp = writeDigits(harness)
  addMakers(names)
  addGestures(names)
  return cleanUp
end

return {
  setUp = setUp,
  { "MakingWidgets", make = "cc.Node:create()", before = "n:removeAllChildren()", calls = [[
    :addChild(cc.Menu:create(cc.MenuItemImage:create(PICTURE, PICTURE))) | :addChild(item())
    :addChild(cc.MenuItemLabel:create(label())) | :addChild(cc.MenuItemSprite:create(sprite(), sprite()))
    :addChild(ccui.Widget:create()) | :addChild(ccui.Layout:create()) | :addChild(ccui.ImageView:create(PICTURE))
    :addChild(ccui.Scale9Sprite:create(PICTURE)) | :addChild(ccui.Scale9Sprite:createWithSpriteFrameName(FRAME))
    :addChild(ccui.Text:create("Name", FONT, 20)) | :addChild(ccui.TextBMFont:create("123", DIGITS))
    :addChild(ccui.TextAtlas:create("123", PICTURE, 2, 9, "0")) | :addChild(ccui.Button:create(PICTURE, PICTURE))
    :addChild(ccui.CheckBox:create(PICTURE, PICTURE)) | :addChild(ccui.LoadingBar:create(PICTURE, 50))
    :addChild(ccui.ScrollView:create()) | :addChild(cc.ScrollView:create(size)) | :addChild(cc.TableViewCell:new())
    :addChild(cc.ControlButton:create(ccui.Scale9Sprite:create(PICTURE)))
    ccui.LinearLayoutParameter:create() | words()
  ]] },
  { "LoadingWidgets", make = "cc.Node:create()", before = "n:removeAllChildren()", sizes = FEW, calls = [[
    :addChild(ccui.Slider:create(PICTURE, OTHER)) | :addChild(ccui.ListView:create())
    :addChild(ccui.PageView:create()) | :addChild(ccui.TextField:create("Name", FONT, 20)) | :addChild(newTable())
    :addChild(newTabs()) | :addChild(cc.MenuItemFont:create("Play"))
    :addChild(ccui.RadioButton:create(PICTURE, OTHER)) | :addChild(cc.MenuItemToggle:create(item(), item()))
    :addChild(cc.ControlButton:create(label(), ccui.Scale9Sprite:create(PICTURE)))
    :addChild(cc.ControlSlider:create(PICTURE, PICTURE, OTHER))
    :addChild(cc.ControlStepper:create(sprite(), sprite()))
    :addChild(cc.ControlPotentiometer:create(PICTURE, PICTURE, OTHER))
    :addChild(filled(ccui.RichText:create(), "pushBackElement", words):formatText())
    :addChild(ccui.RichText:createWithXML("<font face='" .. FONT .. "'>A <b>lamp</b></font>", {}):formatText())
  ]] },
  { "Widget", make = "row()", calls = [[
    :setPosition(i, 1) | :getPosition() | :setContentSize(cc.size(i % 50, 9)) | :getContentSize() | :setScale(i % 3)
    :setVisible(i % 3 == 0) | :setOpacity(i % 200) | :setColor(color) | :setAnchorPoint(point) | :getBoundingBox()
    :isEnabled() | :isBright() | :isTouchEnabled() | :isHighlighted() | :setSwallowTouches(i % 3 == 0)
    :getLeftBoundary() | :getTopBoundary() | :setFlippedX(i % 3 == 0) | :getTouchBeganPosition() | :getCustomSize()
    :setPositionPercent(point) | :getPositionPercent() | :setSizePercent(point) | :getVirtualRendererSize()
    :ignoreContentAdaptWithSize(i % 3 == 0) | :addClickEventListener(nothing) | :setFocused(i % 3 == 0)
    :getLayoutParameter() | :isClippingParentContainsPoint(point) | :getChildren() | :getChildrenCount()
    :addProtectedChild(cc.Node:create(), 0, 1) n:removeProtectedChildByTag(1)
  ]] },
  { "Text", make = "ccui.Text:create('0', FONT, 20)", calls = [[
    :setString("Score " .. i) | :setString("Score " .. i) n:getContentSize() | :setString("same") | :getString()
    :setTextColor(color) | :getTextColor() | :setFontSize(20 + i % 2) | :getFontSize() | :setFontName(FONT)
    :getStringLength() | :setTextHorizontalAlignment(i % 3) | :setTextAreaSize(cc.size(90 + i % 9, 0))
    :enableOutline(cc.c4b(0, 0, 0, 255), 1) | :enableShadow() | :getVirtualRenderer() | :getAutoRenderSize() | :clone()
  ]] },
  { "TextBMFont", make = "ccui.TextBMFont:create('0', DIGITS)", calls = [[:setString(tostring(i)) | :getString()]] },
  { "TextAtlas", make = "ccui.TextAtlas:create('0', PICTURE, 2, 9, '0')", calls = [[
    :setString(tostring(i)) | :getString()
  ]] },
  { "TextField", make = "ccui.TextField:create('Name', FONT, 20)", sizes = FEW, calls = [[
    :setString("Name " .. i) | :getString() | :setPlaceHolder("Name " .. i % 9) | :setTextColor(color)
    :getStringLength() | :setMaxLength(i % 9 + 9)
  ]] },
  { "RichText", make = "filled(ccui.RichText:create():ignoreContentAdaptWithSize(false), 'pushBackElement', words)",
    sizes = { 5, 50 }, calls = [[
    :pushBackElement(words()) n:removeElement(0) n:formatText() | :formatText()
  ]] },
  { "Button", make = "ccui.Button:create(PICTURE, PICTURE):setTitleFontName(FONT)", calls = [[
    :setTitleText("Buy " .. i % 9) | :getTitleText() | :setTitleColor(color) | :setTitleFontSize(20 + i % 2)
    :setEnabled(i % 3 == 0) | :setBright(i % 3 == 0) | :setTouchEnabled(i % 3 == 0) | :setHighlighted(i % 3 == 0)
    :loadTextureNormal(i % 3 == 0 and PICTURE or OTHER) | :loadTextures(FRAME, FRAME, FRAME, 1)
    :addTouchEventListener(nothing) | :getWorldPosition() | :getTitleRenderer() | :setZoomScale(0.2)
    :setPressedActionEnabled(true) | :setScale9Enabled(i % 3 == 0) | :clone()
  ]] },
  { "ImageView", make = "ccui.ImageView:create(PICTURE):setScale9Enabled(true)", calls = [[
    :loadTexture(i % 3 == 0 and PICTURE or OTHER) | :loadTexture(PICTURE) | :loadTexture(FRAME, 1)
    :setContentSize(cc.size(40 + i % 50, 40)) | :setCapInsets(rect) | :getVirtualRenderer() | :clone()
  ]] },
  { "Scale9Sprite", make = "ccui.Scale9Sprite:create(PICTURE)", calls = [[
    :setContentSize(cc.size(40 + i % 50, 40)) | :setPreferredSize(cc.size(40 + i % 50, 40)) | :setCapInsets(rect)
    :setState(i % 2) | :setSpriteFrame(frame, rect) | :getOriginalSize()
  ]] },
  { "CheckBox", make = "ccui.CheckBox:create(PICTURE, OTHER)", calls = ":setSelected(i % 3 == 0) | :isSelected()" },
  { "LoadingBar", make = "ccui.LoadingBar:create(PICTURE, 0)", calls = [[
    :setPercent(i % 100) | :setPercent(50) | :getPercent() | :setDirection(i % 2)
  ]] },
  { "Slider", make = "ccui.Slider:create(PICTURE, OTHER)", calls = ":setPercent(i % 100) | :getPercent()" },
  { "Layout", make = "ccui.Layout:create():addChild(ccui.Layout:create():setName('part'))", calls = [[
    ccui.Helper:seekWidgetByName(n, "part") | :getChildByName("part") | :clone() | :setClippingEnabled(i % 3 == 0)
    :setBackGroundColorType(1) n:setBackGroundColor(color) | :setBackGroundColorOpacity(i % 200)
    :setBackGroundImage(i % 3 == 0 and PICTURE or OTHER) | :requestDoLayout()
  ]] },
  { "VBox", make = "filled(ccui.VBox:create(), 'addChild', row)", sizes = FEW, calls = [[
    :forceDoLayout() | :addChild(row(), 0, 1) n:forceDoLayout() n:removeChildByTag(1)
  ]] },
  { "RelativeBox", make = "filled(ccui.RelativeBox:create(), 'addChild', relativeRow)", sizes = FEW, calls = [[
    :setContentSize(cc.size(90 + i % 9, 90)) n:forceDoLayout()
  ]] },
  { "LayoutParameter", make = "kept(ccui.LinearLayoutParameter:create())", calls = [[
    :setGravity(i % 3) | :setMargin({ left = 1, top = 2, right = 3, bottom = 4 }) | :getMargin()
  ]] },
  { "LayoutComponent", make = "newComponent()", calls = [[
    n.rules:setLeftMargin(i % 9) | n.rules:setPositionPercentX(i % 9 / 9) | n.rules:refreshLayout()
    ccui.Helper:doLayout(n.of) | ccui.LayoutComponent:bindLayoutComponent(n.of)
  ]] },
  { "UIScrollView", make = "ccui.ScrollView:create():setContentSize(size):setInnerContainerSize(cc.size(20, 200))",
    calls = [[
    :jumpToPercentVertical(i % 100) | :jumpToTop() n:jumpToBottom() | :scrollToPercentVertical(i % 100, 1, true)
    :setInnerContainerSize(cc.size(20, 200 + i % 9)) | :getInnerContainerSize() | :getInnerContainer()
    :setInnerContainerPosition(cc.p(0, -i % 9)) | :getInnerContainerPosition() | :getScrolledPercentVertical()
    :addChild(cc.Node:create()) n:removeAllChildren()
  ]] },
  { "ListView", make = "filled(ccui.ListView:create(), 'pushBackCustomItem', row):setItemModel(row())", sizes = FEW,
    calls = [[
    :pushBackCustomItem(row()) n:removeItem(0) | :insertCustomItem(row(), 3) n:removeLastItem()
    :pushBackDefaultItem() n:removeItem(0) n:jumpToBottom() | :jumpToPercentVertical(i % 100) | :getItem(i % 10)
    :getItems() | :jumpToItem(i % 10, point, point) | :scrollToItem(i % 10, point, point) | :getCurSelectedIndex()
    :getCenterItemInCurrentView() | :setItemsMargin(i % 9) n:doLayout() | :forceDoLayout()
  ]] },
  { "Rows", make = "among(k, ccui.ListView, 'pushBackCustomItem', row())",
    before = "local list = holders[1]", sizes = { 20, 2000 }, calls = [[
    list:getIndex(n) | list:jumpToItem(k - 1, point, point)
    list:pushBackCustomItem(row()) list:doLayout() n:getPositionY() list:removeLastItem()
    list:pushBackCustomItem(row()) n:getPositionY() list:removeLastItem()
    list:insertCustomItem(row(), 0) n:getPositionY() list:removeItem(0)
    list:insertCustomItem(row(), 0) list:doLayout() n:getPositionY() list:removeItem(0)
  ]] },
  { "PageView", make = "filled(ccui.PageView:create(), 'addPage', row)", sizes = FEW, calls = [[
    :setCurrentPageIndex(i % 10) | :getCurrentPageIndex() | :scrollToPage(i % 10)
    :addPage(row()) n:removePageAtIndex(0)
  ]] },
  { "TabControl", make = "newTabs()", sizes = FEW, calls = [[
    :setSelectTab(i % 4) | :getSelectedTabIndex() | :getTabContainer(i % 4)
  ]] },
  { "RadioButtonGroup", make = "newChoices()", sizes = FEW, calls = [[
    :setSelectedButton(i % 5) | :getSelectedButtonIndex()
  ]] },
  { "MenuItem", make = "item()", calls = [[
    :setEnabled(i % 3 == 0) | :isEnabled() | :selected() n:unselected() | :isSelected() | :rect()
    :registerScriptTapHandler(nothing) | :activate() | :setNormalImage(sprite()) | :getNormalImage()
    :setNormalSpriteFrame(frame)
  ]] },
  { "MenuItemLabel", make = "cc.MenuItemLabel:create(label())", calls = [[
    :setString("Buy " .. i % 9) | :setEnabled(i % 3 == 0) | :selected() n:unselected() | :getLabel()
  ]] },
  { "MenuItemToggle", make = "cc.MenuItemToggle:create(item(), item())", calls = [[
    :setSelectedIndex(i % 3 % 2) | :getSelectedIndex() | :activate() | :setEnabled(i % 3 == 0)
  ]] },
  { "Menu", make = "filled(cc.Menu:create(), 'addChild', item)", sizes = FEW, calls = [[
    :alignItemsVertically() | :alignItemsHorizontallyWithPadding(i % 9) | :alignItemsInColumns(5, 5)
    :setEnabled(i % 3 == 0)
  ]] },
  { "ControlButton", make = "cc.ControlButton:create(label(), ccui.Scale9Sprite:create(PICTURE))", sizes = FEW,
    calls = [[
    :setEnabled(i % 3 == 0) | :setHighlighted(i % 3 == 0) | :setTitleForState("Buy " .. i % 9, 1) | :isEnabled()
    :setPreferredSize(cc.size(40 + i % 50, 40)) | :setTitleColorForState(color, 1)
    :registerControlEventHandler(nothing, 32)
  ]] },
  { "ControlSlider", make = "cc.ControlSlider:create(PICTURE, PICTURE, OTHER)", calls = [[
    :setValue(i % 9 / 9) | :getValue()
  ]] },
  { "ControlStepper", make = "cc.ControlStepper:create(sprite(), sprite())", sizes = FEW, calls = ":setValue(i % 9)" },
  { "ControlPotentiometer", make = "cc.ControlPotentiometer:create(PICTURE, PICTURE, OTHER)", sizes = FEW, calls = [[
    :setValue(i % 9 / 9)
  ]] },
  { "ScrollView", make = "cc.ScrollView:create(size)", calls = [[
    :setContentOffset(cc.p(0, -i % 9)) | :getContentOffset() | :setContentSize(cc.size(20, 90 + i % 9))
    :getContainer() | :getViewSize() | :minContainerOffset() | :setZoomScale(1 + i % 3) | :isDragging()
  ]] },
  { "Form", make = "newForm()", sizes = FEW, calls = [[
    ccui.Helper:seekWidgetByName(n, "field 4 4") | ccui.Helper:seekWidgetByTag(n, 44)
    :enumerateChildren("//field 4 4", nothing)
  ]] },
  { "TableView", make = "newTable()", sizes = FEW, calls = [[
    :reloadData() | :updateCellAtIndex(0) | :cellAtIndex(0) | :setContentOffset(cc.p(0, -(i % 40) * 10))
    :insertCellAtIndex(0) n:removeCellAtIndex(0)
  ]] },
  { "TouchingButtons", make = "ccui.Button:create(PICTURE):setPosition(k * 40, 40)",
    sizes = FEW, calls = "tap(40 + i % 9 * 40, 40) | drag(40 + i % 9 * 40, 40, 9, 4) | tap(9, 200)" },
  { "TouchingItems", sizes = FEW, calls = [[
    tap(40 + i % 9 * 40, 40) | drag(40 + i % 9 * 40, 40, 9, 4) | tap(k * 40, 40) | tap(9, 200)
  ]], make = "among(k, cc.Menu, 'addChild', item():setPosition(k * 40, 40))" },
  { "TouchingMenus", make = "cc.Menu:create(item()):setPosition(k * 40, 40)", sizes = FEW, calls = [[
    tap(40 + i % 9 * 40, 40)
  ]] },
  { "TouchingRows", sizes = FEW, calls = "tap(9, 20 + i % 9 * 20) | drag(9, 150, i % 2 * 120 - 60, 4)",
    make = "among(k, ccui.ListView, 'pushBackCustomItem', row():setTouchEnabled(true))" },
}
