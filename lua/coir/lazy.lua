-- Loads the modules behind names on their first use.
--
-- A native class stands in its namespace before its module has given it all its methods. If loading fails there, as
-- when memory runs out, the name is taken out again, so that its next use tries afresh.
local lazy = {}

---@type table<table, table<string, string>>
local namespaces = {}

---@param namespace table
---@param modules table<string, string> The module that defines each name.
function lazy.register(namespace, modules) namespaces[namespace] = modules end

-- Allocates nothing.
local function withdrawUnfinished()
  for namespace, modules in next, namespaces do
    for name, module in next, modules do
      local class = not package.loaded[module] and rawget(namespace, name)
      if type(class) == "table" and rawget(class, "__ctype_name") then namespace[name] = nil end
    end
  end
end

---@param module string
---@return any
function lazy.require(module)
  local loaded, result = pcall(require, module)
  if loaded then return result end
  withdrawUnfinished()
  error(result, 0)
end

return lazy
