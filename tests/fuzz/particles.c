// Reads the input as a particle file, plays it and builds its quads.
#include "coir/media.h"
#include "script_host.h"

int luaopen_coir_media_native(lua_State *L);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static const char SCRIPT[] =
    "local cc = require 'coir'\n"
    "local director = cc.Director:getInstance()\n"
    "return function(text)\n"
    "  local read, keys = pcall(cc.FileUtils.getValueMapFromData, cc.FileUtils, text)\n"
    "  if not read or type(keys) ~= 'table' then return end\n"
    "  keys.textureFileName = nil -- which would name a file to open\n"
    "  local made, emitter = pcall(cc.ParticleSystem.create, cc.ParticleSystem, keys)\n"
    "  if not made then return assert(emitter:find('%l%u') or emitter:find(' is '), emitter) end\n"
    "  director:replaceScene(cc.Scene:create():addChild(emitter))\n"
    "  for frame = 0, 3 do\n"
    "    director:mainLoop(frame / 20)\n"
    "    local _, triangles = require('coir.window').prepare()\n"
    "    assert(triangles <= 2 * emitter:getParticleCount())\n"
    "  end\n"
    "  director:reset()\n"
    "  director:getTextureCache():removeAllTextures()\n"
    "end";

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  return try_in_script(SCRIPT, (luaL_Reg){"coir.media_native", luaopen_coir_media_native}, data, size);
}
