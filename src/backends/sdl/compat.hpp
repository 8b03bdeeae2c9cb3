#pragma once

// What the window and the event loop must do differently in SDL2 and SDL3.

#include <array>
#include <string>
#include <vector>

#include <entracte/app/window.hpp>
#include <entracte/sdl/native.hpp>

namespace entracte::detail::compat {

#if ENTRACTE_SDL_MAJOR == 3

inline constexpr auto gamepad_subsystem = SDL_INIT_GAMEPAD;
inline constexpr const char* video_driver_hint = SDL_HINT_VIDEO_DRIVER;
inline constexpr auto high_density = SDL_WINDOW_HIGH_PIXEL_DENSITY;
inline constexpr auto unseen = SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN | SDL_WINDOW_OCCLUDED;
inline constexpr auto targets_reset = SDL_EVENT_RENDER_TARGETS_RESET;
inline constexpr auto device_reset = SDL_EVENT_RENDER_DEVICE_RESET;
using WindowFlags = SDL_WindowFlags;

inline constexpr auto quit = SDL_EVENT_QUIT;
inline constexpr std::array life_cycle{SDL_EVENT_WILL_ENTER_BACKGROUND,
                                       SDL_EVENT_DID_ENTER_FOREGROUND, SDL_EVENT_TERMINATING};
inline constexpr std::array<Uint32, 3> other_subsystems{SDL_INIT_AUDIO, SDL_INIT_GAMEPAD,
                                                        SDL_INIT_HAPTIC};

inline void prepare() {}
/// Before video starts: text fields draw what an input method composes, and the system lists the
/// candidates.
inline void prepare_input_methods() {
  SDL_SetHintWithPriority(SDL_HINT_IME_IMPLEMENTED_UI, "composition", SDL_HINT_DEFAULT);
}
inline bool allow_long_compositions(bool /*on*/) { return false; }
inline void free_long_composition(const SDL_Event& /*event*/) {}
/// True if it points to text that may be freed once it has been polled.
inline bool borrows_text(const SDL_Event& event) {
  return event.type == SDL_EVENT_TEXT_INPUT || event.type == SDL_EVENT_TEXT_EDITING;
}
/// Which of SDL's two events about a new size it is, or 0.
inline int resize_kind(const SDL_Event& event) {
  if (event.type == SDL_EVENT_WINDOW_RESIZED) return 1;
  return event.type == SDL_EVENT_WINDOW_PIXEL_SIZE_CHANGED ? 2 : 0;
}
inline void remove_watch(SDL_EventFilter watch, void* data) { SDL_RemoveEventWatch(watch, data); }
inline bool start(Uint32 subsystem) { return SDL_InitSubSystem(subsystem); }
inline void reset_hint(const char* name) { SDL_ResetHint(name); }

inline SDL_Window* create_window(const char* title, WindowSize size, WindowFlags flags) {
  return SDL_CreateWindow(title, size.width, size.height, flags);
}
inline SDL_Renderer* create_renderer(SDL_Window* window, bool software) {
  return SDL_CreateRenderer(window, software ? SDL_SOFTWARE_RENDERER : nullptr);
}
inline void destroy_context(SDL_GLContext context) { SDL_GL_DestroyContext(context); }
inline void set_vsync(SDL_Renderer* renderer, bool on) { SDL_SetRenderVSync(renderer, on ? 1 : 0); }
inline void flush(SDL_Renderer* renderer) { SDL_FlushRenderer(renderer); }
inline void wait_for_change(SDL_Window* window) { SDL_SyncWindow(window); }

inline WindowSize pixel_size(SDL_Window* window, SDL_Renderer* /*renderer*/) {
  WindowSize size;
  SDL_GetWindowSizeInPixels(window, &size.width, &size.height);
  return size;
}
inline float content_scale(SDL_Window* window) {
  const float scale = SDL_GetWindowDisplayScale(window);
  const float density = SDL_GetWindowPixelDensity(window);
  return scale > 0 && density > 0 ? scale / density : 1;
}
inline WindowMode mode_of(SDL_Window* window) {
  if (!(SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN)) return WindowMode::windowed;
  return SDL_GetWindowFullscreenMode(window) ? WindowMode::fullscreen : WindowMode::borderless;
}
inline SDL_DisplayID display_of(SDL_Window* window) { return SDL_GetDisplayForWindow(window); }
inline SDL_DisplayMode desktop_mode(SDL_Window* window) {
  const SDL_DisplayMode* mode = SDL_GetDesktopDisplayMode(display_of(window));
  return mode ? *mode : SDL_DisplayMode{};
}
inline double refresh_rate(SDL_Window* window) {
  const SDL_DisplayMode* mode = SDL_GetCurrentDisplayMode(display_of(window));
  return mode ? double{mode->refresh_rate} : 0;
}
inline std::vector<SDL_DisplayMode> display_modes(SDL_Window* window) {
  std::vector<SDL_DisplayMode> modes;
  int count = 0;
  SDL_DisplayMode** list = SDL_GetFullscreenDisplayModes(display_of(window), &count);
  for (int i = 0; list && i < count; ++i) modes.push_back(*list[i]);
  SDL_free(static_cast<void*>(list));
  return modes;
}
/// A null `mode` means the desktop's.
inline bool enter_fullscreen(SDL_Window* window, const SDL_DisplayMode* mode) {
  return SDL_SetWindowFullscreenMode(window, mode) && SDL_SetWindowFullscreen(window, true);
}
inline void leave_fullscreen(SDL_Window* window) { SDL_SetWindowFullscreen(window, false); }

inline void set_icon(SDL_Window* window, int width, int height, void* rgba) {
  SDL_Surface* icon = SDL_CreateSurfaceFrom(width, height, SDL_PIXELFORMAT_RGBA32, rgba, width * 4);
  SDL_SetWindowIcon(window, icon);
  SDL_DestroySurface(icon);
}

inline void add_gamepad_mappings(const std::string& lines) {
  SDL_AddGamepadMappingsFromIO(SDL_IOFromConstMem(lines.data(), lines.size()), true);
}
inline void capture_mouse(SDL_Window* window, bool on) {
  SDL_SetWindowRelativeMouseMode(window, on);
}
inline void show_cursor(bool shown) { shown ? SDL_ShowCursor() : SDL_HideCursor(); }
inline void start_text_input(SDL_Window* window, SDL_Rect caret) {
  SDL_SetTextInputArea(window, &caret, 0);
  if (!SDL_TextInputActive(window)) SDL_StartTextInput(window);
}
inline bool text_input_active(SDL_Window* window) { return SDL_TextInputActive(window); }
inline void stop_text_input(SDL_Window* window) { SDL_StopTextInput(window); }

template <class Use>
void each_preferred_locale(Use use) {
  SDL_Locale** list = SDL_GetPreferredLocales(nullptr);
  for (SDL_Locale** each = list; each && *each; ++each) use(**each);
  SDL_free(static_cast<void*>(list));
}

inline bool screensaver_enabled() { return SDL_ScreenSaverEnabled(); }
inline int pad_axis(SDL_JoystickID device, int axis) {
  return SDL_GetGamepadAxis(SDL_GetGamepadFromID(device), static_cast<SDL_GamepadAxis>(axis));
}
inline void rumble(SDL_JoystickID device, Uint16 low, Uint16 high, Uint32 milliseconds) {
  SDL_RumbleGamepad(SDL_GetGamepadFromID(device), low, high, milliseconds);
}

#else

inline constexpr auto gamepad_subsystem = SDL_INIT_GAMECONTROLLER;
inline constexpr const char* video_driver_hint = "SDL_VIDEODRIVER";
inline constexpr auto high_density = SDL_WINDOW_ALLOW_HIGHDPI;
inline constexpr auto unseen = SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN;
inline constexpr auto targets_reset = SDL_RENDER_TARGETS_RESET;
inline constexpr auto device_reset = SDL_RENDER_DEVICE_RESET;
using WindowFlags = Uint32;

inline constexpr auto quit = SDL_QUIT;
inline constexpr std::array life_cycle{SDL_APP_WILLENTERBACKGROUND, SDL_APP_DIDENTERFOREGROUND,
                                       SDL_APP_TERMINATING};
inline constexpr std::array<Uint32, 4> other_subsystems{SDL_INIT_TIMER, SDL_INIT_AUDIO,
                                                        SDL_INIT_GAMECONTROLLER, SDL_INIT_HAPTIC};

inline void prepare() {
  SDL_SetMainReady();
  SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
}
inline void prepare_input_methods() {
  SDL_SetHintWithPriority(SDL_HINT_IME_SHOW_UI, "1", SDL_HINT_DEFAULT);
}
/// Otherwise SDL cuts them at 31 bytes. False if it was that way already.
inline bool allow_long_compositions(bool on) {
  const char* const hint = SDL_HINT_IME_SUPPORT_EXTENDED_TEXT;
  return (SDL_GetHintBoolean(hint, SDL_FALSE) == SDL_TRUE) != on &&
         SDL_SetHint(hint, on ? "1" : "0");
}
inline bool borrows_text(const SDL_Event& event) { return event.type == SDL_TEXTEDITING_EXT; }
inline void free_long_composition(const SDL_Event& event) {
  if (borrows_text(event)) SDL_free(event.editExt.text);
}
inline int resize_kind(const SDL_Event& event) {
  if (event.type != SDL_WINDOWEVENT) return 0;
  if (event.window.event == SDL_WINDOWEVENT_RESIZED) return 1;
  return event.window.event == SDL_WINDOWEVENT_SIZE_CHANGED ? 2 : 0;
}
inline void remove_watch(SDL_EventFilter watch, void* data) { SDL_DelEventWatch(watch, data); }
inline bool start(Uint32 subsystem) { return SDL_InitSubSystem(subsystem) == 0; }
inline void reset_hint(const char* name) {
#if SDL_VERSION_ATLEAST(2, 24, 0)
  SDL_ResetHint(name);
#else
  SDL_SetHintWithPriority(name, SDL_getenv(name), SDL_HINT_OVERRIDE);
#endif
}

inline SDL_Window* create_window(const char* title, WindowSize size, WindowFlags flags) {
  return SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width,
                          size.height, flags);
}
inline SDL_Renderer* create_renderer(SDL_Window* window, bool software) {
  return SDL_CreateRenderer(window, -1, software ? SDL_RENDERER_SOFTWARE : 0);
}
inline void destroy_context(SDL_GLContext context) { SDL_GL_DeleteContext(context); }
inline void set_vsync(SDL_Renderer* renderer, bool on) { SDL_RenderSetVSync(renderer, on ? 1 : 0); }
inline void flush(SDL_Renderer* renderer) { SDL_RenderFlush(renderer); }
inline void wait_for_change(SDL_Window* /*window*/) {}

