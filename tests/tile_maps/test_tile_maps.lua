-- What scripts ask of maps, layers, object groups and parallax nodes.
local lu = require "luaunit"
local media = require "tests.support.media"
local stage = require "tests.support.stage"
local tiled = require "tests.support.tiled"

TestTileMaps = media.suite()

local p = cc.p

function TestTileMaps.testCellsLieWhereTheOrientationSays()
  for attributes, expected in pairs {
    ['orientation="orthogonal"'] = { 0, 8, 16, 0 },
    ['orientation="isometric"'] = { 8, 8, 8, 0 },
    ['orientation="staggered"'] = { 0, 4, 24, 0 },
    ['orientation="staggered" staggerindex="even"'] = { 8, 4, 16, 0 },
    ['orientation="hexagonal" hexsidelength="4" staggeraxis="y" staggerindex="odd"'] = { 0, 6, 24, 0 },
    ['orientation="hexagonal" hexsidelength="4" staggeraxis="x" staggerindex="odd"'] = { 0, 12, 10, 0 },
    ['orientation="hexagonal" hexsidelength="4" staggeraxis="x" staggerindex="even"'] = { 0, 8, 10, 4 },
  } do
    local layer = tiled.map(2, 2, tiled.layer("1,1,1,1"), 'tilewidth="16" tileheight="8" ' .. attributes):getLayer("a")
    local first, last = layer:convertToWorldSpace(layer:getPositionAt(p(0, 0))),
      layer:convertToWorldSpace(layer:getPositionAt(p(1, 1)))
    lu.assertEquals({ first.x, first.y, last.x, last.y }, expected, attributes)
  end
end

function TestTileMaps.testCellsChangeAndBadChangesAreRefused()
  local layer = tiled.map(2, 2, tiled.layer("1,2,3,0")):getLayer("a")
  layer:setTileGID(4, p(1.9, 1), cc.TMX_TILE_HORIZONTAL_FLAG):removeTileAt(p(0, 0)):removeTileAt(p(-5, 0))
  lu.assertErrorMsgContains("the cell 2, 0 is outside the layer, which is 2 by 2", layer.setTileGID, layer, 1, p(2, 0))
  lu.assertErrorMsgContains("no tileset has the gid 5", layer.setTileGID, layer, 5, p(0, 0))
  lu.assertErrorMsgContains("no tileset has the gid 5", layer.setTiles, layer, { 1, 1, 1, 5 })
  lu.assertEquals(tiled.cells(layer), { 0, 2, 3, 0x80000004 })
  lu.assertEquals({ layer:getTileGIDAt(p(-1, 1e30)) }, { 0, 0 })
  lu.assertEquals(tiled.cells(layer:setLayerSize(cc.size(3, 1))), { 0, 2, 0 })
  lu.assertEquals(tiled.cells(layer:setTiles { 3, 2, 1 }), { 3, 2, 1 })
end

function TestTileMaps.testASpriteStandsInForItsTileUntilItLeaves()
  local layer = tiled.map(3, 1, tiled.layer("1,2,0", 'name="a" opacity="0.5"')):getLayer("a")
  local first, second = layer:getTileAt(p(0, 0)), layer:getTileAt(p(1, 0)):setTag(99):setPositionY(7)
  lu.assertIs(layer:getTileAt(p(1, 0)), second)
  lu.assertNil(layer:getTileAt(p(2, 0)))
  layer:setTileGID(3, p(1, 0))
  lu.assertEquals({ second:getTextureRect(), second:getPositionY(), second:getOpacity() },
    { cc.rect(4, 0, 2, 2), 7, 127 })
  first:removeFromParent()
  lu.assertEquals(tiled.cells(layer), { 0, 3, 0 })
  lu.assertNotIs(layer:setTileGID(2, p(0, 0)):getTileAt(p(0, 0)), first)
  layer:setTileGID(0, p(1, 0))
  lu.assertEquals({ tiled.cells(layer), layer:getChildrenCount() }, { { 2, 0, 0 }, 1 })
end

function TestTileMaps.testASpriteSeesALayerThatOnlyTheScriptHas()
  local layer = tiled.map(1, 1, tiled.layer("1")):getLayer("a")
  stage.step()
  lu.assertIs(layer:getTileAt(p(0, 0)):getParent(), layer)
end

function TestTileMaps.testASpriteIsPosedAsItsFlagsSay()
  local layer = tiled.map(1, 1, tiled.layer("1")):getLayer("a")
  local sprite, across, down, diagonal = layer:getTileAt(p(0, 0)), 0x80000000, 0x40000000, 0x20000000
  for flags, expected in pairs {
    [0] = { 0, false, false }, [across | down] = { 0, true, true }, [diagonal] = { 270, true, false },
    [diagonal | across] = { 90, false, false }, [diagonal | across | down] = { 90, true, false },
  } do
    layer:setTileGID(2, p(0, 0), down):setTileGID(1, p(0, 0), flags)
    lu.assertEquals({ sprite:getRotation(), sprite:isFlippedX(), sprite:isFlippedY() }, expected)
    lu.assertAlmostEquals(sprite:getBoundingBox(), cc.rect(0, 0, 2, 2), 1e-9)
  end
