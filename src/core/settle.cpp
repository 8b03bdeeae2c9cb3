// Applying requests: the one place that changes the stack.

#include <cstring>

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

template <bool Solo>
ENTRACTE_INLINE void Machine::take_off(State& state, bool by_own_request) {
  Record& record = state.record_;
  unlink<Solo>(state);
  if (record.duty) owe_answer(*std::exchange(record.duty, nullptr));
  if (record.asked) disown_requests(state, by_own_request);
}

ENTRACTE_INLINE void Machine::exit(State& state) {
  state.record_.phase = Phase::exiting;
  if (state.record_.decorated) [[unlikely]] {
    call_decorated(state, Hook::exit);
  } else {
    guarded(&state, [&] { state.on_exit(); });
    if (!state.record_.decorated) [[likely]] {
      return;
    }
  }
  destroy_attachments(state);
}

ENTRACTE_INLINE void Machine::dispose(State& state) {
  state.record_.phase = Phase::gone;
  if (state.record_.decorated) [[unlikely]] {
    notify_removed(state);
  }
  destroy(state);
}

template <bool Solo>
ENTRACTE_INLINE void Machine::remove(State& state, bool by_own_request, bool lingers) {
  Record& record = state.record_;
  if (!lingers) exit(state);
  if (!Solo) walk_ = record.below;
  take_off<Solo>(state, by_own_request);
  if (!lingers) return dispose(state);
  record.phase = Phase::lingering;
  record.leaving = false;
  lingering_.push_back(&state);
}

void Machine::remove_marked(const State* asker, bool lingers) {
  const BanScope ban(*this, exiting);
  for (walk_ = top_; marked_ > 0;) {
    if (walk_->record_.leaving) {
      --marked_;
      remove<false>(*walk_, walk_ == asker, lingers);
    } else {
      walk_ = walk_->record_.below;
    }
  }
}

void Machine::end_lingering() {
  const BanScope ban(*this, exiting);
  while (!lingering_.empty()) {
    State& state = *lingering_.front();
    lingering_.erase(lingering_.begin());
    exit(state);
    dispose(state);
  }
}

// Pausing and resuming.

template <bool Paused>
ENTRACTE_INLINE void Machine::set_paused(State& state) {
  Record& record = state.record_;
  if (record.paused == Paused) return;
  record.paused = Paused;
  if (record.decorated) [[unlikely]] {
    call_decorated(state, Paused ? Hook::pause : Hook::resume);
  } else {
    guarded(&state, [&] { Paused ? state.on_pause() : state.on_resume(); });
  }
}

ENTRACTE_INLINE void Machine::uncover(State& state) {
  state.record_.covered = false;
  if (!state.record_.held) set_paused<false>(state);
}

// The covered states are always the lowest ones, so neither walk goes deeper than the change did.
ENTRACTE_INLINE void Machine::refresh(const State* entering) {
  State* const first = suspended_ ? nullptr : lowest(&Layer::update_below);
  for (State* state = first ? first->record_.below : top_; state && !state->record_.covered;
       state = state->record_.below) {
    state->record_.covered = true;
    if (state != entering) set_paused<true>(*state);
  }
  for (State* state = first; state; state = state->record_.above) {
    if (state->record_.covered) uncover(*state);
  }
}

void Machine::refresh_all() { refresh(nullptr); }

void Machine::release_held(State& state) {
  state.record_.held = false;
  if (is_on_stack(state) && !state.record_.covered) set_paused<false>(state);
  wake_later();
}

void Machine::suspend(bool suspended) {
  suspended_ = suspended;
  refresh_due_ = true;
  wake_later();
  if (in_hook()) return;
  {
    const HookScope hook(*this);
    refresh_all();
  }
  apply_queue();
}

// Entering.

