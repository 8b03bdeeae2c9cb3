// Plays the shell at random, stops it at a random point in one of six ways, starts it again and
// checks what the player finds. ENTRACTE_SEEDS=COUNT or FIRST-LAST chooses the seeds.

#ifndef _WIN32
#include <sys/resource.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>

#include "helpers.hpp"
#include "quest.hpp"

namespace entracte::testing::quest::lose_nothing_test {

namespace fs = std::filesystem;
using screens::Shell;

void require(bool holds, const std::string& promise) {
  if (!holds) throw std::logic_error("broken: " + promise);
}

std::string describe(const Progress& at) {
  return "run " + std::to_string(at.run) + " level " + std::to_string(at.level) + " step " +
         std::to_string(at.steps);
}

/// No file can grow while it lives.
class FullDisk {
 public:
  FullDisk() : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
    getrlimit(RLIMIT_FSIZE, &usual_);
    const rlimit none{0, usual_.rlim_max};
    setrlimit(RLIMIT_FSIZE, &none);
  }
  ~FullDisk() {
    setrlimit(RLIMIT_FSIZE, &usual_);
    std::signal(SIGXFSZ, handler_);
  }
  FullDisk(const FullDisk&) = delete;
  FullDisk& operator=(const FullDisk&) = delete;

 private:
  void (*handler_)(int);
  rlimit usual_{};
};

/// What the player has a right to find at the next start.
struct Promise {
  std::vector<Progress> runs{};  ///< Continue gives one of these, at least so far on.
  bool or_nothing = true;
  std::vector<Score> scores{};  ///< An empty name stands for any.

  bool allows(const Quest* found, const std::vector<Score>& listed) const {
    const auto is_listed = [&](const Score& score) {
      return std::ranges::count_if(listed, [&](const Score& one) {
               return one.value == score.value && (score.name.empty() || one.name == score.name);
             }) == 1;
    };
    const auto is_found = [&](const Progress& least) {
      const Progress& at = found->progress;
      return at.run == least.run && at.level >= least.level && at.steps >= least.steps;
    };
    return std::ranges::all_of(scores, is_listed) &&
           (found ? std::ranges::any_of(runs, is_found) : or_nothing);
  }
};

class Player {
 public:
  explicit Player(std::uint64_t seed) : random_(seed) {}

  void play() {
    for (int session = 0; session < 3; ++session) {
      start_again();
      for (int moves = random_.between(0, 30); moves > 0; --moves) move();
      stop();
    }
    start_again();
  }

  const std::string& log() const { return log_; }

 private:
  struct Start {
    bool duo = false;
    int level = 0;
  };

  bool one_in(int count) { return random_.between(1, count) == 1; }
  std::string top() const { return game_->states().back(); }
  Quest* quest() const { return game_->find<Quest>(); }
  bool is_duo() const { return game_->find<Duo>() != nullptr; }
  std::string folder() const { return (scratch_ / std::to_string(copies_)).string(); }
  void note(const std::string& what) { log_ += what + "; "; }
  void choose(const std::string& label) {
    note(label);
    game_->choose(label);
  }

  // Playing

  void move() {
    // What was promised before the last tick has reached the disk.
    if (!full_disk_) promises_ = {promise_};
    const std::string screen = top();
    if (one_in(5)) {
      note("wait");
    } else if (screen == "Title") {
      move_on_title();
    } else if (screen == "Pause") {
      move_in_pause_menu();
    } else if (screen == "Confirm") {
      answer_the_shell();
    } else if (screen == "Leave") {
      answer_the_guard();
    } else if (screen == "GameOver" || screen == "Victory") {
      move_at_the_end();
    } else if (screen == "NameEntry") {
      give_a_name();
    } else if (screen == "HighScores") {
      game_->press("escape");
    } else if (quest()) {
      move_in_play();
    }
    for (int ticks = random_.between(1, 6); ticks > 0; --ticks) {
      game_->wait();
      look();
    }
  }

  void ask_for(const std::string& label, Start start) {
    const bool asks = quest() || game_->use<Shell>().can_continue();
    asked_for_ = start;
    if (!asks) start_ = start;
    choose(label);
    require(game_->has("Confirm") == asks, "it asks exactly if there is a run to lose");
  }

