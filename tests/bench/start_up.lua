-- From a new process to its end, in milliseconds on the wall clock. ./dev bench sets the paths that this needs.
local RUNS = 100

local function measure(what, command)
  local started = cc.now()
  assert(os.execute(("for _ in $(seq %d); do %s || exit 1; done"):format(RUNS, command)))
  print(("%-34s %6.2f ms"):format(what, (cc.now() - started) / RUNS))
end

measure("lua5.4 alone", "lua5.4 -e ''")
measure("lua5.4 with the module", "lua5.4 -l coir -e ''")
measure("coir run", '"$COIR" run --frames 0 /dev/null')
measure("coir run, loading the media module", [["$COIR" run --frames 0 -e 'require "coir.media_native"' /dev/null]])
