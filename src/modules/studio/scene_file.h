// The inside of a scene file. Nothing here changes once it has been read, and its strings lie in its bytes. The
// exception is a *draft*, which one timeline makes for itself to keep the tracks that it is given.
#ifndef COIR_MODULES_STUDIO_SCENE_FILE_H
#define COIR_MODULES_STUDIO_SCENE_FILE_H

#include "base/dict.h"
#include "clips.h"
#include "coir/collections.h"
#include "coir/draw.h"
#include "coir/layout_component.h"
#include "coir/scene_file.h"
#include "coir/timeline.h"
#include "coir/widget_kinds.h"
#include "flat.h"
#include "widget_settings.h"

typedef enum coir_blueprint_kind {
  COIR_BLUEPRINT_NODE,
  COIR_BLUEPRINT_SPRITE,
  COIR_BLUEPRINT_NESTED,
  COIR_BLUEPRINT_BONE,
  COIR_BLUEPRINT_WIDGET, // as are those that follow
  COIR_BLUEPRINT_TEXT,   // its colour is that of its letters, not of its node
  COIR_BLUEPRINT_VIEW,   // its children lie in a container of its own
} coir_blueprint_kind;

typedef struct coir_blueprint_class {
  const char *name;
  coir_blueprint_kind kind;
  const coir_setting_row *settings[2];
  const coir_type *type; // of a bone, or of a widget that is built in C
} coir_blueprint_class;

struct coir_blueprint {
  coir_scene_file *file;
  const coir_blueprint_class *class_;
  const char *other_class; // if the reader does not know its class, and so takes it for a plain node
  const char *name;
  float values[COIR_RED];
  float length; // of a bone
  uint8_t channels[4];
  int32_t tag, action_tag, z_order;
  uint32_t options, common; // the tables of its class and of every node
  uint32_t asset;           // its picture or its nested file, counting from 1
  uint32_t widget;          // its place among the file's `widgets`, if its class has a type
  uint32_t descendants;     // they follow it, parents first
  uint32_t depth;
  coir_blend blend;
  double speed; // of its nested timeline; 0 for that file's own
  bool visible, flipped[2];
};

typedef enum coir_lane_kind {
  COIR_LANE_PAIR,
  COIR_LANE_COLOR,
  COIR_LANE_OPACITY,
  COIR_LANE_VISIBLE, // from here on, values are not blended
  COIR_LANE_PICTURE,
  COIR_LANE_BLEND,
  COIR_LANE_Z_ORDER, // from here on, each key has a mark
  COIR_LANE_INNER,
  COIR_LANE_EVENT,
} coir_lane_kind;

typedef enum coir_inner_mode { COIR_INNER_LOOP, COIR_INNER_ONCE, COIR_INNER_STILL } coir_inner_mode;

typedef struct coir_keyframe {
  int32_t frame;
  uint32_t order; // in the file
  union {
    struct {
      float values[3];
      bool moves;            // the values change on the way to the next key
      float curve[4];        // the ease's parameters
      const coir_type *ease; // NULL for none
    };
    struct {
      int32_t number; // or a picture, counting from 1
      coir_inner_mode mode;
      const char *text;
      int32_t last; // of the frames, from `number` on, that a nested timeline plays when `text` is NULL
    };
  };
} coir_keyframe;

// The keys of one property of one node, in order of frame. Only in a draft can there be none.
typedef struct coir_lane {
  coir_lane_kind kind;
  coir_property property;
  uint32_t first, count;
  const struct coir_lane *same_tag; // the next lane of that node
  int32_t action_tag;
  coir_weak node;   // a track's own
  bool ignores_tag; // it is a track that has no action tag
} coir_lane;

// A key that must be played at its own instant.
typedef struct coir_mark {
  int32_t frame;
  uint32_t lane, key;
} coir_mark;

typedef struct coir_file_asset {
  coir_asset asset;
  uint32_t picture; // its number among those that the timeline shows, counting from 1
} coir_file_asset;

struct coir_scene_file {
  coir_object object;
  char *path;
  uint64_t path_hash; // tells instances of this file, even if it has been read again since
  uint8_t *bytes;
  uint32_t size;
  uint32_t weight; // what an instance costs, in nodes, without its nested files
  COIR_LIST(coir_blueprint) blueprints;
  COIR_LIST(coir_widget_settings) widgets;
  COIR_LIST(coir_file_asset) assets;

  int length;
  double speed;
  uint32_t picture_count;
  COIR_LIST(coir_lane) lanes;
  COIR_LIST(coir_keyframe) keys;
  COIR_LIST(coir_mark) marks; // by frame, then as in the file
  coir_table lanes_by_tag;
  coir_clips clips;
  coir_dict texts; // a draft's, as its keys
  bool is_draft;   // until a clone or an event shares it
  bool is_indexed; // `lanes_by_tag` is up to date
};

// Reading

#define COIR_TEXT_OF(number) #number
#define COIR_LIMIT_TEXT(number) COIR_TEXT_OF(number)

typedef struct coir_scene_reader {
  coir_flat flat;
  coir_runtime *runtime;
  coir_scene_file *file;
  coir_dict assets[COIR_ASSET_KINDS]; // their numbers, by name
} coir_scene_reader;

// Takes the result of a call that allocates, and ends the reading if it is false.
bool coir_reader_got(coir_scene_reader *reader, bool allocated);
// Lists an asset and gives its number, counting from 1; 0 for the name "".
uint32_t coir_reader_asset(coir_scene_reader *reader, coir_asset_kind kind, const char *name);
// The same for a field that names an image or a sprite frame.
uint32_t coir_reader_picture(coir_scene_reader *reader, uint32_t table, int slot);
coir_blend coir_reader_blend(coir_scene_reader *reader, uint32_t table, int slot);
double coir_reader_speed(coir_scene_reader *reader, uint32_t table, int slot);

void coir_read_blueprints(coir_scene_reader *reader, uint32_t tree);
void coir_read_timeline(coir_scene_reader *reader, uint32_t action, coir_flat_vector clips);
// Fails for bytes that did not read as a scene: with what they are instead, if that can be told, or else the problem.
void coir_refuse_scene_bytes(const coir_scene_file *file, const char *problem);
// NULL for a class that Coir lacks.
const coir_blueprint_class *coir_blueprint_class_named(const char *name);
// Reads all of a blueprint's settings once, to check them, to list what they refer to, and to keep a widget's.
void coir_check_settings(coir_scene_reader *reader, coir_blueprint *blueprint);
coir_rules_reader coir_read_layout_rules;

// Lanes, whether they are read or given as tracks

// `slot` is the field in which a file's frame keeps a key of that kind.
typedef struct coir_lane_property {
  const char *name;
  int slot;
  coir_lane_kind kind;
  coir_property property;
} coir_lane_property;

// NULL for one that Coir lacks.
const coir_lane_property *coir_lane_property_named(const char *name);
// `points` has x and y in turn. Returns false if what counts of them is not finite.
bool coir_key_set_ease(coir_keyframe *key, int number, const float *points, size_t count);
void coir_lane_sort(coir_scene_file *file, const coir_lane *lane);
static inline uint32_t coir_lane_mark_count(const coir_lane *lane) {
  return lane->kind >= COIR_LANE_Z_ORDER ? lane->count : 0;
}
// Lists the marks afresh. There must be room for them.
void coir_lanes_mark(coir_scene_file *file);
bool coir_lanes_index(coir_scene_file *file);

// Removes a file that was read after the object with that serial number was made.
void coir_scene_cache_undo(coir_scene_file *file, uint64_t serial);

#endif
