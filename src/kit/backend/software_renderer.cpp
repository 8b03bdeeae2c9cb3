// Draws triangles in memory by the rules of a graphics card, so that a headless screenshot looks
// like the window.

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include <entracte/backend/renderer.hpp>

namespace entracte::backend {
namespace {

/// `a * b / 255`, rounded.
int times(int a, int b) {
  const int product = a * b + 128;
  return (product + (product >> 8)) >> 8;
}

Color make_color(int r, int g, int b, int a) {
  const auto level = [](int value) { return static_cast<std::uint8_t>(std::clamp(value, 0, 255)); };
  return {level(r), level(g), level(b), level(a)};
}

Color tinted(Color c, Color tint) {
  if (tint == colors::white) return c;
  return make_color(times(c.r, tint.r), times(c.g, tint.g), times(c.b, tint.b), times(c.a, tint.a));
}

Color blended(BlendMode mode, Color s, Color d) {
  if (mode == BlendMode::replace || (s.a == 255 && mode != BlendMode::add)) return s;
  const int own = mode == BlendMode::premultiplied ? 255 : s.a;
  const int rest = mode == BlendMode::add ? 255 : 255 - s.a;
  const auto channel = [&](int over, int under) { return (over * own + under * rest + 127) / 255; };
  return make_color(channel(s.r, d.r), channel(s.g, d.g), channel(s.b, d.b),
                    mode == BlendMode::add ? d.a : s.a + times(d.a, rest));
}

class Bitmap final : public Texture {
 public:
  Bitmap(PixelSize size, bool alpha)
      : size_(size), alpha_(alpha), pixels_(static_cast<std::size_t>(size.w) * size.h) {}

  void update(PixelRect area, std::span<const Color> pixels) override {
    for (int y = 0; y < area.h; ++y) {
      std::copy_n(pixels.data() + std::ptrdiff_t{y} * area.w, area.w, row(area.y + y) + area.x);
    }
  }

  PixelSize size() const { return size_; }
  Color* row(int y) { return pixels_.data() + std::ptrdiff_t{y} * size_.w; }
  void fill(Color color) { std::ranges::fill(pixels_, color); }

  Color texel(int x, int y) const {
    const auto line = static_cast<std::size_t>(std::clamp(y, 0, size_.h - 1));
    Color color = pixels_[line * size_.w + std::clamp(x, 0, size_.w - 1)];
    if (!alpha_) color.a = 255;
    return color;
  }

  Color sample(double u, double v, bool smooth) const {
    // In 256ths of a texel, as a graphics card has it.
    const auto place = [](double share, int texels) {
      return (static_cast<int>(std::clamp(share, 0.0, 1.0) * texels * 512) + 1) / 2;
    };
    int x = place(u, size_.w);
    int y = place(v, size_.h);
    if (!smooth) return texel(x >> 8, y >> 8);
    x -= 128;
    y -= 128;
    const Color a = texel(x >> 8, y >> 8);
    const int right = x & 255;
    const int down = y & 255;
    if (right == 0 && down == 0) return a;
    const Color b = texel((x >> 8) + 1, y >> 8);
    const Color c = texel(x >> 8, (y >> 8) + 1);
    const Color d = texel((x >> 8) + 1, (y >> 8) + 1);
    const auto weighed = [&](std::uint8_t Color::* channel) {
      const int upper = a.*channel * (256 - right) + b.*channel * right;
      const int lower = c.*channel * (256 - right) + d.*channel * right;
      return static_cast<std::uint8_t>((upper * (256 - down) + lower * down + 32768) >> 16);
    };
    return {weighed(&Color::r), weighed(&Color::g), weighed(&Color::b), weighed(&Color::a)};
  }

 private:
  PixelSize size_;
  bool alpha_;
  std::vector<Color> pixels_;
};

/// A value that changes evenly across a triangle.
struct Slope {
  double at_origin, per_x, per_y;

  double at(int x, int y) const { return at_origin + per_x * (x + 0.5) + per_y * (y + 0.5); }
};

/// Gives a triangle's colour at each pixel.
class Shader {
 public:
  Shader(const Material& material, const RenderVertex& a, const RenderVertex& b,
         const RenderVertex& c, double area)
      : texture_(static_cast<const Bitmap*>(material.texture)),
        smooth_(material.smooth),
        blend_(material.blend) {
    const auto slope = [&](double at_a, double at_b, double at_c) {
      const double per_x = ((at_b - at_a) * (c.y - a.y) - (at_c - at_a) * (b.y - a.y)) / area;
      const double per_y = ((at_c - at_a) * (b.x - a.x) - (at_b - at_a) * (c.x - a.x)) / area;
      return Slope{at_a - per_x * a.x - per_y * a.y, per_x, per_y};
    };
    u_ = slope(a.u, b.u, c.u);
    v_ = slope(a.v, b.v, c.v);
    color_ = {slope(a.color.r, b.color.r, c.color.r), slope(a.color.g, b.color.g, c.color.g),
              slope(a.color.b, b.color.b, c.color.b), slope(a.color.a, b.color.a, c.color.a)};
    same_tint_ = std::ranges::all_of(color_, [](const Slope& s) { return s.per_x == 0; });
    same_texel_ = !texture_ || (u_.per_x == 0 && v_.per_x == 0);
  }

