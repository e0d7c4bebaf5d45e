---@meta

---A node that shows a picture, stretched to its content size.
---@class cc.Sprite : cc.Node
local Sprite = {}

---Shows an image or a part of it. With no image, a rectangle shows plain colour.
---@param image? string|cc.Texture2D|cc.PolygonInfo
---@param rect? cc.Rect
---@param rotated? boolean
---@return cc.Sprite
function Sprite:create(image, rect, rotated) end

---The same as create.
Sprite.createWithTexture = Sprite.create

---Shows a frame, or the cached frame of that name.
---@param frame string|cc.SpriteFrame
---@return cc.Sprite
function Sprite:createWithSpriteFrame(frame) end

---The same as createWithSpriteFrame.
Sprite.createWithSpriteFrameName = Sprite.createWithSpriteFrame

---Shows another image, as `create` would.
---@param image string|cc.Texture2D
---@param rect? cc.Rect
---@param rotated? boolean
---@return cc.Sprite
function Sprite:initWithFile(image, rect, rotated) end

---The same as initWithFile.
Sprite.initWithTexture = Sprite.initWithFile

---Shows a file whole, or a texture through the rectangle that the sprite has.
---@param image string|cc.Texture2D?
---@return self
function Sprite:setTexture(image) end

---Its texture.
---@return cc.Texture2D?
function Sprite:getTexture() end

---Shows another part of its texture, and takes that size.
---@param rect cc.Rect
---@param rotated? boolean
---@param untrimmedSize? cc.Size
---@return self
function Sprite:setTextureRect(rect, rotated, untrimmedSize) end

---The part that it shows, in points from the texture's top left.
---@return cc.Rect
function Sprite:getTextureRect() end

---Whether that part lies turned in the texture.
---@return boolean
function Sprite:isTextureRectRotated() end

---Where a trimmed picture begins within the content size.
---@return cc.Point
function Sprite:getOffsetPosition() end

---Shows a frame, and takes its size and any anchor point.
---@param frame string|cc.SpriteFrame
---@return self
function Sprite:setSpriteFrame(frame) end

---The same as setSpriteFrame.
Sprite.setDisplayFrame = Sprite.setSpriteFrame

---The same as setSpriteFrame.
Sprite.initWithSpriteFrame = Sprite.setSpriteFrame

---The same as setSpriteFrame.
Sprite.initWithSpriteFrameName = Sprite.setSpriteFrame

---The frame that it shows.
---@return cc.SpriteFrame
function Sprite:getSpriteFrame() end

---Whether it shows the same part of the same texture.
---@param frame cc.SpriteFrame
---@return boolean
function Sprite:isFrameDisplayed(frame) end

---Shows a frame of a cached animation, counted from 0.
---@param name string
---@param index integer
---@return self
function Sprite:setDisplayFrameWithAnimationName(name, index) end

---Mirrors the picture left to right, leaving the children alone.
---@param flipped boolean
---@return self
function Sprite:setFlippedX(flipped) end

---Mirrors the picture top to bottom, leaving the children alone.
---@param flipped boolean
---@return self
function Sprite:setFlippedY(flipped) end

---The same as setFlippedX.
Sprite.setFlipX = Sprite.setFlippedX

---The same as setFlippedY.
Sprite.setFlipY = Sprite.setFlippedY

---Whether it is mirrored left to right.
---@return boolean
function Sprite:isFlippedX() end

---Whether it is mirrored top to bottom.
---@return boolean
function Sprite:isFlippedY() end

---Whether its colour is multiplied by its opacity, as it is at first if its texture is premultiplied.
---@return boolean
function Sprite:isOpacityModifyRGB() end

---Sets that, until the sprite gets another texture.
---@param modifies boolean
---@return self
function Sprite:setOpacityModifyRGB(modifies) end

---Sets the pair of OpenGL factors that it is blended with.
---@param factors { src: integer, dst: integer }|integer
---@param dst? integer
---@return self
function Sprite:setBlendFunc(factors, dst) end

---The factors of the blending in use.
---@return { src: integer, dst: integer }
function Sprite:getBlendFunc() end

