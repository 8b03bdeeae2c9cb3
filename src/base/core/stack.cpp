// The life of a stack, and the members of Stack and State that only look.

#include "core/machine.hpp"

namespace entracte {
namespace {

using detail::Machine;

// Null for a state that has outlived its stack.
Machine* own_or_constructing(Machine* machine) {
  const detail::Construction* request = machine ? nullptr : detail::current_construction();
  return request ? request->origin.machine : machine;
}

}  // namespace

// The states go first, since they use the extensions and services.
detail::Machine::~Machine() {
  closing = in_hook = true;
  constexpr std::string_view why = "the stack is being destroyed";
  remove_everything(why);
  answers.clear();
  while (!extensions.empty()) {
    const std::unique_ptr<Observer> last = std::move(extensions.back().second);
    extensions.pop_back();
    observers.remove(*last);
  }
  observers = {};
  services.clear();
  remove_everything(why);  // Their destructors may have made requests.
  answers.clear();

  for (State* state : borrowed_) {
    std::erase(extras_of(*state).borrowers, this);
    if (inspect(*state).machine == this) record_of(*state).machine = nullptr;
  }
  if (parent) std::erase(parent->children, &stack);
}

Stack::Stack() : Stack(StackOptions{}) {}
Stack::Stack(StackOptions options) : machine_(new Machine(*this, options)) {}
Stack::~Stack() { delete machine_; }

bool Stack::running() const { return machine_->states.top() || !machine_->queue.empty(); }
int Stack::exit_code() const { return machine_->exit_code; }
std::size_t Stack::size() const { return machine_->states.size(); }
State* Stack::top() { return machine_->states.top(); }

void* Stack::find_match(detail::Matcher matcher) {
  for (State* state = top(); state; state = detail::inspect(*state).below) {
    if (void* match = matcher(*state)) return match;
  }
  return nullptr;
}

void Stack::on_error(detail::Callback<void(const Error&)> handler) {
  using Handler = decltype(handler);
  machine_->error_handler = handler ? std::make_shared<Handler>(std::move(handler)) : nullptr;
}

Stack& State::stack() const {
  if (const Machine* machine = own_or_constructing(record_.machine)) return machine->stack;
  detail::abort_with(std::string(state_name()) +
                     " called stack(), but it is not on one. Call it from on_enter.");
}

bool State::takes_input() const {
  const Machine* machine = record_.machine;
  return machine && machine->holds(*this) && !record_.input_blocked &&
         (!machine->owner || machine->owner->takes_input());
}

void detail::post_event(Machine* machine, BoxPtr event) {
  if (Machine* target = own_or_constructing(machine)) target->post(std::move(event));
}

}  // namespace entracte
