#include "rig.hpp"

namespace entracte::testing::devices_test {

struct Sliders : ::testing::Test {
  void tilt(float x, float y, int ticks = 1) {
    game.send(PadAxisMove{PadAxis::left_x, x});
    game.send(PadAxisMove{PadAxis::left_y, y});
    game.wait(ticks);
  }

  float first = 0.5f;
  float second = 0.5f;
  Rig game{[this](State&, ui::Menu& menu) {
    menu.slider("First", first);
    menu.slider("Second", second);
  }};
};

TEST_F(Sliders, AStickThatIsFlickedAskewDoesOneThing) {
  tilt(-0.68f, 0.73f, 10);
  tilt(0, 0);
  EXPECT_EQ(game.focused(), "Second");
  EXPECT_EQ(first + second, 1);
}

TEST_F(Sliders, AStickThatRollsOnToAnotherDirectionDoesThatToo) {
  tilt(0, 1);
  tilt(0.7f, 0.7f);
  EXPECT_EQ(second, 0.5f);
  tilt(0.95f, 0.3f);
  EXPECT_FLOAT_EQ(second, 0.55f);
}

TEST_F(Sliders, TheKeypadDoesWhatItsTwinsDo) {
  game.presses({"keypad2", "keypad6", "keypad7"});
  EXPECT_FLOAT_EQ(second, 0.55f);
  EXPECT_EQ(game.focused(), "First");
}

TEST(BindingRows, TakeNeitherARestingAxisNorPartOfANotch) {
  Rig game([](State&, ui::Menu& menu) { menu.binding("Jump", "jump"); });
  game.send(PadAxisMove{PadAxis::right_x, -1});
  game.press("pad.south");
  game.send(PadAxisMove{PadAxis::right_x, -0.99f});
  game.presses({"pad.left_shoulder", "enter"});
  for (int i = 0; i < 3; ++i) {
    EXPECT_EQ(game.use<Actions>().to_text("jump"), "j, pad.left_shoulder");
    game.send(MouseWheel{.scroll = {0, 0.4f}});
  }
  EXPECT_EQ(game.use<Actions>().to_text("jump"), "wheel.up, pad.left_shoulder");
}

struct Typing : ::testing::Test {
  std::string text;
  Rig game{[this](State&, ui::Menu& menu) { menu.text_field({}, text); }};
};

TEST_F(Typing, CtrlGoesByWords) {
  game.text("red Füchse, лиса");
  game.script("down left_ctrl\npress backspace");
  EXPECT_EQ(text, "red Füchse, ");
  game.script("press left\npress left\npress delete");
  EXPECT_EQ(text, " Füchse, ");
  game.script("down left_shift\npress right\nup left_shift\nup left_ctrl\ntext x");
  EXPECT_EQ(text, "x, ");
}

TEST_F(Typing, AKeypadKeyMovesOnlyIfItTypesNoDigit) {
  game.text("ab");
  game.script("down keypad4\ntext 4\nwait 1\nup keypad4\npress keypad4\ntext x");
  EXPECT_EQ(text, "abx4");
}

TEST(LongMenus, ChooseReachesAnyItem) {
  int chosen = -1;
  Rig game([&](State&, ui::Menu& menu) {
    for (int i = 0; i < 2100; ++i) menu.button(std::to_string(i), [&chosen, i] { chosen = i; });
  });
  game.choose("2050");
  EXPECT_EQ(chosen, 2050);
}

TEST(LongMenus, AGridShapesEachLabelAFewTimes) {
  Rig game([](State&, ui::Menu&) {});
  game.menu().columns(5);
  for (int i = 0; i < 10'000; ++i) game.menu().button("Item " + std::to_string(i), [] {});
  game.wait();
  EXPECT_LE(game.use<Canvas>().stats().texts_shaped, 40'000);
  EXPECT_GE(game.use<Canvas>().stats().texts_shaped, 10'000);
}

}  // namespace entracte::testing::devices_test
