#pragma once

#include <entracte/sdl.hpp>

#include <string_view>
#include <vector>

namespace gallery {

struct Exhibit {
  std::string_view name;
  entracte::Transition transition;
};

/// Every built-in transition, and one of the gallery's own.
std::vector<Exhibit> exhibits(entracte::AnyDuration duration);

/// A landscape, by day or by night.
void draw_landscape(entracte::Canvas& canvas, bool night, float seconds);

/// A panel over a dimmed screen.
void draw_dialog(entracte::Canvas& canvas);

}  // namespace gallery
