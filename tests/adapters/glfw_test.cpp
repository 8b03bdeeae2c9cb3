// GLFW has no way to inject events or gamepads, so this file plays its part. tests/glfw
// runs the translator on the real library.

#include <entracte/adapters/glfw.hpp>

#include <set>

#include <gmock/gmock.h>

#include <entracte/entracte.hpp>

#include "describe.hpp"

struct GLFWwindow {
  GLFWkeyfun key;
  GLFWcharfun text;
  GLFWcursorposfun cursor;
  GLFWcursorenterfun enter;
  GLFWmousebuttonfun button;
  GLFWscrollfun scroll;
  GLFWwindowfocusfun focus;
  GLFWwindowsizefun size;
  GLFWwindowiconifyfun iconify;
  GLFWwindowclosefun close;
  int should_close;
};

namespace {
std::map<int, GLFWgamepadstate> plugged_in;
}

// clang-format off
GLFWkeyfun glfwSetKeyCallback(GLFWwindow* w, GLFWkeyfun f) { return std::exchange(w->key, f); }
GLFWcharfun glfwSetCharCallback(GLFWwindow* w, GLFWcharfun f) { return std::exchange(w->text, f); }
GLFWcursorposfun glfwSetCursorPosCallback(GLFWwindow* w, GLFWcursorposfun f) { return std::exchange(w->cursor, f); }
GLFWcursorenterfun glfwSetCursorEnterCallback(GLFWwindow* w, GLFWcursorenterfun f) { return std::exchange(w->enter, f); }
GLFWmousebuttonfun glfwSetMouseButtonCallback(GLFWwindow* w, GLFWmousebuttonfun f) { return std::exchange(w->button, f); }
GLFWscrollfun glfwSetScrollCallback(GLFWwindow* w, GLFWscrollfun f) { return std::exchange(w->scroll, f); }
GLFWwindowfocusfun glfwSetWindowFocusCallback(GLFWwindow* w, GLFWwindowfocusfun f) { return std::exchange(w->focus, f); }
GLFWwindowsizefun glfwSetWindowSizeCallback(GLFWwindow* w, GLFWwindowsizefun f) { return std::exchange(w->size, f); }
GLFWwindowiconifyfun glfwSetWindowIconifyCallback(GLFWwindow* w, GLFWwindowiconifyfun f) { return std::exchange(w->iconify, f); }
GLFWwindowclosefun glfwSetWindowCloseCallback(GLFWwindow* w, GLFWwindowclosefun f) { return std::exchange(w->close, f); }
void glfwSetWindowShouldClose(GLFWwindow* w, int value) { w->should_close = value; }
void glfwGetCursorPos(GLFWwindow*, double* x, double* y) { *x = *y = 2; }
int glfwGetKeyScancode(int key) { return key == GLFW_KEY_WORLD_1 ? -1 : key; }  // As on Windows.
const char* glfwGetJoystickGUID(int device) { return device == 5 ? "030000004c050000cc09000011810000" : "model"; }
const char* glfwGetGamepadName(int) { return "Pad"; }
// clang-format on
const char* glfwGetKeyName(int key, int /*scancode*/) {
  EXPECT_GE(glfwGetKeyScancode(key), 0) << "GLFW would call the game's error callback";
  if (key == GLFW_KEY_WORLD_2) return "<";
  return key == GLFW_KEY_W ? "ц" : nullptr;
}
int glfwGetGamepadState(int device, GLFWgamepadstate* state) {
  if (plugged_in.contains(device)) *state = plugged_in[device];
  return plugged_in.contains(device);
}

namespace entracte::test {
namespace {

struct GlfwEvents : testing::Test {
  std::string said() { return describe(translator.translate()); }