inline WindowSize pixel_size(SDL_Window* window, [[maybe_unused]] SDL_Renderer* renderer) {
  WindowSize size;
#if SDL_VERSION_ATLEAST(2, 26, 0)
  SDL_GetWindowSizeInPixels(window, &size.width, &size.height);
#else
  if (renderer) {
    SDL_GetRendererOutputSize(renderer, &size.width, &size.height);
  } else {
    SDL_GL_GetDrawableSize(window, &size.width, &size.height);
  }
#endif
  return size;
}
// SDL 2 knows the scale only where it applies it itself.
inline float content_scale(SDL_Window* /*window*/) { return 1; }
inline WindowMode mode_of(SDL_Window* window) {
  const Uint32 flags = SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN_DESKTOP;
  if (flags == SDL_WINDOW_FULLSCREEN_DESKTOP) return WindowMode::borderless;
  return flags == SDL_WINDOW_FULLSCREEN ? WindowMode::fullscreen : WindowMode::windowed;
}
inline int display_of(SDL_Window* window) { return SDL_GetWindowDisplayIndex(window); }
inline SDL_DisplayMode desktop_mode(SDL_Window* window) {
  SDL_DisplayMode mode{};
  SDL_GetDesktopDisplayMode(display_of(window), &mode);
  return mode;
}
inline double refresh_rate(SDL_Window* window) {
  SDL_DisplayMode mode{};
  SDL_GetCurrentDisplayMode(display_of(window), &mode);
  return mode.refresh_rate;
}
inline std::vector<SDL_DisplayMode> display_modes(SDL_Window* window) {
  std::vector<SDL_DisplayMode> modes;
  const int display = display_of(window);
  for (int i = 0; i < SDL_GetNumDisplayModes(display); ++i) {
    if (SDL_DisplayMode mode; SDL_GetDisplayMode(display, i, &mode) == 0) modes.push_back(mode);
  }
  return modes;
}
/// A null `mode` means the desktop's.
inline bool enter_fullscreen(SDL_Window* window, const SDL_DisplayMode* mode) {
  if (!mode) return SDL_SetWindowFullscreen(window, SDL_WINDOW_FULLSCREEN_DESKTOP) == 0;
  return SDL_SetWindowDisplayMode(window, mode) == 0 &&
         SDL_SetWindowFullscreen(window, SDL_WINDOW_FULLSCREEN) == 0;
}
inline void leave_fullscreen(SDL_Window* window) { SDL_SetWindowFullscreen(window, 0); }

