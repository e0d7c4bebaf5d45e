-- `./dev reference`
local files = require "coir.cli.files"
local reference = require "tools.reference"

for path, text in pairs(reference.files()) do files.write(path, text) end