  void move_on_title() {
    require(game_->use<Rewind>().steps_back() == 0, "no snapshot outlives its run");
    if (start_) return;  // It is loading.
    if (game_->use<Shell>().can_continue() && !one_in(3)) {
      choose("Continue");
      check_continued({promise_});
    } else if (one_in(4) && slot_) {
      restore_slot();
    } else {
      one_in(2) ? ask_for("Play", {}) : ask_for("Two players", {.duo = true});
    }
  }

  void move_in_pause_menu() {
    if (start_) return;
    switch (random_.between(0, 3)) {
      case 0: return ask_for("Restart", {is_duo(), level_});
      case 1: return choose("Quit to title");
      default: return choose("Resume");
    }
  }

  void answer_the_shell() {
    if (one_in(2)) {
      start_ = asked_for_;
      return choose("Yes");
    }
    note("hasty press");  // `look` notices if it starts a run.
    game_->press(one_in(2) ? "enter" : "escape");
  }

  void move_in_play() {
    Quest& play = *quest();
    const bool is_free = !play.over && !play.in_dungeon;
    switch (random_.between(0, is_free ? 12 : 2)) {
      case 0:
      case 1: note("pause"); return game_->press("escape");
      case 2: note("away"); return game_->script(one_in(2) ? "focus off" : "suspend\nresume");
      case 3:
      case 4:
      case 5: return next_level();
      case 6: note("dungeon"); return play.enter_dungeon();
      case 7: return finish();
      case 8: return save_slot();
      case 9: note("keep running"); return play.keep_running();
      case 10:
      case 11: return rewind();
      default: return slot_ ? restore_slot() : void();
    }
  }

  void next_level() {
    const bool by_cutscene = one_in(2);
    note(by_cutscene ? "cutscene" : "next level");
    level_ = quest()->progress.level + 1;
    quest()->next_level(by_cutscene);
  }

  void save_slot() {
    if (!quest()->can_go_on() || full_disk_) return;
    note("save slot");
    require(bool(game_->use<Saves>().save("slot", "The docks")), "a slot can be saved");
    slot_ = {is_duo(), quest()->progress.level};
    game_->wait();
  }

  // It counts as a run of its own, which takes the autosave's place when it is first saved.
  void restore_slot() {
    note("restore slot");
    require(bool(game_->use<Saves>().restore("slot")), "a slot can be restored");
    game_->stack().settle();
    require(quest() && quest()->built_from == slot_->level && is_duo() == slot_->duo,
            "a slot is constructed as the state that was saved, from its level");
    quest()->progress.run = ++world_.runs;
    note(describe(quest()->progress));
    take_over(*quest());
    promise_.runs.push_back(quest()->progress);
    promises_.push_back(promise_);
  }

  // The autosave may hold the game as it was before the step, or after it.
  void rewind() {
    Rewind& snapshots = game_->use<Rewind>();
    const int steps = random_.between(1, 8);
    if (!(one_in(4) ? snapshots.forward(steps) : snapshots.back(steps))) return;
    game_->stack().settle();
    require(quest() && quest()->progress.run == run_, "a snapshot is of the run in hand");
    note("rewind to " + describe(quest()->progress));
    require(quest()->can_go_on() && quest()->built_from == quest()->progress.level,
            "a snapshot gives a game that can go on, constructed from its level");
    take_over(*quest());
    promise_.runs.push_back(quest()->progress);
    promises_.push_back(promise_);
  }

  void finish() {
    world_.guarding = static_cast<Guarding>(random_.between(0, 2));
    note("finish " + std::to_string(static_cast<int>(world_.guarding)));
    won_ = one_in(3);
    quest()->over = true;
    game_->use<Shell>().finish(*quest(), {.won = won_, .score = ++score_});
    game_->stack().settle();
    after_the_guard();
  }

  void answer_the_guard() {
    choose(one_in(2) ? "Yes" : "No");
    after_the_guard();
  }

