// A node that shows a share of a sprite, as a bar or as a clock's sweep, and the actions that change that share.
#ifndef COIR_PROGRESS_H
#define COIR_PROGRESS_H

#include "coir/action.h"
#include "coir/sprite.h"

COIR_API const coir_type coir_progress_type;
COIR_API const coir_type coir_progress_to_type;
COIR_API const coir_type coir_progress_from_to_type;

// Points here are shares of the picture, from its lower left.
typedef struct coir_progress {
  double percentage;
  coir_point midpoint; // where a bar grows from, and a sweep turns about
  coir_point bar_rate; // how much of each side of a bar follows the percentage
  bool is_bar;
  bool reversed; // a sweep turns anticlockwise
} coir_progress;

// Autoreleased: an empty sweep about the centre.
COIR_API coir_node *coir_progress_create(coir_runtime *runtime);
COIR_API coir_progress *coir_progress_of(coir_node *timer);
// Clamps to 0..100.
COIR_API void coir_progress_set_percentage(coir_node *timer, double percentage);
// The timer owns the sprite, which may be NULL, and takes its size.
COIR_API bool coir_progress_set_sprite(coir_node *timer, coir_node *sprite);
COIR_API coir_node *coir_progress_sprite(const coir_node *timer);

COIR_API coir_action *coir_progress_to_create(coir_runtime *runtime, double seconds, double to);
COIR_API coir_action *coir_progress_from_to_create(coir_runtime *runtime, double seconds, double from, double to);

#endif
