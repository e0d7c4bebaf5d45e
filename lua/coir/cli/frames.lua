-- The frame loop of `coir run`.
local cc = require "coir"
local game = require "coir.game"

local director = cc.Director:getInstance()

---@param options coir.cli.RunOptions
---@return number
local function frameLength(options)
  return options.dt or director:getAnimationInterval()
end

-- A function that waits for the next frame's turn on the wall clock, and returns the time to give that frame.
---@param options coir.cli.RunOptions
---@param host coir.cli.Host
---@return fun(): number
local function pacer(options, host)
  local previous = host.clock()
  local due = previous
  return function()
    local length = frameLength(options)
    due = math.max(due + length, host.clock())
    host.sleep(due - host.clock())
    local now = host.clock()
    local elapsed = now - previous
    previous = now
    return options.seed and length or elapsed
  end
end

---@return table? window
local function openWindow()
  local window = require "coir.window"
  local opened, reason = window.open()
  if opened then return window end
  io.stderr:write("coir: running without a window: ", tostring(reason), "\n")
  game.headless = true
end

-- Runs frames until there are no more to run, and returns whether the player closed the window.
---@param options coir.cli.RunOptions
---@param host coir.cli.Host
---@param afterFrame? fun()
---@return boolean closed
return function(options, host, afterFrame)
  local window = not game.headless and not director:hasEnded() and openWindow() or nil
  local wait = (window or options.realtime) and pacer(options, host) or frameLength
  local player = options.input and require "coir.cli.input_script"(options.input)
  for _ = 1, options.frames or math.maxinteger do
    if director:hasEnded() or host.interrupted() or not (window or player) and director:isIdle() then break end
    local dt = wait(options)
    if window and window.poll() == false then return true end
    director:mainLoop(dt)
    if player and not player(dt) then player = nil end
    if window then window.draw() end
    if afterFrame then afterFrame() end
  end
  return false
end
