-- A game makes many maps from one small file. Its files are read each time, but studied only if one has changed.
local document = require "coir.tile_maps.read.document"
local read = require "coir.tile_maps.read.map"

-- Larger maps are mostly cells, which are quick to read and costly to keep. A small file may unpack into one.
local MOST_BYTES, MOST_CELLS = 64 << 10, 256 << 10

---@class coir.MapReading
---@field model coir.MapModel
---@field sources coir.MapSources

local readings = setmetatable({}, { __mode = "v" }) ---@type table<string, coir.MapReading> by path

---@param path string
---@param text? string read in place of the file
---@return coir.MapModel model
---@return coir.MapReading? reading For as long as the caller keeps this, the model can be used again.
return function(path, text)
  local known = readings[path]
  if known and known.sources.text == text and document.areUnchanged(known.sources) then return known.model, known end
  local sources = { text = text, texts = {}, paths = {}, room = MOST_BYTES - #(text or "") }
  local model = read(path, text, sources)
  local reading = sources.room >= 0 and model.cellCount <= MOST_CELLS and { model = model, sources = sources } or nil
  readings[path] = reading
  return model, reading
end
