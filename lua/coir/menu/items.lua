-- The things that a menu holds. Each keeps its state in the script field `__item`, clear of a subclass's own fields.
local cc = require "coir"
local control = require "coir.control"
local expect = require "coir.expect"

local Node = cc.Node

---Something to tap in a menu.
---@class cc.MenuItem : cc.Node
---@field package __item table
local MenuItem, newItem = control.define("cc.MenuItem")

---@param item any
---@param state table
---@return any
local function setUp(item, state)
  state.enabled, state.selected = true, false
  item.__item = state
  item:setAnchorPoint(0.5, 0.5)
  item:setCascadeColorEnabled(true)
  item:setCascadeOpacityEnabled(true)
  return item
end

-- Puts `node` in the slot, in place of what was there.
---@param item any
---@param slot string
---@param node cc.Node?
local function hold(item, slot, node)
  local old = item.__item[slot]
  if old == node then return end
  if node then
    item:addChild(node)
    node:setAnchorPoint(0, 0)
  end
  item.__item[slot] = node
  if old then item:removeChild(old) end
end

---An empty item; give it a content size to make it tappable.
---@return cc.MenuItem
function MenuItem:create() return setUp(newItem(), {}) end

---Sets what a tap calls, with the item's tag and the item.
---@param handler fun(tag: integer, item: cc.MenuItem)
---@return self
function MenuItem:registerScriptTapHandler(handler)
  self.__item.handler = expect.callback(handler, "the handler")
  return self
end

---Removes the tap handler.
---@return self
function MenuItem:unregisterScriptTapHandler()
  self.__item.handler = nil
  return self
end

---Calls the tap handler, if the item is enabled.
function MenuItem:activate()
  local state = self.__item
  if state.enabled and state.handler then state.handler(self:getTag(), self) end
end

---Shows the item as pressed.
function MenuItem:selected()
  self.__item.selected = true
  self:_refresh()
end

---Shows the item as not pressed.
function MenuItem:unselected()
  self.__item.selected = false
  self:_refresh()
end

---Whether it is shown as pressed.
---@return boolean
function MenuItem:isSelected() return self.__item.selected end

---A disabled item takes no taps.
---@param enabled boolean
---@return self
function MenuItem:setEnabled(enabled)
  self.__item.enabled = expect.boolean(enabled, "enabled")
  self:_refresh()
  return self
end

---Whether it takes taps.
---@return boolean
function MenuItem:isEnabled() return self.__item.enabled end

---Its box in the menu, before any scaling or rotation.
---@return cc.Rect
function MenuItem:rect()
  local size, anchor = self:getContentSize(), self:getAnchorPoint()
  local x, y = self:getPosition()
  return cc.rect(x - size.width * anchor.x, y - size.height * anchor.y, size.width, size.height)
end

function MenuItem:_refresh() end

---An item that shows a label, and grows while it is pressed.
---@class cc.MenuItemLabel : cc.MenuItem
local MenuItemLabel, newLabelItem = control.define("cc.MenuItemLabel")

local ZOOM_TAG, ZOOM, ZOOM_SECONDS = -0x3f3fafe, 1.2, 0.1

---@param item any
---@param label cc.Node?
---@return any
local function setUpLabel(item, label)
  setUp(item, { disabledColor = cc.c3b(126, 126, 126) })
  return label and item:setLabel(label) or item
end

---An item around a label, or any other node.
---@param label? cc.Node
---@return cc.MenuItemLabel
function MenuItemLabel:create(label) return setUpLabel(newLabelItem(), label) end

---Replaces the label.
---@param label cc.Node
---@return self
function MenuItemLabel:setLabel(label)
  hold(self, "label", expect.node(label, "the label"))
  self.__item.ownColor = nil
  self:setContentSize(label:getContentSize())
  self:_refresh()
  return self
end

---The label.
---@return cc.Label
function MenuItemLabel:getLabel() return self.__item.label end

---Sets the label's text, and resizes the item.
---@param text string
---@return self
function MenuItemLabel:setString(text)
  local label = self.__item.label
  label:setString(text)
  return self:setContentSize(label:getContentSize()) --[[@as any]]
end

---The label's text.
---@return string
function MenuItemLabel:getString() return self.__item.label:getString() end

---Sets the label's colour while the item is disabled.
---@param color cc.Color
---@return self
function MenuItemLabel:setDisabledColor(color)
  self.__item.disabledColor = expect.color(color, "the colour")
  self:_refresh()
  return self
end

---The label's colour while the item is disabled.
---@return cc.Color
function MenuItemLabel:getDisabledColor() return expect.color(self.__item.disabledColor, "the colour") end

---@param item any
---@param factor number
local function zoom(item, factor)
  local state = item.__item
  local isZoomed = state.selected or item:getActionByTag(ZOOM_TAG)
  if not isZoomed then state.scale = cc.p(item:getScaleX(), item:getScaleY()) end
  item:stopActionByTag(ZOOM_TAG)
  local action = cc.ScaleTo:create(ZOOM_SECONDS, state.scale.x * factor, state.scale.y * factor)
  action:setTag(ZOOM_TAG)
  item:runAction(action)
