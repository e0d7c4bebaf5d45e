local cc = require "coir"
local expect = require "coir.core.expect"
local walk = require "coir.core.walk"

---Pictures of the stage and of nodes, and finding nodes. Call these with a colon.
---@class cc.utils
local utils = {}

---@param file any
---@return string
function utils._writable(file)
  file = expect.string(file, "the file")
  return cc.FileUtils:isAbsolutePath(file) and file or cc.FileUtils:getWritablePath() .. file
end

---At the end of the frame, saves the stage as a PNG or JPEG, in the writable folder unless the path is absolute.
---@param callback fun(succeeded: boolean, path: string, problem: string?)
---@param file string
function utils:captureScreen(callback, file)
  expect.callback(callback, "the callback")
  local path, director = utils._writable(file), cc.Director:getInstance()
  local scheduler, dispatcher = director:getScheduler(), director:getEventDispatcher()
  local timer, listener
  local function capture()
    scheduler:unscheduleScriptEntry(timer)
    dispatcher:removeEventListener(listener)
    local picture = require("coir.window").capture()
    local saved, problem = pcall(picture.saveToFile, picture, path)
    if saved then callback(true, path) else callback(false, path, problem --[[@as string]]) end
  end
  listener = dispatcher:addCustomEventListener("director_after_draw", capture)
  -- This keeps a game with no window running, and stands in for the event while the dispatcher is off.
  timer = scheduler:scheduleScriptFunc(capture, 0, false, true)
end

---A picture of a node and its children, within its content size.
---@param node cc.Node
---@param scale? number
---@return cc.Image
function utils:captureNode(node, scale)
  local size, x, y = expect.node(node, "the node"):getContentSize(), node:getPosition()
  scale = expect.number(scale or 1, "the scale")
  local canvas = cc.RenderTexture:create(size.width * scale, size.height * scale)
  local anchor = node:isIgnoreAnchorPointForPosition() and cc.p(0, 0) or node:getAnchorPointInPoints()
  local pixels = canvas:getSprite():getTexture():getContentSizeInPixels()
  local whole = canvas:getSprite():getContentSize()
  canvas:setVirtualViewport(cc.p(x - anchor.x, y - anchor.y), cc.rect(0, 0, whole.width, whole.height),
    cc.rect(0, 0, pixels.width * scale, pixels.height * scale))
  canvas:begin()
  local drawn, problem = pcall(cc.Node.visit, node)
  canvas:endToLua()
  if not drawn then error(problem, 0) end
  return canvas:newImage()
end

---All the nodes of that name under a node.
---@param node cc.Node
---@param name string
---@return cc.Node[]
function utils:findChildren(node, name)
  local found = {}
  expect.node(node, "the node"):enumerateChildren("//" .. expect.string(name, "the name"), function(child)
    found[#found + 1] = child
  end)
  return found
end

---@param node cc.Node
---@param method string
---@param key string|integer
---@return cc.Node?
local function call(node, method, key) return node[method](node, key) end

---The first node of that name or tag under a node. Each node's children are tried before what is under them.
---It may also be called with a dot, as cocos2d-x requires.
---@param node cc.Node
---@param key string|integer
---@return cc.Node?
function utils:findChild(node, key)
  if type(self) == "userdata" then node, key = self --[[@as cc.Node]], node --[[@as string]] end
  local method = type(key) == "number" and "getChildByTag" or "getChildByName"
  return expect.node(node, "the node")[method](node, key) or walk(node, false, call, method, key)
end

return utils
