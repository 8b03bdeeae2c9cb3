#include "play.hpp"

#include <algorithm>
#include <cmath>
#include <string>

using namespace entracte;

namespace {
constexpr float speed = 480;
constexpr float player_radius = 28;
constexpr float coin_radius = 18;
constexpr int margin = 100;
}  // namespace

void Play::fields(Archive& archive) {
  archive("player", player_)("coin", coin_)("score", score_)("seconds_left", seconds_left_);
}

void Play::on_update(const Tick& tick) {
  const float step = speed * tick.seconds();
  player_.x = std::clamp<float>(player_.x + input(*this).axis("move_x") * step, 0, width);
  player_.y = std::clamp<float>(player_.y + input(*this).axis("move_y") * step, 0, height);

  if (std::hypot(player_.x - coin_.x, player_.y - coin_.y) < player_radius + coin_radius) {
    score_ += 10;
    auto& random = use<Random>();
    coin_ = {random.uniform(margin, width - margin), random.uniform(margin, height - margin)};
  }

  seconds_left_ -= tick.seconds();
  if (seconds_left_ <= 0) use<screens::Shell>().finish(*this, {.score = score_});
}

void Play::on_draw(const Frame& /*frame*/) {
  auto& canvas = use<Canvas>();
  canvas.clear(vertical_gradient(rgb(0x10222E), rgb(0x1E4A4F)));
  canvas.draw_glow(coin_, coin_radius * 4, rgb(0xFFC857).faded(0.5f));
  canvas.draw_image(coin_image_, Rect{coin_.x - coin_radius, coin_.y - coin_radius, 2 * coin_radius,
                                      2 * coin_radius});
  canvas.fill_circle(player_, player_radius, rgb(0x7FD1E8));

  const int seconds = static_cast<int>(std::ceil(seconds_left_));
  canvas.draw_text("Score " + std::to_string(score_), {32, 24}, {.size = 32, .bold = true});
  canvas.draw_text("Time " + std::to_string(seconds), {32, 66}, {.size = 24});
}
