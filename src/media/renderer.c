#include "renderer.h"

#include "raster.h"

// Keeps wild positions within what every driver can take.
#define FAR 1e7F

typedef struct media_upload {
  coir_texture *texture; // weak: freeing the texture disposes of this
  SDL_Texture *sdl;
  struct media_upload *next, **link;
} media_upload;

static const SDL_BlendMode BLEND_MODES[] = {[COIR_BLEND_NORMAL] = SDL_BLENDMODE_BLEND,
                                            [COIR_BLEND_ADD] = SDL_BLENDMODE_ADD,
                                            [COIR_BLEND_MULTIPLY] = SDL_BLENDMODE_MUL,
                                            [COIR_BLEND_REPLACE] = SDL_BLENDMODE_NONE};

static bool fail(coir_runtime *runtime) { return coir_fail(runtime, "cannot draw: %s", SDL_GetError()); }

media_renderer *media_renderer_new(coir_runtime *runtime, SDL_Window *window) {
  media_renderer *self = coir_alloc(runtime, sizeof *self);
  if (!self) return NULL;
  self->runtime = runtime;
  static const int corners[6] = {0, 1, 2, 0, 2, 3};
  for (int i = 0; i < 6 * MEDIA_QUADS_PER_CALL; i++) self->indices[i] = i / 6 * 4 + corners[i % 6];
  if ((self->sdl = SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC))) return self;
  fail(runtime);
  coir_free(runtime, self, sizeof *self);
  return NULL;
}

void media_renderer_forget(media_renderer *self) {
  while (self->uploads) coir_texture_set_copy(self->uploads->texture, NULL);
}

void media_renderer_free(media_renderer *self) {
  if (!self) return;
  media_renderer_forget(self);
  SDL_DestroyRenderer(self->sdl);
  coir_free(self->runtime, self, sizeof *self);
}

// Textures

static void dispose_upload(void *data) {
  media_upload *upload = data;
  if (upload->next) upload->next->link = upload->link;
  *upload->link = upload->next;
  SDL_DestroyTexture(upload->sdl);
  coir_free(coir_runtime_of(upload->texture), upload, sizeof *upload);
}

// A card filters colour and alpha apart, so a clear pixel takes a neighbour's colour, or it would darken the edge.
static coir_color bled(const coir_color *pixels, int width, int height, int x, int y) {
  coir_color best = {0};
  for (int j = SDL_max(y - 1, 0); j <= y + 1 && j < height; j++) {
    for (int i = SDL_max(x - 1, 0); i <= x + 1 && i < width; i++) {
      coir_color near = pixels[(size_t)j * (size_t)width + (size_t)i];
      if (near.a > best.a) best = near;
    }
  }
  best.a = 0;
  return best;
}

