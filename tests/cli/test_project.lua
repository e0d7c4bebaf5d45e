local lu = require "luaunit"

local folder

local function shell(command)
  local pipe = assert(io.popen(command .. " 2>&1"))
  local output = pipe:read("a")
  return output, select(3, pipe:close())
end

local function write(files)
  for name, text in pairs(files) do
    shell(("mkdir -p '%s/%s'"):format(folder, name:match("^(.*)/") or ""))
    local file <close> = assert(io.open(folder .. "/" .. name, "wb"))
    file:write(text)
  end
end

local function command(options)
  return ("'%s' run --headless %s '%s'"):format(os.getenv("COIR"), options or "", folder)
end

local function assertPrints(files, expected, options)
  write(files)
  lu.assertEquals({ shell(command(options)) }, { expected, 0 })
end

local function assertValues(expressions, expected)
  local main = ('require "Cocos2d" print(%s)'):format(expressions)
  assertPrints({ ["src/main.lua"] = main }, expected:gsub(" ", "\t") .. "\n")
end

TestProject = {}

function TestProject.setUp() folder = shell("mktemp -d"):match("[^\n]*") end

function TestProject.tearDown() shell(("rm -r '%s'"):format(folder)) end

function TestProject.testModulesOnPackagePathWriteWholeNumbersToo()
  assertPrints({
    ["src/main.lua"] = ([[require "Cocos2d" package.path = package.path .. ";src/lib/?.lua;%s/far/?/main.lua"
      print(require "a.b", (require "c"))]]):format(folder),
    ["src/lib/a/b.lua"] = "return 10 / 2 .. ''",
    ["far/c/main.lua"] = "\u{feff}return 12 / 2 .. ''",
  }, "5\t6\n")
end

function TestProject.testItsFrameworkLoadsAndItsCopyOfTheEngineDoesNot()
  assertPrints({
    ["src/main.lua"] = 'require "config" require "cocos.init" require "src/app/Game.lua"',
    ["src/config.lua"] = "\u{feff}CC_USE_FRAMEWORK = true\r\nCC_DESIGN_RESOLUTION = { width = 320, height = 480 }",
    ["src/cocos/init.lua"] = 'error()\nrequire "cocos.gone"\n-- require "old"\nrequire "added"\nCC_USE_FRAMEWORK',
    ["src/added.lua"] = "word = 'hello'",
    ["src/cocos/cocos2d/Cocos2d.lua"] = 'error "the engine"',
    ["src/cocos/cocos2d/functions.lua"] = "function greet() return word end",
    ["src/cocos/framework/init.lua"] = [[
      function cc.Node:named() return tolua.type(self) end
      function ccui.EditBox:onEdit() end
      setmetatable(_G, { __newindex = error })]],
    ["src/app/Game.lua"] = [[
      require "cocos.cocos2d.Cocos2d"
      print(greet(), ccui.Layout:create():named(), "" .. cc.Director:getInstance():getWinSize().width)]],
  }, "hello\tccui.Layout\t320\n")
end

function TestProject.testAnOrdinaryFolderKeepsLua54()
  assertPrints({ ["main.lua"] = 'print(unpack, bit, table.getn, 10 / 2 .. "")' }, "nil\tnil\tnil\t5.0\n")
end

function TestProject.testAnOrdinaryFolderLoadsNothingOfCompat()
  assertPrints({ ["main.lua"] = [[
    cc.Node:create():setCameraMask(1)
    pcall(require, "missing")
    for name in pairs(package.loaded) do assert(not name:find("compat"), name) end]] }, "")
end

function TestProject.testAFolderBecomesAProjectWhenAModuleAsksForTheEngine()
  assertPrints({
    ["main.lua"] = 'print(unpack) require "start"',
    ["start.lua"] = 'require "src/cocos/init" require "levels"',
    ["levels/init.lua"] = 'print("level" .. 4 / 2, iskindof(class("Level").new(), "Level"))',
  }, "nil\nlevel2\ttrue\n")
end

function TestProject.testAScriptCanInstallCompatItself()
  write {
    ["src/main.lua"] = 'require "cocos.init" print("level" .. 4 / 2)',
    ["host.lua"] = ('require("coir.compat").install(%q) require "main"'):format(folder),
  }
  lu.assertEquals({ shell(command():gsub("'$", "/host.lua'")) }, { "level2\n", 0 })
end

function TestProject.testEveryLoaderJoinsWholeNumbers()
  write { ["res/level.lua"] = "return 'level' .. 4 / 2" }
  assertValues([[dofile "res/level.lua", loadfile "res/level.lua"(), load "return 2.0 .. ''"(),
    loadstring "return 2.0 .. ''"(), pcall(dofile, "none.lua") == false]], "level2 level2 2 2 true")
end

function TestProject.testJoiningInDeepCallsLeavesTheHeapWhole()
  assertPrints({ ["src/main.lua"] = [[
    require "cocos.init"
    local own = setmetatable({}, { __concat = function(_, right) return select(200, unpack({}, 1, 200)) or right end })
    local function path(depth) return depth == 0 and "" or "a" .. 2 / 2 .. own .. path(depth - 1) end
    for depth = 1, 300, 7 do assert(coroutine.wrap(path)(depth) == ("a1"):rep(depth)) end]] }, "")
