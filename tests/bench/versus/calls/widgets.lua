-- Widgets, menus and scene files. See ../calls.lua.
local function setUp(names)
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
end

return {
  setUp = setUp,
  { "MakingWidgets", make = "cc.Node:create()", before = "n:removeAllChildren()", calls = [[
    n:addChild(cc.Menu:create(cc.MenuItemImage:create(PICTURE, PICTURE)))
    n:addChild(cc.MenuItemLabel:create(cc.Label:createWithTTF("Play", FONT, 20)))
    n:addChild(ccui.Layout:create())
    n:addChild(ccui.ImageView:create(PICTURE))
    n:addChild(ccui.Scale9Sprite:create(PICTURE))
    n:addChild(ccui.Text:create("Name", FONT, 20))
    n:addChild(ccui.Button:create(PICTURE, PICTURE))
    n:addChild(ccui.CheckBox:create(PICTURE, PICTURE))
    n:addChild(ccui.LoadingBar:create(PICTURE, 50))
    n:addChild(ccui.ScrollView:create())
    n:addChild(cc.ScrollView:create(size))
    n:addChild(cc.TableViewCell:new())
    n:addChild(cc.ControlButton:create(ccui.Scale9Sprite:create(PICTURE)))
  ]] },
  { "LoadingWidgets", make = "cc.Node:create()", before = "n:removeAllChildren()", sizes = { 20, 500 }, calls = [[
    n:addChild(ccui.Slider:create(PICTURE, OTHER))
    n:addChild(ccui.ListView:create())
    n:addChild(ccui.TextField:create("Name", FONT, 20))
  ]] },
  { "Text", make = "ccui.Text:create('0', FONT, 20)", calls = [[
    n:setString("Score " .. i)
    n:setTextColor(color)
  ]] },
  { "Button", make = "ccui.Button:create(PICTURE, PICTURE):setTitleFontName(FONT)", calls = [[
    n:setTitleText("Buy " .. i % 9)
    n:setEnabled(i % 3 == 0)
    n:setBright(i % 3 == 0)
    n:setTouchEnabled(i % 3 == 0)
    n:loadTextureNormal(i % 3 == 0 and PICTURE or OTHER)
    n:addTouchEventListener(nothing)
    n:getWorldPosition()
    n:setTitleColor(color)
    n:setHighlighted(i % 3 == 0)
  ]] },
  { "ImageView", make = "ccui.ImageView:create(PICTURE):setScale9Enabled(true)", calls = [[
    n:loadTexture(i % 3 == 0 and PICTURE or OTHER)
    n:setContentSize(cc.size(40 + i % 50, 40))
  ]] },
  { "CheckBox", make = "ccui.CheckBox:create(PICTURE, OTHER)", calls = "n:setSelected(i % 3 == 0)" },
  { "LoadingBar", make = "ccui.LoadingBar:create(PICTURE, 0)", calls = "n:setPercent(i % 100)" },
  { "Slider", make = "ccui.Slider:create(PICTURE, OTHER)", calls = "n:setPercent(i % 100)" },
  { "ListView", make = "ccui.ListView:create():setContentSize(size)", calls = [[
    n:pushBackCustomItem(ccui.Layout:create()) n:getItem(0) n:removeItem(0)
    n:jumpToPercentVertical(i % 100)
  ]] },
  { "Layout", make = "ccui.Layout:create():addChild(ccui.Layout:create():setName('part'))", calls = [[
    ccui.Helper:seekWidgetByName(n, "part")
    n:clone()
  ]] },
  { "MenuItem", make = "cc.MenuItemImage:create(PICTURE, OTHER)", calls = [[
    n:setEnabled(i % 3 == 0)
    n:selected() n:unselected()
  ]] },
  { "ScrollView", make = "cc.ScrollView:create(size)", calls = [[
    n:setContentOffset(cc.p(0, -i % 9))
    n:getContentOffset()
  ]] },
  { "Form", make = "newForm()", sizes = { 20, 500 }, calls = [[
    ccui.Helper:seekWidgetByName(n, "field 4 4")
    ccui.Helper:seekWidgetByTag(n, 44)
    n:enumerateChildren("//field 4 4", nothing)
  ]] },
  { "TableView", make = "newTable()", sizes = { 20, 500 }, calls = [[
    n:reloadData()
    n:updateCellAtIndex(0)
    n:cellAtIndex(0)
    n:setContentOffset(cc.p(0, -(i % 40) * 10))
  ]] },
}
