#ifdef __EMSCRIPTEN__

#include "sdl/browser/browser_platform.hpp"

#include <emscripten.h>
#include <emscripten/html5.h>

#include <cmath>
#include <cstdlib>
#include <utility>

using entracte::detail::BrowserPlatform;

// clang-format off
EM_JS_DEPS(entracte_window, "$UTF8ToString,$stringToNewUTF8");
EM_JS(void, entracte_window_attach, (BrowserPlatform* platform), { entracteWindow.attach(platform); entracteText.attach(platform); });
EM_JS(void, entracte_window_detach, (), { entracteWindow.detach(); entracteText.detach(); });
EM_JS(bool, entracte_window_can_fill_screen, (), { return !!document.fullscreenEnabled; });
EM_JS(bool, entracte_window_is_fullscreen, (), { return entracteWindow.isFullscreen(); });
EM_JS(void, entracte_window_set_fullscreen, (bool on), { entracteWindow.setFullscreen(!!on); });
EM_JS(void, entracte_window_set_captured, (bool on), { entracteWindow.setCaptured(!!on); });
EM_JS(void, entracte_text_start, (float x, float y, float height), { entracteText.start(x, y, height); });
EM_JS(void, entracte_text_stop, (), { entracteText.stop(); });
EM_JS(char*, entracte_text_pasted, (), { return stringToNewUTF8(entracteText.pasted()); });
EM_JS(void, entracte_text_copy, (const char* text), { entracteText.copy(UTF8ToString(text)); });
// clang-format on

extern "C" {

EMSCRIPTEN_KEEPALIVE void entracte_on_hidden(BrowserPlatform* platform, bool hidden) {
  platform->push(hidden ? SDL_EVENT_WILL_ENTER_BACKGROUND : SDL_EVENT_DID_ENTER_FOREGROUND);
}

EMSCRIPTEN_KEEPALIVE void entracte_on_closing(BrowserPlatform* platform) {
  platform->push(SDL_EVENT_TERMINATING);
}

// The browser keeps the Escape that frees the mouse. Losing the focus pauses the game instead.
EMSCRIPTEN_KEEPALIVE void entracte_on_mouse_freed(BrowserPlatform* platform) {
  platform->push(SDL_EVENT_WINDOW_FOCUS_LOST);
  platform->push(SDL_EVENT_WINDOW_FOCUS_GAINED);
}

/// Takes over `text`, which `malloc` gave.
EMSCRIPTEN_KEEPALIVE void entracte_on_text(BrowserPlatform* platform, char* text, int cursor) {
  platform->push_text(text, cursor);
  std::free(text);
}

EMSCRIPTEN_KEEPALIVE void entracte_on_screen_key(BrowserPlatform* platform, bool is_enter) {
  platform->push_key(is_enter ? SDL_SCANCODE_RETURN : SDL_SCANCODE_BACKSPACE);
}
}

