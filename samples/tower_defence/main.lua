-- A tower defence: `coir run samples/tower_defence`. Left alone, it plays itself.
local census = require "census"
local screens = require "screens"

local director = cc.Director:getInstance()
director:getOpenGLView():setViewName("Slime Siege")
director:getOpenGLView():setDesignResolutionSize(960, 640, cc.ResolutionPolicy.SHOW_ALL)

census.begin()
cc.SpriteFrameCache:getInstance():addSpriteFrames("sprites.plist")
screens.title()
