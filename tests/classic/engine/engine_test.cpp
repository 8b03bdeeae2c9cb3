#include <stdexcept>

#include "screens.hpp"

namespace engine_test::alone {
namespace {

using entracte::ErrorCode;
using testing::ElementsAre;
using testing::IsEmpty;
using Engine = EngineFixture;

TEST_F(Engine, OutsideAHookChangesApplyAtOnce) {
  game.ChangeState(&a);
  EXPECT_THAT(take_log(), ElementsAre("init a"));
  game.PushState(&b);
  EXPECT_THAT(take_log(), ElementsAre("pause a", "init b"));
  b.ChangeState(&game, &c);
  EXPECT_THAT(take_log(), ElementsAre("cleanup b", "init c"));
  game.PopState();
  EXPECT_THAT(take_log(), ElementsAre("cleanup c", "resume a"));
}

TEST_F(Engine, OnlyTheTopStateRunsAndNoWindowOpens) {
  game.PushState(&a);
  game.PushState(&b);
  take_log();
  frame();
  EXPECT_THAT(log, ElementsAre("events b", "update b", "draw b"));
  EXPECT_EQ(game.Window(), nullptr);
  EXPECT_EQ(game.Renderer(), nullptr);
  EXPECT_EQ(SDL_WasInit(SDL_INIT_VIDEO), 0u);
}

TEST_F(Engine, AStateThatReplacesItselfFinishesItsHookFirst) {
  const std::pair<std::string, void (CGameEngine::*)()> calls[] = {
      {"events", &CGameEngine::HandleEvents},
      {"update", &CGameEngine::Update},
      {"draw", &CGameEngine::Draw}};
  for (const auto& [hook, call] : calls) {
    game.ChangeState(&a);
    take_log();
    a.once_in(hook, [this] { game.ChangeState(&b); });
    (game.*call)();
    EXPECT_THAT(log, ElementsAre(hook + " a", "returns a", "cleanup a", "init b"));
  }
}

TEST_F(Engine, AStateMayDeleteItselfInCleanup) {
  struct OnTheHeap final : Screen {
    using Screen::Screen;
    void Update(CGameEngine* engine) override {
      ChangeState(engine, successor);
      EXPECT_EQ(*alive, 1);
    }
    void Cleanup() override { delete this; }
    CGameState* successor = nullptr;
    std::unique_ptr<int> alive = std::make_unique<int>(1);
  };
  auto* state = new OnTheHeap(log, "heap");
  state->successor = &a;
  game.PushState(state);
  frame();
  EXPECT_THAT(log, ElementsAre("init heap", "events heap", "init a", "draw a"));
}

TEST_F(Engine, InitAndCleanupMayChangeStateToo) {
  a.once_in("init", [this] { game.ChangeState(&b); });
  game.PushState(&a);
  EXPECT_THAT(take_log(), ElementsAre("init a", "returns a", "cleanup a", "init b"));
  b.once_in("cleanup", [this] { game.PushState(&c); });
  game.PopState();
  EXPECT_THAT(take_log(), ElementsAre("cleanup b", "returns b", "init c"));
  EXPECT_TRUE(game.Running());
}

TEST_F(Engine, SeveralChangesInOneHookAreEachAboutTheTop) {
  for (Screen* screen : {&a, &b}) game.PushState(screen);
  take_log();
  b.once_in("update", [this] {
    game.PopState();
    game.PopState();
    game.PushState(&c);
  });
  game.Update();
  EXPECT_THAT(log,
              ElementsAre("update b", "returns b", "cleanup b", "resume a", "cleanup a", "init c"));
  EXPECT_TRUE(game.Running());
}

TEST_F(Engine, ASingletonCanBePushedTwiceOrChangedToItself) {
  game.PushState(&a);
  game.PushState(&a);
  game.ChangeState(&a);
  game.PopState();
  EXPECT_THAT(log, ElementsAre("init a", "pause a", "init a", "cleanup a", "init a", "cleanup a",
                               "resume a"));
}

TEST_F(Engine, ItRunsUntilTheLastStateIsPopped) {
  EXPECT_TRUE(game.Running());
  game.PushState(&a);
  game.PopState();
  EXPECT_FALSE(game.Running());
  take_log();
  frame();
  EXPECT_THAT(log, IsEmpty());
}

TEST_F(Engine, QuitLeavesTheStatesForCleanupWhichGoesFromTheTopDown) {
  for (Screen* screen : {&a, &b, &c}) game.PushState(screen);
  take_log();
  c.once_in("events", [this] { game.Quit(); });
  frame();
  EXPECT_FALSE(game.Running());
  EXPECT_THAT(take_log(), ElementsAre("events c", "returns c", "update c", "draw c"));
  b.once_in("cleanup", [this] { game.PushState(&c); });
  game.Cleanup();
  game.Cleanup();
  EXPECT_THAT(log, ElementsAre("cleanup c", "cleanup b", "returns b", "cleanup a"));
  EXPECT_FALSE(game.Running());
  game.PushState(&a);
  EXPECT_TRUE(game.Running());
}

TEST_F(Engine, CleanupFromAHookWaitsForItToReturn) {
  game.PushState(&a);
  a.once_in("update", [this] { game.Cleanup(); });
  game.Update();
  EXPECT_THAT(log, ElementsAre("init a", "update a", "returns a", "cleanup a"));
  EXPECT_FALSE(game.Running());
}

TEST_F(Engine, ItsDestructorCallsNoState) {
  {
    CGameEngine other;
    const auto gone_first = std::make_unique<Screen>(log, "gone");
    other.PushState(gone_first.get());
  }
  EXPECT_THAT(log, ElementsAre("init gone"));
}

TEST_F(Engine, MisuseIsReportedAndIgnored) {
  game.PopState();
  game.PushState(&a);
  game.ChangeState(nullptr);
  a.once_in("update", [this] { game.Update(); });
  game.Update();
  EXPECT_THAT(std::exchange(errors, {}),
              ElementsAre(ErrorCode::empty_stack, ErrorCode::null_state, ErrorCode::reentered));
  EXPECT_THAT(log, ElementsAre("init a", "update a", "returns a"));
}

TEST(EngineByDefault, APopOnAnEmptyEngineWritesAMessage) {
  testing::internal::CaptureStderr();
  CGameEngine().PopState();
  EXPECT_THAT(testing::internal::GetCapturedStderr(), testing::HasSubstr("empty"));
}

TEST_F(Engine, AStateCanShowItselfDuringALongInit) {
  a.once_in("init", [this] { game.Draw(); });
  game.PushState(&a);
  EXPECT_THAT(log, ElementsAre("init a", "draw a", "returns a"));
}

TEST_F(Engine, AnExceptionPassesThroughAndTheEngineGoesOn) {
  game.PushState(&a);
  a.once_in("draw", [] { throw std::runtime_error("oops"); });
  EXPECT_THROW(game.Draw(), std::runtime_error);
  a.once_in("cleanup", [] { throw std::runtime_error("oops"); });
  EXPECT_THROW(game.ChangeState(&b), std::runtime_error);
  take_log();
  game.PushState(&c);
  EXPECT_THAT(log, ElementsAre("pause b", "init c"));
}

TEST_F(Engine, ACappedLoopTakesItsTimeAndReportsIt) {
  game.PushState(&a);
  game.SetFrameRate(200);
  EXPECT_EQ(game.FrameTime().count(), 0);
  entracte::Duration total{};
  for (int i = 0; i < 5; ++i) {
    frame();
    total += game.FrameTime();
  }
  // Only a lower bound, which holds on a machine however busy.
  EXPECT_GE(total, std::chrono::milliseconds(24));
}

}  // namespace
}  // namespace engine_test::alone
