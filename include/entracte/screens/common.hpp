#pragma once

#include <functional>
#include <memory>
#include <utility>

#include <entracte/core/await_safe.hpp>
#include <entracte/core/state.hpp>
#include <entracte/ui/text.hpp>

namespace entracte::screens {

/// What a screen does next. It gets the screen, on which to make requests:
/// `[](State& screen) { screen.push<Shop>(); }`.
using Step = std::function<void(State& screen)>;

/// A button in a screen's menu.
struct MenuItem {
  ENTRACTE_AWAIT_SAFE ui::Text label{};
  ENTRACTE_AWAIT_SAFE Step on_press{};
  ENTRACTE_AWAIT_SAFE ui::Text note{};  ///< Small print beneath the label.
};

/// Makes a state each time that one is needed.
using Factory = std::function<std::unique_ptr<State>()>;

/// A factory of `S`. Its constructor gets what the factory is called with, then copies of `args`.
template <class S, class... Args>
auto make(Args... args) {
  return [args...](auto&&... given) {
    return std::make_unique<S>(std::forward<decltype(given)>(given)..., args...);
  };
}

}  // namespace entracte::screens
