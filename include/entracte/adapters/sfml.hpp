#pragma once

#include <array>
#include <bitset>
#include <functional>
#include <iterator>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <SFML/Config.hpp>
#include <SFML/System/String.hpp>
#include <SFML/Window/Event.hpp>

#include <entracte/adapters/detail/sfml_tables.hpp>
#include <entracte/core/await_safe.hpp>
#include <entracte/input/deliver.hpp>
#include <entracte/input/pad_slots.hpp>
#include <entracte/input/utf8.hpp>

namespace entracte {

struct SfmlTranslatorOptions {
  /// Maps a pixel of the window to the game's own coordinates. By default they are the same.
  ENTRACTE_AWAIT_SAFE std::function<Vec2(Vec2)> to_logical{};
};

/// Turns SFML's events into Entracte's.
///
///     for (sf::Event event; window.pollEvent(event);) translator.deliver(stack, event);
///
/// SFML 2.5 does not report where a key is, so there `KeyDown::key` follows the layout. SFML has
/// no table of gamepads: every joystick is read as an Xbox pad.
class SfmlTranslator {
 public:
  explicit SfmlTranslator(SfmlTranslatorOptions options = {}) : options_(std::move(options)) {}

  /// Entracte's form of the event: none, one or a few. Give it every event, once and in order.
  std::vector<InputEvent> translate(const sf::Event& event) {
    read(event);
    return std::exchange(out_, {});
  }

  /// Translates an event and delivers it. Returns true if a state consumed it.
  bool deliver(Stack& stack, const sf::Event& event) {
    bool consumed = false;
    for (const InputEvent& each : translate(event)) consumed |= entracte::deliver(stack, each);
    return consumed;
  }

  /// A `PadConnected` for each gamepad that was there at the start, which SFML does not announce.
  /// Without this call, a pad's first use announces it.
  std::vector<InputEvent> announce_pads() {
    for (unsigned device = 0; device < sf::Joystick::Count; ++device) {
      if (sf::Joystick::isConnected(device)) connect(device);
    }
    return std::exchange(out_, {});
  }

  /// A cancelled release for each key and mouse button that is down. A window that was made anew
  /// may never report them.
  std::vector<InputEvent> release_held() {
    for (std::size_t index = 1; index < down_.size(); ++index) {
      if (down_[index]) add(KeyUp{.key = static_cast<Key>(index), .cancelled = true});
    }
    for (std::size_t index = 0; index < clicked_.size(); ++index) {
      if (!clicked_[index]) continue;
      add(MouseUp{pointer_.value_or(Vec2{}), static_cast<MouseButton>(index), false, true});
    }
    down_.reset();
    clicked_.reset();
    return std::exchange(out_, {});
  }

  /// The character that the player's layout puts on a key, or 0.
  static char32_t symbol(Key key) {
#if SFML_VERSION_MAJOR >= 3 || SFML_VERSION_MINOR >= 6
    using Scancode = sf::Keyboard::Scancode;
    if (us_symbol(key) <= ' ') return us_symbol(key);
    for (int code = 0; code <= static_cast<int>(Scancode::NonUsBackslash); ++code) {
      if (detail::sfml_events::key_of_scancode(code) != key) continue;
      const sf::String name = sf::Keyboard::getDescription(static_cast<Scancode>(code));
      if (name.getSize() != 1) break;
      return name[0] >= 'A' && name[0] <= 'Z' ? name[0] - 'A' + 'a' : name[0];
    }
#endif
    return us_symbol(key);
  }

