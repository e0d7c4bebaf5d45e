-- Reading Tiled's files, and refusing what is wrong with them.
local lu = require "luaunit"
local media = require "tests.support.media"
local scenes = require "tests.support.scenes"
local tiled = require "tests.support.tiled"

TestMapFiles = media.suite()

local CELLS = { 1, 0, 0x80000002, 4 }

local function withData(attributes, text)
  return tiled.map(2, 2, ('<layer name="a"><data %s>%s</data></layer>'):format(attributes, text))
end

local function json(layers, more)
  return ([[{"type":"map","width":2,"height":2,"tilewidth":2,"tileheight":2,%s
"tilesets":[{"firstgid":1,"name":"{set\"","tilewidth":2,"tileheight":2,"image":"set.png"}],
"layers":[%s]}]]):format(more or "", layers)
end

local function open(name, text)
  tiled.image()
  return cc.TMXTiledMap:create(media.write(name, text))
end

function TestMapFiles.testAMapThatIsMadeAgainSeesEachChangeToItsFiles()
  local SET = '<tileset name="%s" tilewidth="2" tileheight="2"><image source="set.png"/></tileset>'
  local maps = {} -- which keep what was read
  local function facts()
    local map = cc.TMXTiledMap:create("map.tmx")
    maps[#maps + 1] = map
    return { map:getTilesets()[1]._name, map:getLayer("a"):getTileGIDAt(cc.p(0, 0)),
      map:getObjectGroup("o"):getObjects()[1].width }
  end
  local function writeMap(gid)
    media.write("map.tmx", tiled.text(1, 1, tiled.layer(gid) .. '<objectgroup name="o"><object template="o.tx"/>'
      .. "</objectgroup>", "", '<tileset firstgid="1" source="set.tsx"/>'))
  end
  tiled.image()
  writeMap("1")
  media.write("set.tsx", SET:format("one"))
  media.write("o.tx", '<template><object width="4"/></template>')
  lu.assertEquals(facts(), { "one", 1, 4 })
  maps[1]:getLayer("a"):setTileGID(3, cc.p(0, 0))
  maps[1]:getObjectGroup("o"):setObjects { { width = 9 } }
  lu.assertEquals(facts(), { "one", 1, 4 })
  media.write("set.tsx", SET:format("two"))
  lu.assertEquals(facts(), { "two", 1, 4 })
  media.write("o.tx", '<template><object width="6"/></template>')
  lu.assertEquals(facts(), { "two", 1, 6 })
  writeMap("2")
  lu.assertEquals(facts(), { "two", 2, 6 })
  cc.Director:getInstance():setContentScaleFactor(2)
  lu.assertEquals(facts(), { "two", 2, 3 })
end

function TestMapFiles.testALargeMapInASmallFileDoesNotKeepItsCellsTwice()
  local data = tiled.base64(tiled.zstdOfByte(0, 4 << 20))
  local layer = '<layer name="a"><data encoding="base64" compression="zstd">' .. data .. "</data></layer>"
  tiled.map(1, 1, tiled.layer("1"))
  cc.memory.collect()
  local before = collectgarbage("count")
  local map = tiled.map(1024, 1024, layer)
  cc.memory.collect()
  lu.assertTrue(collectgarbage("count") - before < 1024)
  lu.assertEquals(map:getMapSize(), cc.size(1024, 1024))
end

function TestMapFiles.testEveryEncodingGivesTheSameCells()
  local bytes = tiled.bytes(CELLS)
  local zstd = "\x28\xB5\x2F\xFD\0\0" .. ("<I3"):pack(#bytes << 3 | 1) .. bytes
  for attributes, text in pairs {
    ['encoding="csv"'] = "\r\n1, 0,\r\n2147483650,4\r\n",
    [""] = '<tile gid="1"/>\n<tile/> <tile gid="2147483650"></tile><tile gid="4"/>',
    ['encoding="base64"'] = "\n  " .. tiled.base64(bytes):gsub("........", "%0\n "),
    ['encoding="base64" compression="zlib"'] = tiled.base64(media.zlib(bytes)),
    ['encoding="base64" compression="gzip"'] = tiled.base64(media.gzip(bytes)),
    ['encoding="base64" compression="zstd"'] = tiled.base64(zstd),
  } do
    lu.assertEquals(tiled.cells(withData(attributes, text):getLayer("a")), CELLS, attributes)
  end
  for _, data in ipairs { '"data" : [1.0, 0,\n2147483650, 4]',
    ('"encoding":"base64","data":"%s"'):format(tiled.base64(bytes)) } do
    lu.assertEquals(tiled.cells(open("a.tmj", json('{"type":"tilelayer","name":"a",' .. data .. "}")):getLayer("a")),
      CELLS)
  end
end

function TestMapFiles.testFilesAsPeopleSaveThem()
  local text = '<?xml version="1.0" encoding="GBK"?>\r\n' .. tiled.text(1, 1, tiled.layer("2", 'name="地面"'))
  local utf16 = "\xFF\xFE" .. text:gsub(utf8.charpattern, function(c) return ("<I2"):pack(utf8.codepoint(c)) end)
  for _, bytes in ipairs { "\xEF\xBB\xBF" .. text, "\n  " .. text, utf16 } do
    lu.assertEquals(tiled.cells(open("100% a.tmx", bytes):getLayer("地面")), { 2 })
  end
end

function TestMapFiles.testRefusalsNameTheFileTheLineAndTheCause()
  local function data(attributes, text)
    return tiled.text(2, 2, ('<layer name="a">\n<data %s>%s</data></layer>'):format(attributes, text))
  end
  local zlib, properties = 'encoding="base64" compression="zlib"', {}
  for i = 1, 2000 do properties[i] = ('<property name="%d"/>'):format(i) end
  for expected, text in pairs {
    ["line 1: it is empty"] = "",
    ["line 3: broken XML: mismatched tag"] = tiled.text(1, 1, "<layer>"),
    ["line 1: it holds a tileset, and not a map"] = "<tileset/>",
    ['line 1: "tileheight" is missing'] = '<map width="1" height="1" tilewidth="1"/>',
    ['line 1: "orientation" must be one of hexagonal, isometric, orthogonal, staggered, not "round"'] =
      tiled.text(1, 1, "", 'orientation="round"'),
    ['line 3: "opacity" must be a number, not "0,5"'] = tiled.text(1, 1, tiled.layer("1", 'opacity="0,5"')),
    ['line 4: layer "a": it has 3 cells, and its size calls for 4'] = data('encoding="csv"', "1,2,3"),
    ['line 4: layer "a": cell 2 is not a tile\'s number'] = data('encoding="csv"', "1,2x,3,4"),
    ['line 4: layer "a": it has the gid 4194304'] = data('encoding="csv"', "1,2,3,4194304"),
    ['line 4: layer "a": its cells are not valid base64'] = data('encoding="base64"', "AA*A"),
    ['line 4: layer "a": its compressed cells are damaged'] = data(zlib, "AAAA"),
    ['line 4: layer "a": it has more than the 4 cells'] = data(zlib, tiled.base64(media.zlib(("\0"):rep(99)))),
    ['line 4: layer "a": its compression, "lzma", is not'] = data('encoding="base64" compression="lzma"', "AAAA"),
    ["line 3: 9000 by 9000 cells is too large"] = tiled.text(9000, 9000, tiled.layer("")),
    ["line 3: it nests more than 100 deep"] = tiled.text(1, 1, ("<group>"):rep(100) .. ("</group>"):rep(100)),
    ["line 3: the map's objects take more than 2000000 points and properties"] = tiled.text(1, 1,
      '<tileset firstgid="900" tilewidth="1" tileheight="1"><tile id="0"><properties>' .. table.concat(properties)
      .. "</properties></tile></tileset><objectgroup>" .. ('<object gid="900"/>'):rep(1001) .. "</objectgroup>"),
    ["line 3: the map has more than 4096 layers"] = tiled.text(1, 1, ("<group/>"):rep(4097)),
    ["line 2: gone.tsx"] = tiled.text(1, 1, "", "", '<tileset firstgid="1" source="gone.tsx"/>'),
    ["line 2: gone.png"] = tiled.text(1, 1, tiled.layer("1"), "", (tiled.SET:format(""):gsub("set.png", "gone.png"))),
    ["line 4: broken JSON"] = json("\n{,}"),
    ['line 5: "x" must be a number, not "left"'] = json('{"type":"objectgroup","objects":[\n{},\n{"x":"left"}]}'),
    ['line 3: layer "": its cells must be whole numbers'] = json('{"type":"tilelayer","data":[1,-2,3,4]}'),
    ['line 3: "objects" must be a list of objects'] = json('{"type":"objectgroup","objects":[1]}'),
  } do
    lu.assertErrorMsgContains(media.folder .. "/bad.tmx: " .. expected, open, "bad.tmx", text)
  end
end

function TestMapFiles.testFilesNameOthersFromTheirOwnFolders()
  tiled.image("art/images/set.png")
  media.write("art/set.tsj", '{"type":"tileset","name":"far","tilewidth":2,"tileheight":2,"image":"images\\\\set.png"}')
  media.write("things/coin.tx", [[<template><tileset firstgid="7" source="../art/set.tsj"/>
    <object name="coin" gid="2147483656" width="4" height="6">
    <properties><property name="worth" type="int" value="5"/><property name="metal" value="tin"/></properties></object>
      </template>]])
  local text = tiled.text(1, 9, [[<objectgroup name="o">
    <object id="3" template="../things/coin.tx" x="1" y="8" width="2">
    <properties><property name="metal" value="gold"/></properties></object></objectgroup>]], "",
    '<tileset firstgid="1" tilewidth="2" tileheight="2"><image source="unused.png"/></tileset>'
    .. '<tileset firstgid="20" source="../art/set.tsj"/>')
  for _, map in ipairs { cc.TMXTiledMap:create(media.write("maps/a.tmx", text)),
    cc.TMXTiledMap:createWithXML(text, "maps") } do
    local coin = map:getObjectGroup("o"):getObject("coin")
    lu.assertEquals({ coin.gid, coin.width, coin.height, coin.worth, coin.metal }, { "2147483669", 2, 6, "5", "gold" })
    lu.assertEquals({ coin.position, coin.properties }, { { x = 1, y = 10 }, { worth = 5, metal = "gold" } })
    lu.assertEquals(map:getObjectGroup("o"):getNode():getChildByTag(3):getTextureRect(), cc.rect(2, 0, 2, 2))
  end
end

function TestMapFiles.testPropertiesAreTextAndAlsoTyped()
  local xml = tiled.map(1, 1, [[<properties><property name="on" type="bool" value="false"/>
    <property name="n" type="int" value="3"/><property name="f" type="float" value="1.5"/>
    <property name="c" type="color" value="#80ff0001"/><property name="s">a
b</property><property name="k" type="class"><properties><property name="hp" type="int" value="9"/></properties>
  </property>
    </properties>]])
  local asJson = open("a.json", json("", [["properties":[{"name":"on","type":"bool","value":false},
    {"name":"n","type":"int","value":3},{"name":"f","type":"float","value":1.5},
    {"name":"c","type":"color","value":"#80ff0001"},{"name":"s","value":"a\nb"},
    {"name":"k","type":"class","value":{"hp":9}}],]]))
  for _, map in ipairs { xml, asJson } do
    lu.assertEquals(map:getProperties(), { on = "false", n = "3", f = "1.5", c = "#80ff0001", s = "a\nb", k =
      { hp = "9" } })
    lu.assertEquals(map:getTypedProperties(),
      { on = false, n = 3, f = 1.5, c = cc.c4b(255, 0, 1, 128), s = "a\nb", k = { hp = 9 } })
  end
  local early = open("b.json", json("", '"properties":{"n":3},"propertytypes":{"n":"int"},'))
  lu.assertEquals({ early:getProperty("n"), early:getTypedProperties() }, { "3", { n = 3 } })
end

function TestMapFiles.testAnInfiniteMapBeginsAtItsFirstChunk()
  local map = tiled.map(30, 30, [[<layer name="a"><data encoding="csv">
    <chunk x="-2" y="-2" width="2" height="1">1,2</chunk>
    <chunk x="0" y="0" width="1" height="1">3</chunk></data></layer>
    <objectgroup name="o"><object name="p" x="0" y="0"><point/></object></objectgroup>]], 'infinite="1"')
  lu.assertEquals({ map:getMapSize(), map:getFirstCell() }, { cc.size(3, 3), cc.p(-2, -2) })
  lu.assertEquals(tiled.cells(map:getLayer("a")), { 1, 2, 0, 0, 0, 0, 0, 0, 3 })
  local point = map:getObjectGroup("o"):getObject("p")
  lu.assertEquals({ point.shape, point.x, point.y, point.position }, { "point", 4, 2, cc.p(4, 2) })
end

local function change(list)
  local failures
  cc.Resources:load(list, nil, function(found) failures = found end)
  while cc.Resources:isLoading() do cc.Director:getInstance():mainLoop(1 / 60) end
  return failures
end

function TestMapFiles.testAMapIsAnAssetAndASceneNode()
  tiled.image()
  media.write("a.tmx", tiled.text(1, 1, tiled.layer("2")))
  scenes.write("a.csb", { children = { { class = "GameMap", name = "level", file = "a.tmx", size = { 2, 2 } } } })
  lu.assertEquals(change { "a.csb" }, {})
  lu.assertTrue(scenes.isCached("set.png"))
  media.write("a.tmx", "broken")
  cc.CSLoader:createNode("a.csb"):getChildByName("level"):getLayer("a"):setTileGID(3, cc.p(0, 0))
  lu.assertEquals(tiled.cells(cc.TMXTiledMap:create("a.tmx"):getLayer("a")), { 2 })
  cc.memory.collect()
  change {}
  lu.assertFalse(scenes.isCached("set.png"))
  lu.assertStrContains(change { maps = { "a.tmx" } }[1].message, "a.tmx: line 1: broken XML")
end
