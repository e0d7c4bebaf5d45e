-- The sprite sheet, its animations, and text.
local art = { STAGE = cc.rect(0, 0, 960, 640), GOLD = cc.c3b(255, 220, 110), BLUE = cc.c3b(140, 220, 255) }

local SECONDS_A_FRAME = { ship = 0.05, jelly = 0.1, saucer = 0.08, bat = 0.06, blast = 0.05 }

---Loads the sheet, and caches an animation of the frames "ship1", "ship2"... under "ship", and so on.
function art.load()
  local sheet = cc.SpriteFrameCache:getInstance()
  sheet:addSpriteFrames("sprites.plist")
  for name, seconds in pairs(SECONDS_A_FRAME) do
    local frames = {}
    repeat
      local frame = sheet:getSpriteFrame(name .. #frames + 1)
      frames[#frames + 1] = frame
    until not frame
    cc.AnimationCache:getInstance():addAnimation(cc.Animation:createWithSpriteFrames(frames, seconds), name)
  end
end

---@param name string
---@return cc.Animate
local function animate(name) return cc.Animate:create(assert(cc.AnimationCache:getInstance():getAnimation(name))) end

---@param frame string
---@return cc.Sprite
function art.sprite(frame) return cc.Sprite:createWithSpriteFrameName(frame) end

---A sprite that plays an animation over and over.
---@param name string
---@return cc.Sprite
function art.animated(name)
  local sprite = art.sprite(name .. 1)
  sprite:runAction(cc.RepeatForever:create(animate(name)))
  return sprite
end

---A sprite that plays the blast once, where a node is, and removes itself.
---@param node cc.Node
---@return cc.Node
function art.blast(node)
  local sprite = art.sprite("blast1"):setPosition(node:getPosition()):setRotation(math.random(360))
  sprite:runAction(cc.Sequence:create(animate("blast"), cc.RemoveSelf:create()))
  return sprite
end

---A label, in the middle from left to right.
---@param text string
---@param size number
---@param y number
---@return cc.Label
function art.label(text, size, y)
  local label = cc.Label:createWithSystemFont(text, "DejaVu Sans", size):enableBold():setAdditionalKerning(size / 10)
  label:setPosition(art.STAGE.width / 2, y)
  return label
end

return art