---`setCenterRect`, with shares of the picture. The whole of it, 0, 0, 1, 1, stretches the picture evenly.
---@param rect cc.Rect
---@return self
function Sprite:setCenterRectNormalized(rect) end

---`getCenterRect`, likewise.
---@return cc.Rect
function Sprite:getCenterRectNormalized() end

---Has only this part stretch, in points from the picture's top left, while the corners keep their size.
---@param rect cc.Rect
---@return self
function Sprite:setCenterRect(rect) end

---The part that stretches.
---@return cc.Rect
function Sprite:getCenterRect() end

---The batch node that it is under, with only sprites between.
---@return cc.SpriteBatchNode?
function Sprite:getBatchNode() end

---With false, the picture keeps its own size, in the middle of the content size.
---@param stretches boolean
---@return self
function Sprite:setStretchEnabled(stretches) end

---Whether the picture fills the content size.
---@return boolean
function Sprite:isStretchEnabled() end

---A node that keeps a texture for its children. Sprites are batched with or without one.
---@class cc.SpriteBatchNode : cc.Node
local SpriteBatchNode = {}

---Makes one.
---@param image string|cc.Texture2D
---@param capacity? integer
---@return cc.SpriteBatchNode
function SpriteBatchNode:create(image, capacity) end

---The same as create.
SpriteBatchNode.createWithTexture = SpriteBatchNode.create

---Its texture.
---@return cc.Texture2D
function SpriteBatchNode:getTexture() end

---Changes its texture, and that of the sprites under it.
---@param image string|cc.Texture2D
---@return self
function SpriteBatchNode:setTexture(image) end

---Does nothing.
---@param capacity integer
function SpriteBatchNode:reserveCapacity(capacity) end

---The same.
SpriteBatchNode.increaseAtlasCapacity = SpriteBatchNode.reserveCapacity

---The same as setTexture.
SpriteBatchNode.initWithFile = SpriteBatchNode.setTexture

---The same as setTexture.
SpriteBatchNode.initWithTexture = SpriteBatchNode.setTexture

---Sets how all the sprites under it are blended, now and later.
---@param factors { src: integer, dst: integer }|integer
---@param dst? integer
---@return self
function SpriteBatchNode:setBlendFunc(factors, dst) end

---Those factors.
---@return { src: integer, dst: integer }
function SpriteBatchNode:getBlendFunc() end

---A sprite that keeps its corners and stretches the rest to its content size.
---@class cc.Scale9Sprite : cc.Sprite
local Scale9Sprite = {}

---Takes (image, rect, capInsets) or (capInsets, image). An empty rect is the whole image.
---@param image? string|cc.Texture2D|cc.Rect
---@param rect? cc.Rect|string
---@param capInsets? cc.Rect
---@return cc.Scale9Sprite
function Scale9Sprite:create(image, rect, capInsets) end

---Shows another image, keeping a size that it was given.
---@param image string|cc.Texture2D|cc.Rect
---@param rect? cc.Rect|string
---@param capInsets? cc.Rect
---@return cc.Scale9Sprite
function Scale9Sprite:initWithFile(image, rect, capInsets) end

---Shows a frame, or the cached frame of that name.
---@param frame string|cc.SpriteFrame
---@param capInsets? cc.Rect
---@return cc.Scale9Sprite
function Scale9Sprite:createWithSpriteFrame(frame, capInsets) end

---The same as createWithSpriteFrame.
Scale9Sprite.createWithSpriteFrameName = Scale9Sprite.createWithSpriteFrame

---Shows another frame, keeping a size that it was given.
---@param frame string|cc.SpriteFrame
---@param capInsets? cc.Rect
---@return self
function Scale9Sprite:setSpriteFrame(frame, capInsets) end

---The same as setSpriteFrame.
Scale9Sprite.initWithSpriteFrame = Scale9Sprite.setSpriteFrame

---The same as setSpriteFrame.
Scale9Sprite.initWithSpriteFrameName = Scale9Sprite.setSpriteFrame

---Sets the part that stretches, from the picture's top left. An empty one is the middle third.
---@param centre cc.Rect
---@return self
function Scale9Sprite:setCapInsets(centre) end

---The part that stretches.
---@return cc.Rect
function Scale9Sprite:getCapInsets() end

