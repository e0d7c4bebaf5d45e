-- cc.RenderTexture. Its settings are in the script field `__canvas`.
local cc = require "coir"
local expect = require "coir.core.expect"
local native = require "coir.render_texture_native"

---A node that shows a texture, into which `visit` draws other nodes.
---@class cc.RenderTexture : cc.Node
---@field package __canvas? table
---@field begin fun(self: self): self Has `visit` draw into it.
---@field endToLua fun(self: self): self Ends that.
---@field end fun(self: self): self The same.
---@field getSprite fun(self: self): cc.Sprite The child that shows the texture.
---@field setSprite fun(self: self, sprite: cc.Sprite?): self Shows another sprite instead.
---@field setAutoDraw fun(self: self, on: boolean): self Sets whether each frame draws its children into it.
---@field isAutoDraw fun(self: self): boolean Whether they are.
local RenderTexture = cc.RenderTexture

---@class cc.Node
---@field visit fun(self: self): self Draws its subtree, as it is now, into the render texture that has begun.

local COLOR_BIT, DEPTH_BIT, STENCIL_BIT = 0x4000, 0x100, 0x400
local OPAQUE_FORMATS = { [cc.TEXTURE2_D_PIXEL_FORMAT_RG_B888] = true, [cc.TEXTURE2_D_PIXEL_FORMAT_RG_B565] = true }

---@param self any
---@return table
local function canvasOf(self)
  local canvas = expect.node(self, "self", "cc.RenderTexture").__canvas
  if canvas then return canvas end
  if not native.texture(self) then expect.fail("the render texture has no size yet") end
  self.__canvas = { r = 0, g = 0, b = 0, a = 0, depth = 0, stencil = 0, flags = 0 }
  return self.__canvas
end

-- Sets the points that fill the texture: `seen` is stretched over a viewport, which is in pixels.
---@param self cc.RenderTexture
---@param keepsMatrix? boolean
---@param viewport? cc.Rect
---@return cc.RenderTexture
local function aim(self, keepsMatrix, viewport)
  local canvas, texture = canvasOf(self), native.texture(self)
  local pixels = texture:getContentSizeInPixels()
  local seen = keepsMatrix and cc.Director:getInstance():getWinSize() or texture:getContentSize()
  local port = viewport or cc.rect(0, 0, pixels.width, pixels.height)
  local across, up = seen.width / port.width, seen.height / port.height
  native.setArea(self, cc.rect(-port.x * across, -port.y * up, pixels.width * across, pixels.height * up))
  canvas.keepsMatrix, canvas.viewport = keepsMatrix, viewport
  return self
end

-- Sends the canvas's colour and flags on. The stage may have another size by now.
---@param self cc.RenderTexture
---@param canvas table
---@return cc.RenderTexture
local function refresh(self, canvas)
  if canvas.keepsMatrix then aim(self, true, canvas.viewport) end
  local a = canvas.isOpaque and 1 or canvas.a
  return native.setClearing(self, canvas.r, canvas.g, canvas.b, a, canvas.flags & COLOR_BIT ~= 0)
end

---@param self cc.RenderTexture
---@param key string
---@param value number|boolean
---@return cc.RenderTexture
local function change(self, key, value)
  local canvas = canvasOf(self)
  canvas[key] = value
  return refresh(self, canvas)
end

---Gives it a new, transparent texture of that size in points, and a sprite for it. It always has depth and a stencil.
---@param width number
---@param height number
---@param format? integer a `cc.TEXTURE2_D_PIXEL_FORMAT_*`, of which only the lack of alpha counts
---@return self
function RenderTexture:initWithWidthAndHeight(width, height, format)
  local isOpaque = OPAQUE_FORMATS[expect.integer(format or 0, "the format")]
  local old = native.init(self, cc.size(expect.number(width, "the width"), expect.number(height, "the height")))
  if old then cc.Node.removeChild(self, old) end
  if self.__canvas then self.__canvas = nil end
  return isOpaque and native.clear(change(self, "isOpaque", true)) or self
end

---Makes one.
---@param width number
---@param height number
---@param format? integer
---@param depthAndStencil? integer
---@return cc.RenderTexture
function RenderTexture:create(width, height, format, depthAndStencil) -- luacheck: ignore depthAndStencil
  return native.new():initWithWidthAndHeight(width, height, format)
end

-- Clearing

local number = expect.number

---@param canvas table
---@param r any
---@param g any
---@param b any
---@param a any
local function keepColor(canvas, r, g, b, a)
  if expect.isLenient then r, g, b = r or 0, g or 0, b or 0 end
  canvas.r, canvas.g, canvas.b, canvas.a = number(r, "the colour's r"), number(g, "the colour's g"),
    number(b, "the colour's b"), number(a or 0, "the colour's a")
