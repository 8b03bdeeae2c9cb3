#include "graphics/transitions/sheet_raster.hpp"

#include <bit>
#include <cstring>

namespace entracte::detail {
namespace {

/// A texel's column and row, and the weights of two colours in 256ths.
template <class T>
struct Sampling {
  T u, v, first, second;

  Sampling operator+(const Sampling& o) const {
    return {u + o.u, v + o.v, first + o.first, second + o.second};
  }
  Sampling operator-(const Sampling& o) const {
    return {u - o.u, v - o.v, first - o.first, second - o.second};
  }
  Sampling operator*(T by) const { return {u * by, v * by, first * by, second * by}; }
};

/// With 32 bits after the point. Outside a shape, these may wrap around.
using FixedSampling = Sampling<std::uint64_t>;

FixedSampling to_fixed(const Sampling<double>& s) {
  const auto fixed = [](double value) {
    // Only a sliver that covers next to no pixel has larger values.
    const double modest = value < 0x1p30 ? (value > -0x1p30 ? value : -0x1p30) : 0x1p30;
    return static_cast<std::uint64_t>(static_cast<std::int64_t>(modest * 0x1p32));
  };
  return {fixed(s.u), fixed(s.v), fixed(s.first), fixed(s.second)};
}

/// The first pixel whose centre lies at or beyond `edge`.
int first_pixel(double edge, int limit) {
  const double inside = edge > 0 ? (edge < limit ? edge : limit) : 0;
  return limit - static_cast<int>(limit + 0.5 - inside);
}

/// Gives each channel 16 bits, so that one product weighs them all.
std::uint64_t spread_channels(const Color* color) {
  std::uint32_t packed = 0;
  std::memcpy(&packed, color, sizeof packed);
  return (packed | std::uint64_t{packed} << 24) & 0x00ff00ff00ff00ff;
}

enum class Weighing : std::uint8_t { none, first, both, first_and_wash };

/// One cell or polygon of a sheet. A pixel belongs to the shape that holds its centre, so
/// neighbours leave no gap.
class SheetShape {
 public:
  SheetShape(const SheetBuffers& buffers, std::span<const SheetPoint> corners, Color wash)
      : size_(buffers.size),
        first_(buffers.from),
        second_(buffers.to),
        out_(buffers.out),
        wash_(wash) {
    bool mixed = false;
    bool lit = true;
    for (const SheetPoint& p : corners) {
      mixed = mixed || p.arrived != (corners[0].arrived == 1 ? 1.0f : 0.0f);
      lit = lit && p.light >= 1;
    }
    if (!mixed && corners[0].arrived == 1) first_ = buffers.to;
    weighing_ = mixed        ? Weighing::both
                : wash.a > 0 ? Weighing::first_and_wash
                : lit        ? Weighing::none
                             : Weighing::first;
  }

  void draw_box(const SheetPoint& top_left, const SheetPoint& top_right,
                const SheetPoint& bottom_right, const SheetPoint& bottom_left) const {
    const Vec2 corner = top_left.position;
    const Vec2 end = bottom_right.position;
    const int left = first_pixel(corner.x, size_.w);
    const int count = first_pixel(end.x, size_.w) - left;
    const int top = first_pixel(corner.y, size_.h);
    const int bottom = first_pixel(end.y, size_.h);
    if (count <= 0 || bottom <= top) return;

    const double across = 1 / (double{end.x} - corner.x);
    const double down = 1 / (double{end.y} - corner.y);
    const auto upper_step = (at(top_right) - at(top_left)) * across;
    const auto lower_step = (at(bottom_right) - at(bottom_left)) * across;
    const auto upper = at(top_left) + upper_step * (left + 0.5 - corner.x);
    const auto lower = at(bottom_left) + lower_step * (left + 0.5 - corner.x);
    const double begun = (top + 0.5 - corner.y) * down;
    FixedSampling start = to_fixed(upper + (lower - upper) * begun);
    FixedSampling step = to_fixed(upper_step + (lower_step - upper_step) * begun);
    const FixedSampling start_per_row = to_fixed((lower - upper) * down);
    const FixedSampling step_per_row = to_fixed((lower_step - upper_step) * down);
    for (int y = top; y < bottom; ++y) {
      fill(left, y, count, start, step);
      start = start + start_per_row;
      step = step + step_per_row;
    }
  }

