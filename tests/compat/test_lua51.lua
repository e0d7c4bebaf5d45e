local lu = require "luaunit"
local shell = require "tests.support.shell"

TestLua51 = {}

-- Runs the body of a function for each row, in one project, and compares what they give as text.
local function assertResults(rows, files)
  local lines, wanted = { 'require "Cocos2d" require "extern"' }, {}
  for body, result in pairs(rows) do
    local code = body:find("^do ") and body or "return " .. body
    table.insert(lines, ("print(%q, select(2, pcall(function(...) %s end)))"):format(body, code))
    table.insert(wanted, body .. "\t" .. result .. "\n")
  end
  files = files or {}
  files["src/main.lua"] = table.concat(lines, "\n")
  local folder <close> = shell.scratch(files)
  lu.assertEquals(folder:output("coir run --headless --frames 0 ."), table.concat(wanted))
end

function TestLua51.testTheLibraryTakesLooseArguments()
  assertResults {
    ['os.date("!%H", 3600.5), os.time { year = 2000.5, month = "1", day = 1 } > 0, os.difftime(2.5)'] = "01\ttrue\t2",
    ['string.char(65.5, 66), ("abc"):byte(1.5), ("ab"):rep(2.5), ("abc"):find("c", 1.5)'] = "AB\t97\tabab\t3\t3",
    ['math.max("10", 2), math.min(3, "1.5"), math.fmod(1, 0) ~= math.fmod(1, 0)'] = "10\t1.5\ttrue",
    ['string.len(10 / 2), string.reverse(30 / 2), string.match(4 / 2, ".*")'] = "1\t51\t2",
    ['("a"):gsub("a", "%.%0%%") .. ("a"):gsub("a", 2.0) .. ("ab"):gsub(".", { a = 3.0 })'] = ".a%23b",
    ['("a"):gsub("a", function() return 8 / 2 end)'] = "4\t1",
    ['("%02s|%u|%5.1f|%%|%d|%s"):format(1.0, 2.5, 1, "7.5", 1.5), ("%d"):format(0 / 0)'] = " 1|2|  1.0|%|7|1.5\t0",
    ['tonumber("0xff", 16), tonumber(11.0, 2), tonumber("1.5", 10), tonumber(nil)'] = "255\t3\t1.5\tnil",
    ['0 / 0, -(0 / 0), tostring(0 / 0) .. 0 / 0, ("%.1f %g %s"):format(0 / 0, 0 / 0, 0 / 0), table.concat { 0 / 0 }'] =
      "nan\tnan\tnannan\tnan nan nan\tnan",
    ["unpack({ 1, 2, 3 }, 1.5, 2.5)"] = "1\t2",
    ["do local list = { 1 } table.insert(list, 3.5, 9) return list[3] end"] = "9",
    ['do for i in ipairs(setmetatable({}, { __index = function() return 1 end })) do return i end return 0 end'] = "0",
    [ [[do local list = { 2, 1, 2, 2, 3, 2, 2, 2 } table.sort(list, function(a, b) return a >= b end)
      return table.concat(list) end]] ] = "32222221",
    [ [[do local file = io.open("level.txt", "wb+") file:write(4 / 2, 0.5):close()
      return io.open("level.txt", "rt"):read("*a") end]] ] = "20.5",
    ['(select(2, pcall(function() local _ = string.len() end)):match("main.lua:%d+: (.*) %("))']
      = "bad argument #1 to 'len'",
  }
end

function TestLua51.testModuloZeroIsNoError()
  assertResults {
    ["do local zero, nan = 0, 1 % #{} return nan ~= nan, 7 % zero ~= 7 % zero, 5 % 0 == 5 % 0 end"]
      = "true\ttrue\tfalse",
    ["do local t, n = { n = 4 }, 3 return 7%t.n*2, 7 % -n, 7%2^t.n..n%n, 9 % t.n % n .. 'x', 7 % 25e-1 end"]
      = "6\t-2\t70\t1x\t2",
    ["do local t = setmetatable({}, { __mod = function(_, b) return b end }) return t % t == t, t % 'a' end"]
      = "true\ta",
    ["do local n = 5 % -3\n(function() end)() return n end"] = "-1",
  }
end

