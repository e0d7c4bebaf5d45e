-- Nodes, actions and scenes. See ../calls.lua.
local function setUp(names, harness)
  names.Ship = class("Ship", function() return cc.Sprite:create(harness.picture) end)
  names.Panel = class("Panel", cc.Node)
  names.manager = names.director:getActionManager()

  function names.Ship:ctor(health) self.health = health end

  function names.withComponent()
    local node, component = cc.Node:create(), cc.Component:create()
    component:setName("brain")
    node:addComponent(component)
    return node
  end

  function names.withChildren()
    local node = cc.Node:create()
    for k = 1, 5 do node:addChild(cc.Node:create():setTag(k):setName("part" .. k)) end
    return node
  end
end

return {
  setUp = setUp,
  { "Node", make = "cc.Node:create():setContentSize(cc.size(20, 20)):setName('n' .. k):setTag(k)", calls = [[
    :setPosition(i, k) | :setPosition(point) | :setPosition(cc.p(i, k)) | :getPosition()
    :setPositionX(n:getPositionX() + 1) | :setScale(1 + i % 2) | :getScale() | :setRotation(i) | :getRotation()
    :setSkewX(i % 9) | :setVisible(i % 3 == 0) | :isVisible() | :setOpacity(i % 256) | :getOpacity() | :setColor(color)
    :setColor(cc.c3b(i % 256, 0, 0)) | :getColor() | :setAnchorPoint(point) | :getAnchorPoint()
    :setContentSize(cc.size(i % 50, 20)) | :getContentSize() | :getBoundingBox() | :setLocalZOrder(i % 101)
    :getLocalZOrder() | :setGlobalZOrder(i % 7) | layer:reorderChild(n, i % 101) | :setTag(i) | :getTag()
    :setName("ship") | :getName() | :getParent() | :getScene() | :isRunning() | :getChildrenCount() | :getChildren()
    :convertToWorldSpace(point) | :convertToNodeSpace(point) | :convertToWorldSpaceAR(point)
    :getNodeToWorldTransform() | :setNormalizedPosition(point) | :setRotation3D(vector) | :setPosition3D(vector)
    :setCameraMask(1) | :getNumberOfRunningActions() | :getActionByTag(1) | :stopAllActions() | :pause() n:resume()
    :retain() n:release() | :getReferenceCount() | n.health = i | :convertTouchToNodeSpace(touch)
    :getAnchorPointInPoints() | :getComponent("brain") | :setCascadeOpacityEnabled(i % 3 == 0) | :getDisplayedOpacity()
    :getEventDispatcher() | tolua.isnull(n) | tolua.type(n) | tolua.cast(n, "cc.Node") | tolua.iskindof(n, "cc.Node")
    layer:getChildByTag(k % 50 + 1) | layer:getChildByName("n7") | :addChild(cc.Node:create()) n:removeAllChildren()
    local child = cc.Node:create() n:addChild(child, 1, 2) child:removeFromParent()
    :addChild(cc.Node:create(), 0, 5) n:removeChildByTag(5)
    :scheduleUpdateWithPriorityLua(nothing, 0) n:unscheduleUpdate()
    :registerScriptHandler(nothing) n:unregisterScriptHandler() | :setPositionY(i) | :setScaleX(1 + i % 2)
    :getScaleY() | :setRotationSkewX(i) | :setPositionZ(i % 9) | :getPosition3D() | :getRotation3D()
    :setAnchorPoint(0, 1) | :setContentSize(i % 50, 20) | :getGlobalZOrder() | :getDisplayedColor()
    :setCascadeColorEnabled(i % 3 == 0) | :setIgnoreAnchorPointForPosition(i % 3 == 0) | :convertToNodeSpaceAR(point)
    :convertTouchToNodeSpaceAR(touch) | :getNodeToParentTransform() | :getWorldToNodeTransform()
    :getNodeToParentAffineTransform() | :getNodeToWorldAffineTransform() | :getNormalizedPosition() | :getCameraMask()
    :getScheduler() | :getActionManager() | :getPhysicsBody() | :setUserObject(texture) | :setOpacityModifyRGB(true)
    :isOpacityModifyRGB() | :getDescription() | tolua.getpeer(n)
  ]] },
  { "Family", make = "withChildren()", calls = [[
    :getChildren() | :getChildByName("part4") | :getChildByTag(4) | :sortAllChildren()
    :enumerateChildren("part4", nothing) | :enumerateChildren("//part4", nothing) | cc.utils:findChildren(n, "part4")
    cc.utils.findChild(n, "part4") | :addChild(cc.Node:create(), 0, "new") n:removeChildByName("new")
    local child = n:getChildByTag(1) child:retain() child:removeFromParent(false) n:addChild(child) child:release()
  ]] },
  { "Actions", make = "cc.Node:create()", before = "n:stopAllActions()", calls = [[
    :runAction(cc.MoveTo:create(1, point)) | :runAction(cc.FadeOut:create(1))
    :runAction(cc.EaseBackOut:create(cc.ScaleTo:create(1, 2)))
    :runAction(cc.Sequence:create(cc.DelayTime:create(1), cc.CallFunc:create(nothing)))
    :runAction(cc.Spawn:create(cc.RotateBy:create(1, 90), cc.TintTo:create(1, 9, 9, 9)))
    :runAction(cc.RepeatForever:create(cc.Blink:create(1, 3))) | :runAction(cc.JumpBy:create(1, point, 20, 2))
    :runAction(cc.BezierBy:create(1, { point, point, point }))
    :runAction(cc.CatmullRomBy:create(1, { point, point, point, point }))
    :runAction(cc.Speed:create(cc.MoveBy:create(1, point), 2)) | :runAction(action:clone())
    :runAction(action:reverse())
    local move = cc.MoveBy:create(1, point) move:setTag(3) n:runAction(move) n:stopActionByTag(3)
    :runAction(cc.MoveBy:create(1, point)) | :runAction(cc.RotateTo:create(1, 90)) | :runAction(cc.ScaleBy:create(1, 2))
    :runAction(cc.SkewTo:create(1, 9, 9)) | :runAction(cc.FadeTo:create(1, 9))
    :runAction(cc.TintBy:create(1, 9, 9, 9)) | :runAction(cc.JumpTo:create(1, point, 20, 2))
    :runAction(cc.BezierTo:create(1, { point, point, point })) | :runAction(cc.CardinalSplineBy:create(1, outline, 0.5))
    :runAction(cc.Place:create(point)) | :runAction(cc.Show:create()) | :runAction(cc.ToggleVisibility:create())
    :runAction(cc.EaseIn:create(cc.FadeIn:create(1), 2))
    :runAction(cc.EaseElasticOut:create(cc.FadeIn:create(1), 0.3))
    :runAction(cc.Repeat:create(cc.FadeIn:create(1), 3))
    :runAction(cc.Sequence:create({ cc.Hide:create(), cc.FadeIn:create(1) }))
    :runAction(cc.CallFunc:create(nothing, outline))
    :runAction(cc.TargetedAction:create(layer, cc.DelayTime:create(1))) | :runAction(cc.Follow:create(layer))
    :runAction(cc.ActionFloat:create(1, 0, 9, nothing)) | :runAction(cc.OrbitCamera:create(1, 1, 0, 0, 180, 0, 0))
    :runAction(cc.RotateBy:create(1, vector))
  ]] },
  { "Running", make = "cc.Node:create()",
    before = "local a = n:getActionByTag(1) or n:runAction(action:clone():setTag(1))", calls = [[
    a:isDone() | a:getElapsed() | a:getDuration() | a:getTarget() | a:getTag() | :stopAction(a)
    :stopAllActionsByTag(1) | :getNumberOfRunningActionsByTag(1) | manager:pauseTarget(n) manager:resumeTarget(n)
    manager:getActionByTag(1, n) | manager:getNumberOfRunningActionsInTarget(n) | manager:removeAllActionsFromTarget(n)
  ]] },
  { "Making", make = "cc.Node:create()", before = "n:removeAllChildren()", calls = [[
    :addChild(cc.Layer:create()) | :addChild(Ship.new(i)) | :addChild(Panel:create())
    :addChild(cc.ParallaxNode:create()) | local pane = cc.Layer:create() pane:setTouchEnabled(true) n:addChild(pane)
  ]] },
  { "Scenes", make = "k", sizes = { 10, 100 }, calls = [[
    cc.Scene:create() | cc.TransitionFade:create(1, cc.Scene:create())
    cc.TransitionSlideInL:create(1, cc.Scene:create()) | cc.TransitionFlipX:create(1, cc.Scene:create())
    cc.TransitionFadeTR:create(1, cc.Scene:create())
  ]] },
  { "Component", make = "withComponent()", calls = [[
    :getComponent("brain") | :getComponent("brain"):getOwner() | :getComponent("brain"):isEnabled()
  ]] },
  { "Attaching", make = "cc.Node:create()", calls = [[
    local part = cc.Component:create() part:setName("brain") n:addComponent(part) n:removeComponent("brain")
    :removeAllComponents()
  ]] },
}
