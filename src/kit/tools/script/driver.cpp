#include <entracte/tools/driver.hpp>

#include "app/characters.hpp"
#include "tools/explorer/checks.hpp"
#include "tools/recording/recorder.hpp"
#include "tools/script/pictures.hpp"
#include "tools/script/pilot.hpp"
#include "tools/script/raw_readers.hpp"
#include "tools/trace.hpp"

namespace entracte {

namespace command = detail::command;

struct Driver::Parts final : detail::Observer {
  Parts(const Program& program, const DriverOptions& options)
      : strict(options.throw_on_stack_error) {
    const Program::Parts& game = detail::ProgramAccess::parts(program);
    std::shared_ptr<detail::Recorder> recorder;
    if (!options.record.empty()) {
      const detail::RecordingHeader header{
          game.options.title, game.options.version, {}, game.options.id};
      recorder = std::make_shared<detail::Recorder>(options.record, header);
    }
    app = game.build({.headless = true,
                      .fixed_world = true,
                      .load_ticks = options.load_ticks,
                      .fps = options.fps,
                      .seed = options.seed,
                      .data_dir = options.data_dir,
                      .journal = recorder});
    if (recorder) recorder->join(*app);
    app->own<detail::Trace>(*app, [this](const std::string& line) { trace.push_back(line); });
    detail::add_observer(app->stack(), *this);
    app->own<detail::RawReaders>(*app);
    app->add_stage<detail::Checks>(*app, [this](const detail::FailedCheck& failed) {
      if (error.empty()) error = detail::printable(failed.message());
    });
    pilot.emplace(*app);
    app->start();
  }

  void on_error(const Error& reported) override {
    if (strict && error.empty())
      error = "the stack reported: " + detail::printable(reported.message);
  }
  void on_child(Stack& child) override { detail::add_observer(child, *this); }

  void check() {
    if (!app->running()) app->finish();
    if (!error.empty()) throw DriverError(std::exchange(error, {}));
  }

  // A test may have made requests on the stack itself.
  Parts& settled() {
    if (app->running() && !detail::in_hook(app->stack())) {
      app->stack().settle();
      app->overlay().settle();
    }
    return *this;
  }

  // False if the game ended before the command did.
  bool attempt(detail::Command next) {
    if (!settled().app->running()) return false;
    pilot->begin(std::move(next));
    bool done = pilot->step();
    while (!done && app->running() && error.empty()) {
      app->run_tick();
      done = pilot->step();
    }
    check();
    return done;
  }

  void run(detail::Command next, const std::string& where = {}) {
    try {
      if (!attempt(std::move(next))) throw detail::CommandFailed(ended());
    } catch (const detail::CommandFailed& failure) {
      throw DriverError(where + detail::printable(failure.what()));
    }
  }

  std::string ended() const { return "the game ended at tick " + std::to_string(app->ticks()); }

  bool strict;
  std::string error;
  std::vector<std::string> trace;
  std::optional<detail::Pilot> pilot;
  std::unique_ptr<detail::App> app;  // Last, since its states report to the rest as they leave.
};

namespace {

detail::Control control_named(std::string_view name) {
  if (const auto control = detail::parse_control(name)) return *control;
  throw DriverError("unknown key " + detail::script_quote(name));
}

}  // namespace

Driver::Driver(const Program& program, const DriverOptions& options)
    : parts_(std::make_unique<Parts>(program, options)) {
  parts_->check();
}

Driver::~Driver() = default;
Driver::Driver(Driver&&) noexcept = default;
Driver& Driver::operator=(Driver&&) noexcept = default;

void Driver::wait(std::int64_t ticks) {
  parts_->attempt(command::Wait{{.ticks = static_cast<std::uint64_t>(ticks > 0 ? ticks : 0)}});
}

void Driver::wait(AnyDuration time) { parts_->attempt(command::Wait{{.time = time}}); }

void Driver::until(std::string_view state, AnyDuration limit) {
  parts_->run(command::Until{std::string(state), {.time = limit}});
}

void Driver::until(const std::function<bool()>& done, AnyDuration limit) {
  const Duration began = parts_->app->elapsed();
  while (!done()) {
    if (!running()) throw DriverError(parts_->ended());
    if (parts_->app->elapsed() - began >= limit) {
      throw DriverError("the condition is still false at tick " + std::to_string(ticks()) +
                        "; the stack is " + detail::describe_names(states()));
    }
    wait(1);
  }
}

void Driver::press(std::string_view control) {
  parts_->run(command::Press{control_named(control), true});
}

void Driver::down(std::string_view control) {
  parts_->run(command::Hold{control_named(control), true});
}

void Driver::up(std::string_view control) {
  parts_->run(command::Hold{control_named(control), false});
}

void Driver::text(std::string_view typed) { send(TextInput{std::string(typed)}); }
void Driver::click(float x, float y) { parts_->run(command::Click{{x, y}}); }
void Driver::resize(int width, int height) { send(Resized{width, height}); }
void Driver::focus(bool focused) { send(FocusChanged{focused}); }
void Driver::close() { send(CloseRequested{}); }
void Driver::choose(std::string_view label) { parts_->run(command::Choose{std::string(label)}); }
void Driver::send(const InputEvent& event) { parts_->run(command::Send{event}); }

void Driver::script(std::string_view commands) {
  try {
    detail::Script lines(commands, "script");
    while (auto next = lines.next()) parts_->run(std::move(*next), lines.where());
  } catch (const detail::ScriptError& error) {
    throw DriverError(error.what());
  }
}

bool Driver::running() const { return parts_->app->running(); }
int Driver::exit_code() const { return parts_->app->exit_code(); }
std::uint64_t Driver::ticks() const { return parts_->app->ticks(); }
Stack& Driver::stack() const { return parts_->app->stack(); }

std::vector<std::string> Driver::states() const {
  return detail::state_names(parts_->settled().app->stack());
}

bool Driver::has(std::string_view state) const {
  return !parts_->settled().pilot->finds(state, command::Presence::absent);
}

bool Driver::is_running(std::string_view state) const {
  return parts_->settled().pilot->finds(state, command::Presence::running);
}

bool Driver::is_paused(std::string_view state) const {
  return parts_->settled().pilot->finds(state, command::Presence::paused);
}

const std::vector<std::string>& Driver::trace() const { return parts_->trace; }

std::vector<std::string> Driver::texts() { return parts_->settled().app->drawn_texts(); }
bool Driver::shows(std::string_view text) { return parts_->settled().pilot->shows(text); }

Image Driver::picture() {
  const detail::Screenshot shot = parts_->settled().app->screenshot();
  if (!shot.error.empty()) throw DriverError(shot.error);
  return detail::to_image(shot);
}

void Driver::screenshot(std::string_view file) {
  parts_->run(command::Screenshot{std::string(file)});
}

Comparison Driver::matches(std::string_view golden_file, Tolerance tolerance) {
  return detail::compare_with_golden(picture(), std::string(golden_file), tolerance);
}

}  // namespace entracte
