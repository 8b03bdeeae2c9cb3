#include <entracte/flow/observe.hpp>

#include <list>

#include <entracte/core/extension.hpp>

namespace entracte {
namespace detail {
namespace {

class RequestOutcomes final : public Observer {
 public:
  explicit RequestOutcomes(Stack& /*stack*/) : Observer({Topic::requests}, {}) {}

  void on_request(const Ticket& request) override {
    const RequestOutcome* outcome = request.option<RequestOutcome>();
    if (outcome && outcome->accepted) outcome->accepted();
  }
  void on_dropped(const Ticket& request, std::string_view /*why*/) override {
    const RequestOutcome* outcome = request.option<RequestOutcome>();
    if (outcome && outcome->dropped) outcome->dropped();
  }
};

class StateCallbacks final : public Observer {
 public:
  explicit StateCallbacks(Stack& /*stack*/) : Observer({Topic::requests}, {Hook::enter}) {}

  void before_hook(State& state, Hook hook) override {
    if (hook != Hook::enter) return;
    for (const auto& callback : entering) callback(state);
  }
  void on_removed(const State& state) override {
    for (const auto& callback : left) callback(state);
  }

  // Lists, since a callback may add another.
  std::list<Callback<void(State&)>> entering;
  std::list<Callback<void(const State&)>> left;
};

}  // namespace
}  // namespace detail

void prepare_option(Stack& stack, const RequestOutcome& /*outcome*/) {
  detail::extension<detail::RequestOutcomes>(stack);
}

void observe_states(Stack& stack, detail::Callback<void(State&)> entering,
                    detail::Callback<void(const State&)> left) {
  auto& callbacks = detail::extension<detail::StateCallbacks>(stack);
  if (entering) callbacks.entering.push_back(std::move(entering));
  if (left) callbacks.left.push_back(std::move(left));
}

}  // namespace entracte
