#pragma once

#include <memory>

#include "app/picture.hpp"
#include "platform/clock.hpp"
#include "platform/event_source.hpp"
#include "sdl/native_window.hpp"

namespace entracte::detail {

std::unique_ptr<platform::Clock> make_real_clock();

/// A headless source polls nothing, so that games in one process cannot take each other's events.
std::unique_ptr<platform::EventSource> make_event_source(bool headless);

/// Clears, letterboxes and captures for a game that draws with OpenGL.
std::unique_ptr<Picture> make_opengl_picture(NativeWindow& window, const sdl::Options& options);

}  // namespace entracte::detail
