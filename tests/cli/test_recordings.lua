-- --record, --replay and cc.replay, as a user runs them.
local files = require "coir.cli.files"
local lu = require "luaunit"
local shell = require "tests.support.shell"

local SAMPLE = files.read("tests/replay/version_1.rec")

local function project(more)
  local texts = { ["game.id"] = "replay-test", ["old.rec"] = SAMPLE }
  texts["play.lua"] = files.read("tests/replay/play.lua")
  for _, name in ipairs { "main.lua", "log.lua" } do texts[name] = files.read("tests/replay/game/" .. name) end
  for name, text in pairs(more or {}) do texts[name] = text end
  return shell.scratch(texts)
end

local RUN = "XDG_DATA_HOME=$PWD/data coir run "

function testAReplayElsewhereSeesWhatTheRunSawAndLeavesTheSavesAlone()
  local folder <close> = project()
  folder:output(RUN .. "--frames 0 .")
  local seen = folder:output("TZ=XST-9 LANGUAGE= LC_ALL= LC_MESSAGES= LANG=fr_FR " .. RUN
    .. "--headless --realtime --input play.lua --record a.rec . one 'two words'")
  lu.assertStrContains(seen, " fr one two words\n")
  lu.assertStrContains(seen, "saves 2 5\n")
  lu.assertStrContains(seen, "axis Pad one -0.3\n")
  local saved = folder:output("cat data/coir/replay-test/*.txt data/coir/replay-test/slots/*")
  lu.assertEquals(folder:output("TZ=YST+5 " .. RUN .. "--headless --replay a.rec ."), seen)
  lu.assertStrContains(folder:output(shell.OFFSCREEN .. " " .. RUN .. "--leaks --replay a.rec ."), seen)
  lu.assertEquals(folder:output("cat data/coir/replay-test/*.txt data/coir/replay-test/slots/*"), saved)
end

function testAWindowsInputAndSizeAreReplayedWithoutIt()
  local folder <close> = project { ["play.sh"] = [[
    coir run --record a.rec -e 'cc.input.setClipboard("copied")' . > seen &
    until grep -qs '^frame' seen; do sleep 0.05; done
    xdotool search --sync --name coir-replay-test windowfocus --sync %1 mousemove --window %1 50 20 click 1 click 5 \
      windowsize --sync %1 300 150
    xdotool key t q
    wait $!
  ]] }
  folder:output("XDG_DATA_HOME=$PWD/data ASAN_OPTIONS=detect_leaks=0 timeout 60 xvfb-run -a -s -noreset sh play.sh")
  for _, line in ipairs { "touch 0 50.0 80.0", "scroll 1.0", "size 300", " copied\n", "event_text_input t" } do
    lu.assertStrContains(folder:read("seen"), line)
  end
  lu.assertEquals(folder:output(RUN .. "--headless --replay a.rec ."), folder:read("seen"))
end

function testAReplayHasTheSameSerialNumbersAndMemory()
  local folder <close> = shell.scratch { ["main.lua"] = [[
    local function show() print(cc.Node:create(), cc.memory.count(), cc.memory.bytes(), cc.memory.totalBytes()) end
    show()
    cc.Director:getInstance():getScheduler():scheduleScriptFunc(show, 0, false)]] }
  for _, run in ipairs { RUN .. "--headless", shell.OFFSCREEN .. " " .. RUN } do
    local seen = folder:output(run .. " --frames 4 --record a.rec .")
    lu.assertEquals(select(2, seen:gsub("cc.Node #", "")), 4)
    lu.assertEquals(folder:output(run .. " --replay a.rec ."), seen)
  end
end

