-- Sets the globals that cocos2d-x scripts expect.
local cc = require("coir")

for _, name in ipairs { "class", "handler", "tolua", "ccui", "ccs", "ccexp", "gl", "sp" } do
  rawset(_G, name, cc[name])
end
rawset(_G, "cc", cc)
-- The same as Lua's, but it lets a game give `cc` a metatable and keep the names that had not loaded.
rawset(_G, "setmetatable", cc._setmetatable)
-- The same as Lua's, but faster.
rawset(_G, "ipairs", cc._ipairs)

return cc
