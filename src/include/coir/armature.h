// The armatures of Cocos Studio 1: a node whose children are bones, each of which shows one of its displays.
//
// A bone's angles are added to its parent's and its scales multiplied, and a key holds all of a bone at once. Time is
// a few numbers and one alarm on the node's own clock, so events come at their own instants; a pose is worked out from
// those numbers only when it is drawn or asked for. Time is counted in frames, 60 to the second at a speed of 1.
#ifndef COIR_ARMATURE_H
#define COIR_ARMATURE_H

#include "coir/draw.h"

#define COIR_MAX_ARMATURE_BONES 1000
#define COIR_MAX_ARMATURE_MOVEMENTS 1000
#define COIR_MAX_ARMATURE_DISPLAYS 10000
#define COIR_MAX_ARMATURE_KEYS 1000000
#define COIR_MAX_ARMATURE_FRAME 1000000
#define COIR_MAX_ARMATURE_NESTING 16
#define COIR_MAX_ARMATURE_SPEED 1000

// Data, which any number of armatures share. A reader adds the bones, each followed by its displays, and then the
// movements, each followed by its tracks. Texts are copied. Once an armature has the data, nothing more can be added.

typedef struct coir_armature_data coir_armature_data;
COIR_API const coir_type coir_armature_data_type;

// The angles are radians: the y axis turns clockwise by `skew_x`, and the x axis anticlockwise by `skew_y`.
typedef struct coir_placing {
  float x, y, scale_x, scale_y, skew_x, skew_y;
} coir_placing;
#define COIR_UNPLACED ((coir_placing){0, 0, 1, 1, 0, 0})

typedef struct coir_bone_plan {
  const char *name;
  int32_t parent; // the index of another bone, earlier or later, or -1
  int32_t z_order;
  coir_placing rest; // which keys are added to, with their scales less 1
} coir_bone_plan;

typedef struct coir_display_plan {
  const char *name;
  const char *frame; // the name of a sprite frame; NULL for a place that coir_bone_add_display is to fill
  coir_placing placing;
  coir_point anchor;
} coir_display_plan;

typedef struct coir_movement_plan {
  const char *name;
  int32_t frames; // keys lie from 0 to one less than this
  int32_t length; // how many frames a lap takes; 0 for `frames`
  int32_t fade;   // how many it takes to reach the first key from the pose before
  double speed;
  bool loops;
} coir_movement_plan;

typedef struct coir_bone_key {
  coir_placing placing;
  int32_t frame;
  int32_t display; // below 0 for none
  int32_t z_order; // added to the bone's
  coir_color color;
  coir_blend blend;
  float turns;           // whole turns made on the way here
  bool holds;            // nothing changes until the next key
  float curve[4];        // the parameters of `ease`
  const coir_type *ease; // on the way to the next key; NULL for none
  const char *event;     // these two may be NULL
  const char *movement;  // for the armature that the bone shows to play
} coir_bone_key;

COIR_API coir_armature_data *coir_armature_data_create(coir_runtime *runtime, const char *name);
COIR_API bool coir_armature_data_add_bone(coir_armature_data *data, coir_bone_plan plan);
COIR_API bool coir_armature_data_add_display(coir_armature_data *data, coir_display_plan plan);
COIR_API bool coir_armature_data_add_movement(coir_armature_data *data, coir_movement_plan plan);
// In a loop, the track starts `phase` of the way through. Its laps are `stretch` times as long as the movement's.
COIR_API bool coir_armature_data_add_track(coir_armature_data *data, int32_t bone, double phase, double stretch);
// To the latest track, in order of frame.
COIR_API bool coir_armature_data_add_key(coir_armature_data *data, coir_bone_key key);

COIR_API const char *coir_armature_data_name(const coir_armature_data *data);
// NULL past the last.
COIR_API const coir_movement_plan *coir_armature_data_movement(const coir_armature_data *data, int32_t index);
COIR_API int32_t coir_armature_data_movement_count(const coir_armature_data *data);
// -1 if there is none.
COIR_API int32_t coir_armature_data_find_movement(const coir_armature_data *data, const char *name);
// The name of a sprite frame that its displays need and the cache lacks, or NULL.
COIR_API const char *coir_armature_data_missing_frame(const coir_armature_data *data);

// Armatures

// It is a coir_drawable, whose blend is that of the displays whose keys have none.
COIR_API const coir_type coir_armature_type;

// Autoreleased and with no bones, of any type that extends coir_armature_type.
COIR_API coir_node *coir_armature_create_as(coir_runtime *runtime, const coir_type *type);
// Replaces all its children with the data's bones, posed as at the start of the first movement. The displays take their
// sprite frames from the cache now, and one whose frame is missing shows nothing. Runs the handlers of nodes that
// leave.
COIR_API bool coir_armature_set_data(coir_node *armature, coir_armature_data *data);
// NULL until it is set.
COIR_API coir_armature_data *coir_armature_get_data(const coir_node *armature);
// The bone that has it as a display, or NULL.
COIR_API coir_node *coir_armature_host(const coir_node *armature);
// Around what its bones show, in the space of the outermost armature, as are the transforms below.
COIR_API coir_rect coir_armature_bounds(coir_node *armature);

