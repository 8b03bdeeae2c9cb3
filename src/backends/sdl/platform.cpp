#include "sdl/platform.hpp"

#include <algorithm>
#include <utility>

namespace entracte::detail {

SdlPlatform::SdlPlatform(std::unique_ptr<NativeWindow> window, bool headless)
    : owned_(std::move(window)),
      window_(owned_->handle()),
      renderer_(owned_->renderer()),
      headless_(headless) {}

SdlPlatform::~SdlPlatform() {
  translator_.reset();
  if (gamepads_started_) SDL_QuitSubSystem(compat::gamepad_subsystem);
}

void SdlPlatform::poll(backend::EventSink& sink) {
  // Looking for gamepads is slow, so it waits until the first frame is on the screen.
  if (polls_ == 1) gamepads_started_ = compat::start(compat::gamepad_subsystem);
  if (polls_ < 2) ++polls_;
  if (polled_elsewhere_) return SDL_PumpEvents();
  for (SDL_Event event; SDL_PollEvent(&event);) hand_over(event, sink);
}

void SdlPlatform::take(const SDL_Event& event, backend::EventSink& sink) {
  polled_elsewhere_ = true;
  hand_over(event, sink);
}

void SdlPlatform::hand_over(const SDL_Event& event, backend::EventSink& sink) {
  if (event.type == compat::targets_reset || event.type == compat::device_reset) {
    sink.textures_lost();
  }
  sink.send_raw(Event(event));
  if (const auto translated = translator_->translate(event)) sink.send(*translated);
}

WindowSize SdlPlatform::size() const {
  WindowSize size;
  SDL_GetWindowSize(window_, &size.width, &size.height);
  return size;
}

backend::PixelSize SdlPlatform::pixel_size() const {
  const WindowSize pixels = compat::pixel_size(window_, renderer_);
  return {pixels.width, pixels.height};
}

WindowFeatures SdlPlatform::features() const {
  return {.modes = true, .sizes = true, .vsync = true, .mouse_capture = true};
}

void SdlPlatform::set_title(const std::string& title) {
  SDL_SetWindowTitle(window_, title.c_str());
}

WindowSize SdlPlatform::desktop() const {
  const SDL_DisplayMode mode = compat::desktop_mode(window_);
  return {mode.w, mode.h};
}

std::vector<WindowSize> SdlPlatform::display_sizes() const {
  std::vector<WindowSize> sizes{desktop()};
  for (const auto& mode : compat::display_modes(window_)) sizes.push_back({mode.w, mode.h});
  return sizes;
}

double SdlPlatform::refresh_rate() const { return compat::refresh_rate(window_); }
bool SdlPlatform::visible() const { return (SDL_GetWindowFlags(window_) & compat::unseen) == 0; }
void SdlPlatform::show() { SDL_ShowWindow(window_); }

void SdlPlatform::set_windowed(WindowSize wanted) {
  const auto flags = SDL_GetWindowFlags(window_);
  if (flags & SDL_WINDOW_FULLSCREEN) {
    compat::leave_fullscreen(window_);
    compat::wait_for_change(window_);
  }
  if (wanted == size()) return;
  if (flags & SDL_WINDOW_MAXIMIZED) SDL_RestoreWindow(window_);
  SDL_SetWindowSize(window_, std::clamp(wanted.width, 1, 16384),
                    std::clamp(wanted.height, 1, 16384));
  compat::wait_for_change(window_);
  const auto centred =
      static_cast<int>(SDL_WINDOWPOS_CENTERED_DISPLAY(compat::display_of(window_)));
  SDL_SetWindowPosition(window_, centred, centred);
}

bool SdlPlatform::set_borderless() { return compat::enter_fullscreen(window_, nullptr); }

bool SdlPlatform::set_fullscreen(WindowSize wanted) {
  // SDL lists the fastest of each size first.
  for (const auto& mode : compat::display_modes(window_)) {
    if (mode.w == wanted.width && mode.h == wanted.height) {
      return compat::enter_fullscreen(window_, &mode);
    }
  }
  return wanted == desktop() && set_borderless();
}

void SdlPlatform::set_vsync(bool on) {
  if (renderer_) {
    compat::set_vsync(renderer_, on);
  } else {
    SDL_GL_SetSwapInterval(on ? 1 : 0);
  }
}

bool SdlPlatform::present() {
  if (headless_) {
    if (renderer_) compat::flush(renderer_);
  } else if (renderer_) {
    SDL_RenderPresent(renderer_);
  } else {
    SDL_GL_SwapWindow(window_);
  }
  return true;
}

void SdlPlatform::set_cursor(backend::CursorMode mode) {
  compat::capture_mouse(window_, mode == backend::CursorMode::captured);
  compat::show_cursor(mode == backend::CursorMode::shown);
}

void SdlPlatform::start_text_input(Vec2 caret, float height) {
  const auto whole = [](float value) { return static_cast<int>(std::clamp(value, -1e6f, 1e6f)); };
  compat::start_text_input(window_, {whole(caret.x), whole(caret.y), 1, whole(height)});
}

void SdlPlatform::stop_text_input() { compat::stop_text_input(window_); }

std::string SdlPlatform::clipboard() const {
  const std::unique_ptr<char, void (*)(void*)> text(SDL_GetClipboardText(), SDL_free);
  return text ? text.get() : "";
}

void SdlPlatform::set_clipboard(const std::string& text) { SDL_SetClipboardText(text.c_str()); }
char32_t SdlPlatform::key_symbol(Key key) const { return SdlTranslator::symbol(key); }

std::string SdlPlatform::language() const {
  std::string tag;
  compat::with_preferred_locale([&](const SDL_Locale& locale) {
    tag = locale.language;
    if (locale.country) tag.append("-").append(locale.country);
  });
  return tag == "C" || tag == "POSIX" ? "" : tag;
}

void SdlPlatform::add_gamepad_mappings(const std::string& lines) {
  compat::add_gamepad_mappings(lines);
}

std::string SdlPlatform::system_name() const { return SDL_GetPlatform(); }

std::string SdlPlatform::data_folder(const std::string& name) {
  const std::unique_ptr<char, void (*)(void*)> path(SDL_GetPrefPath("", name.c_str()), SDL_free);
  return path ? path.get() : "";
}

}  // namespace entracte::detail
