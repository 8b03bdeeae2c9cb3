// What <entracte/core/extension.hpp> offers the other layers.

#include "core/machine.hpp"

namespace entracte::detail {
namespace {

std::vector<State*> upwards_from(State* state) {
  std::vector<State*> found;
  for (; state; state = inspect(*state).above) found.push_back(state);
  return found;
}

}  // namespace

StateExtras& extras_of(State& state) {
  StateExtras*& extras = record_of(state).extras;
  if (!extras) extras = new StateExtras;
  return *extras;
}

Attachment& add_attachment(State& state, TypeId type, std::unique_ptr<Attachment> made,
                           bool first) {
  Record& record = record_of(state);
  Attachment* const added = made.release();
  Attachment::Link& link = added->attachment_link;
  link = {type, first ? nullptr : record.last_attachment,
          first ? record.first_attachment : nullptr};
  (link.previous ? link.previous->attachment_link.next : record.first_attachment) = added;
  (link.next ? link.next->attachment_link.previous : record.last_attachment) = added;
  return *added;
}

void destroy_attachments(State& state) {
  Record& record = record_of(state);
  while (const std::unique_ptr<Attachment> last{record.last_attachment}) {
    Attachment* const previous = last->attachment_link.previous;
    record.last_attachment = previous;
    (previous ? previous->attachment_link.next : record.first_attachment) = nullptr;
  }
  if (record.extras) record.extras->services.clear();
}

void add_observer(Stack& stack, Observer& observer) { Machine::of(stack).observers.add(observer); }
void add_observer(Stack& stack, Interceptor& one) { Machine::of(stack).observers.add(one); }
void remove_observer(Stack& stack, Observer& one) { Machine::of(stack).observers.remove(one); }

Observer* find_extension(Stack& stack, TypeId wanted) {
  for (const auto& [type, object] : Machine::of(stack).extensions) {
    if (same_type(type, wanted)) return object.get();
  }
  return nullptr;
}

void own_extension(Stack& stack, TypeId type, std::unique_ptr<Observer> object) {
  Machine::of(stack).extensions.emplace_back(type, std::move(object));
}

std::vector<State*> states(Stack& stack) {
  return upwards_from(Machine::of(stack).states.bottom());
}
State* lowest_visible(Stack& stack) { return Machine::of(stack).states.lowest(&Layer::draw_below); }
std::vector<State*> visible_states(Stack& stack) { return upwards_from(lowest_visible(stack)); }
const std::vector<State*>& lingering_states(Stack& stack) { return Machine::of(stack).lingering; }
const std::vector<Stack*>& children_of(Stack& stack) { return Machine::of(stack).children; }
State* owner_of(Stack& stack) { return Machine::of(stack).owner; }
WorkToken& current_work(Stack& stack) { return Machine::of(stack).work; }
bool in_hook(Stack& stack) { return Machine::of(stack).in_hook; }
bool has_queued_requests(Stack& stack) { return Machine::of(stack).queue.has_queued(); }
bool has_posts(Stack& stack) { return Machine::of(stack).post_count > 0; }
void report(Stack& stack, const Error& error) { Machine::of(stack).report(error); }
void end_lingering(Stack& stack) { Machine::of(stack).end_lingering(); }
void discard(State& state) { inspect(state).machine->discard(state); }
void draw_now(Stack& stack) { Machine::of(stack).draw_now(); }
void draw_state(State& state, float alpha) { inspect(state).machine->draw_state(state, alpha); }
void hold(State& state) { record_of(state).held = true; }
void set_layer(State& state, Layer lets_through) { record_of(state).layer = lets_through; }
void set_opener(State& state, const State* opener) {
  record_of(state).opener = const_cast<State*>(opener);
}

void adopt_child(State& owner, Stack& child) {
  Machine& parent = *inspect(owner).machine;
  Machine& machine = Machine::of(child);
  machine.owner = &owner;
  machine.parent = &parent;
  machine.outermost = parent.outermost;
  machine.nesting = parent.nesting + 1;
  machine.options = parent.options;
  machine.loop = LoopDetector(parent.options.max_chained_requests);
  machine.suspended = owner.is_paused();
  parent.children.push_back(&child);
  parent.observers.tell_all(&Observer::on_child, child);
}

void set_suspended(Stack& child, bool suspended) {
  Machine& machine = Machine::of(child);
  machine.suspended = suspended;
  machine.pauses_outdated = true;
  machine.unsettle();
  machine.settle();
}

bool pass_on(Stack& child, const Event& event, bool broadcast) {
  return Machine::of(child).offer(event, broadcast);
}

void set_post_filter(Stack& stack, Callback<bool(const Event&)> filter) {
  Machine::of(stack).post_filter = std::move(filter);
}

void release_held(State& state) {
  Record& record = record_of(state);
  record.held = false;
  if (record.machine->holds(state) && !record.covered) record.machine->set_paused(state, false);
  record.machine->unsettle();
}

void run_as_hook(Stack& stack, const std::function<void()>& body) {
  const InHook hook(Machine::of(stack));
  body();
}

void run_without_requests(Stack& stack, const std::function<void()>& body) {
  const Override no_requests(Machine::of(stack).outermost->allowed, Machine::Allowed::none);
  run_as_hook(stack, body);
}

bool send(State& state, const Event& event, Delivery delivery) {
  return inspect(state).machine->send(state, event, delivery);
}

void offer_to_states(Stack& stack, Event& event, bool broadcast) {
  Machine::of(stack).offer_to_states(event, broadcast);
}

}  // namespace entracte::detail
