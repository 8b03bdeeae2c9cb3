#pragma once

#include <atomic>
#include <thread>
#include <vector>

#include <entracte/core/extension.hpp>
#include <entracte/flow/load.hpp>

namespace entracte::detail {

/// The background work of one state. Everything but `LoadProgress` is for the main thread.
class Load {
 public:
  enum class Status : std::uint8_t { idle, working, failed, complete };

  Load() = default;
  Load(const Load&) = delete;
  Load& operator=(const Load&) = delete;
  ~Load() { stop(); }

  void add(Callback<void(LoadProgress&)> work, Callback<void()> finish);

  /// Starts the work on a thread of its own, under a new number of the stack's gate. Where loads
  /// block, it is left to `offer_slice`, and what remains of it to `finish`.
  void start(Stack& stack);
  bool is_sliced() const { return sliced_; }
  /// Call once per update. If the picture `may_stop` and a frame has been drawn since the last
  /// call, a sliced load does one step, and more while they are quick.
  void offer_slice(Stack& stack, bool may_stop);
  /// Does the work and the last steps at once, on this thread.
  void run_here(Stack& stack, const State* opener);
  /// Ask once per update. True if the gate lets the work count as done, or as cancelled.
  bool is_admitted(Stack& stack) const;
  /// Waits for the work and runs the last steps. The status is then `complete` or `failed`.
  void finish(Stack& stack, const State* opener);
  void cancel();
  /// Cancels the work and waits for it.
  void stop();

  Status status() const { return status_; }
  float progress() const;
  /// Only while the status is `failed`.
  const std::string& failure() const { return *failure_; }

  /// For `LoadStatus`, while a request waits for it.
  bool needs_press = false;
  bool can_go_back = true;

 private:
  friend class entracte::LoadProgress;
  struct Step {
    Callback<void(LoadProgress&)> work;
    Callback<void()> finish;
  };
  void reset();
  void work();
  /// False once the work is done.
  bool work_one_step();

  std::vector<Step> steps_;
  Status status_ = Status::idle;
  std::uint64_t number_ = 0;  ///< The gate's.
  std::thread thread_;
  bool sliced_ = false;
  std::uint64_t last_frame_ = 0;
  std::atomic<bool> done_{false};
  std::atomic<bool> cancelled_{false};
  std::atomic<float> progress_{0.0f};
  std::size_t step_ = 0;                ///< The worker's, until `done_`.
  std::optional<std::string> failure_;  ///< Likewise.
};

/// Ties a load to its state, so that the work has ended before the state's destructor runs.
struct StateLoad final : Attachment {
  explicit StateLoad(State& /*state*/) {}
  ~StateLoad() override { load->stop(); }
  void on_requested(Stack& stack) override;
  bool is_working() const override { return load->status() == Load::Status::working; }

  std::shared_ptr<Load> load = std::make_shared<Load>();
  bool waits_for_press = false;
  bool alone = false;
};

/// Destroys a state that never entered and that no request owns: now or, if its load is at work, in
/// an update after that has noticed that it is cancelled.
void abandon(Stack& stack, State& state);
/// Makes the stack ready to `abandon` the state of a request that it drops.
void expect_loads(Stack& stack);

}  // namespace entracte::detail
