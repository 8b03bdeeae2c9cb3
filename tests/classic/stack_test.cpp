#include <entracte/classic/stack.hpp>

#include <chrono>
#include <functional>
#include <string>
#include <vector>

#include <gmock/gmock.h>

namespace classic_stack_test {
namespace {

using testing::ElementsAre;

class Scene;

struct Game : entracte::ClassicStack<Game, Scene> {
  std::vector<std::string> log;
};

class Scene {
 public:
  void Init(Game* game) {
    game_ = game;
    note("init");
  }
  void Cleanup() {
    note("cleanup");
    if (on_cleanup) on_cleanup();
  }
  void Pause() { note("pause"); }
  void Resume() { note("resume"); }
  static void HandleEvents(Game* game) { game->log.emplace_back("events"); }
  static void Update(Game* game) { game->log.emplace_back("update"); }
  void Draw() { note("draw"); }

  std::function<void()> on_cleanup;

 private:
  void note(const char* hook) { game_->log.emplace_back(hook); }

  Game* game_ = nullptr;
};

TEST(ClassicStack, AnyHookOfTheGamesOwnClassMayTakeItsOwnEngine) {
  Game game;
  Scene first;
  Scene second;
  game.ChangeState(&first);
  game.PushState(&second);
  game.HandleEvents();
  game.Update();
  game.Draw();
  game.PopState();
  game.Cleanup();
  EXPECT_THAT(game.log, ElementsAre("init", "pause", "init", "events", "update", "draw", "cleanup",
                                    "resume", "cleanup"));
  EXPECT_EQ(&game.States().use<Game>(), &game);
}

TEST(ClassicStack, TheLoopIsPacedByDefault) {
  Game game;
  Scene scene;
  game.PushState(&scene);
  const auto start = std::chrono::steady_clock::now();
  for (int i = 0; i < 4; ++i) game.Draw();
  // Only a lower bound, which holds on a machine however busy.
  EXPECT_GE(std::chrono::steady_clock::now() - start, std::chrono::milliseconds(60));
}

TEST(ClassicStack, ACleanupThatChangesStateWithoutEndIsReported) {
  Game game;
  std::vector<entracte::ErrorCode> errors;
  game.States().on_error([&](const entracte::Error& error) { errors.push_back(error.code); });
  Scene scene;
  scene.on_cleanup = [&] { game.ChangeState(&scene); };
  game.PushState(&scene);
  game.ChangeState(&scene);
  EXPECT_THAT(errors, ElementsAre(entracte::ErrorCode::request_loop));
}

}  // namespace
}  // namespace classic_stack_test
