#pragma once

// A renderer on OpenGL. It includes no OpenGL header and links no OpenGL library.

#include <functional>
#include <memory>
#include <type_traits>

#include <entracte/kit.hpp>

namespace entracte::opengl {

/// Finds OpenGL's functions by name. Give it the one that the game uses, such as
/// `glfwGetProcAddress`, `SDL_GL_GetProcAddress` or `eglGetProcAddress`.
class Loader {
 public:
  using Function = void (*)();

  template <class Find>
    requires std::is_pointer_v<std::invoke_result_t<Find&, const char*>>
  Loader(Find find)
      : find_([find](const char* name) mutable { return reinterpret_cast<Function>(find(name)); }) {
  }

  Function operator()(const char* name) const { return find_(name); }

 private:
  std::function<Function(const char*)> find_;
};

struct RendererOptions {
  /// Called before each frame, if another context may be current then.
  std::function<void()> make_current{};
  /// For a back end that opens the window. A frame then starts as the game's `glClearColor`, if it
  /// has set one, and the letterboxed viewport stays between frames.
  bool opens_window = false;
};

/// Whether a context is current, and is at least OpenGL 3.0, OpenGL ES 3.0 or WebGL 2.
bool is_supported(const Loader& loader);

/// A renderer for the current context, whose framebuffer 0 is the window. That context must be
/// current whenever the host runs, and until it has been destroyed. Throws `backend::StartError`
/// if the context is not supported.
///
///     Host host(game, {platform, opengl::make_renderer(glfwGetProcAddress)}, argc, argv);
std::unique_ptr<backend::Renderer> make_renderer(const Loader& loader,
                                                 RendererOptions options = {});

/// Tells a renderer from `make_renderer` that its context has gone, with all that it held. The
/// renderer and its textures can then be destroyed, but not used.
void forget_context(backend::Renderer& renderer);

}  // namespace entracte::opengl
