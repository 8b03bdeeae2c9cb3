// A chain of three states: title, game, high scores, and round again. Catch the falling stars.

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <functional>
#include <random>
#include <string>
#include <vector>

#include "../common/plain_sdl.hpp"

#include <entracte/adapters/sdl.hpp>
#include <entracte/classic/chain.hpp>

using namespace entracte::classic;
using entracte::Key;

namespace {

SDL_Renderer* renderer = nullptr;
std::vector<int> best_scores;

constexpr SDL_Color gold{255, 208, 96, 255};
constexpr SDL_Color pale{170, 175, 215, 255};

bool pressed(const entracte::Event& event, Key key) {
  const auto* down = event.get<entracte::KeyDown>();
  return down && down->key == key && !down->repeat;
}

void draw_night() { plain::sky(renderer, {12, 14, 44, 255}, {74, 44, 104, 255}); }

void draw_star(float x, float y) {
  plain::fill(renderer, {x - 3, y - 12, 6, 24}, gold);
  plain::fill(renderer, {x - 12, y - 3, 24, 6}, gold);
  plain::fill(renderer, {x - 6, y - 6, 12, 12}, {255, 244, 200, 255});
}

class title_state : public state {
 public:
  bool init() override { return std::puts("title") >= 0; }
  void handle(entracte::Event& event) override;

  void progress() override {
    age_ += std::chrono::duration<float>(frame_time()).count();
    draw_night();
    for (const float x : {200.0f, 260.0f, 320.0f, 380.0f, 440.0f}) {
      draw_star(x, 110 + 12 * std::sin(3 * age_ + x));
    }
    plain::text(renderer, "STARFALL", 320, 180, 10, gold);
    plain::text(renderer, "ENTER: PLAY   ESC: QUIT", 320, 320, 3);
    plain::text(renderer, "CATCH THEM WITH THE ARROW KEYS", 320, 370, 2, pale);
    SDL_RenderPresent(renderer);
  }

 private:
  float age_ = 0;
};

class high_score_state : public state {
 public:
  explicit high_score_state(int score) : score_(score) {}

  bool init() override {
    const auto place = std::ranges::upper_bound(best_scores, score_, std::greater{});
    place_ = static_cast<std::size_t>(place - best_scores.begin());
    best_scores.insert(place, score_);
    return std::printf("high scores: %d\n", score_) >= 0;
  }

  void handle(entracte::Event& event) override {
    if (!pressed(event, Key::enter)) return;
    _next.reset(new title_state);
    _finished = true;
  }

  void progress() override {
    draw_night();
    plain::text(renderer, "HIGH SCORES", 320, 60, 7);
    for (std::size_t i = 0; i < 5; ++i) {
      const float y = 160 + 44 * static_cast<float>(i);
      const SDL_Color color = i == place_ ? gold : pale;
      plain::text(renderer, std::to_string(i + 1) + '.', 250, y, 4, color);
      plain::text(renderer, i < best_scores.size() ? std::to_string(best_scores[i]) : "-", 380, y,
                  4, color);
    }
    plain::text(renderer, "PRESS ENTER", 320, 410, 3);
    SDL_RenderPresent(renderer);
  }

 private:
  int score_;
  std::size_t place_ = 0;
};

class game_state : public state {
 public:
  bool init() override { return std::puts("game") >= 0; }

  void handle(entracte::Event& event) override {
    if (pressed(event, Key::escape)) game_over();
    if (pressed(event, Key::left)) steer_ = -1;
    if (pressed(event, Key::right)) steer_ = 1;
    const auto* up = event.get<entracte::KeyUp>();
    if (up && up->key == (steer_ < 0 ? Key::left : Key::right)) steer_ = 0;
  }

  void progress() override {
    const float seconds = std::chrono::duration<float>(frame_time()).count();
    basket_ = std::clamp(basket_ + 520 * steer_ * seconds, 50.0f, 590.0f);
    star_.y += (220 + 14 * static_cast<float>(score_)) * seconds;
    if (star_.y > 430) land();

    draw_night();
    draw_star(star_.x, star_.y);
    plain::fill(renderer, {basket_ - 50, 440, 100, 12}, {110, 220, 200, 255});
    for (const float side : {-50.0f, 42.0f}) {
      plain::fill(renderer, {basket_ + side, 424, 8, 16}, {110, 220, 200, 255});
    }
    plain::text(renderer, "SCORE " + std::to_string(score_), 100, 20, 3);
    plain::text(renderer, "LIVES " + std::to_string(lives_), 550, 20, 3);
    SDL_RenderPresent(renderer);
  }

 private:
  void land() {
    std::abs(star_.x - basket_) < 58 ? ++score_ : --lives_;
    if (lives_ == 0) game_over();
    star_ = {std::uniform_real_distribution<float>(40, 600)(random_), -12};
  }

  void game_over() {
    _next.reset(new high_score_state(score_));
    _finished = true;
  }

  std::minstd_rand random_{std::random_device{}()};
  entracte::Vec2 star_{320, 60};
  float basket_ = 320;
  float steer_ = 0;
  int score_ = 0;
  int lives_ = 3;
};

void title_state::handle(entracte::Event& event) {
  if (pressed(event, Key::enter)) _next.reset(new game_state);
  _finished = next() != nullptr || pressed(event, Key::escape);
}

}  // namespace

int main() {
  std::setvbuf(stdout, nullptr, _IONBF, 0);
  SDL_Window* window = nullptr;
  if (!plain::open("Starfall", 640, 480, &window, &renderer)) {
    std::fprintf(stderr, "No window: %s\n", SDL_GetError());
    return 1;
  }

  entracte::SdlTranslator translator;
  state_machine machine(new title_state);
  machine.set_frame_rate(60);
  machine.set_event_source([&](entracte::Stack& stack) {
    for (SDL_Event event; SDL_PollEvent(&event);) translator.deliver(stack, event);
  });
  const bool ok = machine.run();

  SDL_Quit();
  return ok ? 0 : 1;
}
