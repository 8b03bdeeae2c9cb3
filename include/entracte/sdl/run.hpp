#pragma once

#include <functional>
#include <memory>
#include <tuple>
#include <type_traits>
#include <utility>

#include <entracte/app/program.hpp>
#include <entracte/core/stack.hpp>
#include <entracte/sdl/options.hpp>

union SDL_Event;

namespace entracte::detail {

using FirstState = std::function<void(Stack&)>;

Program make_program(const sdl::Options& options, FirstState first);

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

}  // namespace entracte::detail

namespace entracte::sdl {

/// Describes a game that starts with `S(args...)`, for `run`, a `Runner` or a test `Driver`.
/// It keeps copies of the arguments; pass `std::ref(x)` for a reference. An argument that cannot be
/// copied is moved, and so serves for one start only.
template <class S, class... Args>
Program program(const Options& options, Args&&... args) {
  return detail::make_program(options, detail::first_state<S, std::unwrap_ref_decay_t<Args>...>(
                                           std::forward<Args>(args)...));
}

/// The frame loop as a call, for a program whose loop belongs to someone else: SDL3's main
/// callbacks, or a browser.
class Runner {
 public:
  /// Reads the flags, opens the window and enters the first state. If that cannot be done, or the
  /// flags ask only for help, it prints why and the first `frame` returns false.
  explicit Runner(const Program& program, int argc = 0, const char* const* argv = nullptr);
  Runner(const Runner&) = delete;
  Runner& operator=(const Runner&) = delete;
  /// Ends the game, if it is still running.
  ~Runner();

  /// Takes the waiting events, runs the ticks that are due, draws, presents and waits for the cap.
  /// False once the game has ended. An exception from a hook comes out here.
  bool frame();

  /// Takes an event that was polled elsewhere, as in `SDL_AppEvent`. From the first call on,
  /// `frame` leaves SDL's queue to the caller.
  void handle(const SDL_Event& event);

  /// What `main` should return, once `frame` has returned false.
  int exit_code() const;

  /// The game's stack, or null if the game did not start.
  Stack* stack() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

/// Runs a game until it ends, and gives the status for `main` to return. An exception from a hook
/// ends the game in good order, and then reaches the caller.
int run(const Program& program, int argc = 0, const char* const* argv = nullptr);

/// Runs a game that starts with `S(args...)`. With `argc` and `argv` it takes the standard flags,
/// which `--help` lists.
template <class S, class... Args>
int run(const Options& options = {}, int argc = 0, const char* const* argv = nullptr,
        Args&&... args) {
  auto first = detail::first_state<S, Args...>(std::forward<Args>(args)...);
  return run(detail::make_program(options, std::move(first)), argc, argv);
}

}  // namespace entracte::sdl
