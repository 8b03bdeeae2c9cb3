// Draws with the window's own `draw`, so SFML's record of OpenGL's state stays true.
//
// A game draws to its window, whose views SFML lays out by the window's size. So every layer is
// drawn in the middle of one render texture of that size, which stands in for the window, and is
// copied out when it is left.

#include "sfml/renderer.hpp"

#include <array>
#include <cstdint>
#include <tuple>
#include <utility>
#include <vector>

#include "sfml/compat.hpp"
#include "sfml/framebuffer.hpp"
#include "sfml/views.hpp"

namespace entracte::detail {
namespace {

using backend::PixelRect;
using backend::PixelSize;

sf::Vector2u unsigned_pair(int x, int y) { return sf::Vector2u(sf::Vector2i(x, y)); }
sf::Color to_sfml(Color color) { return {color.r, color.g, color.b, color.a}; }

sf::BlendMode to_sfml(backend::BlendMode mode) {
  using Factor = sfml_compat::Factor;
  const auto add = sf::BlendAlpha.colorEquation;
  switch (mode) {
    case backend::BlendMode::replace: return sf::BlendNone;
    case backend::BlendMode::normal: break;
    case backend::BlendMode::add:
      return {Factor::SrcAlpha, Factor::One, add, Factor::Zero, Factor::One, add};
    case backend::BlendMode::premultiplied: return {Factor::One, Factor::OneMinusSrcAlpha};
  }
  return sf::BlendAlpha;
}

struct SfmlTexture final : backend::Texture {
  void update(PixelRect area, std::span<const Color> pixels) override {
    sfml_compat::update(texture, reinterpret_cast<const std::uint8_t*>(pixels.data()),
                        unsigned_pair(area.w, area.h), unsigned_pair(area.x, area.y));
  }

  sf::Texture texture;
  bool is_copy = false;  ///< It was filled from a framebuffer, and so is upside down.
};

class SfmlRenderer final : public backend::Renderer {
 public:
  explicit SfmlRenderer(sf::RenderWindow& window) : window_(window), views_(window) {}

  backend::RendererFeatures features() const override {
    return {.max_texture_side = static_cast<int>(sf::Texture::getMaximumSize()),
            .layers = true,
            .pictures_in_window = true};
  }

  void provide(backend::Services& services) override { services.provide(window_); }

  std::unique_ptr<backend::Texture> create_texture(PixelSize size,
                                                   backend::TextureOptions options) override {
    const auto fits = [](int side) {
      return side > 0 && std::cmp_less_equal(side, sf::Texture::getMaximumSize());
    };
    if (!fits(size.w) || !fits(size.h)) return nullptr;
    auto made = std::make_unique<SfmlTexture>();
    if (!sfml_compat::create(made->texture, unsigned_pair(size.w, size.h))) return nullptr;
    // With no context at all, the texture is for a window that the game has closed.
    if (!options.alpha && (sf::Context::getActiveContextId() != 0 || window_.setActive(true))) {
      gl_.drop_alpha(made->texture);
    }
    return made;
  }

  std::unique_ptr<backend::Texture> create_layer(PixelSize size,
                                                 backend::TextureOptions options) override {
    const sf::Vector2i room(window_.getSize());
    return size.w <= room.x && size.h <= room.y ? create_texture(size, options) : nullptr;
  }

  void end() override {
    leave_layer();
    views_.release();
  }

  void set_target(const backend::Target& target) override {
    leave_layer();
    open_ = window_.isOpen() && window_.setActive(true);
    if (!open_) return;
    area_ = target.view.area;
    corner_ = {};
    if (target.layer) enter_layer(static_cast<SfmlTexture&>(*target.layer), target.size);
    views_.fit(area_);
  }

  bool kept_target() const override {
    return !layer_ || (stand_in_name_ != 0 && gl_.bound() == stand_in_name_);
  }

  void clear(Color color) override {
    if (!open_) return;
    const sf::View games = window_.getView();
    window_.setView({});  // SFML 3 clears only within the view's scissor.
    in_plain_colors([&] { window_.clear(to_sfml(color)); });
    gl_.clear_depth_and_stencil();
    window_.setView(games);
  }

