#include <entracte/flow/guard.hpp>

#include <algorithm>

#include <entracte/flow/child_stack.hpp>

#include "flow/jobs.hpp"
#include "flow/skip_guards.hpp"

namespace entracte {
namespace detail {
namespace {

// A request option: the guards whose question has been answered with yes for that request.
struct Approvals {
  std::vector<std::weak_ptr<Job>> guards;
};

struct Guard final : Job {
  // A guard that ends while it asks no longer stands in the way.
  ~Guard() override {
    for (const Ticket& request : waiting) request.resume();
  }

  bool has_approved(const Ticket& request) const {
    const Approvals* approvals = request.option<Approvals>();
    return approvals && std::any_of(approvals->guards.begin(), approvals->guards.end(),
                                    [this](const auto& one) { return one.lock().get() == this; });
  }

  void answered(bool yes) {
    for (const Ticket& request : std::exchange(waiting, {})) {
      if (!yes) {
        request.refuse();
      } else if (request.waiting_on()) {
        if (!request.option<Approvals>()) request.add_option(box(Approvals{}));
        request.option<Approvals>()->guards.push_back(weak_from_this());
        request.resume();
      }
    }
  }

  Callback<Verdict()> decide;
  std::vector<Ticket> waiting;  ///< For the question that is open. They all share its answer.
};

struct StateGuards final : Attachment {
  explicit StateGuards(State& /*state*/) {}
  void on_requested(Stack& stack) override;
  JobList<Guard> list;
};

class QuitCallbacks final : public Observer {
 public:
  explicit QuitCallbacks(Stack& /*stack*/) : Observer({Topic::requests}, {}) {}

  void add(Callback<void()> callback) { callbacks_.push_back(std::move(callback)); }

  void on_request(const Ticket& request) override {
    if (request.kind() != RequestKind::quit) return;
    for (const Callback<void()>& callback : callbacks_) callback();
  }

 private:
  std::list<Callback<void()>> callbacks_;
};

}  // namespace

/// Asks the guards of the states that a request would remove, from the top down. Those in a state's
/// child stacks come before its own.
class Guards final : public Interceptor {
 public:
  explicit Guards(Stack& stack) : Interceptor({Topic::requests}, {}), stack_(stack) {}

  Decision intercept(const Ticket& request) override {
    for (State* state : request.leaving()) {
      const Decision decision = ask_state(*state, *state, request);
      if (decision != Decision::proceed) return decision;
    }
    return Decision::proceed;
  }

 private:
  /// `leaver` is the state on this stack: `state` itself, or the one that it lies within.
  Decision ask_state(State& state, State& leaver, const Ticket& request) {
    Decision decision = Decision::proceed;
    const auto children = child_stacks(state);
    for (auto child = children.rbegin(); child != children.rend(); ++child) {
      for (State* inner = child->second->top(); inner; inner = inspect(*inner).below) {
        decision = ask_state(*inner, leaver, request);
        if (decision != Decision::proceed) return decision;
      }
    }
    const SkipGuards* skip = request.option<SkipGuards>();
    if (skip && skip->of(state)) return decision;
    if (StateGuards* guards = find_attachment<StateGuards>(state)) {
      guards->list.each([&](const std::shared_ptr<Guard>& guard) {
        decision = ask(*guard, leaver, request);
        return decision == Decision::proceed;
      });
    }
    return decision;
  }

  Decision ask(Guard& guard, State& leaver, const Ticket& request) {
    if (guard.has_approved(request)) return Decision::proceed;
    if (guard.waiting.empty()) {
      const Verdict verdict = guard.decide();
      if (!verdict.asks_) return verdict.may_leave_ ? Decision::proceed : Decision::drop;
      const Ticket question(verdict.question_);
      lift_out_of_child_stack(question, guard, leaver);
      const auto listener = [weak = guard.weak_from_this()](const BoxPtr& answer) {
        if (const auto job = Job::lock(weak)) {
          static_cast<Guard&>(*job).answered(unbox_answer<bool>(answer));
        }
      };
      // The guarded state may lie paused under the asker, so the answer does not wait for it.
      if (!question.listen(listener, true)) return Decision::drop;
      if (guard.ended()) return Decision::proceed;
    }
    guard.waiting.push_back(request);
    return Decision::park;
  }

  // A child stack may be paused, hidden or clipped, and then the player could not answer there.
  void lift_out_of_child_stack(const Ticket& question, Guard& guard, State& leaver) {
    Stack* const asked_on = question.waiting_on();
    if (!asked_on || asked_on == &stack_ || !owner_of(*asked_on) || !question.move_to(leaver))
      return;
    inherit_services(*question.incoming(), [weak = guard.weak_from_this()](TypeId type) {
      const auto job = Job::lock(weak);
      return job ? find_service(Origin(job->jobs().state()), type) : nullptr;
    });
  }

  Stack& stack_;
};

void StateGuards::on_requested(Stack& stack) {
  extension<Guards>(stack);
  if (const State* owner = owner_of(stack)) on_requested(owner->stack());
}

}  // namespace detail

Handle guard(State& state, detail::Callback<Verdict()> decide) {
  detail::Jobs* jobs = detail::Jobs::of(state);
  if (!jobs || !decide) return {};
  const auto made = std::make_shared<detail::Guard>();
  made->decide = std::move(decide);
  auto& guards = detail::attachment<detail::StateGuards>(state);
  guards.list.add(made);
  if (detail::inspect(state).machine) guards.on_requested(state.stack());
  return jobs->add(made, detail::Jobs::Kind::guard);
}

void before_quit(Stack& stack, detail::Callback<void()> callback) {
  if (callback) detail::extension<detail::QuitCallbacks>(stack).add(std::move(callback));
}

}  // namespace entracte
