local cc = require "coir"

---Gives a label the font of a file, if there is one by that name, and otherwise a system font.
---@param label cc.Label
---@param name string
---@param size number
---@return boolean isFile
return function(label, name, size)
  local isFile = name ~= "" and cc.FileUtils:getInstance():isFileExist(name)
  if not isFile then
    label:setSystemFontName(name)
    label:setSystemFontSize(size)
  elseif name:lower():find("%.fnt$") then
    label:setBMFontFilePath(name)
  else
    label:setTTFConfig { fontFilePath = name, fontSize = size }
  end
  return isFile
end
