// The code that docs/input.md shows.

#include "players_desk.hpp"

namespace entracte::test::manual {
namespace {

void define_actions(Actions& actions) {
  actions.define("jump", {Key::space, PadButton::south});
  actions.define("left", {Key::a, Key::left, Analog::left_stick_left});
  actions.define("right", {Key::d, Key::right, Analog::left_stick_right});
  actions.define_axis("run", "left", "right");
}

struct Pause : State {
  void on_event(Event& event) override {
    if (input(*this).pressed(menu_action::back, event)) pop();
    if (const auto* click = event.get<MouseDown>()) {
      last_click = click->position;
      event.consume();
    }
  }
  Vec2 last_click;
};

struct Play : State {
  void on_update(const Tick& tick) override {
    const Input in = input(*this);
    if (in.pressed("jump")) ++jumps;
    if (in.pressed(menu_action::pause)) push<Pause>();
    x += 300 * in.axis("run") * tick.seconds();
  }
  int jumps = 0;
  float x = 0;
};

struct PressAKey : State {
  void on_event(Event& event) override {
    if (const auto binding = input(*this).control(event)) {
      use<Actions>().rebind("jump", *binding);
      pop();
    }
  }
};

TEST(Manual, ItsCodeDoesWhatItSays) {
  Stack stack;
  Actions actions(stack);
  define_actions(actions);
  stack.push<PressAKey>();
  stack.handle(KeyDown{Key::j});
  stack.push<Play>();
  for (const Key key : {Key::j, Key::d, Key::escape}) stack.handle(KeyDown{key});
  stack.update(std::chrono::seconds(1));
  EXPECT_TRUE(stack.handle(MouseDown{{3, 4}}));
  stack.handle(KeyDown{Key::escape});
  ASSERT_EQ(stack.size(), 1u);
  EXPECT_EQ(stack.find<Play>()->jumps, 1);
  EXPECT_EQ(stack.find<Play>()->x, 300);
}

}  // namespace
}  // namespace entracte::test::manual