  GLFWwindow window{};
  GlfwTranslator translator{&window, {.to_logical = [](Vec2 point) { return point / 2; }}};
};

TEST(GlfwKeys, EveryKeyHasAPlaceOfItsOwn) {
  using detail::glfw_events::key_of;
  std::set<Key> seen;
  for (int code = 0; code <= GLFW_KEY_LAST; ++code) {
    if (key_of(code) == Key::unknown || code == GLFW_KEY_WORLD_2) continue;
    EXPECT_TRUE(seen.insert(key_of(code)).second) << code;
    // The printing keys are numbered by their US character.
    if (code < 128) {
      EXPECT_EQ(us_symbol(key_of(code)), static_cast<char32_t>(std::tolower(code)));
    }
  }
  EXPECT_EQ(seen.size(), 118u);
  EXPECT_EQ(key_of(GLFW_KEY_UP), Key::up);
  EXPECT_EQ(key_of(GLFW_KEY_KP_ENTER), Key::keypad_enter);
  EXPECT_EQ(key_of(GLFW_KEY_RIGHT_SUPER), Key::right_super);
}

TEST_F(GlfwEvents, KeysAndText) {
  window.key(&window, GLFW_KEY_W, 0, GLFW_PRESS, GLFW_MOD_SHIFT);
  window.text(&window, U'Ц');
  window.key(&window, GLFW_KEY_W, 0, GLFW_REPEAT, 0);
  window.key(&window, GLFW_KEY_ESCAPE, 0, GLFW_RELEASE, 0);
  EXPECT_EQ(said(), "KeyDown w ц shift; TextInput Ц; KeyDown w ц repeat; KeyUp escape");
  EXPECT_EQ(GlfwTranslator::symbol(Key::w), U'ц');
}

TEST_F(GlfwEvents, AClickIsWhereTheCursorWasAtTheTime) {
  window.button(&window, GLFW_MOUSE_BUTTON_RIGHT, GLFW_PRESS, 0);
  window.cursor(&window, 20, 40);
  window.button(&window, GLFW_MOUSE_BUTTON_RIGHT, GLFW_RELEASE, 0);
  window.scroll(&window, 0, -1);
  EXPECT_EQ(said(),
            "MouseDown right 1,1; MouseMove 10,20 by 0,0; MouseUp right 10,20; "
            "MouseWheel 10,20 by 0,-1");
}

TEST(GlfwKeys, TheIsoKeyHasItsSymbolUnderEitherCode) {
  EXPECT_EQ(GlfwTranslator::symbol(Key::iso_backslash), U'<');
}

TEST_F(GlfwEvents, AJumpOfTheCursorIsNoMotion) {
  window.cursor(&window, 9000, 40);
  translator.cursor_mode_changed();
  window.cursor(&window, 4, 4);
  window.enter(&window, GLFW_TRUE);
  window.cursor(&window, 100, 100);
  EXPECT_EQ(said(), "MouseMove 4500,20 by 0,0; MouseMove 2,2 by 1,1; MouseMove 50,50 by 0,0");
}

TEST_F(GlfwEvents, MinimisingIsNoResize) {
  window.iconify(&window, GLFW_TRUE);
  window.size(&window, 0, 0);
  EXPECT_EQ(said(), "VisibilityChanged");
}

TEST_F(GlfwEvents, APadsMakerGivesItsStyle) {
  plugged_in[5] = {{}, {0, 0, 0, 0, -1, -1}};
  EXPECT_EQ(std::get<PadConnected>(translator.translate().at(0)).style, PadStyle::playstation);
  plugged_in.clear();
}

TEST_F(GlfwEvents, GamepadEventsComeFromWhatChanged) {
  plugged_in[3] = {{}, {0, 0, 0, 0, -1, -1}};
  EXPECT_EQ(said(), "PadConnected #0");
  plugged_in[3].buttons[GLFW_GAMEPAD_BUTTON_DPAD_RIGHT] = GLFW_PRESS;
  plugged_in[3].axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] = 0;
  EXPECT_EQ(said(), "PadDown right #0; PadAxisMove right_trigger 0.5 #0");
  EXPECT_EQ(said(), "");
  window.focus(&window, GLFW_FALSE);
  EXPECT_EQ(said(), "FocusChanged 0; PadUp right #0; PadAxisMove right_trigger 0 #0");
  plugged_in.clear();
  EXPECT_EQ(said(), "PadDisconnected #0");
}

TEST_F(GlfwEvents, AConsumedCloseKeepsTheWindowOpen) {
  struct Stubborn : State {
    void on_event(Event& event) override { event.consume(); }
  };
  Stack stack;
  stack.push<Stubborn>();
  window.should_close = GLFW_TRUE;
  window.close(&window);
  translator.deliver(stack);
  EXPECT_FALSE(window.should_close);
  EXPECT_TRUE(stack.running());
}

TEST(GlfwCallbacks, TheGamesOwnGoOnBeingCalled) {
  GLFWwindow window{};
  window.size = [](GLFWwindow* self, int width, int) { self->should_close += width; };
  for (int round = 0; round < 2; ++round) {
    GlfwTranslator translator(&window);
    window.size(&window, 10, 5);
    EXPECT_EQ(describe(translator.translate()), "Resized 10x5");
  }
  window.size(&window, 1, 1);
  EXPECT_EQ(window.should_close, 21);
}

TEST(GlfwCallbacks, OnesThatAreSetLaterWorkTooAndCanBeTakenAway) {
  static GLFWwindowsizefun found;
  GLFWwindow window{};
  GlfwTranslator translator(&window);
  const auto calls_of_the_games = [&] {
    translator.translate();
    window.should_close = 0;
    window.size(&window, 10, 5);
    EXPECT_EQ(describe(translator.translate()), "Resized 10x5");
    return window.should_close;
  };
  window.size = [](GLFWwindow* self, int, int) { self->should_close += 1; };
  EXPECT_EQ(calls_of_the_games(), 1);

  // As Dear ImGui does, it calls the one that it found, and puts that back in the end.
  found = glfwSetWindowSizeCallback(&window, [](GLFWwindow* self, int width, int height) {
    self->should_close += 10;
    found(self, width, height);
  });
  EXPECT_EQ(calls_of_the_games(), 11);
  window.size = found;
  EXPECT_EQ(calls_of_the_games(), 1);

  for (int round = 0; round < 10; ++round) {
    window.size = [](GLFWwindow* self, int, int) { self->should_close += 100; };
    EXPECT_EQ(calls_of_the_games(), 100);
  }
}

}  // namespace
}  // namespace entracte::test
