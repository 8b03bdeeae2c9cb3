#pragma once

#include <entracte/core/extension.hpp>
#include <entracte/entracte.hpp>
#include <entracte/storage.hpp>

#include "storage/player.hpp"
#include "storage/saves/save_access.hpp"

namespace entracte::storage_test {

using namespace std::chrono_literals;

struct Ball {
  float x = 0;
  float speed = 1;
  void fields(Archive& archive) { archive("x", x)("speed", speed); }
};

struct Play : State, Saveable {
  static constexpr SavedAs saved_as{"Play"};

  void fields(Archive& archive) override {
    archive("score", score)("balls", balls);
    if (score < 0) archive.fail("the score is negative");
  }

  void on_enter() override {
    if (!restored()) balls.resize(3);
  }

  void on_update(const Tick& tick) override {
    for (Ball& ball : balls) ball.x += ball.speed * tick.seconds() + use<Random>().uniform();
    score += static_cast<int>(tick.index) + use<Random>().between(0, 9);
  }

  int score = 0;
  std::vector<Ball> balls;
};

struct Note : State, Saveable {
  static constexpr SavedAs saved_as{"Note"};
  explicit Note(std::string words = {}, Layer lets_through = layer::screen)
      : State(lets_through), text(std::move(words)) {}
  void fields(Archive& archive) override { archive("text", text); }
  std::string text;
};

struct Unsaved : State {
  using State::State;
};

/// A stack with the services that saving needs, and no runner.
struct SavedGame {
  explicit SavedGame(const Folder& folder, const std::string& name = "Test", std::uint64_t seed = 1)
      : session(folder), random(seed), saves({session.data, stack, random, name, fixed_date}) {
    stack.provide(random);
    stack.provide(saves);
    stack.on_error([](const Error& error) { ADD_FAILURE() << error.message; });
    saves.add<Play>();
    saves.add<Note>();
  }
  ~SavedGame() {
    stack.quit();
    stack.settle();
  }

  void run(int ticks) {
    for (int i = 0; i < ticks; ++i) stack.update(10ms);
  }

  Session session;
  Random random;
  Stack stack;
  Saves saves;
};

/// Such as "Play Note:a", from the bottom up.
inline std::string outline(Stack& stack) {
  stack.settle();
  std::string text;
  for (State* state : detail::states(stack)) {
    (text += text.empty() ? "" : " ") += state->state_name();
    if (const auto* note = dynamic_cast<Note*>(state)) text += ":" + note->text;
  }
  return text;
}

#define ASSERT_OK(result) ASSERT_EQ((result).error, "")

}  // namespace entracte::storage_test
