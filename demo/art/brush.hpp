#pragma once

#include <array>
#include <cstdint>
#include <numbers>

#include <entracte/graphics.hpp>

#include "game/world.hpp"

// What all the drawing shares. Nothing in this folder changes the game, so it may use floats.
namespace limelight {

using entracte::Canvas;
using entracte::Color;
using entracte::Rect;
using entracte::rgb;
using entracte::Vec2;

inline constexpr float tau = 2 * std::numbers::pi_v<float>;

constexpr float real(int value) { return static_cast<float>(value); }
constexpr float pixels(int length) { return real(length) / px(1); }
constexpr Vec2 pixels(Point point) { return {pixels(point.x), pixels(point.y)}; }

inline constexpr Rect stage{pixels(stage_left), pixels(stage_top), pixels(stage_right - stage_left),
                            pixels(stage_bottom - stage_top)};

namespace ink {
using entracte::colors::black;
using entracte::colors::white;
inline constexpr Color night = rgb(0x0d0718);
inline constexpr Color cream = rgb(0xfff3dc);
inline constexpr Color gold = rgb(0xf5c04e);
inline constexpr Color bronze = rgb(0x9a6420);
inline constexpr Color lime = rgb(0xd4ff6a);
inline constexpr Color flame = rgb(0xff8a34);

/// The six glasses, then silver, gold and pearl.
constexpr Color of_brick(int index) {
  constexpr std::array all{rgb(0xff4f81), rgb(0xff8a3d), rgb(0xffd23f),
                           rgb(0x3ddc97), rgb(0x38b6ff), rgb(0xa277ff),
                           rgb(0xaebbd4), rgb(0xd9a23a), rgb(0xfff3dc)};
  return all[static_cast<std::size_t>(index) % all.size()];
}

constexpr Color of_drop(DropKind kind) {
  constexpr std::array all{of_brick(4), of_brick(3), flame,
                           of_brick(5), of_brick(0), rgb(0xff3b4e)};
  return all[static_cast<std::size_t>(kind) % all.size()];
}
}  // namespace ink

/// A number from 0 to 1 that looks random and depends only on the arguments.
constexpr float scatter(int a, int b = 0) {
  std::uint32_t hash =
      static_cast<std::uint32_t>(a) * 0x9e3779b1 + static_cast<std::uint32_t>(b) * 0x7feb352d;
  hash = (hash ^ hash >> 15) * 0x846ca68b;
  hash = (hash ^ hash >> 13) * 0xc2b2ae35;
  return static_cast<float>(hash >> 8) * 0x1p-24f;
}

/// The point at that angle, in turns, on a circle of radius 1.
Vec2 heading(float turns);

void draw_star(Canvas& canvas, Vec2 at, float radius, Color color);
void draw_heart(Canvas& canvas, Vec2 at, float radius, Color color);
/// A shaft of light that widens and fades on its way, and is soft at the sides.
void draw_shaft(Canvas& canvas, Vec2 from, Vec2 to, float from_width, float to_width, Color color,
                float end_opacity = 0);

}  // namespace limelight
