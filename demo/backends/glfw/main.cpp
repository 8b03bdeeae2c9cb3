// The demo's states in a GLFW window and loop.

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <cstdio>

#include <entracte/glfw.hpp>

#include "limelight.hpp"

namespace {

int play(int argc, char** argv) {
  using namespace entracte;
  const ProgramOptions options = limelight::options();
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
  glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);  // Until the player's video settings apply.
  GLFWwindow* const window =
      glfwCreateWindow(options.width, options.height, options.title.c_str(), nullptr, nullptr);

  glfw::Host host(window, program<screens::Intro>(options), argc, argv);
  if (host.running()) glfwShowWindow(window);
  while (host.running()) {
    glfwPollEvents();
    host.frame();
    glfwSwapBuffers(window);
  }
  return host.exit_code();
}

}  // namespace

int main(int argc, char** argv) {
  glfwSetErrorCallback([](int, const char* why) { std::fprintf(stderr, "GLFW: %s\n", why); });
  if (!glfwInit()) return 1;
  const int status = play(argc, argv);
  glfwTerminate();
  return status;
}
