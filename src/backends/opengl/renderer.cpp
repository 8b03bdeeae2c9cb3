#include <algorithm>
#include <array>
#include <utility>

#include <entracte/opengl.hpp>

#include "opengl/overrides.hpp"
#include "opengl/triangles.hpp"

namespace entracte {
namespace detail::gl {
namespace {

using backend::PixelRect;
using backend::PixelSize;

class Renderer final : public backend::Renderer {
 public:
  Renderer(const opengl::Loader& loader, Version found, opengl::RendererOptions options)
      : options_(std::move(options)),
        gl_(loader, std::move(found)),
        window_(WindowFormat::of(gl_)),
        triangles_(gl_) {}

  backend::RendererFeatures features() const override {
    return {.max_texture_side = gl_.max_side, .layers = true, .pictures_in_window = true};
  }

  std::unique_ptr<backend::Texture> create_texture(PixelSize size,
                                                   backend::TextureOptions options) override {
    if (!fits(size)) return nullptr;
    return std::make_unique<Texture>(gl_, size, options.alpha);
  }

  std::unique_ptr<backend::Texture> create_layer(PixelSize size,
                                                 backend::TextureOptions options) override {
    if (!fits(size)) return nullptr;
    return std::make_unique<Layer>(gl_, size, options.alpha, window_);
  }

  void begin() override {
    if (options_.make_current) options_.make_current();
    games_ = {static_cast<Name>(gl_.integer(draw_framebuffer_binding)),
              static_cast<Name>(gl_.integer(read_framebuffer_binding)), get_viewport(gl_)};
  }

  void end() override {
    leave_layer();
    // A state may have deleted one in the meantime.
    const auto if_alive = [&](Name name) { return name && gl_.is_framebuffer(name) ? name : 0; };
    gl_.bind_framebuffer(draw_framebuffer, if_alive(games_.draw));
    gl_.bind_framebuffer(read_framebuffer, if_alive(games_.read));
    if (!options_.opens_window) set_viewport(gl_, games_.viewport);
  }

  void set_target(const backend::Target& target) override {
    leave_layer();
    layer_ = static_cast<Layer*>(target.layer);
    framebuffer_ = layer_ ? layer_->start_drawing() : 0;
    height_ = target.size.h;
    area_ = from_bottom(target.view.area);
    gl_.bind_framebuffer(draw_framebuffer, framebuffer_);
    gl_.bind_framebuffer(read_framebuffer, framebuffer_);
    set_viewport(gl_, area_);
  }

  bool kept_target() const override {
    return static_cast<Name>(gl_.integer(draw_framebuffer_binding)) == framebuffer_ &&
           (!layer_ || layer_->complete());
  }

  // Depth and stencil get the game's clear values, which suit its tests.
  void clear(Color color) override {
    const Bound target = draw_into(gl_, framebuffer_);
    const SwitchedOff plain(gl_, gl_.clear_switches);
    const NoScissor whole(gl_);
    const AllColorsWritten unmasked(gl_);
    const DepthAndStencilWritten deep(gl_);
    constexpr unsigned all = color_buffer_bit | depth_buffer_bit | stencil_buffer_bit;

    std::array<float, 4> games{};
    gl_.get_floatv(color_clear_value, games.data());
    const bool game_has_color = games != std::array<float, 4>{};
    if (options_.opens_window && game_has_color && color.a == 255) return gl_.clear(all);

    const SwitchedOff as_given = no_srgb_conversion(gl_);
    const auto share = [](std::uint8_t level) { return static_cast<float>(level) / 255; };
    gl_.clear_color(share(color.r), share(color.g), share(color.b), share(color.a));
    gl_.clear(all);
    gl_.clear_color(games[0], games[1], games[2], games[3]);
  }

  void draw(const backend::Material& material, std::span<const backend::RenderVertex> vertices,
            std::span<const int> indices) override {
    if (area_.empty() || indices.empty()) return;
    const Bound target = draw_into(gl_, framebuffer_);
    triangles_.draw(area_, material, vertices, indices);
  }

  bool read(PixelRect area, std::span<Color> pixels) override {
    if (layer_ || window_.samples == 0 || !window_.copyable || !fits(area.size())) {
      read_rows(layer_ ? layer_->resolve() : 0, from_bottom(area), pixels);
      return true;
    }
    // Mesa may read just one sample of each pixel, but mixes them in a copy.
    Layer mixed(gl_, area.size(), false, {});
    mixed.copy_window(from_bottom(area));
    read_rows(mixed.start_drawing(), {0, 0, area.w, area.h}, pixels);
    return true;
  }

  bool copy_window(backend::Texture& layer) override {
    if (window_.copyable) static_cast<Layer&>(layer).copy_window(area_);
    return window_.copyable;
  }

  void forget_context() {
    options_.make_current = nullptr;
    gl_.delete_program = [](Name) {};
    gl_.delete_buffers = gl_.delete_framebuffers = gl_.delete_renderbuffers = gl_.delete_textures =
        gl_.delete_vertex_arrays = [](int, const Name*) {};
  }

 private:
  bool fits(PixelSize size) const {
    return size.w > 0 && size.h > 0 && size.w <= gl_.max_side && size.h <= gl_.max_side;
  }

  PixelRect from_bottom(PixelRect area) const {
    return {area.x, height_ - area.y - area.h, area.w, area.h};
  }

  void read_rows(Name framebuffer, PixelRect area, std::span<Color> pixels) const {
    const Bound source = read_from(gl_, framebuffer);
    const PlainPixels plain(gl_, PlainPixels::Direction::download);
    const SwitchedOff as_stored = no_srgb_conversion(gl_);
    gl_.read_pixels(area.x, area.y, area.w, area.h, gl::rgba, unsigned_byte, pixels.data());
    const auto row = [&](int y) { return pixels.data() + std::ptrdiff_t{y} * area.w; };
    for (int y = 0; y < area.h / 2; ++y) std::swap_ranges(row(y), row(y + 1), row(area.h - 1 - y));
  }

  void leave_layer() {
    if (layer_) std::exchange(layer_, nullptr)->resolve();
    framebuffer_ = 0;
  }

  struct GamesTarget {
    Name draw = 0;
    Name read = 0;
    PixelRect viewport;
  };

  opengl::RendererOptions options_;
  Context gl_;
  WindowFormat window_;
  Triangles triangles_;
  GamesTarget games_;

  Layer* layer_ = nullptr;
  Name framebuffer_ = 0;
  int height_ = 0;
  PixelRect area_;  ///< From the bottom left corner.
};

}  // namespace
}  // namespace detail::gl

void opengl::forget_context(backend::Renderer& renderer) {
  static_cast<detail::gl::Renderer&>(renderer).forget_context();
}

bool opengl::is_supported(const Loader& loader) {
  return detail::gl::Version::current(loader).supported();
}

std::unique_ptr<backend::Renderer> opengl::make_renderer(const Loader& loader,
                                                         RendererOptions options) {
  auto version = detail::gl::Version::current(loader);
  if (version.text.empty()) {
    throw backend::StartError(
        "no OpenGL context is current. Make the window's context current before the host starts.");
  }
  if (!version.supported()) {
    throw backend::StartError("the context is " + version.text +
                              ", but drawing needs OpenGL 3.0, OpenGL ES 3.0 or WebGL 2. Ask for "
                              "one when the window is made, such as 3.3 with the core profile.");
  }
  return std::make_unique<detail::gl::Renderer>(loader, std::move(version), std::move(options));
}

}  // namespace entracte
