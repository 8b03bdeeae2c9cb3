#pragma once

// The host for a game that has a GLFW window. This includes neither GLFW's header nor OpenGL's.

#include <memory>

#include <entracte/kit.hpp>

struct GLFWwindow;

namespace entracte::glfw {

/// Runs a game in a window that the game has made, with OpenGL 3.0, OpenGL ES 3.0 or later.
///
///     glfw::Host host(window, program<Title>({.title = "Mine"}), argc, argv);
///     while (host.running()) {
///       glfwPollEvents();
///       host.frame();
///       glfwSwapBuffers(window);
///     }
///     return host.exit_code();
///
/// The game's own callbacks go on being called, and the window's user pointer is left alone.
/// `glfwWindowShouldClose` is true once the game has ended, and setting it asks to close. States
/// reach the window with `use<GLFWwindow>()`.
class Host : public entracte::Host {
 public:
  /// Sound goes to the system's default device, or else to `audio`, such as an `AudioTap`.
  Host(GLFWwindow* window, const Program& program, int argc = 0, const char* const* argv = nullptr,
       std::shared_ptr<backend::AudioOutput> audio = nullptr);
  ~Host() override;

 private:
  void on_finished() override;

  GLFWwindow* window_;
};

}  // namespace entracte::glfw
