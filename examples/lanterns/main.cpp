// A 3D game with a GLFW window, a loop and OpenGL drawing of its own. Entracte adds the title,
// pause, options, high scores and Continue, and turns the scene on a cube between them.

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <algorithm>
#include <cmath>
#include <cstdio>

#include <entracte/glfw.hpp>

#include "scene.hpp"

using namespace entracte;
using namespace std::chrono_literals;

namespace {

/// Gather the lanterns, the sooner the better.
struct Play : State, Saveable {
  static constexpr SavedAs saved_as{"Play"};
  void fields(Archive& archive) override {
    archive("x", camera.at.x)("z", camera.at.z)("yaw", camera.yaw)("pitch", camera.pitch);
    archive("taken", taken)("seconds", seconds);
  }

  void on_enter() override { capture_mouse(*this); }

  void on_update(const Tick& tick) override {
    const Input in = input(*this);
    const Vec2 turn =
        in.pointer_delta() * 0.0025f + in.vector("turn", "tilt") * 2.5f * tick.seconds();
    camera.yaw += turn.x;
    camera.pitch = std::clamp(camera.pitch - turn.y, -1.4f, 1.4f);
    walk(in.vector("strafe", "walk") * 5 * tick.seconds());
    seconds += tick.seconds();
    gather();
  }

  void on_draw(const Frame&) override {
    Canvas& canvas = use<Canvas>();
    if (!canvas.visible()) return;  // Keeps headless runs quick.
    use<Scene>().draw(camera, seconds, taken);

    canvas.fill_circle(canvas.bounds().center(), 2.5f, colors::white.faded(0.7f));
    for (std::size_t i = 0; i < lanterns.size(); ++i) {
      const float x = 44 + 30 * static_cast<float>(i);
      canvas.fill_polygon({{x, 28}, {x + 10, 46}, {x, 64}, {x - 10, 46}},
                          taken >> i & 1 ? rgb(0x7ff5e0) : colors::white.faded(0.2f));
    }
  }

  void walk(Vec2 step) {
    Point to = camera.at;
    to.x += step.x * std::cos(camera.yaw) + step.y * std::sin(camera.yaw);
    to.z += step.y * std::cos(camera.yaw) - step.x * std::sin(camera.yaw);
    // Each direction by itself, to slide along the stones.
    if (Scene::is_free({to.x, 0, camera.at.z})) camera.at.x = to.x;
    if (Scene::is_free({camera.at.x, 0, to.z})) camera.at.z = to.z;
  }

  void gather() {
    for (std::size_t i = 0; i < lanterns.size(); ++i) {
      const float distance = std::hypot(lanterns[i].x - camera.at.x, lanterns[i].z - camera.at.z);
      if (distance < 1.2f) taken |= 1U << i;
    }
    if (taken + 1 != 1U << lanterns.size()) return;
    use<screens::Shell>().finish(*this, {.won = true, .score = std::lround(1e5f / (1 + seconds))});
  }

  Camera camera;
  unsigned taken = 0;
  float seconds = 0;
};

/// Circles the stones, behind the title.
struct Flight : State {
  void on_update(const Tick& tick) override { seconds += tick.seconds(); }
  void on_draw(const Frame&) override {
    if (!use<Canvas>().visible()) return;
    const float yaw = seconds / 20 - 0.2f;
    use<Scene>().draw({{-17 * std::sin(yaw), 3, -17 * std::cos(yaw)}, yaw, 0}, seconds, 0);
  }
  float seconds = 0;
};

void define_controls(Actions& actions) {
  actions.define("forward", {Key::w, Key::up, Analog::left_stick_up});
  actions.define("backward", {Key::s, Key::down, Analog::left_stick_down});
  actions.define("step_left", {Key::a, Analog::left_stick_left});
  actions.define("step_right", {Key::d, Analog::left_stick_right});
  actions.define("turn_left", {Key::left, Analog::right_stick_left});
  actions.define("turn_right", {Key::right, Analog::right_stick_right});
  actions.define("look_up", {Analog::right_stick_up});
  actions.define("look_down", {Analog::right_stick_down});
  actions.define_axis("walk", "backward", "forward");
  actions.define_axis("strafe", "step_left", "step_right");
  actions.define_axis("turn", "turn_left", "turn_right");
  actions.define_axis("tilt", "look_up", "look_down");
}

void set_up(Stack& stack) {
  define_controls(stack.use<Actions>());
  stack.provide(std::make_unique<Scene>());
  screens::add_shell<Play>(stack, {.name = "Lanterns",
                                   .tagline = "Gather all five before dark",
                                   .background = screens::make<Flight>(),
                                   .transitions = {.page = cube(600ms), .play = cube(900ms)}});
}

GLFWwindow* open_window() {
  glfwSetErrorCallback([](int, const char* why) { std::fprintf(stderr, "GLFW: %s\n", why); });
  if (!glfwInit()) return nullptr;
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
  glfwWindowHint(GLFW_SAMPLES, 4);
  return glfwCreateWindow(960, 540, "Lanterns", nullptr, nullptr);
}

}  // namespace

int main(int argc, char** argv) {
  GLFWwindow* window = open_window();
  const Program game = program<screens::Title>({.title = "Lanterns", .setup = set_up});
  glfw::Host host(window, game, argc, argv);
  while (host.running()) {
    glfwPollEvents();
    host.frame();
    glfwSwapBuffers(window);
  }
  glfwTerminate();
  return host.exit_code();
}
