#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <utility>

#include <entracte/app/random.hpp>
#include <entracte/core/extension.hpp>

#include "app/gate.hpp"

namespace entracte::detail {

/// Why the game's code is running, which decides whether a replay will run it too.
enum class Cause : std::uint8_t { outside, gate, raw_event };

/// Knows why the game's code is running, and notes what comes of it: entries, requests, errors and
/// exceptions.
class HookWatch final : public Observer {
 public:
  /// While the game draws, `random` gives numbers from a stream that starts from `drawing_seed`.
  HookWatch(Gate& gate, Random& random, std::uint64_t drawing_seed)
      : Observer({Topic::requests}, {Hook::enter, Hook::draw}),
        gate_(gate),
        random_(random),
        other_random_(drawing_seed) {}

  /// Runs game code for that cause, and leaves things in order if it throws.
  template <class Body>
  void run(Cause cause, Body body) {
    const Cause outer = std::exchange(cause_, cause);
    const int depth = draw_depth_;
    try {
      body();
    } catch (...) {
      ++exceptions_;
      cause_ = outer;
      set_draw_depth(depth);
      throw;
    }
    cause_ = outer;
  }

  /// The same for drawing a frame.
  template <class Body>
  void run_drawing(Body body) {
    run(cause_, [&] {
      set_draw_depth(draw_depth_ + 1);
      body();
      set_draw_depth(draw_depth_ - 1);
    });
  }

  Cause cause() const { return cause_; }
  /// Tells the journal if `what` is being done where a replay would not do it.
  void check_repeatable(const std::function<std::string()>& what) const;

  /// How many states have entered, and how many requests raw events have led to.
  std::uint64_t entries() const { return entries_; }
  std::uint64_t raw_requests() const { return raw_requests_; }
  /// How many times an exception has come out of the game's code. Only a change has a meaning.
  std::uint64_t exceptions() const { return exceptions_; }
  /// The first error that either stack or a child stack has reported, or nothing.
  const std::string& first_error() const { return first_error_; }

 private:
  void on_made(const Ticket& request) override;
  void before_hook(State& state, Hook hook) override;
  void after_hook(State& state, Hook hook) override;
  void on_error(const Error& error) override;
  void on_child(Stack& child) override { add_observer(child, *this); }
  void set_draw_depth(int depth);

  Gate& gate_;
  Random& random_;
  Random other_random_;  ///< The drawing stream; while drawing, the game's own.
  Cause cause_ = Cause::outside;
  int draw_depth_ = 0;
  std::uint64_t entries_ = 0;
  std::uint64_t raw_requests_ = 0;
  std::uint64_t exceptions_ = 0;
  std::string first_error_;
};

}  // namespace entracte::detail
