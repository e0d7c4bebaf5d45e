-- The script of host.c, whose ships are nodes like any other.

---@class game.Ship : cc.Node
---@field create fun(self: game.Ship, tonnes: number): game.Ship
---@field onDock fun(self: game.Ship, handler: fun(tonnes: number))
---@field dock fun(self: game.Ship)
local Ship = rawget(cc, "game").Ship

local scene, ship = cc.Scene:create(), Ship:create(3)
ship:setName("Marigold")
ship:setContentSize(8, 2)
ship:setPosition(0, 1)
scene:addChild(ship)

-- The handler captures its own ship, and still the ship is freed with the scene.
ship:onDock(function(tonnes) print(("%s docks with %g tonnes"):format(ship:getName(), tonnes)) end)
ship:runAction(cc.Sequence:create(cc.MoveTo:create(2, cc.p(30, 4)), cc.CallFunc:create(Ship.dock)))

cc.Director:getInstance():runWithScene(scene)
