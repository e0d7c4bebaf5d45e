-- The background: haze, a planet, and stars that fall faster the nearer they are.
local art = require "art"

local WIDTH, HEIGHT = art.STAGE.width, art.STAGE.height

---@return cc.Node
local function star()
  local nearness, x, y = math.random() ^ 2, math.random(WIDTH), math.random(HEIGHT)
  local speed = 15 + 130 * nearness
  local sprite = art.sprite("star"):setPosition(x, y):setScale(0.5 + nearness / 2):setOpacity(90 + 165 * nearness)
  sprite:runAction(cc.RepeatForever:create(cc.Sequence:create(
    cc.MoveTo:create(y / speed, cc.p(x, 0)),
    cc.Place:create(cc.p(x, HEIGHT)),
    cc.MoveTo:create((HEIGHT - y) / speed, cc.p(x, y))
  )))
  return sprite
end

---@return cc.Node
return function()
  local sky = cc.LayerGradient:create(cc.c4b(8, 8, 28, 255), cc.c4b(30, 20, 68, 255))
  sky:addChild(art.sprite("haze"):setPosition(290, 330):setScale(10):setColor(cc.c3b(190, 60, 170)):setOpacity(45))
  sky:addChild(art.sprite("haze"):setPosition(660, 300):setScale(9):setColor(cc.c3b(40, 130, 230)):setOpacity(45))
  for _ = 1, 110 do sky:addChild(star()) end
  return sky:addChild(art.sprite("planet"):setPosition(810, 170):setRotation(-18))
end
