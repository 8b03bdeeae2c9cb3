#include <entracte/flow/guard.hpp>

#include <algorithm>

#include "flow/jobs.hpp"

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
  explicit QuitCallbacks(Stack& /*stack*/) {}

  void add(Callback<void()> callback) { callbacks_.push_back(std::move(callback)); }

  void on_request(const Ticket& request) override {
    if (request.kind() != RequestKind::quit) return;
    for (const Callback<void()>& callback : callbacks_) callback();
  }

 private:
  std::list<Callback<void()>> callbacks_;
};

}  // namespace

/// Asks the guards of the states that a request would remove, from the top down.
class Guards final : public Interceptor {
 public:
  explicit Guards(Stack& /*stack*/) {}

  Decision intercept(const Ticket& request) override {
    Decision decision = Decision::proceed;
    for (const State* state : request.leaving()) {
      StateGuards* guards = find_attachment<StateGuards>(*state);
      if (!guards) continue;
      guards->list.each([&](const std::shared_ptr<Guard>& guard) {
        decision = ask(*guard, request);
        return decision == Decision::proceed;
      });
      if (decision != Decision::proceed) break;
    }
    return decision;
  }

 private:
  static Decision ask(Guard& guard, const Ticket& request) {
    if (guard.has_approved(request)) return Decision::proceed;
    if (guard.waiting.empty()) {
      const Verdict verdict = guard.decide();
      if (!verdict.asks_) return verdict.may_leave_ ? Decision::proceed : Decision::drop;
      // The guarded state may lie paused under the asker, so the answer does not wait for it.
      const bool will_come =
          Ticket(verdict.question_)
              .listen(
                  [weak = guard.weak_from_this()](const BoxPtr& answer) {
                    if (const auto job = Job::lock(weak)) {
                      static_cast<Guard&>(*job).answered(unbox_answer<bool>(answer));
                    }
                  },
                  true);
      if (!will_come) return Decision::drop;
      if (guard.ended()) return Decision::proceed;
    }
    guard.waiting.push_back(request);
    return Decision::park;
  }
};

void StateGuards::on_requested(Stack& stack) { extension<Guards>(stack); }

}  // namespace detail

Handle guard(State& state, detail::Callback<Verdict()> decide) {
  detail::Jobs* jobs = detail::Jobs::of(state);
  if (!jobs || !decide) return {};
  const auto made = std::make_shared<detail::Guard>();
  made->decide = std::move(decide);
  auto& guards = detail::attachment<detail::StateGuards>(state);
  guards.list.add(made);
  if (detail::inspect(state).machine) guards.on_requested(state.stack());
  return jobs->add(made, false);
}

void before_quit(Stack& stack, detail::Callback<void()> callback) {
  if (callback) detail::extension<detail::QuitCallbacks>(stack).add(std::move(callback));
}

}  // namespace entracte
