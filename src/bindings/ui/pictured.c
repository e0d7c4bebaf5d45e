// The widgets that are made of pictures: images, buttons, check buttons, loading bars and sliders.
#include "widget.h"

enum { NORMAL = COIR_PICTURE_NORMAL, PRESSED = COIR_PICTURE_PRESSED, DIM = COIR_PICTURE_DIM };
static const int LOOKS[] = {NORMAL, PRESSED, DIM};

#define IMAGE (&coir_image_view_type)
#define BUTTON (&coir_button_type)
#define CHECK (&coir_check_button_type)
#define BAR (&coir_loading_bar_type)
#define SLIDER (&coir_slider_type)

// (names... [, kind]): the kind may follow fewer names than there are pictures.
static int load_some(lua_State *L, coir_widget *widget, const int *indexes, int most) {
  int count = 0;
  while (count < most && count + 2 <= lua_gettop(L) && lua_type(L, count + 2) != LUA_TNUMBER) count++;
  return l_load_pictures(L, widget, 2, indexes, count);
}

int l_set_all_centres(lua_State *L) {
  coir_widget *widget = l_widget(L, 1);
  coir_rect centre = coir_lua_check_rect(L, 2);
  for (int i = 0; i < widget->picture_count; i++) widget->pictures[i].centre = centre;
  coir_widget_fit(widget);
  return l_self(L);
}

// Images

static int l_image_create(lua_State *L) { return load_some(L, l_new_widget(L, IMAGE), LOOKS, 1); }
static int l_image_init(lua_State *L) { return load_some(L, l_check(L, 1, IMAGE), LOOKS, 1); }

static int l_image_set_texture_rect(lua_State *L) {
  coir_widget *image = l_check(L, 1, IMAGE);
  return coir_lua_return_self(L, coir_image_view_set_rect(image, coir_lua_check_rect(L, 2)));
}

static coir_node *image_sprite(coir_widget *image) { return coir_widget_need_sprite(image, 0); }

// Buttons

static int l_button_create(lua_State *L) { return load_some(L, l_new_widget(L, BUTTON), LOOKS, 3); }
static int l_button_init(lua_State *L) { return load_some(L, l_check(L, 1, BUTTON), LOOKS, 3); }
static int l_button_load_textures(lua_State *L) { return l_load_pictures(L, l_check(L, 1, BUTTON), 2, LOOKS, 3); }
static int l_button_get_texture_size(lua_State *L) {
  return l_push_size(L, coir_widget_picture_size(l_check(L, 1, BUTTON), NORMAL));
}

static int l_button_get_virtual_renderer(lua_State *L) {
  coir_widget *button = l_check(L, 1, BUTTON);
  return coir_lua_return(L, coir_widget_need_sprite(button, !button->is_bright ? DIM : button->is_highlighted));
}

// Check buttons

static const int CHECK_PICTURES[] = {NORMAL, PRESSED, COIR_PICTURE_TICK, DIM, COIR_PICTURE_DIM_TICK};

// It takes all five pictures, or the box and the tick.
static int l_check_create(lua_State *L) {
  static const int TWO[] = {NORMAL, COIR_PICTURE_TICK};
  bool has_two = lua_gettop(L) <= 3 || lua_type(L, 4) == LUA_TNUMBER;
  return load_some(L, l_new_widget(L, coir_lua_row(L)), has_two ? TWO : CHECK_PICTURES, has_two ? 2 : 5);
}

static int l_check_init(lua_State *L) { return load_some(L, l_check(L, 1, CHECK), CHECK_PICTURES, 5); }

static int l_check_load_textures(lua_State *L) {
  return l_load_pictures(L, l_check(L, 1, CHECK), 2, CHECK_PICTURES, 5);
}

// Bars

// (file [, kind], percent)
static int l_bar_create(lua_State *L) {
  int top = lua_gettop(L);
  double percent = coir_lua_opt_number(L, top > 3 ? 4 : 3, top > 1 ? 0 : 100);
  lua_settop(L, top > 3 ? 3 : 2);
  coir_loading_bar *bar = l_new_widget(L, BAR);
  coir_loading_bar_set_percent(bar, percent);
  return l_load_pictures(L, &bar->widget, 2, LOOKS, 1);
}

static int l_bar_set_percent(lua_State *L) {
  coir_loading_bar *bar = l_check(L, 1, BAR);
  coir_loading_bar_set_percent(bar, coir_lua_check_number(L, 2));
  return l_self(L);
}

static void request_layout(void *bar) { coir_node_request_layout(bar); }

