// The three calls of a frame: events, updates and draws (R9 to R11).

#include "core/hooks.hpp"

namespace entracte::detail {

// Runs hooks outside settling, and then applies the requests that they made.
template <class Body>
void Machine::run_hooks(Body body) {
  {
    in_hook = true;
    const Finally finish([this] { in_hook = false; });
    body();
  }
  settle(Settle::with_children);
}

// Events.

bool Machine::dispatch(const Event& given, bool broadcast) {
  if (in_hook) {
    report_reentry(broadcast ? "broadcast" : "handle");
    return false;
  }
  settle(Settle::this_stack);
  Event event(given.type_, given.value_);
  run_hooks([&] {
    const auto routes = [&](Interceptor& one) { return one.offer_instead(event, broadcast); };
    if (!observers.any_intercepts(Topic::routing, routes)) offer_to_states(event, broadcast);
  });
  return event.consumed();
}

void Machine::offer_to_states(Event& event, bool broadcast) {
  const Offer offer{event, broadcast ? Delivery::broadcast : Delivery::until_consumed};
  for (State* state = states.top(); state; state = inspect(*state).below) {
    call_hook<Hook::event>(*state, offer);
    if (!broadcast && (event.consumed() || !inspect(*state).layer.input_below)) return;
  }
}

bool Machine::send(State& state, const Event& given, Delivery delivery) {
  const Override hook(in_hook, true);
  Event event(given.type_, given.value_);
  call_hook<Hook::event>(state, Offer{event, delivery});
  return event.consumed();
}

void Machine::post(BoxPtr event) {
  if (post_filter && post_filter(Event(event->type, event->value))) return;
  const std::lock_guard lock(posts_mutex_);
  posts_.push_back(std::move(event));
  ++post_count;
}

// One at a time, so that an exception leaves the rest for the next update.
void Machine::broadcast_posted(std::size_t count) {
  for (; count > 0; --count) {
    std::unique_lock lock(posts_mutex_);
    const BoxPtr posted = std::move(posts_.front());
    posts_.pop_front();
    --post_count;
    lock.unlock();
    dispatch(Event(posted->type, posted->value), true);
  }
}

// Updates.

void Machine::update(Duration dt) {
  if (in_hook) return report_reentry("update");
  dt = std::max(dt, Duration::zero());
  const std::size_t posted = post_count.load(std::memory_order_relaxed);
  if (answers.set_postponed(false)) unsettle();
  settle(Settle::this_stack);
  if (posted > 0) broadcast_posted(posted);
  if (observers.any(Topic::updates)) {
    run_hooks([&] { observers.tell(Topic::updates, &Observer::before_update, dt); });
  }
  run_hooks([&] {
    for (std::size_t i = lingering.size(); i-- > 0;) {
      if (i < lingering.size()) update_state(*lingering[i], dt);
    }
    for (State* state = states.lowest(&Layer::update_below); state; state = inspect(*state).above) {
      update_state(*state, dt);
    }
    observers.tell(Topic::updates, &Observer::after_update, dt);
  });
}

void Machine::update_state(State& state, Duration dt) {
  if (!state.is_paused()) call_hook<Hook::update>(state, dt);
}

// Draws.

void Machine::draw(float alpha) {
  if (parent && parent->ignores_requests()) return draw_now();
  if (in_hook) return report_reentry("draw");
  // A child stack is drawn from a draw hook, where nothing may change.
  if (!parent) settle(Settle::with_children);
  draw_states(alpha);
}

void Machine::draw_now() {
  const Override no_requests(allowed, Allowed::none);
  draw_states(last_alpha_);
}

void Machine::draw_states(float alpha) {
  const Override hook(in_hook, true);
  last_alpha_ = alpha;
  const auto draws = [&](Interceptor& one) { return one.draw_instead(alpha); };
  if (observers.any_intercepts(Topic::drawing, draws)) return;
  for (State* state = states.lowest(&Layer::draw_below); state; state = inspect(*state).above) {
    draw_state(*state, alpha);
  }
}

void Machine::draw_state(State& state, float alpha) {
  if (!state.is_paused()) record_of(state).alpha = alpha;
  call_hook<Hook::draw>(state);
}

}  // namespace entracte::detail
