-- How long a report over a million live objects takes, for several ways of holding them, and what recording costs.
local COUNT = tonumber(arg[1]) or 1000000
local memory = cc.memory

local function timed(name, fn)
  local start = os.clock()
  fn()
  print(("%-44s %6.2f s"):format(name, os.clock() - start))
end

local function tree()
  local root = cc.Node:create()
  for _ = 1, COUNT // 100 do
    local branch = cc.Node:create()
    for _ = 1, 99 do branch:addChild(cc.Node:create()) end
    root:addChild(branch)
  end
  return root
end

local function list()
  local nodes = {}
  for i = 1, COUNT do nodes[i] = cc.Node:create() end
  return nodes
end

local function chain()
  local head
  for i = 1, COUNT do head = { node = cc.Node:create(), next = head, id = i } end
  return head
end

local function withClosures()
  local nodes = list()
  for i, node in ipairs(nodes) do node.onHit = function() return node, i end end
  return nodes
end

for _, shape in ipairs { { "a tree", tree }, { "a list", list }, { "a chain", chain }, { "closures", withClosures } } do
  local before = memory.snapshot()
  rawset(_G, "KEPT", shape[2]())
  timed(("collect and report %d in %s"):format(COUNT, shape[1]), function()
    local report = memory.diff(before)
    local objects = 0
    for _, group in ipairs(report) do objects = objects + group.objects end
    assert(objects >= COUNT and #tostring(report) < 10000)
  end)
  rawset(_G, "KEPT", nil)
end

for _, recording in ipairs { false, true } do
  memory.collect()
  memory.record(recording)
  timed(("make and drop %d, recording %s"):format(COUNT, recording and "on" or "off"), function()
    for _ = 1, COUNT // 1000 do
      cc.autoreleasepool(function()
        for _ = 1, 1000 do cc.Node:create() end
      end)
    end
  end)
end
