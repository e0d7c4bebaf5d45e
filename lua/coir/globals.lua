-- Sets the globals that cocos2d-x scripts expect.
local cc = require("coir")

for name, value in pairs({ cc = cc, class = cc.class, handler = cc.handler, tolua = cc.tolua }) do
  rawset(_G, name, value)
end

return cc
