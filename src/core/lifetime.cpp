// The stack's own life, and that of states which their caller keeps.

#include "core/machine.hpp"

namespace entracte::detail {

Machine::Machine(Stack& stack, StackOptions options)
    : loop_watch_(options.max_chained_requests < 64 ? 0 : options.max_chained_requests / 2),
      stack_(stack),
      options_(options) {}

Machine::~Machine() {
  while (!extensions.empty()) {
    const Extension last = std::move(extensions.back());
    extensions.pop_back();
    remove_observer(*last.object);
  }
  observers_.clear();
  interceptors_.clear();
  services.clear();
  close();  // Their destructors may have made requests.
  while (visitors_) stop_visiting(*visitors_);
  while (spare_nodes_) delete std::exchange(spare_nodes_, spare_nodes_->next);
}

StateExtras& Machine::extras(State& state) {
  Record& record = state.record_;
  if (!record.extras) record.extras = new StateExtras;
  record.tracked = record.decorated = true;
  if (Machine::is_on_stack(state)) record.machine->status_ |= layered;
  return *record.extras;
}

void Machine::destroy_attachments(State& state) {
  StateExtras* extras = state.record_.extras;
  if (!extras) return;
  while (!extras->attachments.empty()) {
    const StateExtras::Attached last = std::move(extras->attachments.back());
    extras->attachments.pop_back();
  }
  extras->services.clear();
}

// A borrowed state that is off the stack still knows it, so that its `quit` counts and its other
// requests are judged in their turn. The stack keeps a list of them, to cut that tie when it is
// destroyed.
void Machine::keep_visitor(State& state) {
  Record& record = state.record_;
  record = {.machine = this,
            .below = visitors_,
            .extras = record.extras,
            .type = record.type,
            .phase = Phase::gone,
            .tracked = true,
            .decorated = record.extras && !record.extras->attachments.empty(),
            .layer = record.layer};
  if (visitors_) visitors_->record_.above = &state;
  visitors_ = &state;
}

void Machine::stop_visiting(State& state) {
  Record& record = state.record_;
  if (!record.machine || record.phase != Phase::gone || record.storage != borrowed_storage) return;
  (record.above ? record.above->record_.below : record.machine->visitors_) = record.below;
  if (record.below) record.below->record_.above = record.above;
  record.above = record.below = nullptr;
  record.machine = nullptr;
}

void Machine::take_borrowed(RequestNode& request) {
  if (State* state = std::exchange(request.incoming, nullptr)) {
    std::erase(state->record_.extras->borrowers, &request);
  }
}

// A borrowed state is being destroyed while it is on the stack, typically because it was declared
// after the stack. It is too late for its hooks; the stack just closes over the gap.
void Machine::abandon(State& state) {
  Record& record = state.record_;
  const HookScope hook(*this);
  if (record.phase == Phase::lingering) {
    std::erase(lingering_, &state);
  } else {
    if (record.leaving) --marked_;
    if (walk_ == &state) walk_ = record.below;
    unlink(state);
  }
  if (next_opener_ == &state) next_opener_ = nullptr;
  for (State* other : lingering_) {
    if (other->record_.opener == &state) other->record_.opener = nullptr;
  }
  if (record.duty) owe_answer(*std::exchange(record.duty, nullptr));
  if (record.asked) disown_requests(state, false);
  for (State* other = top_; other; other = other->record_.below) {
    if (other->record_.opener != &state) continue;
    other->record_.opener = nullptr;
    if (other->record_.leaving) continue;
    reserve_node();
    RequestNode* pop = enqueue(other, RequestKind::pop, nullptr);
    --pop->references;
    pop->set(RequestNode::forced);
  }
  record.phase = Phase::gone;
  notify_removed(state);
  record.machine = nullptr;
  refresh_due_ = true;
  wake_later();
}

void Machine::forget(State& state) {
  Record& record = state.record_;
  if (record.machine && record.phase != Phase::made && record.phase != Phase::gone) {
    Machine& machine = *record.machine;
    {
      const HookScope hook(machine);
      record.phase = record.phase == Phase::lingering ? record.phase : Phase::exiting;
      destroy_attachments(state);
    }
    machine.abandon(state);
  }
  destroy_attachments(state);
  if (record.asked && record.machine) record.machine->disown_requests(state, false);
  stop_visiting(state);
  for (RequestNode* request : record.extras->borrowers) request->incoming = nullptr;
  delete record.extras;
}

void forget_state(State& state) noexcept { Machine::forget(state); }

}  // namespace entracte::detail
