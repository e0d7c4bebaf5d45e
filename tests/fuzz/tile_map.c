// Reads the input as a map, makes its nodes, and draws it. Every image is the same small one, and no other file is
// there.
#include "coir/tile_map.h"
#include "script_host.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
COIR_API int luaopen_coir_tile_maps_native(lua_State *L);

// Gives the function that tries one input. A refusal must name its line.
static const char SCRIPT[] = "local texture, cc = ..., require 'coir'\n"
                             "local Map, director = cc.TMXTiledMap, cc.Director:getInstance()\n"
                             "require 'coir.tile_maps.tiles'.texture = function() return texture end\n"
                             "require 'coir.files'.locate = function() return nil, 'no such file' end\n"
                             "local native = require 'coir.tile_maps_native'\n"
                             "native.MAX_CELLS = 1 << 16\n"
                             "director:runWithScene(cc.Scene:create())\n"
                             "director:mainLoop(0)\n"
                             "return function(text)\n"
                             "  local scene = director:getRunningScene():removeAllChildren()\n"
                             "  local made, map = pcall(Map.createWithXML, Map, text)\n"
                             "  assert(made or map:find '^%(the map.s text%): line %d+: ', map)\n"
                             "  for _, layer in ipairs(made and scene:addChild(map) and map:getChildren() or {}) do\n"
                             "    if layer.getTileAt then layer:getTileAt(cc.p(0, 0)) end\n"
                             "  end\n"
                             "  director:mainLoop(0.3)\n"
                             "end";

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  return try_in_script(SCRIPT, (luaL_Reg){"coir.tile_maps_native", luaopen_coir_tile_maps_native}, data, size);
}
