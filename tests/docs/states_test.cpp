// The code of docs/states.md and docs/flow.md, run.

#include <gtest/gtest.h>

#include <entracte/entracte.hpp>

namespace states_page {

using namespace entracte;
using namespace std::chrono_literals;

struct Pause : State {
  Pause() : State(layer::modal) {}
  void on_event(Event& event) override {
    if (auto* key = event.get<KeyDown>(); key && key->key == Key::escape && !key->repeat) pop();
  }
};

struct Play : State {
  explicit Play(int first_level) : level(first_level) {}
  void on_event(Event& event) override {
    if (event.is<FocusChanged>() && !is_paused()) push<Pause>();
  }
  void on_update(const Tick& tick) override {
    if (tick.time >= 60s) change<Play>(level + 1);
  }
  int level;
};

TEST(StatesPage, PlaysPausesAndMovesOn) {
  Stack stack;
  stack.push<Play>(1);
  stack.broadcast(FocusChanged{false});
  EXPECT_TRUE(stack.find<Play>()->is_paused());
  stack.handle(KeyDown{Key::escape});
  stack.update(60s);
  stack.update(1s);
  EXPECT_EQ(stack.find<Play>()->level, 2);
}

struct PickLevel : Returns<int> {
  void on_event(Event& event) override {
    if (auto* key = event.get<KeyDown>()) key->key == Key::escape ? pop() : pop(3);
  }
};

struct Title : State {
  void on_enter() override {
    push<PickLevel>().then([this](std::optional<int> level) {
      if (level) change<Play>(*level);
    });
  }
};

struct Story : State {
  void on_enter() override { start_task(*this, story()); }

  Task story() {
    co_await delay(2s);
    auto level = co_await push<PickLevel>();
    if (level) co_await push<Play>(*level);
    co_await tween(*this, brightness, 0, 500ms, ease::in_quad);
    quit();
  }

  float brightness = 1;
};

TEST(FlowPage, AnswersAndTasks) {
  Stack stack;
  stack.push<Title>();
  stack.handle(KeyDown{Key::enter});
  EXPECT_EQ(stack.find<Play>()->level, 3);

  stack.change<Story>();
  stack.update(2s);
  stack.handle(KeyDown{Key::escape});
  stack.update(500ms);
  EXPECT_FALSE(stack.running());
}

struct Discard : Returns<bool> {};

struct Editor : State {
  void on_enter() override {
    guard(*this, [this]() -> Verdict {
      if (!changed) return true;
      return push<Discard>();
    });
  }
  bool changed = false;
};

TEST(FlowPage, Guards) {
  Stack stack;
  stack.push<Editor>();
  stack.settle();
  stack.find<Editor>()->changed = true;
  stack.pop();
  stack.settle();
  stack.find<Discard>()->pop(true);
  stack.settle();
  EXPECT_FALSE(stack.running());
}

struct Board {
  int turn = 1;
};

struct Move : State {
  void on_update(const Tick& /*tick*/) override {
    ++use<Board>().turn;
    pop();
  }
};

struct Match : State {
  void on_enter() override {
    provide(*this, board);
    ChildStack& phases = child_stack(*this);
    phases.push<Move>();
    phases.on_empty([&] { board.turn > 2 ? void(pop()) : void(phases.push<Move>()); });
  }
  Board board;
};

TEST(FlowPage, Nesting) {
  Stack stack;
  stack.push<Match>();
  stack.update(1s);
  EXPECT_EQ(stack.find<Match>()->board.turn, 2);
  stack.update(1s);
  EXPECT_FALSE(stack.running());
}

int read_room(int number) { return number * 2; }

struct Dungeon : State {
  explicit Dungeon(int count) {
    load(*this, [this, count](LoadProgress& progress) {
      for (int i = 0; i < count && !progress.cancelled(); ++i) {
        rooms.push_back(read_room(i));
        progress.report(static_cast<float>(i + 1) / static_cast<float>(count));
      }
    });
  }
  std::vector<int> rooms;
};

TEST(FlowPage, Loading) {
  Stack stack;
  stack.push<Dungeon>(5);
  while (stack.size() == 0) stack.update(1ms);
  EXPECT_EQ(stack.find<Dungeon>()->rooms.size(), 5U);
}

}  // namespace states_page
