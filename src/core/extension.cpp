// Attachments, observers and interceptors.

#include <algorithm>

#include "core/machine.hpp"

namespace entracte::detail {
namespace {

std::vector<State*> upwards_from(State* state) {
  std::vector<State*> found;
  for (; state; state = Machine::record(*state).above) found.push_back(state);
  return found;
}

}  // namespace

Attachment* find_attachment(const State& state, TypeId type) {
  if (const StateExtras* extras = Machine::record(state).extras) {
    for (const StateExtras::Attached& attached : extras->attachments) {
      if (same_type(attached.type, type)) return attached.object.get();
    }
  }
  return nullptr;
}

Attachment& add_attachment(State& state, TypeId type, std::unique_ptr<Attachment> object) {
  auto& attachments = Machine::extras(state).attachments;
  attachments.push_back({type, std::move(object)});
  return *attachments.back().object;
}

void Machine::add_observer(Observer& observer) {
  if (!in_hook()) std::erase(observers_, nullptr);
  observers_.push_back(&observer);
  status_ |= watched;
  for (State* state = top_; state; state = state->record_.below) state->record_.decorated = true;
}

void Machine::add_interceptor(Interceptor& interceptor) {
  add_observer(interceptor);
  const auto later = std::find_if(interceptors_.begin(), interceptors_.end(), [&](auto* other) {
    return other && other->rank() > interceptor.rank();
  });
  interceptors_.insert(later, &interceptor);
}

// Leaves a gap, since the list may be in use.
void Machine::remove_observer(Observer& observer) {
  for (Observer*& one : observers_) {
    if (one == &observer) one = nullptr;
  }
  for (Interceptor*& one : interceptors_) {
    if (one == &observer) one = nullptr;
  }
}

void add_observer(Stack& stack, Observer& observer) { Machine::of(stack).add_observer(observer); }

void add_interceptor(Stack& stack, Interceptor& interceptor) {
  Machine::of(stack).add_interceptor(interceptor);
}

void remove_observer(Stack& stack, Observer& observer) {
  Machine::of(stack).remove_observer(observer);
}

Observer* find_extension(Stack& stack, TypeId type) {
  for (const Machine::Extension& extension : Machine::of(stack).extensions) {
    if (same_type(extension.type, type)) return extension.object.get();
  }
  return nullptr;
}

void own_extension(Stack& stack, TypeId type, std::unique_ptr<Observer> object) {
  Machine::of(stack).extensions.push_back({type, std::move(object)});
}

const Record& inspect(const State& state) { return Machine::record(state); }

std::vector<State*> states(Stack& stack) {
  return upwards_from(Machine::of(stack).lowest_of_all());
}

std::vector<State*> visible_states(Stack& stack) {
  return upwards_from(Machine::of(stack).lowest(&Layer::draw_below));
}

State* owner_of(Stack& stack) { return Machine::of(stack).owner; }

bool in_hook(Stack& stack) { return Machine::of(stack).in_hook(); }

void set_post_filter(Stack& stack, Callback<bool(const Event&)> filter) {
  Machine::of(stack).post_filter = std::move(filter);
}

void report(Stack& stack, const Error& error) { Machine::of(stack).report(error); }

void draw_now(Stack& stack) { Machine::of(stack).draw_now(); }

void draw_states(Stack& stack, float alpha) { Machine::of(stack).draw_states(alpha); }

void draw_state(State& state, float alpha) { inspect(state).machine->draw_state(state, alpha); }

void set_layer(State& state, Layer lets_through) { Machine::record(state).layer = lets_through; }

}  // namespace entracte::detail