inline void set_icon(SDL_Window* window, int width, int height, void* rgba) {
  SDL_Surface* icon = SDL_CreateRGBSurfaceWithFormatFrom(rgba, width, height, 32, width * 4,
                                                         SDL_PIXELFORMAT_RGBA32);
  SDL_SetWindowIcon(window, icon);
  SDL_FreeSurface(icon);
}

inline void add_gamepad_mappings(const std::string& lines) {
  SDL_GameControllerAddMappingsFromRW(
      SDL_RWFromConstMem(lines.data(), static_cast<int>(lines.size())), 1);
}
inline void capture_mouse(SDL_Window* /*window*/, bool on) {
  SDL_SetRelativeMouseMode(on ? SDL_TRUE : SDL_FALSE);
}
inline void show_cursor(bool shown) { SDL_ShowCursor(shown ? SDL_ENABLE : SDL_DISABLE); }
inline void start_text_input(SDL_Window* /*window*/, SDL_Rect caret) {
  SDL_SetTextInputRect(&caret);
  if (!SDL_IsTextInputActive()) SDL_StartTextInput();
}
inline bool text_input_active(SDL_Window* /*window*/) { return SDL_IsTextInputActive(); }
inline void stop_text_input(SDL_Window* /*window*/) { SDL_StopTextInput(); }

template <class Use>
void each_preferred_locale(Use use) {
  SDL_Locale* list = SDL_GetPreferredLocales();
  for (SDL_Locale* each = list; each && each->language; ++each) use(*each);
  SDL_free(list);
}

inline bool screensaver_enabled() { return SDL_IsScreenSaverEnabled() == SDL_TRUE; }
inline int pad_axis(SDL_JoystickID device, int axis) {
  return SDL_GameControllerGetAxis(SDL_GameControllerFromInstanceID(device),
                                   static_cast<SDL_GameControllerAxis>(axis));
}
inline void rumble(SDL_JoystickID device, Uint16 low, Uint16 high, Uint32 milliseconds) {
  SDL_GameControllerRumble(SDL_GameControllerFromInstanceID(device), low, high, milliseconds);
}

#endif

}  // namespace entracte::detail::compat
