// The whole shell with no keyboard and no gamepad.

#include <algorithm>

#include "helpers.hpp"
#include "ui/menu/probe.hpp"

namespace entracte::testing::game::pointer_test {

class Pointer : public ::testing::TestWithParam<Device> {
 protected:
  void press_at(Vec2 point) {
    if (GetParam() == Device::touch) return tap(game, point);
    game.click(point.x, point.y);
  }

  bool has_focus(std::string_view label) {
    return std::ranges::any_of(detail::menu_entries(game.stack()), [&](const auto& entry) {
      return entry.focused && entry.label == label;
    });
  }

  // Finds an item by where the mouse gives it the focus, so the test knows nothing of the layout.
  void press_item(std::string_view label) {
    game.wait(30);
    if (has_focus(label)) game.script("press down\npress right");
    for (const float x : {320.0f, 120.0f, 220.0f, 440.0f}) {
      for (int y = 60; y < 330; y += 8) {
        const Vec2 point{x, static_cast<float>(y)};
        game.send(MouseMove{point, {0, 8}});
        if (has_focus(label)) return press_at(point);
      }
    }
    FAIL() << "found no " << label;
  }

  // Presses along the prompt bar from one end, until the screen changes.
  void press_prompt(int from, int step) {
    game.wait(30);
    const std::vector<std::string> before = game.states();
    for (int x = from; x > 0 && x < 640 && game.states() == before; x += step) {
      press_at({static_cast<float>(x), 343});
    }
  }

  Driver game = start();
};
INSTANTIATE_TEST_SUITE_P(By, Pointer, ::testing::Values(Device::mouse, Device::touch),
                         [](const auto& tested) {
                           return tested.param == Device::mouse ? "Mouse" : "Touch";
                         });

TEST_P(Pointer, EachPageOpensFromTheTitleAndClosesFromItsPromptBar) {
  for (const char* label : {"Levels", "High scores", "Options", "Credits"}) {
    press_item(label);
    EXPECT_EQ(game.states().size(), 2U) << label;
    press_prompt(630, -20);
    ASSERT_THAT(game.states(), ElementsAre("Title")) << label;
  }
}

TEST_P(Pointer, ALockedLevelRefusesAndAnOpenOneStarts) {
  press_item("Levels");
  press_item("Reef");
  EXPECT_TRUE(game.is_running("LevelSelect"));
  press_item("Harbour");
  EXPECT_THAT(game.states(), ElementsAre("Play"));
}

TEST_P(Pointer, ThePauseMenuAndTheEndOfAGame) {
  press_item("Play");
  game.focus(false);
  press_item("Restart");
  press_item("Yes");
  ASSERT_THAT(game.states(), ElementsAre("Play"));
  finish(game, {.score = 3});
  press_item("Enter name");
  ASSERT_TRUE(game.is_running("NameEntry"));
  press_prompt(10, 20);
  EXPECT_THAT(game.states(), ElementsAre("Title", "HighScores"));
}

}  // namespace entracte::testing::game::pointer_test
