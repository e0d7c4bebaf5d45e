-- An array and a map that own their items, for modules in C.
---@type coir.Module
return { name = "collections", headers = "collections.h" }
