-- cc.RenderTexture.
local canvas = require "coir.canvas_settings_native"
local cc = require "coir"
local expect = require "coir.core.expect"
local native = require "coir.render_texture_native"

---A node that shows a texture, into which `visit` draws other nodes.
---@class cc.RenderTexture : cc.Node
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

local OPAQUE_FORMATS = { [cc.TEXTURE2_D_PIXEL_FORMAT_RG_B888] = true, [cc.TEXTURE2_D_PIXEL_FORMAT_RG_B565] = true }

---Gives it a new, transparent texture of that size in points, and a sprite for it. It always has depth and a stencil.
---@param width number
---@param height number
---@param format? integer a `cc.TEXTURE2_D_PIXEL_FORMAT_*`, of which only the lack of alpha counts
---@return self
function RenderTexture:initWithWidthAndHeight(width, height, format)
  local isOpaque = OPAQUE_FORMATS[expect.integer(format or 0, "the format")]
  local old = native.init(self, cc.size(expect.number(width, "the width"), expect.number(height, "the height")))
  if old then cc.Node.removeChild(self, old) end
  return canvas.reset(self, isOpaque)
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

---Fills it with a colour, from 0 to 1, and begins.
---@type fun(self: self, r: number, g: number, b: number, a: number, depth?: number, stencil?: integer): self
RenderTexture.beginWithClear = canvas.beginWithClear

---Only fills it.
---@type fun(self: self, r: number, g: number, b: number, a: number): self
RenderTexture.clear = canvas.clear

---Sets what it is filled with before its children are drawn into it.
---@type fun(self: self, color: cc.Color): self
RenderTexture.setClearColor = canvas.setClearColor

---That colour.
---@type fun(self: self): cc.Color
RenderTexture.getClearColor = canvas.getClearColor

---It is filled then only if these include `gl.COLOR_BUFFER_BIT`.
---@type fun(self: self, flags: integer): self
RenderTexture.setClearFlags = canvas.setClearFlags

---Those flags.
---@type fun(self: self): integer
RenderTexture.getClearFlags = canvas.getClearFlags

---Stored only: each `visit` starts with a clear depth and stencil.
---@type fun(self: self, depth: number): self
RenderTexture.setClearDepth = canvas.setClearDepth
---The same.
RenderTexture.clearDepth = RenderTexture.setClearDepth

---What was stored.
---@type fun(self: self): number
RenderTexture.getClearDepth = canvas.getClearDepth

---Stored only, likewise.
---@type fun(self: self, stencil: integer): self
RenderTexture.setClearStencil = canvas.setClearStencil
---The same.
RenderTexture.clearStencil = RenderTexture.setClearStencil

---What was stored.
---@type fun(self: self): integer
RenderTexture.getClearStencil = canvas.getClearStencil

-- What it sees

---Sets whether it sees the whole stage, and not an area of its own size.
---@type fun(self: self, keeps: boolean): self
RenderTexture.setKeepMatrix = canvas.setKeepMatrix

---Draws as if into `viewport`, in pixels, which shows `whole`; the texture is the part of that from `corner` on.
---@type fun(self: self, corner: cc.Point, whole: cc.Rect, viewport: cc.Rect): self
RenderTexture.setVirtualViewport = canvas.setVirtualViewport

-- Reading

---Its pixels as they are now, the right way up unless `upright` is false.
---@param upright? boolean
---@return cc.Image
function RenderTexture:newImage(upright)
  local isOpaque = canvas.isOpaque(self)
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
