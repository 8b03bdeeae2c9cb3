#pragma once

#include <entracte/core/await_safe.hpp>

// Works with SDL 2 (2.0.18 or later) and SDL 3. It follows the SDL that is already included;
// failing that, ENTRACTE_SDL_MAJOR; failing that, the newest that it finds.
#if defined(SDL_MAJOR_VERSION)
#define ENTRACTE_ADAPTED_SDL SDL_MAJOR_VERSION
#elif defined(ENTRACTE_SDL_MAJOR)
#define ENTRACTE_ADAPTED_SDL ENTRACTE_SDL_MAJOR
#elif __has_include(<SDL3/SDL.h>) && !__has_include(<SDL_gamecontroller.h>)
#define ENTRACTE_ADAPTED_SDL 3
#else
#define ENTRACTE_ADAPTED_SDL 2
#endif

#if ENTRACTE_ADAPTED_SDL == 3
#include <entracte/adapters/detail/sdl3.hpp>
#define ENTRACTE_SDL_NAMESPACE for_sdl3
#else
#include <entracte/adapters/detail/sdl2.hpp>
#define ENTRACTE_SDL_NAMESPACE for_sdl2
#endif
#undef ENTRACTE_ADAPTED_SDL

namespace entracte {
// The inline namespace keeps the two versions apart for the linker.
inline namespace ENTRACTE_SDL_NAMESPACE {

struct SdlTranslatorOptions {
  /// Maps a point in the window to the game's own coordinates. By default they are the same.
  ENTRACTE_AWAIT_SAFE std::function<Vec2(Vec2)> to_logical{};
};

/// Turns SDL's events into Entracte's.
///
///     for (SDL_Event event; SDL_PollEvent(&event);) translator.deliver(stack, event);
///
/// If SDL's gamepad subsystem is on, it opens each gamepad as it appears, and numbers them so
/// that one that is plugged in again gets its old number.
class SdlTranslator {
 public:
  explicit SdlTranslator(SdlTranslatorOptions options = {}) : options_(std::move(options)) {
    detail::sdl_events::use_button_positions();
  }
  SdlTranslator(const SdlTranslator&) = delete;
  SdlTranslator& operator=(const SdlTranslator&) = delete;
  ~SdlTranslator() {
    for (const auto device : open_) detail::sdl_events::close_pad(device);
  }

  /// Entracte's form of the event, if it has one. Give it every event, once and in order.
  std::optional<InputEvent> translate(const SDL_Event& event) {
    if (const auto device = detail::sdl_events::pad_added(event)) return connect(*device);
    if (const auto device = detail::sdl_events::pad_removed(event)) return disconnect(*device);
    auto result = detail::sdl_events::translate(event);
    if (result && !std::visit([this](auto& value) { return finish(value); }, *result)) return {};
    return result;
  }

  /// Translates an event and delivers it. Returns true if a state consumed it.
  bool deliver(Stack& stack, const SDL_Event& event) {
    const auto translated = translate(event);
    return translated && entracte::deliver(stack, *translated);
  }

  /// SDL's own number for the gamepad that events call `pad`, while that is connected.
  std::optional<SDL_JoystickID> device_of(int pad) const {
    for (const auto device : open_) {
      if (slots_.find(device) == pad) return device;
    }
    return std::nullopt;
  }

  /// The character on a key in the player's present layout, for `Actions::set_layout`.
  static char32_t symbol(Key key) { return detail::sdl_events::layout_symbol(key); }

 private:
  std::optional<InputEvent> connect(SDL_JoystickID device) {
    if (slots_.find(device)) return std::nullopt;
    auto pad = detail::sdl_events::open_pad(device);
    if (!pad) return std::nullopt;
    open_.push_back(device);
    const int slot = slots_.connect(device, std::move(pad->identity));
    return PadConnected{slot, std::move(pad->name), pad->style};
  }

  std::optional<InputEvent> disconnect(SDL_JoystickID device) {
    const auto slot = slots_.disconnect(device);
    if (!slot) return std::nullopt;
    detail::sdl_events::close_pad(device);
    std::erase(open_, device);
    return PadDisconnected{*slot};
  }

  // Replaces SDL's coordinates and device numbers with ours. False drops the event.
  template <class E>
  bool finish(E& event) {
    if constexpr (std::is_same_v<E, MouseWheel>) event.position = pointer_;
    if constexpr (requires { event.from_touch; }) pointer_ = event.position;
    if constexpr (requires { event.position; }) {
      if (options_.to_logical) {
        const Vec2 position = options_.to_logical(event.position);
        if constexpr (requires { event.delta; }) {
          event.delta = position - options_.to_logical(event.position - event.delta);
        }
        event.position = position;
      }
    }
    if constexpr (requires { event.pad; }) {
      const auto slot = slots_.find(static_cast<SDL_JoystickID>(event.pad));
      if (!slot) return false;
      event.pad = *slot;
    }
    return true;
  }

  SdlTranslatorOptions options_;
  detail::PadSlots slots_;
  std::vector<SDL_JoystickID> open_;
  Vec2 pointer_;
};

}  // namespace ENTRACTE_SDL_NAMESPACE
}  // namespace entracte

#undef ENTRACTE_SDL_NAMESPACE