end

function TestProject.testTheFrameHasTheSizeInConfig()
  local size = "cc.Director:getInstance():getOpenGLView():getFrameSize()"
  for settings, expected in pairs {
    ['"width": 480, "height": 800.0'] = "800 480",
    ['"isLandscape": "false", "width" : "800", "height": " 480 ", // a phone'] = "480 800",
    ['"width": "wide", "height": 480'] = "960 640",
    ['"width": 0, "height": 480'] = "960 640",
  } do
    write { ["config.json"] = ('\u{feff}{ "other": { "width": 1 }, "init_cfg": {\r\n%s\r\n} }'):format(settings) }
    assertValues(("%s.width, %s.height"):format(size, size), expected)
  end
end

function TestProject.testLua51Library()
  assertValues([[unpack { 1 }, table.getn { 1, 2 }, table.maxn { [7] = 1 }, tostring(math.pow(2, 3)),
    math.random(3.5, 3.9),
    ("%d%%%s"):format(2.9, 4 / 2), table.concat({ 2 / 2, 0.5 }, ","), table.remove({ 1 }, 5), ("abc"):sub(1, 3 / 2),
    setfenv(loadstring "return x", { x = 6 })()]], "1 2 7 8 3 2%2 1,0.5 nil a 6")
  assertValues("bit.bnot(0), bit.bor(1, 2, 4), bit.lshift(1, 31), bit.rshift(-1, 28)", "-1 7 -2147483648 15")
  assertValues("bit.arshift(-8, 1), bit.tohex(255, 2)", "-4 ff")
  assertValues("bit.rol(0x80000001, 1), bit.ror(6, 33), bit.rol(5, 0), bit.bswap(0x01020304)", "3 3 5 67305985")
  assertValues("bit.band(-1, 0xf0f, 0xff), bit.bxor(5, 1), bit.tohex(-2), bit.tohex(0xabc, -4)", "15 4 fffffffe 0ABC")
  assertValues("bit.tobit(2.5), bit.tobit(-1.5), bit.tobit(2 ^ 40 + 3.5), bit.tobit('7'), bit.bor(1 / 0)", "2 -2 4 7 0")
end

function TestProject.testItsFilesOpenFromAnywhere()
  write { ["res/level.txt"] = "one" }
  assertValues('io.open("res/level.txt"):read("*a"), io.lines("res/level.txt")()', "one one")
  assertValues('require("socket").gettime() > 0', "true")
end

function TestProject.testMissingFieldsAreZero()
  assertValues("cc.Node:create():setPosition(9, 9):setPosition({ y = 2 }):getPosition()", "0 2")
end

function TestProject.testWholeNumbersJoinWithoutAPoint()
  assertValues([==["a" .. 4 / 2 .. "b" .. 1.5, 2 ^ 3 .. '..', "\"..", [[..]] .. 1 + 1.0 --[[ " .. ]],
    select("#", ...)]==],
    'a2b1.5 8.. ".. ..2 0')
  assertValues([[setmetatable({}, { __concat = function(_, right) return right end }) .. "own"]], "own")
end

function TestProject.testAnErrorInMainFailsTheRun()
  write { ["src/main.lua"] = 'require "cocos.init"\nxpcall(function()\nreturn "a" .. nil end, __G__TRACKBACK__)' }
  local output, status = shell(command())
  lu.assertStrContains(output, "main.lua:3: attempt to concatenate a nil value")
  lu.assertEquals(status, 1)
end

function TestProject.testInputScriptOutlastsScenesAndPauses()
  assertPrints({
    ["main.lua"] = [[
      local director = cc.Director:getInstance()
      local function show(word, after)
        local item = cc.MenuItem:create():setContentSize(9, 9)
        item:registerScriptTapHandler(function() print(word) after() end)
        director:replaceScene(cc.Scene:create():addChild(cc.Menu:create(item)))
      end
      show("first", function() show("second", function() director:resume() end) director:pause() end)]],
    ["play.lua"] = "for _ = 1, 2 do cc.wait(1) cc.input.tap(480, 320) end",
  }, "first\nsecond\n", ("--frames 600 --input '%s/play.lua'"):format(folder))
end

function TestProject.testSettingsSurviveAKillDuringASave()
  for _, padding in ipairs { 10000, 100000 } do -- renamed each time, then mostly appended to
    write {
      ["main.lua"] = ([[
        cc.FileUtils:getInstance():setWritablePath(%q)
        local defaults = cc.UserDefault:getInstance()
        local old = defaults:getStringForKey("text")
        assert(old == "" or old == old:sub(1, 1):rep(#old) and #old >= 10000)
        for turn = 1, math.huge do
          defaults:setStringForKey("text", tostring(turn %% 10):rep(%d))
          if turn == 3 then print("saving") io.stdout:flush() end
        end]]):format(folder, padding),
    }
    for _ = 1, 4 do
      local pipe <close> = assert(io.popen("echo $$; exec " .. command() .. " 2>&1"))
      local process, word = pipe:read("l", "l")
      shell("kill -9 " .. process)
      lu.assertEquals(word, "saving")
    end
  end
end
