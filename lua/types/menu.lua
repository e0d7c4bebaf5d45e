---@meta

---A layer that turns touches into taps on its items. It starts at the middle of the stage.
---@class cc.Menu : cc.Layer
---@field create fun(self: self, ...: cc.MenuItem): cc.Menu A menu of these items.
---@field createWithItem fun(self: self, item: cc.MenuItem): cc.Menu A menu of one item.
---@field setEnabled fun(self: self, enabled: boolean): self A disabled menu takes no touches.
---@field isEnabled fun(self: self): boolean Whether it takes touches.
---@field alignItemsVerticallyWithPadding fun(self: self, padding: number): self Stacks the items around its position.
---@field alignItemsHorizontallyWithPadding fun(self: self, padding: number): self Lines the items up, left to right.
---@field alignItemsVertically fun(self: self): self Stacks the items downwards, 5 points apart.
---@field alignItemsHorizontally fun(self: self): self Lines the items up 5 points apart.
---@field alignItemsInColumns fun(self: self, ...: integer): self Lays rows across its width, with so many in each.
---@field alignItemsInRows fun(self: self, ...: integer): self Lays the items out in columns, with so many in each.
local Menu = {}

---Something to tap in a menu.
---@class cc.MenuItem : cc.Node
---@field create fun(self: self): cc.MenuItem An empty item; give it a content size to make it tappable.
---@field unregisterScriptTapHandler fun(self: self): self Removes the tap handler.
---@field activate fun(self: self) If it is enabled, calls the tap handler. A toggle first moves to its next item.
---@field selected fun(self: self) Shows the item as pressed.
---@field unselected fun(self: self) Shows the item as not pressed.
---@field isSelected fun(self: self): boolean Whether it is shown as pressed.
---@field setEnabled fun(self: self, enabled: boolean): self A disabled item takes no taps.
---@field isEnabled fun(self: self): boolean Whether it takes taps.
---@field rect fun(self: self): cc.Rect Its box in the menu, before any scaling or rotation.
local MenuItem = {}

---Sets what a tap calls, with the item's tag and the item.
---@param handler fun(tag: integer, item: cc.MenuItem)
---@return self
function MenuItem:registerScriptTapHandler(handler) end

---An item that shows a label, and grows while it is pressed.
---@class cc.MenuItemLabel : cc.MenuItem
---@field create fun(self: self, label: cc.Node?): cc.MenuItemLabel An item around a label, or any other node.
---@field setLabel fun(self: self, label: cc.Node): self Replaces the label.
---@field getLabel fun(self: self): cc.Label The label.
---@field setString fun(self: self, text: string): self Sets the label's text, and resizes the item.
---@field getString fun(self: self): string The label's text.
---@field setDisabledColor fun(self: self, color: cc.Color): self Sets the label's colour while the item is disabled.
---@field getDisabledColor fun(self: self): cc.Color The label's colour while the item is disabled.
local MenuItemLabel = {}

---An item that shows one of three nodes.
---@class cc.MenuItemSprite : cc.MenuItem
---@field setNormalImage fun(self: self, image: cc.Node?): self Sets what it shows at rest, and resizes the item.
---@field setSelectedImage fun(self: self, image: cc.Node?): self Sets what it shows while pressed.
---@field setDisabledImage fun(self: self, image: cc.Node?): self Sets what it shows while disabled.
---@field getNormalImage fun(self: self): cc.Node? What it shows at rest.
---@field getSelectedImage fun(self: self): cc.Node? What it shows while pressed.
---@field getDisabledImage fun(self: self): cc.Node? What it shows while disabled.
local MenuItemSprite = {}

---An item of nodes. The normal one stands in for any that is missing.
---@param normal? cc.Node
---@param selected? cc.Node
---@param disabled? cc.Node
---@return cc.MenuItemSprite
function MenuItemSprite:create(normal, selected, disabled) end

---An item made from image files.
---@class cc.MenuItemImage : cc.MenuItemSprite
---@field setNormalSpriteFrame fun(self: self, frame: cc.SpriteFrame): self Shows this frame at rest.
---@field setSelectedSpriteFrame fun(self: self, frame: cc.SpriteFrame): self Shows this frame while pressed.
---@field setDisabledSpriteFrame fun(self: self, frame: cc.SpriteFrame): self Shows this frame while disabled.
local MenuItemImage = {}

---An item of images. The normal one stands in for any that is missing.
---@param normal? string
---@param selected? string
---@param disabled? string
---@return cc.MenuItemImage
function MenuItemImage:create(normal, selected, disabled) end

---An item that shows one of several items, and moves to the next at each tap.
---@class cc.MenuItemToggle : cc.MenuItem
---@field create fun(self: self, ...: cc.MenuItem): cc.MenuItemToggle A toggle that starts at the first of these items.
---@field addSubItem fun(self: self, item: cc.MenuItem): self Adds an item to the end of the round.
---@field setSubItems fun(self: self, items: cc.MenuItem[]): self Replaces the items, and shows the first.
---@field getSubItems fun(self: self): cc.MenuItem[] The items, in order.
---@field setSelectedIndex fun(self: self, index: integer): self Shows an item, counting from 0.
---@field getSelectedIndex fun(self: self): integer Which item it shows, counting from 0.
---@field getSelectedItem fun(self: self): cc.MenuItem? The item that it shows.
local MenuItemToggle = {}
