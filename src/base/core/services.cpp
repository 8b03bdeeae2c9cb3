#include "core/services.hpp"

#include <algorithm>

#include "core/machine.hpp"

namespace entracte::detail {
namespace {

void* own_service(const State& state, TypeId type) {
  const StateExtras* extras = inspect(state).extras;
  return extras ? extras->services.find(type) : nullptr;
}

Services& services_of(State& state) {
  if (Machine* machine = inspect(state).machine) machine->states_provide = true;
  // A restore constructs the states that this one opened before this one has entered.
  if (const Construction* request = current_construction())
    request->origin.machine->states_provide = true;
  return extras_of(state).services;
}

// For the services that come from the tiers above, which a game cannot make itself.
std::string_view how_to_get(TypeId type) {
  const auto is_among = [&](std::initializer_list<std::string_view> names) {
    return std::find(names.begin(), names.end(), type->name) != names.end();
  };
  if (is_among({"entracte::Canvas"})) {
    return "this game has no renderer. Run it with sdl::run, or in a Host that has a renderer.";
  }
  if (is_among({"entracte::Audio", "entracte::Overlay", "entracte::Saves", "entracte::Scores",
                "entracte::Settings", "entracte::System", "entracte::Time", "entracte::Unlocks",
                "entracte::Window", "entracte::ui::Look", "entracte::ui::Translator"})) {
    return "only a host provides that. Run the game with sdl::run or a Host, not on a bare Stack.";
  }
  if (is_among({"SDL_Renderer", "SDL_Window"})) {
    return "this game does not run on that part of SDL. Run it with sdl::run, without .opengl for "
           "the renderer, and give a Driver an sdl::program.";
  }
  return {};
}

}  // namespace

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
  return fallback ? fallback(type) : nullptr;
}

void Services::clear() {
  while (!entries_.empty()) {
    const Entry last = std::move(entries_.back());
    entries_.pop_back();
  }
  fallback = {};
}

void* find_service(Origin origin, TypeId type) {
  const Machine* machine = origin.machine;
  const State* state = origin.asker;
  if (state && inspect(*state).phase == Phase::made) {
    if (void* service = own_service(*state, type)) return service;
    state = nullptr;
    const Construction* request = current_construction();
    if (request && (!machine || machine == request->origin.machine)) {
      machine = request->origin.machine;
      state = machine->opener_for(request->kind, request->origin.asker);
    }
  }
  for (; machine; state = machine->owner, machine = machine->parent) {
    for (; state && machine->states_provide; state = inspect(*state).opener) {
      if (void* service = own_service(*state, type)) return service;
    }
    if (void* service = machine->services.find(type)) return service;
  }
  return nullptr;
}

void missing_service(Origin origin, TypeId type) {
  const std::string name(plain_name(type));
  std::string asked = std::string(origin.asker ? origin.asker->state_name() : "The program") +
                      " called use<" + name + ">(), but ";
  if (!origin.machine && !current_construction()) {
    abort_with(asked +
               "it is not on a stack. Call it from on_enter, or let push<S>(arguments) run the "
               "constructor.");
  }
  if (const std::string_view fix = how_to_get(type); !fix.empty()) abort_with(asked.append(fix));
  abort_with(asked + "nobody provides a " + name +
             ". Call stack.provide(service) first, or use try_use<" + name +
             ">() if it is optional.");
}

void add_service(Origin to, TypeId type, const void* service, BoxPtr owner) {
  if (!service) {
    abort_with(std::string(to.asker ? to.asker->state_name() : "The program") +
               " gave provide a null pointer for " + std::string(plain_name(type)) +
               ". Make the service first.");
  }
  (to.asker ? services_of(*to.asker) : to.machine->services).add(type, service, std::move(owner));
}

void inherit_services(Stack& stack, Stack& parent) {
  Machine::of(stack).services.fallback = [&parent](TypeId type) {
    return find_service(Origin(parent), type);
  };
}

void inherit_services(State& state, Callback<void*(TypeId)> find) {
  services_of(state).fallback = std::move(find);
}

void provide_lazily(Stack& stack, TypeId type, Callback<void*()> get) {
  Machine::of(stack).services.add_lazy(type, std::move(get));
}

}  // namespace entracte::detail
