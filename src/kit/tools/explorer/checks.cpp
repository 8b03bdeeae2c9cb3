#include "tools/explorer/checks.hpp"

#include <stdexcept>

#include "tools/state_walk.hpp"

namespace entracte::detail {
namespace {

void require_function(std::string_view rule, const std::function<bool()>& holds) {
  if (holds) return;
  throw std::invalid_argument("entracte: the check \"" + std::string(rule) + "\" has no function");
}

}  // namespace

std::string FailedCheck::message() const {
  return "the check \"" + rule + "\" fails in " + state + " at tick " + std::to_string(tick) + '.';
}

class Checks::OfState final : public Attachment {
 public:
  OfState(State& state, Checks& tester) : state_(state), tester_(tester) {}

  // A state often leaves in the very tick that breaks its rule, as when its last life is lost.
  void on_exit() override { test(); }
  void test() { tester_.test(checks, state_); }

  std::vector<Check> checks;

 private:
  State& state_;
  Checks& tester_;
};

Checks::Checks(App& app, std::function<void(const FailedCheck&)> failed)
    : Stage({Step::after_tick}), app_(app), failed_(std::move(failed)) {
  app.provide<CheckList>(*this);
}

void Checks::add(State& owner, std::string_view rule, std::function<bool()> holds) {
  require_function(rule, holds);
  attachment<OfState>(owner, *this).checks.push_back({std::string(rule), std::move(holds)});
  states_have_some_ = true;
}

void Checks::add(Stack& stack, std::string_view rule, std::function<bool()> holds) {
  if (State* owner = owner_of(stack)) return add(*owner, rule, std::move(holds));
  require_function(rule, holds);
  of_run_.push_back({std::string(rule), std::move(holds)});
}

void Checks::after_tick() {
  if (const State* top = app_.stack().top()) test(of_run_, *top);
  if (!states_have_some_) return;
  for (Stack* stack : {&app_.stack(), &app_.overlay()}) {
    walk_states(*stack, WalkOrder::bottom_up, [](State& state, int /*depth*/) {
      if (auto* own = find_attachment<OfState>(state)) own->test();
    });
  }
}

void Checks::test(std::vector<Check>& checks, const State& state) {
  for (Check& check : checks) {
    if (!check.holds || check.holds()) continue;
    check.holds = nullptr;
    failed_({check.rule, std::string(state.state_name()), app_.ticks()});
  }
}

}  // namespace entracte::detail
