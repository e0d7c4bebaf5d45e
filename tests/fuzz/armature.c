// Reads the input as a file of armatures in any of its three forms, and plays and draws the first few of them.
#include "coir/armature.h"
#include "coir/media.h"
#include "script_host.h"

int luaopen_coir_media_native(lua_State *L);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

// A refusal is the reader's own, and never Lua's complaint about a value that it did not expect.
static const char SCRIPT[] =
    "local cc = require 'coir'\n"
    "local director, Armature = cc.Director:getInstance(), cc.ccs.Armature\n"
    "local read, library = require 'coir.skeletons.studio.read', require 'coir.skeletons.studio.library'\n"
    "require 'coir.files'.locate = function() return nil, 'no such file' end\n"
    "require 'coir.studio.assets'.warn = function() end\n"
    "cc.SpriteFrameCache:getInstance():addSpriteFrame(cc.SpriteFrame:createWithTexture(..., cc.rect(0, 0, 4, 4)), "
    "'p.png')\n"
    "director:runWithScene(cc.Scene:create())\n"
    "director:mainLoop(0)\n"
    "local function listen(node) node:getBoundingBox() end\n"
    "return function(bytes)\n"
    "  local scene = director:getRunningScene():removeAllChildren()\n"
    "  library.remove('input')\n"
    "  director:mainLoop(0)\n"
    "  local isRead, file = pcall(read.bytes, bytes)\n"
    "  if not isRead then return assert(not file:find 'attempt to' and not file:find 'bad argument', file) end\n"
    "  for name in pairs(library.add('input', {}, file).parts) do\n"
    "    local made, armature = pcall(Armature.create, Armature, name)\n"
    "    assert(made or armature:find 'armature', armature)\n"
    "    if scene:getChildrenCount() == 4 then break end\n"
    "    local animation = made and scene:addChild(armature) and armature:getAnimation()\n"
    "    for index = 0, made and math.min(animation:getMovementCount(), 4) - 1 or -1 do\n"
    "      animation:setMovementEventCallFunc(listen):setFrameEventCallFunc(listen):playWithIndex(index)\n"
    "      director:mainLoop(0.1)\n"
    "      animation:gotoAndPlay(2)\n"
    "    end\n"
    "  end\n"
    "end";

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  return try_in_script(SCRIPT, (luaL_Reg){"coir.media_native", luaopen_coir_media_native}, data, size);
}
