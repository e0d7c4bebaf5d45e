-- The walk of a tree that searches share. It calls getChildren, since a class may keep them in a container.

---Calls `visit` on a node and those under it, each parent before its children, until it gives a true value.
---@param node cc.Node?
---@param withLeaves boolean Whether to visit those under it that have no children.
---@param visit fun(node: cc.Node, ...): any
---@param ... any
---@return any found
local function walk(node, withLeaves, visit, ...)
  local waiting, count = nil, 0
  while node do
    local found = visit(node, ...)
    if found then return found end
    if node:getChildrenCount() > 0 then
      local children = node:getChildren()
      waiting = waiting or {}
      for i = #children, 1, -1 do count, waiting[count + 1] = count + 1, children[i] end
    end
    repeat
      node, count = waiting and waiting[count], count - 1
    until not node or withLeaves or node:getChildrenCount() > 0
  end
  return nil
end

return walk
