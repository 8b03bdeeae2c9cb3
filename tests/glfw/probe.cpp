// A game in a GLFW loop that says what happens to it, for window_test.sh.

#include <entracte/adapters/glfw.hpp>
#include <entracte/glfw.hpp>

#include <cstdio>
#include <vector>

using namespace entracte;

namespace {

struct Menu : State {
  Menu() : State(layer::modal) {}
  void on_enter() override {
    ui::menu(*this).on_back([this] { pop(); }).button("Close", [this] { pop(); });
  }
};

struct Probe : State {
  void on_draw(const Frame& /*frame*/) override { use<Canvas>().clear(rgb(0x2060a0)); }

  void on_update(const Tick& /*tick*/) override {
    const Vec2 turn = input(*this).pointer_delta();
    if (captures && turn != Vec2{}) std::printf("turn %g %g\n", turn.x, turn.y);
  }

  void on_event(Event& event) override {
    if (const auto* text = event.get<TextInput>()) std::printf("text %s\n", text->text.c_str());
    if (const auto* size = event.get<Resized>()) {
      std::printf("size %d %d\n", size->width, size->height);
    }
    if (const auto* click = event.get<MouseDown>()) {
      std::printf("click %g %g\n", click->position.x, click->position.y);
    }
    if (event.is<CloseRequested>() && !std::exchange(refused, true)) {
      std::puts("refused");
      event.consume();
    }
    if (const auto* key = event.get<KeyDown>(); key && !key->repeat) press(key->key);
  }

  void press(Key key) {
    auto& window = use<Window>();
    const auto show = [&](const VideoSettings& video) {
      std::puts(window.set_video(video) ? "shown" : "not shown");
    };
    switch (key) {
      case Key::f1: window.start_text_input(); break;
      case Key::f2: std::printf("clipboard '%s'\n", window.clipboard().c_str()); break;
      case Key::f3: window.set_clipboard("Zoë"); break;
      case Key::f4: show({.mode = WindowMode::borderless}); break;
      case Key::f5: show({.mode = WindowMode::fullscreen, .size = {123, 456}}); break;
      case Key::f6: show({.size = {400, 400}}); break;
      case Key::f7: capture_mouse(*this, captures = true); break;
      case Key::f8: push<Menu>(); break;
      case Key::f9: {
        const std::vector<float> level(2 * 4800, 0.25f);
        play_sound(*this, Sound::from_samples(level), {.loop = true});
        break;
      }
      case Key::f10: glfwSetWindowShouldClose(&use<GLFWwindow>(), GLFW_TRUE); break;
      default: break;
    }
  }

  bool captures = false;
  bool refused = false;
};

}  // namespace

int main(int argc, char** argv) {
  std::setvbuf(stdout, nullptr, _IOLBF, 0);
  glfwSetErrorCallback([](int, const char* why) { std::fprintf(stderr, "GLFW: %s\n", why); });
  glfwInit();
  GLFWwindow* const window = glfwCreateWindow(320, 180, "Probe", nullptr, nullptr);
  if (!window) return glfw::Host(window, program<Probe>({})).exit_code();
  glfwSetKeyCallback(window, [](GLFWwindow*, int key, int, int action, int) {
    if (key == GLFW_KEY_A && action == GLFW_PRESS) std::puts("the game's key");
  });
  glfw::Host host(window, program<Probe>({.width = 160, .height = 90}), argc, argv);
  glfwSetMouseButtonCallback(window, [](GLFWwindow*, int, int action, int) {
    if (action == GLFW_PRESS) std::puts("the game's button");
  });

  int cursor = GLFW_CURSOR_NORMAL;
  while (!glfwWindowShouldClose(window) || host.running()) {
    glfwPollEvents();
    const int before = glfwGetInputMode(window, GLFW_CURSOR);
    if (glfwGetKey(window, GLFW_KEY_F11) == GLFW_PRESS) break;
    host.frame();
    // A frame after the change, by when motion counts again.
    if (std::exchange(cursor, before) != before) {
      std::puts(cursor == GLFW_CURSOR_DISABLED ? "captured" : "free");
    }
    glfwSwapBuffers(window);
  }
  glfwTerminate();  // While the host is still there.
  return host.exit_code();
}
