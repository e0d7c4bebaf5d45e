---@meta
-- The globals of `coir run`, `coir test` and `require "coir.globals"`.

---@type cc
_G.cc = {}

---@type ccui
_G.ccui = {}

---@type ccs
_G.ccs = {}

---@type tolua
_G.tolua = {}

_G.class = cc.class
_G.handler = cc.handler
