-- A shooter for the keyboard or the mouse: `coir run samples/starfall`.
local PlayScene = require "play_scene"
local MenuScene = require "menu_scene"
local art = require "art"

local director = cc.Director:getInstance()
director:getOpenGLView():setViewName("Starfall")
director:getOpenGLView():setDesignResolutionSize(art.STAGE.width, art.STAGE.height, cc.ResolutionPolicy.SHOW_ALL)
art.load()

local play

---@param score integer
local function gameOver(score) director:replaceScene(cc.TransitionFade:create(1, MenuScene.new(play, score))) end

function play() director:replaceScene(cc.TransitionSlideInT:create(0.6, PlayScene.new(gameOver))) end

director:runWithScene(MenuScene.new(play))