// An armature's origin is not the corner of its box, so its anchor point as a node counts from the origin. These count
// it from the corner, as cocos2d-x does.
typedef struct coir_armature_box {
  coir_point origin;      // from the corner
  coir_point anchor_bias; // what is added to the node's anchor point
} coir_armature_box;
COIR_API coir_armature_box *coir_armature_get_box(coir_node *armature);
// Gives it the size of its bounds, and anchors it at its origin.
COIR_API void coir_armature_fit(coir_node *armature);

// Playing. A call that starts a movement or moves within one runs the listeners for that instant before it returns.

// An armature owns one from the start.
typedef struct coir_animator coir_animator;
COIR_API const coir_type coir_animator_type;
COIR_API coir_animator *coir_armature_animator(const coir_node *armature);
// NULL once that has been freed, after which no other call may be made.
COIR_API coir_node *coir_animator_armature(const coir_animator *animator);

// `fade` and `loops` may be below 0 for what the movement says.
COIR_API bool coir_animator_play(coir_animator *animator, int32_t movement, int32_t fade, int loops);
// Plays each once, in turn, and then perhaps all over again.
COIR_API bool coir_animator_play_list(coir_animator *animator, const int32_t *movements, uint32_t count, int32_t fade,
                                      bool loops);
// Passes over the events on the way. A frame that the movement does not have is not gone to.
COIR_API void coir_animator_seek(coir_animator *animator, int32_t frame, bool pauses);
COIR_API void coir_animator_set_paused(coir_animator *animator, bool paused);
// Leaves the pose as it is.
COIR_API void coir_animator_stop(coir_animator *animator);
COIR_API bool coir_animator_set_speed(coir_animator *animator, double speed);

typedef struct coir_animator_state {
  int32_t movement; // the latest, or -1
  double speed;
  double share; // of the lap that has been played
  bool is_paused, is_complete;
} coir_animator_state;
COIR_API coir_animator_state coir_animator_get_state(const coir_animator *animator);

typedef enum coir_movement_event { COIR_MOVEMENT_START, COIR_MOVEMENT_COMPLETE, COIR_MOVEMENT_LAP } coir_movement_event;
// The listener gets `object` (the armature), `code` (a coir_movement_event) and `number` (the movement's index).
COIR_API void coir_animator_on_movement(coir_animator *animator, coir_callback *listener);
// The listener gets `object` (the bone) and `code` (for coir_bone_key_at). At one instant these come first.
COIR_API void coir_animator_on_frame(coir_animator *animator, coir_callback *listener);

// Bones. One belongs to the armature whose child it is. Its position, scale, rotation and colour as a node are applied
// on top of its keys'.

// It is a coir_drawable, whose blend each key sets.
COIR_API const coir_type coir_bone_type;
// A sprite that takes the place, in its bone, of the picture that it replaces or follows.
COIR_API const coir_type coir_skin_type;

COIR_API coir_node *coir_bone_create_as(coir_runtime *runtime, const coir_type *type);
COIR_API const coir_bone_key *coir_bone_key_at(const coir_node *bone, int code);
// NULL if it has none.
COIR_API coir_node *coir_bone_armature(const coir_node *bone);
// A parent counts only while both are children of one node.
COIR_API coir_node *coir_bone_parent(const coir_node *bone);
// `parent` may be NULL. Refuses a circle.
COIR_API bool coir_bone_set_parent(coir_node *bone, coir_node *parent);
// Whether it goes on showing its display in a movement that has no track for it.
COIR_API bool *coir_bone_stays(coir_node *bone);
// Whether its display is hidden, whichever that is.
COIR_API bool *coir_bone_is_hidden(coir_node *bone);

typedef struct coir_bone_pose {
  coir_placing placing;
  coir_transform transform;
  coir_color color;
  int32_t z_order;
  int32_t display;
  bool is_forced;
} coir_bone_pose;
COIR_API coir_bone_pose coir_bone_get_pose(coir_node *bone);

// Puts any node in place of a display, or after the last if there is none at `index`. Runs nodes' handlers.
COIR_API bool coir_bone_add_display(coir_node *bone, coir_node *display, int32_t index);
COIR_API bool coir_bone_remove_display(coir_node *bone, int32_t index);
// Shows that one, or none for an index below 0: until the next key, or if `forced` whatever the keys say.
COIR_API bool coir_bone_show(coir_node *bone, int32_t index, bool forced);
// By its name in the data, or as a node. -1 if there is none.
COIR_API int32_t coir_bone_find_display(const coir_node *bone, const char *name);
// The node that it shows, or NULL. A picture becomes a skin when it is first asked for, and only that can fail.
COIR_API bool coir_bone_display(coir_node *bone, coir_node **display);
// The armature that it shows, or NULL.
COIR_API coir_node *coir_bone_inner_armature(coir_node *bone);
// Around what it shows, in the space of the outermost armature; all 0 if that is nothing.
COIR_API coir_rect coir_bone_bounds(coir_node *bone);
// Whether it shows a picture or a skin that covers a point of that space.
COIR_API bool coir_bone_covers(coir_node *bone, coir_point point);
// The node whose space that is: the bone's parent if it has no armature, and so perhaps NULL.
COIR_API coir_node *coir_bone_stage(coir_node *bone);
// The parent of its displays, which this call brings to where the bone now is. It is made on first use.
COIR_API coir_node *coir_bone_mount(coir_node *bone);
// The bone that has the node as a display, or NULL.
COIR_API coir_node *coir_bone_of_display(const coir_node *display);

#endif
