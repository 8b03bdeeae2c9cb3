#include "tools/explorer/explore.hpp"

#include <algorithm>
#include <cinttypes>
#include <random>

#include "app/characters.hpp"
#include "os/os.hpp"
#include "tools/explorer/missing_strings.hpp"
#include "tools/explorer/player.hpp"
#include "tools/explorer/shrink.hpp"
#include "tools/named_files.hpp"
#include "tools/trace.hpp"

namespace entracte::detail {
namespace {

// What shrinking one fault may cost.
constexpr int most_trials = 1500;
constexpr std::uint64_t most_trial_ticks = 2'000'000;
constexpr int most_hanging_trials = 6;

constexpr std::uint64_t ticks_to_find_strings = 50'000;

class ScratchFolder {
 public:
  ScratchFolder() {
    std::random_device device;
    std::error_code error;
    const os::Path parent = std::filesystem::temp_directory_path(error);
    while (!error) {
      path_ = parent / ("entracte-explore-" + std::to_string(device()));
      if (std::filesystem::create_directory(path_, error)) return;
    }
    throw UsageError("cannot make a scratch data folder: " + error.message());
  }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }
  std::string inner(const char* name) const { return os::path_to_utf8(path_ / name); }

 private:
  os::Path path_;
};

class Exploration {
 public:
  Exploration(const Program& program, const CommandLine& flags)
      : program_(program), flags_(flags), seed_(flags.seed.value_or(1)), lives_random_(seed_) {
    if (!flags.trace.empty() && flags.trace != "-")
      trace_ = create_named_file(flags.trace, "the trace");
    if (!flags.missing_strings.empty()) missing_.emplace(flags.missing_strings);
  }

  int run() {
    const std::uint64_t asked = flags_.explore.value_or(ticks_to_find_strings);
    const std::uint64_t total = (std::min)(asked, flags_.ticks.value_or(asked));
    for (int stillborn = 0; spent_ < total && stillborn < 3;) {
      const std::uint64_t ticks = live(total);
      stillborn = ticks == 0 ? stillborn + 1 : 0;
      spent_ += ticks;
    }
    if (missing_) {
      std::fputs(missing_->catalogue().c_str(), stdout);
      return missing_->count() == 0 ? 0 : 1;
    }
    summarise();
    return found_.empty() ? 0 : 1;
  }

 private:
  Launch launch(const std::string& data_dir) const {
    return {.headless = true,
            .scripted = true,
            .fps = flags_.fps,
            .pictures = false,
            .seed = seed_,
            .data_dir = data_dir};
  }

  // Gives the ticks that the life took.
  std::uint64_t live(std::uint64_t total) {
    // Two lives in three find the files of the one before, as a returning player would.
    const std::string folder = scratch_.inner("data");
    if (lives_++ % 3 == 0) write_data_files(folder, {});
    const DataFiles files = read_data_files(folder);
    Launch start = launch(folder);
    start.ticks = total - spent_;
    const std::uint64_t seed = lives_random_.next();

    ScriptLines lines;
    const auto prepare = [&](App& app, const Reporter& report) {
      app.add_stage<Player>(app, knowledge_, report, seed, Player::Budget{total, spent_});
      if (missing_) missing_->watch(app, report);
      if (flags_.trace.empty()) return;
      app.own<Trace>(app, [report](const std::string& line) { report({'R', {line}}); });
    };
    const RunOutcome outcome =
        run_watched(program_, start, false, prepare, [&](const Report& report) {
          knowledge_.learn(report);
          if (missing_) missing_->learn(report);
          if (report.topic == 'L') lines.push_back({report.fields[0], report.fields[1]});
          if (report.topic == 'R')
            std::fprintf(trace_ ? trace_.get() : stdout, "%s\n", report.fields[0].c_str());
          if (report.topic == '#') show_progress(spent_ + report.number(0), total);
        });
    if (outcome.fault) {
      knowledge_.blame_last_move();
      if (found_.emplace(outcome.fault->signature(), outcome.fault->state).second && !missing_) {
        write_up(*outcome.fault, std::move(lines), files);
      }
    }
    return outcome.ticks;
  }

  void show_progress(std::uint64_t ticks, std::uint64_t total) {
    const auto tenths =
        static_cast<int>(10.0 * static_cast<double>(ticks) / static_cast<double>(total));
    if (tenths <= tenths_shown_) return;
    tenths_shown_ = tenths;
    std::fprintf(stderr, "explore: %3d%%, %zu states, %zu changes, %zu faults\n", tenths * 10,
                 knowledge_.graph().states().size(), knowledge_.graph().edges().size(),
                 found_.size());
  }

  std::optional<Fault> try_script(const ScriptLines& lines, const DataFiles& files) {
    const std::string folder = files.empty() ? "" : scratch_.inner("trial");
    if (!files.empty()) write_data_files(folder, files);
    const auto prepare = [&](App& app, const Reporter& /*report*/) {
      app.add_stage<ScriptPlayer>(app, Script(to_script(lines), "trial"));
    };
    const RunOutcome outcome =
        run_watched(program_, launch(folder), true, prepare, [](const Report&) {});
    ++trials_;
    trial_ticks_ += outcome.ticks;
    if (outcome.fault && outcome.fault->what.starts_with("a hang"))
      trials_ += most_trials / most_hanging_trials;
    return outcome.fault;
  }

