local files = require "coir.cli.files"
local lu = require "luaunit"
local reference = require "tools.reference"

function testEveryBoundNameIsDocumented()
  lu.assertEquals(table.concat(reference.undocumented(), " "), "")
end

function testEveryDocumentedCallExists()
  lu.assertEquals(table.concat(reference.unbound(), " "), "")
end

function testTheGeneratedFilesAreCurrent()
  for path, text in pairs(reference.files()) do
    lu.assertTrue(files.read(path) == text, path .. " is out of date; run ./dev reference")
  end
end

-- Shows that the two comparisons can fail.
function testAStrayNameAndALostOneAreNoticed()
  local getTag = cc.Node.getTag
  cc.Node.stray, cc.Node.getTag = print, nil
  local altered = dofile("tools/reference/init.lua")
  local undocumented, unbound = altered.undocumented(), altered.unbound()
  cc.Node.stray, cc.Node.getTag = nil, getTag
  lu.assertTableContains(undocumented, "cc.Node.stray")
  lu.assertTableContains(unbound, "cc.Node.getTag")
end
