-- The methods of cocos2d-x that Coir has no need of, because it keeps nothing for them to bring up to date or because a
-- desktop has no such part. Only a project gets them: in another game, a node's `init` or `draw` is the game's own.
local cc = require "coir"
local modules = require "coir.modules"

local idleMethods = {}

local function nothing() end
local function yes() return true end
local function no() return false end
local function zero() return 0 end
local function itself(self) return self end
local function create(class) return class:create() end

-- For what is a plain table here, which Lua's collector keeps for as long as a script has it.
local COUNTED = { retain = itself, release = itself, autorelease = itself, getReferenceCount = function() return 1 end }

local RENDERER = { render = nothing }

---@type table<string, table<string, any>> By a list of classes.
local METHODS = {
  ["cc.Node"] = {
    init = yes,
    draw = nothing,
    updateTransform = nothing,
    updateOrderOfArrival = nothing,
    _setLocalZOrder = cc.Node.setLocalZOrder,
  },
  ["cc.Layer cc.Control cc.ScrollView"] = { setAccelerometerInterval = nothing },
  ["cc.Scene"] = { setCameraOrderDirty = nothing, initWithSize = cc.Node.setContentSize },
  ["cc.Sprite"] = { setDirty = nothing },
  -- Games bind the renderer so as to finish a render texture at once, as `endToLua` does here.
  ["cc.Director"] = { isValid = yes, setAlphaBlending = nothing, getRenderer = function() return RENDERER end },
  ["cc.GLView"] = { isOpenGLReady = yes, setIMEKeyboardState = nothing },
  ["cc.Application"] = { is64BitIOSDevice = no, isIOS64bit = no },
  ["cc.Touch"] = { getCurrentForce = zero, getMaxForce = zero },
  ["cc.FileUtils cc.TextureCache cc.CSLoader ccs.ActionTimelineCache"] = { destroyInstance = nothing },
  [ [[cc.TransitionScene cc.GLView ccs.Frame ccs.Timeline ccs.ActionObject ccs.ActionManagerEx ccs.GUIReader
    ccs.ArmatureDataManager ccs.DisplayManager]] ] = COUNTED,
  -- Older names of the kinds of handler.
  ["cc.ScrollView"] = { kScrollViewScroll = 0, kScrollViewZoom = 1 },
  ["cc.TableView"] = {
    kTableViewScroll = 0,
    kTableViewZoom = 1,
    kTableCellTouched = 2,
    kTableCellSizeForIndex = 6,
    kTableCellSizeAtIndex = 7,
    kNumberOfCellsInTableView = 8,
  },
  -- These are whole as soon as they are made.
  [ [[cc.Animation cc.Hide cc.Show cc.ToggleVisibility cc.RemoveSelf cc.StopGrid cc.EventListenerFocus
    cc.EventListenerKeyboard cc.EventListenerMouse cc.EventListenerTouchAllAtOnce cc.EventListenerTouchOneByOne
    ccs.Frame ccs.EventFrame ccs.Timeline ccs.ActionTimeline ccui.LayoutComponent]] ] = { new = create },
}

---Gives each class these methods as it loads.
function idleMethods.begin()
  local byClass = {}
  for classes, methods in pairs(METHODS) do
    for name in classes:gmatch("%S+") do byClass[name] = { methods, table.unpack(byClass[name] or {}) } end
  end
  modules.watch(function(name, class)
    for _, methods in ipairs(byClass[name] or {}) do
      for key, method in pairs(methods) do
        if class[key] == nil then class[key] = method end
      end
    end
  end)
end

return idleMethods