end

---Fills it with a colour, from 0 to 1, and begins.
---@param r number
---@param g number
---@param b number
---@param a number
---@param depth? number
---@param stencil? integer
---@return self
function RenderTexture:beginWithClear(r, g, b, a, depth, stencil)
  local canvas, flags = canvasOf(self), COLOR_BIT | (depth and DEPTH_BIT or 0) | (stencil and STENCIL_BIT or 0)
  depth, stencil = depth and number(depth, "the depth") or 0, stencil and expect.integer(stencil, "the stencil") or 0
  keepColor(canvas, r, g, b, a)
  canvas.depth, canvas.stencil, canvas.flags = depth, stencil, flags
  return RenderTexture.begin(native.clear(refresh(self, canvas)))
end

---Only fills it.
---@param r number
---@param g number
---@param b number
---@param a number
---@return self
function RenderTexture:clear(r, g, b, a)
  return RenderTexture.endToLua(RenderTexture.beginWithClear(self, r, g, b, a))
end

---Sets what it is filled with before its children are drawn into it.
---@param color cc.Color
---@return self
function RenderTexture:setClearColor(color)
  local canvas, checked = canvasOf(self), expect.color(color, "the colour")
  keepColor(canvas, checked.r, checked.g, checked.b, color.a)
  return refresh(self, canvas)
end

---That colour.
---@return cc.Color
function RenderTexture:getClearColor()
  local canvas = canvasOf(self)
  return cc.c4f(canvas.r, canvas.g, canvas.b, canvas.a)
end

---It is filled then only if these include `gl.COLOR_BUFFER_BIT`.
---@param flags integer
---@return self
function RenderTexture:setClearFlags(flags) return change(self, "flags", expect.integer(flags, "the flags")) end

---Those flags.
---@return integer
function RenderTexture:getClearFlags() return canvasOf(self).flags end

---Stored only: each `visit` starts with a clear depth and stencil.
---@param depth number
---@return self
function RenderTexture:setClearDepth(depth) return change(self, "depth", expect.number(depth, "the depth")) end
---The same.
RenderTexture.clearDepth = RenderTexture.setClearDepth

---What was stored.
---@return number
function RenderTexture:getClearDepth() return canvasOf(self).depth end

---Stored only, likewise.
---@param stencil integer
---@return self
function RenderTexture:setClearStencil(stencil)
  return change(self, "stencil", expect.integer(stencil, "the stencil"))
end
---The same.
RenderTexture.clearStencil = RenderTexture.setClearStencil

---What was stored.
---@return integer
function RenderTexture:getClearStencil() return canvasOf(self).stencil end

-- What it sees

---Sets whether it sees the whole stage, and not an area of its own size.
---@param keeps boolean
---@return self
function RenderTexture:setKeepMatrix(keeps)
  return aim(self, expect.boolean(keeps, "the setting"), canvasOf(self).viewport)
end

---Draws as if into `viewport`, in pixels, which shows `whole`; the texture is the part of that from `corner` on.
---@param corner cc.Point
---@param whole cc.Rect
---@param viewport cc.Rect
---@return self
function RenderTexture:setVirtualViewport(corner, whole, viewport)
  corner, whole = expect.point(corner, "the corner"), expect.rect(whole, "the whole")
  local port = expect.rect(viewport, "the viewport")
  if math.min(whole.width, whole.height, port.width, port.height) <= 0 then expect.fail("the viewport is empty") end
  port.x, port.y = (whole.x - corner.x) * port.width / whole.width, (whole.y - corner.y) * port.height / whole.height
  return aim(self, canvasOf(self).keepsMatrix, port)
end

-- Reading

---Its pixels as they are now, the right way up unless `upright` is false.
---@param upright? boolean
---@return cc.Image
function RenderTexture:newImage(upright)
  local isOpaque = canvasOf(self).isOpaque
  return cc.Image:_of(native.texture(self):_copy(upright == nil or expect.boolean(upright, "the setting"), isOpaque))
end

---Saves it at once, in the writable folder unless the path is absolute. A format, which may be left out, is a
---`cc.IMAGE_FORMAT_*`; the file's extension is what counts. A PNG keeps its alpha unless `withAlpha` is false.
---@param file string
---@param format? integer|boolean
---@param withAlpha? boolean|function
---@param callback? fun(self: cc.RenderTexture, path: string)
---@return boolean
function RenderTexture:saveToFile(file, format, withAlpha, callback)
  if type(format) == "boolean" then withAlpha, callback = format, withAlpha --[[@as any]] end
  if callback then expect.callback(callback, "the callback") end
  local path = require("coir.shaders.utils")._writable(file)
  RenderTexture.newImage(self):saveToFile(path, withAlpha == false)
  if callback then callback(self, path) end
  return true
end
