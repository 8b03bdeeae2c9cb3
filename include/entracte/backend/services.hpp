#pragma once

#include <entracte/core/type_id.hpp>

namespace entracte::backend {

/// Gives the states a back end's own objects, which they reach with `use<T>()`. Each object must
/// live as long as the platform or renderer that provides it.
class Services {
 public:
  virtual ~Services() = default;

  template <class T>
  void provide(T& service) {
    add(detail::type_id<T>, &service, false);
  }

  /// For an object without which a game cannot draw past the `Canvas`, such as an `SDL_Renderer`.
  /// The renderer counts as `shared` from the moment that a state asks for it.
  template <class T>
  void provide_for_drawing(T& service) {
    add(detail::type_id<T>, &service, true);
  }

 private:
  virtual void add(detail::TypeId type, void* service, bool draws) = 0;
};

}  // namespace entracte::backend