static int l_slider_create(lua_State *L) {
  return load_some(L, l_new_widget(L, SLIDER), (const int[]){COIR_PICTURE_TRACK, NORMAL}, 2);
}

static int l_slider_load_ball(lua_State *L) { return l_load_pictures(L, l_check(L, 1, SLIDER), 2, LOOKS, 3); }

static int l_slider_set_percent(lua_State *L) {
  coir_slider *slider = l_check(L, 1, SLIDER);
  coir_slider_set_percent(slider, coir_lua_check_number(L, 2));
  return l_self(L);
}

static int l_slider_get_knob(lua_State *L) {
  coir_slider *slider = l_check(L, 1, SLIDER);
  return l_push_object(L, coir_widget_internal(&slider->widget, slider->knob));
}

static int l_slider_update(lua_State *L) {
  coir_widget_fit(l_check(L, 1, SLIDER));
  return l_self(L);
}

// The rows

#define SLICES(type)                                                                                                   \
  { type, "isScale9Enabled", "setScale9Enabled", offsetof(coir_widget, is_sliced), L_FLAG, 0, l_fit_widget }
#define ZOOMS(type, its_struct)                                                                                        \
  { type, "getZoomScale", "setZoomScale", offsetof(its_struct, zoom), L_NUMBER, 0, NULL }
#define LISTENS(type, name)                                                                                            \
  { type, NULL, name, offsetof(coir_widget, callbacks[COIR_ON_EVENT]), L_CALLBACK, 0, NULL }
#define ONLY_PICTURE(type)                                                                                             \
  { type, 0, "loadTexture", "getVirtualRenderer", "getRenderFile", NULL, "setCapInsets", "getCapInsets" }

int luaopen_coir_image_view_native(lua_State *L) {
  static const l_setting settings[] = {SLICES(IMAGE), {0}};
  static const l_picture pictures[] = {ONLY_PICTURE(IMAGE), {0}};
  static const l_relay relays[] = {{IMAGE, "setBlendFunc", "setBlendFunc", image_sprite},
                                   {IMAGE, "getBlendFunc", "getBlendFunc", image_sprite},
                                   {IMAGE, "setGLProgram", "setGLProgram", image_sprite},
                                   {IMAGE, "setGLProgramState", "setGLProgramState", image_sprite},
                                   {0}};
  l_bind_widget(
      L, IMAGE,
      (const luaL_Reg[]){
          {"create", l_image_create}, {"init", l_image_init}, {"setTextureRect", l_image_set_texture_rect}, {0}});
  l_bind_settings(L, settings);
  l_bind_pictures(L, pictures);
  l_bind_relays(L, relays);
  return 0;
}

#define BUTTON_PICTURE(index, Name, getter)                                                                            \
  {                                                                                                                    \
    BUTTON, index, "loadTexture" #Name, getter, "get" #Name "File", "reset" #Name "Render",                            \
        "setCapInsets" #Name "Renderer", "getCapInsets" #Name "Renderer"                                               \
  }

int luaopen_coir_button_native(lua_State *L) {
  static const l_setting settings[] = {SLICES(BUTTON),
                                       ZOOMS(BUTTON, coir_button),
                                       {BUTTON, "isPressedActionEnabled", "setPressedActionEnabled",
                                        offsetof(coir_button, always_zooms), L_FLAG, 0, NULL},
                                       {0}};
  static const l_picture pictures[] = {BUTTON_PICTURE(NORMAL, Normal, "getRendererNormal"),
                                       BUTTON_PICTURE(PRESSED, Pressed, "getRendererClicked"),
                                       BUTTON_PICTURE(DIM, Disabled, "getRendererDisabled"),
                                       {0}};
  static const luaL_Reg methods[] = {{"create", l_button_create},
                                     {"init", l_button_init},
                                     {"loadTextures", l_button_load_textures},
                                     {"setCapInsets", l_set_all_centres},
                                     {"getNormalTextureSize", l_button_get_texture_size},
                                     {"getVirtualRenderer", l_button_get_virtual_renderer},
                                     {0}};
  l_bind_widget(L, BUTTON, methods);
  l_bind_settings(L, settings);
  l_bind_pictures(L, pictures);
  l_bind_title(L);
  return 0;
}

#define PICTURE(type, index, loader, sprite, file)                                                                     \
  { type, index, .load = (loader), .get_sprite = (sprite), .get_file = (file) }

