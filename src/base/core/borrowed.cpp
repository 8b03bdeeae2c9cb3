// States that their caller keeps. Such a state and a stack that was given it know of each other,
// since either may be destroyed first.

#include "core/machine.hpp"

namespace entracte::detail {

void Machine::borrow(State& state) {
  std::vector<Machine*>& borrowers = extras_of(state).borrowers;
  if (std::find(borrowers.begin(), borrowers.end(), this) == borrowers.end()) {
    borrowers.push_back(this);
    borrowed_.push_back(&state);
  }
  Record& record = record_of(state);
  if (record.machine) return;
  record.machine = this;
  record.phase = Phase::gone;
}

bool Machine::can_borrow(const Ticket& request) const {
  const Record& record = inspect(*request->incoming);
  if (record.source != Source::borrowed) return false;
  if (record.phase == Phase::gone) return true;
  if (record.machine != this) return false;
  // It may come straight back if it is leaving anyway: `change_all(title)` from above the title.
  const std::vector<State*> leaving = request.leaving();
  return record.phase == Phase::lingering ||
         std::find(leaving.begin(), leaving.end(), request->incoming) != leaving.end();
}

// It is too late for the state's hooks. If it was on the stack, that closes over the gap.
void Machine::forget(State& destroyed) {
  const Override hook(in_hook, true);
  Record& record = record_of(destroyed);
  const bool was_here =
      record.machine == this && record.phase > Phase::made && record.phase < Phase::gone;
  if (was_here) {
    const bool lingered = std::erase(lingering, &destroyed) > 0;
    record.phase = Phase::exiting;
    destroy_attachments(destroyed);
    if (!lingered) take_off(destroyed, false);
    record.phase = Phase::gone;
    tell_of_request(&Observer::on_removed, destroyed);
    pauses_outdated = true;
    unsettle();
  }

  std::erase(borrowed_, &destroyed);
  std::erase(change_.leaving, &destroyed);
  if (change_.below == &destroyed) change_.below = record.below;
  if (change_.opener == &destroyed) change_.opener = nullptr;
  std::vector<Ticket> own = queue.all();
  for (const Ticket& request : own) {
    if (request->incoming == &destroyed) request->incoming = nullptr;
  }
  std::erase_if(own, [&](const Ticket& request) { return request->asker != &destroyed; });
  disown(own, destroyed, false);
  if (was_here) close_opened_by(destroyed);
}

// R3.
void Machine::close_opened_by(const State& opener) {
  for (State* state : lingering) {
    if (inspect(*state).opener == &opener) record_of(*state).opener = nullptr;
  }
  const Override any_request(allowed, Allowed::any);
  for (State* state = states.top(); state; state = inspect(*state).below) {
    if (inspect(*state).opener != &opener) continue;
    record_of(*state).opener = nullptr;
    const Ticket pop = queue.make(*this);
    pop->kind = RequestKind::pop;
    pop->unguarded = true;
    submit(pop, state);
  }
}

void forget_state(State& state) noexcept {
  const std::unique_ptr<StateExtras> extras(record_of(state).extras);
  if (extras) {
    for (Machine* machine : extras->borrowers) machine->forget(state);
  }
  destroy_attachments(state);
}

}  // namespace entracte::detail
