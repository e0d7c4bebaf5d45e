-- A question that is asked often is answered without a search, and must still follow every change at once.
local lfs = require "lfs"
local lu = require "luaunit"
local media = require "tests.support.media"
local plainWrite = require("coir.cli.files").write
local shell = require "tests.support.shell"
local zip = require "tests.support.zip"

local files = cc.FileUtils:getInstance()

TestAnswers = media.suite()

-- The first answer after a change counts as much as the last before the next.
local function assertHolds(name, text)
  for _ = 1, 400 do
    if files:isFileExist(name) ~= (text ~= nil) or files:getStringFromFile(name) ~= (text or "")
      or (files:fullPathForFilename(name) == "") ~= (text == nil)
      or files:getFileSize(name) ~= (text and #text or -1) then
      lu.fail(("%s should hold %s"):format(name, text))
    end
  end
end

function TestAnswers.testAFileComesAndGoesByAnyMeans()
  shell.needsPosix "rm"
  local at = media.folder .. "/"
  files:addSearchPath(at .. "patch", true)
  assertHolds("ui/a", nil)
  assert(lfs.mkdir(at .. "UI"))
  assertHolds("ui/a", nil)
  plainWrite(at .. "UI/A", "other case")
  assertHolds("ui/a", "other case")
  assert(lfs.mkdir(at .. "new") and lfs.mkdir(at .. "new/ui"))
  plainWrite(at .. "new/ui/a", "patched")
  assertHolds("ui/a", "other case")
  assert(os.rename(at .. "new", at .. "patch"))
  assertHolds("ui/a", "patched")
  assert(io.open(at .. "patch/ui/a", "a"):write(" again"):close())
  assertHolds("ui/a", "patched again")
  assert(os.execute(("rm '%spatch/ui/a'"):format(at)))
  assertHolds("ui/a", "other case")
  files:setSearchPaths {}
  assertHolds("ui/a", nil)
  assertHolds(at .. "UI/A", "other case")
  assert(os.remove(at .. "UI/A"))
  assertHolds(at .. "UI/A", nil)
end

function TestAnswers.testAFolderComesAndGoes()
  local path = media.folder .. "/saves/"
  for _, change in ipairs { lfs.mkdir, lfs.rmdir, lfs.mkdir } do
    assert(change(path))
    for _ = 1, 1200 do lu.assertEquals(files:isDirectoryExist("saves"), change == lfs.mkdir) end
    assertHolds("saves", nil)
  end
end

function TestAnswers.testWhatALinkLeadsToChanges()
  shell.needsPosix "links"
  local at = media.folder .. "/"
  media.write("far/away/a", "there")
  assert(lfs.link("far/away/a", at .. "link", true))
  assertHolds("link", "there")
  assert(os.remove(at .. "far/away/a"))
  assertHolds("link", nil)
end

function TestAnswers.testAnArchiveIsWrittenOver()
  local path = media.folder .. "/A.zip"
  for _, name in ipairs { "a.zip/one", "A.zip/one" } do
    for _, entry in ipairs { "one", "two", "one" } do
      local file = assert(io.open(path, "wb"))
      assert(file:write(zip.bytes { { entry, "packed" } }):close())
      assertHolds(name, entry == "one" and "packed" or nil)
    end
  end
end

function TestAnswers.testTheWorkingFolderChanges()
  local before = lfs.currentdir()
  local _ <close> = setmetatable({}, { __close = function() lfs.chdir(before) end })
  media.write("left/only-here", "left")
  media.write("right/another", "")
  for _, side in ipairs { "left", "right", "left" } do
    assert(lfs.chdir(media.folder .. "/" .. side))
    assertHolds("only-here", side == "left" and side or nil)
  end
end

-- With neither NO_PATH nor NO_SIZE, `inspect` always searches.
function TestAnswers.testEachAnswerIsWhatASearchFinds()
  shell.needsPosix "links"
  local native, parts = require "coir.files_native", { "a", "A", "b" }
  local function name()
    local text = parts[math.random(3)]
    for _ = 2, math.random(3) do text = text .. "/" .. parts[math.random(3)] end
    return text
  end
  local function path() return media.folder .. "/" .. name() end
  local function append(to)
    local file = io.open(to, "a")
    if file then file:write("x"):close() end
  end
  local changes = { lfs.mkdir, lfs.mkdir, os.remove, os.remove, append, os.rename,
    function(from, to) lfs.link(from, to, math.random(4) == 1) end }
  math.randomseed(5)
  files:addSearchPath(media.folder .. "/b", true)
  for _ = 1, 300 do
    changes[math.random(#changes)](path(), path())
    for _ = 1, 100 do
      local asked = name()
      local answers = { files:fullPathForFilename(asked), files:getFileSize(asked), files:isDirectoryExist(asked) }
      local found, size = native.inspect(asked, 0)
      lu.assertEquals(answers, { found or "", size or -1, native.inspect(asked, native.FOLDER) ~= false }, asked)
    end
  end
end
