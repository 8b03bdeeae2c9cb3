// Hooks of a state that has attachments or observers.

#include "core/machine.hpp"

namespace entracte::detail {

void Machine::call_decorated(State& state, Hook hook) {
  last_called_ = &state;
  const auto tell_attachments = [&](void (Attachment::*call)()) {
    each_attachment(state, [&](Attachment& one) { guarded(&state, [&] { (one.*call)(); }); });
  };
  guarded(&state, [&] { notify(&Observer::before_hook, state, hook); });
  if (hook == Hook::pause) tell_attachments(&Attachment::on_pause);
  guarded(&state, [&] {
    if (hook == Hook::pause) state.on_pause();
    if (hook == Hook::resume) state.on_resume();
    if (hook == Hook::exit) state.on_exit();
  });
  if (hook == Hook::resume) tell_attachments(&Attachment::on_resume);
  guarded(&state, [&] { notify(&Observer::after_hook, state, hook); });
}

void Machine::notify_removed(const State& state) {
  guarded(&state, [&] { notify(&Observer::on_removed, state); });
}

void Machine::prepare_entry(RequestNode& request, State& state) {
  if (request.has(RequestNode::borrowed)) {
    take_borrowed(request);
    Machine* former = state.record_.machine;
    if (former && former != this && state.record_.asked) former->disown_requests(state, false);
    stop_visiting(state);
    state.record_.machine = this;
  }
  Record& record = state.record_;
  record.duty = std::exchange(next_duty_, nullptr);
  record.held = request.has(RequestNode::holds);
  if (status_ & watched) record.decorated = true;

  if (const Placement* placement = Ticket(request).option<Placement>()) {
    record.time = placement->time;
    record.index = placement->index;
    if (request.kind != RequestKind::push) return;
    for (State* other = top_; other; other = other->record_.below) {
      if (other == placement->opener) record.opener = other;
    }
  }
}

// False if the state failed or threw.
bool Machine::enter_decorated(RequestNode& request, State& state) {
  Record& record = state.record_;
  const Placement* placement = Ticket(request).option<Placement>();
  if (record.extras && !record.extras->services.empty()) states_provide = true;
  if (record.duty && record.duty != &request) check_replacement(*record.duty, state);

  guarded(&state, [&] {
    if (placement && placement->before_enter) placement->before_enter(state);
  });
  guarded(&state, [&] { notify(&Observer::before_hook, state, Hook::enter); });
  const bool entered =
      guarded(&state, [&] { state.on_enter(); }) && record.phase == Phase::entering;
  if (entered) record.phase = Phase::active;
  guarded(&state, [&] { notify(&Observer::after_hook, state, Hook::enter); });
  if (!entered) return false;

  guarded(&state, [&] {
    if (placement && placement->after_enter) placement->after_enter(state);
  });
  announce_entry(state);
  return true;
}

void Machine::announce_entry(State& state) {
  each_attachment(state, [&](Attachment& one) { guarded(&state, [&] { one.on_entered(); }); });
}

void Machine::event_decorated(State& state, Event& event, bool broadcast) {
  const auto wanted = [&] { return broadcast || !event.consumed(); };
  notify(&Observer::before_hook, state, Hook::event);
  each_attachment(state, [&](Attachment& one) {
    if (wanted()) one.on_event(event, broadcast);
  });
  if (wanted()) state.on_event(event);
  notify(&Observer::after_hook, state, Hook::event);
}

void Machine::update_decorated(State& state, const Tick& tick) {
  notify(&Observer::before_hook, state, Hook::update);
  each_attachment(state, [&](Attachment& one) { one.on_tick(tick); });
  state.run_update(tick);
  each_attachment(state, [&](Attachment& one) { one.after_tick(tick); });
  notify(&Observer::after_hook, state, Hook::update);
}

void Machine::draw_decorated(State& state, const Frame& frame) {
  notify(&Observer::before_hook, state, Hook::draw);
  state.on_draw(frame);
  each_attachment(state, [&](Attachment& one) { one.after_draw(frame); });
  notify(&Observer::after_hook, state, Hook::draw);
}

}  // namespace entracte::detail
