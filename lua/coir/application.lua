-- What a game asks about the machine that it runs on.
local cc = require "coir"
local machine = require "coir.machine"

---The running program.
---@class cc.Application
local Application = {}

local LANGUAGES = require "coir.core.numbered" "en zh fr it de es nl ru ko ja hu pt ar nb pl tr uk ro bg be"
local lastLocale, code = "", "en"

---The one application.
---@return cc.Application
function Application:getInstance() return Application end

---One of `cc.PLATFORM_OS_*`.
---@return integer
function Application:getTargetPlatform() return cc["PLATFORM_OS_" .. machine.system()] end

---The user's language as two letters, or "en" if the system names none. Linux has it in LC_ALL, LC_MESSAGES or LANG.
---@return string
function Application:getCurrentLanguageCode()
  local locale = machine.locale()
  if locale ~= lastLocale then lastLocale, code = locale, locale:match("^%l%l%l?%f[%L]") or "en" end
  return code
end

---The user's language as a `cc.LANGUAGE_*`; English if there is no constant for it.
---@return integer
function Application:getCurrentLanguage() return LANGUAGES[self:getCurrentLanguageCode()] or cc.LANGUAGE_ENGLISH end

---"", as a game on a desktop has no package to take a version from.
---@return string
function Application:getVersion() return "" end

---The same as the director's `setAnimationInterval`.
---@param seconds number
function Application:setAnimationInterval(seconds) cc.Director:getInstance():setAnimationInterval(seconds) end

---The parts of a phone, which a desktop does without.
---@class cc.Device
local Device = {}

---96, the nominal density of a desktop's screen.
---@return integer
function Device:getDPI() return 96 end

---Has no effect on a desktop.
function Device:vibrate() end
---Has no effect on a desktop.
Device.setKeepScreenOn = Device.vibrate
---Has no effect on a desktop.
Device.setAccelerometerEnabled = Device.vibrate
---Has no effect on a desktop.
Device.setAccelerometerInterval = Device.vibrate

cc.Application, cc.Device = Application, Device
