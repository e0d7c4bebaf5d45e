-- By feature, the classes and methods of cocos2d-x 3.17 that Coir does without, besides those in the modules' own
-- `lacks`. They stand here so that only an error pays for reading them. A method covers the subclasses too, and
-- ":method" goes on with the class before it.
return {
  ["3D"] = [[cc.AABB cc.OBB cc.AttachNode cc.TextureCube cc.ParticlePool cc.LightType cc.LightFlag cc.quaternion*
    cc.Node:setRotationQuat cc.Scene:*NavMesh* :*Physics3D* cc.Camera:isVisibleInFrustum :getDepthInView
    cc.GLView:getVR :setVR]],
  networking = "cc.Manifest cc.ASSETSMANAGER_* cc.Console cc.Director:getConsole",
  ["an armature's data as objects"] = [[ccs.AnimationData ccs.ArmatureDisplayData ccs.BaseData ccs.BoneData
    ccs.ContourData ccs.DisplayData ccs.FrameData ccs.MovementBoneData ccs.MovementData ccs.ParticleDisplayData
    ccs.SpriteDisplayData ccs.TextureData ccs.Tween ccs.ArmatureData:addBoneData :getBoneData :create
    ccs.ArmatureDataManager:add*Data :*TextureData* :isAutoLoadSpriteFile ccs.ArmatureAnimation:create :setAnimationData
    ccs.Armature:setArmatureData :setAnimation :*Version :*BatchNode :setParentBone :getArmatureTransformDirty
    ccs.Bone:getBoneData :setBoneData :getTween* :getColliderDetector :*Dirty :updateColor :updateZOrder :setArmature
    :setChildArmature ccs.Skin:setBone :updateArmatureTransform]],
  CocosBuilder = "cc.CCB*",
  ["video and web views"] = "ccexp.Video* ccexp.WebView",
  materials = "cc.Properties",
  ["camera backgrounds"] = "cc.Camera:*Background* :isBrushValid",
  ["raw OpenGL calls"] = [[cc.DrawPrimitives cc.MATRIX_STACK_TYPE cc.GLProgram_VERTEX_ATTRIB cc.V2F_* cc.V3F_*
    cc.T2F_Quad cc.Quad2 cc.Quad3 cc.tex2F cc.vertex2F cc.Vertex3F cc.PointSprite
    cc.Camera:apply* :restore* :*Viewport :getRenderOrder :getVisitingCamera :isViewProjectionUpdated
    :setAdditionalProjection :setFrameBufferObject :setScene
    cc.Director:*Matrix :*MatrixStack :drawScene :setViewport :setGLDefaultValues :setDefaultValues
    cc.DrawNode:onDraw* cc.GLProgram:setUniformLocationI32
    cc.GLView:*GLContextAttrs :*Scissor* :renderScene :setViewPortInPoints :swapBuffers
    cc.GridBase:*Blit :blit :afterDraw :beforeDraw :set2DProjection :*TextureFlipped
    cc.ParticleSystemQuad:listenRendererRecreated cc.Scene:render :onProjectionChanged
    cc.Texture2D:drawAtPoint :drawInRect :*AlphaTexture* :*GLProgram :releaseGLTexture :setMaxS :setMaxT
    cc.TextureCache:*ETC1AlphaFileSuffix]],
  ["atlases of quads, since it batches sprites wherever they are"] = [[cc.AtlasNode cc.ParticleData
    cc.Sprite:*AtlasIndex :*TextureAtlas :setBatchNode :setVertexRect :isDirty
    cc.SpriteBatchNode:*AtlasIndexInChild :*TextureAtlas :addSpriteWithoutQuad :appendChild :atlasIndexForChild
    :insertQuadFromSprite :rebuildIndexInOrder :removeSpriteFromAtlas :reorderBatch
    cc.TMXLayer:*AtlasIndexInChild :*TextureAtlas :addSpriteWithoutQuad :appendChild :atlasIndexForChild
    :insertQuadFromSprite :rebuildIndexInOrder :removeSpriteFromAtlas :reorderBatch :reserveCapacity
    :increaseAtlasCapacity :getDescendants :removeChildAtIndex :createWithTexture
    cc.TileMapAtlas:*TextureAtlas :*QuadsToDraw :updateAtlasValues
    cc.Label:getFontAtlas :*TextureAtlas :*QuadsToDraw :updateAtlasValues :getTexture :setTexture
    cc.PolygonInfo:setQuad* :setTriangles :setRect :setFilename]],
  ["making an object in two steps; call its `create`"] = [[cc.Ref:new :init* cc.TransitionScene:new :init*
    cc.CSLoader:new :init cc.GLProgramCache:new cc.GridBase:create
    cc.PolygonInfo:new cc.AutoPolygon:new cc.Component:createInstance
    ccs.ActionObject:new ccs.ActionTimelineCache:init
    ccs.Frame:new ccs.Timeline:new ccui.LayoutComponent:new ccs.ArmatureDataManager:init]],
  ["base classes that a script has no use for"] = [[cc.ActionCamera cc.EaseBounce cc.EaseElastic cc.EaseRateAction
    cc.EventAcceleration cc.EventFocus cc.Timer cc.TransitionEaseScene cc.TransitionProgress]],
  ["playing an action by hand, and changing one that has been made"] = [[cc.Action:step :update :startWithTarget
    :setTarget :setOriginalTarget :setInnerAction :setForcedTarget :setReverseAction :setAnimation
    cc.ActionInterval:*AmplitudeRate cc.ActionManager:update cc.CallFunc:execute :*TargetCallback
    cc.CardinalSplineTo:getPoints :updatePosition cc.CardinalSplineBy:getPoints :updatePosition
    cc.CatmullRomBy:getPoints :updatePosition cc.CatmullRomTo:getPoints :updatePosition cc.Follow:*BoundarySet
    cc.GridAction:getGrid :getGridRect :*ertex :tile :originalTile
    :getDelta :testFunc :transformTile :turnOffTile :turnOnTile
    cc.GridBase:calculateVertexPoints :reuse :setGridRect :setGridSize :setStep
    cc.OrbitCamera:*Eye :*Center :*Up :sphericalRadius
    ccs.ActionFrame ccs.Action*Frame ccs.ActionObject:*ActionNode :setCurrentTime :setName :simulationActionUpdate
    ccs.Frame:apply :isEnterWhenPassed :setTimeline ccs.Timeline:gotoFrame :stepToFrame :setActionTimeline]],
  ["changing the frame that an event's callback gets"] = "ccs.EventFrame:*",
  ["transitions that are nodes; use the scene, from `getInScene`"] = "cc.TransitionScene:*",
  ["a second scheduler, action manager or dispatcher; `setLocalTimeScale` gives a subtree its own time"] = [[
    cc.Node:setScheduler :setActionManager :setEventDispatcher
    cc.Director:setScheduler :setActionManager :setEventDispatcher]],
  ["made-up touches; `cc.input` sends real ones"] = [[cc.Touch:setTouchInfo cc.EventTouch:setEventCode
    cc.EventController:setConnectStatus :setKeyCode cc.Controller:receiveExternalKeyEvent cc.GLView:getAllTouches]],
  ["restarting the game"] = "cc.Director:restart",
  ["threads"] = [[cc.AsyncTaskPool cc.FileUtils:listFiles*Async
    cc.Scheduler:removeAllFunctionsToBePerformedInCocosThread cc.TextureCache:waitForQuit]],
  ["dictionaries of file names"] = "cc.FileUtils:*FilenameLookup* :getNewFilename",
  ["window icons and custom cursors"] = "cc.GLView:setIcon :setDefaultIcon :setCursor :setDefaultCursor",
  ["changing a cache's entries in place; remove and add them"] = [[cc.SpriteFrameCache:reloadTexture
    cc.TextureCache:reloadTexture :renameTextureWithKey]],
  ["animations from a table; use `addAnimations`"] = [[cc.AnimationFrameData
    cc.AnimationCache:addAnimationsWithDictionary]],
  ["a frame's own centre; set it on the sprite"] = "cc.SpriteFrame:*CenterRect*",
  ["textures of text; draw a label into a cc.RenderTexture"] = "cc.Texture2D:initWithString",
  ["the rest of LabelTTF; use a cc.Label's font, scale and effects"] = [[cc.Label:*TextDefinition
    :createWithFontDefinition :setFlipped* :disableStroke]],
  ["the colour picker"] = "cc.ControlColourPicker cc.ControlHuePicker cc.ControlSaturationBrightnessPicker",
  ["the scene editor's files of Cocos Studio 1"] = [[ccs.ComRender ccs.ComController ccs.CustomGUIReader
    ccs.Trigger* ccs.registerTriggerClass ccs.sendTriggerEvent ccs.ObjectFactory ccs.TInfo]],
  ["the JSON of Cocos Studio 2; publish it as a .csb"] = [[
    cc.CSLoader:*Json* :loadNodeWith* :createNodeWithFlatBuffersForSimulator
    ccs.ActionTimelineCache:createActionFrom* :loadAnimationActionWith*
    :createActionWithFlatBuffersForSimulator]],
  ["the methods that only C++ has use for"] = [[ccs.ComExtensionData ccs.ActionTimelineData ccs.ActionTimelineNode
    cc.Node:update :updateDisplayed* :setParent :getAttachedNodeCount
    :setNodeToParentTransform :setOnEnterCallback :setOnExitCallback :seton*Callback :disableCascade*
    cc.Component:setOwner cc.Control:addHandleOfControlEvent cc.CSLoader:bindCallback
    cc.Director:isSendCleanupToScene cc.DrawNode:*Isolated cc.FileUtils:getSuitableFOpen :purgeFileUtils
    cc.TextureCache:purgeSharedTextureCache
    cc.GLView:pollEvents :windowShouldClose :setContentScaleFactor cc.Image:getFileType cc.Label:isClipMarginEnabled
    cc.Menu:setHandlerPriority cc.PhysicsBody:getCPBody :setOwner :*Name :update
    cc.ControlPotentiometer:potentiometer* :*PreviousLocation :distanceBetween* :angleInDegrees*
    cc.Scale9Sprite:copyTo :resizableSpriteWithCapInsets :resetRender :updateWithSprite
    ccs.DisplayManager:create :new :init :getDecorativeDisplayList
    cc.Sprite:getResourceName :getResourceType
    ccs.ActionManagerEx:getStudioVersionNumber ccs.GUIReader:*FilePath :getVersionInteger ccs.ActionTimelineCache:purge
    ccui.EditBox:keyboardWill* :keyboardDid* ccui.LayoutParameter:copyProperties :createCloneInstance
    ccui.LayoutComponent:init :onAdd :onRemove :*Owner :*Name :isEnabled :setEnabled :update]],
  ["calls that have nothing to do, except in a cocos2d-x project"] = [[
    cc.Node:draw :updateTransform :updateOrderOfArrival :_setLocalZOrder :setAccelerometerInterval
    cc.Scene:setCameraOrderDirty cc.Sprite:setDirty cc.Director:isValid :setAlphaBlending
    cc.GLView:isOpenGLReady :setIMEKeyboardState cc.Application:is*64* cc.Touch:get*Force
    cc.FileUtils:destroyInstance cc.TextureCache:destroyInstance cc.CSLoader:destroyInstance
    ccs.ActionTimelineCache:destroyInstance
    cc.GLView:retain :release :autorelease :getReferenceCount ccs.Frame:retain :release :autorelease :getReferenceCount
    ccs.Timeline:retain :release :autorelease :getReferenceCount
    ccs.ActionObject:retain :release :autorelease :getReferenceCount
    ccs.ActionManagerEx:retain :release :autorelease :getReferenceCount
    ccs.ArmatureDataManager:retain :release :autorelease :getReferenceCount
    ccs.DisplayManager:retain :release :autorelease :getReferenceCount
    ccs.GUIReader:retain :release :autorelease :getReferenceCount]],
  ["the constants of cocos2d-x's own build"] = [[cc.DEVICE* cc.ENABLE_* cc.MAC_* cc.OS_VERSION_* cc.Z_COMPRESSION_*
    cc.*_DEBUG_DRAW cc.*_RENDER_SUBPIXEL cc.TEXTURE_ATLAS_* cc.FILE_UTILS_* cc.ConfigType cc.CHIPMUNK_IMPORT
    cc.DIRECTOR_*_THREAD cc.DIRECTOR_STATS_INTERVAL cc.FIX_ARTIFACTS_* cc.GL_ALL cc.PVRMIPMAP_MAX cc.RESOLUTION_*
    cc.SPRITE_INDEX_NOT_INITIALIZED cc.USE_L_A88_LABELS]],
}
