#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include <entracte/sdl.hpp>

inline const entracte::Setting<bool> wide_basket{"game.wide_basket", false};

/// Catch ten stars to reach the next level; drop three and the game is over.
class Play : public entracte::State, public entracte::Saveable {
 public:
  static constexpr entracte::SavedAs saved_as{"Play"};

  explicit Play(int level) : level_(level) {}

  void fields(entracte::Archive& archive) override {
    archive("level", level_)("caught", caught_)("score", score_)("lives", lives_);
    archive("basket", basket_)("stars", stars_);
  }

 private:
  using Vec2 = entracte::Vec2;
  static constexpr float ground = 330;

  void on_update(const entracte::Tick& tick) override {
    basket_ += entracte::input(*this).axis("move") * 420 * tick.seconds();
    basket_ = std::clamp(basket_, 0.0f, 640.0f);
    if (tick.index % 60 == 0) stars_.push_back({use<entracte::Random>().uniform(40, 600), -10});
    for (Vec2& star : stars_) star.y += static_cast<float>(110 + 50 * level_) * tick.seconds();
    if (stars_.empty() || stars_.front().y < ground) return;

    const bool caught = basket().inset(-8).contains({stars_.front().x, ground});
    stars_.erase(stars_.begin());
    auto& shell = use<entracte::screens::Shell>();
    if (!caught) {
      if (--lives_ == 0) shell.finish(*this, {.score = score_});
      return;
    }
    score_ += 10 * (level_ + 1);
    if (++caught_ % 10 != 0) return;
    if (level_ == 2) return shell.finish(*this, {.won = true, .score = score_});
    shell.reach_level(++level_);
  }

  void on_draw(const entracte::Frame& /*frame*/) override {
    using entracte::rgb;
    auto& canvas = use<entracte::Canvas>();
    canvas.clear(entracte::vertical_gradient(rgb(0x0B1026), rgb(0x3A2A5C)));
    for (const Vec2 star : stars_) {
      canvas.draw_glow(star, 22, rgb(0xFFC857).faded(0.5f));
      canvas.fill_circle(star, 5, rgb(0xFFE9B0));
    }
    canvas.fill_rounded_rect(basket(), 5, rgb(0x7FD1E8));
    canvas.draw_text(std::to_string(score_), {16, 10}, {.bold = true});
    for (int life = 0; life < lives_; ++life) {
      canvas.fill_circle({21 + 16 * static_cast<float>(life), 46}, 5, rgb(0xFF6B81));
    }
  }

  entracte::Rect basket() const {
    const float width = use<entracte::Settings>().get(wide_basket) ? 130 : 80;
    return entracte::Rect::centered({basket_, ground + 5}, {width, 10});
  }

  int level_;
  int caught_ = 0;
  int score_ = 0;
  int lives_ = 3;
  float basket_ = 320;
  std::vector<Vec2> stars_;
};
