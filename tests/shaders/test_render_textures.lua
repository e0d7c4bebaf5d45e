local lu = require "luaunit"
local media = require "tests.support.media"
local shell = require "tests.support.shell"
local stage = require "tests.support.stage"

TestRenderTextures = media.suite()

local function block(letter, x, y, width)
  return cc.LayerColor:create(cc.c4b(table.unpack(media.COLORS[letter])), width or 1, 1):setPosition(x, y or 0)
end

local function rowsOf(image)
  return media.rowsOf(cc.Director:getInstance():getTextureCache():addImage(image, tostring(image)))
end

function TestRenderTextures.testOneNodeIsDrawnAsItIsAtEachVisit()
  local canvas, brush = cc.RenderTexture:create(3, 2), block("R", 0, 1)
  canvas:beginWithClear(0, 0, 1, 1)
  brush:visit():setPosition(2, 0):setColor(cc.c3b(0, 255, 0)):visit()
  lu.assertEquals(rowsOf(canvas:endToLua():newImage()), { "RBB", "BBG" })
  lu.assertEquals(rowsOf(canvas:newImage(false)), { "BBG", "RBB" })
  media.put(media.stage(3, 2), canvas, 1.5, 1)
  media.assertShows { "RBB", "BBG" }
end

function TestRenderTextures.testNestingAndAParentsOpacity()
  local outer, inner = cc.RenderTexture:create(2, 1):begin(), cc.RenderTexture:create(1, 1):begin()
  local faded = cc.Node:create():setCascadeOpacityEnabled(true):setOpacity(0):addChild(block("R", 0))
  block("G", 0):visit()
  faded:getChildren()[1]:visit()
  inner:endToLua():setPosition(1.5, 0.5):visit()
  lu.assertEquals(rowsOf(outer:endToLua():newImage()), { ".G" })
  lu.assertErrorMsgContains("has not begun", outer.endToLua, outer)
  lu.assertErrorMsgContains("only between", inner.visit, inner)
end

function TestRenderTextures.testChildrenAreDrawnInEachFrame()
  local canvas, child = media.put(media.stage(3, 1), cc.RenderTexture:create(3, 1), 1.5, 0.5), block("R", -1.5, -0.5)
  canvas:addChild(child)
  media.assertShows { "..." }
  canvas:setAutoDraw(true)
  stage.step()
  child:setPositionX(0.5)
  stage.step()
  media.assertShows { "R.R" }
  canvas:setClearFlags(gl.COLOR_BUFFER_BIT):setClearColor(cc.c4f(0, 1, 0, 1))
  stage.step()
  media.assertShows { "GGR" }
end

function TestRenderTextures.testViewports()
  media.stage(4, 1)
  local canvas = cc.RenderTexture:create(2, 1):setKeepMatrix(true):begin()
  block("R", 2, 0, 2):visit()
  lu.assertEquals(rowsOf(canvas:newImage()), { ".R" })
  canvas:clear(0, 0, 0, 0):setVirtualViewport(cc.p(2, 0), cc.rect(0, 0, 4, 1), cc.rect(0, 0, 4, 1))
  block("G", 2):visit()
  lu.assertEquals(rowsOf(canvas:endToLua():newImage()), { "G." })
end

