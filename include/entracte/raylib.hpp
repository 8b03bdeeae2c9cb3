#pragma once

// Every screen, setting and save in a game that draws with raylib 5.5 or later. It does not include
// raylib.h, which may come before or after it. Both have a Color, a Font, an Image and a Sound, so
// write `entracte::` or an alias in place of `using namespace entracte`.

#include <entracte/kit.hpp>

namespace entracte::raylib {

/// The same game in raylib's window, for a `Driver`. Call `InitWindow` before each run.
Program in_window(const Program& program);

/// Runs a game in raylib's window and your loop. It turns off raylib's exit key, so that Escape
/// pauses. States draw with raylib in logical coordinates.
///
///     entracte::raylib::Host host(entracte::program<Title>({.width = 800, .height = 450}));
///     while (host.running()) {
///       BeginDrawing();
///       host.frame();
///       EndDrawing();
///     }
///     CloseWindow();
///     return host.exit_code();
class Host : public entracte::Host {
 public:
  explicit Host(const Program& program, int argc = 0, const char* const* argv = nullptr);
};

/// For `on_draw`: `EndTextureMode`, and back to logical coordinates. raylib's own call goes back to
/// those of the window, which `GetScreenWidth` measures.
void end_texture_mode(const State& state);

/// For `on_draw`: `BeginScissorMode` in logical coordinates. End it with `EndScissorMode`.
void begin_scissor_mode(const State& state, Rect area);

}  // namespace entracte::raylib
