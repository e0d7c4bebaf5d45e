// Every header of the core. coir/lua.h, which needs Lua, and coir/media.h, which needs SDL, are included apart.
#ifndef COIR_COIR_H
#define COIR_COIR_H

#include "coir/action.h"
#include "coir/action_kinds.h"
#include "coir/callback.h"
#include "coir/collections.h"
#include "coir/director.h"
#include "coir/events.h"
#include "coir/geometry.h"
#include "coir/input.h"
#include "coir/node.h"
#include "coir/object.h"
#include "coir/observer.h"
#include "coir/runtime.h"
#include "coir/scheduler.h"
#include "coir/task.h"

#endif
