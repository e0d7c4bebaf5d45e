-- The director, timers, events, files and settings. See ../calls.lua.
local function setUp(names)
  local dispatcher, nothing = names.dispatcher, names.nothing
  names.files, names.settings = cc.FileUtils:getInstance(), cc.UserDefault:getInstance()
  names.view, names.send = names.director:getOpenGLView(), peerTouch or cc.input.touch -- luacheck: ignore 113
  names.SAVE, names.record = os.tmpname(), { level = 9, name = "ship", items = { 1, 2, 3 } }

  function names.listen(listener)
    dispatcher:addEventListenerWithFixedPriority(listener, 1)
    dispatcher:removeEventListener(listener)
  end

  function names.listening(listener, handler)
    local node = cc.Node:create()
    if handler then listener:registerScriptHandler(nothing, handler) end
    dispatcher:addEventListenerWithSceneGraphPriority(listener, node)
    return node
  end

  return function()
    os.remove(names.SAVE)
    for _, key in ipairs { "score", "volume", "muted", "name" } do names.settings:deleteValueForKey(key) end
  end
end

return {
  setUp = setUp,
  { "Director", make = "k", calls = [[
    cc.Director:getInstance() | director:getWinSize() | director:getVisibleSize() | director:getVisibleOrigin()
    director:getRunningScene() | director:getDeltaTime() | director:convertToGL(point)
    scheduler:unscheduleScriptEntry(scheduler:scheduleScriptFunc(nothing, 1, false)) | director:getTotalFrames()
    director:isPaused() | director:getScheduler() | director:getEventDispatcher() | director:getTextureCache()
    director:getContentScaleFactor() | director:getWinSizeInPixels() | director:convertToUI(point)
    director:getAnimationInterval() | director:getFrameRate() | director:getSafeAreaRect() | director:getOpenGLView()
    view:getFrameSize() | view:getDesignResolutionSize() | view:getVisibleRect() | view:getScaleX()
    scheduler:getTimeScale() | scheduler:setTimeScale(1) | cc.Application:getInstance():getTargetPlatform()
    cc.Application:getInstance():getCurrentLanguage()
  ]] },
  { "Touch", make = "touch", calls = [[
    :getLocation() | :getDelta() | :getId() | :getPreviousLocation() | :getStartLocation() | :getLocationInView()
  ]] },
  { "Events", make = "cc.Node:create()", calls = [[
    dispatcher:dispatchEvent(cc.EventCustom:new("heard")) | dispatcher:dispatchEvent(cc.EventCustom:new("unheard"))
    local listener = cc.EventListenerCustom:create("a", nothing) listen(listener)
    local listener = cc.EventListenerTouchOneByOne:create() listener:registerScriptHandler(nothing, 40) listen(listener)
    cc.EventCustom:new("heard"):getEventName()
    local event = cc.EventCustom:new("heard") event.amount = i dispatcher:dispatchEvent(event)
    dispatcher:hasEventListener("heard")
    dispatcher:removeEventListener(dispatcher:addCustomEventListener("a", nothing))
    dispatcher:removeEventListenersForTarget(listening(cc.EventListenerKeyboard:create(), 38))
  ]] },
  { "TouchListeners", make = "listening(cc.EventListenerTouchOneByOne:create(), 40)", calls = [[
    if k == 1 then send("began", 9, 9) send("moved", 19, 9) send("ended", 19, 9) end
    if k == 1 then n:setLocalZOrder(i % 9) send("began", 9, 9) send("ended", 9, 9) end
    dispatcher:pauseEventListenersForTarget(n) dispatcher:resumeEventListenersForTarget(n)
  ]] },
  { "KeyListeners", make = "listening(cc.EventListenerKeyboard:create(), 38)", calls = [[
    if k == 1 then dispatcher:dispatchEvent(cc.EventKeyboard:new(cc.KeyCode.KEY_A, true)) end
  ]] },
  { "CustomListeners", make = "listening(cc.EventListenerCustom:create('all', nothing))", calls = [[
    if k == 1 then dispatcher:dispatchEvent(cc.EventCustom:new("all")) end
  ]] },
  { "Files", make = "k", sizes = { 100, 1000 }, calls = [[
    cc.FileUtils:getInstance():isFileExist(PICTURE) | cc.FileUtils:getInstance():isFileExist("absent.png")
    cc.FileUtils:getInstance():fullPathForFilename(PICTURE) | cc.FileUtils:getInstance():getStringFromFile(SHEET)
    cc.FileUtils:getInstance():getValueMapFromFile(SHEET) | files:isDirectoryExist("loading_bar")
    files:getFileSize(PICTURE) | files:getDataFromFile(PICTURE) | files:isAbsolutePath(PICTURE)
    files:getFileExtension(PICTURE) | files:getWritablePath() | files:getSearchPaths()
    files:fullPathFromRelativeFile("a.png", PICTURE) | files:listFiles("loading_bar/res")
  ]] },
  { "Settings", make = "k", sizes = { 10, 100 }, calls = [[
    cc.UserDefault:getInstance():getIntegerForKey("calls") | settings:getStringForKey("name", "none")
    settings:getBoolForKey("muted") | settings:getFloatForKey("volume", 1) | settings:setIntegerForKey("score", i)
    settings:setStringForKey("name", "n" .. i) | settings:setBoolForKey("muted", i % 2 == 0)
    settings:setFloatForKey("volume", i / 9)
  ]] },
  { "Writing", make = "k", sizes = { 5, 50 }, calls = [[
    files:writeStringToFile("level 9", SAVE) | files:writeValueMapToFile(record, SAVE)
    files:writeStringToFile("level 9", SAVE) files:removeFile(SAVE) | files:isFileExist(SAVE)
    settings:setIntegerForKey("score", i) settings:flush() | settings:getDoubleForKey("volume")
    settings:deleteValueForKey("absent") | files:createDirectory(files:getWritablePath())
  ]] },
  { "InputEvents", make = "k", calls = [[
    cc.EventKeyboard:new(cc.KeyCode.KEY_A, true) | cc.EventListenerMouse:create() | cc.EventListenerKeyboard:create()
    cc.EventListenerTouchAllAtOnce:create() | cc.EventCustom:new("heard"):stopPropagation() | dispatcher:isEnabled()
  ]] },
  { "Attributes", make = "kept(ccs.ComAttribute:create())", calls = [[
    :setInt("health", i) | :getInt("health") | :setString("name", "ship") | :getFloat("speed", 1) | :setEnabled(true)
  ]] },
}
