// Applying requests: the one place that changes the stack.

#include "core/machine.hpp"

namespace entracte::detail {

// Which states leave.

State* Machine::target_of(const RequestNode& request) const {
  State* state = subject_of(request);
  while (state && !request.matches(*state)) state = state->record_.below;
  return state;
}

void Machine::mark_all() {
  for (State* state = top_; state; state = state->record_.below) state->record_.leaving = true;
  marked_ = size_;
}

ENTRACTE_INLINE void Machine::mark_leaving(const RequestNode& request) {
  const bool uncovers = request.kind == RequestKind::pop_to;
  if (request.kind == RequestKind::change_all || request.kind == RequestKind::quit) {
    return mark_all();
  }
  State* base = uncovers ? target_of(request) : subject_of(request);
  if (!base) return;
  if (!uncovers) {
    base->record_.leaving = true;
    marked_ = 1;
  }
  // A state is always above its opener, so one pass upwards finds all that close with it.
  for (State* state = base->record_.above; state; state = state->record_.above) {
    Record& record = state->record_;
    if ((uncovers && !is_hud(record.layer)) || (record.opener && record.opener->record_.leaving)) {
      record.leaving = true;
      ++marked_;
    }
  }
}

std::vector<State*> Machine::leaving(const RequestNode& request) {
  std::vector<State*> states;
  if (request.kind == RequestKind::push) return states;
  mark_leaving(request);
  for (State* state = top_; marked_ > 0; state = state->record_.below) {
    if (!std::exchange(state->record_.leaving, false)) continue;
    states.push_back(state);
    --marked_;
  }
  return states;
}

// Leaving.

ENTRACTE_INLINE void Machine::take_off(State& state, bool by_own_request) {
  Record& record = state.record_;
  unlink(state);
  if (record.duty) owe_answer(*std::exchange(record.duty, nullptr));
  if (record.asked) disown_requests(state, by_own_request);
}

ENTRACTE_INLINE void Machine::exit(State& state) {
  state.record_.phase = Phase::exiting;
  if (state.record_.decorated) [[unlikely]] {
    call_decorated(state, Hook::exit);
    destroy_attachments(state);
  } else {
    guarded(&state, [&] { state.on_exit(); });
    if (state.record_.decorated) destroy_attachments(state);
  }
}

ENTRACTE_INLINE void Machine::dispose(State& state) {
  Record& record = state.record_;
  record.phase = Phase::gone;
  if (status_ & watched) [[unlikely]] {
    notify_removed(state);
  }
  destroy(state);
}

ENTRACTE_INLINE void Machine::remove_marked(const State* asker, bool lingers) {
  ban_ = Ban::exiting;
  walk_ = top_;
  while (marked_ > 0) {
    State& state = *walk_;
    Record& record = state.record_;
    if (!record.leaving) {
      walk_ = record.below;
      continue;
    }
    --marked_;
    if (!lingers) exit(state);
    walk_ = record.below;
    take_off(state, &state == asker);
    if (lingers) [[unlikely]] {
      record.phase = Phase::lingering;
      record.leaving = false;
      lingering_.push_back(&state);
    } else {
      dispose(state);
    }
  }
  ban_ = Ban::none;
}

void Machine::end_lingering() {
  const Override ban(ban_, Ban::exiting);
  while (!lingering_.empty()) {
    State& state = *lingering_.front();
    lingering_.erase(lingering_.begin());
    exit(state);
    dispose(state);
  }
}

// Pausing and resuming.

ENTRACTE_INLINE void Machine::set_paused(State& state, bool paused) {
  Record& record = state.record_;
  if (record.paused == paused) return;
  record.paused = paused;
  if (record.decorated) [[unlikely]] {
    call_decorated(state, paused ? Hook::pause : Hook::resume);
  } else {
    guarded(&state, [&] { paused ? state.on_pause() : state.on_resume(); });
  }
}

// The covered states are always the lowest ones, so neither walk goes deeper than the change did.
ENTRACTE_INLINE void Machine::refresh(const State* entering) {
  State* const first = suspended_ ? nullptr : lowest(&Layer::update_below);
  for (State* state = first ? first->record_.below : top_; state && !state->record_.covered;
       state = state->record_.below) {
    state->record_.covered = true;
    if (state != entering) set_paused(*state, true);
  }
  for (State* state = first; state; state = state->record_.above) {
    if (!state->record_.covered) continue;
    state->record_.covered = false;
    if (!state->record_.held) set_paused(*state, false);
  }
}

void Machine::refresh_all() { refresh(nullptr); }

void Machine::release_held(State& state) {
  state.record_.held = false;
  if (is_on_stack(state) && !state.record_.covered) set_paused(state, false);
  status_ |= unsettled;
}

void Machine::suspend(bool suspended) {
  suspended_ = suspended;
  refresh_due_ = may_wake_ = true;
  status_ |= unsettled;
  if (in_hook()) return;
  {
    const HookScope hook(*this);
    refresh_all();
  }
  apply_queue();
}

// Entering.

ENTRACTE_INLINE void Machine::link_above(State* below, State& state) {
  Record& record = state.record_;
  State* above = nullptr;
  if (below != top_) [[unlikely]] {
    above = below ? below->record_.above : lowest_of_all();
    above->record_.below = &state;
    record.covered = above->record_.covered || !above->record_.layer.update_below;
  } else {
    top_ = &state;
  }
  if (below) below->record_.above = &state;
  record.above = above;
  record.below = below;
  ++size_;
}

ENTRACTE_COLD void Machine::abort_entry(State& state) {
  {
    const Override ban(ban_, Ban::exiting);
    state.record_.phase = Phase::exiting;
    destroy_attachments(state);
    take_off(state, false);
    dispose(state);
  }
  if (!top_) exit_code_ = 1;
  refresh_all();
}

ENTRACTE_INLINE void Machine::enter(RequestNode& request, State* below) {
  State& state = *request.incoming;
  Record& record = state.record_;
  const bool unusual = request.flags != 0 || request.extras || next_duty_ || (status_ & watched);
  if (unusual) [[unlikely]] {
    prepare_entry(request, state);
  } else {
    record.opener = next_opener_;
  }
  request.incoming = nullptr;
  record.phase = Phase::entering;
  exit_code_ = 0;
  link_above(below, state);
  refresh(&state);

  bool entered = false;
  if (unusual || record.decorated) [[unlikely]] {
    entered = enter_decorated(request, state);
  } else {
    entered = guarded(&state, [&] { state.on_enter(); }) && record.phase == Phase::entering;
    record.phase = Phase::active;
    if (entered && record.decorated) announce_entry(state);
  }
  if (!entered) [[unlikely]] {
    abort_entry(state);
  } else if (record.covered || record.held) [[unlikely]] {
    set_paused(state, true);
  }
}

// One request.

ENTRACTE_COLD void Machine::apply_quit(RequestNode& request) {
  discard_requests("the stack quit");
  end_lingering();
  mark_all();
  remove_marked(nullptr, false);
  discard_requests("the stack quit");
  exit_code_ = request.exit_code;
}

ENTRACTE_INLINE void Machine::apply(RequestNode& request) {
  const bool plain = request.flags == 0 && !may_wake_ && !(status_ & watched) && top_ &&
                     request.kind < RequestKind::pop_to && size_ < options_.max_depth &&
                     !(request.incoming && request.incoming->record_.decorated);
  if (!plain && !admit(request)) return;

  State* below = top_;
  if (request.kind == RequestKind::push) {
    next_opener_ = request.asker;
    if (request.references > 1 || request.extras) open_duty(request);
  } else if (request.kind == RequestKind::quit) [[unlikely]] {
    apply_quit(request);
  } else {
    next_opener_ = nullptr;
    mark_leaving(request);
    State* subject = subject_of(request);
    if (request.kind == RequestKind::change && subject) {
      next_opener_ = subject->record_.opener;
      next_duty_ = std::exchange(subject->record_.duty, nullptr);
    } else if (request.extras && request.kind == RequestKind::pop) {
      hand_over_answer(request, *subject);
    }
    State* asker = std::exchange(request.asker, nullptr);
    if (asker) --asker->record_.asked;
    if (!plain && asker && (status_ & watched)) note_asker(request, *asker);
    remove_marked(request.has(RequestNode::orphan) ? nullptr : asker,
                  request.has(RequestNode::lingers));
    below = walk_;
  }

  if (request.incoming) {
    enter(request, below);
  } else {
    // A borrowed state can be destroyed with the one that it was to replace.
    if (next_duty_) owe_answer(*std::exchange(next_duty_, nullptr));
    if (request.has(RequestNode::failure) && !top_) exit_code_ = 1;
    refresh(nullptr);
  }
  finish(request);
}

ENTRACTE_INLINE void Machine::finish(RequestNode& request) {
  if (request.references > 1 || request.extras || (status_ & watched)) [[unlikely]] {
    return finish_with_care(request);
  }
  if (request.asker) --request.asker->record_.asked;
  request.next = std::exchange(spare_nodes_, &request);
}

// The queue.

void Machine::apply_queue() {
  status_ |= busy;
  const Finally idle([this] { status_ &= ~busy; });
  chained_ = 0;
  for (;;) {
    if (RequestNode* request = head_) {
      head_ = request->next;
      cursor_ = &head_;
      apply(*request);
    } else if (!may_wake_ || !wake()) {
      break;
    }
    if (chained_ > loop_watch_ || thrown_) [[unlikely]] {
      interrupt();
    }
  }
  status_ &= ~unsettled;
  if (thrown_ || loops_ != 0) [[unlikely]] {
    end_troubled_settling();
  }
}

void Machine::close() {
  closing_ = true;
  status_ |= busy;
  discard_requests("the stack is being destroyed");
  end_lingering();
  mark_all();
  remove_marked(nullptr, false);
  discard_requests("the stack is being destroyed");
}

}  // namespace entracte::detail