template <bool Solo>
ENTRACTE_INLINE void Machine::link_above(State* below, State& state) {
  Record& record = state.record_;
  State* above = nullptr;
  if (!Solo && below != top_) {
    above = below ? below->record_.above : lowest_of_all();
    above->record_.below = &state;
    record.covered = above->record_.covered || !above->record_.layer.update_below;
  } else {
    top_ = &state;
  }
  if (below) below->record_.above = &state;
  if (!Solo) record.above = above;
  record.below = below;
  ++size_;
}

ENTRACTE_COLD void Machine::abort_entry(State& state) {
  {
    const BanScope ban(*this, exiting);
    state.record_.phase = Phase::exiting;
    destroy_attachments(state);
    take_off<false>(state, false);
    dispose(state);
  }
  if (!top_) exit_code_ = 1;
  status_ |= unsettled | layered;
  refresh_all();
}

template <bool Solo>
ENTRACTE_INLINE void Machine::enter(RequestNode& request, State* below, bool replaces) {
  State& state = *request.incoming;
  Record& record = state.record_;
  // A solo stack has no observer, unless the state that left has just added one.
  const bool unusual = Solo ? replaces && (status_ & watched)
                            : (status_ & watched) || request.flags != 0 || next_duty_;
  record.opener = next_opener_;
  if (unusual) [[unlikely]] {
    prepare_entry(request, state);
  }
  record.phase = Phase::entering;
  if (!Solo) {
    request.incoming = nullptr;
    exit_code_ = 0;
  }
  link_above<Solo>(below, state);
  // Beneath a solo state all are paused, so a new one that blocks updates can only pause that.
  if (!Solo || record.layer.update_below) {
    refresh(&state);
  } else if (!replaces) {
    below->record_.covered = true;
    set_paused<true>(*below);
  }

  bool entered = false;
  if ((!Solo && unusual) || record.decorated) [[unlikely]] {
    entered = enter_decorated(request, state);
  } else {
    entered = guarded(&state, [&] { state.on_enter(); }) && record.phase == Phase::entering;
    record.phase = Phase::active;
    if (entered && record.decorated) [[unlikely]] {
      announce_entry(state);
    }
  }
  if (!entered) [[unlikely]] {
    abort_entry(state);
  } else if (!Solo && (record.covered || record.held)) {
    set_paused<true>(state);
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

// With `Solo`, see `is_solo_request` for what is known, and so need not be looked for.
template <bool Solo>
ENTRACTE_INLINE void Machine::apply(RequestNode& request, RequestKind kind) {
  head_ = request.next;
  cursor_ = &head_;
  const bool plain = Solo || (request.flags == 0 && !(status_ & (watched | may_wake)) && top_ &&
                              kind < RequestKind::pop_to && size_ < options_.max_depth &&
                              !(request.incoming && request.incoming->record_.decorated));
  if (!plain && !admit(request)) return;

  State* below = top_;
  assume(!Solo || below);
  if (kind == RequestKind::push) {
    next_opener_ = request.asker;
    if (!Solo) open_duty(request);
  } else if (kind == RequestKind::quit) {
    apply_quit(request);
  } else {
    State* const asker = request.asker;
    State* const subject = Solo ? asker : subject_of(request);
    const bool passes_on = kind == RequestKind::change && (Solo || subject);
    if (kind != RequestKind::pop) next_opener_ = passes_on ? subject->record_.opener : nullptr;
    if constexpr (Solo) {
      --asker->record_.asked;
      remove<true>(*subject, true, false);
      status_ &= ~exiting;
      below = top_;
    } else {
      mark_leaving(request);
      if (passes_on) next_duty_ = std::exchange(subject->record_.duty, nullptr);
      if (request.extras && kind == RequestKind::pop) hand_over_answer(request, *subject);
      if (asker) --std::exchange(request.asker, nullptr)->record_.asked;
      if (asker && (status_ & watched)) note_asker(request, *asker);
      remove_marked(request.has(RequestNode::orphan) ? nullptr : asker,
                    request.has(RequestNode::lingers));
      below = walk_;
    }
  }

  // The request is no longer in any list, so it must not point to an opener that might be
  // destroyed.
  if (kind == RequestKind::push &&
      (Solo || (request.step == RequestNode::Step::queued && request.asker))) {
    if (!Solo && (status_ & watched)) note_asker(request, *request.asker);
    --request.asker->record_.asked;
    if (!Solo) request.asker = nullptr;
  }

  if (Solo ? kind != RequestKind::pop : request.incoming != nullptr) {
    enter<Solo>(request, below, kind == RequestKind::change);
  } else if (Solo && top_ && !top_->record_.layer.update_below && !suspended_) {
    uncover(*top_);
  } else {
    // A borrowed state can be destroyed with the one that it was to replace.
    if (!Solo && next_duty_) owe_answer(*std::exchange(next_duty_, nullptr));
    if (!Solo && request.has(RequestNode::failure) && !top_) exit_code_ = 1;
    refresh(nullptr);
  }
  finish<Solo>(request);
}

template <bool Solo>
ENTRACTE_INLINE void Machine::finish(RequestNode& request) {
  if (!Solo && (request.references > 1 || request.flags != 0 || (status_ & watched))) {
    return finish_with_care(request);
  }
  request.next = std::exchange(spare_nodes_, &request);
}

// The queue.

// The commonest request: the solo state's own, with nobody to answer. It must also be plain.
ENTRACTE_INLINE bool Machine::is_solo_request(const RequestNode* request) const {
  return status_ == unsettled && request->asker == top_ && request->references == 1;
}

ENTRACTE_INLINE void Machine::note_solo() {
  static_assert(offsetof(Record, layer) + sizeof(Layer) - offsetof(Record, paused) == 8);
  std::uint64_t flags = 1;
  if (top_)
    std::memcpy(&flags, reinterpret_cast<const char*>(&top_->record_) + offsetof(Record, paused),
                8);
  if (flags != 0) [[unlikely]] {
    status_ |= layered;
  }
}

ENTRACTE_DETAIL_APART void Machine::apply_rest() {
  status_ |= busy | layered;
  const Finally idle([this] { status_ &= ~busy; });
  do {
    if (chained_ > loop_watch_ || thrown_) [[unlikely]] {
      interrupt();
    }
    if (head_)
      apply<false>(*head_, head_->kind);
    else if (!(status_ & may_wake) || !wake())
      break;
  } while (true);
  if (thrown_ || loops_ != 0) [[unlikely]] {
    end_troubled_settling();
  }
  status_ &= ~(unsettled | layered);
  note_solo();
}

template <RequestKind Kind>
ENTRACTE_DETAIL_APART void Machine::settle_solo(RequestNode& request) {
  status_ = Kind == RequestKind::push ? busy : busy | exiting;
  apply<true>(request, Kind);
  if (status_ != busy || head_) [[unlikely]] {
    return apply_rest();
  }
  status_ = 0;
  assume(Kind == RequestKind::pop || top_);
  note_solo();
}

ENTRACTE_INLINE void Machine::settle() {
  if (RequestNode* const request = head_; is_solo_request(request)) [[likely]] {
    chained_ = 0;
    if (request->is_plain(RequestKind::change)) {
      if (!top_->record_.duty && !request->incoming->record_.decorated)
        return settle_solo<RequestKind::change>(*request);
    } else if (request->is_plain(RequestKind::pop)) {
      return settle_solo<RequestKind::pop>(*request);
    } else if (request->is_plain(RequestKind::push) && size_ < options_.max_depth &&
               !request->incoming->record_.decorated) {
      return settle_solo<RequestKind::push>(*request);
    }
  }
  prepare("settle");
}

void Machine::apply_queue() {
  chained_ = 0;
  apply_rest();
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

void entracte::Stack::settle() { machine_->settle(); }
