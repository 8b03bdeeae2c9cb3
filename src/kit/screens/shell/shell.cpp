#include <entracte/screens/shell.hpp>

#include <algorithm>

#include <entracte/app/overlay.hpp>
#include <entracte/flow.hpp>
#include <entracte/screens/dialogs.hpp>
#include <entracte/screens/name_entry.hpp>

#include "screens/shell/shell_flow.hpp"
#include "screens/shell/shell_menus.hpp"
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

void start_now(detail::ShellFlow& flow, State& from, const detail::PlayType& type, int level) {
  const auto begin = [&flow, &type, level] {
    flow.pause_asked = false;
    flow.run.start(type, level);
  };
  asker_for(flow, from)
      .change_all(make_state(flow.game, [&] { return type.make(level); }))
      .with(detail::play_transition(from))
      .with(RequestOutcome{.accepted = begin});
}

void start_with_consent(detail::ShellFlow& flow, State& from, const detail::PlayType& type,
                        int level, const ui::Text& question) {
  if (!flow.run.in_progress() && !flow.run.can_continue()) {
    return start_now(flow, from, type, level);
  }
  flow.ask(from, question, [&flow, &type, level](State& top, bool agreed) {
    if (agreed) start_now(flow, top, type, level);
  });
}

}  // namespace

Shell::Shell(Stack& stack, ShellConfig config, std::vector<detail::PlayType> play_types)
    : flow_(std::make_unique<detail::ShellFlow>(*this, stack, std::move(config),
                                                std::move(play_types))) {}

Shell::~Shell() = default;

const ShellConfig& Shell::config() const { return flow_->config; }

void Shell::start(State& from, int level) { start_as(from, flow_->run.types().front().id, level); }

void Shell::start_as(State& from, detail::TypeId type, int level) {
  const std::vector<detail::PlayType>& types = flow_->run.types();
  const auto found = std::ranges::find_if(types, [type](const detail::PlayType& one) {
    return detail::same_type(one.id, type) && one.make;
  });
  if (found == types.end()) {
    return from.fail("the shell cannot start " + std::string(detail::plain_name(type)) +
                     ". Name it to add_shell, and construct it from the level or from nothing.");
  }
  start_with_consent(*flow_, from, *found, level, detail::new_game_question);
}

void Shell::restart(State& from) {
  start_with_consent(*flow_, from, flow_->run.restart_type(), flow_->run.restart_level(),
                     "Start again? Your current game will be lost.");
}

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

void Shell::pause() {
  if (flow_->pausable() || flow_->pausable_when_covered()) flow_->pause_asked = true;
}

void Shell::keep_running(const State& play, bool keep) { flow_->keep_running(play, keep); }

void Shell::finish(State& from, Result result) {
  detail::Run& run = flow_->run;
  const State* const play = run.playing();
  if (is_lingering(from) || !run.ask_to_finish(result)) return;
  flow_->hold_time(play);
  const auto make_end = [&]() -> std::unique_ptr<State> {
    if (config().replace.game_over) return config().replace.game_over(result);
    if (result.won) return std::make_unique<Victory>(detail::game_over_config(*this, result));
    return std::make_unique<GameOver>(detail::game_over_config(*this, result));
  };
  asker_for(*flow_, from)
      .change_all(make_state(flow_->game, make_end))
      .with(detail::play_transition(from))
      .with(RequestOutcome{.accepted = [&run, result] { run.finish(result); },
                           .dropped = [&run] { run.finish_refused(); }});
}

std::optional<std::size_t> Shell::place_earned() const {
  const std::optional<detail::Run::Earned>& earned = flow_->run.earned();
  return earned ? std::optional(earned->place) : std::nullopt;
}

void Shell::enter_name(State& from) {
  const std::optional<detail::Run::Earned> earned = flow_->run.earned();
  if (!earned) return show_high_scores(from);
  const auto make_entry = [&]() -> std::unique_ptr<Returns<std::string>> {
    const std::string suggested = flow_->run.suggested_name();
    if (config().replace.name_entry) return config().replace.name_entry(suggested);
    return std::make_unique<NameEntry>(suggested, config().name_length,
                                       detail::place_text(earned->place), config().background);
  };
  State& asker = asker_for(*flow_, from);
  asker.push(make_state(flow_->game, make_entry))
      .with(detail::page_transition(from))
      .then([this, &asker, table = earned->table](std::optional<std::string> name) {
        if (!name) return;
        flow_->run.name_score(*name);
        // The title goes beneath, so that the table closes as it always does.
        asker.change_all(flow_->make_title()).with(detail::page_transition(asker));
        show_high_scores(asker, table);
      });
}

bool Shell::can_continue() const { return flow_->run.can_continue(); }

void Shell::continue_game(State& from) {
  const auto pause_over = [this](State& top) {
    // One that was saved at its very end has finished on entering.
    if (flow_->run.phase() != detail::Run::Phase::playing) return;
    State* play = flow_->run.playing();
    // With a cut, so that the menu comes in with the game.
    if (!flow_->keeps_running(play)) flow_->open_pause(play ? *play : top, Transition());
  };
  const SaveResult restored =
      from.use<Saves>().restore(config().autosave, pause_over, detail::play_transition(from));
  if (!restored) message(asker_for(*flow_, from), "Cannot continue", ui::verbatim(restored.error));
}

void Shell::show_title(State& from) {
  detail::Run& run = flow_->run;
  flow_->hold_time();
  asker_for(*flow_, from)
      .change_all(flow_->make_title())
      .with(run.playing() ? detail::play_transition(from) : detail::page_transition(from))
      .with(RequestOutcome{.accepted = [&run] { run.save_and_leave(); }});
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
