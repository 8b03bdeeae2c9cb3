#include "screens/shell/shell_menus.hpp"

#include <entracte/app/window.hpp>

#include "screens/style.hpp"

namespace entracte::detail {
namespace {

using screens::MenuItem;
using screens::Shell;

screens::Step step_of(Shell& shell, void (Shell::*call)(State&)) {
  return [&shell, call](State& from) { (shell.*call)(from); };
}

}  // namespace

screens::TitleConfig title_config(Shell& shell, const State& title) {
  const screens::ShellConfig& config = shell.config();
  std::vector<MenuItem> items;
  if (shell.can_continue()) {
    const std::optional<SaveInfo> info = title.use<Saves>().info(config.autosave);
    const std::optional<int> level =
        info ? level_with_id(config.levels, info->label) : std::nullopt;
    items.push_back({"Continue", step_of(shell, &Shell::continue_game),
                     level && !config.levels.empty() ? level_name(config.levels, *level) : ""});
  }
  items.push_back({"Play", [&shell](State& from) { shell.start(from); }});
  if (!config.levels.empty() || config.replace.level_select) {
    items.push_back({"Levels", step_of(shell, &Shell::show_levels)});
  }
  if (!config.scores.empty() || config.replace.high_scores) {
    items.push_back({"High scores", [&shell](State& from) { shell.show_high_scores(from); }});
  }
  items.insert(items.end(), config.title_items.begin(), config.title_items.end());
  items.push_back({"Options", step_of(shell, &Shell::show_options)});
  if (!config.credits.empty() || config.replace.credits) {
    items.push_back({"Credits", step_of(shell, &Shell::show_credits)});
  }
  if (title.use<Window>().features().quit) {
    items.push_back({"Quit", [](State& from) { from.quit(); }});
  }
  return {config.name, config.tagline, std::move(items), config.background, config.music};
}

std::vector<MenuItem> pause_items(Shell& shell) {
  const std::vector<MenuItem>& own = shell.config().pause_items;
  std::vector<MenuItem> items{{"Restart", step_of(shell, &Shell::restart)}};
  items.insert(items.end(), own.begin(), own.end());
  items.push_back({"Options", step_of(shell, &Shell::show_options)});
  items.push_back({"Quit to title", step_of(shell, &Shell::show_title)});
  return items;
}

screens::GameOverConfig game_over_config(Shell& shell, const screens::Result& result) {
  screens::GameOverConfig config{.stats = result.stats,
                                 .on_back = step_of(shell, &Shell::show_title),
                                 .background = shell.config().background};
  if (result.score) {
    const screens::Leaderboard* board = board_of(shell.config(), result);
    config.score = score_text(board ? *board : screens::Leaderboard{}, *result.score);
  }
  if (const std::optional<std::size_t> place = shell.place_earned()) {
    config.remark = place_text(*place);
    config.items.push_back({"Enter name", step_of(shell, &Shell::enter_name)});
  }
  config.items.push_back({"Retry", step_of(shell, &Shell::restart)});
  config.items.push_back({"Quit to title", config.on_back});
  return config;
}

const screens::Leaderboard* board_of(const screens::ShellConfig& config,
                                     const screens::Result& result) {
  if (result.table < 0 || result.table >= std::ssize(config.scores)) return nullptr;
  return &config.scores[static_cast<std::size_t>(result.table)];
}

ui::Text place_text(std::size_t place) {
  if (place == 0) return "New record!";
  return ui::Text("High score: rank {place}").with("place", place + 1);
}

}  // namespace entracte::detail
