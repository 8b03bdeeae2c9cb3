#include <entracte/flow.hpp>

#include "support/rig.hpp"

namespace entracte::testing::transitions {

struct F4 : Rig {
  const Transition fade{300ms};
};

TEST_F(F4, ATransitionLeavesTheHookOrderAlone) {
  add("A").change(make("B")).with(Transition(400ms, ease::in_quad));
  EXPECT_EQ(settled(), "exit A, destroy A, enter B");
  EXPECT_EQ(transition_progress(stack), 0.0f);
  run(2);
  EXPECT_EQ(transition_progress(stack), 0.25f);
  run(2);
  EXPECT_EQ(transition_progress(stack), std::nullopt);
}

TEST_F(F4, ProgressIsInterpolatedWhileDrawing) {
  std::optional<float> seen;
  add("A").drawing = [&](Probe&) { seen = transition_progress(stack); };
  stack.push(make("B", layer::hud)).with(Transition(400ms));
  run(2);
  stack.draw(0.5f);
  EXPECT_EQ(seen, 0.375f);
}

TEST_F(F4, ALingeringStateMovesButCannotAct) {
  Probe& a = add("A");
  a.updating = [](Probe& self) { self.change_all<State>(); };
  a.change(make("B")).with(fade.lingering());
  run(1);
  stack.handle(1);
  stack.draw();
  EXPECT_EQ(take(), "enter B, update A, update B, event B, draw A, draw B");
  EXPECT_EQ(names(), "B");
  EXPECT_TRUE(is_lingering(a));
  run(2);
  EXPECT_THAT(take(), ::testing::EndsWith("update A, update B, exit A, destroy A"));
}

TEST_F(F4, ALingeringStateHasAnsweredAlready) {
  Probe& a = add("A");
  a.push(make("B", layer::modal, [&](Probe& self) {
     self.pop(2).with(fade.lingering());
   })).then([&](std::optional<int> answer) { log.push_back("got " + std::to_string(*answer)); });
  stack.draw();
  EXPECT_EQ(take(), "pause A, enter B, resume A, got 2, draw A, draw B");
  a.pop();
  EXPECT_EQ(settled(), "exit B, destroy B, exit A, destroy A") << "it never outlives its opener";
}

TEST_F(F4, AHeldStateWaitsUntilItIsShown) {
  add("A").change(make("B")).with(fade.held());
  run(3);
  EXPECT_EQ(take(), "exit A, destroy A, enter B, pause B, resume B");
}

TEST_F(F4, AHeldPopKeepsWhatItUncoversPausedUntilItEnds) {
  Probe& play = add("Play");
  add("Hud", layer::hud);
  play.push(make("Popup", layer::modal)).then([&](auto) { log.emplace_back("answer"); });
  settled();
  stack.pop().with(fade.held());
  run(2);
  EXPECT_EQ(take(), "exit Popup, destroy Popup");
  run(1);
  EXPECT_EQ(take(), "resume Play, resume Hud, answer");
}

TEST_F(F4, AHeldPopPausesNothingThatWasRunning) {
  add("Play");
  add("Toast", layer::hud).pop().with(fade.held());
  run(1);
  EXPECT_EQ(take(), "exit Toast, destroy Toast, update Play");
}

TEST_F(F4, PausingDuringAFadeInOutlastsIt) {
  auto level = make("Level");
  level->receiving = [&](Probe& self, Event&) { self.push<State>(layer::modal); };
  stack.push(std::move(level)).with(fade.held());
  stack.handle(1);
  run(10);
  EXPECT_EQ(take(), "enter Level, pause Level, event Level");
  stack.pop();
  EXPECT_EQ(settled(), "resume Level");
}

TEST_F(F4, AnotherTransitionSupersedesIt) {
  add("A").change(make("B")).with(fade.lingering().held());
  run(1);
  log.clear();
  stack.push(make("C", layer::hud)).with(fade);
  EXPECT_EQ(settled(), "exit A, destroy A, enter C, resume B");
  EXPECT_EQ(transition_progress(stack), 0.0f);
}

TEST_F(F4, QuittingDuringOneExitsEachStateOnce) {
  add("A").change(make("B")).with(fade.lingering().held());
  stack.quit();
  EXPECT_EQ(settled(), "enter B, pause B, exit A, destroy A, exit B, destroy B");
  EXPECT_EQ(transition_progress(stack), std::nullopt);
}

TEST_F(F4, ABorrowedStateStopsLingeringToComeBack) {
  Probe kept(log, "Kept");
  stack.push(kept);
  stack.pop().with(fade.lingering());
  stack.push(kept);
  run(5, 1ms);
  stack.change(kept).with(fade.lingering().held());
  stack.settle();
  std::erase(log, "update Kept");
  run(3);
  EXPECT_EQ(take(),
            "enter Kept, exit Kept, enter Kept, exit Kept, enter Kept, pause Kept, resume Kept");
}

TEST_F(F4, TheDefaultIsForChangesOfScreen) {
  set_default_transition(stack, fade);
  add("First");
  add("Toast", layer::hud).pop();
  stack.change(make("Cut")).with(Transition());
  stack.settle();
  EXPECT_EQ(transition_progress(stack), std::nullopt);
  add("Second");
  EXPECT_EQ(transition_progress(stack), 0.0f);
}

struct NotingPresenter : detail::Presenter {
  explicit NotingPresenter(Log& notes) : log(notes) {}
  void begin(Stack& stack, const detail::TransitionScene& next) override {
    log.push_back("begin over " + std::to_string(next.shared_count()));
    detail::draw_now(stack);
  }
  void freeze(const detail::TransitionScene& /*scene*/) override { log.emplace_back("freeze"); }
  void draw(const detail::TransitionScene& scene) override {
    log.emplace_back("blend");
    scene.draw_new(scene.shared_count());
  }
  void end() override { log.emplace_back("end"); }
  Log& log;
};

TEST_F(F4, APresenterSeesEachPictureBeforeItChanges) {
  NotingPresenter presenter(log);
  detail::set_presenter(stack, &presenter);
  add("A").push(make("B", layer::modal)).with(fade);
  EXPECT_EQ(settled(), "begin over 1, draw A, pause A, enter B");
  stack.change_all<State>().with(fade);
  run(3);
  EXPECT_EQ(take(), "begin over 0, blend, draw B, exit B, destroy B, exit A, destroy A, end");
}

}  // namespace entracte::testing::transitions
