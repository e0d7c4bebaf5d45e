-- cc.FileUtils: the file layer, under cocos2d-x's names.
require "coir"
local expect = require "coir.core.expect"
local game = require "coir.game"
local native = require "coir.files_native"

---Finds, reads and writes files. The class is also its one instance.
---@class cc.FileUtils
local FileUtils = {}

local MAX_FOLDER_DEPTH = 32 -- fewer links than the system follows, so that a loop of them is noticed

local popupNotify = true

---@param value any
---@return string
local function checkName(value) return expect.string(value, "a file's name") end

-- Raises the failure of a native call.
---@param result any
---@param detail any
---@return any result, any detail
local function checked(result, detail)
  if result == nil then expect.fail(detail) end
  return result, detail
end

---@param name string
---@param flags? integer
---@return string|false path, integer? size
local function inspect(name, flags) return checked(native.inspect(checkName(name), flags or 0)) end

---The one instance.
---@return cc.FileUtils
function FileUtils:getInstance() return FileUtils end

---The full path of a file to load, or nil and a message that says where it was sought.
---@param name string
---@param from? string The full path of a file that gives this name relative to itself, as a sheet names its image.
---@return string? path, string? message
function FileUtils:locate(name, from) return native.find(checkName(name), from and checkName(from)) end

---The full path of a file along the search paths, or "" if there is none.
---@type fun(self: self, name: string): string
FileUtils.fullPathForFilename = native.fullPathForFilename

---The path of `name` in the folder of `relativeTo`.
---@type fun(self: self, name: string, relativeTo: string): string
FileUtils.fullPathFromRelativeFile = native.fullPathFromRelativeFile

---Whether there is such a file along the search paths.
---@type fun(self: self, name: string): boolean
FileUtils.isFileExist = native.isFileExist

---Whether there is such a folder along the search paths.
---@type fun(self: self, name: string): boolean
FileUtils.isDirectoryExist = native.isDirectoryExist

---Whether the path begins at the root of the file system.
---@type fun(self: self, path: string): boolean
FileUtils.isAbsolutePath = native.isAbsolutePath

---The name's extension in lower case, with its dot; "" if it has none.
---@type fun(self: self, name: string): string
FileUtils.getFileExtension = native.getFileExtension

---The size of a file in bytes, or -1.
---@type fun(self: self, name: string): integer
FileUtils.getFileSize = native.getFileSize

---Forgets where files were found, so that one that has been added by other means can hide another.
function FileUtils:purgeCachedEntries() native.forget() end

---@param list "paths"|"resolutions"
---@param folders string[]
local function setFolders(list, folders)
  local names = {}
  for i, folder in ipairs(folders) do names[i] = checkName(folder) end
  checked(native.setFolders(list, table.unpack(names)))
end

---Adds a folder or a zip archive to search, last or first. A relative one starts from the resource root.
---@param path string
---@param front? boolean
function FileUtils:addSearchPath(path, front) checked(native.addFolder("paths", checkName(path), front)) end

---Replaces the search paths.
---@param paths string[]
function FileUtils:setSearchPaths(paths) setFolders("paths", paths) end

---The search paths that were added, in order.
---@return string[]
function FileUtils:getSearchPaths() return native.folders("paths") end

---The same as getSearchPaths.
FileUtils.getOriginalSearchPaths = FileUtils.getSearchPaths

---Adds a subfolder, such as "hd", to try just before each file's own name.
---@param folder string
---@param front? boolean
function FileUtils:addSearchResolutionsOrder(folder, front)
  checked(native.addFolder("resolutions", checkName(folder), front))
end

---Replaces those subfolders.
---@param list string[]
function FileUtils:setSearchResolutionsOrder(list) setFolders("resolutions", list) end

---Those subfolders, in order.
---@return string[]
function FileUtils:getSearchResolutionsOrder() return native.folders("resolutions") end

---Sets the folder or zip archive that relative names start from. It is the game's folder at first.
---@param path? string
function FileUtils:setDefaultResourceRootPath(path)
  checked(native.setRoot(path and checkName(path) or game.root or "", game.isFolder))
end

---The resource root.
---@return string
function FileUtils:getDefaultResourceRootPath() return native.root() end

---Kept for old scripts: a missing file never opens a message box.
---@param notify boolean
function FileUtils:setPopupNotify(notify) popupNotify = not not notify end

---What setPopupNotify was given.
---@return boolean
function FileUtils:isPopupNotify() return popupNotify end

---A file's bytes. "" if it is missing or cannot be opened; an error if it is in an archive and damaged.
---@param name string
---@return string
function FileUtils:getStringFromFile(name)
  local bytes = checked(native.read(checkName(name)))
  if not bytes then inspect(name) end -- which tells a damaged archive from a missing file
  return bytes or ""
end

---The same as getStringFromFile.
FileUtils.getDataFromFile = FileUtils.getStringFromFile

---Makes a folder and any that lead to it.
---@param path string
---@return boolean
function FileUtils:createDirectory(path) return native.makeFolder(checkName(path)) or false end

---@param path any
---@return string path to hand to the system
local function aboutToChange(path) return (checked(native.prepareChange(checkName(path)))) end

---Deletes a file.
---@param path string
---@return boolean
function FileUtils:removeFile(path) return native.removeFile(aboutToChange(path)) == true end

---Renames a file, given as (old, new) or as (folder, old, new).
---@param ... string
---@return boolean
function FileUtils:renameFile(...)
  local folder, old, new = ...
  if not new then folder, old, new = "", folder, old end
  folder = checkName(folder):gsub("[^/\\]$", "%0/")
  return native.rename(aboutToChange(folder .. checkName(old)), aboutToChange(folder .. checkName(new))) == true
end

---Deletes a folder and everything in it, following no link.
---@param path string
---@return boolean
function FileUtils:removeDirectory(path) return native.removeFolder(checkName(path)) or false end

---The full paths of what is in a folder, sorted. Those of folders end in "/".
---@param name string
---@return string[]
function FileUtils:listFiles(name)
  local folder, paths, endings = inspect(name, native.FOLDER | native.NO_SIZE), {}, {}
  for entry, slash in (folder and native.names(folder) or ""):gmatch("([^/\0]+)(/?)\0") do
    paths[#paths + 1], endings[entry] = entry, slash
  end
  table.sort(paths)
  for i, entry in ipairs(paths) do paths[i] = (folder == "/" and "" or folder) .. "/" .. entry .. endings[entry] end
  return paths
end

---The same with all that is in those folders too, each folder before its content. It goes at most 32 folders deep.
---@param name string
---@return string[]
function FileUtils:listFilesRecursively(name)
  local paths = {}
  local function add(folder, depth)
    if depth > MAX_FOLDER_DEPTH then expect.fail(("%s lies over %d folders deep"):format(folder, MAX_FOLDER_DEPTH)) end
    for _, path in ipairs(FileUtils:listFiles(folder)) do
      paths[#paths + 1] = path
      if path:find("/$") then add(path, depth + 1) end
    end
  end
  add(name, 0)
  return paths
end

return FileUtils
