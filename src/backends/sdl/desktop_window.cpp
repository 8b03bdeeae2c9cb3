#include <algorithm>

#include "sdl/native_window.hpp"
// After SDL itself, whose version it follows.
#include <entracte/adapters/sdl.hpp>

namespace entracte::detail {
namespace {

class DesktopWindow final : public NativeWindow {
 public:
  platform::Extent desktop() const override {
    const SDL_DisplayMode mode = compat::desktop_mode(handle());
    return {mode.w, mode.h};
  }

  std::vector<platform::Extent> display_sizes() const override {
    std::vector<platform::Extent> sizes{desktop()};
    for (const auto& mode : compat::display_modes(handle())) sizes.push_back({mode.w, mode.h});
    return sizes;
  }

  double refresh_rate() const override { return compat::refresh_rate(handle()); }
  bool visible() const override { return (SDL_GetWindowFlags(handle()) & compat::unseen) == 0; }
  void show() override { SDL_ShowWindow(handle()); }

  void set_windowed(platform::Extent wanted) override {
    const auto flags = SDL_GetWindowFlags(handle());
    if (flags & SDL_WINDOW_FULLSCREEN) {
      compat::leave_fullscreen(handle());
      compat::wait_for_change(handle());
    }
    if (wanted.width == size().width && wanted.height == size().height) return;
    if (flags & SDL_WINDOW_MAXIMIZED) SDL_RestoreWindow(handle());
    resize(wanted);
    const auto centred =
        static_cast<int>(SDL_WINDOWPOS_CENTERED_DISPLAY(compat::display_of(handle())));
    SDL_SetWindowPosition(handle(), centred, centred);
  }

  bool set_borderless() override { return compat::enter_fullscreen(handle(), nullptr); }

  bool set_fullscreen(platform::Extent wanted) override {
    // SDL lists the fastest of each size first.
    for (const auto& mode : compat::display_modes(handle())) {
      if (mode.w == wanted.width && mode.h == wanted.height) {
        return compat::enter_fullscreen(handle(), &mode);
      }
    }
    return wanted.width == desktop().width && wanted.height == desktop().height && set_borderless();
  }

  void set_vsync(bool on) override {
    if (renderer()) {
      compat::set_vsync(renderer(), on);
    } else {
      SDL_GL_SetSwapInterval(on ? 1 : 0);
    }
  }

  void present() override {
    if (renderer()) {
      SDL_RenderPresent(renderer());
    } else {
      SDL_GL_SwapWindow(handle());
    }
  }

  void show_cursor(bool shown) override { compat::show_cursor(shown); }

  void start_text_input(Vec2 caret, float height) override {
    const auto whole = [](float value) { return static_cast<int>(std::clamp(value, -1e6f, 1e6f)); };
    compat::start_text_input(handle(), {whole(caret.x), whole(caret.y), 1, whole(height)});
  }

  void stop_text_input() override { compat::stop_text_input(handle()); }

  std::string clipboard() const override {
    const std::unique_ptr<char, void (*)(void*)> text(SDL_GetClipboardText(), SDL_free);
    return text ? text.get() : "";
  }

  void set_clipboard(const std::string& text) override { SDL_SetClipboardText(text.c_str()); }
  char32_t key_symbol(Key key) const override { return SdlTranslator::symbol(key); }

  std::string language() const override {
    std::string tag;
    compat::with_preferred_locale([&](const SDL_Locale& locale) {
      tag = locale.language;
      if (locale.country) tag.append("-").append(locale.country);
    });
    return tag == "C" || tag == "POSIX" ? "" : tag;
  }
};

}  // namespace

std::unique_ptr<NativeWindow> make_desktop_window() { return std::make_unique<DesktopWindow>(); }

}  // namespace entracte::detail
