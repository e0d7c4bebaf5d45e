local Hud = require "hud"
local bestiary = require "bestiary"
local story = require "story"
local hasMinimap, minimap = pcall(require, "minimap")

local Level = class("Level", cc.Scene)
local Enemy, Boss, Chest = class("Enemy", cc.Node), class("Boss", cc.Node), class("Chest", cc.Node)
local Bullet, Player, Guide = class("Bullet", cc.Node), class("Player", cc.Node), class("Guide", cc.Node)
local Tower, Music = class("Tower", cc.Node), class("Music", cc.Node)

function Enemy:ctor()
  for _ = 1, 8 do self:addChild(cc.Node:create()) end
end

function Level:add(node)
  self:addChild(node)
  return node
end

function Level:ctor()
  local hud = Hud.new()
  for _ = 1, 40 do
    hud:track(self:add(Enemy.new()))
  end

  self:add(Bullet.new()):retain() -- LEAK: no release matches this
  bestiary.meet(self:add(Boss.new()))
  bestiary.open(self:add(Chest.new()))
  story.begin(self:add(Guide.new()))
  if hasMinimap then minimap.show(self:add(Tower.new())) end
  rawset(_G, "MUSIC", self:add(Music.new())) -- LEAK: a global

  local player = self:add(Player.new())
  local listener = cc.EventListenerCustom:create("heal", function() player:setVisible(true) end)
  self:getEventDispatcher():addEventListenerWithFixedPriority(listener, 1) -- LEAK: it belongs to no node
end

return Level
