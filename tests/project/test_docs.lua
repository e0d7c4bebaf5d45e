-- Runs every Lua example in the README and the manual, and follows their links.
local files = require "coir.cli.files"
local lu = require "luaunit"
local shell = require "tests.support.shell"

local pages = files.under("docs", { files.kind("README.md") and "README.md" })

local TUTORIAL = "docs/first-game.md"

-- Types each command, and saves each example as the file that its first line names.
function testTheFirstGameCanBeFollowed()
  local folder <close> = shell.scratch()
  local script = { "set -e; export HOME=$PWD XDG_DATA_HOME=$PWD" }
  for language, code in files.read(TUTORIAL):gmatch("\n```(%a+)\n(.-)\n```") do
    script[#script + 1] = language == "sh" and code:gsub("coir run", "coir run --headless --frames 600")
      or ("test -f %s; printf %%s %s >%s"):format(code:match("%S+%.lua"), shell.quote(code), code:match("%S+%.lua"))
  end
  local output = folder:output(table.concat(script, "\n"))
  lu.assertEquals((output:gsub("^Made [^\n]*\n", "")), ("1 passed, 0 failed\n"):rep(2))
  lu.assertStrContains(folder:read("catch/tests/test_game_scene.lua"), "CatchesACoin")
end

TestExample = {}

for _, page in ipairs(pages) do
  local text = page:find("%.md$") and page ~= TUTORIAL and files.read(page) or ""
  for start, code in text:gmatch("\n *```lua\n()(.-)\n *```") do
    local linesAbove = text:sub(1, start - 1):gsub("[^\n]", "")
    TestExample[("test %s line %d"):format(page:gsub("%.md$", ""), #linesAbove + 1)] = function()
      local folder <close> = shell.scratch { ["example.lua"] = linesAbove .. code }
      local isSuite = code:find("require%s*%(?[\"']luaunit")
      local at = shell.quote(folder.path)
      shell.output(("HOME=%s XDG_DATA_HOME=%s coir %s %s/example.lua"):format(at, at,
        isSuite and "test" or "run --headless --frames 600", at))
    end
  end
end

local function hasHeading(page, anchor)
  for heading in files.read(page):gmatch("\n#+ ([^\n]+)") do
    if heading:lower():gsub("[^%w_ -]", ""):gsub(" ", "-") == anchor then return true end
  end
  return false
end

function testLinksLeadSomewhere()
  local broken, seen = {}, {}
  for _, page in ipairs(pages) do
    local text = page:find("%.md$") and files.read(page):gsub("```.-```", ""):gsub("`.-`", "") or ""
    for target, anchor in text:gmatch("%]%(([^)#:]*)#?([^):]*)%)") do
      local path = target == "" and page or files.folderOf(page) .. "/" .. target
      local link = path .. "#" .. anchor
      if not (seen[link] or files.kind(path) and (anchor == "" or hasHeading(path, anchor))) then
        broken[#broken + 1] = page .. ": " .. link
      end
      seen[link] = true
    end
  end
  lu.assertEquals(broken, {})
end
