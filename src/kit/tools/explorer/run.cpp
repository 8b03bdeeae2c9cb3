#include "tools/explorer/run.hpp"

#include <algorithm>

#include "app/numbers.hpp"
#include "core/scopes.hpp"
#include "os/os.hpp"
#include "tools/command_line.hpp"
#include "tools/explorer/checks.hpp"
#include "tools/state_walk.hpp"
#include "tools/trace.hpp"

namespace entracte::detail {
namespace {

constexpr char field_separator = '\x1f';

// Tells of errors and growth, and of where the game is, for the case that it crashes.
class FaultWatch final : public Stage, public Observer {
 public:
  FaultWatch(App& app, Reporter report) : app_(app), report_(std::move(report)) {
    add_observer(app.stack(), *this);
    add_observer(app.overlay(), *this);
  }

  void on_child(Stack& child) override { add_observer(child, *this); }

  void before_hook(State& state, Hook hook) override {
    if (hook == Hook::enter) changed_ = true;
    if (hook == Hook::enter || hook == Hook::exit || hook == Hook::resume) at(state);
  }

  void on_error(const Error& error) override {
    if (!error.state.empty()) report_({'@', {error.state}});
    found(Fault::Kind::error, error.message, 0);
  }

  void after_tick() override {
    if (app_.ticks() % 16 == 0) report_({'#', {std::to_string(app_.ticks())}});
    if (!std::exchange(changed_, false)) return;
    const std::vector<State*> all = all_states(app_.stack());
    std::map<std::string_view, std::size_t> copies;
    for (const State* state : all) ++copies[state->state_name()];
    const auto first_with = [&](std::size_t least) {
      return std::ranges::find_if(copies, [&](const auto& name) { return name.second >= least; });
    };
    if (first_with(growth_limit) == copies.end()) return;
    // One name for the cycle, wherever it was entered.
    report_({'@', {std::string(first_with(growth_limit - 2)->first)}});
    found(Fault::Kind::growth,
          "the stack keeps growing: " + describe_names(state_names(app_.stack())), all.size());
  }

  void found(Fault::Kind kind, const std::string& what, std::size_t depth) {
    report_({'!', {std::to_string(static_cast<int>(kind)), what, std::to_string(depth)}});
    app_.stop();
  }

 private:
  void at(const State& state) { report_({'@', {std::string(state.state_name())}}); }

  App& app_;
  Reporter report_;
  bool changed_ = false;
};

void run_here(const Program& program, const Launch& launch, const Reporter& report,
              const std::function<void(App&, const Reporter&)>& prepare) {
  std::unique_ptr<App> app;
  try {
    app = ProgramAccess::parts(program).build(launch);
  } catch (const StartError& error) {
    return report({'?', {error.what()}});
  }
  auto& watch = app->add_stage<FaultWatch>(*app, report);
  app->add_stage<Checks>(*app, [&](const FailedCheck& check) {
    report({'@', {check.state}});
    watch.found(Fault::Kind::check, "the check \"" + check.rule + "\" fails", 0);
  });
  prepare(*app, report);
  try {
    app->start();
    while (app->frame()) {
    }
  } catch (...) {
    watch.found(Fault::Kind::exception, "an exception: " + describe_exception(), 0);
  }
  report({'#', {std::to_string(app->ticks())}});
}

}  // namespace

std::string Fault::signature() const {
  if (kind == Kind::check) return what;
  // Numbers and the list of states differ from one find to the next.
  std::string text = state + ": " + what.substr(0, what.find('['));
  std::erase_if(text, [](char c) { return c >= '0' && c <= '9'; });
  return text;
}

std::string Report::encode() const {
  std::string message(1, topic);
  for (std::string field : fields) {
    std::erase(field, field_separator);
    message += field_separator + field;
  }
  return message;
}

Report Report::decode(std::string_view message) {
  Report report{message.front()};
  for (const char c : message.substr(1)) {
    c == field_separator ? void(report.fields.emplace_back()) : report.fields.back().push_back(c);
  }
  return report;
}

std::uint64_t Report::number(std::size_t field) const {
  return parse_integer<std::uint64_t>(fields[field]).value_or(0);
}

DataFiles read_data_files(const std::string& folder) {
  DataFiles files;
  const os::Path root = os::path_from_utf8(folder);
  std::error_code ignored;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(root, ignored)) {
    if (!entry.is_regular_file(ignored)) continue;
    files[os::path_to_utf8(entry.path().lexically_relative(root))] =
        os::read_file(entry.path(), std::size_t{1} << 30).bytes;
  }
  return files;
}

void write_data_files(const std::string& folder, const DataFiles& files) {
  const os::Path root = os::path_from_utf8(folder);
  std::error_code ignored;
  std::filesystem::remove_all(root, ignored);
  for (const auto& [name, bytes] : files) {
    const os::Path path = root / os::path_from_utf8(name);
    std::filesystem::create_directories(path.parent_path(), ignored);
    if (const std::error_code error = os::replace_file(path, bytes)) {
      throw UsageError("cannot write " + os::path_to_utf8(path) + ": " + error.message());
    }
  }
}

RunOutcome run_watched(const Program& program, const Launch& launch, bool silent,
                       const std::function<void(App&, const Reporter&)>& prepare,
                       const Reporter& listen) {
  RunOutcome outcome;
  std::string state;
  std::optional<std::string> start_error;
  const auto work = [&](const os::Tell& tell) {
    run_here(program, launch, [&](const Report& report) { tell(report.encode()); }, prepare);
  };
  const auto hear = [&](std::string_view message) {
    const Report report = Report::decode(message);
    if (report.topic == '@') state = report.fields[0];
    if (report.topic == '#') outcome.ticks = report.number(0);
    if (report.topic == '?') start_error = report.fields[0];
    if (outcome.fault) return;
    if (report.topic == '!') {
      outcome.fault = Fault{static_cast<Fault::Kind>(report.number(0)), state, report.fields[1],
                            static_cast<std::size_t>(report.number(2))};
    }
    listen(report);
  };
  std::string ending;
  if (ProgramAccess::parts(program).backend.borrows_window) {
    work(hear);  // A copy of the process could use neither the game's window nor its context.
  } else {
    ending = os::run_apart(work, hear, {.silent = silent});
  }
  if (start_error) throw StartError(*start_error);
  if (!ending.empty() && !outcome.fault) outcome.fault = Fault{Fault::Kind::crash, state, ending};
  return outcome;
}

}  // namespace entracte::detail
