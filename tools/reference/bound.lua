-- What the running module really has: every table that can be reached from `cc`, by its name.
local annotations = require "tools.reference.annotations"
local cc = require "coir"
local files = require "coir.cli.files"

-- Many names load on first use and are listed nowhere, so this asks for every word of the sources.
---@param namespace table
local function loadLazyNames(namespace)
  local words = {}
  for _, path in ipairs(annotations.sources()) do
    for word in files.read(path):gmatch("%a[%w_]*") do words[word] = true end
  end
  for word in pairs(words) do pcall(function() return namespace[word] end) end
end

---@param key any
---@return boolean
local function isPublic(key)
  return type(key) == "string" and key:find("^%a[%w_]*$") ~= nil and key ~= "ctor"
end

---@class reference.Table
---@field value table
---@field members table<string, any> Its own public fields.

---@param found table<string, reference.Table>
---@param name string
---@param value table
local function add(found, name, value)
  found[name] = { value = value, members = {} }
  for key, member in next, value do
    if isPublic(key) then found[name].members[key] = member end
  end
end

-- The tables in `cc` that are named as if they were global.
local NAMESPACES = { ccui = true, ccs = true, tolua = true }

---@return table<string, reference.Table>
return function()
  local found = {}
  local function addNamespace(name, namespace)
    loadLazyNames(namespace)
    add(found, name, namespace)
    for key, member in pairs(found[name].members) do
      if name == "cc" and NAMESPACES[key] then
        addNamespace(key, member)
      elseif type(member) == "table" then
        add(found, name .. "." .. key, member)
      end
    end
  end
  addNamespace("cc", cc)
  return found
end
