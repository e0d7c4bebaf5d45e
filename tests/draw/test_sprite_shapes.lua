-- Sprites that are sliced, unstretched or cut to an outline, and what a batch imposes.
local lu = require "luaunit"
local media = require "tests.support.media"

TestSpriteShapes = media.suite()

local function sharp(sprite)
  sprite:getTexture():setAliasTexParameters()
  return sprite
end

function TestSpriteShapes.testOnlyTheCentreStretches()
  local sprite = sharp(cc.Sprite:create(media.png("a.png", { "RGB", "YWY", "BGR" })))
  media.put(media.stage(5, 4), sprite):setCenterRect(cc.rect(1, 1, 1, 1)):setContentSize(5, 4)
  media.assertShows { "RGGGB", "YWWWY", "YWWWY", "BGGGR" }
  lu.assertAlmostEquals(sprite:getCenterRect(), cc.rect(1, 1, 1, 1), 1e-9)
  local sliced = cc.Scale9Sprite:createWithSpriteFrame(sprite:getSpriteFrame()):setCenterRect(cc.rect(1, 1, 1, 1))
  lu.assertAlmostEquals(sliced:getCenterRectNormalized(), sprite:getCenterRectNormalized(), 1e-9)
  lu.assertEquals(sliced:setCenterRectNormalized(cc.rect(0, 0, 0, 1)):getCapInsets(), cc.rect(0, 0, 0, 3))
  local layout = ccui.Layout:create():addChild(sprite:removeFromParent())
  lu.assertEquals(layout:clone():getChildren()[1]:getCenterRectNormalized(), sprite:getCenterRectNormalized())
end

function TestSpriteShapes.testAnUnstretchedPictureLiesInTheMiddle()
  local sprite = sharp(cc.Sprite:create(media.png("a.png", { "RG" })))
  media.put(media.stage(4, 3), sprite):setStretchEnabled(false):setFlippedX(true):setContentSize(4, 3)
  media.assertShows { "....", ".GR.", "...." }
  sprite:setStretchEnabled(true)
  media.assertShows { "GGRR", "GGRR", "GGRR" }
end

function TestSpriteShapes.testAScale9SpriteTakesAnotherSpritesPicture()
  local sprite, model = cc.Scale9Sprite:create(), sharp(cc.Sprite:create(media.png("a.png", { "YRGB" })))
  lu.assertTrue(sprite:init(model, cc.rect(1, 0, 3, 1), cc.rect(1, 0, 1, 1)))
  media.put(media.stage(5, 1), sprite):setContentSize(5, 1)
  media.assertShows { "RGGGB" }
end

function TestSpriteShapes.testAnOutlineHidesNothingAndSparesPixels()
  math.randomseed(7)
  local scene = media.stage(24, 24)
  for round = 1, 8 do
    local rows, middle, shown = {}, 12, 0
    for y = 1, 24 do
      middle = cc.clampf(middle + math.random(-3, 3), 4, 20)
      local half = math.random(0, 4)
      rows[y] = ("."):rep(middle - half) .. ("W"):rep(2 * half) .. ("."):rep(24 - middle - half)
      shown = shown + 2 * half
    end
    local info = cc.AutoPolygon:generatePolygon(media.png(round .. ".png", rows), nil, round % 3)
    media.put(scene:removeAllChildren(), sharp(cc.Sprite:create(info)))
    media.assertShows(rows)
    lu.assertTrue(info:getArea() >= shown and info:getArea() < 24 * 24 * 0.7)
  end
end

function TestSpriteShapes.testAnOutlineOfAPartOrOfNothing()
  local file = media.png("a.png", { "..RR", "..GG" })
  local info = cc.AutoPolygon:generatePolygon(file, cc.rect(2, 1, 2, 1))
  lu.assertEquals({ info:getTrianglesCount(), info:getArea(), info.rect }, { 2, 2, cc.rect(2, 1, 2, 1) })
  media.put(media.stage(2, 1), sharp(cc.Sprite:create():setPolygonInfo(info)))
  media.assertShows { "GG" }
  lu.assertEquals(cc.AutoPolygon:generatePolygon(file, cc.rect(0, 0, 2, 2)):getArea(), 0)
  lu.assertErrorMsgContains("within the image", cc.AutoPolygon.generatePolygon, nil, file, cc.rect(3, 0, 2, 2))
end

function TestSpriteShapes.testABatchBlendsSpritesThatJoinItLater()
  local file = media.png("a.png", { "W" })
  local batch = media.put(media.stage(1, 1), cc.SpriteBatchNode:create(file)):setBlendFunc(gl.ONE, gl.ONE)
  local red = media.put(batch, cc.Sprite:create(file):setColor(cc.RED))
  local green = media.put(red, cc.Sprite:create(file):setColor(cc.GREEN))
  media.assertShows { "Y" }
  lu.assertEquals({ batch:getDescendants(), green:getBatchNode() }, { { red, green }, batch })
  lu.assertEquals(batch:removeChildAtIndex(0):getChildrenCount(), 0)
end

function TestSpriteShapes.testANewTextureTakesAnImageOnce()
  local image, texture = cc.Image:new(), cc.Texture2D:new()
  image:initWithImageFile(media.png("a.png", { "RG" }))
  lu.assertTrue(texture:initWithImage(image))
  media.put(media.stage(2, 1), cc.Sprite:createWithTexture(texture))
  media.assertShows { "RG" }
  lu.assertErrorMsgContains("has a picture already", texture.initWithImage, texture, image)
end
