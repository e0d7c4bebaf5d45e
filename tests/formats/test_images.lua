local lu = require "luaunit"
local media = require "tests.support.media"

local director = cc.Director:getInstance()
local textures = director:getTextureCache()

TestImages = media.suite()

-- Two pixels, made by ImageMagick: 10, 20, 30 at an alpha of 102, and red.
local WEBP = "RIFF\x20\0\0\0WEBPVP8L\x14\0\0\0\x2f\1\0\0\x10\x0f\x30\x14\x5f\xf8\x1f\x8f\x9f\xfd\x87\x16\x32\xa2\xff\1"

local loaded = 0

local function load(bytes)
  loaded = loaded + 1
  return textures:addImage(media.write(loaded .. ".png", bytes))
end

-- The top row's pixels, and a star if cocos2d-x would premultiply them.
local function describe(texture)
  local pixels = {}
  for x = 0, texture:getPixelsWide() - 1 do
    pixels[x + 1] = table.concat({ texture:getPixel(x, texture:getPixelsHigh() - 1) }, ",")
  end
  return table.concat(pixels, " ") .. (texture:hasPremultipliedAlpha() and " *" or "")
end

local function assertDecodes(cases)
  for i, case in ipairs(cases) do lu.assertEquals(describe(load(case[1])), case[2], "case " .. i) end
end

