#pragma once

#include <entracte/core/stack.hpp>

namespace entracte {

/// Lends a service to this state, the states that it opens, theirs, and their child stacks. For
/// them it hides any other `T`. It ends when the state leaves. Call it from `on_enter`, or from the
/// constructor if the constructors of restored states need it.
template <class T>
void provide(State& state, T& service) {
  detail::add_service(detail::Origin(state), detail::type_id<T>, std::addressof(service), nullptr);
}

/// As above, but the service is destroyed when the state leaves.
template <class T>
T& provide(State& state, std::unique_ptr<T> service) {
  T* address = service.get();
  detail::add_service(detail::Origin(state), detail::type_id<T>, address,
                      detail::box(std::move(service)));
  return *address;
}

}  // namespace entracte