function TestRenderTextures.testSavingAndCapturing()
  local scene, heard = media.stage(16, 16), {}
  local canvas = cc.RenderTexture:create(16, 16):clear(0, 0.5, 0, 0.5)
  local at = cc.FileUtils:fullPathForFilename(media.png("a.png", { "R" }))
  local function read(path)
    local image = cc.Image:new()
    lu.assertTrue(image:initWithImageFile(path))
    return { image:release():getPixel(0, 0) }
  end
  canvas:saveToFile(at, cc.IMAGE_FORMAT_PNG)
  lu.assertEquals(read(at), { 0, 128, 0, 128 })
  canvas:saveToFile(at .. ".jpg", cc.IMAGE_FORMAT_JPEG, false)
  lu.assertAlmostEquals(read(at .. ".jpg"), { 0, 128, 0, 255 }, 2)
  lu.assertEquals(cc.FileUtils:getStringFromFile(at .. ".jpg"):sub(1, 2), "\xFF\xD8")
  cc.utils:captureScreen(function(saved, path) heard[#heard + 1] = { saved, read(path) } end, at .. ".png")
  cc.utils:captureScreen(function(saved) heard[#heard + 1] = saved end, at .. "/no/folder.png")
  scene:addChild(block("Y", 0))
  stage.step(1)
  lu.assertEquals(heard, { { true, media.COLORS.Y }, false })
  stage.step(2)
  lu.assertEquals(#heard, 2)
  local node = block("B", 50, 60, 2):addChild(block("R", 1))
  lu.assertEquals(rowsOf(cc.utils:captureNode(node, 2)), { "BBRR", "BBRR" })
end

function TestRenderTextures.testItsTextureCountsAsMemory()
  local before = cc.memory.bytes()
  local canvas = cc.RenderTexture:create(512, 512):clear(0, 0, 0, 1)
  cc.RenderTexture:create(1, 1):clear(0, 0, 0, 1):newImage()
  lu.assertTrue(cc.memory.bytes() - before > 512 * 512 * 4, canvas)
  lu.assertErrorMsgContains("outside the limit", cc.RenderTexture.create, cc.RenderTexture, 0, 9000)
end

-- Before there is a renderer

local function output(script)
  local result = shell.withScript([[
    local function block(r, g, x) return cc.LayerColor:create(cc.c4b(r, g, 0, 255), 1, 1):setPositionX(x) end
    local function paint(canvas, node) canvas:begin() node:visit() return canvas:endToLua() end
    local function loaded() return io.open("/proc/self/maps"):read("a"):find("libEGL") ~= nil end
    local function frame() cc.Director:getInstance():mainLoop(0) end
  ]] .. script, "coir run --headless --frames 0 s.lua")
  return result.out .. result.err
end

function TestRenderTextures.testDrawingWaitsUntilAPixelIsRead()
  lu.assertEquals(output [[
    local first, second = cc.RenderTexture:create(1, 1):setPosition(0.5, 0.5), cc.RenderTexture:create(3, 1)
    paint(second, paint(first, block(255, 0, 0)))
    paint(second, first:clear(0, 1, 0, 1):setPositionX(1.5))
    local state = cc.GLProgramState:create(cc.GLProgram:createWithByteArrays(
      "attribute vec4 a_position; void main() { gl_Position = CC_PMatrix * a_position; }",
      "uniform sampler2D t; uniform float b; void main() { gl_FragColor = texture2D(t, vec2(0)) + vec4(0, 0, b, 0); }"))
    state:setUniformTexture("t", first:getSprite():getTexture()):setUniformFloat("b", 1)
    paint(second, block(0, 0, 2):setGLProgramState(state))
    state:setUniformFloat("b", 0)
    first, state = nil, nil
    frame()
    cc.memory.collect()
    print(loaded(), cc.memory.count("cc.Texture2D"))
    for x = 0, 2 do print(second:newImage():getPixel(x, 0)) end
    frame()
    cc.memory.collect()
    print(loaded(), cc.memory.count("cc.Texture2D"))]],
    "false\t1\n255\t0\t0\t255\n0\t255\t0\t255\n0\t255\t255\t255\ntrue\t1\n")
end

function TestRenderTextures.testWhatWaitsIsBounded()
  lu.assertEquals(output [[
    local canvas, brush = cc.RenderTexture:create(8, 8):retain(), cc.DrawNode:create():retain()
    for _ = 1, 4000 do brush:drawSolidRect(cc.p(0, 0), cc.p(1, 1), cc.c4f(1, 0, 0, 1)) end
    local before = cc.memory.bytes()
    for _ = 1, 100 do paint(canvas:clear(0, 0, 0, 1), brush) end
    print(cc.memory.bytes() - before < 2e6)
    for _ = 1, 20 do paint(canvas, brush) end
    assert(cc.memory.bytes() - before > 5e6)
    for _ = 1, 80 do paint(canvas, brush) end
    print(cc.memory.bytes() - before < 2e6, loaded(), select(2, pcall(canvas.newImage, canvas)):match("more was drawn"))
    print(select(2, pcall(paint, cc.RenderTexture:create(8, 8), canvas)):match("more was drawn"))
    print(canvas:clear(0, 0, 1, 1):newImage():getPixel(0, 0))]],
    "true\ntrue\tfalse\tmore was drawn\nmore was drawn\n0\t0\t255\t255\n")
end

-- Streaks

local function streak(scene, fade)
  local node = cc.MotionStreak:create(fade, 0.1, 2, cc.c3b(255, 0, 0), media.png("white.png", { "W" }))
  scene:addChild(node:setPosition(0, 2))
  return node
end

function TestRenderTextures.testAStreakFadesTheSameAtAnyRate()
  for _, frames in ipairs { 1, 7, 144 } do
    local trail = streak(media.stage(60, 4), 0.5)
    trail:runAction(cc.MoveBy:create(1, cc.p(60, 0)))
    stage.step(1, 0)
    stage.step(frames, 1 / frames)
    for x, red in pairs { [29] = 0, [45] = 131, [58] = 242 } do media.assertPixel(x, 1, { red, 0, 0 }) end
    media.assertPixel(58, 3, { 0, 0, 0 })
    trail:tintWithColor(cc.c3b(0, 255, 0)):setFastMode(false)
    media.assertPixel(45, 2, { 0, 131, 0 })
    trail:reset()
    media.assertPixel(45, 2, { 0, 0, 0 })
  end
end

function TestRenderTextures.testAStreakStartsWhereItIsFirstPut()
  local trail = streak(media.stage(8, 4), 3000):setStartingPositionInitialized(false)
  stage.step()
  for x = 4, 6 do stage.step(1, trail:setPositionX(x) and 1 / 60) end
  lu.assertEquals(media.rowsOf(require("coir.window").capture())[2]:gsub("[^.]", "#"), "....##..")
end

function TestRenderTextures.testItKeepsItsSettingsUntilItIsGivenANewTexture()
  local canvas = cc.RenderTexture:create(2, 2):beginWithClear(0.25, 0.5, 0.75, 1, 0.5, 3):endToLua()
  local function settings()
    return { canvas:getClearColor(), canvas:getClearDepth(), canvas:getClearStencil(), canvas:getClearFlags() }
  end
  local given = { cc.c4f(0.25, 0.5, 0.75, 1), 0.5, 3, 0x4500 }
  lu.assertEquals(settings(), given)
  lu.assertErrorMsgContains("expected a finite number", canvas.clear, canvas, 1, "red", 1, 1)
  lu.assertErrorMsgContains("the viewport is empty", canvas.setVirtualViewport, canvas, cc.p(0, 0), cc.rect(0, 0, 0, 1),
    cc.rect(0, 0, 1, 1))
  lu.assertEquals(settings(), given)
  canvas:initWithWidthAndHeight(3, 3)
  lu.assertEquals({ settings(), canvas:getChildren() }, { { cc.c4f(0, 0, 0, 0), 0, 0, 0 }, { canvas:getSprite() } })
end
