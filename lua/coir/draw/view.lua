-- The view: how the stage, in points, fits the window's frame, in pixels. It needs no window.
-- The module's own functions are the director's methods of the same names.
local cc = require "coir"
local setWinSize = require("coir.view_native").setWinSize

local EXACT_FIT, NO_BORDER, SHOW_ALL, FIXED_HEIGHT, FIXED_WIDTH, UNKNOWN = 0, 1, 2, 3, 4, 5
local MAX_SIDE = 8192
local p, rect, size = cc.p, cc.rect, cc.size

---@alias coir.ViewSize { width: number, height: number }
---@alias coir.ViewRect { x: number, y: number, width: number, height: number }

---@class coir.ViewState
---@field frame coir.ViewSize In pixels.
---@field design coir.ViewSize What the game asked for.
---@field stage coir.ViewSize What the policy makes of that.
---@field viewport coir.ViewRect Where the stage lies in the frame.
---@field visible coir.ViewRect The part of the stage that can be seen.
---@field policy integer
---@field zoom number Pixels of the window to one of the frame.
---@field clear table
---@field name? string
---@field hasFrame? boolean Whether the frame's size was chosen, by the game or by opening the window.
---@field hasDesign? boolean
---@field hidesCursor? boolean
---@field isFullScreen? boolean
---@field showsStats? boolean
local state

local view = {}

---Set by whatever shows the view. It is told whether the game asked for another size.
---@type fun(resize?: boolean)?
view.follower = nil

---@param resize? boolean
local function changed(resize)
  if view.follower then view.follower(resize) end
end

---The game's window, or what stands for it when there is none. The class is also its one instance.
---@class cc.GLView
local GLView = {}
GLView.__index = GLView

---@param width any
---@param height any
---@param most number
---@return coir.ViewSize
local function checkSize(width, height, most)
  if type(width) == "number" and type(height) == "number" then
    if width >= 1 and height >= 1 and width <= most and height <= most then return size(width, height) end
  end
  error(("cc.GLView: %s by %s is not a size of 1 to %d a side"):format(tostring(width), tostring(height), most), 3)
end

---@param resize? boolean
local function fit(resize)
  local frame, width, height, policy = state.frame, state.design.width, state.design.height, state.policy
  local x, y = frame.width / width, frame.height / height
  if policy ~= EXACT_FIT then
    local either = (policy == NO_BORDER and math.max or math.min)(x, y)
    x = policy == FIXED_WIDTH and x or policy == FIXED_HEIGHT and y or either
    y = x
  end
  if policy == FIXED_HEIGHT then width = math.ceil(frame.width / x - 1e-6) end
  if policy == FIXED_WIDTH then height = math.ceil(frame.height / y - 1e-6) end
  state.stage = size(width, height)
  state.viewport = rect((frame.width - width * x) / 2, (frame.height - height * y) / 2, width * x, height * y)
  local across, up = frame.width / x, frame.height / y
  state.visible = policy == NO_BORDER and rect((width - across) / 2, (height - up) / 2, across, up)
    or rect(0, 0, width, height)
  setWinSize(state.stage)
  changed(resize)
end

---Sets the size of the stage, and how it is fitted. It is also the size of a window whose size was not chosen.
---@param width number
---@param height number
---@param policy? integer A cc.ResolutionPolicy.
function GLView:setDesignResolutionSize(width, height, policy)
  local design = checkSize(width, height, 1 << 20)
  policy = policy or SHOW_ALL
  if type(policy) ~= "number" or not (policy >= EXACT_FIT and policy <= UNKNOWN) then
    error("cc.GLView: " .. tostring(policy) .. " is not a resolution policy", 2)
  end
  if not state.hasFrame then
    local shrink = math.min(1, MAX_SIDE / math.max(width, height))
    state.frame = size(math.ceil(width * shrink), math.ceil(height * shrink))
  end
  state.design, state.policy, state.hasDesign, state.hasFrame = design, policy, true, true
  fit()
end

---The size of the stage, in points.
---@return coir.ViewSize
function GLView:getDesignResolutionSize() return size(state.stage.width, state.stage.height) end

---The cc.ResolutionPolicy in use.
---@return integer
function GLView:getResolutionPolicy() return state.policy end

---Sets the size of the window and of screenshots, in pixels.
---@param width number
---@param height number
function GLView:setFrameSize(width, height)
  state.frame, state.hasFrame = checkSize(width, height, MAX_SIDE), true
  if not state.hasDesign then state.design = state.frame end
  fit(true)
end

---The size of the frame, in pixels.
---@return coir.ViewSize
function GLView:getFrameSize() return size(state.frame.width, state.frame.height) end

---Makes the window larger or smaller without the game seeing it.
---@param zoom number
function GLView:setFrameZoomFactor(zoom)
  if type(zoom) ~= "number" or not (zoom >= 0.01 and zoom <= 100) then
    error("cc.GLView: the zoom must be a number from 0.01 to 100", 2)
  end
  state.zoom = zoom
  changed(true)
end

---Pixels of the window to one of the frame.
---@return number
function GLView:getFrameZoomFactor() return state.zoom end

---Pixels of the frame to a point, across.
---@return number
function GLView:getScaleX() return state.viewport.width / state.stage.width end

---Pixels of the frame to a point, upwards.
---@return number
function GLView:getScaleY() return state.viewport.height / state.stage.height end

---Where the stage lies in the frame, in pixels.
---@return coir.ViewRect
function GLView:getViewPortRect()
  local port = state.viewport
  return rect(port.x, port.y, port.width, port.height)