end

function TestTileMaps.testGettersGiveCopiesAndOutlastAChangeOfPeer()
  local map = tiled.map(2, 1, tiled.layer("1,2"))
  local layer, given = map:getLayer("a"), { list = { 1, { 2 } }, [true] = "yes" }
  tolua.setpeer(map, {})
  tolua.setpeer(layer:setProperties(given):setLayerName("b"), {})
  given.list[1], layer:getProperties().list[2][1], layer:getProperty("list")[1], map:getMapSize().width = 7, 7, 7, 7
  lu.assertEquals({ map:getLayer("b"):getProperties(), map:getMapSize() },
    { { list = { 1, { 2 } }, [true] = "yes" }, cc.size(2, 1) })
  for count = 1, 70 do
    given[count], given["key" .. count] = { count }, count % 2 == 0 or nil
    lu.assertEquals(layer:setProperties(given):getProperties(), given)
  end
  given.list = given
  lu.assertErrorMsgContains("holds itself", layer.setProperties, layer, given)
  lu.assertErrorMsgContains("cc.TMXLayer", layer.getLayerSize, map)
end

function TestTileMaps.testLayersKeepTheirOrderAndTheirGroups()
  local map = tiled.map(1, 1, tiled.layer("0", 'name="empty"') .. '<group name="g" offsetx="3" offsety="4">'
    .. '<properties><property name="k" value="v"/></properties>' .. tiled.layer("1", 'name="hidden" visible="0"')
    .. '<objectgroup name="o" offsetx="1"><object name="x" x="0.5" y="1" height="1"/></objectgroup></group>'
    .. '<imagelayer name="sky"><image source="set.png"/></imagelayer>' .. tiled.layer("1", 'name="top"'))
  local names = {}
  for i, child in ipairs(map:getChildren()) do names[i] = child:getName() end
  lu.assertEquals(names, { "empty", "g", "sky", "top" })
  local hidden, object = map:getLayer("hidden"), map:getObjectGroup("o"):getObject("x")
  lu.assertEquals({ map:getLayerNum(), map:getLayer("top"):getLocalZOrder(), hidden:isVisible() }, { 3, 2, false })
  lu.assertEquals({ hidden:convertToWorldSpace(p(0, 0)), object.x, object.y }, { p(3, -4), 4.5, -4 })
  lu.assertEquals(map:getPropertiesForNode(hidden:getParent()), { k = "v" })
  hidden:getParent():removeFromParent()
  lu.assertNil(map:getLayer("hidden"))
end

function TestTileMaps.testAnEarlyMapsObjectsAreAsCocosGivesThem()
  local body = '<objectgroup name="o"><object id="1" name="a" gid="2" x="1.75" y="4.5" width="2" height="2"/>'
    .. "</objectgroup>"
  local early, late = tiled.map(4, 4, body, 'version="1.0"'):getObjectGroup("o"),
    tiled.map(4, 4, body):getObjectGroup("o")
  lu.assertEquals({ early:getObject("a").x, early:getObject("a").y, early:getNode() }, { 1, 2 })
  lu.assertEquals({ late:getObject("a").x, late:getObject("a").y, late:getObject("none") }, { 1.75, 1.5, {} })
  lu.assertEquals({ late:getNode():getChildByTag(1):getPosition() }, { 1.75, 3.5 })
  lu.assertNil(cc.TMXTiledMap:create("map.tmx", { drawsTileObjects = false }):getObjectGroup("o"):getNode())
  late:getObjects()[1].x = 50
  lu.assertEquals(late:getObjects()[1].x, 1.75)
end

