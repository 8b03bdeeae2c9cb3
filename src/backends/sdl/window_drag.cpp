#include "sdl/window_drag.hpp"

#include <utility>

#ifdef _WIN32
#include <windows.h>
#endif

namespace entracte::detail {

void WindowDrag::run_frames_with(std::function<void()> frame) {
  frame_ = std::move(frame);
  set_timer(true);
}

bool WindowDrag::poll(SDL_Event& event) {
  // The system's messages are the drag's to take.
  if (in_frame_) return SDL_PeepEvents(&event, 1, SDL_GETEVENT, 0, 0xFFFF) > 0;
  polling_ = true;
  const bool found = SDL_PollEvent(&event);
  polling_ = false;
  if (thrown_) std::rethrow_exception(std::exchange(thrown_, nullptr));
  return found;
}

void WindowDrag::run_frame() {
  if (!polling_ || in_frame_ || thrown_) return;
  in_frame_ = true;
  try {
    frame_();
  } catch (...) {
    thrown_ = std::current_exception();
  }
  in_frame_ = false;
}

#ifdef _WIN32

void WindowDrag::set_timer(bool on) {
  // A timer's callback is given nothing of ours.
  static thread_local WindowDrag* timed = nullptr;
  struct Timer {
    static void CALLBACK ring(HWND /*window*/, UINT /*message*/, UINT_PTR /*id*/, DWORD /*time*/) {
      GUITHREADINFO thread{};
      thread.cbSize = sizeof thread;
      const bool held = GetGUIThreadInfo(GetCurrentThreadId(), &thread) &&
                        (thread.flags & (GUI_INMOVESIZE | GUI_INMENUMODE)) != 0;
      if (held && timed) timed->run_frame();
    }
  };
  if (timed == this) timed = nullptr;
  if (timer_ != 0) KillTimer(nullptr, std::exchange(timer_, 0));
  if (!on) return;
  timed = this;
  timer_ = SetTimer(nullptr, 0, USER_TIMER_MINIMUM, Timer::ring);
}

#else

void WindowDrag::set_timer(bool /*on*/) {}

#endif

}  // namespace entracte::detail