  void after_the_guard() {
    if (game_->has("Leave")) return;
    world_.guarding = Guarding::allows;
    if (quest()) {
      quest()->over = false;
      require(!game_->use<Scores>().newest(table) ||
                  game_->use<Scores>().list(table).front().value != score_,
              "a refused finish records no score");
      return;
    }
    std::erase_if(promise_.runs, [&](const Progress& one) { return one.run == run_; });
    promise_.or_nothing = true;
    promise_.scores.push_back({.value = score_});
    promises_.push_back(promise_);
    if (won_) level_ = 0;
  }

  void move_at_the_end() {
    if (start_) return;
    switch (random_.between(0, 2)) {
      case 0: return choose("Enter name");
      case 1: return choose("Quit to title");
      default: return ask_for("Retry", {duos_[run_], level_});
    }
  }

  void give_a_name() {
    const std::string name = "N\"" + std::to_string(score_);
    note("name");
    game_->text(name);
    game_->press("enter");
    promise_.scores.back().name = name;
    promises_.push_back(promise_);
  }

  // What is promised

  void take_over(const Quest& play) {
    run_ = play.progress.run;
    level_ = play.progress.level;
    duos_[run_] = is_duo();
    seen_level_ = level_;
    level_save_due_ = false;
  }

  void promise_run(const Progress& least) {
    const std::string entry = "(saved " + describe(least) + ")";
    if (!log_.ends_with(entry + "; ")) note(entry);
    promise_.runs = {least};
    promise_.or_nothing = false;
    promises_.push_back(promise_);
  }

  void look() {
    Quest* play = quest();
    if (!play) return;
    if (play->progress.run != run_) {
      require(start_.has_value(), "no run begins unless the player has chosen that");
      require(play->built_from == start_->level && is_duo() == start_->duo,
              "Play, Restart and Retry construct the right state from the right level");
      start_.reset();
      take_over(*play);
      promise_.runs.push_back({.run = run_});
      promises_.push_back(promise_);
      level_save_due_ = true;
    }
    if (std::exchange(seen_level_, play->progress.level) != seen_level_) level_save_due_ = true;
    if (!play->can_go_on() || start_) return;
    if (game_->has("Pause") && !play->runs_under_menu) {
      promise_run(play->progress);
    } else if (std::exchange(level_save_due_, false)) {
      promise_run({run_, play->progress.level, play->steps_on_entering});
    }
  }

  // Stopping

  void stop() {
    switch (random_.between(0, 5)) {
      case 0: return end_by("close", CloseRequested{});
      case 1: return end_by("signal", Terminating{});
      case 2: return throw_in_update();
      case 3: return fill_the_disk();
      case 4: return fail_a_load();
      default: return crash();
    }
  }

  void end_by(const char* name, const InputEvent& event) {
    note(name);
    if (quest() && quest()->can_go_on() && !start_) promise_run(quest()->progress);
    game_->send(event);
    game_.reset();
    if (!full_disk_) promises_ = {promise_};
  }

  void throw_in_update() {
    note("exception");
    world_.throw_in_update = true;
    try {
      game_->wait();
      look();
    } catch (const std::runtime_error&) {
      note("thrown");
    }
    world_.throw_in_update = false;
    game_.reset();
    promises_ = {promise_};
  }

  void fill_the_disk() {
    note("full disk");
    game_->wait();
    look();
    full_disk_.emplace();
    for (int moves = random_.between(0, 10); moves > 0; --moves) move();
    end_by("close", CloseRequested{});
    full_disk_.reset();
  }

  void fail_a_load() {
    note("failed load");
    world_.fault = Fault::quest_load;
    if (quest() && quest()->takes_input() && !quest()->over && !quest()->in_dungeon) next_level();
    for (int ticks = 0; ticks < 16; ++ticks) {
      game_->wait();
      look();
    }
    if (one_in(2) && top() != "Leave") game_->press("escape");
    look();
    end_by("close", CloseRequested{});
    world_.fault = Fault::none;
  }

  // The game may be writing. A save that is found missing was removed before the scores are copied.
  void crash() {
    note("crash");
    const fs::path from = folder();
    ++copies_;
    fs::create_directories(fs::path(folder()) / "saves");
    for (const char* file : {"saves/autosave.save", "saves/slot.save", "scores.toml"}) {
      std::ifstream source(from / file, std::ios::binary);
      if (source) std::ofstream(fs::path(folder()) / file, std::ios::binary) << source.rdbuf();
    }
    game_.reset();
  }