  /// Draws the pixels of row `y` from `left` up to `right`.
  void fill(Color* row, int y, int left, int right) const {
    Color tint = tint_at(left, y);
    Color texel = texel_at(left, y);
    if (same_tint_ && same_texel_)
      return fill_evenly({row + left, row + right}, tinted(texel, tint));
    for (int x = left; x < right; ++x) {
      if (!same_tint_) tint = tint_at(x, y);
      if (!same_texel_) texel = texel_at(x, y);
      row[x] = blended(blend_, tinted(texel, tint), row[x]);
    }
  }

 private:
  // What lies beneath is mostly even too, so the last result is kept.
  void fill_evenly(std::span<Color> pixels, Color color) const {
    Color under = pixels[0];
    Color result = blended(blend_, color, under);
    for (Color& pixel : pixels) {
      if (pixel != under) {
        under = pixel;
        result = blended(blend_, color, under);
      }
      pixel = result;
    }
  }

  Color tint_at(int x, int y) const {
    const auto level = [&](const Slope& slope) {
      return static_cast<std::uint8_t>(std::clamp(slope.at(x, y) + 0.5, 0.0, 255.0));
    };
    return {level(color_[0]), level(color_[1]), level(color_[2]), level(color_[3])};
  }

  Color texel_at(int x, int y) const {
    return texture_ ? texture_->sample(u_.at(x, y), v_.at(x, y), smooth_) : colors::white;
  }

  const Bitmap* texture_;
  bool smooth_;
  BlendMode blend_;
  Slope u_{};
  Slope v_{};
  std::array<Slope, 4> color_{};
  bool same_tint_ = false;  ///< Along a row.
  bool same_texel_ = false;
};

class SoftwareRenderer final : public Renderer {
 public:
  RendererFeatures features() const override {
    return {.max_texture_side = 16384, .layers = true, .shared = false};
  }

  std::unique_ptr<Texture> create_texture(PixelSize size, TextureOptions options) override {
    return std::make_unique<Bitmap>(size, options.alpha);
  }

  std::unique_ptr<Texture> create_layer(PixelSize size, TextureOptions options) override {
    return create_texture(size, options);
  }

  void set_target(const Target& target) override {
    if (!target.layer && window_.size() != target.size) window_ = Bitmap(target.size, false);
    target_ = target.layer ? static_cast<Bitmap*>(target.layer) : &window_;
    area_ = target.view.area;
  }

  void clear(Color color) override { target_->fill(color); }

  void draw(const Material& material, std::span<const RenderVertex> vertices,
            std::span<const int> indices) override {
    for (std::size_t i = 0; i + 2 < indices.size(); i += 3) {
      draw_triangle(material,
                    {vertices[indices[i]], vertices[indices[i + 1]], vertices[indices[i + 2]]});
    }
  }

  bool read(PixelRect area, std::span<Color> pixels) override {
    Color* pixel = pixels.data();
    for (int y = 0; y < area.h; ++y) {
      for (int x = 0; x < area.w; ++x) *pixel++ = target_->texel(area.x + x, area.y + y);
    }
    return true;
  }

 private:
  // A pixel belongs to the triangle that holds its centre. On an edge, that is the triangle to the
  // right or below, so neighbours neither overlap nor leave a gap.
  void draw_triangle(const Material& material, std::array<RenderVertex, 3> corners) {
    const auto is_finite = [](const RenderVertex& p) {
      return std::isfinite(p.x + p.y + p.u + p.v);
    };
    if (!std::ranges::all_of(corners, is_finite)) return;
    std::ranges::sort(corners, {}, &RenderVertex::y);
    const auto& [a, b, c] = corners;
    const double area = double{b.x - a.x} * (c.y - a.y) - double{c.x - a.x} * (b.y - a.y);
    if (!std::isnormal(area)) return;

    const auto first_pixel = [](double edge, int limit) {
      return static_cast<int>(std::clamp(std::ceil(edge - 0.5), 0.0, static_cast<double>(limit)));
    };
    const Shader shader(material, a, b, c, area);
    for (int y = first_pixel(a.y, area_.h), end = first_pixel(c.y, area_.h); y < end; ++y) {
      const auto crossing = [&](const RenderVertex& top, const RenderVertex& bottom) {
        const double share = (y + 0.5 - top.y) / (double{bottom.y} - top.y);
        return first_pixel(top.x + share * (double{bottom.x} - top.x), area_.w);
      };
      const int one = crossing(a, c);
      const int other = y + 0.5 < b.y ? crossing(a, b) : crossing(b, c);
      if (one == other) continue;
      shader.fill(target_->row(area_.y + y) + area_.x, y, std::min(one, other),
                  std::max(one, other));
    }
  }

  Bitmap window_{{}, false};
  Bitmap* target_ = &window_;
  PixelRect area_;
};

}  // namespace

std::unique_ptr<Renderer> make_software_renderer() { return std::make_unique<SoftwareRenderer>(); }

}  // namespace entracte::backend
