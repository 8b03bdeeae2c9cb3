// The members of Stack and State that only look, or pass a call on.

#include "core/machine.hpp"

namespace entracte {
namespace {

// Null for a state that has outlived its stack.
detail::Machine* machine_or_constructing(detail::Machine* machine) {
  const detail::Construction* request = machine ? nullptr : detail::current_construction();
  return request ? request->machine : machine;
}

}  // namespace

Stack::Stack() : Stack(StackOptions{}) {}

Stack::Stack(StackOptions options)
    : machine_(new detail::Machine(*this, options)), pulse_(machine_) {}

Stack::~Stack() {
  machine_->close();
  delete machine_;
}

bool Stack::running() const { return machine_->running(); }
int Stack::exit_code() const { return machine_->exit_code(); }
std::size_t Stack::size() const { return machine_->size(); }
State* Stack::top() { return machine_->top(); }

void* Stack::find_match(detail::Matcher matcher) {
  for (State* state = top(); state; state = detail::inspect(*state).below) {
    if (void* match = matcher(*state)) return match;
  }
  return nullptr;
}

void Stack::add_service(detail::TypeId type, const void* service, detail::BoxPtr owner) {
  if (!service) {
    detail::abort_with("provide was given a null pointer for " +
                       std::string(detail::plain_name(type)) + ". Make the service first.");
  }
  machine_->services.add(type, service, std::move(owner));
}

void Stack::on_error(detail::Callback<void(const Error&)> handler) {
  using Handler = decltype(handler);
  machine_->error_handler = handler ? std::make_shared<Handler>(std::move(handler)) : nullptr;
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): the signature is public.
void State::fail(std::string why) {
  if (record_.phase == detail::Phase::made) {
    detail::abort_from_constructor(this, "a call to fail (\"" + why + "\")");
  }
  if (record_.machine) record_.machine->fail(*this, why);
}

Stack& State::stack() const {
  if (const detail::Machine* machine = machine_or_constructing(record_.machine)) {
    return machine->stack();
  }
  detail::abort_with(std::string(state_name()) +
                     " called stack(), but it is not on one. Call it from on_enter.");
}

bool State::takes_input() const {
  if (!detail::Machine::is_on_stack(*this)) return false;
  for (const State* state = record_.above; state; state = state->record_.above) {
    if (!state->record_.layer.input_below) return false;
  }
  return !record_.machine->owner || record_.machine->owner->takes_input();
}

void detail::post_event(Machine* machine, BoxPtr event) {
  if (Machine* target = machine_or_constructing(machine)) target->post(std::move(event));
}

bool detail::is_exactly(const State& state, TypeId type) {
  const TypeId known = inspect(state).type;
  return known && same_type(known, type);
}

}  // namespace entracte
