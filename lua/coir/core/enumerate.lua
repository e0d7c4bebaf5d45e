-- Node:enumerateChildren, with cocos2d-x's search strings.
local native = require("coir.native")
local walk = require("coir.core.walk")

local getName, getParent = native.Node.getName, native.Node.getParent
-- A bound on what a pattern may cost to compile.
local MAX_PATTERN, MAX_REPEATS = 256, 1000
-- cocos2d-x's patterns are ECMAScript's; these are their spellings in POSIX.
local CLASSES = { d = "[0-9]", D = "[^0-9]" }

---@alias coir.NameTest string|fun(name: string): boolean
---@alias coir.Search { [integer]: coir.NameTest, anywhere: boolean, fromParent: boolean }

local searches = setmetatable({}, { __mode = "v" }) ---@type table<string, coir.Search>

---@param step string
---@return coir.NameTest
local function matcher(step)
  if not step:find("[%^$.*+?()%[%]{}|\\]") then return step end
  local repeats = 1
  for bounds in step:gmatch("{([%d,]+)}") do
    repeats = repeats * math.max(tonumber(bounds:match("(%d+),?$")) or 1, 1)
  end
  local test, reason = nil, "it is too long, or repeats too much"
  if #step <= MAX_PATTERN and repeats <= MAX_REPEATS and not step:find("\\%d") then
    test, reason = native._compilePattern("^(" .. step:gsub("\\(.)", CLASSES) .. ")$")
  end
  if not test then error(("cc.Node:enumerateChildren: bad pattern '%s': %s"):format(step, reason), 4) end
  return test
end

---@param path string
---@return coir.Search
local function parse(path)
  local steps, fromParent = path:gsub("^//", ""):gsub("/%.%.$", "")
  local tests = { anywhere = path:sub(1, 2) == "//", fromParent = fromParent > 0 }
  for step in (steps .. "/"):gmatch("(.-)/") do tests[#tests + 1] = matcher(step) end
  searches[path] = tests
  return tests
end

---@param node cc.Node
---@param tests coir.Search
---@param level integer
---@param found fun(node: cc.Node): boolean|nil
---@return boolean stopped
local function search(node, tests, level, found)
  local children = node:getChildren() -- a class may keep them in a container
  local parent, test, isLast = children[1] and getParent(children[1]), tests[level], level == #tests
  local matches = type(test) == "function" and test
  for i = 1, #children do
    local child = children[i]
    local name = getName(child)
    if (name == test or matches and matches(name)) and getParent(child) == parent then
      if isLast and found(child) or not isLast and search(child, tests, level + 1, found) then return true end
    end
  end
  return false
end

---@param node cc.Node
---@param path string
---@param found fun(node: cc.Node): boolean|nil
---@return cc.Node
local function enumerateChildren(node, path, found)
  if type(path) ~= "string" or path == "" or type(found) ~= "function" then
    error("cc.Node:enumerateChildren: expected a search string and a function", 2)
  end
  local tests, parent = searches[path] or parse(path), getParent(node)
  local root = node ---@type cc.Node?
  if tests.fromParent then root = parent end
  if tests.anywhere then
    walk(root, false, search, tests, 1, found)
  elseif root then
    search(root, tests, 1, found)
  end
  return node
end

return { enumerateChildren = enumerateChildren }