---The width of the left margin.
---@return number
function Scale9Sprite:getInsetLeft() end

---Sets the width of the left margin.
---@param inset number
---@return self
function Scale9Sprite:setInsetLeft(inset) end

---The width of the top margin.
---@return number
function Scale9Sprite:getInsetTop() end

---Sets the width of the top margin.
---@param inset number
---@return self
function Scale9Sprite:setInsetTop(inset) end

---The width of the right margin.
---@return number
function Scale9Sprite:getInsetRight() end

---Sets the width of the right margin.
---@param inset number
---@return self
function Scale9Sprite:setInsetRight(inset) end

---The width of the bottom margin.
---@return number
function Scale9Sprite:getInsetBottom() end

---Sets the width of the bottom margin.
---@param inset number
---@return self
function Scale9Sprite:setInsetBottom(inset) end

---The picture's own size.
---@return cc.Size
function Scale9Sprite:getOriginalSize() end

---Sets the content size.
---@param size cc.Size
---@return self
function Scale9Sprite:setPreferredSize(size) end

---The content size.
---@return cc.Size
function Scale9Sprite:getPreferredSize() end

---With false, stretches all of the picture.
---@param enabled boolean
---@return self
function Scale9Sprite:setScale9Enabled(enabled) end

---Whether it keeps its corners.
---@return boolean
function Scale9Sprite:isScale9Enabled() end

---The same as a number: 0 stretches it whole, and 1 as nine slices.
---@param kind integer
---@return self
function Scale9Sprite:setRenderingType(kind) end

---1 if it stretches as nine slices, and otherwise 0.
---@return integer
function Scale9Sprite:getRenderingType() end

---Itself.
---@return cc.Scale9Sprite
function Scale9Sprite:getSprite() end

---Shows a share of a sprite, as a bar or as a clock's sweep.
---@class cc.ProgressTimer : cc.Node
local ProgressTimer = {}

---Makes a sweep at 0 per cent.
---@param sprite? cc.Sprite
---@return cc.ProgressTimer
function ProgressTimer:create(sprite) end

---The sprite.
---@return cc.Sprite?
function ProgressTimer:getSprite() end

---Changes the sprite, and takes its size.
---@param sprite cc.Sprite
---@return self
function ProgressTimer:setSprite(sprite) end

---How much shows, from 0 to 100.
---@return number
function ProgressTimer:getPercentage() end

---Sets how much shows.
---@param percentage number
---@return self
function ProgressTimer:setPercentage(percentage) end

---cc.PROGRESS_TIMER_TYPE_RADIAL or cc.PROGRESS_TIMER_TYPE_BAR.
---@return integer
function ProgressTimer:getType() end

---Chooses a sweep or a bar.
---@param kind integer
---@return self
function ProgressTimer:setType(kind) end

---Whether a sweep turns anticlockwise.
---@return boolean
function ProgressTimer:isReverseDirection() end

---Makes it do so.
---@param reversed boolean
---@return self
function ProgressTimer:setReverseDirection(reversed) end

---The same as setReverseDirection.
ProgressTimer.setReverseProgress = ProgressTimer.setReverseDirection

---Where a bar grows from and a sweep turns about, as shares of the picture.
---@return cc.Point
function ProgressTimer:getMidpoint() end

---Sets that point.
---@param midpoint cc.Point
---@return self
function ProgressTimer:setMidpoint(midpoint) end

---How much of a bar's width and height follow the percentage.
---@return cc.Point
function ProgressTimer:getBarChangeRate() end

---Sets that: (1, 0) makes a level bar.
---@param rate cc.Point
---@return self
function ProgressTimer:setBarChangeRate(rate) end

---Takes a progress timer to a percentage.
---@class cc.ProgressTo : cc.ActionInterval
local ProgressTo = {}

---Makes one.
---@param seconds number
---@param to number
---@return cc.ProgressTo
function ProgressTo:create(seconds, to) end

---Takes a progress timer from one percentage to another.
---@class cc.ProgressFromTo : cc.ActionInterval
local ProgressFromTo = {}

---Makes one.
---@param seconds number
---@param from number
---@param to number
---@return cc.ProgressFromTo
function ProgressFromTo:create(seconds, from, to) end
