---@meta

---A node that shows UTF-8 text, and takes its size.
---@class cc.Label : cc.Node
local Label = {}

---The text.
---@return string
function Label:getString() end

---Changes the text.
---@param text string|number
---@return self
function Label:setString(text) end

---The number of characters.
---@return integer
function Label:getStringLength() end

---The number of lines, after wrapping.
---@return integer
function Label:getStringNumLines() end

---A child sprite whose place, colour and opacity one character follows from now on. Counted from 0; nil past the end.
---@param index integer
---@return cc.Sprite?
function Label:getLetter(index) end

---Aligns the lines, with cc.TEXT_ALIGNMENT_ and cc.VERTICAL_TEXT_ALIGNMENT_ constants.
---@param horizontal integer
---@param vertical? integer
---@return self
function Label:setAlignment(horizontal, vertical) end

---How the lines are aligned across.
---@return integer
function Label:getHorizontalAlignment() end

---The same as getHorizontalAlignment.
Label.getTextAlignment = Label.getHorizontalAlignment

---Aligns the lines across.
---@param alignment integer
---@return self
function Label:setHorizontalAlignment(alignment) end

---How the text is aligned within the label's height.
---@return integer
function Label:getVerticalAlignment() end

---Aligns the text within the label's height.
---@param alignment integer
---@return self
function Label:setVerticalAlignment(alignment) end

---The size that it was given. A side of 0 follows the text.
---@return cc.Size
function Label:getDimensions() end

---Gives it a size, and wraps the text to the width.
---@param width number|cc.Size
---@param height? number
---@return self
function Label:setDimensions(width, height) end

---The width that it was given.
---@return number
function Label:getWidth() end

---Gives it a width.
---@param width number
---@return self
function Label:setWidth(width) end

---The height that it was given.
---@return number
function Label:getHeight() end

---Gives it a height.
---@param height number
---@return self
function Label:setHeight(height) end

---The width at which a label with no width of its own wraps.
---@return number
function Label:getMaxLineWidth() end

---Sets that width; 0 does not wrap.
---@param width number
---@return self
function Label:setMaxLineWidth(width) end

---The height of a line.
---@return number
function Label:getLineHeight() end

---Sets it in place of the font's.
---@param height number
---@return self
function Label:setLineHeight(height) end

---The space added between lines.
---@return number
function Label:getLineSpacing() end

---Sets that space.
---@param spacing number
---@return self
function Label:setLineSpacing(spacing) end

---The space added between letters.
---@return number
function Label:getAdditionalKerning() end

---Sets that space.
---@param spacing number
---@return self
function Label:setAdditionalKerning(spacing) end

---The size of the font, in points.
---@return number
function Label:getRenderingFontSize() end

---The same as getRenderingFontSize.
Label.getBMFontSize = Label.getRenderingFontSize

---Scales the font to a size.
---@param size number
---@return self
function Label:setBMFontSize(size) end

---The cc.LabelOverflow for text that does not fit.
---@return integer
function Label:getOverflow() end

---Lets such text show, cuts it off, shrinks it or grows the label.
---@param overflow integer
---@return self
function Label:setOverflow(overflow) end

---Whether lines wrap.
---@return boolean
function Label:isWrapEnabled() end

---Turns wrapping on or off.
---@param wraps boolean
---@return self
function Label:enableWrap(wraps) end

---Lets lines wrap inside words.
---@param anywhere boolean
---@return self
function Label:setLineBreakWithoutSpace(anywhere) end

---Slants the letters.
---@param on? boolean
---@return self
function Label:enableItalics(on) end

---Draws a rule under each line.
---@param on? boolean
---@return self
function Label:enableUnderline(on) end

---Draws a rule through each line.
---@param on? boolean
---@return self
function Label:enableStrikethrough(on) end

---The width of the outline.
---@return number
function Label:getOutlineSize() end

---The colour of the letters, which the node's colour multiplies.
---@return cc.Color
function Label:getTextColor() end

---Sets the colour of the letters.
---@param color cc.Color
---@return self
function Label:setTextColor(color) end

---The colour of the outline, with parts from 0 to 1.
---@return cc.Color
function Label:getEffectColor() end

