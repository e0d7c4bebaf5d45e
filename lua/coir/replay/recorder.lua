-- --record: writes all that comes to a game from outside. Each step is in the file before the game acts on it, so a
-- crash loses nothing.
local cc = require "coir"
local controllers = require "coir.controllers_native"
local format = require "coir.replay.format"
local readings = require "coir.replay.readings"
local repeatable = require "coir.replay.repeatable"
local saves = require "coir.replay.saves"
local stage = require "coir.stage_native"

---@param place any
---@return any x, any y
local function coordinates(place)
  if type(place) == "table" then return place.x, place.y end
end

---@param controller any
---@return integer?
local function idOf(controller)
  return cc.tolua.iskindof(controller, "cc.Controller") and controller:isConnected() and controller:getDeviceId() or nil
end

---@param kind string
local function pointing(kind)
  return function(_, phase, place, which)
    local x, y = coordinates(place)
    return kind, phase, x, y, which or 0
  end
end

-- The calls by which a script plays the game, and the step that each is.
local SENDERS = {
  [cc.EventDispatcher] = {
    sendMouse = pointing "mouse",
    sendTouch = pointing "touch",
    sendKey = function(_, phase, key) return "key", phase, key end,
    sendText = function(_, text) return "text", tostring(text) end,
    sendComposition = function(_, text, caret) return "compose", caret or #tostring(text), tostring(text) end,
  },
  [controllers] = {
    connect = function(name) return "connect", name end,
    disconnect = function(controller) return "disconnect", idOf(controller) end,
    set = function(controller, key, value) return "control", idOf(controller), key, value end,
  },
  [require "coir.input_native"] = { setClipboard = function(text) return "clipboard", text end },
}

---@param path string
---@param fixedSeed? integer
---@param arguments string[]
---@return coir.cli.Tool
return function(path, fixedSeed, arguments)
  local file, problem = io.open(path, "wb")
  if not file then error("cannot write " .. problem, 0) end
  local tool, patches = {}, require "coir.replay.patches"()
  -- What the game does itself is not input, and what a tool or a playing script reads is not the game's.
  local isGamesTurn, isInFrame, isOpen, hasFailed, hasFinished = false, false, true, false, false
  local values, counts, stageLine = {}, {}, nil

  -- A full disk must not end the player's game.
  ---@param text? string
  local function append(text)
    if not (text and isOpen) then return end
    local isWritten, reason = file:write(text)
    if isWritten then isWritten, reason = file:flush() end
    if isWritten then return end
    io.stderr:write("coir: cannot write ", path, ": ", tostring(reason), "\n")
    isOpen, hasFailed = false, true
  end

  local function write(kind, ...) append(format.line(kind, ...)) end

  local function step(kind, ...)
    write(kind, ...)
    isGamesTurn, counts = true, {}
  end

  local function pass(name, value)
    if not isGamesTurn then return value end
    local count = (counts[name] or 0) + 1
    if value ~= values[name] or count % readings.PATIENCE == 0 then write("read", name, count, value) end
    values[name], counts[name] = value, count
    return value
  end

  local function endTurn(...)
    isGamesTurn = false
    return ...
  end

  -- A replay has no playing script, so that script's numbers must not be the game's. It runs in a coroutine.
  ---@param seed integer
  local function giveScriptItsOwnDice(seed)
    local dice, running = require "coir.replay.dice"(seed), coroutine.running
    for _, name in ipairs { "random", "randomseed" } do
      local games = math[name]
      patches:set(math, name, function(...)
        if isGamesTurn or hasFinished or select(2, running()) then return games(...) end
        if fixedSeed and name == "randomseed" then return games(...) end -- which ignores it
        return dice[name](dice, ...)
      end)
    end
  end

  -- A replay makes the dispatcher before the game does, and later objects must have the same serial numbers in both.
  cc.Director:getInstance():getEventDispatcher()

  function tool.start()
    local seed = fixedSeed or math.random(0)
    append(format.HEADER)
    step("seed", seed, fixedSeed ~= nil)
    for _, argument in ipairs(arguments) do write("argument", argument) end
    saves.record(patches, write, path)
    for owner, senders in pairs(SENDERS) do
      for name, describe in pairs(senders) do
        patches:wrap(owner, name, function(send, ...)
          if isGamesTurn then return send(...) end
          step(describe(...))
          return endTurn(send(...))
        end)
      end
    end
    readings.divert(patches, pass, fixedSeed ~= nil)
    repeatable.begin(patches, seed, fixedSeed ~= nil)
    giveScriptItsOwnDice(seed)
  end

  function tool.open(window)
    endTurn(step("open", window ~= nil))
    if not window then return end
    window.addFilter(function(kind, ...)
      if kind == "paste" then write(kind, ...) elseif kind ~= "copy" then step(kind, ...) end
    end)
  end

  function tool.before(dt)
    step("frame", dt)
    isInFrame = true
  end

  function tool.after()
    local line = endTurn(format.line("stage", stage.digest()))
    if line ~= stageLine then append(line) end
    stageLine, isInFrame = line, false
  end

  function tool.finish(isToldToQuit)
    if not isInFrame then write(isToldToQuit and "quit" or "stop") end
    isOpen, isGamesTurn, hasFinished = false, false, true
    file:close()
    return not hasFailed
  end

  return tool
end
