// The OpenGL renderer does the drawing, and so leaves raylib's shader, blend mode and cameras
// alone. This keeps raylib's batch in order with it, and raylib's matrices in step with the target.

#include "raylib/renderer.hpp"

#include <raylib.h>
#include <rlgl.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include <entracte/opengl.hpp>
#include <entracte/raylib.hpp>

#include "raylib/system_opengl.hpp"

namespace entracte {
namespace detail {
namespace {

void* find_opengl_function(const char* name) {
#if RAYLIB_VERSION_MAJOR >= 6
  return rlGetProcAddress(name);
#else
  return find_system_opengl_function(name);
#endif
}

/// Owns what holds OpenGL's objects. Games call `CloseWindow` before their host is destroyed; the
/// objects have gone with the context then, and OpenGL must not be called.
struct DeleteWhileOpen {
  template <class T>
  void operator()(T* object) const {
    if (IsWindowReady()) delete object;
  }
};

struct RaylibTexture final : backend::Texture {
  void update(backend::PixelRect area, std::span<const Color> pixels) override {
    inner->update(area, pixels);
  }

  std::unique_ptr<backend::Texture, DeleteWhileOpen> inner;
};

std::unique_ptr<backend::Texture> wrapped(std::unique_ptr<backend::Texture> inner) {
  if (!inner) return nullptr;
  auto outer = std::make_unique<RaylibTexture>();
  outer->inner.reset(inner.release());
  return outer;
}

backend::Texture* unwrapped(backend::Texture* texture) {
  return texture ? static_cast<RaylibTexture*>(texture)->inner.get() : nullptr;
}

/// raylib blends alpha as it does colours, which leaves too little of it in a clear layer.
class LayerBlending {
 public:
  void use(bool in_layer) {
    if (in_layer == changed_) return;
    const Factors usual{RL_SRC_ALPHA, RL_ONE_MINUS_SRC_ALPHA, RL_SRC_ALPHA};
    const Factors layered{RL_SRC_ALPHA, RL_ONE_MINUS_SRC_ALPHA, RL_ONE};
    changed_ = in_layer;
    if (factors() != (in_layer ? usual : layered)) return;  // The game has chosen another mode.
    blend_func_separate_(RL_SRC_ALPHA, RL_ONE_MINUS_SRC_ALPHA, in_layer ? RL_ONE : RL_SRC_ALPHA,
                         RL_ONE_MINUS_SRC_ALPHA);
  }

 private:
#ifdef _WIN32
  template <class... Args>
  using Call = void(__stdcall*)(Args...);
#else
  template <class... Args>
  using Call = void (*)(Args...);
#endif
  using Factors = std::array<int, 3>;

  Factors factors() const {
    Factors now{};
    get_integer_(RL_BLEND_SRC_RGB, now.data());
    get_integer_(RL_BLEND_DST_RGB, &now[1]);
    get_integer_(RL_BLEND_SRC_ALPHA, &now[2]);
    return now;
  }

  Call<unsigned, int*> get_integer_ =
      reinterpret_cast<decltype(get_integer_)>(find_opengl_function("glGetIntegerv"));
  Call<unsigned, unsigned, unsigned, unsigned> blend_func_separate_ =
      reinterpret_cast<decltype(blend_func_separate_)>(find_opengl_function("glBlendFuncSeparate"));
  bool changed_ = false;
};

class RaylibRenderer final : public backend::Renderer {
 public:
  RaylibRenderer() : gl_(opengl::make_renderer(find_opengl_function).release()) {}

  backend::RendererFeatures features() const override { return gl_->features(); }
  void provide(backend::Services& services) override { services.provide(*this); }

  std::unique_ptr<backend::Texture> create_texture(backend::PixelSize size,
                                                   backend::TextureOptions options) override {
    return wrapped(gl_->create_texture(size, options));
  }

  std::unique_ptr<backend::Texture> create_layer(backend::PixelSize size,
                                                 backend::TextureOptions options) override {
    return wrapped(gl_->create_layer(size, options));
  }

