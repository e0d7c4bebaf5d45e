-- Sprites, shapes, effects and shaders. See ../calls.lua.
local function setUp(names)
  local VERTEX = "attribute vec4 a_position; void main() { gl_Position = CC_PMatrix * a_position; }"
  local FRAGMENT = [[uniform float amount; uniform vec2 way; uniform vec4 tint; uniform sampler2D mask;
    void main() { gl_FragColor = vec4(way, amount, 1.0) * tint * texture2D(mask, way); }]]
  names.program = names.kept(cc.GLProgram:createWithByteArrays(VERTEX, FRAGMENT))
  names.shading = names.kept(cc.GLProgramState:create(names.program))
  names.opaque, names.tint = cc.c4b(9, 9, 9, 255), cc.vec4(1, 1, 1, 1)
  names.matrix = { 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1 }
  names.brush = names.kept(cc.Sprite:create(names.PICTURE))
  cc.GLProgramCache:getInstance():addGLProgram(names.program, "tinted")
end

return {
  setUp = setUp,
  { "MakingPictures", make = "cc.Node:create()", before = "n:removeAllChildren()", calls = [[
    :addChild(cc.LayerColor:create(cc.c4b(9, 9, 9, 255), 20, 20)) | :addChild(cc.Sprite:create())
    :addChild(cc.Sprite:create(PICTURE)) | :addChild(cc.Sprite:create(PICTURE, rect))
    :addChild(cc.Sprite:createWithTexture(texture)) | :addChild(cc.Sprite:createWithSpriteFrameName(FRAME))
    :addChild(cc.DrawNode:create()) | :addChild(cc.ClippingNode:create(cc.Node:create()))
    :addChild(cc.ProgressTimer:create(cc.Sprite:create(PICTURE)))
    :addChild(cc.MotionStreak:create(0.2, 3, 8, color, PICTURE)) | :addChild(cc.Sprite:createWithSpriteFrame(frame))
    :addChild(cc.SpriteBatchNode:create(PICTURE)) | :addChild(cc.LayerGradient:create(opaque, opaque))
    :addChild(cc.LayerRadialGradient:create(opaque, opaque, 9, point, 0.5))
    :addChild(cc.ClippingRectangleNode:create(rect)) | :addChild(cc.NodeGrid:create())
  ]] },
  { "Sprite", make = "cc.Sprite:create(PICTURE)", calls = [[
    :setPosition(i, k) | :setOpacity(i % 256) | :setColor(color) | :setFlippedX(i % 3 == 0) | :setTexture(PICTURE)
    :setTexture(texture) | :getTexture() | :setSpriteFrame(FRAME) | :setSpriteFrame(frame) | :getSpriteFrame()
    :setTextureRect(rect) | :getTextureRect() | :setBlendFunc(blend) | :setGLProgramState(shading)
    :stopAllActions() n:runAction(cc.Animate:create(animation))
    :stopAllActions() n:runAction(cc.Animate:create(cc.Animation:createWithSpriteFrames({ frame, frame }, 0.1)))
    :setTexture(i % 2 == 0 and PICTURE or OTHER) | :isFlippedX() | :getBlendFunc() | :getOffsetPosition()
    :isFrameDisplayed(frame) | :initWithFile(PICTURE) | :setDisplayFrameWithAnimationName("walk", 1)
    :setCenterRectNormalized(cc.rect(0.2, 0.2, 0.5, 0.5)) | :getGLProgramState() | :setGLProgram(program)
    :getGLProgram() | :getTexture():getContentSize() | :stopAllActions() n:runAction(cc.FlipX:create(true))
  ]] },
  { "Batch", make = "cc.SpriteBatchNode:create(PICTURE)", sizes = { 20, 500 }, calls = [[
    :removeAllChildren() for _ = 1, 10 do n:addChild(cc.Sprite:createWithTexture(n:getTexture())) end | :getTexture()
  ]] },
  { "Frames", make = "k", calls = [[
    cc.SpriteFrameCache:getInstance():getSpriteFrame(FRAME) | cc.SpriteFrameCache:getInstance():addSpriteFrames(SHEET)
    cc.AnimationCache:getInstance():getAnimation("walk") | director:getTextureCache():addImage(PICTURE)
    director:getTextureCache():getTextureForKey(PICTURE) | cc.SpriteFrame:create(PICTURE, rect)
    cc.SpriteFrame:createWithTexture(texture, rect) | frame:clone() | frame:getRect() | frame:getOriginalSize()
    frame:getOffset() | frame:getTexture() | texture:getPixelsWide() | texture:getContentSizeInPixels()
    texture:setAliasTexParameters() | texture:getName() | texture:hasPremultipliedAlpha()
    cc.Animation:create():addSpriteFrame(frame) | cc.Animation:create():addSpriteFrameWithFile(PICTURE)
    animation:clone() | animation:getFrames() | animation:getDuration() | animation:setDelayPerUnit(0.1)
    cc.SpriteFrameCache:getInstance():isSpriteFramesWithFileLoaded(SHEET)
    cc.SpriteFrameCache:getInstance():addSpriteFrame(frame, "copy")
    cc.AnimationCache:getInstance():addAnimation(animation, "run")
    director:getTextureCache():addImageAsync(PICTURE, nothing)
  ]] },
  { "DrawNode", make = "cc.DrawNode:create()", before = "n:clear()", calls = [[
    :drawLine(point, cc.p(i % 99, 5), paint) | for _ = 1, 20 do n:drawLine(point, corner, paint) end
    :drawSegment(point, corner, 2, paint) | :drawDot(point, 4, paint) | :drawPoint(point, 4, paint)
    :drawRect(point, corner, paint) | :drawSolidRect(point, corner, paint) | :drawCircle(point, 20, 0, 24, false, paint)
    :drawSolidCircle(point, 20, 0, 24, paint) | :drawTriangle(point, corner, cc.p(0, 9), paint)
    :drawPolygon(outline, 4, paint, 1, paint) | :drawQuadBezier(point, corner, point, 16, paint)
    :drawPoly(outline, 4, true, paint) | :drawSolidPoly(outline, 4, paint) | :drawPoints(outline, 4, paint)
    :drawCubicBezier(point, corner, point, corner, 16, paint) | :drawCardinalSpline(outline, 0.5, 16, paint)
    :drawCatmullRom(outline, 16, paint) | :setLineWidth(2)
  ]] },
  { "Gradient", make = "cc.LayerGradient:create(opaque, opaque)", calls = [[
    :setStartColor(color) | :setEndOpacity(i % 256) | :setVector(point) | :getStartColor() | :setColor(color)
    :changeWidth(i % 99)
  ]] },
  { "Clipping", make = "cc.ClippingNode:create(cc.Node:create())", calls = [[
    :setInverted(i % 3 == 0) | :setAlphaThreshold(0.5) | :getStencil():setPosition(i, k) | :setStencil(cc.Node:create())
  ]] },
  { "ProgressTimer", make = "cc.ProgressTimer:create(cc.Sprite:create(PICTURE))", calls = [[
    :setPercentage(i % 100) | :getPercentage() | :setMidpoint(point) | :setBarChangeRate(point) | :setType(i % 2)
    :getSprite() | :stopAllActions() n:runAction(cc.ProgressFromTo:create(1, 0, 100))
  ]] },
  { "Streak", make = "cc.MotionStreak:create(0.2, 3, 8, color, PICTURE)", calls = [[
    :setPosition(i % 99 * 9, k) | :tintWithColor(color) | :reset() | :setStroke(9)
  ]] },
  { "Canvas", make = "cc.RenderTexture:create(16, 16)", sizes = { 5, 50 }, calls = [[
    :begin() brush:visit() n:endToLua() | :clear(0, 0, 0, 0) | :beginWithClear(0, 0, 0, 0) n:endToLua() | :getSprite()
    cc.RenderTexture:create(16, 16)
  ]] },
  { "Camera", make = "cc.Camera:createPerspective(60, 1.5, 1, 999):setPosition3D(vector)", sizes = { 5, 50 }, calls = [[
    :setPosition3D(cc.vec3(i, k, 99)) | :lookAt(cc.vec3(i, 0, 0)) | :projectGL(cc.vec3(i, 0, 0))
    :getViewProjectionMatrix() | :getCameraFlag() | cc.Camera:getDefaultCamera()
  ]] },
  { "Grid", make = "cc.NodeGrid:create()", before = "n:stopAllActions()", sizes = { 2, 20 }, calls = [[
    :runAction(cc.Waves3D:create(1, size, 2, 9)) | :runAction(cc.Shaky3D:create(1, size, 2, false))
    :runAction(cc.Ripple3D:create(1, size, point, 99, 2, 9)) | :runAction(cc.FadeOutTRTiles:create(1, size))
  ]] },
  { "Shading", make = "k", calls = [[
    shading:setUniformFloat("amount", i) | shading:setUniformVec2("way", point)
    cc.GLProgramState:getOrCreateWithGLProgramName("ShaderPositionTextureColor_noMVP")
    shading:setUniformVec4("tint", tint) | shading:setUniformTexture("mask", texture) | shading:clone()
    shading:getGLProgram() | cc.GLProgramState:create(program) | cc.GLProgramState:getOrCreateWithGLProgram(program)
    cc.GLProgramCache:getInstance():getGLProgram("tinted")
  ]] },
  { "SpriteParts", make = "cc.Sprite:create(PICTURE)", calls = [[
    :setCenterRect(rect) | :getCenterRect() | :getBatchNode() | :setFlippedY(i % 3 == 0) | :isTextureRectRotated()
    :setStretchEnabled(i % 3 == 0) | :initWithSpriteFrameName(FRAME) | :initWithTexture(texture, rect)
    :setOpacityModifyRGB(i % 3 == 0) | :getTexture():setAntiAliasTexParameters()
    :getTexture():setTexParameters(9729, 9729, 33071, 33071) | :getTexture():getMaxS() | :getTexture():getPixelFormat()
    :getGLProgramState():setUniformInt("amount", i) | :setGLProgramState(cc.GLProgramState:create(program))
  ]] },
  { "FrameParts", make = "kept(frame:clone())", calls = [[
    :setRect(rect) | :setOffset(point) | :setOriginalSize(size) | :setRotated(false) | :isRotated() | :getRectInPixels()
    :setTexture(texture) | :setAnchorPoint(point) | :getAnchorPoint()
  ]] },
  { "Uniforms", make = "kept(cc.GLProgramState:create(program))", calls = [[
    :setUniformInt("amount", i) | :setUniformVec3("tint", vector) | :setUniformMat4("tint", matrix)
    :setUniformFloat(0, i) | :getUniformCount()
    gl.getUniformLocation(program:getProgram(), "amount")
  ]] },
  { "CanvasParts", make = "cc.RenderTexture:create(16, 16)", sizes = { 5, 50 }, calls = [[
    :setClearColor(paint) | :getClearColor() | :setClearFlags(16384) | :setKeepMatrix(true) | :setAutoDraw(false)
    :setVirtualViewport(point, rect, rect)
  ]] },
  { "BatchParts", make = "cc.SpriteBatchNode:create(PICTURE):addChild(cc.Sprite:create(PICTURE))", calls = [[
    :getDescendants() | :getBlendFunc() | :setTexture(texture)
  ]] },
  { "Pictures", make = "k", sizes = { 5, 50 }, calls = [[
    local cache = director:getTextureCache() cache:removeTextureForKey(OTHER) cache:addImage(OTHER)
    local cache = cc.SpriteFrameCache:getInstance() cache:removeSpriteFramesFromFile(SHEET) cache:addSpriteFrames(SHEET)
    director:getTextureCache():removeUnusedTextures() | cc.Image:new():initWithImageFile(PICTURE)
  ]] },
}
