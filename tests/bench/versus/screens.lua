-- Ordinary screens, each of one kind of thing, drawn as those of world.lua are. See harness.lua.
local harness = dofile(arg[0]:gsub("[^/]*$", "") .. "harness.lua")
local workload, sized, group, p = harness.workload, harness.sized, harness.group, cc.p
local director, PICTURE, YELLOW = cc.Director:getInstance(), harness.picture, cc.c4f(1, 1, 0, 1)
harness.drawn = true

local function scatter(node, i) return node:setPosition(i * 37 % 960, i * 91 % 640) end
local function sprite() return cc.Sprite:create(PICTURE) end
local function label(text) return cc.Label:createWithTTF(text, harness.font, 20) end
local function turn(node, _, frame) node:setRotation(frame) end

-- `count` nodes, each of which is given to `change` in every frame.
local function screen(name, count, make, change)
  workload(name, function(scene)
    local nodes = group(scene, sized(count), function(i) return scatter(make(i), i) end)
    local last = nodes[#nodes]
    return #nodes, "node-frame", 128, change and function(frame)
      for i = 1, #nodes do change(nodes[i], i, frame) end
    end, function() return (last:getPositionX() + last:getPositionY() + last:getRotation()) / 100 end
  end)
end

local function looping(name, makeAction)
  screen(name, 3000, function(i)
    local node = sprite()
    node:runAction(cc.RepeatForever:create(makeAction(i)))
    return node
  end)
end

screen("still", 3000, sprite)
screen("depths", 2000, sprite, function(node, i, frame)
  local y = (i * 91 + frame * (i % 3)) % 640
  node:setPositionY(y):setLocalZOrder(-y)
end)
screen("globalDepths", 2000, sprite, function(node, i, frame) node:setGlobalZOrder((i * 91 + frame) % 640) end)
screen("hiding", 1000, sprite, function(node, i, frame) node:setVisible((i + frame) % 2 == 0) end)
screen("flipping", 3000, sprite, function(node, _, frame)
  node:setFlippedX(frame % 2 == 0):setTextureRect(cc.rect(0, 0, 10 + frame % 9, 10))
end)
screen("chasing", 1000, sprite, function(node, i, frame)
  node:stopAllActions():runAction(cc.MoveTo:create(0.3, p(i, frame)))
end)

looping("fading", function() return cc.Sequence:create(cc.FadeOut:create(0.5), cc.FadeIn:create(0.5)) end)
looping("jumping", function() return cc.JumpBy:create(1, p(0, 0), 30, 2) end)
looping("blinking", function() return cc.Blink:create(1, 4) end)
looping("curving", function() return cc.BezierBy:create(1, { p(9, 9), p(40, 0), p(0, 0) }) end)
looping("walking", function(i)
  local cache, frames = cc.SpriteFrameCache:getInstance(), {}
  cache:addSpriteFrames(harness.sheet)
  for name in ("arrow ball blast bow coin"):gmatch("%a+") do frames[#frames + 1] = cache:getSpriteFrame(name) end
  return cc.Animate:create(cc.Animation:createWithSpriteFrames(frames, 0.05 + i % 5 / 100))
end)

screen("scores", 200, label, function(node, i, frame) node:setString("Score " .. i * frame) end)
screen("outlines", 200, function()
  return label("Hello there"):enableOutline(cc.c4b(0, 0, 0, 255), 2):enableShadow()
end, turn)
screen("typing", 20, function() return label(""):setDimensions(300, 0) end, function(node, i, frame)
  node:setString(("The quick brown fox jumps. "):rep(20):sub(1, frame * 4 + i))
end)
screen("units", 500, function()
  local unit = sprite():setCascadeOpacityEnabled(true):addChild(label("Orc"))
  for _ = 1, 3 do unit:addChild(sprite()) end
  return unit
end, function(node, i, frame) node:setPositionX(i + frame):setOpacity(frame) end)

screen("dials", 500, function() return cc.ProgressTimer:create(sprite()) end, function(node, i, frame)
  node:setPercentage((i + frame) % 100)
end)
screen("bars", 500, function() return ccui.LoadingBar:create(PICTURE) end, function(node, i, frame)
  node:setPercent((i + frame) % 100)
end)
screen("panels", 500, function() return ccui.Scale9Sprite:create(PICTURE) end, function(node, _, frame)
  node:setContentSize(50 + frame, 60)
end)
screen("keys", 200, function() return ccui.Button:create(PICTURE):setTitleFontName(harness.font):setTitleText("Go") end)
screen("clips", 100, function() return cc.ClippingNode:create(sprite()):addChild(sprite()) end, turn)
screen("streaks", 100, function() return cc.MotionStreak:create(0.5, 1, 8, cc.c3b(255, 0, 0), PICTURE) end,
  function(node, i, frame) node:setPosition(frame * 5, i * 5 + frame % 7) end)

screen("discs", 500, function() return cc.DrawNode:create():drawSolidCircle(p(0, 0), 10, 0, 24, YELLOW) end, turn)
screen("charts", 10, function() return cc.DrawNode:create() end, function(node, _, frame)
  node:clear()
  for i = 1, 200 do node:drawLine(p(i, frame), p(frame, i), YELLOW) end
end)

workload("batch", function(scene)
  local batch, count = cc.SpriteBatchNode:create(PICTURE), sized(5000)
  scene:addChild(batch)
  for i = 1, count do batch:addChild(scatter(sprite(), i)) end
  return count, "sprite-frame", 128, function(frame) batch:setPositionX(frame) end,
    function() return batch:getChildrenCount() end
end)

workload("scrolling", function(scene)
  local list = ccui.ListView:create():setContentSize(cc.size(400, 600))
  scene:addChild(list)
  for i = 1, sized(300) do
    local row = ccui.Layout:create():setContentSize(cc.size(400, 50))
    row:addChild(ccui.ImageView:create(PICTURE)):addChild(ccui.Text:create("Row " .. i, harness.font, 20))
    list:pushBackCustomItem(row)
  end
  return 1, "frame", 180, function(frame) list:jumpToPercentVertical(frame / 2) end,
    function() return list:getInnerContainerPosition().y end
end)

workload("pool", function(scene)
  local pool = {}
  for i = 1, sized(1000) do pool[i] = scatter(sprite(), i):retain() end
  return #pool, "sprite-frame", 128, function(frame)
    for i = 1, #pool do
      if (i + frame) % 2 == 0 then scene:addChild(pool[i]) else pool[i]:removeFromParent() end
    end
  end, function() return pool[2]:isRunning() and 1 or 0 end
end)

workload("popups", function(scene)
  local _, layer = group(scene, sized(2000), function(i) return scatter(sprite(), i) end)
  return 1, "frame", 128, function(frame)
    if frame % 2 == 1 then director:pushScene(cc.Scene:create()) else director:popScene() end
  end, function() return layer:isRunning() and 1 or 0 end
end)

workload("painting", function(scene)
  local canvas, brush, count = cc.RenderTexture:create(256, 256), sprite(), sized(50)
  scene:addChild(canvas):addChild(brush)
  return count, "stroke", 128, function(frame)
    canvas:begin()
    for i = 1, count do brush:setPosition(i, frame):visit() end
    canvas:endToLua()
  end, function() return brush:getPositionY() end
end)

harness.run()
