#include <raylib.h>

#include <entracte/raylib.hpp>

#include "raylib/audio_output.hpp"
#include "raylib/platform.hpp"
#include "raylib/renderer.hpp"

namespace entracte::raylib {
namespace {

backend::Parts open_parts(const ProgramOptions& /*options*/, bool headless) {
  if (!IsWindowReady()) {
    throw backend::StartError("raylib has no window. Call InitWindow before the host starts.");
  }
  if (headless) SetTargetFPS(0);
  return {detail::make_raylib_platform(), detail::make_raylib_renderer(),
          detail::make_raylib_audio_output()};
}

}  // namespace

Program in_window(const Program& program) {
  return backend::with_backend(
      program, {.name = "raylib " RAYLIB_VERSION, .borrows_window = true, .open = open_parts});
}

Host::Host(const Program& program, int argc, const char* const* argv)
    : entracte::Host(in_window(program), argc, argv) {}

}  // namespace entracte::raylib