end

---The size of the part of the stage that can be seen. Only NO_BORDER hides any.
---@return coir.ViewSize
function GLView:getVisibleSize() return size(state.visible.width, state.visible.height) end

---The lower left corner of that part.
---@return { x: number, y: number }
function GLView:getVisibleOrigin() return p(state.visible.x, state.visible.y) end

---That part, as a rectangle.
---@return coir.ViewRect
function GLView:getVisibleRect()
  local visible = state.visible
  return rect(visible.x, visible.y, visible.width, visible.height)
end

---The same as getVisibleRect.
GLView.getSafeAreaRect = GLView.getVisibleRect

---Sets the window's title.
---@param name string
function GLView:setViewName(name)
  state.name = tostring(name)
  changed()
end

---The window's title; the name of the game's folder at first.
---@return string
function GLView:getViewName() return state.name or (require("coir.game").root or ""):match("[^/]*[^/.]$") or "Coir" end

---Shows or hides the mouse pointer over the window.
---@param visible boolean
function GLView:setCursorVisible(visible)
  state.hidesCursor = not visible
  changed()
end

---Has the window fill its display. The view follows the new size as it does when the player resizes the window.
function GLView:setFullscreen()
  state.isFullScreen = true
  changed()
end

---Has the window stop filling its display, and go back to the size that it had, or to a frame of this one.
---@param width? number
---@param height? number
function GLView:setWindowed(width, height)
  if width then checkSize(width, height, MAX_SIDE) end
  state.isFullScreen = false
  changed()
  if width then GLView:setFrameSize(width, height --[[@as number]]) end
end

---Whether the window has been told to fill its display.
---@return boolean
function GLView:isFullscreen() return state.isFullScreen == true end

---Always false: dense displays are drawn at their full resolution without the game knowing.
---@return boolean
function GLView:isRetinaDisplay() return false end

---Always 1, likewise.
---@return integer
function GLView:getRetinaFactor() return 1 end

---The same as getRetinaFactor.
GLView.getContentScaleFactor = GLView.getRetinaFactor

---Ends the game, like the director's call.
function GLView:endToLua() cc.Director:getInstance():endToLua() end

---Sets the view up. There is only one, so each of these returns it.
---@class cc.GLViewImpl
local GLViewImpl = setmetatable({}, GLView) --[[@as any]]

---Names the view.
---@param name string
---@return cc.GLView
function GLViewImpl:create(name)
  GLView:setViewName(name)
  return GLView
end

---Names the view and sets its frame's size.
---@param name string
---@param area coir.ViewRect
---@param zoom? number
---@return cc.GLView
function GLViewImpl:createWithRect(name, area, zoom)
  GLView:setFrameSize(area.width, area.height)
  GLView:setFrameZoomFactor(zoom or 1)
  return GLViewImpl:create(name)
end

---Names the view and has it fill the display.
---@param name string
---@return cc.GLView
function GLViewImpl:createWithFullScreen(name)
  state.isFullScreen = true
  return GLViewImpl:create(name)
end

view.GLView, view.GLViewImpl = GLView, GLViewImpl
view.getVisibleSize, view.getVisibleOrigin = GLView.getVisibleSize, GLView.getVisibleOrigin
view.getSafeAreaRect = GLView.getVisibleRect

---@return coir.ViewState
function view.state() return state end

-- The nearest size that a frame may have.
---@param width number
---@param height number
---@return coir.ViewSize
function view.nearestFrame(width, height) return size(cc.clampf(width, 1, MAX_SIDE), cc.clampf(height, 1, MAX_SIDE)) end

-- Follows the window, whose new size is in pixels of the frame.
---@param width number
---@param height number
function view.resized(width, height)
  state.frame = view.nearestFrame(width, height)
  fit()
end

function view.reset()
  local frame, whole = size(960, 640), rect(0, 0, 960, 640)
  state = {
    frame = frame,
    design = frame,
    stage = frame,
    viewport = whole,
    visible = whole,
    policy = UNKNOWN,
    zoom = 1,
    clear = { r = 0, g = 0, b = 0, a = 1 },
  }
  fit(true)
end

---@return cc.GLView
function view.getOpenGLView() return GLView end

-- There is one view, and it is the director's already.
function view.setOpenGLView() end

---@param director table
---@return coir.ViewSize
function view.getWinSizeInPixels(director)
  local scale = director:getContentScaleFactor()
  return size(state.stage.width * scale, state.stage.height * scale)
end

---@param point { x: number, y: number }
---@return { x: number, y: number }
function view.convertToGL(_, point) return p(point.x, state.stage.height - point.y) end
view.convertToUI = view.convertToGL

---@return table
function view.getClearColor() return { r = state.clear.r, g = state.clear.g, b = state.clear.b, a = state.clear.a } end

---@param color table A cc.c4f.
function view.setClearColor(_, color)
  local function part(value) return value >= 1 and 1 or value > 0 and value or 0 end
  state.clear = { r = part(color.r), g = part(color.g), b = part(color.b), a = part(color.a or 1) }
  changed()
end

---@return boolean
function view.isDisplayStats() return state.showsStats == true end

---@param shown boolean
function view.setDisplayStats(_, shown)
  state.showsStats = not not shown
  changed()
end

-- A host in C may have sized the stage already.
local initial = cc.Director:getInstance():getWinSize()
view.reset()
state.frame, state.design = initial, initial
fit()

return view