end

---Grows the item.
function MenuItemLabel:selected()
  if not self.__item.enabled then return end
  zoom(self, ZOOM)
  MenuItem.selected(self)
end

---Shrinks the item back.
function MenuItemLabel:unselected()
  if self.__item.selected then zoom(self, 1) end
  MenuItem.unselected(self)
end

---Returns the item to its size at once, and calls the tap handler.
function MenuItemLabel:activate()
  if self:getActionByTag(ZOOM_TAG) then
    self:stopActionByTag(ZOOM_TAG)
    self:setScale(self.__item.scale.x, self.__item.scale.y)
  end
  MenuItem.activate(self)
end

function MenuItemLabel:_refresh()
  local state = self.__item
  if state.label and not state.enabled then
    state.ownColor = state.ownColor or state.label:getColor()
    state.label:setColor(state.disabledColor)
  elseif state.ownColor then
    state.label:setColor(state.ownColor)
    state.ownColor = nil
  end
end

---An item of text in a system font.
---@class cc.MenuItemFont : cc.MenuItemLabel
local MenuItemFont, newFontItem = control.define("cc.MenuItemFont")

local fontName, fontSize = "Marker Felt", 32

---An item in the font that `setFontName` and `setFontSize` last set.
---@param text? string
---@return cc.MenuItemFont
function MenuItemFont:create(text)
  return setUpLabel(newFontItem(), cc.Label:createWithSystemFont(text or "", fontName, fontSize))
end

---Sets the font of the items made from now on.
---@param name string
function MenuItemFont:setFontName(name) fontName = expect.string(name, "the name") end

---Sets the font size of the items made from now on.
---@param size number
function MenuItemFont:setFontSize(size) fontSize = expect.number(size, "the size") end

---The font of new items.
---@return string
function MenuItemFont:getFontName() return fontName end

---The font size of new items.
---@return number
function MenuItemFont:getFontSize() return fontSize end

---Sets this item's font.
---@param name string
---@return self
function MenuItemFont:setFontNameObj(name)
  self:getLabel():setSystemFontName(name)
  return self:setString(self:getString()) --[[@as any]]
end

---Sets this item's font size.
---@param size number
---@return self
function MenuItemFont:setFontSizeObj(size)
  self:getLabel():setSystemFontSize(size)
  return self:setString(self:getString()) --[[@as any]]
end

---This item's font.
---@return string
function MenuItemFont:getFontNameObj() return self:getLabel():getSystemFontName() end

---This item's font size.
---@return number
function MenuItemFont:getFontSizeObj() return self:getLabel():getSystemFontSize() end

---An item of text from a grid of characters.
---@class cc.MenuItemAtlasFont : cc.MenuItemLabel
local MenuItemAtlasFont, newAtlasItem = control.define("cc.MenuItemAtlasFont")

---An item whose characters are cells of an image, starting with the code `first`.
---@param text string
---@param file string
---@param width integer
---@param height integer
---@param first integer
---@return cc.MenuItemAtlasFont
function MenuItemAtlasFont:create(text, file, width, height, first)
  return setUpLabel(newAtlasItem(), cc.Label:createWithCharMap(file, width, height, first)):setString(text)
end

---An item that shows one of three nodes.
---@class cc.MenuItemSprite : cc.MenuItem
local MenuItemSprite, newSpriteItem = control.define("cc.MenuItemSprite")

---@param item any
---@param slot string
---@param image cc.Node?
---@return any
local function setImage(item, slot, image)
  hold(item, slot, image and expect.node(image, "the image") or nil)
  if slot == "normalImage" and image then item:setContentSize(image:getContentSize()) end
  item:_refresh()
  return item
end

-- Scripts often pass one sprite for several states, which can be a child only once.
---@param item any
---@param normal cc.Node?
---@param selected cc.Node?
---@param disabled cc.Node?
---@return any
local function setUpImages(item, normal, selected, disabled)
  setImage(setUp(item, {}), "normalImage", normal)
  if selected ~= normal then setImage(item, "selectedImage", selected) end
  if disabled ~= normal and disabled ~= selected then setImage(item, "disabledImage", disabled) end
  return item
end

---An item of nodes. The normal one stands in for any that is missing.
---@param normal? cc.Node
---@param selected? cc.Node
---@param disabled? cc.Node
---@return cc.MenuItemSprite
function MenuItemSprite:create(normal, selected, disabled)
  return setUpImages(newSpriteItem(), normal, selected, disabled)
end

---Sets what it shows at rest, and resizes the item.
---@param image cc.Node?
---@return self
function MenuItemSprite:setNormalImage(image) return setImage(self, "normalImage", image) end

---Sets what it shows while pressed.
---@param image cc.Node?
---@return self
function MenuItemSprite:setSelectedImage(image) return setImage(self, "selectedImage", image) end

