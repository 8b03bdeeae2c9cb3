#include "core/services.hpp"

#include "core/machine.hpp"

namespace entracte::detail {
namespace {

void* own_service(const State& state, TypeId type) {
  const StateExtras* extras = Machine::record(state).extras;
  return extras ? extras->services.find(type) : nullptr;
}

}  // namespace

const State* opener_to_be(RequestKind kind, const State* asker, const Machine& machine) {
  if (kind == RequestKind::push) return asker;
  const State* replaced = asker ? asker : machine.top();
  if (kind != RequestKind::change || !replaced) return nullptr;
  return Machine::record(*replaced).opener;
}

void Services::add(TypeId type, const void* service, BoxPtr owner) {
  // Lending again and again must not grow the list.
  std::erase_if(entries_,
                [&](const Entry& old) { return !old.owner && same_type(old.type, type); });
  entries_.push_back({type, const_cast<void*>(service), std::move(owner), {}});
}

void Services::add_lazy(TypeId type, Callback<void*()> get) {
  add(type, nullptr, nullptr);
  entries_.back().get = std::move(get);
}

void* Services::find(TypeId type) const {
  for (auto entry = entries_.rbegin(); entry != entries_.rend(); ++entry) {
    if (same_type(entry->type, type)) return entry->get ? entry->get() : entry->service;
  }
  return nullptr;
}

void Services::clear() {
  while (!entries_.empty()) {
    const Entry last = std::move(entries_.back());
    entries_.pop_back();
  }
}

void* find_service(Origin origin, TypeId type) {
  const Machine* machine = origin.machine;
  const State* state = origin.asker;
  if (state && Machine::record(*state).phase == Phase::made) {
    if (void* service = own_service(*state, type)) return service;
    state = nullptr;
    const Construction* request = current_construction();
    if (request && (!machine || machine == request->machine)) {
      machine = request->machine;
      state = opener_to_be(request->kind, request->asker, *machine);
    }
  }
  for (; machine; state = machine->owner, machine = machine->parent) {
    for (; state && machine->states_provide; state = Machine::record(*state).opener) {
      if (void* service = own_service(*state, type)) return service;
    }
    if (void* service = machine->services.find(type)) return service;
  }
  return nullptr;
}

void missing_service(Origin origin, TypeId type) {
  const std::string name(plain_name(type));
  const std::string asked = std::string(origin.asker ? origin.asker->state_name() : "The program") +
                            " called use<" + name + ">(), but ";
  if (!origin.machine && !current_construction()) {
    abort_with(asked +
               "it is not on a stack. Call it from on_enter, or let push<S>(arguments) run the "
               "constructor.");
  }
  abort_with(asked + "nobody provides a " + name +
             ". Call stack.provide(service) first, or use try_use<" + name +
             ">() if it is optional.");
}

void inherit_services(Stack& child, Stack& parent) {
  Machine::of(child).parent = &Machine::of(parent);
}

void provide_lazily(Stack& stack, TypeId type, Callback<void*()> get) {
  Machine::of(stack).services.add_lazy(type, std::move(get));
}

}  // namespace entracte::detail