  void draw_triangle(const SheetPoint* a, const SheetPoint* b, const SheetPoint* c) const {
    if (b->position.y < a->position.y) std::swap(a, b);
    if (c->position.y < b->position.y) std::swap(b, c);
    if (b->position.y < a->position.y) std::swap(a, b);
    const Vec2 top = a->position;
    const double bx = double{b->position.x} - top.x;
    const double by = double{b->position.y} - top.y;
    const double cx = double{c->position.x} - top.x;
    const double cy = double{c->position.y} - top.y;
    const double area = bx * cy - cx * by;
    if (!std::isnormal(area)) return;

    const auto to_b = (at(*b) - at(*a)) * (1 / area);
    const auto to_c = (at(*c) - at(*a)) * (1 / area);
    const auto across = to_b * cy - to_c * by;
    const auto down = to_c * bx - to_b * cx;
    const FixedSampling origin = to_fixed(at(*a) + across * (0.5 - top.x) + down * (0.5 - top.y));
    const FixedSampling per_x = to_fixed(across);
    const FixedSampling per_y = to_fixed(down);
    const double long_slope = cx / cy;
    const auto draw_rows = [&](Vec2 begin, Vec2 end) {
      const int last = first_pixel(end.y, size_.h);
      int y = first_pixel(begin.y, size_.h);
      if (y >= last) return;
      const double short_slope = (double{end.x} - begin.x) / (double{end.y} - begin.y);
      for (; y < last; ++y) {
        const int one = first_pixel(top.x + (y + 0.5 - top.y) * long_slope, size_.w);
        const int other = first_pixel(begin.x + (y + 0.5 - begin.y) * short_slope, size_.w);
        const int left = one < other ? one : other;
        fill(left, y, std::abs(one - other), origin + per_x * left + per_y * y, per_x);
      }
    };
    draw_rows(top, b->position);
    draw_rows(b->position, c->position);
  }

 private:
  // Each value stays a little inside its range, so that rounding cannot take it out.
  Sampling<double> at(const SheetPoint& p) const {
    const double light = 256.0 * saturate(p.light);
    const double share = weighing_ == Weighing::both ? saturate(p.arrived) : wash_.a / 255.0;
    return {0.01 + saturate(p.uv.x) * (size_.w - 0.02), 0.01 + saturate(p.uv.y) * (size_.h - 0.02),
            0.49 + light * (1 - share), 0.49 + light * share};
  }

  void fill(int x, int y, int count, const FixedSampling& start, const FixedSampling& step) const {
    Color* const out = out_ + std::ptrdiff_t{y} * size_.w + x;
    switch (weighing_) {
      case Weighing::none: return fill<Weighing::none>(out, count, start, step);
      case Weighing::first: return fill<Weighing::first>(out, count, start, step);
      case Weighing::both: return fill<Weighing::both>(out, count, start, step);
      case Weighing::first_and_wash: return fill<Weighing::first_and_wash>(out, count, start, step);
    }
  }

  template <Weighing weighing>
  void fill(Color* out, int count, FixedSampling now, FixedSampling step) const {
    constexpr auto opaque = std::bit_cast<std::uint32_t>(colors::black);
    const Color* const first = first_;
    const Color* const second = second_;
    const std::uint64_t wash = spread_channels(&wash_);
    const auto width = static_cast<std::uint64_t>(size_.w);
    const std::uint64_t texels = width * size_.h;
    for (const Color* const end = out + count; out != end; ++out) {
      std::uint64_t texel = (now.v >> 32) * width + (now.u >> 32);
      if (texel >= texels) texel = 0;
      now.u += step.u;
      now.v += step.v;
      if constexpr (weighing == Weighing::none) {
        *out = first[texel];
      } else {
        std::uint64_t sum = spread_channels(first + texel) * (now.first >> 32);
        now.first += step.first;
        if constexpr (weighing != Weighing::first) {
          sum += (weighing == Weighing::both ? spread_channels(second + texel) : wash) *
                 (now.second >> 32);
          now.second += step.second;
        }
        sum = sum >> 8 & 0x00ff00ff00ff00ff;
        const std::uint32_t packed = static_cast<std::uint32_t>(sum | sum >> 24) | opaque;
        std::memcpy(static_cast<void*>(out), &packed, sizeof packed);
      }
    }
  }

  PixelSize size_;
  const Color* first_;
  const Color* second_;
  Color* out_;
  Color wash_;
  Weighing weighing_;
};

}  // namespace

void rasterize(const SheetPart& part, const SheetBuffers& buffers) {
  part.each_shape([&](std::span<const SheetPoint> corners) {
    const SheetShape shape(buffers, corners, part.wash);
    const SheetPoint* const p = corners.data();
    const Edges box{p[0].position.x, p[0].position.y, p[2].position.x, p[2].position.y};
    if (corners.size() == 4 && !box.empty() && p[1].position == Vec2{box.right, box.top} &&
        p[3].position == Vec2{box.left, box.bottom}) {
      return shape.draw_box(p[0], p[1], p[2], p[3]);
    }
    for (std::size_t i = 2; i < corners.size(); ++i) shape.draw_triangle(p, p + i - 1, p + i);
  });
}

}  // namespace entracte::detail
