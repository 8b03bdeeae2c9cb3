#pragma once

#include <entracte/core/stack.hpp>

namespace entracte {
namespace detail {

class Preload;
std::shared_ptr<Preload> start_preload(State& owner, Callback<std::unique_ptr<State>()> make);
/// These take null too. `take_preloaded` gives a state that must go into a request on `stack`.
std::unique_ptr<State> take_preloaded(Preload* preload, Stack& stack);
bool preload_is_ready(const Preload* preload);
float preload_progress(const Preload* preload);

}  // namespace detail

/// A state that loads ahead of its request. Keep this: the preload ends when it is destroyed or
/// assigned to, or when the owner leaves.
template <class S>
class Preloaded {
 public:
  Preloaded() = default;
  explicit Preloaded(std::shared_ptr<detail::Preload> preload) : preload_(std::move(preload)) {}

  /// True if a request would enter it without waiting. It turns true in an update, as a load ends,
  /// so game logic may use it.
  bool ready() const { return detail::preload_is_ready(preload_.get()); }
  /// From 0 to 1. It depends on the other thread's timing, so use it only for drawing.
  float progress() const { return detail::preload_progress(preload_.get()); }

  /// These make that request from `asker`, a state or a stack. It waits for what is left of the
  /// load. If the load has failed, or the state has been used, a new one is constructed and loaded.
  template <class Asker>
  Request<S> push(Asker& asker) const {
    return asker.push(take(asker));
  }
  template <class Asker>
  Request<> change(Asker& asker) const {
    return asker.change(take(asker));
  }
  template <class Asker>
  Request<> change_all(Asker& asker) const {
    return asker.change_all(take(asker));
  }

 private:
  std::unique_ptr<S> take(const State& asker) const { return take(asker.stack()); }
  std::unique_ptr<S> take(Stack& stack) const {
    return std::unique_ptr<S>(
        static_cast<S*>(detail::take_preloaded(preload_.get(), stack).release()));
  }

  std::shared_ptr<detail::Preload> preload_;
};

/// Constructs an `S` now and starts its loads, while `owner` goes on. The arguments are copied;
/// wrap a reference in `std::ref`. The constructor finds the services that `owner` finds.
template <class S, class... Args>
[[nodiscard]] Preloaded<S> preload(State& owner, Args... args) {
  static_assert(std::is_convertible_v<S*, State*>,
                "entracte: a state must derive publicly from entracte::State");
  static_assert(std::is_constructible_v<S, const Args&...>,
                "entracte: no public constructor takes copies of these arguments");
  return Preloaded<S>(detail::start_preload(
      owner, [args...]() -> std::unique_ptr<State> { return std::make_unique<S>(args...); }));
}

}  // namespace entracte