static bool send_pixels(coir_texture *texture, SDL_Texture *sdl) {
  coir_runtime *runtime = coir_runtime_of(texture);
  int width = coir_texture_width(texture), height = coir_texture_height(texture);
  size_t size = (size_t)width * (size_t)height * sizeof(coir_color);
  const coir_color *pixels = coir_texture_pixels(texture);
  coir_color *staged = coir_alloc(runtime, size);
  if (!staged) return false;
  size_t at = 0;
  for (int y = 0; y < height; y++) {
    for (int x = 0; x < width; x++, at++) staged[at] = pixels[at].a ? pixels[at] : bled(pixels, width, height, x, y);
  }
  SDL_SetTextureScaleMode(sdl, coir_texture_is_smooth(texture) ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
  bool sent = SDL_UpdateTexture(sdl, NULL, staged, width * (int)sizeof(coir_color)) == 0 || fail(runtime);
  coir_free(runtime, staged, size);
  return sent;
}

static bool upload_texture(media_renderer *self, coir_texture *texture) {
  int width = coir_texture_width(texture), height = coir_texture_height(texture);
  coir_texture_set_copy(texture, NULL);
  SDL_Texture *sdl = SDL_CreateTexture(self->sdl, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, width, height);
  if (!sdl) return fail(self->runtime);
  media_upload *upload = send_pixels(texture, sdl) ? coir_alloc(self->runtime, sizeof *upload) : NULL;
  if (!upload) {
    SDL_DestroyTexture(sdl);
    return false;
  }
  *upload = (media_upload){texture, sdl, self->uploads, &self->uploads};
  if (upload->next) upload->next->link = &upload->next;
  self->uploads = upload;
  size_t bytes = (size_t)width * (size_t)height * sizeof(coir_color);
  coir_texture_set_copy(texture, &(coir_texture_copy){upload, dispose_upload, bytes, coir_texture_version(texture)});
  return true;
}

static SDL_Texture *copy_of(media_renderer *self, coir_texture *texture) {
  const coir_texture_copy *copy = coir_texture_get_copy(texture);
  bool fresh = copy->dispose == dispose_upload && copy->version == coir_texture_version(texture);
  return fresh || upload_texture(self, texture) ? ((media_upload *)copy->data)->sdl : NULL;
}

// Drawing

// NaN gives `low`.
static float clamp(float value, float low, float high) { return value > low ? (value < high ? value : high) : low; }

static void stage_quads(media_renderer *self, const coir_quad *quads, int count, coir_transform to_pixels) {
  float a = (float)to_pixels.a, d = (float)to_pixels.d, tx = (float)to_pixels.tx, ty = (float)to_pixels.ty;
  for (int i = 0; i < 4 * count; i++) {
    coir_vertex vertex = quads[i / 4].corners[i % 4];
    self->vertices[i] = (SDL_Vertex){{clamp(vertex.x * a + tx, -FAR, FAR), clamp(vertex.y * d + ty, -FAR, FAR)},
                                     {vertex.color.r, vertex.color.g, vertex.color.b, vertex.color.a},
                                     {clamp(vertex.u, 0, 1), clamp(vertex.v, 0, 1)}};
  }
}

static bool draw_batch(media_renderer *self, const coir_quad *quads, const coir_batch *batch,
                       coir_transform to_pixels) {
  SDL_Texture *texture = batch->texture ? copy_of(self, batch->texture) : NULL;
  if (batch->texture && !texture) return false;
  if (texture) SDL_SetTextureBlendMode(texture, BLEND_MODES[batch->blend]);
  SDL_SetRenderDrawBlendMode(self->sdl, BLEND_MODES[batch->blend]);
  for (uint32_t done = 0; done < batch->count; done += MEDIA_QUADS_PER_CALL) {
    int count = (int)SDL_min(batch->count - done, MEDIA_QUADS_PER_CALL);
    stage_quads(self, quads + batch->first + done, count, to_pixels);
    if (SDL_RenderGeometry(self->sdl, texture, self->vertices, 4 * count, self->indices, 6 * count) != 0) {
      return fail(self->runtime);
    }
  }
  return true;
}

static void clear(SDL_Renderer *sdl, media_bounds bounds, coir_color color) {
  SDL_Rect port = {bounds.left, bounds.top, bounds.right - bounds.left, bounds.bottom - bounds.top};
  SDL_RenderSetClipRect(sdl, NULL);
  SDL_SetRenderDrawBlendMode(sdl, SDL_BLENDMODE_NONE);
  SDL_SetRenderDrawColor(sdl, 0, 0, 0, 255);
  SDL_RenderClear(sdl);
  SDL_SetRenderDrawColor(sdl, color.r, color.g, color.b, 255);
  SDL_RenderFillRect(sdl, &port);
  SDL_RenderSetClipRect(sdl, &port);
}

bool media_renderer_draw(media_renderer *self, const coir_draw_list *list, const coir_view *view, coir_size size) {
  int width = 0, height = 0;
  if (SDL_GetRendererOutputSize(self->sdl, &width, &height) != 0) return fail(self->runtime);
  // A dense display has more pixels than the window says.
  double across = width / size.width, down = height / size.height;
  const coir_rect *port = &view->viewport;
  coir_view dense = {
      view->stage, {port->x * across, port->y * down, port->width * across, port->height * down}, view->clear};
  clear(self->sdl, media_bounds_of(&dense, width, height), view->clear);
  for (uint32_t i = 0; i < list->batch_count; i++) {
    if (!draw_batch(self, list->quads, &list->batches[i], media_to_pixels(&dense, height))) return false;
  }
  return true;
}

coir_texture *media_renderer_read(media_renderer *self) {
  int width = 0, height = 0;
  SDL_GetRendererOutputSize(self->sdl, &width, &height);
  coir_texture *picture = coir_autorelease(coir_texture_new(self->runtime, width, height, NULL));
  if (!picture) return NULL;
  SDL_Rect whole = {0, 0, width, height};
  int pitch = width * (int)sizeof(coir_color);
  bool read = SDL_RenderReadPixels(self->sdl, &whole, SDL_PIXELFORMAT_RGBA32, coir_texture_edit(picture), pitch) == 0;
  return read || fail(self->runtime) ? picture : NULL;
}
