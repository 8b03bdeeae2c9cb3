#include "sdl/platform.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <utility>

namespace entracte::detail {

SdlPlatform::SdlPlatform(std::unique_ptr<NativeWindow> window, bool headless)
    : owned_(std::move(window)), handle_(owned_->handle()), headless_(headless) {}

SdlPlatform::SdlPlatform(SDL_Window& window, bool headless)
    : handle_(&window), headless_(headless), game_reads_text_(compat::text_input_active(&window)) {}

SdlPlatform::~SdlPlatform() {
  if (window() && cursor_ != backend::CursorMode::shown) set_cursor(backend::CursorMode::shown);
  if (frees_compositions_) compat::allow_long_compositions(false);
  if (window()) SdlPlatform::allow_screensaver(false);
  translator_.reset();
  if (gamepads_started_) SDL_QuitSubSystem(compat::gamepad_subsystem);
}

void SdlPlatform::poll(backend::EventSink& sink) {
  // Looking for gamepads is slow, so it waits until the first frame is on the screen.
  if (polls_ == 1) {
    gamepads_started_ = compat::start(compat::gamepad_subsystem);
#ifdef _WIN32
    // It stays loaded: under Wine 8 it has a thread that would outlive it, and crash.
    SDL_LoadObject("xinput1_4.dll");
#endif
  }
  if (polls_ < 2) ++polls_;
  if (polled_elsewhere_ || !new_pads_.empty()) SDL_PumpEvents();
  report_resting_axes(sink);
  while (!polled_elsewhere_ && poll_one(sink)) continue;
  life_cycle_.send_waiting(sink);
}

std::optional<SDL_Event> SdlPlatform::poll_one(backend::EventSink& sink) {
  SDL_Event event;
  if (!drag_.poll(event)) return std::nullopt;
  hand_over(event, sink);
  compat::free_long_composition(event);
  return event;
}

void SdlPlatform::take(const SDL_Event& event, backend::EventSink& sink) {
  polled_elsewhere_ = true;
  hand_over(event, sink);
  if (frees_compositions_) compat::free_long_composition(event);
}

void SdlPlatform::hand_over(const SDL_Event& event, backend::EventSink& sink) {
  if (LifeCycle::covers(event)) return;
  if (event.type == compat::targets_reset || event.type == compat::device_reset) {
    sink.textures_lost();
  }
  sink.send_raw(Event(event));
  const auto translated = translate(event);
  if (!translated) return;
  if (const auto* pad = std::get_if<PadConnected>(&*translated)) new_pads_.push_back(pad->pad);
  sink.send(*translated);
}

// SDL tells of an axis only once it moves, which is too late to know where it rests.
void SdlPlatform::report_resting_axes(backend::EventSink& sink) {
  for (const int pad : std::exchange(new_pads_, {})) {
    const auto device = translator_->device_of(pad);
    for (int axis = 0; device && axis < pad_axis_count; ++axis) {
      const float value = static_cast<float>(compat::pad_axis(*device, axis)) / 32767;
      if (std::abs(value) > 0.2f) sink.send(PadAxisMove{static_cast<PadAxis>(axis), value, pad});
    }
  }
}

std::optional<InputEvent> SdlPlatform::translate(const SDL_Event& event) {
  return LifeCycle::covers(event) ? std::nullopt : translator_->translate(event);
}

// SDL 2 gives positions in the renderer's logical size, if the game has set one.
Vec2 SdlPlatform::to_window(Vec2 point) const {
#if ENTRACTE_SDL_MAJOR == 2
  if (sdl_events::has_logical_size(renderer()))
    return sdl_events::Placing(renderer()).to_window(point);
#endif
  return point;
}

WindowSize SdlPlatform::size() const {
  WindowSize size;
  SDL_GetWindowSize(window(), &size.width, &size.height);
  return size;
}

backend::PixelSize SdlPlatform::pixel_size() const {
  const WindowSize pixels = compat::pixel_size(window(), renderer());
  return {pixels.width, pixels.height};
}

WindowFeatures SdlPlatform::features() const {
  return {.modes = !keeps_size_,
          .sizes = !keeps_size_,
          .vsync = true,
          .mouse_capture = true,
          .rumble = true};
}

void SdlPlatform::set_title(const std::string& title) {
  SDL_SetWindowTitle(window(), title.c_str());
}

void SdlPlatform::set_icon(backend::PixelSize size, const Color* pixels) {
  // SDL only reads them.
  compat::set_icon(window(), size.w, size.h, const_cast<Color*>(pixels));
}

WindowSize SdlPlatform::desktop() const {
  const SDL_DisplayMode mode = compat::desktop_mode(window());
  return {mode.w, mode.h};
}

std::vector<WindowSize> SdlPlatform::display_sizes() const {
  std::vector<WindowSize> sizes{desktop()};
  for (const auto& mode : compat::display_modes(window())) sizes.push_back({mode.w, mode.h});
  return sizes;
}

double SdlPlatform::refresh_rate() const { return compat::refresh_rate(window()); }
bool SdlPlatform::visible() const {
  return window() && (SDL_GetWindowFlags(window()) & compat::unseen) == 0;
}
void SdlPlatform::show() { SDL_ShowWindow(window()); }

void SdlPlatform::set_windowed(WindowSize wanted) {
  const auto flags = SDL_GetWindowFlags(window());
  if (flags & SDL_WINDOW_FULLSCREEN) {
    compat::leave_fullscreen(window());
    compat::wait_for_change(window());
  }
  if (wanted == size()) return;
  if (flags & SDL_WINDOW_MAXIMIZED) SDL_RestoreWindow(window());
  SDL_SetWindowSize(window(), std::clamp(wanted.width, 1, 16384),
                    std::clamp(wanted.height, 1, 16384));
  compat::wait_for_change(window());
  const auto centred =
      static_cast<int>(SDL_WINDOWPOS_CENTERED_DISPLAY(compat::display_of(window())));
  SDL_SetWindowPosition(window(), centred, centred);
}

bool SdlPlatform::set_borderless() { return compat::enter_fullscreen(window(), nullptr); }

bool SdlPlatform::set_fullscreen(WindowSize wanted) {
  // SDL lists the fastest of each size first.
  for (const auto& mode : compat::display_modes(window())) {
    if (mode.w == wanted.width && mode.h == wanted.height) {
      return compat::enter_fullscreen(window(), &mode);
    }
  }
  return wanted == desktop() && set_borderless();
}

void SdlPlatform::set_vsync(bool on) {
  if (renderer()) {
    compat::set_vsync(renderer(), on);
  } else {
    SDL_GL_SetSwapInterval(on ? 1 : 0);
  }
}

bool SdlPlatform::present() {
  if (headless_) {
    if (renderer()) compat::flush(renderer());
  } else if (renderer()) {
    SDL_RenderPresent(renderer());
  } else {
    SDL_GL_SwapWindow(window());
  }
  return true;
}

void SdlPlatform::set_cursor(backend::CursorMode mode) {
  cursor_ = mode;
  compat::capture_mouse(window(), mode == backend::CursorMode::captured);
  compat::show_cursor(mode == backend::CursorMode::shown);
}

void SdlPlatform::start_text_input(Vec2 caret, float height) {
  const auto whole = [](float value) { return static_cast<int>(std::clamp(value, -1e6f, 1e6f)); };
  if (compat::allow_long_compositions(true)) frees_compositions_ = true;
  compat::start_text_input(window(), {whole(caret.x), whole(caret.y), 1, whole(height)});
}

void SdlPlatform::stop_text_input() {
  if (!game_reads_text_) compat::stop_text_input(window());
}

std::string SdlPlatform::clipboard() const {
  const std::unique_ptr<char, void (*)(void*)> text(SDL_GetClipboardText(), SDL_free);
  return text ? text.get() : "";
}

void SdlPlatform::set_clipboard(const std::string& text) { SDL_SetClipboardText(text.c_str()); }
char32_t SdlPlatform::key_symbol(Key key) const { return SdlTranslator::symbol(key); }

std::string SdlPlatform::language() const {
#if (defined(__linux__) && !defined(__ANDROID__)) || defined(_WIN32)
  return Platform::language();  // SDL has LANG before LANGUAGE, and drops a tag's script.
#else
  std::string tags;
  compat::each_preferred_locale([&](const SDL_Locale& locale) {
    tags.append(tags.empty() ? "" : ":").append(locale.language);
    if (locale.country) tags.append("-").append(locale.country);
  });
  return tags;
#endif
}

void SdlPlatform::rumble(int pad, float low, float high, Duration length) {
  const auto device = translator_->device_of(pad);
  if (!device) return;
  const auto milliseconds = std::chrono::duration_cast<std::chrono::milliseconds>(length).count();
  compat::rumble(*device, static_cast<Uint16>(low * 0xFFFF), static_cast<Uint16>(high * 0xFFFF),
                 static_cast<Uint32>(milliseconds));
}

void SdlPlatform::allow_screensaver(bool allowed) {
  if (allowed && !compat::screensaver_enabled()) {
    lifted_screensaver_block_ = true;
    SDL_EnableScreenSaver();
  } else if (!allowed && std::exchange(lifted_screensaver_block_, false)) {
    SDL_DisableScreenSaver();
  }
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
