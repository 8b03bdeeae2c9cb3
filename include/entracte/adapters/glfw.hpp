#pragma once

#include <array>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <entracte/adapters/detail/glfw_callback.hpp>
#include <entracte/adapters/detail/glfw_tables.hpp>
#include <entracte/core/await_safe.hpp>
#include <entracte/input/deliver.hpp>
#include <entracte/input/pad_slots.hpp>
#include <entracte/input/utf8.hpp>

namespace entracte {

struct GlfwTranslatorOptions {
  /// Maps a point in the window to the game's own coordinates. By default they are the same.
  ENTRACTE_AWAIT_SAFE std::function<Vec2(Vec2)> to_logical{};
};

/// Turns a GLFW window's callbacks, and the state of the gamepads, into Entracte's events.
///
///     glfwPollEvents();
///     translator.deliver(stack);
///
/// The game's own callbacks go on being called, whether they are set before or after this is made,
/// and the user pointer is left alone. A window has one translator, and either may be destroyed
/// first. Needs GLFW 3.3.
class GlfwTranslator {
 public:
  explicit GlfwTranslator(GLFWwindow* window, GlfwTranslatorOptions options = {})
      : window_(window), options_(std::move(options)) {
    translators()[window] = this;
    install_callbacks();
  }
  GlfwTranslator(const GlfwTranslator&) = delete;
  GlfwTranslator& operator=(const GlfwTranslator&) = delete;
  ~GlfwTranslator() {
    std::erase_if(translators(), [this](const auto& entry) { return entry.second == this; });
  }

  /// What has happened since the last call. Call it after `glfwPollEvents`.
  std::vector<InputEvent> translate() {
    install_callbacks();
    for (int device = 0; device <= GLFW_JOYSTICK_LAST; ++device) read_pad(device);
    return std::exchange(out_, {});
  }

  /// Translates and delivers. If a state consumes `CloseRequested`, `glfwWindowShouldClose` is
  /// false again.
  void deliver(Stack& stack) {
    for (const InputEvent& event : translate()) {
      if (entracte::deliver(stack, event) && std::holds_alternative<CloseRequested>(event)) {
        glfwSetWindowShouldClose(window_, GLFW_FALSE);
      }
    }
  }

  /// Call it after setting `GLFW_CURSOR`, which moves the cursor without an event.
  void cursor_mode_changed() {
    pointer_.reset();
    pointer_ = pointer();
  }

  /// The character on a key in the player's present layout, for `Actions::set_layout`.
  static char32_t symbol(Key key) {
    for (int code = GLFW_KEY_SPACE; code <= GLFW_KEY_WORLD_2; ++code) {
      // The key beside the left Shift has two codes, and each system has one of them.
      if (key == Key::unknown || detail::glfw_events::key_of(code) != key) continue;
      if (const char32_t found = symbol_of(code)) return found;
    }
    return 0;
  }

 private:
  // GLFW's callbacks carry only the window, and its one user pointer belongs to the game.
  static std::map<GLFWwindow*, GlfwTranslator*>& translators() {
    static auto& all = *new std::map<GLFWwindow*, GlfwTranslator*>;  // Outlives static translators.
    return all;
  }

  template <auto member, class... Args>
  static void listen(GLFWwindow* window, Args... args) {
    const auto found = translators().find(window);
    if (found != translators().end()) (found->second->*member)(args...);
  }

  template <class... Args>
  using Callback = void (*)(GLFWwindow*, Args...);

  template <auto member, class... Args>
  void install(Callback<Args...> (*set)(GLFWwindow*, Callback<Args...>)) {
    detail::glfw_events::SharedCallback<&listen<member, Args...>>::install(window_, set);
  }

  void install_callbacks() {
    install<&GlfwTranslator::on_key>(glfwSetKeyCallback);
    install<&GlfwTranslator::on_char>(glfwSetCharCallback);
    install<&GlfwTranslator::on_cursor>(glfwSetCursorPosCallback);
    install<&GlfwTranslator::on_enter>(glfwSetCursorEnterCallback);
    install<&GlfwTranslator::on_button>(glfwSetMouseButtonCallback);
    install<&GlfwTranslator::on_scroll>(glfwSetScrollCallback);
    install<&GlfwTranslator::on_focus>(glfwSetWindowFocusCallback);
    install<&GlfwTranslator::on_size>(glfwSetWindowSizeCallback);
    install<&GlfwTranslator::on_iconify>(glfwSetWindowIconifyCallback);
    install<&GlfwTranslator::on_close>(glfwSetWindowCloseCallback);
  }

  static char32_t symbol_of(int code) {
    if (code == GLFW_KEY_SPACE) return U' ';
    if (code < GLFW_KEY_SPACE || code > GLFW_KEY_WORLD_2) return 0;
    if (glfwGetKeyScancode(code) < 0) return 0;  // Asking for its name would be an error.
    const char* name = glfwGetKeyName(code, 0);
    return name ? detail::decode_symbol(name) : 0;
  }

