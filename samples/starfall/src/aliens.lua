-- The aliens. Each one's flight is a task, which reads from top to bottom and just stops if the alien is shot.
local art = require "art"

local TOP, BOTTOM = art.STAGE.height + 40, -40

---@class starfall.Alien : cc.Sprite
---@field health integer
---@field points integer

---@class starfall.AlienKind
---@field health integer
---@field points integer
---@field fly fun(alien: starfall.Alien, scene: starfall.PlayScene, pace: number)

---@param alien cc.Node
---@param seconds number
---@param y number
local function glideTo(alien, seconds, y)
  cc.await(alien:runAction(cc.EaseSineInOut:create(cc.MoveTo:create(seconds, cc.p(alien:getPositionX(), y)))))
end

-- An action that takes a node past the ship and off the stage.
---@param node cc.Node
---@param ship cc.Node
---@param speed number
---@return cc.ActionInterval
local function rush(node, ship, speed)
  local heading = cc.pNormalize(cc.pSub(cc.p(ship:getPosition()), cc.p(node:getPosition())))
  return cc.MoveBy:create(1200 / speed, cc.pMul(heading, 1200))
end

---@type table<string, starfall.AlienKind>
local KINDS = {
  jelly = {
    health = 1,
    points = 10,
    fly = function(alien, _, pace)
      local sway = cc.EaseSineInOut:create(cc.MoveBy:create(1.2, cc.p(alien:getPositionX() < 480 and 200 or -200, 0)))
      alien:runAction(cc.RepeatForever:create(cc.Sequence:create(sway, sway:reverse())))
      cc.await(alien:runAction(cc.MoveBy:create(6 / pace, cc.p(0, BOTTOM - TOP))))
    end,
  },
  bat = {
    health = 2,
    points = 25,
    fly = function(alien, scene, pace)
      glideTo(alien, 0.9, math.random(480, 560))
      cc.wait(0.8)
      cc.await(alien:runAction(rush(alien, scene.ship, 380 * pace)))
    end,
  },
  saucer = {
    health = 5,
    points = 60,
    fly = function(alien, scene, pace)
      glideTo(alien, 1.2, math.random(420, 540))
      for _ = 1, 5 do
        local orb = art.sprite("orb"):setPosition(alien:getPosition())
        orb:runAction(cc.Sequence:create(rush(orb, scene.ship, 230 * pace), cc.RemoveSelf:create()))
        scene.orbs:addChild(orb)
        cc.wait(1.1 / pace)
      end
      glideTo(alien, 1.2, TOP)
    end,
  },
}

local aliens = {}

---@param scene starfall.PlayScene
---@param name string
---@param x number
---@param pace number
local function launch(scene, name, x, pace)
  local kind, alien = KINDS[name], art.animated(name) --[[@as starfall.Alien]]
  alien.health, alien.points = kind.health, kind.points
  scene.aliens:addChild(alien:setPosition(x, TOP))
  alien:runTask(function()
    kind.fly(alien, scene, pace)
    alien:removeFromParent()
  end)
end

---In a task: sends a wave, and returns when the last of it has gone. Each is longer and faster than the one before.
---@param scene starfall.PlayScene
---@param wave integer
function aliens.sendWave(scene, wave)
  local pace = 0.9 + wave / 10
  local function anywhere() return math.random(80, art.STAGE.width - 80) end
  for _ = 0, wave do
    local x = anywhere()
    for _ = 1, 6 do
      launch(scene, "jelly", x, pace)
      cc.wait(0.4 / pace)
    end
    for _ = 1, (wave + 1) // 2 do launch(scene, "bat", anywhere(), pace) end
    for _ = 1, (wave + 1) // 3 do launch(scene, "saucer", anywhere(), pace) end
    cc.wait(1 / pace)
  end
  while scene.aliens:getChildrenCount() > 0 do cc.wait(0.25) end
end

return aliens