---Sets the colour of the outline.
---@param color cc.Color
---@return self
function Label:setEffectColor(color) end

---The colour of the shadow, with parts from 0 to 1.
---@return cc.Color
function Label:getShadowColor() end

---Sets the colour of the shadow.
---@param color cc.Color
---@return self
function Label:setShadowColor(color) end

---Draws a sharp shadow, by default black and 2 points right and down.
---@param color? cc.Color
---@param offset? cc.Size
---@param blur? number
---@return self
function Label:enableShadow(color, offset, blur) end

---Removes the shadow.
---@return self
function Label:disableShadow() end

---Whether it has a shadow.
---@return boolean
function Label:isShadowEnabled() end

---How far the shadow lies from the text.
---@return cc.Size
function Label:getShadowOffset() end

---Does nothing: a label is laid out whenever it is measured or drawn.
function Label:updateContent() end

---Does nothing: a label follows its font at once.
---@return cc.Label
function Label:requestSystemFontRefresh() end

---Does nothing.
---@param enabled boolean
function Label:setClipMarginEnabled(enabled) end

---Sets the pair of OpenGL factors that it is blended with.
---@param factors { src: integer, dst: integer }|integer
---@param dst? integer
---@return self
function Label:setBlendFunc(factors, dst) end

---The factors of the blending in use.
---@return { src: integer, dst: integer }
function Label:getBlendFunc() end

---@class coir.TTFConfig
---@field fontFilePath string
---@field fontSize? number
---@field outlineSize? number
---@field bold? boolean
---@field italics? boolean
---@field underline? boolean
---@field strikethrough? boolean

---A label in the installed font most like `name`, which may also be a font file.
---@param text string|number
---@param name? string
---@param size? number
---@param dimensions? table A size; the text wraps to its width.
---@param horizontal? integer A cc.TEXT_ALIGNMENT_ constant.
---@param vertical? integer A cc.VERTICAL_TEXT_ALIGNMENT_ constant.
---@return cc.Label
function Label:createWithSystemFont(text, name, size, dimensions, horizontal, vertical) end

---The same as createWithSystemFont.
Label.create = Label.createWithSystemFont

---A label in a TrueType font. It also takes (config, text, horizontal, maxLineWidth).
---@param text any The text, or a coir.TTFConfig.
---@param file string
---@param size? number
---@param dimensions? any
---@param horizontal? integer
---@param vertical? integer
---@return cc.Label
function Label:createWithTTF(text, file, size, dimensions, horizontal, vertical) end

---Uses a BMFont text font, at its own size or scaled to `size`.
---@param file string
---@param imageOffset? cc.Point Where the font's picture lies in its texture, from the top left.
---@param size? number
---@return self
function Label:setBMFontFilePath(file, imageOffset, size) end

---The BMFont file in use, or "".
---@return string
function Label:getBMFontFilePath() end

---Uses a TrueType font.
---@param config coir.TTFConfig
---@return self
function Label:setTTFConfig(config) end

---The TrueType font in use, as a table to change and give back to setTTFConfig.
---@return coir.TTFConfig
function Label:getTTFConfig() end

---Uses the installed font most like `name`.
---@param name string
---@return self
function Label:setSystemFontName(name) end

---The name or file of the font.
---@return string
function Label:getSystemFontName() end

---Sets the size of a system or TrueType font, in points.
---@param size number
---@return self
function Label:setSystemFontSize(size) end

---The size of the font, in points.
---@return number
function Label:getSystemFontSize() end

---0 for TrueType, 1 for BMFont, 2 for a grid and 3 for a system font.
---@return integer
function Label:getLabelType() end

---Draws a line round each letter of a system or TrueType font.
---@param color table
---@param width? number
---@return self
function Label:enableOutline(color, width) end

---Puts a soft light round each letter of a system or TrueType font, in place of any outline.
---@param color table
---@return self
function Label:enableGlow(color) end

---The cc.LabelEffect that is on, of OUTLINE and GLOW, or NORMAL.
---@return integer
function Label:getLabelEffectType() end

---Thickens a system or TrueType font.
---@return self
function Label:enableBold() end

---Turns off one cc.LabelEffect, or all of them.
---@param effect? integer
---@return self
function Label:disableEffect(effect) end
