#include "graphics/transitions/effect.hpp"

#include <stdexcept>

#include "graphics/graphics.hpp"

namespace entracte {
namespace detail {

Vec2 heading_of(Direction direction, Vec2 forward, bool back) {
  switch (direction) {
    case Direction::left: return {-1, 0};
    case Direction::right: return {1, 0};
    case Direction::up: return {0, -1};
    case Direction::down: return {0, 1};
    case Direction::automatic: break;
  }
  return back ? -forward : forward;
}

Vec2 Shot::heading(Direction direction) const { return heading_of(direction, {-1, 0}, back); }

Vec2 Shot::place_of(std::optional<Vec2> point) const {
  return point && is_finite(from_states(*point)) ? from_states(*point) : size / 2;
}

float Shot::reach_from(Vec2 point) const {
  return length({(std::max)(point.x, size.x - point.x), (std::max)(point.y, size.y - point.y)});
}

void Shot::draw(const Image& picture, Color tint) const { draw(picture, all(), tint); }

void Shot::draw(const Image& picture, const Edges& where, Color tint) const {
  canvas.draw_image(picture, where.rect(), {.tint = tint});
}

void Shot::draw_part(const Image& picture, const Edges& part, const Edges& where,
                     Color tint) const {
  // A snapshot keeps its size when the window changes.
  const Affine to_texels{{picture.size().x / size.x, 0}, {0, picture.size().y / size.y}, {}};
  const Edges source = to_texels.bounds(part.snapped());
  if (source.empty()) return;
  canvas.draw_image(picture, where.snapped().rect(), {.source = source.rect(), .tint = tint});
}

void Shot::darken(const Edges& box, float amount) const {
  canvas.fill_rect(box.rect(), colors::black.faded(amount));
}

const Color* Shot::pixels_of(const Image& picture, std::vector<Color>& store) const {
  const Color* const own = picture.pixels().empty() ? nullptr : picture.pixels().data();
  if (own && picture.size() == size) return own;
  const auto [width, height] = all().pixels().size();
  store.resize(static_cast<std::size_t>(width) * height);
  if (own) {  // A snapshot keeps its size when the window changes.
    const int own_width = picture.width();
    Color* out = store.data();
    for (int y = 0; y < height; ++y) {
      const Color* row = own + std::ptrdiff_t{y * picture.height() / height} * own_width;
      for (int x = 0; x < width; ++x) *out++ = row[x * own_width / width];
    }
    return store.data();
  }
  Graphics& g = Graphics::of(canvas);
  const Textures::Entry* layer = g.textures.find(picture);
  if (!layer || picture.size() != size) return nullptr;
  g.output.read_layer(*layer->texture, layer->size, store);
  return store.data();
}

std::span<Color> renew_pixels(Image& image, PixelSize size) {
  if (image.width() != size.w || image.height() != size.h) image = Image(size.w, size.h);
  const std::span<Color> pixels = image.edit();
  ImageData::of(image)->captured = true;
  return pixels;
}

Transition make_transition(AnyDuration duration, Easing easing, Effect effect) {
  return Transition(duration, easing, std::make_shared<const Effect>(std::move(effect)));
}

float noise(int x, int y) {
  std::uint32_t h = static_cast<std::uint32_t>(x) * 0x9E3779B1u + 0x68E31DA4u;
  h = (h ^ h >> 15 ^ static_cast<std::uint32_t>(y) * 0x85EBCA77u) * 0x2C1B3C6Du;
  h = (h ^ h >> 13) * 0x297A2D39u;
  return static_cast<float>(h >> 8) / (1 << 24);
}

float smooth_noise(float x, float y) {
  const int i = static_cast<int>(std::floor(x));
  const int j = static_cast<int>(std::floor(y));
  const float across = smooth_step(x - static_cast<float>(i));
  return blend(blend(noise(i, j), noise(i + 1, j), across),
               blend(noise(i, j + 1), noise(i + 1, j + 1), across),
               smooth_step(y - static_cast<float>(j)));
}

}  // namespace detail

Transition custom_transition(AnyDuration duration,
                             std::function<void(Canvas&, const TransitionFrame&)> draw,
                             Easing easing) {
  if (!draw) throw std::invalid_argument("entracte: custom_transition needs a function that draws");
  auto in_logical_units = [draw = std::move(draw)](const detail::Shot& s) {
    s.canvas.scale(s.size.x / s.canvas.size().x, s.size.y / s.canvas.size().y);
    draw(s.canvas, {s.from, s.to, s.progress, s.back});
  };
  return detail::make_transition(duration, easing,
                                 {.draw = std::move(in_logical_units), .custom = true});
}

}  // namespace entracte
