#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <functional>
#include <string>
#include <vector>

#include <entracte/core.hpp>
#include <entracte/core/extension.hpp>

namespace entracte::testing {

using namespace std::chrono_literals;
using Log = std::vector<std::string>;

/// A state that logs its hooks and runs whatever a test puts in them.
class Probe : public Returns<int> {
 public:
  Probe(Log& log, std::string name, Layer lets_through = layer::screen)
      : Returns(lets_through), log_(log), name_(std::move(name)) {}
  ~Probe() override {
    note("destroy");
    if (destroying) destroying(*this);
  }
  std::string_view state_name() const override { return name_; }

  using Action = std::function<void(Probe&)>;
  Action entering, exiting, pausing, resuming, updating, drawing, destroying;
  std::function<void(Probe&, Event&)> receiving;
  Tick tick{};
  float alpha = -1;

 private:
  void note(const char* hook, const Action& action = {}) {
    log_.push_back(hook + (" " + name_));
    if (action) action(*this);
  }
  void on_enter() override { note("enter", entering); }
  void on_exit() override { note("exit", exiting); }
  void on_pause() override { note("pause", pausing); }
  void on_resume() override { note("resume", resuming); }
  void on_event(Event& event) override {
    note("event");
    if (receiving) receiving(*this, event);
  }
  void on_update(const Tick& now) override {
    tick = now;
    note("update", updating);
  }
  void on_draw(const Frame& frame) override {
    alpha = frame.alpha;
    note("draw", drawing);
  }

  Log& log_;
  std::string name_;
};

/// A stack of probes, with its log and its errors.
class Rig : public ::testing::Test {
 public:
  explicit Rig(StackOptions options = {}) : stack(options) {
    stack.on_error([this](const Error& error) { errors.push_back(error); });
  }
  ~Rig() override { EXPECT_EQ(take_errors(), std::vector<ErrorCode>()) << "unexpected errors"; }

  std::unique_ptr<Probe> make(const std::string& name, Layer lets_through = layer::screen,
                              Probe::Action entering = {}) {
    auto probe = std::make_unique<Probe>(log, name, lets_through);
    probe->entering = std::move(entering);
    return probe;
  }

  /// Pushes a probe from `asker`, a state or a stack, settles, and clears the log.
  template <class Asker>
  Probe& open(Asker& asker, const std::string& name, Layer lets_through = layer::screen) {
    auto probe = make(name, lets_through);
    Probe& opened = *probe;
    asker.push(std::move(probe));
    stack.settle();
    log.clear();
    return opened;
  }
  Probe& add(const std::string& name, Layer lets_through = layer::screen) {
    return open(stack, name, lets_through);
  }

  /// The log since it was last taken, as "exit B, destroy B, resume A".
  std::string take() {
    std::string text;
    for (const std::string& line : log) text += (text.empty() ? "" : ", ") + line;
    log.clear();
    return text;
  }
  std::string settled() {
    stack.settle();
    return take();
  }

  /// Settles, and gives the names from the bottom up, as "A B".
  std::string names();

  std::vector<ErrorCode> take_errors() {
    std::vector<ErrorCode> codes;
    for (const Error& error : std::exchange(errors, {})) codes.push_back(error.code);
    return codes;
  }

  void run(int updates, Duration dt = 100ms) {
    for (int i = 0; i < updates; ++i) stack.update(dt);
  }

  Log log;
  std::vector<Error> errors;
  Stack stack;
};

inline std::string Rig::names() {
  stack.settle();
  std::string text;
  for (const State* state : detail::states(stack)) {
    text.append(text.empty() ? "" : " ").append(state->state_name());
  }
  return text;
}

/// A rig whose stack has other limits.
template <std::size_t Depth, std::size_t Chain>
struct LimitedRig : Rig {
  LimitedRig() : Rig({.max_depth = Depth, .max_chained_requests = Chain}) {}
};

/// Notes the requests that a stack drops.
class DropTrace : public detail::Observer {
 public:
  explicit DropTrace(Stack& /*stack*/) {}
  void on_dropped(const detail::Ticket& request, std::string_view why) override {
    drops.push_back(request.describe() + ": " + std::string(why));
  }
  Log drops;
};

using ::testing::ElementsAre;
using ::testing::HasSubstr;

}  // namespace entracte::testing
