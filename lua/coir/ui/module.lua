-- Menus and widgets.

-- In cocos2d-x the controls and cc.ScrollView are layers.
local AS_A_LAYER = {
  ["coir.core.layer_input"] = [[registerScriptTouchHandler unregisterScriptTouchHandler setTouchMode getTouchMode
    setSwallowsTouches isSwallowsTouches setKeyboardEnabled isKeyboardEnabled setKeypadEnabled isKeypadEnabled
    registerScriptKeypadHandler unregisterScriptKeypadHandler setAccelerometerEnabled isAccelerometerEnabled
    registerScriptAccelerateHandler unregisterScriptAccelerateHandler]],
}

---@type coir.Module
return {
  name = "ui",
  uses = "assets draw effects text",
  headers = "layout_component.h menu.h scrolling.h widget.h widget_kinds.h widget_controls.h widget_texts.h",
  names = {
    ["coir.button_native"] = "ccui.Button",
    ["coir.check_button_native"] = "ccui.AbstractCheckButton ccui.CheckBox ccui.RadioButton",
    ["coir.control_button_native"] = "cc.ControlButton",
    ["coir.control_native"] = "cc.Control cc.ControlSlider cc.ControlStepper cc.ControlPotentiometer cc.ControlSwitch",
    ["coir.field_native"] = "ccui.AbstractField ccui.TextField ccui.EditBox",
    ["coir.image_view_native"] = "ccui.ImageView",
    ["coir.layout_component_native"] = "ccui.LayoutComponent",
    ["coir.layout_native"] = "ccui.Layout ccui.HBox ccui.VBox ccui.RelativeBox",
    ["coir.layout_parameter_native"] = "ccui.LayoutParameter ccui.LinearLayoutParameter ccui.RelativeLayoutParameter",
    ["coir.list_view_native"] = "ccui.ListView ccui.ListPanel",
    ["coir.loading_bar_native"] = "ccui.LoadingBar",
    ["coir.menu_native"] = "cc.Menu cc.MenuItem cc.MenuItemLabel cc.MenuItemSprite cc.MenuItemImage cc.MenuItemToggle",
    ["coir.radio_group_native"] = "ccui.RadioButtonGroup",
    ["coir.page_view_native"] = "ccui.PageView",
    ["coir.rich_text_native"] = [[ccui.RichText ccui.RichElement ccui.RichElementText ccui.RichElementImage
      ccui.RichElementCustomNode ccui.RichElementNewLine]],
    ["coir.scroll_view_native"] = "ccui.ScrollView",
    ["coir.scroller_native"] = "ccui.Scroller",
    ["coir.slider_native"] = "ccui.Slider",
    ["coir.table_view_native"] = "cc.TableView cc.TableViewCell",
    ["coir.tabs_native"] = "ccui.TabControl",
    ["coir.text_widget_native"] = "ccui.Text ccui.TextBMFont ccui.TextAtlas",
    ["coir.widget_native"] = "ccui.Widget",
    ["coir.zoom_view_native"] = "cc.ScrollView",
    ["coir.ui.focus"] = "cc.EventListenerFocus",
    ["coir.ui.helper"] = "ccui.Helper",
    ["coir.ui.menu_fonts"] = "cc.MenuItemFont cc.MenuItemAtlasFont",
    ["coir.ui.protected"] = "cc.ProtectedNode",
    ["coir.ui.tab_header"] = "ccui.TabHeader",
  },
  aliases = { ["cc.EditBox"] = "ccui.EditBox" },
  methods = {
    ["cc.Control"] = AS_A_LAYER,
    ["cc.ControlButton"] = {
      ["coir.ui.control_button"] = [[setBackgroundSpriteFrameForState setTitleTTFForState getTitleTTFForState
        setTitleTTFSizeForState getTitleTTFSizeForState setTitleBMFontForState getTitleBMFontForState]],
    },
    ["cc.Node"] = {
      ["coir.normalized_native"] = [[setNormalizedPosition getNormalizedPosition setPositionNormalized
        getPositionNormalized]],
    },
    ["cc.ScrollView"] = AS_A_LAYER,
    ["ccui.LayoutComponent"] = {
      ["coir.ui.layout_component"] = [[setSize getSize getPosition setAnchorPosition getAnchorPosition
        setUsingPercentContentSize getUsingPercentContentSize setPercentContentSize getPercentContentSize]],
    },
    ["ccui.RichText"] = {
      ["coir.ui.markup"] = [[_copy createWithXML initWithXML setDefaults getDefaults color3BWithString stringWithColor3B
        stringWithColor4B setFontFace getFontFace setFontColor getFontColor getFontColor3B setAnchorFontColor
        getAnchorFontColor getAnchorFontColor3B setAnchorTextBold isAnchorTextBoldEnabled setAnchorTextItalic
        isAnchorTextItalicEnabled setAnchorTextDel isAnchorTextDelEnabled setAnchorTextUnderline
        isAnchorTextUnderlineEnabled setAnchorTextOutline isAnchorTextOutlineEnabled getAnchorTextOutlineColor3B
        getAnchorTextOutlineSize setAnchorTextShadow isAnchorTextShadowEnabled getAnchorTextShadowColor3B
        getAnchorTextShadowOffset getAnchorTextShadowBlurRadius setAnchorTextGlow isAnchorTextGlowEnabled
        getAnchorTextGlowColor3B]],
    },
    ["ccui.Widget"] = {
      ["coir.ui.focus"] = "findNextFocusedWidget dispatchFocusEvent onFocusChange enableDpadNavigation",
      ["coir.ui.protected"] = [[addProtectedChild getProtectedChildByTag reorderProtectedChild removeProtectedChild
        removeProtectedChildByTag removeAllProtectedChildren removeAllProtectedChildrenWithCleanup
        sortAllProtectedChildren]],
    },
  },
  constants = { cc = "coir.ui.view_constants", ccui = "coir.ui.constants" },
}