 private:
  using E = sf::Event;

#if SFML_VERSION_MAJOR >= 3
  void read(const E& event) {
    if (const auto* e = event.getIf<E::KeyPressed>()) key(*e, true);
    if (const auto* e = event.getIf<E::KeyReleased>()) key(*e, false);
    if (const auto* e = event.getIf<E::TextEntered>()) text(e->unicode);
    if (const auto* e = event.getIf<E::MouseMoved>()) move(at(e->position));
    if (const auto* e = event.getIf<E::MouseButtonPressed>()) click(*e, at(e->position), true);
    if (const auto* e = event.getIf<E::MouseButtonReleased>()) click(*e, at(e->position), false);
    if (const auto* e = event.getIf<E::MouseWheelScrolled>()) scroll(*e, at(e->position));
    if (const auto* e = event.getIf<E::TouchBegan>()) touch_down(e->finger, at(e->position));
    if (const auto* e = event.getIf<E::TouchMoved>()) touch_move(e->finger, at(e->position));
    if (const auto* e = event.getIf<E::TouchEnded>()) add(TouchUp{at(e->position), e->finger});
    if (const auto* e = event.getIf<E::JoystickButtonPressed>()) pad_button(*e, true);
    if (const auto* e = event.getIf<E::JoystickButtonReleased>()) pad_button(*e, false);
    if (const auto* e = event.getIf<E::JoystickMoved>()) pad_move(*e);
    if (const auto* e = event.getIf<E::JoystickConnected>()) connect(e->joystickId);
    if (const auto* e = event.getIf<E::JoystickDisconnected>()) disconnect(e->joystickId);
    if (const auto* e = event.getIf<E::Resized>()) resize(e->size.x, e->size.y);
    if (event.is<E::FocusGained>()) focus(true);
    if (event.is<E::FocusLost>()) focus(false);
    if (event.is<E::Closed>()) add(CloseRequested{});
  }
#else
  void read(const E& e) {
    switch (e.type) {
      case E::KeyPressed: return key(e.key, true);
      case E::KeyReleased: return key(e.key, false);
      case E::TextEntered: return text(e.text.unicode);
      case E::MouseMoved: return move(at(e.mouseMove));
      case E::MouseButtonPressed: return click(e.mouseButton, at(e.mouseButton), true);
      case E::MouseButtonReleased: return click(e.mouseButton, at(e.mouseButton), false);
      case E::MouseWheelScrolled: return scroll(e.mouseWheelScroll, at(e.mouseWheelScroll));
      case E::TouchBegan: return touch_down(e.touch.finger, at(e.touch));
      case E::TouchMoved: return touch_move(e.touch.finger, at(e.touch));
      case E::TouchEnded: return add(TouchUp{at(e.touch), e.touch.finger});
      case E::JoystickButtonPressed: return pad_button(e.joystickButton, true);
      case E::JoystickButtonReleased: return pad_button(e.joystickButton, false);
      case E::JoystickMoved: return pad_move(e.joystickMove);
      case E::JoystickConnected: return void(connect(e.joystickConnect.joystickId));
      case E::JoystickDisconnected: return disconnect(e.joystickConnect.joystickId);
      case E::Resized: return resize(e.size.width, e.size.height);
      case E::GainedFocus: return focus(true);
      case E::LostFocus: return focus(false);
      case E::Closed: return add(CloseRequested{});
      default: return;
    }
  }
#endif

  void add(InputEvent event) { out_.push_back(std::move(event)); }

  template <class Point>
  Vec2 at(const Point& point) const {
    const Vec2 pixel{static_cast<float>(point.x), static_cast<float>(point.y)};
    return options_.to_logical ? options_.to_logical(pixel) : pixel;
  }

  template <class KeyEvent>
  void key(const KeyEvent& event, bool down) {
    const Key meaning = detail::sfml_events::key_of_code(static_cast<int>(event.code));
    Key position = Key::unknown;
    if constexpr (requires { event.scancode; }) {
      position = detail::sfml_events::key_of_scancode(static_cast<int>(event.scancode));
    }
    if (position == Key::unknown) position = meaning;
    const Modifiers mods{event.shift, event.control, event.alt, event.system};
    // SFML does not mark repeats.
    const auto index = static_cast<std::size_t>(position);
    const bool repeat = position != Key::unknown && down_[index];
    down_[index] = down;
    if (down) return add(KeyDown{position, us_symbol(meaning), mods, repeat});
    add(KeyUp{position, us_symbol(meaning), mods});
  }

  void text(char32_t symbol) {
    // SFML also reports Enter, Backspace and the like as text.
    if (symbol >= ' ' && symbol != 0x7f) add(TextInput{detail::encode_symbol(symbol)});
  }

  void move(Vec2 position) {
    add(MouseMove{position, position - pointer_.value_or(position)});
    pointer_ = position;
  }

  template <class ButtonEvent>
  void click(const ButtonEvent& event, Vec2 position, bool down) {
    constexpr MouseButton buttons[] = {MouseButton::left, MouseButton::right, MouseButton::middle,
                                       MouseButton::back, MouseButton::forward};
    const auto index = static_cast<std::size_t>(event.button);
    if (index >= std::size(buttons)) return;
    clicked_[static_cast<std::size_t>(buttons[index])] = down;
    if (down) return add(MouseDown{position, buttons[index]});
    add(MouseUp{position, buttons[index]});
  }

