#include <entracte/glfw.hpp>

#include <utility>

#include <entracte/opengl.hpp>
#include <entracte/speaker.hpp>

#include "glfw/platform.hpp"

namespace entracte::glfw {
namespace {

void check_window(GLFWwindow* window) {
  if (!window) {
    const char* why = nullptr;
    glfwGetError(&why);
    throw backend::StartError(std::string("glfw::Host was given no window") +
                              (why ? ". GLFW said: " + std::string(why) : "."));
  }
  if (glfwGetWindowAttrib(window, GLFW_CLIENT_API) == GLFW_NO_API) {
    throw backend::StartError(
        "glfw::Host draws with OpenGL, but the window was made with GLFW_NO_API. For another API, "
        "give entracte::Host a renderer of your own.");
  }
}

// Also true once the game has destroyed the window or ended GLFW.
bool is_not_current(GLFWwindow* window) {
  const detail::QuietGlfw quiet;
  return glfwGetCurrentContext() != window;
}

backend::Backend backend_for(GLFWwindow* window, std::shared_ptr<backend::AudioOutput> audio) {
  auto open = [window, audio = std::move(audio)](const ProgramOptions& options, bool /*headless*/) {
    check_window(window);
    const auto make_current = [window] {
      if (is_not_current(window)) glfwMakeContextCurrent(window);
    };
    make_current();
    return backend::Parts{std::make_shared<detail::GlfwPlatform>(window),
                          opengl::make_renderer(glfwGetProcAddress, {.make_current = make_current}),
                          audio ? audio : backend::make_speaker(options.title)};
  };
  return {.name = "GLFW", .borrows_window = true, .open = std::move(open)};
}

}  // namespace

Host::Host(GLFWwindow* window, const Program& program, int argc, const char* const* argv,
           std::shared_ptr<backend::AudioOutput> audio)
    : entracte::Host(backend::with_backend(program, backend_for(window, std::move(audio))), argc,
                     argv),
      window_(window) {
  if (window && !running()) glfwSetWindowShouldClose(window, GLFW_TRUE);
}

// Many a `main` calls glfwTerminate while the host is still in scope.
Host::~Host() {
  if (!parts().platform || !is_not_current(window_)) return;
  static_cast<detail::GlfwPlatform&>(*parts().platform).forget_window();
  opengl::forget_context(*parts().renderer);
}

void Host::on_finished() { glfwSetWindowShouldClose(window_, GLFW_TRUE); }

}  // namespace entracte::glfw