  void draw(const backend::Material& material, std::span<const backend::RenderVertex> vertices,
            std::span<const int> indices) override {
    if (!open_ || area_.empty()) return;
    sf::RenderStates states(to_sfml(material.blend));
    sf::Vector2f texels;
    float top = 0;
    if (auto* const source = static_cast<SfmlTexture*>(material.texture)) {
      source->texture.setSmooth(material.smooth);
      states.texture = &source->texture;
      texels = sf::Vector2f(source->texture.getSize());
      if (source->is_copy) top = std::exchange(texels.y, -texels.y);
    }
    corners_.clear();
    for (const int index : indices) {
      const backend::RenderVertex& at = vertices[static_cast<std::size_t>(index)];
      corners_.push_back(
          {{at.x, at.y}, to_sfml(at.color), {at.u * texels.x, top + at.v * texels.y}});
    }

    const sf::View games = window_.getView();
    const sf::Vector2f size(sf::Vector2i(area_.w, area_.h));
    sf::View pixels(size / 2.0f, size);
    pixels.setViewport(viewport_of(window_, area_));
    window_.setView(pixels);
    in_plain_colors(
        [&] { window_.draw(corners_.data(), corners_.size(), sfml_compat::triangles, states); });
    window_.setView(games);
  }

  bool read(PixelRect area, std::span<Color> pixels) override {
    if (open_) gl_.read(from_bottom(area), pixels);
    return open_;
  }

  bool copy_window(backend::Texture& layer) override {
    if (open_) copy_to(static_cast<SfmlTexture&>(layer), area_);
    return open_;
  }

 private:
  // `area` is measured from the top left corner of the target.
  PixelRect from_bottom(PixelRect area) const {
    const int height = static_cast<int>(window_.getSize().y);
    return {corner_.x + area.x, height - corner_.y - area.y - area.h, area.w, area.h};
  }

  void copy_to(SfmlTexture& layer, PixelRect area) {
    gl_.copy_to(layer.texture, from_bottom(area));
    layer.is_copy = true;
  }

  // The Canvas's colours are sRGB already, so a window that converts to it must not.
  template <class Work>
  void in_plain_colors(Work work) {
    if (!window_.getSettings().sRgbCapable) return work();
    const std::array<sf::Vertex, 3> nothing{};  // SFML may turn it on before its next drawing.
    window_.draw(nothing.data(), nothing.size(), sfml_compat::triangles);
    gl_.convert_to_srgb(false);
    work();
    gl_.convert_to_srgb(true);
  }

  // Gives the name of its framebuffer, or 0 if there is none.
  int bind_stand_in() {
    if (stand_in_.getSize() != window_.getSize()) {
      sf::ContextSettings settings;
      settings.depthBits = window_.getSettings().depthBits;
      settings.stencilBits = window_.getSettings().stencilBits;
      if (!sfml_compat::create(stand_in_, window_.getSize(), settings)) return 0;
    }
    if (!stand_in_.setActive(true)) return 0;
    // The base class only notes that the window is active. The window's own would bind it again.
    std::ignore = window_.sf::RenderTarget::setActive(true);
    return gl_.bound();
  }

  void enter_layer(SfmlTexture& layer, PixelSize size) {
    layer_ = &layer;
    stand_in_name_ = bind_stand_in();
    corner_ = (sf::Vector2i(window_.getSize()) - sf::Vector2i(size.w, size.h)) / 2;

    const PixelRect wanted = std::exchange(area_, {corner_.x, corner_.y, size.w, size.h});
    if (layer.is_copy) {
      const sf::Vector2f far_corner(layer.texture.getSize());
      const std::array<backend::RenderVertex, 4> quad{
          {{0, 0, colors::white, 0, 0},
           {far_corner.x, 0, colors::white, 1, 0},
           {far_corner.x, far_corner.y, colors::white, 1, 1},
           {0, far_corner.y, colors::white, 0, 1}}};
      draw({&layer, backend::BlendMode::replace, false}, quad, std::array{0, 1, 2, 0, 2, 3});
    }
    area_ = {corner_.x + wanted.x, corner_.y + wanted.y, wanted.w, wanted.h};
  }

  void leave_layer() {
    SfmlTexture* const layer = std::exchange(layer_, nullptr);
    if (!layer || !window_.isOpen()) return;
    const sf::Vector2i size(layer->texture.getSize());
    if (bind_stand_in() != 0) copy_to(*layer, {0, 0, size.x, size.y});
    std::ignore = window_.setActive(true);
  }

  sf::RenderWindow& window_;
  SfmlFramebuffer gl_;
  FittedViews views_;
  std::vector<sf::Vertex> corners_;

  bool open_ = false;    ///< The game may close its window at any moment.
  PixelRect area_;       ///< Where drawing goes, in the window's pixels.
  sf::Vector2i corner_;  ///< Of the layer, in the window's pixels.
  SfmlTexture* layer_ = nullptr;
  sf::RenderTexture stand_in_;
  int stand_in_name_ = 0;
};

}  // namespace

std::unique_ptr<backend::Renderer> make_sfml_renderer(sf::RenderWindow& window) {
  std::ignore = window.setActive(true);
  return std::make_unique<SfmlRenderer>(window);
}

}  // namespace entracte::detail
