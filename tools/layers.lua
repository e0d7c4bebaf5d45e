-- Checks the shape that docs/architecture.md describes, in the working folder. Prints each violation on a line.
local plan = dofile((arg[0]:gsub("layers%.lua$", "plan.lua")))

local MAX_KERNEL_LINES = 10000

---@param words string
---@return table<string, integer> places
local function ordered(words)
  local places, count = {}, 0
  for word in words:gmatch("%S+") do
    count = count + 1
    places[word] = count
  end
  return places
end

local LAYERS = ordered "base platform core modules backends bindings cli"
local KERNEL = ordered "object node time actions events" -- and then the files of src/core itself, which join them
-- Where the public headers that are no module's belong.
local HEADERS = {
  base = "api.h geometry.h runtime.h",
  ["core/object"] = "callback.h object.h observer.h system.h",
  ["core/node"] = "attachment.h node.h node_type.h",
  ["core/time"] = "director.h scheduler.h ticker.h",
  ["core/actions"] = "action.h action_kinds.h curves.h task.h",
  ["core/events"] = "events.h input.h",
  ["bindings/bridge"] = "lua.h",
  cli = "coir.h",
}
local STANDARD = ordered [[assert.h ctype.h errno.h fenv.h float.h inttypes.h limits.h locale.h math.h setjmp.h signal.h
  stdalign.h stdarg.h stdatomic.h stdbool.h stddef.h stdint.h stdio.h stdlib.h stdnoreturn.h string.h time.h uchar.h
  wchar.h wctype.h]]
local SYSTEM = ordered [[sys/ linux/ mach/ mach-o/ android/ arpa/ netinet/ X11/ alloca.h direct.h dirent.h dlfcn.h elf.h
  endian.h execinfo.h fcntl.h fnmatch.h ftw.h glob.h iconv.h io.h langinfo.h libgen.h link.h malloc.h netdb.h poll.h
  process.h pthread.h pwd.h regex.h sched.h semaphore.h spawn.h strings.h syslog.h termios.h ucontext.h unistd.h
  windows.h]]
local SYSTEM_MACROS = { "define _[%u_]+_SOURCE", "__linux", "_WIN32", "__APPLE__", "__ANDROID__" }

local violations = {}

