// What the bindings of scene files and of timelines share.
#ifndef COIR_BINDINGS_SCENES_SCENES_H
#define COIR_BINDINGS_SCENES_SCENES_H

#include "../node.h"

// Binds ccs.ActionTimeline and ccs.EventFrame.
void l_bind_timeline(lua_State *L);

#endif
