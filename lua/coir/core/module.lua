-- The kernel. Most of its classes open with the Lua module; the rest are named here.
---@type coir.Module
return {
  name = "core",
  names = {
    ["coir.action_kinds_native"] = [[cc.ActionEase cc.ActionFloat cc.BezierBy cc.BezierTo cc.Blink cc.CallFunc
      cc.CardinalSplineBy cc.CardinalSplineTo cc.CatmullRomBy cc.CatmullRomTo cc.DelayTime cc.EaseBackIn
      cc.EaseBackInOut cc.EaseBackOut cc.EaseBezierAction cc.EaseBounceIn cc.EaseBounceInOut cc.EaseBounceOut
      cc.EaseCircleActionIn cc.EaseCircleActionInOut cc.EaseCircleActionOut cc.EaseCubicActionIn cc.EaseCubicActionInOut
      cc.EaseCubicActionOut cc.EaseElasticIn cc.EaseElasticInOut cc.EaseElasticOut cc.EaseExponentialIn
      cc.EaseExponentialInOut cc.EaseExponentialOut cc.EaseIn cc.EaseInOut cc.EaseOut cc.EaseQuadraticActionIn
      cc.EaseQuadraticActionInOut cc.EaseQuadraticActionOut cc.EaseQuarticActionIn cc.EaseQuarticActionInOut
      cc.EaseQuarticActionOut cc.EaseQuinticActionIn cc.EaseQuinticActionInOut cc.EaseQuinticActionOut cc.EaseSineIn
      cc.EaseSineInOut cc.EaseSineOut cc.FadeIn cc.FadeOut cc.FadeTo cc.Hide cc.JumpBy cc.JumpTo cc.MoveBy
      cc.MoveTo cc.Place cc.RemoveSelf cc.Repeat cc.RepeatForever cc.ResizeBy cc.ResizeTo cc.ReverseTime cc.RotateBy
      cc.RotateTo cc.ScaleBy cc.ScaleTo cc.Sequence cc.Show cc.SkewBy cc.SkewTo cc.Spawn cc.Speed cc.TargetedAction
      cc.TintBy cc.TintTo cc.ToggleVisibility]],
    ["coir.core.action_tween"] = "cc.ActionTween",
    ["coir.application"] = "cc.Application cc.Device",
    ["coir.core.arithmetic"] = [[cc.blendFunc cc.random cc.clampf cc.rectGetMinX cc.rectGetMidX cc.rectGetMaxX
      cc.rectGetMinY cc.rectGetMidY cc.rectGetMaxY cc.rectEqualToRect cc.convertColor]],
    ["coir.geometry_native"] = [[cc.pMidpoint cc.pDot cc.pCross cc.pLengthSQ cc.pDistanceSQ cc.pForAngle cc.pGetAngle
      cc.pPerp cc.RPerp cc.pProject cc.pRotate cc.pUnrotate cc.pRotateByAngle cc.pGetClampPoint cc.pFromSize
      cc.pFuzzyEqual cc.pIsLineIntersect cc.pIsSegmentIntersect cc.pGetIntersectPoint cc.rectUnion cc.rectIntersection
      cc.vec3add cc.vec3sub cc.vec3mul cc.vec3dot cc.vec3normalize]],
    ["coir.core.input"] = "cc.input",
  },
  reset = "coir.input_native",
  constants = { cc = "coir.core.constants" },
  methods = {
    ["cc.ActionManager"] = {
      ["coir.core.actions"] = [[addAction resumeTargets removeAction removeAllActionsFromTarget removeActionByTag
        removeAllActionsByTag removeActionsByFlags getActionByTag getNumberOfRunningActionsInTarget
        getNumberOfRunningActionsInTargetByTag]],
    },
    ["cc.Director"] = {
      ["coir.core.extra_methods"] = [[getFrameRate getSecondsPerFrame stopAnimation startAnimation
        setNextDeltaTimeZero isNextDeltaTimeZero]],
    },
    ["cc.Layer"] = {
      ["coir.core.layer_input"] = [[setTouchEnabled isTouchEnabled registerScriptTouchHandler
        unregisterScriptTouchHandler setTouchMode getTouchMode setSwallowsTouches isSwallowsTouches setKeyboardEnabled
        isKeyboardEnabled setKeypadEnabled isKeypadEnabled registerScriptKeypadHandler unregisterScriptKeypadHandler
        setAccelerometerEnabled isAccelerometerEnabled registerScriptAccelerateHandler
        unregisterScriptAccelerateHandler]],
    },
    ["cc.Node"] = {
      ["coir.core.enumerate"] = "enumerateChildren",
      ["coir.core.extra_methods"] = [[setUserObject getUserObject setOpacityModifyRGB isOpacityModifyRGB
        getDescription setZOrder getZOrder]],
    },
  },
  lacks = {
    ["3D"] = [[cc.*3D* cc.BillBoard* cc.Mesh* cc.Terrain* cc.Skybox cc.NavMesh* cc.*Light cc.PUParticle*
      cc.Ray]],
    networking = "cc.XMLHttp* cc.XMLHTTP* cc.WebSocket* cc.WEBSOCKET* cc.SocketIO* cc.*AssetsManager* cc.Downloader",
  },
}
