#include "screens/shell/shell_menus.hpp"

#include <optional>

#include <entracte/app/window.hpp>

#include "screens/shell/shell_flow.hpp"
#include "screens/style.hpp"

namespace entracte::detail {
namespace {

using screens::MenuItem;
using screens::Shell;

screens::Step step_of(Shell& shell, void (Shell::*call)(State&)) {
  return [&shell, call](State& from) { (shell.*call)(from); };
}

std::optional<MenuItem> item_if(bool is_offered, MenuItem item) {
  return is_offered ? std::optional(std::move(item)) : std::nullopt;
}

/// Empty if the game has nothing for it.
std::optional<MenuItem> standard_item(Shell& shell, const State& title, screens::TitleItem which,
                                      bool is_named) {
  using enum screens::TitleItem;
  const screens::ShellConfig& config = shell.config();
  const screens::Replacements& replaced = config.replace;
  switch (which) {
    case continue_game:
      if (!shell.can_continue()) return std::nullopt;
      return MenuItem{"Continue", step_of(shell, &Shell::continue_game),
                      ShellFlow::of(shell).saves.describe_newest()};
    case play: return MenuItem{"Play", step_of(shell, &Shell::new_game)};
    case levels:
      return item_if(!config.levels.empty() || replaced.level_select,
                     {"Levels", step_of(shell, &Shell::show_levels)});
    case load:
      return item_if(config.saves.slots > 0 && shell.can_continue(),
                     {"Load", step_of(shell, &Shell::show_saves)});
    case high_scores:
      return item_if(!config.scores.empty() || replaced.high_scores,
                     {"High scores", [&shell](State& from) { shell.show_high_scores(from); }});
    case achievements:
      return item_if(!config.achievements.empty() || replaced.achievements,
                     {"Achievements", step_of(shell, &Shell::show_achievements)});
    case how_to_play:
      return item_if(!config.how_to_play.empty() || replaced.how_to_play,
                     {"How to play", step_of(shell, &Shell::show_how_to_play)});
    case options: return MenuItem{"Options", step_of(shell, &Shell::show_options)};
    case reset_progress:
      return item_if(config.reset_progress || is_named,
                     {"Reset progress", step_of(shell, &Shell::reset_progress)});
    case credits:
      return item_if(!config.credits.empty() || replaced.credits,
                     {"Credits", step_of(shell, &Shell::show_credits)});
    case quit:
      return item_if(title.use<Window>().features().quit,
                     {"Quit", [](State& from) { from.quit(); }});
    case own: break;
  }
  return std::nullopt;
}

}  // namespace

screens::TitleConfig title_config(Shell& shell, const State& title) {
  const screens::ShellConfig& config = shell.config();
  std::vector<screens::TitleEntry> entries = config.title_menu;
  for (int i = 0; config.title_menu.empty() && i <= static_cast<int>(screens::TitleItem::quit);
       ++i) {
    entries.emplace_back(static_cast<screens::TitleItem>(i));
  }

  std::vector<MenuItem> items;
  for (const screens::TitleEntry& entry : entries) {
    if (!entry.item) {
      items.push_back(entry.button);
    } else if (*entry.item == screens::TitleItem::own) {
      items.insert(items.end(), config.title_items.begin(), config.title_items.end());
    } else if (auto item = standard_item(shell, title, *entry.item, !config.title_menu.empty())) {
      if (!entry.button.label.empty()) item->label = entry.button.label;
      items.push_back(std::move(*item));
    }
  }
  return {config.name,       config.tagline, std::move(items),
          config.background, config.music,   config.version};
}

std::vector<MenuItem> pause_items(Shell& shell) {
  const std::vector<MenuItem>& own = shell.config().pause_items;
  std::vector<MenuItem> items{{"Restart", step_of(shell, &Shell::restart)}};
  if (shell.config().saves.slots > 0)
    items.push_back({"Save and load", step_of(shell, &Shell::show_saves)});
  if (!shell.config().how_to_play.empty())
    items.push_back({"How to play", step_of(shell, &Shell::show_how_to_play)});
  items.insert(items.end(), own.begin(), own.end());
  items.push_back({"Options", step_of(shell, &Shell::show_options)});
  items.push_back({"Quit to title", step_of(shell, &Shell::show_title)});
  return items;
}

screens::GameOverConfig game_over_config(Shell& shell, const screens::Result& result) {
  screens::GameOverConfig config{.heading = result.heading,
                                 .stats = result.stats,
                                 .on_back = step_of(shell, &Shell::show_title),
                                 .background = shell.config().background};
  if (result.score) {
    const ShellFlow& flow = ShellFlow::of(shell);
    const std::optional<int> table = flow.modes.table_for(result.table, flow.run.choice());
    config.score = score_text(
        table ? shell.tables()[static_cast<std::size_t>(*table)] : screens::Leaderboard{},
        *result.score);
  }
  if (const std::optional<std::size_t> place = shell.place_earned()) {
    config.remark = place_text(*place);
    config.items.push_back({"Enter name", step_of(shell, &Shell::enter_name)});
  }
  config.items.push_back({"Retry", step_of(shell, &Shell::restart)});
  config.items.push_back({"Quit to title", config.on_back});
  return config;
}

screens::GameOverConfig level_complete_config(Shell& shell, const screens::Result& result,
                                              bool is_record) {
  const screens::Leaderboard& meaning = shell.config().level_score;
  screens::GameOverConfig config{.heading = result.heading,
                                 .remark = is_record ? "New record!" : "",
                                 .items = {{"Next level", step_of(shell, &Shell::next_level)},
                                           {"Retry", step_of(shell, &Shell::retry_level)},
                                           {"Quit to title", step_of(shell, &Shell::show_title)}},
                                 .on_back = step_of(shell, &Shell::show_title)};
  if (result.score) config.stats.push_back({meaning.heading, score_text(meaning, *result.score)});
  if (const auto best = shell.best(ShellFlow::of(shell).run.restart_level())) {
    config.stats.push_back({"Best", score_text(meaning, *best)});
  }
  config.stats.insert(config.stats.end(), result.stats.begin(), result.stats.end());
  return config;
}

ui::Text place_text(std::size_t place) {
  if (place == 0) return "New record!";
  return ui::Text("High score: rank {place}").with("place", place + 1);
}

}  // namespace entracte::detail