function TestTileMaps.testWhatATilesetSays()
  local map = tiled.map(1, 1, tiled.layer("1"), "", tiled.SET:format [[<tile id="1" type="wall">
    <properties><property name="hard" type="bool" value="true"/></properties>
    <objectgroup><object x="0" y="0" width="2" height="0.5"/></objectgroup></tile>]])
  lu.assertEquals({ map:getPropertiesForGID(2), map:getTypedPropertiesForGID(2) },
    { { hard = "true" }, { hard = true }, "wall" })
  lu.assertEquals({ map:getPropertiesForGID(1), map:getObjectsForGID(2)[1].y, #map:getObjectGroups() }, { nil, 1.5, 0 })
  local info = map:getLayer("a"):getTileSet()
  lu.assertEquals({ info._name, info._imageSize, info:getRectForGID(3) }, { "set", cc.size(8, 2), cc.rect(4, 0, 2, 2) })
end

function TestTileMaps.testVertexZ()
  local automatic = '<properties><property name="cc_vertexz" value="automatic"/></properties>'
  local map = tiled.map(2, 2, tiled.layer("1,1,1,1", nil, automatic)
    .. tiled.layer("1,1,1,1", 'name="b"', (automatic:gsub("automatic", "-7"))), 'orientation="isometric"')
  lu.assertEquals({ map:getLayer("a"):getVertexZAt(p(1, 0)), map:getLayer("b"):getVertexZAt(p(1, 0)) }, { -3, -7 })
end

function TestTileMaps.testSizesArePointsAndCellsPixels()
  cc.Director:getInstance():setContentScaleFactor(2)
  local map = tiled.map(2, 1, tiled.layer("1,2"))
  local sprite = map:getLayer("a"):getTileAt(p(1, 0))
  lu.assertEquals({ map:getContentSize(), map:getTileSize(), sprite:getBoundingBox() },
    { cc.size(2, 1), cc.size(2, 2), cc.rect(1, 0, 1, 1) })
end

function TestTileMaps.testBothFamiliesAndSubclasses()
  tiled.map(1, 1, tiled.layer("1"))
  local fast = ccexp.TMXTiledMap:create("map.tmx")
  lu.assertEquals({ tolua.type(fast), tolua.type(fast:getLayer("a")) }, { "ccexp.TMXTiledMap", "ccexp.TMXLayer" })
  local level = class("Level", cc.TMXTiledMap).new():initWithTMXFile("map.tmx"):initWithTMXFile("map.tmx")
  lu.assertError(level.initWithXML, level, "<map/>")
  lu.assertEquals({ level:getChildrenCount(), level:getResourceFile() }, { 1, "map.tmx" })
end

function TestTileMaps.testAMapOwnsItsParts()
  cc.memory.assertNoLeaks(function()
    local map = tiled.map(1, 1, tiled.layer("1") .. '<objectgroup name="o"/>')
    stage.scene():addChild(map)
    stage.step()
    lu.assertFalse(tolua.isnull(map:getObjectGroup("o")) or tolua.isnull(map:getLayer("a"):getTileSet()))
    map:getLayer("a"):getTileAt(p(0, 0))
    cc.Director:getInstance():reset()
  end)
end

function TestTileMaps.testAnAnimatedSpriteKeepsTimeAtAnyRate()
  local frames = '<frame tileid="0" duration="300"/><frame tileid="1" duration="0"/><frame tileid="2" duration="400"/>'
  stage.atAnyRate(4, function(scene)
    local map = tiled.map(1, 1, tiled.layer("1"), "",
      tiled.SET:format('<tile id="0"><animation>' .. frames .. "</animation></tile>"))
    scene:addChild(map:setLocalTimeScale(3))
    local sprite = map:getLayer("a"):getTileAt(p(0, 0))
    return function() return sprite:getTextureRect().x end -- 6 s is 0.4 s into a lap
  end)
end

function TestTileMaps.testParallaxChildrenFollowTheirRatios()
  local holder, parallax, far, plain = stage.node(), cc.ParallaxNode:create(), cc.Node:create(), cc.Node:create()
  holder:addChild(parallax:addChild(far, 0, p(0.25, 1), p(5, 6)):addChild(plain, 0, 7))
  holder:setPosition(-60, 10)
  parallax:setPositionX(-40)
  stage.step()
  lu.assertEquals({ far:convertToWorldSpace(p(0, 0)), plain:getPositionX(), plain:getTag() }, { p(-20, 16), 0, 7 })
  holder:addChild(far:removeFromParent():setPosition(1, 1)):setPositionX(0)
  stage.step()
  lu.assertEquals({ far:getPosition() }, { 1, 1 })
  lu.assertEquals(parallax:addChild(cc.Node:create(), 0, false):getChildrenCount(), 2)
end

function TestTileMaps.testParallaxFactorsMultiplyThroughGroups()
  local scene = media.stage(8, 4)
  local map = tiled.map(1, 1, '<group parallaxx="0.5">' .. tiled.layer("1", 'name="a" parallaxx="0.5" parallaxy="0"')
    .. "</group>")
  scene:addChild(map:setPosition(4, 0))
  stage.step()
  lu.assertEquals(map:getLayer("a"):convertToWorldSpace(p(0, 0)), p(4, 0))
  map:setPosition(-96, 50)
  stage.step()
  lu.assertEquals(map:getLayer("a"):convertToWorldSpace(p(0, 0)), p(-21, 0))
  scene:getDefaultCamera():setPositionX(4 + 40)
  stage.step()
  stage.near(map:getLayer("a"):convertToWorldSpace(p(0, 0)).x, 9)
  lu.assertTrue(cc.Director:getInstance():isIdle())
end
