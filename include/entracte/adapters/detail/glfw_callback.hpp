#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <map>
#include <utility>

#include <entracte/adapters/detail/glfw_tables.hpp>

namespace entracte::detail::glfw_events {

/// Shares one of a window's callbacks with the game: `listen` is called once for each event, and
/// then whichever callback was displaced.
///
/// Someone who sets a callback later may call the one that they found, and put it back when they
/// are done, as Dear ImGui does. So each `install` over a new callback uses a function of its own.
template <auto listen, class = decltype(listen)>
class SharedCallback;

template <auto listen, class... Args>
class SharedCallback<listen, void (*)(GLFWwindow*, Args...)> {
 public:
  using Callback = void (*)(GLFWwindow*, Args...);

  /// Call it again to get back in front of a callback that has been set since.
  static void install(GLFWwindow* window, Callback (*set)(GLFWwindow*, Callback)) {
    constexpr std::array<Callback, levels> own{call<0>, call<1>, call<2>, call<3>};
    Chain& chain = chain_of(window);
    const Callback found = set(window, nullptr);
    const auto place = std::find(own.begin(), own.end(), found);
    if (place != own.end()) {
      chain.used = static_cast<std::size_t>(place - own.begin()) + 1;
    } else {
      chain.used = found ? (std::min)(chain.used + 1, levels) : 1;
      chain.displaced[chain.used - 1] = found;
    }
    set(window, own[chain.used - 1]);
  }

 private:
  static constexpr std::size_t levels = 4;

  struct Chain {
    std::array<Callback, levels> displaced{};
    std::size_t used = 0;
    std::size_t calling = levels;  ///< The level whose displaced callback is running.
  };

  static Chain& chain_of(GLFWwindow* window) {
    static auto& all = *new std::map<GLFWwindow*, Chain>;  // GLFW may call while the program ends.
    return all.try_emplace(window).first->second;          // A subscript crashes clang-tidy 19.
  }

  template <std::size_t level>
  static void call(GLFWwindow* window, Args... args) {
    Chain& chain = chain_of(window);
    if (level >= chain.calling) return;  // The last level is reused, and must not loop.
    if (chain.calling == levels) listen(window, args...);
    const std::size_t outer = std::exchange(chain.calling, level);
    if (const Callback next = chain.displaced[level]) next(window, args...);
    chain.calling = outer;
  }
};

}  // namespace entracte::detail::glfw_events
