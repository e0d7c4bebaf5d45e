// Turns SDL's events into the core's input.
#include "window.h"

// Stops at a change of size, so that the view can follow it before any later input is placed.
media_news media_window_poll(media_screen *screen) {
  media_news news = {0};
  for (SDL_Event event; screen->window && !news.resized && SDL_PollEvent(&event);) {
    int change = event.type == SDL_WINDOWEVENT ? event.window.event : SDL_WINDOWEVENT_NONE;
    news.closed |= event.type == SDL_QUIT;
    news.resized |= change == SDL_WINDOWEVENT_SIZE_CHANGED;
    news.hidden |= change == SDL_WINDOWEVENT_MINIMIZED;
    news.shown |= change == SDL_WINDOWEVENT_RESTORED;
    if (event.type == SDL_RENDER_DEVICE_RESET) media_renderer_forget(screen->renderer);
  }
  return news;
}
