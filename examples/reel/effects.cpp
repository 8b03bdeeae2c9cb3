#include "effects.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

using namespace entracte;

namespace reel {
namespace {

constexpr float turn = 2 * std::numbers::pi_v<float>;

float fractional(float x) { return x - std::floor(x); }

/// 256 colours that blend through the given ones and back to the first.
std::array<Color, 256> palette(std::initializer_list<Color> stops) {
  std::array<Color, 256> colors;
  for (std::size_t i = 0; i < colors.size(); ++i) {
    const std::size_t at = i * stops.size();
    colors[i] = mix(stops.begin()[at / 256], stops.begin()[(at / 256 + 1) % stops.size()],
                    static_cast<float>(at % 256) / 256);
  }
  return colors;
}

struct Vec3 {
  float x, y, z;
};

Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
float dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }

Vec3 turned(Vec3 p, float yaw, float pitch) {
  const float z = p.z * std::cos(yaw) - p.x * std::sin(yaw);
  return {p.x * std::cos(yaw) + p.z * std::sin(yaw), p.y * std::cos(pitch) - z * std::sin(pitch),
          p.y * std::sin(pitch) + z * std::cos(pitch)};
}

/// The faces of an icosahedron: each three of its corners that are all neighbours.
std::vector<std::array<Vec3, 3>> icosahedron() {
  std::vector<Vec3> corners;
  for (const float a : {-1.0f, 1.0f}) {
    for (const float b : {-std::numbers::phi_v<float>, std::numbers::phi_v<float>}) {
      corners.insert(corners.end(), {{0, a, b}, {a, b, 0}, {b, 0, a}});
    }
  }
  std::vector<std::array<Vec3, 3>> faces;
  for (auto a = corners.begin(); a != corners.end(); ++a) {
    for (auto b = a + 1; b != corners.end(); ++b) {
      for (auto c = b + 1; c != corners.end(); ++c) {
        if (dot(*a, *b) > 0 && dot(*b, *c) > 0 && dot(*a, *c) > 0) faces.push_back({*a, *b, *c});
      }
    }
  }
  return faces;
}

}  // namespace

void Plasma::draw(Canvas& canvas, float t) {
  static const auto colors = palette(
      {rgb(0x1b0b45), rgb(0xb3226d), rgb(0xffb347), rgb(0xe0447a), rgb(0x31197a), rgb(0x1fb6c9)});
  Color* pixel = pixels_.edit().data();
  const float center_x = 160 + 110 * std::sin(t * 0.5f);
  const float center_y = 90 + 60 * std::cos(t * 0.37f);
  for (int row = 0; row < pixels_.height(); ++row) {
    const auto y = static_cast<float>(row);
    const float sway = 1.6f * std::sin(y / 37 + t * 0.8f);
    for (int column = 0, width = pixels_.width(); column < width; ++column) {
      const auto x = static_cast<float>(column);
      const float rings = std::sin(std::hypot(x - center_x, y - center_y) / 24 - t * 1.4f);
      const float level = std::sin(x / 41 + sway + t * 0.6f) + rings + sway / 2;
      *pixel++ = colors[static_cast<int>(256 + level * 42 + t * 24) % 256];
    }
  }
  canvas.draw_image(pixels_, canvas.bounds());
}

// The rays cover twice the picture each way, so that the view can wander.
Tunnel::Tunnel() {
  for (int y = -pixels_.height(); y < pixels_.height(); ++y) {
    for (int x = -pixels_.width(); x < pixels_.width(); ++x) {
      const Vec2 ray{static_cast<float>(x) + 0.5f, static_cast<float>(y) + 0.5f};
      const float distance = std::hypot(ray.x, ray.y);
      rays_.push_back({static_cast<int>(42'000 / distance),
                       static_cast<int>((std::atan2(ray.y, ray.x) / turn + 1) * 1024),
                       static_cast<int>(std::clamp(distance * 2.2f - 36, 0.0f, 256.0f))});
    }
  }
}

void Tunnel::draw(Canvas& canvas, float t) {
  static const auto colors = palette({rgb(0x04263a), rgb(0x0fa3a3), rgb(0xd8ffe8), rgb(0x0b6b8f)});
  static const auto wave = palette({colors::black, colors::white});
  const int width = pixels_.width();
  const int height = pixels_.height();
  const int left = width / 2 + static_cast<int>(110 * std::sin(t * 0.7f));
  const int top = height / 2 + static_cast<int>(50 * std::sin(t * 1.1f));
  const int flown = static_cast<int>(t * 260);
  const int rolled = static_cast<int>(t * 50);
  Color* pixel = pixels_.edit().data();
  for (int y = 0; y < height; ++y) {
    const Ray* ray = &rays_[(top + y) * 2 * width + left];
    for (int x = 0; x < width; ++x, ++ray) {
      const int ribs = wave[((ray->angle + rolled) * 3 + ray->depth) % 256].r;
      const Color wall = colors[(ray->depth + flown + ribs / 3) % 256];
      const auto lit = [&](int level) {
        return static_cast<std::uint8_t>(level * ray->light / 256);
      };
      *pixel++ = {lit(wall.r), lit(wall.g), lit(wall.b)};
    }
  }
  canvas.draw_image(pixels_, canvas.bounds());
}

void Starfield::draw(Canvas& canvas, float t) {
  canvas.clear(rgb(0x03040f));
  auto saved = canvas.save();
  canvas.translate(canvas.bounds().center());
  canvas.draw_glow({}, 420, rgb(0x27307a));
  canvas.rotate(t * 0.12f);
  for (int i = 0; i < 420; ++i) {
    const auto n = static_cast<float>(i);
    const Vec2 offset =
        Vec2{std::cos(n * 2.4f), std::sin(n * 2.4f)} * (24 + 260 * fractional(n * 0.7549f));
    const float depth = 1.02f - fractional(n * 0.5698f + t * 0.3f);
    const Color color = hsv(0.55f + 0.2f * fractional(n * 0.31f), 0.35f, 1);
    canvas.draw_line(offset / (depth + 0.035f), offset / depth, color.faded((1 - depth) * 2),
                     1 + 2.5f * (1 - depth));
  }
}

void Solid::draw(Canvas& canvas, float t) {
  static const auto faces = icosahedron();
  constexpr float eye = 7;
  const Vec2 center = canvas.bounds().center() - Vec2{0, 20};
  canvas.clear(vertical_gradient(rgb(0x120d24), rgb(0x4a1d47)));
  canvas.draw_glow(center, 480, rgb(0xff7a59).faded(0.55f));

  for (const auto& face : faces) {
    std::array<Vec2, 3> outline;
    Vec3 outward{};
    for (std::size_t i = 0; i < 3; ++i) {
      const Vec3 p = turned(face[i], t * 0.8f, t * 0.53f);
      outline[i] = center + Vec2{p.x, p.y} * (900 / (eye - p.z));
      outward = outward + p;
    }
    if (outward.z * eye * 3 <= dot(outward, outward)) continue;  // It faces away.
    const float light = dot(outward, {-0.45f, -0.6f, 0.66f}) / std::sqrt(dot(outward, outward));
    canvas.fill_polygon(outline, mix(rgb(0x3a1250), rgb(0xffc46b), light * 0.85f + 0.15f));
    canvas.stroke_polygon(outline, rgb(0xffe9c9), 2);
  }
}

}  // namespace reel
