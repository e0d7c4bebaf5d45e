-- Cocos Studio's scene files and timelines, and changing the loaded files between scenes.
---@type coir.Module
return {
  name = "studio",
  uses = "files assets draw text media ui",
  headers = "bone_node.h scene_file.h timeline.h",
  names = {
    ["coir.studio"] = "cc.CSLoader ccs.ActionTimelineCache",
    ["coir.studio.bone_nodes"] = "ccs.BoneNode ccs.SkeletonNode",
    ["coir.studio.frames"] = [[ccs.Frame ccs.PositionFrame ccs.ScaleFrame ccs.RotationFrame ccs.SkewFrame
      ccs.RotationSkewFrame ccs.AnchorPointFrame ccs.ColorFrame ccs.AlphaFrame ccs.VisibleFrame ccs.ZOrderFrame
      ccs.TextureFrame ccs.BlendFuncFrame ccs.InnerActionFrame]],
    ["coir.studio.interface"] = "ccs.GUIReader",
    ["coir.studio.interface_actions"] = "ccs.ActionManagerEx ccs.ActionObject",
    ["coir.studio.tracks"] = "ccs.Timeline",
    ["coir.studio.values"] = "ccs.AnimationInfo ccs.InnerActionType",
    ["coir.studio.resources"] = "cc.Resources",
    ["coir.timeline_native"] = "ccs.ActionTimeline ccs.EventFrame",
  },
  methods = {
    ["ccs.ActionTimeline"] = { ["coir.studio.tracks"] = "create addTimeline removeTimeline getTimelines" },
    ["ccs.EventFrame"] = { ["coir.studio.frames"] = "create" },
  },
  assets = "coir.studio.scene_kind",
  lacks = {
    ["the scene editor's files of Cocos Studio 1"] = "ccs.SceneReader",
    ["keys that start and stop sounds and particles"] = "ccs.PlayableFrame",
  },
}
