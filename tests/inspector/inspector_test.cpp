#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <entracte/kit.hpp>

#include "app/app.hpp"
#include "os/os.hpp"
#include "support/paths.hpp"

namespace entracte::testing::inspector {

using namespace std::chrono_literals;
using ::testing::Contains;

struct Dialog : State {
  Dialog() : State(layer::modal) {}
};

struct World : State {
  void on_enter() override {
    every(*this, 1s, [] {});
    child_stack(*this).push<Dialog>();
  }
  void on_event(Event& event) override { keys += event.is<KeyDown>() || event.is<KeyUp>(); }
  void on_update(const Tick& /*tick*/) override { ++updates; }
  int keys = 0;
  int updates = 0;
};

struct Game {
  explicit Game(const std::string& record = {}, bool asked = true)
      : driver(program<World>({.inspector = asked}), {.record = record}) {}

  /// As the player would: a script's keys do not pass the inspector.
  void press(Key key) {
    app().events().receive(KeyDown{key});
    app().events().receive(KeyUp{key});
  }
  /// How many updates that many frames bring.
  int updates_in(int frames) {
    const int before = world().updates;
    for (int i = 0; i < frames; ++i) app().frame();
    return world().updates - before;
  }
  detail::App& app() const { return driver.use<detail::App>(); }
  World& world() const { return *driver.find<World>(); }

  Driver driver;
};

TEST(Inspector, ShowsTheStackAndItsRequests) {
  Game game;
  game.driver.wait(90);
  game.world().push<Dialog>();
  game.driver.wait(1);
  State& dialog = *game.driver.stack().top();
  dialog.pop();
  dialog.pop();
  game.world().push<Dialog>();
  game.driver.wait(1);
  EXPECT_FALSE(game.driver.shows("World"));

  game.press(Key::f12);
  const std::vector<std::string> texts = game.driver.texts();
  for (const char* text : {"World", "paused", "1.5 s", "1", "– D –", "World: push<Dialog>",
                           "Dialog: pop dropped: its asker has gone"}) {
    EXPECT_THAT(texts, Contains(text));
  }
  EXPECT_THAT(texts, Contains("Dialog").Times(2));
}

TEST(Inspector, FreezesStepsAndSlows) {
  Game game;
  game.press(Key::f12);
  game.press(Key::f9);
  EXPECT_EQ(game.updates_in(10), 0);
  game.press(Key::f10);
  EXPECT_EQ(game.updates_in(10), 1);
  game.press(Key::f9);
  game.press(Key::f11);
  game.press(Key::f11);
  EXPECT_NEAR(game.updates_in(40), 10, 1);
  game.press(Key::f12);
  EXPECT_EQ(game.updates_in(10), 10);
  EXPECT_EQ(game.world().keys, 0);

  game.press(Key::f9);
  EXPECT_EQ(game.world().keys, 2) << "closed, it leaves its other keys to the game";
}

TEST(Inspector, LeavesNoMarkOnARecording) {
  const ScratchDir folder;
  const auto record = [&](const char* name, bool inspect) {
    {
      Game game(os::path_to_utf8(folder / name));
      if (inspect) {
        for (const Key key : {Key::f12, Key::f9}) game.press(key);
        game.updates_in(30);
        game.press(Key::f11);
      }
      game.driver.wait(20);
      game.press(Key::space);
      game.driver.wait(20);
    }
    return os::read_file(folder / name, 1 << 20).bytes;
  };
  const std::string plain = record("plain", false);
  EXPECT_FALSE(plain.empty());
  EXPECT_EQ(record("inspected", true), plain);
}

TEST(Inspector, IsOffInAReleaseBuildUnlessAskedFor) {
  Game game({}, false);
  game.press(Key::f12);
#ifdef NDEBUG
  EXPECT_FALSE(game.driver.shows("World"));
#else
  EXPECT_TRUE(game.driver.shows("World"));
#endif
}

}  // namespace entracte::testing::inspector
