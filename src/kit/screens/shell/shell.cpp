#include <entracte/screens/shell.hpp>

#include <algorithm>

#include <entracte/app/overlay.hpp>
#include <entracte/flow.hpp>
#include <entracte/screens/dialogs.hpp>
#include <entracte/screens/name_entry.hpp>

#include "app/characters.hpp"
#include "core/scopes.hpp"
#include "screens/shell/shell_flow.hpp"
#include "screens/shell/shell_menus.hpp"
#include "screens/style.hpp"
#include "screens/toast.hpp"

namespace entracte::screens {
namespace {

// The game's replacement, or else a ready-made `S`.
template <class S, class... Args>
Factory either(const Factory& replacement, const Args&... args) {
  if (replacement) return replacement;
  return [&args...] { return std::make_unique<S>(args...); };
}

struct Start {
  const detail::PlayType& type;
  int level;
  GameChoice choice;
};

void start_now(detail::ShellFlow& flow, State& from, const Start& start) {
  const auto begin = [&flow, start] {
    flow.pause_asked = false;
    flow.run.start(start.type, start.level, start.choice);
  };
  const auto construct = [&] {
    const detail::Override<std::optional<GameChoice>> choice(flow.run.constructing, start.choice);
    return start.type.make(start.level);
  };
  flow.asker_for(from)
      .change_all(make_state(flow.game, construct))
      .with(detail::play_transition(from))
      .with(RequestOutcome{.accepted = begin});
}

void start_with_consent(detail::ShellFlow& flow, State& from, const Start& start,
                        const ui::Text& question) {
  if (!flow.run.in_progress() && !flow.run.has_autosave()) return start_now(flow, from, start);
  flow.ask(from, question, [&flow, start](State& top, bool agreed) {
    if (agreed) start_now(flow, top, start);
  });
}

}  // namespace

Shell::Shell(Stack& stack, ShellConfig config, std::vector<detail::PlayType> play_types)
    : flow_(std::make_unique<detail::ShellFlow>(*this, stack, std::move(config),
                                                std::move(play_types))) {}

Shell::~Shell() = default;

const ShellConfig& Shell::config() const { return flow_->config; }

const std::vector<Leaderboard>& Shell::tables() const { return flow_->modes.tables(); }
int Shell::mode() const { return flow_->run.choice().mode; }
int Shell::difficulty() const { return flow_->run.choice().difficulty; }
Duration Shell::time_played() const { return flow_->run.time_played(); }

void Shell::choose(GameChoice choice) {
  choice = flow_->run.chosen = flow_->modes.valid(choice);
  Settings& settings = flow_->game.use<Settings>();
  if (!config().modes.empty()) settings.set(detail::last_mode(), flow_->modes.mode_id(choice));
  if (!config().difficulties.empty())
    settings.set(detail::last_difficulty(), flow_->modes.difficulty_id(choice));
}

void Shell::new_game(State& from) {
  flow_->offer_choice(from, [this](State& screen) { start(screen); });
}

void Shell::start(State& from, int level) {
  const std::vector<detail::PlayType>& types = flow_->run.types();
  const int play = config().modes.empty()
                       ? 0
                       : config().modes[static_cast<std::size_t>(flow_->run.chosen.mode)].play;
  if (play < 0 || play >= std::ssize(types)) {
    return from.fail("a mode has play = " + std::to_string(play) + ", but add_shell was given " +
                     std::to_string(types.size()) + " state(s). Count them from 0.");
  }
  start_as(from, types[static_cast<std::size_t>(play)].id, level);
}

void Shell::start_as(State& from, detail::TypeId type, int level) {
  const std::vector<detail::PlayType>& types = flow_->run.types();
  const auto found = std::ranges::find_if(types, [type](const detail::PlayType& one) {
    return detail::same_type(one.id, type) && one.make;
  });
  if (found == types.end()) {
    return from.fail("the shell cannot start " + std::string(detail::plain_name(type)) +
                     ". Name it to add_shell, and construct it from the level or from nothing.");
  }
  start_with_consent(*flow_, from, {*found, level, flow_->run.chosen}, detail::new_game_question);
}

void Shell::restart(State& from) {
  start_with_consent(*flow_, from,
                     {flow_->run.restart_type(), flow_->run.restart_level(), flow_->run.choice()},
                     "Start again? Your current game will be lost.");
}

bool Shell::achieve(State& from, std::string_view id, std::int64_t steps) {
  const auto found = std::ranges::find(config().achievements, id, &Achievement::id);
  if (found != config().achievements.end()) return screens::achieve(from, *found, steps);
  detail::print_message("there is no achievement \"" + std::string(id) +
                        "\". List it in ShellConfig::achievements.");
  return false;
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
  flow_->asker_for(from)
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
  State& asker = flow_->asker_for(from);
  asker.push(make_state(flow_->game, make_entry))
      .with(detail::page_transition(from))
      .then([this, &asker, table = earned->table](std::optional<std::string> name) {
        if (!name) return;
        flow_->run.name_score(*name);
        // The title goes beneath, so that the table closes as it always does.
        asker.change_all(flow_->make_title())
            .with(detail::page_transition(asker))
            .with(RequestOutcome{.accepted = [this] { flow_->run.title_shown(); }});
        show_high_scores(asker, table);
      });
}

bool Shell::can_continue() const { return flow_->saves.any(); }

void Shell::continue_game(State& from) { flow_->saves.continue_newest(flow_->asker_for(from)); }

void Shell::reset_progress(State& from) {
  flow_->ask(from, "Erase all saves, unlocks and high scores? This cannot be undone.",
             [this](State& top, bool agreed) {
               if (!agreed) return;
               const auto erase = [this] {
                 flow_->run.abandon();
                 Stack& game = flow_->game;
                 for (const std::string& name : game.use<Saves>().names())
                   game.use<Saves>().remove(name);
                 game.use<Unlocks>().clear();
                 game.use<Scores>().clear();
                 if (config().on_reset) config().on_reset();
                 detail::show_toast(game.use<Overlay>(), "Your progress has been reset.");
               };
               top.change_all(flow_->make_title())
                   .with(detail::page_transition(top))
                   .with(RequestOutcome{.accepted = erase});
             });
}

void Shell::show_title(State& from) {
  detail::Run& run = flow_->run;
  flow_->hold_time();
  flow_->asker_for(from)
      .change_all(flow_->make_title())
      .with(run.playing() ? detail::play_transition(from) : detail::page_transition(from))
      .with(RequestOutcome{.accepted = [&run] { run.save_and_leave(); }});
}

void Shell::show_options(State& from) {
  flow_->open_page(from, either<Options>(config().replace.options, config().options));
}

void Shell::show_high_scores(State& from, int table) {
  Factory replacement;
  if (config().replace.high_scores)
    replacement = [&] { return config().replace.high_scores(table); };
  flow_->open_page(from, either<HighScores>(replacement, tables(), table));
}

void Shell::show_credits(State& from) {
  flow_->open_page(from, either<Credits>(config().replace.credits, config().credits));
}

void Shell::show_saves(State& from) {
  const SaveSlotsConfig slots = flow_->saves.slots_config();
  Factory replacement;
  if (config().replace.save_slots) replacement = [&] { return config().replace.save_slots(slots); };
  flow_->open_page(from, either<SaveSlots>(replacement, slots));
}

void Shell::show_achievements(State& from) {
  flow_->open_page(from,
                   either<Achievements>(config().replace.achievements, config().achievements));
}

void Shell::show_how_to_play(State& from) {
  flow_->open_page(from, either<HowToPlay>(config().replace.how_to_play, config().how_to_play));
}

}  // namespace entracte::screens
