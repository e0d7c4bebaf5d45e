-- Labels in each kind of font. See ../calls.lua.
local function setUp(names, harness)
  local stem, lines = os.tmpname(), {}
  for code = 32, 126 do
    lines[#lines + 1] = ("char id=%d x=%d y=%d width=5 height=5 xoffset=0 yoffset=0 xadvance=6 page=0 chnl=0\n")
      :format(code, code % 10 * 5, math.floor((code - 30) / 10) * 5)
  end
  local texts = {
    [".png"] = cc.FileUtils:getInstance():getDataFromFile(harness.picture),
    [".fnt"] = 'info face="Coin" size=8 padding=0,0,0,0\ncommon lineHeight=8 base=6 scaleW=56 scaleH=56 pages=1\n'
      .. ('page id=0 file="%s.png"\n'):format(stem:match("[^/]*$")) .. table.concat(lines),
  }
  for ending, text in pairs(texts) do
    local file = assert(io.open(stem .. ending, "wb"))
    file:write(text)
    file:close()
  end
  names.BITMAP, names.SPEECH = stem .. ".fnt", ("The quick brown fox jumps over the lazy dog. "):rep(4)
  names.config, names.black = { fontFilePath = harness.font, fontSize = 20 }, cc.c4b(0, 0, 0, 255)
  return function()
    for _, ending in ipairs { "", ".png", ".fnt" } do os.remove(stem .. ending) end
  end
end

return {
  setUp = setUp,
  { "MakingLabels", make = "cc.Node:create()", before = "n:removeAllChildren()", calls = [[
    :addChild(cc.Label:createWithTTF("Score", FONT, 20)) | :addChild(cc.Label:createWithTTF(config, "Score"))
    :addChild(cc.Label:createWithTTF("Score", FONT, 20):enableOutline(black, 2))
    :addChild(cc.Label:createWithTTF("Score", FONT, 20):enableShadow())
    :addChild(cc.Label:createWithTTF(SPEECH, FONT, 20, cc.size(200, 0), 1))
    :addChild(cc.Label:createWithBMFont(BITMAP, "Score"))
    :addChild(cc.Label:createWithCharMap(PICTURE, 5, 5, 32):setString("Score"))
    :addChild(cc.LabelAtlas:_create("Score", PICTURE, 5, 5, 32))
  ]] },
  { "Label", make = "cc.Label:createWithTTF('0123', FONT, 20)", calls = [[
    :setString("Score " .. i) | :setString("Score " .. i) n:getContentSize() | :setString("Score") | :getString()
    :setTextColor(cc.c4b(i % 256, 0, 0, 255)) | :setOpacity(i % 256) | :setString(i) | :setString("Счёт " .. i)
    :getContentSize() | :getStringLength() | :getStringNumLines() | :getLineHeight() | :getTextColor()
    :setColor(color) | :getLetter(1) | :getLetter(1):setPositionY(i % 9) | :setAlignment(i % 3)
    :setDimensions(99 + i % 9, 0) | :setMaxLineWidth(99 + i % 9) | :setAdditionalKerning(i % 3)
    :enableOutline(black, 2) | :enableShadow(black, size) | :enableGlow(black) | :disableEffect() | :getTTFConfig()
    :setTTFConfig(config)
  ]] },
  { "Paragraph", make = "cc.Label:createWithTTF('', FONT, 20, cc.size(200, 0))", sizes = { 20, 500 }, calls = [[
    :setString(SPEECH:sub(1, 99 + i % 80)) | :setString(SPEECH:sub(1, 99 + i % 80)) n:getContentSize()
  ]] },
  { "BitmapLabel", make = "cc.Label:createWithBMFont(BITMAP, '0')", calls = [[
    :setString("Score " .. i) | :setString("Score " .. i) n:getContentSize() | :setBMFontFilePath(BITMAP)
  ]] },
  { "LabelAtlas", make = "cc.LabelAtlas:_create('0', PICTURE, 5, 5, 32)", calls = [[
    :setString("Score " .. i) | :setString("Score " .. i) n:getContentSize()
  ]] },
  { "SystemLabel", make = "cc.Label:createWithSystemFont('0', 'Arial', 20)", sizes = { 20, 500 }, calls = [[
    :setString("Score " .. i) | :setString("Score " .. i) n:getContentSize() | :setSystemFontSize(20 + i % 2)
    :setSystemFontSize(20 + i % 2) n:getContentSize() | :getSystemFontSize() | :setSystemFontName("Arial")
    :removeAllChildren() n:addChild(cc.Label:createWithSystemFont("Score", "Arial", 20))
  ]] },
}
