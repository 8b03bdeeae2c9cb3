#include "art/pieces.hpp"

#include <algorithm>
#include <cmath>

namespace limelight {
namespace {

using entracte::Blend;
using entracte::vertical_gradient;

/// A lens between two arcs that sag by `upper` and `lower`: an eye or a mouth.
void draw_crescent(Canvas& canvas, Vec2 at, float half_width, float upper, float lower,
                   float slant) {
  std::array<Vec2, 16> points;
  for (int i = 0; i < 16; ++i) {
    const float x = i < 8 ? real(i) / 4 - 1 : 3 - real(i) / 4;
    points[i] = at + Vec2{x * half_width, (1 - x * x) * (i < 8 ? upper : lower) + x * slant};
  }
  canvas.fill_polygon(points, ink::night);
}

void draw_phantom(Canvas& canvas, const Phantom& phantom) {
  const Vec2 at = pixels(phantom.at);
  const float health = real(phantom.health) / phantom_health;
  const float hurt = real(phantom.flinch) / 14;
  canvas.draw_glow(at, 170, rgb(0xff3b4e).faded(0.4f + 0.4f * hurt));
  draw_mask(canvas, at + Vec2{4 * hurt * std::sin(hurt * 20), 0}, pixels(phantom_radius),
            2 * health - 1, mix(ink::cream, rgb(0xff5a5a), hurt));

  const Rect bar = Rect::centered({stage.center().x, stage.y + 20}, {360, 8});
  canvas.fill_rounded_rect(bar.inset(-2), 6, ink::night.faded(0.8f));
  canvas.fill_rounded_rect({bar.x, bar.y, bar.w * health, bar.h}, 4, rgb(0xff3b4e));
}

void draw_beam(Canvas& canvas, const World& world, float x) {
  const float strength = std::min(1.0f, real(world.beam) / 12);
  const Vec2 foot{x, pixels(paddle_top)};
  const Vec2 head{x, stage.y};
  const float width = 2 * pixels(beam_half_width) * strength;
  const auto saved = canvas.save();
  canvas.set_blend(Blend::add);
  draw_shaft(canvas, foot, head, 2.4f * width, 4 * width, ink::lime.faded(0.4f), 0.4f);
  draw_shaft(canvas, foot, head, width, 1.3f * width, mix(ink::lime, ink::white, 0.6f), 0.55f);
  canvas.draw_glow(foot, 130 * strength, ink::lime.faded(0.8f));
  for (int i = 0; i < 26; ++i) {
    const float risen =
        std::fmod(scatter(i) + real(world.tick) * 0.02f * (1 + scatter(i, 1)), 1.0f);
    canvas.draw_glow({x + (scatter(i, 2) - 0.5f) * 2 * width, foot.y + (head.y - foot.y) * risen},
                     4 + 5 * scatter(i, 3), ink::white.faded(strength));
  }
}

void draw_paddle(Canvas& canvas, const World& world, float x, float seconds) {
  const float half = pixels(world.paddle.half_width);
  const float dip = 5 * std::sin(real(world.paddle.recoil) / 20 * tau);
  const Rect body{x - half, pixels(paddle_top) + dip, 2 * half, 20};
  const bool ready = world.charge == full_charge || world.beam > 0;
  const Color light = world.narrow > 0 ? ink::of_drop(DropKind::tear)
                      : ready          ? ink::lime
                                       : ink::gold;
  const float pulse = ready ? 0.65f + 0.2f * std::sin(seconds * 7) : 0.3f;

  canvas.draw_shadow(body, 10, 20, light.faded(pulse));
  canvas.fill_rounded_rect(body, 10, vertical_gradient(ink::cream, mix(light, ink::bronze, 0.4f)));
  const Rect gauge = body.inset(14, 6.5f);
  const float filled = ready ? 1 : real(world.charge) / full_charge;
  canvas.fill_rounded_rect(gauge, 3.5f, ink::night.faded(0.85f));
  canvas.fill_rounded_rect(gauge.inset(gauge.w * (1 - filled) / 2, 1), 2.5f, ink::lime);
}

void draw_ball(Canvas& canvas, const Ball& ball, float alpha, bool burning) {
  const float radius = pixels(ball_radius);
  const Color light = burning ? ink::flame : rgb(0x9fdcff);
  const auto between = [alpha](Point from, Point to) {
    return pixels(from) + (pixels(to) - pixels(from)) * alpha;
  };
  const Vec2 at = between(ball.trail[0], ball.at);
  {
    const auto saved = canvas.save();
    canvas.set_blend(Blend::add);
    for (int i = 1; i < std::ssize(ball.trail); ++i) {
      const float left = 1 - real(i) / 8;
      canvas.draw_glow(between(ball.trail[i], ball.trail[i - 1]),
                       radius * (0.8f + left * (burning ? 2.4f : 1.3f)), light.faded(0.7f * left));
    }
    canvas.draw_glow(at, radius * 4.5f, light.faded(0.55f));
  }
  canvas.fill_circle(at, radius,
                     entracte::radial_gradient(ink::white, mix(light, ink::white, 0.6f)));
}

}  // namespace

void draw_brick(Canvas& canvas, const Brick& brick, Vec2 at, float seconds) {
  const Rect face = Rect::centered(at, pixels(brick_half) * 2).inset(2);
  Color color = brick.kind == BrickKind::bomb ? rgb(0x43293f) : ink::of_brick(brick.color);
  // A gleam crosses the wall every few seconds.
  const float gleam = std::fmod(seconds * 520, 2600.0f) - at.x - at.y;
  color = mix(color, ink::white, brick.fuse > 0 ? 0.8f : 0.4f - std::abs(gleam) / 220);

  canvas.fill_rounded_rect(
      face, 5, vertical_gradient(mix(color, ink::white, 0.16f), mix(color, ink::night, 0.3f)));
  canvas.fill_rect({face.x + 5, face.y + 2, face.w - 10, 2}, ink::white.faded(0.38f));

  const Color mark = mix(color, ink::night, 0.62f);
  switch (brick.kind) {
    case BrickKind::glass: break;
    case BrickKind::silver:
      for (const float side : {-23.0f, 23.0f}) canvas.fill_circle(at + Vec2{side, 1}, 2.5f, mark);
      if (brick.health == 1) {
        canvas.draw_lines(
            {at + Vec2{-9, -11}, at + Vec2{-1, -3}, at + Vec2{-6, 2}, at + Vec2{7, 11}}, mark, 2);
      }
      break;
    case BrickKind::gold:
      canvas.stroke_rounded_rect(face, 5, ink::gold, 2);
      for (int i = 0; i < brick.health && i < 3; ++i) {
        const Vec2 stud = at + Vec2{16 * real(i - 1), 0};
        canvas.fill_polygon(
            {stud + Vec2{-6, 0}, stud + Vec2{0, -6}, stud + Vec2{6, 0}, stud + Vec2{0, 6}}, mark);
      }
      break;
    case BrickKind::bomb:
      canvas.stroke_rounded_rect(face, 5, ink::flame, 1.5f);
      canvas.draw_glow(at, 20, ink::flame.faded(0.75f + 0.25f * std::sin(seconds * 6)));
      for (int i = 0; i < 4; ++i) {
        const Vec2 ray = heading(real(i) / 8) * (i % 2 == 0 ? 8.0f : 6.0f);
        canvas.draw_line(at - ray, at + ray, ink::cream, 1.6f);
      }
      break;
    case BrickKind::star: draw_star(canvas, at + Vec2{0, 0.5f}, 10, rgb(0xd9770b)); break;
  }
}

void draw_drop(Canvas& canvas, DropKind kind, Vec2 at) {
  const Color color = ink::of_drop(kind);
  const auto draw_droplet = [&](float radius, Color fill) {
    const Vec2 belly = at + Vec2{0, 0.55f * radius};
    canvas.fill_circle(belly, radius, fill);
    canvas.fill_polygon({belly + Vec2{-0.88f, -0.46f} * radius, belly + Vec2{0, -2.2f} * radius,
                         belly + Vec2{0.88f, -0.46f} * radius},
                        fill);
  };
  canvas.draw_glow(at, 40, color.faded(0.6f));
  if (kind != DropKind::tear) {
    canvas.fill_circle(at, 17, mix(color, ink::night, 0.7f));
    canvas.stroke_circle(at, 17, color, 2.5f);
  }
  switch (kind) {
    case DropKind::split:
      for (int i = 0; i < 3; ++i) {
        canvas.fill_circle(at + heading(real(i) / 3 - 0.25f) * 6.5f, 3.8f, ink::white);
      }
      break;
    case DropKind::wide:
      canvas.draw_line(at - Vec2{9, 0}, at + Vec2{9, 0}, ink::white, 2.4f);
      for (const float side : {-1.0f, 1.0f}) {
        canvas.draw_lines(
            {at + Vec2{5 * side, -5}, at + Vec2{10 * side, 0}, at + Vec2{5 * side, 5}}, ink::white,
            2.4f);
      }
      break;
    case DropKind::fire:
      draw_droplet(6.5f, ink::gold);
      canvas.fill_circle(at + Vec2{0, 5}, 3.4f, ink::white);
      break;
    case DropKind::net:
      for (const float d : {-3.5f, 3.5f}) {
        canvas.draw_line(at + Vec2{-9, d}, at + Vec2{9, d}, ink::white, 2);
        canvas.draw_line(at + Vec2{d, -9}, at + Vec2{d, 9}, ink::white, 2);
      }
      break;
    case DropKind::life: draw_heart(canvas, at, 9, ink::white); break;
    case DropKind::tear: draw_droplet(9, color); break;
  }
}

void draw_mask(Canvas& canvas, Vec2 at, float radius, float mood, Color tint) {
  const auto saved = canvas.save();
  canvas.translate(at);
  canvas.scale(radius / 64);
  std::array<Vec2, 40> face;
  for (int i = 0; i < 40; ++i) {
    const Vec2 round = heading(real(i) / 40);
    const float brow = round.y < 0 ? 15 * round.y * round.y * round.y * round.y : 0;
    face[i] = {round.x * (62 - 11 * round.y), round.y * 70 + brow};
  }
  canvas.fill_polygon(face, vertical_gradient(tint, mix(tint, rgb(0x8a5a78), 0.5f)));
  canvas.stroke_polygon(face, ink::gold, 3);
  for (const float side : {-1.0f, 1.0f}) {
    draw_crescent(canvas, {26 * side, -10}, 16, -13, 2 - 5 * mood, -3 * side * mood);
    canvas.draw_lines({{11 * side, -30 + 4 * mood}, {26 * side, -35}, {43 * side, -29 - 3 * mood}},
                      ink::bronze, 2.5f);
  }
  canvas.draw_lines({{-7, 11}, {0, 15}, {7, 11}}, ink::bronze, 2.5f);
  draw_crescent(canvas, {0, 37 - 12 * mood}, 27, 14 * mood - 7, 15 * mood + 8, 0);
}

void draw_masks(Canvas& canvas, Vec2 at, float radius) {
  for (const float side : {1.0f, -1.0f}) {
    const auto saved = canvas.save();
    canvas.translate(at + Vec2{0.82f * radius * side, 0});
    canvas.rotate(0.26f * side);
    draw_mask(canvas, {}, radius, -side, side < 0 ? ink::cream : rgb(0xc9b4e8));
  }
}

void draw_pieces(Canvas& canvas, const World& world, float alpha) {
  const float seconds = (real(world.tick) + alpha) / 60;
  for (const Brick& brick : world.bricks) {
    // As an act opens, the bricks are flown in from above.
    const float late = scatter(brick.home.x, brick.home.y) * 0.35f;
    const float away = std::clamp(1 - (seconds - late) / 0.55f, 0.0f, 1.0f);
    draw_brick(canvas, brick, pixels(brick.at) - Vec2{0, 420 * away * away * away}, seconds);
  }
  if (world.phantom.health > 0) draw_phantom(canvas, world.phantom);

  if (world.net) {
    const Rect line{stage.x, pixels(net_top), stage.w, 3};
    canvas.draw_shadow(line, 1, 9, ink::of_drop(DropKind::net).faded(0.5f));
    canvas.fill_rect(line, mix(ink::of_drop(DropKind::net), ink::white, 0.5f));
  }
  const float x =
      pixels(world.paddle.last_x) + pixels(world.paddle.x - world.paddle.last_x) * alpha;
  if (world.beam > 0) draw_beam(canvas, world, x);
  for (const Drop& drop : world.drops) {
    draw_drop(canvas, drop.kind, pixels(drop.at) + Vec2{0, 3 * alpha});
  }
  if (world.phase != Phase::lost) draw_paddle(canvas, world, x, seconds);
  for (const Ball& ball : world.balls) draw_ball(canvas, ball, alpha, world.fire > 0);
}

}  // namespace limelight
