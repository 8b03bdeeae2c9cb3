#pragma once

#include <entracte/core/stack.hpp>

namespace entracte {
namespace detail {
class Load;
}

/// How background work talks to the game. Use it from the work's own thread.
class LoadProgress {
 public:
  /// How much of this work is done, from 0 to 1.
  void report(float fraction);
  /// True once nobody waits for the result. Long work should check this and return.
  bool cancelled() const;
  /// Marks the work as failed, as throwing does. Return afterwards.
  void fail(std::string why);

 private:
  friend class detail::Load;
  explicit LoadProgress(detail::Load& load) : load_(load) {}
  detail::Load& load_;
};

/// From a state's constructor: declares work that must finish before the state enters. `work` runs
/// on another thread, while the old state goes on; it may write to the new state's members, and
/// must touch nothing else of the game. `finish` then runs on the main thread, for textures and the
/// like, under a constructor's rules. Several loads of one state run in turn. A browser has no
/// other thread: there the loading screen is shown first, and is drawn between one `work` and the
/// next.
void load(State& state, detail::Callback<void(LoadProgress&)> work,
          detail::Callback<void()> finish = {});

/// From a state's constructor: the loading screen is shown however short the load is, and then
/// stays until the player presses a key. It does nothing on a stack that has no loading screen.
void wait_for_press(State& state);

/// From a state's constructor: the states that its request removes are destroyed before its loads
/// start, so that two levels are never in memory together. An empty state named "Unloaded" stands
/// in their place meanwhile, and leaves if the load is given up.
void load_alone(State& state);

/// Sent to the state that asked for another whose load has failed. If it does not consume this, the
/// loading screen shows the failure or, where there is none, the error handler gets it.
struct LoadFailed {
  std::string state;  ///< The name of the state that could not enter.
  std::string why;
};

/// A load, as a loading screen sees it. It is safe to keep after the load has ended.
class LoadStatus {
 public:
  explicit LoadStatus(std::weak_ptr<detail::Load> load) : load_(std::move(load)) {}

  /// From 0 to 1. It depends on the other thread's timing, so use it only for drawing.
  float progress() const;
  /// Why the load failed; empty while it has not.
  std::optional<std::string> failure() const;
  /// After a failure, runs the work again.
  void retry() const;

  /// True once the load of a state that called `wait_for_press` is done, until `proceed`.
  bool awaits_press() const;
  /// Lets that state enter.
  void proceed() const;

  /// False under `load_alone`: giving up does not lead back to the state that asked.
  bool can_go_back() const;

 private:
  std::weak_ptr<detail::Load> load_;
};

/// Pushes the state that `make` returns when a load has lasted for `patience` or has failed, and
/// removes it when the load is done. If that state pops itself, the load is cancelled.
void set_loading_screen(Stack& stack, detail::Callback<std::unique_ptr<State>(LoadStatus)> make,
                        AnyDuration patience = std::chrono::milliseconds(250));

namespace detail {

/// A service that decides in which update a load counts as finished, so that a run can be
/// repeated. Without one, it is the first update after the work has ended.
class LoadGate {
 public:
  virtual ~LoadGate() = default;
  /// A number for a load that is starting, or starting again.
  virtual std::uint64_t begin_load() = 0;
  /// Asked once per update. If it says true before the work is `done`, the update waits for it.
  virtual bool admit_load(std::uint64_t load, bool done) = 0;
  /// The same for a load that has been cancelled. When it says true, the state is destroyed.
  virtual bool admit_cancelled(std::uint64_t /*load*/, bool done) { return done; }

  /// True where work must run on the main thread, as in a browser. The loading screen is then shown
  /// first, and the work is done between its frames.
  virtual bool loads_block() { return false; }
  /// Asked only if loads block.
  virtual std::uint64_t frames_drawn() const { return 0; }
};

}  // namespace detail
}  // namespace entracte
