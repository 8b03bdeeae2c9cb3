#include <entracte/flow.hpp>

#include "support/rig.hpp"

namespace entracte::testing::time_scales {

struct F5 : Rig {
  /// How many updates the probe gets in that many of the stack's.
  int updates_of(Probe& probe, int ticks) {
    log.clear();
    run(ticks);
    const std::string line = "update " + std::string(probe.state_name());
    return static_cast<int>(std::count(log.begin(), log.end(), line));
  }
};

TEST_F(F5, UpdatesKeepTheirLengthAndComeMoreOrLessOften) {
  Probe& play = add("Play");
  Probe& hud = add("Hud", layer::hud);
  const std::pair<double, int> cases[] = {{0.1, 6}, {0, 0},  {2.5, 150},
                                          {1, 60},  {-1, 0}, {1e9, 60 * 64}};
  for (const auto& [scale, expected] : cases) {
    set_time_scale(play, scale);
    EXPECT_EQ(updates_of(play, 60), expected) << scale;
    EXPECT_EQ(std::count(log.begin(), log.end(), "update Hud"), 60);
    EXPECT_EQ(play.tick.dt, hud.tick.dt);
  }
}

TEST_F(F5, AStoppedStateGetsEventsAndIsDrawnButItsTimersAndChildrenWait) {
  Probe& play = add("Play");
  open(child_stack(play), "Phase");
  after(play, 100ms, [&] { log.emplace_back("timer"); });
  set_time_scale(play, 0, 300ms);
  run(3);
  stack.handle(1);
  stack.draw();
  EXPECT_EQ(take(), "event Phase, event Play, draw Play, draw Phase");
  run(1);
  EXPECT_EQ(take(), "timer, update Play, update Phase");
}

TEST_F(F5, ATimedScaleWaitsUnderAPauseMenu) {
  Probe& play = add("Play");
  set_time_scale(play, 0.25, 2s);
  EXPECT_EQ(updates_of(play, 8), 2);
  Probe& pause = open(play, "Pause", layer::modal);
  EXPECT_EQ(updates_of(pause, 50), 50);
  pause.pop();
  EXPECT_EQ(updates_of(play, 12), 3);
  EXPECT_EQ(time_scale(play), 1);
}

TEST_F(F5, SlowMotionGoesOnAfterAHitStopWithinIt) {
  Probe& play = add("Play");
  set_time_scale(play, 2);
  set_time_scale(play, 0.5, 1s);
  set_time_scale(play, 0, 200ms);
  EXPECT_EQ(updates_of(play, 2), 0);
  EXPECT_EQ(updates_of(play, 8), 4);
  EXPECT_EQ(updates_of(play, 2), 4);
  set_time_scale(play, 0, 1h);
  restore_time_scale(play);
  EXPECT_EQ(time_scale(play), 2);
}

TEST_F(F5, ItEndsWithTheState) {
  Probe kept(log, "Kept");
  stack.push(kept);
  stack.settle();
  set_time_scale(kept, 0);
  stack.change(kept);
  EXPECT_EQ(updates_of(kept, 3), 3);
  stack.quit();
  stack.settle();
}

TEST_F(F5, AFastStateMakesItsRequestOnce) {
  Probe& play = add("Play");
  Probe& phase = open(child_stack(play), "Phase");
  const auto die = [&](Probe& /*self*/) { play.push(make("Over")); };
  set_time_scale(play, 4);
  set_time_scale(child_stack(play), 4);
  set_time_scale(phase, 4);
  phase.updating = die;
  run(1);
  EXPECT_EQ(names(), "Play Over");
}

TEST_F(F5, OneChildStackRunsAtItsOwnSpeed) {
  Probe& play = add("Play");
  Probe& left = open(child_stack(play, 0), "Left");
  Probe& right = open(child_stack(play, 1), "Right");
  set_time_scale(child_stack(play, 1), 3);
  set_time_scale(play, 0.5);
  EXPECT_EQ(updates_of(left, 20), 10);
  EXPECT_EQ(updates_of(right, 20), 30);
  set_time_scale(child_stack(play, 1), 0, 500ms);
  EXPECT_EQ(updates_of(right, 10), 0) << "the length is in its owner's time";
  EXPECT_EQ(time_scale(child_stack(play, 1)), 3);
}

TEST_F(F5, ThePictureMovesEvenlyThroughSlowMotionAndStandsStillInAStop) {
  Probe& play = add("Play");
  Probe& phase = open(child_stack(play), "Phase");
  child_stack(play).draw_manually();
  play.drawing = [](Probe& self) { child_stack(self).draw(self.alpha); };
  const auto shown = [&](float alpha) {
    stack.draw(alpha);
    return static_cast<float>(phase.tick.index) + phase.alpha;
  };
  set_time_scale(play, 0.5);
  set_time_scale(child_stack(play), 0.5);
  for (int tick = 0; tick < 6; ++tick) {
    run(1);
    EXPECT_EQ(shown(0.5f), (static_cast<float>(tick) + 0.5f) / 4);
  }
  set_time_scale(play, 0);
  run(1);
  EXPECT_EQ(shown(0.1f), 1.5f);
  EXPECT_EQ(shown(0.9f), 1.5f);
}

TEST_F(F5, WithAVariableStepItScalesTheLength) {
  set_variable_step(stack);
  Probe& play = add("Play");
  Probe& phase = open(child_stack(play), "Phase");
  set_time_scale(play, 0.25);
  set_time_scale(child_stack(play), 2);
  EXPECT_EQ(updates_of(phase, 3), 3);
  EXPECT_EQ(play.tick.dt, 25ms);
  EXPECT_EQ(phase.tick.dt, 50ms);
  set_time_scale(play, 0);
  EXPECT_EQ(updates_of(play, 3), 0);
}

}  // namespace entracte::testing::time_scales
