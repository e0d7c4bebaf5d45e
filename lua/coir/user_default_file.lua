-- The file behind cc.UserDefault; docs/input.md gives its format.
--
-- A save writes a new file and renames it over the old, so a reader sees one or the other whole. A large file instead
-- gains a line for each change, which counts only once its closing semicolon is there, until it has doubled.
local files = require "coir.files"

local HEADER, VERSION = "coir user defaults", 1
local LARGE = 16 * 1024
local NO_SUCH_FILE = 2

---@class coir.Store
---@field path string
---@field values table<string, string|number|boolean>
---@field room integer How many more bytes may be appended before the file is written afresh.

local store = {}

---@param value string|number|boolean|nil
---@return string
local function encode(value)
  if type(value) == "string" then
    local function escape(byte) return ("\\x%02x"):format(byte:byte()) end
    return '"' .. value:gsub(utf8.len(value) and '[\0-\31"\\\127]' or '[\0-\31"\\\127-\255]', escape) .. '"'
  end
  if math.type(value) == "integer" then return ("%d"):format(value) end
  if math.type(value) ~= "float" then return tostring(value) end
  local text = ("%.15g"):format(value)
  if tonumber(text) ~= value then text = ("%.17g"):format(value) end
  text = text:gsub(",", ".") -- whatever the locale
  return text:find("[.e]") and text or text .. ".0"
end

---@param text string
---@return string
local function unescape(text)
  return (text:gsub("\\x(%x%x)", function(digits) return string.char(tonumber(digits, 16)) end))
end

---@param text string
---@return boolean valid
---@return string|number|boolean|nil value
local function decode(text)
  local quoted = text:match('^"([^"]*)"$')
  if quoted then return true, unescape(quoted) end
  if text == "true" or text == "false" then return true, text == "true" end
  local number = tonumber(text)
  return text == "nil" or number ~= nil and number - number == 0, number
end

---@param line string
---@param values table
---@return boolean valid
local function readLine(line, values)
  local key, rest = line:match('^%s*"([^"]*)"%s*=%s*(.*)')
  local text = rest and rest:match("^(.*[^%s;])%s*;%s*$")
  if not text then return not line:find("%S") end
  local valid, value = decode(text)
  if valid then values[unescape(key)] = value end
  return valid
end

---@param path string
---@param text string
---@return table values
local function parse(path, text)
  local values, number = {}, 1
  local version, body = text:gsub("^\u{feff}", ""):gsub("\r\n?", "\n"):match("^%s*" .. HEADER .. " (%d+)(.*)")
  if not version then error(("%s: it does not begin with '%s'"):format(path, HEADER), 0) end
  if tonumber(version) > VERSION then error(("%s: version %s needs a later Coir"):format(path, version), 0) end
  for line, newline in body:gmatch("([^\n]*)(\n?)") do
    -- Without a newline it may be the start of a line that a killed process was appending.
    if not readLine(line, values) and newline ~= "" then
      error(('%s:%d: expected "key" = value;'):format(path, number), 0)
    end
    number = number + 1
  end
  return values
end

-- Removes the drafts of saves that were killed.
---@param path string
local function sweep(path)
  for _, file in ipairs(files:listFiles(path:match("^(.*)/") or ".")) do
    if file:find("/UserDefault%.txt%.%w+%.new$") then os.remove(file) end
  end
end

---Reads the file, if there is one.
---@param path string
---@return coir.Store
function store.open(path)
  local file <close>, problem, code = io.open(path, "rb")
  local text = code == NO_SUCH_FILE and ""
  if file then text, problem = file:read("a") end
  if not text then error(file and path .. ": " .. problem or problem, 0) end
  sweep(path)
  return { path = path, values = text == "" and {} or parse(path, text), room = 0 }
end

---@param path string
---@param mode string
---@param text string
---@return any written
---@return string? problem
local function write(path, mode, text)
  local file, problem = io.open(path, mode)
  if not file then return nil, problem end
  local written, cause = file:write(text)
  local closed, lateCause = file:close()
  return written and closed, cause or lateCause
end

---@param key string
---@param value string|number|boolean|nil
---@return string
local function lineFor(key, value) return encode(key) .. " = " .. encode(value) .. ";\n" end

---@param opened coir.Store
---@return any saved
---@return string? problem
local function rewrite(opened)
  local lines = {}
  for key, value in pairs(opened.values) do lines[#lines + 1] = lineFor(key, value) end
  table.sort(lines)
  local text = ("%s %d\n%s"):format(HEADER, VERSION, table.concat(lines))
  -- The address keeps two processes that save at once out of each other's drafts.
  local draft = ("%s.%p.new"):format(opened.path, opened)
  files:createDirectory(opened.path:match("^(.*)/") or ".")
  local saved, problem = write(draft, "wb", text)
  if saved then saved, problem = os.rename(draft, opened.path) end
  if not saved then os.remove(draft) end
  opened.room = saved and #text > LARGE and #text or 0
  return saved, problem
end

---@param opened coir.Store
---@param line string
---@return boolean
local function append(opened, line)
  if #line > opened.room or not files:isFileExist(opened.path) or not write(opened.path, "ab", line) then
    return false
  end
  opened.room = opened.room - #line
  return true
end

---Changes a value and saves it, or raises an error and changes nothing.
---@param opened coir.Store
---@param key string
---@param value string|number|boolean|nil
function store.set(opened, key, value)
  local old = opened.values[key]
  if old == value and encode(old) == encode(value) then return end
  opened.values[key] = value
  if append(opened, lineFor(key, value)) then return end
  if rewrite(opened) then return end
  local saved, problem = rewrite(opened) -- another process may have swept the first draft away
  if saved then return end
  opened.values[key] = old
  error(("cannot save %s: %s"):format(opened.path, problem), 0)
end

return store