int luaopen_coir_check_button_native(lua_State *L) {
  static const l_setting settings[] = {
      ZOOMS(CHECK, coir_check_button),
      LISTENS(CHECK, "addEventListenerCheckBox"),
      {CHECK, "isSelected", "setSelected", offsetof(coir_check_button, is_selected), L_FLAG, 0, l_show_widget},
      {CHECK, "getSelectedState", "setSelectedState", offsetof(coir_check_button, is_selected), L_FLAG, 0,
       l_show_widget},
      {0}};
  static const l_picture pictures[] = {
      PICTURE(CHECK, NORMAL, "loadTextureBackGround", "getRendererBackground", "getBackNormalFile"),
      PICTURE(CHECK, NORMAL, NULL, "getVirtualRenderer", NULL),
      PICTURE(CHECK, PRESSED, "loadTextureBackGroundSelected", "getRendererBackgroundSelected", "getBackPressedFile"),
      PICTURE(CHECK, DIM, "loadTextureBackGroundDisabled", "getRendererBackgroundDisabled", "getBackDisabledFile"),
      PICTURE(CHECK, COIR_PICTURE_TICK, "loadTextureFrontCross", "getRendererFrontCross", "getCrossNormalFile"),
      PICTURE(CHECK, COIR_PICTURE_DIM_TICK, "loadTextureFrontCrossDisabled", "getRendererFrontCrossDisabled",
              "getCrossDisabledFile"),
      {0}};
  static const coir_type *const KINDS[] = {&coir_check_box_type, &coir_radio_button_type};
  l_bind_widget(L, CHECK, (const luaL_Reg[]){{"init", l_check_init}, {"loadTextures", l_check_load_textures}, {0}});
  l_bind_settings(L, settings);
  l_bind_pictures(L, pictures);
  for (int i = 0; i < 2; i++) {
    l_bind_widget(L, KINDS[i], NULL);
    l_bind_row(L, KINDS[i], "create", l_check_create, KINDS[i]);
  }
  return 0;
}

int luaopen_coir_loading_bar_native(lua_State *L) {
  static const l_setting settings[] = {
      SLICES(BAR),
      {BAR, "getPercent", NULL, offsetof(coir_loading_bar, percent), L_NUMBER, 0, NULL},
      {BAR, "getDirection", "setDirection", offsetof(coir_loading_bar, direction), L_INTEGER, 2, request_layout},
      {0}};
  static const l_picture pictures[] = {ONLY_PICTURE(BAR), {0}};
  l_bind_widget(L, BAR, (const luaL_Reg[]){{"create", l_bar_create}, {"setPercent", l_bar_set_percent}, {0}});
  l_bind_settings(L, settings);
  l_bind_pictures(L, pictures);
  return 0;
}

#define BALL(index, Name)                                                                                              \
  PICTURE(SLIDER, index, "loadSlidBallTexture" #Name, "getSlidBall" #Name "Renderer", "getBall" #Name "File")

int luaopen_coir_slider_native(lua_State *L) {
  static const l_setting settings[] = {
      SLICES(SLIDER),
      ZOOMS(SLIDER, coir_slider),
      LISTENS(SLIDER, "addEventListenerSlider"),
      {SLIDER, "getPercent", NULL, offsetof(coir_slider, percent), L_INTEGER, 0, NULL},
      {SLIDER, "getMaxPercent", "setMaxPercent", offsetof(coir_slider, max_percent), L_INTEGER, 0, l_fit_widget},
      {0}};
  static const l_picture pictures[] = {BALL(NORMAL, Normal),
                                       BALL(PRESSED, Pressed),
                                       BALL(DIM, Disabled),
                                       {SLIDER, COIR_PICTURE_TRACK, "loadBarTexture", "getVirtualRenderer",
                                        "getBackFile", NULL, "setCapInsetsBarRenderer", "getCapInsetsBarRenderer"},
                                       {SLIDER, COIR_PICTURE_PROGRESS, "loadProgressBarTexture", NULL,
                                        "getProgressBarFile", NULL, "setCapInsetProgressBarRenderer",
                                        "getCapInsetsProgressBarRenderer"},
                                       {0}};
  static const luaL_Reg methods[] = {{"create", l_slider_create},
                                     {"loadSlidBallTextures", l_slider_load_ball},
                                     {"setPercent", l_slider_set_percent},
                                     {"setCapInsets", l_set_all_centres},
                                     {"getSlidBallRenderer", l_slider_get_knob},
                                     {"updateVisualSlider", l_slider_update},
                                     {0}};
  l_bind_widget(L, SLIDER, methods);
  l_bind_settings(L, settings);
  l_bind_pictures(L, pictures);
  return 0;
}
