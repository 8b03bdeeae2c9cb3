// The three calls of a frame: events, updates and draws.

#include "core/machine.hpp"

namespace entracte {
namespace detail {

// False if the call must be ignored.
ENTRACTE_DETAIL_APART bool Machine::prepare(const char* call) {
  if (status_ & busy) [[unlikely]] {
    report_reentry(call);
    return false;
  }
  if (status_ & unsettled) apply_queue();
  return true;
}

// Events.

template <bool Broadcast>
ENTRACTE_INLINE void Machine::offer(Event& event) {
  for (State* state = top_; state; state = state->record_.below) {
    last_called_ = state;
    if (state->record_.decorated) [[unlikely]] {
      event_decorated(*state, event, Broadcast);
    } else {
      state->on_event(event);
    }
    if (!Broadcast && (!state->record_.layer.input_below || event.consumed())) break;
  }
}

template <bool Broadcast>
ENTRACTE_DETAIL_APART bool Machine::dispatch_with_care(Event& event) {
  if (!prepare(Broadcast ? "broadcast" : "handle")) return false;
  as_hooks([&] {
    notify(&Observer::before_event, event, Broadcast);
    offer<Broadcast>(event);
    notify(&Observer::after_event, event, Broadcast);
  });
  return event.consumed();
}

template <bool Broadcast>
ENTRACTE_INLINE bool Machine::dispatch(Event& event) {
  if (status_ & ~layered) [[unlikely]] {
    return dispatch_with_care<Broadcast>(event);
  }
  as_hooks([&] { offer<Broadcast>(event); });
  return event.consumed();
}

bool Machine::send(State& state, Event& event) {
  const HookScope hook(*this);
  event_decorated(state, event, true);
  return event.consumed();
}

void Machine::post(BoxPtr event) {
  if (post_filter && post_filter(Event(event->type, event->value))) return;
  const std::lock_guard lock(posts_mutex_);
  posts_.push_back(std::move(event));
  posts_waiting_.store(static_cast<unsigned>(posts_.size()), std::memory_order_relaxed);
}

// One at a time, so that an exception leaves the rest for the next update.
void Machine::broadcast_posted(unsigned count) {
  for (; count > 0; --count) {
    BoxPtr posted;
    {
      const std::lock_guard lock(posts_mutex_);
      posted = std::move(posts_.front());
      posts_.pop_front();
      posts_waiting_.store(static_cast<unsigned>(posts_.size()), std::memory_order_relaxed);
    }
    Event event(posted->type, posted->value);
    dispatch_with_care<true>(event);
  }
}

// Updates.

ENTRACTE_INLINE void Machine::update_state(State& state, Duration dt) {
  const Record& record = state.record_;
  if (record.paused) return;
  last_called_ = &state;
  const Tick tick{dt, record.time, record.index};
  if (record.decorated) [[unlikely]] {
    update_decorated(state, tick);
  } else {
    state.run_update(tick);
  }
}

ENTRACTE_INLINE void Machine::update_states(Duration dt) {
  for (State* state = lowest(&Layer::update_below); state; state = state->record_.above) {
    update_state(*state, dt);
  }
}

ENTRACTE_DETAIL_APART void Machine::update_with_care(Duration dt) {
  if (in_hook()) return report_reentry("update");
  const unsigned posted = posts_waiting_.load(std::memory_order_relaxed);
  if (status_ & postponed) {
    for (RequestNode* answer : answers_) answer->clear(RequestNode::postponed);
    status_ &= ~postponed;
    wake_later();
  }
  prepare("update");
  broadcast_posted(posted);
  as_hooks([&] { notify(&Observer::before_update, dt); });
  as_hooks([&] {
    for (std::size_t i = lingering_.size(); i-- > 0;) {
      if (i < lingering_.size()) update_state(*lingering_[i], dt);
    }
    update_states(dt);
    notify(&Observer::after_update, dt);
  });
}

ENTRACTE_INLINE void Machine::update(Duration dt) {
  if ((status_ & ~layered) || posts_waiting_.load(std::memory_order_relaxed) || dt.count() < 0)
      [[unlikely]] {
    return update_with_care(dt.count() < 0 ? Duration::zero() : dt);
  }
  as_hooks([&] { update_states(dt); });
}

// Draws.

ENTRACTE_INLINE void Machine::draw_one(State& state, float alpha) {
  Record& record = state.record_;
  if (!record.paused) record.alpha = alpha;
  last_called_ = &state;
  const Frame frame{record.alpha};
  if (record.decorated) [[unlikely]] {
    draw_decorated(state, frame);
  } else {
    state.on_draw(frame);
  }
}

ENTRACTE_INLINE void Machine::draw_visible(float alpha) {
  for (State* state = lowest(&Layer::draw_below); state; state = state->record_.above) {
    draw_one(*state, alpha);
  }
}

void Machine::draw_state(State& state, float alpha) { draw_one(state, alpha); }

void Machine::draw_states(float alpha) { draw_visible(alpha); }

void Machine::draw_watched(float alpha) {
  const HookScope hook(*this);
  last_alpha_ = alpha;
  for (std::size_t i = 0; i < interceptors_.size(); ++i) {  // NOLINT(modernize-loop-convert)
    if (interceptors_[i] && interceptors_[i]->draw_instead(alpha)) return;
  }
  draw_visible(alpha);
}

void Machine::draw_now() {
  as_snapshot([this] { draw_watched(last_alpha_); });
}

ENTRACTE_INLINE void Machine::draw(float alpha) {
  if (status_ & ~layered) [[unlikely]] {
    if (prepare("draw")) draw_watched(alpha);
    return;
  }
  status_ |= busy;
  const Finally idle([this] { status_ &= ~busy; });
  draw_visible(alpha);
}

}  // namespace detail

bool Stack::handle_view(Event& event) { return machine_->dispatch<false>(event); }
bool Stack::broadcast_view(Event& event) { return machine_->dispatch<true>(event); }
void Stack::update_all(Duration dt) { machine_->update(dt); }
void Stack::draw_all(float alpha) { machine_->draw(alpha); }

}  // namespace entracte
