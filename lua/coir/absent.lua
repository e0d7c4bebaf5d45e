-- The names of cocos2d-x that Coir does without. Each gives a stand-in whose use raises an error that says so; a
-- framework may still add its methods to one.
local absent = {}

local FAMILIES = {
  { "3D", "cc.%w*3D cc.Camera cc.OrbitCamera cc.BillBoard cc.Mesh cc.Terrain cc.Skybox cc.NavMesh" },
  { "3D", "cc.%w+Light$ cc.Ray$ cc.mat4$" },
  { "physics", "cc.Physics cc.PHYSICS cc.EventListenerPhysics" },
  { "particles", "cc.Particle cc.PARTICLE_ cc.PUParticle cc.MotionStreak" },
  { "skeletons", "sp. ccs.Armature ccs.Bone ccs.Skeleton ccs.Skin" },
  { "tile maps", "cc.TMX cc.FastTMX cc.TileMap ccexp.TMX" },
  { "shaders", "cc.GLProgram cc.GLNode cc.Shader cc.SHADER_ cc.Material gl.%l" },
  { "networking", "cc.XMLHttp cc.XMLHTTP cc.WebSocket cc.WEBSOCKET cc.SocketIO socket." },
  { "networking", "cc.%w*AssetsManager cc.Downloader" },
  { "drawing into textures", "cc.RenderTexture cc.%w*Grid cc.%w+Tiles$ cc.Waves$ cc.Liquid$ cc.Twirl$ cc.Split%w+s$" },
  { "this kind of node", "cc.ParallaxNode$ cc.LayerMultiplex$ cc.LayerRadialGradient$ cc.ProtectedNode$ cc.Component" },
  { "game controllers", "cc.Controller cc.EventListenerController" },
  { "most of the extension controls", "cc.Control cc.ScrollView$ cc.TableView cc.EditBox$ cc.CCB" },
  { "this widget", "ccui.EditBox$ ccui.Rich ccui.Radio ccui.Tab ccui.Relative ccui.[HV]Box$" },
  { "this widget", "ccexp.Video ccexp.WebView" },
  { "the JSON scenes of CocoStudio 1", "ccs.GUIReader ccs.SceneReader ccs.ActionManagerEx" },
}

---@param name string
---@param family string
---@return string
function absent.message(name, family) return ("%s is not in Coir, whose scope leaves out %s"):format(name, family) end

---@param name string
---@param family string
---@return table
local function standIn(name, family)
  local function refuse() error(absent.message(name, family), 2) end
  return setmetatable({}, { __index = refuse, __call = refuse, __name = name })
end

local found = {}

---The stand-in for `space.name`, or nil if cocos2d-x has no such name either.
---@param space string
---@param name any
---@return table?
function absent.find(space, name)
  if type(name) ~= "string" then return nil end
  local whole = space .. "." .. name
  if found[whole] then return found[whole] end
  for _, family in ipairs(FAMILIES) do
    for prefix, pattern in family[2]:gmatch("(%w+)%.(%S*)") do
      if prefix == space and name:find("^" .. pattern) then
        found[whole] = standIn(whole, family[1])
        return found[whole]
      end
    end
  end
end

---Makes a table answer with stand-ins for the names that it lacks.
---@param space string
---@param known? table
---@return table
function absent.namespace(space, known)
  return setmetatable(known or {}, { __index = function(_, name) return absent.find(space, name) end })
end

return absent
