#pragma once

#include <cstdint>
#include <exception>
#include <functional>

#include <entracte/sdl/native.hpp>

namespace entracte::detail {

/// On Windows, `SDL_PollEvent` does not return while the player holds the window's title or edge.
/// This runs the game's frames from inside that call meanwhile.
class WindowDrag {
 public:
  WindowDrag() = default;
  WindowDrag(const WindowDrag&) = delete;
  WindowDrag& operator=(const WindowDrag&) = delete;
  ~WindowDrag() { set_timer(false); }

  /// Without this, the game waits.
  void run_frames_with(std::function<void()> frame);
  /// `SDL_PollEvent`. It also throws what one of those frames threw.
  bool poll(SDL_Event& event);

 private:
  void set_timer(bool on);
  void run_frame();

  std::function<void()> frame_;
  std::exception_ptr thrown_;
  [[maybe_unused]] std::uintptr_t timer_ = 0;
  bool polling_ = false;
  bool in_frame_ = false;
};

}  // namespace entracte::detail
