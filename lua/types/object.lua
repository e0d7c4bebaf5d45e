---@meta

---@class cc
---@field VERSION string The version of Coir.
---@field tolua tolua What `require "coir.globals"` names `tolua`.
---@field class fun(name: string, ...: table|function|nil): table Makes a class; the global `class`.
local cc = {}

---Calls `fn` inside a new autorelease pool, drains that pool, and returns what `fn` returned.
---@param fn function
---@param ... any
---@return any ...
function cc.autoreleasepool(fn, ...) end

---Makes a native type whose methods are written in Lua, over `cc.Ref` or a kind of node. Counts and leak reports know
---it by its name. Gives its class, and the function that makes a bare object of it, which is also its first `create`.
---@param name string such as "game.Ship", which is then `cc.game.Ship`
---@param base table
---@return any class
---@return fun(): any new
function cc.defineType(name, base) end

---Sends each error in a callback, with its traceback, to `fn`. nil restores standard error. Returns the last handler.
---@param fn fun(message: string)|nil
---@return function|nil
function cc.setErrorHandler(fn) end

---A message handler for `xpcall`: the message with a traceback that leaves out Coir's own frames.
---@param message any
---@return string
---@overload fun(thread: thread, message: any): string
function cc.traceback(message) end

---Says that the folder of the calling file holds Coir's own Lua.
---@private
function cc._ownThisFolder() end

---How many errors in callbacks have gone to standard error.
---@return integer
function cc.unhandledErrors() end

---@private
---@param object any
---@param classes table<table, table>
---@return boolean?
function cc._setClass(object, classes) end

---@private
---@param pattern string
---@return (fun(name: string): boolean)|nil
---@return string|nil
function cc._compilePattern(pattern) end

---Calls a host's function as the director ends, while the last scene is still on stage.
---@private
---@param hook function|nil
function cc._onEnd(hook) end

---Lets `cc.wait` and `cc.await` yield to the host in one coroutine that is no task: seconds, or nothing for a frame.
---@private
---@param thread thread|nil
function cc._hostWaits(thread) end

---A reference-counted object. A script may set any field on it.
---@class cc.Ref
---@field [any] any
local Ref = {}

---Keeps the object live until a matching `release` or `autorelease`.
---@return self
function Ref:retain() end

---Gives back one `retain`.
---@return self
function Ref:release() end

---Gives one `retain` to the autorelease pool.
---@return self
function Ref:autorelease() end

---How many live owners, retains and pool entries the object has. A script's handle is not among them.
---@return integer
function Ref:getReferenceCount() end

---What scripts ask about handles.
---@class tolua
local tolua = {}

---Whether the value is anything but a live object.
---@param value any
---@return boolean
function tolua.isnull(value) end

---The name of an object's native class, or the Lua type of any other value.
---@param value any
---@return string
function tolua.type(value) end

---Whether the value is an object of that class, native or made by `class`, or of one that extends it.
---@param value any
---@param name string
---@return boolean
function tolua.iskindof(value, name) end

---Returns the object, having checked that it is of that class. nil stays nil.
---@param object cc.Ref|nil
---@param name string
---@return any
function tolua.cast(object, name) end

---The table of the object's script fields, or nil while it has none.
---@param object cc.Ref
---@return table|nil
function tolua.getpeer(object) end

---Makes `peer` the table of the object's script fields.
---@param object cc.Ref
---@param peer table|nil
function tolua.setpeer(object, peer) end

---@private
---@param hooks function[]
function cc._setHooks(hooks) end

cc._setmetatable = setmetatable
cc._ipairs = ipairs

---Calls a function, and gives any error to the error handler.
---@param fn function
---@param ... any
function cc._guard(fn, ...) end

---From now on the checks of arguments let pass what cocos2d-x does, and tell `excuse`.
---@param excuse fun(message: string)
function cc._beLenient(excuse) end
