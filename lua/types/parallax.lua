---@meta

---A node whose children move faster or slower than it does.
---@class cc.ParallaxNode : cc.Node
local ParallaxNode = {}

---An empty one.
---@return cc.ParallaxNode
function ParallaxNode:create() end

---Adds a child that moves `ratio` times as far as this node and its ancestors do. Without a ratio, it is as any child.
---@param child cc.Node
---@param z? integer
---@param ratio? cc.Point|integer|string or else a tag or a name
---@param offset? cc.Point
---@return self
function ParallaxNode:addChild(child, z, ratio, offset) end
