#include "helpers.hpp"

namespace entracte::testing::game::keep_running_test {

using screens::Shell;

Driver online(screens::ShellConfig shell = config()) {
  Driver game = playing(std::move(shell));
  game.use<Shell>().keep_running(*game.find<Play>());
  return game;
}

bool was_ever_paused(const Driver& game) {
  return std::ranges::any_of(game.trace(),
                             [](const std::string& line) { return line.ends_with("pause Play"); });
}

TEST(KeepRunning, NoScreenBehindTheMenuCostsTheGameATickOrGivesItInput) {
  Driver game = online();
  const Play& play = *game.find<Play>();
  const std::uint64_t behind = game.ticks() - play.updates;
  const int shots = play.shots;
  game.script(R"(press escape
    expect text "Menu"
    choose "Options"
    choose "Reset"
    expect Confirm
    choose "No"
    press escape
    choose "Restart"
    expect Confirm
    choose "No"
    choose "Resume")");
  EXPECT_THAT(game.states(), ElementsAre("Play"));
  EXPECT_EQ(game.ticks() - play.updates, behind);
  EXPECT_EQ(play.shots, shots);
  EXPECT_FALSE(was_ever_paused(game));
}

TEST(KeepRunning, AGuardsQuestionAndALoadingScreenLeaveItRunningToo) {
  Driver game = online();
  Play& play = *game.find<Play>();
  guard(play, [&play] { return screens::confirm(play, "Leave the match?"); });
  game.script("press escape\nchoose \"Quit to title\"\nexpect text \"Leave the\"\nchoose No");
  game.use<Loads>().wanted = true;
  game.script("choose Restart\nchoose Yes\nchoose Yes\nuntil Loading");
  EXPECT_FALSE(was_ever_paused(game));
}

TEST(KeepRunning, WhatTheGameItselfPushesOverTheMenuStillPausesIt) {
  Driver game = online();
  game.press("escape");
  game.find<Play>()->push<screens::Message>("Round over", "");
  game.script("wait 1\nexpect paused Play\nchoose OK\nexpect Play");
}

TEST(KeepRunning, LosingTheFocusSavesAndOpensNoMenu) {
  Driver game = online();
  game.wait(50);
  const std::uint64_t updates = game.find<Play>()->updates;
  game.script("focus off\nwait 1s");
  EXPECT_THAT(game.states(), ElementsAre("Play"));
  ASSERT_TRUE(game.use<Saves>().restore("autosave"));
  game.stack().settle();
  EXPECT_EQ(game.find<Play>()->updates, updates);
}

TEST(KeepRunning, TheMenuLeavesTheGamesSpeedAlone) {
  Driver game = online();
  game.use<Time>().set_scale(0.5);
  game.script("press escape\nwait 10\nchoose Restart\nwait 10");
  const std::uint64_t before = game.find<Play>()->updates;
  game.wait(20);
  EXPECT_EQ(game.find<Play>()->updates - before, 10U);
}

TEST(KeepRunning, ItEndsWithItsStateOrWhenItIsTakenBack) {
  Driver game = online();
  game.find<Play>()->change<Play>(1);
  game.script("wait 1\npress escape\nexpect paused Play\npress escape");
  game.use<Shell>().keep_running(*game.find<Play>());
  game.use<Shell>().keep_running(*game.find<Play>(), false);
  game.script("press escape\nexpect paused Play");
}

struct MatchMenu : State {
  MatchMenu() : State(Layer{.update_below = true, .draw_below = true}) {}
  void on_enter() override {
    ui::menu(*this).button("Options", [this] { use<Shell>().show_options(*this); });
  }
};

TEST(KeepRunning, APauseMenuOfTheGamesOwnPassesItsLayerOn) {
  Driver game = playing({.replace = {.pause = screens::make<MatchMenu>()}});
  game.script("press escape\nchoose Options\nexpect Options\nwait 5");
  EXPECT_FALSE(was_ever_paused(game));
}

struct Page : State {};

struct Chat : State {
  Chat() : State(layer::modal) { leave_running(*this); }
};

TEST(LeaveRunning, ItPassesToWhatAStateOpensOrBecomesInAChildStackAndEndsWithTheVisit) {
  Page borrowed;
  Driver game = bare();
  ChildStack& stack = child_stack(*game.stack().top());
  stack.push<Page>();
  stack.settle();
  State& match = *stack.top();
  match.push<Chat>();
  stack.settle();
  stack.top()->push(borrowed);
  stack.settle();
  EXPECT_FALSE(match.is_paused());
  borrowed.change<Page>();
  stack.settle();
  EXPECT_FALSE(match.is_paused());

  stack.find<Chat>()->pop();
  match.push(borrowed);
  stack.settle();
  EXPECT_EQ(stack.size(), 2U);
  EXPECT_TRUE(match.is_paused());
}

}  // namespace entracte::testing::game::keep_running_test