---@param path string
---@param format string
---@param ... any
local function report(path, format, ...) violations[#violations + 1] = path .. ": " .. format:format(...) end

-- The modules

local modules = {} ---@type table<string, plan.Module>
for _, module in ipairs(plan.modules) do modules[module.name] = module end

---Whether one module stands on another, directly or not.
---@param name string
---@param other string
---@param seen? table<string, true>
---@return boolean
local function uses(name, other, seen)
  seen = seen or {}
  if seen[name] or not modules[name] then return false end
  seen[name] = true
  for used in (modules[name].uses or ""):gmatch("%S+") do
    if used == other or uses(used, other, seen) then return true end
  end
  return false
end

---@class layers.Place
---@field layer string
---@field folder? string The one inside the layer.
---@field module string "core" for what is no module's.
---@field isPublic? boolean

---@param path string under src
---@return layers.Place?
local function placeOf(path)
  local header = path:match("^src/include/coir/(.*)")
  for _, module in ipairs(plan.modules) do
    if header and ordered(module.headers or "")[header] then
      return { layer = "modules", module = module.name, isPublic = true }
    end
  end
  for folder, headers in pairs(header and HEADERS or {}) do
    if ordered(headers)[header] then path = "src/" .. folder .. "/" .. header end
  end
  local layer, folder = path:match("^src/([^/]*)/"), path:match("^src/[^/]*/([^/]*)/")
  local place = { layer = layer, folder = folder, module = "core", isPublic = header ~= nil }
  for _, module in ipairs(plan.modules) do
    for own in plan.folders(module):gmatch("%S+") do
      if path:sub(1, #own + 1) == own .. "/" then place.module = module.name end
    end
  end
  local needsModule = layer == "modules" or layer == "backends" or layer == "bindings" and folder ~= "bridge"
  if needsModule and place.module == "core" and folder ~= "core" then return nil end
  return LAYERS[layer] and (layer ~= "core" or not folder or KERNEL[folder]) and place or nil
end

---@param from string
---@param to string
---@return string? problem
local function checkUse(from, to)
  if from == to or to == "core" or from == "cli" or uses(from, to) then return nil end
  if to == "cli" then return "points up, to the program" end
  if from == "core" then return ("makes the kernel name the module %s"):format(to) end
  if uses(to, from) then return ("makes a cycle, since %s uses %s"):format(to, from) end
  return ("needs %s among the `uses` of %s"):format(to, from)
end

-- C

---@param from layers.Place
---@param to layers.Place
---@return string? problem
local function checkInclude(from, to)
  if LAYERS[to.layer] > LAYERS[from.layer] then return ("points up, from %s to %s"):format(from.layer, to.layer) end
  if from.layer == "core" and to.layer == "core" then
    local isUp = (KERNEL[to.folder] or math.huge) > (KERNEL[from.folder] or math.huge)
    return isUp and ("points up, from %s to %s"):format(from.folder, to.folder or "the kernel as a whole") or nil
  end
  -- The bindings are one library, whose parts share their ways of checking arguments.
  local isShared = to.layer == "bindings" and from.layer == "bindings"
  local isOpen = isShared or to.isPublic or LAYERS[to.layer] <= LAYERS.platform
  local isOwn = from.module == to.module and (to.module ~= "core" or from.layer == to.layer)
  if not (isOpen or isOwn) then
    return ("is private to %s"):format(to.module == "core" and "the kernel" or to.module)
  end
  return checkUse(from.layer == "cli" and "cli" or from.module, to.module)
end

local sources = plan.find("src", "%.[ch]$")
local exists = ordered(table.concat(sources, " "))

---@param path string
---@param name string
---@return string?
local function resolve(path, name)
  for _, folder in ipairs { path:match("^(.*)/"), "src/include", "src" } do
    local file, count = folder .. "/" .. name, 1
    while count > 0 do file, count = file:gsub("[^/]+/%.%./", "", 1) end
    if exists[file] then return file end
  end
end

---@param path string
---@param place layers.Place
---@param text string
local function checkSource(path, place, text)
  local isKernel = place.layer == "base" or place.layer == "core"
  for name in ("\n" .. text):gmatch("\n%s*#%s*include%s*[\"<]([^\">]+)") do
    local file = resolve(path, name)
    local to = file and placeOf(file)
    local problem = to and checkInclude(place, to)
    if not file and place.layer ~= "platform" and SYSTEM[name:match("^[^/]*/?")] then
      problem = "is an operating system's, and belongs in src/platform"
    elseif not file and isKernel and not STANDARD[name] then
      problem = "is not standard C, which is all that the kernel may use"
    end
    if problem then report(path, "%s %s", name, problem) end
  end
  for _, macro in ipairs(place.layer ~= "platform" and SYSTEM_MACROS or {}) do
    if text:find(macro) then report(path, "%s belongs in src/platform", text:match(macro)) end
  end
end

local kernelLines = 0
local owners = {} ---@type table<string, string> The module of each name that `require` knows.

for _, path in ipairs(sources) do
  local place, text = placeOf(path), plan.read(path)
  if place then
    checkSource(path, place, text)
    if path:find("^src/base/") or path:find("^src/core/") then
      kernelLines = kernelLines + select(2, text:gsub("\n", ""))
    end
    for name in text:gmatch(plan.OPENER) do owners["coir." .. name] = place.module end
  else
    report(path, "it is in no layer, and no module declares it")
  end
end
if kernelLines >= MAX_KERNEL_LINES then
  report("src/core", "the kernel and base have %d lines, and must stay under %d", kernelLines, MAX_KERNEL_LINES)
end

-- Lua

for _, module in ipairs(plan.modules) do
  if uses(module.name, module.name) then
    report("lua/coir/" .. module.name .. "/module.lua", "its `uses` make a cycle")
  end
  for name in (module.files or ""):gmatch("%S+") do owners[name] = module.name end
end

---@param name string
---@return string
local function ownerOf(name)
  local folder = name:match("^coir%.([^.]*)")
  return owners[name] or (modules[folder] or folder == "cli") and folder or "core"
end

for _, path in ipairs(plan.find("lua/coir", "%.lua$")) do
  local from = ownerOf((path:gsub("^lua/(.*)%.lua$", "%1"):gsub("/", ".")))
  local text = plan.read(path):gsub("%-%-[^\n]*", "")
  for _, pattern in ipairs { "require[%s(,]*[\"'](coir%.[%w_.]*[%w_])[\"']", "loaded%[[\"'](coir%.[%w_.]*)" } do
    for name in text:gmatch(pattern) do
      local problem = checkUse(from, ownerOf(name))
      if problem then report(path, "%s %s", name, problem) end
    end
  end
end

for _, line in ipairs(violations) do print(line) end
os.exit(#violations == 0)
