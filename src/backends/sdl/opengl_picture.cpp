#include <algorithm>

#include <entracte/core/stack.hpp>

#include "app/launch.hpp"
#include "platform/viewport.hpp"
#include "sdl/backend.hpp"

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
    if (!function) throw StartError(std::string("this system's OpenGL has no ") + name);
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

class OpenGlPicture final : public Picture {
 public:
  OpenGlPicture(NativeWindow& window, const sdl::Options& options)
      : window_(window), logical_{options.width, options.height}, exact_(options.pixel_exact) {}

  void begin(DrawMode /*mode*/) override {
    window_.make_current();
    const PixelRect area = view().area;
    gl_.viewport(area.x, window_.pixel_size().height - area.y - area.h, area.w, area.h);
    gl_.clear(GlCalls::all_buffers);
  }
  void draw_game(Stack& stack, float alpha) override { stack.draw(alpha); }
  void end() override {}

  Screenshot capture() override {
    const auto [width, height] = window_.pixel_size();
    const std::ptrdiff_t row = std::ptrdiff_t{4} * width;
    Screenshot shot{width, height, std::vector<std::uint8_t>(row * height)};
    gl_.read_pixels(0, 0, width, height, GlCalls::rgba, GlCalls::unsigned_byte, shot.rgba.data());
    // OpenGL's rows go from the bottom up.
    for (int y = 0; y < height / 2; ++y) {
      const auto top = shot.rgba.begin() + y * row;
      std::swap_ranges(top, top + row, shot.rgba.end() - (y + 1) * row);
    }
    for (std::size_t i = 3; i < shot.rgba.size(); i += 4) shot.rgba[i] = 255;
    return shot;
  }
  std::vector<std::string> texts() const override { return {}; }

  Vec2 to_logical(Vec2 pixel) const override { return view().to_logical(pixel); }
  Vec2 to_pixels(Vec2 logical) const override { return view().to_pixels(logical); }

 private:
  Viewport view() const {
    const auto [width, height] = window_.pixel_size();
    return Viewport::fit(logical_, {width, height}, exact_);
  }

  NativeWindow& window_;
  PixelSize logical_;
  bool exact_;
  GlCalls gl_;
};

}  // namespace

std::unique_ptr<Picture> make_opengl_picture(NativeWindow& window, const sdl::Options& options) {
  return std::make_unique<OpenGlPicture>(window, options);
}

}  // namespace entracte::detail
