#pragma once

#include "core/machine.hpp"

namespace entracte::detail {

/// The input of `Hook::event`. That of `Hook::update` is its duration; the others have none.
struct Offer {
  bool goes_on() const { return !event.consumed() || delivery != Delivery::until_consumed; }

  Event& event;
  Delivery delivery;
};

/// Calls one of a state's hooks, inside the calls to its attachments, inside those to observers.
/// An exception ends an event, update or draw at once. The other hooks belong to a request, which
/// is completed first (R13).
template <Hook hook, class Input>
void Machine::call_hook(State& state, [[maybe_unused]] const Input& input) {
  assert(in_hook);
  const auto run = [&](auto call) {
    if constexpr (hook < Hook::event) {
      return guarded(&state, call);
    } else {
      call();
    }
  };
  [[maybe_unused]] const auto tell_attachments = [&](auto call, auto&... with) {
    each_attachment(state, [&](Attachment& one) { run([&] { (one.*call)(with...); }); });
  };
  Record& record = state.record_;
  last_called_ = &state;

  run([&] { observers.tell(hook, &Observer::before_hook, state); });
  if constexpr (hook == Hook::enter) {
    if (!run([&] { state.on_enter(); })) record.phase = Phase::failing;
  } else if constexpr (hook == Hook::exit) {
    tell_attachments(&Attachment::on_exit);
    run([&] { state.on_exit(); });
  } else if constexpr (hook == Hook::pause) {
    tell_attachments(&Attachment::on_pause);
    run([&] { state.on_pause(); });
  } else if constexpr (hook == Hook::resume) {
    run([&] { state.on_resume(); });
    tell_attachments(&Attachment::on_resume);
  } else if constexpr (hook == Hook::event) {
    each_attachment(state, [&](Attachment& one) {
      if (input.goes_on()) one.on_event(input.event, input.delivery == Delivery::broadcast);
    });
    if (input.goes_on() && input.delivery != Delivery::attachments_only) {
      const Finally after([&] { tell_attachments(&Attachment::after_event); });
      state.on_event(input.event);
    }
  } else if constexpr (hook == Hook::update) {
    const Tick tick{input, record.time, record.index};
    tell_attachments(&Attachment::on_tick, tick);
    // The clock moves first, so that a wait begun in `on_update` counts from the end of the tick.
    record.time += tick.dt;
    ++record.index;
    state.on_update(tick);
    tell_attachments(&Attachment::after_tick, tick);
  } else {
    const Frame frame{record.alpha};
    state.on_draw(frame);
    tell_attachments(&Attachment::after_draw, frame);
  }
  run([&] { observers.tell(hook, &Observer::after_hook, state); });
}

}  // namespace entracte::detail
