#ifndef COIR_BINDINGS_DRAW_SPRITE_BATCH_H
#define COIR_BINDINGS_DRAW_SPRITE_BATCH_H

#include "coir/object.h"

extern const coir_type l_sprite_batch_type;

#endif
