#include <entracte/screens/shell.hpp>

#include <entracte/app/overlay.hpp>
#include <entracte/app/time.hpp>
#include <entracte/flow.hpp>
#include <entracte/screens/dialogs.hpp>
#include <entracte/screens/name_entry.hpp>
#include <entracte/screens/pause.hpp>

#include "screens/shell_flow.hpp"
#include "screens/shell_menus.hpp"
#include "screens/style.hpp"
#include "screens/toast.hpp"

namespace entracte::screens {
namespace {

// The game's replacement, or else a ready-made `S`.
template <class S, class... Args>
std::unique_ptr<State> make_screen(Stack& game, const Factory& replacement, Args&&... args) {
  if (replacement) return make_state(game, replacement);
  return std::make_unique<S>(std::forward<Args>(args)...);
}

// The state that makes a request about the game's stack on behalf of `from`, which may be in a
// child stack or on the overlay.
State& asker_for(detail::ShellFlow& flow, State& from) {
  return &from.stack() == &flow.game || !flow.game.top() ? from : *flow.game.top();
}

void open_page(detail::ShellFlow& flow, State& from, std::unique_ptr<State> page) {
  asker_for(flow, from).push(std::move(page)).with(detail::page_transition(from));
}

}  // namespace

Shell::Shell(Stack& stack, ShellConfig config, detail::PlayTypes play)
    : flow_(std::make_unique<detail::ShellFlow>(*this, stack, std::move(config), std::move(play))) {
}

Shell::~Shell() = default;

const ShellConfig& Shell::config() const { return flow_->config; }

void Shell::start(State& from, int level) {
  flow_->record_unnamed();
  flow_->level = level;
  flow_->finished_at.reset();
  flow_->pause_asked = false;
  asker_for(*flow_, from)
      .change_all(make_state(flow_->game, [&] { return flow_->play.make(level); }))
      .with(detail::play_transition(from));
}

void Shell::restart(State& from) { start(from, flow_->level); }

void Shell::reach_level(int level) {
  const std::vector<Level>& levels = config().levels;
  if (level < 0 || (!levels.empty() && level >= std::ssize(levels))) return;
  flow_->level = level;
  if (levels.empty() || is_unlocked(level)) return;
  flow_->game.use<Unlocks>().add(detail::level_id(levels, level));
  detail::show_toast(
      flow_->game.use<Overlay>(),
      ui::Text("Unlocked: {level}").with("level", detail::level_name(levels, level)));
}

bool Shell::is_unlocked(int level) const {
  return detail::is_open(config().levels, level, flow_->game.use<Unlocks>());
}

void Shell::pause() {
  if (flow_->pausable() ||
      (flow_->playing() && !flow_->pause_is_open() && !flow_->game.find<Pause>())) {
    flow_->pause_asked = true;
  }
}

void Shell::finish(State& from, Result result) {
  // Two causes of death in one update end one game.
  const std::uint64_t now = from.use<Time>().ticks();
  if (flow_->finished_at == now || is_lingering(from)) return;
  // An earlier game's, if the player came back to Play by a way of the game's own.
  if (!flow_->finished_at) flow_->record_unnamed();
  flow_->finished_at = now;
  if (result.won) flow_->level = 0;
  flow_->hold_time();
  if (flow_->play.saveable && !config().autosave.empty()) {
    from.use<Saves>().remove(config().autosave);
  }

  const Leaderboard* board = detail::board_of(config(), result);
  flow_->unrecorded.reset();
  if (board && result.score && from.use<Scores>().place_for(*result.score, board->table)) {
    flow_->unrecorded = result;
  }
  const auto make_end = [&]() -> std::unique_ptr<State> {
    if (config().replace.game_over) return config().replace.game_over(result);
    if (result.won) return std::make_unique<Victory>(detail::game_over_config(*this, result));
    return std::make_unique<GameOver>(detail::game_over_config(*this, result));
  };
  asker_for(*flow_, from)
      .change_all(make_state(flow_->game, make_end))
      .with(detail::play_transition(from));
}

std::optional<std::size_t> Shell::place_earned() const {
  const std::optional<Result>& result = flow_->unrecorded;
  if (!result) return std::nullopt;
  return flow_->game.use<Scores>().place_for(*result->score,
                                             detail::board_of(config(), *result)->table);
}

void Shell::enter_name(State& from) {
  const std::optional<std::size_t> place = place_earned();
  if (!place) return show_high_scores(from);
  const auto make_entry = [&]() -> std::unique_ptr<Returns<std::string>> {
    const std::string suggested = flow_->suggested_name();
    if (config().replace.name_entry) return config().replace.name_entry(suggested);
    return std::make_unique<NameEntry>(suggested, config().name_length, detail::place_text(*place),
                                       config().background);
  };
  State& asker = asker_for(*flow_, from);
  asker.push(make_state(flow_->game, make_entry))
      .with(detail::page_transition(from))
      .then([this, &asker, table = flow_->unrecorded->table](std::optional<std::string> name) {
        if (!name) return;
        flow_->record(*name);
        // The title goes beneath, so that the table closes as it always does.
        asker.change_all(make_screen<Title>(flow_->game, config().replace.title))
            .with(detail::page_transition(asker));
        show_high_scores(asker, table);
      });
}

bool Shell::can_continue() const {
  return flow_->play.saveable && !config().autosave.empty() &&
         flow_->game.use<Saves>().exists(config().autosave);
}

void Shell::continue_game(State& from) {
  Saves& saves = from.use<Saves>();
  const SaveResult restored = saves.restore(config().autosave, [this](State& top) {
    if (flow_->finished_at) return;  // It was saved at its very end, and has finished on entering.
    State* play = flow_->playing();
    flow_->open_pause(play ? *play : top);
  });
  if (!restored) {
    message(asker_for(*flow_, from), "Cannot continue", ui::verbatim(restored.error));
    return;
  }
  flow_->record_unnamed();
  flow_->level = detail::saved_level(config(), saves).value_or(0);
  flow_->finished_at.reset();
}

void Shell::show_title(State& from) {
  const bool from_play = flow_->playing() != nullptr;
  flow_->autosave();
  flow_->record_unnamed();
  flow_->hold_time();
  asker_for(*flow_, from)
      .change_all(make_screen<Title>(flow_->game, config().replace.title))
      .with(from_play ? detail::play_transition(from) : detail::page_transition(from));
}

void Shell::show_levels(State& from) {
  const auto play = [this](State& screen, int level) { start(screen, level); };
  open_page(
      *flow_, from,
      make_screen<LevelSelect>(flow_->game, config().replace.level_select, config().levels, play));
}

void Shell::show_options(State& from) {
  open_page(*flow_, from,
            make_screen<Options>(flow_->game, config().replace.options, config().options));
}

void Shell::show_high_scores(State& from, int table) {
  Factory replacement;
  if (config().replace.high_scores) {
    replacement = [&] { return config().replace.high_scores(table); };
  }
  open_page(*flow_, from,
            make_screen<HighScores>(flow_->game, replacement, config().scores, table));
}

void Shell::show_credits(State& from) {
  open_page(*flow_, from,
            make_screen<Credits>(flow_->game, config().replace.credits, config().credits));
}

}  // namespace entracte::screens
