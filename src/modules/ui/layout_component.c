#include "coir/layout_component.h"

#include "widget.h"

const coir_type coir_layout_component_type = {.name = "ccui.LayoutComponent",
                                              .base = &coir_attachment_type,
                                              .size = sizeof(coir_layout_component) - sizeof(coir_attachment),
                                              .flags = COIR_TYPE_UNCOUNTED};

bool coir_set_rules_reader(coir_runtime *runtime, coir_rules_reader *reader) {
  coir_widgets *widgets = coir_widgets_of(runtime);
  if (widgets) widgets->read_rules = reader;
  return widgets != NULL;
}

bool coir_node_layout_component(coir_node *node, bool is_needed, coir_layout_component **component) {
  *component = coir_node_attachment(node, &coir_layout_component_type);
  if (*component) return true;
  const coir_widgets *widgets = coir_widgets_of(coir_runtime_of(node));
  if (!widgets) return false;
  coir_axis_rules along[2] = {0};
  if (!(widgets->read_rules && widgets->read_rules(node, along)) && !is_needed) return true;
  coir_layout_component *made = coir_object_new(coir_runtime_of(node), &coir_layout_component_type);
  if (!made) return false;
  memcpy(made->along, along, sizeof along);
  if (coir_node_attach(node, &made->attachment)) *component = made;
  coir_release(made);
  return *component != NULL;
}

void coir_layout_component_follow(const coir_layout_component *self, int axis, double whole, double anchor,
                                  double *place, double *size) {
  const coir_axis_rules *rules = &self->along[axis];
  bool stretches = rules->stretches && !self->is_percent_only;
  if (self->is_percent_only && rules->edge != COIR_NO_EDGE) return;
  if (stretches && rules->edge == COIR_BOTH_EDGES)
    *size = fmax(whole - rules->low - rules->high, 0);
  else if (stretches || rules->sizes)
    *size = whole * rules->span;
  if (rules->edge == COIR_HIGH_EDGE)
    *place = whole - rules->high - (1 - anchor) * *size;
  else if (rules->edge == COIR_LOW_EDGE || stretches)
    *place = rules->low + anchor * *size;
  else if (rules->edge == COIR_BOTH_EDGES || rules->places)
    *place = whole * rules->share;
}
