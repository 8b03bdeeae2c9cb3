#include "art/scenery.hpp"

#include <cmath>
#include <vector>

#include "game/acts.hpp"

namespace limelight {
namespace {

enum class Skyline : std::uint8_t { hills, firs, city, waves, crags };

struct Set {
  Color zenith;
  Color horizon;
  Color cloud;
  Skyline skyline;
};

constexpr std::array<Set, act_count> sets{{
    {rgb(0x140c34), rgb(0x93325e), rgb(0xd9737a), Skyline::hills},
    {rgb(0x060d26), rgb(0x1b4c80), rgb(0x5c92c4), Skyline::firs},
    {rgb(0x0f0828), rgb(0x5a2482), rgb(0xa85bb0), Skyline::city},
    {rgb(0x04141c), rgb(0x14605e), rgb(0x5aa79c), Skyline::waves},
    {rgb(0x10040c), rgb(0x74162a), rgb(0xc0452f), Skyline::crags},
}};

float smooth_noise(float x, float y) {
  const int column = static_cast<int>(x);
  const int row = static_cast<int>(y);
  const auto ease = [](float t) { return t * t * (3 - 2 * t); };
  const float u = ease(x - real(column));
  const float v = ease(y - real(row));
  const auto along = [&](int at) {
    return scatter(column, at) * (1 - u) + scatter(column + 1, at) * u;
  };
  return along(row) * (1 - v) + along(row + 1) * v;
}

/// The top edge of one cut-out, from left to right. Higher layers are nearer.
std::vector<Vec2> outline(Skyline skyline, int layer, float seconds) {
  const float base = 545 + 48 * real(layer);
  const float shift = 2.3f * real(layer);
  std::vector<Vec2> points;
  for (int i = 0; i <= 44; ++i) {
    const float x = stage.x + 20 * real(i);
    const float swell =
        22 * std::sin(real(i) * 0.17f + shift) + 9 * std::sin(real(i) * 0.41f - shift);
    switch (skyline) {
      case Skyline::hills: points.push_back({x, base + swell}); break;
      case Skyline::firs:
        points.push_back({x, base + 10 + swell});
        points.push_back({x + 10, base - 14 + swell - 34 * scatter(i, layer)});
        break;
      case Skyline::city:
        if (i % 2 != 0) break;
        points.push_back({x + 0.5f, base + 30 - 85 * scatter(i, layer)});
        points.push_back({x + 40, points.back().y});
        break;
      case Skyline::waves: {
        const float roll = std::sin(seconds * 0.9f + shift);
        const float crest = std::abs(std::sin(real(i) * tau / 14));
        points.push_back(
            {stage.x - 60 + 23 * real(i) + 40 * roll, base + 34 * crest - 12 + 5 * roll});
        break;
      }
      case Skyline::crags:
        if (i % 2 == 0) points.push_back({x, base + 20 + swell - 75 * scatter(i, layer + 7)});
        break;
    }
  }
  return points;
}

void draw_stars(Canvas& canvas, int act, float seconds) {
  for (int i = 0; i < 70; ++i) {
    const Vec2 at{stage.x + stage.w * scatter(i, act), stage.y + 430 * scatter(i, act + 50)};
    const float twinkle = 0.55f + 0.3f * std::sin(seconds * (1 + scatter(i, 99)) + real(i));
    canvas.draw_glow(at, 2 + 2.5f * scatter(i, 77), ink::cream.faded(twinkle));
  }
}

}  // namespace

entracte::Image paint_sky(int act) {
  constexpr int width = 176;
  constexpr int height = 166;
  const Set& set = sets.at(act);
  entracte::Image sky(width, height);
  const std::span<Color> out = sky.edit();
  for (int row = 0; row < height; ++row) {
    const float down = real(row) / height;
    const Color clear = mix(set.zenith, set.horizon, 1.35f * down * down);
    for (int column = 0; column < width; ++column) {
      const float x = real(column) / 44 + 10 * real(act);
      const float y = real(row) / 13;
      const float cloud = 0.58f * smooth_noise(x, y) + 0.28f * smooth_noise(2.3f * x, 2.1f * y) +
                          0.14f * smooth_noise(5.1f * x, 4.3f * y);
      out[row * width + column] = mix(clear, set.cloud, (cloud - 0.48f) * (0.25f + 1.2f * down));
    }
  }
  return sky;
}

void draw_scenery(Canvas& canvas, const entracte::Image& sky, int act, float seconds) {
  const Set& set = sets.at(act);
  canvas.draw_image(sky, stage);
  draw_stars(canvas, act, seconds);

  const Vec2 sun{stage.x + stage.w * (act % 2 == 0 ? 0.74f : 0.27f), 510};
  canvas.draw_glow(sun, 210, set.cloud.faded(0.55f));
  canvas.fill_circle(sun, 62,
                     entracte::vertical_gradient(mix(set.cloud, ink::cream, 0.4f), set.cloud));

  for (int layer = 0; layer < 3; ++layer) {
    std::vector<Vec2> points = outline(set.skyline, layer, seconds);
    const Vec2 first = points.front();
    const Vec2 last = points.back();
    const float bottom = layer == 2 ? stage.bottom() : 690 + 20 * real(layer);
    points.insert(points.end(), {{last.x, bottom}, {first.x, bottom}});
    canvas.fill_polygon(points, mix(set.horizon, ink::night, 0.42f + 0.23f * real(layer)));
  }

  const auto saved = canvas.save();
  canvas.set_blend(entracte::Blend::add);
  for (const float side : {-1.0f, 1.0f}) {
    const Vec2 lamp{stage.center().x + side * 400, stage.bottom() + 10};
    const float turn = -0.25f - side * (0.075f + 0.05f * std::sin(seconds * 0.45f + side));
    draw_shaft(canvas, lamp, lamp + heading(turn) * 700, 40, 330,
               mix(set.cloud, ink::cream, 0.5f).faded(0.24f));
  }
}

}  // namespace limelight
