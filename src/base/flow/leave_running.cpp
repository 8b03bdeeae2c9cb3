#include <entracte/flow/leave_running.hpp>

#include <entracte/core/extension.hpp>

namespace entracte {
namespace detail {
namespace {

/// Marks a state that leaves those beneath it running, and passes that on.
class LeavesRunning final : public Attachment {
 public:
  explicit LeavesRunning(State& state) : state_(state), own_layer_(inspect(state).layer) {
    const Phase phase = inspect(state).phase;
    if (phase != Phase::made && phase != Phase::gone) return;
    Layer open = own_layer_;
    open.update_below = true;
    set_layer(state, open);
  }
  // A borrowed state has its own layer again on its next visit.
  ~LeavesRunning() override { set_layer(state_, own_layer_); }

  static bool marks(const State* state) { return state && find_attachment<LeavesRunning>(*state); }
  void on_requested(Stack& stack) override;

 private:
  State& state_;
  Layer own_layer_;
};

class RunningPassedOn final : public Interceptor {
 public:
  explicit RunningPassedOn(Stack& /*stack*/) : Interceptor({Topic::requests}, {}) {}

 private:
  // Before the guards and the loader, which may park the request.
  int rank() const override { return -1; }

  Decision intercept(const Ticket& request) override {
    const bool from_menu = LeavesRunning::marks(request.asker());
    const bool is_push = request.kind() == RequestKind::push;
    // The first push after a request has been parked is its question, or its loading screen.
    const bool for_parked = is_push && latest_ && latest_ != request && latest_.waiting_on();
    if (request.incoming() && request.kind() != RequestKind::change_all &&
        (from_menu || for_parked)) {
      attachment<LeavesRunning>(*request.incoming());
    }
    if (from_menu || for_parked) latest_ = from_menu ? request : Ticket();
    return Decision::proceed;
  }

  void on_request(const Ticket& request) override { forget(request); }
  void on_dropped(const Ticket& request, std::string_view /*why*/) override { forget(request); }
  void forget(const Ticket& request) {
    if (latest_ == request) latest_ = {};
  }

  Ticket latest_;  ///< The last request of a marked state, while it waits.
};

void LeavesRunning::on_requested(Stack& stack) { extension<RunningPassedOn>(stack); }

}  // namespace
}  // namespace detail

void leave_running(State& menu) {
  auto& mark = detail::attachment<detail::LeavesRunning>(menu);
  if (detail::inspect(menu).machine) mark.on_requested(menu.stack());
}

}  // namespace entracte
