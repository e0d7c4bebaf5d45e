#ifndef COIR_CORE_ACTIONS_EASE_H
#define COIR_CORE_ACTIONS_EASE_H

#include "action.h"

// The curve of an ease action at `t`, which is clamped to 0..1.
double coir_ease_at(const coir_action *ease, double t);
// Where an ease ends: 1, but for the one that plays its action backwards.
double coir_ease_end(const coir_action *ease);
// Whether the curve ever moves back.
bool coir_ease_turns(const coir_action *ease);
// The first `t` at which the curve reaches `goal`, or 1.
double coir_ease_crossing(const coir_action *ease, double goal);

// A small number above 0 that coir_ease_by_code takes in place of the action, or 0 for an ease that needs more.
unsigned coir_ease_code(const coir_action *ease, float *parameter);
double coir_ease_by_code(unsigned code, float parameter, double t);

coir_action *coir_ease_reverse(coir_action *ease, coir_action *reversed_inner);
// Exactly retraces `ease`, which `reverse` does not for every curve.
coir_action *coir_ease_mirror(coir_action *ease, coir_action *reversed_inner);
// Plays a simple action from its end to its start.
coir_action *coir_ease_backwards(coir_action *inner);

#endif
