-- Components, and the layer that shows one of several.
---@type coir.Module
return {
  name = "components",
  uses = "files ui studio",
  names = {
    ["coir.components.component"] = "cc.Component cc.ComponentLua",
    ["coir.components.multiplex"] = "cc.LayerMultiplex",
    ["coir.components.studio"] = "ccs.ComAttribute ccs.ComAudio",
  },
  methods = {
    ["cc.Node"] = {
      ["coir.components.methods"] = [[addComponent getComponent removeComponent removeAllComponents
        _getBuiltInComponent]],
    },
  },
}