  Vec2 at(double x, double y) const {
    const Vec2 point{static_cast<float>(x), static_cast<float>(y)};
    return options_.to_logical ? options_.to_logical(point) : point;
  }

  // Asking GLFW gives where the cursor is now, which may be past where the event happened.
  Vec2 pointer() const {
    if (pointer_) return *pointer_;
    double x = 0;
    double y = 0;
    glfwGetCursorPos(window_, &x, &y);
    return at(x, y);
  }

  void on_key(int code, int /*scancode*/, int action, int bits) {
    const Key key = detail::glfw_events::key_of(code);
    const Modifiers mods{(bits & GLFW_MOD_SHIFT) != 0, (bits & GLFW_MOD_CONTROL) != 0,
                         (bits & GLFW_MOD_ALT) != 0, (bits & GLFW_MOD_SUPER) != 0};
    if (action == GLFW_RELEASE) return add(KeyUp{key, symbol_of(code), mods});
    add(KeyDown{key, symbol_of(code), mods, action == GLFW_REPEAT});
  }

  void on_char(unsigned code) { add(TextInput{detail::encode_symbol(code)}); }

  void on_cursor(double x, double y) {
    const Vec2 position = at(x, y);
    add(MouseMove{position, position - pointer_.value_or(position)});
    pointer_ = position;
  }

  // The way from where the cursor left to where it comes back is no motion.
  void on_enter(int entered) {
    if (entered) pointer_.reset();
  }

  void on_button(int number, int action, int /*bits*/) {
    if (number < 0 || number >= mouse_button_count) return;
    const MouseButton button = detail::glfw_events::mouse_buttons[number];
    if (action == GLFW_PRESS) return add(MouseDown{pointer(), button});
    add(MouseUp{pointer(), button});
  }

  void on_scroll(double x, double y) {
    add(MouseWheel{pointer(), {static_cast<float>(-x), static_cast<float>(y)}});
  }

  void on_focus(int focused) {
    focused_ = focused != 0;
    add(FocusChanged{focused_});
  }
  void on_size(int width, int height) {
    if (width > 0 && height > 0) add(Resized{width, height});  // Windows gives 0 when minimised.
  }
  void on_iconify(int iconified) { add(VisibilityChanged{iconified == 0}); }
  void on_close() { add(CloseRequested{}); }

  static GLFWgamepadstate pad_at_rest() {
    GLFWgamepadstate state{};
    state.axes[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER] = state.axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] = -1;
    return state;
  }

  // A GUID holds the USB vendor in its fifth and sixth bytes.
  static PadStyle style_of(std::string_view guid) {
    const std::string_view vendor = guid.size() == 32 ? guid.substr(8, 4) : "";
    if (vendor == "4c05") return PadStyle::playstation;
    return vendor == "7e05" ? PadStyle::nintendo : PadStyle::xbox;
  }

  // GLFW has no gamepad events, so they are made from what has changed.
  void read_pad(int device) {
    GLFWgamepadstate now{};
    if (!glfwGetGamepadState(device, &now)) {
      if (const auto slot = slots_.disconnect(device)) add(PadDisconnected{*slot});
      return;
    }
    GLFWgamepadstate& before = pads_[static_cast<std::size_t>(device)];
    if (!slots_.find(device)) {
      const char* model = glfwGetJoystickGUID(device);
      const char* name = glfwGetGamepadName(device);
      const int slot = slots_.connect(device, {model ? model : "", {}, std::to_string(device)});
      add(PadConnected{slot, name ? name : "", style_of(model ? model : "")});
      before = pad_at_rest();
    }
    if (!focused_) now = pad_at_rest();
    const int pad = *slots_.find(device);
    for (int i = 0; i <= GLFW_GAMEPAD_BUTTON_LAST; ++i) {
      const PadButton button = detail::glfw_events::pad_buttons[i];
      if (now.buttons[i] && !before.buttons[i]) add(PadDown{button, pad});
      if (!now.buttons[i] && before.buttons[i]) add(PadUp{button, pad});
    }
    for (int i = 0; i <= GLFW_GAMEPAD_AXIS_LAST; ++i) {
      if (now.axes[i] == before.axes[i]) continue;
      const bool trigger = i >= GLFW_GAMEPAD_AXIS_LEFT_TRIGGER;
      add(PadAxisMove{static_cast<PadAxis>(i), trigger ? (now.axes[i] + 1) / 2 : now.axes[i], pad});
    }
    before = now;
  }

  void add(InputEvent event) { out_.push_back(std::move(event)); }

  GLFWwindow* window_;
  GlfwTranslatorOptions options_;
  std::vector<InputEvent> out_;
  std::optional<Vec2> pointer_;
  bool focused_ = true;
  std::array<GLFWgamepadstate, GLFW_JOYSTICK_LAST + 1> pads_{};
  detail::PadSlots slots_;
};

}  // namespace entracte
