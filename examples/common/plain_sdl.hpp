#pragma once

// The few SDL calls that the examples make, under one name for SDL 2 and SDL 3.

#if ENTRACTE_SDL_MAJOR == 3
#include <SDL3/SDL.h>
#else
#ifndef SDL_MAIN_HANDLED
#define SDL_MAIN_HANDLED
#endif
#include <SDL.h>
#endif

#include "block_letters.hpp"

namespace plain {

#if ENTRACTE_SDL_MAJOR == 3
inline bool open(const char* title, int w, int h, SDL_Window** window, SDL_Renderer** renderer) {
  return SDL_Init(SDL_INIT_VIDEO | SDL_INIT_GAMEPAD) &&
         SDL_CreateWindowAndRenderer(title, w, h, 0, window, renderer);
}
inline void fill(SDL_Renderer* renderer, SDL_FRect rect) { SDL_RenderFillRect(renderer, &rect); }
inline bool is_quit(const SDL_Event& event) { return event.type == SDL_EVENT_QUIT; }
inline bool is_key(const SDL_Event& event, SDL_Scancode key) {
  return event.type == SDL_EVENT_KEY_DOWN && !event.key.repeat && event.key.scancode == key;
}
#else
inline bool open(const char* title, int w, int h, SDL_Window** window, SDL_Renderer** renderer) {
  SDL_SetMainReady();
  if (SDL_Init(SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER) != 0) return false;
  *window = SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, w, h, 0);
  *renderer = *window ? SDL_CreateRenderer(*window, -1, 0) : nullptr;
  return *renderer != nullptr;
}
inline void fill(SDL_Renderer* renderer, SDL_FRect rect) { SDL_RenderFillRectF(renderer, &rect); }
inline bool is_quit(const SDL_Event& event) { return event.type == SDL_QUIT; }
inline bool is_key(const SDL_Event& event, SDL_Scancode key) {
  return event.type == SDL_KEYDOWN && !event.key.repeat && event.key.keysym.scancode == key;
}
#endif

inline void fill(SDL_Renderer* renderer, SDL_FRect rect, SDL_Color color) {
  SDL_SetRenderDrawBlendMode(renderer, color.a == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
  SDL_SetRenderDrawColor(renderer, color.r, color.g, color.b, color.a);
  fill(renderer, rect);
}

/// Fills a 640 by 480 picture with bands that run from one colour to the other.
inline void sky(SDL_Renderer* renderer, SDL_Color top, SDL_Color bottom) {
  constexpr int bands = 24;
  for (int band = 0; band < bands; ++band) {
    const auto mix = [&](int a, int b) { return static_cast<Uint8>(a + (b - a) * band / bands); };
    fill(renderer, {0, static_cast<float>(band) * 20, 640, 20},
         {mix(top.r, bottom.r), mix(top.g, bottom.g), mix(top.b, bottom.b), 255});
  }
}

inline void text(SDL_Renderer* renderer, std::string_view words, float center_x, float top,
                 float size, SDL_Color color = {240, 240, 250, 255}) {
  block_letters::draw(words, center_x, top, size, [&](float x, float y, float side) {
    fill(renderer, {x, y, side, side}, color);
  });
}

}  // namespace plain
