// The part of the shell that leads from one level to the next.
#include <utility>

#include <entracte/flow.hpp>
#include <entracte/screens/shell.hpp>

#include "screens/shell/shell_flow.hpp"
#include "screens/shell/shell_menus.hpp"
#include "screens/style.hpp"
#include "screens/toast.hpp"

namespace entracte {
namespace screens {
namespace {

std::string completed_key(const std::vector<Level>& levels, int level) {
  return "completed." + detail::level_id(levels, level);
}

void change_level(detail::ShellFlow& flow, State& from, int level, const Factory& make) {
  flow.asker_for(from)
      .change_all(make_state(flow.game, make))
      .with(detail::play_transition(from))
      .with(RequestOutcome{.accepted = [&flow, level] {
        flow.pause_asked = false;
        flow.run.go_to(level);
      }});
}

}  // namespace

void Shell::reach_level(int level) {
  const std::vector<Level>& levels = config().levels;
  if (level < 0 || (!levels.empty() && level >= std::ssize(levels))) return;
  flow_->run.reach_level(level);
  if (levels.empty() || is_unlocked(level)) return;
  flow_->game.use<Unlocks>().add(detail::level_id(levels, level));
  detail::show_toast(
      flow_->game.use<Overlay>(),
      ui::Text("Unlocked: {level}").with("level", detail::level_name(levels, level)));
}

bool Shell::is_unlocked(int level) const {
  return detail::is_open(config().levels, level, flow_->game.use<Unlocks>());
}

std::optional<std::int64_t> Shell::best(int level) const {
  const std::vector<Score> best =
      flow_->game.use<Scores>().list(flow_->modes.table_of_level(level, flow_->run.choice()));
  return best.empty() ? std::nullopt : std::optional(best.front().value);
}

void Shell::complete_level(State& from, Result result) {
  detail::Run& run = flow_->run;
  State* const play = run.playing();
  if (!play || is_lingering(from) || run.completion() == detail::Run::Completion::shown) return;

  const std::vector<Level>& levels = config().levels;
  const int level = run.restart_level();
  const bool had_best = best(level).has_value();
  const bool is_best =
      result.score && flow_->game.use<Scores>().add(
                          {}, *result.score, flow_->modes.table_of_level(level, run.choice()));
  Unlocks& unlocks = flow_->game.use<Unlocks>();
  if (!levels.empty()) unlocks.add(completed_key(levels, level));

  if (!levels.empty() && level + 1 >= std::ssize(levels)) {
    if (result.score) {
      const Leaderboard& meaning = config().level_score;
      result.stats.insert(result.stats.begin(),
                          {meaning.heading, detail::score_text(meaning, *result.score)});
    }
    if (!result.stats.empty()) {
      // They are not the whole game's figures.
      result.stats.insert(
          result.stats.begin(),
          {ui::Text("Level {number}").with("number", level + 1), levels.back().name});
    }
    result.won = true;
    result.score = result.total;
    return finish(from, std::move(result));
  }
  if (!levels.empty()) unlocks.add(detail::level_id(levels, level + 1));
  flow_->show_level_complete(*play, result, had_best && is_best, detail::panel_transition(from));
  run.save(true);
}

void Shell::next_level(State& from) {
  State* const play = flow_->run.playing();
  if (!play || flow_->run.completion() == detail::Run::Completion::none) return;
  const int level = flow_->run.restart_level() + 1;
  // A save from before an update can be on the results of what is now the last level.
  if (!config().levels.empty() && level >= std::ssize(config().levels))
    return finish(from, {.won = true});
  change_level(*flow_, from, level, [&] {
    return config().next_level ? config().next_level(*play, level)
                               : flow_->run.restart_type().make(level);
  });
}

void Shell::retry_level(State& from) {
  if (!flow_->run.playing()) return restart(from);
  const int level = flow_->run.restart_level();
  change_level(*flow_, from, level, [&] { return flow_->run.restart_type().make(level); });
}

void Shell::show_levels(State& from) {
  const auto make_select = [this]() -> std::unique_ptr<State> {
    if (config().replace.level_select) return config().replace.level_select();
    std::vector<Level> levels = config().levels;
    for (int level = 0; Level & one : levels) {
      if (const std::optional<std::int64_t> score = best(level)) {
        one.note = ui::Text("Best: {score}")
                       .with("score", detail::score_text(config().level_score, *score));
      } else if (!flow_->modes.offered() &&
                 flow_->game.use<Unlocks>().has(completed_key(levels, level))) {
        one.note = "Completed";
      }
      ++level;
    }
    return std::make_unique<LevelSelect>(
        std::move(levels), [this](State& screen, int level) { start(screen, level); });
  };
  flow_->offer_choice(
      from, [this, make_select](State& screen) { flow_->open_page(screen, make_select); });
}

}  // namespace screens

void detail::ShellFlow::show_level_complete(State& play, const screens::Result& result,
                                            bool is_record, const Transition& transition) {
  run.complete(Run::Completion::shown);
  hold_time();
  const auto make = [&]() -> std::unique_ptr<State> {
    if (config.replace.level_complete) return config.replace.level_complete(result);
    return std::make_unique<screens::LevelComplete>(
        level_complete_config(shell, result, is_record));
  };
  play.push(make_state(game, make)).with(transition).then([this, &play] {
    shell.next_level(play);
  });
}

}  // namespace entracte