  template <class WheelEvent>
  void scroll(const WheelEvent& event, Vec2 position) {
    const bool vertical = static_cast<int>(event.wheel) == 0;
    add(MouseWheel{position, vertical ? Vec2{0, event.delta} : Vec2{-event.delta, 0}});
  }

  void touch_down(unsigned finger, Vec2 position) {
    fingers_[finger % fingers_.size()] = position;
    add(TouchDown{position, finger});
  }

  void touch_move(unsigned finger, Vec2 position) {
    const Vec2 before = std::exchange(fingers_[finger % fingers_.size()], position);
    add(TouchMove{position, finger, position - before});
  }

  void resize(unsigned width, unsigned height) {
    add(Resized{static_cast<int>(width), static_cast<int>(height)});
  }

  void focus(bool focused) {
    // Keys that come up in another window are never reported.
    if (!focused) down_.reset();
    add(FocusChanged{focused});
  }

  int connect(unsigned device) {
    if (const auto slot = slots_.find(device)) return *slot;
    const auto about = sf::Joystick::getIdentification(device);
    const auto utf8 = about.name.toUtf8();
    const std::string model =
        std::to_string(about.vendorId) + ':' + std::to_string(about.productId);
    const int slot = slots_.connect(device, {model, {}, std::to_string(device)});
    add(PadConnected{slot, {utf8.begin(), utf8.end()}});
    return slot;
  }

  void disconnect(unsigned device) {
    hats_[device % hats_.size()] = {};
    if (const auto slot = slots_.disconnect(device)) add(PadDisconnected{*slot});
  }

  template <class ButtonEvent>
  void pad_button(const ButtonEvent& event, bool down) {
    const int pad = connect(event.joystickId);
    if (event.button >= std::size(detail::sfml_events::pad_buttons)) return;
    const PadButton button = detail::sfml_events::pad_buttons[event.button];
    if (down) return add(PadDown{button, pad});
    add(PadUp{button, pad});
  }

  template <class MoveEvent>
  void pad_move(const MoveEvent& event) {
    using Axis = sf::Joystick::Axis;
    using detail::sfml_events::direct_input;
    const int pad = connect(event.joystickId);
    const float value = event.position / 100;
    auto& hat = hats_[event.joystickId % hats_.size()];
    switch (event.axis) {
      case Axis::X: return add(PadAxisMove{PadAxis::left_x, value, pad});
      case Axis::Y: return add(PadAxisMove{PadAxis::left_y, value, pad});
      case Axis::U: return add(PadAxisMove{PadAxis::right_x, value, pad});
      case Axis::V: return add(PadAxisMove{PadAxis::right_y, value, pad});
      case Axis::R: return add(PadAxisMove{PadAxis::right_trigger, (value + 1) / 2, pad});
      case Axis::Z:
        if (!direct_input) return add(PadAxisMove{PadAxis::left_trigger, (value + 1) / 2, pad});
        add(PadAxisMove{PadAxis::left_trigger, value > 0 ? value : 0, pad});
        return add(PadAxisMove{PadAxis::right_trigger, value < 0 ? -value : 0, pad});
      case Axis::PovX: return tilt(hat[0], value, PadButton::left, PadButton::right, pad);
      case Axis::PovY:
        return tilt(hat[1], detail::sfml_events::hat_up * -value, PadButton::up, PadButton::down,
                    pad);
    }
  }

  // Turns one axis of the hat into two D-pad buttons.
  void tilt(int& side, float value, PadButton negative, PadButton positive, int pad) {
    const int now = value < -0.5f ? -1 : value > 0.5f ? 1 : 0;
    const int before = std::exchange(side, now);
    if (now == before) return;
    if (before != 0) add(PadUp{before < 0 ? negative : positive, pad});
    if (now != 0) add(PadDown{now < 0 ? negative : positive, pad});
  }

  SfmlTranslatorOptions options_;
  std::vector<InputEvent> out_;
  std::bitset<key_count> down_;
  std::bitset<mouse_button_count> clicked_;
  std::optional<Vec2> pointer_;
  std::array<Vec2, 16> fingers_{};
  std::array<std::array<int, 2>, sf::Joystick::Count> hats_{};
  detail::PadSlots slots_;
};

}  // namespace entracte
