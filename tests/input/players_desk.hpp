#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include <entracte/entracte.hpp>
#include <entracte/input/deliver.hpp>

namespace entracte::test {

/// Counts what its updates see of every action.
struct Watcher : State {
  explicit Watcher(Layer lets_through = layer::screen, int whose = any_player)
      : State(lets_through), player(whose) {}

  void on_event(Event& event) override {
    if (when_event) when_event(event);
  }

  void on_update(const Tick&) override {
    const Input in = input(*this, player);
    for (const ActionInfo& action : use<Actions>().all()) {
      presses[action.name] += in.pressed(action.name);
      releases[action.name] += in.released(action.name);
      repeats[action.name] += in.repeated(action.name);
      held_ticks[action.name] += in.held(action.name);
    }
    if (when_update) when_update(in);
  }

  bool held(std::string_view action) const { return input(*this, player).held(action); }

  int player;
  std::map<std::string, int> presses, releases, repeats, held_ticks;
  std::function<void(Event&)> when_event;
  std::function<void(const Input&)> when_update;
};

/// A stack with a small game's actions, and `play` running on it.
struct PlayersDesk : testing::Test {
  PlayersDesk() {
    stack.on_error([this](const Error& error) { errors.push_back(error.message); });
    actions.define("jump", {Key::space, Key::z, PadButton::south});
    actions.define("fire", {Key::enter, MouseButton::left, Analog::right_trigger});
    actions.define("left", {Key::a, Key::left, Analog::left_stick_left});
    actions.define("right", {Key::d, Key::right, Analog::left_stick_right});
    actions.define("up", {Key::w, Analog::left_stick_up});
    actions.define("down", {Key::s, Analog::left_stick_down});
    actions.define_axis("x", "left", "right");
    actions.define_axis("y", "up", "down");
    open(play);
  }
  ~PlayersDesk() override { EXPECT_THAT(errors, testing::IsEmpty()); }

  void open(State& state) {
    stack.push(state);
    stack.settle();
  }
  void close() {
    stack.pop();
    stack.settle();
  }
  void send(const InputEvent& event) { deliver(stack, event); }
  void tap(Key key) {
    send(KeyDown{key});
    send(KeyUp{key});
  }
  void tick(int count = 1) {
    for (int i = 0; i < count; ++i) stack.update(std::chrono::milliseconds(10));
  }

  Watcher play;
  Watcher menu{layer::modal};
  Watcher hud{layer::hud};
  std::vector<std::string> errors;
  Stack stack;
  Actions actions{stack};
};

}  // namespace entracte::test
