// The controls of cocos2d-x's extensions. Make each with coir_widget_create.
#ifndef COIR_WIDGET_CONTROLS_H
#define COIR_WIDGET_CONTROLS_H

#include "coir/widget.h"

// Events are bits, as in cc.CONTROL_EVENTTYPE_*.
enum { COIR_CONTROL_EVENTS = 9, COIR_CONTROL_VALUE_CHANGED = 1 << 8, COIR_CONTROL_PARTS = 8 };
// The grey of a thumb that is held.
#define COIR_HELD_SHADE 166

typedef struct coir_control_widget {
  coir_widget widget;
  coir_callback *handlers[COIR_CONTROL_EVENTS]; // by the number of the bit; each gets the control, and its event
  coir_weak parts[COIR_CONTROL_PARTS];          // the internal children that draw it
  double value, range[2];                       // if it is of a kind that has one
  bool is_selected;
} coir_control_widget;

// The numbers of the bits of cc.CONTROL_STATE_*.
typedef enum coir_control_state {
  COIR_STATE_NORMAL,
  COIR_STATE_PRESSED,
  COIR_STATE_DISABLED,
  COIR_STATE_SELECTED,
  COIR_CONTROL_STATES,
} coir_control_state;

COIR_API const coir_type coir_control_type;
COIR_API void coir_control_send(coir_control_widget *control, unsigned events);
// NULL if it has none.
COIR_API coir_node *coir_control_part(const coir_control_widget *control, int index);
static inline coir_control_state coir_control_state_of(const coir_control_widget *control) {
  const coir_widget *widget = &control->widget;
  return !widget->is_enabled ? COIR_STATE_DISABLED : widget->is_highlighted ? COIR_STATE_PRESSED : COIR_STATE_NORMAL;
}

// Buttons. What a state has not been given, it takes from the normal one.

typedef enum coir_look_part { COIR_LOOK_LABEL, COIR_LOOK_BACKGROUND } coir_look_part;

typedef struct coir_control_look {
  coir_color colors[COIR_CONTROL_STATES]; // of the title
  bool has_color[COIR_CONTROL_STATES];
  bool adjusts;       // the background fits the label, with these margins;
  bool has_preferred; // otherwise it has this size, or else its own
  bool zooms;         // by this ratio, while it is pressed
  double margins[2];
  coir_size preferred;
  double scale_ratio;
  coir_point label_anchor;
} coir_control_look;

// Call coir_control_button_show after changing its look, a title or a part.
typedef struct coir_control_button {
  coir_control_widget control;
  coir_control_look look;
  char *titles[COIR_CONTROL_STATES]; // set with coir_set_owned_text
  coir_weak shown[2];                // by coir_look_part
  const coir_color *painted;         // what the label was last given; NULL has it given its colour and anchor again
  coir_point resting_scale;
  bool is_zoomed, is_pushed, is_inside;
} coir_control_button;

COIR_API const coir_type coir_control_button_type;
// The first two may give NULL.
COIR_API coir_node *coir_control_button_part(const coir_control_button *button, coir_look_part kind,
                                             coir_control_state state);
COIR_API const char *coir_control_button_title(const coir_control_button *button, coir_control_state state);
COIR_API const coir_color *coir_control_button_color(const coir_control_button *button, coir_control_state state);
// A label is a cc.Label. Handlers may run, so hold the button meanwhile, as for the other controls' parts.
COIR_API bool coir_control_button_set_part(coir_control_button *button, coir_look_part kind, coir_control_state state,
                                           coir_node *node);
// Shows the look of its state, and takes the size of that.
COIR_API bool coir_control_button_show(coir_control_button *button);

// Steppers. Of each pair of parts, the minus comes first.

enum { COIR_STEPPER_SPRITES = 0, COIR_STEPPER_LABELS = 2, COIR_STEPPER_PARTS = 4 };

typedef struct coir_control_stepper {
  coir_control_widget control;
  double step;
  int direction; // of the half that is pressed, or 0
  int repeats;
  bool wraps;
} coir_control_stepper;

COIR_API const coir_type coir_control_stepper_type;
COIR_API bool coir_control_stepper_set_part(coir_control_stepper *stepper, int index, coir_node *node);
// A value past an end stops there, or wraps to the other.
COIR_API void coir_control_stepper_set_value(coir_control_stepper *stepper, double value, bool sends);
// Presses the half that lies at `x`.
COIR_API void coir_control_stepper_press(coir_control_stepper *stepper, double x);
// Starts afresh, or stops, repeating the step of the half that is pressed.
COIR_API bool coir_control_stepper_repeat(coir_control_stepper *stepper, bool repeats);

// Dials. The second part is a cc.ProgressTimer.

enum { COIR_DIAL_TRACK, COIR_DIAL_TIMER, COIR_DIAL_KNOB, COIR_DIAL_PARTS };

typedef struct coir_control_dial {
  coir_control_widget control;
  double angle; // of the finger that holds it
  bool is_held;
} coir_control_dial;

COIR_API const coir_type coir_control_dial_type;
COIR_API bool coir_control_dial_set_part(coir_control_dial *dial, int index, coir_node *node);
// Sends COIR_CONTROL_VALUE_CHANGED.
COIR_API void coir_control_dial_set_value(coir_control_dial *dial, double value);

// Sliders

enum { COIR_CONTROL_TRACK, COIR_CONTROL_PROGRESS, COIR_CONTROL_THUMB, COIR_CONTROL_HELD_THUMB, COIR_CONTROL_SPRITES };

typedef struct coir_control_slider {
  coir_control_widget control;
  coir_region progress; // the whole of that sprite's
  double allowed[2];    // a finger sets only what is allowed
} coir_control_slider;

COIR_API const coir_type coir_control_slider_type;
COIR_API bool coir_control_slider_set_sprite(coir_control_slider *slider, int index, coir_node *sprite);
// Sends COIR_CONTROL_VALUE_CHANGED.
COIR_API void coir_control_slider_set_value(coir_control_slider *slider, double value);

// Switches

typedef struct coir_control_switch {
  coir_control_widget control;
  coir_weak clipper;
  double off_x; // where its track lies while it is off
  double grip;  // where on the track the finger came down
  bool is_on, has_moved;
} coir_control_switch;

// Four sprites, and two labels that may be NULL.
typedef struct coir_switch_look {
  coir_node *mask, *on, *off, *thumb, *on_label, *off_label;
} coir_switch_look;

COIR_API const coir_type coir_control_switch_type;
// Also turns it on.
COIR_API bool coir_control_switch_dress(coir_control_switch *control, const coir_switch_look *look);
// Sends COIR_CONTROL_VALUE_CHANGED.
COIR_API void coir_control_switch_set_on(coir_control_switch *control, bool on, bool glides);

#endif
