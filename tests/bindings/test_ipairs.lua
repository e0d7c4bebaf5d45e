-- The ipairs of coir.globals does what Lua's does.
local lu = require "luaunit"
local cc = require "coir"

local function walk(list, each)
  local seen = {}
  for index, value in cc._ipairs(list) do
    seen[#seen + 1] = index .. "=" .. tostring(value)
    if each then each(index) end
  end
  return table.concat(seen, " ")
end

TestIpairs = {}

function TestIpairs.testItStopsAtTheFirstNil()
  lu.assertEquals(walk({ "a", false, 1.5, nil, "e" }), "1=a 2=false 3=1.5")
  lu.assertEquals(walk({}), "")
end

function TestIpairs.testItGoesOnOutsideTheArray()
  lu.assertEquals(walk({ "a", [2] = "b", [3] = "c" }), "1=a 2=b 3=c")
  local holed = setmetatable({ "a", nil, "c" }, { __index = function(_, index) return index < 5 and "x" or nil end })
  lu.assertEquals(walk(holed), "1=a 2=x 3=c 4=x")
end

function TestIpairs.testItSeesAListThatChanges()
  local list = { 1 }
  local function grow(index) list[index + 1] = index < 5 and index * 2 or nil end
  lu.assertEquals(walk(list, grow), "1=1 2=2 3=4 4=6 5=8")
end

function TestIpairs.testItsStepTakesAnyIndex()
  local step = cc._ipairs({})
  lu.assertEquals({ step({ "a", [0] = "z" }, -1) }, { 0, "z" })
  lu.assertEquals({ step({ "a" }, 0.0) }, { 1, "a" })
  lu.assertNil((step({ "a" }, math.maxinteger)))
  lu.assertErrorMsgContains("number expected", step, {})
  lu.assertErrorMsgContains("attempt to index a nil value", walk, nil)
end
