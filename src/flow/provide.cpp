#include <entracte/flow/provide.hpp>

#include "core/machine.hpp"

namespace entracte::detail {

void add_state_service(State& state, TypeId type, const void* service, BoxPtr owner) {
  if (!service) {
    abort_with(std::string(state.state_name()) + " gave provide a null pointer for " +
               std::string(plain_name(type)) + ". Make the service first.");
  }
  Machine::extras(state).services.add(type, service, std::move(owner));
  if (Machine* machine = inspect(state).machine) machine->states_provide = true;
  // A restore constructs the states that this one opened before this one has entered.
  if (const Construction* request = current_construction()) request->machine->states_provide = true;
}

}  // namespace entracte::detail