local function pvr2(code, pixels, width, height)
  local header = ("<I4I4I4I4I4I4"):pack(52, height or 1, width or 1, 0, code, #pixels)
  return header .. ("\0"):rep(20) .. "PVR!\1\0\0\0" .. pixels
end

local function pvr3(format, pixels, flags, numberKind)
  return ("<c4I4c8I4I4I4I4I4I4I4I4s4"):pack("PVR\3", flags or 0, format, 0, numberKind or 0, 1, 1, 1, 1, 1, 1, "meta")
    .. pixels
end

local function ccz(bytes) return (">c4I2I2I4I4"):pack("CCZ!", 0, 2, 0, #bytes) .. media.zlib(bytes) end

function TestImages.testEveryKindOfPng()
  local png, palette = media.pngBytes, { { "PLTE", "\1\2\3\4\5\6" }, { "tRNS", "\100" } }
  assertDecodes {
    { png(1, 1, 0, "\0\7"), "7,7,7,255" },
    { png(2, 1, 0, "\0\x40", nil, 1), "0,0,0,255 255,255,255,255" },
    { png(2, 1, 0, "\0\x60", { { "tRNS", "\0\2" } }, 2), "85,85,85,255 170,170,170,0" },
    { png(2, 1, 0, "\0\0\100", { { "tRNS", "\0\0" } }), "0,0,0,0 100,100,100,255" },
    { png(2, 1, 0, "\0\7\1\7\2", { { "tRNS", "\7\1" } }, 16), "7,7,7,0 7,7,7,255" },
    { png(1, 1, 4, "\0\7\9"), "7,7,7,9" },
    { png(1, 1, 4, "\0\7\0\9\0", nil, 16), "7,7,7,9" },
    { png(1, 1, 2, "\0\1\2\3"), "1,2,3,255" },
    { png(2, 1, 2, "\0\1\2\3\1\2\4", { { "tRNS", "\0\1\0\2\0\3" } }), "1,2,3,0 1,2,4,255 *" },
    { png(2, 1, 3, "\0\x01", palette, 4), "1,2,3,100 4,5,6,255 *" },
    { png(1, 1, 3, "\0\1", { palette[1] }), "4,5,6,255" },
    { png(1, 1, 6, "\0\1\0\2\0\3\0\4\0", nil, 16), "1,2,3,4 *" },
    { png(2, 1, 0, "\0\7\0\8", nil, 8, 1), "7,7,7,255 8,8,8,255" },
    { png(1, 1, 0, "\0\7", { { "iCCP", "bad" }, { "gAMA", "\0\1\x86\xA0" } }), "7,7,7,255" },
    { png(1, 1, 0, "\0\7"):sub(1, -13), "7,7,7,255" },
  }
end

function TestImages.testJpegAndWebp()
  local function jpeg(...) return media.jpegBytes(1, 1, ...) end
  assertDecodes {
    { jpeg(), "128,128,128,255" },
    { jpeg():sub(1, -3), "128,128,128,255" }, -- all but its end mark
    { jpeg { 255, 128, 128 }, "255,255,255,255" },
    { jpeg({ 255, 128, 0 }, 0), "255,128,0,255" },
    { jpeg({ 255, 128, 0, 255 }, 0), "255,128,0,255" },
    { jpeg({ 255, 255, 0, 128 }, 0), "128,128,0,255" },
    { jpeg { 0, 255, 255, 0 }, "255,0,0,255" },
    { jpeg({ 0, 128, 128, 128 }, 2), "128,128,128,255" },
    { WEBP, "10,20,30,102 255,0,0,255 *" },
  }
end

function TestImages.testEveryPixelFormatOfPvrInBothVersionsAndEveryWrapper()
  for _, format in ipairs {
    { 0x10, "rgba\4\4\4\4", "\x34\x12", "17,34,51,68" },
    { 0x11, "rgba\5\5\5\1", "\x01\xFC", "255,132,0,255" },
    { 0x12, "rgba\8\8\8\8", "\1\2\3\4", "1,2,3,4" },
    { 0x13, "rgb\0\5\6\5\0", "\x1F\x04", "0,130,255,255" },
    { 0x14, "xrgb\1\5\5\5", "\0\x7C", "255,0,0,255" },
    { 0x15, "rgb\0\8\8\8\0", "\1\2\3", "1,2,3,255" },
    { 0x16, "l\0\0\0\8\0\0\0", "\7", "7,7,7,255" },
    { 0x17, "la\0\0\8\8\0\0", "\7\9", "7,7,7,9" },
    { 0x1A, "bgra\8\8\8\8", "\1\2\3\4", "3,2,1,4" },
    { 0x1B, "a\0\0\0\8\0\0\0", "\9", "0,0,0,9" },
  } do
    local old, new, pixel = pvr2(format[1], format[3]), pvr3(format[2], format[3]), format[4]
    assertDecodes { { old, pixel }, { new, pixel }, { ccz(old), pixel }, { media.gzip(new), pixel } }
  end
  local rows = "\255\0\0" .. "\0\255\0" .. "\0\0\255" .. ("\255"):rep(9)
  lu.assertEquals(media.rowsOf(load(pvr2(0x115, rows .. "mip", 3, 2))), { "RGB", "WWW" })
end

function TestImages.testPvrtcMixesTwoColoursByEachPixelsWeight()
  local function blocks(weights, mode) return ("<I4I2I2"):pack(weights, 0xFC00 | mode, 0x801F):rep(4) end -- red, blue
  local function topRows(bytes) return table.concat(media.rowsOf(load(bytes)), " ", 1, 2) end
  lu.assertEquals(topRows(pvr2(0x19, blocks(0xC30F, 0), 8, 8)), "BBRRBBRR BRRBBRRB")
  lu.assertEquals(topRows(pvr2(0x18, blocks(0x0301, 0), 16, 8)), "BRRRRRRRBRRRRRRR BBRRRRRRBBRRRRRR")
  lu.assertEquals(topRows(pvr2(0x18, blocks(0xFFFFFFFE, 1), 16, 8)), ("B"):rep(16) .. " " .. ("B"):rep(16))
  local punched = load(pvr2(0x19, blocks(0x6, 1), 8, 8))
  lu.assertEquals({ select(4, punched:getPixel(0, 7)), punched:getPixel(1, 7) }, { 0, 128, 0, 128, 255 })
end

function TestImages.testTheDefaultPixelFormatDropsWhatItCannotHold()
  local seen = {}
  for _, format in ipairs { "RGB_A4444", "RG_B565", "RGB5_A1", "A8", "I8", "A_I88", "DEFAULT" } do
    cc.Texture2D:setDefaultAlphaPixelFormat(cc["TEXTURE2_D_PIXEL_FORMAT_" .. format])
    seen[#seen + 1] = describe(load(pvr2(0x12, "\250\100\20\130")))
  end
  lu.assertEquals(seen, { "255,102,17,136", "255,101,16,255", "255,99,16,255", "0,0,0,130", "136,136,136,255",
    "136,136,136,130", "250,100,20,130" })
end

function TestImages.testPremultipliedPvr()
  local pixel = "\128\64\0\128"
  assertDecodes { { pvr3("rgba\8\8\8\8", pixel, 2), "255,128,0,128 *" } }
  cc.Image:setPVRImagesHavePremultipliedAlpha(true)
  local later
  textures:addImageAsync(media.write("later.pvr", pvr2(0x12, pixel)), function(texture) later = describe(texture) end)
  local old, new = describe(load(pvr2(0x12, pixel))), describe(load(pvr3("rgba\8\8\8\8", pixel)))
  cc.Image:setPVRImagesHavePremultipliedAlpha(false)
  for _ = 1, 2 do director:mainLoop(0) end
  lu.assertEquals({ old, later, new }, { "255,128,0,128 *", "255,128,0,128 *", "128,64,0,128" })
end

function TestImages.testBadAndRefusedImagesNameTheFileAndTheCause()
  local png, jpeg, pvr = media.pngBytes(1, 1, 0, "\0\7"), media.jpegBytes(8, 8), pvr2(0x12, "rgba")
  for i, case in ipairs {
    { "", "empty" },
    { "hello", "not a PNG, JPEG, WebP, TIFF or PVR" },
    { png:sub(1, 20), "cut short" },
    { jpeg:sub(1, -4), "cut short" },
    { WEBP:sub(1, -9), "cut short" },
    { pvr:sub(1, -2), "cut short" },
    { ccz(pvr):sub(1, -9), "compressed data is cut short" },
    { ccz(pvr):gsub("rgba", "RGBA"), "compressed data is damaged" },
    { media.pngBytes(8193, 1, 0, "\0"), "limit of 8192" },
    { media.pngBytes(1, 2000000, 0, "\0"), "limit of 8192" },
    { media.jpegBytes(8, 60000), "limit of 8192" },
    { pvr2(0x12, "", 1 << 31, 1 << 31), "limit of 8192" },
    { pvr2(0x12, "", 0), "no pixels" },
    { jpeg:gsub("\xc0\0\11\8", "\xc0\0\11\12"), "more than 8 bits" },
    { pvr2(0x1C, ""), "in PVRTC2, which Coir does not decode" },
    { ccz(pvr3("\4", "")), "in PVRTC2," },
    { pvr2(0x19, ("\0"):rep(31)), "cut short" },
    { pvr2(0x19, ("\0"):rep(64), 12, 8), "powers of two" },
    { pvr3("\6", ""), "in ETC1" },
    { pvr3("\23", ""), "in ETC2" },
    { pvr3("\11", ""), "in S3TC" },
    { pvr3("\27", ""), "in ASTC" },
    { pvr3("rgba\16\16\16\16", "", 0, 12), "up to 8 bits" },
    { "CCZp" .. ccz(pvr):sub(5), "encrypted CCZ" },
    { "PKM 10", "ETC1" },
    { "\x13\xAB\xA1\x5C", "ASTC" },
    { "DDS |", "S3TC" },
    { "\xABKTX 11", "KTX" },
    { "\0\0\2\0\0\0\0\0", "TGA" },
    { "RIFF\22\0\0\0WEBPVP8X\10\0\0\0\2" .. ("\0"):rep(9), "animated WebP" },
  } do
    local name = media.write(i .. ".image", case[1])
    lu.assertErrorMsgMatches(".*" .. name .. ": .*" .. case[2] .. ".*", cc.Sprite.create, cc.Sprite, name)
    lu.assertNil(textures:getTextureForKey(name))
  end
end

function TestImages.testAJpegOfEndlessScansIsRefused()
  local head, scan = media.jpegBytes(8, 8):gsub("\xff\xc0", "\xff\xc2"):match("^(.*)(\xff\xda.*)\xff\xd9$")
  scan = scan:gsub("\0%?\0", "\0\0\0")
  lu.assertEquals(load(head .. scan:rep(500) .. "\xff\xd9"):getPixelsWide(), 8)
  lu.assertErrorMsgContains("limit of 500", load, head .. scan:rep(501) .. "\xff\xd9")
end
