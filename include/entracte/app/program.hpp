#pragma once

#include <functional>
#include <memory>
#include <tuple>
#include <type_traits>
#include <utility>

#include <entracte/app/program_options.hpp>
#include <entracte/core/stack.hpp>

namespace entracte {
namespace detail {
struct ProgramAccess;
}

/// A game that has not started: its options and its first state. `program` makes one; a `Host`,
/// `sdl::run` and the test `Driver` start it, any number of times.
class Program {
 public:
  /// What only the library can make.
  struct Parts;
  explicit Program(std::shared_ptr<const Parts> parts) : parts_(std::move(parts)) {}

 private:
  friend struct detail::ProgramAccess;
  std::shared_ptr<const Parts> parts_;
};

namespace detail {

using FirstState = std::function<void(Stack&)>;

Program make_program(const ProgramOptions& options, FirstState first);

/// An argument for one start of the game: the reference itself, or else a copy if there can be one.
template <class Kept>
decltype(auto) argument_for_start(std::remove_reference_t<Kept>& kept) {
  if constexpr (std::is_reference_v<Kept>) {
    return (kept);
  } else if constexpr (std::is_copy_constructible_v<Kept>) {
    return Kept(kept);
  } else {
    return std::move(kept);
  }
}

template <class S, class... Kept, class... Args>
FirstState first_state(Args&&... args) {
  if constexpr (!std::is_convertible_v<S*, State*>) {
    static_assert(sizeof(S) == 0, "entracte: a state must derive publicly from entracte::State");
    return {};
  } else if constexpr (!std::is_constructible_v<S, Kept...>) {
    static_assert(sizeof(S) == 0, "entracte: no public constructor takes these arguments");
    return {};
  } else {
    return [kept =
                std::make_shared<std::tuple<Kept...>>(std::forward<Args>(args)...)](Stack& stack) {
      std::apply([&](auto&... each) { stack.push<S>(argument_for_start<Kept>(each)...); }, *kept);
    };
  }
}

}  // namespace detail

/// Describes a game that starts with `S(args...)`, for any back end or a test `Driver`. It keeps
/// copies of the arguments; pass `std::ref(x)` for a reference. An argument that cannot be copied
/// is moved, and so serves for one start only.
template <class S, class... Args>
Program program(const ProgramOptions& options, Args&&... args) {
  return detail::make_program(options, detail::first_state<S, std::unwrap_ref_decay_t<Args>...>(
                                           std::forward<Args>(args)...));
}

}  // namespace entracte