function TestLua51.testWhatOnlyLuaJitReads()
  assertResults({
    ['require "odd".名字, require "odd"["goto"](), require "odd".text'] = '1\twent\ta.b\\"/',
    ['select(2, pcall(require "odd".坏)):match("odd.*")'] = "odd.lua:4: attempt to concatenate a nil value (global '无')",
    ['select(2, loadstring("local goto = 1\\nx = = 2", "=s"))'] = "s:2: unexpected symbol near '='",
  }, {
    ["src/odd.lua"] = [[local M = { ["名字"] = 0, text = "a\.b\\\"\/" } -- it's "\q
      function M:goto() for _ = 1, 2 do goto next ::next:: end return "went" end
      local 一, Q000 = 1, 2 M.名字 = M.名字 + 一
      function M.坏() return "a" .. 无 end
      return M]],
  })
end

function TestLua51.testAModuleGetsAndGivesOneValue()
  assertResults({
    ['select("#", require "counts"), require "counts"'] = "1\t1",
    ['require "old".name, old.name'] = "old\told",
  }, { ["src/counts.lua"] = 'return select("#", ...)', ["src/old.lua"] = "module(...) name = _NAME" })
end

function TestLua51.testABareFolderOnThePathHidesNoModuleInC()
  assertResults { ['do package.path = package.path .. ";src/" return require "cjson".encode { 1 } end'] = "[1]" }
end

function TestLua51.testTheEnginesOlderScriptsAndNames()
  assertResults {
    ["do local a = { { 7 } } a.a = a local b = clone(a) return b[1][1], b[1] ~= a[1], b.a == b end"] = "7\ttrue\ttrue",
    ['type(class("Info", "").new())'] = "table",
    ['json.encode { 4 / 2 }, json.decode \'{ "a": null, "b": [1] }\'.a, require "json".decode "2"'] = "[2]\tnil\t2",
    ["CCSprite == cc.Sprite, CCDirector:sharedDirector() == cc.Director:getInstance(), CCNothing"] = "true\ttrue\tnil",
    ["ccpAdd(ccp(1, 2), ccpNeg(ccp(0, 1))).y, CCNode:create():boundingBox().width, ccc3(1, 2, 3).b"] = "1\t0\t3",
    ["kCCTextAlignmentRight, kTargetAndroid, GL_ONE, TOUCH_EVENT_ENDED, CCControlEventTouchUpInside"]
      = "2\t3\t1\t2\t32",
  }
end

function TestLua51.testWhatAProjectAddsToTheEnginesScriptsIsThere()
  assertResults({
    ["cc.twice(2).x, cc.p(1, 2).y, cc.Sprite3D, cc.Sprite.create ~= nil"] = "4\t2\tnil\ttrue",
    ["cc.Handler.EVENT_PHYSICS_CONTACT_SEPERATE == cc.Handler.EVENT_PHYSICS_CONTACT_SEPARATE"] = "true",
  }, {
    ["src/cocos/cocos2d/Cocos2d.lua"] = [[cc = cc or {} cc.Sprite, cc.Sprite3D, cc.Handler.OWN = {}, {}, 1
      function cc.p() end function cc.twice(x) return cc.p(2 * x, 0) end]],
  })
end

function TestLua51.testCoirDoesNotCallWhatAProjectPutsInPlaceOfAMethod()
  assertResults({
    ['require "patch" and cc.TMXTiledMap:create():getContentSize().width, cc.Node:create():setContentSize(1, 2)']
      = "0\tpatched",
  }, { ["src/patch.lua"] = [[function cc.Node:setContentSize(width) assert(width == 1) return "patched" end]] })
end

function TestLua51.testAnInstalledLuaSocketComesBeforeTheClock()
  local body = [[do package.path, package.cpath = "rocks/?.lua", ""
    return require "socket".gettime() > 0, socket.tcp end]]
  assertResults { [body:gsub("return", 'require "socket.http" return')] = "true\tnil" }
  assertResults({ [body] = "true\tyes" }, { ["rocks/socket.lua"] = 'return { gettime = os.time, tcp = "yes" }' })
end

function TestLua51.testASeededRunWritesWholeNumbersToo()
  local folder <close> = shell.scratch { ["src/main.lua"] = 'require "Cocos2d" io.write(tostring(10 / 2))' }
  lu.assertEquals(folder:output("coir run --seed 1 --frames 0 ."), "5")
end
