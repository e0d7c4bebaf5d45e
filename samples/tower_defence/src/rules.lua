-- The numbers of the game. Distances are in points and times in seconds.
local rules = { gold = 150, lives = 10, firstBreak = 15, laterBreak = 6 }

---@class siege.TowerKind
---@field name string Also its sprite frame.
---@field costs integer[] To build it, and for each upgrade.
---@field damage integer[] At each rank.
---@field range integer[] At each rank.
---@field reload number

---@type table<string, siege.TowerKind>
rules.towers = {
  bow = {
    name = "bow", reload = 0.5,
    costs = { 40, 50, 80 }, damage = { 6, 12, 21 }, range = { 130, 145, 160 },
  },
  cannon = {
    name = "cannon", reload = 1.5,
    costs = { 70, 80, 120 }, damage = { 14, 28, 50 }, range = { 130, 140, 150 },
  },
  frost = {
    name = "frost", reload = 1.4,
    costs = { 50, 50, 70 }, damage = { 2, 5, 9 }, range = { 115, 130, 145 },
  },
}

---@class siege.EnemyKind
---@field name string Also its sprite frame.
---@field health integer
---@field speed number
---@field bounty integer
---@field harm integer The lives that it takes at the gate.
---@field color cc.Color

---@type siege.EnemyKind
local slime = { name = "slime", health = 36, speed = 75, bounty = 9, harm = 1, color = cc.c3b(170, 115, 235) }
local runner = { name = "runner", health = 20, speed = 135, bounty = 8, harm = 1, color = cc.c3b(250, 145, 70) }
local knight = { name = "knight", health = 230, speed = 60, bounty = 22, harm = 2, color = cc.c3b(230, 100, 120) }
local king = { name = "king", health = 2000, speed = 45, bounty = 100, harm = 10, color = cc.c3b(110, 105, 205) }

---Each wave is a list of groups, which come one after another.
---@type { kind: siege.EnemyKind, count: integer, gap: number }[][]
rules.waves = {
  { { kind = slime, count = 8, gap = 1 } },
  { { kind = slime, count = 8, gap = 0.6 }, { kind = runner, count = 8, gap = 0.6 } },
  { { kind = knight, count = 4, gap = 1.4 }, { kind = slime, count = 12, gap = 0.45 } },
  { { kind = knight, count = 6, gap = 1 }, { kind = runner, count = 20, gap = 0.3 } },
  { { kind = slime, count = 14, gap = 0.35 }, { kind = knight, count = 11, gap = 0.7 } },
  {
    { kind = knight, count = 7, gap = 0.8 },
    { kind = king, count = 1, gap = 3 },
    { kind = runner, count = 18, gap = 0.4 },
  },
}

return rules