---Sets what it shows while disabled.
---@param image cc.Node?
---@return self
function MenuItemSprite:setDisabledImage(image) return setImage(self, "disabledImage", image) end

---What it shows at rest.
---@return cc.Node?
function MenuItemSprite:getNormalImage() return self.__item.normalImage end

---What it shows while pressed.
---@return cc.Node?
function MenuItemSprite:getSelectedImage() return self.__item.selectedImage end

---What it shows while disabled.
---@return cc.Node?
function MenuItemSprite:getDisabledImage() return self.__item.disabledImage end

function MenuItemSprite:_refresh()
  local state = self.__item
  local shown = not state.enabled and state.disabledImage
    or state.enabled and state.selected and state.selectedImage
    or state.normalImage
  for _, slot in ipairs { "normalImage", "selectedImage", "disabledImage" } do
    if state[slot] then state[slot]:setVisible(state[slot] == shown) end
  end
end

---An item made from image files.
---@class cc.MenuItemImage : cc.MenuItemSprite
local MenuItemImage, newImageItem = control.define("cc.MenuItemImage")

---@param file string?
---@return cc.Sprite?
local function spriteOf(file) return file and file ~= "" and cc.Sprite:create(file) or nil end

---An item of images. The normal one stands in for any that is missing.
---@param normal? string
---@param selected? string
---@param disabled? string
---@return cc.MenuItemImage
function MenuItemImage:create(normal, selected, disabled)
  return setUpImages(newImageItem(), spriteOf(normal), spriteOf(selected), spriteOf(disabled))
end

---Shows this frame at rest.
---@param frame cc.SpriteFrame
---@return self
function MenuItemImage:setNormalSpriteFrame(frame)
  return self:setNormalImage(cc.Sprite:createWithSpriteFrame(frame)) --[[@as any]]
end

---Shows this frame while pressed.
---@param frame cc.SpriteFrame
---@return self
function MenuItemImage:setSelectedSpriteFrame(frame)
  return self:setSelectedImage(cc.Sprite:createWithSpriteFrame(frame)) --[[@as any]]
end

---Shows this frame while disabled.
---@param frame cc.SpriteFrame
---@return self
function MenuItemImage:setDisabledSpriteFrame(frame)
  return self:setDisabledImage(cc.Sprite:createWithSpriteFrame(frame)) --[[@as any]]
end

---An item that shows one of several items, and moves to the next at each tap.
---@class cc.MenuItemToggle : cc.MenuItem
local MenuItemToggle, newToggle = control.define("cc.MenuItemToggle")

---A toggle that starts at the first of these items.
---@param ... cc.MenuItem
---@return cc.MenuItemToggle
function MenuItemToggle:create(...) return setUp(newToggle(), { choices = {}, index = 0 }):setSubItems { ... } end

---Adds an item to the end of the round.
---@param item cc.MenuItem
---@return self
function MenuItemToggle:addSubItem(item)
  local state = self.__item
  self:addChild(expect.node(item, "the item", "cc.MenuItem"))
  state.choices[#state.choices + 1] = item
  return self:setSelectedIndex(state.index)
end

---Replaces the items, and shows the first.
---@param items cc.MenuItem[]
---@return self
function MenuItemToggle:setSubItems(items)
  for _, item in ipairs(items) do expect.node(item, "each item", "cc.MenuItem") end
  local state = self.__item
  for _, item in ipairs(state.choices) do Node.removeChild(self, item) end
  state.choices, state.index = {}, 0
  for _, item in ipairs(items) do self:addSubItem(item) end
  return self
end

---The items, in order.
---@return cc.MenuItem[]
function MenuItemToggle:getSubItems() return { table.unpack(self.__item.choices) } end

---Shows an item, counting from 0.
---@param index integer
---@return self
function MenuItemToggle:setSelectedIndex(index)
  local state = self.__item
  index = expect.integer(index, "the index")
  local shown = state.choices[index + 1]
  if not shown then expect.fail(("there is no item %d among %d, counting from 0"):format(index, #state.choices)) end
  state.index = index
  local size = shown:getContentSize()
  self:setContentSize(size)
  shown:setPosition(size.width / 2, size.height / 2)
  self:_refresh()
  return self
end

---Which item it shows, counting from 0.
---@return integer
function MenuItemToggle:getSelectedIndex() return self.__item.index end

---The item that it shows.
---@return cc.MenuItem?
function MenuItemToggle:getSelectedItem() return self.__item.choices[self.__item.index + 1] end

---Moves to the next item, then calls the tap handler.
function MenuItemToggle:activate()
  local state = self.__item
  if state.enabled and state.choices[1] then self:setSelectedIndex((state.index + 1) % #state.choices) end
  MenuItem.activate(self)
end

function MenuItemToggle:_refresh()
  local state = self.__item
  for place, item in ipairs(state.choices) do
    local isShown = place == state.index + 1
    item:setVisible(isShown)
    item:setEnabled(state.enabled)
    local isPressed = isShown and state.selected
    if item:isSelected() ~= isPressed then item[isPressed and "selected" or "unselected"](item) end
  end
end
