#include "graphics/transitions/layers.hpp"

#include "graphics/graphics.hpp"

namespace entracte::detail {
namespace {

Edges pixel_within(const Edges& box, Vec2 share) {
  const float x = snap(blend(box.left, box.right - 1, share.x));
  const float y = snap(blend(box.top, box.bottom - 1, share.y));
  return {x, y, x + 1, y + 1};
}

}  // namespace

Vec2 find_veil(Graphics& g, const Edges& frame) {
  const Edges seen = frame.within(g.output.whole_area());
  if (seen.empty()) return {};
  const auto alpha_at = [&](Vec2 share) {
    std::array<Color, 1> color;
    g.output.read(pixel_within(seen, share).pixels(), color);
    return color[0].a;
  };
  constexpr std::array<Vec2, 6> places{{{0, 0}, {1, 0}, {0, 1}, {1, 1}, {0, 0.5f}, {0.5f, 0}}};
  std::array<std::uint8_t, places.size()> alphas{};
  std::ranges::transform(places, alphas.begin(), alpha_at);
  return places[std::ranges::min_element(alphas) - alphas.begin()];
}

void draw_layer(Graphics& g, const LayerPicture& layer, const Pose& pose, float opacity) {
  const Image& image = layer.image;
  if (!image) return;
  Canvas& canvas = g.canvas();
  const auto saved = canvas.save();
  const Edges frame = g.state.clip;
  g.state = {.clip = frame, .slants = g.state.slants, .opacity = opacity};

  // A snapshot keeps its size when the window changes.
  const Vec2 size = g.output.whole_area().rect().size();
  const Edges source =
      Affine{{image.size().x / size.x, 0}, {0, image.size().y / size.y}, {}}.bounds(frame);
  const Vec2 shift{pose.shift.x * frame.width(), pose.shift.y * frame.height()};
  const Edges where = moved(scaled(frame, {pose.scale, pose.scale}), shift).snapped();
  canvas.draw_image(image, where.rect(), {.source = source.rect()});

  const ImageStyle veil{.source = pixel_within(source, layer.veil).rect(), .smooth = false};
  const Edges covered = where.within(frame);
  if (covered.empty()) return canvas.draw_image(image, frame.rect(), veil);
  for (const Edges& gap : {Edges{frame.left, frame.top, frame.right, covered.top},
                           Edges{frame.left, covered.top, covered.left, covered.bottom},
                           Edges{covered.right, covered.top, frame.right, covered.bottom},
                           Edges{frame.left, covered.bottom, frame.right, frame.bottom}}) {
    canvas.draw_image(image, gap.rect(), veil);
  }
}

}  // namespace entracte::detail
