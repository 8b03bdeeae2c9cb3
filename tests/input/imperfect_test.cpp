#include <gtest/gtest.h>

#include <string>

#include <entracte/input.hpp>

namespace entracte::test::imperfect {

struct Keys : ::testing::Test {
  struct Room : State {
    explicit Room(std::string& seen) : log(seen) {}
    void on_update(const Tick&) override {
      const Input in = input(*this);
      for (const ActionInfo& action : use<Actions>().all()) {
        if (action.reserved) continue;
        if (in.pressed(action.name)) log += '+' + action.name;
        if (in.released(action.name)) log += '-' + action.name;
      }
    }
    std::string& log;
  };

  Keys() {
    actions.define("map", {Key::tab});
    actions.define("down", {Key::down, Analog::left_stick_down});
    actions.define("left", {Key::left, Analog::left_stick_left});
    actions.define("four", {Key::digit4});
    stack.push<Room>(log);
    stack.settle();
  }

  /// What the next update sees.
  std::string after(std::initializer_list<InputEvent> events) {
    for (const InputEvent& event : events) deliver(stack, event);
    stack.update(std::chrono::milliseconds(16));
    return std::exchange(log, {});
  }

  std::string log;
  Stack stack;
  Actions actions{stack};
};

TEST_F(Keys, AChordPressesNothingUnlessItsModifierIsBound) {
  EXPECT_EQ(after({KeyDown{Key::tab, 0, {.alt = true}}, KeyUp{Key::tab}}), "");
  EXPECT_EQ(after({KeyDown{Key::tab, 0, {.super = true}}, KeyUp{Key::tab}}), "");
  EXPECT_EQ(after({KeyDown{Key::tab, 0, {.ctrl = true}}, KeyUp{Key::tab}}), "+map-map");
  actions.define("strafe", {Key::left_alt});
  EXPECT_EQ(after({KeyDown{Key::left_alt, 0, {.alt = true}}, KeyDown{Key::tab, 0, {.alt = true}}}),
            "+map+strafe");
}

TEST_F(Keys, AnUnboundKeypadKeyIsItsDigitOrElseItsArrow) {
  EXPECT_EQ(after({KeyDown{Key::keypad2}, KeyDown{Key::keypad4}}), "+down+four");
  actions.define("own", {Key::keypad2});
  after({KeyUp{Key::keypad2}, KeyUp{Key::keypad4}});
  EXPECT_EQ(after({KeyDown{Key::keypad2}}), "+own");
}

TEST_F(Keys, AStickThatOnlyLeansPressesOneWayAndADiagonalBoth) {
  EXPECT_EQ(after({PadAxisMove{PadAxis::left_x, -0.574f}, PadAxisMove{PadAxis::left_y, 0.819f}}),
            "+down");
  EXPECT_EQ(after({PadAxisMove{PadAxis::left_x, 0}, PadAxisMove{PadAxis::left_y, 0}}), "-down");
  EXPECT_EQ(after({PadAxisMove{PadAxis::left_x, -0.574f}, PadAxisMove{PadAxis::left_y, 0.819f}}),
            "+down");
  EXPECT_EQ(after({PadAxisMove{PadAxis::left_y, 0.7f}}), "+left");
}

TEST_F(Keys, AToggledActionIsHeldFromOnePressToTheNext) {
  actions.set_toggles("map", true);
  EXPECT_EQ(after({KeyDown{Key::tab}}), "+map");
  EXPECT_EQ(after({KeyUp{Key::tab}}), "");
  EXPECT_TRUE(input(*stack.top()).held("map"));
  EXPECT_EQ(input(*stack.top()).value("map"), 1);
  EXPECT_EQ(after({KeyDown{Key::tab}}), "-map");
  EXPECT_EQ(after({}), "");
  EXPECT_FALSE(input(*stack.top()).held("map"));
}

}  // namespace entracte::test::imperfect