  void write_up(Fault fault, ScriptLines lines, DataFiles files) {
    std::fprintf(stderr, "explore: shrinking a fault in %s from %zu commands\n",
                 printable(fault.state).c_str(), lines.size());
    trials_ = 0;
    trial_ticks_ = 0;
    const auto fails = [&](const ScriptLines& candidate, const DataFiles& with) {
      if (trials_ > most_trials || trial_ticks_ > most_trial_ticks) return false;
      const std::optional<Fault> again = try_script(candidate, with);
      if (!again || again->signature() != fault.signature()) return false;
      fault = *again;
      return true;
    };
    if (!files.empty() && fails(lines, {})) files.clear();
    const bool repeats = fails(lines, files);
    if (repeats)
      lines = shrink(std::move(lines), [&](const ScriptLines& some) { return fails(some, files); });
    if (!files.empty() && fails(lines, {})) files.clear();

    // These two end no run by themselves, so the script has to look for them.
    if (fault.kind == Fault::Kind::error) lines.push_back({"expect no errors"});
    if (fault.kind == Fault::Kind::growth)
      lines.push_back({"expect depth " + std::to_string(fault.depth - 1)});
    save(fault, lines, files);
    if (!repeats) std::puts("  It did not happen again, so it depends on more than the input.");
  }

  void save(const Fault& fault, const ScriptLines& lines, const DataFiles& files) {
    const std::string name =
        "explore-" + std::to_string(seed_) + '-' + std::to_string(found_.size());
    std::string how =
        "--headless --seed " + std::to_string(seed_) + " --script " + name + ".script";
    if (flags_.fps > 0) how += " --fps " + std::to_string(flags_.fps);
    for (const FlagValue& flag : flags_.game_flags)
      how += ' ' + flag.name + '=' + script_quote(flag.value);
    if (!files.empty()) {
      write_data_files(name + ".data", files);
      how += " --data-dir COPY, where COPY is a copy of " + name + ".data";
    }
    how = printable(how);
    const std::string about = printable("Fault in " + fault.state + ": " + fault.what);

    std::printf("%s\n  %zu commands reproduce it: %s\n", about.c_str(), lines.size(), how.c_str());
    const std::string script =
        "# " + about + "\n# Run the game with " + how + '\n' + to_script(lines);
    if (const auto error = os::replace_file(os::path_from_utf8(name + ".script"), script)) {
      std::printf("  That file cannot be written (%s), so here it is:\n%s", error.message().c_str(),
                  script.c_str());
    }
  }

  void summarise() const {
    const FlowGraph& graph = knowledge_.graph();
    std::printf("Explored %" PRIu64 " ticks in %d lives, with seed %" PRIu64 ".\n", spent_, lives_,
                seed_);
    std::printf("Reached %zu states: %s\n", graph.states().size(),
                printable(describe_names({graph.states().begin(), graph.states().end()})).c_str());
    std::printf("Reached %zu changes:\n", graph.edges().size());
    for (const FlowEdge& edge : graph.edges()) {
      std::printf("  %s -> %s (%s)\n", edge.from.empty() ? "(start)" : printable(edge.from).c_str(),
                  edge.to.empty() ? "(end)" : printable(edge.to).c_str(), edge.request.c_str());
    }
    std::set<std::string> marked = knowledge_.traps();
    for (const std::string& trap : marked) {
      std::printf("Warning: the explorer could never leave %s, except by closing the window.\n",
                  printable(trap).c_str());
    }
    std::printf(found_.size() == 1 ? "Found %zu fault.\n" : "Found %zu faults.\n", found_.size());
    for (const auto& [signature, state] : found_) marked.insert(state);
    if (!flags_.graph.empty()) graph.write(flags_.graph, marked);
  }

  const Program& program_;
  const CommandLine& flags_;
  std::uint64_t seed_;
  Random lives_random_;
  ScratchFolder scratch_;
  OutputFile trace_{nullptr, std::fclose};
  Knowledge knowledge_;
  std::optional<MissingStrings> missing_;
  std::map<std::string, std::string> found_;  ///< The state of each fault, by signature.
  std::uint64_t spent_ = 0;
  int lives_ = 0;
  int tenths_shown_ = 0;
  int trials_ = 0;
  std::uint64_t trial_ticks_ = 0;
};

class GraphWriter final : public Stage {
 public:
  GraphWriter(App& app, std::string file, std::string& error)
      : file_(std::move(file)), error_(error), watch_(app.stack(), [this](const FlowEdge& edge) {
          if (!stopping_) graph_.add(edge);
        }) {}

  void stopping() override { stopping_ = true; }
  void shutdown() override {
    try {
      graph_.write(file_);
    } catch (const UsageError& error) {
      error_ = error.what();
    }
  }

 private:
  std::string file_;
  std::string& error_;
  FlowGraph graph_;
  FlowWatch watch_;
  bool stopping_ = false;
};

}  // namespace

int explore(const Program& program, const CommandLine& flags) {
  for (const auto& [value, flag] : {std::pair(flags.script, "--script"),
                                    {flags.record, "--record"},
                                    {flags.screenshot, "--screenshot"}}) {
    if (value.empty()) continue;
    throw UsageError(std::string("--explore starts the game many times, so it excludes ") + flag);
  }
  return Exploration(program, flags).run();
}

void add_flow_graph(App& app, const std::string& file, std::string& error) {
  app.add_stage<GraphWriter>(app, file, error);
}

}  // namespace entracte::detail
