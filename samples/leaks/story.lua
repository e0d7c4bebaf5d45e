local story = {}

local function speak(speaker)
  coroutine.yield("Follow me.") -- LEAK: nothing resumes it again
  speaker:setVisible(false)
end

function story.begin(guide)
  story.dialogue = coroutine.create(speak)
  coroutine.resume(story.dialogue, guide)
end

return story