  // Starting again

  void start_again() {
    note("\nstart");
    world_.guarding = Guarding::allows;
    start_.reset();
    game_.emplace(start(world_, folder()));
    if (game_->use<Shell>().can_continue()) {
      if (one_in(3)) fail_to_continue();
      if (!quest()) choose("Continue");
      check_continued(promises_);
    } else {
      require(any_allows(promises_, nullptr), "the run and the scores are kept");
      promise_ = {};
    }
    promise_.scores = game_->use<Scores>().list(table);
    std::ranges::reverse(promise_.scores);
    promises_ = {promise_};
  }

  void fail_to_continue() {
    const fs::path file = fs::path(folder()) / "saves/autosave.save";
    const std::string before = game::read_text(file);
    world_.fault = static_cast<Fault>(random_.between(1, 4));
    note("fault " + std::to_string(static_cast<int>(world_.fault.load())));
    try {
      choose("Continue");
      require(!quest() || (!quest()->in_dungeon && world_.fault != Fault::quest_load),
              "a restore is whole or does not happen");
      require(quest() || game_->shows("is missing"), "the player is told of a failed restore");
    } catch (const std::runtime_error& thrown) {
      require(std::string(thrown.what()) == "a bug", thrown.what());
    }
    world_.fault = Fault::none;
    if (quest() && game_->has("Pause")) return;  // It had no dungeon.
    game_.reset();
    require(game::read_text(file) == before, "a failed restore leaves the save as it was");
    game_.emplace(start(world_, folder()));
  }

  bool any_allows(const std::vector<Promise>& promises, const Quest* found) const {
    const std::vector<Score> listed = game_->use<Scores>().list(table);
    return std::ranges::any_of(promises,
                               [&](const Promise& one) { return one.allows(found, listed); });
  }

  void check_continued(const std::vector<Promise>& promises) {
    Quest* play = quest();
    require(play && top() == "Pause", "Continue resumes under the pause menu");
    note("found " + describe(play->progress));
    require(play->can_go_on(), "Continue gives a game that can go on");
    require(play->built_from == play->progress.level && is_duo() == duos_[play->progress.run],
            "Continue constructs the state that was played, from its level");
    require(any_allows(promises, play), "Continue gives the latest point, and the scores are kept");
    take_over(*play);
    promise_run(play->progress);
  }

  Random random_;
  ScratchDir scratch_;
  int copies_ = 0;
  World world_;
  std::optional<FullDisk> full_disk_;
  std::optional<Driver> game_;
  std::string log_;

  Promise promise_;
  /// Those whose writes may be the last that have reached the disk.
  std::vector<Promise> promises_{Promise{}};

  int run_ = 0;
  int level_ = 0;  ///< Where Restart must begin.
  int seen_level_ = 0;
  bool level_save_due_ = false;
  std::map<int, bool> duos_;  ///< For each run, whether it is for two players.
  Start asked_for_;
  std::optional<Start> start_;  ///< The run that the player has agreed to, until it begins.
  std::optional<Start> slot_;
  std::int64_t score_ = 0;
  bool won_ = false;
};

std::pair<std::uint64_t, std::uint64_t> seeds() {
  const char* given = std::getenv("ENTRACTE_SEEDS");
  const std::string text = given ? given : "40";
  const std::size_t dash = text.find('-');
  if (dash == std::string::npos) return {1, std::stoull(text)};
  return {std::stoull(text), std::stoull(text.substr(dash + 1))};
}

TEST(LoseNothing, ARunAndItsScoreSurviveHoweverTheGameStops) {
  const auto [first, last] = seeds();
  int failures = 0;
  for (std::uint64_t seed = first; seed <= last && failures < 10; ++seed) {
    std::string failure;
    {
      Player player(seed);
      try {
        player.play();
      } catch (const std::exception& error) {
        failure = error.what() + player.log();
      }
    }
    if (failure.empty()) continue;
    ++failures;
    ADD_FAILURE() << "ENTRACTE_SEEDS=" << seed << '-' << seed << ": " << failure;
  }
}

}  // namespace entracte::testing::quest::lose_nothing_test
#endif