function testAPlayingScriptsRandomNumbersAreNotTheGames()
  local folder <close> = shell.scratch {
    ["main.lua"] = [[
      local director, keys = cc.Director:getInstance(), cc.EventListenerKeyboard:create()
      local function draw() print(math.random(1 << 40)) end
      keys:registerScriptHandler(draw, cc.Handler.EVENT_KEYBOARD_PRESSED)
      director:getEventDispatcher():addEventListenerWithFixedPriority(keys, 1)
      director:getScheduler():scheduleScriptFunc(draw, 0, false)]],
    ["play.lua"] = [[
      require "luaunit" -- which seeds from the clock
      local seen = {}
      for _ = 1, 200 do seen[math.random(-1, 1)], seen[math.random(2) + 1] = true, true end
      assert(#seen == 3 and seen[-1] and seen[0] and not seen[-2])
      assert(math.random() < 1 and not pcall(math.random, 2, 1))
      cc.Director:getInstance():getEventDispatcher():sendKey(0, cc.KeyCode.KEY_A)
      cc.wait()
      coroutine.wrap(math.randomseed)()]],
  }
  for _, seed in ipairs { "", "--seed 3" } do
    local seen = folder:output(RUN .. seed .. " --headless --frames 5 --input play.lua --record a.rec .")
    lu.assertEquals(select(2, seen:gsub("\n", "")), 5)
    lu.assertEquals(folder:output(RUN .. "--headless --replay a.rec ."), seen)
  end
end

function testVersion1PlaysHoweverItWasSaved()
  local folder <close> = project { ["mailed.rec"] = "\u{feff}" .. SAMPLE:gsub("\n", " \r\n") }
  for _, name in ipairs { "old.rec", "mailed.rec" } do
    local seen = folder:output(RUN .. "--headless --replay " .. name .. " .")
    lu.assertEquals(seen, files.read("tests/replay/version_1.txt"))
  end
  lu.assertEquals(folder:run("ls data").status, 2)
end

local STAGE = [[
local director, scene, frame = cc.Director:getInstance(), cc.Scene:create(), 0
local label = cc.Label:create()
scene:addChild(label)
director:runWithScene(scene)
director:mainLoop(0)
scene:scheduleUpdateWithPriorityLua(function()
  frame = frame + 1
  if frame == 5 and CHANGE then CHANGE(label) end
  if frame == 7 then print(os.clock() > 0) end
end, 0)
]]

function testItSaysWhereAndHowARunDeparts()
  local folder <close> = shell.scratch { ["s.lua"] = STAGE }
  folder:output("coir run --headless --frames 9 --record a.rec s.lua")
  for change, message in pairs {
    ["n:setPositionY(0.02)"] = "the places of nodes differ",
    ["n:setOpacity(254)"] = "their colours, pictures or visibility differ",
    ["n:setString('1')"] = "the text differs",
    ["n:addChild(cc.Node:create())"] = "the stage has 3 nodes, where it had 2",
    ["os.exit(0)"] = "the game has stopped, where it went on",
  } do
    local result = folder:run(("coir run --headless --replay a.rec -e %s s.lua"):format(
      shell.quote("function CHANGE(n) " .. change .. " end")))
    lu.assertEquals(result.err, "coir: the run departs from a.rec at frame 5: " .. message .. "\n")
    lu.assertEquals(result.status, 1)
  end
  -- Neither another system's last bits nor a wait for a clock that the recording never moves is a departure.
  lu.assertEquals(folder:output("coir run --headless --replay a.rec -e 'function CHANGE(n) n:setPositionY(-1e-12) "
    .. "local t = os.clock() repeat until os.clock() > t end' s.lua"), "true\n")
end

function testOrderFlipsShapesAndBarsCountTooAndAStoredVersion2Agrees()
  local folder <close> = shell.scratch { ["a.rec"] = files.read("tests/replay/version_2.rec"), ["s.lua"] = STAGE .. [[
    sprite, layer, shapes = cc.Sprite:create(), cc.LayerColor:create(), cc.DrawNode:create()
    timer, bar = cc.ProgressTimer:create(cc.Sprite:create()), ccui.LoadingBar:create()
    shapes:drawDot(cc.p(1, 2), 3, cc.c4f(1, 1, 1, 1))
    scene:addChild(sprite):addChild(layer):addChild(shapes):addChild(timer):addChild(bar)]] }
  folder:output("coir run --headless --replay a.rec s.lua")
  for _, change in ipairs { "bar:setLocalZOrder(1)", "sprite:setFlippedX(true)", "layer:setContentSize(9, 9)",
    "shapes:clear()", "timer:setPercentage(5)", "bar:setPercent(5)" } do
    lu.assertStrContains(folder:run(("coir run --headless --replay a.rec -e 'function CHANGE() %s end' s.lua")
      :format(change)).err, "at frame 5: their order, flips, shapes or bars differ")
  end
end

function testLuaSocketsClockIsRecorded()
  local folder <close> = shell.scratch { ["s.lua"] = "print(require('socket.core').gettime())",
    ["socket/core.lua"] = "return { gettime = function() return os.getenv('NOW') + 0 end }" }
  lu.assertEquals(folder:output("NOW=1.5 coir run --headless --record a.rec s.lua"), "1.5\n")
  lu.assertEquals(folder:output("NOW=7 coir run --headless --replay a.rec s.lua"), "1.5\n")
end

function testARecordingSurvivesACrashAndReachesIt()
  local folder <close> = shell.scratch { ["s.lua"] = STAGE }
  folder:run([[coir run --headless --record a.rec -e 'function CHANGE() os.execute("kill -9 $PPID") end' s.lua]])
  lu.assertEquals(folder:output([[printf 'sta' >> a.rec
    coir run --headless --replay a.rec -e 'function CHANGE(n) n:setPositionX(9) print "fixed" end' s.lua]]), "fixed\n")
end

function testLoadsAndSoundsEndInTheSameFrameWithAWindowOrWithout()
  local folder <close> = shell.scratch { ["s.lua"] = [[
    local director = cc.Director:getInstance()
    local function say(what) return function() print(what, director:getTotalFrames()) end end
    director:getTextureCache():addImageAsync(arg[1], say "image")
    cc.AudioEngine:setFinishCallback(cc.AudioEngine:play2d("beep.wav"), say "sound")
  ]], ["beep.wav"] = ("<c4I4c8I4I2I2I4I4I2I2c4s4"):pack("RIFF", 836, "WAVEfmt ", 16, 1, 1, 8000, 16000, 2, 16, "data",
    ("\0"):rep(800)) }
  local image = require("lfs").currentdir() .. "/samples/starfall/res/sprites.png"
  local seen = folder:output(("SDL_AUDIODRIVER=dummy %s coir run --frames 8 --record a.rec s.lua %s"):format(
    shell.OFFSCREEN, shell.quote(image)))
  lu.assertStrMatches(seen, "%a+\t%d\n%a+\t%d\n")
  lu.assertEquals(folder:output("coir run --headless --replay a.rec s.lua"), seen)
end

function testAFolderThatTheGameChoosesIsRecordedAndSpared()
  local folder <close> = shell.scratch { ["mine/a.txt"] = "old", ["s.lua"] = [[
    cc.FileUtils:setWritablePath("mine")
    local path = cc.FileUtils:getWritablePath() .. "a.txt"
    print(io.open(path):read("a"))
    io.open(path, "w"):write(arg[1]):close()
  ]] }
  lu.assertEquals(folder:output("coir run --headless --record mine/a.rec s.lua new"), "old\n")
  lu.assertEquals(folder:output("coir run --headless --replay mine/a.rec s.lua newer; cat mine/a.txt"), "old\nnew")
end

function testFilesOutsideTheWritableFolderAreRecordedAndSpared()
  local folder <close> = shell.scratch { ["save.txt"] = "1", ["data.txt"] = "old", ["main.lua"] = [[
    local files, file = cc.FileUtils, io.open("save.txt")
    local runs = file and file:read("n") or 0
    print(runs, io.lines("data.txt")(), files:getStringFromFile("more.txt"), io.open("extra.txt") ~= nil)
    io.open("next.txt", "w"):write(runs + 1):close()
    assert(os.rename("next.txt", "save.txt") and files:writeStringToFile("more" .. runs, "more.txt"))
    print(io.open("save.txt"):read("a"), files:getStringFromFile("more.txt"), files:isFileExist("next.txt"))
  ]] }
  lu.assertEquals(folder:output("coir run --headless --record a.rec ."), "1\told\t\tfalse\n2\tmore1\tfalse\n")
  folder:output("printf 7 > save.txt; printf mine > more.txt; printf fixed > data.txt; touch extra.txt")
  lu.assertEquals(folder:output("coir run --headless --replay a.rec ."), "1\tfixed\t\tfalse\n2\tmore1\tfalse\n")
  lu.assertStrContains(folder:output("coir run --headless --monkey --frames 1 ."), "\n8\tmore7\t")
  lu.assertEquals(folder:output("cat save.txt more.txt"), "7mine")
end

function testBadRecordingsAndOptionsAreRefusedBeforeTheGameRuns()
  local start = "coir recording 1\nseed 1 true\n"
  local function refuses(text, message, options)
    local folder <close> = shell.scratch { ["s.lua"] = "print 'ran'", ["a.rec"] = text }
    local result = folder:run("coir run --headless " .. (options or "--replay a.rec") .. " s.lua")
    lu.assertEquals({ result.status, result.out }, { 1, "" })
    lu.assertStrContains(result.err, message)
  end
  refuses("", "a.rec is not a recording")
  refuses("coir recording 3\n", "version 3 needs a later Coir")
  refuses("coir recording 1\nframe 1\n", "a.rec:2: ")
  for _, line in ipairs { "frame -1", "key 0", "hop 1", 'file 0 "../x" ""', 'file 0 "a/.. /x" ""', 'folder 0 "/x"' } do
    refuses(start .. line .. "\n", "a.rec:3: this line of the recording is damaged")
  end
  refuses(start, "cannot open b.rec", "--replay b.rec")
  refuses(start, "--replay cannot go with --seed", "--replay a.rec --seed 1")
  refuses(start, "cannot write no/a.rec", "--record no/a.rec")
end

function testABugReportBecomesATest()
  local folder <close> = project { ["tests/test_report.lua"] = [[
    local lu = require "luaunit"
    QUIET = true
    function testPlays()
      local mine, clock = require "log", os.clock
      cc.replay("old.rec")
      cc.replay("old.rec", function(departure)
        lu.assertNil(departure)
        lu.assertTrue(require("log").sum > 0)
        lu.assertEquals(cc.UserDefault:getIntegerForKey("runs"), 2)
      end)
      lu.assertEquals({ mine.sum, require "log" == mine, os.clock == clock }, { 0, true, true })
      lu.assertEquals(cc.UserDefault:getIntegerForKey("runs"), 0)
    end
    function testDeparts()
      cc.replay("other.rec", function(departure) lu.assertEquals(departure, 1) end)
      lu.assertErrorMsgContains("the run departs from other.rec at frame 1", cc.replay, "other.rec")
    end
  ]], ["other.rec"] = SAMPLE:gsub('argument "one"', 'argument "1"') }
  lu.assertEquals(folder:output("coir test"), "2 passed, 0 failed\n")
end
