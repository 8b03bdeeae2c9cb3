// Option structs as temporaries in a co_await expression, whose members GCC 12 would destroy twice
// but for ENTRACTE_AWAIT_SAFE.

#include "helpers.hpp"

namespace entracte::testing::game::awaited_options_test {

using namespace screens;

const char* const long_text = "Too long for the buffer inside a string";

/// Takes the options by value and keeps them while it waits, as a pushed screen does.
template <class Options>
Task keep(Options options) {
  co_await next_tick();
  const Options moved = std::move(options);
}

TEST(AwaitedOptions, AScreenGetsItsConfigWhole) {
  Driver game = bare();
  State& host = *game.stack().top();
  const auto owned = std::make_shared<int>();
  const std::vector<MenuItem> items{{"Leave", [owned](State& screen) { screen.pop(); }}};
  bool answered = false;
  start_task(host, [&]() -> Task {
    co_await host.push<GameOver>(
        GameOverConfig{.heading = "The lights have gone out", .items = items});
    answered = true;
  });
  game.wait(60);
  EXPECT_TRUE(game.shows("The lights have gone out"));
  game.stack().pop();
  game.wait(60);
  EXPECT_TRUE(answered);
  EXPECT_EQ(owned.use_count(), 2);
}

// A string that is destroyed twice ends the program. A member that is left out is built too.
TEST(AwaitedOptions, EachMemberIsDestroyedOnce) {
  Driver game = bare();
  const auto owned = std::make_shared<int>();
  const auto call = [owned](auto&&...) {};
  const Factory factory = [owned] { return std::make_unique<State>(); };
  const std::vector<MenuItem> items{{long_text, call}};
  const std::vector<Stat> stats{{long_text, long_text}};
  const std::vector<std::string> names{long_text};
  const std::vector<SettingRow> rows{SettingRow(call)};
  const std::map<std::string, std::string> notes{{long_text, long_text}};
  const long owners = owned.use_count();

  const Handle task = start_task(*game.stack().top(), [&]() -> Task {
    co_await keep(MenuItem{.label = long_text, .on_press = call, .note = long_text});
    co_await keep(Credit{.role = long_text, .names = names});
    co_await keep(Stat{.label = long_text, .value = long_text});
    co_await keep(
        GameOverConfig{.stats = stats, .items = items, .on_back = call, .background = factory});
    co_await keep(Leaderboard{.label = long_text, .table = {.name = long_text}});
    co_await keep(Splash{.text = long_text, .draw = call});
    co_await keep(Level{.name = long_text, .id = long_text});
    co_await keep(OptionsConfig{.game = rows});
    co_await keep(TitleConfig{.name = long_text, .items = items, .background = factory});
    co_await keep(Result{.stats = stats});
    co_await keep(ShellConfig{.name = long_text,
                              .options = {.game = rows},
                              .title_items = items,
                              .pause_items = items,
                              .replace = {.title = factory, .credits = factory}});
    co_await keep(ProgramOptions{.title = long_text, .setup = call});
    co_await keep(DriverOptions{.data_dir = long_text});
    co_await keep(Score{.name = long_text});
    co_await keep(SaveInfo{.label = long_text, .notes = notes});
    co_await keep(SaveHooks{.describe = call, .restoring = call, .restore_failed = call});
    co_await keep(ui::TextFieldOptions{.on_submit = call});
    co_await keep(ui::Column{.heading = long_text});
  });
  game.wait(20);
  EXPECT_FALSE(task.active());
  EXPECT_EQ(owned.use_count(), owners);
}

}  // namespace entracte::testing::game::awaited_options_test
