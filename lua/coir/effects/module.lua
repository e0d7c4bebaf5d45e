-- Perspective, cameras, grid effects and transitions.
local IN_DEPTH = { ["coir.depth_native"] = "_createInDepth" } -- what `create` calls when it is given a z

---@type coir.Module
return {
  name = "effects",
  uses = "assets draw",
  headers = "depth.h grid.h",
  names = {
    ["coir.camera_native"] = "cc.Camera",
    ["coir.depth_native"] = "cc.OrbitCamera",
    ["coir.grid_native"] = [[cc.NodeGrid cc.SceneView cc.GridBase cc.Grid3D cc.TiledGrid3D cc.GridAction cc.Grid3DAction
      cc.TiledGrid3DAction cc.Waves cc.Waves3D cc.Liquid cc.Ripple3D cc.Lens3D cc.Twirl cc.Shaky3D cc.FlipX3D cc.FlipY3D
      cc.PageTurn3D cc.ShakyTiles3D cc.ShatteredTiles3D cc.ShuffleTiles cc.TurnOffTiles cc.FadeOutTRTiles
      cc.FadeOutBLTiles cc.FadeOutUpTiles cc.FadeOutDownTiles cc.WavesTiles3D cc.JumpTiles3D cc.SplitRows cc.SplitCols
      cc.Amplitude cc.AccelAmplitude cc.DeccelAmplitude cc.AccelDeccelAmplitude cc.StopGrid cc.ReuseGrid]],
    ["coir.effects.matrices"] = "cc.mat4",
    ["coir.effects.transitions"] = [[cc.TransitionScene cc.TransitionFade cc.TransitionCrossFade cc.TransitionFadeTR
      cc.TransitionFadeBL cc.TransitionFadeUp cc.TransitionFadeDown cc.TransitionFlipX cc.TransitionFlipY
      cc.TransitionFlipAngular cc.TransitionZoomFlipX cc.TransitionZoomFlipY cc.TransitionZoomFlipAngular
      cc.TransitionRotoZoom cc.TransitionJumpZoom cc.TransitionShrinkGrow cc.TransitionMoveInL cc.TransitionMoveInR
      cc.TransitionMoveInT cc.TransitionMoveInB cc.TransitionSlideInL cc.TransitionSlideInR cc.TransitionSlideInT
      cc.TransitionSlideInB cc.TransitionSplitCols cc.TransitionSplitRows cc.TransitionTurnOffTiles
      cc.TransitionPageTurn cc.TransitionProgressRadialCW cc.TransitionProgressRadialCCW cc.TransitionProgressHorizontal
      cc.TransitionProgressVertical cc.TransitionProgressInOut cc.TransitionProgressOutIn
      cc.TransitionSceneOriented]],
  },
  methods = {
    ["cc.Director"] = { ["coir.camera_native"] = "getProjection setProjection setDepthTest getZEye" },
    ["cc.MoveBy"] = IN_DEPTH,
    ["cc.MoveTo"] = IN_DEPTH,
    ["cc.Node"] = {
      ["coir.depth_native"] = [[getPositionZ setPositionZ getPosition3D setPosition3D getRotation3D setRotation3D
        getScaleZ setScaleZ setAdditionalTransform getCameraMask setCameraMask getNodeToParentTransform
        getParentToNodeTransform getNodeToWorldTransform getWorldToNodeTransform convertToScreenSpace
        convertScreenToNodeSpace convertTouchToNodeSpace convertTouchToNodeSpaceAR]],
    },
    ["cc.RotateBy"] = IN_DEPTH,
    ["cc.RotateTo"] = IN_DEPTH,
    ["cc.Scene"] = { ["coir.camera_native"] = "getDefaultCamera" },
  },
  lacks = { ["camera backgrounds"] = "cc.CameraBackground*" },
}
