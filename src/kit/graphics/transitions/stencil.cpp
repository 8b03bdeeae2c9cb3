#include "graphics/transitions/stencil.hpp"

#include <vector>

#include "graphics/graphics.hpp"

namespace entracte::detail {
namespace {

constexpr int stencil_steps = 4096;
/// A graphics card stretches the stencil over a picture with more pixels than this.
constexpr float most_stencil_pixels = 1280 * 720;

/// What a transition keeps.
struct StencilWork {
  Vec2 picture_size;
  /// A step for each pixel. Empty if the levels are all the same.
  std::vector<std::uint16_t> steps;
  std::vector<Color> old_pixels;
  Image old_part;
  Image new_part;
};

int whole_pixels(float wanted, float most) {
  return static_cast<int>((std::max)(1.0f, snap((std::min)(wanted, most))));
}

/// Where a pixel lies between two samples.
struct Between {
  Between(int pixel, int pixels, int samples) {
    const float place = fraction((2 * pixel + 1) * samples, 2 * pixels) - 0.5f;
    first = std::clamp(static_cast<int>(place), 0, samples - 1);
    second = (std::min)(first + 1, samples - 1);
    share = saturate(place - static_cast<float>(first));
  }

  int first;
  int second;
  float share;
};

/// Samples the levels, stretches them over `size`, and spreads them over all the steps.
std::vector<std::uint16_t> steps_of(const Stencil& stencil, PixelSize size) {
  const int columns = whole_pixels(stencil.samples.x, static_cast<float>(size.w));
  const int rows = whole_pixels(stencil.samples.y, static_cast<float>(size.h));
  std::vector<float> levels(static_cast<std::size_t>(columns) * rows);
  float* sample = levels.data();
  for (int y = 0; y < rows; ++y) {
    for (int x = 0; x < columns; ++x) {
      *sample++ = stencil.level({fraction(2 * x + 1, 2 * columns), fraction(2 * y + 1, 2 * rows)});
    }
  }
  const auto [low, high] = std::ranges::minmax(levels);
  if (!(high > low)) return {};
  const float scale = (stencil_steps - 1) / (high - low);

  std::vector<Between> across;
  across.reserve(size.w);
  for (int x = 0; x < size.w; ++x) across.emplace_back(x, size.w, columns);
  std::vector<float> blended(columns);
  float* const line = blended.data();
  std::vector<std::uint16_t> steps(static_cast<std::size_t>(size.w) * size.h);
  std::uint16_t* step = steps.data();
  for (int y = 0; y < size.h; ++y) {
    const Between down(y, size.h, rows);
    const float* upper = levels.data() + std::ptrdiff_t{down.first} * columns;
    const float* lower = levels.data() + std::ptrdiff_t{down.second} * columns;
    for (int x = 0; x < columns; ++x)
      line[x] = (blend(upper[x], lower[x], down.share) - low) * scale;
    for (const Between& at : across) {
      const float level = blend(line[at.first], line[at.second], at.share);
      *step++ =
          static_cast<std::uint16_t>(saturate(level / (stencil_steps - 1)) * (stencil_steps - 1));
    }
  }
  return steps;
}

/// The shade of each step, in this frame.
std::vector<Shade> shades_of(const Stencil& stencil, const Shot& s) {
  const float band = (std::max)(saturate(stencil.band), 1.0f / stencil_steps);
  std::vector<Shade> shades(stencil_steps, Shade{0});
  for (int step = 0; step < stencil_steps; ++step) {
    const float level = fraction(s.back ? stencil_steps - 1 - step : step, stencil_steps - 1);
    const float passed = (s.t * (1 + band) - level) / band;
    if (passed > 0) shades[step] = passed < 1 ? stencil.shade(passed) : Shade{1};
  }
  return shades;
}

/// Fills `image` with `color_of` each pixel's shade.
template <class ColorOf>
void paint_steps(Image& image, PixelSize size, const StencilWork& work,
                 const std::vector<Shade>& shades, ColorOf color_of) {
  std::vector<Color> table(shades.size());
  std::ranges::transform(shades, table.begin(), color_of);
  const Color* const color = table.data();
  const std::uint16_t* step = work.steps.data();
  const std::span<Color> pixels = renew_pixels(image, size);
  for (Color *out = pixels.data(), *end = out + pixels.size(); out != end; ++out) {
    *out = color[*step++];
  }
}

// No blend mode takes its alpha from a second texture. So each picture is darkened where it should
// not show, and the two are added.
void draw_by_adding(const Shot& s, PixelSize size, StencilWork& work,
                    const std::vector<Shade>& shades) {
  paint_steps(work.new_part, size, work, shades,
              [](const Shade& shade) { return colors::black.faded(1 - shade.arrived); });
  paint_steps(work.old_part, size, work, shades, [](const Shade& shade) {
    const float stained = (1 - shade.arrived) * static_cast<float>(shade.stain.a) / 255;
    const float hidden = shade.arrived + stained;
    const Color stain{shade.stain.r, shade.stain.g, shade.stain.b};
    return mix(colors::black, stain, stained > 0 ? stained / hidden : 0).faded(hidden);
  });
  Graphics& g = Graphics::of(s.canvas);
  const Image arriving = s.spare.part(g, s.all().pixels().size(), [&] {
    g.state.to_pixels = {};
    s.draw(s.to);
    s.draw(work.new_part);
  });
  s.draw(s.from);
  s.draw(work.old_part);
  s.canvas.set_blend(Blend::add);
  s.draw(arriving);
}

// A blitter has the pictures in memory anyway, and is quicker with one copy that has holes in it.
void draw_with_holes(const Shot& s, PixelSize size, StencilWork& work,
                     const std::vector<Shade>& shades) {
  struct Cut {
    Color stain;
    std::uint8_t alpha;
  };
  std::vector<Cut> table(shades.size());
  std::ranges::transform(shades, table.begin(), [](const Shade& shade) {
    return Cut{shade.stain, colors::black.faded(1 - shade.arrived).a};
  });
  const Color* in = s.pixels_of(s.from, work.old_pixels);
  if (!in) return s.draw(s.to);
  const Cut* const cuts = table.data();
  const std::uint16_t* step = work.steps.data();
  const std::span<Color> pixels = renew_pixels(work.old_part, size);
  for (Color *out = pixels.data(), *end = out + pixels.size(); out != end; ++out, ++in) {
    const Cut& cut = cuts[*step++];
    *out = *in;
    if (const int a = cut.stain.a) {
      const auto stained = [a](int under, int over) {
        return static_cast<std::uint8_t>((under * (255 - a) + over * a + 127) / 255);
      };
      *out = {stained(in->r, cut.stain.r), stained(in->g, cut.stain.g),
              stained(in->b, cut.stain.b)};
    }
    out->a = cut.alpha;
  }
  s.draw(s.to);
  s.draw(work.old_part);
}

}  // namespace

void Stencil::draw(const Shot& s) const {
  const bool blitter = Graphics::of(s.canvas).blitter();
  const float scale = blitter ? 1 : std::sqrt(most_stencil_pixels / (s.size.x * s.size.y));
  const PixelSize size{whole_pixels(s.size.x * scale, s.size.x),
                       whole_pixels(s.size.y * scale, s.size.y)};
  auto& work = s.keep<StencilWork>();
  if (work.picture_size != s.size) {
    work.steps = steps_of(*this, size);
    work.picture_size = s.size;
  }
  if (work.steps.empty()) return draw_crossfade(s);
  (blitter ? draw_with_holes : draw_by_adding)(s, size, work, shades_of(*this, s));
}

}  // namespace entracte::detail