  void begin() override {
    rlDrawRenderBatchActive();
    gl_->begin();
    projection_ = rlGetMatrixProjection();
    modelview_ = rlGetMatrixModelview();
    EndTextureMode();  // It loads the scale that raylib gives a high-density window.
    screen_scale_ = rlGetMatrixModelview();
  }

  void end() override {
    EndTextureMode();
    blending_.use(false);
    rlSetMatrixProjection(projection_);
    rlSetMatrixModelview(modelview_);
    gl_->end();
  }

  void set_target(const backend::Target& target) override {
    target_ = target;
    target_.layer = unwrapped(target.layer);
    resume();
  }

  /// Sends raylib's drawing to the target, in logical coordinates.
  void resume() {
    // This is the only way to tell raylib the shape that its 3D cameras should have.
    RenderTexture2D shape{};
    shape.texture.width = target_.view.area.w;
    shape.texture.height = target_.view.area.h;
    BeginTextureMode(shape);
    gl_->set_target(target_);
    blending_.use(target_.layer != nullptr);

    // In the window, raylib loads its scale again at the end of each camera.
    const bool scaled = !target_.layer;
    const auto [width, height] = target_.view.logical;
    rlMatrixMode(RL_PROJECTION);
    rlLoadIdentity();
    rlOrtho(0, width * (scaled ? double{screen_scale_.m0} : 1),
            height * (scaled ? double{screen_scale_.m5} : 1), 0, 0, 1);
    rlMatrixMode(RL_MODELVIEW);
    if (scaled) rlSetMatrixModelview(screen_scale_);
  }

  void begin_scissor(Rect area) const {
    const Vec2 from = target_.view.to_pixels(area.position());
    const Vec2 to = target_.view.to_pixels(area.position() + area.size());
    const auto whole = [](float pixel) {
      return static_cast<int>(std::lround(std::fmax(std::fmin(pixel, 1e6f), -1e6f)));
    };
    rlDrawRenderBatchActive();
    rlEnableScissorTest();
    rlScissor(whole(from.x), target_.size.h - whole(to.y),
              (std::max)(0, whole(to.x) - whole(from.x)),
              (std::max)(0, whole(to.y) - whole(from.y)));
  }

  bool kept_target() const override {
    rlDrawRenderBatchActive();
    return gl_->kept_target();
  }

  void clear(Color color) override {
    rlDrawRenderBatchActive();
    gl_->clear(color);
  }

  void draw(const backend::Material& material, std::span<const backend::RenderVertex> vertices,
            std::span<const int> indices) override {
    rlDrawRenderBatchActive();
    gl_->draw({unwrapped(material.texture), material.blend, material.smooth}, vertices, indices);
  }

  bool read(backend::PixelRect area, std::span<Color> pixels) override {
    rlDrawRenderBatchActive();
    return gl_->read(area, pixels);
  }

  bool copy_window(backend::Texture& layer) override {
    rlDrawRenderBatchActive();
    return gl_->copy_window(*unwrapped(&layer));
  }

 private:
  std::unique_ptr<backend::Renderer, DeleteWhileOpen> gl_;
  LayerBlending blending_;
  backend::Target target_;
  Matrix screen_scale_{};
  // As the game had them.
  Matrix projection_{};
  Matrix modelview_{};
};

}  // namespace

std::unique_ptr<backend::Renderer> make_raylib_renderer() {
  if (!opengl::is_supported(find_opengl_function)) {
    throw backend::StartError(
        "raylib's context is older than OpenGL 3.0 or OpenGL ES 3.0. Build raylib with "
        "OPENGL_VERSION set to 3.3, 4.3 or \"ES 3.0\".");
  }
  return std::make_unique<RaylibRenderer>();
}

}  // namespace detail

void raylib::end_texture_mode(const State& state) {
  EndTextureMode();
  state.use<detail::RaylibRenderer>().resume();
}

void raylib::begin_scissor_mode(const State& state, Rect area) {
  state.use<detail::RaylibRenderer>().begin_scissor(area);
}

}  // namespace entracte