namespace entracte::detail {

BrowserPlatform::BrowserPlatform(std::unique_ptr<NativeWindow> window)
    : SdlPlatform(std::move(window), false) {
  // SDL ends the game when the page only might be left, and stops resizing it in fullscreen.
  emscripten_set_beforeunload_callback(nullptr, nullptr);
  emscripten_set_fullscreenchange_callback(EMSCRIPTEN_EVENT_TARGET_DOCUMENT, nullptr, false,
                                           nullptr);
  entracte_window_attach(this);
  fill_page();
}

BrowserPlatform::~BrowserPlatform() {
  entracte_window_detach();
  SDL_FlushEvents(SDL_EVENT_TEXT_EDITING, SDL_EVENT_TEXT_INPUT);
}

void BrowserPlatform::poll(backend::EventSink& sink) {
  fill_page();
  SdlPlatform::poll(sink);
  if (!SDL_HasEvents(SDL_EVENT_TEXT_EDITING, SDL_EVENT_TEXT_INPUT)) texts_.clear();
}

// SDL misses a change of density alone, and rounds a fractional size in two ways.
void BrowserPlatform::fill_page() {
  constexpr const char* canvas = "#canvas";
  double width = 0;
  double height = 0;
  WindowSize pixels;
  emscripten_get_element_css_size(canvas, &width, &height);
  emscripten_get_canvas_element_size(canvas, &pixels.width, &pixels.height);
  const auto scaled = [](double w, double h, double factor) {
    return WindowSize{static_cast<int>(std::lround(w * factor)),
                      static_cast<int>(std::lround(h * factor))};
  };
  const WindowSize page = scaled(width, height, 1);
  if (page.width < 1 || page.height < 1) return;
  const double density = emscripten_get_device_pixel_ratio();
  // Setting the size clears the canvas, so a pixel's difference in rounding must not do it always.
  const WindowSize wanted = scaled(page.width, page.height, density);
  const backend::PixelSize drawn = pixel_size();
  const bool fits = page == size() && pixels == WindowSize{drawn.w, drawn.h} &&
                    std::abs(wanted.width - pixels.width) <= 1;
  if (!fits) SDL_SetWindowSize(window(), page.width, page.height);
}

WindowFeatures BrowserPlatform::features() const {
  return {.modes = entracte_window_can_fill_screen(),
          .frame_cap = false,
          .mouse_capture = true,
          .quit = false,
          .keeps_mode = false,
          .rumble = true};
}

bool BrowserPlatform::present() {
  SdlPlatform::present();
  return false;
}

void BrowserPlatform::set_cursor(backend::CursorMode mode) {
  entracte_window_set_captured(mode == backend::CursorMode::captured);
  SdlPlatform::set_cursor(mode);
}

WindowMode BrowserPlatform::mode() const {
  return entracte_window_is_fullscreen() ? WindowMode::borderless : WindowMode::windowed;
}

void BrowserPlatform::set_windowed(WindowSize /*wanted*/) { entracte_window_set_fullscreen(false); }

bool BrowserPlatform::set_borderless() {
  entracte_window_set_fullscreen(true);
  return entracte_window_can_fill_screen();
}

// For a game with an Emscripten main loop of its own, which SDL would drive from a timer.
void BrowserPlatform::set_vsync(bool /*on*/) { SDL_GL_SetSwapInterval(1); }

void BrowserPlatform::start_text_input(Vec2 caret, float height) {
  SdlPlatform::start_text_input(caret, height);
  entracte_text_start(caret.x, caret.y, height);
}

void BrowserPlatform::stop_text_input() {
  SdlPlatform::stop_text_input();
  entracte_text_stop();
}

std::string BrowserPlatform::clipboard() const {
  const std::unique_ptr<char, decltype(&std::free)> text(entracte_text_pasted(), std::free);
  return text.get();
}

void BrowserPlatform::set_clipboard(const std::string& text) { entracte_text_copy(text.c_str()); }

void BrowserPlatform::push(Uint32 type) {
  SDL_Event event{};
  event.type = type;
  event.window.windowID = SDL_GetWindowID(window());
  SDL_PushEvent(&event);
}

void BrowserPlatform::push_text(std::string text, int cursor) {
  const char* const kept = texts_.emplace_back(std::move(text)).c_str();
  const SDL_WindowID id = SDL_GetWindowID(window());
  SDL_Event event{};
  if (cursor < 0) {
    event.text = {.type = SDL_EVENT_TEXT_INPUT, .windowID = id, .text = kept};
  } else {
    event.edit = {.type = SDL_EVENT_TEXT_EDITING, .windowID = id, .text = kept, .start = cursor};
  }
  SDL_PushEvent(&event);
}

void BrowserPlatform::push_key(SDL_Scancode key) {
  for (const bool down : {true, false}) {
    SDL_Event event{};
    event.key = {.type = down ? SDL_EVENT_KEY_DOWN : SDL_EVENT_KEY_UP,
                 .windowID = SDL_GetWindowID(window()),
                 .scancode = key,
                 .key = SDL_GetKeyFromScancode(key, SDL_KMOD_NONE, true),
                 .down = down};
    SDL_PushEvent(&event);
  }
}

}  // namespace entracte::detail

#endif
