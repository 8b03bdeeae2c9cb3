#include "helpers.hpp"

namespace entracte::testing::game::hidden_loads_test {

struct BigPlay : Play {
  static constexpr SavedAs saved_as{"BigPlay"};
  explicit BigPlay(int first_level) : Play(first_level) {
    load_alone(*this);
    wait_for_press(*this);
  }
};

Driver big_game() {
  const auto add = [](Stack& stack) {
    stack.use<Loads>().wanted = true;
    stack.use<Loads>().released = true;
    screens::add_shell<BigPlay>(stack, config());
  };
  Driver game(program<screens::Intro>(options(add)));
  game.wait(1s);
  game.choose("Play");
  game.until([&] { return game.shows("Press any key"); });
  return game;
}

TEST(HiddenLoads, AnyPressContinuesAndIsNotPassedOn) {
  for (const char* control : {"space", "escape", "x", "pad.west", "mouse.left"}) {
    Driver game = big_game();
    game.send(KeyDown{.key = Key::enter, .repeat = true});
    game.wait(2s);
    EXPECT_THAT(game.states(), ElementsAre("Unloaded", "Loading"));
    game.press(control);
    game.wait(1s);
    EXPECT_THAT(game.states(), ElementsAre("BigPlay")) << control;
    EXPECT_EQ(game.find<Play>()->shots, 0);
  }
}

TEST(HiddenLoads, ARestartThatFailsToLoadAloneLeadsToTheTitleAndLosesNothing) {
  Driver game = big_game();
  game.script("press x\nwait 60\npress space\npress escape");
  Loads& loads = game.use<Loads>();
  loads.released = false;
  loads.fails = true;
  game.choose("Restart");
  game.choose("Yes");
  game.script("wait 60\npress escape");
  EXPECT_THAT(game.states(), ElementsAre("Unloaded", "Loading")) << "there is no way back";
  loads.released = true;
  game.wait(2);
  game.choose("Cancel");
  loads.fails = false;
  game.choose("Continue");
  EXPECT_THAT(game.states(), ElementsAre("BigPlay", "Pause"));
  EXPECT_EQ(game.find<Play>()->shots, 1);
}

TEST(HiddenLoads, ThePauseMenuShowsDuringAFadeThatWaits) {
  Driver game = playing();
  game.wait(1s);
  game.use<Loads>().wanted = true;
  game.find<Play>()->change<Play>(1).with(fade(400ms));
  game.wait(13);
  EXPECT_EQ(game.picture().pixel(320, 180), colors::black);
  game.script("press escape\nwait 60");
  EXPECT_THAT(game.states(), ElementsAre("Play", "Pause"));
  EXPECT_FALSE(transition_progress(game.stack()));
  game.use<Loads>().released = true;
  game.script("wait 5\npress escape\nwait 60");
  EXPECT_EQ(game.find<Play>()->level, 1);
}

TEST(HiddenLoads, AStatesSlowMotionGoesOnAfterContinue) {
  Driver game = playing();
  set_time_scale(*game.find<Play>(), 0.5, 1s);
  game.script("wait 20\npress escape");
  const std::uint64_t before = game.find<Play>()->updates;
  game.choose("Quit to title");
  game.choose("Continue");
  game.script("wait 90\ndown escape\nwait 50");
  EXPECT_EQ(game.find<Play>()->updates, before + 20 + 10);
}

}  // namespace entracte::testing::game::hidden_loads_test
