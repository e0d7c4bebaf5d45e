-- Writes the files that the other scripts load into the working folder.
local media = require "support.media"

local FONT = [[
common lineHeight=2 base=2
page id=0 file="a.png"
char id=97 x=0 y=0 width=2 height=2 xoffset=0 yoffset=0 xadvance=2
char id=98 x=2 y=0 width=2 height=2 xoffset=0 yoffset=0 xadvance=2
kerning first=97 second=98 amount=1
]]

return function()
  local frame = { frame = "{{0,0},{3,2}}", offset = "{1,1}", sourceSize = "{5,4}" }
  media.folder = "."
  media.png("a.png", { "RGBY", "YWWh", "BB.R", "GGGG" })
  media.plist("a.plist", { frames = { a = frame, b = frame } })
  media.plist("walk.plist", { animations = { a = { delay = 0.1, frames = { "a", "b" } } } })
  media.write("a.fnt", FONT)
  media.wav("a.wav", 0.05)
end
