local lu = require "luaunit"
local media = require "tests.support.media"
local window = require "coir.window"
local shell = require "tests.support.shell"

TestLabels = media.suite()

-- Letters one pixel square: a is red, b green, the quote blue and 图 yellow.
local FONT = [[
info face="A Font" size=-1 charset="" padding=0,0,0,0
common lineHeight=1 base=1 scaleW=4 scaleH=1 pages=1
page id=0 file="a font.png"
chars count=1
char id=-1 x=0 y=0 width=0 height=0 xoffset=0 yoffset=0 xadvance=0 page=0
char id=32 x=0 y=0 width=0 height=0 xoffset=0 yoffset=0 xadvance=1 page=0 letter=" "
char id=97   x=0 y=0 width=1 height=1 xoffset=0 yoffset=0 xadvance=1 page=0 letter="a"
char id=98 x=1 y=0 width=1 height=1 xoffset=0 yoffset=0 xadvance=1 page=0
char letter=""" id=34 x=2 y=0 width=1 height=1 xoffset=0 yoffset=0 xadvance=1 page=0
char id=22270 x=3 y=0 width=1 height=1 xoffset=0 yoffset=0 xadvance=1 page=0
kerning first=98 second=34 amount=1
]]

local function writeFont(name, text)
  media.png("a font.png", { "RGBY" })
  return media.write(name, text)
end

local function bitmapLabel(text, width, height)
  return media.put(media.stage(width, height), cc.Label:createWithBMFont(writeFont("f.fnt", FONT), text))
end

-- The box of the pixels that are not black, and how many of them have more red than green.
local function ink()
  local picture = window.capture()
  local box = { left = math.huge, right = 0, bottom = math.huge, top = 0, red = 0 }
  for y = 0, picture:getPixelsHigh() - 1 do
    for x = 0, picture:getPixelsWide() - 1 do
      local r, g = picture:getPixel(x, y)
      if r > g then box.red = box.red + 1 end
      if r > 0 then
        box.left, box.right = math.min(box.left, x), math.max(box.right, x + 1)
        box.bottom, box.top = math.min(box.bottom, y), math.max(box.top, y + 1)
      end
    end
  end
  return box
end

function TestLabels.testBitmapFontsAsPeopleSaveThem()
  for i, text in ipairs { FONT, "\xEF\xBB\xBF" .. FONT, FONT:gsub("\n", "\r\n"), (FONT:gsub("\n", "\r")) } do
    local label = media.put(media.stage(7, 1), cc.Label:createWithBMFont(writeFont(i .. ".fnt", text), 'ab"z 图'))
    media.assertShows { "RG.B.Y." }
    lu.assertEquals({ label:getContentSize(), label:getStringLength() }, { cc.size(6, 1), 6 })
  end
end

function TestLabels.testABrokenFontNamesItselfAndChangesNoCache()
  for cause, text in pairs {
    ["line 8: 'x' is \"one\""] = FONT:gsub("x=1", "x=one"),
    ["line 5: 'xadvance' is missing"] = FONT:gsub("xadvance=0", ""),
    ["which the font does not have"] = FONT:gsub("page=0", "page=1"),
    ["lost.png: no such file"] = FONT:gsub("a font", "lost"),
    ["no 'common' line"] = "hello",
    ["version 2 of BMFont's binary format"] = "BMF\2",
    ["XML format"] = "<font/>",
  } do
    writeFont("bad.fnt", text)
    lu.assertErrorMsgMatches(".*bad%.fnt: .*" .. cause .. ".*", cc.Label.createWithBMFont, cc.Label, "bad.fnt", "a")
    lu.assertNil(cc.Director:getInstance():getTextureCache():getTextureForKey("a font.png"))
  end
end

function TestLabels.testLinesWrapAtSpacesBetweenIdeographsAndInsideLongWords()
  local label = bitmapLabel("a bbb\r\n图图", 4, 3):setMaxLineWidth(4)
  media.assertShows { "R...", "GGG.", "YY.." }
  label:setString("aaaaab a图图图")
  media.assertShows { "RRRR", "RG.R", "YYY." }
  lu.assertEquals(label:getStringNumLines(), 3)
end

function TestLabels.testAHeightCutsOffTheLinesBelowIt()
  bitmapLabel("a\nb\na", 1, 3):setDimensions(1, 2):setPositionY(1)
  media.assertShows { "R", "G", "." }
end

function TestLabels.testAnImageOffsetAndCellsInPixels()
  local label = bitmapLabel("a", 1, 1):setBMFontFilePath("f.fnt", cc.p(2, 0))
  media.assertShows { "B" }
  lu.assertEquals({ label:getLabelType(), label:getBMFontFilePath() }, { 1, "f.fnt" })
  cc.Director:getInstance():setContentScaleFactor(2)
  local image = media.png("cells.png", { "RRGG", "RRGG" })
  lu.assertEquals(label:setCharMap(image, 2, 2, "a"):getContentSize(), cc.size(1, 1))
  lu.assertEquals(cc.LabelAtlas:create("a", image, 1, 1, "a"):getContentSize(), cc.size(1, 1))
  local empty = cc.LabelAtlas:_create()
  lu.assertEquals({ empty:initWithString("aa", image, 1, 1, "a"), empty:getContentSize() }, { true, cc.size(2, 1) })
  cc.Director:getInstance():setContentScaleFactor(1)
end

function TestLabels.testALabelOutOfSightAmongManyShowsOnceItReachesTheStage()
  local scene, font = bitmapLabel("", 2, 1):getParent(), "f.fnt"
  for _, reach in ipairs {
    function(label) label:setString(("a"):rep(51)) end,
    function(label) label:enableShadow(cc.WHITE, cc.size(50, 0)) end,
    function(label) label:getLetter(0):setPositionX(50.5) end,
  } do
    local labels = {}
    for i = 1, 100 do
      labels[i] = media.put(scene, cc.Label:createWithBMFont(font, "a"):enableWrap(false):setDimensions(1, 1), -50)
    end
    for _ = 1, 3 do media.assertShows { ".." } end
    reach(labels[70])
    media.assertShows { "R." }
    scene:removeAllChildren()
  end
end

function TestLabels.testAlignment()
  local label = bitmapLabel("a\nbbb", 5, 4):setDimensions(5, 4)
  label:setAlignment(cc.TEXT_ALIGNMENT_CENTER, cc.VERTICAL_TEXT_ALIGNMENT_CENTER)
  media.assertShows { ".....", "..R..", ".GGG.", "....." }
  label:setAlignment(cc.TEXT_ALIGNMENT_RIGHT, cc.VERTICAL_TEXT_ALIGNMENT_BOTTOM):setLineSpacing(1)
  media.assertShows { ".....", "....R", ".....", "..GGG" }
end

function TestLabels.testOverflow()
  local label = bitmapLabel("abab", 4, 1):enableWrap(false):setDimensions(2, 1)
  media.assertShows { "RGRG" }
  label:setOverflow(cc.LabelOverflow.CLAMP)
  media.assertShows { "RG.." }
  label:setOverflow(cc.LabelOverflow.SHRINK)
  lu.assertAlmostEquals(label:getLineHeight(), 0.5, 0.01)
  label:enableWrap(true):setOverflow(cc.LabelOverflow.RESIZE_HEIGHT)
  lu.assertEquals(label:getContentSize(), cc.size(2, 2))
end

function TestLabels.testTextIsKeptAsGiven()
  local label = bitmapLabel("", 2, 1)
  lu.assertEquals(label:getContentSize(), cc.size(0, 0))
  lu.assertEquals(label:setString(6 / 2):getString(), "3")
  lu.assertEquals(label:setString("a\xE5\x9Bb%s"):getString(), "a\xE5\x9Bb%s")
  media.assertShows { "RG" }
  lu.assertErrorMsgContains("at most", label.setString, label, ("a"):rep(1000001))
  media.assertShows { "RG" }
end

function TestLabels.testALetterCanBeMovedAloneAndFollowsTheText()
  local label = bitmapLabel("a图b", 3, 2)
  local letter = label:getLetter(1)
  lu.assertIs(label:getLetter(1), letter)
  lu.assertNil(label:getLetter(3))
  letter:setPositionY(1.5)
  media.assertShows { ".Y.", "R.G" }
  label:setString("ba")
  media.assertShows { "...", "GR." }
  label:setString("b")
  media.assertShows { "...", "G.." }
end

function TestLabels.testTheOlderClasses()
  local atlas = cc.LabelAtlas:create("301", media.png("digits.png", { "RG", "BY" }), 1, 1, ("0"):byte())
  local scene = media.stage(5, 1)
  scene:addChild(atlas)
  media.put(scene, cc.LabelBMFont:create("ab", writeFont("f.fnt", FONT)), 3)
  media.assertShows { "YRGRG" }
  lu.assertEquals(cc.LabelBMFont:create("ab", "f.fnt"):getChildByTag(1):getPositionX(), 1.5)
  local label = cc.LabelTTF:create("Hi", "Arial", 10)
  local width = label:getContentSize().width
  lu.assertAlmostEquals(label:setFontSize(100):getContentSize().width / width, 10, 2)
  lu.assertEquals({ label:getFontName(), label:getFontSize() }, { "Arial", 100 })
end

function TestLabels.testSystemTextFillsItsBoxAndItsOutlineSurroundsIt()
  local label = media.put(media.stage(120, 60), cc.Label:createWithSystemFont("jÉH", "No Such Family", 30), 10, 10)
  local plain, size = ink(), label:getContentSize()
  local box = { 10, 10 + size.width, 10, 10 + size.height }
  lu.assertAlmostEquals({ plain.left, plain.right, plain.bottom, plain.top }, box, 4)
  lu.assertEquals(plain.red, 0)
  label:enableOutline(cc.c4b(255, 0, 0, 255), 3):setPosition(10, 13) -- an outline lowers the text by its width
  local outlined = ink()
  lu.assertEquals(label:getContentSize(), size)
  lu.assertTrue(outlined.red > 200)
  lu.assertAlmostEquals(
    { outlined.left + 3, outlined.right - 3, outlined.bottom + 3, outlined.top - 3 },
    { plain.left, plain.right, plain.bottom, plain.top },
    1
  )
  label:disableEffect():setPosition(10, 10)
  lu.assertEquals(ink(), plain)
end

function TestLabels.testALineMayEndAtASoftHyphenWhichThenShows()
  local font = writeFont("f.fnt", FONT .. "char id=45 x=3 y=0 width=1 height=1 xoffset=0 yoffset=0 xadvance=1 page=0")
  local label = media.put(media.stage(6, 2), cc.Label:createWithBMFont(font, "aa\u{AD}bb\u{AD}aa"))
  local widths = { [6] = { "......", "RRGGRR" }, [5] = { "RRGGY.", "RR...." }, [4] = { "RRY...", "GGRR.." } }
  for width, rows in pairs(widths) do
    label:setMaxLineWidth(width)
    media.assertShows(rows)
  end
end

function TestLabels.testItalicsLeanAboutTheAnchorAndRulesHaveTheNodesColour()
  local label = media.put(media.stage(60, 110), cc.Label:createWithSystemFont("I\n\n\nI", "sans", 20), 20, 5)
  local upright = ink()
  label:enableItalics()
  lu.assertAlmostEquals(ink().right - upright.right, (upright.top - 5) * math.sin(math.rad(12)), 1)
  label:disableEffect():setString("I"):setTextColor(cc.c4b(0, 0, 0, 255)):setColor(cc.c3b(255, 0, 0))
  lu.assertEquals(ink().red, 0)
  label:enableUnderline()
  lu.assertTrue(ink().red > 0)
end

function TestLabels.testALabelGivesItsEffectsColoursUpToOneAndATextUpTo255()
  local label, text = cc.Label:create(), ccui.Text:create()
  for _, node in ipairs { label, text } do
    node:enableOutline(cc.c4b(255, 51, 0, 255), 1):enableShadow(cc.c4b(0, 0, 255, 102))
  end
  lu.assertEquals({ label:getEffectColor(), label:getShadowColor() }, { cc.c4f(1, 0.2, 0, 1), cc.c4f(0, 0, 1, 0.4) })
  lu.assertEquals({ text:getEffectColor(), text:getShadowColor() }, { cc.c4b(255, 51, 0, 255), cc.c4b(0, 0, 255, 102) })
end

function TestLabels.testAGlowRaisesItsText()
  local label = media.put(media.stage(40, 40), cc.Label:createWithSystemFont("I", "sans", 20), 10, 5)
  local plain = ink()
  label:enableGlow(cc.c4b(0, 0, 0, 0))
  lu.assertEquals(ink().bottom, plain.bottom + 2)
end

function TestLabels.testTrueTypeFiles()
  shell.needsPosix("fc-match")
  local pipe <close> = assert(io.popen("fc-match --format %{file} 'DejaVu Sans Mono'"))
  local font <close> = assert(io.open(pipe:read("a"), "rb"))
  media.write("mono.ttf", font:read("a"))
  local narrow = cc.Label:createWithTTF("iii", "mono.ttf", 20)
  local wide = cc.Label:createWithTTF({ fontFilePath = "mono.ttf", fontSize = 20 }, "WWW")
  lu.assertEquals(narrow:getContentSize(), wide:getContentSize())
  lu.assertEquals(wide:getTTFConfig().fontFilePath, "mono.ttf")
  lu.assertErrorMsgContains("lost.ttf: no such file", cc.Label.createWithTTF, cc.Label, "a", "lost.ttf", 9)
  media.write("bad.ttf", "?")
  lu.assertErrorMsgContains("bad.ttf: it cannot be read", cc.Label.createWithTTF, cc.Label, "a", "bad.ttf")
  lu.assertErrorMsgContains("at most 1024", wide.setSystemFontSize, wide, 1e9)
  lu.assertEquals(wide:getSystemFontSize(), 20)
end

function TestLabels.testManyGlyphsSpillOntoNewPagesAndManySizesAreNotKept()
  local label = media.put(media.stage(40, 40), cc.Label:createWithSystemFont("A", "sans", 30))
  local before, codes = media.rowsOf(window.capture()), {}
  for code = 0xC0, 0x24F do codes[#codes + 1] = code end
  label:setString(utf8.char(table.unpack(codes))):setString("A")
  lu.assertEquals(media.rowsOf(window.capture()), before)
  for size = 1, 200 do label:setSystemFontSize(size / 8) end
  cc.memory.collect()
  lu.assertTrue(cc.memory.count("cc.Texture2D") < 40)
end

TestLabelAtlas = media.suite()

function TestLabelAtlas.testItGivesItsTexture()
  local file = media.png("digits.png", { "RG" })
  local label = cc.LabelAtlas:create("10", file, 1, 1, "0")
  lu.assertIs(label:getTexture(), cc.Director:getInstance():getTextureCache():getTextureForKey(file))
end

TestWaiting = media.suite()

-- One with a child lays its text out at once.
local function twins()
  local labels = {}
  for i = 1, 2 do labels[i] = cc.Label:createWithSystemFont("the quick, brown-ish fox é\n0123456789", "Arial", 20) end
  labels[2]:addChild(cc.Node:create())
  return labels[1], labels[2]
end

function TestWaiting.testEveryMeasureFollowsEveryChange()
  local changes = {
    { "setString", "the fox" }, { "setString", -120 }, { "setMaxLineWidth", 60 }, { "setString", "brown-ish\nfox, é" },
    { "setSystemFontSize", 30 }, { "setAlignment", 2 }, { "setDimensions", 90, 0 }, { "setAdditionalKerning", 3 },
    { "setString", "" }, { "setString", "fox fox fox" }, { "setLineHeight", 50 },
  }
  for measure in ("getContentSize getBoundingBox getAnchorPointInPoints getStringLength getStringNumLines "
    .. "getLineHeight getRenderingFontSize getNodeToWorldTransform"):gmatch("%a+") do
    local waiting, eager = twins()
    for _, change in ipairs(changes) do
      for _, label in ipairs { waiting, eager } do label[change[1]](label, table.unpack(change, 2)) end
      lu.assertEquals(waiting[measure](waiting), eager[measure](eager), measure .. " after " .. change[1])
    end
  end
end

function TestWaiting.testTheLaterOfATextAndASizeWins()
  local waiting, eager = twins()
  for _ = 1, 2 do
    lu.assertEquals(waiting:setString("fox"):setString("the"):setContentSize(200, 0):getContentSize(), cc.size(200, 0))
  end
  waiting:setContentSize(9, 9):setString("fox")
  lu.assertEquals(waiting:getContentSize(), eager:setString("fox"):getContentSize())
end

function TestWaiting.testAChildIsPlacedByTheNewSize()
  local waiting, eager = twins()
  local child = cc.Node:create():setNormalizedPosition(cc.p(1, 0))
  waiting:setString("fox"):addChild(child)
  lu.assertEquals(child:getPositionX(), eager:setString("fox"):getContentSize().width)
end

function TestWaiting.testANumberIsWrittenInFull()
  local label = twins()
  for value, text in pairs { [0] = "0", [-7] = "-7", [1.5] = "1.5", [math.mininteger] = "-9223372036854775808" } do
    lu.assertEquals(label:setString(value):getString(), text)
  end
end

function TestLabelAtlas.testLabelsShareAGridOnlyIfItIsTheSame()
  local file = media.png("cells.png", { "RG", "BY" })
  local function width(text, ...) return cc.LabelAtlas:create(text, file, ...):getContentSize().width end
  lu.assertEquals({ width("03", 1, 1, "0"), width("03", 1, 1, "0"), width("03", 1, 1, "3"), width("03", 2, 1, "3") },
    { 2, 2, 1, 2 })
end

function TestWaiting.testAnAlignmentGivenToOneLineHoldsForTwo()
  local function letterX(label) return label:setString("fox\nthe quick"):getLetter(0):getPositionX() end
  local _, eager = twins()
  lu.assertTrue(letterX(eager:setString("fox"):setAlignment(2)) > letterX(eager:setAlignment(0)) + 20)
end
