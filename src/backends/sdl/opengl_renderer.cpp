#include "sdl/opengl_renderer.hpp"

#include <cstdio>
#include <functional>
#include <string>
#include <utility>

#include <entracte/opengl.hpp>

#ifdef _WIN32
#define ENTRACTE_GL_CALL __stdcall
#else
#define ENTRACTE_GL_CALL
#endif

namespace entracte::detail {
namespace {

// The little of OpenGL that is needed, found at run time so that nothing links to it.
struct GlCalls {
  static constexpr unsigned all_buffers = 0x4000 | 0x0100 | 0x0400;
  static constexpr unsigned rgba = 0x1908;
  static constexpr unsigned unsigned_byte = 0x1401;

  template <class Function>
  static void find(Function*& function, const char* name) {
    function = reinterpret_cast<Function*>(SDL_GL_GetProcAddress(name));
    if (!function) throw backend::StartError(std::string("this system's OpenGL has no ") + name);
  }

  GlCalls() {
    find(viewport, "glViewport");
    find(clear, "glClear");
    find(read_pixels, "glReadPixels");
  }

  void(ENTRACTE_GL_CALL* viewport)(int, int, int, int) = nullptr;
  void(ENTRACTE_GL_CALL* clear)(unsigned) = nullptr;
  void(ENTRACTE_GL_CALL* read_pixels)(int, int, int, int, unsigned, unsigned, void*) = nullptr;
};

class OldOpenGlRenderer final : public backend::Renderer {
 public:
  explicit OldOpenGlRenderer(std::function<void()> make_current)
      : make_current_(std::move(make_current)) {}

  void begin() override { make_current_(); }
  void set_target(const backend::Target& target) override {
    const backend::PixelRect area = target.view.area;
    height_ = target.size.h;
    gl_.viewport(area.x, height_ - area.y - area.h, area.w, area.h);
  }
  void clear(Color /*color*/) override { gl_.clear(GlCalls::all_buffers); }

  std::unique_ptr<backend::Texture> create_texture(backend::PixelSize /*size*/,
                                                   backend::TextureOptions /*options*/) override {
    if (!std::exchange(warned_, true)) {
      std::fputs(
          "entracte: the Canvas and the screens draw nothing, as they need OpenGL 3.0 or ES 3.0. "
          "Ask for that in the option opengl.\n",
          stderr);
    }
    return nullptr;
  }
  void draw(const backend::Material& /*material*/,
            std::span<const backend::RenderVertex> /*vertices*/,
            std::span<const int> /*indices*/) override {}

  // OpenGL's rows go from the bottom up.
  bool read(backend::PixelRect area, std::span<Color> pixels) override {
    for (int y = 0; y < area.h; ++y) {
      gl_.read_pixels(area.x, height_ - 1 - area.y - y, area.w, 1, GlCalls::rgba,
                      GlCalls::unsigned_byte, &pixels[static_cast<std::size_t>(y) * area.w]);
    }
    return true;
  }

 private:
  std::function<void()> make_current_;
  bool warned_ = false;
  int height_ = 0;
  GlCalls gl_;
};

}  // namespace

std::unique_ptr<backend::Renderer> make_opengl_renderer(SDL_Window& window, SDL_GLContext context) {
  const auto make_current = [&window, context] { SDL_GL_MakeCurrent(&window, context); };
  if (!opengl::is_supported(SDL_GL_GetProcAddress))
    return std::make_unique<OldOpenGlRenderer>(make_current);
  return opengl::make_renderer(SDL_GL_GetProcAddress,
                               {.make_current = make_current, .opens_window = true});
}

}  // namespace entracte::detail
